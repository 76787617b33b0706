extends: boxed.yaml
values: {goal: 12, hand: 3, hold: 3, market: 3}
rules: rules.md

seats:
  red: {team: Foxes, colour: vermilion, icon: fox}
  blue: {team: Dolphins, colour: blue, icon: mdi:dolphin}
  gold: {team: Owls, colour: orange, icon: mdi:owl}
  pink: {team: Hares, colour: pink, icon: rabbit}

parts:
  board: {coordinates: no}
  box: {image: art/cover.svg}

  orders:
    image: "art/{{ town }}.svg"
    font-size: 24pt

  winds:
    kind: card
    size: mini
    data: winds.csv
    colour: parchment
    boxes:
      compass: {image: "art/{{ art }}.svg", x: 0, y: 0, width: 100%, height: 68%, fit: crop}
      strength: {text: "{{ strength }}", x: 3mm, y: 3mm, width: 9mm, height: 9mm,
                 fill: accent, shape: circle, font: heading, font-size: 16pt}
      name: {text: "{{ name }}", x: 0, y: 68%, width: 100%, height: 8mm,
             fill: deep, colour: glow, font: heading, font-size: 14pt}
      rule: {text: "Fly up to **{{ strength }}** hexes\n**{{ direction }}**", y: 52mm, height: 9mm}
    back: {icon: mdi:weather-windy, label: Wind}

  baskets:
    kind: card
    size: mini
    landscape: yes
    count: 1 per player
    boxes:
      team: {text: "[[{{ seat.icon }}]] {{ seat.team }}", y: 3mm, height: 10mm, font: heading, font-size: 16pt}
      left: {x: 2.25mm, y: 15mm, width: 19mm, height: 19mm, fill: parchment, shape: rounded}
      middle: {x: 22.25mm, y: 15mm, width: 19mm, height: 19mm, fill: parchment, shape: rounded}
      right: {x: 42.25mm, y: 15mm, width: 19mm, height: 19mm, fill: parchment, shape: rounded}
      note: {text: One crate in each place, y: 36mm, height: 5mm, italic: yes}

editions:
  short:
    tagline: One quick cup, with the small orders only.
    values: {goal: 7, hold: 2}
    parts:
      orders: {unless: {coins: 7}}
      balloons: {style: flat}
      baskets: {boxes: {middle: null, left: {x: 10mm}, right: {x: 34.5mm}}}
