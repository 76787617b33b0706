"""Holds a worked example to the rules that the cave's engine plays by."""

from pnp.boards.spaces import space_name
from pnp.mechanisms.wall_maze.cave import CaveMap
from pnp.mechanisms.wall_maze.example_rules import MazeReplay


def check_cave_turn(replay: MazeReplay) -> None:
    """The scene's first figure takes a turn. Raises ValueError if the picture is not true to it."""
    scene, board = replay.scene, CaveMap(replay.grid)
    if not scene.figures:
        return
    if not all(replay.floor.holds(figure.space) for figure in scene.figures):
        raise ValueError("A figure stands outside the cave. Move it into a room.")
    actor, pawns = scene.figures[0], [board.number[figure.space] for figure in scene.figures]
    if len(scene.add + scene.remove) + bool(actor.shoot) + bool(actor.walk) > 1:
        raise ValueError("A turn is one action. Show each in a scene of its own.")
    cave = board.walled(replay.gutters(scene.walls + scene.remove))
    room, here = pawns[0], space_name(actor.space)
    struck = 0
    if actor.shoot:
        if room == board.start:
            raise ValueError("Nobody shoots from the start. Move the first figure.")
        struck = cave.line_of_fire(room, actor.shoot)
    for gutter in replay.gutters(scene.remove):
        if gutter not in cave.demolitions(room):
            raise ValueError(f"{scene.remove[0]} is not a side of {here}. Demolish one that is.")
        struck = 1 << cave.demolitions(room)[gutter]
    for gutter in replay.gutters(scene.add):
        if not cave.building_sites(room) >> gutter & 1:
            raise ValueError(f"{scene.add[0]} cannot be built from {here}. Choose another gutter.")
    if actor.walk:
        path = [board.number[space] for space in replay.path(actor)]
        rivals = [board.number[other.space] for other in scene.figures if other.seat != actor.seat]
        if board.exit in path[:-1] or not cave.stops(room, len(path) - 1, rivals) >> path[-1] & 1:
            raise ValueError("A walk cannot end with a rival or pass the exit. Reroute it.")
    victims = cave.victims(struck, pawns)
    for number, figure in enumerate(scene.figures):
        if figure.beaten != (number in victims):
            fate, mend = ("is not", "Remove its") if figure.beaten else ("is", "Give it")
            raise ValueError(f"The figure at {list(figure.at)} {fate} hit. {mend} 'beaten: yes'.")
