format: 1
title: Stored
parts:
  board: {kind: hex-board, top: flat, shape: rectangle, hexes: 5x4}
  rocks: {kind: token, count: 4}
  gems: {kind: token, data: [{name: Ruby, count: 2}, {name: jet, count: 1}, {name: 10, count: 2}]}
setup:
  mechanism: placement
  place:
    rocks: {}
    gems: {count: 4, on: [rocks, rim]}
