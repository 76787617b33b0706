"""Reads the way that a road takes from space to space, or a river from side to side."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from math import dist
from typing import NamedTuple, TypeVar

from pnp.boards.grid import Grid
from pnp.boards.sides import COMPASS, Corner, around, compass_point, side_between, spaces_at
from pnp.boards.spaces import Space
from pnp.problems import excerpt

Stop = TypeVar("Stop", Space, Corner)
#: What straying from the straight line costs, as a share of the distance strayed.
_STRAYING = 0.001


class RoadRoute(NamedTuple):
    spaces: list[Space]
    #: The compass points by which its first and last spaces lead off the board, if they do.
    way_in: str | None = None
    way_out: str | None = None


def read_road(grid: Grid, text: str) -> RoadRoute:
    """Read spaces such as `west a2 b2 to f5`. Raises ValueError."""
    words = _words(text)
    way_in = compass_point(words.pop(0)) if words and compass_point(words[0]) else None
    way_out = compass_point(words.pop()) if words and compass_point(words[-1]) else None
    spaces: list[Space] = []
    for word, is_far in _legs(words):
        if compass_point(word):
            raise ValueError(f"'{word}' leads off the board, so it goes first or last.")
        space = space_named(grid, word)
        if is_far:
            spaces += _straightest(spaces[-1], space, grid.neighbours.__getitem__, grid.centre)[1:]
        elif not spaces or space in grid.neighbours[spaces[-1]]:
            spaces.append(space)
        else:
            last = grid.name(spaces[-1])
            raise ValueError(
                f"{last} and {word} do not adjoin. {_neighbours(grid, spaces[-1])} "
                f"For the straightest way, write '{last} to {word}'."
            )
    if not spaces or (len(spaces) == 1 and not (way_in or way_out)):
        raise ValueError(f"A road needs two {grid.noun} or more, as in '{_sample(grid, ' ')}'.")
    for way, space in ((way_in, spaces[0]), (way_out, spaces[-1])):
        if way and not _leads_off(grid, space, way):
            mend = f"Carry the road on to the rim, or leave '{way}' out."
            raise ValueError(f"{grid.name(space)} is not on the board's {way} rim. {mend}")
    return RoadRoute(spaces, way_in, way_out)


def read_river(grid: Grid, text: str) -> list[Corner]:
    """Read sides such as `a1-b1 a2-b2 to e5-south` as the corners passed. Raises ValueError."""
    corners: list[Corner] = []
    last = ""
    for word, is_far in _legs(_words(text)):
        ends = _side(grid, word)
        if not corners:
            corners = list(ends)
        elif set(ends) == set(corners[-2:]):
            raise ValueError(f"{last} and {word} are the same side. Leave one out.")
        else:
            if len(corners) == 2:  # only now is it clear which way the first side runs
                corners.sort(key=lambda c: -min(dist(c, end) for end in ends))
            near, far = sorted(ends, key=lambda end: dist(end, corners[-1]))
            if is_far:
                way = _straightest(corners[-1], near, partial(_next_corners, grid), lambda c: c)
                corners += way[1:]
            if corners[-1] != near:
                raise ValueError(
                    f"The side {word} does not start where {last} ends. Add the sides between "
                    f"them or, for the straightest way, write '{last} to {word}'."
                )
            corners += [far] if far != corners[-2] else []
        last = word
    if not corners:
        raise ValueError(f"A river needs a side to run along, such as {_sample(grid, '-')}.")
    return corners


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").replace("–", "-").split()


def _legs(words: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Each name, and whether `to` leads to it."""
    for index, word in enumerate(words):
        if word != "to":
            yield word, index > 0 and words[index - 1] == "to"
        elif index in (0, len(words) - 1) or words[index - 1] == "to":
            raise ValueError("'to' needs a place on the board before it and after it.")


def space_named(grid: Grid, name: str) -> Space:
    if (space := grid.named(name)) is None:
        mend = f"{grid.noun.capitalize()} run from {grid.name_range}."
        if "-" in name:
            mend += " Put a space between one and the next."
        raise ValueError(f"{excerpt(name)} is not on the board. {mend}")
    return space


def _side(grid: Grid, word: str) -> tuple[Corner, Corner]:
    name, _, beyond = word.partition("-")
    if not beyond:
        mend = f"Name the {grid.noun} on both banks, as in {_sample(grid, '-')}."
        raise ValueError(f"{excerpt(word)} is not a side, and a river runs along sides. {mend}")
    space = space_named(grid, name)
    if way := compass_point(beyond):
        if way not in grid.directions:
            raise ValueError(f"{name} has no {way} side. It has {', '.join(grid.directions)}.")
        return side_between(grid, space, grid.step(space, way))
    if (other := space_named(grid, beyond)) not in grid.neighbours[space]:
        raise ValueError(f"{name} and {beyond} do not adjoin. {_neighbours(grid, space)}")
    return side_between(grid, space, other)


def _neighbours(grid: Grid, space: Space) -> str:
    names = ", ".join(map(grid.name, sorted(grid.neighbours[space])))
    return f"Next to {grid.name(space)} are {names}."


def _sample(grid: Grid, separator: str) -> str:
    return separator.join(map(grid.name, grid.edges[0]))


def _leads_off(grid: Grid, space: Space, way: str) -> bool:
    """Whether there is no space on the side, or on either of the sides, nearest to that way."""
    (x, y), (across, down) = grid.centre(space), COMPASS[way]
    ahead = {
        near: round((grid.centre(near)[0] - x) * across + (grid.centre(near)[1] - y) * down, 3)
        for near in around(grid, space)
    }
    return not any(grid.holds(near) for near in ahead if ahead[near] == max(ahead.values()))


def _next_corners(grid: Grid, corner: Corner) -> list[Corner]:
    sides = (
        side_between(grid, space, near)
        for space in filter(grid.holds, spaces_at(grid, corner))
        for near in around(grid, space)
    )
    return sorted({end for side in sides if corner in side for end in side} - {corner})


def _straightest(
    start: Stop,
    end: Stop,
    onward: Callable[[Stop], Iterable[Stop]],
    position: Callable[[Stop], tuple[float, float]],
) -> list[Stop]:
    """Of the shortest ways, the one that keeps nearest to the straight line."""
    (x, y), (u, v) = position(start), position(end)
    length = dist((x, y), (u, v)) or 1
    came_from: dict[Stop, Stop] = {}
    waiting = [(0.0, 0.0, start, start)]
    while end not in came_from:
        _, cost, here, before = heappop(waiting)
        if here in came_from:
            continue
        came_from[here] = before
        for near in onward(here):
            a, b = position(near)
            strayed = abs((a - x) * (v - y) - (b - y) * (u - x)) / length
            total = round(cost + round(dist(position(here), (a, b)), 2) + _STRAYING * strayed, 7)
            heappush(waiting, (round(total + 0.99 * dist((a, b), (u, v)), 7), total, near, here))
    way = [end]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]
