"""Wheels. Each turns about x, with its outer face toward +x."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.kit import Kit, circle

TYRE = "tyres #232325 rubber"
TOY_TYRE = "tyres #3d2f52 satin"
ALLOY = "rims #c6c9cd metal"
TOY_HUB = "rims #e6def0 satin"
_SHADOWED = "brakes #141416 matte"


def road_wheel(kit: Kit, at: Any, radius: float, width: float, rim: str = "", lugs: int = 0, spokes: int = 5) -> None:
    """A motor vehicle's wheel. With no spokes it has a pressed steel disc, and with lugs a coarse tread."""
    with kit.placed(at, (0, 0, -90), (radius, width / 2, radius)):
        if kit.is_clipart:
            tyre = [(0, -1), (0.8, -1), (0.95, -0.75), (1, -0.3), (1, 0.3), (0.96, 0.7), (0.86, 0.95), (0.7, 1)]
            kit.lathe(TOY_TYRE, [*tyre, (0.56, 0.9), (0.48, 0.65)], 28, crease=60)
            kit.lathe(rim or TOY_HUB, [(0.5, 0.6), (0.46, 0.9), (0.3, 1.08), (0, 1.15)], 20, crease=70)
            return
        tread = 0.96 if lugs else 1
        tyre = [(0, -0.9), (0.88, -1), (tread, -0.7), (tread, 0.7), (0.94, 0.93), (0.8, 1.03), (0.63, 0.9)]
        kit.lathe(TYRE, tyre, 32)
        kit.lathe(rim or ALLOY, [(0.64, 0.86), (0.63, 0.97), (0.59, 0.95), (0.55, 0.4)], 32)
        _wheel_face(kit, rim or ALLOY, spokes)
        for number in range(2 * lugs):
            with kit.placed(turn=(0, 180 * number / lugs, 0)):
                kit.add(TYRE, _lug(1 if number % 2 else -1, 1.9 / lugs), _LUG_FACES)


_LUG_FACES = [(0, 1, 2, 3), (4, 7, 6, 5), (0, 4, 5, 1), (1, 5, 6, 2), (3, 2, 6, 7), (0, 3, 7, 4)]


def _lug(side: int, half: float) -> list[tuple[float, float, float]]:
    section = ((0.93, 0.03), (1, 0.03), (0.99, 0.9), (0.86, 1.03))
    return [(radius, side * y, z + half * y) for z in (-half, half) for radius, y in section]


def _wheel_face(kit: Kit, rim: str, spokes: int) -> None:
    if spokes:
        kit.lathe(_SHADOWED, [(0.56, 0.42), (0, 0.42)], 16)
        kit.lathe(rim, [(0.19, 0.5), (0.17, 0.92), (0, 0.98)], 12)
    else:
        kit.lathe(rim, [(0.56, 0.42), (0.46, 0.5), (0.32, 0.85), (0.16, 0.85)], 20)
        kit.lathe(_SHADOWED, [(0.16, 0.85), (0.14, 1.08), (0, 1.1)], 12)
        for x, z in circle(8):
            kit.ball(_SHADOWED, (0.43 * x, 0.56, 0.43 * z), (0.05, 0.08, 0.05), 6)
    for number in range(spokes):
        with kit.placed(turn=(0, 360 * number / spokes + 10, 0)):
            kit.box(rim, (0.36, 0.72, 0), (0.5, 0.36, 0.15), 0.03, 1)


def spoked_wheel(
    kit: Kit, at: Any, radius: float, tyre: float, spokes: int, wire: float, rim: str = "", rubber: str = ""
) -> None:
    """A light wheel; `tyre` and `wire` are the radii of the sections of its tyre and spokes."""
    rim = rim or (TOY_HUB if kit.is_clipart else ALLOY)
    section, inner = np.vstack([circle(8), circle(8)[:1]]), radius - 2 * tyre
    sides = 36 if radius > 0.2 else 20
    with kit.placed(at, (0, 0, -90)):
        rubber = rubber or (TOY_TYRE if kit.is_clipart else TYRE)
        kit.lathe(rubber, section * tyre + (radius - tyre, 0), sides, crease=60)
        kit.lathe(rim, section[::2] * tyre * 0.8 + (inner, 0), sides, crease=100)
        hub = max(0.07 * radius, 2.2 * wire)
        kit.tube(rim, [(0, -1.6 * tyre, 0), (0, 1.6 * tyre, 0)], hub)
        for number, (x, z) in enumerate(circle(spokes)):
            dish = tyre * (-1) ** number if spokes > 12 else 0
            kit.tube(rim, [(0, dish, 0), (inner * x, 0, inner * z)], wire, 3 if wire < 0.004 else 6)


def arc(y: float, z: float, radius: float, start: float, end: float, steps: int = 14, x: float = 0.0) -> np.ndarray:
    """Points round an axle, between degrees counted from straight ahead over the top."""
    angles = np.radians(np.linspace(start, end, steps))
    return np.asarray(np.c_[np.full(steps, x), y + radius * np.sin(angles), z + radius * np.cos(angles)])


def mudguard(kit: Kit, look: str, at: Any, radius: float, width: float, degrees: tuple[float, float]) -> None:
    """A rounded strip over a wheel."""
    x, y, z = at
    lip = min(width * 0.3, 0.06)
    section = ((-0.5, -lip), (-0.46, -0.3 * lip), (-0.3, 0), (0.3, 0), (0.46, -0.3 * lip), (0.5, -lip))
    rows = [arc(y, z, radius + drop, *degrees, x=x + share * width) for share, drop in section]
    kit.skin(look, rows, closed=False, crease=60)
