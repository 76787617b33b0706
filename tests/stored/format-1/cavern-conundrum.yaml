---
format: 1
game: cavern-conundrum
board: [10, 10]
players: 4
code: AEAA3MRPBR8X383NSGKJUVCMR9EY9SB2P9CFEKFG3DRP
style: scatter
walls: [b1-c1, c1-d1, d1-e1, f1-g1, i1-j1, b2-b3, f2-f3, g2-g3, i2-i3, j2-j3, a3-a4,
  d3-e3, e3-f3, g3-h3, i3-j3, a4-b4, b4-c4, f4-g4, g4-h4, j4-j5, b5-c5, e5-f5, a6-b6,
  c6-d6, d6-e6, e6-f6, g6-g7, b7-b8, e7-e8, f7-g7, d8-e8, d8-d9, f8-g8, i8-i9, b9-b10,
  f9-g9, f9-f10, h9-i9, i9-j9, i9-i10, j9-j10, a10-b10, c10-d10, i10-j10]
