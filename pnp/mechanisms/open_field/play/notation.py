"""Acts as a log writes them. A piece is named by its centre, to the nearest millimetre."""

import re

from pnp.engines.state import CHANCE
from pnp.mechanisms.open_field.play import acts
from pnp.mechanisms.open_field.play.acts import NOWHERE, Act
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.sweeps import MM, Disc

_NUMBERED = acts.TOKEN, acts.SPIN, acts.MOVE, acts.AIM
_MOVE = re.compile(r"move (\S+) ([0-9]{1,3})(?: ([0-9]{1,5}))?")
_RECRUIT = re.compile(r"recruit (\S+) ([0-9]{1,5}),([0-9]{1,5})")


def written(act: Act) -> str:
    words = [act.verb, act.word, *(_name(d) for d in (act.piece, act.target) if d != NOWHERE)]
    words += [str(act.number)] * (act.verb in _NUMBERED) + [str(act.distance or "")]
    return " ".join(filter(None, words))


def read(state: BattleState, text: str) -> Act | None:
    """The legal act that is written so, if there is one."""
    if state.actor == CHANCE:
        options = [act for act, _ in state.chances()]
    elif state.steps[-1].name != acts.SPEND:
        options = list(state.legal_actions())
    else:
        orders = state.orders()
        options = [Act(acts.STOP), *orders.attacks]
        if move := _MOVE.fullmatch(text):
            heading, distance = int(move[2]), int(move[3]) if move[3] else None
            options = [Act(acts.MOVE, "", heading, unit, distance=distance) for unit in orders.own]
        elif (new := _RECRUIT.fullmatch(text)) and new[1] in orders.affordable:
            options = list(filter(None, [orders.recruit(new[1], int(new[2]), int(new[3]))]))
        options = [act for act in options if act in orders]
    return next((act for act in options if written(act) == text), None)


def _name(disc: Disc) -> str:
    return f"{(disc.x + MM // 2) // MM},{(disc.y + MM // 2) // MM}"
