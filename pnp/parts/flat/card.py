"""Playing cards, a card a row, with backs that are the same for all or follow the row."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from pnp.art.fitting import Fit
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Group, Node
from pnp.parts.faces.content_box import TypeSize
from pnp.parts.faces.custom_face import ArrangedFace, FaceCache
from pnp.parts.faces.face import Face
from pnp.parts.flat import card_art
from pnp.parts.part import Copy, CountedPart, PartContext
from pnp.parts.piece import Piece
from pnp.problems import excerpt, suggest
from pnp.spec.values import Size, Switch, parse_size, text_of

SIZES = {
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "euro": Size(59, 92),
    "mini": Size(44.45, 63.5),
    "mini-euro": Size(44, 68),
    "square": Size(63.5, 63.5),
    "tarot": Size(69.85, 120.65),
    "jumbo": Size(88.9, 127),
    "business": Size(50.8, 88.9),
}
_SMALLEST = 20


def _parse_card_size(value: Any) -> Size:
    text = text_of(value, "poker, or a size such as 63x88mm")
    if text in SIZES:
        return SIZES[text]
    if text[0].isalpha():
        mend = f"{suggest(text, SIZES)} Or give a size such as 63x88mm."
        raise ValueError(f"{excerpt(text)} is not a card size. {mend}")
    if min(size := parse_size(text)) < _SMALLEST:
        raise ValueError(f"A card is at least {_SMALLEST}mm each way. Use a token for less.")
    return size


class CardFace(ArrangedFace):
    """One side of a card. With only an icon and a label, a back gets a pattern."""

    heading: str = ""
    """The card's name, at the top."""
    text: str = ""
    """The card's rules. **Bold**, *italic* and [[icon]] work."""
    font_size: TypeSize | None = None
    """The largest size of that text, such as 14pt. It shrinks from there to fit."""
    corner: str = ""
    """A number or a symbol in a badge beside the heading, such as a cost."""
    footer: str = ""
    """A small italic line at the foot."""
    fit: Literal["whole", "crop"] = "crop"
    """Fill the picture's window with the image, or show all of it."""

    def side(
        self, context: PartContext, copy: Copy, box: Rect, drawn: FaceCache, *, is_back: bool
    ) -> tuple[Face, Group]:
        written = (self.heading, self.text, self.corner, self.footer)
        is_plain = self.is_arranged and not any((*written, self.icon, self.image, self.label))
        face = self.resolved(context, copy, "white" if is_plain else "deep")

        def standard_art() -> list[Node]:
            if is_plain:
                return []
            if is_back and not any(written):
                return [*face.flaws, *card_art.back(context, face, box)]
            heading, text, corner, footer = map(copy.text, written)
            words = card_art.CardText(heading, text, corner, footer, self.font_size)
            fit = Fit(self.fit == "crop")
            return [*face.flaws, *card_art.front(context, face, words, box, fit)]

        return face, self.art(context, copy, face, box, standard_art, drawn)


class Card(CardFace, CountedPart):
    """Playing cards, with the ready-made face or your own arrangement of boxes."""

    size: Annotated[Size, PlainValidator(_parse_card_size)] = SIZES["poker"]
    """A size such as 63x88mm, or one of poker, bridge, euro, mini, mini-euro, square, tarot,
    jumbo and business."""
    landscape: Switch = False
    """Whether the card lies with its long side across."""
    back: CardFace | None = None
    """The other side, if it is printed. Placeholders make it differ by row."""

    def pieces(self, context: PartContext, key: str) -> Iterator[Piece]:
        box = Rect(0, 0, *(sorted(self.size, reverse=True) if self.landscape else self.size))
        fronts: FaceCache = {}
        backs: FaceCache = {}
        for copy in self.copies(context, key):
            face, art = self.side(context, copy, box, fronts, is_back=False)
            back = self.back.side(context, copy, box, backs, is_back=True)[1] if self.back else None
            yield self.piece(key, copy, box, art, back=back, ground=face.colour)
