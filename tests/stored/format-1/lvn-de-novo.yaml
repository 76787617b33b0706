---
format: 1
game: lvn-de-novo
board: [9, 9]
players: 6
code: AS99222GJFXXW64QJT8TAFF5B2W2Y4GM2X
role: defence
host: a4
stones: [d1, e1, d2, f2, d3, e3, f3, b4, d4, e4, g4, i4, a5, d5, f5, g5, h5, d6, e6,
  h6, i6, d7, f7, d8, d9]
guests: [c2, h8, a1, b3, h2]
