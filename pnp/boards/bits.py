"""A set of small numbers, held as the bits of one integer."""

from collections.abc import Iterable, Iterator


def members(bits: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def bits_of(items: Iterable[int]) -> int:
    bits = 0
    for item in items:
        bits |= 1 << item
    return bits


def shifted(bits: int, by: int) -> int:
    return bits << by if by > 0 else bits >> -by
