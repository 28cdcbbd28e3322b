"""Reptiles and frogs."""

from __future__ import annotations

import itertools
import math
from typing import Any

import numpy as np

from tools.solids.clay import limb, melted, trunk
from tools.solids.coats import coat, ramp
from tools.solids.creatures.features import SIDE_ON, eyes
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded


def _leg(kit: Kit, look: str, stations: Any, toe: float, toes: Any = (-35, 0, 35, 70)) -> None:
    """A leg and its mirror image, with toes of that length spread from its end at those degrees."""
    x, y, z, radius = stations[-1]
    for _ in kit.both_sides():
        limb(kit, look, stations, 10, 1)
        for turn in np.radians(toes):
            limb(
                kit,
                look,
                [
                    (x, y, z, 0.6 * radius),
                    (x + toe * math.sin(turn), 0.4 * radius, z + toe * math.cos(turn), 0.42 * radius),
                ],
                6,
            )


@thing("frog", "green sitting", turn=42, quality=0.74)
def frog(kit: Kit) -> None:
    look = "skin #5f9a2a roughness=0.3 recolor"
    with kit.placed(scale=0.012):
        with melted(kit, 3600, 110, 5):
            trunk(
                kit,
                look,
                [
                    (-3.6, 1.2, 0.6, 0.6),
                    (-2.6, 1.6, 1.9, 1.4),
                    (0, 2.6, 2.3, 1.9),
                    (1.8, 3.7, 1.9, 1.35),
                    (3.4, 4.2, 1.5, 0.8),
                    (4.3, 4.3, 0.5, 0.3),
                ],
            )
            _leg(
                kit,
                look,
                [(1.5, 2.7, 1.2, 0.6), (2.6, 1.6, 1.1, 0.48), (2.0, 0.35, 2.3, 0.38)],
                1.2,
                (-60, -20, 20, 55),
            )
            _leg(kit, look, [(2.4, 0.5, -3.2, 0.5), (3.0, 0.35, -1.2, 0.4)], 1.9, (0, 25, 50))
            for _ in kit.both_sides():
                limb(kit, look, [(1.0, 1.3, -2.8, 1.0), (2.3, 1.8, -1.6, 1.05), (3.1, 2.2, -0.3, 0.6)])
                limb(kit, look, [(3.2, 2.1, -0.3, 0.55), (3.1, 1.2, -1.8, 0.7), (2.4, 0.5, -3.2, 0.42)])
                kit.ball(look, (1.05, 5.0, 2.6), 0.78)
        eyes(kit, (1.25, 5.08, 2.78), 0.62, "#c9952c", (1, 0.15, 0.7), 0.78)
        for paint in coat(kit, "skin", 448):
            paint.mottle("#8fb83c", 1.2, 0.6)
            paint.tint("#2c4518", 0.85 * ramp(paint.cells(1.15)[0] + 0.05 * paint.noise(0.3), 0.4, 0.3) * (paint.z < 2))
            mouth = paint.y - 3.45 - 0.3 * (paint.z - 1.8)
            paint.tint("#e9e5b4", ramp(mouth, 0, -0.3) * ramp(paint.up, 0.1, -0.3) * ramp(np.abs(paint.x), 2.2, 1.7))
            paint.tint("#26300f", ramp(np.abs(mouth), 0.08, 0.02) * (paint.z > 1.8))
            paint.blob("#26300f", (0.35, 4.6, 4.0), 0.12)
            paint.relief(0.16, 0.06)


@thing("turtle", "green brown", turn=58, quality=0.74)
def turtle(kit: Kit) -> None:
    look = "skin #7c7c48 roughness=0.6"
    with melted(kit, 2000, 90, 5):
        kit.ball(look, (0, 0.075, 0), (0.11, 0.035, 0.15))
        limb(kit, look, [(0, 0.075, 0.12, 0.034), (0, 0.09, 0.19, 0.024), (0, 0.125, 0.225, 0.026)])
        trunk(
            kit,
            look,
            [
                (0.2, 0.128, 0.015, 0.015),
                (0.225, 0.13, 0.033, 0.03),
                (0.265, 0.128, 0.025, 0.023),
                (0.288, 0.124, 0.008, 0.01),
            ],
            12,
        )
        _leg(kit, look, [(0.07, 0.07, 0.09, 0.03), (0.125, 0.06, 0.13, 0.027), (0.125, 0.02, 0.145, 0.024)], 0.022)
        _leg(kit, look, [(0.07, 0.07, -0.09, 0.03), (0.11, 0.055, -0.115, 0.028), (0.115, 0.02, -0.125, 0.025)], 0.02)
        limb(kit, look, [(0, 0.065, -0.14, 0.016), (0, 0.045, -0.205, 0.005)])
    eyes(kit, (0.0205, 0.138, 0.259), 0.0068)
    with kit.placed(scale=(1, 1, 1.28)):
        kit.lathe(
            "shell #55562a roughness=0.4",
            rounded([(0.1, 0.06), (0.142, 0.07), (0.12, 0.095), (0.1, 0.155), (0.045, 0.186), (0, 0.187)], 2),
            36,
            crease=90,
        )
    for paint in coat(kit, "shell", 448):
        sites = [
            (0, 0.185, 0),
            (0, 0.172, 0.075),
            (0, 0.172, -0.075),
            (0, 0.13, 0.135),
            (0, 0.13, -0.135),
            (0.09, 0.14, 0.035),
            (0.09, 0.14, -0.035),
            (0.07, 0.125, 0.105),
            (0.07, 0.125, -0.105),
        ]
        sites += [(0.14 * math.sin(turn), 0.055, 0.18 * math.cos(turn)) for turn in np.linspace(0.13, 3.01, 11)]
        gaps = np.sort(
            [np.linalg.norm(np.c_[np.abs(paint.x), paint.y, paint.z] - site, axis=1) for site in sites], axis=0
        )
        border = gaps[1] - gaps[0]
        paint.tint("#b39a4c", ramp(border + 0.004 * paint.noise(0.008), 0.008, 0.055))
        paint.shade(1 + 0.09 * np.sin(border * 900))
        paint.tint("#1f1c10", ramp(border, 0.005, 0.001))
    for paint in coat(kit, "skin", 320):
        paint.scales(0.007, 0.35)
        paint.line("#2a2814", [(0.121, 0.29), (0.117, 0.245)], 0.0025, (1, 2))
    kit.space("surface", (-0.03, 0.185, -0.04), (0.03, 3, 0.04), name="back")
    kit.fields["waterline"] = 0.075


@thing("crocodile", "green", also="alligator", turn=60, quality=0.7)
def crocodile(kit: Kit) -> None:
    look = "skin #4a5232 roughness=0.5"
    tail = rounded(
        [(0, 0.27, -0.5, 0.18), (0, 0.2, -0.95, 0.13), (0.14, 0.12, -1.35, 0.08), (0.42, 0.06, -1.6, 0.02)], 2
    )
    with melted(kit, 4200, 190, 3):
        trunk(
            kit,
            look,
            [
                (-0.7, 0.25, 0.14, 0.14),
                (-0.3, 0.27, 0.28, 0.19),
                (0.2, 0.28, 0.3, 0.19),
                (0.65, 0.32, 0.19, 0.15),
                (0.88, 0.35, 0.19, 0.15),
                (1.0, 0.37, 0.12, 0.08),
            ],
        )
        limb(kit, look, tail, 12, 0)
        trunk(
            kit,
            look,
            [
                (0.82, 0.42, 0.15, 0.08),
                (1.0, 0.43, 0.15, 0.07),
                (1.15, 0.425, 0.11, 0.04),
                (1.42, 0.46, 0.1, 0.036),
                (1.5, 0.47, 0.05, 0.025),
            ],
        )
        trunk(
            kit,
            look,
            [(0.85, 0.3, 0.16, 0.08), (1.1, 0.3, 0.115, 0.04), (1.4, 0.275, 0.09, 0.028), (1.46, 0.275, 0.04, 0.02)],
        )
        _leg(kit, look, [(0.18, 0.27, 0.48, 0.09), (0.39, 0.22, 0.38, 0.065), (0.39, 0.04, 0.52, 0.048)], 0.12)
        _leg(kit, look, [(0.18, 0.27, -0.45, 0.12), (0.45, 0.24, -0.28, 0.085), (0.43, 0.04, -0.44, 0.052)], 0.16)
        for _ in kit.both_sides():
            kit.ball(look, (0.072, 0.495, 0.99), (0.042, 0.04, 0.055))
            kit.ball(look, (0.028, 0.492, 1.43), 0.024)
    eyes(kit, (0.088, 0.503, 1.005), 0.025, "#c0a83a", (1, 0.2, 0.5), 0.6)
    for _ in kit.both_sides():
        for z in np.linspace(1.1, 1.43, 8):
            x, gape = 0.1 - 0.09 * (z - 1.1), 0.12 * (z - 1.1)
            kit.tube("teeth #eee6cc satin", [(x, 0.41 + gape, z), (x, 0.365 + gape, z)], (0.011, 0.001), 5)
            kit.tube(
                "teeth #eee6cc satin",
                [(x - 0.01, 0.31 - 0.7 * gape, z - 0.02), (x - 0.01, 0.355 - 0.7 * gape, z - 0.02)],
                (0.01, 0.001),
                5,
            )
        for z in np.linspace(-0.5, 0.72, 13):
            for x, y in ((0.04, 0.45), (0.12, 0.435 - 0.09 * z * z)):
                kit.tube(
                    "ridges #363d26 matte",
                    [(x, y - 0.02 - 0.04 * (z < -0.3), z), (x, y + 0.045 - 0.03 * (z < -0.3), z - 0.01)],
                    (0.045, 0.006),
                    4,
                )
    for (x, y, z, radius), side in itertools.product(tail[1:], (0.3, -0.3)):
        kit.tube(
            "ridges #363d26 matte",
            [(x + side * radius, y + 0.7 * radius, z), (x + side * radius, y + radius + 0.055, z - 0.02)],
            (0.042, 0.004),
            4,
        )
    for paint in coat(kit, "skin", 512):
        paint.mottle("#2c3220", (0.3, 0.3, 0.1), 0.7)
        paint.tint("#c4b884", ramp(paint.up, 0.05, -0.55))
        paint.scales(0.048, 0.42, 0.3)
        paint.blob("#d9a48c", (0, 0.33, 1.2), (0.075, 0.045, 0.22))
    kit.fields["waterline"] = 0.26


@thing("lizard", "green", also="gecko", **SIDE_ON)
def lizard(kit: Kit) -> None:
    look = "skin #62962e roughness=0.45 recolor"
    with melted(kit, 2600, 190, 3):
        trunk(
            kit,
            look,
            [
                (-0.04, 0.018, 0.008, 0.008),
                (0, 0.021, 0.018, 0.014),
                (0.05, 0.028, 0.014, 0.012),
                (0.07, 0.036, 0.01, 0.01),
                (0.09, 0.044, 0.014, 0.011),
                (0.118, 0.044, 0.004, 0.003),
            ],
            14,
        )
        limb(
            kit,
            look,
            [
                (0, 0.018, -0.03, 0.01),
                (-0.008, 0.01, -0.08, 0.007),
                (0.02, 0.005, -0.13, 0.004),
                (0.06, 0.004, -0.14, 0.0018),
            ],
        )
        _leg(kit, look, [(0.008, 0.026, 0.05, 0.006), (0.03, 0.022, 0.04, 0.0045), (0.032, 0.004, 0.056, 0.004)], 0.013)
        _leg(
            kit,
            look,
            [(0.006, 0.018, -0.03, 0.007), (0.036, 0.022, -0.016, 0.005), (0.038, 0.004, -0.038, 0.004)],
            0.016,
        )
    eyes(kit, (0.0085, 0.048, 0.098), 0.0036, "#b98a2c")
    for paint in coat(kit, "skin", 384):
        paint.tint("#d6d88a", ramp(paint.up, 0, -0.6))
        paint.specks("#243a14", 0.003, 0.7 * (paint.up > 0), 1)
        paint.scales(0.002, 0.2)


@thing("snake", "green", turn=55, quality=0.74)
def snake(kit: Kit) -> None:
    turns = np.linspace(0, 2.1 * math.tau, 22)
    reach = np.linspace(0.24, 0.085, 22)
    coil = np.c_[
        reach * np.sin(turns + 2.4),
        0.028 + 0.06 * ramp(turns, 5, 13),
        reach * np.cos(turns + 2.4),
        np.interp(turns, (0, 3, 14), (0.004, 0.027, 0.027)),
    ]
    neck = [(0, 0.15, -0.06, 0.023), (0, 0.21, 0.01, 0.02), (0, 0.27, -0.02, 0.017), (0, 0.305, 0.03, 0.015)]
    look = "skin #5a8a2c roughness=0.35 recolor"
    limb(kit, look, [*coil, *neck], 12)
    trunk(
        kit,
        look,
        [
            (0.015, 0.3, 0.012, 0.012),
            (0.045, 0.308, 0.028, 0.019),
            (0.085, 0.306, 0.019, 0.013),
            (0.104, 0.304, 0.008, 0.006),
        ],
        14,
    )
    eyes(kit, (0.0165, 0.313, 0.076), 0.006, "#d9b432")
    for _ in kit.both_sides():
        kit.tube(
            "tongue #b3202c satin",
            [(0, 0.301, 0.1), (0, 0.298, 0.125), (0.007, 0.296, 0.142)],
            (0.0016, 0.0014, 0.0005),
            4,
        )
    for paint in coat(kit, "skin", 512):
        blotch = paint.cells(0.045, 0.5)[0] + (paint.y > 0.285)
        paint.tint("#c9c85a", ramp(blotch, 0.56, 0.5))
        paint.tint("#243a16", ramp(blotch, 0.48, 0.42))
        paint.tint("#dcd896", ramp(paint.up, -0.2, -0.7))
        paint.scales(0.007, 0.25, 0.4)


@thing("dinosaur", "green", also="tyrannosaurus", **SIDE_ON)
def tyrannosaur(kit: Kit) -> None:
    look = "skin #5f6c3a roughness=0.6 recolor"
    with melted(kit, 3400, 150, 4):
        trunk(
            kit,
            look,
            [
                (-4.4, 2.0, 0.04, 0.05),
                (-2.6, 2.15, 0.22, 0.3),
                (-0.6, 2.3, 0.55, 0.7),
                (0.8, 2.3, 0.62, 0.85),
                (1.7, 2.7, 0.42, 0.55),
                (2.1, 3.2, 0.33, 0.42),
            ],
        )
        trunk(
            kit,
            look,
            [
                (1.9, 3.35, 0.2, 0.2),
                (2.2, 3.45, 0.42, 0.42),
                (2.8, 3.52, 0.3, 0.28),
                (3.4, 3.5, 0.22, 0.2),
                (3.5, 3.48, 0.1, 0.1),
            ],
        )
        trunk(
            kit,
            look,
            [(2.0, 3.1, 0.3, 0.25), (2.6, 2.98, 0.27, 0.15), (3.25, 2.8, 0.18, 0.09), (3.33, 2.8, 0.08, 0.05)],
        )
        _leg(kit, look, [(0.5, 1.5, 0.3, 0.32), (0.58, 0.7, -0.45, 0.17), (0.58, 0.17, -0.1, 0.18)], 0.55, (-25, 5, 35))
        for _ in kit.both_sides():
            limb(kit, look, [(0.38, 2.25, -0.3, 0.52), (0.52, 1.5, 0.3, 0.32)])
            limb(kit, look, [(0.42, 2.2, 1.45, 0.13), (0.55, 1.85, 1.6, 0.08), (0.48, 1.85, 2.0, 0.055)], 8, 1)
    eyes(kit, (0.31, 3.65, 2.5), 0.07, "#d9a82c")
    for z in np.linspace(2.65, 3.35, 7):
        for _ in kit.both_sides():
            x = 0.23 - 0.14 * (z - 2.65)
            kit.tube("teeth #eee6cc satin", [(x, 3.38, z), (x, 3.17, z)], (0.04, 0.004), 5)
            kit.tube(
                "teeth #eee6cc satin",
                [(x - 0.03, 3.03 - 0.27 * (z - 2.65), z - 0.08), (x - 0.03, 3.19 - 0.3 * (z - 2.65), z - 0.06)],
                (0.032, 0.004),
                5,
            )
    for paint in coat(kit, "skin", 384):
        paint.mottle("#2f3820", (1.5, 1.2, 0.14), 0.9 * ramp(paint.y, 1.9, 2.6))
        paint.tint("#c4b884", ramp(paint.up, -0.1, -0.7))
        paint.scales(0.09, 0.2)
