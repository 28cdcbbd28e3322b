"""Slices, single pieces and mixed heaps."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import around, limb, lobed, lumpy
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import arc, either
from tools.solids.declaring import thing
from tools.solids.food import dishes, fruit, vegetables
from tools.solids.food.bakery import bake, bread_slice
from tools.solids.food.fruit import ROUND
from tools.solids.kit import Kit, circle, rounded

SINGLE: dict[str, Any] = ROUND | {"quality": 0.72}


def _crumb(kit: Kit, axis: int = 1) -> None:
    """Paint the bread so far. Its cut faces look along that axis."""
    for paint in coat(kit, "crumb", 352, markings=True):
        facing = paint.normals[:, axis]
        paint.specks("#cdb382", 0.0022, 0.6, 1.3)
        paint.relief(0.002, 0.05)
        paint.tint("#c47f34", ramp(np.abs(facing), 0.97, 0.75))
        paint.mottle("#8f4e1c", 0.02, ramp(np.abs(facing), 0.8, 0.5) * ramp(paint.y, 0.06, 0.11))


@thing("bread", "brown", also="loaf", turn=40, quality=0.84)
def loaf(kit: Kit) -> None:
    look = "crumb #f5e4bc matte"
    for z, lean, thick in ((-0.17, 90, 0.17), (0.018, 82, 0.013), (0.046, 70, 0.013)):
        with kit.placed((0, 0, z), (lean, 0, 0)), kit.placed((0, 0, -0.055)):
            bread_slice(kit, look, thick)
    _crumb(kit, 2)


@thing("bread 2", "white slice piece", "white slice piece", **ROUND)
def slice_of_bread(kit: Kit) -> None:
    with kit.placed(turn=(12, -14, 0)):
        bread_slice(kit, "crumb #f8e8c2 matte")
        _crumb(kit)


@thing("cake 2", "brown slice piece", "brown slice piece", "chocolate cake", **ROUND)
def slice_of_cake(kit: Kit) -> None:
    wedge = np.vstack([(0, 0), arc((0, 0), 0.11, -21, 21, 7)])
    sponge = either(kit, "sponge #5a2e16 stone roughness=0.9 tile=0.12", "sponge #96583a matte")
    icing, cream = f"icing {either(kit, '#3a1c0c', '#6b3d2c')} satin recolor", "cream #fbe9cc matte"
    with kit.placed(turn=(-90, 25, 0)):
        for look, low, high in (
            (sponge, 0, 20),
            (cream, 20, 27),
            (sponge, 27, 46),
            (cream, 46, 53),
            (sponge, 53, 70),
            (icing, 70, 77),
        ):
            kit.prism(look, wedge, low / 1000, high / 1000, 0.001)
        kit.prism(icing, np.vstack([wedge[1:], 1.05 * wedge[:0:-1]]), 0, 0.077)
        with kit.placed((0.085, 0, 0.077), (90, 0, 0)):
            lobed(kit, cream, [(0.014, 0), (0.016, 0.006), (0.009, 0.015), (0, 0.018)], 6, 0.25, 18, 50)
            kit.ball("cherry #a80f1c gloss", (0, 0.023, 0), 0.009, 12)


@thing("pizza 2", "yellow red slice piece", **ROUND)
def slice_of_pizza(kit: Kit) -> None:
    with kit.placed(turn=(10, 0, 0), scale=0.85), kit.placed(turn=(0, 125, 0)):
        with kit.placed(turn=(-90, 0, 0)):
            kit.prism(
                "dough #e8c484 roughness=0.5", np.vstack([(0, 0), arc((0, 0), 0.17, -114, -66, 7)]), 0, 0.01, 0.002
            )
        limb(
            kit, "dough #e8c484 roughness=0.5", [(x, 0.011, z, 0.011) for x, z in arc((0, 0), 0.168, 69, 111, 5)], 10, 1
        )
        for paint in coat(kit, "dough", 320):
            bake(paint, "#b06826", ramp(paint.y, 0.008, 0.022), 0.004)
            topping = ramp(paint.y, 0.006, 0.008) * ramp(paint.radius, 0.158, 0.154)
            cheese = (
                topping
                * ramp(paint.radius + 0.004 * paint.noise(0.012), 0.149, 0.143)
                * ramp(paint.noise(0.012), -1.9, -1.1)
            )
            paint.tint("#b92c12", topping)
            paint.tint("#f4d27a", cheese)
            paint.mottle("#e0902a", 0.007, 0.8 * cheese)
            paint.specks("#3f5a1e", 0.002, cheese, 2.1)
        for x, z in ((0, 0.06), (0.022, 0.118), (-0.024, 0.108)):
            kit.lathe(
                "pepperoni #a32a18 satin", [(0.016, 0), (0.0165, 0.003), (0.013, 0.002), (0, 0.002)], 16, (x, 0.01, z)
            )
        kit.grip((0, 0.011, 0.165))


@thing("pizza 2", "", "yellow red slice piece", **ROUND)
def drawn_slice_of_pizza(kit: Kit) -> None:
    with kit.placed(turn=(14, 0, 0), scale=0.85), kit.placed(turn=(0, 125, 0)):
        with kit.placed(turn=(-90, 0, 0)):
            kit.prism("cheese #ffd95a satin", np.vstack([(0, 0), arc((0, 0), 0.17, -116, -64, 7)]), 0, 0.014, 0.003)
        limb(kit, "dough #f0b866 satin", [(x, 0.014, z, 0.015) for x, z in arc((0, 0), 0.168, 68, 112, 5)], 10, 1)
        for x, z in ((0, 0.065), (0.026, 0.122), (-0.026, 0.112)):
            kit.lathe("pepperoni #e5384d satin", [(0.018, 0), (0.017, 0.004), (0, 0.004)], 12, (x, 0.014, z))
        kit.grip((0, 0.014, 0.165))


@thing("wedding cake", "white", "white", **ROUND)
def wedding_cake(kit: Kit) -> None:
    icing = "icing #fbf6ec matte recolor"
    for tier, radius in enumerate((0.19, 0.14, 0.09)):
        with kit.placed((0, 0.11 * tier, 0)):
            kit.lathe(icing, [(radius, 0), (radius, 0.1), (radius - 0.01, 0.11), (0, 0.11)], 36)
            kit.lathe("ribbon #e9a0b0 satin", [(radius + 0.001, 0), (radius + 0.001, 0.022)], 36)
            for _ in around(kit, 7 - tier, 25 * tier):
                with kit.placed((0, 0.108, radius - 0.022)):
                    lobed(
                        kit,
                        "roses #e4607e matte",
                        [(0.012, 0), (0.02, 0.012), (0.013, 0.022), (0, 0.024)],
                        5,
                        0.25,
                        15,
                        60,
                    )


@thing("pea 3", "green", "green", **SINGLE)
def pea(kit: Kit) -> None:
    kit.ball("skin #62aa28 satin", (0, 0, 0), (0.013, 0.012, 0.013), 20)


@thing("bean 3", "brown", "brown", **SINGLE)
def bean(kit: Kit) -> None:
    limb(
        kit,
        "skin #8f2e1c roughness=0.3",
        [(-0.012, 0.002, 0, 0.0075), (0, -0.002, 0, 0.008), (0.012, 0.002, 0, 0.0075)],
        16,
        3,
    )


@thing("grape 3", "purple", **SINGLE)
def grape(kit: Kit) -> None:
    kit.ball("skin #5a2448 roughness=0.33 recolor", (0, 0, 0), (0.011, 0.013, 0.011), 20)
    limb(kit, "stalk #77702f matte", [(0, 0.012, 0, 0.001), (0.002, 0.018, 0, 0.0008)], 5)


@thing("potato chip 2", "yellow", "yellow", "crisp, chip", **SINGLE)
def potato_chip(kit: Kit) -> None:
    x, z = circle(32).T
    with kit.placed(turn=(32, -20, 0)), lumpy(kit, 0.014, 0.001, 120):
        rows = [
            np.c_[0.034 * out * x, 0.011 * out**2 * (x * x - z * z), 0.027 * out * z] for out in np.linspace(0, 1, 7)
        ]
        kit.skin("chip #f7d57c roughness=0.6", rows)
    for paint in coat(kit, "chip", 192, markings=True):
        paint.tint("#dc9a38", 0.8 * ramp(np.linalg.norm(paint.points / (0.036, 0.03, 0.028), axis=1), 0.8, 1.05))
        paint.mottle("#dc9f3e", 0.007, 0.6)
        paint.relief(0.003, 0.06)
        paint.specks("#b57a30", 0.001, 0.5, 2)


@thing("fruit", "red yellow bunch loose", "red yellow bunch loose", **ROUND)
def mixed_fruit(kit: Kit) -> None:
    for look, at in (
        ("apples #b01c1c roughness=0.35", (-0.042, 0, 0.035)),
        ("oranges #f28a12 satin", (0.042, 0, 0.035)),
        ("apples #8fb534 roughness=0.35", (-0.04, 0, -0.042)),
        ("oranges #f28a12 satin", (0.04, 0, -0.042)),
    ):
        kit.lathe(look, fruit.globe(0.04, 0.076, 0.08, 11), 20, at, crease=90)
        limb(kit, fruit.STALK, [(at[0], 0.068, at[2], 0.0015), (at[0], 0.08, at[2], 0.0012)], 5)
    for paint in coat(kit, "apples oranges", 192):
        paint.mottle("#e0b03c", (0.004, 0.02, 0.004), 0.25)
    with kit.placed((0, 0.088, -0.012), (10, 0, 0), 0.9):
        fruit.banana(kit)
    kit.grips.clear()


@thing("vegetable", "green orange bunch loose", "green orange bunch loose", **ROUND)
def mixed_vegetables(kit: Kit) -> None:
    with kit.placed((0.04, 0.018, -0.005), (0, -10, 0), 0.8):
        vegetables.cucumber(kit, 0.075, "#22511c roughness=0.4", 0)
    with kit.placed((0.04, 0.003, -0.055), scale=0.75):
        vegetables.onion(kit)
    with kit.placed((-0.055, 0, -0.03), scale=0.85):
        vegetables.pepper(kit)
    with kit.placed((0.02, 0.016, 0.04), scale=0.75):
        vegetables.carrot(kit)
    kit.grips.clear()


@thing("food", "brown loose", "brown loose", "dinner, meal, lunch, supper", **ROUND)
def helping(kit: Kit) -> None:
    dishes.sausages_and_mash(kit)


@thing("garlic", "white", **ROUND)
def garlic(kit: Kit) -> None:
    profile = rounded([(0, 0), (0.02, 0), (0.032, 0.018), (0.02, 0.038), (0.004, 0.046), (0.004, 0.064), (0, 0.064)], 1)
    lobed(kit, "skin #f0e8dc matte", profile, 8, 0.14, 40)
    for paint in coat(kit, "skin", 128):
        paint.mottle("#b896a0", (0.002, 0.03, 0.002), 0.45)


@thing("olive", "green", "green", **ROUND)
def olive(kit: Kit) -> None:
    with kit.placed(turn=(60, -30, 0)):
        angles = np.linspace(0, math.pi - 0.4, 12)
        kit.lathe("skin #7f8a28 roughness=0.25 recolor", np.c_[0.0105 * np.sin(angles), -0.014 * np.cos(angles)], 20)
        kit.ball("pimento #cf3218 satin", (0, 0.011, 0), 0.0045, 10)


@thing("meatball", "brown", "brown", **ROUND)
def meatball(kit: Kit) -> None:
    with lumpy(kit, 0.005, 0.0006):
        kit.ball(f"meat {either(kit, '#74391c', '#a8603c')} roughness=0.45", (0, 0, 0), 0.02, 24)
    for paint in coat(kit, "meat", 128):
        paint.mottle("#42200e", 0.004, 0.7)
        paint.relief(0.002, 0.12)
