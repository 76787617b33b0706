"""The pictures that a spec names. Each is read once, however many pieces show it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from math import ceil, log2
from pathlib import Path
from zlib import crc32

from pnp.art.fitting import Fit, cropped_share, fit_bitmap, shown_width
from pnp.art.picture_files import read_picture
from pnp.art.svg_picture import PROBE_PIXELS, SvgPicture
from pnp.drawing.bitmap import Bitmap
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Flaw, Node, group
from pnp.drawing.text.fonts import Font
from pnp.origins import origin_of
from pnp.problems import InputError, Place, Problem
from pnp.spec.folders import Folders

LEAST_DPI = 150
MOST_CROPPED = 1 / 3
_VECTOR_DPI = 400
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
        self._not_decoded: list[Callable[[], Bitmap]] = []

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

    def check_pixels(self) -> None:
        """For a run that writes nothing: raises InputError for damage that writing would find."""
        for decoded in self._not_decoded:
            with suppress(ValueError):  # told already, where the picture was drawn
                _check_pixels(decoded())

    def proportions(self, name: str) -> float:
        """Height over width."""
        bitmap = self._sources[self.check(name)](PROBE_PIXELS)
        return bitmap.height / bitmap.width

    def draw(self, name: str, box: Rect, fit: Fit = _WHOLE) -> Node:
        try:
            path = self.check(name)
        except ValueError as error:
            return _flaw("picture", name, str(error))
        try:
            probe = self._sources[path](PROBE_PIXELS)
            inches = shown_width(probe, box, fit) / _INCH
            longest = inches * _VECTOR_DPI * max(1, probe.height / probe.width)
            bitmap = self._sources[path](min(_MAX_VECTOR_PIXELS, _rounded_up(longest)))
        except ValueError as error:
            return _flaw("picture", name, f"{name} {error}")
        art, dpi = fit_bitmap(bitmap, box, fit), bitmap.width / inches
        if (lost := cropped_share(bitmap, box, fit)) > MOST_CROPPED + 0.005:
            art = group([art, _cropped(name, lost, box.grown(fit.bleed), bitmap)])
        if isinstance(source := self._sources[path], SvgPicture):
            notes = [
                _flaw(w.kind, name, f"{name} {w.message}", w.mend, fatal=False)
                for w in source.warnings
            ]
            return group([art, *notes]) if notes else art
        if round(dpi) >= LEAST_DPI:
            return art
        message = f"{name} prints at {dpi:.0f} dpi, under {LEAST_DPI} dpi, and will look blurred."
        mend = f"Use a copy at least {ceil(inches * LEAST_DPI)} pixels wide."
        return group([art, _flaw("resolution", name, message, mend, fatal=False)])

    def _open(self, path: Path) -> _Source:
        from pnp.art import raster

        raw = read_picture(path)
        if raw[:200].lstrip(_TEXT_STARTS).startswith(b"<"):
            return SvgPicture(path, raw, self._folders, self._fonts)
        raster.check_header(raw)
        decoded = cache(partial(_decoded, path, crc32(raw)))
        if raster.is_webp(raw):
            self._not_decoded.append(decoded)
        return lambda _: decoded()


def _flaw(kind: str, name: str, message: str, mend: str = "", *, fatal: bool = True) -> Flaw:
    problem = Problem(kind, message, mend, details={"text": str(name)}, origin=origin_of(name))
    return Flaw(problem, fatal)


def _cropped(name: str, lost: float, box: Rect, bitmap: Bitmap) -> Flaw:
    is_wide = bitmap.width / bitmap.height > box.width / box.height
    message = f"{name} loses {lost:.0%} of its {'width' if is_wide else 'height'} to cropping."
    mend = (
        f"Give it the shape of its place, {box.width:.0f} x {box.height:.0f} mm. "
        "An 'image' can be shown uncropped with 'fit: whole'."
    )
    return _flaw("cropped", name, message, mend, fatal=False)


def _rounded_up(pixels: float) -> int:
    """To one of a few sizes, so that boxes of about the same size share a bitmap."""
    return ceil(2 ** (ceil(3 * log2(max(pixels, PROBE_PIXELS))) / 3))


# Cached by content, so that a preview redraws only the pictures that changed.
@lru_cache(maxsize=_MAX_KEPT)
def _decoded(path: Path, version: int) -> Bitmap:
    from pnp.art import raster

    def late_error(error: ValueError) -> InputError:
        return InputError(Problem("picture", f"This picture {error}", "", Place(str(path))))

    return raster.decode(read_picture(path), late_error)


@lru_cache(maxsize=_MAX_KEPT)
def _check_pixels(bitmap: Bitmap) -> None:
    bitmap.pixels()
