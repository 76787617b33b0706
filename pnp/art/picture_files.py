"""Reads a picture's file, within the limit on its size."""

from pathlib import Path

from pnp.problems import InputError
from pnp.spec.files import MEGABYTE, read_bytes

MAX_PICTURE_BYTES = 50 * MEGABYTE


def read_picture(path: Path) -> bytes:
    try:
        return read_bytes(path, MAX_PICTURE_BYTES)
    except InputError as error:
        raise ValueError(f"cannot be read. {error.problems[0].text}") from None
