# The steps for pieces that take little glue, or none.
assembly:
  intro-both-ways: >-
    **Cut** on solid lines and **fold** on dashed ones, with the print outside unless a step says
    otherwise. Score the dashed lines before you cut a sheet apart: run an empty ballpoint pen
    along a ruler.
  wall-strip:
    1: Score, then cut out long strips that follow the dashes. **Leave their walls joined.**
    2: Fold each strip down the middle. Crease its two feet the other way.
    3: Glue the blank side, but **not the feet**. Fold it shut and press it flat.
    4: When it is dry, snip it into walls, and spread their feet.
  standee-strip:
    1: Score, then cut out long strips that follow the dashes. **Leave their figures joined.**
    2: Fold each strip down the middle. Crease its two feet the other way.
    3: Glue the blank side, but **not the feet**. Fold it shut and press it flat.
    4: When it is dry, snip it into figures, and spread their feet.
  wall-no-glue:
    1: Score the whole block both ways, then cut the walls apart.
    2: Fold each in half along its top, and press the fold flat.
    3: Bend one end back and the other forwards, both layers together.
    4: Pinch the bends hard. The wall stands as a Z, with its ends across the gutter.
  standee-no-glue:
    1: Score, then cut the figures out. One face is meant to be upside down.
    2: Fold each in half along its top, and press the fold flat.
    3: Bend one side back and the other forwards, both layers together.
    4: Pinch the bends square. Spread any feet flat on the table.
  die-tucked:
    1: Cut all round the outline, flaps included.
    2: Crease every dashed line. Glue the grey tab, to make a ring.
    3: At each end, fold in the two small flaps and tuck in the lid.
    4: If a lid works loose, glue it. Paper dice are never quite fair.
