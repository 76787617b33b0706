"""Unpack a WOFF or WOFF2 font. A small file can swell without end, so it is done under guard."""

from io import BytesIO

from pnp.guarded import OverLimitError, guarded

MAX_UNPACKED_MEGABYTES = 40


def unpacked(data: bytes) -> bytes:
    """Raises ValueError, worded to follow the file's name."""
    try:
        return bytes(guarded(f"{__name__}:unpack", data, seconds=60, megabytes=1000))
    except OverLimitError as error:
        raise ValueError(f"is over the limit of {error}. Subset it.") from None
    except ValueError:
        raise ValueError("is damaged (it does not unpack). Download or export it again.") from None


def unpack(data: bytes) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    reader, file = SFNTReader(BytesIO(data)), BytesIO()
    writer = SFNTWriter(file, len(reader.tables), reader.sfntVersion)
    for tag in sorted(reader.tables):
        writer[tag] = reader[tag]
        if file.tell() > MAX_UNPACKED_MEGABYTES * 2**20:
            raise OverLimitError(f"{MAX_UNPACKED_MEGABYTES} MB when unpacked")
    writer.close()
    return file.getvalue()
