"""Bread, and savoury things made of dough."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import heaped, limb, lumpy, pick
from tools.solids.coats import Paint, coat, ramp
from tools.solids.containers.forms import arc, either, oblong
from tools.solids.declaring import thing
from tools.solids.food.fruit import ROUND
from tools.solids.kit import Kit, circle, rounded

BUTTER = "butter #f6df7c roughness=0.35"


def bake(paint: Paint, brown: str, share: np.ndarray | float, crumb: float = 0.002) -> None:
    """Brown it unevenly, by that share."""
    paint.tint(brown, share * (0.85 + 0.14 * paint.noise(6 * crumb) + 0.07 * paint.noise(1.5 * crumb)))
    paint.relief(crumb, 0.05)


@thing("cracker", "beige", "beige", **ROUND)
def cracker(kit: Kit) -> None:
    angles = np.arange(96) * math.tau / 96
    square = 0.027 / np.maximum(np.abs(np.cos(angles)), np.abs(np.sin(angles))) ** 0.85 + 0.0007 * np.cos(24 * angles)
    with kit.placed(turn=(24, -14, 0)):
        rows = [
            np.c_[scale * square * np.cos(angles), np.full(96, y), -scale * square * np.sin(angles)]
            for scale, y in ((0, 0), (1, 0.0005), (0.98, 0.0035), (0, 0.0045))
        ]
        kit.skin(f"biscuit {either(kit, '#ebc784', '#f5c26b')} matte", rows)
        for x, z in np.ndindex(3, 3):
            kit.ball("holes #96602a matte", (0.013 * (x - 1), 0.004, 0.013 * (z - 1)), (0.0014, 0.0006, 0.0014), 6)
    for paint in coat(kit, "biscuit", 224):
        paint.mottle("#c9883c", 0.006, 0.7)
        paint.relief(0.003, 0.04)
        paint.specks("#ffffff", 0.0007, 0.8, 2.3)


def bread_slice(kit: Kit, look: str, thick: float = 0.013) -> None:
    """A slice that lies flat, with its domed end at the back."""
    outline = rounded(
        [(0, -0.055), (0.052, -0.055), (0.052, -0.04), (0.049, 0.022), (0.064, 0.036), (0.048, 0.06), (0, 0.066)], 2
    )
    with kit.placed(turn=(-90, 0, 0)):
        kit.prism(look, np.vstack([outline, outline[-2:0:-1] * (-1, 1)]), 0, thick, 0.002)


@thing("toast", "brown", "brown", **ROUND)
def toast(kit: Kit) -> None:
    crumb = f"crumb {either(kit, '#ebcf98', '#fbd68c')} matte"
    with kit.placed(turn=(15, -14, 0)):
        bread_slice(kit, crumb)
        for paint in coat(kit, "crumb", 352, markings=True):
            _toasted(paint)
            paint.blob("#e9b43e", (0, 0.013, 0), (0.022, 0.01, 0.02), 0.35)
        with kit.placed(turn=(0, 25, 0)):
            kit.box(BUTTER, (0, 0.015, 0), (0.024, 0.007, 0.021), 0.0025, 2)


def _toasted(paint: Paint) -> None:
    middle = ramp(np.maximum(np.abs(paint.x), np.abs(paint.z + 0.004) * 0.88), 0.052, 0.028)
    paint.tint("#b9702a", middle * (0.75 + paint.has_grain * 0.16 * paint.noise(0.012)))
    paint.specks("#f0d9a4", 0.0014, 0.6, 1.1)
    paint.relief(0.002, 0.1)
    paint.tint("#96531f", ramp(np.abs(paint.up), 0.97, 0.8))


@thing("pretzel", "brown", **ROUND)
def pretzel(kit: Kit) -> None:
    half = [
        (0, 0.012, 0, 0.012),
        (0.04, 0.016, 0, 0.011),
        (0.07, 0.055, 0, 0.009),
        (0.055, 0.1, 0, 0.008),
        (0.02, 0.098, 0, 0.007),
        (0, 0.068, 0.006, 0.0065),
        (-0.022, 0.04, 0.006, 0.006),
        (-0.042, 0.016, 0.011, 0.006),
    ]
    with kit.placed(turn=(-48, 0, 0)):
        for side in kit.both_sides():
            stations = np.array(half)
            stations[5, 2] *= side
            line = limb(kit, "crust #8f4514 roughness=0.35", stations, 12)
            for number, (x, y, z, radius) in enumerate(line[:22]):
                shift = 0.5 * radius * np.array([math.sin(number * 2.3 + side), math.cos(number * 3.1)])
                kit.box("salt #f5f2ea matte", (x + shift[0], y + shift[1], z + 0.88 * radius), (0.0024, 0.002, 0.002))
        for paint in coat(kit, "crust", 256):
            paint.mottle("#c07a30", 0.012, 0.6)
            paint.line("#ecd09a", [(0, 0.012, 0.012), (0.025, 0.015, 0.011)], 0.004)


@thing("croissant", "brown", also="pastry", **ROUND)
def croissant(kit: Kit) -> None:
    for step in range(-3, 4):
        size = 1 - 0.2 * abs(step)
        with kit.placed((0, 0, 0.04), (0, 26 * step, 0)):
            kit.ball("pastry #e5b264 roughness=0.45", (0, 0.024 * size, -0.052), (0.021, 0.026 * size, 0.03 * size), 18)
    for paint in coat(kit, "pastry"):
        bake(paint, "#a8561a", ramp(paint.up, -0.1, 0.9))
        turn = np.arctan2(paint.x, 0.04 - paint.z)
        paint.tint("#f0cf90", 0.45 * ramp(np.sin(turn * 75 + 1.5 * paint.noise(0.012)), 0.5, 1))


@thing("bagel", "brown", "brown", **ROUND)
def bagel(kit: Kit) -> None:
    with kit.placed(turn=(14, 0, 0)):
        with lumpy(kit, 0.03, 0.0008):
            kit.lathe("crust #e8bb74 roughness=0.45", arc((0.032, 0), (0.02, 0.017), -90, 270, 15), 32, crease=90)
        for paint in coat(kit, "crust", markings=True):
            paint.tint("#b8702a", 0.9 * ramp(paint.y, -0.004, 0.012))
            paint.mottle("#d8963f", 0.01)
            paint.tint(
                "#f8ebc6",
                ramp(paint.cells((0.003, 0.003, 0.005) if paint.has_grain else 0.007)[0], 0.3, 0.24)
                * (paint.y > 0.008),
            )


@thing("bun", "brown", "brown", "roll, bread roll", **ROUND)
def bun(kit: Kit) -> None:
    with lumpy(kit, 0.03, 0.001):
        kit.lathe(
            "crust #f0d49a roughness=0.55",
            rounded([(0, 0), (0.04, 0), (0.052, 0.014), (0.036, 0.048), (0, 0.052)], 2),
            28,
            crease=90,
        )
    for paint in coat(kit, "crust", 256, markings=True):
        cut = np.abs(paint.x + 0.3 * paint.z) / np.maximum(1 - (paint.z / 0.04) ** 2, 1e-3)
        paint.tint("#bf7529", ramp(paint.y, 0.006, 0.034) * (0.2 + 0.8 * ramp(cut, 0.003, 0.008)))
        paint.mottle("#e0a456", 0.008, 0.4)
        paint.relief(0.002, 0.04)


@thing("baguette", "brown", has_front=False, turn=20, quality=0.75)
def baguette(kit: Kit) -> None:
    with lumpy(kit, 0.03, 0.001):
        limb(
            kit,
            "crust #e9c88a matte",
            [(-0.25, 0, 0, 0.018), (-0.2, 0, 0, 0.03), (0, 0, 0, 0.031), (0.2, 0, 0, 0.03), (0.25, 0, 0, 0.018)],
            16,
            3,
        )
    for paint in coat(kit, "crust", 384):
        bake(paint, "#b56a24", ramp(paint.y, -0.018, 0.014), 0.003)
        along = (paint.x + 0.05) % 0.1 - 0.05
        cut = np.hypot(along / 0.048, (paint.z - 0.006 - 0.35 * along) / 0.008) + 0.1 * paint.noise(0.004)
        paint.tint("#f0d8a2", ramp(cut, 1.05, 0.7) * (paint.y > 0))


@thing("pizza", "", "red yellow", drawn=1.3, **ROUND)
def drawn_pizza(kit: Kit) -> None:
    crust = [(0, 0), (0.15, 0), *arc((0.15, 0.014), (0.018, 0.015), -50, 175, 6), (0, 0.013)]
    kit.lathe("dough #f0b866 satin", crust, 32, crease=90)
    kit.lathe("sauce #e5484d satin", [(0.138, 0.016), (0, 0.016)], 32)
    kit.lathe("cheese #ffd95a satin", [(0.126, 0.016), (0.122, 0.02), (0, 0.02)], 32)
    for _ in heaped(kit, 10, 0.098, 0, 0.02, 3):
        kit.lathe("pepperoni #e5384d satin", [(0.02, 0), (0.019, 0.004), (0, 0.004)], 12)


@thing("taco", "yellow", turn=20, has_front=False)
def taco(kit: Kit) -> None:
    rows = [
        [
            (
                x * 0.075,
                0.002 + abs(y) * 0.075 * math.sqrt(max(1 - x * x, 0)),
                0.021 * math.tanh(4 * y * math.sqrt(max(1 - x * x, 0))),
            )
            for y in np.linspace(-1, 1, 17) ** 3
        ]
        for x in np.cos(np.linspace(0.05, 3.09, 17))
    ]
    kit.skin("shell #e9b94c stone tile=0.12", rows, closed=False, crease=100)
    with lumpy(kit, 0.008, 0.002):
        for number, angle in enumerate(np.linspace(0.2, 2.94, 44)):
            look = pick("filling #6aa32e #5a2f16 #cf2a18 #84b83c #f2b632 satin", number)
            kit.ball(
                look,
                (0.068 * math.cos(angle), 0.002 + 0.072 * math.sin(angle), 0.011 * math.sin(number * 2.1)),
                (0.01, 0.008, 0.009),
                8,
            )


@thing("sandwich", "white", quality=0.8, turn=15, has_front=False)
def sandwich(kit: Kit) -> None:
    bread_slice(kit, "crumb #f0e0ba matte")
    with lumpy(kit, 0.012, 0.0018):
        for look, y, half in (
            ("ham #dc8c86 satin", 0.016, 0.056),
            ("ham #dc8c86 satin", 0.02, 0.054),
            ("lettuce #6fab30 satin", 0.035, 0.063),
        ):
            line = oblong((half, half), 0.025, 10)
            kit.skin(
                look,
                [
                    np.c_[line[:, 0] * out, y + wave * np.sin(np.arange(44) * 1.4), line[:, 1] * out]
                    for out, wave in ((0, 0), (0.8, 0), (1.05, 0.003))
                ],
                crease=100,
            )
    with kit.placed(turn=(0, 14, 0)):
        kit.box("cheese #f5bf3a satin", (0, 0.024, 0), (0.102, 0.003, 0.102), 0.001)
    for x, z in circle(4) @ [[0.026, 0.026], [-0.026, 0.026]]:
        kit.lathe(
            "tomato #d22c18 gloss",
            [(0, 0.026), (0.028, 0.026), (0.029, 0.029), (0.028, 0.032), (0, 0.032)],
            16,
            (x, 0, z),
        )
    with kit.placed((0, 0.038, 0), (0, -5, 0)):
        bread_slice(kit, "crumb #f0e0ba matte")
    for paint in coat(kit, "crumb", 448):
        paint.specks("#cdb382", (0.003, 0.002, 0.0018), 0.6, 1.3)
        paint.relief(0.0016, 0.05)
        bake(paint, "#b9772f", ramp(np.abs(paint.up), 0.97, 0.7))


@thing("potato chip", "yellow bunch", "yellow bunch", "crisp, chip", **ROUND)
def potato_chips(kit: Kit) -> None:
    x, z = circle(16).T
    with lumpy(kit, 0.02, 0.0012, 120):
        for _ in heaped(kit, 19, 0.062, 0.026, tilt=32):
            rows = [
                np.c_[0.028 * out * x, 0.007 * out**2 * (x * x - z * z), 0.022 * out * z] for out in (0, 0.4, 0.75, 1)
            ]
            kit.skin(f"chips {either(kit, '#f3d582', '#ffd25e')} roughness=0.6", rows)
    for paint in coat(kit, "chips"):
        paint.mottle("#dc9f3e", 0.008, 0.6)
        paint.relief(0.003, 0.05)
        paint.specks("#b57a30", 0.001, 0.5, 2)
