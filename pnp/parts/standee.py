"""Figures that stand: a glued tent with a bold front and a pale back."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.drawing.colour import shade, tint
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path
from pnp.drawing.shapes import arrow, rectangle
from pnp.parts.face import Face, FaceOptions
from pnp.parts.nets import Tent
from pnp.parts.part import Board, CountedPart, Design
from pnp.parts.piece import ART_BLEED, Piece
from pnp.problems import Problem
from pnp.spec.values import Dimensions, Length, Size, Switch

_SAFE = 2.0


class Standee(FaceOptions, CountedPart):
    size: Dimensions = Size(18, 30)
    base: Length | None = None
    facing: Switch = False

    @property
    def tent(self) -> Tent:
        return Tent(self.size.width, self.base or self.size.width, self.size.height)

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        tent = self.tent
        for copy in self.copies(design, key):
            face = self.face(design.theme, copy, "accent")
            yield Piece(
                part=key,
                kind="standee",
                **copy.identity,
                width=tent.length,
                height=tent.tab.bottom,
                art=tent.art(design, self._front(face), self._back(face)),
                stock=self.stock,
                net=tent.net,
            )

    def misfits(self, design: Design, key: str) -> Iterator[Problem]:
        board, tent = design.first(Board), self.tent
        if board and max(tent.length, tent.base) > board.space + 1e-6:
            option = "size" if tent.length > board.space else "base"
            message = (
                f"a base of {tent.length:g} x {tent.base:g} mm "
                f"does not fit a {board.space:g} mm space."
            )
            mend = f"Make its {option} {board.space:g}mm wide or less, or the board's space larger."
            yield design.fault("fit", f"{key}.{option}", message, mend)

    # Seen from above, an arrow down the front and one up the back both point forwards.

    def _front(self, face: Face) -> list[Node]:
        box = self.tent.face
        foot = box.band(0.77 if self.facing else 0.9, 1)
        dark = shade(face.colour, 0.3)
        return [
            face.ground(box),
            Path(rectangle(foot.inset(-ART_BLEED, 0)), Fill(dark)),
            *self._figure(face, box._replace(height=foot.y), face.theme.on(face.colour)),
            *self._arrow(foot, face.theme.on(dark), down=True),
        ]

    def _back(self, face: Face) -> list[Node]:
        if not self.facing:
            return self._front(face)
        box, pale = self.tent.face, replace(face, colour=tint(face.colour, 0.72))
        head, ink = box.band(0, 0.22), shade(face.colour, 0.25)
        body = Rect(0, head.bottom - _SAFE / 2, box.width, box.height - head.height + _SAFE / 2)
        return [
            pale.ground(box),
            *self._figure(pale, body, ink),
            *self._arrow(head, ink, down=False),
        ]

    def _figure(self, face: Face, box: Rect, ink: str) -> list[Node]:
        return face.draw(face.stacked(box.inset(min(_SAFE, box.width / 9)), 0.76), ink, 12)

    def _arrow(self, band: Rect, colour: str, *, down: bool) -> list[Node]:
        if not self.facing:
            return []
        x, inner = band.centre[0], band.inset(0, band.height * 0.13)
        tail, tip = (inner.y, inner.bottom) if down else (inner.bottom, inner.y)
        shape = arrow((x, tail), (x, tip), inner.height * 0.92)
        return [Path(shape, Fill(colour, "symbol"))]
