"""What one object costs to draw under each blend, beside the plain `alpha` blend.

python -m benchmarks.blends
"""

from __future__ import annotations

import time

import scenec
from scenec.ir import BLENDS
from scenec.layout.display import display_list
from scenec.render import form, render

# The canvas, and the height of the object in pixels.
_CASES = (((1024, 768), 150), ((1024, 768), 600), ((4096, 3072), 600))


def _seconds(blend: str, canvas: tuple[int, int], height: int) -> float:
    """Less the time of the bare background."""

    def drawing(statement: str) -> float:
        text = f'scene 1\nbackground "starter/farm"\nregion grass\nblend {blend}\n{statement}'
        layout, times = scenec.compile(text=text, size=canvas).placement, []
        for _ in range(7):
            form.form_of_picture.cache_clear()
            start = time.process_time()
            render(display_list(layout))
            times.append(time.process_time() - start)
        return min(times)

    return drawing(f"object a: sheep (at: 50% 90%, height: {100 * height / canvas[1]:.2f}%)") - drawing("")


def main() -> None:
    for canvas, height in _CASES:
        costs = {blend: _seconds(blend, canvas, height) for blend in BLENDS}
        cells = (f"{blend} {cost:.3f} s ({cost / costs['alpha']:.1f} x)" for blend, cost in costs.items())
        print(f"{canvas[0]} x {canvas[1]}, {height} px high:  {'  '.join(cells)}")


if __name__ == "__main__":
    main()
