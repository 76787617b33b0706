"""Split CSV and its relatives into records, whichever character they are separated by."""

import csv
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from pnp.problems import InputError, Place, Problem
from pnp.spec.tables.limits import MAX_CELLS, MAX_COLUMNS
from pnp.spec.tables.table import HEADER_DEPTH, Record, count_matches, find_header

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_SAMPLE = HEADER_DEPTH + 200
# Past this many lines a file is over the row limit even if most of them are blank.
_MAX_LINES = 1_100_000
_LONGEST_LINE = 100_000
_FENCE = re.compile(r"```\w*")


def read_records(text: str, name: str, wanted: Collection[str]) -> Iterator[Record]:
    """The records that are not blank. `wanted` names the columns that the spec uses."""
    declared = _DECLARED.match(text)
    if text.count("\n") > _MAX_LINES:
        message = f"The table is over the limit of {_MAX_LINES:,} lines."
        raise InputError(Problem("limit", message, "Remove the empty ones.", Place(name)))
    lines = [line + "\n" for line in text.split("\n")]
    if max(map(len, lines)) > _LONGEST_LINE:
        message = f"A line of the table is over the limit of {_LONGEST_LINE:,} characters."
        raise InputError(Problem("limit", message, "Give each row a line of its own.", Place(name)))
    if declared and declared[1] != '"':
        return _records(lines, declared[1], name, skip=max(1, declared[0].count("\n")))
    best = max(_SEPARATORS, key=lambda separator: _separator_score(lines, separator, wanted))
    return _records(lines, best, name)


def _separator_score(
    lines: list[str], separator: str, wanted: Collection[str]
) -> tuple[int, bool, int, int]:
    """The right separator finds the spec's columns, and leaves no row longer than the header."""
    sample: list[Record] = []
    cells = 0
    with suppress(InputError):
        for record in islice(_records(lines, separator, ""), _SAMPLE):
            sample.append(record)
            if (cells := cells + len(record.cells)) > MAX_CELLS // 10:
                break
    if not sample:
        return -1, False, 0, 0
    header, *rows = sample[find_header(sample, wanted) :]
    width = len(header.cells)
    overlong = sum(any(row.cells[width:]) for row in rows)
    return count_matches(header, wanted), width > 1, -overlong, width


def _records(lines: list[str], separator: str, name: str, skip: int = 0) -> Iterator[Record]:
    reader = csv.reader(lines[skip:], delimiter=separator, skipinitialspace=separator != " ")
    start, recovered = skip, 0
    try:
        for count, cells in enumerate(reader, 1):
            end, number = skip + reader.line_num, count + recovered
            if end - start > 1 and not _quotes_close(lines[start:end], separator):
                message = f"Row {number} opens a quote that is never closed."
                mend = 'Close it, and write a quote inside quoted text as "".'
                raise InputError(Problem("table", message, mend, Place(name, start + 1)))
            if end - start == 1 and '"' in lines[start]:
                cells = _keep_literal_quotes(cells, lines[start], separator)
            if end - start > 1 and _are_tabbed_rows(lines[start:end], cells, separator):
                for offset, line in enumerate(lines[start:end]):
                    if line.strip():
                        typed = [cell.strip() for cell in line.split(separator)]
                        yield Record(typed, number + offset, start + offset + 1)
                recovered += end - start - 1
            elif (whole := "".join(cells).strip()) and not _FENCE.fullmatch(whole):
                hides = end - start > 1 and _may_hide_rows(cells, separator)
                yield Record([cell.strip() for cell in cells], number, start + 1, hides)
            start = end
    except csv.Error as error:
        mend = "Look for a quote that is not closed, or a cell that is far too long."
        place = Place(name, start + 1)
        raise InputError(Problem("table", f"This cannot be read: {error}.", mend, place)) from None


def _are_tabbed_rows(lines: list[str], cells: list[str], separator: str) -> bool:
    """Whether each line is a whole row. Google Sheets writes TSV with no quoting at all."""
    widths = {line.count(separator) + 1 for line in lines if line.strip()}
    return separator == "\t" and len(cells) > 1 and widths == {len(cells)}


def _may_hide_rows(cells: list[str], separator: str) -> bool:
    """Whether a cell of several lines holds a row's worth of separators, unlike those of prose."""
    unspaced = re.compile(rf"{re.escape(separator)}(?![ \n])(?!(?<=\d,)\d{{3}}\b)")
    least = 1 if separator == "\t" else max(1, len(cells) - 1)
    return any("\n" in cell and len(unspaced.findall(cell)) >= least for cell in cells)


def _keep_literal_quotes(cells: list[str], line: str, separator: str) -> list[str]:
    """In `"Run!" she said` the quotes are part of the text. Google Sheets writes TSV so."""
    if len(cells) > MAX_COLUMNS or _quotes_close([line], separator):
        return cells
    apart = re.escape(separator)
    written = re.findall(rf'{apart} *("(?:[^"]|"")*+")?([^{apart}]*)', separator + line)
    return [
        quoted + rest if quoted and rest.strip() else cell
        for cell, (quoted, rest) in zip(cells, written, strict=False)
    ]


def _quotes_close(lines: list[str], separator: str) -> bool:
    """Whether the lines parse strictly as CSV, so that no stray quote swallows later rows."""
    tidied = [re.sub(rf'" +(?={re.escape(separator)}|\n)', '"', line) for line in lines]
    try:
        list(csv.reader(tidied, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True
