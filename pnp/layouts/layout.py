"""A starting layout with its verdict and its proof."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.problems import Place, Problem

RECORD_FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Layout:
    """One judged layout.

    `fields` holds the game's own data, such as `walls`, and `proof` what shows that it can be
    played, such as `routes`. An illegal layout has no code, no further verdict and no proof.
    `solvable` is None for a legal layout that could be neither proved nor disproved.
    """

    game: str
    board: tuple[int, int]
    players: int
    fields: Mapping[str, Any]
    legal: bool
    code: str | None = None
    solvable: bool | None = None
    fair: bool | None = None
    problems: tuple[Problem, ...] = ()
    proof: Mapping[str, Any] = field(default_factory=dict)
    style: str | None = None
    grade: str | None = None

    def record(self) -> dict[str, Any]:
        """The layout as `--json` prints it."""
        record = {
            "format": RECORD_FORMAT,
            "game": self.game,
            "board": list(self.board),
            "players": self.players,
            "code": self.code,
            **self.fields,
            "legal": self.legal,
            "solvable": self.solvable,
            "fair": self.fair,
            "problems": [{"kind": p.kind, "message": p.text, **p.details} for p in self.problems],
            **self.proof,
        }
        if self.style:
            record["style"] = self.style
        if self.grade:
            record["grade"] = self.grade
        return record


@dataclass(frozen=True)
class Entry:
    """A layout as it was written down, not yet judged."""

    fields: Mapping[str, Any]
    place: Place | None = None
