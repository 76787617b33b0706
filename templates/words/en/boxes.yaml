# The words of tuck boxes.
symbols:
  box: mdi:chess-pawn

box:
  glue-to: "glue inside the {{ wall }}"
  walls: {front: front, back: back, bottom: bottom}

assembly:
  box:
    1: Cut all round the outline, flaps and thumb notch included.
    2: Crease every dashed line firmly.
    3: Glue the long grey tab inside the back. Fold in the two lower flaps, and glue the bottom shut.
    4: Let it dry, and fill it. Fold in the upper flaps and tuck the lid behind the front.
  box-part:
    note: >-
      This box is too large for one sheet, so it comes in parts. Cut them out and crease every
      dashed line. The front has the thumb notch. Hold each part with its print outside and its
      grey tabs inside, and glue each tab where it says: the two sides first, with their white flaps
      at the top, then the bottom, and last the lid if it is loose. The white flaps only tuck in.
