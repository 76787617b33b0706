"""Opacity, gradients, fill rules, line ends and links, as independent readers see them."""

import io
import shutil
import subprocess

import numpy as np
import pypdf
import pypdfium2
import pytest
import resvg_py
from paper import MM
from PIL import Image

from pnp.drawing.geometry import Matrix, Rect
from pnp.drawing.gradients import gradient_fill, linear, radial
from pnp.drawing.passes import as_illustration, same_art
from pnp.drawing.scene import (
    Anchor,
    Document,
    Fill,
    Group,
    Link,
    Page,
    Path,
    Stop,
    Stroke,
    group,
    place,
)
from pnp.drawing.shapes import line, polyline, rectangle
from pnp.writers.pdf import write_pdf
from pnp.writers.svg import write_svg

SIDE, PER_MM = 100, 4
RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"
CLEAR = Stop(1, "#000000", 0)
BOX = Rect(0, 0, 40, 10)


def pdf_of(*arts):
    return write_pdf(Document("Paint", "", "en", tuple(Page(SIDE, SIDE, art) for art in arts)))


def by_pdfium(art):
    return pypdfium2.PdfDocument(pdf_of(art))[0].render(scale=PER_MM / MM).to_pil()


def by_poppler(art):
    if not shutil.which("pdftoppm"):
        pytest.skip("poppler is not installed")
    command = ["pdftoppm", "-png", "-scale-to", str(SIDE * PER_MM)]
    return Image.open(io.BytesIO(subprocess.check_output(command, input=pdf_of(art))))


def by_resvg(art):
    svg = write_svg(Page(SIDE, SIDE, art), "Paint").decode()
    png = resvg_py.svg_to_bytes(svg_string=svg, width=SIDE * PER_MM, dpi=96, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png)))


def bar(row, fill):
    return place(Path(rectangle(BOX), fill), 0, 10 * row)


def across(*stops):
    return gradient_fill(linear(stops, BOX, 90))


def square(x, y, size):
    return rectangle(Rect(x, y, size, size))


FADE = bar(0, across(Stop(0, RED), CLEAR))
SAMPLER = group(
    [
        FADE,
        bar(1, Fill(GREEN)),
        bar(1, across(Stop(0, RED), CLEAR._replace(at=0.5), Stop(1, BLUE))),
        bar(2, across(Stop(0.25, RED), Stop(0.5, GREEN), Stop(0.5, BLUE), Stop(0.75, RED))),
        bar(3, gradient_fill(radial([Stop(0, BLUE), CLEAR], BOX.centre, 20, 5))),
        group([bar(4, Fill(RED)), Path(square(0, 40, 10), Fill(BLUE))], opacity=0.5),
        group([group([place(FADE, 0, 50)], opacity=0.5)], opacity=0.5),
        Path(square(0, 60, 10) + square(3, 63, 4), Fill(RED, even_odd=True)),
        Path(square(10, 60, 10) + square(13, 63, 4), Fill(RED, opacity=0.5)),
        group([Path(square(23, 63, 5), Fill(BLUE), Stroke(RED, 4))], opacity=0.5),
        Path(line((4, 75), (10, 75)), stroke=Stroke(BLUE, 6, cap="square")),
        Path(polyline([(20, 74), (30, 74), (30, 80)]), stroke=Stroke(BLUE, 6, join="bevel")),
    ],
    shared=True,
)
EXPECTED = {
    (20, 5): (255, 128, 128),  # a fade keeps its colour, with no grey in it
    (10, 15): (128, 128, 0),
    (20, 15): (0, 255, 0),
    (30, 15): (0, 128, 128),
    (5, 25): (255, 0, 0),
    (15, 25): (128, 128, 0),
    (25, 25): (128, 0, 128),
    (35, 25): (255, 0, 0),
    (30, 35): (128, 128, 255),
    (2, 31): (255, 255, 255),
    (5, 45): (128, 128, 255),  # the red does not show through the blue
    (20, 45): (255, 128, 128),
    (20, 55): (255, 223, 223),
    (1, 65): (255, 0, 0),
    (5, 65): (255, 255, 255),
    (15, 65): (255, 128, 128),
    (24, 65.5): (255, 128, 128),  # nor a fill through its own outline
    (1.6, 72.6): (0, 0, 255),
    (32.4, 71.6): (255, 255, 255),
}
PLACINGS = [Matrix(1, 0, 0, 1, 0, 0), Matrix(-1, 0, 0, 1, 95, 5), Matrix(0, 1, -1, 0, 90, 20)]


@pytest.mark.parametrize("render", [by_pdfium, by_poppler, by_resvg])
@pytest.mark.parametrize("matrix", PLACINGS, ids=["upright", "mirrored", "turned"])
def test_every_reader_paints_a_shared_group_alike(render, matrix):
    pixels = np.asarray(render(Group((SAMPLER,), matrix)).convert("RGB")).astype(int)
    for point, colour in EXPECTED.items():
        x, y = (int(value * PER_MM) for value in matrix.apply(point))
        assert tuple(pixels[y, x]) == pytest.approx(colour, abs=9), point


def test_a_gradient_is_stored_once_however_many_pieces_have_it():
    cards = [group([place(FADE, index / 10)], shared=True) for index in range(200)]
    pages = group(cards[:100]), group(cards[100:])
    pdf = pdf_of(*pages)
    assert pdf.count(b"/ShadingType") == 2  # its colours and its opacity
    assert pdf == pdf_of(*pages)
    assert write_svg(Page(SIDE, SIDE, pages[0]), "").count(b"<linearGradient") == 1


def test_the_shaded_side_of_a_solid_darkens_a_gradient():
    pixels = by_pdfium(group([as_illustration(SAMPLER, 0.5)])).convert("RGB")
    assert pixels.getpixel((5 * PER_MM, 25 * PER_MM)) == pytest.approx((128, 0, 0), abs=2)


def test_art_that_differs_only_in_opacity_is_not_the_same():
    assert same_art(group([FADE], opacity=0.5), group([FADE], opacity=0.5))
    assert not same_art(group([FADE], opacity=0.5), group([FADE]))


def test_links_lead_to_their_anchors_and_addresses():
    targets = "#später", "#nowhere", "https://example.com/a b"
    first = group([place(group(Link(BOX, target) for target in targets), 10, 20, scale=2)])
    reader = pypdf.PdfReader(io.BytesIO(pdf_of(first, place(Anchor(0, 5, "später"), 0, 25))))
    inner, outer = (each.get_object() for each in reader.pages[0]["/Annots"])
    assert [value / MM for value in inner["/Rect"]] == pytest.approx([10, 60, 90, 80], abs=0.01)
    assert inner["/Dest"][0] == reader.pages[1].indirect_reference
    assert inner["/Dest"][3] / MM == pytest.approx(70, abs=0.01)
    assert outer["/A"]["/URI"] == "https://example.com/a%20b"
