"""Six-sided dice, folded from a cross. A face shows pips, or its number and what it means."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import PlainValidator, field_validator

from pnp.drawing.geometry import PT, Point, Rect
from pnp.drawing.scene import Fill, Group, Node, Path, group, place
from pnp.drawing.shapes import between, circle, polygon, rectangle
from pnp.drawing.solid import Net, Panel
from pnp.drawing.text import text_box
from pnp.parts.face import Boxes, FaceOptions, settle_face
from pnp.parts.nets import glue_tab
from pnp.parts.part import Copy, CountedPart, Design
from pnp.parts.piece import Piece
from pnp.spec.values import Colour, Length, parse_span

NUMBERS = range(1, 7)

#: The number on each panel of the net, so that opposite faces add up to seven.
_PANEL_NUMBERS = (1, 2, 6, 4, 3, 5)
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_FACE_BLEED = 2.0


def _parse_numbers(value: Any) -> tuple[int, ...]:
    spans = [parse_span(item) for item in (value if isinstance(value, list) else [value])]
    if not spans or max(span.most for span in spans) > NUMBERS[-1]:
        raise ValueError("A die has the numbers 1 to 6. Write 6, 3-6 or [1, 6].")
    return tuple(sorted({number for span in spans for number in span.numbers()}))


class DieFace(FaceOptions):
    numbers: Annotated[tuple[int, ...], PlainValidator(_parse_numbers)]


class Die(CountedPart):
    size: Length = 18.0
    colour: Colour | None = None
    faces: dict[str, DieFace] = {}

    @field_validator("faces")
    @classmethod
    def _one_meaning_each(cls, faces: dict[str, DieFace]) -> dict[str, DieFace]:
        uses = Counter(number for face in faces.values() for number in face.numbers)
        if twice := [number for number, count in uses.items() if count > 1]:
            raise ValueError(f"The number {twice[0]} is on two faces. Give it to one.")
        return faces

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        net = cube_net(self.size)
        extent = Rect.around(corner for panel in net for corner in panel.corners)
        boxes = [Rect.around(panel.corners) for panel in net if not panel.is_tab]
        tabs = [node for panel in net if panel.is_tab for node in glue_tab(design, panel)]
        for copy in self.copies(design, key):
            faces = [self.face_art(design, number, copy) for number in _PANEL_NUMBERS]
            bleeds = [
                Path(rectangle(box.grown(_FACE_BLEED)), Fill(colour))
                for box, (colour, _) in zip(boxes, faces, strict=True)
            ]
            printed = [place(art, box.x, box.y) for box, (_, art) in zip(boxes, faces, strict=True)]
            yield Piece(
                part=key,
                kind="die",
                **copy.identity,
                width=extent.width,
                height=extent.height,
                art=group([*bleeds, *tabs, *printed]),
                stock=self.stock,
                outline=polygon(_perimeter(net)),
                net=net,
            )

    def face_art(self, design: Design, number: int, copy: Copy) -> tuple[str, Group]:
        """One face's colour, and the face drawn upright from the origin."""
        box = Rect(0, 0, self.size, self.size)
        meaning = next((face for face in self.faces.values() if number in face.numbers), None)
        colour = (meaning and meaning.colour) or self.colour or "{{ seat.colour }}"
        symbol, words = (meaning.icon or "", meaning.label) if meaning else ("", "")
        face = settle_face(design.theme, copy, colour, symbol, words, "parchment")
        ink = design.theme.on(face.colour)
        nodes: list[Node] = [Path(rectangle(box), Fill(face.colour)), *face.flaws]
        if symbol or words:
            area = box.inset(self.size * 0.11)
            digit, picture = area.band(0, 0.64).columns(2)
            boxes = Boxes(picture.inset(0, self.size * 0.02), area.band(0.72, 1))
            style = design.theme.figures(digit.height / PT, ink)
            nodes += [text_box(str(number), style, digit), *face.draw(boxes, ink, 9)]
        else:
            nodes.append(pips(number, box, ink))
        return face.colour, group(nodes)

    def facts(self, design: Design, key: str) -> Mapping[str, object]:
        meanings = {
            f"faces.{name}": design.words.either(f.numbers) for name, f in self.faces.items()
        }
        return {**super().facts(design, key), **meanings}


def pips(number: int, box: Rect, colour: str) -> Path:
    (x, y), step = box.centre, box.width * 0.26
    dots = [circle((x + i * step, y + j * step), box.width * 0.095) for i, j in _PIPS[number]]
    return Path(tuple(segment for dot in dots for segment in dot), Fill(colour, "symbol"))


def cube_net(size: float) -> Net:
    """A belt of four upright faces with a lid above and below the second, and seven tabs."""
    belt = [Rect(i * size, size, size, size) for i in range(4)]
    bottom, top = belt[1]._replace(y=2 * size), belt[1]._replace(y=0)

    def edge(box: Rect, side: int) -> tuple[Point, Point]:
        """Sides count clockwise from the top."""
        return box.corners[side], box.corners[(side + 1) % 4]

    def tab(parent: int, box: Rect, side: int) -> Panel:
        start, end = edge(box, side)
        out_x, out_y = (end[1] - start[1]) * 0.3, (start[0] - end[0]) * 0.3
        shoulders = [between(start, end, share) for share in (0.3, 0.7)]
        corners = (start, *((x + out_x, y + out_y) for x, y in shoulders), end)
        return Panel(corners, parent, (start, end), 90, is_tab=True)

    return (
        Panel(bottom.corners),
        Panel(belt[1].corners, 0, edge(belt[1], 2), 90),
        Panel(top.corners, 1, edge(belt[1], 0), 90, closes=True),
        Panel(belt[0].corners, 1, edge(belt[1], 3), 90),
        Panel(belt[2].corners, 1, edge(belt[1], 1), 90),
        Panel(belt[3].corners, 4, edge(belt[2], 1), 90),
        tab(5, belt[3], 1),
        *(tab(p, belt[i], side) for p, i in ((3, 0), (4, 2), (5, 3)) for side in (0, 2)),
    )


def _perimeter(net: Net) -> list[Point]:
    """Panels run clockwise, so an edge that two share appears both ways and cancels out."""
    edges = set()
    for panel in net:
        corners = [(round(x, 6), round(y, 6)) for x, y in panel.corners]
        edges |= set(zip(corners, corners[1:] + corners[:1], strict=True))
    onward = {start: end for start, end in edges if (end, start) not in edges}
    points = [min(onward)]
    while len(points) < len(onward):
        points.append(onward[points[-1]])
    return points
