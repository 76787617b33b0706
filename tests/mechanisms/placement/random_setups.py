"""Random placement specs that use every rule and key, each beside its referee."""

import csv
from random import Random

import yaml
from placement_referee import Board, Referee, listed, read_spec

import pnp

SHAPES = [
    "squares",
    "maze",
    "pointy-rectangle",
    "flat-rectangle",
    "pointy-hexagon",
    "flat-hexagon",
]
SEATS = {
    "fox": {"team": "Fox", "colour": "vermilion", "icon": "fox"},
    "wolf": {"team": "Wolf", "colour": "blue", "icon": "wolf-head"},
    "lion": {"team": "Lion", "colour": "orange", "icon": "lion"},
}
# Names that compete for the same marks on a map.
_NAMES = ["oak", "ore", "old oak", "2", "10", "O", "Öl", "no", "a1", "森"]


def flow(value):
    return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, width=9999).strip()


class Trial:
    """A spec on disk, loaded by pnp and by the referee. Each rule has a line to itself."""

    def __init__(self, folder, spec, in_files=()):
        self.spec, self.lines = spec, {}
        self.referee = Referee(read_spec(flow(spec)))
        folder.mkdir(parents=True, exist_ok=True)
        text = ["title: Trial"]
        if "seats" in spec:
            text += [f"players: {len(spec['seats'])}", f"seats: {flow(spec['seats'])}"]
        text.append("parts:")
        for key, part in spec["parts"].items():
            if key in in_files:
                with (folder / f"{key}.csv").open("w", encoding="utf-8", newline="") as file:
                    table = csv.DictWriter(file, part["data"][0])
                    table.writeheader()
                    table.writerows(part["data"])
                part = {**part, "data": f"{key}.csv"}
            text.append(f"  {key}: {flow(part)}")
        text += ["setup:", "  mechanism: placement"]
        for key, value in spec["setup"].items():
            if key not in ("require", "fair") or not value:
                text.append(f"  {key}: {flow(value)}")
                continue
            text.append(f"  {key}:")
            for index, rule in enumerate(value):
                text.append(f"    - {flow(rule)}")
                self.lines[key, index] = len(text)
        self.path, self.text = folder / "game.yaml", "\n".join(text) + "\n"
        self.path.write_text(self.text, encoding="utf-8")
        self.game = pnp.load(self.path)


def board_of(shape, columns, rows):
    size = f"{columns}x{rows}"
    if shape == "squares":
        return {"kind": "grid-board", "squares": size}
    if shape == "maze":
        return {"kind": "maze-board", "rooms": size, "doors": "none"}
    top, outline = shape.split("-")
    extent = {"hexes": size} if outline == "rectangle" else {"side": columns // 2 + 1}
    return {"kind": "hex-board", "top": top, "shape": outline, **extent}


def map_of(places, random):
    """Some links are doubled, and a map may be in several pieces."""
    shape = random.choice(["map", "map", "path"])
    names = [
        str(n + 1) if shape == "path" else f"{random.choice(_NAMES)} {n}" for n in range(places)
    ]
    pairs = [random.sample(names, 2) for _ in range(2 if shape == "path" else places * 3 // 2)]
    board = {"kind": "map-board", "links": [{"from": one, "to": other} for one, other in pairs]}
    if shape == "path":
        return {**board, "path": {"spaces": places, "shape": random.choice(["snake", "loop"])}}
    spots = ({"name": n, "x": 20 + i % 6 * 40, "y": 15 + i // 6 * 30} for i, n in enumerate(names))
    return {**board, "places": list(spots)}


def random_trial(folder, shape, seed, tiny=False):
    """A tiny one has few enough layouts to list, and rules that are often impossible."""
    random = Random(f"{shape} {seed}")
    spec = _Designer(random, shape, tiny).spec()
    tables = [key for key, part in spec["parts"].items() if "data" in part]
    return Trial(folder / f"{shape}-{seed}", spec, [key for key in tables if random.random() < 0.3])


class _Designer:
    def __init__(self, random, shape, tiny):
        self.random, self.tiny = random, tiny
        sides = (3, 3) if shape == "maze" else (2, 3)
        columns, rows = (random.randint(*sides if tiny else (4, 6)) for _ in "xy")
        size = columns, columns if self.chance(0.4) else rows
        self.is_map = shape == "map"
        board = map_of(size[0] * size[1], random) if self.is_map else board_of(shape, *size)
        self.parts = {"board": board}
        self.board = Board(read_spec(flow(self.parts["board"])))
        noun = "rooms" if shape == "maze" else "hexes" if self.board.is_hex else "squares"
        noun, written = ("places", list) if self.is_map else (noun, " ".join)
        self.rim = "moor" if self.is_map else "rim"
        self.parts["board"]["regions"] = {
            name: {noun: written(random.sample(self.board.spaces, size)), "colour": "grey"}
            for name, size in (("camp", 2), ("moor", len(self.board.spaces) // 2))
        }
        self.fixed = [self.rim, "camp", "moor", random.choice(self.board.spaces)]
        self.place, self.groups, self.pieces, self.tabled, self.walls = {}, {}, [], [], []

    def chance(self, share):
        return self.random.random() < share

    def sometimes(self, share, **keys):
        return {k.rstrip("_").replace("_", "-"): v for k, v in keys.items() if self.chance(share)}

    def names(self, among=None):
        among = among or (self.pieces if self.pieces and self.chance(0.7) else self.fixed)
        if self.chance(0.8):
            return self.random.choice(among)
        others = among if among is self.tabled else self.pieces + self.fixed
        return [self.random.choice(among), self.random.choice(others)]

    def span(self, most):
        low = self.random.randint(0, most)
        return low if self.chance(0.2) else f"{low}-{low + self.random.randint(1, most + 1)}"

    def spec(self):
        random = self.random
        for key in random.sample(["rocks", "ruins", "gems", "pawns"], random.randint(1, 4))[
            : 2 if self.tiny else 4
        ]:
            self.add_part(key)
        if self.board.is_maze:
            for key in ["walls", "hedges"][: 1 if self.tiny else random.randint(0, 2)]:
                self.add_walls(key)
        if self.chance(0.15) and self.pieces[-1] in self.place and self.pieces[1:]:
            first = next(iter(self.place))
            if first != self.pieces[-1]:
                self.place[first]["not-on"] = self.pieces[-1]
        setup = {"groups": self.groups, "place": self.place}
        setup["require"] = [self.rule() for _ in range(random.randint(self.tiny, 2 + self.tiny))]
        routes = {name: self.route() for name in ["out", "back"][: random.choice([0, 1, 1, 2])]}
        setup["solve"] = {
            **self.sometimes(0.6, blocked_by=self.names([*self.pieces, *self.fixed[1::2]])),
            **self.sometimes(0.3, connected="yes"),
            "routes": routes,
        }
        setup["fair"] = [self.fair_rule(routes) for _ in range(random.choice([0, 1, 1, 2]))]
        seats = (
            {"seats": dict(list(SEATS.items())[: 3 - self.tiny])} if "pawns" in self.place else {}
        )
        return {**seats, "parts": self.parts, "setup": setup}

    def add_part(self, key):
        random, most = self.random, 3 if self.tiny else len(self.board.spaces) // 6 + 1
        part, placing = {"kind": "token"}, {}
        if self.chance(0.4):
            on = self.names()
            is_roomy = not self.tiny and self.chance(0.8)
            placing["on"] = [*listed(on), random.choice([self.rim, "moor"])] if is_roomy else on
        placing |= self.sometimes(0.2, not_on=self.names())
        if key == "pawns":
            part["count"] = "1 per player"
            self.groups["foxes"] = {"part": key, "where": {"seat.name": "fox"}}
            self.pieces.append("foxes")
        elif self.chance(0.4):
            part["count"] = random.randint(1, most)
            placing |= self.sometimes(0.2, count=random.randint(0, part["count"]))
        else:
            rows = part["data"] = [
                {
                    "name": name,
                    "count": random.randint(1, max(1, most // 2)),
                    "suit": random.choice(["sun", "moon"]),
                    "worth": random.choice([1, 1, 2, 3, 0, "", -1]),
                }
                for name in random.sample(_NAMES, random.randint(2, 3 - self.tiny))
            ]
            if self.chance(0.2):
                for row in rows:
                    del row["name"]
            if self.tiny:
                rows[0]["count"] = random.randint(1, 2)
            total = sum(row["count"] for row in rows)
            placing |= self.sometimes(0.4, count=random.randint(1, total))
            word = random.choice(["where", "unless"])
            self.groups[f"some-{key}"] = {"part": key, word: {"suit": rows[0]["suit"]}}
            self.tabled += [f"some-{key}", key]
            self.pieces.append(f"some-{key}")
        self.pieces.append(key)
        self.parts[key], self.place[key] = part, placing

    def add_walls(self, key):
        count = self.random.randint(1, 1 if self.tiny else len(self.board.gutters) // 5)
        self.parts[key] = {"kind": "wall", "style": "flat", "count": count}
        self.place[key] = self.sometimes(0.2, on=self.names(), not_on=self.names())
        self.walls.append(key)

    def counted(self, key, column_key, column):
        if self.tabled and self.chance(0.4):
            return {key: self.names(self.tabled), column_key: column}
        return {key: self.names(self.pieces)}

    def rule(self):
        random = self.random
        kind = random.choice(["apart", "apart", "near", "count", "count", "clusters", "symmetry"])
        symmetries = [s for s in ("half-turn", "quarter-turn", "mirror") if self.board.turned(s)]
        if kind == "symmetry" and symmetries:
            of = self.walls if self.walls and self.chance(0.5) else self.names(self.pieces)
            return {"symmetry": random.choice(symmetries), "of": of[:]}
        if kind == "near":
            steps = self.sometimes(0.6, steps=random.randint(1, 3))
            return {"near": self.names(self.pieces), "to": self.names(), **steps}
        if kind == "count":
            lines = [] if self.is_map else ["row", "column"]
            each = random.choice([*lines, [self.names(self.fixed), self.pieces[0]]])
            if isinstance(each, list) and isinstance(each[0], list):
                each = each[0]
            area = random.choice([{"in": self.names()}, {"in": self.names()}, {"each": each}, {}])
            wanted = f"0-{random.randint(1, 3)}" if self.chance(0.4) else self.span(3)
            return {**self.counted("count", "add", "worth"), **area, "is": wanted}
        if kind == "clusters":
            low = random.choice([1, 1, 2, 3])
            size = f"{low}-{low + random.randint(0, 3)}"
            return {**self.counted("clusters", "alike", "suit"), "size": size}
        rule = self.counted("apart", "alike", random.choice(["suit", "name"]))
        others = self.names(self.tabled if "alike" in rule else None)
        return rule | self.sometimes(0.35, from_=others, steps=random.randint(1, 3))

    def route(self):
        via = self.random.choice(["camp", self.fixed[-1], *list(self.groups)[:1]])
        return {
            "from": self.names(self.pieces if self.chance(0.8) else ["camp"]),
            "to": self.names(),
            **self.sometimes(0 if self.is_map else 0.35, moves="slide"),
            **self.sometimes(0.3, steps=self.span(4) if self.tiny else "2-12"),
            **self.sometimes(0.25, via=via),
            **self.sometimes(0.4, locks=self.locks()),
        }

    def locks(self):
        doors = self.random.sample(self.pieces + self.fixed, self.random.randint(1, 2))
        return {door: self.names([*self.pieces[-1:], "camp", self.fixed[-1]]) for door in doors}

    def fair_rule(self, routes):
        within = self.sometimes(0.7, within=self.random.randint(0, 3))
        if routes and self.chance(0.6):
            return {"route": self.random.choice(list(routes)), **within}
        steps = self.sometimes(0.5, steps=self.random.randint(0, 3))
        return {**self.counted("count", "add", "worth"), "around": self.names(), **steps, **within}


def with_a_change(pieces, referee, random):
    """The same layout with one piece moved, two swapped, or one renamed or taken away."""
    part = random.choice([key for key in pieces if pieces[key]] or list(pieces))
    is_list = isinstance(pieces[part], list)
    names = dict.fromkeys(pieces[part]) if is_list else dict(pieces[part])
    spots = referee.board.gutters if part in referee.walls else referee.board.spaces
    if names:
        old, new, roll = random.choice(list(names)), random.choice(spots), random.random()
        name = names.pop(old)
        if roll < 0.1:
            names[old] = random.choice(list(referee.stock[part]))
        elif roll > 0.15:
            names |= {old: names[new], new: name} if new in names else {new: name}
    return {**pieces, part: list(names) if is_list else names}


def dealt(referee, random):
    """A layout that follows `place` where it can, and ignores every other rule."""
    pieces = {}
    for part in referee.place:
        free = referee.free_spots(part, pieces)
        spots = random.sample(free, min(len(free), referee.wanted(part)))
        names = random.sample(list(referee.stock[part].elements()), len(spots))
        is_alike = len(referee.stock[part]) == 1
        pieces[part] = spots if is_alike else dict(zip(spots, names, strict=True))
    return pieces
