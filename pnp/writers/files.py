"""What a writer hands to `output`: named files."""

from collections.abc import Iterable

#: A path within the output folder, and its bytes, whole or in pieces.
File = tuple[str, bytes | Iterable[bytes]]


def numbered(stem: str, index: int, suffix: str) -> str:
    return f"{stem}-{index:02d}.{suffix}"
