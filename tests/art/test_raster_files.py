"""What becomes of a picture's file: what is stored, what is refused, and what is warned of."""

import io
import weakref

import numpy as np
import pypdf
import pytest
from designs import BLUE, GREEN, RED, WHITE, colour_at, picture
from PIL import Image, ImageDraw, ImageFile
from rasters import SIDE, png, saved

import pnp
from pnp.art import raster

FULL = "kind: token\nshape: square\nsize: 1in\nbackground: "


def stored(output, name="kit"):
    """Each picture in a PDF, once."""
    found = {}

    def visit(holder):
        for link in holder["/Resources"].get("/XObject", {}).values():
            if (each := link.get_object())["/Subtype"] == "/Image":
                found[link.idnum] = each
            else:
                visit(each)

    for page in pypdf.PdfReader(output.pdf(name), strict=True).pages:
        visit(page)
    return list(found.values())


def test_a_jpeg_and_a_png_go_into_the_pdf_as_they_are(studio):
    jpeg, plain = saved("JPEG"), saved("PNG")
    rows = plain[plain.index(b"IDAT") + 4 : plain.index(b"IEND") - 8]
    studio.file("a.jpg", jpeg)
    studio.file("b.png", plain)
    pdf = studio.part(FULL + "a.jpg\nimage: b.png").build().pdf().read_bytes()
    assert pdf.count(jpeg) == pdf.count(rows) == 1


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_a_lossless_picture_keeps_every_pixel(studio, kind, mode):
    noise = Image.frombytes(mode, (50, 40), np.random.default_rng(1).bytes(2000 * len(mode)))
    noise.save(file := io.BytesIO(), kind, lossless=True, exact=True)
    studio.file("a.x", file.getvalue())
    [image] = stored(studio.part("kind: token\nimage: a.x").build())
    assert image.get_data() == noise.convert("RGB").tobytes()
    assert ("/SMask" in image) == (mode == "RGBA")
    if mode == "RGBA":
        assert image["/SMask"].get_data() == noise.getchannel("A").tobytes()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_lossy_webp_is_stored_as_a_jpeg(studio, mode):
    studio.file("a.webp", saved("WEBP", mode))
    [image] = stored(studio.part(FULL + "a.webp").build())
    assert (image["/Filter"], "/SMask" in image) == ("/DCTDecode", mode == "RGBA")


def garbled(raw):
    middle = len(raw) // 2
    return raw[:middle] + b"\xff" * 40 + raw[middle + 40 :]


def webp_with_sound_wrapping():
    raw = saved("WEBP", lossless=True)
    return raw[:26] + b"\xff" * (len(raw) - 26)


DAMAGED = {
    "short.jpg": saved("JPEG")[:-200],
    "short-progressive.jpg": saved("JPEG", progressive=True)[:-200],
    "short-cmyk.jpg": saved("JPEG", "CMYK")[:-200],
    "only-a-start.jpg": saved("JPEG")[:30],
    "stray-marker.jpg": saved("JPEG")[:-900] + b"\xff\xc4\0\1" + saved("JPEG")[-900:],
    "bad-table.jpg": saved("JPEG").replace(b"\xc4\0\x1f\0\0\1", b"\xc4\0\x1f\0\1\0"),
    "short.png": saved("PNG")[:-200],
    "garbled.png": garbled(saved("PNG")),
    "rows-missing.png": png(2, rows=SIDE - 1),
    "rows-missing-interlaced.png": png(6, interlaced=True, rows=SIDE - 1),
    "short.webp": saved("WEBP")[:-200],
    "garbled.webp": webp_with_sound_wrapping(),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_picture_is_refused_by_build_and_by_check(studio, run, name):
    studio.file(name, DAMAGED[name])
    told = studio.part(FULL + name).refusal(pnp.PnpError)
    assert name in told and "is damaged" in told and "Save it again." in told
    checked = run("check", studio.path)
    assert checked.exit_code != 0 and "is damaged" in checked.output


@pytest.mark.parametrize("flags", [(), ("--ink", "low"), ("--ink", "mono", "--dpi", "50")])
def test_check_encodes_nothing(studio, run, monkeypatch, flags):
    files = {"a.jpg": saved("JPEG", "CMYK"), "b.png": png(6, 16), "c.webp": saved("WEBP")}
    for name, content in files.items():
        studio.file(name, content)
    studio.part(FULL + "a.jpg\nboxes: {b: {image: b.png}, c: {image: c.webp}}")
    saves = []
    monkeypatch.setattr(Image.Image, "save", lambda *arguments, **_: saves.append(arguments))
    assert run("check", studio.path, *flags).exit_code == 0
    assert saves == []


@pytest.mark.parametrize("ink", ["full", "low", "mono"])
def test_decoded_pictures_are_not_kept(studio, monkeypatch, ink):
    for number in range(1, 13):
        studio.file(f"{number}.webp", picture("WEBP", colours=[(number, len(ink), 0)]))
    alive, most, load = weakref.WeakValueDictionary(), [], ImageFile.ImageFile.load

    def counted(image):
        alive[id(image)] = image
        most.append(len(alive))
        return load(image)

    monkeypatch.setattr(ImageFile.ImageFile, "load", counted)
    studio.part(FULL + "'{{ number }}.webp'\ncount: 12").build("pdf,svg", ink=ink)
    assert len(most) >= 12 and max(most) <= 2


def test_metadata_stays_out_of_a_png_that_is_passed_on():
    tags = Image.Exif()
    tags[0x013B] = "A private name"
    assert b"private" in (raw := picture(exif=tags))
    assert b"private" not in raster.decode(raw).data


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("dpi", "pixels"), [(100, 100), ("200", 200), (900, 803), (None, 803)])
def test_dpi_caps_a_pictures_resolution_as_printed(studio, kind, dpi, pixels):
    studio.file("a.x", picture(kind, (803, 803)))
    output = studio.part(FULL + "a.x").build("pdf,svg", dpi=dpi, skip=["cover", "assembly"])
    [image], [piece] = stored(output), output.pieces()
    assert (image["/Width"], image["/Height"]) == (pixels, pixels)
    assert image["/Filter"] == ("/FlateDecode" if kind == "PNG" else "/DCTDecode")
    assert f'width="{pixels}"' in (output.folder / "svg/kit-01.svg").read_text()
    assert (colour_at(output, piece, 0.45, 0.5), colour_at(output, piece, 0.55, 0.5)) == (RED, BLUE)
    assert studio.done.warnings == ()


def test_dpi_keeps_enough_for_the_largest_use_and_follows_scaled_pages(studio):
    studio.file("a.png", picture(size=(2000, 2000)))
    studio.file("rules.md", "![](a.png)")
    small = "{kind: token, shape: square, size: 1in, background: a.png}"
    parts = f"{{a: {small}, b: {small.replace('1in', '2in')}}}"
    studio.spec(f"title: Trial\nrules: rules.md\nparts: {parts}")
    [image] = stored(studio.build(dpi=100, skip=["cover", "assembly"]))
    assert image["/Width"] == 200
    [a4], [a3] = (stored(studio.build(dpi=100, paper=p), "rulebook") for p in ("a4", "a3"))
    assert a3["/Width"] / a4["/Width"] == pytest.approx(2**0.5, abs=0.1)


@pytest.mark.parametrize("value", ["0", "-5", "many", "nan", "1e9"])
def test_a_dpi_that_will_not_do_is_refused(studio, run, value):
    result = run("check", studio.part("kind: token").path, "--dpi", value)
    assert result.exit_code == 2 and "--dpi" in result.output and "36 to 2400" in result.output


@pytest.mark.parametrize(
    ("size", "options", "said"),
    [
        ((800, 400), "background: a.png", "a.png loses 50% of its width"),
        ((400, 640), "boxes: {a: {image: a.png, fit: crop}}", "of its height"),
        ((600, 400), "background: a.png", None),
        ((800, 400), "boxes: {a: {image: a.png, fit: whole}}", None),
        ((400, 400), "background: a.png\nbackground-bleed: 3mm", None),
    ],
)
def test_cropping_over_a_third_draws_one_warning(studio, size, options, said):
    studio.file("a.png", picture(size=size))
    studio.part(f"kind: token\nshape: square\nsize: 20mm\ncount: 3\n{options}").build()
    warnings = studio.done.warnings
    assert [(w.kind, said in w.message) for w in warnings] == [("cropped", True)] * bool(said)


@pytest.mark.parametrize(("radius", "corner"), [(40, GREEN), (200, WHITE)])
def test_a_backgrounds_rounded_corners_take_its_borders_colour(studio, radius, corner):
    """A disc is a shape of its own, and keeps its see-through corners."""
    art = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(art).rounded_rectangle((0, 0, 399, 399), radius, RED, GREEN, 20)
    art.save(file := io.BytesIO(), "PNG")
    studio.file("a.png", file.getvalue())
    output = studio.part(FULL.replace("1in", "2.5in") + "a.png").build()
    [piece] = output.pieces()
    for across, down in ((0.015, 0.015), (0.985, 0.985), (-0.02, 1.02), (1.02, -0.02)):
        assert colour_at(output, piece, across, down) == corner
    assert colour_at(output, piece, 0.5, 0.5) == RED
