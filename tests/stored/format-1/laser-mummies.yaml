---
format: 1
game: laser-mummies
board: [250, 370]
players: 2
code: AF4Y2YVATDZF52YDXDKGNCN3FBX2YFPJEZM
north:
  portal: [210, 35]
  footmen:
  - [15, 45]
  - [120, 70]
  - [230, 65]
south:
  portal: [90, 355]
  footmen:
  - [25, 310]
  - [45, 325]
  - [160, 315]
