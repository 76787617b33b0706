"""Writes a race as the lines of a log, and replays such lines."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from pnp.engines.engine import Transcript
from pnp.engines.state import CHANCE
from pnp.mechanisms.wall_maze.play.monster_race.dice import NUMBERS
from pnp.mechanisms.wall_maze.play.monster_race.state import (
    ADD,
    ATTACK,
    BLOW,
    DIRECT,
    END,
    HOLD,
    MOVE,
    OPEN,
    PARRY,
    REMOVE,
    ROLL,
    STRIKE_BACK,
    Act,
    MonsterState,
)

_DIRECTIONS = ("clockwise", "anticlockwise")


def write(state: MonsterState, actions: Sequence[Act]) -> Transcript:
    """Plays the actions on a new game. A fight is one line, and a turn's end is implied."""
    seats, lines = state.rules.seats, list[list[str]]()
    opening: dict[str, Any] = {"direction": _DIRECTIONS[0]}
    for action in actions:
        if action.verb == OPEN:
            opening = {"opener": seats[action.to], **opening}
        elif action.verb == DIRECT:
            opening["direction"] = _DIRECTIONS[action.to]
        elif action.verb in (BLOW, PARRY):
            lines[-1][1] += " " + ",".join(map(str, action.dice))
        elif words := _words(state, action):
            seat = state.mover if state.actor == CHANCE else state.actor
            lines.append([seats[seat], " ".join(words)])
        state.apply(action)
    return Transcript(lines, opening)


def _words(state: MonsterState, action: Act) -> list[str]:
    rules, (verb, who, to, facing, dice) = state.rules, action
    number = str(who % rules.kit.team + 1)
    if verb == ROLL:
        return [verb, *map(str, dice)]
    if verb in (ADD, REMOVE):
        return [verb, rules.grid.wall_names[to]]
    if verb in (ATTACK, STRIKE_BACK):
        return [verb, number, f"{rules.seats[state.seat_of(to)]}:{to % rules.kit.team + 1}"]
    if verb == MOVE:
        place = state.places[who]
        path = rules.walk(state.openings, state.mover, place, state.taken & ~(1 << place), to)
        return [
            verb,
            number,
            *(rules.names[step] for step in path),
            *(["face", facing] * bool(facing)),
        ]
    return ["save", *["wall"] * who, *["move"] * to] if verb == END and (who or to) else []


def replay(state: MonsterState, transcript: Transcript) -> MonsterState:
    """Plays the lines on a new game. Raises ValueError at the first that is against the rules."""
    if transcript.actions:
        _open(state, transcript.opening, transcript.actions[0][0])
    for number, (seat, text) in enumerate(transcript.actions, 1):
        try:
            _play(state, seat, text.split())
        except ValueError as error:
            raise ValueError(f"Action {number}, {seat}'s '{text}': {error}") from None
    return state


def _open(state: MonsterState, opening: Mapping[str, Any], first: str) -> None:
    opener, direction = opening.get("opener", first), opening.get("direction", _DIRECTIONS[0])
    _require(opener in state.rules.seats, f"The opener, {opener}, has no seat.")
    _require(direction in _DIRECTIONS, f"The direction must be {' or '.join(_DIRECTIONS)}.")
    state.apply(Act(OPEN, to=state.rules.seats.index(opener)))
    if state.awaited == DIRECT:
        state.apply(Act(DIRECT, to=_DIRECTIONS.index(direction)))


def _play(state: MonsterState, seat: str, words: list[str]) -> None:
    _require(state.outcome is None, "the game is over.")
    verb = words[0] if words else ""
    if state.awaited == STRIKE_BACK and verb != STRIKE_BACK:
        state.apply(Act(HOLD))
    if verb == ROLL and not state.awaited:
        state.apply(Act(END))
    actor = state.mover if state.actor == CHANCE else state.actor
    _require(seat == state.rules.seats[actor], f"{state.rules.seats[actor]} is to play.")
    _require(verb == ROLL or state.awaited != ROLL, "a turn opens with a roll.")
    match words:
        case ["roll", *dice]:
            _throw(state, dice)
        case ["add" | "remove", wall] if wall in state.rules.grid.wall_by_name:
            _choose(state, Act(verb, to=state.rules.grid.wall_by_name[wall]))
        case ["move", number, *path, "face", facing]:
            _move(state, _monster(state, seat, number), path, facing)
        case ["move", number, *path]:
            _move(state, _monster(state, seat, number), path, "")
        case ["attack" | "strike-back", number, target, blow, parry]:
            rival, _, its_number = target.rpartition(":")
            attacker, defender = _monster(state, seat, number), _monster(state, rival, its_number)
            _choose(state, Act(verb, attacker, defender))
            _throw(state, blow.split(","))
            _throw(state, [parry])
        case ["save", *dice] if {*dice} <= {"wall", "move"}:
            _choose(state, Act(END, dice.count("wall"), dice.count("move")))
        case _:
            raise ValueError("there is no such action.")


def _monster(state: MonsterState, seat: str, number: str) -> int:
    rules = state.rules
    numbers = [str(n + 1) for n in range(rules.kit.team)]
    _require(seat in rules.seats and number in numbers, f"{seat} has no monster {number}.")
    return rules.teams[rules.seats.index(seat)][numbers.index(number)]


def _throw(state: MonsterState, dice: list[str]) -> None:
    count = state.dice_to_throw()
    is_throw = len(dice) == count and {*dice} <= {*map(str, NUMBERS)}
    _require(is_throw, f"this throw takes {count} of the numbers 1 to 6.")
    state.apply(Act(state.awaited, dice=tuple(sorted(map(int, dice)))))


def _move(state: MonsterState, monster: int, path: list[str], facing: str) -> None:
    """Any legal walk will do, though `write` gives a shortest one."""
    rules, start = state.rules, state.places[monster]
    named = {name: place for place, name in enumerate(rules.names)}
    _require({*path} <= named.keys(), "it leaves the board.")
    _require(len(path) <= rules.options.steps, "it takes too many steps.")
    places, others = [start, *map(named.__getitem__, path)], state.taken & ~(1 << start)
    for here, there in pairwise(places):
        first_steps = next(rules.waves_from(state.openings, state.mover, here, others))
        _require(first_steps >> there & 1, "a step is barred.")
    action = Act(MOVE, monster, places[-1], facing)
    if places[-1] == start < rules.out and not facing and not rules.options.facing:
        # A die spent on going nowhere is allowed, but is no choice to offer a bot.
        _require(state.move_dice and not state.is_halted, "it is against the rules.")
        state.apply(action)
    else:
        _choose(state, action)


def _choose(state: MonsterState, action: Act) -> None:
    _require(action in state.legal_actions(), "it is against the rules.")
    state.apply(action)


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
