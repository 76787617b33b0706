"""Page numbers within the text, which are known only once the text is in pages.

Numbers that moved the text could move themselves, without end. So the text is set once, with room
kept for the widest number, and each passage that has one is drawn again in the lines that it took.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pnp.drawing.scene import Group, Node, group
from pnp.drawing.text.lines import Align, Line, Style, draw_line, wrap
from pnp.drawing.text.markup import TextRun
from pnp.typeset.elements import PAGE, PAGE_NOTE

#: The page that each anchor is on.
Pages = Mapping[str, int]

_NARROWINGS = 40
_STEP = 0.4


class NoRoomError(Exception):
    """A number needs more digits than were kept for it."""


class _StandIn(str):
    """Digits that keep room for a page number."""

    __slots__ = ()


@dataclass
class PageNumbers:
    #: The words that follow a link, with `PAGE` in them.
    note: str
    digits: int
    _pending: dict[Group, Callable[[Pages], Node]] = field(default_factory=dict)

    def later(self, draw: Callable[[Pages], Node], *meanwhile: Node) -> Group:
        """A group that `completed` replaces."""
        self._pending[stand_in := group(meanwhile)] = draw
        return stand_in

    def completed(self, node: Node, pages: Pages) -> Node:
        """Raises NoRoomError."""
        if not (self._pending and isinstance(node, Group)) or node.shared:
            return node
        if node in self._pending:
            return self._pending[node](pages)
        return replace(node, children=tuple(self.completed(c, pages) for c in node.children))

    def with_room(self, run: TextRun) -> Iterator[TextRun]:
        """A link's run, with stand-ins for its page number."""
        if run.text == PAGE:
            yield run._replace(text=_StandIn("0" * self.digits))
        elif run.text == PAGE_NOTE:
            for index, words in enumerate(
                f" {self.note}".replace(f" {PAGE}", f"\xa0{PAGE}").split(PAGE)
            ):
                yield from self.with_room(run._replace(text=PAGE)) if index else ()
                yield run._replace(text=words)
        else:
            yield run

    def drawn(
        self, runs: Sequence[TextRun], lines: Sequence[Line], width: float, align: Align
    ) -> list[Group]:
        """Each of the lines that the runs were wrapped in, drawn from the origin."""
        art = [group(draw_line(line, 0, 0, width, align)) for line in lines]
        if not any(isinstance(run.text, _StandIn) for run in runs) or _overflows(lines, width):
            return art
        final: list[Line] = []

        def redrawn(index: int) -> Callable[[Pages], Node]:
            def draw(pages: Pages) -> Node:
                final[:] = final or _rewrapped(runs, pages, lines[0].style, width, len(lines))
                return group(draw_line(final[index], 0, 0, width, align) if final[index:] else ())

            return draw

        return [self.later(redrawn(index), each) for index, each in enumerate(art)]


def _rewrapped(
    runs: Sequence[TextRun], pages: Pages, style: Style, width: float, count: int
) -> list[Line]:
    numbered = [
        run._replace(text=str(pages.get(run.mark[1:], 0)))
        if isinstance(run.text, _StandIn)
        else run
        for run in runs
    ]
    lines = wrap(numbered, style, width)
    if len(lines) > count or _overflows(lines, width):
        raise NoRoomError
    # A short number may save a line, which would be left blank. Slightly shorter lines fill it.
    for step in range(1, _NARROWINGS if len(lines) < count else 0):
        if len(shorter := wrap(numbered, style, max(1, width - step * _STEP))) == count:
            return shorter
    return lines


def _overflows(lines: Sequence[Line], width: float) -> bool:
    return any(line.width > width + 1e-6 for line in lines)
