"""The squares that a set of pieces could strike, worked out for all of them at once."""

from pnp.mechanisms.districts.bitboard import DISTRICT, Bitboard


class Reach:
    def __init__(self, board: Bitboard) -> None:
        self.whole, self.stride = board.whole, board.stride
        self._leaps = [(step, 2 * step, 4 * step) for step in (1, board.stride)]
        columns = board.grid.size.columns
        self._has_left = board.area(s for s in board.grid.spaces if s[0] >= DISTRICT)
        self._has_right = board.area(s for s in board.grid.spaces if s[0] < columns - DISTRICT)
        #: The last targets asked about, and the squares more than 0, 1, 2… steps from them.
        self._targets = 0
        self._beyond: list[int] = []

    def distance(self, pieces: int, targets: int) -> int:
        """The sum of each piece's steps to its nearest target, on an empty board."""
        if targets != self._targets:
            self._targets, self._beyond, near = targets, [], targets
            while beyond := self.whole & ~near:
                self._beyond.append(beyond)
                near |= self.steps(near)
        return sum([(pieces & beyond).bit_count() for beyond in self._beyond])

    def steps(self, pieces: int) -> int:
        stride = self.stride
        return (pieces << 1 | pieces >> 1 | pieces << stride | pieces >> stride) & self.whole

    def matching(self, pieces: int) -> int:
        """Their matching squares in every nearby district."""
        down = DISTRICT * self.stride
        across = (pieces & self._has_right) << DISTRICT | (pieces & self._has_left) >> DISTRICT
        return (across | pieces << down | pieces >> down) & self.whole

    def slides(self, pieces: int, empty: int) -> int:
        """Each line as far as its first piece, or for eight squares."""
        reached = 0
        for one, two, four in self._leaps:
            pairs = empty & empty << one
            fours = pairs & pairs << two
            on = pieces | empty & pieces << one
            on |= pairs & on << two
            back = pieces | empty & pieces >> one
            back |= pairs >> one & back >> two
            reached |= (on | fours & on << four) << one
            reached |= (back | fours >> one + two & back >> four) >> one
        return reached & self.whole

    def jumped(self, pieces: int, enemies: int, empty: int) -> int:
        """The enemies that some chain of jumps would remove."""
        victims, visited = 0, pieces
        while pieces:
            landings = 0
            for step in (1, self.stride):
                on = pieces << step & enemies & empty >> step
                back = pieces >> step & enemies & empty << step
                victims |= on | back
                landings |= on << step | back >> step
            pieces = landings & ~visited
            visited |= landings
        return victims
