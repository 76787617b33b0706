calibration:
  title: Printer calibration
  steps:
    1: Print both pages on one sheet, front and back, at **100%** (actual size). Use the card that you will play with, if light shows through it. {{ flip }}
    2: Measure rulers **A** and **B** from end to end, as finely as you can.
    3: Hold the sheet up to a light, this side towards you. On scales **C** and **D**, find the step that lies on the line showing through, and read its number. Between two steps, take the number halfway.
    4: "Give pnp your readings, and add the profile that it writes to every build, with **--printer**:"
  flips:
    either: Either flip will do.
    long: Flip on the **long edge**.
  command: pnp calibrate --across A --down B --back-x C --back-y D
  across: Ruler A should measure 100 mm
  down: Ruler B should measure 100 mm
  readings: Your readings
  unit: mm
  one-sided: If you only ever print on one side, A and B are all that you need.
  back: Back of the calibration sheet. Read it from the other side.
  corrected: Printed with a profile. To refine it, give the same --printer with your readings.
