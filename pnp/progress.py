"""How a long job says where it has got to."""

from collections.abc import Callable
from itertools import count

#: Takes the stage in words, the steps done, and the steps in all (0 if that is not known).
Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    """The default `Progress`, which reports nothing."""


def stepper(progress: Progress, stage: str, total: int) -> Callable[[], None]:
    """A function to call after each step of a stage."""
    steps = count(1)
    return lambda: progress(stage, next(steps), total)
