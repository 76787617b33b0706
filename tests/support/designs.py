"""Small games of a user's own, written to a folder and built."""

import io
import textwrap

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from paper import Built, render
from PIL import Image

import pnp
from pnp.drawing.scene import Group, Text
from pnp.sheets.paper import PAPERS
from pnp.spec.values import Size

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 160, 0), (0, 0, 255), (255, 255, 255)


class Studio:
    """A designer's folder, with a game.yaml."""

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "game.yaml"

    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def spec(self, text):
        self.file("game.yaml", textwrap.dedent(text).lstrip("\n"))
        return self

    def part(self, options, top=""):
        """A game of one part, called `things`, whose first option is on line 4."""
        indented = textwrap.indent(textwrap.dedent(options).strip("\n"), "    ")
        return self.spec(f"title: Trial\nparts:\n  things:\n{indented}\n{textwrap.dedent(top)}\n")

    def load(self, **options):
        return pnp.load(self.path, **options)

    def pieces(self):
        page = Size(*PAPERS["a4"].area[2:])
        return list(self.load()._resolved.context_for(page, 1).pieces("things"))

    def words(self):
        """What is printed on the front of each piece."""
        return [words_on(piece.art) for piece in self.pieces()]

    def build(self, formats="pdf", **options):
        self.done = pnp.build(self.load(), self.folder.parent / "out", formats=formats, **options)
        return Built(self.done.folder)

    def refusal(self, kind=pnp.InputError):
        """The message that a build ends with, without the folder's path."""
        with pytest.raises(kind) as caught:
            self.build()
        assert not (self.folder.parent / "out").exists()
        return str(caught.value).replace(f"{self.folder}/", "")


def words_on(node):
    if isinstance(node, Text):
        return node.text.strip()
    children = node.children if isinstance(node, Group) else ()
    return " ".join(filter(None, map(words_on, children)))


def picture(kind="PNG", size=(400, 400), colours=(RED, BLUE), mode="RGB", **options):
    """One colour on the left, and another on the right."""
    image = Image.new("RGB", size, colours[0])
    image.paste(colours[-1], (size[0] // 2, 0, *size))
    file = io.BytesIO()
    image.convert(mode).save(file, kind, **options)
    return file.getvalue()


def block_font(characters, width=900):
    """Each character is a black block."""
    builder, names = FontBuilder(1000), [".notdef", *(f"u{ord(c):x}" for c in characters)]
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


def colour_at(output, piece, across, down):
    """The colour at shares of a piece's width and height, which may reach into its bleed."""
    if piece["rotation"] == 90:
        across, down = 1 - down, across
    x, y = piece["x"] + across * piece["width"], piece["y"] + down * piece["height"]
    pixel = render(output.pdf(), piece["page"], 4)[round(y * 4), round(x * 4)]
    return pytest.approx(tuple(pixel), abs=14)
