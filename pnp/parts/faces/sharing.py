"""Shares a length out among the boxes of a stack or a row, or the columns of a table."""

from collections.abc import Sequence

#: Lengths that differ by less are the same.
HAIR = 0.001


def grown(room: float, needs: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Those with a weight end up in proportion to it, but none gets less than it needs."""
    sizes = list(needs)
    growing = [index for index, weight in enumerate(weights) if weight]
    room -= sum(need for need, weight in zip(needs, weights, strict=True) if not weight)
    total = sum(weights)
    for index in sorted(growing, key=lambda index: -needs[index] / weights[index]):
        sizes[index] = max(needs[index], room * weights[index] / total)
        room, total = room - sizes[index], total - weights[index]
    return sizes


def squeezed(room: float, wants: Sequence[float], leasts: Sequence[float]) -> list[float]:
    """The largest give way first, though none below its least. They may still be too long."""

    def capped(cap: float) -> list[float]:
        return [min(want, max(least, cap)) for want, least in zip(wants, leasts, strict=True)]

    low, high = 0.0, max(wants, default=0)
    while high - low > HAIR / 10:
        middle = (low + high) / 2
        low, high = (middle, high) if sum(capped(middle)) <= room else (low, middle)
    return capped(low)


def share_of(align: str, is_right_to_left: bool = False) -> float:
    """How much of the spare room comes before something, from the left or from the top."""
    if align in ("start", "justify", "end"):
        return float((align == "end") != is_right_to_left)
    return {"left": 0, "top": 0, "right": 1, "bottom": 1}.get(align, 0.5)
