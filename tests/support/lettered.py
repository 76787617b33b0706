"""The runs of text on a piece, and where they lie."""

import json
from dataclasses import replace
from importlib.resources import files

from pnp.drawing.geometry import IDENTITY
from pnp.drawing.scene import Group, Path, Text, flaws
from pnp.drawing.shapes import transformed

PACKAGES = {"hebrew": "heebo", "arabic": "noto_sans_arabic", "thai": "noto_sans_thai"}
LEFT, WIDTH = 10, 40


def leaves(node, matrix=IDENTITY):
    """Text and paths where they lie on the piece, less those of icons and outlines."""
    if isinstance(node, Text):
        yield replace(node, x=node.x + matrix.e, y=node.y + matrix.f)
    elif isinstance(node, Path):
        yield replace(node, shape=transformed(node.shape, matrix))
    elif isinstance(node, Group) and node.matrix[:4] == IDENTITY[:4]:
        moved = matrix._replace(e=matrix.e + node.matrix.e, f=matrix.f + node.matrix.f)
        for child in node.children:
            yield from leaves(child, moved)


class Lettered:
    def __init__(self, art):
        self.runs = [node for node in leaves(art) if isinstance(node, Text)]
        paths = (node for node in leaves(art) if isinstance(node, Path))
        self.underlines = [path for path in paths if path.fill and path.fill.role == "text"]
        self.errors = [problem.text for problem in flaws(art)]
        self.warnings = [problem.text for problem in flaws(art, fatal=False)]
        self.baselines = sorted({run.y for run in self.runs})
        #: Each line's runs, from left to right.
        self.rows = [
            sorted((run for run in self.runs if run.y == y), key=lambda run: run.x)
            for y in self.baselines
        ]
        self.lines = ["".join(run.text for run in row) for row in self.rows]
        self.lefts = [row[0].x for row in self.rows]
        self.rights = [row[-1].x + row[-1].width for row in self.rows]

    def run(self, words):
        [found] = [run for run in self.runs if words in run.text]
        return found

    def coloured(self, colour):
        return [run.text for run in self.runs if run.fill.colour == colour]


def with_text(studio, text, options="", top="", script=None, width=WIDTH):
    """A card with one box, whose left edge is at `LEFT`."""
    if script:
        [font] = (files(f"fontpkg_{PACKAGES[script]}") / "files").iterdir()
        studio.file("script.ttf", font.read_bytes())
        top += "\nfonts: {fallback: [script.ttf]}"
    place = f"x: {LEFT}mm, y: 10mm, width: {width}mm, height: 60mm"
    box = f"{{text: {json.dumps(text)}, {place}, {options}}}"
    return studio.part(f"kind: card\ncolour: white\nboxes:\n  words: {box}", top)


def lettered(studio, *arguments, **options):
    [piece] = with_text(studio, *arguments, **options).pieces()
    return Lettered(piece.art)
