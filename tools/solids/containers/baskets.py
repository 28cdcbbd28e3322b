"""Woven things: baskets and a nest."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.containers.forms import (
    BROWN,
    DARK_BROWN,
    TAN,
    arc,
    either,
    hollow,
    in_both_styles,
    round_hollow,
    upright,
    walled,
)
from tools.solids.kit import Kit, rounded

_POINTS_A_WAVE = 6


@in_both_styles(
    "basket-solid-1",
    "brown wicker",
    "brown wicker",
    1.3,
    also=("picnic basket",),
    scales=(0.6, 2.2),
    turn=12,
    spare_triangles=0,
    quality=0.79,
    options={"has_handle": True},
)
@in_both_styles(
    "basket-solid-2",
    "brown wicker",
    "brown wicker",
    1.3,
    also=("laundry basket",),
    scales=(0.6, 2.2),
    turn=12,
    spare_triangles=0,
    options={"has_handle": False},
)
def basket(kit: Kit, has_handle: bool) -> None:
    foot, mouth = np.array([0.2, 0.155]), np.array([0.235, 0.185])  # half width and half depth
    height, rows, waves = 0.17, either(kit, 14, 5), either(kit, 11, 8)
    rod = height / rows * 0.58
    cane = either(kit, "cane #c4914f satin recolor", f"cane {TAN} satin recolor")
    trim = either(kit, "rim #ad7739 satin recolor", f"rim {BROWN} satin recolor")
    angles = np.linspace(0, math.tau, waves * _POINTS_A_WAVE + 1)
    around = np.c_[np.cos(angles), np.sin(angles)]

    def course(share: float, outset: np.ndarray | float = 0.0) -> np.ndarray:
        x, z = (around * (foot + (mouth - foot) * share**0.7 + np.reshape(outset, (-1, 1)))).T
        return np.asarray(np.c_[x, np.full(len(x), rod + share * (height - rod)), z])

    for row in range(rows):
        kit.tube(cane, course(row / rows, 0.0055 * np.cos(waves * angles + row * math.pi)), rod, either(kit, 5, 8))
    stakes = np.array([course(share) for share in (0, 0.3, 1)])
    for number in range(0, len(angles) - 1, _POINTS_A_WAVE // 2):
        kit.tube(trim, stakes[:, number], either(kit, 0.0055, 0.012), 5)
    floor = course(0)[:-1]
    kit.skin(trim, [floor * (0, 1, 0), floor])
    _rope(kit, trim, course(1), 0.014)
    if has_handle:
        # It leans back, so that it passes behind what is in the basket.
        with kit.placed((0, height - 0.02, 0), (-16, 0, 0)):
            _rope(kit, trim, upright(arc((0, 0), (mouth[0] + 0.004, 0.29), 0, 180, 33)), 0.012)
            kit.grip((0, 0.29, 0))
    else:
        for _ in kit.both_sides():
            with kit.placed((mouth[0] - 0.008, height, 0), (22, 90, 0)):
                _rope(kit, trim, upright(arc((0, 0), (0.06, 0.06), 0, 180, 11)), 0.009)
                kit.grip((0, 0.06, 0))
    hollow(kit, rod, height + 0.012, (foot[0] - rod - 0.005, foot[1] - rod - 0.005), round=True)


def _rope(kit: Kit, look: str, path: np.ndarray, radius: float) -> None:
    """Two canes twisted along a path; in clip art, one fat one."""
    if kit.is_clipart:
        kit.tube(look, path, radius * 1.45)
        return
    path = rounded(path, 1)
    onward = np.gradient(path, axis=0)
    square = np.linalg.svd(path - path.mean(axis=0))[2][-1]  # to the plane in which the path lies
    across = np.cross(onward / np.linalg.norm(onward, axis=1, keepdims=True), square)
    for start in (0, math.pi):
        twist = (start + np.arange(len(path)) * math.tau / 8)[:, None]
        kit.tube(look, path + radius * 0.5 * (np.cos(twist) * square + np.sin(twist) * across), radius * 0.62, 5)


@in_both_styles("nest-solid-1", "brown", "brown", 1.7, scales=(0.6, 2.6), has_front=False, spare_triangles=0)
def nest(kit: Kit) -> None:
    outside = rounded([(0, 0), (0.05, 0), (0.105, 0.005), (0.118, 0.062)], 2)
    kit.lathe(either(kit, "lining #6b5133 timber", f"lining {BROWN} matte"), walled(outside, 0.026), 24)
    looks = either(
        kit,
        ("straw #b79a62 matte", "twigs #6d4f31 matte", "grass #957445 matte"),
        (f"straw {TAN} satin", f"twigs {DARK_BROWN} satin", "grass #d5934f satin"),
    )
    random = np.random.default_rng(4)
    wall = walled(outside, 0.026)[len(outside) // 2 : -len(outside) // 2]
    for number in range(either(kit, 230, 54)):
        angles = random.uniform(0, math.tau) + np.linspace(0, random.uniform(0.9, 1.7), 6)
        steps = random.uniform(1, len(wall) - 2) + np.linspace(-1, 1, 6) * random.normal(0, 0.9)
        radius, y = (np.interp(steps, np.arange(len(wall)), values) for values in wall.T)
        thickness = random.uniform(0.8, 1.3) * either(kit, 0.0019, 0.0055)
        if radius[-1] > 0.105:
            radius[-1] += random.uniform(0, 0.025)  # a loose end
        path = np.c_[radius * np.cos(angles), np.maximum(y, thickness), radius * np.sin(angles)]
        kit.tube(looks[number % 3], rounded(path, either(kit, 0, 1)), thickness, either(kit, 4, 6))
    round_hollow(kit, 0.032, 0.075, 0.068)
