display: Fira Sans
texture: plain
palette:
  ink: "#22262b"
  parchment: "#f3f5f7"
  deep: "#27415a"
  accent: "#1f6091"
  glow: "#f2c14e"
  floor: "#f6f6f3"
  gutter: "#dcdedd"
  rim: "#8b97a3"
  stone: "#7c8b9a"
  doorway: "#00875f"
