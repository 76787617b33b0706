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
    1: This box comes in parts. Cut them out, and crease every dashed line.
    2: Join them flat, as shown, gluing each tab at a join behind the part that it names.
    3: Glue the long grey tab inside the back. Fold in the two lower flaps, and glue the bottom shut.
    4: Let it dry, and fill it. Fold in the upper flaps and tuck the lid behind the front.
    note: The front has the thumb notch. The white flaps only tuck in.
