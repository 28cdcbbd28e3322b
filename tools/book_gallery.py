"""Redraws the README's strip of the example book, cards and worksheet.

python -m tools.book_gallery
"""

from __future__ import annotations

import tempfile
from pathlib import Path

from PIL import Image

from scenec.apps.cli.main import main as scenec
from tools.gallery import PICTURES, ROOT

ROWS = {  # each example's options, and the pages that are shown
    "lost-ball.md": ("--pages --style clipart", (1, 3, 4, 6)),
    "where-is-the-ball.txt": ("--cards --background white", (1, 2, 3, 5)),
    "count-and-colour.txt": ("--cards --background white --style lines --scale each", (1, 3, 4, 6)),
}
TILE, GAP, PAPER = (400, 300), 8, (225, 225, 225)


def main() -> None:
    columns = max(len(pages) for _, pages in ROWS.values())
    sheet = Image.new("RGB", (columns * (TILE[0] + GAP) + GAP, len(ROWS) * (TILE[1] + GAP) + GAP), PAPER)
    credits: set[str] = set()
    with tempfile.TemporaryDirectory() as scratch:
        for row, (name, (options, pages)) in enumerate(ROWS.items()):
            source = Path(scratch, name)
            source.write_bytes((ROOT / "examples" / "books" / name).read_bytes())
            if scenec(["compile", str(source), *options.split(), "--size", "800x600", "--strict"]):
                raise SystemExit(f"{name} did not compile")
            for column, number in enumerate(pages):
                with Image.open(Path(scratch, f"{source.stem}-{number:02}.png")) as page:
                    credits.update(page.info["Copyright"].splitlines())
                    corner = GAP + column * (TILE[0] + GAP), GAP + row * (TILE[1] + GAP)
                    sheet.paste(page.resize(TILE, Image.Resampling.LANCZOS), corner)
    sheet.save(PICTURES / "books.jpg", quality=88)
    (PICTURES / "books-credits.txt").write_text("\n".join(sorted(credits)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
