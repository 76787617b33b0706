"""Knows pnp's files by how its writers begin and end them, where no record lists them.

Version 0.1.0 kept no record, so these patterns must go on matching its files. An editor that
saves a file again writes those parts its own way.
"""

import mmap
import re
from contextlib import suppress
from pathlib import Path

#: For each suffix, patterns that must all be found.
_SIGNATURES = {
    ".pdf": (
        rb"\A%PDF-",
        rb"/Creator \(pnp\)",
        # A viewer's notes are appended after this.
        rb"% ReportLab generated PDF document[^%]{0,200}startxref\s+\d+\s+%%EOF\s*\Z",
    ),
    ".svg": (
        rb'\A<\?xml version="1.0" encoding="utf-8" \?>\n<svg baseProfile="full" height="[\d.]+mm" '
        rb'[^<>\n]* xmlns:ev="[^"]*" xmlns:inkscape="[^"]*" xmlns:xlink="[^"]*"><title',
    ),
    # No chunk but the resolution, then fast compression in one chunk or in chunks of 64 KiB.
    ".png": (
        rb"\A\x89PNG\r\n\x1a\n.{4}IHDR.{8}\x08[\x02\x06].{11}pHYs.{13}"
        rb"(?:\x00\x01\x00\x00IDATx\^|.{4}IDATx\^(?:(?!IDAT).){0,65542}IEND.{4}\Z)",
    ),
    ".dxf": (
        rb"\$FINGERPRINTGUID\n  2\n\{0{8}-0{4}-0{4}-0{4}-0{12}\}\n",
        rb"AcDbLayerTableRecord\n  2\ncut\n",
        rb"AcDbLayerTableRecord\n  2\nfold\n",
    ),
    ".json": (rb'\A\{\s*"format": 1,\s+"game": "[^\n]*,\n "pieces": \[',),
    ".html": (
        rb'\A<!doctype html>\n<html [^<>\n]*>\n<head>\n<meta charset="utf-8">\n'
        rb'<meta name="generator" content="pnp">\n',
        rb"</body>\n</html>\n\Z",
    ),
    ".yaml": (rb"\A# A printer profile for pnp\.",),
}


def has_signature(file: Path) -> bool:
    patterns = _SIGNATURES.get(file.suffix.lower())
    with (
        suppress(OSError, ValueError),  # an empty file cannot be mapped
        file.open(mode="rb") as stream,
        mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as content,
    ):
        return bool(patterns and all(re.search(each, content, re.DOTALL) for each in patterns))
    return False
