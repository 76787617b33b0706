format: 1
extends: labyrintus
title: Stored Game
theme: {extends: dungeon, palette: {deep: "#203040"}}
words: {kit.cut: snip}
replace: {"<br>": "\n"}
parts:
  board: {rooms: 5x5}
  walls: {count: {2 players: 18, 3 players: 20, 4 players: 22}}
  events:
    kind: card
    size: bridge
    data: [{name: Flood, type: Bad, qty: 2}, {name: Lamp, type: Good, qty: ""}, {name: Old, type: Cut}]
    unless: {type: Cut}
    count: "{{ qty }}"
    heading: "{{ name }}"
    text: "**One**<br>[[torch]]"
    colour: {column: type, values: {Bad: red}, default: green}
    boxes: {mark: {icon: skull, y: 70mm, height: 10%, when: {type: Bad}}}
    back: {label: Event}
setup: {walls: 16}
editions: {plain: {parts: {events: null}}}
