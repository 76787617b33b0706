extends: board.yaml
parts:
  balloons:
    kind: standee
    count: 1 per player
    icon: mdi:airballoon
    label: "[[{{ seat.icon }}]]"
  crates:
    kind: token
    shape: rounded
    size: 19mm
    data:
      - {good: Tea, icon: mdi:tea, colour: green, count: 6}
      - {good: Honey, icon: mdi:beehive-outline, colour: orange, count: 6}
      - {good: Lemon, icon: mdi:fruit-citrus, colour: yellow, count: 6}
    label: "{{ good }}"
    icon: "{{ icon }}"
    colour: "{{ colour }}"
