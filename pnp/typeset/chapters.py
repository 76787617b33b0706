"""Set a book's elements as chapters of blocks, for columns of one width and type of one size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Anchor, flaws, group, place
from pnp.drawing.text.markup import TextRun
from pnp.figures.contents import Contents
from pnp.figures.figure import Strip, Width
from pnp.figures.text_table import least_width, text_table
from pnp.problems import InputError, Problem, once_each
from pnp.typeset import elements as el
from pnp.typeset.columns import BREAK_PENALTY, Block
from pnp.typeset.page_numbers import PageNumbers
from pnp.typeset.typesetter import INDENT, NOTE_PADDING, Typesetter, kept_together

#: A picture's height, at most, over its column's width.
TALLEST = 1.2
_LONGEST_UNBROKEN_TABLE = 12
#: The share of a page's height that a figure of a chosen width may take.
_MOST_OF_PAGE = 0.8


@dataclass
class Chapter:
    """What follows a `#` heading, which starts a page. The opening chapter has no title."""

    title: Sequence[TextRun] = ()
    anchor: str = ""
    blocks: list[Block] = field(default_factory=list)


@dataclass
class BookSetter:
    book: el.Book
    contents: Contents
    numbers: PageNumbers
    page_height: float
    _errors: list[Problem] = field(default_factory=list)
    #: A table's type has one size, so it is set once, however many sizes the text is tried at.
    _tables: dict[el.Table, list[Block]] = field(default_factory=dict)

    def chapters(self, setter: Typesetter) -> tuple[list[Chapter], list[Problem]]:
        """The chapters, and what was understood but cannot be printed, each with its line."""
        chapters, self._errors = [Chapter()], list(self.book.errors)
        unprintable: list[Problem] = []
        lead: list[el.Heading] = []
        for element in self.book.elements:
            if isinstance(element, el.Heading) and element.level == 1:
                chapters.append(Chapter(element.runs, element.anchor))
                lead = []
                continue
            earlier = chapters[-1].blocks
            if isinstance(element, el.ContentsList) and element is self.book.elements[0]:
                blocks = self.opening_contents(setter)
            else:
                blocks = self._blocks(element, setter)
            unprintable += [flaw.at(element.place) for b in blocks for flaw in flaws(b.art)]
            if earlier and isinstance(element, el.Items):
                earlier[-1] = replace(earlier[-1], break_cost=None)
            if lead and blocks and blocks[0].is_wide:
                spanning = (self._blocks(heading, setter.spanning())[0] for heading in lead)
                pairs = zip(spanning, earlier[-len(lead) :], strict=True)
                earlier[-len(lead) :] = [replace(b, is_wide=True, in_column=c) for b, c in pairs]
            lead = [*lead, element] if isinstance(element, el.Heading) else []
            earlier += blocks
        if self._errors:
            self._errors.sort(key=lambda each: (each.place.line or 0) if each.place else 0)
            raise InputError(*once_each(self._errors))
        return chapters, unprintable

    def opening_contents(self, setter: Typesetter) -> list[Block]:
        """The contents list in level columns of its own, with the text starting below them."""
        if not (entries := self._entries(setter)):
            return []
        title = replace(self._contents_title(setter.spanning()), is_wide=True)
        return [title, *entries, Block(group(()), 0, is_wide=True)]

    def _entries(self, setter: Typesetter) -> list[Block]:
        from pnp.typeset.contents_list import contents_entries

        return list(contents_entries(self.book.listed(), setter, self.numbers))

    def _contents_title(self, setter: Typesetter) -> Block:
        return setter.heading(self.contents.context.words("rulebook.contents"))

    def _blocks(self, element: el.Element, setter: Typesetter) -> list[Block]:
        blocks = list(self._set(element, setter))
        if element.anchor and blocks:
            art = group([Anchor(0, 0, element.anchor), blocks[0].art])
            blocks[0] = replace(blocks[0], art=art, anchors=(element.anchor,))
        return blocks

    def _all(self, elements: Sequence[el.Element], setter: Typesetter) -> list[Block]:
        return [block for element in elements for block in self._blocks(element, setter)]

    def _set(self, element: el.Element, setter: Typesetter) -> Iterator[Block]:
        match element:
            case el.Paragraph():
                yield from setter.paragraph(self._linked(element.runs, setter))
            case el.Heading():
                yield (setter.heading if element.level == 2 else setter.subheading)(element.runs)
            case el.Items():
                indented = setter.narrowed(INDENT)
                for number, item in zip(element.numbers, element.items, strict=True):
                    yield from setter.item(self._all(item, indented), number)
            case el.Note():
                inner = setter.narrowed(2 * NOTE_PADDING, setter.size - 0.5)
                colour = setter.theme.colour(el.NOTES[element.kind])
                yield setter.note(self._all(element.children, inner), colour)
            case el.Table():
                if element not in self._tables:
                    self._tables[element] = list(self._table(element, setter))
                yield from self._tables[element]
            case el.Picture():
                yield from self._picture(element, setter)
            case el.Drawing():
                yield from self._drawing(element, setter)
            case el.Code():
                style = setter.theme.label(9, bold=False)
                yield from setter.paragraph([TextRun(element.text)], style, "start")
            case el.Divider():
                yield setter.divider()
            case el.ContentsList():
                first, *rest = self._entries(setter) or [Block(group(()), 0)]
                yield from [self._contents_title(setter)] if element.is_titled else []
                yield from (replace(first, space=1.8), *rest)

    def _linked(self, runs: el.Runs, setter: Typesetter, *, coloured: bool = True) -> el.Runs:
        """With room for page numbers, and the words of links within the book picked out."""
        accent, linked = setter.theme.palette.accent, []
        for run in runs:
            if not run.mark.startswith("#"):
                linked.append(run)
            else:
                is_plain = run.text == el.PAGE_NOTE or run.style or not coloured
                linked += self.numbers.with_room(run if is_plain else run._replace(colour=accent))
        return linked

    def _table(self, table: el.Table, setter: Typesetter) -> Iterator[Block]:
        cells = [
            [self._linked(cell, setter, coloured=index > 0) for cell in row]
            for index, row in enumerate(table.rows)
        ]
        chosen = table.width
        if not chosen and least_width(cells, setter.theme) > setter.width:
            chosen = "page"
        holder, width = _room(chosen, setter)
        strips = text_table(
            cells,
            setter.theme,
            width,
            table.aligns,
            right_to_left=setter.right_to_left,
            set_cell=setter.passage,
        )
        if width < holder.width:
            strips = [Strip(place(art, (holder.width - width) / 2), tall) for art, tall in strips]
        head, is_wide = Block(strips[0].art, strips[0].height), holder.width > setter.width
        for index, strip in enumerate(strips):
            held = index == 0 or len(strips) <= _LONGEST_UNBROKEN_TABLE
            cost = 0 if index == len(strips) - 1 else None if held else BREAK_PENALTY
            fits = index and head.height + strip.height < self.page_height
            space = 0 if index else 2.4
            yield Block(*strip, space, cost, is_wide=is_wide, head=head if fits else None)

    def _picture(self, picture: el.Picture, setter: Typesetter) -> list[Block]:
        """Unless it is given a width, it fills the column."""
        store = self.contents.context.picture_store
        holder, width = _room(picture.width, setter)
        tallest = self.page_height * _MOST_OF_PAGE if picture.width else width * TALLEST
        height = min(width * store.proportions(picture.name), tallest)
        art = store.draw(picture.name, Rect((holder.width - width) / 2, 0, width, height))
        return self._captioned([Block(art, height, 3)], picture, picture.width, setter)

    def _drawing(self, drawing: el.Drawing, setter: Typesetter) -> list[Block]:
        chosen = drawing.figure.width
        holder, width = _room(chosen, setter) if chosen else (setter, setter.figure_width)
        try:
            strips = drawing.figure.draw(self.contents, width)
        except InputError as error:
            self._errors += error.problems
            return []
        except ValueError as error:
            self._errors.append(Problem("figure", str(error), "", drawing.place))
            return []
        tallest = max((strip.height for strip in strips), default=0)
        scale = min(1, self.page_height * _MOST_OF_PAGE / tallest) if chosen and tallest else 1
        blocks = []
        for index, strip in enumerate(strips):
            art = place(strip.art, (holder.width - width * scale) / 2, scale=scale)
            cost = 0 if index == len(strips) - 1 else BREAK_PENALTY * 4
            block = Block(art, strip.height * scale, 0 if index else 3, cost, is_figure=True)
            blocks.append(replace(block, start_cost=BREAK_PENALTY * 7))
        return self._captioned(blocks, drawing, chosen, setter)

    def _captioned(
        self,
        art: list[Block],
        element: el.Picture | el.Drawing,
        chosen: Width | None,
        setter: Typesetter,
    ) -> list[Block]:
        holder = _room(chosen, setter)[0]
        caption = holder.caption(self._linked(element.caption, setter), centred=bool(chosen))
        blocks = [*art[:-1], *kept_together([*art[-1:], *caption])]
        if holder.width > setter.width or (chosen == "page" and setter.page_width):
            blocks = [replace(block, is_wide=True) for block in blocks]
        if chosen == "page" and len(art) == 1:
            blocks[0] = replace(blocks[0], shrinks_within=holder.width)
        return blocks


def _room(chosen: Width | None, setter: Typesetter) -> tuple[Typesetter, float]:
    """A setter for the column or for the page, and how much of its width something takes."""
    page = max(setter.page_width, setter.width)
    width = page if chosen == "page" else chosen.on(setter.width) if chosen else setter.width
    return setter.spanning() if min(width, page) > setter.width else setter, min(width, page)
