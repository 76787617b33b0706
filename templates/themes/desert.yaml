display: Righteous
texture: sand
palette:
  ink: "#261c33"
  parchment: "#fbf4e2"
  deep: "#33205c"
  accent: "#c2186f"
  glow: "#5df2d6"
  floor: "#f8ecca"
  gutter: "#dfc48c"
  rim: "#3d2a66"
  stone: "#b98f4e"
  doorway: "#00857a"
