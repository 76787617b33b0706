"""The `fonts` of a spec or a theme: three with a role, the fallbacks, and any others by name."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, PlainValidator, ValidationInfo, model_validator

from pnp.drawing.text.fonts import Family, has_weights
from pnp.problems import Problem, closest
from pnp.spec.folders import Folders
from pnp.spec.options import Options, dotted, validate
from pnp.spec.tree import KeyPath, Tree
from pnp.themes.font_choice import LANGUAGE, find_family
from pnp.themes.theme import Theme

MAX_FONTS = 200
_MAX_FALLBACKS = 8
_ROLES = ("heading", "text", "label", "fallback")
# How alike a name and a role must be for the name to count as a slip. `txet` just does.
_SLIP = 0.75
# English is what fonts draw anyway. The Cyrillic of the others is a different style, which a
# designer must ask for.
_USUAL_FORMS = ("en", "bg", "mk", "sr")


def _parse_family(value: Any, info: ValidationInfo) -> Family:
    assert info.context is not None
    family: Family = info.context["font"](value)
    return family


def _parse_fallbacks(value: Any, info: ValidationInfo) -> tuple[Family, ...]:
    listed = value if isinstance(value, list) else [value]
    if len(listed) > _MAX_FALLBACKS:
        raise ValueError(f"That is over the limit of {_MAX_FALLBACKS} fallbacks.")
    return tuple(_parse_family(each, info) for each in listed)


FontChoice = Annotated[Family, PlainValidator(_parse_family)]


class Fonts(Options):
    """Each is the name of a built-in font or of one installed as a `fontpkg-…` package; a .ttf,
    .otf, .woff or .woff2 file; or keys: `family` or `file`, files for `bold`, `italic` and
    `bold-italic`, `weight`, `axes`, `features` and `language`. Add fonts under names of your own,
    for a box or a style to give as its `font`."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, FontChoice] = Field(init=False)

    heading: FontChoice | None = None
    """For titles and headings."""
    text: FontChoice | None = None
    """For the rulebook and the text on cards."""
    label: FontChoice | None = None
    """For numbers, coordinates and small labels."""
    fallback: Annotated[tuple[Family, ...], PlainValidator(_parse_fallbacks)] = ()
    """One font or a list, tried in turn for characters that the others lack, such as Chinese."""

    @model_validator(mode="wrap")
    @classmethod
    def _from_written(cls, data: Any, validate: Callable[[Any], Self]) -> Self:
        """There are no choices or texts to tidy, and the inherited way knows only fixed keys."""
        return validate(data)


def with_fonts(theme: Theme, tree: Tree, path: KeyPath, folders: Folders, spec: Tree) -> Theme:
    """The theme with the fonts at `path` laid over its own. `spec` is where they are used."""
    written = tree.get(*path)
    if written is None:
        return theme
    if isinstance(written, dict) and len(written) > MAX_FONTS:
        message = f"{dotted(path)}: That is over the limit of {MAX_FONTS} fonts."
        tree.report("limit", path, message, "Name fewer.")
        return theme
    fonts = validate(Fonts, tree, path, {"font": partial(find_family, folders=folders)})
    if fonts is None:
        # The names stand, so that their uses are not reported too.
        names = (
            [str(n).lower() for n in written if n not in _ROLES] if type(written) is dict else []
        )
        return replace(
            theme, named_fonts=dict.fromkeys((*theme.named_fonts, *names), theme.text_font)
        )
    own = fonts.__pydantic_extra__
    _check_names(own, tree, path, spec)
    for name, family in fonts:
        for each in family if isinstance(family, tuple) else [family]:
            if each and each.weight and not has_weights(each):
                message = f"{dotted((*path, name))}: {each.name} has only one weight."
                mend = "Remove 'weight', or give a variable font."
                tree.warnings.append(Problem("unused", message, mend, tree.place(*path, name)))
    chosen = replace(
        theme,
        heading_font=fonts.heading or theme.heading_font,
        text_font=fonts.text or theme.text_font,
        label_font=fonts.label or theme.label_font,
        named_fonts={**theme.named_fonts, **{str(name).lower(): own[name] for name in own}},
    )
    fallbacks = tuple(dict.fromkeys((*fonts.fallback, *theme.text_font.fallbacks)))
    return _each_family(chosen, lambda family: replace(family, fallbacks=fallbacks))


def in_language(theme: Theme, language: str) -> Theme:
    """Fonts then draw as that language prefers: Turkish, for one, keeps the dot in `fi`."""
    code = str(language).lower()
    if not LANGUAGE.fullmatch(code) or code.partition("-")[0] in _USUAL_FORMS:
        return theme
    return _each_family(theme, lambda family: replace(family, language=family.language or code))


def without_used_fonts(
    warnings: Iterable[Problem], theme: Theme, is_used: Callable[[str], bool]
) -> list[Problem]:
    """Takes back the warning about each font that turns out to be used, as inside a picture."""
    used = {_unused(("fonts",), name).lower() for name in theme.named_fonts if is_used(name)}
    return [each for each in warnings if each.message.lower() not in used]


def _unused(path: KeyPath, name: str) -> str:
    return f"{dotted(path)}: Nothing uses the font '{name}'."


def _each_family(theme: Theme, change: Callable[[Family], Family]) -> Theme:
    return replace(
        theme,
        heading_font=change(theme.heading_font),
        text_font=change(theme.text_font),
        label_font=change(theme.label_font),
        named_fonts={name: change(family) for name, family in theme.named_fonts.items()},
    )


def _check_names(names: Iterable[str], tree: Tree, path: KeyPath, spec: Tree) -> None:
    """A font that nothing uses may be a misspelt role."""
    if not names:
        return
    from difflib import get_close_matches

    used = {text.strip().lower() for at, text in spec.strings() if "font" in at}
    is_left_to_rows = any("{{" in text for text in used)
    seen = set(_ROLES)
    for name in names:
        key, place = name.lower(), tree.key_place(*path, name)
        slips = get_close_matches(key[:100], _ROLES, 1, _SLIP)
        role = closest(name, _ROLES)
        message = _unused(path, name)
        mend = f"Did you mean '{role}'? If not, give" if role else "Give"
        unused = Problem("unused", message, f"{mend} a box 'font: {name}', or remove it.", place)
        if key in seen:
            message = f"{dotted(path)}: '{name}' and '{key}' count as one name."
            mend = f"Did you mean '{key}'?" if key in _ROLES else "Rename one."
            tree.problems.append(Problem("key", message, mend, place))
        elif key in used:
            pass
        elif slips and not is_left_to_rows:
            tree.problems.append(replace(unused, kind="key"))
        # A theme serves many specs, and each may use only some of its fonts.
        elif slips or (not is_left_to_rows and tree is spec and path == ("fonts",)):
            tree.warnings.append(unused)
        seen.add(key)
