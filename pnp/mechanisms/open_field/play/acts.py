"""The battle's pieces, its actions, and the steps that wait for them."""

from typing import NamedTuple

from pnp.mechanisms.open_field.sweeps import Disc

NOWHERE = Disc(0, 0, 0)
#: A mummy's seat.
NOBODY = -1

# What chance does. Each is also the name of the step that waits for it.
OPEN, THROW, TOKEN, DICE, TAG, SPIN = "open", "throw", "token", "dice", "tag", "spin"
# What players do.
MOVE, ATTACK, RECRUIT, STOP = "move", "attack", "recruit", "stop"
RAISE, MARCH, STEER, STRIKE = "raise", "march", "steer", "strike"
BUILD, AIM = "turret", "aim"
NO_TURRET = "none"
# The other steps. The last two need no action.
SPEND, SKULL, VOLLEY, END_TURN = "spend", "skull", "volley", "end turn"


class Piece(NamedTuple):
    """What stands on a disc of the field. No two pieces have the same disc."""

    role: str
    seat: int
    wounds: int = 0
    #: A turret's heading.
    aim: int = 0


class Act(NamedTuple):
    """One decision, or one result of chance."""

    verb: str
    #: A face, both sides' dice, a tag, a kind of unit, or a turret's hand.
    word: str = ""
    #: A heading, a token's points, or the seat that opens.
    number: int = 0
    #: The piece that acts, or the disc that a recruit will cover.
    piece: Disc = NOWHERE
    target: Disc = NOWHERE
    #: How many millimetres a move goes at most; None for as far as it can.
    distance: int | None = None


class Step(NamedTuple):
    """Something that is still to happen in this turn."""

    name: str
    seat: int
    #: Unit points to spend, tags to draw, or the heading that was spun.
    number: int = 0
    #: The mummies yet to move; or a piece, and then those that it fights or strikes.
    discs: tuple[Disc, ...] = ()
    #: The letters that are out of the bag, or the hand of the turret to aim.
    words: tuple[str, ...] = ()
