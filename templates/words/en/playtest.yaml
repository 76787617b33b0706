# The playtest report, in the terminal and on paper.
playtest:
  places: {1: first to play, 2: second to play, 3: third to play, 4: fourth to play, 5: fifth to play, 6: sixth to play, 7: seventh to play, 8: eighth to play}
  topics: {seats: Seats, order: Turn order}
  findings:
    mixed-bots: The seats have different bots, so these figures compare the bots too.
    random-bots: These bots do not try to win, so their figures say little about real play.
    fixed-order: "Turn order: {{ name }} always opens, so it cannot be told apart from the seats."
    unbalanced: "{{ topic }}: unbalanced. Of the {{ won }} games won, {{ name }} took {{ share }} ({{ low }} to {{ high }}), where {{ even }} is even. Luck alone rarely does that."
    slight: "{{ topic }}: slightly uneven. Of the {{ won }} games won, {{ name }} took {{ share }} ({{ low }} to {{ high }}), where {{ even }} is even. That is probably more than noise, but within 10 points."
    noise: "{{ topic }}: balanced. The differences are only noise, and any real edge is within {{ points }} points."
    too-few: "{{ topic }}: too few games to tell. The differences may be only noise, but an edge of {{ points }} points could hide in them."
    unfinished: "{{ share }} of games were still going after {{ turns }} turns, and were stopped."
    draws: "{{ share }} of games are drawn, which is a lot."
    few-goals: Only {{ share }} of games end in a win that the designer describes.
    goals: "{{ share }} of games end in a win that the designer describes."
    never: "The bots never found '{{ kind }}' worth taking, in {{ offered }} chances."
    rarely: "The bots almost never found '{{ kind }}' worth taking: {{ chosen }} of {{ offered }} chances."
  title: "{{ game }}: playtest"
  games: "{{ number }} games"
  games-one: 1 game
  bots: "{{ names }} bots"
  fresh: a fresh layout each
  layout: layout {{ code }}
  variant: variant {{ name }}
  seed: Seed {{ seed }}
  bots-only: These are results between bots, not people.
  unfinished: stopped by the playtest
  headings:
    findings: What this shows
    seats: Wins by seat
    order: Wins by turn order
    endings: How games end
    length: How long games last
    actions: Actions
    heat: Where pieces stand
    layout: The layout
  captions:
    seats: Shares of all games, with 95% intervals. The band reaches 10 points either side of an even share.
    order: The same games, by each side's place in the order of play.
    endings: "{{ meanings }}. Drawn games: {{ draws }}."
    length: "Games by their turns, counting every player's. Half are over within {{ usual }}, and four in five take {{ short }} to {{ long }}. The lead changes {{ lead }} times a game."
    actions: How many times a game each is taken.
    heat: The darker, the more often a piece stood there as a turn ended.
    layout: Its code is {{ code }}.
