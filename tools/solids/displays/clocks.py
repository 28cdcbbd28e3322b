"""Clocks whose hands can be set."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.containers.forms import BLUE, BROWN, CREAM, RED, SLATE, TAN, YELLOW, arc, either, in_both_styles
from tools.solids.displays.panels import clock_face
from tools.solids.kit import Kit, rounded


def drum(kit: Kit, look: str, at: Any, radius: float, rim: float, depth: float) -> None:
    """A drum that faces the front, with the dial a little within its rim."""
    lip = arc((radius + rim / 2, depth / 2), (rim / 2, rim * 0.4), 0, 180, 7)
    with kit.placed(at, (90, 0, 0)):
        kit.lathe(look, [(0, -depth / 2), (radius + rim * 0.8, -depth / 2), *lip, (radius, 0)], 48)
    clock_face(kit, np.add(at, (0, 0, depth * 0.42)), radius * 1.01)


@in_both_styles(
    "clock-solid-1",
    "black white round",
    "red white round",
    1.5,
    also=("wall clock",),
    scales=(0.8, 1.4),
    turn=4,
    quality=0.85,
)
def wall_clock(kit: Kit) -> None:
    rim = either(kit, 0.018, 0.028)
    drum(
        kit, either(kit, "rim #26262a gloss recolor", f"rim {RED} satin recolor"), (0, 0.155 + rim, 0), 0.155, rim, 0.04
    )
    for side in (1, -1):
        kit.grip((side * 0.17, 0.15, 0))


@in_both_styles("alarm-clock-solid-1", "red round", "blue round", 1.9, scales=(0.8, 1.4), turn=8)
def alarm_clock(kit: Kit) -> None:
    body = either(kit, "body #b5252a lacquer recolor", f"body {BLUE} satin recolor")
    brass = either(kit, "bells #c9ccd1 chrome", f"bells {YELLOW} satin")
    drum(kit, body, (0, 0.068, 0), 0.05, 0.008, 0.044)
    for _ in kit.both_sides():
        with kit.placed((0, 0.068, 0), (0, 0, -32)):
            kit.lathe(brass, arc((0, 0.063), (0.026, 0.018), 0, 90, 7), 20)
            kit.tube(brass, [(0, 0.055, 0), (0, 0.086, 0)], 0.003, 8)
        kit.tube(brass, [(0.026, 0.025, 0.008), (0.042, 0.002, 0.012)], (0.004, 0.005), 8)
    kit.tube(brass, [(0, 0.025, -0.015), (0, 0.002, -0.03)], 0.004, 8)
    handle = [(-0.044, 0.139, 0), (-0.03, 0.168, 0), (0.03, 0.168, 0), (0.044, 0.139, 0)]
    kit.tube(brass, rounded(handle, 2), 0.0022, 8)
    kit.grip((0.058, 0.068, 0))


@in_both_styles("grandfather-clock-solid-1", "brown wooden", "brown wooden", scales=(0.9, 1.1), turn=12)
def grandfather_clock(kit: Kit) -> None:
    wood, soft = either(kit, ("case #5f3620 wood recolor", 0.008), (f"case {BROWN} satin recolor", 0.025))
    brass = either(kit, "brass #c8a450 metal", f"brass {YELLOW} satin")
    for low, high, half in (
        (0, 0.08, 0.28),
        (0.06, 0.44, 0.25),
        (0.42, 0.48, 0.27),
        (1.36, 1.42, 0.28),
        (1.4, 1.88, 0.255),
    ):
        kit.block(wood, (-half, low, -0.15), (half, high, half - 0.1), soft)
    kit.block(wood, (-0.2, 0.46, -0.15), (0.2, 1.38, 0.08), soft)
    kit.prism(wood, [(0.29, 1.86), *arc((0, 1.91), (0.29, 0.12), 0, 180), (-0.29, 1.86)], -0.15, 0.18, soft)
    kit.block(either(kit, "well #20140d matte", f"well {SLATE} matte"), (-0.13, 0.56, 0.07), (0.13, 1.3, 0.083))
    kit.tube(brass, [(0, 1.3, 0.09), (0.03, 0.72, 0.09)], 0.008, 8)
    kit.ball(brass, (0.03, 0.7, 0.09), (0.075, 0.075, 0.015), 20)
    drum(kit, brass, (0, 1.65, 0.155), 0.19, 0.02, 0.02)


@in_both_styles("clock-tower-solid-1", "beige stone", "beige", 0.4, also=("clocktower",), scales=(0.6, 1.4), turn=20)
def clock_tower(kit: Kit) -> None:
    stone = either(kit, "walls #b9a88a stone tile=2.5 recolor", f"walls {CREAM} satin recolor")
    trim, dark = either(
        kit, ("trim #d6cdb8 stone", "openings #23262b matte"), (f"trim {TAN} satin", f"openings {SLATE} satin")
    )
    for low, high, half, look in (
        (0, 0.9, 2.2, trim),
        (0.8, 10, 1.9, stone),
        (5.2, 5.5, 2.05, trim),
        (9.8, 10.3, 2.35, trim),
        (10.2, 14.3, 2.2, stone),
        (14.2, 14.7, 2.5, trim),
    ):
        kit.block(look, (-half, low, -half), (half, high, half), either(kit, 0.04, 0.15), 2)
    with kit.placed(turn=(0, 45, 0)):
        roof = either(kit, "roof #4a6b66 satin", f"roof {RED} satin")
        kit.lathe(roof, [(3.3, 14.7), (1.7, 16.4), (0, 20)], 4, crease=10)
    kit.ball(either(kit, "finial #c8a450 metal", f"finial {YELLOW} satin"), (0, 20, 0), 0.25, 10)
    for quarter in range(4):
        with kit.placed(turn=(0, 90 * quarter, 0)):
            drum(kit, dark, (0, 12.25, 2.2), 1.6, 0.16, 0.2)
            for x, low, high, half in ((-0.7, 6.6, 8.4, 0.3), (0.7, 6.6, 8.4, 0.3), (0, 0, 2.2, 0.75))[
                : 2 if quarter else 3
            ]:
                outline = [(x + half, low), *arc((x, high), half, 0, 180, 9), (x - half, low)]
                kit.prism(dark, outline, 1.8, 1.93 if low else 2.23)
