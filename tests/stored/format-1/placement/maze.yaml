format: 1
title: Stored
parts:
  board: {kind: maze-board, rooms: 5x4, doors: none}
  rocks: {kind: token, count: 4}
  gems: {kind: token, data: [{name: Ruby, count: 2}, {name: jet, count: 1}, {name: 10, count: 2}]}
  walls: {kind: wall, style: flat, count: 6}
setup:
  mechanism: placement
  place:
    rocks: {}
    gems: {count: 4, on: [rocks, rim]}
    walls: {}
