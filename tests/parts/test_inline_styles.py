"""Named styles on words within a line, by tags and by keywords."""

import pytest
from lettered import Lettered, lettered, with_text

from pnp.drawing.geometry import PT
from pnp.problems import RefusedError

RED = "#ff0000"
STYLES = f"""
styles:
  fire: {{colour: "{RED}", keywords: [Burn, First strike, ignite]}}
  small: {{font-size: 80%, underline: yes}}
  big: {{font-size: 20pt, font: label}}
"""


def test_tags_nest_and_change_only_what_their_style_states(studio):
    card = lettered(studio, "a <small>b <FIRE>c</FIRE></small> <big>d</big>", top=STYLES)
    assert (card.lines, card.warnings, card.coloured(RED)) == (["a b c d"], [], ["c"])
    assert [card.run(word).size / PT for word in "abcd"] == pytest.approx([10, 8, 8, 20])
    assert len(card.underlines) == 2
    assert card.run("a").font is card.run("c").font is not card.run("d").font


def test_a_large_word_opens_its_line(studio):
    first, second = lettered(studio, "a\n<big>b</big>", top=STYLES).baselines
    assert second - first > 16 * PT


@pytest.mark.parametrize(
    ("typed", "top"),
    [("<fire>a</fire> <b>c</b>", ""), ("<d6> x<y, y>z <>", STYLES)],
)
def test_only_a_defined_style_makes_a_tag(studio, typed, top):
    card = lettered(studio, typed, top=top)
    assert (card.lines, card.warnings) == ([typed], [])


@pytest.mark.parametrize(
    ("typed", "printed", "warning"),
    [
        ("\\<fire>a", "<fire>a", None),
        ("<fier>a</fier>", "<fier>a</fier>", "Did you mean 'fire'?"),
        ("<fire>a", "a", "never closed"),
        ("a</fire>", "a</fire>", "closes nothing"),
    ],
)
def test_escaped_and_faulty_tags(studio, typed, printed, warning):
    card = lettered(studio, typed, top=STYLES)
    assert card.lines == [printed]
    assert [warning in each for each in card.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        ("Burn, BURN, burn, Burning", ["Burn", "BURN"]),
        ("ignite Ignite reignite", ["ignite", "Ignite"]),
        ("First strike, First aid", ["First strike"]),
        ("**B**urn", ["B", "urn"]),
    ],
)
def test_keywords_are_whole_words(studio, typed, marked):
    assert lettered(studio, typed, top=STYLES).coloured(RED) == marked


def test_a_box_may_leave_keywords_alone_and_still_take_tags(studio):
    card = lettered(studio, "Burn <fire>it</fire>", "mark-keywords: no", STYLES)
    assert card.coloured(RED) == ["it"]


def test_ready_made_faces_mark_keywords_only_in_running_text(studio):
    studio.part("kind: card\nheading: BURN\nlabel: Ignite\ntext: Burn it", STYLES)
    assert Lettered(studio.pieces()[0].art).coloured(RED) == ["Burn"]
    studio.part(f'kind: token\ncolour: "{RED}"\nlabel: Burn', STYLES)
    assert Lettered(studio.pieces()[0].art).coloured("#ffffff") == ["Burn"]


def test_a_style_may_take_its_colour_from_the_row(studio):
    studio.part(
        """
        kind: card
        data: [{hue: "#ff0000", rules: <own>a</own> b}, {hue: "#0000ff", rules: a <own>b</own>}]
        boxes: {words: {text: "{{ rules }}"}}
        """,
        'styles: {own: {colour: "{{ hue }}"}}',
    )
    first, second = (Lettered(piece.art) for piece in studio.pieces())
    assert (first.coloured(RED), second.coloured("#0000ff")) == (["a"], ["b"])


def test_a_style_under_the_smallest_size_is_refused(studio):
    with_text(studio, "<tiny>a</tiny>", top="styles: {tiny: {font-size: 4pt}}")
    assert "min-font-size: 4pt" in studio.refusal(RefusedError)
