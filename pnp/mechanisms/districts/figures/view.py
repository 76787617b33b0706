"""A deployment as a plan to set the table from, with or without the wins that prove it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.drawing.colour import mix
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Node, flaws, group
from pnp.drawing.text.lines import SMALLEST_PT, text_box
from pnp.figures.layout_view import LayoutView, Score
from pnp.layouts.layout import Layout
from pnp.mechanisms.districts.bitboard import INNER
from pnp.mechanisms.districts.figures.board_map import BoardMap
from pnp.mechanisms.districts.judge import DistrictsJudge
from pnp.mechanisms.districts.notation import replay
from pnp.mechanisms.districts.position import Position

_HEADING = 4.5


class DistrictsView(LayoutView[DistrictsJudge]):
    def map(self, layout: Layout, box: Rect, *, routes: bool = False) -> Node:
        start = self.judge.start(self.judge.state(layout))
        if not routes:
            plan = self._plan(box, 4.5)
            return group([*self._position(plan, start), *plan.coordinates(9), *plan.numbers(start)])
        games = layout.proof["witness"].items()
        nodes: list[Node] = []
        for (side, game), half in zip(games, box.columns(len(games), 2), strict=True):
            nodes += self._win(start, side, game, half)
        return group(nodes)

    def scores(self, layout: Layout) -> list[Score]:
        words, role = self.context.words, layout.fields["role"]
        scores = []
        for side, game in layout.proof["witness"].items():
            can_win = words("districts.can-win", turn=len(game["turns"]))
            scores.append(Score(None, can_win, words(f"districts.roles.{role}.{side}")))
        return scores

    def summary(self, layout: Layout) -> str:
        return self.context.words("districts.stones", count=len(layout.fields["stones"]))

    def _plan(self, box: Rect, margin: float) -> BoardMap:
        """The whole board, with room above and to its left for coordinates."""
        columns, rows = self.judge.board.grid.size
        cell = min((box.width - margin - 0.5) / columns, (box.height - margin - 0.5) / rows)
        left = max(box.x + margin, box.centre[0] - cell * columns / 2)
        last = columns - 1, rows - 1
        return BoardMap(self.context, self.judge.board, (0, 0), last, (left, box.y + margin), cell)

    def _position(self, plan: BoardMap, position: Position) -> Iterator[Node]:
        palette = self.context.theme.palette
        yield from plan.ground({mix(palette.floor, palette.glow, 0.3): self.judge.zones[INNER]})
        yield from plan.pieces(position)

    def _win(
        self, start: Position, side: str, game: Mapping[str, Any], box: Rect
    ) -> Iterator[Node]:
        """The avatars' moves as arrows, above the game written out."""
        theme, words = self.context.theme, self.context.words
        heading = theme.label(8, theme.palette.accent)
        yield text_box(words(f"districts.wins.{side}"), heading, box._replace(height=_HEADING))
        plan = self._plan(box._replace(y=box.y + _HEADING, height=box.height - _HEADING), 3)
        yield from self._position(plan, start)
        yield from plan.coordinates(SMALLEST_PT)
        for before, action, _ in replay(self.judge.rules, start, game["turns"]):
            for path in (path for path in action.paths if path[0] in before.avatars):
                colour = self.context.seats[before.avatars.index(path[0])].colour
                yield from plan.arrows([path], 0, colour)
        top = plan.frame.bottom + 1.5
        yield from self._turns(game["turns"], box._replace(y=top, height=box.bottom - top))

    def _turns(self, turns: Sequence[Sequence[str]], box: Rect) -> Iterator[Node]:
        """As many turns as fit."""
        words = self.context.words
        style = replace(self.context.theme.label(7.5, bold=False), leading=1.12)
        actions = ("; ".join(turn) or words("districts.no-action") for turn in turns)
        lines = [words("districts.turn", number=n, actions=a) for n, a in enumerate(actions, 1)]
        for count in range(len(lines), 0, -1) if box.height > _HEADING else ():
            text = "\n".join(lines[:count]) + " …" * (count < len(lines))
            if not any(flaws(node := text_box(text, style, box, "left", "top"))):
                yield node
                return
