# A small, whole game. Change anything, and watch it change:
#     pnp preview game.yaml
# When you like it:
#     pnp build game.yaml
format: 1

title: My Game
tagline: Race through the maze, and shift it under your rivals' feet.
designer: ""                # your name, for the cover
players: 2-4
time: 15 minutes
theme: dungeon              # or plain, cavern, arena, lacquer, desert; or one of your own

# Numbers to quote anywhere, the rulebook included, as {{ values.hand }}.
values:
  hand: 2

supply:
  - An ordinary six-sided die

# Each part has a name of your own and a kind. Delete the ones that you do not need.
parts:
  board:
    kind: maze-board        # or grid-board, hex-board, field-board
    rooms: 5x5
    space: 28mm
    gutter: 6mm

  walls:                    # their size follows from the board's
    kind: wall
    count: 20
    style: flat             # or standing, to fold and glue

  runners:
    kind: standee
    count: 1 per player     # each takes its player's colour and symbol
    label: "{{ seat.team }}"

  tricks:
    kind: card
    size: poker
    data: cards.csv         # a card a row; .xlsx and .ods work too. The count column repeats it.
    heading: "{{ name }}"   # {{ name }} is the row's cell in the column 'name'
    icon: "{{ icon }}"      # 'pnp icons key' finds icons; or use image: "{{ art }}.png"
    label: "{{ type }}"
    text: "{{ effect }}"
    colour:
      column: type
      values: {Dash: green, Dig: brown}
      default: deep
    back: {icon: crystal-ball, label: Trick}

# Random starting layouts, each proven solvable and fair. Try 'pnp layout game.yaml'.
setup:
  mechanism: wall-maze
  walls: 16
  cards: 8

rules: rules.md
