"""Playing pieces folded like dice, with the same picture on every face."""

from collections.abc import Iterator
from typing import Annotated

from pnp.drawing.colour import mix
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Group, Path, Stroke, group, place
from pnp.drawing.shapes import polygon, rectangle
from pnp.parts.faces.face import Face, FaceOptions
from pnp.parts.folded.die import cube_net
from pnp.parts.folded.nets import glue_tab, perimeter
from pnp.parts.part import Board, CountedPart, PartContext, part_fault
from pnp.parts.piece import Piece
from pnp.problems import Problem
from pnp.spec.values import length_from

_FACE_BLEED = 2.0


class Cube(FaceOptions, CountedPart):
    """A glued cube that shows its colour, icon and label on all six faces."""

    size: Annotated[float, length_from(8)] = 16.0
    """The length of each edge."""

    def pieces(self, context: PartContext, key: str) -> Iterator[Piece]:
        net = cube_net(self.size)
        extent = Rect.around(corner for panel in net for corner in panel.corners)
        boxes = [Rect.around(panel.corners) for panel in net if not panel.is_tab]
        tabs = [node for panel in net if panel.is_tab for node in glue_tab(context, panel)]
        bleed = tuple(segment for box in boxes for segment in rectangle(box.grown(_FACE_BLEED)))
        drawn: dict[Face, Group] = {}
        for copy in self.copies(context, key):
            face = self.face(context.theme, copy, "accent")
            if face not in drawn:
                side = self._side(face)
                sides = [place(side, box.x, box.y) for box in boxes]
                drawn[face] = group([Path(bleed, Fill(face.colour)), *tabs, *sides])
            yield self.piece(
                key,
                copy,
                extent,
                drawn[face],
                ground=face.colour,
                outline=polygon(perimeter(net)),
                net=net,
            )

    def check_fit(self, context: PartContext, key: str) -> Iterator[Problem]:
        if (board := context.first(Board)) and self.size > board.space + 1e-6:
            message = f"a cube of {self.size:g} mm does not fit a {board.space:g} mm space."
            mend = f"Make its size {board.space:g}mm or less, or the board's space larger."
            yield part_fault("fit", (key, "size"), message, mend)

    def _side(self, face: Face) -> Group:
        box = Rect(0, 0, self.size, self.size)
        frame = Stroke(mix(face.colour, "#ffffff", 0.55), 0.3)
        return group(
            [
                Path(rectangle(box), Fill(face.colour)),
                Path(rectangle(box.inset(self.size * 0.09), self.size * 0.06), stroke=frame),
                *face.draw(face.stacked(box.inset(self.size * 0.17))),
            ],
            shared=True,
        )
