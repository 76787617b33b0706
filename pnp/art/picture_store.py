"""The pictures that a spec names. Each is read once, however many pieces show it."""

import binascii
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from math import ceil, log2
from pathlib import Path
from urllib.parse import unquote
from zlib import crc32

from pnp.art.fitting import Fit, fit_bitmap, shown_width
from pnp.drawing.bitmap import Bitmap
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Flaw, Node, group
from pnp.drawing.text.fonts import FALLBACK, Font
from pnp.origins import origin_of
from pnp.problems import InputError, Problem
from pnp.spec.files import MEGABYTE, decode, read_bytes
from pnp.spec.folders import Folders

MAX_PICTURE_BYTES = 50 * MEGABYTE
MAX_SVG_BYTES = 10 * MEGABYTE
LEAST_DPI = 150
_VECTOR_DPI = 400
_PROBE_PIXELS = 128
_MAX_VECTOR_PIXELS = 4096
_WHOLE = Fit()
_MAX_KEPT = 512
_INCH = 25.4
_TEXT_STARTS = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"

#: Gives a bitmap with at least so many pixels along its longer side, if the source can.
_Source = Callable[[int], Bitmap]


class PictureStore:
    def __init__(self, folders: Folders, fonts: Callable[[], Sequence[Font]]) -> None:
        self._folders = folders
        self._fonts = fonts
        self._paths: dict[str, Path] = {}
        self._sources: dict[Path, _Source] = {}
        self._vectors: set[Path] = set()

    @property
    def is_empty(self) -> bool:
        return not self._sources

    def check(self, name: str) -> Path:
        """Raises ValueError, with the mend, for a picture that is missing or not allowed."""
        if name not in self._paths:
            path = self._folders.find(name).resolve()
            if path not in self._sources:
                try:
                    self._sources[path] = self._open(path)
                except ValueError as error:
                    raise ValueError(f"{name} {error}") from None
            self._paths[name] = path
        return self._paths[name]

    def proportions(self, name: str) -> float:
        """Height over width."""
        bitmap = self._sources[self.check(name)](_PROBE_PIXELS)
        return bitmap.height / bitmap.width

    def draw(self, name: str, box: Rect, fit: Fit = _WHOLE) -> Node:
        try:
            path = self.check(name)
        except ValueError as error:
            return _flaw("picture", name, str(error))
        try:
            probe = self._sources[path](_PROBE_PIXELS)
            inches = shown_width(probe, box, fit) / _INCH
            longest = inches * _VECTOR_DPI * max(1, probe.height / probe.width)
            bitmap = self._sources[path](min(_MAX_VECTOR_PIXELS, _rounded_up(longest)))
        except ValueError as error:
            return _flaw("picture", name, f"{name} {error}")
        art, dpi = fit_bitmap(bitmap, box, fit), bitmap.width / inches
        if round(dpi) >= LEAST_DPI or path in self._vectors:
            return art
        message = f"{name} prints at {dpi:.0f} dpi, under {LEAST_DPI} dpi, and will look blurred."
        mend = f"Use a copy at least {ceil(inches * LEAST_DPI)} pixels wide."
        return group([art, _flaw("resolution", name, message, mend, fatal=False)])

    def _open(self, path: Path) -> _Source:
        from pnp.art import raster

        raw = _read(path)
        if raw[:200].lstrip(_TEXT_STARTS).startswith(b"<"):
            self._vectors.add(path)
            source = self._vector(path, raw)
            source(_PROBE_PIXELS)
            return source
        raster.check_header(raw)
        decoded = cache(partial(_decoded, path, crc32(raw)))
        return lambda _: decoded()

    def _vector(self, path: Path, raw: bytes) -> _Source:
        try:
            text = decode(raw, str(path), MAX_SVG_BYTES)
        except InputError as error:
            raise ValueError(f"cannot be read. {error.problems[0].text}") from None
        links = _guarded("linked_pictures", text)
        assert isinstance(links, list)
        pictures = tuple((link, self._inlined(link, path)) for link in links)
        if "text" in text or "flowRoot" in text:
            self._check_glyphs(str(_guarded("text_characters", text)))
        fonts = tuple(str(font.path) for font in self._fonts()) if "text" in text else ()
        made: dict[int, Bitmap] = {}

        def render(longest: int) -> Bitmap:
            # One that is already large enough saves drawing and storing another.
            size = min((size for size in made if size >= longest), default=longest)
            return made.get(size) or made.setdefault(size, _rendered(text, pictures, size, fonts))

        return render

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
                raw = _read(self._folders.find(unquote(link), beside=drawing.parent))
        except (binascii.Error, ValueError) as error:
            raise ValueError(f"links to a picture that cannot be used. {error}") from None
        try:
            bitmap = raster.decode(raw)
        except ValueError as error:
            said = str(error).replace(", WebP or SVG", " or WebP")
            raise ValueError(f"holds a picture that {said}") from None
        return f"data:image/{bitmap.kind};base64,{b64encode(bitmap.data).decode()}"


def _flaw(kind: str, name: str, message: str, mend: str = "", *, fatal: bool = True) -> Flaw:
    problem = Problem(kind, message, mend, details={"text": str(name)}, origin=origin_of(name))
    return Flaw(problem, fatal)


def _rounded_up(pixels: float) -> int:
    """To one of a few sizes, so that boxes of about the same size share a bitmap."""
    return ceil(2 ** (ceil(3 * log2(max(pixels, _PROBE_PIXELS))) / 3))


# These two are cached by content, so that a preview redraws only the pictures that changed.
@lru_cache(maxsize=_MAX_KEPT)
def _decoded(path: Path, version: int) -> Bitmap:
    from pnp.art import raster

    return raster.decode(_read(path))


@lru_cache(maxsize=_MAX_KEPT)
def _rendered(
    text: str, pictures: tuple[tuple[str, str], ...], longest: int, fonts: tuple[str, ...]
) -> Bitmap:
    # A drawing that passed the small probe may take its time at full size.
    limits = {"seconds": 30, "megabytes": 1500} if longest > _PROBE_PIXELS else {}
    png = _guarded("render", text, dict(pictures), longest, list(fonts), FALLBACK, **limits)
    assert isinstance(png, bytes)
    width, height = (int.from_bytes(png[at : at + 4]) for at in (16, 20))
    return Bitmap(png, "png", width, height)


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path, MAX_PICTURE_BYTES)
    except InputError as error:
        raise ValueError(f"cannot be read. {error.problems[0].text}") from None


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
