"""What the search promises, whatever a mechanism's generator hands it."""

from dataclasses import replace

import pytest
import yaml

import pnp
from pnp.layouts.generator import Generator
from pnp.layouts.search import card_layouts
from pnp.resources import TEMPLATES


class Careless(Generator):
    styles = ("tidy",)

    def sampler(self, request):
        def sample(random):
            number = random.randrange(1000)
            fair = (True, False, None)[number % 3]
            return pnp.Layout(
                game="g",
                board=(2, 2),
                players=1,
                fields={},
                legal=True,
                code=str(number),
                fair=fair,
            )

        return sample


def test_only_fair_layouts_reach_the_cards():
    assert [layout.fair for layout in card_layouts(Careless(), 20, 1)] == [True] * 20


def test_a_stored_layout_keeps_a_style_that_the_generator_lists():
    [layout] = card_layouts(Careless(), 1, 1)
    assert Careless().labelled(layout, "Tidy") == replace(layout, style="tidy")
    with pytest.raises(pnp.InputError, match="no style 'messy'"):
        Careless().labelled(layout, "messy")


def test_no_two_word_files_define_one_key():
    def keys(node, above=""):
        if not isinstance(node, dict):
            return [above]
        return [key for name, inner in node.items() for key in keys(inner, f"{above}.{name}")]

    files = (TEMPLATES / "words" / "en").glob("*.yaml")
    every = [key for file in files for key in keys(yaml.safe_load(file.read_bytes()))]
    assert len(every) == len(set(every)) > 100
