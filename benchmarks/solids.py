"""What solids cost to draw, in processor time, beside their bare background.

python -m benchmarks.solids
"""

from __future__ import annotations

import time

import scenec
from scenec.base.records import replace
from scenec.layout.display import display_list
from scenec.render import render
from scenec.render.shadows.hulls import map_of
from scenec.stage.display import DisplayList

_USUAL = 1024, 768
_CASES = (
    ("A table, a chair and a box.", _USUAL),
    ("A table, a chair and a box.", (3000, 2250)),
    ("The dog is in the car.", _USUAL),
    ("Thirty chairs on the grass.", _USUAL),
)


def _seconds(display: DisplayList) -> float:
    times = []
    for _ in range(3):
        map_of.cache_clear()
        start = time.process_time()
        render(display)
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    for text, size in _CASES:
        display = display_list(scenec.compile(text=text, size=size).placement)
        print(f"{text:<30}{size[0]:5} x {size[1]:<5}{_seconds(display) - _seconds(replace(display, items=())):6.2f} s")


if __name__ == "__main__":
    main()
