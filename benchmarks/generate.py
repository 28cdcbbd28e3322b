"""Pictures a second from `scenec generate`, beside a plain Pillow paste of the same layouts; and its memory.

python -m benchmarks.generate [--count 200] [--memory]
"""

from __future__ import annotations

import argparse
import shutil
import tempfile
import time
from functools import cache
from pathlib import Path

from PIL import Image

from benchmarks.commands import floor_cost
from benchmarks.measure import SCENEC, Cost, cost_of
from scenec.assets.library import starter_pack
from scenec.layout.lock import read_lock

SCENE = """canvas 640 x 480
object a: sheep | cow
object b: zebra | elephant
object c: sheep | cow | zebra
a left of | right of b
c near a
"""
PEOPLE = """canvas 640 x 480
object a: man | woman
object b: girl | boy
object c: ball
a "waving at" b
b "kicking" c
"""
_PEOPLE_COUNT = 80


def _generate(folder: Path, count: int, workers: int, scene: str = SCENE) -> Cost:
    (folder / "a.scene").write_text(scene)
    shutil.rmtree(folder / "set", ignore_errors=True)
    return cost_of(
        [*SCENEC, "generate", "a.scene", "--out-dir", "set", "--count", str(count), "--workers", str(workers)], folder
    )


@cache
def _picture(kind: str, asset: str) -> Image.Image:
    pack, asset_id = starter_pack(), asset.partition("/")[2]
    found = pack.cutout(asset_id) if kind == "cutouts" else pack.background(asset_id)
    if found is None:
        raise SystemExit(f"{asset} is not among the {kind}, so it cannot be pasted")
    return Image.open(pack.folder / found.pictures[0]).convert("RGBA" if kind == "cutouts" else "RGB")


def _paste_seconds(folder: Path) -> float:
    """No layout, no blending and no labels: only resizing, pasting and a quickly compressed PNG."""
    locks = [lock for path in sorted(folder.glob("set/scenes/*.lock")) if (lock := read_lock(path))]
    start = time.perf_counter()
    for lock in locks:
        x, y, width, height = lock.view.crop
        picture = _picture("backgrounds", lock.view.asset).resize(
            lock.settings.canvas, box=(x, y, x + width, y + height)
        )
        for locked in sorted(lock.objects.values(), key=lambda locked: locked.depth):
            cutout = _picture("cutouts", locked.asset).resize(locked.box[2:])
            cutout = cutout.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if locked.flip else cutout
            picture.paste(cutout, locked.box[:2], cutout)
        picture.save(folder / "pasted.png", compress_level=1)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument(
        "--memory", action="store_true", help="instead, make 1,000 and then 10,000 pictures (6 GB of disk)"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, count = Path(scratch), arguments.count
        if arguments.memory:
            small, large = (_generate(folder, count, 2) for count in (1000, 10_000))
            print(f"largest process: {small.megabytes:.0f} MB at 1,000 pictures, {large.megabytes:.0f} MB at 10,000")
            print(f"ratio {large.megabytes / small.megabytes:.2f}; {10_000 / large.seconds:.1f} pictures a second")
            return
        one, two = (_generate(folder, count, workers).seconds for workers in (1, 2))
        paste = _paste_seconds(folder)
        for name, seconds in (
            ("Pillow paste, one core", paste),
            ("generate, one worker", one),
            ("generate, two workers", two),
        ):
            print(f"{name:<24}{count / seconds:6.1f} pictures a second{seconds / paste:6.2f} x the paste's time")
        print(f"two workers give {one / two:.2f} times one")
        floor, people = floor_cost(folder).seconds, _generate(folder, _PEOPLE_COUNT, 2, PEOPLE).seconds
        print(f"on two workers, three cards: {two / count / floor:.2f} floors a picture")
        print(f"on two workers, two acting people: {people / _PEOPLE_COUNT / floor:.2f} floors a picture")


if __name__ == "__main__":
    main()
