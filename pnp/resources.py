"""Where the built-in specs and templates are, and the files that dependencies carry."""

from importlib.util import find_spec
from pathlib import Path

from pnp.problems import InputError, Problem

_PACKAGE = Path(__file__).resolve().parent
# A checkout keeps the two folders beside the package; a wheel carries them inside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

SPECS = _ROOT / "specs"
TEMPLATES = _ROOT / "templates"
EXAMPLES = TEMPLATES / "examples"


def stems(folder: Path, suffix: str) -> list[str]:
    return sorted(path.stem for path in folder.glob(f"*{suffix}"))


def package_folder(name: str) -> Path:
    """An installed package's folder, found without running its code."""
    found = find_spec(name)
    if found is None or found.origin is None:
        message = f"The package {name} is missing."
        raise InputError(Problem("install", message, "Install pnp-kit again."))
    return Path(found.origin).parent
