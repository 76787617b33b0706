"""Jalabyrinth played on a real grid of columns. It shares no code with pnp."""

from copy import deepcopy
from itertools import pairwise


class FoulError(Exception):
    pass


def square(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def line_of(name, grid):
    if name.isalpha():
        return [(ord(name) - ord("a"), y) for y in range(len(grid))]
    return [(x, int(name) - 1) for x in range(len(grid[0]))]


def replay(heights, moves, ceiling=19):
    """The winner (0, 1 or None) and the number of turns. Raises FoulError at any breach."""
    grid = deepcopy(heights)
    homes = [(0, 0), (len(grid[0]) - 1, len(grid) - 1)]
    cubes, allowed, winner, turns = list(homes), 1, None, moves.split(", ")
    for number, turn in enumerate(turns):
        me = number % 2
        name, way = turn.split(":")
        steps = [square(step) for step in way.split("-") if step]
        if winner is not None:
            raise FoulError("the game is over")
        if len(steps) > allowed:
            raise FoulError("too many steps")
        for x, y in line_of(name, grid):
            grid[y][x] += 1
            if grid[y][x] > ceiling:
                raise FoulError("over the ceiling")
        allowed = 1
        for x, y in steps:
            u, v = cubes[me]
            if winner is not None:
                raise FoulError("the game is over")
            if abs(x - u) + abs(y - v) != 1 or not (0 <= x < len(grid[0]) and 0 <= y < len(grid)):
                raise FoulError("not a neighbour")
            if (x, y) == cubes[1 - me]:
                raise FoulError("onto the rival")
            if grid[y][x] > grid[v][u]:
                raise FoulError("upwards")
            if grid[y][x] < grid[v][u]:
                allowed = 2
            cubes[me] = x, y
            if cubes[me] == homes[1 - me]:
                winner = me
    return winner, len(turns)


def possible_winners(heights, turns, ceiling):
    """Who can arrive first within so many turns, by trying everything."""
    width, depth = len(heights[0]), len(heights)
    cells = {(x, y): heights[y][x] for y in range(depth) for x in range(width)}
    lines = [[c for c in cells if c[axis] == at] for axis in (0, 1) for at in range(9)]
    homes = (0, 0), (width - 1, depth - 1)
    states, winners = {(tuple(cells.values()), homes, 1)}, set()
    for number in range(turns):
        me, later = number % 2, set()
        for levels, cubes, allowed in states:
            for line in filter(None, lines):
                grid = {c: h + (c in line) for c, h in zip(cells, levels, strict=True)}
                if max(grid.values()) > ceiling:
                    continue
                ends = {(cubes[me], False)}
                for _ in range(allowed):
                    ends |= {
                        (to, fell or grid[to] < grid[x, y])
                        for (x, y), fell in ends
                        for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
                        if (x, y) != homes[1 - me]
                        and to != cubes[1 - me]
                        and grid.get(to, 999) <= grid[x, y]
                    }
                for end, fell in ends:
                    if end == homes[1 - me]:
                        winners.add(me)
                    else:
                        pair = (cubes[0], end) if me else (end, cubes[1])
                        later.add((tuple(grid.values()), pair, 1 + fell))
        states = later
    return winners


USUAL = {
    "steps": 1,
    "bonus-steps": 1,
    "opening-bonus": False,
    "climb": 0,
    "lines": "any",
    "must-advance": False,
    "climb-after-stall": False,
    "tie": "draw",
    "ceiling": 19,
    "rounds": 20,
}


class Table:
    """A whole game, by the usual rules or with some of them changed."""

    def __init__(self, heights, changes=None):
        self.rules, self.grid = USUAL | (changes or {}), deepcopy(heights)
        width, depth = len(heights[0]), len(heights)
        self.names = [*"abcdefghijkl"[:width], *(str(n + 1) for n in range(depth))]
        self.cubes = [(0, 0), (width - 1, depth - 1)]
        self.goals = self.cubes[::-1]
        self.played, self.bonus, self.stalled = 0, False, False

    def away(self, player, at=None):
        (x, y), (u, v) = at or self.cubes[player], self.goals[player]
        return abs(x - u) + abs(y - v)

    def can_raise(self, name):
        line, me = line_of(name, self.grid), self.played % 2
        holds = {"any": line, "occupied": self.cubes, "own": [self.cubes[me]]}[self.rules["lines"]]
        is_low = all(self.grid[y][x] < self.rules["ceiling"] for x, y in line)
        return is_low and bool(set(holds) & set(line))

    def result(self):
        """The winner (0, 1 or None) and the ending; or None while the game goes on."""
        away = [self.away(0), self.away(1)]
        if 0 in away:
            return away.index(0), "goal"
        if self.played < 2 * self.rules["rounds"] and any(map(self.can_raise, self.names)):
            return None
        if away[0] == away[1]:
            return {"opener": 0, "second": 1}.get(self.rules["tie"]), "stalemate"
        return away.index(min(away)), "stalemate"

    def can_step(self, here, there):
        me, (u, v), (x, y) = self.played % 2, here, there
        if not (0 <= x < len(self.grid[0]) and 0 <= y < len(self.grid)):
            return False
        is_open = here != self.goals[me] and there != self.cubes[1 - me]
        is_low = self.grid[y][x] <= self.grid[v][u] + self.rules["climb"]
        is_invited = self.stalled and self.rules["climb-after-stall"]
        return abs(x - u) + abs(y - v) == 1 and is_open and (is_low or is_invited)

    def paths(self):
        """Every list of squares that the mover's cube may pass through, its own first."""
        me = self.played % 2
        paths = longest = [[self.cubes[me]]]
        for _ in range(self.rules["steps"] + (self.rules["bonus-steps"] if self.bonus else 0)):
            longest = [
                [*before, (x, y), there]
                for *before, (x, y) in longest
                for there in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
                if self.can_step((x, y), there)
            ]
            paths = paths + longest
        onward = [path for path in paths if self.away(me, path[-1]) < self.away(me)]
        return (onward or paths[:1]) if self.rules["must-advance"] else paths

    def lift(self, name, levels=1):
        for x, y in line_of(name, self.grid):
            self.grid[y][x] += levels

    def legal_turns(self):
        turns = set()
        for name in filter(self.can_raise, self.names):
            self.lift(name)
            for path in self.paths():
                turns.add(f"{name}:" + "-".join(f"{chr(97 + x)}{y + 1}" for x, y in path[1:]))
            self.lift(name, -1)
        return turns

    def play(self, turn):
        me, (name, way) = self.played % 2, turn.split(":")
        if self.result() or not self.can_raise(name):
            raise FoulError(f"{turn}: the game is over, or that line cannot rise")
        self.lift(name)
        path = [self.cubes[me], *(square(step) for step in way.split("-") if step)]
        if path not in self.paths():
            raise FoulError(f"{turn}: the cube cannot go that way")
        levels = [self.grid[y][x] for x, y in path]
        self.bonus = any(after < before for before, after in pairwise(levels))
        self.bonus |= self.played == 0 and self.rules["opening-bonus"]
        self.stalled = self.away(me, path[-1]) >= self.away(me)
        self.cubes[me] = path[-1]
        self.played += 1


def judge_log(record, changes=None, seats=("sun", "moon")):
    """The winners and the ending of a line of `--log`. Raises FoulError at any breach."""
    table = Table(record["layout"]["heights"], changes)
    for seat, turn in record["actions"]:
        if seat != seats[table.played % 2]:
            raise FoulError(f"it is not {seat}'s turn")
        table.play(turn)
    winner, ending = table.result() or (None, "unfinished")
    return [] if winner is None else [seats[winner]], ending
