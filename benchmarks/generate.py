"""Pictures a second from `scenec generate`, beside a plain Pillow paste of the same layouts; and its memory.

python -m benchmarks.generate [--count 300] [--memory]
"""

from __future__ import annotations

import argparse
import shutil
import tempfile
import time
from functools import cache
from pathlib import Path

from PIL import Image

from benchmarks.measure import SCENEC, Cost, cost_of
from scenec.assets.library import starter_pack
from scenec.layout.lock import read_lock

SCENE = """canvas 640 x 480
object a: sheep | cow | horse | zebra
object b: dog | cat | goat
object c: man | woman | girl
a left of | right of b
c near a
"""


def _generate(folder: Path, count: int, workers: int) -> Cost:
    shutil.rmtree(folder / "set", ignore_errors=True)
    return cost_of(
        [*SCENEC, "generate", "a.scene", "--out-dir", "set", "--count", str(count), "--workers", str(workers)], folder
    )


@cache
def _picture(kind: str, asset: str) -> Image.Image:
    name = f"{asset.partition('/')[2]}.{'webp' if kind == 'cutouts' else 'jpg'}"
    return Image.open(starter_pack().folder / kind / name).convert("RGBA" if kind == "cutouts" else "RGB")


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
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument(
        "--memory", action="store_true", help="instead, make 1,000 and then 10,000 pictures (6 GB of disk)"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, count = Path(scratch), arguments.count
        (folder / "a.scene").write_text(SCENE)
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


if __name__ == "__main__":
    main()
