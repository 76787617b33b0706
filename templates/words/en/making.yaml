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
