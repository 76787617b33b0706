"""Where lines may break."""

import pytest
from lettered import LEFT, lettered

from pnp.drawing.text import breaks

THAI = "จั่วการ์ดสองใบแล้วทิ้งการ์ดหนึ่งใบจากมือ"


@pytest.mark.parametrize(
    "marked",
    [
        "a |well-|known |foe",
        "e-mail |2-4 |-1 |ATK/DEF |+1/+1",
        "attack/|defence",
        "wait—|then",
        "dis\u00ad|card",
        "long\u200b|word",
        "10\u00a0km |non\u2011stop",
        "« oui » |non ! |si",
        "抽|两|张|牌。|然|后",
        "카드를 |뽑는다",
        "\ufffc\ufffc: |2\ufffc.",
        "จั่ว|การ์ด|สอง|ใบ",
    ],
)
def test_a_line_may_break_at_each_bar_and_nowhere_else(marked):
    text = marked.replace("|", "")
    words = [text[start:end] for start, end in breaks.word_spans(text)]
    assert words == [word.strip(" ") for word in marked.split("|")]


def test_a_soft_hyphen_shows_only_at_a_break(studio):
    text = "ex\u00adtra\u00ador\u00addi\u00adnar\u00adi\u00adly"
    assert lettered(studio, text).lines == ["extraordinarily"]
    assert lettered(studio, text, width=16).lines == ["extraordi-", "narily"]


def test_the_hyphen_itself_must_fit(studio):
    for width in (12, 12.5, 13, 13.5, 14):
        card = lettered(studio, "mm\u00ad" * 6 + "mm", "align: left", width=width)
        assert max(card.rights) <= LEFT + width
        assert card.runs[0].size == pytest.approx(10 * 25.4 / 72)


def test_a_name_breaks_at_its_hyphen_only_if_it_cannot_shrink_enough(studio):
    assert lettered(studio, "Anti-Tank", width=11).lines == ["Anti-Tank"]
    assert lettered(studio, "Anti-Tank", width=7).lines == ["Anti-", "Tank"]
    assert lettered(studio, "Anti-Tank guns hit on 6", width=11).lines[0] == "Anti-"


def test_thai_breaks_between_words(studio):
    card = lettered(studio, THAI, script="thai", width=30)
    assert card.lines == ["จั่วการ์ดสองใบแล้วทิ้ง", "การ์ดหนึ่งใบจากมือ"]
    assert not card.warnings


def test_thai_without_its_dictionary_names_the_extra(studio, monkeypatch):
    monkeypatch.setattr(breaks, "_has_icu", lambda: False)
    monkeypatch.setattr(breaks, "_breaks_within", breaks._breaks_within.__wrapped__)
    [shrunk] = lettered(studio, THAI, script="thai").warnings
    [refused] = lettered(studio, THAI, script="thai", width=15).errors
    assert "'thai' extra" in shrunk and "'thai' extra" in refused
