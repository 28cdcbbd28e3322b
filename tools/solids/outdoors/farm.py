"""What is kept on a farm."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import around, limb, lumpy
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import BLUE, RED, TAN, YELLOW, either, hollow, surface, tub
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.outdoors.common import ALL_ROUND, stout, timber


@thing("hay bale", "yellow", "yellow", "hay, straw bale", turn=25, has_front=False, scales=(0.8, 1.6))
def hay_bale(kit: Kit) -> None:
    straw = either(kit, "straw #c9a552 matte", "straw #f5c84f matte")
    with lumpy(kit, 0.1, 0.006):
        kit.box(straw, (0, 0.25, 0), (1.0, 0.5, 0.55), 0.07)
    for paint in coat(kit, "straw", 352, markings=True):
        paint.tint("#d99a2c", kit.is_clipart * ramp(paint.noise((0.2, 0.018, 0.018)), 0.6, 0.9))
        for way in (0.25, -0.3):
            paint.points = np.c_[paint.x, paint.y + way * paint.x, paint.z + way * paint.x]
            paint.specks("#ecd590", (0.1, 0.005, 0.005), 0.8, 0.8)
            paint.specks("#6f5420", (0.07, 0.005, 0.005), 0.7, 1.1)
    random = np.random.default_rng(2)
    for at in random.uniform(-1, 1, (either(kit, 240, 90), 3)):
        at = at / np.linalg.norm(at, 8) * (0.5, 0.25, 0.275) + (0, 0.25, 0)
        tip = np.maximum(at + random.normal(size=3) * (0.07, 0.02, 0.02), (-9, 0, -9))
        kit.add(
            either(kit, "wisps #e3c878 matte", "wisps #dfa232 matte"), [at, at + stout(kit, 0.007), tip], [range(3)]
        )
    for x in (-0.25, 0.25):
        kit.box("twine #8a4a22 matte", (x, 0.255, 0), (stout(kit, 0.014), 0.515, 0.575), 0.0069)
    surface(kit, "top", (0, 0.505, 0), (0.42, 0.2))


@thing("haystack", "yellow", "yellow", **ALL_ROUND)
def haystack(kit: Kit) -> None:
    straw = either(kit, "straw #c9a552 thatch matte", "straw #f5c84f matte thatch tile=4")
    for radius, low, high in ((1.25, 0, 1.1), (1.15, 0.75, 1.7), (0.85, 1.4, 2.2)):
        angles = np.arange(60) * math.tau / 60
        ragged = 0.09 * (np.arange(60) % 2) * (1 + np.sin(angles * 7) / 2) * (low > 0)
        tiers = ((1, low - ragged), (0.9, low + (high - low) / 2), (0.6 if low < 1 else 0.5, high - 0.1), (0, high))
        kit.skin(
            straw,
            [np.c_[radius * out * np.cos(angles), y + 0 * angles, -radius * out * np.sin(angles)] for out, y in tiers],
            crease=90,
        )


@thing("scarecrow", "blue red", "blue red", turn=12)
def scarecrow(kit: Kit) -> None:
    shirt, jeans = (
        either(kit, "shirt #a82c26 cloth", f"shirt {RED} satin"),
        either(kit, "trousers #3d5a86 cloth", f"trousers {BLUE} satin"),
    )
    straw = either(kit, "straw #d9b65c matte", f"straw {YELLOW} matte")
    kit.box(timber(kit), (0, 0.75, -0.06), (0.06, 1.5, 0.06), 0.008)
    with lumpy(kit, 0.09, either(kit, 0.007, 0)):
        kit.box(shirt, (0, 1.22, 0), (0.42, 0.52, 0.22), 0.1)
        for _ in kit.both_sides():
            limb(kit, shirt, [(0.15, 1.39, 0, 0.085), (0.4, 1.38, 0, 0.075), (0.58, 1.38, 0, 0.055)])
            limb(kit, jeans, [(0.09, 0.98, 0, 0.115), (0.14, 0.72, 0.02, 0.09), (0.15, 0.48, 0, 0.065)])
    for _ in kit.both_sides():
        for root, way in (
            ((0.6, 1.38, 0), (0.2, -0.02, 0)),
            ((0.15, 0.46, 0), (0, -0.2, 0)),
            ((0.12, 1.72, 0), (0.1, -0.14, 0)),
        ):
            for stray in np.random.default_rng(1).normal(0, 0.035, (12, 3)):
                kit.tube(straw, [root, np.add(root, way) + stray], (0.014, 0.003), 4)
        kit.ball("face #241c18 satin", (0.055, 1.66, 0.135), (0.022, 0.022, 0.01), 8)
    kit.box("patch #dcb23c matte", (0.14, 0.76, 0.105), (0.08, 0.09, 0.012))
    kit.ball(either(kit, "head #c2a672 cloth", f"head {TAN} satin"), (0, 1.62, 0), 0.15, 18)
    kit.tube(
        "face #241c18 satin", [(x, 1.55 + 6 * x * x, 0.135 - x * x) for x in np.linspace(-0.075, 0.075, 7)], 0.006, 5
    )
    limb(kit, "nose #e8701a satin", [(0, 1.615, 0.14, 0.018), (0, 1.61, 0.2, 0.005)], 6)
    with kit.placed((0, 1.72, 0), (-8, 0, 7)):
        kit.lathe(
            either(kit, "hat #7c5a30 cloth", "hat #bd7a48 satin"),
            [(0.28, -0.01), (0.14, 0.02), (0.11, 0.15), (0, 0.18)],
            20,
            crease=80,
        )


@thing("trough", "brown", "brown", "manger, feeding trough", turn=15, has_front=False, scales=(0.7, 1.4))
def trough(kit: Kit) -> None:
    with kit.placed((0, 0.2, 0)):
        tub(kit, timber(kit), (0.75, 0.26), 0.32, 0.04, 0.02)
    for _ in kit.both_sides():
        for z in (1, -1):
            kit.beam(timber(kit), (0.6, 0.02, 0.33 * z), (0.6, 0.22, 0.15 * z), (0.08, 0.06), 0.006)
    hollow(kit, 0.24, 0.52, (0.68, 0.2))


@thing("beehive", "white", "yellow", "hive", turn=25)
def beehive(kit: Kit) -> None:
    for step in range(4):
        with kit.placed((0, 0.2 + 0.17 * step, 0), (0, 45, 0)):
            kit.lathe(
                either(kit, "boxes #e8e2d0 timber recolor", f"boxes {YELLOW} satin recolor"),
                [(0, 0), (0.39, 0), (0.35, 0.18)],
                4,
                crease=10,
            )
    kit.prism(
        either(kit, "roof #6f7276 matte", f"roof {RED} satin"),
        [(-0.34, 0.86), (0.34, 0.86), (0.34, 0.89), (0, 1.02), (-0.34, 0.89)],
        -0.32,
        0.32,
        0.008,
    )
    kit.box("slot #1c1612 matte", (0, 0.24, 0.272), (0.24, 0.035, 0.01))
    kit.box(timber(kit), (0, 0.2, 0.05), (0.5, 0.03, 0.66), 0.005)
    for _ in around(kit, 4):
        kit.box(timber(kit), (0.21, 0.1, 0.21), (0.06, 0.2, 0.06), 0.005)


@thing("grain", "beige", "beige", **ALL_ROUND)
def sack_of_grain(kit: Kit) -> None:
    profile = [
        (0, 0),
        (0.2, 0),
        (0.25, 0.1),
        (0.24, 0.3),
        (0.21, 0.42),
        (0.25, 0.42),
        (0.255, 0.47),
        (0.22, 0.5),
        (0.19, 0.46),
    ]
    with lumpy(kit, 0.1, 0.007):
        kit.lathe(either(kit, "sack #ab8f62 cloth tile=0.6", f"sack {TAN} satin"), profile, 24, crease=90)
    kit.lathe("grain #e9be5c matte", [(0.21, 0.46), (0.12, 0.54), (0, 0.58)], 20, crease=90)
    kit.lathe("grain #e9be5c matte", [(0.15, 0), (0.07, 0.05), (0, 0.07)], 16, (0.27, 0, 0.2), crease=90)
    for paint in coat(kit, "grain", 192, markings=True):
        paint.tint("#a87828", ramp(paint.cells(0.016)[1], 0.25, 0.05))
