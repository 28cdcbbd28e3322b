"""Trousers, shorts and skirts."""

from __future__ import annotations

import numpy as np

from tools.solids.clothes.sewing import Cloth, garment, mirrored
from tools.solids.containers.forms import either
from tools.solids.home.things import PHOTO

_BRASS = "buttons #c79a45 metal"
_STITCH = "stitches #d9a353 matte"
_DENIM = ("#3f5f8c matte denim", "#4a82d8 satin")


def _legs(cloth: Cloth, look: str, thread: str, length: float, top: float = 0.0) -> None:
    out, inner = (0.245, 0.035) if length < 0.6 else (0.235, 0.075)
    leg = [(0, 0), (0.18, 0), (0.215, -0.17), (out, -length), (inner, -length - 0.015), (0.008, -0.29), (0, -0.28)]
    down = np.array([0, top])
    cloth.panel(look, mirrored(leg) + down, 0.035)
    cloth.trim(look, np.add([(-0.18, 0), (0.18, 0), (0.188, -0.042), (-0.188, -0.042)], down))
    cloth.seam(thread, np.add([(-0.185, -0.045), (0.185, -0.045)], down))
    cloth.seam(thread, np.add([(0, -0.045), (0, -0.27)], down))
    cloth.seam(thread, np.add([(0.035, -0.045), (0.036, -0.19), (0, -0.2)], down), smooth=True)
    cloth.buttons(_BRASS, [(0, top - 0.022)], 0.01)
    for side in ((1, 1), (-1, 1)):
        cloth.seam(thread, np.multiply(side, [(0.1, -0.045), (0.11, -0.13), (0.2, -0.135)]) + down, smooth=True)
        cloth.seam(thread, np.multiply(side, [(inner + 0.004, 0.015 - length), (out - 0.005, 0.03 - length)]) + down)
        cloth.seam(look, np.multiply(side, [(0.085, -0.003), (0.086, -0.052)]) + down, 0.006)


@garment("jeans", "blue denim", clipped=True, laid=True, only=PHOTO, options={"looks": _DENIM, "thread": _STITCH})
@garment("pants", "beige", "brown", clipped=True, laid=True, options={"looks": ("#b59d74 cloth", "#bd7a48 satin")})
@garment(
    "shorts", "green", clipped=True, laid=True, options={"looks": ("#5f7a4a cloth", "#4fc46f satin"), "length": 0.44}
)
def trousers(cloth: Cloth, looks: tuple[str, str], thread: str = "seams #55492f matte", length: float = 0.98) -> None:
    _legs(cloth, f"cloth {either(cloth.kit, *looks)} recolor", thread, length)


@garment("overalls", "blue denim")
def overalls(cloth: Cloth) -> None:
    look = f"cloth {either(cloth.kit, *_DENIM)} recolor"
    cloth.panel(look, mirrored([(0, -0.17), (0.115, -0.17), (0.13, -0.33), (0.18, -0.43), (0, -0.43)]), 0.022)
    _legs(cloth, look, _STITCH, 0.9, -0.4)
    cloth.seam(_STITCH, [(-0.06, -0.24), (0.06, -0.24), (0.06, -0.33), (0, -0.35), (-0.06, -0.33), (-0.06, -0.24)])
    for side in ((1, 1), (-1, 1)):
        cloth.panel(look, np.multiply(side, [(0.09, 0), (0.135, -0.015), (0.11, -0.21), (0.07, -0.21)]), 0.008, 0.02)
    cloth.buttons(_BRASS, [(-0.09, -0.19), (0.09, -0.19)], 0.014)


@garment("skirt", "pink", "purple", clipped=True)
def skirt(cloth: Cloth) -> None:
    look = f"cloth {either(cloth.kit, '#d9779a cloth', '#8f6fe0 satin')} recolor"
    cloth.panel(
        look, mirrored([(0, -0.03), (0.16, -0.03), (0.34, -0.46), (0.19, -0.51), (0, -0.53)]), 0.02, pleats=0.04
    )
    cloth.panel(look, [(-0.16, 0), (0.16, 0), (0.165, -0.055), (-0.165, -0.055)], 0.014, 0.016)
