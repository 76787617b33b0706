"""What a writer hands to `output`: named files."""

import re
import unicodedata
from collections.abc import Collection, Iterable

#: A path within the output folder, and its bytes, whole or in pieces.
File = tuple[str, bytes | Iterable[bytes]]

_LONGEST_STEM = 48


def numbered(stem: str, index: int, suffix: str) -> str:
    return f"{stem}-{index:02d}.{suffix}"


def safe_stem(name: str, taken: Collection[str]) -> str:
    """Small letters, digits and hyphens. The number that follows keeps `con` from being CON."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    base = "-".join(re.findall(r"[a-z0-9]+", plain))[:_LONGEST_STEM].strip("-") or "part"
    stem, copies = base, 1
    while stem in taken:
        copies += 1
        stem = f"{base}_{copies}"
    return stem
