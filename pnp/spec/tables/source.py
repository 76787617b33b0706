"""The options that say where a part's rows come from."""

from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from pnp.spec.conditions import Condition
from pnp.spec.options import Options


def _parse_data(value: Any) -> str | tuple[dict[str, str], ...]:
    if isinstance(value, str) and value.strip():
        return value
    if not isinstance(value, list):
        raise ValueError(
            "This takes a table's file, such as cards.csv, a folder, or a list of rows."
        )
    for number, row in enumerate(value, 1):
        if not isinstance(row, dict) or not all(isinstance(cell, str) for cell in row.values()):
            raise ValueError(
                f"Row {number} is not columns with a value each. "
                "Write - {name: Goblin, count: 3}, with text that holds a comma in quotes."
            )
    return tuple(value)


class RowSource(Options):
    data: Annotated[str | tuple[dict[str, str], ...], PlainValidator(_parse_data)] | None = None
    """A CSV, TSV, .xlsx or .ods file, a folder of pictures, or a list of rows. {{ column }} quotes
    a row's cell."""
    sheet: str | None = None
    """Which sheet of a spreadsheet to read. Without it, the first that has the columns."""
    cells: Literal["stored", "shown"] = "stored"
    """Whether a spreadsheet gives each number as it stores it (0.5) or as it shows it (50%)."""
    where: Condition | None = None
    """Use only the rows with these values, as in {type: Spell}."""
    unless: Condition | None = None
    """Leave out the rows with these values."""
