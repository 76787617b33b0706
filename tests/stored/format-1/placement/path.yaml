title: Path
parts:
  board: {kind: map-board, path: {spaces: 30}, links: [{from: 4, to: 17}]}
  rocks: {kind: token, count: 4}
  gems: {kind: token, label: "{{ name }}", data: [{name: Ruby}, {name: jet, count: 2}]}
setup:
  mechanism: placement
  place:
    rocks: {not-on: [1, 30]}
    gems: {}
  require:
    - {apart: rocks, steps: 3}
