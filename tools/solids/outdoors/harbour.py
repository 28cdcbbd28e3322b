"""What stands or floats in a harbour."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import pick
from tools.solids.containers.forms import RED, YELLOW, arc, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.outdoors.common import ALL_ROUND, painted, timber


@thing("dock", "brown", "brown", "pier, jetty, wharf", turn=18, has_front=False, scales=(0.8, 1.5))
def dock(kit: Kit) -> None:
    for number, x in enumerate(np.linspace(-2.4, 2.4, 25)):
        kit.box(
            either(kit, pick("planks #9a8264 #8a7256 #a58e70 timber", number), timber(kit)),
            (x, 0.875, 0),
            (0.19, 0.05, 1.7),
            0.006,
        )
    for z in (-0.8, 0.8):
        kit.box(timber(kit), (0, 0.77, z), (4.9, 0.16, 0.07))
        for x in (-2.25, -0.75, 0.75, 2.25):
            kit.lathe(timber(kit), [(0.1, 0), (0.095, 1.25), (0.07, 1.28), (0, 1.28)], 10, (x, 0, 1.13 * z))
    surface(kit, "top", (0, 0.9, 0), (2.2, 0.7))
    kit.fields["waterline"] = 0.3


@thing("buoy", "red white", "red white", **ALL_ROUND)
def buoy(kit: Kit) -> None:
    look = painted(kit, "float", "#d02a1a", RED)
    kit.lathe(
        lambda at: "band #f1f0ec satin" if 0.6 < at[1] < 0.85 else look,
        [(0, 0), (0.4, 0.08), (0.45, 0.3), (0.3, 0.38), (0.24, 0.6), (0.17, 0.85), (0.1, 1.1), (0, 1.1)],
        24,
    )
    kit.ball(f"lamp {YELLOW} gloss", (0, 1.17, 0), 0.08, 10)
    kit.fields["waterline"] = 0.17


@thing(
    "life ring", "red white", "red white", "lifebuoy, life preserver, inner tube, swim ring", turn=15, has_front=False
)
def life_ring(kit: Kit) -> None:
    look = painted(kit, "ring", "#e03a18", RED)
    with kit.placed(turn=(10, 0, 0)):
        kit.lathe(
            lambda at: (
                pick("bands #f3f1ec satin", 0) if int((math.atan2(at[0], at[2]) + 7) / math.tau * 8) % 2 else look
            ),
            arc((0.27, 0), 0.085, 0, 360, 13),
            32,
            crease=90,
        )
    kit.fields["waterline"] = -0.05
