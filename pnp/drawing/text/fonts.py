"""Find the font for a family, a weight and a slant, in a package or in a designer's files."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from pnp.drawing.text.font_files import DAMAGED, FontFile
from pnp.drawing.text.font_packages import installed_files
from pnp.drawing.text.shaped_font import Font as Font
from pnp.drawing.text.shaped_font import Settings
from pnp.drawing.text.symbol_font import SymbolFont, material_font_path
from pnp.drawing.threads import one_thread

#: Has lining digits, Greek and Cyrillic, and stands in wherever another font lacks a glyph.
FALLBACK = "Fira Sans"
REGULAR, BOLD, BLACK = 400, 700, 900
WEIGHTS = {
    "Thin": 100,
    "ExtraLight": 200,
    "Light": 300,
    "Regular": REGULAR,
    "Medium": 500,
    "SemiBold": 600,
    "Bold": BOLD,
    "ExtraBold": 800,
    "Black": BLACK,
}
_LOOKS_BOLD = 550
_ITALIC_SLANT = -12

# Its usual digits dip below the line, so that 10 reads as 1o.
_OLD_STYLE = "AlegreyaSans"


@dataclass(frozen=True)
class Family:
    """A `fontpkg-…` family by name, or one with files of its own; and its fallbacks."""

    name: str
    #: Regular, bold, italic and bold italic.
    files: tuple[FontFile, ...] = ()
    fallbacks: tuple["Family", ...] = ()
    #: The weight of its plain text, if the spec states one.
    weight: float | None = None
    axes: Settings = ()
    features: Settings = ()
    language: str = ""


@cache
@one_thread()
def font(
    family: str | Family, bold: bool = False, italic: bool = False, weight: float | None = None
) -> Font:
    """The nearest that the family has. `weight` is that of plain text, and bold is heavier."""
    family = Family(family) if isinstance(family, str) else family
    weight = weight or family.weight or REGULAR
    if bold:
        weight = BOLD if weight < _LOOKS_BOLD else max(weight, BLACK)
    if family.files:
        file = family.files[(weight >= _LOOKS_BOLD) + 2 * italic]
    else:
        files = installed_files(family.name, italic) or installed_files(family.name, not italic)
        # Of two that are as near, the one further from regular.
        file = files[min(files, key=lambda each: (abs(each - weight), -abs(each - REGULAR)))]
    axes: dict[str, float] = {}
    if file.axes:
        slant = {"ital": 1} if "ital" in file.axes else {"slnt": _ITALIC_SLANT}
        asked = {**dict(family.axes), "wght": weight, **(slant if italic else {})}
        for tag in sorted(file.axes.keys() & asked.keys()):
            axes[tag] = min(max(asked[tag], file.axes[tag][0]), file.axes[tag][1])
    features = dict(family.features)
    if file.source.stem.startswith(_OLD_STYLE) and not features.get("onum"):
        features.setdefault("lnum", 1)
    return _font(file, tuple(axes.items()), tuple(features.items()), family.language)


@cache
def fonts_to_try(
    family: str | Family, bold: bool, italic: bool, weight: float | None = None
) -> tuple[Font, ...]:
    """The family's font, then Fira Sans, its fallbacks and the symbols."""
    family = Family(family) if isinstance(family, str) else family
    others = Family(FALLBACK), *family.fallbacks
    spares = [replace(each, language=each.language or family.language) for each in others]
    # A fallback that states a weight has been matched to the other fonts by eye.
    stand_ins = [font(f, bold, italic, weight or f.weight or family.weight) for f in spares]
    with one_thread():
        return font(family, bold, italic, weight), *stand_ins, _symbols()


def has_weights(family: str | Family) -> bool:
    """Whether asking for a weight can change anything."""
    family = Family(family) if isinstance(family, str) else family
    return font(family, weight=1) is not font(family, weight=1000)


_font = cache(Font)


@cache
def _symbols() -> Font:
    return SymbolFont(FontFile(material_font_path()))


@one_thread()
def font_file(path: Path) -> FontFile:
    """Raises ValueError, worded to follow the file's name, if it cannot be printed with."""
    about = path.stat()
    return _font_file(path.resolve(), about.st_mtime_ns, about.st_size)


@lru_cache(maxsize=64)
def _font_file(path: Path, *version: int) -> FontFile:
    file = FontFile(path)
    file.check()
    plain = Font(file)
    if not (characters := file.face.unicodes):
        raise ValueError(DAMAGED.format("it lists no characters"))
    glyphs = (plain.glyph_number(chr(code)) for code in islice(characters, 5000))
    if not any(map(plain.contours, glyphs)):
        if file.is_coloured:
            raise ValueError("has only glyphs in colour. Use the font's one-colour version.")
        raise ValueError(DAMAGED.format("its letters have no outlines"))
    return file
