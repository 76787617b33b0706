"""Icons show what their names say, and kits credit their artists."""

from collections import Counter

from pnp.drawing.icons import find_icon, icon_names


def outline(name):
    return find_icon(name)()


def test_misnamed_icons_are_corrected():
    assert outline("nuclear") == outline("ra-nuclear") == outline("radioactive")
    shapes = Counter(outline(name) for name in icon_names() if ":" not in name)
    assert [shape for shape, names in shapes.items() if names > 1] == [outline("nuclear")]
    assert outline("ra-broken-heart") == outline("broken-heart") != outline("broken-bottle")


def test_the_cover_names_the_artists_and_the_licences(built):
    text = " ".join(built("labyrintus").text().split())
    for credit in ("Lorc", "Delapouite", "Willdabeast", "creativecommons.org/licenses/by/3.0"):
        assert credit in text
    assert "Pictogrammers (Apache 2.0)" in text
