"""A loaded game."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from pnp.api.designing import design_from, rules_file
from pnp.layouts.mechanism import Mechanism
from pnp.parts.part import Design
from pnp.problems import InputError, Place, Problem, closest
from pnp.resources import SPECS, stems
from pnp.spec.folders import Folders
from pnp.spec.layers import choose_edition, read_spec
from pnp.spec.overrides import apply_override
from pnp.spec.tree import Tree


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

    @property
    def editions(self) -> tuple[str, ...]:
        """The names that `edition` may take."""
        return self._source.editions

    @property
    def has_layouts(self) -> bool:
        """Whether `generate` and `check` apply to it."""
        return self._design.mechanism is not None

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"


class Source:
    """A spec as read, from which a design can be settled for any player count."""

    def __init__(self, path: Path, tree: Tree, folders: Folders, editions: Sequence[str]) -> None:
        self.path = path
        self.folders = folders
        self.editions = tuple(editions)
        self._tree = tree
        self._designs: dict[int | None, Design] = {}

    def design(self, players: int | None) -> Design:
        if players not in self._designs:
            design = design_from(self.path, self._tree.copy(), players, self.folders)
            self._designs[players] = self._designs.setdefault(design.players, design)
        return self._designs[players]

    @property
    def rules(self) -> Path | None:
        name = self.design(next(iter(self._designs))).spec.rules
        return rules_file(self.folders, name) if name else None


GameLike = Game | str | PathLike[str]


def load(
    game: str | PathLike[str],
    *,
    players: int | None = None,
    edition: str | None = None,
    settings: Mapping[str, object] | None = None,
    allow: Iterable[str | PathLike[str]] = (),
) -> Game:
    """Read a built-in game by name, or a spec by path.

    `players` defaults to the most that the game takes. `settings` maps dotted paths in the spec
    to new values, as `--set` does; None removes a key. `allow` names folders that the spec may
    read besides its own. Raises InputError with every fault.
    """
    path = locate(game)
    return load_within(path, folders_of(path, allow), players, edition, settings)


def folders_of(path: Path, allow: Iterable[str | PathLike[str]] = ()) -> Folders:
    allowed = [Path(folder) for folder in ([allow] if isinstance(allow, str | PathLike) else allow)]
    for folder in allowed:
        if not folder.is_dir():
            message = f"There is no folder {folder}."
            raise InputError(Problem("file", message, "Check its name.", Place("--allow")))
    return Folders(path.parent, allowed)


def load_within(
    path: Path,
    folders: Folders,
    players: int | None = None,
    edition: str | None = None,
    settings: Mapping[str, object] | None = None,
) -> Game:
    tree = read_spec(path, folders)
    editions = choose_edition(tree, edition)
    for key, value in (settings or {}).items():
        try:
            apply_override(tree, key, value)
        except InputError as error:
            tree.problems += error.problems
    return Game(Source(path, tree, folders, editions), players)


def built_in_games() -> list[str]:
    return stems(SPECS, ".yaml")


def loaded(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load(game)


def mechanism_of(design: Design) -> Mechanism:
    if design.mechanism is None:
        message = f"{design.spec.title} has no setup, so it has no layouts."
        raise InputError(Problem("spec", message, "Add a 'setup:' section.", design.tree.start))
    return design.mechanism


def locate(game: str | PathLike[str]) -> Path:
    names = built_in_games()
    if isinstance(game, str) and game.lower() in names:
        return SPECS / f"{game.lower()}.yaml"
    path = Path(game)
    try:
        if path.is_dir():
            inside = sorted(path.glob("*.y*ml"))
            named = [spec for spec in inside if spec.stem == path.resolve().name] or inside
            if len(named) == 1:
                return named[0]
            mend = (
                f"Name one of: {', '.join(map(str, inside))}." if inside else "Name a .yaml file."
            )
            raise InputError(Problem("file", "This is a folder.", mend, Place(str(game))))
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
