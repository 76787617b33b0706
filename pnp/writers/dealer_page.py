"""The dealer as one HTML file that asks the network for nothing."""

import json
import re
import zlib
from base64 import b64encode
from html import escape
from string import Template

from pnp.documents.dealer import Dealer
from pnp.resources import TEMPLATES
from pnp.writers.numbers import numbers
from pnp.writers.svg import svg_fragments

#: Before each element and each outline within one, such as a stone or a wall.
_PIECE = re.compile(r"(?=<g |<path |M[-\d])")


def write_dealer(dealer: Dealer) -> bytes:
    """The first layout is in the markup too, for a viewer that runs no scripts."""
    pages, first = dealer.pictures.pages, dealer.deals[0]
    shared, pictures = svg_fragments(page.art for page in pages)
    boxes = [numbers((0, 0, page.width, page.height)) for page in pages]
    shown = first.maps[dealer.routes]
    has_routes = any(pictures[deal.maps[0]] != pictures[deal.maps[1]] for deal in dealer.deals)
    codes = " ".join(deal.code + deal.notes for deal in dealer.deals)
    data = {
        "id": zlib.crc32(codes.encode()),
        "deals": [deal._asdict() for deal in dealer.deals],
        "grades": dealer.grades,
        "pictures": _packed(boxes, pictures),
    }
    texts = {
        **{f"word_{key.replace('-', '_')}": word for key, word in dealer.words.items()},
        "title": dealer.pictures.title,
        "language": dealer.pictures.language,
        "name": first.name,
        "grade": dealer.grades.get(first.grade or "", ""),
        "notes": first.notes,
        "code": first.code,
    }
    choices = {"": dealer.words["any"], **dealer.grades} if len(dealer.grades) > 1 else {}
    page = Template(_template("index.html")).substitute(
        {key: escape(text) for key, text in texts.items()},
        colours="".join(f"--{name}:{colour};" for name, colour in dealer.colours.items()),
        style=_template("dealer.css"),
        script=_template("dealer.js"),
        # Without a '<', no text can end the script element that holds it.
        data=json.dumps(data, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c"),
        shared=shared,
        lettering=pictures[0],
        lettering_box=boxes[0],
        map=pictures[shown],
        map_box=boxes[shown],
        choices="".join(map(_choice, choices, choices.values())),
        choices_hidden="" if choices else "hidden",
        routes_hidden="" if has_routes else "hidden",
        routes_checked="checked" if dealer.routes else "",
    )
    return page.encode()


def _template(name: str) -> str:
    return (TEMPLATES / "dealer" / name).read_text(encoding="utf-8")


def _choice(grade: str, name: str) -> str:
    radio = f'<input type="radio" name="grade" value="{grade}"{"" if grade else " checked"}>'
    return f"<label>{radio}<span>{escape(name)}</span></label>"


def _packed(boxes: list[str], pictures: list[str]) -> str:
    """Each piece of markup once, and each picture as a list of pieces; deflated, in base 64."""
    places: dict[str, int] = {}
    split = map(_PIECE.split, pictures)
    lists = [[places.setdefault(piece, len(places)) for piece in each] for each in split]
    text = json.dumps(
        {"pieces": list(places), "lists": lists, "boxes": boxes}, separators=(",", ":")
    )
    return b64encode(zlib.compress(text.encode(), 9)).decode()
