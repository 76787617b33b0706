"""Shapes picked from a sheet by their ids, and drawings in other colours."""

import numpy as np
import pytest
from designs import BLUE, GREEN, RED, WHITE, colour_at, picture

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" %s>%s</svg>'
BLACK, GROUND = (0, 0, 0), (0, 160, 0)
TOKEN = 'kind: token\nshape: square\nsize: 40mm\ncolour: "#00a000"\n'
WHOLE = '<path d="M0 0h100v100H0z" %s/>'
MIDDLE = '<path d="M30 30h40v40H30z" %s/>'
DISC = '<circle cx="50" cy="50" r="48" %s/>'
WHITE_SQUARE = WHOLE % 'fill="white"'
FADE = (
    '<linearGradient id="g"><stop offset=".2"/><stop offset=".3" stop-color="#FFF"/>'
    "</linearGradient>"
)
SHEET = SVG % (
    'style="display:none" fill="blue"',
    f"<style>.hot{{fill:red}}</style>{FADE}"
    '<g transform="translate(700) scale(.2 .1)" class="hot"><rect id="wide" width="9" height="9"/>'
    '</g><defs><path id="curve" d="M-9 0C-9-24 9-24 9 0z"/></defs>'
    '<path id="line" d="M5 5h20" stroke="red" stroke-width="5"/>'
    '<use id="copy" href="#wide" transform="scale(1 3)"/>'
    '<rect id="rich" x="250" width="10%" height="20" fill="url(#g)" stroke="red" stroke-width="2"/>'
    '<symbol id="framed" viewBox="0 0 4 4"><path d="M1 1h2v1H1z"/></symbol>'
    '<symbol id="bare"><path d="M1 1h2v1H1z"/></symbol><g id="empty"/><text>&#x4e2d;</text>',
)


def shown(studio, box, top="", **options):
    """The box is 20 mm square, in the middle of a green token."""
    studio.part(f"{TOKEN}{top}boxes:\n  a: {{width: 20mm, height: 20mm, {box}}}")
    return studio.build(**options)


def edge_and_middle(output, index=0):
    piece = output.pieces()[index]
    return colour_at(output, piece, 0.3, 0.5), colour_at(output, piece, 0.5, 0.5)


def warnings(studio):
    return [warning.text for warning in studio.done.warnings]


@pytest.mark.parametrize(
    ("name", "width", "height", "colour"),
    [
        ("wide", 20, 10, RED),
        ("curve", 20, 20, BLUE),
        ("line", 20, 5, RED),
        ("copy", 6.7, 20, BLUE),
        ("rich", 10.9, 20, WHITE),
        ("framed", 10, 5, BLUE),
        ("bare", 20, 10, BLUE),
    ],
)
def test_a_shape_is_picked_with_its_styles_and_cropped(studio, name, width, height, colour):
    studio.file("sheet.svg", SHEET)
    output = shown(studio, f"image: sheet.svg#{name}")
    pixels = output.cut_out(output.pieces()[0], 5)[20:180, 20:180]
    rows, columns = np.nonzero(np.abs(pixels - GROUND).max(axis=2) > 128)
    size = (np.ptp(columns) + 1) / 5, (np.ptp(rows) + 1) / 5
    assert size == pytest.approx((width, height), abs=0.45)
    assert tuple(pixels[72, 80]) == colour
    assert (b"/Subtype /Image" in output.pdf().read_bytes()) == (name == "rich")
    assert warnings(studio) == []


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("sheet.svg#Lines", "sheet.svg#Lines names no shape in that file. Did you mean 'line'?"),
        ("sheet.svg#zzz", "Choose from: framed, bare, wide, curve, line"),
        ("sheet.svg#empty", "sheet.svg#empty shows nothing."),
        ("shet.svg#line", "There is no file 'shet.svg'. Did you mean 'sheet.svg'?"),
    ],
)
def test_a_shape_that_cannot_be_picked_is_refused(studio, name, told):
    studio.file("sheet.svg", SHEET)
    assert told in studio.part(f"{TOKEN}image: {name}").refusal()


def test_a_file_with_a_hash_in_its_name_comes_first(studio):
    studio.file("a.svg", SVG % ("", WHOLE % 'id="1.svg" fill="red"'))
    studio.file("a.svg#1.svg", SVG % ("", WHOLE % 'fill="blue"'))
    assert edge_and_middle(shown(studio, "image: a.svg#1.svg")) == (BLUE, BLUE)


def test_a_sheet_of_symbols_named_whole_draws_a_warning(studio):
    studio.file("a.svg", SVG % ("", f'<symbol id="axe">{WHOLE % ""}</symbol>'))
    shown(studio, "image: a.svg")
    assert "as in 'a.svg#axe'" in warnings(studio)[0]


@pytest.mark.parametrize(
    ("name", "paint", "colour"),
    [
        ("a.svg#x", "", RED),
        ("a.svg#x", 'fill="currentColor"', RED),
        ("a.svg#x", 'fill="black"', BLACK),
        ("a.svg", 'fill="currentColor"', BLACK),
    ],
)
def test_only_a_picked_shape_with_no_colour_takes_that_of_its_text(studio, name, paint, colour):
    studio.file("a.svg", SVG % ("", WHOLE % f'id="x" {paint}'))
    output = shown(studio, f'text: "[[{name}]]", colour: "#f00", font-size: 30pt')
    assert edge_and_middle(output)[1] == colour


@pytest.mark.parametrize(
    ("content", "edge", "middle"),
    [
        (MIDDLE % "", GREEN, RED),
        (WHOLE % 'fill="none"' + MIDDLE % 'fill="#231f20"', GREEN, RED),
        (WHOLE % "" + MIDDLE % 'fill="#fff"', GREEN, RED),
        (WHOLE % 'fill-opacity="0"' + MIDDLE % 'fill="#fff"', GREEN, RED),
        (DISC % "" + MIDDLE % 'fill="#fff"', RED, WHITE),
        (DISC % 'fill="blue"' + MIDDLE % 'fill="currentColor"', BLUE, RED),
        (f'<mask id="m">{WHITE_SQUARE}{MIDDLE % ""}</mask>' + DISC % 'mask="url(#m)"', RED, GREEN),
    ],
    ids=["plain", "framed", "on black", "on nothing", "highlights", "current", "masked"],
)
def test_colour_paints_a_one_colour_icon(studio, content, edge, middle):
    studio.file("a.svg", SVG % ("", content))
    assert edge_and_middle(shown(studio, 'image: a.svg, colour: "#f00"')) == (edge, middle)
    assert warnings(studio) == []


@pytest.mark.parametrize(
    ("box", "is_kept"),
    [
        ("width: 12mm, height: 12mm, image: a.svg, colour: blue", True),
        ("width: 12mm, height: 12mm, image: a.svg#coin", True),
        ("width: 12mm, height: 12mm, image: a.svg, repeat: 1", True),
        ("width: 12mm, height: 12mm, image: a.svg", False),
        ("width: 30mm, height: 30mm, image: a.svg#coin", False),
    ],
)
def test_low_ink_fades_illustrations_and_keeps_signs(studio, box, is_kept):
    coin = DISC % 'fill="currentColor"' + MIDDLE % 'fill="red"'
    studio.file("a.svg", SVG % ("", f'<g id="coin">{coin}</g>'))
    studio.part(f"{TOKEN}boxes:\n  a: {{{box}}}")
    _, middle = edge_and_middle(studio.build(ink="low"))
    assert middle == RED if is_kept else min(middle.expected) > 200


def test_a_white_icon_is_inked_as_a_built_in_one_in_low_ink(studio):
    studio.file("a.svg", SVG % ("", MIDDLE % ""))
    own, built_in = (
        edge_and_middle(shown(studio, f"{content}, colour: white", ink="low"))[1]
        for content in ("image: a.svg", "icon: mdi:square")
    )
    assert own.expected == built_in and own != WHITE


@pytest.mark.parametrize(
    "content", [WHOLE % "" + MIDDLE % 'fill="white"', FADE + WHOLE % 'fill="url(#g)"']
)
def test_recolour_swaps_colours_row_by_row(studio, content):
    studio.file("a.svg", SVG % ("", content))
    studio.file("t.csv", "n,side\n1,#f00\n2,\n3,none\n")
    box = 'image: a.svg, recolour: {"#000": "{{ side }}", white: "#00f"}'
    output = shown(studio, box, "data: t.csv\n")
    found = [edge_and_middle(output, index) for index in range(3)]
    assert found == [(RED, BLUE), (BLACK, BLUE), (GREEN, BLUE)]


@pytest.mark.parametrize(
    ("box", "told"),
    [
        (
            "a.svg, recolour: {navy: red}",
            "no #000080 to recolour. Its colours are #ff0000, #0000ff.",
        ),
        ("a.svg, colour: gold", "a.svg is not a drawing in one colour"),
        ("a.png, colour: gold", "a.png is made of pixels, so 'colour' has no effect."),
    ],
)
def test_what_cannot_be_recoloured_is_told_and_prints_as_drawn(studio, box, told):
    studio.file("a.svg", SVG % ("", DISC % 'fill="red"' + MIDDLE % 'fill="blue"'))
    studio.file("a.png", picture())
    assert edge_and_middle(shown(studio, f"image: {box}"))[0] == RED
    [warning] = warnings(studio)
    assert told in warning


@pytest.mark.parametrize(
    ("swaps", "told"),
    [
        ("{blak: red}", "'blak' is not a colour. Write it as the SVG file does"),
        ("{black: rde}", "'rde' is not a colour. Did you mean 'red'?"),
        ('{black: red, "#000": blue}', "are one colour"),
    ],
)
def test_bad_swaps_are_refused(studio, swaps, told):
    studio.file("a.svg", SVG % ("", MIDDLE % ""))
    assert (
        told in studio.part(f"{TOKEN}boxes: {{a: {{image: a.svg, recolour: {swaps}}}}}").refusal()
    )
