# The cover's estimate of the making time.
making:
  estimate: "About **{{ time }}** to make it. This is an estimate, from {{ work }}."
  and: "{{ first }} and {{ last }}"
  hours: "{{ count }} hours"
  hours-one: 1 hour
  minutes: "{{ count }} minutes"
  cuts: "{{ count }} cuts"
  cuts-one: 1 cut
  folds: "{{ count }} folds"
  folds-one: 1 fold
  gluings: "{{ count }} gluings"
  gluings-one: 1 gluing
  tapings: "{{ count }} taped seams"
  tapings-one: 1 taped seam

# The list that goes with the files for a 3D printer.
solids:
  title: "{{ game }}: pieces for a 3D printer"
  file: "{{ file }}: print {{ count }} ({{ size }} mm)"
  printing: >-
    The files are in millimetres. Print them at 100%, as they stand, with no supports. They are
    drawn for a 0.4 mm nozzle and 0.2 mm layers. Try one of each before you print the set.
  wall: Walls stand in the board's gutters, between the pillars.
  marked-wall: Special walls have upright flutes instead of stones. Another colour helps too.
  riser: Stack one riser for each level of height.
  base: >-
    A base holds a figure from the card kit. Fold the figure at its top, print outside, and cut off
    all but its two faces; a flat one goes in as it is. Slide it into the slot from one end. The
    slot is bowed on purpose: it bends the card a little, to grip it.
  marked-base: A base's point shows which way its figure faces.
