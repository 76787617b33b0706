# The words of races over rising columns, and of their cubes, risers and tracks.
symbols:
  bonus: mdi:chevron-double-right

heights:
  no-chits: No chits
  chits: "{{ count }} chits"
  chits-of: "{{ count }} chits of {{ height }}"
  chits-of-one: 1 chit of {{ height }}
  arrives: Can arrive
  turn: turn {{ number }}

styles:
  flat: flat start
  rough: rough ground

assembly:
  cube:
    1: Cut all round the outline, grey tabs included.
    2: Crease every dashed line.
    3: Glue the row of four faces into a ring, then glue down one lid.
    4: For weight, drop in a ball of scrap paper. Glue the other lid shut.
  riser:
    1: Cut all round the outline, grey tabs included.
    2: Crease every dashed line.
    3: Glue the long strip into a flat tube, with its grey tab inside.
    4: Tuck both ends in. They keep the riser square, and need no glue.
