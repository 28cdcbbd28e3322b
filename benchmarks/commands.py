"""Cold runs of the commands, beside the least that any such Python program could take.

python -m benchmarks.commands
"""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from benchmarks.measure import SCENEC, Cost, cost_of, in_turns
from benchmarks.random_scenes import satisfiable_scene

FIVE_OBJECTS = "A sheep, a zebra and a cow are on the grass. A man is left of the cow, and a bird flies above him."
THREE_SOLIDS = "A box is on a table, and a chair is next to the table."
TWO_ANIMALS = "A dog chases a cat."
TWO_PEOPLE = "A man gives a book to a girl."
CLOSE_UP = "A bird is in a tree."
# Noise over a gradient, which is about as hard to compress as a photo.
FLOOR = (
    "import numpy as np, cv2; noise = np.random.default_rng(0).integers(0, 16, (768, 1024, 3), dtype=np.uint8); "
    "cv2.imwrite('floor.png', noise + (np.arange(1024) // 5).astype(np.uint8)[:, None])"
)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _write_inputs(folder)

        def python(code: str) -> Cost:
            return cost_of([sys.executable, "-c", code], folder)

        def scenec(command: str, allowed: tuple[int, ...] = (0,)) -> Cost:
            shutil.rmtree(folder / "out", ignore_errors=True)
            return cost_of([*SCENEC, *command.split()], folder, allowed)

        drawing = {
            "five objects, English to picture": "compile five.txt --out-dir out",
            "three solids, English to picture": "compile solids.txt --out-dir out",
            "two people who act, the same": "compile people.txt --out-dir out",
            "two animals that act, the same": "compile animals.txt --out-dir out",
            "chain of 40 sheep, to a layout": "compile chain.scene --out-dir out --emit layout",
        }
        print_table(
            "floor: NumPy, OpenCV, one PNG",
            drawing,
            in_turns(7, partial(python, FLOOR), *(partial(scenec, c) for c in drawing.values())),
        )
        reading = {
            name: name for name in ("check many/0.scene", "fmt --check many/0.scene", "diff many/0.scene many/1.scene")
        }
        measures = (partial(scenec, command, (0, 1)) for command in reading)
        print_table("floor: Python, importing Lark", reading, in_turns(11, partial(python, "import lark"), *measures))
        large = {
            "check 1,000 files": "check many",
            "fmt 1,000 files": "fmt --check many",
            "500 objects": "compile crowd.scene --out-dir out",
            "two people, 3000 px wide": "compile people.txt --size 3000x2250 --out-dir out",
            "a close-up of a tree, 1024 px wide": "compile close-up.txt --out-dir out",
            "the same, 3000 px wide": "compile close-up.txt --size 3000x2250 --out-dir out",
        }
        measures = (partial(scenec, command, (0, 1) if "fmt" in command else (0,)) for command in large.values())
        print_table("floor: NumPy, OpenCV, one PNG", large, [floor_cost(folder), *in_turns(1, *measures)])


def floor_cost(folder: Path) -> Cost:
    return in_turns(5, partial(cost_of, [sys.executable, "-c", FLOOR], folder))[0]


def crowd(count: int) -> str:
    return f"object flock: sheep (count: {count // 2})\nobject herd: cow (count: {count // 2})\nflock left of herd"


def _write_inputs(folder: Path) -> None:
    (folder / "five.txt").write_text(FIVE_OBJECTS)
    (folder / "solids.txt").write_text(THREE_SOLIDS)
    (folder / "people.txt").write_text(TWO_PEOPLE)
    (folder / "animals.txt").write_text(TWO_ANIMALS)
    chain = [f"object sheep{i}: sheep" for i in range(40)] + [f"sheep{i} left of sheep{i + 1}" for i in range(39)]
    (folder / "chain.scene").write_text("\n".join(["canvas 4000 x 1000", *chain]))
    (folder / "crowd.scene").write_text(crowd(500))
    (folder / "close-up.txt").write_text(CLOSE_UP)
    (folder / "many").mkdir()
    for seed in range(1000):
        (folder / "many" / f"{seed}.scene").write_text(
            satisfiable_scene(5, seed).replace("style boxes", "region grass")
        )


def print_table(floor: str, rows: Iterable[str], costs: list[Cost]) -> None:
    for name, cost in zip([floor, *rows], costs, strict=True):
        print(f"{name:<36}{cost.seconds:7.2f} s{cost.seconds / costs[0].seconds:7.1f} x floor{cost.megabytes:6.0f} MB")
    print()


if __name__ == "__main__":
    main()
