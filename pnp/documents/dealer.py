"""What the dealer page shows: each layout's map with and without routes, and its words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.documents.finishing import finished_document
from pnp.documents.page_frame import document
from pnp.drawing.colour import grey
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Document, Node, Page, group
from pnp.drawing.text.lines import text_box
from pnp.drawing.text.markup import TextRun
from pnp.figures.pieces import seat_disc
from pnp.game.preflight import check_pages
from pnp.game.source import GameSource
from pnp.layouts.generator import GRADES
from pnp.layouts.layout import Layout
from pnp.problems import RefusedError
from pnp.sheets.printing import Printing

#: About the size of a setup card's map, which suits a phone's width too.
_MAP = Rect(0, 0, 87, 90)
_TITLE = Rect(0, 0, 87, 9)
_BADGE = Rect(0, 0, 6.8, 6.8)
_WORDS = ("deal", "grade", "any", "routes", "code", "again", "no-script")
_COLOURS = ("ink", "parchment", "deep", "accent", "muted", "rule")


class Deal(NamedTuple):
    """One layout. A picture is given by its place among the dealer's `pictures.pages`."""

    name: str
    code: str
    grade: str | None
    notes: str
    #: Without routes, and with them.
    maps: tuple[int, int]
    #: The seat's badge if there is one, a name and a value.
    scores: Sequence[tuple[int | None, str, str]]


@dataclass(frozen=True)
class Dealer:
    #: The first is the game's title, in its own lettering.
    pictures: Document
    deals: Sequence[Deal]
    #: The name of each grade that a layout has, from easy to hard.
    grades: Mapping[str, str]
    words: Mapping[str, str]
    colours: Mapping[str, str]
    #: Whether it opens with the routes shown.
    routes: bool


def dealer(source: GameSource, layouts: Iterable[Layout], ink: str, *, routes: bool) -> Dealer:
    """A layout that is given twice is dealt once. Raises RefusedError if a map has a flaw."""
    context = source.game.context
    theme, words = context.theme, context.words
    every = list({(each.code, each.players): each for each in layouts}.values())
    pages: list[Page] = []
    badges: dict[str, int] = {}

    def add(art: Node, box: Rect) -> int:
        pages.append(Page(box.width, box.height, group([art])))
        return len(pages) - 1

    lettering = theme.heading(19, theme.palette.glow, 0.02)
    add(text_box([TextRun(context.about.title)], lettering, _TITLE), _TITLE)
    deals = []
    for number, layout in enumerate(every, 1):
        view = source.resolved(layout.players).view
        plain, proved = (add(view.map(layout, _MAP, routes=shown), _MAP) for shown in (False, True))
        scores = []
        for seat, name, value in view.scores(layout):
            if seat and seat.name not in badges:
                badges[seat.name] = add(seat_disc(seat, _BADGE.centre, 3.2, theme), _BADGE)
            scores.append((badges[seat.name] if seat else None, name, value))
        name = words("dealer.number", number=number, total=len(every))
        code, summary = layout.code or "", view.caption(layout)
        deals.append(Deal(name, code, layout.grade, summary, (plain, proved), scores))
    pictures = document(context, "dealer", pages)
    if problems := list(check_pages(source.game, {"dealer": pictures})):
        raise RefusedError(*problems)
    colours = {name: getattr(theme.palette, name) for name in _COLOURS}
    colours["on_accent"] = theme.on(theme.palette.accent)
    present = {layout.grade for layout in every}
    # A screen uses no ink, so there is none to save; but it can be grey.
    mono = ink == "mono"
    return Dealer(
        finished_document(pictures, Printing(ink=ink), source.game.context) if mono else pictures,
        deals,
        {grade: words(f"grades.{grade}") for grade in GRADES if grade in present},
        {"game": context.about.title, **{key: words(f"dealer.{key}") for key in _WORDS}},
        {name: grey(colour) if mono else colour for name, colour in colours.items()},
        routes,
    )
