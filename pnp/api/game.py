"""A loaded game."""

from collections.abc import Iterable, Mapping
from os import PathLike

from pnp.game.source import GameSource, folders_of, locate


class Game:
    """A valid spec, resolved for one player count. Get one from `load`."""

    def __init__(self, source: GameSource) -> None:
        self._source, self._resolved = source, source.game

    @property
    def name(self) -> str:
        """The stem of the spec's file, which names the output folder."""
        return self._resolved.name

    @property
    def title(self) -> str:
        return str(self._resolved.context.about.title)

    @property
    def players(self) -> int:
        return self._resolved.context.players

    @property
    def editions(self) -> tuple[str, ...]:
        """The names that `edition` may take."""
        return self._source.editions

    @property
    def has_layouts(self) -> bool:
        """Whether `generate` and `check` apply to it."""
        return self._resolved.mechanism is not None

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"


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
    return Game(GameSource(path, folders_of(path, allow), players, edition, settings))


def loaded(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load(game)
