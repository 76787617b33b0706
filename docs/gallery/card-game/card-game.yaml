title: Lanternwake
fonts:
  heading: {family: Cinzel, weight: bold}
  text: {family: Crimson Pro, weight: medium}
min-font-size: 4.5pt
replace: {✦: "[[icons.svg#light]]"}

styles:
  # Each element's frame, picked by a row's cell.
  ember: {fill: {linear: ["#b8431f", "#4a1014", "#8a2a18"], angle: 160}}
  tide: {fill: {linear: ["#2384ad", "#0b2848", "#175a86"], angle: 160}}
  grove: {fill: {linear: ["#43914f", "#0d3024", "#28663c"], angle: 160}}
  moon: {fill: {linear: ["#7a55b5", "#1f1545", "#4d3488"], angle: 160}}
  # Keywords, coloured wherever the rules use them.
  harm: {colour: "#b3260f", weight: 800, keywords: [Burn]}
  care: {colour: "#1a6b2f", weight: 800, keywords: [Mend, Ward]}
  craft: {colour: "#3a3fa8", weight: 800, keywords: [Flying, Foresee]}

  gilt: {outline: "#dcbc78", outline-width: 0.3mm}
  art: {image: "art/{{ art }}.svg", fit: crop}
  title:
    text: "{{ name }}"
    font: heading
    font-size: 12pt
    colour: "#fff6dc"
    text-outline: {colour: "#14101c", width: 0.8pt}
  small: {font: heading, font-size: 6.5pt, letter-spacing: 8%, colour: "#fff6dc"}
  footer:
    {style: small, text: "LNW {{ id }}/12", font-size: 4.5pt, align: left,
     x: 4mm, y: 83.4mm, height: 2.6mm}
  pip:
    image: "icons.svg#{{ element }}"
    colour:
      column: element
      values: {ember: "#ffa15c", tide: "#84d4f5", grove: "#a5dd7c", moon: "#d2b8ff"}
  cost: {style: pip, repeat: "{{ cost }}", repeat-size: 4.3mm, gap: 0.2mm}
  # The flavour follows the rules, however long they are.
  page:
    fill: {radial: ["#fcf6e4", "#e6d5ae"], radius: 150%}
    colour: "#1d1620"
    line-spacing: 105%
    vertical: middle
    gap: 1.3mm
    stack:
      rules: {text: "{{ rules }}", font-size: 9.5pt}
      divider: {line: [0 50%, 100% 50%], width: 24mm, outline: "#a8894a", outline-width: 0.15mm}
      flavour: {text: "{{ flavour }}", font-size: 8pt, italic: yes, colour: "#54432f"}
  # A stat whose cell is blank is left out, and the others close up.
  stat:
    style: [gilt, "{{ element }}"]
    font-size: 12pt
    bold: yes
    radius: 50%
    padding: 0 2mm
    gap: 0.8mm
  sign: {width: 3.4mm, colour: "#f0d79c"}

faces:
  common:
    colour: "#14101c"
    boxes:
      frame: {style: "{{ element }}", y: 2.5mm, width: 58.5mm, height: 80.5mm, radius: 1.8mm}
      art: {style: [art, gilt]}
      page: {style: page, y: 54mm, height: 27.5mm}
      footer: {style: footer}

  creature:
    face: common
    boxes:
      art: {y: 4mm, width: 55.5mm, height: 49mm, radius: 1mm}
      page: {width: 55.5mm, radius: 1mm, padding: 2.5mm 2mm}
      top:
        y: 5mm
        width: 52.5mm
        height: 6.5mm
        row:
          name: {style: title, font-size: 11.5pt, align: left, grow: yes}
          cost: {style: cost}
      type:
        style: [small, gilt, "{{ element }}"]
        text: "{{ type }}"
        y: 51mm
        width: 32mm
        height: 4.8mm
        radius: 50%
        drop-shadow: yes
      stats:
        y: 79.5mm
        right: 3.5mm
        height: 6mm
        align: right
        gap: 0.8mm
        row:
          attack:
            style: stat
            row: {sign: {style: sign, image: icons.svg#attack}, value: {text: "{{ attack }}"}}
          guard:
            style: stat
            row: {sign: {style: sign, image: icons.svg#guard}, value: {text: "{{ guard }}"}}
          light:
            style: stat
            row: {sign: {style: sign, image: icons.svg#light}, value: {text: "{{ light }}"}}

  spell:
    face: common
    boxes:
      art: {y: 6.5mm, width: 51mm, height: 45mm, radius: 25.5mm 25.5mm 0 0}
      page:
        width: 53.4mm
        padding: {top: 4mm, bottom: 2mm, left: 2mm, right: 2mm}
        polygon: [0 0, 100% 0, 100% 85%, 92% 100%, 8% 100%, 0 85%]
      arch: {style: gilt, y: 5.3mm, width: 53.4mm, height: 48mm, radius: 26.7mm 26.7mm 0 0}
      cost:
        {style: [cost, gilt], y: 3.5mm, width: fit, height: 5.5mm, padding: 0.6mm, radius: 50%,
         fill: "#14101c"}
      name:
        style: [title, gilt, "{{ element }}"]
        y: 49.5mm
        width: 57mm
        height: 8mm
        polygon: [0 50%, 7% 0, 93% 0, 100% 50%, 93% 100%, 7% 100%]
        drop-shadow: yes
      type:
        style: [small, gilt]
        text: "{{ type }}"
        y: 79.3mm
        width: 26mm
        height: 4.2mm
        fill: "#14101c"
        polygon: [0 50%, 8% 0, 92% 0, 100% 50%, 92% 100%, 8% 100%]

  land:
    colour: "#14101c"
    boxes:
      art: {style: art, x: 0, y: 0, width: 100%, height: 100%}
      dusk:
        {x: 0, y: 0, width: 100%, height: 100%,
         fill: {linear: ["#08060e/70%", transparent 24%, transparent 65%, "#08060e/90%"]}}
      rim: {style: gilt, y: 3mm, width: 57.5mm, height: 80mm, radius: 1.8mm}
      name: {style: title, y: 5mm, height: 6.5mm, font-size: 13pt}
      type: {style: small, text: "{{ type }}", y: 11mm, height: 3.5mm}
      page:
        {style: page, y: 62mm, width: 53.5mm, height: 19mm, radius: 1.2mm, fill: "#fcf0d2/88%",
         padding: {top: 3.5mm, bottom: 1mm, left: 1.5mm, right: 1.5mm}}
      gives: {style: [pip, gilt], y: 56.5mm, width: 8.5mm, height: 8.5mm, shape: circle}
      footer: {style: footer}

parts:
  deck:
    kind: card
    radius: 3mm
    data: cards.csv
    face: "{{ frame }}"
    back:
      colour: "#14101c"
      boxes:
        night:
          {style: gilt, width: 57.5mm, height: 83mm, radius: 1.8mm,
           fill: {radial: ["#4a3a94", "#100e2c"], radius: 130%}}
        rim:
          {style: gilt, width: 55mm, height: 80.5mm, outline-width: 0.15mm,
           polygon: [7% 0, 93% 0, 100% 5%, 100% 95%, 93% 100%, 7% 100%, 0 95%, 0 5%]}
        emblem: {image: art/emblem.svg, y: 12mm, width: 50mm, height: 50mm}
        name: {style: title, text: Lanternwake, font-size: 18pt, y: 65mm, height: 10mm}
