"""The wheel, built from the sdist and installed in an empty environment, builds every game."""

import os
import subprocess
import sys
import venv
from pathlib import Path

from paper import GAMES

ROOT = Path(__file__).resolve().parent.parent


def test_the_wheel_builds_every_game_from_another_folder(tmp_path, built):
    elsewhere, home = tmp_path / "dossier à part", tmp_path / "venv"
    elsewhere.mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONWARNDEFAULTENCODING": "1"}

    def call(*command):
        done = subprocess.run(command, cwd=elsewhere, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return done

    call(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    venv.create(home, with_pip=True)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    [wheel] = tmp_path.glob("*.whl")
    call(scripts / "python", "-m", "pip", "install", "--quiet", "--no-compile", wheel)

    for game in GAMES:
        done = call(scripts / "pnp", "build", game, "--format", "pdf")
        assert b"EncodingWarning" not in done.stderr
        made = elsewhere / "output" / game
        assert (made / "manifest.json").read_bytes() == (
            built(game).folder / "manifest.json"
        ).read_bytes()
        assert all((made / f"{name}.pdf").stat().st_size for name in ("kit", "rulebook", "setups"))
        call(scripts / "pnp", "layout", game)
    call(scripts / "pnp", "new", "mine")
    (elsewhere / "mine" / "a.svg").write_text('<svg width="9" height="9"/>')
    call(scripts / "pnp", "build", "mine", "--set", "cover=a.svg", "--format", "svg,png")
