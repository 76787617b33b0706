"""A loaded game."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from pnp.api.designing import design_from, rules_file
from pnp.layouts.mechanism import Mechanism
from pnp.parts.part import Design
from pnp.problems import InputError, Place, Problem, closest
from pnp.resources import SPECS, stems
from pnp.spec.overrides import apply_override
from pnp.spec.tree import Tree, read_tree


class Game:
    """A valid spec, settled for one player count. Get one from `load`."""

    def __init__(self, source: "Source", players: int | None) -> None:
        self._source = source
        self._asked = players
        self._design = source.design(players)

    @property
    def name(self) -> str:
        """The stem of the spec's file, which names the output folder."""
        return self._design.name

    @property
    def title(self) -> str:
        return self._design.spec.title

    @property
    def players(self) -> int:
        return self._design.players

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"


class Source:
    """A spec as read, from which a design can be settled for any player count."""

    def __init__(self, path: Path, tree: Tree) -> None:
        self.path = path
        self._tree = tree
        self._designs: dict[int | None, Design] = {}

    def design(self, players: int | None) -> Design:
        if players not in self._designs:
            design = design_from(self.path, self._tree.copy(), players)
            self._designs[players] = self._designs.setdefault(design.players, design)
        return self._designs[players]

    @property
    def rules(self) -> Path | None:
        name = self.design(next(iter(self._designs))).spec.rules
        return rules_file(self.path, name) if name else None


GameLike = Game | str | PathLike[str]


def load(
    game: str | PathLike[str],
    *,
    players: int | None = None,
    settings: Mapping[str, object] | None = None,
) -> Game:
    """Read a built-in game by name, or a spec by path.

    `players` defaults to the most that the game takes. `settings` maps dotted paths in the spec
    to new values, as `--set` does; None removes a key. Raises InputError with every fault.
    """
    path = _locate(game)
    tree = read_tree(path)
    if not isinstance(tree.data, dict):
        mend = "Start it with 'title: My game' and a 'parts:' section."
        raise InputError(Problem("spec", "This is not a game spec.", mend, tree.start))
    for key, value in (settings or {}).items():
        try:
            apply_override(tree, key, value)
        except InputError as error:
            tree.problems += error.problems
    return Game(Source(path, tree), players)


def built_in_games() -> list[str]:
    return stems(SPECS, ".yaml")


def loaded(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load(game)


def mechanism_of(design: Design) -> Mechanism:
    if design.mechanism is None:
        message = f"{design.spec.title} has no setup, so it has no layouts."
        raise InputError(Problem("spec", message, "Add a 'setup:' section.", design.tree.start))
    return design.mechanism


def _locate(game: str | PathLike[str]) -> Path:
    names = built_in_games()
    if isinstance(game, str) and game.lower() in names:
        return SPECS / f"{game.lower()}.yaml"
    path = Path(game)
    try:
        if path.exists():
            return path
        nearby = [str(other) for other in path.parent.glob("*.y*ml")]
    except (OSError, ValueError):
        nearby = []
    near = closest(str(game), [*names, *nearby])
    mend = (
        f"Did you mean '{near}'?" if near else f"Give a spec's path, or one of: {', '.join(names)}."
    )
    raise InputError(Problem("file", "There is no such game or file.", mend, Place(str(game))))
