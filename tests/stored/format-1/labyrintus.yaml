---
format: 1
game: labyrintus
board: [7, 7]
players: 4
code: AD773WWJRGA3HR3TQHEBREBG
style: pillars
walls: [a1-b1, d1-d2, f1-f2, b2-c2, b2-b3, c2-d2, d2-e2, d2-d3, e2-e3, f2-g2, f2-f3,
  a3-b3, b3-c3, b3-b4, d3-e3, d3-d4, f3-g3, f3-f4, a4-b4, b4-c4, d4-d5, e4-e5, f4-f5,
  a5-a6, c5-c6, d5-e5, e5-f5, e5-e6, g5-g6, a6-a7, b6-c6, b6-b7, d6-e6, e6-e7, g6-g7,
  c7-d7]
