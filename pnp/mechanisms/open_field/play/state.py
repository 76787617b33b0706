"""A battle in progress.

A turn is a stack of steps, since a kill can earn points that start another fight, even for the
side whose turn it is not. The top step says who acts next, and each act may push more.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Self

from pnp.engines.state import CHANCE, GOAL, Outcome, State
from pnp.mechanisms.open_field import rules
from pnp.mechanisms.open_field.play import acts
from pnp.mechanisms.open_field.play.acts import NOBODY, Act, Piece, Step
from pnp.mechanisms.open_field.play.combat import exchanges, hits_in
from pnp.mechanisms.open_field.play.kit import FACES, Kit
from pnp.mechanisms.open_field.play.orders import Orders
from pnp.mechanisms.open_field.rules import BLOCK, HIT, MUMMY, PORTAL, TURRET
from pnp.mechanisms.open_field.sweeps import TURN, Disc

LEVEL = "level"
BY_MUMMIES, BY_PORTAL, BY_SCORE = "mummies", "portal", "score"
#: What the report calls each verb that is a choice of note. A recruit goes by its kind.
KINDS = {
    acts.MOVE: "move",
    acts.ATTACK: "attack again",
    acts.STOP: "leave points",
    acts.RAISE: "raise a mummy",
    acts.MARCH: "move the mummies",
    acts.BUILD: "add a turret",
}
NO_TURRET_KIND = "add no turret"

_OF_CHANCE = {acts.OPEN, acts.THROW, acts.TOKEN, acts.DICE, acts.TAG, acts.SPIN}
_SPINS = [(Act(acts.SPIN, number=heading), 1 / TURN) for heading in range(TURN)]
_HEAT_CELLS = 19


def heat_size(kit: Kit) -> tuple[int, int]:
    """The heat map's columns and rows. Its cells are nearly square, and fill the field."""
    width, height = kit.battlefield.field
    cell = max(width, height) / _HEAT_CELLS
    return max(2, round(width / cell)), max(2, round(height / cell))


def recruit_kind(role: str) -> str:
    return f"recruit {role}"


class BattleState(State[Act]):
    def __init__(self, kit: Kit, pieces: dict[Disc, Piece]) -> None:
        self.kit, self.pieces = kit, pieces
        self.steps = [Step(acts.OPEN, NOBODY)]
        self.actor = CHANCE
        #: The shield tokens that are still face down.
        self.shields = kit.shields
        self.bag = dict(kit.bag)
        self.scores: list[float] = [0, 0]
        #: How many mummies each seat has shot down.
        self.tallies = [0, 0]

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.pieces, twin.steps, twin.bag = self.pieces.copy(), self.steps[:], self.bag.copy()
        twin.scores, twin.tallies = self.scores[:], self.tallies[:]
        return twin

    @property
    def active(self) -> int:
        """The seat whose turn it is."""
        return self.order[self.turns % 2]

    def discs(self, role: str, seat: int = NOBODY) -> list[Disc]:
        return [disc for disc, p in self.pieces.items() if p.role == role and p.seat == seat]

    def health(self, piece: Piece) -> int:
        """How many more hits destroy a unit or a mummy."""
        unit = self.kit.units.get(piece.role)
        return (unit.toughness if unit else self.kit.mummy_toughness) - piece.wounds

    def orders(self) -> Orders:
        return Orders(self.kit, self.pieces, self.actor, self.steps[-1].number)

    def free_hands(self, seat: int) -> list[str]:
        """The sites that can take a new turret."""
        if len(self.discs(TURRET, seat)) >= self.kit.turrets:
            return []
        sites = self.kit.sites[seat].items()
        return [hand for hand, site in sites if not any(site.is_within(d, 0) for d in self.pieces)]

    def legal_actions(self) -> Sequence[Act]:
        name, seat, _, discs, words = self.steps[-1]
        if name == acts.SPEND:
            return self.orders()
        if name == acts.SKULL:
            out = len(self.discs(MUMMY))
            return [Act(acts.RAISE)] * (out < self.kit.mummies) + [Act(acts.MARCH)] * (out > 0)
        if name == acts.STEER:
            return [Act(name, piece=disc) for disc in discs]
        if name == acts.STRIKE:
            return [Act(name, piece=disc) for disc in discs[1:]]
        if name == acts.BUILD:
            return [Act(name, hand) for hand in (*self.free_hands(seat), acts.NO_TURRET)]
        return [Act(name, words[0], heading) for heading in range(TURN)]

    def random_action(self, random: Random) -> Act:
        legal = self.legal_actions()
        return legal.drawn(random) if isinstance(legal, Orders) else random.choice(legal)

    def chances(self) -> Sequence[tuple[Act, float]]:
        name, kit = self.steps[-1].name, self.kit
        if name == acts.SPIN:
            return _SPINS
        if name == acts.DICE:
            one, other = (kit.units[self.pieces[disc].role].dice for disc in self.steps[-1].discs)
            return exchanges((one, other), kit.face_odds)
        if name == acts.THROW:
            return [
                (Act(name, f), odds) for f, odds in zip(FACES, kit.face_odds, strict=True) if odds
            ]
        if name == acts.TAG:
            total = sum(self.bag.values())
            return [(Act(name, tag), count / total) for tag, count in self.bag.items() if count]
        numbers = self.shields if name == acts.TOKEN else (0, 1)
        return [
            (Act(name, number=n), count / len(numbers)) for n, count in Counter(numbers).items()
        ]

    def random_chance(self, random: Random) -> Act:
        if self.steps[-1].name == acts.SPIN:
            return random.choice(_SPINS)[0]
        return super().random_chance(random)

    def kind(self, action: Act) -> str | None:
        if action.verb == acts.RECRUIT:
            return recruit_kind(action.word)
        return NO_TURRET_KIND if action.word == acts.NO_TURRET else KINDS.get(action.verb)

    def kinds_on_offer(self) -> Collection[str | None]:
        if self.steps[-1].name == acts.AIM:
            return [None]
        if not isinstance(legal := self.legal_actions(), Orders):
            return set(map(self.kind, legal))
        verbs = [acts.STOP, *[acts.MOVE] * bool(legal.own), *[acts.ATTACK] * bool(legal.attacks)]
        return [*map(KINDS.get, verbs), *map(recruit_kind, legal.recruitable)]

    def standings(self) -> Sequence[float]:
        """The scores, with a mummy counted as two of the best tags."""
        mummy = 2 * max(self.kit.scores.values())
        return [self.scores[seat] + mummy * self.tallies[seat] for seat in (0, 1)]

    def occupied(self) -> Iterable[tuple[int, int]]:
        (columns, rows), (width, height) = heat_size(self.kit), self.kit.battlefield.field
        moving = (disc for disc, p in self.pieces.items() if p.role not in (PORTAL, TURRET))
        return [(disc.x * columns // width, disc.y * rows // height) for disc in moving]

    def apply(self, action: Act) -> None:
        step = self.steps.pop()
        _HANDLERS[action.verb](self, step, action)
        self.advance()

    def advance(self) -> None:
        """Takes the steps that need no action, up to the next that does."""
        while self.outcome is None:
            step = self.steps[-1]
            if step.name == acts.END_TURN:
                self._end_turn()
            elif step.name == acts.VOLLEY:
                self._volley(self.steps.pop().seat)
            elif step.name == acts.SPEND and not step.number:
                for letter in self.steps.pop().words:
                    self.bag[letter] += 1
            elif step.name == acts.SPIN and not any(disc in self.pieces for disc in step.discs):
                self.steps.pop()
            else:
                self.actor = CHANCE if step.name in _OF_CHANCE else step.seat
                return

    def _open(self, step: Step, act: Act) -> None:
        self.order = act.number, 1 - act.number
        self.steps = [Step(acts.END_TURN, NOBODY), Step(acts.THROW, self.active)]

    def _end_turn(self) -> None:
        self.turns += 1
        north, south = self.scores
        if self.turns < 2 * self.kit.rounds:
            self.steps.append(Step(acts.THROW, self.active))
        elif north == south:
            self.outcome = Outcome(None, LEVEL)
        else:
            self.outcome = Outcome(int(south > north), GOAL, BY_SCORE)

    def _check_victory(self) -> None:
        alive = {p.seat for p in self.pieces.values() if p.role != TURRET}
        for seat in (self.active, 1 - self.active):
            if self.tallies[seat] >= self.kit.mummies_to_win:
                self.outcome = Outcome(seat, GOAL, BY_MUMMIES)
                return
            if 1 - seat not in alive:
                self.outcome = Outcome(seat, GOAL, BY_PORTAL)
                return

    def _throw(self, step: Step, act: Act) -> None:
        name = acts.SKULL if act.word == HIT else acts.TOKEN if act.word == BLOCK else acts.BUILD
        self.steps.append(Step(name, step.seat))

    def _token(self, step: Step, act: Act) -> None:
        left = list(self.shields)
        left.remove(act.number)
        self.shields = tuple(left) or self.kit.shields
        self.steps.append(Step(acts.SPEND, step.seat, act.number))

    def _pay(self, step: Step, points: int) -> None:
        self.steps.append(step._replace(number=step.number - points))

    def _stop(self, step: Step, act: Act) -> None:
        self._pay(step, step.number)

    def _recruit(self, step: Step, act: Act) -> None:
        self._pay(step, self.kit.units[act.word].value)
        self.pieces[act.piece] = Piece(act.word, step.seat)

    def _move(self, step: Step, act: Act) -> None:
        self._pay(step, 1)
        self._slide(step.seat, act.piece, act.number, act.distance)

    def _attack(self, step: Step, act: Act) -> None:
        self._pay(step, 1)
        self._meet(step.seat, act.piece, act.target)

    def _slide(self, seat: int, start: Disc, heading: int, distance: int | None = None) -> None:
        pieces = self.pieces
        mover, others = pieces.pop(start), list(pieces)
        end, touched = rules.slide(start, heading, others, self.kit.battlefield.field, distance)
        pieces[end] = mover
        met = [
            disc
            for disc in map(others.__getitem__, touched)
            if rules.move_effect(mover.role, pieces[disc].role, pieces[disc].seat != mover.seat)
        ]
        if len(met) > 1:
            self.steps.append(Step(acts.STRIKE, seat, discs=(end, *met)))
        elif met:
            self._meet(seat, end, met[0])
        elif mover.role == MUMMY:
            self._check_victory()

    def _strike(self, step: Step, act: Act) -> None:
        self._meet(step.seat, step.discs[0], act.piece)

    def _meet(self, seat: int, mover: Disc, target: Disc) -> None:
        if self.pieces[mover].role == MUMMY:
            del self.pieces[target]
            self._check_victory()
        else:
            self.steps.append(Step(acts.DICE, seat, discs=(mover, target)))

    def _dice(self, step: Step, act: Act) -> None:
        owed = [0, 0]
        for disc, hits in zip(step.discs, hits_in(act.word), strict=True):
            if hits and (dead := self._wound(disc, hits)):
                owed[1 - dead.seat] = self.kit.units[dead.role].value
        self._reward(owed)

    def _wound(self, disc: Disc, hits: int) -> Piece | None:
        """Returns the piece if that destroys it."""
        piece = self.pieces[disc]
        if hits >= self.health(piece):
            return self.pieces.pop(disc)
        self.pieces[disc] = piece._replace(wounds=piece.wounds + hits)
        return None

    def _reward(self, owed: Sequence[int]) -> None:
        self._check_victory()
        seats = 1 - self.active, self.active
        self.steps += [Step(acts.TAG, seat, owed[seat]) for seat in seats if owed[seat]]

    def _tag(self, step: Step, act: Act) -> None:
        kit, letters = self.kit, step.words
        self.bag[act.word] -= 1
        if act.word in kit.letters:
            letters += (act.word,)
        else:
            self.scores[step.seat] += kit.scores[act.word]
            if not any(self.bag[tag] for tag in kit.scores):
                self.bag.update({tag: kit.bag[tag] for tag in kit.scores})
        if step.number > 1:
            self.steps.append(Step(acts.TAG, step.seat, step.number - 1, words=letters))
        else:
            points = sum(kit.letters[letter] for letter in letters)
            self.steps.append(Step(acts.SPEND, step.seat, points, words=letters))

    def _raise(self, step: Step, act: Act) -> None:
        spawn = self.kit.battlefield.spawn
        self.pieces = {d: piece for d, piece in self.pieces.items() if not spawn.is_within(d, 0)}
        self.pieces[spawn] = Piece(MUMMY, NOBODY)
        self.steps.append(Step(acts.SPIN, step.seat, discs=(spawn,)))

    def _march(self, step: Step, act: Act) -> None:
        self.steps.append(Step(acts.SPIN, step.seat, discs=tuple(self.discs(MUMMY))))

    def _spin(self, step: Step, act: Act) -> None:
        waiting = tuple(disc for disc in step.discs if disc in self.pieces)
        self.steps.append(Step(acts.STEER, step.seat, act.number, waiting))

    def _steer(self, step: Step, act: Act) -> None:
        waiting = tuple(disc for disc in step.discs if disc != act.piece)
        self.steps.append(Step(acts.SPIN, step.seat, discs=waiting))
        self._slide(step.seat, act.piece, step.number)

    def _build(self, step: Step, act: Act) -> None:
        seat, sites = step.seat, self.kit.sites[step.seat]
        if act.word != acts.NO_TURRET:
            self.pieces[sites[act.word]] = Piece(TURRET, seat)
        self.steps += [Step(acts.VOLLEY, 1 - seat), Step(acts.VOLLEY, seat)]
        turrets = self.discs(TURRET, seat)
        hands = [hand for hand, site in sites.items() if site in turrets]
        self.steps += [Step(acts.AIM, seat, words=(hand,)) for hand in reversed(hands)]

    def _aim(self, step: Step, act: Act) -> None:
        self.pieces[self.kit.sites[step.seat][act.word]] = Piece(TURRET, step.seat, aim=act.number)

    def _volley(self, seat: int) -> None:
        pieces, field = self.pieces, self.kit.battlefield.field
        turrets, discs = self.discs(TURRET, seat), list(pieces)
        aims = {discs.index(turret): pieces[turret].aim for turret in turrets}
        beams = {index: rules.fire_among(discs, index, aim, field) for index, aim in aims.items()}
        struck = Counter(discs[index] for beam in beams.values() for index in beam.struck)
        explode = len(beams) == 2 and rules.meeting(beams, *beams)
        owed = [0, 0]
        for disc, hits in struck.items():
            effect = rules.beam_effect(pieces[disc].role)
            if effect == "destroys":
                del pieces[disc]
            elif effect and (dead := self._wound(disc, hits)):
                if dead.role == MUMMY:
                    self.tallies[seat] += 1
                elif dead.seat != seat:
                    owed[seat] += self.kit.units[dead.role].value
        for turret in turrets if explode else ():
            pieces.pop(turret, None)
        self._reward(owed)


_HANDLERS = {
    acts.OPEN: BattleState._open,
    acts.THROW: BattleState._throw,
    acts.TOKEN: BattleState._token,
    acts.STOP: BattleState._stop,
    acts.RECRUIT: BattleState._recruit,
    acts.MOVE: BattleState._move,
    acts.ATTACK: BattleState._attack,
    acts.STRIKE: BattleState._strike,
    acts.DICE: BattleState._dice,
    acts.TAG: BattleState._tag,
    acts.RAISE: BattleState._raise,
    acts.MARCH: BattleState._march,
    acts.SPIN: BattleState._spin,
    acts.STEER: BattleState._steer,
    acts.BUILD: BattleState._build,
    acts.AIM: BattleState._aim,
}
