"""The rules of Lvn De Novo as a referee would apply them, sharing no code with pnp.

pnp lists the legal actions. This works the other way round: it vets one action at a time.
"""

from copy import copy
from itertools import combinations, permutations, product

STONE, HOST = "stone", 0
ORIGIN = (4, 4)
STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]
SQUARES = list(product(range(9), repeat=2))
DISTRICTS = list(product(range(3), repeat=2))
SINGLE = ("move", "eliminate", "charge")


class IllegalError(Exception):
    pass


def need(condition, reason):
    if not condition:
        raise IllegalError(reason)


def square(name):
    return "abcdefghi".index(name[0]), int(name[1:]) - 1


def district(at):
    return at[0] // 3, at[1] // 3


def plus(at, step, times=1):
    return at[0] + step[0] * times, at[1] + step[1] * times


def side_of(piece):
    return "host" if piece in (STONE, HOST) else "guests"


def other(side):
    return "host" if side == "guests" else "guests"


def heading(start, end):
    across, down = end[0] - start[0], end[1] - start[1]
    need(bool(across) != bool(down), "not a straight line")
    length = abs(across + down)
    return (across // length, down // length), length


class Game:
    """`board` maps a square to STONE or to an avatar's seat."""

    def __init__(self, host, stones, guests, side, turn=1, act_twice_up_to=0):
        self.act_twice_up_to = act_twice_up_to
        self.board = {square(name): STONE for name in stones}
        self.board |= {square(name): seat for seat, name in enumerate([host, *guests])}
        self.turn, self.quiet, self.result = turn, 0, None
        self.begin(side)

    def begin(self, side):
        self.side, self.acted, self.used, self.removed = side, set(), set(), False
        self.held = {d for d in DISTRICTS if self.lead(d, side) > 0}
        self.owed = set(self.held)
        guests = {piece for piece in self.board.values() if side_of(piece) == "guests"}
        self.spare_action = guests if len(guests) <= self.act_twice_up_to else set()

    def within(self, where, side):
        return [s for s, p in self.board.items() if district(s) == where and side_of(p) == side]

    def lead(self, where, side):
        return len(self.within(where, side)) - len(self.within(where, other(side)))

    def unused(self, where):
        return sorted(set(self.within(where, self.side)) - self.used)

    def is_friend(self, at):
        return at in self.board and side_of(self.board[at]) == self.side

    def is_enemy(self, at):
        return at in self.board and not self.is_friend(at)

    def play(self, text):
        kind, *moves = text.split()
        return self.after(kind, [tuple(map(square, move.split("-"))) for move in moves])

    def after(self, kind, paths):
        """The game after an action. Raises IllegalError."""
        need(not self.result, "the game is over")
        need(paths and all(self.is_friend(path[0]) for path in paths), "not your piece")
        need(all(at in SQUARES for path in paths for at in path), "off the board")
        for end in (0, -1):
            need(len({path[end] for path in paths}) == len(paths), "one square twice")
        starts = {path[0] for path in paths}
        for start, *landings in paths:
            need(self.board[start] != STONE or ORIGIN not in landings, "stone on the Origin")
            need(all(not self.is_friend(at) or at in starts for at in landings), "on a friend")
        game = copy(self)
        game.acted, game.owed, game.used = set(self.acted), set(self.owed), self.used - starts
        jumped = (game.vet_single if kind in SINGLE else game.vet_group)(kind, paths, self)
        game.board = {s: p for s, p in self.board.items() if s not in starts and s not in jumped}
        game.board |= {path[-1]: self.board[path[0]] for path in paths}
        for side in (other(self.side), self.side):
            game.capture(side)
            if game.result:
                break
        game.used &= set(game.board)
        game.removed |= len(game.board) < len(self.board)
        survivors = set(game.board.values()) | {STONE}
        need(self.turn > 1 or survivors >= set(self.board.values()), "avatar lost in the opening")
        return game

    def spend(self, where):
        need(where in self.owed and self.lead(where, self.side) > 0, "the district cannot act")
        self.owed.remove(where)

    def vet_single(self, kind, paths, before):
        need(len(paths) == 1, "one piece only")
        [path] = paths
        piece, home = self.board[path[0]], district(path[0])
        if piece == STONE:
            need(path[0] not in before.used, "used")
            self.spend(home)
            self.used.add(path[-1])
        else:
            need(piece not in self.acted and self.lead(home, self.side) != 0, "acted or frozen")
            for at, seat in self.board.items():
                if seat not in (STONE, HOST) and seat < piece and seat not in self.acted:
                    need(not any(before.vetted(before.singles(at))), "out of seat order")
            self.acted |= set(range(piece)) | {piece} - self.spare_action
            self.spare_action = self.spare_action - {piece}
            self.owed -= {home} if len(self.within(home, self.side)) == 1 else set()
            self.used |= {path[-1]} if path[0] in before.used else set()
        if kind != "charge":
            need(len(path) == 2, "one line only")
            step, length = heading(*path)
            need(length == 1 or piece != STONE, "stones do not slide")
            need(all(plus(path[0], step, n) not in self.board for n in range(1, length)), "blocked")
            need(self.is_enemy(path[1]) == (kind == "eliminate"), "wrongly named")
            return []
        jumped = []
        for index, end in enumerate(path[1:]):
            step, length = heading(path[index], end)
            over = plus(path[index], step)
            need(length == 2 and self.is_enemy(over) and over not in jumped, "nobody to jump")
            need(not self.is_enemy(end) or end in jumped, "landing taken")
            jumped.append(over)
        need(jumped, "no jump")
        return jumped

    def vet_group(self, kind, paths, before):
        need(all(len(path) == 2 for path in paths), "one leg only")
        starts, ends = zip(*paths, strict=True)
        need(not set(starts) & before.used, "used")
        sources, [target, *stray] = set(map(district, starts)), set(map(district, ends))
        need(not stray and (len(sources) > 1) == (kind == "simultaneous-attack"), "districts")
        for where in {target} if kind == "merge" else sources:
            self.spend(where)
            need(len(self.within(where, self.side)) >= 2, "no group")
        self.used |= set(ends)
        home, hostile = district(starts[0]), self.within(target, other(self.side))
        if kind == "rearrange":
            need(home == target and not any(map(self.is_enemy, ends)), "not free")
            need(any(self.board[a] != self.board.get(b) for a, b in paths), "no change")
            self.used |= set(self.within(home, self.side)) - set(starts)
            return []
        reach = 6 if kind == "group-charge" else 3
        need(all(heading(*path)[1] == reach for path in paths), "not the matching square")
        if kind not in ("merge", "split"):
            need(set(starts) == {s for d in sources for s in before.unused(d)}, "some stay behind")
        if kind in ("merge", "group-charge"):
            need(not any(at in self.board for at in ends), "landing taken")
        if kind == "split":
            need(not hostile and not self.within(target, self.side), "occupied")
            need(self.lead(home, self.side) > len(paths), "home given up")
        if kind in ("march", "invade", "simultaneous-attack"):
            need(bool(hostile) == (kind != "march"), "wrong target")
        if kind == "simultaneous-attack":
            need(any(self.board[at] != STONE for at in starts), "no avatar")
        if kind != "group-charge":
            return []
        jumped = [at for a, b in paths if self.is_enemy(at := plus(a, heading(a, b)[0], 3))]
        need(jumped, "no victim")
        return jumped

    def capture(self, side):
        def enclosed(at):
            around = [plus(at, step) for step in STEPS if plus(at, step) in SQUARES]
            return all(s in self.board and side_of(self.board[s]) != side for s in around)

        self.board = {s: p for s, p in self.board.items() if side_of(p) != side or not enclosed(s)}
        if HOST not in self.board.values():
            self.result = "guests", "removal"
        elif all(side_of(piece) == "host" for piece in self.board.values()):
            self.result = "host", "removal"

    def close(self, draw_after=50):
        need(not self.result and not any(self.vetted(self.candidates())), "an action is left")
        game, occupied = copy(self), set(map(district, self.board))
        for side in ("host", "guests") if self.turn > 1 else ():
            settled = side != self.side or occupied <= self.held
            if settled and all(self.lead(where, side) > 0 for where in occupied):
                game.result = side, "territory"
                return game
        game.quiet = 0 if self.removed else self.quiet + 1
        if game.quiet >= draw_after:
            game.result = None, "draw"
            return game
        game.turn += 1
        game.begin(other(self.side))
        return game

    def vetted(self, candidates):
        for kind, paths in candidates:
            try:
                yield kind, self.after(kind, paths)
            except IllegalError:
                continue

    def singles(self, at):
        for step, length, kind in product(STEPS, range(1, 9), SINGLE[:2]):
            if plus(at, step, length) in SQUARES and (length == 1 or self.board[at] != STONE):
                yield kind, [(at, plus(at, step, length))]
        chains = [((at,), ())]
        for path, jumped in chains:
            for step in STEPS:
                if self.is_enemy(over := plus(path[-1], step)) and over not in jumped:
                    chains.append(((*path, plus(over, step)), (*jumped, over)))
                    yield "charge", [chains[-1][0]]

    def candidates(self):
        """More than all the legal actions."""
        for at in filter(self.is_friend, self.board):
            yield from self.singles(at)
        able = [where for where in self.owed if self.lead(where, self.side) > 0]
        for where in DISTRICTS if able else ():
            pieces = self.unused(where)
            for step, count in product(STEPS, range(1, len(pieces) + 1)):
                for some in combinations(pieces, count):
                    paths = [(at, plus(at, step, 3)) for at in some]
                    yield from ((kind, paths) for kind in ("march", "merge", "split", "invade"))
                    yield "group-charge", [(at, plus(at, step, 6)) for at in some]
            for count in (2, 3, 4):
                for steps in combinations(STEPS, count):
                    comers = [(at, s) for s in steps for at in self.unused(plus(where, s))]
                    yield "simultaneous-attack", [(at, plus(at, s, -3)) for at, s in comers]
            stones = [at for at in pieces if self.board[at] == STONE]
            avatars = [at for at in pieces if at not in stones]
            room = [at for at in SQUARES if district(at) == where]
            for first in permutations(room, len(avatars)) if where in able else ():
                for rest in combinations([at for at in room if at not in first], len(stones)):
                    yield "rearrange", list(zip(avatars + stones, first + rest, strict=True))

    def decider(self, text):
        """The seat whose choice a legal action is."""
        kind, first, *_ = text.split()
        path = [square(name) for name in first.split("-")]
        if self.side == "host" or kind in SINGLE:
            return HOST if self.side == "host" else self.board[path[0]]
        home = district(path[-1 if kind == "merge" else 0])
        return min(self.board[at] for at in self.within(home, "guests"))


def replay_log(log, seats, most_stones=25, act_twice_up_to=0, draw_after=50):
    """The winning seats, the ending, and the turn that it came in. A log marks no turns."""
    layout, actions = log["layout"], list(log["actions"])
    stones = list(layout["stones"])
    while len(stones) > most_stones:
        seat, text = actions.pop(0)
        kind, name = text.split()
        need((seat, kind) == (seats[HOST], "take-off") and name in stones, "too many stones")
        stones.remove(name)
    opener = "host" if layout["role"] == "attack" else "guests"
    need(log["opener"] == seats[opener == "guests"], "the wrong opener")
    game = Game(layout["host"], stones, layout["guests"], opener, 1, act_twice_up_to)
    for seat, text in actions:
        while True:
            try:
                after = game.play(text)
                break
            except IllegalError:
                game = game.close(draw_after)
        need(seat == seats[game.decider(text)], "another player's choice")
        game = after
    while not game.result:
        game = game.close(draw_after)
    winners = {"host": seats[:1], "guests": seats[1:], None: []}[game.result[0]]
    return list(winners), "goal" if winners else "no-removal", game.turn


def replay(record, side):
    """The game at the end of one side's witness."""
    opener = "host" if record["role"] == "attack" else "guests"
    game = Game(record["host"], record["stones"], record["guests"], opener)
    for turn in record["witness"][side]["turns"]:
        need(not game.result, "the game is over")
        for action in turn:
            game = game.play(action)
        game = game if game.result else game.close()
    return game
