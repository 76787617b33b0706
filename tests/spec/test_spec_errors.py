"""A malformed spec gets a file, line, column and mend for every fault at once."""

import re

import pytest
from designs import Studio
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from pnp.parts.faces.measures import parse_measure
from pnp.spec import values
from pnp.spec.tree import parse_tree

seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path / "my game é")


def test_every_fault_is_told_at_once_in_order_with_a_suggestion(studio, run):
    studio.spec("""
        title: Trial
        plaers: 2-4
        theme: dungon
        parts:
          coins:
            kind: token
            size: 20
            colour: bleu
            icon: dragn
            shape: cirle
            label: "{{ numbr }}"
            count: 3
            count: 4
          other:
            kind: tokn
    """)
    result = run("build", studio.path, "--out", studio.folder / "out")
    assert result.exit_code == 2
    told = re.findall(r"game\.yaml:(\d+:\d+): (.*)", result.stderr)
    expected = {
        "2:1": "'players'",
        "3:8": "'dungeon'",
        "7:11": "20mm",
        "8:13": "'blue'",
        "9:11": "'dragon'",
        "10:12": "'circle'",
        "11:12": "'number'",
        "13:5": "line 12",
        "15:11": "'token'",
    }
    assert [place for place, _ in told] == list(expected)
    assert all(expected[place] in message for place, message in told)
    assert not (studio.folder / "out").exists()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("kind: token\nlabel: {{ number }}", "Put the value in quotes"),
        ("kind: token\ncolour: #ff0000", "in quotes"),
        ("kind: token\nlabel: [unclosed", "Close the bracket"),
        ("kind: token\nsize: .inf", "is not a size"),
        ("kind: token\ncount: true", "is not a count"),
        ("kind: token\ncount: -1", "is not a count"),
        ("kind: token\nlabel: '[[dragn]]'", "Did you mean 'dragon'?"),
        ("kind: card\nsize: pokr", "Did you mean 'poker'?"),
        ("kind: card\nback: {icno: torch}", "Did you mean 'icon'?"),
        ("kind: card\nboxes: {a: {txt: x}}", "Did you mean 'text'?"),
        ("kind: card\nboxes: {a: {text: x, icon: key}}", "Make a box for each"),
        ("kind: card\nboxes: {a: {text: x, font-size: 4pt}}", "6pt"),
        ("kind: card\nboxes: {a: {text: x, when: {type: y}}}", "no column 'type'"),
        ("kind: card\nwhere: {seat.name: red}", "Add 'data'"),
        ("kind: card\ncolour: {column: type, values: {a: red}}", "Add 'data'"),
        ("kind: card\nicon: '{{ icon }}'", "no value called 'icon'"),
        ("knd: token", "Did you mean 'kind'"),
        ("kind: card\nheading: '{{ number }'", "do not pair up"),
        ("kind: card\nback: {text: Draw one, then discard}", "before the comma"),
        ("kind: card\nicon: art/mill.svg", "Give it as 'image'"),
    ],
)
def test_a_slip_is_named_with_its_line_and_mend(studio, options, said):
    message = studio.part(options).refusal()
    assert re.match(r"game\.yaml:[3-7]:\d+: ", message)
    assert said in message


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "not a game spec"),
        ("format:\u00a01\ntitle: x", "no-break space"),
        ("```yaml\ntitle: x\n```", "backticks"),
        ("- a\n- b", "not a game spec"),
        ("title: x\nparts:\n\ta: b", "tab"),
        ("format: 2\ntitle: x\nparts: {a: {kind: token}}", "Install a newer"),
        ("title: x\nparts: {}", "no parts"),
        ("title: x\n---\ntitle: y", "second document"),
        (b"\x00\x01\x02\x00\x00\xff\xd8", "not a text file"),
    ],
)
def test_a_file_that_is_no_spec_is_refused(studio, content, said):
    studio.file("game.yaml", content)
    assert said in studio.refusal()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_spec_reads_the_same_however_it_was_saved(studio, encoding, newline):
    text = "title: Café\nparts:\n  things:\n    kind: token\n    label: Né à 3€\n"
    studio.file("game.yaml", text.replace("\n", newline).encode(encoding))
    assert (studio.load().title, studio.words()) == ("Café", ["Né à 3€"])


@pytest.mark.parametrize(
    "size", ["63x88mm", "63 x 88 mm", "63×88mm", "6,3x8,8cm", "63mm X 88MM", "6.3cm x 88mm"]
)
def test_sizes_as_people_write_them(studio, size):
    [piece] = studio.part(f"kind: card\nsize: {size}").pieces()
    assert (piece.width, piece.height) == pytest.approx((63, 88))


@pytest.mark.parametrize("text", ["No", "010", "1.10", "1:30", "2024-01-02", "true", "1e3"])
def test_text_that_yaml_would_convert_stays_text(studio, text):
    assert studio.part(f"kind: token\nlabel: {text}").words() == [text]


def test_spelling_case_and_whole_numbers_are_forgiven(studio):
    pieces = studio.part(
        "kind: Token\ncolor: Blue\nshape: Circle\ncount: 3.0\nsize: 20 mm"
    ).pieces()
    assert [(p.ground, p.width, p.outline is None) for p in pieces] == [("#0072b2", 20, False)] * 3


def test_a_setting_changes_the_spec_and_its_faults_name_the_flag(studio, run):
    studio.part("kind: token\ncolour: red")
    assert (
        studio.load(settings={"parts.things.color": "blue"})
        ._resolved.context.parts["things"]
        .colour
        == "blue"
    )
    result = run("check", studio.path, "--set", "parts.things.cont=3")
    assert result.exit_code == 2
    assert "--set parts.things.cont" in result.stderr
    assert "Did you mean 'count'?" in result.stderr


@seeded
@given(
    st.integers(1, 7800),
    st.sampled_from([("mm", 1), ("cm", 10), ("in", 25.4), ("pt", 25.4 / 72)]),
    st.sampled_from(".,"),
    st.sampled_from(["", " ", "\u00a0"]),
)
def test_any_written_length_has_its_value(hundredths, unit, point, gap):
    text = f"{hundredths // 100}{point}{hundredths % 100:02d}{gap}{unit[0]}"
    assert values.parse_length(text) == pytest.approx(hundredths / 100 * unit[1])


@seeded
@given(st.text("0123456789.,-+ex×% mcinpt٣²\t", max_size=14) | st.text(max_size=8))
def test_any_text_is_a_bounded_length_or_a_worded_refusal(text):
    readers = [
        lambda t: [values.parse_length(t)],
        values.parse_size,
        values.parse_grid,
        lambda t: [parse_measure(t).amount],
    ]
    for read in readers:
        try:
            assert all(0 <= number <= values.LONGEST_MM for number in read(text))
        except ValueError as error:
            assert re.search(r"(Write|Give) ", str(error))


@seeded
@given(st.text("ab:-[]{},&*!|>'\"#%@ \n\t?<", max_size=30))
def test_any_text_is_a_tree_or_a_placed_refusal(text):
    try:
        assert isinstance(parse_tree(text, "file").data, str | list | dict | None)
    except pnp.InputError as error:
        assert error.problems[0].place.line >= 1


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("label: '{name}'", "write {{ name }}"),
        ("count: 2", "No column of this table is printed"),
        ("unless: {name: Mil}", "Did you mean 'mill'?"),
    ],
)
def test_a_likely_slip_that_can_still_print_draws_a_warning(studio, options, said):
    studio.part(f"kind: token\ndata: [{{name: Mill}}]\n{options}").build()
    assert [warning for warning in studio.done.warnings if said in warning.text]


def test_a_folder_stands_for_its_only_spec(studio):
    assert pnp.load(studio.part("kind: token").folder).title == "Trial"
    studio.file("other.yaml", "")
    with pytest.raises(pnp.InputError, match=r"Name one of: .*game.yaml, .*other.yaml"):
        pnp.load(studio.folder)
