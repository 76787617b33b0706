"""How large a table may be."""

MOST_ROWS = 20_000
MOST_COLUMNS = 1000
MOST_CELLS = 1_000_000
