"""Cakes, pies and what else is baked sweet."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import around, heaped, limb, lobed, lumpy
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import arc, either
from tools.solids.declaring import thing
from tools.solids.food.bakery import BUTTER, bake
from tools.solids.food.fruit import ROUND
from tools.solids.kit import Kit, rounded


@thing("cookie", "brown", also="chocolate chip cookie", **ROUND)
def cookie(kit: Kit) -> None:
    with kit.placed(turn=(16, 0, 0)):
        with lumpy(kit, 0.011, 0.0007):
            kit.lathe(
                "dough #dfb374 matte",
                rounded([(0, 0), (0.036, 0), (0.04, 0.005), (0.03, 0.011), (0.014, 0.013), (0, 0.013)], 2),
                36,
                crease=90,
            )
        with lumpy(kit, 0.004, 0.0006):
            for _ in heaped(kit, 15, 0.032, 0.0035, 0.0085):
                kit.box("chips #3a2013 satin", (0, 0, 0), (0.0075, 0.0045, 0.006), 0.002, 1)
        for paint in coat(kit, "dough"):
            bake(paint, "#ad6f30", 0.25 + 0.7 * ramp(paint.radius, 0.022, 0.04), 0.0016)
            paint.tint(
                "#8f5a26",
                0.55
                * ramp(paint.cells(0.012)[1] + 0.03 * paint.noise(0.002), 0.05, 0)
                * ramp(paint.noise(0.01), -0.5, 0.5),
            )
            paint.relief(0.005, 0.06)


@thing("pancake", "brown", **ROUND)
def pancakes(kit: Kit) -> None:
    for number in range(5):
        with (
            kit.placed((0.003 * math.sin(number * 2.4), 0.0115 * number, 0.003 * math.cos(number * 4))),
            lumpy(kit, 0.025, 0.0009),
        ):
            kit.lathe(
                "batter #f0d497 matte",
                [
                    (0, 0),
                    (0.064, 0),
                    (0.07, 0.002),
                    (0.072, 0.006),
                    (0.069, 0.0105),
                    (0.062, 0.012),
                    (0.03, 0.013),
                    (0, 0.013),
                ],
                36,
                crease=90,
            )
    for paint in coat(kit, "batter", 384):
        bake(paint, "#bd7226", ramp(np.abs(paint.up), 0.45, 0.95))
    syrup = "syrup #8f4409 roughness=0.1"
    with lumpy(kit, 0.018, (0.003, 0, 0.003)):
        kit.ball(syrup, (0.002, 0.059, 0.008), (0.046, 0.0025, 0.05), 28)
    for turn, low in ((-25, 0.02), (18, 0.004), (50, 0.034)):
        with kit.placed(turn=(0, turn, 0), scale=(1.9, 1, 1)):
            limb(
                kit,
                syrup,
                [(0, 0.058, 0.04, 0.003), (0, 0.058, 0.07, 0.003), (0, 0.048, 0.074, 0.002), (0, low, 0.074, 0.0026)],
                8,
            )
    with kit.placed(turn=(0, 30, 0)):
        kit.box(BUTTER, (0, 0.065, 0), (0.028, 0.01, 0.026), 0.003, 2)


@thing("waffle", "brown", **ROUND)
def waffle(kit: Kit) -> None:
    with kit.placed(turn=(12, 25, 0)):
        kit.box("batter #e8bd6c matte", (0, 0.007, 0), (0.118, 0.012, 0.118), 0.004)
        for _, step in ((side, step) for side in around(kit, 4) if side < 2 for step in np.linspace(-0.056, 0.056, 6)):
            kit.box("batter #e8bd6c matte", (step, 0.011, 0), (0.008, 0.022, 0.12), 0.0035, 2)
        for paint in coat(kit, "batter", 256):
            bake(paint, "#b46a22", 0.15 + 0.7 * ramp(paint.y, 0.016, 0.022))
        kit.box(BUTTER, (0, 0.025, 0), (0.026, 0.009, 0.026), 0.003, 2)


@thing("muffin", "brown", "brown", **ROUND)
def muffin(kit: Kit) -> None:
    lobed(kit, f"case {either(kit, '#c9a273', '#8fd0f5')} matte", [(0, 0), (0.025, 0), (0.034, 0.038)], 24, 0.07, 96)
    with lumpy(kit, 0.011, either(kit, 0.0011, 0.0003)):
        kit.lathe(
            f"top {either(kit, '#e5bb72', '#e9a955')} matte",
            rounded([(0.03, 0.035), (0.044, 0.039), (0.04, 0.056), (0.02, 0.072), (0, 0.073)], 2),
            36,
            crease=90,
        )
    for number, (polar, turn) in enumerate((0.2 + 0.075 * step, step * 2.4) for step in range(17)):
        at = (
            0.039 * math.sin(polar) * math.cos(turn),
            0.042 + 0.029 * math.cos(polar),
            0.039 * math.sin(polar) * math.sin(turn),
        )
        kit.ball(either(kit, "berries #2f2447 satin", "berries #5b4bb0 satin"), at, 0.004 + 0.0005 * (number % 3), 8)
    for paint in coat(kit, "top"):
        bake(paint, "#b06c28", 0.8 * ramp(paint.cells(0.016)[1], 0.02, 0.25))
        paint.relief(0.004, 0.08)


@thing("pie", "brown", also="tart, apple pie", **ROUND)
def pie(kit: Kit) -> None:
    kit.lathe("dish #b9bcc0 metal", [(0, 0), (0.095, 0), (0.116, 0.032), (0.122, 0.033)], 40)
    kit.lathe("filling #7c1219 roughness=0.2", [(0.11, 0.032), (0.06, 0.0395), (0, 0.0415)], 24)
    crust = "crust #ebc783 matte"
    for _ in around(kit, 30):
        with kit.placed((0, 0.037, 0.111), (0, 35, 0)):
            kit.ball(crust, (0, 0, 0), (0.016, 0.008, 0.01), 8)
    for way, step in ((way, step) for way in around(kit, 4, 30) if way < 2 for step in np.linspace(-0.072, 0.072, 5)):
        z = np.linspace(-1, 1, 13) * math.sqrt(0.108**2 - step**2)
        y = 0.044 - 0.008 * (z**2 + step**2) / 0.0117 + 0.0012 * np.cos((z + step) * 98 + way * math.pi)
        kit.skin(
            crust,
            [
                np.c_[np.full(13, step + x), y + rise, z]
                for x, rise in ((-0.008, -0.003), (-0.006, 0), (0.006, 0), (0.008, -0.003))
            ],
            closed=False,
            crease=80,
        )
    for paint in coat(kit, "crust", 256):
        bake(paint, "#bd7428", 0.7 * ramp(paint.up, 0.5, 1), 0.003)


@thing("cake", "brown", "brown", "chocolate cake", quality=0.7, **ROUND)
def chocolate_cake(kit: Kit) -> None:
    icing = f"icing {either(kit, '#45240f', '#7f4c39')} roughness=0.4 recolor"
    with lumpy(kit, 0.02, 0.0006):
        kit.lathe(
            icing,
            [(0, 0), (0.11, 0), (0.11, 0.03), (0.11, 0.06), (0.11, 0.084), (0.105, 0.09), (0.06, 0.091), (0, 0.091)],
            48,
        )
    for _ in around(kit, 10):
        with kit.placed((0, 0.09, 0.085)):
            lobed(kit, "cream #f5ecd8 matte", [(0.014, 0), (0.016, 0.006), (0.009, 0.015), (0, 0.018)], 6, 0.25, 18, 50)
            kit.ball("cherries #a80f1c gloss", (0, 0.022, 0), 0.008, 10)
    for paint in coat(kit, "icing", 256):
        paint.relief((0.03, 0.004, 0.03), 0.09)
    kit.space("surface", (-0.06, 0.091, -0.06), (0.06, 3, 0.06), name="top", round=True)


@thing("cheesecake", "beige red", "beige red", has_front=False, turn=0)
def cheesecake(kit: Kit) -> None:
    wedge = np.vstack([(0, 0), arc((0, 0), 0.115, -19, 19, 7)])
    with kit.placed(turn=(-90, 25, 0)):
        kit.prism("base #a8703a stone tile=0.08", wedge, 0, 0.011, 0.001)
        kit.prism("cream #fde6b8 matte", wedge, 0.011, 0.046, 0.001)
        kit.prism("jelly #b0101e gloss", wedge, 0.046, 0.052, 0.002)
        for x, y in ((0.095, 0.012), (0.092, -0.014), (0.068, 0)):
            kit.ball("cherries #8c0c18 gloss", (x, y, 0.059), 0.01, 12)
