display: Russo One
texture: basalt
palette:
  ink: "#1c2a2c"
  parchment: "#eef5f0"
  deep: "#21454a"
  accent: "#0d6e66"
  glow: "#f6dc96"
  floor: "#f1f4ec"
  gutter: "#bfcec6"
  rim: "#557575"
  stone: "#5aa094"
  doorway: "#5f7f1c"
