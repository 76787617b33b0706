"""Shapes for a 3D printer: a binary STL file for each, and a list of how many to print."""

import struct
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from math import hypot

from pnp.drawing.mesh import Mesh, extent, normal
from pnp.figures.contents import part_name
from pnp.parts.part import PartContext
from pnp.parts.solids.models import Model
from pnp.writers import PRINT_LIST, STL
from pnp.writers.files import File, numbered, safe_stem

# A header that began with "solid" would be taken for the text form of STL.
_HEADER = b"pnp, in millimetres".ljust(80)
_FACET = struct.Struct("<12f2x")


def stl_files(models: Sequence[Model], context: PartContext) -> Iterator[File]:
    """Each file is named after the first part that has its shape."""
    stems: dict[str, str] = {}
    numbers: Counter[str] = Counter()
    named = {}
    for model in models:
        part = next(iter(model.counts)).part
        if part not in stems:
            stems[part] = safe_stem(part, stems.values())
        numbers[part] += 1
        stem = stems[part] + "_base" * (model.design.kind == "base")
        named[numbered(stem, numbers[part], STL)] = model
    yield from ((f"{STL}/{name}", write_stl(model.mesh)) for name, model in named.items())
    if named:
        yield PRINT_LIST, "".join(f"{line}\n" for line in _print_list(named, context)).encode()


def write_stl(mesh: Mesh) -> bytes:
    facets = []
    for a, b, c in mesh:
        outwards = normal(a, b, c)
        facets.append(_FACET.pack(*(axis / hypot(*outwards) for axis in outwards), *a, *b, *c))
    return b"".join([_HEADER, struct.pack("<I", len(mesh)), *facets])


def _print_list(named: dict[str, Model], context: PartContext) -> Iterator[str]:
    words = context.words
    yield words("solids.title", game=context.about.title)
    for name, model in named.items():
        size = " x ".join(f"{round(side, 2):g}" for side in extent(model.mesh))
        yield ""
        yield words("solids.file", file=name, count=model.counts.total(), size=size)
        for (part, team), count in model.counts.items():
            use = part_name(context, part) + (f", {team}" if team else "")
            yield f"  {count:>4}  {use}"
    topics = ["printing"]
    for design in (model.design for model in named.values()):
        topics += [design.kind, *[f"marked-{design.kind}"] * design.is_marked]
    for topic in dict.fromkeys(topics):
        yield ""
        yield textwrap.fill(words(f"solids.{topic}"), 78)
