"""Rulebooks of a user's own."""

import pypdfium2
from paper import MM

PROSE = "Sail the long way round the cape, and trade what you carry for what you lack. " * 6


def book(studio, text, top=""):
    studio.file("rules.md", text)
    return studio.part("kind: token", f"rules: rules.md\n{top}")


def spot(path, word):
    """The word's page, and its left, right and depth on that page in millimetres."""
    for number, page in enumerate(pypdfium2.PdfDocument(path)):
        text = page.get_textpage()
        if found := text.search(word, match_case=True).get_next():
            first, last = text.get_charbox(found[0]), text.get_charbox(sum(found) - 1)
            return number, first[0] / MM, last[2] / MM, (page.get_height() - first[1]) / MM
    raise AssertionError(f"{word} is not printed")


def table(across, down=3, align="---"):
    rows = [[f"R{row}C{column}x" for column in range(across)] for row in range(down)]
    return "".join(f"|{'|'.join(row)}|\n" for row in [rows[0], [align] * across, *rows[1:]])
