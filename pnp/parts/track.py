"""Numbered spaces for a marker to move along."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Annotated

from pydantic import ValidationInfo, field_validator

from pnp.drawing.colour import shade, tint
from pnp.drawing.geometry import PT, Rect
from pnp.drawing.scene import Fill, Node, Path, group
from pnp.drawing.shapes import rectangle
from pnp.drawing.text import text_box
from pnp.parts.face import Face, FaceOptions
from pnp.parts.part import CountedPart, Design
from pnp.parts.piece import Piece
from pnp.spec.values import length_from, whole

_EDGE = 2.0
_MOST_SPACES = 400
_LANDMARK = 5


class Track(FaceOptions, CountedPart):
    """Its icon and label head it, to the left of the spaces."""

    from_: Annotated[int, whole(0, 9999)] = 1
    to: Annotated[int, whole(0, 9999)]
    space: Annotated[float, length_from(6)] = 16.0
    across: Annotated[int, whole(1, _MOST_SPACES)] = 10

    @field_validator("to")
    @classmethod
    def _upwards(cls, last: int, info: ValidationInfo) -> int:
        first = info.data.get("from_", last)
        if not first <= last < first + _MOST_SPACES:
            raise ValueError(f"Give a number from {first} to {first + _MOST_SPACES - 1}.")
        return last

    @property
    def numbers(self) -> range:
        return range(self.from_, self.to + 1)

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        across = min(self.across, len(self.numbers))
        head = self.space * 1.25 if self.label or self.icon else 0
        spaces = Rect(
            _EDGE + head, _EDGE, across * self.space, ceil(len(self.numbers) / across) * self.space
        )
        box = Rect(0, 0, spaces.right + _EDGE, spaces.bottom + _EDGE)
        for copy in self.copies(design, key):
            face = self.face(design.theme, copy, "deep")
            title = Rect.centred(
                (spaces.x / 2, box.centre[1]), spaces.x - 2 * _EDGE, min(spaces.height, head * 1.2)
            )
            nodes = [face.ground(box), *(face.draw(face.stacked(title)) if head else face.flaws)]
            for index, number in enumerate(self.numbers):
                row, column = divmod(index, across)
                cell = Rect(
                    spaces.x + column * self.space,
                    spaces.y + row * self.space,
                    self.space,
                    self.space,
                )
                nodes += _space(number, cell, face)
            yield Piece(
                part=key,
                kind="track",
                **copy.identity,
                width=box.width,
                height=box.height,
                art=group(nodes),
                ground=face.colour,
                stock=self.stock,
            )

    def facts(self, design: Design, key: str) -> Mapping[str, object]:
        return {**super().facts(design, key), "from": self.from_, "to": self.to}


def _space(number: int, cell: Rect, face: Face) -> list[Node]:
    ground = tint(face.colour, 0.92 if number % _LANDMARK else 0.76)
    style = face.theme.figures(cell.height * 0.36 / PT, shade(face.colour, 0.45))
    return [
        Path(rectangle(cell.inset(0.35), cell.width * 0.1), Fill(ground)),
        text_box(str(number), style, cell.inset(0.8)),
    ]
