"""The districts mechanism: one judge for typed and generated deployments alike."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pnp.boards.square_grid import SquareGrid
from pnp.layouts.board_size import wrong_board
from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import Entry, Mechanism, Request, Sampler, SetupContext, style_named
from pnp.mechanisms.districts.bitboard import (
    AVATARS,
    INNER,
    OUTER,
    STONES,
    Bitboard,
    bits_of,
    members,
)
from pnp.mechanisms.districts.codes import DeploymentCodes
from pnp.mechanisms.districts.legality import ROLES, Deployment, Inspector, names_in, role_named
from pnp.mechanisms.districts.notation import spot_named, written_game
from pnp.mechanisms.districts.options import DistrictsSetup
from pnp.mechanisms.districts.position import GUESTS, HOST, SIDE_NAMES, Position
from pnp.mechanisms.districts.rules import OPENING, DistrictRules
from pnp.mechanisms.districts.solver import find_win
from pnp.mechanisms.districts.text_map import draw_map, read_maps
from pnp.problems import InputError, Problem, RefusedError, counted

_STYLES = (*ROLES, "either")
# Tries shrink as each gets dearer, which keeps a hopeless search short.
_WORK_PER_SEARCH = 400_000
_MAX_TRIES = 200


class Districts(Mechanism):
    name = "districts"
    own_fields = ("role", "host", "stones", "guests")
    when_exhausted = "Raise setup.turn-limit or setup.effort, or allow more --tries."

    def __init__(self, setup: DistrictsSetup, grid: SquareGrid, context: SetupContext) -> None:
        super().__init__(context, grid.size)
        self.setup, self.guests = setup, context.players - 1
        self.stones = setup.stones_per_guest * self.guests
        self.board = Bitboard(grid)
        self.zones = {name: self.board.area(grid.region(name)) for name in (INNER, OUTER)}
        self.rules = DistrictRules(self.board, setup.draw_after)
        self.inspector = Inspector(self.board, self.zones, self.guests, self.stones)
        self.codes = DeploymentCodes(self.board)
        self.max_attempts = max(3, min(_MAX_TRIES, _WORK_PER_SEARCH // setup.effort))
        self._refuse_a_crowd(self._roles(None))

    def judge(self, entry: Entry, tolerance: int = 0) -> Layout:
        typed: dict[str, Any] = {name: names_in(entry.fields[name]) for name in self.own_fields[1:]}
        typed = {"role": role_named(entry.fields["role"]), **typed}
        problems = wrong_board(entry.fields.get("board"), self.board.grid.size, "squares")
        problems += self.inspector.problems(typed)
        if problems:
            fields = typed | {"host": " ".join(typed["host"])}
            return self._layout(fields, legal=False, problems=tuple(problems))
        return self._proved(self._deployment(typed))

    def seated(self, entry: Entry) -> int | None:
        guests, stones = (len(names_in(entry.fields[name])) for name in ("guests", "stones"))
        return (guests or stones // max(1, self.setup.stones_per_guest)) + 1

    def decode(self, code: str) -> Entry:
        return Entry(self._fields(self.codes.decode(code)))

    def sampler(self, request: Request) -> Sampler:
        roles = self._roles(request.style)
        self._refuse_a_crowd(roles)
        if self.setup.turn_limit <= OPENING:
            message = "No layout is solvable in one turn: nobody can win in the opening."
            raise RefusedError(Problem("impossible", message, "Raise setup.turn-limit."))

        def sample(random: Random) -> Layout | None:
            role = random.choice(roles)
            home, away = (self.zones[name] for name in self.inspector.regions(role))
            stones = sorted(random.sample([*members(home & ~self.board.origin)], self.stones))
            host = random.choice([*members(home & ~bits_of(stones))])
            guests = random.sample([*members(away)], self.guests)
            layout = self._proved(Deployment(role, (host, *guests), tuple(stones)))
            return layout if layout.solvable else None

        return sample

    def graded(self, layout: Layout, style: str | None) -> Layout:
        roles = ROLES if style is None else self._roles(style)
        if layout.legal and layout.fields["role"] not in roles:
            message = f"The host's role in this layout is {layout.fields['role']}, not {style}."
            raise InputError(Problem("usage", message, "Leave out --style."))
        return layout

    def start(self, layout: Layout) -> Position:
        """The position that a legal layout's game begins from."""
        return self._start(self._deployment(layout.fields))

    def sketch(self, layout: Layout) -> str:
        return draw_map(self.board, layout.fields)

    def read_freehand(self, text: str, name: str) -> list[Entry]:
        return read_maps(self.board, self.zones[OUTER], text, name)

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        if not layout.legal:
            return []
        opener = self.start(layout).side
        lines = ["The host attacks." if opener == HOST else "The host defends."]
        for side, game in layout.proof["witness"].items():
            if game is None:
                continue
            lines.append(f"The {side} can win on turn {len(game['turns'])}, by {game['by']}.")
            for index, actions in enumerate(game["turns"] if in_full else ()):
                acting = SIDE_NAMES[(opener + index) % 2]
                lines.append(
                    f"  {index + 1}. {acting + ':':<7} {'; '.join(actions) or 'no action'}"
                )
        return lines

    def needs(self) -> Mapping[str, int]:
        return {f"parts.{STONES}": self.stones, f"parts.{AVATARS}": self.context.players}

    def facts(self) -> Mapping[str, object]:
        return {
            "guests": self.guests,
            "stones": self.stones,
            "stones-per-guest": self.setup.stones_per_guest,
            "districts": len(self.board.districts),
            "draw-after": self.setup.draw_after,
            "turn-limit": self.setup.turn_limit,
        }

    def _proved(self, deployment: Deployment) -> Layout:
        start, limit = self._start(deployment), self.setup.turn_limit
        witness: dict[str, Any] = dict.fromkeys(SIDE_NAMES)
        problems = []
        for side, name in enumerate(SIDE_NAMES):
            finding = find_win(self.rules, start, side, limit, self.setup.effort)
            if finding.steps:
                witness[name] = written_game(self.board, start, finding.steps)
            else:
                problems.append(self._no_win(name, proven=finding.complete))
        kinds = {problem.kind for problem in problems}
        solvable = None if kinds == {"unproven"} else not kinds
        return self._layout(
            self._fields(deployment),
            legal=True,
            code=self.codes.encode(deployment),
            solvable=solvable,
            fair=solvable,
            problems=tuple(problems),
            proof={"witness": witness},
        )

    def _no_win(self, side: str, *, proven: bool) -> Problem:
        within = f"within {counted(self.setup.turn_limit, 'turn')}"
        if proven:
            message, mend = f"The {side} cannot win {within}.", "Raise setup.turn-limit."
            return Problem("unsolvable", message, mend, details={"side": side})
        tried = counted(self.setup.effort, "action")
        message = f"It is unproven that the {side} can win {within}: no way turned up in {tried}."
        mend = "Raise setup.effort or setup.turn-limit."
        return Problem("unproven", message, mend, details={"side": side})

    def _deployment(self, fields: Mapping[str, Any]) -> Deployment:
        host, stones, guests = (
            [spot_named(self.board, name) for name in names_in(fields[field])]
            for field in self.own_fields[1:]
        )
        return Deployment(fields["role"], (*host, *guests), tuple(sorted(stones)))

    def _fields(self, deployment: Deployment) -> dict[str, Any]:
        avatars = [*map(self.board.name, deployment.avatars)]
        return {
            "role": deployment.role,
            "host": "".join(avatars[:1]),
            "stones": [*map(self.board.name, deployment.stones)],
            "guests": avatars[1:],
        }

    def _start(self, deployment: Deployment) -> Position:
        opener = HOST if deployment.role == "attack" else GUESTS
        return self.rules.start(deployment.avatars, bits_of(deployment.stones), opener)

    def _roles(self, asked: str | None) -> tuple[str, ...]:
        style = self.setup.style if asked is None else style_named(role_named(asked), _STYLES)
        return (style,) if style in ROLES else ROLES

    def _refuse_a_crowd(self, roles: tuple[str, ...]) -> None:
        for home, away in map(self.inspector.regions, roles):
            squares = self.zones[home]
            room = min((squares & ~self.board.origin).bit_count(), squares.bit_count() - 1)
            if self.stones > room:
                message = f"{self.stones} stones do not fit: the {home} region has room for {room}."
                mend = f"Give {room // self.guests} stones a guest or fewer, or a larger region."
                raise InputError(self.context.fault(message, mend, "setup", "stones-per-guest"))
            if self.guests > self.zones[away].bit_count():
                message = f"{self.guests} guests do not fit in the {away} region."
                raise InputError(self.context.fault(message, "Give it more squares.", "setup"))
