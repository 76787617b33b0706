"""Joins a map's tables, regions and path into its places and links, and finds their faults."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any

from pydantic import PlainValidator

from pnp.boards.map_grid import MapGrid
from pnp.drawing.geometry import Rect
from pnp.parts.boards.map_path import NumberedPath
from pnp.parts.boards.map_rows import MAX_PLACES, Links, Places
from pnp.parts.boards.map_shapes import MapLink, MapPlace
from pnp.parts.boards.regions import RegionFace
from pnp.parts.part import part_fault
from pnp.parts.table_rows import ReadRows
from pnp.problems import Problem, excerpt, suggest
from pnp.spec.placeholders import comparable
from pnp.spec.values import GridSize, Size

_BARE, _HOLDING = 8.0, 12.0
_SHORTCUT = {"arrow": True, "bend": 0.12, "width": 2.0}
_RUN = re.compile(r"([0-9]{1,3})[-–:]([0-9]{1,3})")


def _parse_places(value: Any) -> tuple[str, ...]:
    names = value.split(",") if isinstance(value, str) else value
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise ValueError("This takes a list of places' names, or on a path numbers: 5 9 20-24.")
    return tuple(name.strip() for name in names if name.strip())


class MapRegion(RegionFace):
    """Some of a map's places. Its colour, icon and label go on those that have none."""

    places: Annotated[tuple[str, ...], PlainValidator(_parse_places)] = ()
    """Its places, besides those whose `region` names it. On a path, numbers: 5 9 20-24."""


class Network:
    """Nothing but `faults` may be asked for until that has found none."""

    def __init__(
        self,
        places: ReadRows[Places],
        links: ReadRows[Links],
        regions: Mapping[str, MapRegion],
        path: NumberedPath | None,
        field: Rect,
        space: float,
        units: Size | None,
    ) -> None:
        self._places, self._links, self._regions, self._path = places, links, regions, path
        self._field, self._space, self._units = field, space, units
        numbers = [str(number + 1) for number in range(path.spaces)] if path else []
        self.names = numbers or [str(row.name) for row in places.rows]
        self._index = {comparable(name): index for index, name in enumerate(self.names)}

    def faults(self, key: str) -> Iterator[Problem]:
        found = list(self._place_faults())
        yield from found
        for name, region in self._regions.items():
            if unknown := [each for each in self._listed(region) if self._is_unknown(each)]:
                yield part_fault("name", (key, "regions", name, "places"), *self._no(unknown[0]))
            elif not found and not self._members[name]:
                mend = "List its 'places', or name it in the places' column 'region'."
                yield part_fault("name", (key, "regions", name), f"'{name}' has no places.", mend)
        for index, link in enumerate(self._links.rows):
            for option, name in (("from", link.from_), ("to", link.to)):
                if not name:
                    problem = Problem("missing", f"A link needs a '{option}'.", "Name a place.")
                    yield self._links.fault(index, option, problem)
                elif self._is_unknown(name):
                    yield self._links.fault(index, option, Problem("name", *self._no(name)))
            if link.to and comparable(link.from_) == comparable(link.to):
                message = f"This link leads from {link.to} to itself."
                yield self._links.fault(index, "to", Problem("value", message, "Change one end."))

    @cached_property
    def places(self) -> list[MapPlace]:
        rows = {self._index[comparable(r.name)]: i for i, r in enumerate(self._places.rows)}
        given: list[dict[str, Any]] = [{} for _ in self.names]
        if self._path:
            colours = self._path.colours or (None,)
            for index, look in enumerate(given):
                look |= {"colour": colours[index % len(colours)], "label": ""}
        for name, region in self._regions.items():
            own = {"colour": region.colour, "icon": region.icon, "image": region.image}
            for index in self._members[name]:
                given[index] |= {k: v for k, v in {**own, "text": region.label}.items() if v}
        for index, at in rows.items():
            row = self._places.rows[at]
            given[index] |= {name: getattr(row, name) for name in row.model_fields_set}
        looks = [Places.model_construct(**look) for look in given]
        if self._path:
            return list(self._along_path(self._path, looks, rows))
        return [
            MapPlace(name, self._centre(look), look.size or _usual_size(look), look, rows[index])
            for index, (name, look) in enumerate(zip(self.names, looks, strict=True))
        ]

    @cached_property
    def links(self) -> list[MapLink]:
        """Those of the table. One to a place that `where` or `unless` left out is left out too."""
        links = []
        for index, row in enumerate(self._links.rows):
            one, other = (self._index.get(comparable(name)) for name in (row.from_, row.to))
            if self._path:
                row = row.model_copy(
                    update={k: v for k, v in _SHORTCUT.items() if getattr(row, k) is None}
                )
            if one is not None and other is not None:
                links.append(MapLink((one, other), row, index))
        return links

    @property
    def drawn_links(self) -> list[MapLink]:
        if not self._path or self._path.look == "band":
            return self.links
        look = Links.model_construct(width=self._space / 8, bend=0)
        return [*(MapLink(ends, look, None) for ends in self._steps), *self.links]

    @property
    def grid(self) -> MapGrid:
        regions = {name: [(index, 0) for index in each] for name, each in self._members.items()}
        links = (*self._steps, *(link.ends for link in self.links))
        return MapGrid(GridSize(len(self.names), 1), tuple(self.names), links, regions=regions)

    @property
    def _steps(self) -> list[tuple[int, int]]:
        """From each space of a path to the next."""
        numbers = list(range(self._path.spaces)) if self._path else []
        return list(pairwise(numbers + [0] * bool(self._path and self._path.shape == "loop")))

    @cached_property
    def _members(self) -> dict[str, list[int]]:
        """Each region's places. A region that only the table names has no look."""
        spelt = {comparable(name): str(name) for name in self._regions}
        names = {name: list(self._listed(region)) for name, region in self._regions.items()}
        for row in self._places.rows:
            for region in filter(None, map(str.strip, row.region.split(","))):
                names.setdefault(spelt.setdefault(comparable(region), region), []).append(row.name)
        return {
            str(region): sorted(
                {self._index[c] for n in each if (c := comparable(n)) in self._index}
            )
            for region, each in names.items()
        }

    def _listed(self, region: MapRegion) -> Iterator[str]:
        for name in region.places:
            for word in name.split() if self._path else [name]:
                if self._path and (run := _RUN.fullmatch(word)):
                    low, high = sorted(map(int, run.groups()))
                    yield from map(str, range(low, min(high, MAX_PLACES + 1) + 1))
                else:
                    yield word

    def _is_unknown(self, name: str) -> bool:
        return comparable(name) not in self._index and comparable(name) not in self._left_out

    @cached_property
    def _left_out(self) -> set[str]:
        return {comparable(row.get("name", "")) for row in self._places.left_out}

    def _no(self, name: str) -> tuple[str, str]:
        if self._path:
            return f"There is no space {excerpt(name)}.", f"They run from 1 to {len(self.names)}."
        return f"There is no place {excerpt(name)}.", suggest(name, self.names)

    def _place_faults(self) -> Iterator[Problem]:
        seen: dict[object, str] = {}
        for index, row in enumerate(self._places.rows):
            if found := self._place_fault(row, seen):
                option, message, mend = found
                yield self._places.fault(index, option, Problem("value", message, mend))
            seen[comparable(row.name)] = row.name

    def _place_fault(self, row: Places, seen: dict[object, str]) -> tuple[str, str, str] | None:
        """The option at fault, what is wrong, and the mend. `seen` has names and positions."""
        if not row.name:
            mend = "Give the number of a space." if self._path else "Give each one a name."
            return "name", "A place needs a 'name'.", mend
        if comparable(row.name) in seen:
            mend = "Keep one row." if self._path else "Rename one; its 'label' may stay the same."
            return "name", f"There are two places called {excerpt(row.name)}.", mend
        if self._path:
            if comparable(row.name) not in self._index:
                return "name", *self._no(row.name)
            fixed = ("x", "y", *(("size", "shape", "side") if self._path.look == "band" else ()))
            for option in (option for option in fixed if getattr(row, option)):
                return option, f"The path decides a space's '{option}'.", "Leave it blank."
            return None
        if row.x is None or row.y is None:
            return (
                "y" if row.x else "x",
                f"{row.name} has no position.",
                "Give it an 'x' and a 'y'.",
            )
        (x, y), field = self._centre(row), self._field
        if not field.grown(1e-6).meets(Rect.centred((x, y), 1e-9)):
            message = (
                f"{row.name} is at {x - field.x:g}, {y - field.y:g} mm, "
                f"off the {field.width:g} x {field.height:g} mm map."
            )
            mend = "Move it, or give the board a larger 'size', or the 'units' of these numbers."
            return "y" if field.x <= x <= field.right else "x", message, mend
        if (other := seen.setdefault((round(x, 1), round(y, 1)), row.name)) != row.name:
            return "x", f"{row.name} is exactly where {other} is.", "Move one."
        return None

    def _centre(self, row: Places) -> tuple[float, float]:
        assert row.x and row.y
        field, (across, down) = self._field, self._units or (None, None)
        return field.x + row.x.on(field.width, across), field.y + row.y.on(field.height, down)

    def _along_path(
        self, path: NumberedPath, looks: list[Places], rows: Mapping[int, int]
    ) -> Iterator[MapPlace]:
        winding = path.wound(self._field, self._space)
        assert winding
        line, step = winding
        for index, (name, look) in enumerate(zip(self.names, looks, strict=True)):
            centre, row = line.at(step * (index + 0.5)), rows.get(index)
            if path.look == "band":
                cell = line.band(step * index, step * (index + 1), self._space)
                yield MapPlace(name, centre, self._space, look, row, cell)
            else:
                # A stone shows its number, so any words go beside it.
                words = {"text": name, "label": look.label or look.text}
                look = look.model_copy(update={**words, "colour": look.colour or "parchment"})
                yield MapPlace(name, centre, look.size or self._space * 0.92, look, row)


def _usual_size(look: Places) -> float:
    return _HOLDING if look.icon or look.text or look.image else _BARE
