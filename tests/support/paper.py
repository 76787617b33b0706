"""Read written files back, with other libraries than the ones that wrote them."""

import io
import json
import shutil
import subprocess
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2
import resvg_py
from PIL import Image
from pypdf.generic import ContentStream

from pnp.game.source import built_in_games

GAMES = built_in_games()
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
DOCUMENTS = ("kit", "rulebook", "setups")
MM = 72 / 25.4


@dataclass
class Built:
    folder: Path

    @property
    def manifest(self):
        return json.loads((self.folder / "manifest.json").read_text())

    def pieces(self, **wanted):
        return [p for p in self.manifest["pieces"] if wanted.items() <= p.items()]

    def pdf(self, name="kit"):
        return self.folder / f"{name}.pdf"

    def texts(self, name="kit"):
        return page_texts(self.pdf(name))

    def text(self, name="kit"):
        return " ".join(self.texts(name))

    def cut_out(self, piece, per_mm):
        """A piece's pixels, turned back to the way it was drawn."""
        page = _pixels(self.pdf().read_bytes(), piece["page"], per_mm)
        x, y, width, height = (round(piece[k] * per_mm) for k in ("x", "y", "width", "height"))
        return np.rot90(page[y : y + height, x : x + width], piece["rotation"] // 90).astype(int)


@lru_cache(maxsize=1)
def _pixels(pdf, number, per_mm):
    """Pieces are cut one after another from the same page."""
    return np.asarray(
        pypdfium2.PdfDocument(pdf)[number - 1].render(scale=per_mm / MM).to_pil().convert("RGB")
    )


def page_texts(path):
    pages = pypdfium2.PdfDocument(path)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def page_count(path):
    return len(pypdf.PdfReader(path).pages)


def render(path, number, per_mm):
    page = pypdfium2.PdfDocument(path)[number - 1]
    return np.asarray(page.render(scale=per_mm / MM).to_pil().convert("RGB")).astype(int)


def pages(path, per_mm):
    """The pixels of every page."""
    for page in pypdfium2.PdfDocument(path):
        yield np.asarray(page.render(scale=per_mm / MM).to_pil().convert("RGB"))


def render_svg(path, width):
    """librsvg, where it is installed, draws a page five times as fast as resvg."""
    if shutil.which("rsvg-convert"):
        png = subprocess.check_output(["rsvg-convert", "--unlimited", f"--width={width}", path])
    else:
        png = resvg_py.svg_to_bytes(svg_path=str(path), width=width, dpi=96, skip_system_fonts=True)
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB")).astype(int)


def blurred(pixels, by):
    """Block averages, which hide how two renderers smooth an edge but not a missing mark."""
    rows, columns = pixels.shape[0] // by, pixels.shape[1] // by
    strips = pixels[: rows * by, : columns * by].reshape(rows, by, -1).sum(axis=1)
    return strips.reshape(rows, columns, by, 3).sum(axis=2) / by**2


def marks(path, number):
    """The black hairlines of a page as (solid, dashed) segments, in mm from the top left."""
    reader = pypdf.PdfReader(path)
    page = reader.pages[number - 1]
    height = float(page.mediabox.height)
    state, saved, segments = {"matrix": np.eye(3), "dash": False, "RG": None}, [], []
    solid, dashed = [], []
    start = here = None

    def point(x, y):
        across, up, _ = np.array([float(x), float(y), 1]) @ state["matrix"]
        return across / MM, (height - up) / MM

    for operands, operator in ContentStream(page.get_contents(), reader).operations:
        if operator == b"q":
            saved.append(dict(state))
        elif operator == b"Q":
            state = saved.pop()
        elif operator == b"cm":
            a, b, c, d, e, f = map(float, operands)
            state["matrix"] = np.array([[a, b, 0], [c, d, 0], [e, f, 1]]) @ state["matrix"]
        elif operator == b"d":
            state["dash"] = bool(operands[0])
        elif operator == b"RG":
            state["RG"] = tuple(map(float, operands))
        elif operator == b"m":
            start = here = point(*operands)
        elif operator in (b"l", b"c", b"h"):
            there = start if operator == b"h" else point(*operands[-2:])
            segments.append((here, there))
            here = there
        elif operator in (b"S", b"f", b"B", b"n"):
            if operator == b"S" and state["RG"] == (0, 0, 0):
                (dashed if state["dash"] else solid).extend(segments)
            segments = []
    return solid, dashed


def box(piece):
    return piece["x"], piece["y"], piece["x"] + piece["width"], piece["y"] + piece["height"]


def turned_over(corners, width, height, sideways):
    """A box on the back of a sheet, as seen through from the front."""
    (left, right), (top, bottom) = sorted(corners[::2]), sorted(corners[1::2])
    if sideways:
        return width - right, top, width - left, bottom
    return left, height - bottom, right, height - top


def overlap(one, other, by=0.01):
    return all(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) > by for i in (0, 1))


def touches(segments, axis, at, low, high, within=0.1):
    """Whether a segment reaches the line `axis = at` somewhere between low and high."""
    return any(
        min(abs(a[axis] - at), abs(b[axis] - at)) <= within
        and min(a[1 - axis], b[1 - axis]) <= high + within
        and max(a[1 - axis], b[1 - axis]) >= low - within
        for a, b in segments
    )
