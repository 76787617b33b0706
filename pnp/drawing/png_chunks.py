"""The chunks of a PNG file, so that its compressed pixels can be used without decoding them."""

import struct
import zlib
from collections.abc import Iterator

GREY, RGB, PALETTE, GREY_ALPHA, RGB_ALPHA = 0, 2, 3, 4, 6

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_END = b"\0\0\0\0IEND\xaeB`\x82"
_INFLATED_AT_ONCE = 1 << 22
_CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGB_ALPHA: 4}
#: The passes of an interlaced picture: the first column and row, and the steps across and down.
_PASSES = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


class PngChunks:
    """Of a file whose header Pillow has accepted."""

    def __init__(self, raw: bytes) -> None:
        #: Whole chunks, each with its length, name and checksum.
        self._chunks: dict[bytes, list[memoryview]] = {}
        view, at = memoryview(raw), len(_SIGNATURE)
        while at + 8 <= len(raw) and (name := raw[at + 4 : at + 8]) != b"IEND":
            end = at + 12 + int.from_bytes(raw[at : at + 4])
            # Browsers ignore what is said about the pixels after the pixels.
            if name == b"IDAT" or b"IDAT" not in self._chunks:
                self._chunks.setdefault(name, []).append(view[at:end])
            at = end
        header = struct.unpack_from(">IIBBxx?", self.get(b"IHDR"))
        self.width, self.height, self.depth, self.colour_type, self.interlaced = header
        self.channels = _CHANNELS[self.colour_type]

    def get(self, name: bytes) -> bytes:
        """A chunk's content, which is empty if there is no such chunk."""
        return bytes(self._chunks[name][0][8:-4]) if name in self._chunks else b""

    @property
    def has_alpha(self) -> bool:
        return self.colour_type in (GREY_ALPHA, RGB_ALPHA) or bool(self.get(b"tRNS"))

    def compressed_rows(self) -> bytes:
        return b"".join(chunk[8:-4] for chunk in self._chunks.get(b"IDAT", ()))

    def bare_file(self) -> bytes:
        """The file without its metadata or animation."""
        names = [b"IHDR", *[b"PLTE", b"tRNS"] * (self.colour_type == PALETTE), b"IDAT"]
        kept = (chunk for name in names for chunk in self._chunks.get(name, ()))
        return b"".join((_SIGNATURE, *kept, _END))

    def check(self) -> None:
        """Raises ValueError unless every row is there. Pillow pads a short picture with black."""
        if self.colour_type == PALETTE and not self.get(b"PLTE"):
            raise ValueError("it has no palette")
        inflater, rest = zlib.decompressobj(), self.compressed_rows()
        try:
            for length, count in self._row_runs():
                rows = inflater.decompress(rest, length * count)
                rest = inflater.unconsumed_tail
                if len(rows) < length * count:
                    raise ValueError("it is cut short")
                if max(rows[::length]) > 4:
                    raise ValueError("a row has an unknown filter")
            inflater.decompress(rest, 1)  # reaches the checksum
        except zlib.error:
            raise ValueError("its pixels are corrupt") from None

    def _row_runs(self) -> Iterator[tuple[int, int]]:
        """The bytes in a row and a number of such rows, a few megabytes at a time."""
        for x, y, across, down in _PASSES if self.interlaced else [(0, 0, 1, 1)]:
            columns, rows = len(range(x, self.width, across)), len(range(y, self.height, down))
            length = 1 + (columns * self.channels * self.depth + 7) // 8
            step = max(1, _INFLATED_AT_ONCE // length)
            for start in range(0, rows if columns else 0, step):
                yield length, min(step, rows - start)
