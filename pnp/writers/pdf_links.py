"""Links in a PDF: to a place on one of its pages, or to an address."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFObjectReference, PDFString

from pnp.drawing.geometry import IDENTITY, PT, Matrix, Rect
from pnp.drawing.scene import Link, Page
from pnp.writers.numbers import number, numbers


def add_link(canvas: Any, link: Link, frames: Sequence[Matrix], pages: Sequence[Page]) -> None:
    """To the page being drawn. `frames` are its groups' matrices, outermost first."""
    target: dict[str, Any]
    if link.address:
        address = PDFString(quote(link.address, safe="%/:?#[]@!$&'()*+,;="))
        target = {"A": PDFDictionary({"S": "/URI", "URI": address})}
    elif link.page is not None and 0 <= link.page < len(pages):
        top = number((pages[link.page].height - link.y) / PT)
        page = PDFObjectReference(f"Page{link.page + 1}")
        target = {"Dest": PDFArray([page, "/XYZ", "null", top, "null"])}
    else:
        return
    matrix = IDENTITY
    for frame in frames:
        matrix = frame.then(matrix)
    height = pages[canvas.getPageNumber() - 1].height
    box = Rect.around((x / PT, (height - y) / PT) for x, y in map(matrix.apply, link.box.corners))
    area = f"[{numbers((box.x, box.y, box.right, box.bottom))}]"
    entries = {"Type": "/Annot", "Subtype": "/Link", "Rect": area, "Border": "[0 0 0]"}
    canvas._addAnnotation(PDFDictionary(entries | target))
