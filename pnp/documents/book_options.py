"""What is asked of a puzzle book. It is apart from the book, which is slow to import."""

from typing import NamedTuple

USUAL_PER_PAGE = 4


class BookOptions(NamedTuple):
    per_page: int = USUAL_PER_PAGE
    answers: bool = False
    #: Whether the pages go two to a side, to be folded and stapled.
    booklet: bool = False
