"""The `pnp` program, as a process of its own."""

import gc
import os

from pnp.cli import main


def run() -> None:
    # A scene is a great many small tuples and no cycles, so frequent collections find nothing.
    gc.set_threshold(100_000, 20, 100)
    # Looking for pydantic's plug-ins means reading the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        main(prog_name="pnp")
    finally:
        gc.freeze()  # spares the last collection, of what the system is about to reclaim


if __name__ == "__main__":
    run()
