"""Stars and backslashes. In the expected text, <i> and <b> show what is italic and bold."""

import json
from itertools import groupby

import pytest
from designs import picture

from pnp.documents.compose import compose
from pnp.drawing.scene import Group, Text
from pnp.drawing.text.markup import marked_up
from pnp.sheets.print_options import print_settings


def tagged(pieces):
    result = ""
    for (bold, italic), same in groupby(pieces, lambda piece: piece[1:]):
        text = "".join(piece[0] for piece in same)
        text = f"<i>{text}</i>" if italic else text
        result += f"<b>{text}</b>" if bold else text
    return result


def parsed(text):
    return tagged(
        (f"@{r.text}" if r.is_icon else r.text, r.bold, r.italic) for r in marked_up(text)
    )


def drawn(node):
    if isinstance(node, Text):
        yield node.text, "Bold" in node.font.path.name, "Italic" in node.font.path.name
    for child in node.children if isinstance(node, Group) else ():
        yield from drawn(child)


SUMS = [
    "2*3 damage, or 4*5",
    "2*3*4",
    "X*Y or A*B",
    "a*b*c",
    "STR*DEX*2",
    "level*rank, or level*cost",
    "2*(a+b) or (a+b)*2",
    "(1+2)*(3+4)*(5+6)",
    "d6*10 or 50%*2",
    "2*-1 or 3*.5",
    "2**3 or 4**5",
    "*Note: deal 2*3",
    "Deal 2*3, then heal 5*",
]
EMPHASES = [
    ("(*once*)", "(<i>once</i>)"),
    ("**F**ire and **I**ce", "<b>F</b>ire and <b>I</b>ce"),
    ("*F*ire and re*roll*", "<i>F</i>ire and re<i>roll</i>"),
    ("width*height*depth", "width*height*depth"),
    ("*Black Pearl*s", "<i>Black Pearl</i>s"),
    ("*deal 2*3 damage*", "<i>deal 2*3 damage</i>"),
    ("*2*3 or 4*5*", "<i>2*3 or 4*5</i>"),
    ("*deal level*rank damage*", "<i>deal level*rank damage</i>"),
    ("**2*3** or *4*", "<b>2*3</b> or <i>4</i>"),
    ("*The *Gull* sank*", "<i>The </i>Gull<i> sank</i>"),
    (r"\*a\* \[[gem]]", "*a* [[gem]]"),
    (r"*a\*b* \\*c*", r"<i>a*b</i> \<i>c</i>"),
]


@pytest.mark.parametrize("text", [*SUMS, "*/* or 1+*/2", "5*, 6*.", "(*) or (*)", r"a\b \\ c\\"])
def test_what_is_not_markup_prints_as_typed(text):
    assert parsed(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *EMPHASES,
        ("[[gem]]*2 or [[key]]*3", "@gem*2 or @key*3"),
        ("[[gem]]*Rich men* and **Pay 2**[[key]]", "@gem<i>Rich men</i> and <b>Pay 2</b>@key"),
        ("造成*3*点", "造成<i>3</i>点"),
        ("*a*/*b*", "<i>a</i>/<i>b</i>"),
    ],
)
def test_emphasis(text, expected):
    assert parsed(text) == expected


def test_a_rulebook_reads_stars_as_a_card_does(studio):
    cases = [*zip(SUMS, SUMS, strict=True), *EMPHASES]
    cases.append(("{{ values.n }}*2 or {{ values.n }}*3", "7*2 or 7*3"))
    studio.file("rules.md", "".join(f"§{text}\n\n" for text, _ in cases) + "§")
    game = studio.part("kind: card", "rules: rules.md\nvalues: {n: 7}").load()
    book = compose(game._source, print_settings(), 1, ["rulebook"]).documents["rulebook"]
    printed = tagged(drawn(book.pages[0].art)).split("§")[1:-1]
    assert printed == [expected for _, expected in cases]


@pytest.mark.parametrize(
    ("template", "a", "b", "expected"),
    [
        ("*{{ a }}*", "The *Gull* sank.", "", "<i>The </i>Gull<i> sank.</i>"),
        ("*{{ a }}*", "*Gull*", "", "Gull"),
        ("*{{ a }}*", "<i>Gull</i> sank", "", "Gull<i> sank</i>"),
        ("**{{ a }}**", "x **y** *z*", "", "<b>x y </b><b><i>z</i></b>"),
        ("*{{ a }}* x", "5* or more", "", "<i>5* or more</i> x"),
        ("{{ a }} *x*", "*see note", "", "*see note <i>x</i>"),
        ("{{ a }} {{ b }}", "*x", "y*", "*x y*"),
        ("*{{ a }}* x", "end\\", "", "<i>end\\</i> x"),
        ("{{ a }}*{{ b }} or {{ b }}*{{ a }}", "2", "3", "2*3 or 3*2"),
        ("*{{ a }} {{ b }}*", "x", "", "<i>x</i>"),
        ("**{{ a }} {{ b }}**", "", "y", "<b>y</b>"),
        ("[[{{ a }}]] {{ b }}", "", "y", "y"),
    ],
)
@pytest.mark.parametrize("in_lookup", [False, True])
def test_a_cells_markup_nests_in_the_templates(studio, template, a, b, expected, in_lookup):
    text = {"column": "k", "values": {"k": template}} if in_lookup else template
    row = json.dumps({"k": "k", "a": a, "b": b})
    tags = 'replace: {"<i>": "*", "</i>": "*"}'
    studio.part(f"kind: card\ndata: [{row}]\ntext: {json.dumps(text)}\n{tags}")
    assert tagged(drawn(studio.pieces()[0].art)) == expected


def test_an_escaped_icon_need_not_exist(studio):
    studio.file("a.png", picture())
    assert studio.part(r"{kind: card, text: '\[[no-such]] [[a.png]]'}").words() == ["[[no-such]]"]
