title: Rails of Halvern
tagline: Lay the lines that bind a kingdom
players: 2-4
seats:
  crown: {colour: "#c23b2e", icon: "mdi:chess-king"}
  coast: {colour: "#2c6cb0", icon: "mdi:lighthouse"}
  moor: {colour: "#8a4a93", icon: "mdi:flower"}
  forge: {colour: "#d9771e", icon: "mdi:anvil"}

fonts: {heading: {family: Cinzel, weight: 700}, label: {family: Cinzel, weight: 800}, text: Amiri}
theme:
  palette: {ink: "#33241a", parchment: "#f7edd3", rim: "#1f3c44", deep: "#1f3c44", accent: "#9c2f22", glow: "#e2b95b"}

styles:
  sea: {italic: yes, font-size: 17pt, letter-spacing: 22%, colour: "#2f6670", height: 9mm}
  plate: {font: heading, colour: ink}
  note: {font-size: 13pt, align: left}
  pin: {width: 3.4mm, height: 3.4mm, shape: circle, fill: accent, outline: white, drop-shadow: yes}

parts:
  board:
    kind: map-board
    size: 536x346mm
    rim: 12mm
    score-track: 0-99
    background: land.svg
    places: {data: towns.csv, size: 9mm}
    regions:
      port: {colour: deep, icon: "mdi:anchor"}
      capital: {colour: glow, icon: "mdi:crown"}
    links:
      data: routes.csv
      colour:
        column: line
        values: {red: "#c23b2e", blue: "#2c6cb0", green: "#3f8a4a", gold: "#efb92e", plum: "#8a4a93", black: "#38332f", any: "#bdb8ac"}
      icon: {column: type, values: {ferry: "mdi:sail-boat", tunnel: "mdi:tunnel"}}
    slot-size: 16x6mm
    label-size: 11pt
    boxes:
      cartouche: {x: 20mm, y: 268mm, width: 150mm, height: 84mm, image: ornaments.svg#cartouche}
      rails: {style: plate, x: 45mm, y: 286mm, width: 100mm, height: 10mm, text: Rails of, font-size: 21pt, letter-spacing: 14%}
      halvern: {style: plate, x: 35mm, y: 295mm, width: 120mm, height: 24mm, text: Halvern, font-size: 56pt, colour: accent, shadow: glow}
      motto: {x: 45mm, y: 324mm, width: 100mm, height: 8mm, text: Lay the lines that bind a kingdom, italic: yes, font-size: 15pt, colour: ink}
      ocean: {style: sea, x: 16mm, y: 254mm, width: 100mm, text: The Sundering Sea}
      gulf: {style: sea, x: 228mm, y: 268mm, width: 66mm, text: Gulf of Pearls, font-size: 14pt}
      legend: {x: 440mm, y: 290mm, width: 100mm, height: 62mm, image: ornaments.svg#panel}
      scoring:
        x: 449mm
        y: 297mm
        width: 82mm
        height: 48mm
        colour: ink
        gap: 2.4mm
        stack:
          title: {style: plate, text: Scoring a Line, font-size: 19pt, colour: accent}
          points:
            font: label
            font-size: 14pt
            table:
              header-columns: 1
              header-column-fill: no
              stripes: no
              lines: all
              data: [[Length, 2, 3, 4, 5, 6], [Points, 2, 4, 6, 9, 13]]
          ferry: {style: note, text: "[[mdi:sail-boat]] **Ferry:** sail from a port that you hold."}
          tunnel: {style: note, text: "[[mdi:tunnel]] **Tunnel:** spend one ore to dig it."}

  tickets:
    kind: card
    size: euro
    landscape: yes
    data: tickets.csv
    boxes:
      ground: {x: 0, y: 0, width: 100%, height: 100%, fill: deep}
      map: {x: 3mm, y: 3mm, width: 86mm, height: 53mm, image: land.svg, fit: crop, radius: 2mm, outline: glow}
      way: {x: 1.7mm, y: 1.7mm, line: ["{{ x1 }} {{ y1 }}", "{{ x2 }} {{ y2 }}"], outline: accent, outline-width: 0.9mm, dashed: dotted}
      start: {style: pin, x: "{{ x1 }}", y: "{{ y1 }}"}
      end: {style: pin, x: "{{ x2 }}", y: "{{ y2 }}"}
      journey:
        style: plate
        x: 3mm
        y: 46mm
        width: 86mm
        height: 10mm
        fill: parchment
        outline: glow
        radius: 0 0 2mm 2mm
        padding: {left: 19mm, right: 3mm}
        font-size: 13pt
        text: "{{ from }} – {{ to }}"
      seal: {x: 5mm, y: 38.5mm, width: 16mm, height: 16mm, image: ornaments.svg#seal}
      points: {style: plate, x: 8mm, y: 41.5mm, width: 10mm, height: 10mm, font-size: 19pt, colour: parchment, text: "{{ points }}"}

  depots: {kind: token, shape: shield, size: 16mm, count: 1 per player}
  cargo:
    kind: token
    shape: circle
    size: 15mm
    icon: "{{ icon }}"
    colour: "{{ colour }}"
    data:
      - {name: Timber, count: 3, icon: pine-tree, colour: "#3f8a4a"}
      - {name: Ore, count: 3, icon: "mdi:pickaxe", colour: "#38332f"}
      - {name: Grain, count: 3, icon: "mdi:barley", colour: "#efb92e"}
  carriages: {kind: token, size: 16x6mm, count: 30 per player}

setup:
  mechanism: placement
  cards: 4
  place:
    depots: {not-on: capital}
    cargo: {not-on: capital}
  require:
    - {apart: depots, steps: 3}
    - {apart: cargo, alike: name}
  solve:
    routes:
      home: {from: depots, to: capital}
  fair:
    - {route: home, within: 1}
    - {count: cargo, around: depots, within: 1}
