"""A rulebook's worked turns, played by the rules that the solver follows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.boards.spaces import Space, space_name
from pnp.mechanisms.heights.rules import RacePosition, RaceRules, Turn
from pnp.spec.options import Options
from pnp.spec.values import Switch


class HeightsScene(Options):
    """One picture. Each carries on from the one before."""

    title: str = ""
    """A few words above it."""
    after: str = ""
    """Turns that are played first and not shown, such as 'a:b1, e:d5'."""
    turn: str = ""
    """The turn to show: the line raised, a colon, and the squares stepped on."""
    barred: str = ""
    """Squares that the cube cannot step to, once the line has risen; each gets a cross."""
    drop: Switch = False
    """Whether the turn has a drop in it. The figure is refused if this is untrue."""


class PlayedScene(NamedTuple):
    scene: HeightsScene
    before: RacePosition
    turn: Turn | None
    after: RacePosition
    barred: list[Space]


def replay_scenes(rules: RaceRules, scenes: Sequence[HeightsScene]) -> Iterator[PlayedScene]:
    """Raises ValueError if a scene claims what the rules do not give."""
    position = rules.start
    for scene in scenes:
        for unseen in rules.read(scene.after):
            position = rules.play(position, unseen)
        shown = rules.read(scene.turn)
        if len(shown) > 1:
            raise ValueError("A scene shows one turn. Put the earlier ones under 'after'.")
        turn = shown[0] if shown else None
        after = rules.play(position, turn) if turn else position
        if scene.drop != bool(turn and after.bonus):
            has, write = ("no", "no") if scene.drop else ("a", "yes")
            raise ValueError(f"The turn '{scene.turn}' has {has} drop. Write 'drop: {write}'.")
        barred = rules.grid.area(scene.barred) if scene.barred else []
        start, rival = position.cubes[position.mover], position.cubes[1 - position.mover]
        open_to = [square for square, _ in rules.steps(after.raises, start, rival)]
        for square in barred:
            if square in open_to or square not in rules.grid.neighbours[start]:
                step = f"{space_name(square)} is not a barred step from {space_name(start)}."
                mend = "Name a neighbour that is higher, or that holds the other cube."
                raise ValueError(f"{step} {mend}")
        yield PlayedScene(scene, position, turn, after, barred)
        position = after
