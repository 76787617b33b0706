"""Font families that are installed as `fontpkg-…` packages, found without running their code."""

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pnp.drawing.text.font_files import FontFile
from pnp.problems import InputError, Problem
from pnp.resources import package_folder

_PREFIX = "fontpkg_"
# A variable file states no weight, and serves for all.
_ANY_WEIGHT = 400


def package_name(family: str) -> str:
    """As pip knows it."""
    return _module(family).replace("_", "-")


def installed_name(family: str) -> str | None:
    """The family's name as its package spells it, or None if it is not installed."""
    found = find_spec(_module(family))
    return _description(_module(family))[0] if found and found.origin else None


def installed_names() -> list[str]:
    from pkgutil import iter_modules

    modules = (each.name for each in iter_modules() if each.name.startswith(_PREFIX))
    return sorted(_description(module)[0] for module in modules)


@cache
def installed_files(family: str, italic: bool) -> dict[int, FontFile]:
    """A family's upright or italic files, by weight."""
    _, files = _description(_module(family))
    return {weight: FontFile(path) for weight, slanted, path in files if slanted == italic}


def _module(family: str) -> str:
    return _PREFIX + "_".join(re.findall("[a-z0-9]+", family.lower()))


@cache
def _description(module: str) -> tuple[str, list[tuple[int, bool, Path]]]:
    """The family's name, and each file's weight, whether it is italic, and its path."""
    folder = package_folder(module)
    try:
        about: Any = json.loads((folder / "metadata.json").read_bytes())
        return str(about["family"]), [
            (int(file["weight"] or _ANY_WEIGHT), file["style"] == "italic", folder / file["path"])
            for file in about["files"]
        ]
    except (OSError, ValueError, KeyError, TypeError):
        package = module.replace("_", "-")
        mend = f"Run 'pip install --force-reinstall {package}'."
        raise InputError(Problem("install", f"The package {package} is damaged.", mend)) from None
