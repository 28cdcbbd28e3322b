"""Vegetables."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import GOLDEN_ANGLE, around, blade, limb, lobed, lumpy, melted, pick
from tools.solids.coats import coat, ramp
from tools.solids.declaring import thing
from tools.solids.food.fruit import ROUND, globe
from tools.solids.kit import Kit, rounded
from tools.solids.trees.foliage import directions

LONG: dict[str, Any] = {"has_front": False, "turn": 15}


@thing("carrot", "orange", "orange", **LONG)
def carrot(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 94)):
        profile = rounded([(0, -0.1), (0.004, -0.098), (0.011, -0.04), (0.0175, 0.04), (0.017, 0.062), (0, 0.061)], 3)
        with lumpy(kit, 0.025, 0.0008):
            kit.lathe("root #ee7417 roughness=0.55", profile, 16, crease=90)
        for paint in coat(kit, "root"):
            paint.mottle("#f59a45", (0.02, 0.002, 0.02), 0.5)
            paint.specks("#a84a14", (0.012, 0.0009, 0.012), 0.6, 1.5)
            paint.tint("#66702a", 0.8 * ramp(paint.y, 0.056, 0.063))
        for number in around(kit, 5):
            tip = np.array([0, 0.125 + 0.006 * number, 0.018])
            limb(
                kit, "stalks #7da83e satin", [(0, 0.06, 0.002, 0.0017), (0, 0.09, 0.005, 0.0012), (*tip, 0.0006)], 5, 1
            )
            for step, side in np.ndindex(5, 2):
                at = tip - step * np.array([0, 0.007, 0.0025])
                look = pick("leaves #3f7d26 #58952f matte", step)
                blade(
                    kit,
                    look,
                    [at, np.add(at, ((side - 0.5) * (0.012 + 0.004 * step), 0.013, 0.003))],
                    0.005,
                    (0.2, 1, 0.7, 0),
                    across=(0.6, 0, 0.8),
                )
    kit.grip((-0.03, 0, 0))


@thing("tomato", "red", **ROUND)
def tomato(kit: Kit) -> None:
    with kit.placed(turn=(12, 0, 0)):
        lobed(kit, "skin #d6220f roughness=0.2 recolor", globe(0.038, 0.064, 0.12), 6, 0.025, 36)
        for _ in around(kit, 6):
            blade(
                kit,
                "leaves #3e6b22 matte",
                [(0, 0.058, 0), (0, 0.066, 0.009), (0, 0.0625, 0.018), (0, 0.066, 0.024)],
                0.0065,
            )
        limb(kit, "leaves #3e6b22 matte", [(0, 0.056, 0, 0.0028), (0, 0.068, 0, 0.002), (0.005, 0.073, 0, 0.0024)], 6)
        for paint in coat(kit, "skin", 128):
            paint.mottle("#e8541a", 0.02, 0.7 * ramp(paint.y, 0.03, 0.06))


@thing("potato", "brown", **LONG)
def potato(kit: Kit) -> None:
    with lumpy(kit, 0.03, 0.0017):
        limb(kit, "skin #c39b5e matte", [(-0.024, 0, 0, 0.027), (0, 0, 0, 0.032), (0.027, 0.001, 0, 0.025)], 24)
    for paint in coat(kit, "skin"):
        paint.mottle("#9a7040", 0.012, 0.7)
        paint.specks("#6e4c2a", 0.001, 0.5, 1.4)
        paint.tint("#5a3c20", ramp(paint.cells((0.024, 0.016, 0.02))[0], 0.17, 0.04))
        paint.relief(0.004, 0.04)


@thing("onion", "brown", **ROUND)
def onion(kit: Kit) -> None:
    profile = [(0, 0), (22, 0), (42, 22), (38, 52), (12, 68), (4, 78), (5, 92), (0, 90)]
    with kit.placed(turn=(0, 0, -14)):
        kit.lathe("skin #c98238 roughness=0.35 recolor", rounded(profile, 2) / 1000, 28, crease=90)
        for paint in coat(kit, "skin"):
            paint.mottle("#e3b46c", 0.03, 0.7)
            paint.tint(
                "#8f4e1e",
                0.45 * ramp(np.sin(paint.angle * 34 + paint.noise(0.02)), 0.6, 1) + 0.5 * ramp(paint.y, 0.066, 0.09),
            )


@thing("pepper", "red", also="bell pepper", **ROUND)
def pepper(kit: Kit) -> None:
    with melted(kit, 1600, 50, 8):
        for _ in around(kit, 4, 20):
            limb(
                kit,
                "skin #c9150f roughness=0.18 recolor",
                [(0, 0.016, 0.013, 0.016), (0, 0.05, 0.017, 0.024), (0, 0.072, 0.019, 0.022)],
                14,
            )
    kit.ball("stalk #4c7a26 satin", (0, 0.086, 0), (0.012, 0.004, 0.012), 10)
    limb(kit, "stalk #4c7a26 satin", [(0, 0.085, 0, 0.006), (0, 0.104, 0, 0.0042), (0.011, 0.113, 0, 0.0046)], 8)


@thing("cucumber", "green", "green", options={"half": 0.088, "skin": "#22511c roughness=0.4", "warts": 0.0002}, **LONG)
@thing(
    "pickle",
    "green",
    "green",
    "gherkin",
    options={"half": 0.036, "skin": "#59691f roughness=0.25", "warts": 0.0005},
    **LONG,
)
def cucumber(kit: Kit, half: float, skin: str, warts: float) -> None:
    radius = 0.011 + half / 9
    stations = [
        (-half, 0.008, 0, radius * 0.85),
        (-half / 3, 0, 0, radius),
        (half / 3, 0, 0, radius),
        (half, 0.01, 0, radius * 0.8),
    ]
    with lumpy(kit, 0.005, warts * (not kit.is_clipart)):
        line = limb(kit, f"skin {'#6fae35 satin' if kit.is_clipart else skin}", stations, 20, 3)
    for paint in coat(kit, "skin"):
        paint.mottle("#96a63e", (0.06, 0.003, 0.003), 0.5)
        paint.specks("#b5bd66", 0.0016, 0.5, 1.8)
        paint.relief(0.003, 0.08)
    for number in range(46 if warts > 0.0003 else 0):
        x, y, _, out = line[number * len(line) // 46]
        angle = number * GOLDEN_ANGLE
        at = (x, y + (out - 0.0009) * math.cos(angle), (out - 0.0009) * math.sin(angle))
        kit.ball("warts #9bd04e satin" if kit.is_clipart else "warts #74802c roughness=0.3", at, 0.0019, 6)


@thing("corn", "yellow green", also="corn on the cob, sweetcorn", **LONG)
def corn(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, -86)):
        kit.lathe(
            "cob #f5c832 roughness=0.35",
            rounded([(0, 0), (0.025, 0), (0.026, 0.08), (0.02, 0.15), (0.008, 0.178), (0, 0.179)], 2),
            24,
        )
        for paint in coat(kit, "cob", 448):
            row = paint.angle * 16 / math.tau
            along = paint.y / 0.0058 + np.sin(np.floor(row) * 12.9)
            dome = (np.abs(np.sin(row * math.pi)) * np.abs(np.sin(along * math.pi))) ** 0.5
            paint.tint(
                "#fbe68a",
                0.5 * ramp(np.sin(np.floor(row) * 37.1 + np.floor(along) * 91.7), 0, 1) + 0.4 * ramp(dome, 0.85, 1),
            )
            paint.tint("#a86c10", ramp(dome, 0.6, 0.1))
        for number in around(kit, 5, 36):
            path = [(0, -0.012, 0.006), (0, 0, 0.032), (0, 0.05, 0.031), (0, 0.075 + 0.02 * (number % 3), 0.04)]
            blade(kit, "husk #8fb04a matte", path, 0.04, (0.4, 0.8, 1, 0.95, 0.7, 0.35, 0), 0.35, (1, 0, 0))
        limb(kit, "husk #a9ba62 matte", [(0, -0.028, 0, 0.008), (0, 0, 0, 0.011)], 8)
        for paint in coat(kit, "husk", 192):
            paint.mottle("#c6d484", (0.0015, 0.06, 0.0015), 0.7)


@thing("pumpkin", "orange", "orange", **ROUND)
def pumpkin(kit: Kit) -> None:
    with lumpy(kit, 0.12, 0.003):
        lobed(kit, "skin #e8750f roughness=0.45 recolor", globe(0.165, 0.25, 0.14, 17), 14, 0.085, 84)
    with kit.placed((0, 0.21, 0), (0, 0, -10)):
        lobed(
            kit,
            "stalk #6c6638 matte",
            [(0.04, 0), (0.02, 0.025), (0.014, 0.06), (0.016, 0.09), (0, 0.092)],
            5,
            0.3,
            20,
            8,
        )
    for paint in coat(kit, "skin"):
        paint.mottle("#f2962e", (0.012, 0.1, 0.012), 0.6)
        paint.tint("#a8480a", 0.55 * ramp(np.abs(np.sin((paint.angle - math.pi / 2) * 7)), 0.3, 0))
        paint.specks("#f3c078", 0.003, 0.4, 2)


@thing("broccoli", "green", options={"curd": "#2f5d24", "stem": "#93b85a"}, **ROUND)
@thing("cauliflower", "white", "white", options={"curd": "#efe6c6", "stem": "#b9cf8a", "is_wrapped": True}, **ROUND)
def broccoli(kit: Kit, curd: str, stem: str, is_wrapped: bool = False) -> None:
    heads = [(0, 0.075, 0) + way * (0.046, 0.038, 0.046) for way in directions(34)[:19]]
    with melted(kit, 3000, 80, 1):
        for number, head in enumerate(heads):
            kit.ball(f"florets {curd} matte", head, 0.019, 8)
            for way in directions(9 + number % 2)[:7]:
                kit.ball(f"florets {curd} matte", head + 0.013 * way, 0.0095, 8)
    for head in heads[8:]:
        limb(
            kit, f"stem {stem} satin", [(0, 0.03, 0, 0.011), (*head * (0.35, 0.68, 0.35), 0.007), (*head, 0.005)], 6, 1
        )
    if is_wrapped:
        for number in around(kit, 8):
            path = [(0, 0.03, 0.01), (0, 0.035, 0.06), (0, 0.07, 0.072), (0, 0.09 + 0.01 * (number % 2), 0.075)]
            blade(kit, pick("leaves #5f9440 #79ab4e satin", number), path, 0.06, fold=0.3)
    else:
        kit.lathe(f"stem {stem} satin", [(0, 0), (0.015, 0), (0.014, 0.02), (0.017, 0.045)], 12)
    for paint in coat(kit, "florets", 256):
        paint.mottle("#d9c890" if is_wrapped else "#5f8c38", 0.008, 0.6)
        paint.scales(0.002, 0.1 if is_wrapped else 0.5)


@thing("lettuce", "green", options={"green": "#74ad2e", "frill": 0.004}, **ROUND)
@thing("cabbage", "green", "green", options={"green": "#86b565", "frill": 0.0012}, **ROUND)
def leafy_head(kit: Kit, green: str, frill: float) -> None:
    look = f"leaves {green} roughness=0.5 recolor"
    kit.ball(look, (0, 0.07, 0), 0.062, 16)
    rise, across = np.meshgrid(np.linspace(0, 1, 10), np.linspace(-1, 1, 15), indexing="ij")
    for number in range(10):
        share = number / 9
        polar = 0.2 + rise * (2.7 - 1.1 * share) * (1 - 0.22 * across**2)
        out = 0.064 + 0.01 * share + (0.004 + 0.022 * share) * rise**3 + frill * rise**2 * np.sin(across * 11 + number)
        turn = across * 1.15 + number * GOLDEN_ANGLE
        rows = np.dstack([np.sin(polar) * np.sin(turn), -np.cos(polar), np.sin(polar) * np.cos(turn)]) * out[..., None]
        kit.skin(look, np.add(rows, (0, 0.07, 0)), closed=False, crease=100)
    for paint in coat(kit, "leaves", 352):
        paint.tint("#d5e6a0", ramp(paint.y, 0.09, 0) * 0.7 + 0.5 * ramp(paint.radius, 0.06, 0.02))
        paint.tint("#dcebb4", 0.45 * ramp(paint.cells((0.016, 0.04, 0.016))[1], 0.09, 0))
        paint.relief(0.006, 0.06)


@thing("eggplant", "purple", **LONG)
def eggplant(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 80)):
        limb(kit, "skin #2c1233 roughness=0.2", [(0, 0, 0, 0.041), (-0.004, 0.05, 0, 0.038), (0, 0.11, 0, 0.024)], 24)
        for _ in around(kit, 6):
            blade(kit, "stalk #5c7c38 matte", [(0, 0.137, 0), (0, 0.134, 0.021), (0, 0.1, 0.029)], 0.02, fold=-0.3)
        limb(kit, "stalk #5c7c38 matte", [(0, 0.13, 0, 0.008), (0, 0.15, 0, 0.005), (0.008, 0.165, 0, 0.006)], 8)


@thing("mushroom", "red white", also="toadstool", options={"is_spotted": True}, **ROUND)
@thing("mushroom 2", "brown", options={"is_spotted": False}, quality=0.78, **ROUND)
def mushroom(kit: Kit, is_spotted: bool) -> None:
    cap = rounded([(0.044, 0.066), (0.048, 0.07), (0.036, 0.096), (0.014, 0.104), (0, 0.104)], 2)
    with lumpy(kit, 0.035, 0.0012):
        kit.lathe(f"cap {'#cd2412' if is_spotted else '#8f5a30'} satin recolor", cap, 32, crease=90)
        kit.lathe(
            "stem #e9dfc6 matte",
            [
                (0, 0),
                (0.015, 0),
                (0.016, 0.01),
                (0.011, 0.03),
                (0.01, 0.05),
                (0.014, 0.05),
                (0.009, 0.06),
                (0.009, 0.072),
                (0.044, 0.066),
            ],
            32,
        )
    for paint in coat(kit, "cap", 256):
        paint.mottle("#e8802c" if is_spotted else "#c8985c", 0.015, 0.2 + 0.6 * ramp(paint.radius, 0.03, 0.048))
        paint.tint("#f3ead2", is_spotted * ramp(paint.cells(0.011)[0] + 0.04 * paint.noise(0.002), 0.36, 0.3))
    for paint in coat(kit, "stem", 128):
        paint.mottle("#b09468", (0.002, 0.02, 0.002), 0.3 + ramp(paint.y, 0.02, 0))


@thing("green bean", "green", "green", "string bean", **LONG)
def green_beans(kit: Kit) -> None:
    random = np.random.default_rng(4)
    for number in range(11):
        layer = (number > 5) + (number > 8)
        with kit.placed(
            (random.normal(0, 0.006), 0.008 * layer, (number * 0.37 % 1 - 0.5) * (0.08 - 0.022 * layer)),
            (0, random.normal(0, 12 + 12 * layer), 0),
        ):
            bow = random.normal(0, 0.007)
            stations = [
                (-0.062, 0.002, 0, 0.0006),
                (-0.052, 0, 0, 0.0046),
                (0, 0.001, bow, 0.0048),
                (0.052, 0, 0, 0.0046),
                (0.06, 0.002, 0.002, 0.001),
            ]
            limb(
                kit,
                pick("pods #6cc644 #55b23c satin" if kit.is_clipart else "pods #4f8f2a #62a033 #447f26 satin", number),
                stations,
                7,
            )


@thing("acorn", "brown", "brown", **ROUND)
def acorn(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, -50)):
        kit.lathe(
            "nut #a86a2c roughness=0.35",
            rounded([(0, 0), (0.0012, 0.002), (0.009, 0.006), (0.01, 0.02), (0, 0.026)], 2),
            20,
            crease=90,
        )
        kit.lathe(
            "cup #75593a matte",
            rounded([(0.008, 0.017), (0.0115, 0.017), (0.011, 0.026), (0, 0.029)], 2),
            20,
            crease=90,
        )
        limb(kit, "cup #75593a matte", [(0, 0.028, 0, 0.0013), (0.002, 0.035, 0, 0.001)], 6)
    for paint in coat(kit, "cup", 128):
        paint.scales(0.002, 0.45)
    for paint in coat(kit, "nut", 96):
        paint.mottle("#7c4418", 0.006, 0.5)


@thing("walnut", "brown", "brown", "nut", **ROUND)
def walnut(kit: Kit) -> None:
    with kit.placed(turn=(0, 90, 0)), kit.placed(turn=(15, 0, 55)):
        with kit.placed(turn=(90, 0, 0)), lumpy(kit, 0.004, 0.00035):
            kit.lathe("shell #c4965e matte", globe(0.0155, 0.038, -0.07), 32, (0, -0.019, 0), crease=90)
        kit.ball("shell #b0824c matte", (0, 0, 0), (0.0035, 0.018, 0.0225), 20)
    for paint in coat(kit, "shell", 192, markings=True):
        paint.tint("#7c5228", 0.6 * ramp(np.abs(paint.noise((0.003, 0.003, 0.007))), 0.3, 0))
        paint.relief(0.002, 0.06)


@thing("peanut", "beige", **LONG)
def peanut(kit: Kit) -> None:
    stations = [
        (-0.014, 0, 0, 0.0072),
        (-0.008, 0, 0, 0.009),
        (0, 0.001, 0, 0.0045),
        (0.008, 0, 0, 0.009),
        (0.015, -0.001, 0, 0.007),
    ]
    limb(kit, "shell #d3ab72 matte", stations, 16)
    for paint in coat(kit, "shell", 160):
        paint.shade(0.78 + 0.5 * paint.cells((0.0024, 0.0016, 0.0016), 0.4)[0])
