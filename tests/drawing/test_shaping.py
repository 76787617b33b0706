"""Kerning, ligatures, joining, marks and symbols, as glyphs and their places."""

import io

import pytest
from font_samples import ARABIC, DEVANAGARI, HEBREW, family
from fontTools.ttLib import TTFont

from pnp.drawing.geometry import Rect
from pnp.drawing.icons import find_icon
from pnp.drawing.scene import Fill, Text
from pnp.drawing.shapes import points_of
from pnp.drawing.text.fonts import FALLBACK, Family, font, fonts_to_try, has_weights
from pnp.drawing.text.glyphs import outline, positions
from pnp.drawing.text.letter_shapes import run_outline
from pnp.drawing.text.web_fonts import web_font

FIRA, ALEGREYA = font(FALLBACK), font("Alegreya Sans")
SYMBOLS = fonts_to_try(FALLBACK, False, False)[-1]


def run(words, chosen=FIRA, **options):
    return Text(0, 0, words, chosen, 1, Fill("#000000"), **options)


def glyphs(words, chosen=FIRA, **options):
    return [glyph for glyph, _, _ in positions(run(words, chosen, **options))]


def lefts(words, chosen=FIRA, **options):
    return [x for _, x, _ in positions(run(words, chosen, **options))]


def test_pairs_are_kerned_and_words_add_up():
    assert FIRA.width("To") < FIRA.width("T") + FIRA.width("o") - 0.05
    pieces = ["AVATAR", " ", "To", " ", " ", "Y."]
    for tracking in (0, 0.1):
        apart = sum(FIRA.width(piece, tracking) for piece in pieces)
        assert FIRA.width("".join(pieces), tracking) == pytest.approx(apart)


def test_letter_spacing_parts_ligatures_and_keeps_marks_on_their_letters():
    assert (len(glyphs("fin")), len(glyphs("fin", tracking=0.1))) == (2, 3)
    assert len(glyphs("f\u200cin")) == 3
    plain, spaced = lefts("x\u0301n"), lefts("x\u0301n", tracking=0.1)
    assert spaced == pytest.approx([plain[0], plain[1], plain[2] + 0.1])


def test_word_spacing_follows_each_space():
    moved = [b - a for a, b in zip(lefts("a b c"), lefts("a b c", word_spacing=2), strict=True)]
    assert moved == pytest.approx([0, 2, 4])


def test_alegreya_has_lining_digits_unless_asked():
    old_style = font(Family("Alegreya Sans", features=(("onum", 1),)))
    depths = [
        Rect.around(points_of(run_outline(run("79", f)))).bottom for f in (ALEGREYA, old_style)
    ]
    assert depths[0] < 0.03 < 0.08 < depths[1]


@pytest.mark.parametrize(("package", "word"), [(ARABIC, "بطاقة"), (DEVANAGARI, "किताब")])
def test_a_joined_word_is_never_letter_spaced(package, word):
    chosen = font(family(package))
    assert lefts(word, chosen, tracking=0.2) == lefts(word, chosen)
    assert chosen.width(word, 0.2) == pytest.approx(chosen.width(word) + 0.2)


def test_arabic_letters_join_and_joiners_steer_them_unseen():
    arabic = font(family(ARABIC))

    def shaped(words):
        return glyphs(words, arabic, right_to_left=True)

    [alone], (last, first) = shaped("ع"), shaped("عع")
    assert len({alone, first, last}) == 3
    assert (shaped("ع\u200d"), shaped("\u200dع")) == ([first], [last])
    assert shaped("ع\u200cع") == [alone, alone]


def test_a_word_of_two_scripts_is_shaped_as_each():
    hindi = font(family(DEVANAGARI))
    # The vowel is written after its consonant and drawn before it.
    assert glyphs("कि", hindi)[1] == hindi.glyph_number("क")
    assert glyphs("Aकि", hindi) == glyphs("A", hindi) + glyphs("कि", hindi)


def test_right_to_left_runs_start_on_the_right_and_mirror_brackets():
    hebrew = font(family(HEBREW))
    assert glyphs("א (בג", hebrew, right_to_left=True) == list(map(hebrew.glyph_number, "גב)א"))


def test_unseen_marks_are_covered_and_take_no_room():
    plain, marked = font("Marcellus"), "\u200dn\u2060n\ufe0f"
    assert plain.covers(marked) and not plain.covers("n\u0001") and not plain.covers("迷")
    assert plain.width(marked, 0.1) == pytest.approx(plain.width("nn", 0.1))
    assert glyphs("\u200d", plain) == []


@pytest.mark.parametrize(
    ("name", "style", "file"),
    [
        (FALLBACK, {"weight": 620}, "FiraSans-SemiBold"),
        (FALLBACK, {"weight": 300, "italic": True}, "FiraSans-LightItalic"),
        (FALLBACK, {"weight": 600, "bold": True}, "FiraSans-Black"),
        (FALLBACK, {"italic": True}, "FiraSans-Italic"),
        ("Alegreya Sans", {"weight": 600}, "AlegreyaSans-Bold"),
        ("Marcellus", {"bold": True, "italic": True}, "Marcellus-Regular"),
    ],
)
def test_a_built_in_family_gives_its_nearest_weight(name, style, file):
    assert font(name, **style).path.stem == file
    assert has_weights(name) == (name != "Marcellus")


def test_symbols_are_the_right_icons_at_the_size_of_capitals():
    suits = [f"cards-{suit}" for suit in ("spade", "heart", "diamond", "club")]
    names = [*suits, *(f"{suit}-outline" for suit in suits), "star", "star-outline", "check"]
    names += ["check-bold", "close", *(f"dice-{pips}-outline" for pips in range(1, 7))]

    def proportions(shape):
        box = Rect.around(points := points_of(shape))
        return [v / box.height for x, y in points for v in (x - box.x, y - box.y)]

    for symbol, name in zip("♠♥♦♣♤♡♢♧★☆✓✔✗⚀⚁⚂⚃⚄⚅", names, strict=True):
        shape = outline(SYMBOLS, *glyphs(symbol, SYMBOLS))
        assert proportions(shape) == pytest.approx(proportions(find_icon(f"mdi:{name}")()))
        box = Rect.around(points_of(shape))
        assert -0.8 < box.y < -0.62 and -0.04 < box.bottom < 0.11
        assert 0.03 < box.x < box.right < SYMBOLS.width(symbol) - 0.03


def test_a_web_font_has_only_its_text_at_one_weight():
    black = font(family(HEBREW), weight=900)
    packed = web_font(black, "אב")
    file = TTFont(io.BytesIO(packed))
    names = file.getBestCmap()
    assert packed.startswith(b"wOF2") and set(names) == {0x5D0, 0x5D1} and "fvar" not in file
    assert file["hmtx"][names[0x5D0]][0] / black.units_per_em == pytest.approx(
        black.width("א"), 0.002
    )
    assert set(TTFont(io.BytesIO(web_font(SYMBOLS, "♠ x⚂"))).getBestCmap()) == {0x2660, 0x2682}
