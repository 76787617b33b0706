"""PNG, JPEG and WebP, made upright and sRGB."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from pnp.drawing.bitmap import Bitmap

MAX_PIXELS = 50_000_000
_FORMATS = ("PNG", "JPEG", "WEBP")
_OVER = f"is over the limit of {MAX_PIXELS // 1_000_000} million pixels. Save a smaller copy."


def check_header(raw: bytes) -> None:
    """Raises ValueError, worded to follow the file's name, without unpacking any pixel."""
    with _opened(raw):
        pass


def decode(raw: bytes) -> Bitmap:
    with _opened(raw) as image:
        is_jpeg = image.format in ("JPEG", "MPO")
        upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        image.load()
        if is_jpeg and upright and image.mode == "RGB" and not image.info.get("icc_profile"):
            return Bitmap(raw, "jpeg", *image.size)
        return Bitmap.of(_in_srgb(ImageOps.exif_transpose(image)), "jpeg" if is_jpeg else "png")


@contextmanager
def _opened(raw: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(BytesIO(raw), formats=_FORMATS) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise Image.DecompressionBombError
                yield image
    except Image.DecompressionBombError:
        raise ValueError(_OVER) from None
    except UnidentifiedImageError:
        raise ValueError("is not a PNG, JPEG, WebP or SVG picture. Save it as one.") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError(f"is damaged ({error}). Save it again.") from None


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # sixteen bits a pixel, which a plain conversion would clip
        image = image.point(lambda value: value / 256).convert("L")
    profile = image.info.get("icc_profile")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError):
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            target = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, target, outputMode=mode) or image
    return image.convert(mode)
