"""A book of twelve pages and a set of six cards, beside the floor.

python -m benchmarks.books
"""

from __future__ import annotations

import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.commands import FLOOR, print_table
from benchmarks.measure import SCENEC, Cost, cost_of, in_turns

EXAMPLES = Path(__file__).parents[1] / "examples" / "books"
MORE_PAGES = (
    "In the morning, Mina waves in the garden.",
    "She rides a blue bicycle.",
    "A cat is on a table.",
    "The dog looks at the cat.",
)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        story, _, _credits = (EXAMPLES / "lost-ball.md").read_text(encoding="utf-8").rpartition("##")
        (folder / "story.md").write_text(story + "".join(f"##\n{page}\n\n" for page in MORE_PAGES), encoding="utf-8")
        shutil.copy(EXAMPLES / "where-is-the-ball.txt", folder / "cards.txt")

        def scenec(arguments: str, is_first: bool = True) -> Cost:
            if is_first:
                shutil.rmtree(folder / "out", ignore_errors=True)
            return cost_of([*SCENEC, "compile", *arguments.split(), "--out-dir", "out"], folder)

        runs = {
            "twelve pages": partial(scenec, "story.md --pages"),
            "the same again": partial(scenec, "story.md --pages", is_first=False),
            "twelve pages to a PDF": partial(scenec, "story.md --pages --emit pdf"),
            "six cards": partial(scenec, "cards.txt --cards"),
        }
        floor = partial(cost_of, [sys.executable, "-c", FLOOR], folder)
        print_table("floor: NumPy, OpenCV, one PNG", runs, in_turns(3, floor, *runs.values()))


if __name__ == "__main__":
    main()
