"""The calibration sheet: two rulers, and a stepped vernier that is read against its own back.

The back has a cross through the middle of the page, which is the same whichever way the sheet
flips. The front has a row of steps along each arm, each step a little further out of line.
"""

from collections.abc import Iterator

from pnp.documents.page_frame import page, text_frame
from pnp.documents.scale_ruler import ruler
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Document, Fill, Group, Node, Page, Path, Stroke, group, place
from pnp.drawing.shapes import circle, line
from pnp.drawing.text.lines import label, paragraph
from pnp.drawing.text.markup import TextRun
from pnp.sheets.printer import CHECK_LENGTH, Printer
from pnp.sheets.printing import Printing
from pnp.spec.words import Words
from pnp.themes.theme import Theme
from pnp.typeset.columns import Block, draw_column
from pnp.typeset.typesetter import INDENT, Typesetter

#: What each step stands for, in millimetres.
READINGS = tuple(half / 2 for half in range(-10, 11))

_STEP = Stroke("#000000", 0.25)
_CROSS = Stroke("#000000", 0.35)
_BELOW_MIDDLE = 17.0


def calibration_sheet(theme: Theme, words: Words, printing: Printing) -> Document:
    paper, printer = printing.paper, printing.printer
    frame, (x, y) = text_frame(paper), paper.box.centre
    frame = frame.inset(max(0, frame.width - 182) / 2, max(0, frame.height - 269) / 2)
    is_wide, corrected = frame.width > 150, printer != Printer()
    ruler_y = y - (32 if is_wide else 20)
    across = min(7, (frame.width - 30) / len(READINGS))
    down = min(5, (frame.bottom - y - _BELOW_MIDDLE - 1) / len(READINGS))
    wide, tall = across * len(READINGS), down * len(READINGS)
    text = Rect(frame.x, frame.y, frame.width, ruler_y - 4 - frame.y)
    notes = Rect(x + 21, y + _BELOW_MIDDLE + 2, frame.right - x - 21, tall)
    instructions = list(_instructions(theme, words, text.width, is_wide, corrected))
    front = [
        *draw_column(instructions, text, stretch=True),
        place(ruler(theme, words("calibration.across")), x - CHECK_LENGTH / 2, ruler_y),
        place(ruler(theme, words("calibration.down")), frame.x, y + 2 * CHECK_LENGTH / 3, -90),
        *_vernier_steps(theme, (x, y + _BELOW_MIDDLE), down, upright=True),
        *_vernier_steps(theme, (x - wide / 2, y), across, upright=False),
        _badge(theme, "A", (x - CHECK_LENGTH / 2 - 5, ruler_y + 1.5)),
        _badge(theme, "B", (frame.x + 2.8, y + 2 * CHECK_LENGTH / 3 + 5)),
        _badge(theme, "C", (x - 21, y + _BELOW_MIDDLE + tall / 2)),
        _badge(theme, "D", (x + wide / 2 + 6, y)),
        *_readings_form(theme, words, notes, corrected=corrected),
    ]
    reach = _BELOW_MIDDLE + tall + 2
    cross = line((x, y - reach), (x, y - 12)) + line((x, y + 12), (x, y + reach))
    cross += line((x - wide / 2 - 2, y), (x + wide / 2 + 2, y))
    small = theme.label(7, theme.palette.muted, bold=False)
    back: list[Node] = [
        Path(cross, stroke=_CROSS),
        label(words("calibration.back"), small, x, frame.bottom + 5),
    ]
    pages = (
        Page(paper.width, paper.height, Group((page(paper, nodes).art,), correction))
        for nodes, correction in (
            (front, printer.correction(paper)),
            (back, printer.correction(paper, "long")),
        )
    )
    return Document(words("calibration.title"), "", words("language"), tuple(pages), "long")


def _instructions(
    theme: Theme, words: Words, width: float, is_wide: bool, corrected: bool
) -> Iterator[Block]:
    setter = Typesetter(theme, width, 12.5 if is_wide else 9.5)
    inner = setter.narrowed(INDENT)
    yield setter.heading(words("calibration.title"), 26 if is_wide else 17)
    # A corrected back is moved for one flip, and would be moved the wrong way for the other.
    flip = words("calibration.flips.long" if corrected else "calibration.flips.either")
    for number in range(1, 5):
        step = words(f"calibration.steps.{number}", flip=flip)
        yield from setter.item(inner.paragraph(step), number)
    style = theme.label(setter.size - 1, theme.palette.accent)
    yield from setter.paragraph([TextRun(words("calibration.command"))], style, "centre")


def _vernier_steps(theme: Theme, start: Point, pitch: float, *, upright: bool) -> Iterator[Node]:
    """A step lies as far right of the line, or as far below it, as its number says."""
    x, y = start
    for index, reading in enumerate(READINGS):
        begin, end = index * pitch, (index + 1) * pitch
        middle = (begin + end) / 2
        if upright:
            step = line((x + reading, y + begin), (x + reading, y + end))
            leader = line((x - 8.5, y + middle), (x + reading - 1.2, y + middle))
        else:
            step = line((x + begin, y + reading), (x + end, y + reading))
            leader = line((x + middle, y + reading + 1.2), (x + middle, y + 7))
        yield Path(leader, stroke=Stroke(theme.palette.rule, 0.15))
        yield Path(step, stroke=_STEP)
        number = f"{reading:g}".replace("-", "−")
        style = theme.label(7.5 if pitch > 4.9 else 6, bold=reading.is_integer())
        if upright:
            yield label(number, style, x - 9.5, y + middle, "right")
        else:
            yield label(number, style, x + middle, y + 9)


def _badge(theme: Theme, letter: str, centre: Point) -> Node:
    accent = theme.palette.accent
    name = label(letter, theme.label(10, theme.on(accent)), *centre)
    return group([Path(circle(centre, 2.8), Fill(accent)), name])


def _readings_form(theme: Theme, words: Words, box: Rect, *, corrected: bool) -> Iterator[Node]:
    """Somewhere to write the readings down."""
    muted = theme.palette.muted
    yield label(words("calibration.readings"), theme.heading(13), box.x, box.y, "left")
    for index, letter in enumerate("ABCD", 1):
        y = box.y + index * 10
        yield _badge(theme, letter, (box.x + 2.8, y))
        yield Path(line((box.x + 8, y + 2.5), (box.x + 30, y + 2.5)), stroke=Stroke(muted, 0.2))
        unit = theme.label(9, muted, bold=False)
        yield label(words("calibration.unit"), unit, box.x + 31.5, y + 1, "left")
    note = words("calibration.corrected" if corrected else "calibration.one-sided")
    yield paragraph(note, theme.body(10, muted, italic=True), box.x, box.y + 49, box.width)[0]
