# A market of stalls, dealt from a larger stock, where every trader starts among equal riches.
format: 1
title: Night Bazaar
tagline: Thirty-six stalls, and no bad place to start.
players: 2-4
theme: lacquer
seats:
  sun: {team: Sun, colour: vermilion, icon: "mdi:white-balance-sunny"}
  moon: {team: Moon, colour: blue, icon: "mdi:moon-waning-crescent"}
  star: {team: Star, colour: black, icon: "mdi:star"}
  comet: {team: Comet, colour: purple, icon: "mdi:meteor"}

parts:
  board: {kind: grid-board, squares: 6x6, space: 28mm}
  stalls:
    kind: tile
    data:                   # 40 in the box; `price` is printed, and the rules add it up
      - {name: tea, price: 1, count: 12, colour: "#bfe0b4", icon: "mdi:tea"}
      - {name: spice, price: 2, count: 11, colour: "#f6bd8e", icon: "mdi:chili-mild"}
      - {name: lamps, price: 3, count: 10, colour: "#fbe9a0", icon: "mdi:oil-lamp"}
      - {name: jewels, price: 5, count: 7, colour: "#b5dcf2", icon: "mdi:diamond-stone"}
    colour: "{{ colour }}"
    icon: "{{ icon }}"
    label: "{{ price }}"
    back: {colour: deep, icon: "mdi:store"}     # turn a stall over once it is sold out
  traders: {kind: cube, size: 16mm, count: 1 per player}

setup:
  mechanism: placement
  groups:
    jewellers: {part: stalls, where: {name: jewels}}
    tea-houses: {part: stalls, where: {name: tea}}
  place:
    stalls: {count: 36}     # four stay in the box
    traders: {on: tea-houses}
  require:
    - {count: jewellers, each: row, is: 1}
    - {count: jewellers, each: column, is: 1}
    - {clusters: stalls, alike: name, size: 1-3}
    - {apart: traders, steps: 3}
  fair:
    - {count: stalls, add: price, around: traders, steps: 2, within: 1}
