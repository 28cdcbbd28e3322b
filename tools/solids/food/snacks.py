"""Doughnuts, and food that has been cut up for a plate."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import heaped, lumpy, pick
from tools.solids.containers.forms import arc
from tools.solids.declaring import thing
from tools.solids.food.fruit import ROUND
from tools.solids.kit import Kit, circle


@thing("donut", "pink", quality=0.68, options={"icing": "#f08cb4"}, **ROUND)
@thing("donut 2", "brown chocolate", quality=0.68, options={"icing": "#4a2816"}, **ROUND)
def donut(kit: Kit, icing: str) -> None:
    with lumpy(kit, 0.03, 0.0008):
        kit.lathe("dough #d89a50 matte", arc((0.032, 0.017), (0.019, 0.017), -90, 270, 15), 32, crease=90)
        rows = []
        for angle in np.arange(48) * math.tau / 48:
            drip = 14 + 9 * math.sin(7 * angle) + 6 * math.sin(11 * angle)
            out, y = arc((0.032, 0.017), (0.0204, 0.0186), drip, 160, 9).T
            rows.append(np.c_[out * math.cos(angle), y, out * math.sin(angle)])
        kit.skin(f"icing {icing} gloss recolor", [*rows, rows[0]], closed=False, crease=90)


@thing("sandwich 3", "white sliced half halved", quality=0.8, turn=10)
def halved_sandwich(kit: Kit) -> None:
    """Two triangles, with their cut sides toward the front."""
    layers = (
        ("crumb #f0e0ba matte", 0.013, 1.0),
        ("ham #dc8c86 satin", 0.007, 1.03),
        ("cheese #f5bf3a satin", 0.004, 1.0),
        ("tomato #d22c18 gloss", 0.006, 0.95),
        ("lettuce #6fab30 satin", 0.005, 1.08),
        ("crumb #f0e0ba matte", 0.013, 1.0),
    )
    corners = np.array([(-0.075, -0.025), (0.075, -0.025), (0, 0.05)])
    for at, turn in (((-0.06, 0, -0.035), 22), ((0.06, 0, 0.035), -18)):
        y = 0.0
        for look, thickness, size in layers:
            with kit.placed(at, (0, turn, 0)), kit.z_up():
                kit.prism(look, size * corners, y, y + thickness, 0.0015)
                if look.startswith("crumb"):
                    for corner in corners[:2]:
                        ends = np.c_[[corner, corners[2]], np.full(2, y + thickness / 2)]
                        kit.tube("crust #b8783a matte", ends, thickness / 2, 8)
            y += thickness


@thing("broccoli 2", "green loose chopped cooked steamed", quality=0.8, **ROUND)
def florets(kit: Kit) -> None:
    for number in heaped(kit, 8, 0.05, 0.012, 0.016, 55):
        _floret(kit, number)


@thing("vegetable 2", "colorful green loose chopped cooked steamed mixed", quality=0.8, **ROUND)
def chopped_vegetables(kit: Kit) -> None:
    for number in heaped(kit, 48, 0.055, 0.02, 0.007):
        if number % 10 == 5:
            _floret(kit, number)
        elif number % 2:
            kit.tube(pick("rounds #ec7a1c #ec7a1c #c4dc90 satin", number), [(0, -0.003, 0), (0, 0.003, 0)], 0.012, 10)
        else:
            kit.box(pick("strips #d02818 #4c9428 #f4c830 gloss", number), (0, 0, 0), (0.032, 0.007, 0.008), 0.002)


def _floret(kit: Kit, number: int) -> None:
    kit.tube("stem #93b85a satin", [(0, -0.016, 0), (0, 0.008, 0)], (0.005, 0.008), 6)
    with lumpy(kit, 0.004, 0.0012):
        for x, z in (*(0.011 * circle(5)), (0, 0)):
            kit.ball(pick("florets #2f6a24 #3a7428 matte", number), (x, 0.016 - 40 * (x * x + z * z), z), 0.0095, 8)
