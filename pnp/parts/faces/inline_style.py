"""One of a spec's styles, as it applies to words within a line."""

import unicodedata
from dataclasses import replace
from typing import Annotated, Any

from pydantic import PlainValidator

from pnp.drawing.text.style import Style, StyleChange
from pnp.parts.faces.lettering import Lettering
from pnp.parts.faces.type_values import USUAL_PT, RelativeSize
from pnp.spec.values import Colour
from pnp.themes.theme import Theme

_MAX_KEYWORDS = 200
_LONGEST_KEYWORD = 60
#: However styles nest, words are no larger than this, in points.
_LARGEST = 2000


def _parse_keywords(value: Any) -> tuple[str, ...]:
    listed = [value] if isinstance(value, str) else value
    if not isinstance(listed, list) or not all(isinstance(w, str) and w.strip() for w in listed):
        raise ValueError("This takes a list of words or phrases, such as [Burn, First strike].")
    if len(listed) > _MAX_KEYWORDS or any(len(word) > _LONGEST_KEYWORD for word in listed):
        raise ValueError(f"The limit is {_MAX_KEYWORDS} keywords of {_LONGEST_KEYWORD} characters.")
    words = (unicodedata.normalize("NFC", " ".join(word.split())) for word in listed)
    return tuple(dict.fromkeys(words))


class InlineStyle(Lettering):
    colour: Colour | None = None
    """The colour of the words, and of icons among them."""
    keywords: Annotated[tuple[str, ...], PlainValidator(_parse_keywords)] = ()
    """Words and phrases that take this style wherever they are used."""

    @property
    def fixed_size(self) -> float | None:
        is_fixed = "font_size" in self.model_fields_set
        return self.font_size if is_fixed and not isinstance(self.font_size, RelativeSize) else None

    def change(self, theme: Theme) -> StyleChange:
        """It alters only what the style states."""

        def apply(outer: Style) -> Style:
            size = outer.size
            if "font_size" in self.model_fields_set:
                size = self.font_size * (outer.shrunk if self.fixed_size else size / USUAL_PT)
                size = min(
                    _LARGEST, max(size, self.min_font_size or min(outer.smallest, outer.size))
                )
            fields: dict[str, Any] = {"size": size}
            if self.colour:
                fields["colour"] = theme.colour(self.colour)
            if "font" in self.model_fields_set:
                fields |= {"family": theme.family(self.font), "weight": None}
                if self.role_style(theme, size, outer.colour).bold:
                    fields["bold"] = True
            return replace(outer, **fields | self.changes(theme, str, size / outer.shrunk))

        return apply
