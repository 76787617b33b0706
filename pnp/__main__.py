"""The `pnp` program, as a process of its own."""

import gc
import sys
from importlib import import_module
from types import ModuleType

from pnp.cli import main


class _NoPlugins(ModuleType):
    """Stands in for pydantic's plug-in loader, which imports the email package to read the
    metadata of every installed one. If pydantic asks it for anything new, the real one answers."""

    get_plugins = tuple

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def run() -> None:
    # A scene is a great many small tuples and no cycles, so frequent collections find nothing.
    gc.set_threshold(100_000, 20, 100)
    loader = "pydantic.plugin._loader"
    sys.modules.setdefault(loader, _NoPlugins(loader))
    try:
        main(prog_name="pnp")
    finally:
        gc.freeze()  # spares the last collection, of what the system is about to reclaim


if __name__ == "__main__":
    run()
