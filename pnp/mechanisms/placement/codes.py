"""A placement as the number that its code holds. Stored codes depend on every step here.

Only the board's shape and the pieces' names and numbers count, so a code outlives a change to
the rules, the art or the order of parts and rows.
"""

from math import comb

from pnp.boards.bits import members
from pnp.layouts.codes import LARGEST_SIDE, CodeBook, fingerprint
from pnp.mechanisms.placement.pieces import PieceSet, State
from pnp.spec.placeholders import comparable


class PlacementCodes:
    """For each part: which of its sites are taken, then the name of the piece on each."""

    def __init__(self, pieces: PieceSet) -> None:
        board, grid = pieces.board, pieces.board.grid
        self.type_count = len(pieces.types)
        #: Each part's count, its sites in reading order, and its types in order of name.
        self.parts: list[tuple[int, list[int], list[int]]] = []
        capacity, description = 1, [grid.noun, *grid.directions, str(len(grid.spaces))]
        places = {site: comparable(name) for site, name in board.names.items() if board.is_map}
        description += sorted(places.values())
        # The head of a code tells small sizes apart.
        description += [str(grid.size)] * (not places and max(grid.size) >= LARGEST_SIDE)
        for part in sorted(pieces.parts, key=lambda part: part.key):
            names = {index: comparable(pieces.types[index].name) for index in part.types}
            types = sorted(names, key=names.__getitem__)
            sites = board.in_order(board.gutters if part.is_wall else board.spaces)
            if places:  # the order of a table's rows must not count
                sites.sort(key=places.__getitem__)
            self.parts.append((part.count, sites, types))
            capacity *= max(1, comb(len(sites), part.count)) * len(types) ** part.count
            description += [part.key, str(part.count), *(names[t] for t in types if types[1:])]
        family, (columns, rows) = ("M", (2, 2)) if places else ("P", grid.size)
        self.book = CodeBook(family, columns, rows, capacity, fingerprint("\n".join(description)))

    def encode(self, state: State) -> str:
        number = 0
        for count, sites, types in self.parts:
            digits = {site: digit for digit, t in enumerate(types) for site in members(state[t])}
            taken = [position for position, site in enumerate(sites) if site in digits]
            # The combinatorial number system gives each choice of sites a number, with no gaps.
            rank = sum(comb(position, order) for order, position in enumerate(taken, 1))
            number = number * comb(len(sites), count) + rank
            for position in taken:
                number = number * len(types) + digits[sites[position]]
        return self.book.encode(number)

    def decode(self, code: str) -> State:
        number, state = self.book.decode(code), [0] * self.type_count
        for count, sites, types in reversed(self.parts):
            number, digits = divmod(number, len(types) ** count)
            number, rank = divmod(number, max(1, comb(len(sites), count)))
            for position in reversed(range(len(sites))):
                if count and comb(position, count) <= rank:
                    rank, count = rank - comb(position, count), count - 1
                    digits, digit = divmod(digits, len(types))
                    state[types[digit]] |= 1 << sites[position]
        return state
