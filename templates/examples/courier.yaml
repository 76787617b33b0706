# A race of wits: who can find the shortest round that collects every parcel?
format: 1
title: Last Post
tagline: Four parcels, one bicycle, and the train leaves at six.
players: 1-6
time: 15 minutes
theme:
  extends: plain
  display: Lilita One
  palette: {deep: "#8f1d21", accent: "#b3261e", glow: "#ffd873", floor: "#fbf5e6", rim: "#c9a66b"}
rules: courier.md
supply: [A one-minute timer]
values: {wins: 3}

parts:
  board:
    kind: maze-board
    rooms: 7x7
    space: 20mm
    gutter: 5mm
    doors: none
    regions:                # printed on the board, so they never move
      depot: {rooms: a1, colour: yellow, icon: "mdi:email"}
      station: {rooms: g7, colour: sky, icon: "mdi:train"}
      park: {rooms: c4:e4, colour: green, icon: "mdi:tree"}
  hedges: {kind: wall, count: 22, height: 10mm, colour: green}
  courier: {kind: standee, size: 16x22mm, colour: accent, icon: "mdi:bike"}
  parcels: {kind: token, shape: rounded, size: 17mm, count: 4, colour: orange, icon: "mdi:package-variant-closed"}
  dogs: {kind: token, shape: circle, size: 17mm, count: 3, colour: black, icon: "mdi:dog-side"}

setup:
  mechanism: placement
  place:
    hedges: {not-on: park}                      # the park is open on every side
    courier: {on: depot}
    parcels: {not-on: [station, park]}
    dogs: {not-on: [station, park]}
  require:
    - {symmetry: half-turn, of: hedges}         # a town that looks planned
    - {apart: [parcels, courier], steps: 3}
    - {near: dogs, to: parcels}                 # each dog guards a parcel
  solve:
    blocked-by: dogs
    connected: yes
    routes:
      round: {from: courier, via: parcels, to: station, steps: 20-36}
