# The words of placements: their cards' keys and scores, and how to solve one in a puzzle book.
placement:
  times: " ×{{ count }}"
  kinds: ", of {{ count }} kinds as pictured"
  more: "and {{ count }} more, not listed"
  moves: "{{ count }} moves"
  moves-one: 1 move
  other-routes: "{{ count }} other routes"
  pieces: "{{ count }} pieces"
  pieces-one: 1 piece
  and: and
  or: or
  the: the {{ name }}
  rim: edge of the board
  route: "**{{ name }}.** {{ text }}"
  aim: Starting from each of {{ start }} in turn, reach {{ end }} in as few moves as you can.
  aim-one: Get from {{ start }} to {{ end }} in as few moves as you can.
  step: A move is one step to a space that shares a side.
  step-on-map: A move is one step along a line, to the next place.
  slide: A move slides in a straight line until something stops it. Only where it stops counts.
  via: On the way, visit all of {{ via }}, in any order.
  lock: You may enter {{ doors }} only after standing on one of {{ keys }}.
  walls: Thick lines are walls, which you cannot cross.
  blocked: You may never share a space with {{ blocked }}.
