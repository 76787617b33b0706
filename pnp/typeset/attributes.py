"""The `{#name width=page}` that may follow a heading, a picture or a table."""

import re
from typing import NamedTuple

from pnp.figures.figure import Width, parse_width
from pnp.problems import excerpt, suggest

_ONE = r"(?:#[\w-]+|[a-zA-Z-]+=[^\s{}]+)"
_ATTRIBUTES = re.compile(rf"\{{ ?({_ONE}(?: +{_ONE})*) ?\}}")
_LABEL = re.compile(r"(?<= )\{ ?#([\w-]+) ?\}$")


class Attributes(NamedTuple):
    label: str = ""
    width: Width | None = None


def are_attributes(text: str) -> bool:
    return bool(_ATTRIBUTES.fullmatch(text.strip()))


def parse_attributes(text: str) -> Attributes:
    """Raises ValueError, with the mend."""
    found = Attributes()
    for each in text.strip().strip("{}").split():
        key, _, value = each.partition("=")
        if each.startswith("#"):
            found = found._replace(label=each[1:])
        elif key.lower() == "width":
            found = found._replace(width=parse_width(value.strip("\"'“”‘’")))
        else:
            raise ValueError(f"There is no setting {excerpt(key)}. {suggest(key, ['width'])}")
    return found


def without_label(heading: str) -> tuple[str, str]:
    """A heading's words, and the name at their end."""
    found = _LABEL.search(heading)
    return (heading[: found.start()].rstrip(), found[1]) if found else (heading, "")
