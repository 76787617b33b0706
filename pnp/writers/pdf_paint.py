"""Opacity and gradients in a PDF. Each is stored once, however many pages and forms use it."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from math import ceil, floor
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from pnp.drawing.colour import channels
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Gradient, Shape
from pnp.drawing.shapes import points_of
from pnp.writers.numbers import matrix_text, number, numbers

#: Positions along a gradient, each with its colour's channels or its one level of grey.
_Ramp = tuple[tuple[float, tuple[float, ...]], ...]

_GEOMETRY = {
    "linear": {"ShadingType": 2, "Coords": "[0 0 1 0]"},
    "radial": {"ShadingType": 3, "Coords": "[0 0 0 0 0 1]"},
}


class PdfPaint:
    def __init__(self, objects: Any) -> None:
        self.objects = objects
        self.stored: dict[Hashable, tuple[str, Any]] = {}
        #: What the page or form being drawn has used, by the kind of resource and the name.
        self.used: dict[str, dict[str, Any]] = {}

    def opacity(self, opacity: float) -> str:
        """The operator that makes what follows see-through."""
        level = number(opacity)
        return self._use("ExtGState", level, lambda: {"ca": level, "CA": level}) + " gs"

    def gradient(self, gradient: Gradient, shape: Shape) -> str:
        """The operators that paint a gradient over a shape, which must be the clip."""
        kind, stops, mask = gradient.kind, gradient.stops, ""
        if any(stop.opacity < 1 for stop in stops):
            levels = tuple((stop.at, (stop.opacity,)) for stop in stops)
            box = Rect.around(map(gradient.matrix.source_of, points_of(shape))).grown(0.1)
            reach = floor(box.x), floor(box.y), ceil(box.right), ceil(box.bottom)
            key = kind, levels, reach
            mask = self._use("ExtGState", key, lambda: self._mask(*key)) + " gs "
        colours = tuple((stop.at, channels(stop.colour)) for stop in stops)
        shading = self._use("Shading", (kind, colours), lambda: _shading(kind, colours))
        return f"{matrix_text(gradient.matrix)} cm {mask}{shading} sh"

    def take_used(self) -> dict[str, dict[str, Any]]:
        """The resources of a finished page or form. reportlab would leave them out of a form's."""
        used, self.used = self.used, {}
        return used

    def _use(self, kind: str, key: Hashable, entries: Callable[[], dict[str, Any]]) -> str:
        if key not in self.stored:
            reference = self.objects.Reference(PDFDictionary(entries()))
            self.stored[key] = f"p{len(self.stored)}", reference
        name, reference = self.stored[key]
        self.used.setdefault(kind, {})[name] = reference
        return f"/{name}"

    def _mask(self, kind: str, levels: _Ramp, reach: tuple[int, ...]) -> dict[str, Any]:
        """A shading has no opacity of its own, so a second one, in grey, masks it."""
        shadings = PDFDictionary({"mask": PDFDictionary(_shading(kind, levels))})
        form = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": PDFArray(reach),
            "Group": "<< /S /Transparency /CS /DeviceGray >>",
            "Resources": PDFDictionary({"Shading": shadings}),
        }
        stream = self.objects.Reference(PDFStream(PDFDictionary(form), "/mask sh"))
        return {"SMask": PDFDictionary({"S": "/Luminosity", "G": stream})}


def _shading(kind: str, ramp: _Ramp) -> dict[str, Any]:
    # Two stops in one place make a sharp edge, and need no blend between them.
    whole = [(0, ramp[0][1]), *ramp, (1, ramp[-1][1])]
    spans = [(a, b) for a, b in pairwise(whole) if round(b[0], 4) > round(a[0], 4)]
    blends = " ".join(
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{numbers(a, 4)}] /C1 [{numbers(b, 4)}] >>"
        for (_, a), (_, b) in spans
    )
    joints = numbers(tuple(start for (start, _), _ in spans[1:]), 4)
    stitched = (
        f"<< /FunctionType 3 /Domain [0 1] /Functions [{blends}] /Bounds [{joints}] "
        f"/Encode [{'0 1 ' * len(spans)}] >>"
    )
    return {
        **_GEOMETRY[kind],
        "ColorSpace": "/DeviceRGB" if len(ramp[0][1]) == 3 else "/DeviceGray",
        "Function": stitched if joints else blends,
        "Extend": "[true true]",
    }
