title: Tea & Tailwinds
players: 2-4
theme:
  display: Lilita One
  palette: {deep: "#23405a", rim: "#23405a", accent: "#c8503c", glow: "#ffc94d",
            parchment: "#fff6e3", floor: "#d9eef5", gutter: "#8fc3d6"}
parts:
  board:
    kind: hex-board
    shape: hexagon
    side: 4
    space: 25mm
    regions:
      port: {hexes: d4, colour: blue, icon: mdi:airballoon, label: Port}
      tea: {hexes: c2, colour: green, icon: mdi:tea, label: Tea}
      honey: {hexes: f4, colour: "#b86e00", icon: mdi:beehive-outline, label: Honey}
      lemon: {hexes: c6, colour: "#8a8200", icon: mdi:fruit-citrus, label: Lemon}
      beacon: {hexes: f1, colour: red, icon: mdi:lighthouse-on, label: Beacon}
      mill: {hexes: a4, colour: teal, icon: mdi:wind-turbine, label: Mill}
      keep: {hexes: f7, colour: purple, icon: mdi:castle, label: Keep}
      storms: {hexes: d2 c5 f5, colour: deep, icon: mdi:weather-lightning}
