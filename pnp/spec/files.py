"""Read text as people save it, whatever the encoding and line ends."""

import codecs
import re
import unicodedata
from pathlib import Path

from pnp.problems import InputError, Place, Problem

MEGABYTE = 1024 * 1024
MAX_SPEC_BYTES = MEGABYTE

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# Any bytes will pass for Windows-1252, but no Western text has these in it.
_NOT_WESTERN = re.compile(
    rb"(?![\xb0-\xb7\xd7])(?:"
    rb"[\xc0-\xff]{5}"  # a Cyrillic or Greek word
    rb"|(?:[\xb0-\xf7][\xa1-\xfe]){3}"  # Chinese or Korean
    rb"|(?:[\x82\x83][\x40-\xf1]){3}"  # Japanese
    rb"|\xc3[\xa1-\xaa\xb1-\xba\xbc]|\xe2\x80[\x93-\xa6])"  # UTF-8, with a stray byte elsewhere
)


def read_text(path: Path, most_bytes: int = MAX_SPEC_BYTES) -> str:
    return decode(read_bytes(path, most_bytes), str(path), most_bytes)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        message = f"This cannot be read ({error.strerror})."
        mend = "Check the file's name and folder."
        raise InputError(Problem("file", message, mend, Place(str(path)))) from None
    _check_size(raw, str(path), most_bytes)
    return raw


def _check_size(raw: bytes, name: str, most_bytes: int) -> None:
    if len(raw) > most_bytes:
        message = f"The file is over the limit of {most_bytes // MEGABYTE} MB."
        raise InputError(Problem("limit", message, "Make it smaller, or split it up.", Place(name)))


def decode(raw: bytes, name: str, most_bytes: int = MAX_SPEC_BYTES) -> str:
    _check_size(raw, name, most_bytes)
    for encoding in _likely_encodings(raw):
        if encoding == "cp1252" and _NOT_WESTERN.search(raw, 0, MEGABYTE):
            continue
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
            return unicodedata.normalize("NFC", text)
    if b"\0" in raw:
        message, mend = "This is not a text file.", "Save it as UTF-8 text."
    else:
        message = "This is not a text file in UTF-8, UTF-16 or Windows-1252."
        mend = "Save it as UTF-8 text; a spreadsheet calls that 'CSV UTF-8'."
    raise InputError(Problem("encoding", message, mend, Place(name)))


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return (encoding,)
    if b"\0" in raw:
        zeros_first = raw[0::2].count(0) > raw[1::2].count(0)
        return ("utf-16-be" if zeros_first else "utf-16-le",)
    return ("utf-8", "cp1252")
