"""The options of a small table in a box."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, PlainValidator, ValidationInfo, model_validator

from pnp.drawing.text.lines import Align
from pnp.origins import with_origin_of
from pnp.parts.faces.box_place import Padding
from pnp.parts.faces.measures import Measure, parse_measure
from pnp.parts.faces.paint_values import LineWidth
from pnp.parts.unused_options import PartOptions, Unused, unused_if
from pnp.spec.values import SPACE_SEPARATED, Colour, parse_switch, text_of, whole

MAX_ROWS, MAX_COLUMNS = 100, 40
#: A cell that holds only this is part of the cell before it.
JOINED = "<<"
_TAKES = "This takes a table's file, such as combat.csv, or a list of rows, as in - [Die, 1, 2]."

Cells = tuple[tuple[str, ...], ...]


def _parse_cells(value: Any) -> Cells:
    if not isinstance(value, list) or not value:
        raise ValueError(_TAKES)
    for number, row in enumerate(value, 1):
        if not isinstance(row, list) or not row or not all(isinstance(c, str) for c in row):
            mend = "Write - [Die, 1, 2], with [[icons]] and {{ placeholders }} in quotes."
            raise ValueError(f"Row {number} is not a list of cells. {mend}")
        if len(row) != len(value[0]):
            raise ValueError(
                f"Row {number} has {len(row)} cells, and row 1 has {len(value[0])}. "
                'Write "" for an empty cell, and put text that holds a comma in quotes.'
            )
        if row[0].strip() == JOINED:
            raise ValueError(f"Row {number} starts with {JOINED}, which has no cell to join.")
    if len(value) > MAX_ROWS or len(value[0]) > MAX_COLUMNS:
        raise ValueError(
            f"{len(value):,} rows of {len(value[0]):,} cells are over the limit of {MAX_ROWS} "
            f"rows of {MAX_COLUMNS}. Split the table."
        )
    return tuple(map(tuple, value))


def _parse_column_width(value: Any) -> Measure | None:
    text = text_of(value, "a length such as 20mm, a share such as 30%, or auto")
    return None if text == "auto" else parse_measure(text)


def _parse_shading(value: Any, info: ValidationInfo) -> str:
    """A colour, or else 'yes' or 'no'."""
    word = text_of(value, "a colour, yes or no")
    try:
        return "yes" if parse_switch("no" if word == "none" else word) else "no"
    except ValueError:
        if "{{" not in word and info.context and "colour" in info.context:
            info.context["colour"](word)
        return word


def _tidied(value: Any) -> Any:
    return value.lower().replace("center", "centre") if isinstance(value, str) else value


Shading = Annotated[str, PlainValidator(_parse_shading)]
ColumnWidth = Annotated[Measure | None, PlainValidator(_parse_column_width)]


class BoxTable(PartOptions):
    """A small table. Its cells take the box's text options, and all shrink together."""

    data: Annotated[Cells, PlainValidator(_parse_cells)]
    """A CSV, TSV, .xlsx or .ods file, or a list of rows. A cell of << joins the one before it."""
    sheet: str | None = None
    """Which sheet of a spreadsheet to read. Without it, the first."""
    cells: Literal["stored", "shown"] = "stored"
    """Whether a spreadsheet gives each number as it stores it (0.5) or as it shows it (50%)."""
    header_rows: Annotated[int, whole(0, MAX_ROWS)] = 1
    """How many rows at the top are headings."""
    header_columns: Annotated[int, whole(0, MAX_COLUMNS)] = 0
    """How many columns at the start are headings."""
    header_fill: Shading = "yes"
    """The colour behind the header rows, or no. With yes, the theme's deep colour."""
    header_colour: Colour | None = None
    """The colour of the header rows' text. Without it, dark or white to suit."""
    header_column_fill: Shading = "yes"
    """The colour behind the header columns, or no. With yes, a tint of the header rows'."""
    stripes: Shading = "yes"
    """The colour behind every second row, or no. With yes, a faint tint."""
    fills: dict[str, Colour] = {}
    """The colour behind each cell that holds just that text, as in {DE: red, AE: sky}."""
    lines: Literal["rows", "columns", "all", "none"] = "rows"
    """Where lines are drawn between cells."""
    line_colour: Colour | None = None
    """The colour of the lines. Without it, a tint of the text's."""
    line_width: LineWidth = 0.15
    """The width of the lines."""
    align: Annotated[tuple[Annotated[Align, BeforeValidator(_tidied)], ...], SPACE_SEPARATED] = ()
    """Each column's alignment, as in [left, centre]. The last goes for the rest."""
    widths: Annotated[tuple[ColumnWidth, ...], SPACE_SEPARATED] = ()
    """Each column's length or percentage, or auto. The last goes for the rest. Without it,
    columns are as even as their text allows."""
    padding: Padding | None = None
    """From a cell's edge to its text. Without it, in proportion to the type size."""

    @model_validator(mode="after")
    def _columns_exist(self) -> Self:
        for key, listed in (("align", self.align), ("widths", self.widths)):
            if len(listed) > (columns := len(self.data[0])):
                raise ValueError(f"'{key}' lists {len(listed)} columns, and there are {columns}.")
        return self

    def unused(self) -> Unused:
        return {
            **unused_if(not self.header_rows, "header-colour", "without header rows"),
            **unused_if(not self.header_columns, "header-column-fill", "without 'header-columns'"),
            **unused_if(self.lines == "none", "line-colour line-width", "with 'lines: none'"),
        }


def _in_full(value: Any, info: ValidationInfo) -> Any:
    """The table as a group of keys, with a file's cells in place of its name."""
    options = value if isinstance(value, dict) else {"data": value}
    name, sheet = options.get("data"), options.get("sheet")
    if isinstance(name, str) and isinstance(sheet, str | None):
        if not name.strip():
            raise ValueError(_TAKES)
        if "{{" in name + (sheet or ""):  # each row's cell is then read in turn
            raise ValueError("Only a column of the part's table can choose a file or a sheet.")
        as_shown = options.get("cells") == "shown"
        cells = info.context["table"](name)(sheet, as_shown) if info.context else [[name]]
        options = options | {"data": [[with_origin_of(name, c) for c in row] for row in cells]}
    elif sheet is not None and isinstance(name, list):
        raise ValueError("Rows that are written here have no sheets. Remove 'sheet'.")
    if not isinstance(value, dict):
        _parse_cells(options["data"])  # here, so that a fault is told at the key that was written
    return options


TableOption = Annotated[BoxTable, BeforeValidator(_in_full)]
