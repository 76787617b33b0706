extends: pieces.yaml
parts:
  orders:
    kind: card
    size: mini
    data: orders.csv
    heading: "{{ name }}"
    corner: "{{ coins }}"
    label: "To the {{ town }}"
    text: "{{ goods }}"
    colour:
      column: town
      values: {Beacon: red, Mill: teal, Keep: purple}
    replace:
      TEA: "[[mdi:tea]]"
      HONEY: "[[mdi:beehive-outline]]"
      LEMON: "[[mdi:fruit-citrus]]"
    back: {icon: mdi:tea, label: Order, colour: accent}
