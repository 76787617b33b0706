"""What a series of games came to."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import Any

from pnp.engines.engine import Engine
from pnp.engines.state import GOAL
from pnp.playtesting.match import UNFINISHED, Match
from pnp.playtesting.runner import Series
from pnp.playtesting.shares import Share

REPORT_FORMAT = 1


@dataclass
class Results:
    game: str
    engine: Engine[Any]
    series: Series
    #: By side.
    wins: Counter[int] = field(default_factory=Counter)
    #: By the winning side's place in the order of play, from 0.
    wins_by_place: Counter[int] = field(default_factory=Counter)
    #: Each order in which the sides have played.
    orders: set[tuple[int, ...]] = field(default_factory=set)
    endings: Counter[str] = field(default_factory=Counter)
    #: The wins that the designer describes, by `Outcome.detail`, if the engine tells them apart.
    victories: Counter[str] = field(default_factory=Counter)
    #: Each game's turns.
    lengths: list[int] = field(default_factory=list)
    lead_changes: int = 0
    #: As in `Match`.
    taken: Counter[str] = field(default_factory=Counter)
    offered: Counter[str] = field(default_factory=Counter)
    chosen: Counter[str] = field(default_factory=Counter)
    heat: Counter[tuple[int, int]] = field(default_factory=Counter)

    def add(self, match: Match) -> None:
        order = tuple(dict.fromkeys(map(self.engine.side_of, match.order)))
        self.orders.add(order)
        if (winner := match.outcome.winner) is not None:
            self.wins[winner] += 1
            self.wins_by_place[order.index(winner)] += 1
        self.endings[match.outcome.ending] += 1
        if match.outcome.detail:
            self.victories[match.outcome.detail] += 1
        self.lengths.append(match.turns)
        self.lead_changes += match.lead_changes
        self.taken += match.taken
        self.offered += match.offered
        self.chosen += match.chosen
        self.heat += match.heat

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def unfinished(self) -> int:
        return self.endings[UNFINISHED]

    @property
    def draws(self) -> int:
        return self.games - self.unfinished - self.wins.total()

    @property
    def by_side(self) -> list[Share]:
        return [Share(self.wins[side], self.games) for side in range(len(self.engine.sides))]

    @property
    def by_place(self) -> list[Share]:
        places = range(len(self.engine.sides))
        return [Share(self.wins_by_place[place], self.games) for place in places]

    @property
    def is_balanced(self) -> bool:
        return all(share.is_balanced(len(self.engine.sides)) for share in self.by_side)

    def ending_rows(self) -> list[tuple[str, int]]:
        """Each ending and its games, commonest first, with `goal` followed by its victories."""
        rows = []
        for name, count in self.endings.most_common():
            rows.append((name, count))
            if name == GOAL:
                rows += [(detail, self.victories[detail]) for detail in self.engine.details]
        return rows

    def length_at(self, part: float) -> int:
        """The turns within which that part of the games had ended."""
        return sorted(self.lengths)[round(part * (self.games - 1))]

    def record(self) -> dict[str, Any]:
        engine, series, by_side = self.engine, self.series, self.by_side
        return {
            "format": REPORT_FORMAT,
            "game": self.game,
            "players": series.players,
            "code": series.layout.code if series.layout else None,
            "variants": list(series.variants),
            "seed": series.seed,
            "games": self.games,
            "draws": self.draws,
            "unfinished": self.unfinished,
            "seats": [
                {"seat": name, "side": engine.sides[side].name, "bot": bot} | by_side[side].record()
                for seat, (name, bot) in enumerate(zip(engine.seats, series.bots, strict=True))
                for side in [engine.side_of(seat)]
            ],
            "endings": dict(self.endings.most_common()),
            "victories": {name: self.victories[name] for name in engine.details},
            "first_player": self.by_place[0].record(),
            "turn_order": [share.record() for share in self.by_place],
            "turns": {
                "mean": round(fmean(self.lengths), 1),
                "median": median(self.lengths),
                "least": min(self.lengths),
                "most": max(self.lengths),
            },
            "lead_changes": round(self.lead_changes / self.games, 2),
            "actions": {
                kind: {
                    "taken": self.taken[kind],
                    "offered": self.offered[kind],
                    "chosen": self.chosen[kind],
                }
                for kind in engine.kinds
            },
            "heat": self.heat_rows(),
        }

    def heat_rows(self) -> list[list[int]]:
        columns, rows = map(len, self.engine.heat_grid)
        return [[self.heat[column, row] for column in range(columns)] for row in range(rows)]
