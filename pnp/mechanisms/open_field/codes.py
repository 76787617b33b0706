"""A deployment's code: every centre, and the size of the field that they are measured on."""

from dataclasses import dataclass, replace
from functools import cached_property

from pnp.layouts.codes import ALPHABET, CodeBook
from pnp.mechanisms.open_field.battlefield import ARMIES, DeployedPiece
from pnp.problems import InputError, Problem, excerpt

# A code's head holds each side of the field modulo the alphabet, and its number holds the rest.
_BASE = len(ALPHABET)
_REST = 65


@dataclass(frozen=True)
class FieldCodes:
    width: int
    height: int
    footmen: int

    @property
    def _spots(self) -> int:
        """How many centres a piece can have. It stays in its side's half of the field."""
        return self.width * (self.height // 2 + 1)

    @property
    def _size_check(self) -> int:
        return self.width // _BASE * _REST + self.height // _BASE

    @cached_property
    def _book(self) -> CodeBook:
        capacity = self._spots ** (len(ARMIES) * (self.footmen + 1)) * _REST**2
        return CodeBook("F", self.width % _BASE + 2, self.height % _BASE + 2, capacity)

    def encode(self, pieces: list[DeployedPiece]) -> str:
        """Footmen are alike, so the order in which they are listed makes no difference."""
        number = 0
        for side, _, (x, y) in sorted(pieces, key=lambda p: (p.side, bool(p.number), p.spot)):
            number = number * self._spots + self._from_own_end(side, y) * self.width + x
        return self._book.encode(number * _REST**2 + self._size_check)

    def decode(self, code: str) -> list[DeployedPiece]:
        try:
            number, size_check = divmod(self._book.decode(code), _REST**2)
        except InputError as error:
            [problem] = error.problems
            if problem.kind == "code-grid":
                raise self._another_field(code) from None
            if "whole layout" in problem.message:
                mend = f"It may be for other than {self.footmen} footmen a side: see its card."
                raise InputError(replace(problem, mend=mend)) from None
            raise
        if size_check != self._size_check:
            raise self._another_field(code)
        pieces = []
        for side in reversed(ARMIES):
            for index in range(self.footmen, -1, -1):
                number, spot = divmod(number, self._spots)
                y, x = divmod(spot, self.width)
                pieces.append(DeployedPiece(side, index, (x, self._from_own_end(side, y))))
        return pieces[::-1]

    def _from_own_end(self, side: str, y: int) -> int:
        return y if side == ARMIES[0] else self.height - y

    def _another_field(self, code: str) -> InputError:
        size = f"{self.width}x{self.height}mm"
        message = f"The code {excerpt(code)} is for another field than {size}."
        return InputError(Problem("code-grid", message, "Use the field size shown on its card."))
