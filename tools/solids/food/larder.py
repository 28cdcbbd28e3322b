"""Dairy food, and what comes in a labelled jar, pot, can or carton."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from tools.solids.clay import heaped, limb, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import arc, either
from tools.solids.declaring import thing
from tools.solids.food.bakery import BUTTER
from tools.solids.kit import Kit, rounded
from tools.solids.lettering import lettering

LABELLED: dict[str, Any] = {"turn": 8}


@thing("cheese", "yellow", turn=0, has_front=False)
def cheese(kit: Kit) -> None:
    with kit.placed(turn=(-90, 28, 0)):
        kit.prism("cheese #fbcb55 roughness=0.5", np.vstack([(0, 0), arc((0, 0), 0.13, -22, 22, 9)]), 0, 0.06, 0.002)
        for paint in coat(kit, "cheese", 384):
            middle = paint.cells(0.024)[0]
            hole = ramp(middle, 0.38, 0.35)
            paint.tint("#cf9526", hole * (0.55 + 0.45 * ramp(middle, 0.1, 0.36)))
            paint.mottle("#f9df84", 0.02, 0.4 * (1 - hole))
            paint.tint("#e09f28", ramp(np.hypot(paint.x, paint.y), 0.125, 0.129))


@thing("butter", "yellow", turn=25, has_front=False)
def butter(kit: Kit) -> None:
    with kit.placed(scale=(1.55, 1, 1)):
        kit.lathe(
            "dish #eef0f2 gloss", [(0, 0), (0.05, 0), (0.066, 0.012), (0.064, 0.013), (0.05, 0.004), (0, 0.004)], 36
        )
    kit.box(BUTTER, (-0.016, 0.023, 0), (0.09, 0.038, 0.052), 0.003, 2)
    for x, lean in ((0.041, 22), (0.056, 42)):
        with kit.placed((x + 0.006, 0.005, 0), (0, 0, lean)):
            kit.box(BUTTER, (0, 0.018, 0), (0.006, 0.036, 0.05), 0.002, 2)
    for paint in coat(kit, "butter", 128):
        paint.grain((0.03, 0.003, 0.003), 0.012)


def _berry(kit: Kit) -> None:
    kit.lathe("fruit #d81e22 satin", rounded([(0, -0.012), (0.008, -0.005), (0.012, 0.008), (0, 0.009)], 2), 14)
    kit.ball("leaves #3f8f2c matte", (0, 0.009, 0.004), (0.008, 0.003, 0.008), 8)


def _peanut(kit: Kit) -> None:
    limb(
        kit,
        "nut #cf9a52 matte",
        [
            (-0.008, -0.003, 0, 0.006),
            (-0.004, -0.002, 0, 0.0065),
            (0, -0.002, 0, 0.004),
            (0.004, -0.002, 0, 0.0065),
            (0.008, -0.001, 0, 0.006),
        ],
        10,
    )


@thing(
    "jelly",
    "red",
    "red",
    "jam",
    options={"filling": "#7c0c1c", "lid": "#c8202a", "words": "JAM", "emblem": _berry},
    **LABELLED,
)
@thing(
    "peanut butter",
    "brown",
    "brown",
    options={"filling": "#b9772f", "lid": "#1f56a8", "words": "PEANUT\nBUTTER", "emblem": _peanut},
    **LABELLED,
)
@thing("honey", "orange", options={"filling": "#d4850c", "lid": "#d9b43c", "words": "HONEY"}, **LABELLED)
def preserve(kit: Kit, filling: str, lid: str, words: str, emblem: Callable[[Kit], None] | None = None) -> None:
    kit.lathe(
        f"filling {filling} roughness=0.1",
        rounded([(0, 0), (0.04, 0), (0.04, 0.012), (0.04, 0.08), (0.039, 0.092), (0.032, 0.096)], 2),
        32,
    )
    kit.lathe("neck #c9d2d0 gloss", [(0.033, 0.094), (0.033, 0.102)], 32)
    kit.lathe(f"lid {lid} satin", [(0.033, 0.1), (0.037, 0.1), (0.037, 0.112), (0.035, 0.114), (0, 0.114)], 32)
    kit.lathe("label #f7f0dc matte", [(0.0405, 0.018), (0.0405, 0.074)], 32)
    lettering(
        kit,
        "words #3a1c14 matte",
        words,
        (0, 0.058 if emblem else 0.046, 0.0412),
        0.022 if len(words) < 4 else 0.014,
        True,
    )
    if emblem:
        with kit.placed((0, 0.033, 0.0395), scale=(1, 1, 0.3)):
            emblem(kit)
    kit.grip((0.04, 0.05, 0))


@thing("yogurt", "white", "white", "yoghurt", **LABELLED)
def yogurt(kit: Kit) -> None:
    kit.lathe(
        "pot #f5f4f0 satin",
        [(0, 0), (0.028, 0), (0.035, 0.07), (0.04, 0.07), (0.04, 0.072), (0.034, 0.072), (0.033, 0.062)],
        32,
    )
    kit.lathe("yogurt #f9dfe2 satin", [(0.034, 0.064), (0.02, 0.067), (0.008, 0.072), (0, 0.074)], 24, crease=90)
    kit.lathe("label #e8608a satin recolor", [(0.0294, 0.01), (0.0342, 0.058)], 32)
    lettering(kit, "words #ffffff matte", "Yogurt", (0, 0.043, 0.0338), 0.018, True)
    kit.ball("fruit #c8121f satin", (0, 0.023, 0.03), (0.008, 0.009, 0.003), 12)
    kit.ball("leaves #4fa035 matte", (0, 0.031, 0.032), (0.006, 0.002, 0.002), 8)
    with kit.placed((0.008, 0.06, -0.005), (-10, 0, -28), (1, 1, 0.35)):
        limb(
            kit,
            either(kit, "spoon #d0d2d6 metal", "spoon #b9b4c6 satin"),
            [(0, 0, 0, 0.008), (0, 0.018, 0, 0.003), (0, 0.07, 0, 0.0055)],
            10,
        )
    kit.grip((0.032, 0.035, 0))


@thing("soda", "red", "red", "cola, soda can, soft drink", **LABELLED)
def soda(kit: Kit) -> None:
    metal = either(kit, "rim #cfd1d4 metal", "rim #d5d2e0 satin")
    kit.lathe("can #cf1420 lacquer recolor", [(0.027, 0.003), (0.033, 0.009), (0.033, 0.104), (0.028, 0.116)], 32)
    kit.lathe(metal, [(0, 0), (0.026, 0), (0.027, 0.003)], 32)
    kit.lathe(metal, [(0.028, 0.116), (0.0285, 0.121), (0.0265, 0.121), (0.026, 0.117), (0, 0.117)], 32)
    kit.box(metal, (0, 0.1185, -0.006), (0.011, 0.0015, 0.02), 0.0007)
    angles = np.linspace(0, 2 * np.pi, 33)
    kit.skin(
        "wave #f8f5f0 gloss",
        [
            np.c_[0.0333 * np.sin(angles), y + 0.006 * np.sin(2 * angles), 0.0333 * np.cos(angles)]
            for y in (0.028, 0.036)
        ],
        closed=False,
    )
    lettering(kit, "wave #f8f5f0 gloss", "Soda", (0, 0.068, 0.0338), 0.027, True)
    limb(
        kit,
        "straw #f7e04a satin",
        [
            (0, 0.11, 0.012, 0.0028),
            (0.004, 0.15, 0.012, 0.0028),
            (0.006, 0.16, 0.012, 0.0028),
            (0.03, 0.168, 0.012, 0.0028),
        ],
        8,
    )
    kit.grip((0.033, 0.06, 0))


@thing("ketchup", "red", "red", options={"sauce": "#b8160f", "words": "Ketchup"}, **LABELLED)
@thing("mustard", "yellow", "yellow", options={"sauce": "#edbb14", "words": "Mustard"}, **LABELLED)
def sauce_bottle(kit: Kit, sauce: str, words: str) -> None:
    kit.lathe(
        f"bottle {sauce} roughness=0.3",
        rounded([(0, 0), (0.029, 0), (0.029, 0.01), (0.029, 0.11), (0.027, 0.13), (0.015, 0.145)], 2),
        28,
    )
    kit.lathe(f"cap {sauce} satin", [(0.018, 0.143), (0.018, 0.158), (0.007, 0.16), (0.003, 0.19), (0, 0.19)], 20)
    kit.lathe("label #f7f0dc matte", [(0.0295, 0.04), (0.0295, 0.09)], 28)
    lettering(kit, "words #3a2418 matte", words, (0, 0.065, 0.0302), 0.014, True)
    kit.grip((0.029, 0.07, 0))


@thing("milk carton", "white blue", "white blue", turn=25)
def milk_carton(kit: Kit) -> None:
    blue = "band #2468bd satin recolor"
    kit.box("carton #f5f4f0 satin", (0, 0.085, 0), (0.072, 0.17, 0.072), 0.002)
    with kit.placed(turn=(0, 90, 0)):
        kit.prism(
            blue,
            [(-0.036, 0.169), (0.036, 0.169), (0.0015, 0.198), (0.0015, 0.21), (-0.0015, 0.21), (-0.0015, 0.198)],
            -0.036,
            0.036,
        )
    kit.box(blue, (0, 0.028, 0), (0.073, 0.055, 0.073), 0.002)
    lettering(kit, blue, "MILK", (0, 0.115, 0.0365), 0.027)
    kit.grip((0.036, 0.09, 0))


@thing("cereal box", "yellow", "yellow", turn=20)
def cereal_box(kit: Kit) -> None:
    kit.box("card #f7c52b satin recolor", (0, 0.14, 0), (0.19, 0.28, 0.06), 0.002)
    lettering(kit, "print #cf2f28 satin", "CEREAL", (0, 0.22, 0.0305), 0.04)
    angles = np.linspace(np.pi, 2 * np.pi, 12)
    kit.prism("bowl #f8f8f4 satin", np.c_[0.07 * np.cos(angles), 0.1 + 0.065 * np.sin(angles)], 0.03, 0.032)
    for number, x in enumerate(np.linspace(-0.054, 0.054, 7)):
        kit.ball("flakes #c46f1c matte", (x, 0.11 + 0.016 * (number % 2), 0.03), (0.013, 0.012, 0.0015), 8)
    kit.grip((0.095, 0.12, 0))


@thing("seed", "brown bunch", "brown bunch", has_front=False)
def seeds(kit: Kit) -> None:
    for number, _ in enumerate(heaped(kit, 40, 0.04, 0.015)):
        kit.ball(pick("seeds #c9a25e #8a6232 #3d3228 matte", number), (0, 0, 0), (0.007, 0.003, 0.004), 6)
