"""PNG, rendered from the PDF so that the two cannot differ."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

DPI = 200


def write_pngs(pdf: bytes) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            file = BytesIO()
            page.render(scale=DPI / 72).to_pil().save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
            page.close()
            yield file.getvalue()
    finally:
        document.close()
