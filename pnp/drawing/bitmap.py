"""Pixels, kept compressed so that every writer can store them as they are."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_JPEG_QUALITY = 93


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An upright picture in RGB or greys. Only a PNG can have see-through parts."""

    data: bytes
    kind: Literal["png", "jpeg"]
    width: int
    height: int

    @classmethod
    def of(cls, pixels: "Pixels", kind: Literal["png", "jpeg"] = "png") -> "Bitmap":
        file = BytesIO()
        if kind == "png":
            pixels.save(file, "PNG", compress_level=3, icc_profile=None)
        else:
            pixels.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        return cls(file.getvalue(), kind, *pixels.size)

    def pixels(self) -> "Pixels":
        from PIL import Image

        return Image.open(BytesIO(self.data))

    def changed(self, change: Callable[["Pixels"], "Pixels"]) -> "Bitmap":
        return Bitmap.of(change(self.pixels()), self.kind)
