"""Laser Mummies' geometry, written from the rules and sharing nothing with the product.

It tries all 360 headings, and solves each contact as a quadratic, to 70 digits.
"""

import itertools
from decimal import Context, Decimal, localcontext
from functools import cache

WIDTH, HEIGHT, DEPTH = 250, 370, 80
PORTAL, FOOTMAN, TURRET, MUMMY = 30, 16, 20, 25
SIDES = ("north", "south")

DIGITS = Context(prec=70)
PI = Decimal("3.1415926535897932384626433832795028841971693993751058209749445923078164")
TINY = Decimal("1e-25")


@cache
def unit(heading):
    with localcontext(DIGITS):
        angle, term, sums = PI * heading / 180, Decimal(1), [Decimal(0)] * 4
        for power in range(120):
            sums[power % 4] += term
            term = term * angle / (power + 1)
        return sums[0] - sums[2], sums[1] - sums[3]


def discs(record):
    """(side, role, x, y, diameter) for each piece."""
    return [
        (side, role, *spot, size)
        for side in SIDES
        for role, size, spots in (
            ("portal", PORTAL, [record[side]["portal"]]),
            ("footman", FOOTMAN, record[side]["footmen"]),
        )
        for spot in spots
    ]


def is_legal(record):
    pieces = discs(record)
    corners = itertools.product((10, WIDTH - 10), (10, HEIGHT - 10))
    sites = [("", "site", x, y, TURRET) for x, y in corners]
    for side, _, x, y, size in pieces:
        from_end = y if side == "north" else HEIGHT - y
        if not (size <= 2 * x <= 2 * WIDTH - size and size <= 2 * from_end <= 2 * DEPTH - size):
            return False
    return len(pieces) == 8 and all(
        4 * ((a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2) >= (a[4] + b[4] + 2) ** 2
        for a, b in itertools.combinations(pieces + sites, 2)
    )


def first_struck(x, y, size, heading, pieces):
    """All that a disc touches at its first contact."""
    with localcontext(DIGITS):
        dx, dy = unit(heading)
        times = {}
        for piece in pieces:
            ox, oy = x - piece[2], y - piece[3]
            b = ox * dx + oy * dy
            discriminant = b * b - (ox * ox + oy * oy - (Decimal(size + piece[4]) / 2) ** 2)
            if b < 0 and discriminant > -TINY:
                time = -b - abs(discriminant).sqrt()
                px, py, radius = x + time * dx, y + time * dy, Decimal(size) / 2 - TINY
                if radius <= px <= WIDTH - radius and radius <= py <= HEIGHT - radius:
                    times[piece] = time
        return [piece for piece, time in times.items() if time - min(times.values()) < TINY]


def portal_headings(record):
    pieces, found = discs(record), {side: [] for side in SIDES}
    for heading in range(360):
        struck = first_struck(WIDTH // 2, HEIGHT // 2, MUMMY, heading, pieces)
        if len(struck) == 1 and struck[0][1] == "portal":
            found[struck[0][0]].append(heading)
    return found


def footmen_met(record, side, attacker, heading):
    """Where the enemy footmen that a move meets stand; none if anything else is met as soon."""
    others = [piece for piece in discs(record) if list(piece[2:4]) != attacker]
    struck = first_struck(*attacker, FOOTMAN, heading, others)
    clear = all(piece[0] != side and piece[1] == "footman" for piece in struck)
    return [list(piece[2:4]) for piece in struck] if clear else []


def can_attack(record, side):
    moves = itertools.product(record[side]["footmen"], range(360))
    return any(footmen_met(record, side, *move) for move in moves)


def replay(record):
    """Assert that a legal record's witness and verdicts are all true."""
    assert is_legal(record)
    headings, attacks = portal_headings(record), []
    for side in SIDES:
        witness = record["witness"][side]
        assert witness["headings"] == headings[side]
        if move := witness["attack"]:
            assert move["attacker"] in record[side]["footmen"]
            assert move["target"] in footmen_met(record, side, move["attacker"], move["heading"])
        else:
            assert not can_attack(record, side)
        attacks.append(bool(move))
    north, south = (len(headings[side]) for side in SIDES)
    assert record["solvable"] == (min(north, south) >= 5 and all(attacks))
    assert record["fair"] == (record["solvable"] and abs(north - south) <= 4)


def random_deployment(random):
    """Uniform over the zones' whole millimetres, and often illegal."""

    def spot(side, size):
        from_end = random.randint(size // 2, DEPTH - size // 2)
        x = random.randint(size // 2, WIDTH - size // 2)
        return [x, from_end if side == "north" else HEIGHT - from_end]

    return {
        side: {"portal": spot(side, PORTAL), "footmen": [spot(side, FOOTMAN) for _ in range(3)]}
        for side in SIDES
    }
