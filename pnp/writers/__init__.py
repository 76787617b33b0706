"""A module for each file format. Writers lay nothing out."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnp.drawing.scene import Document

FORMATS = ("pdf", "svg", "png")


class Rendering:
    """One document in any format. A format's library is loaded only if it is asked for."""

    def __init__(self, document: "Document") -> None:
        self.document = document

    @cached_property
    def pdf(self) -> bytes:
        from pnp.writers.pdf import write_pdf

        return write_pdf(self.document)

    def pages(self, kind: str) -> Iterator[bytes]:
        """A file for each page, as 'svg' or 'png'."""
        if kind == "png":
            from pnp.writers.png import write_pngs

            return write_pngs(self.pdf)
        from pnp.writers.svg import write_svg

        return (write_svg(page, self.document.title) for page in self.document.pages)
