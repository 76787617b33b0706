"""The keys at the top of a spec. Parts and setups bring option models of their own."""

from typing import Annotated, Any

from pydantic import AfterValidator, PlainValidator

from pnp.spec.options import Options
from pnp.spec.values import Colour, Icon, Span, parse_span, parse_whole

FORMAT = 1
MOST_PLAYERS = 8


def _parse_format(value: Any) -> int:
    number = parse_whole(value, 1, 1000)
    if number > FORMAT:
        raise ValueError(f"This pnp reads format {FORMAT}, not {number}. Install a newer one.")
    return number


def parse_players(value: Any) -> Span:
    span = parse_span(value)
    if span.most > MOST_PLAYERS:
        raise ValueError(f"{span.most} is over the limit. Give {MOST_PLAYERS} players or fewer.")
    return span


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("This is empty. Give it some words; put anything with a '#' in quotes.")
    return text


class Seat(Options):
    """What tells one player's pieces from another's."""

    team: str = ""
    colour: Colour | None = None
    icon: Icon | None = None


class Spec(Options):
    format: Annotated[int, PlainValidator(_parse_format)] = FORMAT
    title: Annotated[str, AfterValidator(_not_blank)]
    tagline: str = ""
    designer: str = ""
    credits: str = ""
    players: Annotated[Span, PlainValidator(parse_players)] | None = None
    time: str = ""
    theme: str = "plain"
    seats: dict[str, Seat] = {}
    values: dict[str, str] = {}
    supply: tuple[str, ...] = ()
    parts: dict[str, Any]
    setup: dict[str, Any] | None = None
    rules: str | None = None
