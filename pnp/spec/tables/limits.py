"""How large a table may be."""

MAX_ROWS = 20_000
MAX_COLUMNS = 1000
MAX_CELLS = 1_000_000
#: In all the sheets that are read from a spreadsheet.
MAX_CHARACTERS = 20_000_000
MAX_UNPACKED_MEGABYTES = 200
