"""How large an SVG drawing may be."""

MAX_SVG_BYTES = 10 << 20
#: Of the pictures that it holds or links to, as base64.
MAX_HELD_BYTES = 200 << 20
MAX_ELEMENTS = 250_000
MAX_DEPTH = 200
#: In attributes and text, with every copy counted.
MAX_DRAWN_CHARACTERS = 100_000_000
MAX_FILTER_STEPS = 20_000
MAX_ENTITY_CHARACTERS = 1_000_000
#: Embedded fonts and pictures are not counted.
MAX_STYLESHEET_CHARACTERS = 1_000_000
MAX_SELECTOR_TESTS = 5_000_000
MAX_VARIABLE_CHARACTERS = 10_000
#: A plain drawing with more is not refused. It is drawn to pixels, which is then the quicker.
MAX_PLAIN_ELEMENTS = 10_000
MAX_PLAIN_SEGMENTS = 100_000

TOO_MANY = f"{MAX_ELEMENTS:,} elements, counting each copy"
TOO_DEEP = f"{MAX_DEPTH} levels of nesting"
