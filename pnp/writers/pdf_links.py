"""Links in a PDF: to an anchor on one of its pages, or to an address."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFString

from pnp.drawing.geometry import IDENTITY, Matrix, Rect
from pnp.drawing.scene import Anchor, Link
from pnp.writers.numbers import number, numbers


class PdfLinks:
    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.destinations: dict[str, PDFArray] = {}
        #: Each link's page number from 0, its area in points, and its target.
        self.links: list[tuple[int, Rect, str]] = []

    def note(self, node: Link | Anchor, frames: Sequence[Matrix]) -> None:
        """On the page being drawn. `frames` lead from the page's points in to the node."""
        matrix = IDENTITY
        for frame in frames:
            matrix = frame.then(matrix)
        if isinstance(node, Link):
            area = Rect.around(map(matrix.apply, node.box.corners))
            self.links.append((self.canvas.getPageNumber() - 1, area, node.target))
        else:
            left, top = map(number, matrix.apply((node.x, node.y)))
            place = PDFArray([self.canvas._doc.thisPageRef(), "/XYZ", left, top, "null"])
            self.destinations.setdefault(f"#{node.name}", place)

    def attach(self) -> None:
        """Once every page is drawn, since a link may point forwards."""
        objects = self.canvas._doc
        for index, box, target in self.links:
            entries: dict[str, Any] = {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]"}
            entries["Rect"] = f"[{numbers((box.x, box.y, box.right, box.bottom))}]"
            if target in self.destinations:
                entries["Dest"] = self.destinations[target]
            elif target.startswith("#"):
                continue
            else:
                address = PDFString(quote(target, safe="%/:?#[]@!$&'()*+,;="))
                entries["A"] = PDFDictionary({"S": "/URI", "URI": address})
            page = objects.Pages.pages[index]
            page.Annots = [*(page.Annots or ()), objects.Reference(PDFDictionary(entries))]
