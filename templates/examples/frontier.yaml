# A battlefield for two that is new each time, and the same from either chair.
format: 1
title: Frontier
tagline: A new battlefield every time, and neither side has the better ground.
players: 2
theme:
  extends: plain
  display: Russo One
  palette: {deep: "#2f3d27", accent: "#9a3b1b", glow: "#f0d68a", floor: "#f1f0d8", rim: "#8d9468"}
seats:
  west: {team: Swords, colour: vermilion, icon: "mdi:sword"}
  east: {team: Axes, colour: blue, icon: "mdi:axe-battle"}

parts:
  board:
    kind: hex-board
    top: flat
    hexes: 10x6             # with flat tops, a half-turn needs an even number of columns
    space: 26mm
    regions:
      west-camp: {hexes: a2:a6, colour: vermilion, icon: "mdi:tent"}
      east-camp: {hexes: j1:j5, colour: blue, icon: "mdi:campfire"}
  woods: {kind: tile, count: 12, colour: green, icon: pine-tree}
  lakes: {kind: tile, count: 6, colour: sky, icon: "mdi:waves"}
  forts: {kind: tile, count: 4, colour: yellow, icon: tower}
  troops: {kind: standee, size: 16x24mm, count: 3 per player}
  die: {kind: die}

setup:
  mechanism: placement
  groups:
    swords: {part: troops, where: {seat.name: west}}
  place:
    lakes: {not-on: rim}
    woods: {not-on: [west-camp, east-camp]}
    forts: {not-on: rim}
    troops: {on: [west-camp, east-camp]}
  require:
    # Each part has its own rule, or a wood could stand opposite a lake.
    - {symmetry: half-turn, of: lakes}
    - {symmetry: half-turn, of: woods}
    - {symmetry: half-turn, of: forts}
    - {symmetry: half-turn, of: troops}
    - {count: swords, in: west-camp, is: 3}      # which leaves the east to the axes
    - {clusters: woods, size: 2-4}              # real woods, not lone trees
    - {clusters: lakes, size: 3}
    - {near: forts, to: woods}                  # every fort can be stormed from cover
    - {apart: forts, steps: 3}
    - {apart: forts, from: troops}
  solve:
    blocked-by: lakes
    connected: yes
