"""Put pictures into a PDF one at a time, in the compression that they came with.

reportlab decodes every picture and holds the whole file in memory several times over. So it
writes only a placeholder for each, and the real objects are spliced in as the file goes out.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from pnp.drawing.bitmap import Bitmap, encoded, opened
from pnp.drawing.png_chunks import PALETTE, PngChunks

#: The entries that say how an image's stream is encoded, and the stream.
_Stream = tuple[str, bytes]

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB"}


def with_pictures(pdf: bytes, bitmaps: Mapping[int, Bitmap]) -> Iterator[bytes]:
    """The file in pieces, with each of those numbered objects replaced by its picture."""
    table_at = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    table, _, trailer = pdf[table_at : pdf.rindex(b"startxref")].partition(b"trailer")
    starts = [int(start) for start in re.findall(rb"(\d{10}) 00000 n", table)]
    offsets: dict[int, int] = {}
    at, size = starts[0], len(starts) + 1
    yield pdf[:at]
    for number, (start, end) in enumerate(pairwise([*starts, table_at]), 1):
        objects = {number: [pdf[start:end]]}
        if bitmap := bitmaps.get(number):
            (entries, content), alpha = _streams(bitmap)
            mask = f" /SMask {size} 0 R" if alpha else ""
            objects[number] = _image_object(number, bitmap, entries + mask, content)
            if alpha:
                objects[size] = _image_object(size, bitmap, *alpha)
                size += 1
        for each, pieces in objects.items():
            offsets[each] = at
            at += sum(map(len, pieces))
            yield from pieces
    yield b"xref\n0 %d\n0000000000 65535 f \n" % size
    yield b"".join(b"%010d 00000 n \n" % offsets[number] for number in range(1, size))
    yield b"trailer" + re.sub(rb"/Size \d+", b"/Size %d" % size, trailer)
    yield b"startxref\n%d\n%%%%EOF\n" % at


def _image_object(number: int, bitmap: Bitmap, entries: str, content: bytes) -> list[bytes]:
    head = (
        f"{number} 0 obj\n<< /Type /XObject /Subtype /Image /Width {bitmap.width} "
        f"/Height {bitmap.height} {entries} /Length {len(content)} >>\nstream\n"
    )
    return [head.encode(), content, b"\nendstream\nendobj\n"]


def _streams(bitmap: Bitmap) -> tuple[_Stream, _Stream | None]:
    """The colours, and the alpha if anything shows through."""
    if bitmap.kind == "jpeg" or (bitmap.is_opaque and not PngChunks(bitmap.data).interlaced):
        return _stream(bitmap.data), None
    pixels, alpha = bitmap.pixels(), None
    if pixels.has_transparency_data:
        band = pixels.getchannel("A")
        alpha = None if band.getextrema() == (255, 255) else _stream(encoded(band, "none"))
        pixels = pixels.convert(pixels.mode.removesuffix("A"))
    return _stream(encoded(pixels, bitmap.loss)), alpha


def _stream(file: bytes) -> _Stream:
    """Of a JPEG, or a PNG that has no alpha and is not interlaced: PDF can read both."""
    if file.startswith(b"\xff\xd8"):
        space = _SPACES[len(opened(file).getbands())]
        return f"/ColorSpace {space} /BitsPerComponent 8 /Filter /DCTDecode", file
    png = PngChunks(file)
    space, depth = _SPACES[png.channels], f"/BitsPerComponent {png.depth}"
    if png.colour_type == PALETTE:
        size = 3 << png.depth
        palette = png.get(b"PLTE")[:size].ljust(size, b"\0")
        space = f"[/Indexed /DeviceRGB {size // 3 - 1} <{palette.hex()}>]"
    rows = f"<< /Predictor 15 /Colors {png.channels} {depth} /Columns {png.width} >>"
    entries = f"/ColorSpace {space} {depth} /Filter /FlateDecode /DecodeParms {rows}"
    return entries, png.compressed_rows()
