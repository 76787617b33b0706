display: Lilita One
texture: rock
palette:
  ink: "#2b2119"
  parchment: "#fbf2df"
  deep: "#3b2b33"
  accent: "#a8480f"
  glow: "#ffc94d"
  floor: "#f7ecd6"
  gutter: "#dcc7a5"
  rim: "#967c68"
  stone: "#86706a"
  doorway: "#1b8a4c"
