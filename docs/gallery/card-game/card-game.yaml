title: Lanternwake
fonts: {heading: {family: Cinzel, weight: bold}, text: {family: Crimson Pro, weight: medium}}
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
  pip:
    image: "icons.svg#{{ element }}"
    width: 4.4mm
    height: 4.4mm
    colour:
      column: element
      values: {ember: "#ffa15c", tide: "#84d4f5", grove: "#a5dd7c", moon: "#d2b8ff"}
  page:
    fill: {radial: ["#fcf6e4", "#e6d5ae"], radius: 150%}
    text: "{{ rules }}"

faces:
  creature:
    colour: "#14101c"
    boxes:
      frame: {style: "{{ element }}", y: 2.5mm, width: 58.5mm, height: 80.5mm, radius: 1.8mm}
      art: {style: [art, gilt], y: 4mm, width: 55.5mm, height: 49mm, radius: 1mm}
      name: {style: title, x: 5.5mm, y: 5mm, width: 36mm, height: 7mm, align: left}
      page: {style: page, y: 54mm, width: 55.5mm, height: 27.5mm, radius: 1mm}
      type: {style: [small, gilt, "{{ element }}"], text: "{{ type }}", y: 51mm, width: 34mm, height: 4.8mm, radius: 50%, drop-shadow: yes}
  spell:
    colour: "#14101c"
    boxes:
      frame: {style: "{{ element }}", y: 2.5mm, width: 58.5mm, height: 80.5mm, radius: 1.8mm}
      ring: {style: gilt, y: 4.8mm, width: 54mm, height: 50mm, radius: 27mm 27mm 0 0}
      art: {style: [art, gilt], y: 6mm, width: 51.6mm, height: 46mm, radius: 25.8mm 25.8mm 0 0}
      page: {style: [page, gilt], y: 54mm, width: 54mm, height: 27mm, polygon: [0 0, 100% 0, 100% 85%, 92% 100%, 8% 100%, 0 85%]}
      name:
        style: [title, gilt, "{{ element }}"]
        y: 49mm
        width: 57mm
        height: 8mm
        polygon: [0 50%, 7% 0, 93% 0, 100% 50%, 93% 100%, 7% 100%]
        drop-shadow: yes
  land:
    boxes:
      art: {style: art, x: 0, y: 0, width: 100%, height: 100%}
      dusk: {x: 0, y: 0, width: 100%, height: 100%, fill: {linear: [black/60%, transparent 22%, transparent 65%, black/80%]}}
      rim: {style: gilt, y: 3mm, width: 57.5mm, height: 80mm, radius: 1.8mm}
      name: {style: title, y: 5mm, height: 7mm, font-size: 13pt}
      page: {style: page, y: 63mm, width: 53.5mm, height: 18mm, radius: 1.2mm, fill: "#fcf6e4/85%"}

parts:
  deck:
    kind: card
    radius: 3mm
    data: cards.csv
    face: "{{ frame }}"
    back:
      colour: "#14101c"
      boxes:
        night: {style: gilt, width: 57.5mm, height: 83mm, radius: 1.8mm, fill: {radial: ["#4a3a94", "#100e2c"], radius: 130%}}
        rim: {style: gilt, width: 55mm, height: 80.5mm, outline-width: 0.15mm, polygon: [7% 0, 93% 0, 100% 5%, 100% 95%, 93% 100%, 7% 100%, 0 95%, 0 5%]}
        emblem: {image: art/emblem.svg, y: 12mm, width: 50mm, height: 50mm}
        name: {style: title, text: Lanternwake, font-size: 18pt, y: 65mm, height: 10mm, colour: "#ecd39a"}
