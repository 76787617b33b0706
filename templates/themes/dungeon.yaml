display: Marcellus
texture: masonry
palette:
  ink: "#29241f"
  parchment: "#f7f1e3"
  deep: "#333c4a"
  accent: "#963a20"
  glow: "#efc873"
  floor: "#f1ead9"
  gutter: "#d5cab2"
  rim: "#8a8d92"
  stone: "#6f7c8e"
  doorway: "#1b8a4c"
