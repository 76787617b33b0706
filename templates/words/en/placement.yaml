# The words of placements: their cards' keys and scores, and how to solve one in a puzzle book.
placement:
  times: " ×{{ count }}"
  moves: "{{ count }} moves"
  moves-one: 1 move
  pieces: "{{ count }} pieces"
  pieces-one: 1 piece
  and: and
  aim: Get from the {{ start }} to the {{ end }} in as few moves as you can.
  step: A move is one step to a neighbouring space.
  slide: A move slides in a straight line until something stops it. Only where it stops counts.
  via: On the way, visit all of the {{ via }}, in any order.
  lock: You may enter the {{ doors }} only after standing on any of the {{ keys }}.
  blocked: You may never enter the {{ blocked }}.
