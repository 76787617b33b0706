"""What the assembly steps say about using ordinary dice in place of printed ones."""

from dataclasses import replace

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke, group
from pnp.drawing.shapes import rectangle
from pnp.drawing.text.lines import text_box
from pnp.figures.contents import part_name
from pnp.figures.summaries import die_face
from pnp.origins import derived
from pnp.parts.folded.die import NUMBERS, Die, pips
from pnp.parts.part import PartContext
from pnp.typeset.columns import Block
from pnp.typeset.typesetter import Typesetter, kept_together

_FACE = 11.0


def ordinary_dice(context: PartContext, key: str, count: int, setter: Typesetter) -> list[Block]:
    """Which ordinary dice will do, and for a die with symbols, what each number stands for."""
    die = context.every(Die)[key]
    symbols = any(face.sides for face in die.faces.values())
    sentences = [context.words("assembly.ordinary-dice", count=count)]
    if die.faces:
        sentences.append(context.words("assembly.by-table" if symbols else "assembly.by-number"))
    lead = setter.paragraph(" ".join(sentences))
    return [*lead, _die_face_table(context, die, setter)] if symbols else lead


def _die_face_table(context: PartContext, die: Die, setter: Typesetter) -> Block:
    theme, nodes = context.theme, list[Node]()
    alone = replace(context, parts={die.kind: die})
    names = {
        n: derived(key.capitalize(), key) for key, face in die.faces.items() for n in face.numbers
    }
    cells = Rect(0, 0, setter.width, _FACE + 7).columns(len(NUMBERS), 2)
    for number, cell in zip(NUMBERS, cells, strict=True):
        size = min(_FACE, cell.width / 2 - 1.5)
        plain, printed = (
            Rect.centred((cell.centre[0] + side * (size / 2 + 0.5), 1.5 + _FACE / 2), size)
            for side in (-1, 1)
        )
        nodes += [
            Path(rectangle(cell, 1.5), Fill(theme.palette.parchment)),
            Path(rectangle(plain, size * 0.12), Fill("#ffffff"), Stroke(theme.palette.ink, 0.2)),
            pips(number, plain, theme.palette.ink),
            die_face(alone, number, printed),
            text_box(names.get(number, ""), theme.body(9.5), cell.band(0.74, 0.98)),
        ]
    return Block(group(nodes), _FACE + 7, 1.2)


def own_dice(context: PartContext, key: str, setter: Typesetter) -> list[Block]:
    """For a die that the players supply, what each number stands for."""
    die = context.every(Die)[key]
    heading = setter.heading(part_name(context, key), 14)
    text = setter.paragraph(context.words("assembly.own-dice"))
    return kept_together([heading, *text, _die_face_table(context, die, setter)])


def supplied_dice(context: PartContext) -> list[str]:
    """The dice that the players bring, and whose numbers have meanings."""
    return [key for key, die in context.every(Die).items() if die.faces and not die.print_]
