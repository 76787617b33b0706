"""A designer's own Markdown."""

import pytest
from designs import Studio


@pytest.fixture
def book(tmp_path):
    def write(text):
        studio = Studio(tmp_path / "game")
        studio.file("rules.md", text)
        rows = "[{name: Axe, count: 2}, {name: Bow}, {name: Cap}]"
        return studio.part(
            f"kind: card\ndata: {rows}\nheading: '{{{{ name }}}}'", "rules: rules.md"
        )

    return write


def test_numbers_come_from_the_spec_and_html_stays_text(book):
    output = book("## Play\n\nDeal {{ parts.things.count }} <b>cards</b> & <d6>.").build()
    assert "Deal 4 <b>cards</b> & <d6>." in output.text("rulebook")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{{ parts.thing.count }}", "Did you mean 'parts.things.count'?"),
        ("{{ ? }}", "game.seated, seats.1.name"),
        ("Pay [[dragn]].", "Did you mean 'dragon'?"),
        ("> [!tpi] Run.", "Did you mean 'tip'?"),
        ("```figure\nshow: pieces\npart: thngs\n```", "Did you mean 'things'?"),
        ("```figure\nshow: pieces\npart: things\nrows: [4]\n```", "from 1 to 3"),
        ("```figure\nshow: pieces\npart: things\nwhere: {name: Orb}\n```", "No piece"),
        ("*a **b " * 900 + "x" + "** c*" * 900, "limit"),
        (">" * 900, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_placed_on_its_line(book, text, said):
    told = book(f"## Play\n\n{text}\n").refusal()
    assert told.startswith("rules.md:3") and said in told


def test_a_figure_shows_the_pieces_asked_for(book):
    def shown(choice):
        return (
            book(f"```figure\nshow: pieces\npart: things\n{choice}\n```")
            .build()
            .pdf("rulebook")
            .read_bytes()
        )

    assert shown("where: {name: [Bow, Cap]}") == shown("rows: [2, 3]") != shown("rows: [1, 3]")
