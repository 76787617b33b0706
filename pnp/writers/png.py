"""PNG, rendered from the PDF so that the two cannot differ."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from math import sqrt
from typing import Any

import pypdfium2

DPI = 200
#: Very large paper is rendered more coarsely, to stay within this.
_MAX_PIXELS = 30_000_000


def write_pngs(pdf: bytes) -> Iterator[bytes]:
    for page in _pages(pdf):
        dpi = min(DPI, int(72 * sqrt(_MAX_PIXELS / (page.get_width() * page.get_height()))))
        yield _encoded(page.render(scale=dpi / 72).to_pil(), dpi)


def write_for_screen(pdf: bytes, width: int) -> bytes:
    """A document of one page, at a width in pixels. It is not compressed, which saves time."""
    file = BytesIO()
    for page in _pages(pdf):
        most = sqrt(_MAX_PIXELS / (page.get_width() * page.get_height()))
        pixels = page.render(scale=min(most, width / page.get_width())).to_pil()
        pixels.save(file, "PNG", compress_level=0)
    return file.getvalue()


def write_pictures(pdf: bytes, forms: Iterable[tuple[tuple[int, int], bool]]) -> Iterator[bytes]:
    """Each page at a size in pixels, and either transparent where it is bare or plain RGB."""
    raw = pypdfium2.raw
    for page, ((width, height), transparent) in zip(_pages(pdf), forms, strict=True):
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRA)
        bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, width, height)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        pixels = bitmap.to_pil()
        dpi = 72 * width / page.get_width()
        yield _encoded(pixels if transparent else pixels.convert("RGB"), dpi)


def _pages(pdf: bytes) -> Iterator[Any]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            yield page
            page.close()
    finally:
        document.close()


def _encoded(pixels: Any, dpi: float) -> bytes:
    file = BytesIO()
    pixels.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
