"""Flat counters and markers, printed on one side or both."""

from collections.abc import Iterator

from pnp.drawing.colour import mix
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, group
from pnp.parts.face import Face, FaceOptions
from pnp.parts.outlines import ShapeName, face_area, natural_height, outline_of
from pnp.parts.part import CountedPart, Design
from pnp.parts.piece import Piece
from pnp.spec.values import Dimensions, Size

_SHAPED_BLEED = 2.0
_RING = 0.07


class Token(FaceOptions, CountedPart):
    shape: ShapeName = "square"
    size: Dimensions = Size(20, 20)
    back: FaceOptions | None = None

    @property
    def box(self) -> Rect:
        width, height = self.size
        return Rect(0, 0, width, natural_height(self.shape, width) if width == height else height)

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        box = self.box
        outline = None if self.shape == "square" else outline_of(self.shape, box)
        drawn: dict[Face, Group] = {}

        def art(face: Face) -> Group:
            if face not in drawn:
                drawn[face] = group(self._side(face), shared=bool(face.icon))
            return drawn[face]

        for copy in self.copies(design, key):
            face = self.face(design.theme, copy)
            yield Piece(
                part=key,
                kind="token",
                **copy.identity,
                width=box.width,
                height=box.height,
                art=art(face),
                back=art(self.back.face(design.theme, copy)) if self.back else None,
                ground=face.colour,
                stock=self.stock,
                outline=outline,
            )

    def _side(self, face: Face) -> list[Node]:
        box = self.box
        nodes: list[Node] = [face.ground(box)]
        if self.shape != "square":
            bleed = Stroke(face.colour, 2 * _SHAPED_BLEED, rounded=True)
            nodes = [Path(outline_of(self.shape, box), Fill(face.colour), bleed)]
        if self.shape not in ("square", "triangle"):
            ring = outline_of(self.shape, box.inset(box.width * _RING))
            nodes.append(
                Path(ring, stroke=Stroke(mix(face.colour, face.theme.on(face.colour), 0.45), 0.3))
            )
        return [*nodes, *face.draw(face.stacked(face_area(self.shape, box)))]
