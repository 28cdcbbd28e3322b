"""Time and memory at ten times the objects, the pixels and the pages.

python -m benchmarks.scaling
"""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

from benchmarks.commands import TWO_PEOPLE, crowd
from benchmarks.measure import SCENEC, Cost, cost_of

_DOINGS = ("waves", "runs", "jumps", "reads a book", "kicks a ball", "hugs the dog")
_PLACES = ("in the park", "in the garden", "on the beach", "in the kitchen")


def _story(pages: int) -> str:
    """Return pages that differ from their neighbours, so that none is a copy of another's picture."""
    return "\n\n".join(
        f"Mina {_DOINGS[page % len(_DOINGS)]} {_PLACES[page // len(_DOINGS) % len(_PLACES)]}." for page in range(pages)
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def compiled(name: str, text: str, *options: str) -> Cost:
            (folder / name).write_text(text)
            shutil.rmtree(folder / "out", ignore_errors=True)
            return cost_of([*SCENEC, "compile", name, *options, "--out-dir", "out"], folder)

        compiled("warm.txt", TWO_PEOPLE)
        pairs = {
            "50 and 500 objects": [compiled("crowd.scene", crowd(count)) for count in (50, 500)],
            "0.8 and 8 megapixels": [compiled("two.txt", TWO_PEOPLE, "--size", s) for s in ("1024x768", "3240x2430")],
            "12 and 120 pages": [compiled("book.txt", _story(pages), "--pages") for pages in (12, 120)],
        }
    for name, (usual, tenfold) in pairs.items():
        time = f"{usual.seconds:.1f} to {tenfold.seconds:.1f} s ({tenfold.seconds / usual.seconds:.1f} x)"
        memory = f"{usual.megabytes:.0f} to {tenfold.megabytes:.0f} MB ({tenfold.megabytes / usual.megabytes:.1f} x)"
        print(f"{name:<24}{time:<28}{memory}")


if __name__ == "__main__":
    main()
