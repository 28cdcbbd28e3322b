"""Food from close by."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import blade, heaped, limb, lumpy, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import arc
from tools.solids.declaring import thing
from tools.solids.food.bakery import bake
from tools.solids.food.fruit import ROUND, globe
from tools.solids.kit import Kit, circle

_TOWARD_THE_VIEWER = 20  # degrees; what lies flat is tipped, or a camera at its level would see only its edge


@thing("pizza", "red yellow", quality=0.88, **ROUND)
@thing("pizza 3", "yellow red displayed", quality=0.9, has_front=False, turn=0, options={"tip": _TOWARD_THE_VIEWER})
def topped_pizza(kit: Kit, tip: float = 0) -> None:
    with kit.placed(turn=(tip, 0, 0)):
        with lumpy(kit, 0.06, 0.0028), lumpy(kit, 0.016, 0.0009):
            rim = arc((0.151, 0.011), (0.014, 0.011), -60, 170, 9)
            kit.lathe("crust #e6c38c roughness=0.75", [(0, 0), (0.15, 0), *rim, (0.125, 0.008)], 96, crease=90)
            melted = [(radius, 0.013) for radius in np.linspace(0.134, 0, 13)]
            kit.lathe("cheese #b83a16 roughness=0.4 recolor", [(0.142, 0.011), *melted], 64, crease=90)
        _bake_pizza(kit)
        _top_pizza(kit)


def _bake_pizza(kit: Kit) -> None:
    for paint in coat(kit, "crust", 384):
        bake(paint, "#b8702c", ramp(paint.y, 0.004, 0.022), 0.003)
        paint.specks("#5a3016", 0.009, 0.85 * ramp(paint.y, 0.008, 0.02), 1.5)
        paint.specks("#f0e0c0", 0.0015, 0.5, 1.6)
    for paint in coat(kit, "cheese", 512):
        paint.mottle("#8a240e", 0.006, 0.8)
        pools = paint.noise(0.016) + 0.55 * paint.noise((0.006, 0.01, 0.004)) + 0.3 * paint.noise(0.002)
        cheese = ramp(paint.radius + 0.005 * paint.noise(0.011), 0.139, 0.128) * ramp(pools, -1.3, -0.1)
        paint.tint("#ecb24c", cheese)
        paint.tint("#f6e2a8", cheese * ramp(pools, -0.3, 1.2))
        paint.mottle("#d9852a", 0.005, 0.6 * cheese)
        paint.specks("#8c4616", 0.0045, 0.85 * cheese, 1.6)
        paint.specks("#3d4a1c", 0.0014, 0.9, 2.0)
        paint.relief(0.004, 0.13)
        paint.tint("#64280e", 0.75 * ramp(np.abs(np.sin(paint.angle * 4 + 0.5)) * paint.radius, 0.006, 0.0015))


def _top_pizza(kit: Kit) -> None:
    with lumpy(kit, 0.009, 0.0009):
        for _ in heaped(kit, 13, 0.112, 0, 0.0145, 5):
            kit.lathe("salami #9c2c18 roughness=0.35", [(0.017, 0), (0.018, 0.003), (0.014, 0.002), (0, 0.002)], 14)
    for paint in coat(kit, "salami", 256):
        paint.mottle("#641a10", 0.008, 0.7)
        paint.specks("#dc8c5c", 0.0022, 0.8, 1.2)
    with kit.placed(turn=(0, 70, 0)):
        for _ in heaped(kit, 11, 0.118, 0, 0.017, 14):
            ring = np.insert(circle(10) * 0.006, 1, 0, axis=1)
            kit.tube("olives #241c1a roughness=0.3", [*ring, *ring[:2]], 0.0026, 5)
    with kit.placed(turn=(0, 200, 0)):
        for number in heaped(kit, 9, 0.1, 0, 0.019, 12):
            leaf = f"basil {('#3c6420', '#2c501c')[number % 2]} roughness=0.4"
            blade(kit, leaf, [(-0.016, 0, 0), (0, 0.004, 0.002), (0.016, 0, 0)], 0.017)


@thing("carrot 2", "orange", quality=0.88, has_front=False, turn=0, scales=(0.8, 1.2))
def carrot_with_its_top(kit: Kit) -> None:
    taper = [(-0.075, 0.0165), (-0.06, 0.0185), (-0.01, 0.0165), (0.05, 0.0125), (0.1, 0.007), (0.118, 0.0025)]
    with kit.placed(turn=(0, -12, -2.5)):
        with lumpy(kit, (0.007, 0.03, 0.03), 0.00045), lumpy(kit, 0.05, 0.0016):
            root = [(x, 0, 0, radius) for x, radius in taper]
            limb(kit, "root #e2701c roughness=0.55 recolor", root, 18, 3)
        for paint in coat(kit, "root", 448):
            paint.mottle("#c8500e", (0.012, 0.02, 0.02), 0.6)
            paint.mottle("#f09440", (0.02, 0.005, 0.005), 0.45)
            paint.relief((0.0016, 0.012, 0.012), 0.1)
            paint.specks("#f2c494", (0.0011, 0.011, 0.011), 0.75, 1.7)
            paint.specks("#7c4018", (0.0013, 0.014, 0.014), 0.7, 1.8)
            paint.tint("#6c6424", 0.8 * ramp(paint.x + 0.002 * paint.noise(0.004), -0.084, -0.092))
        for number in range(7):
            _add_frond(kit, np.random.default_rng(number), number * math.tau / 7)


def _add_frond(kit: Kit, chance: np.random.Generator, angle: float) -> None:
    spread = np.array([0, 0.55 + 0.75 * math.sin(angle), math.cos(angle)])
    reach = chance.uniform(0.05, 0.075)
    stalk = [(-0.088 - share * reach, 0, 0) + spread * (0.004 + 0.024 * share**1.6) for share in np.linspace(0, 1, 6)]
    kit.tube("stalks #7c9c40 satin", stalk, np.linspace(0.0019, 0.0008, 6), 5)
    for start in np.repeat(stalk[3:], 6, axis=0):
        tip = start + chance.normal(size=3) * 0.0065 - (0.009, 0, 0)
        blade(
            kit,
            f"leaves {chance.choice(['#3c7028', '#528430', '#2e5c22'])} satin",
            [start, tip],
            0.005,
            across=(0, 0.7, 0.7),
        )


@thing("sandwich 2", "white displayed", quality=0.9, has_front=False, turn=0)
def filled_sandwich(kit: Kit) -> None:
    with kit.placed(turn=(9, 0, 0)), kit.placed(turn=(0, 28, 0)):
        with lumpy(kit, 0.035, 0.0016), lumpy(kit, 0.007, 0.0004):
            _add_layer(kit, "crumb #eee0bc matte recolor", 0, 0.014, 1)
            with kit.placed(turn=(-3, 6, 0)):
                _add_layer(kit, "crumb #eee0bc matte recolor", 0.042, 0.056, 1)
        for paint in coat(kit, "crumb", 384):
            paint.mottle("#d8b070", 0.02, 0.7)
            paint.specks("#b89c68", (0.0026, 0.0018, 0.0018), 0.7, 1.2)
            paint.relief(0.0016, 0.08)
            bake(paint, "#9c5c20", ramp(np.abs(paint.up), 0.96, 0.7))
        with lumpy(kit, 0.011, 0.0014):
            _add_layer(kit, "ham #c87c74 satin", 0.015, 0.019, 1.04, 0.0014)
            _add_layer(kit, "ham #dc9c90 satin", 0.02, 0.024, 1.0, 0.002)
            _add_layer(kit, "cheese #eeb43c satin", 0.0255, 0.028, 1.03, 0.0006)
            for x, z in circle(7) * 0.043:
                kit.ball("tomato #bc2816 gloss", (x, 0.032, z), (0.023, 0.0042, 0.023), 12)
            _add_layer(kit, "lettuce #64962c satin", 0.0375, 0.039, 1.16, 0.0036)
        for paint in coat(kit, "ham lettuce tomato", 256):
            paint.grain(0.004, 0.12)
            paint.specks("#f0dcc0", (0.006, 0.0012, 0.006), 0.35, 1.3)


def _add_layer(kit: Kit, look: str, low: float, high: float, reach: float, ruffle: float = 0.0) -> None:
    ring = circle(56)
    x, z = (0.06 * reach * ring / np.linalg.norm(ring, 6, axis=1, keepdims=True)).T
    waves, edge = ruffle * np.sin(np.arange(56) * math.tau * 11 / 56 + 400 * low), min(0.002, (high - low) / 3)
    profile = (0, low), (0.96, low), (1, low + edge), (1, high - edge), (0.96, high), (0.6, high), (0, high)
    kit.skin(look, [np.c_[x * out, y + waves * out**3, z * out] for out, y in profile], crease=60)


@thing("hot dog", "brown red", quality=0.9, has_front=False, turn=0)
def hot_dog(kit: Kit) -> None:
    with kit.placed(turn=(0, 16, 0)), kit.placed(turn=(24, 0, 0)):
        with lumpy(kit, 0.03, 0.0012):
            for side in (1, -1):
                with kit.placed((0, 0, 0.019 * side), (20 * side, 0, 0), (1, 1.2, 0.85)):
                    half = [(-0.06, 0, 0, 0.019), (-0.03, 0, 0, 0.0215), (0.03, 0, 0, 0.0215), (0.06, 0, 0, 0.019)]
                    limb(kit, "bun #ecd09c roughness=0.6 recolor", half, 16, 2)
        for paint in coat(kit, "bun", 384):
            bake(paint, "#b4661e", ramp(np.abs(paint.z) + 0.5 * paint.y, 0.021, 0.04), 0.0025)
            paint.specks("#f6e8c8", (0.003, 0.0012, 0.0012), 0.6, 1.9)
        with lumpy(kit, 0.012, 0.0005):
            bent = [(-0.084, 0.021, 0, 0.0115), (0, 0.011, 0, 0.0135), (0.084, 0.021, 0, 0.0115)]
            limb(kit, "sausage #a8482a roughness=0.25", bent, 14, 3)
        for paint in coat(kit, "sausage", 256):
            paint.mottle("#7c2c18", 0.01, 0.7)
            paint.tint("#40180c", 0.6 * ramp(np.sin(300 * (paint.x + paint.z)) + 0.4 * paint.noise(0.004), 0.75, 1.2))
        x = np.linspace(-0.066, 0.066, 56)
        with lumpy(kit, 0.008, 0.0006):
            z = 0.0065 * np.sin(x * 290 + 1.2 * np.sin(x * 70))
            kit.tube("mustard #e0ac14 roughness=0.3", np.c_[x, 0.028 + 1.1 * x**2 - 35 * z**2, z], 0.0024, 6)
        for number, (along, side) in enumerate(np.random.default_rng(0).uniform(-1, 1, (34, 2))):
            with kit.placed((0.06 * along, 0.023, 0.0125 * np.sign(side)), (50 * side, 97 * number, 0)):
                kit.box(pick("relish #ece4c8 #5c7c24 gloss", number), (0, 0, 0), (0.005, 0.003, 0.0035), 0.0008)


@thing("orange 3", "orange dressed", quality=0.72, has_front=False, turn=0)
def leafy_orange(kit: Kit) -> None:
    """Its leaves and its pores tell it from a ball, whatever its colour."""
    with kit.placed(turn=(16, 0, -8)):
        with lumpy(kit, 0.03, 0.0007):
            kit.lathe("peel #f28a12 roughness=0.4 recolor", globe(0.041, 0.078, 0.035), 40)
        for paint in coat(kit, "peel", 384):
            paint.mottle("#e66a08", 0.025, 0.6)
            paint.relief(0.0013, 0.085)
            paint.specks("#c85c08", 0.0008, 0.7, 1.2)
            paint.shade(1 - 0.22 * ramp(paint.radius, 0.017, 0.003) * np.sin(4.5 * paint.angle) ** 4)
        kit.ball("stalk #66742c matte", (0, 0.0755, 0), (0.0045, 0.0015, 0.0045), 10)
        kit.tube("stalk #66742c matte", [(0, 0.074, 0), (0.001, 0.084, 0), (0.003, 0.089, 0)], 0.0015, 6)
        for rib in ([(0.02, 0.1, 0.004), (0.05, 0.084, 0.012)], [(-0.014, 0.1, -0.004), (-0.038, 0.096, -0.004)]):
            blade(kit, "leaves #2c6424 roughness=0.35", [(0.001, 0.083, 0), *rib], 0.022, across=(0, -0.5, 0.85))
