"""Lengths on a face, which may be written as a share of it."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator

from pnp.problems import excerpt
from pnp.spec.values import (
    length_at_least,
    parse_length,
    text_of,
)


class Measure(NamedTuple):
    """A length, or a share of the piece's width or height."""

    amount: float
    is_share: bool = False

    def on(self, whole: float) -> float:
        return self.amount * whole if self.is_share else self.amount


def parse_measure(value: Any) -> Measure:
    text = text_of(value, "a length such as 20mm, or a share such as 50%")
    if not text.endswith("%"):
        return Measure(0 if text == "0" else parse_length(text))
    share = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,9})?) ?%", text)
    if not share or (amount := float(share[1].replace(",", "."))) > 100:
        raise ValueError(f"{excerpt(text)} is not a share. Write 0% to 100%.")
    return Measure(amount / 100, is_share=True)


Distance = Annotated[Measure, PlainValidator(parse_measure)]


#: How much of each side of a picture is bleed of its own.
OwnBleed = Annotated[float, length_at_least(0)]
