"""All that is in a kit, as figures and documents see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pnp.layouts.layout import Layout
from pnp.parts.part import Copy, CountedPart, Design
from pnp.parts.piece import Piece

_ABOUT_HALF = 0.06


@dataclass(frozen=True)
class Contents:
    design: Design
    #: What is cut out: boards are in sections, and have their joining strips.
    pieces: Sequence[Piece]
    #: The divided pieces as they were before, by part.
    wholes: Mapping[str, Piece]
    layouts: Sequence[Layout]
    design_for: Callable[[int], Design]

    @cached_property
    def by_part(self) -> dict[str, list[Piece]]:
        parts: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            parts.setdefault(piece.part, []).append(piece)
        return parts

    def uncut(self, part: str) -> list[Piece]:
        return [self.wholes[part]] if part in self.wholes else self.by_part.get(part, [])

    def is_taped(self, part: str) -> bool:
        return part in self.wholes and self.design.parts[part].join == "tape"

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many of each part there are once made. Only a board is counted in its sections."""
        counted = self.design.every(CountedPart)
        made = {key: part.total(self.design, key) for key, part in counted.items()}
        return {key: len(pieces) for key, pieces in self.by_part.items()} | made

    def name(self, part: str) -> str:
        """What the pieces of a part are called in print."""
        words = self.design.words
        if part not in self.design.parts:
            return words("pieces.strips", count=len(self.by_part[part]))
        name = part_name(self.design, part)
        if self.counts.get(part, 0) < len(self.by_part.get(part, ())):
            return words("pieces.in-parts", name=name)
        if part not in self.wholes:
            return name
        section = self.by_part[part][0].section
        grid = sorted((section.columns, section.rows)) if section else []
        share = "quarters" if grid == [2, 2] else "sections"
        if section and grid == [1, 2]:
            whole, window = self.wholes[part], section.window
            first = window.width * window.height / (whole.width * whole.height)
            share = "halves" if abs(first - 0.5) <= _ABOUT_HALF else share
        return words(f"pieces.{share}", name=name)

    @cached_property
    def facts(self) -> dict[str, object]:
        counts = {
            f"parts.{key.lower()}.count": self.counts.get(key, 0)
            for key, part in self.design.parts.items()
            if part.print_
        }
        return facts_of(self.design) | counts


def part_name(design: Design, key: str) -> str:
    name = design.parts[key].name or key.replace("-", " ").replace("_", " ")
    return name[:1].upper() + name[1:]


def facts_of(design: Design) -> dict[str, object]:
    """Every value that a rulebook may quote."""
    spec = design.spec
    facts: dict[str, object] = {
        "game.title": spec.title,
        "game.designer": spec.designer,
        "game.time": spec.time,
        "game.players": design.player_range,
        "game.seated": design.players,
        **{f"values.{name}": value for name, value in spec.values.items()},
    }
    for number, seat in enumerate(design.all_seats, 1):
        own = {name: value for name, value in Copy(seat=seat).values.items() if "." in name}
        facts |= {name.replace("seat", f"seats.{number}"): value for name, value in own.items()}
    for key, part in design.parts.items():
        count = part.total(design, key) if isinstance(part, CountedPart) else 1
        own = {"count": count, **part.facts(design, key)}
        facts |= {f"parts.{key}.{name}": value for name, value in own.items()}
    if design.mechanism:
        own = {"cards": design.setup_cards, **design.mechanism.facts()}
        facts |= {f"setup.{name}": value for name, value in own.items()}
    return {name.lower(): value for name, value in facts.items()}
