"""Fruit."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import GOLDEN_ANGLE, around, blade, limb, lobed, lumpy, pick, trunk
from tools.solids.coats import coat, ramp
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded

ROUND: dict[str, Any] = {"has_front": False, "turn": 0}
STALK = "stalk #5c4326 matte"
LEAF = "leaf #3f7428 satin"


def globe(radius: float, height: float, dimple: float = 0.06, rows: int = 19) -> np.ndarray:
    """The profile of a round fruit that stands on y = 0, sunk at each pole by that share of its height."""
    angles = np.linspace(0, math.pi, rows)
    sunk = dimple * height * np.exp(-((np.sin(angles) / 0.3) ** 2)) * np.cos(angles)
    return np.asarray(np.c_[radius * np.sin(angles), height / 2 * (1 - np.cos(angles)) + sunk])


@thing("apple", "red", options={"skin": "#a5161b", "blush": "#d9a93f"}, **ROUND)
@thing("apple 2", "green", options={"skin": "#86ad30", "blush": "#c3cc58"}, quality=0.78, **ROUND)
def apple(kit: Kit, skin: str, blush: str) -> None:
    profile = [(0, 8), (18, -3), (38, 11), (46, 42), (38, 71), (17, 76), (6, 67), (0, 62)]
    with kit.placed(turn=(10, 0, 5)):
        with lumpy(kit, 0.04, 0.0007):
            kit.lathe(f"skin {skin} roughness=0.36 recolor", rounded(profile, 2) / 1000, 36, crease=90)
        limb(kit, STALK, [(0, 0.062, 0, 0.0012), (0, 0.078, 0, 0.0011), (0.006, 0.089, 0, 0.0017)], 6)
        for paint in coat(kit, "skin", 384):
            meridians, patches = paint.points, ramp(paint.noise(0.04) + 0.3 * paint.noise(0.002), -0.2, 2)
            paint.points = np.c_[np.sin(paint.angle) * 0.04, paint.y, np.cos(paint.angle) * 0.04]
            paint.mottle(blush, (0.0016, 0.012, 0.0016), 0.06 + 0.5 * patches)
            paint.tint(blush, 0.4 * patches)
            paint.grain((0.002, 0.012, 0.002), 0.025)
            paint.points = meridians
            paint.tint("#a39a3c", ramp(paint.radius + 0.002 * paint.noise(0.003), 0.019, 0.005))
            paint.specks("#e3c88c", 0.0008, 0.5, 2.2)


@thing("orange", "orange", also="tangerine", **ROUND)
def orange(kit: Kit) -> None:
    with kit.placed(turn=(28, 0, 12)):
        with lumpy(kit, 0.03, 0.0004):
            kit.lathe("peel #f28a12 roughness=0.42", globe(0.04, 0.078, 0.03), 36)
        for _ in around(kit, 5):
            kit.ball("calyx #6f7a30 matte", (0.0018, 0.076, 0), (0.0024, 0.001, 0.0015), 6)
        _peel(kit, "#ea6f08")


@thing("lemon", "yellow", options={"peel": "#f4d225", "dark": "#e6b816", "size": 1.0}, turn=15, has_front=False)
@thing("lime", "green", "green", options={"peel": "#6ca526", "dark": "#3f7d18", "size": 0.78}, turn=15, has_front=False)
def lemon(kit: Kit, peel: str, dark: str, size: float) -> None:
    profile = [(0, -44), (5, -43), (8, -37), (24, -28), (33, 0), (25, 27), (9, 36), (6, 45), (0, 47)]
    with kit.placed(turn=(0, 0, 84), scale=size):
        kit.lathe(f"peel {peel} roughness=0.4", rounded(profile, 2) / 1000, 28, crease=90)
        _peel(kit, dark)


def _peel(kit: Kit, dark: str) -> None:
    for paint in coat(kit, "peel", 384):
        paint.mottle(dark, 0.025, 0.55)
        paint.relief(0.0012, 0.045)
        paint.specks(dark, 0.0007, 0.6, 1.3)


@thing("banana", "yellow", turn=8, has_front=False)
def banana(kit: Kit) -> None:
    angles = np.radians(np.linspace(-56, 66, 30))
    radii = np.interp(
        np.linspace(0, 1, 30), (0, 0.03, 0.1, 0.25, 0.65, 0.78, 0.87, 1), (3, 7, 14, 18.5, 18.5, 14, 5.5, 5)
    )
    turns = np.arange(20) * math.tau / 20
    section = 1 + 0.05 * np.cos(5 * turns)
    rows = []
    for angle, radius in zip([angles[0], *angles, angles[-1]], [0, *radii / 1000, 0], strict=True):
        out = 0.108 + radius * section * np.cos(turns)
        rows.append(np.c_[out * math.sin(angle), 0.108 - out * math.cos(angle), radius * section * np.sin(turns)])
    with kit.placed(turn=(-38, 0, 0)):
        kit.skin("peel #f1cd3b roughness=0.5 recolor", rows, crease=60)
        for paint in coat(kit, "peel", 384):
            along = np.degrees(np.arctan2(paint.x, 0.108 - paint.y))
            round_it = np.arctan2(paint.z, np.hypot(paint.x, 0.108 - paint.y) - 0.108)
            paint.mottle("#e5b52c", (0.04, 0.01, 0.01), 0.5)
            paint.tint("#9aa432", 0.8 * ramp(along, 36, 58) + 0.5 * ramp(along, -42, -56))
            paint.tint("#8a6420", 0.4 * ramp(np.cos(5 * round_it), 0.9, 1) * ramp(paint.noise(0.015), -1, 1.5))
            paint.specks("#7a5018", (0.0016, 0.001, 0.001), 0.6, 2.3)
            paint.tint("#33241a", ramp(along, -51, -54) + ramp(along, 62, 65))
    kit.grip((-0.04, 0.005, 0))


@thing("pear", "green yellow", **ROUND)
def pear(kit: Kit) -> None:
    profile = [(0, 3), (14, -2), (34, 10), (38, 40), (21, 64), (17, 92), (7, 103), (0, 101)]
    with lumpy(kit, 0.04, 0.0013):
        kit.lathe("skin #b0b83e roughness=0.45 recolor", rounded(profile, 2) / 1000, 28, crease=90)
        limb(kit, STALK, [(0, 0.1, 0, 0.002), (0.001, 0.114, 0, 0.0014), (0.009, 0.125, 0, 0.002)], 6)
    for paint in coat(kit, "skin"):
        paint.mottle("#d3c04a", 0.03, 0.7)
        paint.tint("#c4702e", 0.55 * ramp(paint.x + paint.z / 2 + 0.003 * paint.noise(0.002), 0.012, 0.045))
        paint.mottle("#94743a", 0.003, ramp(paint.y, 0.08, 0.105))
        paint.specks("#77702a", 0.0008, 0.6, 1.6)


@thing("peach", "orange red", options={"skin": "#f2b04e roughness=0.85", "blush": "#c8372c", "size": 1.0}, **ROUND)
@thing(
    "plum", "purple", "purple", options={"skin": "#5a1f48 roughness=0.35", "blush": "#454070", "size": 0.72}, **ROUND
)
def peach(kit: Kit, skin: str, blush: str, size: float) -> None:
    with kit.placed(turn=(20, 0, 8), scale=size), kit.placed(turn=(0, -110, 0)):
        lobed(kit, f"skin {skin}", globe(0.039, 0.075, 0.11), 1, 0.11, 40)
        limb(kit, STALK, [(0, 0.064, 0, 0.002), (0.001, 0.076, 0, 0.002)], 6)
        blade(kit, LEAF, [(0, 0.074, 0), (0, 0.088, -0.02), (0.005, 0.08, -0.052)], 0.02)
        for paint in coat(kit, "skin"):
            paint.tint(blush, ramp(paint.noise(0.04) + 0.25 * paint.noise(0.003) + 25 * (paint.y - 0.05), -1.2, 1.4))
            paint.grain(0.0007, 0.025)


@thing("strawberry", "red", also="berry", **ROUND)
def strawberry(kit: Kit) -> None:
    profile = rounded([(0, 0), (6, 1), (15, 14), (21, 31), (16, 43), (0, 41)], 2) / 1000
    with kit.placed(turn=(18, 0, -32)):
        kit.lathe("flesh #c40f14 roughness=0.3", profile, 28, crease=90)
        seeds = []
        for number in range(220):
            y = 0.002 + 0.037 * (number / 220) ** 0.72
            radius = np.interp(y, profile[:-5, 1], profile[:-5, 0]) - 0.0002
            seeds.append((radius * math.sin(number * GOLDEN_ANGLE), y, radius * math.cos(number * GOLDEN_ANGLE)))
        for number in around(kit, 9):
            lift = 0.003 * (number % 3)
            blade(
                kit,
                pick("leaves #3f7a24 #5a9230 matte", number),
                [(0, 0.042, 0), (0, 0.047, 0.008), (0, 0.042 + lift, 0.019)],
                0.007,
            )
        limb(kit, "stalk #6b9338 matte", [(0, 0.042, 0, 0.0013), (0, 0.05, 0, 0.001), (0.003, 0.055, 0, 0.001)], 6)
        for paint in coat(kit, "flesh", 384):
            nearest = np.min(
                [
                    np.linalg.norm((paint.points - seed) * np.array((1, 0.62, 1), np.float32), axis=1)
                    for seed in np.array(seeds, np.float32)
                ],
                axis=0,
            )
            paint.mottle("#e8391f", 0.012, 0.6)
            paint.relief(0.002, 0.05)
            paint.tint("#ee8a4a", 0.7 * ramp(paint.y, 0.038, 0.043))
            paint.tint("#8a0a0e", 0.75 * ramp(nearest, 0.0017, 0.0005))
            paint.tint("#e6c04e", ramp(nearest, 0.00062, 0.0004))


@thing("grape", "purple bunch", options={"skins": "#4d1f45 #632848 #3f2148"}, turn=10, has_front=False)
@thing("grape 2", "green bunch", options={"skins": "#a9c152 #b9c95e #98b548"}, turn=10, has_front=False, quality=0.78)
def grapes(kit: Kit, skins: str) -> None:
    with kit.placed(turn=(0, 20, -78)):
        for number in range(58):
            share, angle = number / 57, number * GOLDEN_ANGLE
            out = 0.006 + 0.031 * math.sin(min(share * 2.0, 2.4)) ** 0.8
            at = (out * math.cos(angle), 0.125 * share**0.75, out * math.sin(angle))
            with kit.placed(at, (35 * math.sin(angle * 3), 0, 35 * math.cos(angle))):
                kit.ball(
                    pick(f"grapes {skins} roughness=0.33 recolor", number), (0, 0, 0), (0.0108, 0.0128, 0.0108), 12
                )
        limb(kit, "stalk #77702f matte", [(0, 0.02, 0, 0.003), (0, 0.14, 0, 0.0026), (-0.012, 0.165, 0, 0.0024)], 6)
        limb(kit, "stalk #77702f matte", [(-0.02, 0.158, 0.003, 0.0024), (-0.004, 0.174, 0, 0.0024)], 6)


@thing("cherry", "red", **ROUND)
def cherry(kit: Kit) -> None:
    kit.lathe("skin #8c0c18 roughness=0.2", globe(0.0125, 0.023, 0.13, 15), 24)
    limb(kit, "stalk #6a8030 matte", [(0, 0.019, 0, 0.0008), (0, 0.036, 0, 0.0006), (0.01, 0.05, 0, 0.0009)], 5)


@thing("blueberry", "blue", **ROUND)
def blueberry(kit: Kit) -> None:
    with kit.placed(turn=(35, 0, 15), scale=1.5):
        kit.lathe("skin #3a4a80 roughness=0.6", globe(0.009, 0.015, 0.02, 13), 24, crease=90)
        lobed(kit, "crown #1c1c33 matte", [(0, 0.0152), (0.0026, 0.015), (0.0038, 0.0165)], 5, 0.3, 10)
    for paint in coat(kit, "skin", 96):
        paint.mottle("#6b7ca8", 0.003, 0.6)


@thing("watermelon", "green red", also="melon", turn=10, has_front=False)
def watermelon(kit: Kit) -> None:
    with kit.placed((0.05, 0.115, -0.08), (0, 15, 90)):
        kit.ball("rind #7fa851 roughness=0.33", (0, 0, 0), (0.115, 0.155, 0.115), 32)
        for paint in coat(kit, "rind", 384):
            wander = 0.45 * paint.noise(0.012) + 0.3 * paint.noise(0.004)
            paint.tint("#1d4a1f", ramp(np.sin(paint.angle * 13) + wander, -0.5, 0.2))
            paint.mottle("#39702c", 0.004, 0.45)
    with kit.placed((-0.07, 0.105, 0.1), (-14, 8, 0)):
        _wedge(kit, 0.105, "#e23a3f", "#2a5c26")
        for paint in coat(kit, "flesh", 320):
            out = np.hypot(paint.x, paint.y) / 0.105
            paint.mottle("#f2706a", 0.003, 0.5)
            paint.tint("#e9edbb", ramp(out, 0.8, 0.9))
            paint.tint("#3f7a2e", ramp(out, 0.93, 0.98))
        for number, angle in enumerate(np.linspace(-1.2, 1.2, 11)):
            with kit.placed(turn=(0, 0, math.degrees(angle))):
                kit.ball("seeds #231612 gloss", (0, -0.048 - 0.014 * (number % 2), 0.016), (0.0025, 0.0045, 0.001), 8)


def _wedge(kit: Kit, radius: float, flesh: str, rind: str) -> None:
    angles = np.linspace(math.pi, math.tau, 25)
    line = np.c_[np.cos(angles), np.sin(angles)] * radius
    kit.prism(f"flesh {flesh} roughness=0.4", line, -0.016, 0.016, 0.001)
    kit.skin(f"skin {rind} satin", [np.c_[line * 1.005, np.full(25, z)] for z in (-0.016, 0.016)], closed=False)


@thing("melon", "beige orange", also="cantaloupe", turn=10, has_front=False, quality=0.82)
def melon(kit: Kit) -> None:
    with kit.placed((0.045, 0, -0.05), (0, 0, 0)):
        lobed(kit, "rind #9a9c5c matte", globe(0.082, 0.155, 0.02), 10, 0.025, 40)
        limb(kit, STALK, [(0, 0.15, 0, 0.005), (0.003, 0.163, 0, 0.004)], 6)
        for paint in coat(kit, "rind", 448):
            paint.tint("#dccb9c", ramp(paint.cells(0.007, 1.0)[1], 0.26, 0.08))
            paint.tint("#5f7a40", 0.8 * ramp(np.abs(np.sin((paint.angle - math.pi / 2) * 5)), 0.2, 0.04))
    with kit.placed((-0.055, 0.062, 0.065), (52, 15, 0), 0.074):
        bowl = [(0, -0.5), (0.25, -0.42), (0.4, -0.2), (0.44, -0.02), (0.47, 0), (0.7, 0), (0.99, 0), (1, -0.02)]
        kit.lathe("flesh #f59a3c roughness=0.4", bowl, 32)
        kit.lathe(
            "skin #b0aa72 stone tile=0.8",
            [(math.cos(a), -0.02 - math.sin(a)) for a in np.linspace(0, math.pi / 2, 8)],
            32,
        )
        for paint in coat(kit, "flesh", 192):
            paint.mottle("#fbb562", 0.05, 0.5)
            paint.tint("#e07a22", ramp(paint.radius, 0.46, 0.3))
            paint.tint("#b5c463", ramp(paint.radius, 0.84, 0.96))


@thing("pineapple", "brown green", **ROUND)
def pineapple(kit: Kit) -> None:
    profile = rounded([(0, 0), (0.045, 0), (0.064, 0.04), (0.062, 0.125), (0.04, 0.168), (0, 0.172)], 2)
    kit.lathe("skin #d39a2a roughness=0.6", profile, 32, crease=90)
    for paint in coat(kit, "skin", 384):
        one, other = (np.abs(np.sin(paint.angle * 5.5 + way * paint.y * 105)) for way in (1, -1))
        paint.mottle("#6f7f2a", 0.02, 0.4 + 0.5 * ramp(paint.y, 0.05, 0.17))
        paint.tint("#4d3a16", ramp(np.minimum(one, other), 0.38, 0.05))
        paint.tint("#6a4520", ramp(one * other + 0.04 * paint.noise(0.002), 0.86, 0.98))
        paint.relief(0.003, 0.08)
    for number in range(42):
        share = number / 41
        with kit.placed((0, 0.165, 0), (0, math.degrees(number * GOLDEN_ANGLE), 0)):
            tip = (0, 0.03 + 0.115 * share, 0.07 - 0.055 * share)
            look = pick("leaves #3f6638 #557c48 #31552f satin", number)
            blade(kit, look, [(0, 0, 0.008), (0, tip[1] * 0.7, tip[2] * 0.4), tip], 0.018, (0.8, 1, 0.8, 0.4, 0), 0.5)


@thing("coconut", "brown", **ROUND)
def coconut(kit: Kit) -> None:
    with kit.placed(turn=(65, 20, 0)):
        kit.ball("husk #6d4629 matte", (0, 0, 0), (0.058, 0.066, 0.058), 24)
        for paint in coat(kit, "husk"):
            paint.mottle("#a87c4e", (0.001, 0.02, 0.001), 0.8)
            paint.grain((0.0015, 0.015, 0.0015), 0.14)
            paint.blob("#24160e", (0.011, 0.064, 0.007), 0.007, 0.3)
            paint.blob("#24160e", (0, 0.064, -0.012), 0.007, 0.3)


@thing("mango", "red green", turn=10, has_front=False)
def mango(kit: Kit) -> None:
    with kit.placed(turn=(0, 90, 0)):
        sections = [
            (-0.06, 0.006, 0.008, 0.008),
            (-0.054, 0.004, 0.03, 0.034),
            (-0.01, 0, 0.042, 0.046),
            (0.045, -0.002, 0.028, 0.03),
            (0.06, -0.01, 0.005, 0.005),
        ]
        trunk(kit, "skin #e9a42a roughness=0.38", sections, 28)
    for paint in coat(kit, "skin", 256):
        paint.tint("#c22c28", ramp(paint.y - paint.x + 0.006 * paint.noise(0.02), -0.02, 0.06))
        paint.tint("#7c9a30", ramp(paint.x + 0.006 * paint.noise(0.02), 0.01, 0.065))
        paint.specks("#f0d890", 0.001, 0.5, 2)


@thing("banana bunch", "yellow", turn=40, has_front=False)
def banana_bunch(kit: Kit) -> None:
    """A hand of five, which meet at their stalks."""
    stalk = np.array([0.098, 0.064, 0.0])
    for swing, rise, roll in ((-27, 0, -14), (0, 0, 0), (27, 0, 14), (-13, -17, -8), (14, -17, 8)):
        with kit.placed(stalk, (roll, swing, rise)), kit.placed(-stalk, (38, 0, 0)):
            banana(kit)
    kit.ball("crown #5a5424 matte", stalk, (0.012, 0.011, 0.016), 10)
    kit.grips = [tuple(stalk.tolist())]
