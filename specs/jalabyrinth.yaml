# Jalabyrinth. Copy this file, change anything, and build your copy:
#     pnp build my-jalabyrinth.yaml
# The board, the pieces, the rulebook and the setup cards all follow what is written here.
format: 1

title: Jalabyrinth
tagline: Raise the ground, and race your cube across it.
designer: CarlPalmner
credits: "It was made for the Jalak arena in Myst Online: Uru Live, and is adapted here for paper."
players: 2
time: About 15–25 minutes
theme: arena

# The first seat opens, from a1. The second starts in the far corner.
seats:
  sun: {colour: orange, icon: "mdi:white-balance-sunny"}
  moon: {colour: blue, icon: "mdi:moon-waning-crescent"}

# Numbers that the tracks, the setup and the rulebook all quote.
values:
  ceiling: 19               # the greatest height of a column
  rounds: 20

parts:
  board:
    kind: grid-board
    squares: 5x5
    space: 32mm
    regions:
      corners: {squares: a1 e5, colour: accent, icon: "mdi:flag-checkered", label: Base 1}

  cubes:
    kind: cube
    count: 1 per player
    size: 16mm

  tracks:                   # a column's height is its base plus what its two tracks read
    kind: track
    name: line tracks
    lines: board            # one for each line of the board, as wide as a square
    style: scale
    from: 0
    to: "{{ values.ceiling }}"
    space: 8.5mm
    colour: accent
    marker: pointers

  pointers:
    kind: token
    count: at least 10      # a larger board gets more
    shape: triangle
    size: 20mm
    colour: vermilion
    icon: mdi:chevron-double-up

  round-track:
    kind: track
    label: Round
    icon: mdi:timer-sand
    to: "{{ values.rounds }}"
    space: 19mm
    across: 5
    colour: stone
    marker: round-marker

  round-marker:
    kind: token
    shape: circle
    size: 19mm
    colour: deep
    icon: mdi:timer-sand

  bonus-token:
    kind: token
    shape: circle
    size: 30mm
    colour: glow
    icon: mdi:chevron-double-right
    label: Bonus step

  chits:                    # for rough ground: 1 on the front and 2 on the back
    kind: riser
    name: height chits
    style: flat
    count: at least 23      # enough for any terrain; a larger board gets more

  risers:                   # optional blocks that build the columns for real:
    kind: riser             #     pnp build jalabyrinth --set parts.risers.count=60
    count: 0
    height: 5mm

setup:
  mechanism: heights
  style: rough              # the first card is always the flat start
  roughness: 2              # rough ground starts at heights from 0 to this
  ceiling: "{{ values.ceiling }}"
  rounds: "{{ values.rounds }}"
  turns: 16                 # each cube must be able to reach its goal within this many
  cards: 12

play:                       # for pnp playtest
  engine: column-race
  steps: 1
  bonus-steps: 1
  variants:
    keep-moving:            # ours, and the rulebook recommends it
      must-advance: yes
      climb-after-stall: yes
      opening-bonus: yes

rules: jalabyrinth.md

# Build one with --edition. Each says only what differs; null takes something out.
editions:
  quick:                    # flat pieces, with nothing to glue
    parts:
      cubes: {kind: token, name: cube counters, count: 1 per player, size: 18mm}
      round-marker: {shape: square}
      bonus-token: {shape: square}
      chits: {sides: 1}
