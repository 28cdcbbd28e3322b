"""Baths, basins and toilets."""

from __future__ import annotations

from typing import Any

from tools.solids.furniture import shapes as s
from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe


def _china(kit: Kit) -> str:
    return f"body {s.TOY_WHITE if kit.is_clipart else s.ENAMEL} recolor"


def _metal(kit: Kit) -> str:
    return f"taps {s.TOY_GRAY if kit.is_clipart else s.CHROME}"


def _taps(kit: Kit, at: Any, turn: float, scale: float) -> None:
    """A spout that reaches toward +z, between two cross-headed taps."""
    metal, thick = _metal(kit), 1.6 if kit.is_clipart else 1
    with kit.placed(at, (0, turn, 0), scale):
        spout = rounded([(0, 0, 0), (0, 0.17, 0), (0, 0.2, 0.07), (0, 0.17, 0.13), (0, 0.11, 0.13)])
        kit.tube(metal, spout, 0.012 * thick)
        for x, dot in ((-0.09, "#d8453f"), (0.09, "#3f7ad8")):
            kit.lathe(metal, [(0.024, -0.01), (0.022, 0.015), (0.012, 0.03), (0.012, 0.06)], 12, at=(x, 0, 0))
            for reach, depth in ((0.033, 0), (0, 0.033)):
                s.rod(kit, metal, (x - reach, 0.06, -depth), (x + reach, 0.06, depth), 0.007 * thick, 6)
            kit.ball(f"marks {dot} gloss", (x, 0.066, 0), 0.011 * thick, 8)


@recipe("both", "bathtub-solid-1", attributes=("white",), turn=12, scales=(0.9, 1.1), has_front=False)
def bathtub(kit: Kit) -> None:
    lip = 0.02 if kit.is_clipart else 0.0
    outside = [(0, 0, 0.11), (0.5, 0.2, 0.11), (0.7, 0.32, 0.16), (0.76, 0.35, 0.4), (0.8, 0.37, 0.53 - lip)]
    rim = [(0.85 + lip, 0.41 + lip, 0.52 - lip), (0.86 + lip, 0.42 + lip, 0.58), (0.78, 0.35, 0.585)]
    within = [(0.75, 0.33, 0.5), (0.7, 0.31, 0.3), (0.65, 0.28, 0.2), (0.45, 0.18, 0.2), (0, 0, 0.2)]
    s.loft(kit, _china(kit), [(*each, 0) for each in (*outside, *rim, *within)], power=3.2, sides=48)
    feet = f"feet {s.TOY_YELLOW if kit.is_clipart else '#bfa468 metal'}"
    for _ in s.corners(kit, 0.5, 0.2):
        path = [(-0.01, 0.2, 0), (0.03, 0.14, 0.035), (0.04, 0.08, 0.045), (0.06, 0.03, 0.07)]
        kit.tube(feet, path, (0.05, 0.055, 0.03, 0.026), 12)
        kit.ball(feet, (0.065, 0.032, 0.075), (0.042, 0.032, 0.042), 12)
    _taps(kit, (-0.81, 0.575, 0), 90, 1.3)
    kit.space("hollow", (-0.6, 0.2, -0.25), (0.6, 0.58, 0.25))
    s.clearance(kit, 0.11, 0.44, 0.22)


@recipe("both", "sink-solid-1", attributes=("white",), turn=18, scales=(0.95, 1.15))
def sink(kit: Kit) -> None:
    with kit.placed(scale=(1.15, 1, 1.1) if kit.is_clipart else 1):
        foot = [(0.14, 0.12, 0), (0.135, 0.115, 0.04), (0.085, 0.08, 0.14), (0.08, 0.075, 0.5), (0.11, 0.1, 0.68)]
        s.loft(kit, _china(kit), [(*each, -0.06) for each in foot], power=2.6, sides=28)
        outside = [(0.08, 0.08, 0.64, -0.04), (0.22, 0.18, 0.67, -0.01), (0.29, 0.23, 0.77, 0), (0.31, 0.25, 0.79, 0)]
        rim = [(0.315, 0.255, 0.84, 0), (0.29, 0.23, 0.842, 0), (0.26, 0.175, 0.842, 0.035)]
        within = [(0.245, 0.165, 0.79, 0.035), (0.2, 0.135, 0.715, 0.03), (0.1, 0.07, 0.71, 0.03), (0, 0, 0.71, 0.03)]
        s.loft(kit, _china(kit), [*outside, *rim, *within], power=2.9)
        kit.lathe(_metal(kit), [(0.025, 0.71), (0.022, 0.714), (0, 0.714)], 14, at=(0, 0, 0.02))
        _taps(kit, (0, 0.84, -0.19), 0, 1)
        kit.space("hollow", (-0.19, 0.715, -0.08), (0.19, 0.84, 0.16), round=True)


@recipe("both", "toilet-solid-1", attributes=("white",), turn=35)
def toilet(kit: Kit) -> None:
    china, soft = _china(kit), 0.05 if kit.is_clipart else 0.028
    with kit.placed(scale=(1.2, 1.08, 1.1) if kit.is_clipart else 1):
        outside = [
            (0.13, 0.24, 0, -0.02),
            (0.125, 0.235, 0.04, -0.02),
            (0.095, 0.19, 0.12, -0.03),
            (0.13, 0.22, 0.22, 0.02),
        ]
        rim = [(0.18, 0.245, 0.32, 0.085), (0.187, 0.25, 0.4, 0.09), (0.14, 0.2, 0.402, 0.09)]
        within = [(0.135, 0.19, 0.34, 0.09), (0.1, 0.14, 0.25, 0.07), (0, 0, 0.23, 0.06)]
        s.loft(kit, china, [*outside, *rim, *within], power=2.3, sides=32)
        kit.skin("water #a8d4ea gloss", [s.ring(0.115 * share, 0.16 * share, 0.28, 0.078) for share in (1, 0)])
        kit.block(china, (-0.12, 0.2, -0.32), (0.12, 0.41, -0.1), 0.04)
        kit.block(china, (-0.195, 0.39, -0.345), (0.195, 0.77, -0.165), soft * 1.2)
        kit.block(china, (-0.205, 0.75, -0.35), (0.205, 0.795, -0.153), soft * 0.6)
        s.rod(kit, _metal(kit), (-0.16, 0.7, -0.152), (-0.08, 0.695, -0.147), soft * 0.33)
        seat = [(0.186, 0.24, 0.402), (0.195, 0.25, 0.428), (0.125, 0.175, 0.43), (0.118, 0.168, 0.402)]
        s.loft(kit, china, [(*each, 0.095) for each in seat], power=2.3, sides=32)
        lid = [(0, 0, 0), (0.18, 0.23, 0), (0.196, 0.245, 0.004), (0.19, 0.24, 0.022), (0, 0, 0.026)]
        for state, tilt in (("shut", 0), ("open", -90)):
            with kit.only_when(state), kit.placed((0, 0.43, -0.128), (tilt, 0, 0)):
                s.loft(kit, china, [(*each, 0.228) for each in lid], power=2.3, rounds=1, sides=32)
        s.surface(kit, "seat", 0.453, 0.15, (-0.08, 0.28), only_when="shut")
        kit.space("hollow", (-0.105, 0.28, -0.06), (0.105, 0.43, 0.23), round=True, only_when="open")
