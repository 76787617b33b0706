"""Replays a logged game of Laser Mummies, written from the rules and sharing nothing with pnp.

It reads the log as a story, one procedure for each rule, and asserts that every line is allowed.
"""

import math
from collections import Counter, deque
from dataclasses import dataclass

from field_referee import DEPTH, HEIGHT, SIDES, WIDTH, discs

SIZES = {"footman": 16, "elite": 20, "big-hitter": 25, "turret": 20, "mummy": 25, "portal": 30}
#: Dice, toughness and value.
UNITS = {"footman": (1, 1, 1), "elite": (1, 1, 2), "big-hitter": (3, 3, 3)}
LIMITS = {"footman": math.inf, "elite": 3, "big-hitter": 1}
LETTERS = {"S": 1, "M": 2, "L": 3, "XXL": 4}
NUMBERS = {str(size): 4 for size in range(30, 45, 2)}
FACES = {"skull", "shield", "sigil"}
TINY = 1e-8


@dataclass(eq=False)
class Piece:
    side: str | None
    kind: str
    at: complex
    hits: int = 0
    aim: int = 0

    @property
    def radius(self):
        return SIZES[self.kind] / 2

    def gap(self, other):
        return abs(self.at - other.at) - self.radius - other.radius


class Won(Exception):
    pass


def way(heading):
    assert 0 <= heading < 360
    return complex(math.cos(math.radians(heading)), math.sin(math.radians(heading)))


def to_edge(at, radius, heading):
    step, times = way(heading), []
    for start, speed, length in ((at.real, step.real, WIDTH), (at.imag, step.imag, HEIGHT)):
        if abs(speed) > TINY:
            times.append(max((radius - start) / speed, (length - radius - start) / speed))
    return min(times)


def to_contact(at, radius, heading, piece):
    seen = (piece.at - at) / way(heading)
    square = (radius + piece.radius) ** 2 - seen.imag**2
    if seen.real < TINY or square < -TINY:
        return math.inf
    return max(0, seen.real - math.sqrt(max(0, square)))


def beams_cross(one, other):
    ends = [(t.at, t.at + way(t.aim) * to_edge(t.at, 0, t.aim)) for t in (one, other)]

    def straddles(line, points):
        first, second = (((point - line[0]) / (line[1] - line[0])).imag for point in points)
        return first * second < 0

    return straddles(*ends) and straddles(*ends[::-1])


def rival(side):
    return SIDES[1 - SIDES.index(side)]


class Referee:
    def __init__(self, log, variants=(), rounds=20):
        self.lines, self.opener, self.rounds = deque(log["actions"]), log["opener"], rounds
        self.units = UNITS | ({"elite": (2, 2, 2)} if "true-elites" in variants else {})
        self.field = [Piece(s, kind, complex(x, y)) for s, kind, x, y, _ in discs(log["layout"])]
        self.bag = Counter(NUMBERS | dict.fromkeys(LETTERS, 2))
        self.face_down, self.score, self.shot = [], Counter(), Counter()

    def result(self):
        """The winners, the ending, and which victory it was."""
        try:
            for side in [self.opener, rival(self.opener)] * self.rounds:
                self.active = side
                [face] = self.read(self.active, "throw")
                {"shield": self.shield, "skull": self.skull, "sigil": self.sigil}[face]()
            best = [side for side in SIDES if self.score[side] > self.score[rival(side)]]
            result = (best, "goal", "score") if best else ([], "level", "")
        except Won as won:
            result = [won.args[0]], "goal", won.args[1]
        assert not self.lines
        return result

    def line(self, side):
        who, text = self.lines.popleft()
        assert who == side, (who, text)
        return text.split()

    def read(self, side, verb):
        said, *words = self.line(side)
        assert said == verb, (said, verb)
        return words

    def named(self, name, among):
        spot = complex(*map(int, name.split(",")))
        [piece] = [piece for piece in among if abs(piece.at - spot) < 0.71]
        return piece

    def pieces(self, side, *kinds):
        return [piece for piece in self.field if piece.side == side and piece.kind in kinds]

    def check(self):
        for side in (self.active, rival(self.active)):
            if self.shot[side] >= 2:
                raise Won(side, "mummies")
            if not self.pieces(rival(side), "portal", *UNITS):
                raise Won(side, "portal")

    def slide(self, piece, heading, most=math.inf):
        """What it touches where it stops. Centres are kept to a two-thousandth of a millimetre."""
        others = (other for other in self.field if other is not piece)
        times = {other: to_contact(piece.at, piece.radius, heading, other) for other in others}
        far = min(most, to_edge(piece.at, piece.radius, heading), *times.values())
        end = (piece.at + way(heading) * far) * 2000
        piece.at = complex(round(end.real), round(end.imag)) / 2000
        return [other for other, time in times.items() if time - far < TINY]

    def pick(self, side, touched):
        return self.named(*self.read(side, "strike"), touched) if touched[1:] else touched[0]

    def shield(self):
        self.face_down = self.face_down or [1, 1, 2, 3]
        points = int(*self.read(self.active, "token"))
        self.face_down.remove(points)
        self.spend(self.active, points)

    def spend(self, side, points):
        while points:
            verb, *words = self.line(side)
            if verb == "stop":
                return
            if verb == "recruit":
                points -= self.recruit(side, *words)
                assert points >= 0
                continue
            points -= 1
            unit = self.named(words[0], self.pieces(side, *UNITS))
            enemies = self.pieces(rival(side), *UNITS)
            if verb == "attack":
                self.fight(unit, self.named(words[1], [e for e in enemies if unit.gap(e) < 0.01]))
            else:
                assert verb == "move"
                if met := [p for p in self.slide(unit, *map(int, words[1:])) if p in enemies]:
                    self.fight(unit, self.pick(side, met))

    def recruit(self, side, kind, spot):
        x, y = map(int, spot.split(","))
        unit, from_end = Piece(side, kind, complex(x, y)), y if side == "north" else HEIGHT - y
        assert self.pieces(side, "portal")
        assert len(self.pieces(side, kind)) < LIMITS[kind]
        assert unit.radius <= x <= WIDTH - unit.radius
        assert unit.radius <= from_end <= DEPTH - unit.radius
        assert all(unit.gap(other) > -TINY for other in self.field)
        self.field.append(unit)
        return self.units[kind][2]

    def fight(self, attacker, defender):
        throws = [word.split(",") for word in self.read(attacker.side, "dice")]
        owed = Counter()
        for unit, own, enemy in ((attacker, *throws), (defender, *throws[::-1])):
            dice, toughness, value = self.units[unit.kind]
            assert len(own) == dice
            assert set(own) <= FACES
            blocked = min(own.count("shield"), enemy.count("skull"))
            unit.hits += len(enemy) - enemy.count("shield") - blocked
            if unit.hits >= toughness:
                self.field.remove(unit)
                owed[rival(unit.side)] += value
        self.check()
        for side in (self.active, rival(self.active)):
            self.draw(side, owed[side])

    def draw(self, side, count):
        letters = []
        for _ in range(count):
            [tag] = self.read(side, "tag")
            assert self.bag[tag] > 0
            self.bag[tag] -= 1
            if tag in LETTERS:
                letters.append(tag)
            else:
                self.score[side] += int(tag)
                if not any(self.bag[number] for number in NUMBERS):
                    self.bag.update(NUMBERS)
        self.spend(side, sum(map(LETTERS.get, letters)))
        self.bag.update(letters)

    def skull(self):
        side, waiting = self.active, self.pieces(None, "mummy")
        [choice] = self.line(side)
        if choice == "raise":
            assert len(waiting) < 3
            waiting = [Piece(None, "mummy", complex(WIDTH, HEIGHT) / 2)]
            self.field = [piece for piece in self.field if piece.gap(waiting[0]) > -TINY] + waiting
        else:
            assert choice == "march"
            assert waiting
        while waiting := [mummy for mummy in waiting if mummy in self.field]:
            heading = int(*self.read(side, "spin"))
            waiting.remove(mummy := self.named(*self.read(side, "steer"), waiting))
            if touched := self.slide(mummy, heading):
                self.field.remove(self.pick(side, touched))
            self.check()

    def sigil(self):
        side = self.active
        y = 10 if side == "north" else HEIGHT - 10
        sites = {"west": complex(10, y), "east": complex(WIDTH - 10, y)}
        [hand] = self.read(side, "turret")
        if hand != "none":
            new = Piece(side, "turret", sites[hand])
            assert all(new.gap(other) > -TINY for other in self.field)
            self.field.append(new)
        for turret in sorted(self.pieces(side, "turret"), key=lambda turret: turret.at.real):
            hand, heading = self.read(side, "aim")
            assert sites[hand] == turret.at
            turret.aim = int(heading)
        self.volley(side)
        self.volley(rival(side))

    def volley(self, side):
        turrets, owed = self.pieces(side, "turret"), 0
        struck = [
            piece
            for turret in turrets
            for piece in self.field
            if piece.kind != "portal" and to_contact(turret.at, 0, turret.aim, piece) < math.inf
        ]
        for piece in struck:
            piece.hits += 1
        for piece in set(struck):
            _, toughness, value = self.units.get(piece.kind, (0, 1 + (piece.kind == "mummy"), 0))
            if piece.hits >= toughness:
                self.field.remove(piece)
                self.shot[side] += piece.kind == "mummy"
                owed += value if piece.side == rival(side) else 0
        if len(turrets) == 2 and (set(turrets) & set(struck) or beams_cross(*turrets)):
            self.field = [piece for piece in self.field if piece not in turrets]
        self.check()
        self.draw(side, owed)
