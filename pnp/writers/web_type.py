"""A web page's type: a CSS class for each look, and the fonts cut down to the letters in use."""

from base64 import b64encode
from collections import defaultdict
from dataclasses import dataclass, field

from pnp.drawing.text.fonts import Font, fonts_to_try
from pnp.drawing.text.style import Style, TypeLength
from pnp.drawing.threads import one_thread
from pnp.writers.numbers import number

_CASES = {"upper": "uppercase", "lower": "lowercase"}
#: A browser adds these by itself, as where it breaks a line at a soft hyphen.
_ALWAYS = " \xa0-\u2010"


@dataclass
class WebType:
    _classes: dict[str, str] = field(default_factory=dict)
    _names: dict[Font, str] = field(default_factory=dict)
    _texts: dict[tuple[Font, ...], set[str]] = field(default_factory=lambda: defaultdict(set))

    def family(self, style: Style, text: str = "") -> str:
        """The value of `font-family`. Its fonts will have the letters of `text`."""
        # The last has the symbols, which are icons and not letters. Every phone has its own.
        fonts = fonts_to_try(style.family, style.bold, style.italic, style.weight)[:-1]
        self._texts[fonts].update(text if style.case == "as-typed" else text.upper() + text.lower())
        names = (self._names.setdefault(each, f"f{len(self._names)}") for each in fonts)
        return ",".join([*names, "sans-serif"])

    def class_for(self, style: Style, text: str = "", outer: Style | None = None) -> str:
        """A class that gives the font and, for words within `outer`, all else that differs."""
        first = fonts_to_try(style.family, style.bold, style.italic, style.weight)[0]
        features = ",".join(f'"{tag}" {int(value)}' for tag, value in first.features)
        rules = [
            f"font-family:{self.family(style, text)}",
            f"font-feature-settings:{features or 'normal'}",
            *(_differences(style, outer) if outer else ()),
        ]
        return self._classes.setdefault(";".join(rules), f"t{len(self._classes)}")

    def css(self) -> str:
        """Once all the text has been through `family` or `class_for`."""
        letters: dict[Font, set[str]] = defaultdict(set)
        for fonts, characters in self._texts.items():
            for character in characters:
                if owner := next((each for each in fonts if each.covers(character)), None):
                    letters[owner].add(character)
        faces = [
            f"@font-face{{font-family:{name};"
            f"src:url(data:font/ttf;base64,{b64encode(_subset(font, letters[font])).decode()})}}"
            for font, name in self._names.items()
            if letters[font]
        ]
        return "\n".join([*(f".{name}{{{css}}}" for css, name in self._classes.items()), *faces])


def _differences(style: Style, outer: Style) -> list[str]:
    def ems(length: TypeLength, times: float = 1) -> str:
        return f"{number(times * length.at(style.em) / style.em, 3)}em"

    rules = []
    if style.colour != outer.colour:
        rules.append(f"color:{style.colour}")
    if style.size != outer.size:
        rules.append(f"font-size:{number(style.size / outer.size, 3)}em")
    if style.tracking != outer.tracking:
        rules.append(f"letter-spacing:{number(style.tracking, 3)}em")
    if style.underline:
        rules.append("text-decoration:underline")
    if style.case in _CASES:
        rules.append(f"text-transform:{_CASES[style.case]}")
    if outline := style.outline:
        rules += [
            f"-webkit-text-stroke:{ems(outline.width, 2)} {outline.colour}",
            "paint-order:stroke",
        ]
    if shadow := style.shadow:
        colour = f"{shadow.colour}{round(shadow.opacity * 255):02x}"
        rules.append(f"text-shadow:{ems(shadow.x)} {ems(shadow.y)} {colour}")
    return rules


@one_thread()
def _subset(font: Font, letters: set[str]) -> bytes:
    import uharfbuzz

    wanted, face = uharfbuzz.SubsetInput(), font.file.face
    wanted.unicode_set.update({*map(ord, letters), *map(ord, _ALWAYS)})
    wanted.layout_feature_tag_set.update({int.from_bytes(tag.encode()) for tag, _ in font.features})
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    axes = dict(font.axes)
    for tag in font.file.axes:
        if tag in axes:
            wanted.pin_axis_location(face, tag, axes[tag])
        else:
            wanted.pin_axis_to_default(face, tag)
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
