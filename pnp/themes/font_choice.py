"""One font as a spec writes it: an installed family's name, a file, or a group of keys."""

import re
from dataclasses import replace
from typing import Any

from pnp.drawing.text.font_files import FontFile
from pnp.drawing.text.font_packages import installed_name, installed_names, package_name
from pnp.drawing.text.fonts import FALLBACK, WEIGHTS, Family, font, font_file
from pnp.drawing.text.shaped_font import Settings
from pnp.problems import excerpt, suggest
from pnp.spec.files import MEGABYTE
from pnp.spec.folders import Folders
from pnp.spec.values import parse_whole, text_of

BODY = "Alegreya Sans"
BUILT_IN = (FALLBACK, BODY, "Abril Fatface", "Lilita One", "Marcellus", "Righteous", "Russo One")
MAX_FONT_BYTES = 40 * MEGABYTE
LANGUAGE = re.compile("[a-z]{2,3}(-[a-z0-9]{1,8}){0,4}")
_SOURCES = ("family", "file", "regular")
_STYLES = ("bold", "italic", "bold-italic")
_KEYS = (*_SOURCES, *_STYLES, "weight", "axes", "features", "language")
_WEIGHT_NAMES = {name.lower(): weight for name, weight in WEIGHTS.items()} | {"normal": 400}


def find_family(written: Any, folders: Folders) -> Family:
    """Raises ValueError with the mend."""
    keys = written if isinstance(written, dict) else {"file": written}
    for key in keys:
        if key not in _KEYS:
            raise ValueError(f"A font has no key {excerpt(key)}. {suggest(key, _KEYS)}")
    sources = [keys[key] for key in _SOURCES if key in keys]
    if len(sources) != 1 or not isinstance(sources[0], str):
        raise ValueError("Give one font's name or one file, alone or as 'file'.")
    family = _family(sources[0], {key: keys[key] for key in _STYLES if key in keys}, folders)
    if "weight" in keys:
        family = replace(family, weight=parse_weight(keys["weight"]))
    if "axes" in keys:
        family = replace(family, axes=_axes(keys["axes"], font(family).file))
    if "features" in keys:
        family = replace(family, features=_features(keys["features"], font(family).file))
    if "language" in keys:
        if not LANGUAGE.fullmatch(code := text_of(keys["language"], "a code such as sr")):
            raise ValueError(f"{excerpt(code)} is not a language's code. Write one such as sr.")
        family = replace(family, language=code)
    return family


def parse_weight(value: Any) -> int:
    text = text_of(value, "a weight such as 600 or light")
    if not text[0].isalpha():
        return parse_whole(text, 1, 1000)
    if weight := _WEIGHT_NAMES.get(re.sub("[ -]", "", text)):
        return weight
    mend = f"{suggest(text, _WEIGHT_NAMES)} Numbers such as 600 work too."
    raise ValueError(f"{excerpt(text)} is not a weight. {mend}")


def _family(source: str, styles: dict[str, Any], folders: Folders) -> Family:
    is_name = not re.search(r"[./\\]", source)
    if is_name and (named := _built_in(source) or installed_name(source)):
        if styles:
            raise ValueError(f"{named} has its own files, and takes none. Remove '{min(styles)}'.")
        return Family(named)
    if "." not in source and not styles:
        raise ValueError(f"There is no font {excerpt(source)}. {_how_to_get(source)}")
    for style, name in styles.items():
        if not isinstance(name, str) or name.lower() in ("yes", "no", "true", "false"):
            raise ValueError(f"'{style}' takes the file of that style, such as fonts/Story.ttf.")
    regular = _file(source, folders)
    files = {style: _file(name, folders) for style, name in styles.items()}
    bold, italic = files.get("bold", regular), files.get("italic", regular)
    both = files.get("bold-italic", files.get("bold", italic))
    return Family(regular.family_name, (regular, bold, italic, both))


def _built_in(written: str) -> str | None:
    return next((name for name in BUILT_IN if name.lower() == written.strip().lower()), None)


def _how_to_get(written: str) -> str:
    mends = [suggest(written, installed_names())]
    if re.fullmatch("[A-Za-z][A-Za-z0-9 -]{1,40}", written):
        mends.append(f"If it is a Google font, try 'pip install {package_name(written)}'.")
    return " ".join([*mends, "Or give a .ttf, .otf or .woff2 file."])


def _file(name: str, folders: Folders) -> FontFile:
    path = folders.find(name)
    try:
        if path.stat().st_size > MAX_FONT_BYTES:
            raise ValueError(f"is over the limit of {MAX_FONT_BYTES // MEGABYTE} MB. Subset it.")
        return font_file(path)
    except OSError as error:
        raise ValueError(f"{name} cannot be read ({error.strerror}).") from None
    except ValueError as error:
        raise ValueError(f"{name} {error}") from None


def _axes(written: Any, file: FontFile) -> Settings:
    if not isinstance(written, dict):
        raise ValueError("'axes' takes tags with numbers. Write axes: {wdth: 75}.")
    if not file.axes:
        raise ValueError(f"{file.family_name} is not a variable font. Remove 'axes'.")
    axes = []
    for tag, value in written.items():
        if tag == "wght":
            raise ValueError("Give the axis 'wght' as 'weight', beside 'axes'.")
        if tag not in file.axes:
            mend = suggest(tag, file.axes)
            raise ValueError(f"{file.family_name} has no axis {excerpt(tag)}. {mend}")
        text, (least, most) = text_of(value, "a number"), file.axes[tag]
        if (
            not re.fullmatch(r"-?[0-9]{1,6}(\.[0-9]{1,6})?", text)
            or not least <= float(text) <= most
        ):
            raise ValueError(f"{excerpt(text)} will not do for {tag}. Give {least:g} to {most:g}.")
        axes.append((str(tag), float(text)))
    return tuple(axes)


def _features(written: Any, file: FontFile) -> Settings:
    """Each is a tag to turn on, `-tag` to turn off, or `tag=2` for the second alternative."""
    features = {}
    for each in written.split() if isinstance(written, str) else written:
        match = re.fullmatch("(-?)([a-zA-Z0-9]{4})(?:=([0-9]{1,2}))?", str(each))
        if not match or isinstance(written, dict):
            raise ValueError(
                "'features' takes tags of four letters. Write features: [smcp, -liga]."
            )
        tag, value = match[2], 0 if match[1] else int(match[3] or 1)
        if tag not in file.features and (value or tag not in ("kern", "liga", "clig", "calt")):
            mend = suggest(tag, sorted(file.features)) or "Remove 'features'."
            raise ValueError(f"{file.family_name} has no feature '{tag}'. {mend}")
        features[tag] = value
    return tuple(features.items())
