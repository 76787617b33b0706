"""Slips in YAML and in tables: each is noticed, placed, and told once."""

import pytest

from pnp.problems import suggest

CARD = 'kind: card\ndata: deck.csv\nheading: "{{ name }}"\ntext: "{{ text }}"'


def deck(studio, rows, more=""):
    studio.file("deck.csv", rows)
    return studio.part(f"{CARD}\n{more}")


def warnings(studio):
    return [(each.place.line, each.text) for each in studio.load()._resolved.warnings]


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ("Imp,Bite\n,\n,Old note", 4),
        ("Imp,Bite\n,Old note", 3),
        ("Imp,Bite\n\nAsk Sam\nand Kim", 4),
        ("Imp,Bite\n\nSpells\nZap,Burn", 4),
    ],
)
def test_a_note_among_the_rows_is_printed_with_a_warning(studio, rows, line):
    [(at, said)] = warnings(deck(studio, f"name,text\n{rows}"))
    assert at == line and f"Row {line} holds only" in said
    assert len(studio.pieces()) == sum(bool(row.strip(",")) for row in rows.split("\n"))


@pytest.mark.parametrize(
    ("rows", "more"),
    [
        ("Imp,Bite\nRat", ""),
        ("Imp,Bite\n\nRat,Gnaw", ""),
        ("Imp\n\nRat", ""),
        ("Imp,Bite\n\n,Note", "unless: {text: Note}"),
        ('Imp,"Bite,\nthen run, and gain 1,000"', ""),
    ],
)
def test_honest_rows_draw_no_warning(studio, rows, more):
    assert not warnings(deck(studio, f"name,text\n{rows}", more))


def test_a_quote_in_a_tsv_does_not_swallow_later_rows(studio):
    rows = 'name\ttext\nImp\t"Run\nRat\tGnaw\nOrc\tMove 6"\nElf\t"a\nb"\n'
    assert deck(studio, rows).words() == ['Imp "Run', "Rat Gnaw", 'Orc Move 6"', "Elf a b"]
    assert "deck.csv:7:2: row 6," in deck(studio, rows + "Bat\t#REF!").refusal()


def test_a_quote_in_a_csv_that_may_swallow_rows_draws_a_warning(studio):
    [(line, said)] = warnings(deck(studio, 'name,text\nImp,"Run\nOrc,Move 6"\n'))
    assert line == 2 and "opens a quote" in said


@pytest.mark.parametrize(
    ("row", "more"),
    [
        ("{},[[dragn]]", ""),
        ("{},#REF!", ""),
        ("{},{{{{ values.gaol }}}}", ""),
        ("{},a,b", ""),
        ("{},bleu", 'colour: "{{ text }}"\nback: {icon: "mdi:dice-{{ name }}"}'),
    ],
)
def test_a_fault_in_many_rows_is_told_once(studio, row, more):
    rows = "".join(row.format(number) + "\n" for number in range(1, 5))
    [told] = deck(studio, f"name,text\n{rows}", more).refusal().splitlines()
    assert told.startswith("deck.csv:2") and told.endswith("The same goes for rows 3, 4, 5.")


def test_choices_are_all_listed_or_the_rest_are_counted():
    assert suggest("?", map(str, range(30))).endswith("28, 29.")
    assert suggest("?", map(str, range(100))).endswith("58, 59 and 40 more.")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('title: "Open\ntagline: Fine.\ndesigner: ""\nparts: {a: {kind: token}}', "1:8"),
        ("title: T\ntagline: 'Open\nparts: {a: {kind: token}}", "2:10"),
        ('title: "Open\ntagline: Move 6"\nparts: {a: {kind: token}}', "1:8"),
        ('title: T\nparts:\n  a: {kind: token, label: "x,\n      icon: "gem"}', "3:27"),
    ],
)
def test_an_open_quote_is_cited_where_it_opens(studio, text, place):
    assert (
        studio.spec(text).refusal().startswith(f"game.yaml:{place}: This is not valid YAML: the q")
    )


def test_quoted_text_may_run_over_lines(studio):
    assert studio.part('kind: card\ntext: "One\n  note: two"').words() == ["One note: two"]


def test_a_backslash_in_double_quotes_points_to_single_ones(studio):
    assert "use single quotes" in studio.part('kind: card\ntext: "a \\* b"').refusal()


@pytest.mark.parametrize(("text", "lost"), [("Room #3", "#3"), ("!Boom now", "!Boom")])
def test_text_that_yaml_drops_draws_a_warning(studio, text, lost):
    [(line, said)] = warnings(studio.part(f"kind: card\ntext: {text}\ncount: 2 # 2 spares"))
    assert line == 5 and f"'{lost}'" in said


MERGED = """
    title: T
    parts:
      a: &first
        kind: token
        label: First
        {}
      b: &second {{kind: card, label: Second, count: 3, size: 30mm}}
      things: {{<<: [*first, *second], count: 2}}
      c: *first
"""


def test_a_list_of_groups_merges_with_the_earlier_winning(studio):
    assert studio.spec(MERGED.format("")).words() == ["First", "First"]
    assert (studio.pieces()[0].kind, studio.pieces()[0].width) == ("token", 30)


@pytest.mark.parametrize("slip", ["colour: bleu", "colur: red"])
def test_a_fault_in_a_merged_key_is_told_once_where_it_is_written(studio, slip):
    [told] = studio.spec(MERGED.format(slip)).refusal().splitlines()
    assert told.startswith("game.yaml:6:")
