---
format: 1
game: jalabyrinth
board: [5, 5]
players: 2
code: AH5529R2BKS5DQPG
style: rough
heights:
- [1, 2, 1, 2, 1]
- [2, 2, 2, 2, 0]
- [1, 0, 2, 0, 1]
- [0, 2, 2, 2, 2]
- [1, 2, 1, 2, 1]
