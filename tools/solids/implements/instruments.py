"""Musical instruments. Those with strings stand upright and face +z."""

from __future__ import annotations

import numpy as np

from tools.solids.implements.common import BLACK, DARK_WOOD, RED, STEEL, implement
from tools.solids.kit import Kit, circle, rounded


def _body(kit: Kit, look: str, half: list[tuple[float, float]], depth: float) -> None:
    """A sound box, from the right half of its outline."""
    side = rounded(half, 2)
    kit.prism(look, [*side, *(side[-2:0:-1] * (-1, 1))], -depth / 2, depth / 2, depth / 12)


def _strings(kit: Kit, count: int, width: float, ends: tuple[float, float], z: float) -> None:
    for x in np.linspace(-width / 2, width / 2, count):
        kit.tube(STEEL, [(x, y, z) for y in ends], 0.001, 3)


@implement("guitar", "brown", "wooden")
def guitar(kit: Kit) -> None:
    half = [(0, 0), (0.16, 0), (0.21, 0.16), (0.1, 0.3), (0.16, 0.4), (0.11, 0.48), (0, 0.48)]
    _body(kit, "body #d98c36 gloss recolor", half, 0.09)
    kit.ball(BLACK, (0, 0.32, 0.045), (0.048, 0.048, 0.002))
    kit.box(DARK_WOOD, (0, 0.15, 0.048), (0.14, 0.028, 0.01), 0.003)
    kit.box(DARK_WOOD, (0, 0.61, 0.038), (0.052, 0.47, 0.026), 0.005)
    kit.box(DARK_WOOD, (0, 0.9, 0.032), (0.074, 0.14, 0.02), 0.006)
    for y in (0.86, 0.9, 0.94):
        kit.box(STEEL, (0, y, 0.03), (0.11, 0.014, 0.008), 0.003)
    _strings(kit, 6, 0.04, (0.15, 0.85), 0.054)
    kit.grip((0, 0.7, 0.03))


@implement("violin", "brown", "wooden")
def violin(kit: Kit) -> None:
    half = [(0, 0), (0.09, 0), (0.12, 0.12), (0.04, 0.18), (0.1, 0.26), (0.07, 0.35), (0, 0.35)]
    _body(kit, "body #a84e1c gloss recolor", half, 0.045)
    kit.box(BLACK, (0, 0.36, 0.026), (0.03, 0.3, 0.018), 0.004)
    kit.box(BLACK, (0, 0.06, 0.027), (0.032, 0.1, 0.01), 0.004)
    kit.tube(DARK_WOOD, [(-0.016, 0.56, 0.018), (0.016, 0.56, 0.018)], 0.02)
    kit.box(DARK_WOOD, (0, 0.525, 0.018), (0.022, 0.06, 0.02), 0.004)
    kit.box(BLACK, (0, 0.52, 0.018), (0.07, 0.01, 0.01), 0.003)
    for _ in kit.both_sides():
        kit.tube(BLACK, [(0.05, 0.11, 0.022), (0.036, 0.14, 0.022), (0.03, 0.2, 0.022)], 0.004, 5)
    _strings(kit, 4, 0.02, (0.1, 0.51), 0.037)
    kit.grip((0, 0.46, 0.015))


@implement("drum", "red", has_front=False)
def drum(kit: Kit) -> None:
    radius, height = 0.18, 0.24
    kit.lathe(RED, [(0, 0), (radius, 0), (radius, height)])
    kit.lathe("skin #f7f1e0 matte", [(radius, height - 0.004), (0, height - 0.004)])
    for y in (0, height - 0.03):
        hoop = [(radius, y), (radius + 0.008, y), (radius + 0.008, y + 0.03), (radius - 0.004, y + 0.03)]
        kit.lathe("hoop #f2c230 satin", hoop)
    ends = [(x, 0.03 if n % 2 else height - 0.03, z) for n, (x, z) in enumerate(circle(16) * (radius + 0.005))]
    for start, end in zip(ends, ends[1:] + ends[:1], strict=True):
        kit.tube("cord #ffffff matte", [start, end], 0.004, 5)


@implement("trumpet", "gold", turn=70)
def trumpet(kit: Kit) -> None:
    """Its bell is toward +z."""
    brass, y = "brass #e3b23c gloss recolor", 0.085
    with kit.placed((0, y, 0), (90, 0, 0)):
        flare = [(0.014, -0.25), (0.007, -0.23), (0.009, 0.05), (0.018, 0.17), (0.036, 0.22), (0.07, 0.25), (0, 0.19)]
        kit.lathe(brass, flare, 16)
    loop = [
        (0, y, 0.06),
        (0, y - 0.01, 0.14),
        (0, 0, 0.14),
        (0, 0.008, -0.02),
        (0, 0, -0.17),
        (0, y, -0.17),
        (0, y, -0.1),
    ]
    kit.tube(brass, rounded(loop, 2), 0.008, 6)
    for z in (-0.05, -0.02, 0.01):
        kit.tube(brass, [(0, 0, z), (0, y + 0.045, z)], 0.009, 6)
    kit.grip((0, 0.05, -0.02))
