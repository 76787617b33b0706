"""A stranger's spec reads only its own folder, writes only the output, and stays within limits."""

import os
from xml.etree import ElementTree

import pytest
from designs import picture
from excesses import LIMITS, doubling_svg, write_excess

import pnp

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" width="9" height="9">%s</svg>'  # noqa: E501
#: Each way in which a spec names a file, and a file of that sort.
USES = {
    "table": ("kind: token\ndata: %s", "", "count\n2\n"),
    "picture": ("kind: token\nimage: %s", "", picture()),
    "picture by row": ("kind: token\nimage: '{{ a }}'\ndata: [{a: '%s'}]", "", picture()),
    "rules": ("kind: token", "rules: %s", "## Rules\n\nPlay.\n"),
    "theme": ("kind: token", "theme: %s", "texture: rock\n"),
    "words": ("kind: token", "words: %s", "kit.cut: snip\n"),
    "parent": ("kind: token", "extends: %s", "title: Parent\n"),
}


def naming(studio, use, name):
    options, top, _ = USES[use]
    return studio.part(options.replace("%s", name), top.replace("%s", name))


@pytest.mark.parametrize("use", USES)
def test_a_file_outside_the_folder_is_read_only_if_allowed(studio, use):
    outside = studio.file("../private/file.x", USES[use][2]).resolve()
    studio.folder.mkdir(exist_ok=True)
    (studio.folder / "link.x").symlink_to(outside)
    for name in ("../private/file.x", r"..\private\file.x", str(outside), "link.x", "../none.x"):
        assert "outside the spec's folder" in naming(studio, use, name).refusal()
    for name in ("../private/file.x", "file.x"):
        assert naming(studio, use, name).load(allow=[outside.parent]).title == "Trial"


@pytest.mark.parametrize("use", USES)
def test_an_address_is_refused(studio, use):
    assert "is an address" in naming(studio, use, "https://example.invalid/a.x").refusal()


def test_fonts_and_pictures_in_text_keep_to_the_folder_too(studio):
    studio.file("../a.png", picture())
    studio.file("sub/keep", "")
    assert "outside" in studio.part("kind: token", "fonts: {text: ../f.ttf}").refusal()
    assert "outside" in studio.part("kind: token\nlabel: '[[sub/../../a.png]]'").refusal()
    studio.part("kind: token", "rules: rules.md")
    for link, said in (("../a.png", "outside"), ("https://example.invalid/a.png", "address")):
        studio.file("rules.md", f"## Rules\n\n![x]({link})\n")
        assert "rules.md:3" in (told := studio.refusal()) and said in told


@pytest.mark.parametrize(
    "content",
    [
        '<image href="../a.png"/>',
        '<image x:href="OUTSIDE"/>',
        '<image href="file://OUTSIDE"/>',
        '<filter id="f"><feImage href="../a.png"/></filter>',
        '<use href="../b.svg#c"/>',
        '<rect width="9" height="9" fill="url(../b.svg#c)"/>',
        "<style>@import 'https://example.invalid/a.css';</style>",
        '<image href="data:image/svg+xml;base64,PHN2Zy8+"/>',
    ],
)
def test_svg_art_cannot_reach_out(studio, content):
    outside = studio.file("../a.png", picture()).resolve()
    studio.file("a.svg", SVG % content.replace("OUTSIDE", str(outside)))
    told = studio.part("kind: token\nimage: a.svg").refusal()
    assert any(word in told for word in ("outside", "address", "is not a PNG"))


def test_svg_art_cannot_include_a_file_as_an_entity(studio):
    secret = studio.file("../secret.txt", "secret").resolve()
    doctype = f'<!DOCTYPE svg [<!ENTITY s SYSTEM "{secret}">]>'
    studio.file("a.svg", doctype + SVG % "<text>&s;</text>")
    assert "cannot be drawn" in studio.part("kind: token\nimage: a.svg").refusal()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_a_file(studio):
    os.mkfifo(studio.part("kind: token\ndata: a.csv").folder / "a.csv")
    assert "There is no file" in studio.refusal()


def test_names_never_lead_outside_the_output_folder(studio, tmp_path):
    spec = studio.file("...yaml", "title: ../../t\nparts: {../../p: {kind: card, back: {}}}")
    done = pnp.build(spec, tmp_path / "a/b/out", formats="pdf,svg,pieces,cut")
    written = {file for file in tmp_path.rglob("*") if file.is_file()} - {spec}
    assert written == {*done.files, done.folder / ".pnp-files.json"}
    assert all(file.resolve().is_relative_to(tmp_path / "a/b/out") for file in done.files)


def test_text_stays_text(studio):
    text = '</title><script>x</script> ]]> &amp; <img src="a.png"/> ) Tj (\\'
    output = studio.spec(f"title: '{text}'\nparts: {{a: {{kind: card, text: '{text}'}}}}").build(
        "pdf,svg"
    )
    assert text in output.text()
    for file in (output.folder / "svg").iterdir():
        tags = {node.tag.rpartition("}")[2] for node in ElementTree.parse(file).iter()}
        assert not tags & {"script", "img", "image"}


@pytest.mark.parametrize("limit", LIMITS)
def test_a_spec_past_a_limit_is_refused_and_told_the_limit(studio, limit):
    assert "limit" in write_excess(studio, limit).refusal()


def test_a_drawing_that_doubles_itself_is_refused_and_the_next_is_still_drawn(studio):
    studio.file("a.svg", doubling_svg())
    assert "a.svg" in studio.part("kind: token\nimage: a.svg").refusal()
    studio.file("a.svg", SVG % '<rect width="9" height="9"/>')
    assert len(studio.build().pieces()) == 1
