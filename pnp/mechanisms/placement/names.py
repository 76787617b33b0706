"""Works out a setup's pieces, and what each name of a group stands for."""

import re
from collections.abc import Iterable, Sequence

from pnp.layouts.setup import PieceValues, SetupContext, setup_fault
from pnp.mechanisms.placement.bit_grid import BitGrid
from pnp.mechanisms.placement.checks import Tally
from pnp.mechanisms.placement.options import PieceGroup, PlacementSetup
from pnp.mechanisms.placement.pieces import NOWHERE, PieceType, PlacedPart, SiteGroup, union
from pnp.problems import Problem, counted, excerpt, suggest
from pnp.spec.conditions import passes
from pnp.spec.options import dotted
from pnp.spec.placeholders import comparable
from pnp.spec.tree import KeyPath

_RIM = "rim"
_WHOLE = re.compile(r"([-+]?[0-9]{1,9})(?:[.,]0*)?")
#: The keys where any one of several groups is enough to meet, or to break, the rule.
_ANY_OF = ("on", "not-on", "to")


class NameBook:
    """Faults are added to `problems`, and a name at fault stands for no sites."""

    def __init__(self, setup: PlacementSetup, context: SetupContext, board: BitGrid) -> None:
        self.setup, self.context, self.board = setup, context, board
        self.problems: list[Problem] = []
        self.types: list[PieceType] = []
        self.parts = [part for key in setup.place if (part := self._part(key))]
        self._walls = {index for part in self.parts if part.is_wall for index in part.types}
        self._meanings: dict[str, dict[str, SiteGroup]] = {}
        if not board.is_map:
            self._define(_RIM, "the board's rim", board.rim)
        for name, spaces in board.grid.regions.items():
            self._define(name, "a region", board.mask(spaces))
        for key in setup.place:
            self._define(key, "a part", 0, self._types_of(key))
        for name, picked in setup.groups.items():
            self._define(name, "a group", 0, self._picked(name, picked))

    def fault(self, path: KeyPath, message: str, mend: str) -> None:
        where = ("setup", *path)
        self.problems.append(setup_fault(f"{dotted(where)}: {message}", mend, *where))

    def group(self, names: Sequence[str], path: KeyPath, *, walls: bool = False) -> SiteGroup:
        """The union of some names. Walls are refused unless `walls` allows them."""
        whole = union([self._meaning(name, path) for name in names])
        if not walls and (found := self._walls.intersection(whole.types)):
            message = f"{self.types[min(found)].part} stand between rooms, so they are no spaces."
            self.fault(path, message, "Name pieces or spaces here.")
            whole = NOWHERE
        return whole._replace(name=(" or " if path[-1] in _ANY_OF else " and ").join(names))

    def is_defined(self, name: str) -> bool:
        return name in self._meanings

    def cells(self, group: SiteGroup, column: str, path: KeyPath) -> dict[int, str]:
        """Each of a group's types, with what its pieces have in a column."""
        if group.fixed:
            message = f"only pieces have columns, and {group.name} holds bare spaces."
            self.fault(path, message, "Name parts or groups of pieces, or remove this key.")
        return {index: self._cell(self.types[index], column, path) for index in group.types}

    def tally(self, names: Sequence[str], column: str | None, path: KeyPath) -> Tally:
        group, weights = self.group(names, (*path, "count")), []
        for index, cell in self.cells(group, column, (*path, "add")).items() if column else ():
            if not (number := _WHOLE.fullmatch(cell.replace("−", "-") or "0")):
                piece = self.types[index]
                message = f"'{piece.name}' of {piece.part} has {excerpt(cell)} in '{column}'."
                self.fault((*path, "add"), message, "Give whole numbers, or leave the cell blank.")
            elif int(number[1]):
                weights.append((index, int(number[1])))
        return Tally(group, column, tuple(weights))

    def _part(self, key: str) -> PlacedPart | None:
        path, component = ("place", key), self.context.parts.get(key)
        if component is None or component.pieces is None:
            known = [name for name, part in self.context.parts.items() if part.pieces]
            message = "this part has no pieces to place." if component else "there is no such part."
            self.fault(path, message, suggest(key, known))
            return None
        if component.kind == "wall" and not self.board.gutters:
            self.fault(path, "walls go in a maze board's gutters.", "Use 'kind: maze-board'.")
        named: dict[str, list[PieceValues]] = {}
        spellings: dict[str, str] = {}
        for piece in (pieces := component.pieces()):
            name = (
                " ".join(piece.values.get("name", "").split()) or piece.seat or str(piece.row + 1)
            )
            named.setdefault(spellings.setdefault(comparable(name), name), []).append(piece)
        count = self.setup.place[key].count
        count = len(pieces) if count is None else count
        if count > len(pieces) and len(named) > 1:
            message = f"{key} has only {counted(len(pieces), 'piece')} to draw {count} from."
            self.fault((*path, "count"), message, "Lower this count, or add pieces.")
        first = len(self.types)
        for name, own in (named or {"1": []}).items():
            # Like pieces can be printed in any number, so a shortage is left to the preflight.
            self.types.append(
                PieceType(key, name, own, len(own) if named.keys() - {name} else count)
            )
        return PlacedPart(
            key, tuple(range(first, len(self.types))), count, component.kind == "wall"
        )

    def _types_of(self, key: str) -> tuple[int, ...]:
        return tuple(index for index, piece in enumerate(self.types) if piece.part == key)

    def _picked(self, name: str, picked: PieceGroup) -> tuple[int, ...]:
        path = ("groups", name)
        if picked.part not in self.setup.place:
            mend = f"Add it under 'place'. {suggest(picked.part, self.setup.place)}"
            self.fault((*path, "part"), f"{excerpt(picked.part)} is not a placed part.", mend)
        values: dict[int, dict[str, str]] = {index: {} for index in self._types_of(picked.part)}
        for key, condition in (("where", picked.where), ("unless", picked.unless)):
            for column, sought in (condition or {}).items():
                told = len(self.problems)
                for index, own in values.items():
                    own[column] = self._cell(self.types[index], column, (*path, key))
                present = sorted({comparable(own[column]) for own in values.values()})
                # A seat may be empty at this player count.
                is_certain = len(self.problems) == told and present and not self._has_seats(values)
                if is_certain and key == "where" and not set(sought) & set(present):
                    message = f"no piece has {excerpt(sought[0])} in '{column}'."
                    self.fault((*path, key), message, suggest(sought[0], present))
        return tuple(i for i, own in values.items() if passes(own, picked.where, picked.unless))

    def _has_seats(self, types: Iterable[int]) -> bool:
        return any(piece.seat for index in types for piece in self.types[index].pieces)

    def _cell(self, piece: PieceType, column: str, path: KeyPath) -> str:
        if column == "name" or not piece.pieces:
            return piece.name if column == "name" else ""
        cells = {comparable(each.values.get(column, "")) for each in piece.pieces}
        columns = piece.pieces[0].values
        if column not in columns:
            mend = suggest(column, dict.fromkeys(["name", *columns]))
            self.fault(path, f"{piece.part} has no column '{column}'.", mend)
        elif len(cells) > 1:
            message = f"the {piece.part} called '{piece.name}' differ in '{column}'."
            self.fault(path, message, "A layout knows pieces by name: give them different names.")
        return min(cells)

    def _define(self, name: str, what: str, fixed: int, types: tuple[int, ...] = ()) -> None:
        self._meanings.setdefault(comparable(name), {})[what] = SiteGroup(name, fixed, types)

    def _meaning(self, name: str, path: KeyPath) -> SiteGroup:
        meanings = dict(self._meanings.get(comparable(name), {}))
        if space := self.board.grid.named(name):
            what = "a place" if self.board.is_map else "a space"
            meanings[what] = SiteGroup(name, self.board.mask([space]))
        if len(meanings) == 1:
            return next(iter(meanings.values()))
        if meanings:
            message, mend = f"'{name}' is both {' and '.join(meanings)}.", "Rename one."
        elif name in self.context.parts:
            message, mend = f"{name} is not placed.", "Add it under 'place'."
        elif self.board.is_map and comparable(name) == _RIM:
            message, mend = "a map has no rim.", "Put its outer places in a region, and name that."
        elif self.board.is_map:
            message = f"there is no group or place {excerpt(name)}."
            mend = suggest(name, [*self._meanings, *self.board.names.values()])
        elif self.board.grid.parse(name):
            message, mend = f"{name} is not on the board.", self.board.grid.naming_hint(name)
        else:
            message, mend = f"there is no group {excerpt(name)}.", suggest(name, self._meanings)
        self.fault(path, message, mend)
        return SiteGroup(name)
