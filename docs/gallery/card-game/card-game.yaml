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
  title:
    text: "{{ name }}"
    font: heading
    font-size: 12pt
    colour: "#fff6dc"
    text-outline: {colour: "#14101c", width: 0.9pt}
  type: {text: "{{ type }}", font: heading, font-size: 6.5pt, letter-spacing: 8%, colour: "#fff6dc"}
  pip:
    image: "icons.svg#{{ element }}"
    colour:
      column: element
      values: {ember: "#ffa15c", tide: "#84d4f5", grove: "#a5dd7c", moon: "#d2b8ff"}
  rules: {text: "{{ rules }}", font-size: 9pt, line-spacing: 105%, colour: "#1d1620"}

faces:
  plain:
    colour: "#14101c"
    boxes:
      frame: {x: 2mm, y: 2mm, width: 59.5mm, height: 81.5mm, radius: 1.8mm, style: "{{ element }}"}
  creature:
    face: plain
    boxes:
      art: {image: "art/{{ art }}.svg", y: 3.5mm, width: 56.5mm, height: 51mm, fit: crop, radius: 1mm, style: gilt}
      name: {style: title, x: 5mm, y: 4.5mm, width: 40mm, height: 7mm, align: left}
      cost: {style: pip, x: 54mm, y: 5.5mm, width: 4.5mm, height: 4.5mm}
      page: {y: 55.5mm, width: 56.5mm, height: 26.5mm, radius: 1mm, fill: {radial: ["#fbf4e0", "#e6d5ae"], radius: 150%}, style: rules}
      type: {style: [type, gilt, "{{ element }}"], y: 52.5mm, width: 40mm, height: 5mm, radius: 50%, drop-shadow: yes}
  spell:
    face: creature
  land:
    boxes:
      art: {image: "art/{{ art }}.svg", x: 0, y: 0, width: 100%, height: 100%, fit: crop}
      name: {style: title, y: 4.5mm, height: 7mm}
      page: {y: 62mm, width: 55mm, height: 20mm, radius: 2mm, fill: "#fbf4e0/85%", style: rules}

parts:
  deck:
    kind: card
    radius: 3mm
    data: cards.csv
    face: "{{ frame }}"
    back:
      background: art/back.svg
      boxes:
        name: {style: title, text: Lanternwake, font-size: 19pt, y: 68mm, height: 10mm}
