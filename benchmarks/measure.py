"""Time whole processes, and keep each rival tool in an environment of its own.

CPU time and peak memory come from wait4, so this needs Linux or macOS.
"""

import os
import platform
import subprocess
import sys
import tempfile
import venv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / ".venv-bench"

Command = Sequence[str | Path]

#: This checkout's pnp, whatever else is installed.
PNP: Command = (sys.executable, "-m", "pnp")

_RSS_PER_MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    """User and system CPU time together, and peak resident memory."""

    seconds: float
    megabytes: float


def peer(name: str, *requirements: str) -> Path:
    """The Python of `.venv-bench/NAME`, with the requirements installed on first use."""
    home = PEERS / name
    python, stamp, wanted = home / "bin" / "python", home / ".installed", "\n".join(requirements)
    if not stamp.is_file() or stamp.read_text(encoding="utf-8") != wanted:
        print(f"Installing {', '.join(requirements)} in {home}", file=sys.stderr)
        venv.create(home, clear=True, with_pip=True)
        install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, *requirements], check=True)
        stamp.write_text(wanted, encoding="utf-8")
    return python


def run(command: Command, output: Path | None = None, exit_code: int = 0) -> Cost:
    """One run from the repository's root, to the exit code expected. Output goes to `output`."""
    with (output or Path(os.devnull)).open("wb") as out, tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, cwd=ROOT, stdout=out, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != exit_code:
            errors.seek(0)
            said = errors.read().decode(errors="replace")
            sys.exit(f"Exit {process.returncode} from {' '.join(map(str, command))}\n{said}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / _RSS_PER_MEGABYTE)


def compare(commands: Mapping[str, Command], rounds: int) -> dict[str, Cost]:
    """Each command's median cost. They take turns, so that a busy spell slows them alike.

    A child starts with its parent's peak memory, so keep the calling process small.
    """
    # pip compiles what it installs, but a checkout may never have been allowed to.
    run([sys.executable, "-m", "compileall", "-q", ROOT / "pnp"])
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            costs[name].append(run(command))
    return {
        name: Cost(median(c.seconds for c in runs), median(c.megabytes for c in runs))
        for name, runs in costs.items()
    }


def machine() -> str:
    """What to quote beside a figure."""
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}"
    )
