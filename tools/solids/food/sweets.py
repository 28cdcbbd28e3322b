"""Sweets and ices."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import heaped, limb, lobed, lumpy, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import either
from tools.solids.declaring import thing
from tools.solids.food.fruit import ROUND
from tools.solids.kit import Kit, rounded

FLAT: dict[str, Any] = {"has_front": False, "turn": 12}


@thing("ice cream", "pink", also="ice cream cone, dessert", **ROUND)
def ice_cream(kit: Kit) -> None:
    kit.lathe("cone #dba55a matte", [(0, 0), (0.002, 0.001), (0.014, 0.05), (0.027, 0.1), (0.025, 0.1)], 28)
    for paint in coat(kit, "cone", 256):
        one, other = (np.abs(np.sin(paint.angle * 6 + way * paint.y * 230)) for way in (1, -1))
        paint.tint("#a86a28", 0.8 * ramp(np.minimum(one, other), 0.25, 0.5))
        paint.grain(0.002, 0.03)
    scoop = rounded(
        [
            (0.018, -0.017),
            (0.035, -0.016),
            (0.034, -0.008),
            (0.028, -0.006),
            (0.031, 0.008),
            (0.017, 0.027),
            (0, 0.028),
        ],
        2,
    )
    with lumpy(kit, 0.007, 0.0007):
        kit.lathe("vanilla #f5e7c0 matte", scoop, 32, (0, 0.114, 0), crease=90)
        kit.lathe("scoop #f09aa8 matte recolor", scoop * 0.93, 32, (0.002, 0.15, 0), crease=90)
    for paint in coat(kit, "vanilla scoop"):
        paint.relief((0.005, 0.002, 0.005), 0.04)
        paint.specks("#c8384c", 0.002, 0.7 * (paint.colours[:, 1] < 0.7), 2)
    kit.grip((0, 0.045, 0))


@thing("popsicle", "red", "red", "ice lolly, ice pop", **FLAT)
def popsicle(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, -8)):
        kit.prism(
            "stick #dcbd88 wood tile=0.2",
            rounded([(-0.005, 0.06), (-0.005, 0.005), (-0.005, 0), (0.005, 0), (0.005, 0.005), (0.005, 0.06)], 2),
            -0.001,
            0.001,
        )
        outline = rounded([(0, 0.045), (0.025, 0.045), (0.025, 0.055), (0.022, 0.125), (0.016, 0.142), (0, 0.143)], 2)
        ice = f"ice {either(kit, '#dc1f35', '#f8455a')} roughness=0.3 recolor"
        kit.prism(ice, np.vstack([outline, outline[-2:0:-1] * (-1, 1)]), -0.009, 0.009, 0.003)
        for x in (-0.009, 0.009):
            limb(kit, ice, [(x, 0.06, 0.006, 0.005), (x * 0.9, 0.124, 0.006, 0.0046)], 10)
        for paint in coat(kit, "ice", 192):
            paint.mottle("#f0707a", 0.01, 0.45)
            paint.specks("#fbd3d6", 0.0008, 0.4, 1.7)
        kit.grip((0, 0.02, 0))


@thing("lollipop", "red white", **FLAT)
def lollipop(kit: Kit) -> None:
    limb(kit, "stick #f2efe8 matte", [(0, 0, 0, 0.0022), (0, 0.1, 0, 0.0022)], 8)
    with kit.placed((0, 0.125, 0), (90, 0, 0)):
        kit.lathe(
            "sugar #f7f0e6 gloss",
            rounded([(0, -0.007), (0.036, -0.007), (0.039, 0), (0.036, 0.007), (0, 0.007)], 2),
            40,
        )
        for paint in coat(kit, "sugar"):
            swirl = (paint.angle / math.tau * 2 + paint.radius / 0.017) % 1
            for colour, middle in (("#dc1830", 0.17), ("#f7b916", 0.5), ("#1fa0d8", 0.8)):
                paint.tint(colour, ramp(np.abs(swirl - middle), 0.135, 0.115))
    kit.grip((0, 0.03, 0))


@thing("candy", "red", **FLAT)
def wrapped_sweet(kit: Kit) -> None:
    look = "wrapper #d81628 roughness=0.25 metallic=0.2 recolor"
    with kit.placed(turn=(0, 0, 90)):
        kit.ball("middle #d81628 roughness=0.25", (0, 0, 0), (0.012, 0.016, 0.012), 24)
        for end in (1, -1):
            with kit.placed(scale=(1, end, 0.6)):
                lobed(kit, look, [(0.007, 0.013), (0.0028, 0.018), (0.008, 0.024), (0.0125, 0.032)], 8, 0.3, 32, 40)
        for paint in coat(kit, "middle", 160):
            paint.tint("#f6f2ea", ramp(np.sin(paint.angle * 4 + paint.y * 260), 0.2, 0.4))


@thing("chocolate", "brown", also="chocolate bar, candy bar", **FLAT)
def chocolate(kit: Kit) -> None:
    look = "bar #4a2614 roughness=0.38"
    with kit.placed(turn=(22, 0, 0)):
        kit.box(look, (0, 0.003, 0), (0.15, 0.006, 0.072), 0.001)
        for x, z in np.ndindex(4, 3):
            with kit.placed((-0.0625 + 0.025 * x, 0.006, 0.024 * (z - 1)), (0, 45, 0)):
                kit.lathe(look, [(0.0165, 0), (0.013, 0.0045), (0, 0.0045)], 4, crease=10)
        with lumpy(kit, 0.006, 0.0007):
            kit.box("foil #d5d6da metal", (0.026, 0.006, 0), (0.022, 0.014, 0.076), 0.003, 3)
        kit.box("wrapper #b3141f satin recolor", (0.055, 0.006, 0), (0.05, 0.0155, 0.078), 0.002)
        kit.box("band #e3b64a satin", (0.05, 0.006, 0), (0.007, 0.016, 0.0785), 0.002)


@thing("candy cane", "red white", "red white", **FLAT)
def candy_cane(kit: Kit) -> None:
    path = [(0, 0), (0, 0.06), (0, 0.12), (0.004, 0.142), (0.024, 0.15), (0.043, 0.14), (0.045, 0.115)]
    limb(kit, "sugar #f8f3ee gloss", [(x, y, 0, 0.006) for x, y in path], 12)
    for paint in coat(kit, "sugar", 256, markings=True):
        along = np.where(
            paint.y < 0.122,
            np.where(paint.x < 0.02, paint.y, 0.313 - paint.y),
            0.122 + 0.022 * np.arctan2(paint.y - 0.122, 0.022 - paint.x),
        )
        out = np.hypot(paint.x - 0.022, np.maximum(paint.y - 0.122, 0))
        paint.tint("#d8142a", ramp(np.sin((along + out) * 330), -0.15, 0.15))
    kit.grip((0, 0.04, 0))


@thing("popcorn", "white red", **ROUND)
def popcorn(kit: Kit) -> None:
    def stripes(middle: np.ndarray) -> str:
        return pick("tub #cf1a20 #f5f1e8 matte", int((math.atan2(middle[0], middle[2]) + math.pi) / math.tau * 20))

    kit.lathe(stripes, [(0, 0), (0.043, 0), (0.062, 0.125), (0.06, 0.125)], 40)
    kit.ball("corn #e9d49a matte", (0, 0.12, 0), (0.057, 0.025, 0.057), 12)
    for number in heaped(kit, 64, 0.059, 0.032, 0.128, 90):
        for step, at in enumerate(((0.004, 0, 0), (-0.004, 0.002, 0.003), (0, 0.001, -0.005), (0, 0.006, 0))):
            kit.ball(
                pick("corn #fbf3da #f8ebc0 #fdf8e8 #f3d684 #fbf3da matte", number + step), at, 0.0058 - 0.0005 * step, 6
            )
    kit.grip((0.052, 0.06, 0))
