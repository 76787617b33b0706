display: Abril Fatface
texture: lacquer
palette:
  ink: "#241a19"
  parchment: "#faf3e3"
  deep: "#33191b"
  accent: "#a3261b"
  glow: "#e8bf5e"
  floor: "#fcf6e6"
  gutter: "#c9ac72"
  rim: "#9c2a1e"
  stone: "#5d4a48"
  doorway: "#1f7f66"
