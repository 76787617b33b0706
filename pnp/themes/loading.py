"""Read a theme: a built-in one, a file, or keys written in the spec over another theme."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator

from pnp.drawing.text.fonts import FALLBACK, Family
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.resources import TEMPLATES, stems
from pnp.spec.folders import Folders
from pnp.spec.options import Options, Vocabularies, validate
from pnp.spec.tree import KeyPath, Tree, read_tree
from pnp.themes.font_choice import BODY, find_family
from pnp.themes.fonts import FontChoice, in_language, with_fonts
from pnp.themes.textures import TEXTURES
from pnp.themes.theme import Palette, Theme, plain_colour

PLAIN = "plain"
_THEMES = TEMPLATES / "themes"


def theme_names() -> list[str]:
    return stems(_THEMES, ".yaml")


def _one_of(name: str, known: list[str], what: str) -> str:
    if name.lower() not in known:
        raise ValueError(f"There is no {what} {excerpt(name)}. {suggest(name, known)}")
    return name.lower()


class OwnTheme(Options):
    """A look of your own. What it leaves out comes from the theme that it extends."""

    extends: Annotated[str, AfterValidator(lambda n: _one_of(n, theme_names(), "theme"))] = PLAIN
    """The built-in theme to start from."""
    display: FontChoice | None = None
    """The font of titles and headings: a built-in font's name, or a font file."""
    fonts: Any = None
    """The same keys as a spec's `fonts`, which are laid over these."""
    texture: Annotated[str, AfterValidator(lambda n: _one_of(n, [*TEXTURES], "texture"))] = ""
    """The pattern of floors, walls and banners."""
    palette: Palette = Palette()
    """The theme's colours, which parts can also name."""


@cache
def load_theme(name: str) -> Theme:
    tree = read_tree(_THEMES / f"{name}.yaml")
    theme = _from_keys(tree, (), Folders(_THEMES), tree, is_root=name == PLAIN)
    if theme is None:
        raise InputError(*tree.problems)
    return theme


def theme_of(tree: Tree, folders: Folders, language: str = "en") -> Theme:
    """The spec's theme with the spec's fonts. Faults go to `tree.problems`."""
    theme = _spec_theme(tree, folders) or load_theme(PLAIN)
    return in_language(with_fonts(theme, tree, ("fonts",), folders, tree), language)


def _spec_theme(tree: Tree, folders: Folders) -> Theme | None:
    written: Any = tree.get("theme")
    if not isinstance(written, str):
        return None if written is None else _from_keys(tree, ("theme",), folders, tree)
    try:
        if not Path(written).suffix:
            return load_theme(_one_of(written, theme_names(), "theme"))
        file = read_tree(folders.find(written))
    except ValueError as error:
        tree.problems.append(Problem("value", f"theme: {error}", "", tree.place("theme")))
        return None
    except InputError as error:
        tree.problems += error.problems
        return None
    theme = _from_keys(file, (), folders, tree)
    tree.problems += file.problems
    tree.warnings += file.warnings
    return theme


def _from_keys(
    tree: Tree, path: KeyPath, folders: Folders, spec: Tree, *, is_root: bool = False
) -> Theme | None:
    known: Vocabularies = {"font": partial(find_family, folders=folders), "colour": plain_colour}
    options = validate(OwnTheme, tree, path, known)
    if options is None:
        return None
    bare = Theme(Family(FALLBACK), Family(BODY), Family(FALLBACK), PLAIN, Palette())
    base = bare if is_root else load_theme(options.extends)
    stated = {name: getattr(options.palette, name) for name in options.palette.model_fields_set}
    theme = replace(
        base,
        heading_font=options.display or base.heading_font,
        texture=options.texture or base.texture,
        palette=base.palette.model_copy(update=stated),
    )
    return with_fonts(theme, tree, (*path, "fonts"), folders, spec)
