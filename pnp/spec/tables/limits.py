"""How large a table may be."""

MAX_ROWS = 20_000
MAX_COLUMNS = 1000
MAX_CELLS = 1_000_000
