extends: deck.yaml
tagline: Catch the wind, and deliver before the pot goes cold.
parts:
  box:
    kind: box
    for: kit
    without: board
    icon: mdi:airballoon
    text: Three gardens, three thirsty towns, and one wind that everybody shares.
