"""A designer's SVG drawing, checked once and rendered at the sizes that pieces need."""

import binascii
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from urllib.parse import unquote

from pnp.art.picture_files import read_picture
from pnp.drawing.bitmap import Bitmap
from pnp.drawing.text.fonts import FALLBACK, Font
from pnp.problems import InputError, Problem
from pnp.spec.files import MEGABYTE, decode
from pnp.spec.folders import Folders

MAX_SVG_BYTES = 10 * MEGABYTE
PROBE_PIXELS = 128
_MAX_KEPT = 512


class SvgPicture:
    """Raises ValueError, worded to follow the file's name, if it cannot be drawn."""

    def __init__(
        self, path: Path, raw: bytes, folders: Folders, fonts: Callable[[], Sequence[Font]]
    ) -> None:
        self._folders, self._fonts = folders, fonts
        #: What will not print as a browser shows it, worded to follow its name.
        self.warnings: list[Problem] = []
        try:
            text = decode(raw, str(path), MAX_SVG_BYTES)
        except InputError as error:
            raise ValueError(f"cannot be read. {error.problems[0].text}") from None
        links = _guarded("linked_pictures", text)
        assert isinstance(links, list)
        pictures = tuple((link, self._inlined(link, path)) for link in links)
        if "text" in text or "flowRoot" in text:
            self._check_glyphs(str(_guarded("text_characters", text)))
        font_files = tuple(str(font.path) for font in self._fonts()) if "text" in text else ()
        self._render = partial(_rendered, text, pictures, fonts=font_files)
        self._made: dict[int, Bitmap] = {}
        self(PROBE_PIXELS)

    def __call__(self, longest: int) -> Bitmap:
        """A bitmap with at least that many pixels along its longer side."""
        # One that is already large enough saves drawing and storing another.
        size = min((size for size in self._made if size >= longest), default=longest)
        return self._made.get(size) or self._made.setdefault(size, self._render(size))

    def _check_glyphs(self, characters: str) -> None:
        fonts = self._fonts() if characters else ()
        for character in filter(str.isprintable, "".join(characters.split())):
            if not any(font.covers(character) for font in fonts):
                raise ValueError(
                    f"has {character!r} in its text, and the fonts have no glyph for it. "
                    "Convert the text to paths, or add a font under 'fonts: fallback:'."
                )

    def _inlined(self, link: str, drawing: Path) -> str:
        from pnp.art import raster

        try:
            if link.startswith("data:"):
                raw = b64decode(unquote(link.partition(",")[2]))
            else:
                raw = read_picture(self._folders.find(unquote(link), beside=drawing.parent))
        except (binascii.Error, ValueError) as error:
            raise ValueError(f"links to a picture that cannot be used. {error}") from None
        try:
            bitmap = raster.decode(raw)
        except ValueError as error:
            said = str(error).replace(", WebP or SVG", " or WebP")
            raise ValueError(f"holds a picture that {said}") from None
        return f"data:image/{bitmap.kind};base64,{b64encode(bitmap.data).decode()}"


@lru_cache(maxsize=_MAX_KEPT)
def _rendered(
    text: str, pictures: tuple[tuple[str, str], ...], longest: int, fonts: tuple[str, ...]
) -> Bitmap:
    # A drawing that passed the small probe may take its time at full size.
    limits = {"seconds": 30, "megabytes": 1500} if longest > PROBE_PIXELS else {}
    png = _guarded("render", text, dict(pictures), longest, list(fonts), FALLBACK, **limits)
    assert isinstance(png, bytes)
    width, height = (int.from_bytes(png[at : at + 4]) for at in (16, 20))
    return Bitmap(png, "png", width, height)


def _guarded(function: str, *arguments: object, **limits: int) -> object:
    from pnp.guarded import OverLimitError, guarded

    try:
        return guarded(f"pnp.art.vector:{function}", *arguments, **limits)
    except OverLimitError:
        raise ValueError(
            "is over the limit of time or memory for a drawing. Simplify it, or save it as PNG."
        ) from None
    except ValueError as error:
        raise ValueError(f"cannot be drawn: {error}. Save it as plain SVG, or as PNG.") from None
