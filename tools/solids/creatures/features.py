"""Eyes, fins and fur."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.coats import Paint
from tools.solids.kit import Kit, rounded

SIDE_ON: dict[str, Any] = {"turn": 68, "quality": 0.7}
PUPIL = "pupils #070606 roughness=0.12"


def eyes(kit: Kit, at: Any, radius: float, iris: str = "", way: Any = (1, 0.2, 0.4), pupil: float = 0.72) -> None:
    """A pair of eyes, of which this is the one at +x. With no iris they are black."""
    x, y, z = way
    edge = math.asin(0.8 * pupil)
    angles = np.r_[np.linspace(math.pi, edge, 7), edge / 2, 0]
    outer = f"eyes {iris} roughness=0.15" if iris else PUPIL
    for _ in kit.both_sides():
        with kit.placed(at, np.degrees([math.atan2(math.hypot(x, z), y), math.atan2(x, z), 0]), radius):
            profile = np.c_[np.sin(angles), np.cos(angles)]
            kit.lathe(lambda middle: PUPIL if middle[1] > math.cos(edge) else outer, profile, 14, crease=90)


def fin(kit: Kit, look: str, root: Any, edge: Any, rays: int = 12) -> None:
    """A sheet from a line of points on the body to its free edge."""
    lines = [rounded(line, 1 if len(line) > 2 else 0) for line in (root, edge)]
    inner, outer = (
        np.transpose([np.interp(np.linspace(0, len(line) - 1, rays), range(len(line)), axis) for axis in line.T])
        for line in lines
    )
    kit.skin(look, [inner, (inner + outer) / 2, outer], closed=False, crease=100)


def flipper(kit: Kit, look: str, stations: Any, flat: tuple[float, float, float]) -> None:
    """A closed limb through (x, y, z, radius) stations, whose section is squeezed by `flat` along the axes."""
    line = rounded(stations, 2)
    with kit.placed(scale=flat):
        kit.tube(look, line[:, :3] / flat, line[:, 3], 10)


def fur(paint: Paint, hair: Any, depth: Any = 0.1) -> None:
    """Streaks of the size `hair` along each axis, in tufts."""
    paint.grain(hair, depth)
    paint.relief(np.multiply(hair, 2.5), 0.6 * depth)
