"""Explain YAML that cannot be read, and notice YAML that reads otherwise than it was meant."""

import re
from typing import Any

import yaml

from pnp.problems import InputError, Place, Problem, excerpt

_KEY = re.compile(r"[ -]*[a-z][a-z0-9-]*:(?: |$)")
_NUMBER_SIGN = re.compile(r" (#\d{1,4})\b")
_OPEN_QUOTE = "This is not valid YAML: the quote that opens here is not closed."
_CLOSE_IT = "Add the closing quote."


class YamlText:
    """A file's text, to look at what stands around the parser's marks."""

    def __init__(self, text: str, name: str, first_line: int, max_depth: int) -> None:
        self.text, self.name, self.first_line, self.max_depth = text, name, first_line, max_depth
        self.lines = re.split("[\n\x85\u2028\u2029]", text)  # as the parser counts them
        self._last_long_quote: Any = None

    def place(self, mark: Any) -> Place:
        return Place(self.name, mark.line + self.first_line, mark.column + 1)

    def line(self, number: int) -> str:
        return "".join(self.lines[max(0, number) : number + 1])

    def check_scalar(self, event: Any) -> list[Problem]:
        """Warnings of text that YAML drops. Raises InputError if a quote swallows later keys."""
        start, end = event.start_mark, event.end_mark
        if event.style in ("'", '"') and end.line > start.line:
            self._last_long_quote = event
            if self._swallows_keys(start.line, end.line):
                raise InputError(Problem("syntax", _OPEN_QUOTE, _CLOSE_IT, self.place(start)))
        if event.tag and event.tag.startswith("!"):
            lost, role = event.tag, "tag"
        elif not event.style and (sign := _NUMBER_SIGN.match(self.line(end.line), end.column)):
            lost, role = self.line(end.line)[sign.start(1) :], "comment"
        else:
            return []
        message = f"YAML reads {excerpt(lost)} as a {role}, so it is left out."
        mend = "If it is part of the text, put the whole text in quotes."
        return [Problem("syntax", message, mend, self.place(start))]

    def _swallows_keys(self, first: int, last: int) -> bool:
        """Text that goes on is indented further than its key, and the next key is not."""
        opening = self.lines[first]
        indent = len(opening) - len(opening.lstrip(" -"))
        keys = (line for line in self.lines[first + 1 : last + 1] if _KEY.match(line))
        return any(len(line) - len(line.lstrip(" -")) <= indent for line in keys)

    def syntax_problem(self, error: yaml.YAMLError) -> Problem:
        if isinstance(error, yaml.reader.ReaderError):
            index = max(0, self.text.find(chr(error.character)))
            line, column = self.text.count("\n", 0, index), index - self.text.rfind("\n", 0, index)
            message = f"There is a control character (U+{error.character:04X}) here."
            place = Place(self.name, line + self.first_line, column)
            return Problem("syntax", message, "Delete it.", place)
        mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
        reason = str(getattr(error, "problem", None) or error)
        context = getattr(error, "context", None) or ""
        line, quote = mark.line if mark else 0, self._last_long_quote
        # An open quote ends at the next text's opening quote, and the parser stumbles only there.
        if quote and quote.end_mark.line in (line, opened.line if opened else line):
            after = self.line(quote.end_mark.line)[quote.end_mark.column :]
            if after[:1] not in " ,]}":
                return Problem("syntax", _OPEN_QUOTE, _CLOSE_IT, self.place(quote.start_mark))
        written = self.line(line)
        if "nesting" in reason:
            reason, mend = f"it is nested past the limit of {self.max_depth} levels", "Flatten it."
        elif "escape" in reason or "hexdecimal" in reason or "hexadecimal" in reason:
            reason = "a backslash has a meaning of its own within double quotes"
            mend = "Double the backslash, or use single quotes."
        elif opened and "quoted" in context:
            return Problem("syntax", _OPEN_QUOTE, _CLOSE_IT, self.place(opened))
        elif "\t" in written[: len(written) - len(written.lstrip())]:
            reason, mend = "the line is indented with a tab", "Indent with spaces."
        elif "\u00a0" in self.line(line - 1) + written:
            reason = "this line or the last has a no-break space"
            mend = "Type ordinary spaces instead."
        elif written.startswith("```"):
            reason, mend = "this line is Markdown's", "Delete the lines of backticks."
        elif "alias" in context:
            reason, mend = "a star here starts an alias", "If it is text, put it in quotes."
        elif opened and "flow" in context:
            mend = f"Close the bracket or quote that opens on line {opened.line + self.first_line}."
        elif opened and "simple key" in context:
            mark, mend = opened, "Write 'key: value', with a colon and a space."
        else:
            mend = (
                "Line it up with the keys around it, "
                "and put text that holds ': ' or '{{' in quotes."
            )
        place = self.place(mark) if mark else Place(self.name, self.first_line, 1)
        return Problem("syntax", f"This is not valid YAML: {reason}.", mend, place)
