"""A second solver for wall mazes, on networkx. It shares no code with pnp's."""

import itertools
from dataclasses import dataclass

import networkx as nx

import pnp

FACING = {"north": "south", "south": "north", "east": "west", "west": "east"}


def name(room):
    return f"{chr(96 + room[0])}{room[1]}"


def wall(one, other):
    return "-".join(map(name, sorted((one, other))))


def rooms_of(walls):
    return [tuple((ord(r[0]) - 96, int(r[1:])) for r in each.split("-")) for each in walls]


def lattice(columns, rows):
    return nx.grid_2d_graph(range(1, columns + 1), range(1, rows + 1))


def gutters(columns, rows):
    return sorted(wall(*edge) for edge in lattice(columns, rows).edges)


def room_graph(size, walls):
    graph = lattice(*size)
    graph.remove_edges_from(rooms_of(walls))
    return graph


def pillars_served(size, walls):
    """The most pillars that can each be given one of these walls."""
    graph = nx.Graph()
    pillars = list(itertools.product(range(1, size[0]), range(1, size[1])))
    graph.add_nodes_from(pillars)
    for x, y in pillars:
        ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        beside = {wall(*pair) for pair in itertools.pairwise(ring)}
        graph.add_edges_from(((x, y), each) for each in beside & set(walls))
    return len(nx.bipartite.maximum_matching(graph, pillars)) // 2


def has_style(style, size, walls):
    if style == "maze":
        return nx.is_tree(room_graph(size, walls))
    if style == "pillars":
        return pillars_served(size, walls) == min(len(walls), (size[0] - 1) * (size[1] - 1))
    if style == "symmetric":
        turned = {wall(*((size[0] + 1 - y, x) for x, y in pair)) for pair in rooms_of(walls)}
        return turned == set(walls)
    return True


def fewest_by_brute_force(size, walls, opened, removable=None):
    """Tries every set of walls, smallest first, until `opened(graph)` holds without them."""
    graph = room_graph(size, walls)
    for count in range(len(walls) + 1):
        for chosen in itertools.combinations(rooms_of(removable or walls), count):
            graph.add_edges_from(chosen)
            if opened(graph):
                return count
            graph.remove_edges_from(chosen)
    return None


@dataclass
class Crossing:
    size: tuple = (7, 7)
    span: int = 2
    players: int = 4
    doors: dict = None

    def __post_init__(self):
        self.doors = self.doors or {
            "north": (4, 1),
            "south": (4, 7),
            "east": (7, 4),
            "west": (1, 4),
        }
        self.seats = list(FACING)[: self.players]

    @classmethod
    def random(cls, random, longest):
        columns, rows = random.randint(2, longest), random.randint(2, longest)
        doors = {
            "north": (random.randint(1, columns), 1),
            "south": (random.randint(1, columns), rows),
            "east": (columns, random.randint(1, rows)),
            "west": (1, random.randint(1, rows)),
        }
        return cls((columns, rows), random.randint(1, 3), random.randint(2, 4), doors)

    def game(self, walls, **setup):
        settings = {
            "parts.board.rooms": "{}x{}".format(*self.size),
            "parts.board.room-spaces": self.span,
            "parts.board.doors": {side: name(room) for side, room in self.doors.items()},
            "setup.walls": walls,
            **{f"setup.{key.replace('_', '-')}": value for key, value in setup.items()},
        }
        return pnp.load("labyrintus", players=self.players, settings=settings)

    def room(self, space):
        return tuple((at - 1) // self.span + 1 for at in space)

    def spaces(self, walls):
        columns, rows = (side * self.span for side in self.size)
        graph, walled = lattice(columns, rows), set(walls)
        graph.remove_edges_from([e for e in graph.edges if wall(*map(self.room, e)) in walled])
        for x, y in list(graph):
            rim = {"north": y == 1, "south": y == rows, "east": x == columns, "west": x == 1}
            for side, door in self.doors.items():
                if rim[side] and self.room((x, y)) == door:
                    graph.add_edge(side, (x, y))
        return graph

    def joined(self, graph, seats):
        return all(nx.has_path(graph, self.doors[s], self.doors[FACING[s]]) for s in seats)

    def confirm(self, record, tolerance=0):
        """Checks a legal record's routes and verdicts, and returns each seat's steps."""
        board, steps = self.spaces(record["walls"]), {}
        assert [route["seat"] for route in record["routes"]] == self.seats
        for route in record["routes"]:
            seat, goal = route["seat"], FACING[route["seat"]]
            graph = nx.restricted_view(board, set(FACING) - {seat, goal}, [])
            steps[seat] = nx.single_source_shortest_path_length(graph, seat).get(goal)
            assert route["steps"] == steps[seat]
            if steps[seat]:
                walk = [seat, *map(tuple, route["path"]), goal]
                assert nx.is_path(graph, walk)
                assert len(walk) - 1 == steps[seat]
        solvable = all(steps.values())
        assert record["legal"]
        assert record["solvable"] == solvable
        assert record["fair"] == (
            solvable and max(steps.values()) - min(steps.values()) <= tolerance
        )
        return steps


@dataclass
class Escape:
    size: tuple

    def __post_init__(self):
        x, y = self.size
        self.doorsteps = [(x - 1, y), (x, y - 1)]
        self.cross = {wall(a, b) for a in self.doorsteps for b in ((x, y), (x - 1, y - 1))}
        self.banned = {"a1-b1", "a1-a2", "b1-b2", "a2-b2"}
        self.usable = [g for g in gutters(x, y) if g not in self.cross | self.banned]

    def game(self, walls=None):
        settings = {"parts.board.rooms": "{}x{}".format(*self.size), "parts.board.sides": None}
        return pnp.load(
            "cavern-conundrum", settings=settings | ({"setup.walls": walls} if walls else {})
        )

    def joined(self, graph):
        return not nx.node_connected_component(graph, (1, 1)).isdisjoint(self.doorsteps)

    def confirm(self, record):
        graph = room_graph(self.size, record["walls"])
        distances = nx.single_source_shortest_path_length(graph, (1, 1))
        steps = min((distances[r] + 1 for r in self.doorsteps if r in distances), default=None)
        [route] = record["routes"]
        assert self.cross <= set(record["walls"])
        assert self.banned.isdisjoint(record["walls"])
        assert (route["seat"], route["steps"]) == ("all", steps)
        assert record["solvable"] == record["fair"] == bool(steps)
        if steps:
            *walk, last = map(tuple, route["path"])
            assert (walk[0], last, len(walk)) == ((1, 1), self.size, steps)
            assert nx.is_path(graph, walk)
            assert route["demolish"] == wall(walk[-1], last)
            assert walk[-1] in self.doorsteps
        else:
            assert set(record["problems"][0]["reachable"]) == set(map(name, distances))
        return steps
