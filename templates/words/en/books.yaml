# Puzzle books, and the page that deals layouts on a phone.
book:
  title: "{{ game }}: puzzle book"
  kind: Puzzle book
  how: How to solve
  contents: Contents
  puzzles: Puzzles
  answers: Answers
  puzzle-range: "Puzzles {{ first }}–{{ last }}"
  puzzle-range-one: "Puzzle {{ first }}"
  answer-range: "Answers {{ first }}–{{ last }}"
  answer-range-one: "Answer {{ first }}"
  page: "Page {{ number }}"
  to-answer: "Answer: page {{ page }}"
  to-puzzle: "Puzzle: page {{ page }}"
  score: "{{ name }}:"
  maze:
    cross: >-
      Find a way through each maze, from the arrow that points in to the arrow with the same
      badge that points out. Go from room to room, up, down, left or right, and never
      through a wall.
    two-ways: There are two ways to find, one down and one across. They may share rooms.
    answers: >-
      An answer shows a way with the fewest steps on the game's board, where each room is
      {{ count }}×{{ count }} spaces.
    answers-one: An answer shows one of the shortest ways.
    escape: >-
      Find the shortest way from the start {{ start }} to the exit {{ exit }}. Go from room to
      room, up, down, left or right, and never through a solid wall. The exit is shut in by
      hollow walls, and you may break one of those. Which will it be?
  heights:
    how: >-
      Each number is a column's height. The cubes take turns, starting with the one at the top
      left. On a turn, raise one whole lettered or numbered line by 1. Then the cube may step up,
      down, left or right, onto a free column that is no higher than its own. After a step onto a
      lower column, the other cube may take two steps on its next turn.

      Play both cubes so that one reaches the opposite corner first. Then start again, and let
      the other win.
    answers: An answer shows one way among many. **c:b2** means “raise line c, then step to b2”.
  districts:
    how: >-
      You will need the game's rules. Play both sides, attackers first, and find a game that the
      host wins. Then start again, and find one that the guests win. The small numbers give the
      guests' order.
    answers: An answer shows one such pair of games, turn by turn. Yours may differ.
  field:
    how: >-
      Take a ruler. The piece in the middle slides in a straight line until its rim touches
      something. For each side, find a direction in which it hits that side's ringed piece before
      anything else. Then find, for each side, a piece with no ring that can slide straight into
      an enemy piece with no ring.
    answers: >-
      An answer shades every direction that works from the middle, and shows one attack for each
      side.

dealer:
  title: "{{ game }}: setups"
  number: "Setup {{ number }} of {{ total }}"
  deal: Deal another
  grade: Difficulty
  any: Any
  routes: Show routes
  code: Code
  again: You have seen all of these, so they are shuffled again.
  no-script: To deal another, open this file in an up-to-date web browser.
