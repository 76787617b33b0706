"""Flat counters and markers."""

from collections.abc import Iterator
from typing import Literal

from pydantic import ValidationInfo, field_validator

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Path, group
from pnp.drawing.shapes import circle
from pnp.parts.face import FaceOptions
from pnp.parts.part import CountedPart, Design
from pnp.parts.piece import ART_BLEED, Piece
from pnp.spec.values import Dimensions, Size

_SAFE = 2.0


class Token(FaceOptions, CountedPart):
    shape: Literal["square", "circle"] = "square"
    size: Dimensions = Size(20, 20)

    @field_validator("size")
    @classmethod
    def _round_if_a_circle(cls, size: Size, info: ValidationInfo) -> Size:
        if info.data.get("shape") == "circle" and size.width != size.height:
            raise ValueError("A circle has one size. Give its diameter, such as 20mm.")
        return size

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        box = Rect(0, 0, *self.size)
        is_round = self.shape == "circle"
        area = box.inset(box.width * 0.18 if is_round else min(_SAFE, min(self.size) / 8))
        disc = circle(box.centre, box.width / 2 + ART_BLEED)
        for copy in self.copies(design, key):
            face = self.face(design.theme, copy)
            ground = Path(disc, Fill(face.colour)) if is_round else face.ground(box)
            yield Piece(
                part=key,
                kind="token",
                number=copy.number,
                width=box.width,
                height=box.height,
                art=group([ground, *face.draw(face.stacked(area))]),
                stock=self.stock,
                outline=circle(box.centre, box.width / 2) if is_round else None,
                seat=copy.seat.name if copy.seat else None,
            )
