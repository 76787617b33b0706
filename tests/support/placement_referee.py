"""A second judge of placements, on networkx. It shares no code with pnp.

A space is its name, such as "c4". The geometry comes from where each space's centre lies, as a
complex number, so it has no rule about odd and even rows to get wrong in the same way as pnp.
"""

import cmath
import itertools
import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import networkx as nx
import yaml


def read_spec(text):
    """Every scalar stays text, so that `on` is not read as true."""
    return yaml.load(text, yaml.BaseLoader)


def listed(value):
    return [] if value is None else value if isinstance(value, list) else [value]


def span(text):
    low, _, high = str(text).partition("-")
    return range(int(low), int(high or low) + 1)


def wall_between(one, other):
    return "-".join(sorted((one, other), key=lambda space: (int(space[1:]), space[0])))


class Board:
    def __init__(self, options):
        kind = options["kind"]
        self.is_hex, self.is_maze = kind == "hex-board", kind == "maze-board"
        if kind == "map-board":
            self._link(options)
            return
        is_hexagon = options.get("shape") == "hexagon"
        if is_hexagon:
            columns = rows = 2 * int(options["side"]) - 1
        else:
            size = options.get("squares") or options.get("rooms") or options["hexes"]
            columns, rows = map(int, size.split("x"))
        self.centres = {
            f"{chr(97 + x)}{y + 1}": self._centre(x, y, options.get("top", "pointy"))
            for y in range(rows)
            for x in range(columns)
        }
        sides = 6 if self.is_hex else 4
        first = 1j if options.get("top") == "flat" else 1
        self.headings = [first * cmath.rect(1, math.tau * turn / sides) for turn in range(sides)]
        self._join()
        if is_hexagon:
            middle = f"{chr(97 + columns // 2)}{rows // 2 + 1}"
            kept = nx.single_source_shortest_path_length(self.graph, middle, rows // 2)
            self.centres = {space: at for space, at in self.centres.items() if space in kept}
            self._join()
        self.spaces = list(self.centres)
        self.rim = {space for space in self.spaces if self.graph.degree[space] < sides}
        self.gutters = sorted(wall_between(*edge) for edge in self.graph.edges)
        self.steps = dict(nx.all_pairs_shortest_path_length(self.graph))

    def _link(self, options):
        """A map has no geometry: it is its links, and a path's are from each number to the next."""
        if path := options.get("path"):
            numbers = [str(number + 1) for number in range(int(path["spaces"]))]
            self.graph = (nx.cycle_graph if path.get("shape") == "loop" else nx.path_graph)(numbers)
        else:
            self.graph = nx.empty_graph([place["name"] for place in options["places"]])
        self.graph.add_edges_from((link["from"], link["to"]) for link in options.get("links", []))
        self.spaces, self.centres = list(self.graph), dict.fromkeys(self.graph)
        self.rim, self.gutters, self.headings = set(), [], None
        self.steps = {
            space: defaultdict(lambda: math.inf, far)
            for space, far in nx.all_pairs_shortest_path_length(self.graph)
        }

    def _centre(self, x, y, top):
        if not self.is_hex:
            return complex(x, y)
        if top == "pointy":
            return complex(x + y % 2 / 2, y * math.sqrt(3) / 2)
        return complex(x * math.sqrt(3) / 2, y + x % 2 / 2)

    def _join(self):
        self._spaces_at = {self._rounded(at): space for space, at in self.centres.items()}
        self.graph = nx.Graph()
        self.graph.add_nodes_from(self.centres)
        for space, heading in itertools.product(self.centres, self.headings):
            if ahead := self.ahead(space, heading):
                self.graph.add_edge(space, ahead)

    @staticmethod
    def _rounded(point):
        return round(point.real * 100), round(point.imag * 100)

    def ahead(self, space, heading):
        return self._spaces_at.get(self._rounded(self.centres[space] + heading))

    def turned(self, symmetry):
        """Where each space goes, or None if the board lacks that symmetry."""
        if not self.headings:
            return None
        middle = sum(self.centres.values()) / len(self.centres)
        move = {
            "half-turn": lambda offset: -offset,
            "quarter-turn": lambda offset: offset * 1j,
            "mirror": lambda offset: -offset.conjugate(),
        }[symmetry]
        images = {
            space: self._spaces_at.get(self._rounded(middle + move(at - middle)))
            for space, at in self.centres.items()
        }
        return images if all(images.values()) else None


@dataclass
class Verdict:
    #: What is wrong with the counts, `place` and the stacks: "count", "place" or "shared".
    misplaced: set = field(default_factory=set)
    #: The positions in `require` of the rules that are broken.
    broken: set = field(default_factory=set)
    connected: bool = True
    #: The fewest moves, or None, by route and start.
    lengths: dict = field(default_factory=dict)
    #: The positions in `fair` of the rules that are broken.
    unfair: set = field(default_factory=set)

    @property
    def legal(self):
        return not self.misplaced and not self.broken

    @property
    def solvable(self):
        return self.connected and None not in self.lengths.values() if self.legal else None

    @property
    def fair(self):
        return self.solvable and not self.unfair


class Referee:
    """Judges the `pieces` of a record. Every table of the spec must be written in it."""

    def __init__(self, spec, players=None):
        self.parts, self.setup = spec["parts"], spec["setup"]
        self.seats = list(spec.get("seats", {}))[:players]
        [options] = [part for part in self.parts.values() if part["kind"].endswith("-board")]
        self.board = Board(options)
        self.regions = {
            name: set(
                region.get("places")
                or (region.get("squares") or region.get("hexes") or region["rooms"]).split()
            )
            for name, region in options.get("regions", {}).items()
        }
        self.place, self.solve = self.setup["place"], self.setup.get("solve", {})
        self.routes = self.solve.get("routes", {})
        self.walls = [part for part in self.place if self.parts[part]["kind"] == "wall"]
        self.rows, self.stock = {}, {}
        for part in self.place:
            self._take_stock(part)

    def _take_stock(self, part):
        options = self.parts[part]
        count = str(options.get("count", 1))
        if each := re.fullmatch(r"(\d+) per player", count):
            rows = [{"name": seat, "count": each[1]} for seat in self.seats]
        else:
            rows = options.get("data", [{"count": count}])
        self.rows[part], self.stock[part] = {}, Counter()
        for number, row in enumerate(rows, 1):
            name = str(row.get("name", number))
            self.rows[part][name] = {**row, "name": name}
            self.stock[part][name] += int(row.get("count", 1))

    def wanted(self, part):
        return int(self.place[part].get("count", self.stock[part].total()))

    def judge(self, pieces, tolerance=None):
        return Table(self, pieces).verdict(tolerance)

    def replays(self, pieces, route):
        return Table(self, pieces).replays(route)

    def accepts(self, pieces):
        """Whether the generator may make this layout."""
        verdict = self.judge(pieces)
        return bool(verdict.fair) and all(
            length in span(self.routes[route].get("steps", "0-9999"))
            for (route, _), length in verdict.lengths.items()
        )

    def free_spots(self, part, pieces):
        table = Table(self, pieces)
        spots = self.board.gutters if part in self.walls else self.board.spaces
        return [spot for spot in spots if table.allows(part, spot) and table.has_room(part, spot)]

    def placements(self, pieces=None):
        """Every way to follow `place`, whatever the other rules say."""
        pieces = pieces or {}
        if len(pieces) == len(self.place):
            yield pieces
            return
        part = list(self.place)[len(pieces)]
        free, count = self.free_spots(part, pieces), self.wanted(part)
        if len(self.stock[part]) == 1:
            ways = map(list, itertools.combinations(free, count))
        else:
            orders = sorted(set(itertools.permutations(self.stock[part].elements(), count)))
            ways = (
                dict(zip(chosen, order, strict=True))
                for chosen in itertools.combinations(free, count)
                for order in orders
            )
        for way in ways:
            yield from self.placements({**pieces, part: way})

    def all_layouts(self):
        return filter(self.accepts, self.placements())


class Table:
    """One layout, set out."""

    def __init__(self, referee, pieces):
        self.referee, self.board = referee, referee.board
        self.names = defaultdict(dict)
        for part, written in pieces.items():
            only = next(iter(referee.stock[part]))
            self.names[part] = (
                written if isinstance(written, dict) else dict.fromkeys(written, only)
            )
        self.walled = {
            frozenset(wall.split("-")) for part in referee.walls for wall in self.names[part]
        }

    def members(self, names):
        """The pieces that these groups name, as {(part, space): row}."""
        found = {}
        for name in listed(names):
            group = self.referee.setup.get("groups", {}).get(name, {"part": name})
            for space, piece in self.names.get(group["part"], {}).items():
                row = self.referee.rows[group["part"]][piece]
                if self._matches(row, group.get("where", {})) and not (
                    "unless" in group and self._matches(row, group["unless"])
                ):
                    found[group["part"], space] = row
        return found

    @staticmethod
    def _matches(row, wanted):
        return all(
            str(row.get(column.removeprefix("seat."), "")) in map(str, listed(values))
            for column, values in wanted.items()
        )

    def spaces(self, names):
        found = {space for _, space in self.members(names)}
        for name in listed(names):
            found |= self.board.rim if name == "rim" else self.referee.regions.get(name, set())
            found |= {name} & self.board.centres.keys()
        return found

    def allows(self, part, spot):
        rule, touched = self.referee.place[part], set(spot.split("-"))
        if "on" in rule and not touched & self.spaces(rule["on"]):
            return False
        return not touched & self.spaces(rule.get("not-on"))

    def has_room(self, part, spot):
        """Whether the top piece of those placed earlier there, if any, is one that it goes on."""
        earlier = itertools.takewhile(part.__ne__, self.referee.place)
        under = [other for other in earlier if spot in self.names[other]]
        return not under or (under[-1], spot) in self.members(self.referee.place[part].get("on"))

    def verdict(self, tolerance):
        referee, verdict = self.referee, Verdict()
        for part in referee.place:
            used = Counter(self.names[part].values())
            if used.total() != referee.wanted(part) or used - referee.stock[part]:
                verdict.misplaced.add("count")
            for spot in self.names[part]:
                if not self.allows(part, spot):
                    verdict.misplaced.add("place")
                if not self.has_room(part, spot):
                    verdict.misplaced.add("shared")
        rules = enumerate(referee.setup.get("require", []))
        verdict.broken = {index for index, rule in rules if not self.holds(rule)}
        if not verdict.legal:
            return verdict
        blocked = self.spaces(referee.solve.get("blocked-by"))
        if referee.solve.get("connected") == "yes":
            floor = self.board.graph.copy()
            floor.remove_edges_from(map(tuple, self.walled))
            floor.remove_nodes_from(blocked)
            verdict.connected = nx.number_connected_components(floor) <= 1
        for name, route in referee.routes.items():
            for start in self.spaces(route["from"]):
                verdict.lengths[name, start] = self.fewest_moves(route, start)
        for index, rule in enumerate(referee.setup.get("fair", []) if verdict.solvable else []):
            scores = self.scores(rule, verdict.lengths) or [0]
            within = int(rule.get("within", 0)) if tolerance is None else tolerance
            if max(scores) - min(scores) > within:
                verdict.unfair.add(index)
        return verdict

    def sorts(self, names, column):
        """The spaces of a group, by their pieces' value in a column."""
        if column is None:
            return {None: self.spaces(names)}
        found = defaultdict(set)
        for (_, space), row in self.members(names).items():
            found[str(row.get(column, ""))].add(space)
        return found

    def total(self, rule, area):
        if "add" not in rule:
            return len(self.spaces(rule["count"]) & area)
        members = self.members(rule["count"]).items()
        return sum(int(row.get(rule["add"]) or 0) for (_, at), row in members if at in area)

    def holds(self, rule):
        steps, alike = self.board.steps, rule.get("alike")
        if "apart" in rule:
            these, least = self.sorts(rule["apart"], alike), int(rule.get("steps", 2))
            if "from" in rule:
                those = self.sorts(rule["from"], alike)
                pairs = [itertools.product(these[sort], those.get(sort, ())) for sort in these]
            else:
                pairs = [itertools.combinations(spaces, 2) for spaces in these.values()]
            return all(steps[a][b] >= least for a, b in itertools.chain(*pairs))
        if "near" in rule:
            others, most = self.spaces(rule["to"]), int(rule.get("steps", 1))
            return all(
                any(0 < steps[a][b] <= most for b in others) for a in self.spaces(rule["near"])
            )
        if "clusters" in rule:
            return all(
                len(cluster) in span(rule["size"])
                for spaces in self.sorts(rule["clusters"], alike).values()
                for cluster in nx.connected_components(self.board.graph.subgraph(spaces))
            )
        if "symmetry" in rule:
            image = self.board.turned(rule["symmetry"])
            spots = {frozenset(spot.split("-")) for spot in self.spaces(rule["of"])}
            return spots == {frozenset(map(image.get, spot)) for spot in spots}
        return all(self.total(rule, area) in span(rule["is"]) for area in self.areas(rule))

    def areas(self, rule):
        each, spaces = rule.get("each"), self.board.spaces
        if each in ("row", "column"):
            line = slice(1, None) if each == "row" else slice(1)
            labels = {space[line] for space in spaces}
            return [{space for space in spaces if space[line] == label} for label in labels]
        if each:
            return [self.spaces(name) for name in listed(each)]
        return [self.spaces(rule["in"]) if "in" in rule else set(spaces)]

    def scores(self, rule, lengths):
        if "route" in rule:
            return [length for (name, _), length in lengths.items() if name == rule["route"]]
        reach, steps = int(rule.get("steps", 1)), self.board.steps
        return [
            self.total(rule, {space for space, far in steps[centre].items() if far <= reach})
            for centre in self.spaces(rule["around"])
        ]

    def opened(self, route, stood_on):
        locks = route.get("locks", {}).items()
        return frozenset(doors for doors, keys in locks if self.spaces(keys) & set(stood_on))

    def moves(self, route, space, opened):
        """Where one move may end, once these doors have been opened."""
        locked = [doors for doors in route.get("locks", {}) if doors not in opened]
        shut = self.spaces(listed(self.referee.solve.get("blocked-by")) + locked)
        if not self.board.headings:
            yield from set(self.board.graph[space]) - shut
            return
        for heading in self.board.headings:
            at = space
            while (ahead := self.board.ahead(at, heading)) and ahead not in shut:
                if frozenset((at, ahead)) in self.walled:
                    break
                at = ahead
                if route.get("moves") != "slide":
                    break
            if at != space:
                yield at

    def fewest_moves(self, route, start):
        via, goals = self.spaces(route.get("via")), self.spaces(route["to"])
        opens = {space: self.opened(route, [space]) for space in self.board.spaces}
        first = (start, frozenset({start} & via), opens[start])
        positions, waiting = nx.DiGraph(), [first]
        positions.add_node(first)
        while waiting:
            space, visited, opened = position = waiting.pop()
            for end in self.moves(route, space, opened):
                after = (end, visited | {end} & via, opened | opens[end])
                if after not in positions:
                    waiting.append(after)
                positions.add_edge(position, after)
        reached = nx.single_source_shortest_path_length(positions, first).items()
        ends = [far for (space, visited, _), far in reached if space in goals and visited == via]
        return min(ends, default=None)

    def replays(self, entry):
        """Whether the path of a record's route is made of legal moves and does the errand."""
        route, path = self.referee.routes[entry["route"]], list(entry["path"])
        return (
            (path[0], len(path) - 1) == (entry["from"], entry["steps"])
            and path[-1] in self.spaces(route["to"])
            and self.spaces(route.get("via")) <= set(path)
            and all(
                path[done] in self.moves(route, path[done - 1], self.opened(route, path[:done]))
                for done in range(1, len(path))
            )
        )
