"""A designer's own pictures, fonts and themes, read back from the paper."""

import base64
import io

import numpy as np
import pytest
from designs import BLUE, GREEN, RED, WHITE, block_font, colour_at, picture
from paper import blurred, render, render_svg
from PIL import Image

import pnp

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">%s</svg>'
HALVES = '<path d="M0 0h10v20H0z" fill="red"/><path d="M10 0h10v20H10z" fill="blue"/>'
FULL = "kind: token\nsize: 40mm\nbackground: "


def turned_by_tag():
    """Stored on its side, with the tag that a camera gives it."""
    image, file, tags = Image.open(io.BytesIO(picture())).rotate(90), io.BytesIO(), Image.Exif()
    tags[0x0112] = 6
    image.save(file, "JPEG", exif=tags)
    return file.getvalue()


def embedding(raw):
    link = f"data:image/png;base64,{base64.b64encode(raw).decode()}"
    return SVG % f'<image width="20" height="20" href="{link}"/>'


PICTURES = {
    "plain.png": picture(),
    "palette.png": picture(mode="P"),
    "plain.jpg": picture("JPEG"),
    "progressive.jpg": picture("JPEG", progressive=True),
    "press.jpg": picture("JPEG", mode="CMYK"),
    "camera.jpg": turned_by_tag(),
    "web.webp": picture("WEBP", lossless=True),
    "misnamed.png": picture("JPEG"),
    "art/déjà vu.svg": SVG % HALVES,
    "no-namespace.svg": f'<svg width="2cm" height="2cm" viewBox="0 0 20 20">{HALVES}</svg>',
    "embedding.svg": embedding(picture()),
    "art/linking.svg": SVG % '<image width="20" height="20" href="../beside%20it.png"/>',
}


@pytest.mark.parametrize("name", PICTURES)
def test_every_kind_of_picture_prints_upright_and_in_its_colours(studio, name):
    studio.file(name, PICTURES[name])
    studio.file("beside it.png", picture())
    output = studio.part(FULL + name).build()
    [piece] = output.pieces()
    for across, down, colour in ((0.2, 0.2, RED), (0.2, 0.8, RED), (0.8, 0.2, BLUE)):
        assert colour_at(output, piece, across, down) == colour
    assert studio.done.warnings == ()


def test_sixteen_bit_greys_keep_their_tone(studio):
    file = io.BytesIO()
    Image.new("I;16", (300, 300), 0x8000).save(file, "PNG")
    studio.file("deep.png", file.getvalue())
    output = studio.part(FULL + "deep.png").build()
    assert colour_at(output, output.pieces()[0], 0.5, 0.5) == (128, 128, 128)


def test_svg_pages_show_pictures_and_their_transparency_as_the_pdf_does(studio):
    studio.file("a.svg", SVG % '<circle cx="10" cy="10" r="6" fill="red"/>')
    studio.file("b.jpg", picture("JPEG", colours=(GREEN, BLUE)))
    output = studio.part(FULL + "b.jpg\nboxes: {a: {image: a.svg}}").build("pdf,svg")
    [piece] = output.pieces()
    assert colour_at(output, piece, 0.5, 0.5) == RED
    assert colour_at(output, piece, 0.15, 0.15) == GREEN
    one = render(output.pdf(), piece["page"], 4)[:1180, :840]
    other = render_svg(output.folder / f"svg/kit-{piece['page']:02d}.svg", 840)[:1180]
    assert np.abs(blurred(one, 10) - blurred(other, 10)).max() < 50


@pytest.mark.parametrize(("fit", "top"), [("whole", WHITE), ("crop", RED)])
def test_a_picture_is_fitted_or_cropped_to_its_box(studio, fit, top):
    studio.file("wide.png", picture(size=(800, 400)))
    box = f"{{image: wide.png, width: 20mm, height: 20mm, fit: {fit}}}"
    output = studio.part(f"kind: token\nsize: 40mm\ncolour: white\nboxes: {{a: {box}}}").build()
    [piece] = output.pieces()
    assert colour_at(output, piece, 0.4, 0.3) == top
    assert colour_at(output, piece, 0.4, 0.5) == RED
    assert colour_at(output, piece, 0.2, 0.5) == WHITE


@pytest.mark.parametrize(("own", "inside"), [("", GREEN), ("background-bleed: 3mm", RED)])
def test_a_background_has_bleed_of_its_own_or_is_given_some(studio, own, inside):
    framed, file = Image.new("RGB", (460, 460), GREEN), io.BytesIO()
    framed.paste(RED, (30, 30, 430, 430))
    framed.save(file, "PNG")
    studio.file("a.png", file.getvalue())
    output = studio.part(f"{FULL}a.png\n{own}").build()
    [piece] = output.pieces()
    assert colour_at(output, piece, 0.025, 0.5) == inside
    assert colour_at(output, piece, -0.025, 0.5) == GREEN
    assert colour_at(output, piece, 1.025, 1.025) == GREEN


@pytest.mark.parametrize(("pixels", "warned"), [(149, True), (150, False)])
def test_a_coarse_picture_draws_one_warning(studio, pixels, warned):
    studio.file("a.png", picture(size=(pixels, pixels)))
    studio.part("kind: token\nsize: 1in\ncount: 5\nbackground: a.png").build()
    assert ["a.png prints at 149 dpi" in w.message for w in studio.done.warnings] == [True] * warned


def test_a_coarse_picture_in_the_rulebook_draws_a_warning_too(studio):
    studio.file("a.png", picture(size=(200, 200)))
    studio.file("rules.md", "![](a.png)")
    studio.part("kind: token", "rules: rules.md").build()
    [warning] = studio.done.warnings
    assert warning.message.startswith("rulebook, page 1: a.png prints at 58 dpi")


def test_a_picture_used_500_times_is_stored_once(studio):
    studio.file("a.png", picture())
    output = studio.part("kind: token\ncount: 500\nimage: a.png\nlabel: '{{ number }}'").build(
        "pdf,svg"
    )
    assert output.pdf().read_bytes().count(b"/Subtype /Image") == 1
    assert (output.folder / "svg/kit-03.svg").read_text().count("<image") == 1


def test_pictures_go_in_lines_of_text_and_in_rulebooks(studio):
    studio.file("Art/Coin.png", picture())
    studio.file("rules.md", "## Play\n\nPay [[art/coin.png]].\n\n![The table](art/coin.png)\n")
    output = studio.part(
        r"kind: card" + "\n" + r"text: Pay [[art\coin.png]]", "rules: rules.md"
    ).build()
    assert b"/Subtype /Image" in output.pdf().read_bytes()
    assert "The table" in output.text("rulebook")
    reds = (render(output.pdf("rulebook"), 1, 1) == RED).all(axis=2).sum()
    assert reds > 40 * 80


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"words", "is not a PNG, JPEG, WebP or SVG"),
        (b"<svg", "cannot be drawn"),
        (b"", "is not a"),
    ],
)
def test_a_file_that_is_no_picture_is_refused(studio, content, said):
    studio.file("a.png", content)
    assert f"a.png {said}" in studio.part(FULL + "a.png").refusal()


def test_a_picture_that_is_cut_short_or_misspelt_is_refused(studio):
    studio.file("dragon.png", picture()[:-300])
    assert "dragon.png is damaged" in studio.part(FULL + "dragon.png").refusal(pnp.PnpError)
    assert "Did you mean 'dragon.png'?" in studio.part(FULL + "dragn.png").refusal()


def test_chinese_prints_given_a_fallback_and_wraps_without_spaces(studio):
    options = f"kind: card\nheading: 迷宫 A\ntext: {'迷宫迷宫迷宫。' * 12}"
    assert "U+8FF7" in studio.part(options).refusal(pnp.RefusedError)
    studio.file("fonts/blocks.ttf", block_font("迷宫。"))
    output = studio.part(options, "fonts: {fallback: fonts/blocks.ttf}").build("pdf,svg")
    lines = studio.words()[0].split()[2:]
    assert len(lines) > 3 and not any(line.startswith("。") for line in lines)
    assert output.text().count("宫") == 37


def test_two_fonts_of_one_name_each_print_as_themselves(studio):
    studio.file("a/f.ttf", block_font("迷", 950))
    studio.file("b/f.ttf", block_font("迷", 100))
    boxes = ", ".join(
        f"{font}: {{text: 迷, font: {font}, font-size: 40, y: {y}, height: 50%, colour: '#00f'}}"
        for font, y in (("heading", "0"), ("text", "50%"))
    )
    top = "fonts: {heading: a/f.ttf, text: {regular: b/f.ttf}}"
    output = studio.part(f"kind: token\nsize: 40mm\nboxes: {{{boxes}}}", top).build()
    assert colour_at(output, output.pieces()[0], 0.5, 0.25) == BLUE
    assert colour_at(output, output.pieces()[0], 0.5, 0.75) != BLUE


@pytest.mark.parametrize("in_file", [False, True])
def test_a_theme_of_ones_own_changes_only_what_it_states(studio, in_file):
    keys = "{extends: cavern, display: Marcellus, palette: {deep: '#00f'}}"
    studio.file("look.yaml", keys)
    output = studio.part(
        "kind: token\ncolour: deep", f"theme: {'look.yaml' if in_file else keys}"
    ).build()
    theme = studio.load()._resolved.context.theme
    assert (theme.texture, theme.palette.glow) == ("rock", "#ffc94d")
    assert colour_at(output, output.pieces()[0], 0.5, 0.5) == BLUE
    assert b"Marcellus" in output.pdf().read_bytes()


def test_a_themes_faults_are_placed_in_its_own_file(studio):
    studio.file("look.yaml", "texture: rok\npalette:\n  deep: bleu\n  glw: red\n")
    told = studio.part("kind: token", "theme: look.yaml").refusal().split("\n")
    assert [line.split(": ")[0] for line in told] == [
        "look.yaml:1:10",
        "look.yaml:3:9",
        "look.yaml:4:3",
    ]
    assert all(
        word in line for word, line in zip(("'rock'", "'blue'", "'glow'"), told, strict=True)
    )


def test_a_cover_and_a_boards_spaces_take_pictures(studio):
    studio.file("a.png", picture(size=(1200, 1200), colours=[RED]))
    options = "kind: grid-board\nsquares: 3x3\nregions: {a: {squares: b2, image: a.png}}"
    output = studio.part(options, "cover: a.png").build()
    assert colour_at(output, output.pieces()[0], 0.5, 0.5) == RED
    assert tuple(render(output.pdf(), 1, 1)[90, 105]) == RED
