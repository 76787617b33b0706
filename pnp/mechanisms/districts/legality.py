"""Read a deployment as people type it, and list all that is wrong with it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pnp.mechanisms.districts.bitboard import INNER, OUTER, Bitboard
from pnp.mechanisms.districts.position import ROLES
from pnp.problems import Problem, counted, excerpt

_OTHER_SPELLINGS = {"defense": "defence", "defend": "defence"}
_WORD = re.compile(r"[^\s,;]+")
_MAX_NAMED = 8


def role_named(typed: object) -> str:
    word = str(typed).strip().lower()
    return _OTHER_SPELLINGS.get(word, word)


def names_in(value: Any) -> list[str]:
    """The words of a list or of a run of text. A list within a list is one mistaken name."""
    items = value if isinstance(value, list | tuple) else [value]
    return [name for item in items for name in _words(item)]


def _words(item: Any) -> list[str]:
    if isinstance(item, list | tuple):
        return [f"[{', '.join(map(str, item))}]"]
    return _WORD.findall(str(item).lower())


@dataclass(frozen=True)
class DeploymentChecker:
    board: Bitboard
    #: The squares of the inner and the outer region.
    zones: Mapping[str, int]
    guests: int
    stones: int

    @staticmethod
    def regions(role: str) -> tuple[str, str]:
        """Where the host starts, and where the guests do."""
        return (OUTER, INNER) if role == "attack" else (INNER, OUTER)

    def problems(self, fields: Mapping[str, Any]) -> Iterator[Problem]:
        """`fields` has the role, and a list of names for each of the other three."""
        if fields["role"] not in ROLES:
            message = f"{excerpt(fields['role'])} is not a role for the host."
            yield Problem("role", message, f"Write {' or '.join(ROLES)}.")
        yield from self._counts(fields)
        everyone = [*fields["host"], *fields["stones"], *fields["guests"]]
        if unknown := [name for name in everyone if self.board.named(name) is None]:
            mend = f"Squares run from {self.board.grid.name_range}."
            yield _problem("off-board", "Not on the board", unknown, mend, quoted=True)
        times = Counter(spot for spot in map(self.board.named, everyone) if spot is not None)
        if shared := [self.board.name(spot) for spot, count in times.items() if count > 1]:
            yield _problem(
                "shared", "More than one piece", shared, "Give each a square of its own."
            )
        if barred := self._within(fields["stones"], self.board.origin):
            yield _problem(
                "origin", "A stone on the Origin", barred, "Only an avatar may go there."
            )
        if fields["role"] in ROLES:
            yield from self._wrong_zones(fields)

    def _counts(self, fields: Mapping[str, Any]) -> Iterator[Problem]:
        game = f"A game of {self.guests + 1} players"
        for field, noun, wanted, also in (
            ("host", "host", 1, ""),
            ("guests", "guest", self.guests, ", or give the --players that it is for"),
            ("stones", "stone", self.stones, ""),
        ):
            if extra := len(fields[field]) - wanted:
                message = f"{game} has {counted(wanted, noun)}, not {len(fields[field]):,}."
                mend = f"{'Remove' if extra > 0 else 'Add'} {abs(extra):,}{also}."
                details = {"pieces": fields[field], "count": wanted + extra, "expected": wanted}
                yield Problem("count", message, mend, details=details)

    def _wrong_zones(self, fields: Mapping[str, Any]) -> Iterator[Problem]:
        home, away = self.regions(fields["role"])
        doing = "attacks" if fields["role"] == "attack" else "defends"
        hosts = [*fields["host"], *fields["stones"]]
        placed_well = self._within(hosts, self.zones[home])
        placed_well += self._within(fields["guests"], self.zones[away])
        other_role = ROLES[fields["role"] == "attack"]
        otherwise = "" if placed_well else f" Or write 'role: {other_role}': it is the host's role."
        for field, who, starts, region in (
            ("host", "The host's avatar is", "it starts", home),
            ("stones", "Stones are", "they start", home),
            ("guests", "Guests are", "they start", away),
        ):
            if outside := self._within(fields[field], ~self.zones[region]):
                mend = f"When the host {doing}, {starts} in the {region} districts.{otherwise}"
                yield _problem("zone", f"{who} in the wrong zone", outside, mend)

    def _within(self, names: Sequence[str], area: int) -> list[str]:
        spots = (self.board.named(name) for name in names)
        return [self.board.name(s) for s in spots if s is not None and area >> s & 1]


def _problem(
    kind: str, what: str, names: Sequence[str], mend: str, *, quoted: bool = False
) -> Problem:
    names = list(dict.fromkeys(names))
    shown = ", ".join(excerpt(name) if quoted else name for name in names[:_MAX_NAMED])
    more = f" and {len(names) - _MAX_NAMED:,} more" if len(names) > _MAX_NAMED else ""
    return Problem(kind, f"{what}: {shown}{more}.", mend, details={"pieces": names})
