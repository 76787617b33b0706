"""The fonts that a spec or a theme asks for: installed families by name, or its own files."""

from typing import Annotated, Any

from pydantic import PlainValidator, ValidationInfo

from pnp.drawing.text.font_files import FontFile
from pnp.drawing.text.fonts import FALLBACK, Family, font_file
from pnp.problems import excerpt, suggest
from pnp.spec.files import MEGABYTE
from pnp.spec.folders import Folders
from pnp.spec.options import Options

BODY = "Alegreya Sans"
INSTALLED = (FALLBACK, BODY, "Abril Fatface", "Lilita One", "Marcellus", "Righteous", "Russo One")
MAX_FONT_BYTES = 40 * MEGABYTE
_MAX_FALLBACKS = 8
_STYLES = ("regular", "bold", "italic", "bold-italic")


def find_family(written: Any, folders: Folders) -> Family:
    """Raises ValueError with the mend."""
    if isinstance(written, str):
        if named := [name for name in INSTALLED if name.lower() == written.strip().lower()]:
            return Family(named[0])
        if "." not in written:
            mend = suggest(written, INSTALLED)
            raise ValueError(f"There is no font {excerpt(written)}. {mend} Or give a .ttf file.")
        written = {"regular": written}
    if not isinstance(written, dict) or "regular" not in written:
        raise ValueError("Give a font's name or .ttf file, or files as regular, bold and italic.")
    for style, name in written.items():
        if style not in _STYLES or not isinstance(name, str):
            raise ValueError(f"{excerpt(style)} is not a face's file. {suggest(style, _STYLES)}")
    fonts = {style: _font(name, folders) for style, name in written.items()}
    regular = fonts["regular"]
    bold, italic = fonts.get("bold", regular), fonts.get("italic", regular)
    both = fonts.get("bold-italic", fonts.get("bold", italic))
    return Family(regular.family_name, (regular, bold, italic, both))


def _font(name: str, folders: Folders) -> FontFile:
    path = folders.find(name)
    try:
        if path.stat().st_size > MAX_FONT_BYTES:
            raise ValueError(f"is over the limit of {MAX_FONT_BYTES // MEGABYTE} MB. Subset it.")
        return font_file(path)
    except (OSError, ValueError) as error:
        raise ValueError(f"{name} {error}") from None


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
    """Each is a built-in font's name, a .ttf file, or a file each for regular, bold and so on."""

    heading: FontChoice | None = None
    """For titles and headings."""
    text: FontChoice | None = None
    """For the rulebook and the text on cards."""
    label: FontChoice | None = None
    """For numbers, coordinates and small labels."""
    fallback: Annotated[tuple[Family, ...], PlainValidator(_parse_fallbacks)] = ()
    """One font or a list, tried in turn for characters that the others lack, such as Chinese."""
