"""How soon the preview follows a save, and a spec past a limit is refused.

python benchmarks/responses.py, with the dev extra and chromium. Exits with 1 if a target is missed.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import PNP, ROOT, machine, run

_SAVES = 5
_GAMES = (None, "labyrintus", "cavern-conundrum", "jalabyrinth", "lvn-de-novo", "laser-mummies")
_SOURCES = """[...document.querySelectorAll("#kit img")].slice(0, 2)"""
_SHOWN = f"old => {_SOURCES}.every((image, at) => image.src !== old[at] && image.complete)"


def refusals(scratch: Path) -> bool:
    run([sys.executable, ROOT / "tests" / "support" / "excesses.py", scratch])
    worst = [0.0, 0.0]
    print(f"{'Past the limit of':<28}{'real s':>8}{'CPU s':>8}{'peak MB':>10}")
    for spec in sorted(scratch.glob("*/game.yaml")):
        start = time.perf_counter()
        cost = run([*PNP, "build", spec, "--out", scratch], exit_code=2)
        figures = time.perf_counter() - start, cost.megabytes
        worst = list(map(max, worst, figures))
        print(f"{spec.parent.name:<28}{figures[0]:>8.2f}{cost.seconds:>8.2f}{figures[1]:>10.0f}")
    return worst[0] < 2 and worst[1] < 300


def saves(spec: Path) -> float:
    """The median time from saving a new title to seeing it on the pages in view."""
    from playwright.sync_api import sync_playwright

    text, waits = spec.read_text(encoding="utf-8"), []
    command = [*PNP, "preview", spec, "--port", "0"]
    with (
        subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stderr
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stderr.readline().split()[1])
            for number in range(_SAVES + 1):
                page.wait_for_timeout(2000 if number else 5000)
                old = page.evaluate(f"{_SOURCES}.map(image => image.src)")
                title, start = f"Draft {number}", time.perf_counter()
                spec.write_text(
                    re.sub(r"(?m)^title: .*", f"title: {title}", text), encoding="utf-8"
                )
                page.wait_for_function(_SHOWN, arg=old)
                waits.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return median(waits[1:])


def main() -> None:
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        met = refusals(Path(folder, "limits"))
        print(f"{'From a save to the preview':<28}{'real s':>8}")
        for game in _GAMES:
            home = Path(folder, game or "starter")
            run([*PNP, "new", home, *(["--from", game] if game else [])])
            wait = saves(home / f"{home.name}.yaml")
            met &= wait < 1
            print(f"{home.name:<28}{wait:>8.2f}")
    sys.exit(not met)


if __name__ == "__main__":
    main()
