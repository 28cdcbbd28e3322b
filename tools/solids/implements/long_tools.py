"""Tools for both hands, which stand on their working ends, and an easel."""

from __future__ import annotations

import numpy as np

from tools.solids.implements.common import BLUE, RED, WOOD, implement
from tools.solids.kit import Kit, rounded

_IRON = "iron #7d848f satin"


def _shaft(kit: Kit, foot: float, top: float) -> None:
    kit.tube(WOOD, [(0, foot, 0), (0, top, 0)], 0.016)
    kit.grip((0, 0.8 * top, 0))


@implement("broom", "brown", "wooden")
def broom(kit: Kit) -> None:
    _shaft(kit, 0.3, 1.3)
    for x in np.linspace(-1, 1, 11):
        for z in (-0.014, 0.014):
            straws = [(0.16 * x, 0.004, z * 1.5), (0.1 * x, 0.22, z), (0.02 * x, 0.36, z / 2)]
            kit.tube("straw #e2bb55 matte", straws, [0.017, 0.014, 0.008], 5)
    kit.box(RED, (0, 0.24, 0), (0.21, 0.03, 0.062), 0.012)


@implement("mop", "blue")
def mop(kit: Kit) -> None:
    _shaft(kit, 0.18, 1.3)
    kit.lathe(BLUE, [(0.06, 0.15), (0.05, 0.2), (0.016, 0.23)], 12)
    for turn in range(0, 360, 20):
        with kit.placed(turn=(0, turn, 0)):
            strand = [(0.03, 0.17, 0), (0.07, 0.1, 0), (0.08, 0.016, 0), (0.16, 0.016, 0)]
            kit.tube("yarn #e9e6dc matte", rounded(strand, 1), 0.016, 5)


@implement("shovel", "gray", also=("spade",), quality=0.72)
def shovel(kit: Kit) -> None:
    _shaft(kit, 0.25, 1.0)
    blade = rounded([(-0.115, 0.3), (-0.12, 0.07), (0, -0.012), (0.12, 0.07), (0.115, 0.3)], 2)
    kit.prism(_IRON, blade - (0, blade[:, 1].min()), -0.005, 0.005)
    kit.tube(_IRON, [(0, 0.18, 0), (0, 0.38, 0)], [0.012, 0.021])
    kit.tube(
        RED, rounded([(-0.06, 1.11, 0), (-0.06, 1.02, 0), (0, 0.98, 0), (0.06, 1.02, 0), (0.06, 1.11, 0)], 1), 0.012
    )
    kit.tube(WOOD, [(-0.07, 1.1, 0), (0.07, 1.1, 0)], 0.016)


@implement("rake", "green")
def rake(kit: Kit) -> None:
    tines = "paint #2f8f4a satin recolor"
    _shaft(kit, 0.32, 1.4)
    for x in np.linspace(-1, 1, 11):
        kit.tube(tines, [(0, 0.38, 0), (0.22 * x, 0.05, 0), (0.23 * x, 0.005, -0.035)], 0.007, 5)
    kit.tube(tines, [(-0.14, 0.18, 0), (0.14, 0.18, 0)], 0.009, 6)


@implement("easel", "wooden", "brown")
def easel(kit: Kit) -> None:
    """It bears a canvas, on which a landscape is begun."""
    kit.beam(WOOD, (0, 0.01, -0.33), (0, 1.5, 0.02), (0.035, 0.025))
    with kit.placed((0, 0, 0.3), (-10, 0, 0)):
        for _ in kit.both_sides():
            kit.beam(WOOD, (0.32, 0.005, 0), (0.04, 1.6, 0), (0.03, 0.035))
        kit.box(WOOD, (0, 0.8, 0.04), (0.7, 0.03, 0.08))
        kit.box("canvas #fbf8f0 matte", (0, 1.11, 0.035), (0.68, 0.59, 0.025))
        kit.box("sky #8cc8f0 matte", (0, 1.19, 0.048), (0.58, 0.33, 0.002))
        hills = rounded([(-0.29, 1.05), (-0.12, 1.2), (0.08, 1.02), (0.29, 1.12)], 2)
        kit.prism("hills #54ad4e matte", [(-0.29, 0.88), *hills, (0.29, 0.88)], 0.048, 0.052)
        kit.ball("sun #ffd23a matte", (0.16, 1.26, 0.05), (0.055, 0.055, 0.003))
        kit.grip((0, 1.0, 0.055))
