"""The contents list and cross-references, read back from the PDF."""

import re

import pypdf
import pypdfium2
import pytest
from books import PROSE, book


def sections(count):
    return "".join(f"## Rule{n}x\n\nBody{n}x {PROSE}\n\n" for n in range(count))


def leaves(path, across):
    """Each page's text, by the number in its footer. A booklet has two to a side."""
    found = {}
    for page in pypdfium2.PdfDocument(path):
        width = page.get_width() / across
        for at in range(across):
            text = page.get_textpage().get_text_bounded(left=at * width, right=(at + 1) * width)
            if number := re.search(r"Page (\d+) of", text):
                found[int(number[1])] = " ".join(text.split())
    return found


@pytest.mark.parametrize(("document", "across"), [("rulebook", 1), ("rulebook-booklet", 2)])
def test_every_number_is_the_page_that_the_heading_is_on(studio, document, across):
    links = "See [](#rule23x), [that](#rule9x) and [leaf {{ page }}](#aid)."
    text = f"---\ncontents: yes\n---\n{links}\n\n{sections(24)}# Help {{#aid}}\n\nBodyAid"
    pages = leaves(book(studio, text).build(documents=[document]).pdf(document), across)
    whole = " ".join(pages[number] for number in sorted(pages))
    on = {body: n for n, text in pages.items() for body in re.findall(r"Body(\w+)", text)}
    listed = {name: int(number) for name, number in re.findall(r"Rule(\d+x) (\d+)", whole)}
    assert listed | {"Aid": on["Aid"]} == on and len(set(on.values())) > 3
    assert f"Rule23x (page {on['23x']}), that (page {on['9x']}) and leaf {on['Aid']}." in whole


def test_a_link_can_be_clicked(studio):
    text = f"[Go](#aid) to [example.com](https://example.com).\n\n{PROSE}\n\n# Aid\n\nHelp"
    reader = pypdf.PdfReader(book(studio, text).build(documents=["rulebook"]).pdf("rulebook"))
    *inner, outer = (each.get_object() for each in reader.pages[0]["/Annots"])
    assert {link["/Dest"][0].idnum for link in inner} == {reader.pages[1].indirect_reference.idnum}
    assert outer["/A"]["/URI"] == "https://example.com"


@pytest.mark.parametrize(
    ("top", "chapters", "is_listed"),
    [("", 7, False), ("", 8, True), ("---\ncontents: no\n---\n", 8, False)],
)
def test_only_a_long_book_gains_a_contents_list(studio, top, chapters, is_listed):
    text = top + "Hello\n\n" + "".join(f"# Part {n}\n\nWords\n\n" for n in range(chapters))
    printed = book(studio, text).build(documents=["rulebook"]).text("rulebook")
    assert ("Contents" in printed) == is_listed


@pytest.mark.parametrize(
    ("text", "printed", "told"),
    [
        ("## Setup\n\nSee [it](#setpu).", "See it.", "Did you mean '#setup'?"),
        ("## Turn\n\n[It](#turn)\n\n# Aid\n\n## Turn", "It (page 1)", "lines 1"),
        ("See [it](#bid).\n{{ if edition }}\n## Bid\n{{ end }}", "See it.", "leaves out"),
    ],
)
def test_a_doubtful_link_still_prints_with_a_warning(studio, text, printed, told):
    output = book(studio, text).build(documents=["rulebook"])
    assert printed in " ".join(output.text("rulebook").split())
    assert told in "".join(f"{each.message} {each.mend}" for each in studio.done.warnings)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Hi\n\n[p. {{ page }}](#lost)", "rules.md:3:1: There is no heading or figure '#lost'"),
        ("Hi\n\n[](#lost)", "rules.md:3:1: There is no heading or figure '#lost'"),
        ("## A {#x}\n\n## B {#x}", "rules.md:3:1: The name '#x' is taken"),
        ("---\ncontent: yes\n---\nHi", "Did you mean 'contents'?"),
    ],
)
def test_faults(studio, text, told):
    assert told in book(studio, text).refusal()
