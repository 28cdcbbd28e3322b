"""A monkey and a penguin."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import blade, limb, melted, pick
from tools.solids.coats import coat, ramp
from tools.solids.creatures.features import eyes, flipper, fur
from tools.solids.declaring import thing
from tools.solids.kit import Kit


def _feet(kit: Kit, look: str, x: float, z: float, length: float, thick: float) -> None:
    for _ in kit.both_sides():
        for turn in (-0.4, 0.1, 0.6):
            limb(
                kit,
                look,
                [
                    (x, 1.6 * thick, z, thick),
                    (x + length * math.sin(turn), 0.8 * thick, z + length * math.cos(turn), 0.8 * thick),
                ],
                6,
            )


@thing("penguin", "black white standing", turn=42, quality=0.76)
def penguin(kit: Kit) -> None:
    look = "feathers #1f242c roughness=0.55"
    with melted(kit, 2600, 100, 8):
        limb(
            kit,
            look,
            [
                (0, 0.17, 0, 0.125),
                (0, 0.3, 0.01, 0.165),
                (0, 0.52, 0.015, 0.14),
                (0, 0.66, 0, 0.075),
                (0, 0.745, 0.01, 0.062),
            ],
            20,
        )
        kit.ball(look, (0, 0.765, 0.035), (0.055, 0.052, 0.08))
        flipper(kit, look, [(0, 0.16, -0.08, 0.08), (0, 0.07, -0.15, 0.06), (0, 0.02, -0.21, 0.02)], (1, 0.6, 1))
        for _ in kit.both_sides():
            limb(kit, look, [(0.06, 0.12, 0.01, 0.06), (0.06, 0.04, 0.02, 0.028)])
    for _ in kit.both_sides():
        with kit.placed((0.118, 0.57, 0), (0, 0, 20)):
            flipper(
                kit,
                "flippers #1c2027 roughness=0.5",
                [
                    (0, 0.02, 0, 0.02),
                    (0.008, -0.06, -0.005, 0.052),
                    (0.01, -0.22, -0.01, 0.046),
                    (0, -0.34, 0.005, 0.008),
                ],
                (0.28, 1, 1),
            )
        kit.tube("bill #ee7a2c satin", [(0.011, 0.752, 0.095), (0.005, 0.748, 0.16)], (0.008, 0.003), 6)
    limb(kit, "beak #15161a satin", [(0, 0.765, 0.09, 0.02), (0, 0.76, 0.15, 0.01), (0, 0.745, 0.195, 0.002)], 8)
    eyes(kit, (0.04, 0.778, 0.07), 0.0075, "#6a5038")
    _feet(kit, "feet #26242a matte", 0.06, 0.03, 0.09, 0.013)
    for paint in coat(kit, "feathers", 384):
        paint.tint("#4d5866", ramp(paint.y, 0.7, 0.6) * ramp(paint.z, 0, -0.06))
        front = ramp(paint.z - 0.012 - 0.25 * np.maximum(paint.y - 0.55, 0), 0, 0.008) * ramp(paint.y, 0.705, 0.695)
        paint.tint("#f4f2ea", front)
        paint.tint("#f7c23c", front * ramp(paint.y, 0.57, 0.71))
        paint.line("#f7a51e", [(0.755, -0.005), (0.735, 0), (0.69, 0.04)], 0.022, (1, 2))
        fur(paint, (0.003, 0.01, 0.003), 0.025)
    kit.fields["waterline"] = 0.4


@thing("monkey", "brown sitting", turn=30, quality=0.72)
def monkey(kit: Kit) -> None:
    look, skin = "fur #7d5f3f matte", "skin #5a4236 matte"
    with melted(kit, 4200, 110, 5):
        limb(kit, look, [(0, 0.1, -0.04, 0.1), (0, 0.2, -0.04, 0.1), (0, 0.32, 0, 0.082)], 16)
        kit.ball(look, (0, 0.44, 0.035), (0.07, 0.068, 0.07))
        kit.ball(look, (0, 0.412, 0.093), (0.034, 0.03, 0.034))
        limb(
            kit,
            look,
            [
                (0, 0.04, -0.12, 0.02),
                (-0.12, 0.018, -0.2, 0.016),
                (-0.26, 0.04, -0.14, 0.014),
                (-0.29, 0.18, -0.1, 0.013),
                (-0.22, 0.25, -0.1, 0.012),
                (-0.19, 0.18, -0.1, 0.01),
            ],
            8,
        )
        for _ in kit.both_sides():
            limb(kit, look, [(0.005, 0.465, 0.092, 0.009), (0.025, 0.47, 0.092, 0.01), (0.046, 0.46, 0.078, 0.009)], 8)
            limb(kit, look, [(0.06, 0.07, -0.02, 0.06), (0.115, 0.18, 0.1, 0.036)])
            limb(kit, look, [(0.115, 0.18, 0.1, 0.034), (0.1, 0.03, 0.11, 0.021)])
            limb(
                kit,
                look,
                [
                    (0.08, 0.335, 0, 0.038),
                    (0.115, 0.23, 0.04, 0.028),
                    (0.06, 0.14, 0.14, 0.022),
                    (0.04, 0.035, 0.16, 0.016),
                ],
            )
    for _ in kit.both_sides():
        with kit.placed((0.072, 0.447, 0.03), (0, -35, 0)):
            kit.ball("ears #b98870 matte", (0, 0, 0), (0.019, 0.023, 0.007), 10)
        for finger in range(4):
            spread = 0.01 * (finger - 1.5)
            limb(
                kit,
                skin,
                [
                    (0.04 + spread / 2, 0.035, 0.16, 0.008),
                    (0.04 + spread, 0.012, 0.18, 0.006),
                    (0.04 + 1.3 * spread, 0.005, 0.21, 0.0045),
                ],
                5,
                1,
            )
            limb(
                kit,
                skin,
                [
                    (0.1 + spread / 2, 0.016, 0.1, 0.014),
                    (0.11 + spread, 0.01, 0.16, 0.008),
                    (0.12 + 1.4 * spread, 0.005, 0.195, 0.005),
                ],
                5,
                1,
            )
    eyes(kit, (0.021, 0.451, 0.092), 0.0105, "#7a4516", (0.1, 0, 1), 0.7)
    for paint in coat(kit, "fur", 512):
        paint.mottle("#5a4229", 0.04, 0.6)
        paint.blob("#c9b493", (0, 0.24, 0.07), (0.06, 0.14, 0.05), 0.4)
        paint.blob("#c2ab88", (0, 0.43, 0.09), (0.066, 0.056, 0.05), 0.25)
        fur(paint, (0.002, 0.012, 0.002), 0.11)
        paint.blob("#c9937c", (0.019, 0.451, 0.095), (0.025, 0.021, 0.03), 0.2)
        paint.blob("#c99a82", (0, 0.416, 0.11), (0.033, 0.032, 0.032), 0.2)
        paint.blob("#4a2e24", (0.021, 0.451, 0.097), 0.0135, 0.2)
        paint.blob("#3a231c", (0.006, 0.426, 0.122), (0.004, 0.004, 0.01), 0.3)
        paint.line("#4a2a22", [(0, 0.403, 0.126), (0.018, 0.403, 0.12), (0.03, 0.407, 0.104)], 0.004)
    for number in range(9):
        blade(
            kit,
            pick("tuft #6a4f33 #7d5f3f matte", number),
            [(0.008 * (number - 4), 0.495, 0.05), (0.01 * (number - 4), 0.513 - 0.001 * abs(number - 4) ** 2, 0.025)],
            0.01,
        )
