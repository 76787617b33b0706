title: Map
parts:
  board:
    kind: map-board
    places:
      - {name: Ash Vale, x: 30, y: 30, region: port}
      - {name: Öland, x: 125, y: 25}
      - {name: Birch, x: 220, y: 40}
      - {name: Cedar, x: 40, y: 140}
      - {name: Elm, x: 120, y: 95}
      - {name: Fir, x: 140, y: 160}
      - {name: Yew, x: 215, y: 130}
    links:
      - {from: Ash Vale, to: Öland}
      - {from: Ash Vale, to: Cedar}
      - {from: Öland, to: Birch}
      - {from: Öland, to: Elm}
      - {from: Cedar, to: Fir}
      - {from: Elm, to: Fir}
      - {from: Fir, to: Yew}
      - {from: Birch, to: Yew}
  rocks: {kind: token, count: 2}
  gems: {kind: token, label: "{{ name }}", data: [{name: Ruby}, {name: jet, count: 2}]}
setup:
  mechanism: placement
  place:
    rocks: {not-on: port}
    gems: {}
  require:
    - {apart: rocks}
