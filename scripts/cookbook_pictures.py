"""Write docs/cookbook/: each example's cover and a setup card. `make picture` runs this."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

import pnp
from pnp.resources import EXAMPLES

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "cookbook"
_HEIGHT = 460
_GAP = 12
_TABLE = "#d9dde2"


def _cover(spec: Path, out: str) -> Image.Image:
    folder = pnp.build(spec, out, formats=["pdf"], documents=["kit"]).folder
    kit = pypdfium2.PdfDocument((folder / "kit.pdf").read_bytes())
    return kit[0].render(scale=2).to_pil()


def _card(spec: Path, out: str) -> Image.Image:
    file = Path(out) / f"{spec.stem}.png"
    command = ["layout", str(spec), "--seed", "1", "--routes", "--out", str(file)]
    subprocess.run([sys.executable, "-m", "pnp", *command], check=True)
    page = Image.open(file).convert("RGB")
    return page.crop(ImageChops.invert(page).getbbox())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for spec in sorted(EXAMPLES.glob("*.yaml")):
        with tempfile.TemporaryDirectory() as out:
            pages = [_cover(spec, out), _card(spec, out)]
        widths = [page.width * _HEIGHT // page.height for page in pages]
        table = Image.new("RGB", (sum(widths) + 3 * _GAP, _HEIGHT + 2 * _GAP), _TABLE)
        for page, width, left in zip(pages, widths, (_GAP, 2 * _GAP + widths[0]), strict=True):
            table.paste(page.resize((width, _HEIGHT), Image.Resampling.LANCZOS), (left, _GAP))
        small = table.quantize(256, Image.Quantize.MEDIANCUT, kmeans=3)
        small.save(FOLDER / f"{spec.stem}.png", optimize=True)


if __name__ == "__main__":
    main()
