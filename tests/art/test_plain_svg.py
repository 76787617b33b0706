"""Plain SVG stays vector and comes out as resvg draws it. Anything else is left to resvg."""

import io
from random import Random

import numpy as np
import pypdf
import pypdfium2
import pytest
import resvg_py
from designs import BLUE, RED, colour_at
from PIL import Image, ImageFilter

from pnp.art.art_fonts import ArtFonts
from pnp.art.recolouring import Recolouring
from pnp.art.svg_picture import SvgPicture
from pnp.drawing.geometry import PT, Rect
from pnp.drawing.scene import Document, Page, group
from pnp.drawing.scene import Image as Picture
from pnp.drawing.text.fonts import FALLBACK, Family
from pnp.drawing.vector_picture import VectorPicture
from pnp.spec.folders import Folders
from pnp.writers.pdf import write_pdf
from pnp.writers.svg import write_svg

SIDE = 240
STAR = 'points="50,5 21,95 98,38 2,38 79,95"'
ZIGZAG = '<path d="M10 85 25 25 35 85 60 50 90 60" fill="none" stroke="teal" stroke-width="9" %s/>'
BOX = '<rect x="20" y="20" width="60" height="50" %s/>'
DOT = '<symbol id="s" viewBox="0 0 10 20" %s><circle cx="5" cy="10" r="8"/></symbol>'
CLIP = '<clipPath id="c" %s>%s</clipPath><g clip-path="url(#c)"><path d="M0 0H99V70z"/></g>'


def svg(content, root='viewBox="0 0 100 100"'):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return content if content.startswith("<svg xmlns") else f"<svg {names} {root}>{content}</svg>"


def scribble(seed):
    """Every path command, absolute and relative, in a random order."""
    random, data = Random(seed), "M50 50"
    counts = dict(zip("MLHVCSQTAZ", (4, 2, 1, 1, 6, 4, 4, 2, 2, 0), strict=True))
    for letter in random.sample([*counts, *map(str.lower, counts)], 20):
        low, high = (-25, 25) if letter.islower() else (10, 90)
        flags = f"{random.randrange(2)}{random.randrange(2)}"
        data += letter + (f"20 12 {random.randrange(90)} {flags}" if letter in "Aa" else "")
        data += " ".join(f"{random.uniform(low, high):.1f}" for _ in range(counts[letter.upper()]))
    return f'<path d="{data}" fill="gold" stroke="navy" stroke-linejoin="round"/>'


PLAIN = {
    **{f"scribble {seed}": scribble(seed) for seed in range(4)},
    "terse numbers": '<path d="M010 1e1l70.5.5-5.+60L.2e2,80a9 9 0 01-9-9z"/>',
    "smooth curves": '<path d="M5 50C5 5 30 5 30 50s25 45 25 0Q65 5 75 50t20 0V95H5z"/>',
    "odd arcs": '<path d="M10 50a5 5 0 0 1 80 0A0 9 0 0 0 50 90a9 9 0 1 1 0 0z"/>',
    "shapes": '<rect x="5" y="5" width="40" height="30" rx="9"/><circle cx="70%" cy="20" r="15%"/>'
    '<ellipse cx="25" cy="70" rx="20" ry="9" fill="red"/><polyline points="55 55 95 55 75 95"/>'
    '<rect x="2mm" y="85" width="30pt" height="12" rx="90" ry="4"/>',
    "non-zero": f"<polygon {STAR}/>",
    "even-odd": f'<g fill-rule="evenodd"><polygon {STAR}/></g>',
    "mitres": ZIGZAG % "",
    "long mitres": ZIGZAG % 'stroke-miterlimit="10"',
    "square and bevel": ZIGZAG % 'stroke-linecap="square" stroke-linejoin="bevel"',
    "round": ZIGZAG % 'stroke-linecap="round" stroke-linejoin="round"',
    "dashes": '<circle cx="50" cy="50" r="40" fill="none" stroke="red" stroke-width="6" '
    'stroke-dasharray="20,9 4"/>' + BOX % 'rx="5" stroke="blue" stroke-dasharray="9" fill="none"',
    "dots": '<path d="M30 30h.01M60 60h0M30 70z" stroke="red" stroke-width="20" '
    'stroke-linecap="round"/>',
    "square dot": '<path d="M40 40h0" stroke="red" stroke-width="30" stroke-linecap="square"/>',
    "lines are not filled": '<path d="M0 9h99M0 0 50 50 99 99"/>' + BOX % "",
    "stroke first": BOX % 'fill="gold" stroke="red" stroke-width="14" paint-order="stroke"',
    "transforms": '<g transform="translate(50) rotate(30 0 20),scale(.6)">'
    + BOX % 'transform="skewX(-20) matrix(1 .2 0 -1 0 99)" fill="red"'
    + "</g>",
    "squashed pen": '<g transform="scale(1 .4) skewY(20)">' + ZIGZAG % "" + "</g>",
    "opacity": '<g opacity=".5">' + BOX % 'fill="red"' + f'<polygon {STAR} opacity="80%"/></g>',
    "faint paints": BOX % 'fill="#f008" stroke="blue" stroke-width="16" stroke-opacity=".4"',
    "classes": "<style>.a{fill:red}g>.a{stroke:blue;stroke-width:5px}</style><g>"
    + BOX % 'class="a"'
    + "</g>",
    "current colour": '<g color="green">' + BOX % 'fill="currentColor"' + "</g>",
    "hidden": BOX % 'display="none"' + f'<g visibility="hidden"><polygon {STAR}/>'
    '<circle r="40" visibility="visible"/></g>',
    "use": '<defs><path id="p" d="M0 0h30v30z"/></defs><use href="#p" x="9" fill="red"/>'
    '<use xlink:href="#p" y="20" transform="scale(2)" opacity=".5"/>',
    "symbol": DOT % "" + '<use href="#s" x="20" y="10" width="30" height="80"/>',
    "sliced symbol": DOT % 'preserveAspectRatio="xMinYMax slice"'
    + '<use href="#s" width="80" height="60"/>',
    "inner svg": '<svg x="20" y="30" width="60" height="40" viewBox="9 9 50 50" '
    f'preserveAspectRatio="none"><polygon {STAR}/></svg>',
    "clip": CLIP % ('transform="translate(9)"', '<circle cx="50" cy="30" r="25"/>'),
    "past the edge": svg('<circle r="70"/>', 'viewBox="-9 -20 70 70" style="background:gold"'),
    "letterbox": svg('<circle r="70"/>', 'viewBox="0 0 50 99" width="1in" height="1in"'),
    "in ems": svg(f"<polygon {STAR}/>", 'viewBox="0 0 99 99" width="1em" height="1em"'),
    "no viewBox": svg(f"<polygon {STAR}/>", 'width="120" height="120"'),
}
RICH = {
    "gradient": '<linearGradient id="g"><stop/></linearGradient>' + BOX % 'fill="url(#g)"',
    "text": '<text y="50">A</text>',
    "filter": BOX % 'filter="blur(3px)"',
    "mask": '<mask id="m"/>' + BOX % 'mask="url(#m)"',
    "marker": '<marker id="m"/><g style="marker:url(#m)">' + ZIGZAG % "" + "</g>",
    "blend": BOX % 'style="mix-blend-mode:multiply"',
    "shifted dashes": ZIGZAG % 'stroke-dasharray="4" stroke-dashoffset="2"',
    "origin": BOX % 'transform="rotate(9)" transform-origin="center"',
    "crisp": BOX % 'shape-rendering="crispEdges"',
    "unknown attribute": BOX % 'pathLength="3"',
    "clip of two": CLIP % ("", '<circle r="9"/><circle r="5"/>'),
    "even-odd clip": CLIP % ('clip-rule="evenodd"', f"<polygon {STAR}/>"),
    "clip by shares": CLIP % ('clipPathUnits="objectBoundingBox"', '<circle r="1"/>'),
    "broken path": '<path d="M0 0H50V50?L0 90"/>',
    "short path": '<path d="M0 0H50V50L9"/>',
    "far away": '<path d="M0 0H1e30V50z"/>',
    "loop": '<g id="a"><circle r="9"/><use href="#a"/></g>',
}


def opened(folder, content):
    raw, fonts = svg(content).encode(), ArtFonts([Family(FALLBACK)], {})
    return SvgPicture(folder / "a.svg", raw, Folders(folder), fonts)(SIDE)


def by_resvg(text):
    png = resvg_py.svg_to_bytes(
        svg_string=text, width=SIDE, height=SIDE, dpi=96, background="#fff", skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png)))


def difference(one, other):
    soft = (each.convert("RGB").filter(ImageFilter.BoxBlur(2)) for each in (one, other))
    return np.abs(np.subtract(*(np.asarray(each).astype(int) for each in soft))).max()


@pytest.mark.parametrize("name", PLAIN)
def test_plain_drawings_are_paths_that_match_resvg_in_pdf_and_svg(tmp_path, name):
    picture = opened(tmp_path, PLAIN[name])
    assert isinstance(picture, VectorPicture)
    side = SIDE * PT
    page = Page(side, side, group([Picture(picture, Rect(0, 0, side, side))]))
    pdf, written = write_pdf(Document("", "", "en", (page,))), write_svg(page, "").decode()
    assert b"/Subtype /Image" not in pdf and "<image" not in written
    wanted = by_resvg(svg(PLAIN[name]).replace("background:", "background-color:"))
    assert difference(wanted, Image.new("RGB", wanted.size, "white")) > 100
    # PDFium follows curves and clips only to the nearest pixel.
    printed = pypdfium2.PdfDocument(pdf)[0].render(scale=3.99999).to_pil().reduce(4)
    assert difference(wanted, printed) < 40
    assert difference(wanted, by_resvg(written)) < 30


@pytest.mark.parametrize("name", RICH)
def test_anything_richer_is_drawn_to_pixels(tmp_path, name):
    assert not isinstance(opened(tmp_path, RICH[name]), VectorPicture)


HALVES = svg('<path d="M0 0h50v100H0z" fill="red"/><path d="M50 0h50v100H50z" fill="blue"/>')


@pytest.mark.parametrize("options", [{}, {"dpi": 100}, {"ink": "mono"}])
def test_a_drawing_is_stored_once_as_paths_wherever_it_goes(studio, options):
    studio.file("a.svg", HALVES)
    studio.part(
        "kind: token\nsize: 40mm\nbackground: a.svg\nboxes:\n"
        "  a: {image: a.svg, y: 2mm, height: 5mm}\n  b: {text: 'A [[a.svg]]'}",
        "cover: a.svg",
    )
    output = studio.build(**options)
    reader = pypdf.PdfReader(output.pdf())
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    streams = [each for each in objects if hasattr(each, "get_data")]
    assert not any(each.get("/Subtype") == "/Image" for each in streams)
    assert sum(each.get_data().count(b"1000 0 m 2000 0 l") for each in streams) == 1
    if not options:
        piece = output.pieces()[0]
        assert colour_at(output, piece, -0.025, 0.8) == RED
        assert colour_at(output, piece, 1.025, 1.025) == BLUE


def test_low_ink_fades_a_drawing_and_rounded_corners_are_patched(studio):
    studio.file("a.svg", svg('<rect width="100" height="100" rx="9" fill="blue"/>'))
    output = studio.part("kind: token\nshape: square\nsize: 40mm\nbackground: a.svg").build()
    assert colour_at(output, output.pieces()[0], 0.012, 0.012) == BLUE
    output = studio.build(ink="low")
    red, _, blue = colour_at(output, output.pieces()[0], 0.5, 0.5).expected
    assert 170 < red < 245 and blue > 250


def test_a_mark_near_the_corner_of_a_clear_drawing_is_not_taken_for_a_border(studio):
    studio.file("a.svg", svg('<rect x="4" y="4" width="3" height="3" fill="blue"/>'))
    output = studio.part("kind: card\nsize: 40x40mm\nbackground: a.svg").build()
    assert colour_at(output, output.pieces()[0], 0.02, 0.02) == (255, 255, 255)


def test_a_drawing_of_very_many_shapes_is_pixels_and_can_still_be_recoloured(tmp_path):
    raw = svg(BOX % "" + "<g/>" * 10_000).encode()
    drawing = SvgPicture(tmp_path / "a.svg", raw, Folders(tmp_path), ArtFonts([], {}))
    picture = drawing.recoloured(Recolouring("#ff0000"))[0](100)
    assert not isinstance(picture, VectorPicture)
    assert picture.pixels().getpixel((64, 64)) == (*RED, 255)
