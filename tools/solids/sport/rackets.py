"""What badminton, table tennis, cricket, archery and kayaking are done with. A long thing lies along z."""

from __future__ import annotations

import numpy as np

from tools.solids.declaring import thing
from tools.solids.implements.common import BLACK, BLUE, RED, STEEL, WOOD, implement
from tools.solids.kit import Kit, circle, rounded
from tools.solids.outdoors.common import ALL_ROUND

_LYING = (90, 0, 0)
_SIDE_ON = {"turn": 68, "has_front": False}


@implement("badminton-racket", "blue", **_SIDE_ON)
def badminton_racket(kit: Kit) -> None:
    across, along, middle = 0.098, 0.125, 0.21
    with kit.placed((0, 0.014, 0), _LYING):
        rim = np.c_[circle(24) * (across, along) + (0, middle), np.zeros(24)]
        kit.tube(BLUE, [*rim, *rim[:2]], 0.007, 6)
        kit.tube(STEEL, [(0, -0.16, 0), (0, middle - along, 0)], 0.006, 6)
        kit.tube(BLACK, [(0, -0.335, 0), (0, -0.16, 0)], 0.014, 8)
        for share in np.linspace(-0.8, 0.8, 7):
            chord, gut = 2 * np.sqrt(1 - share**2), "strings #f1f1e8 matte"
            kit.box(gut, (share * across, middle, 0), (0.003, chord * along, 0.002))
            kit.box(gut, (0, middle + share * along, 0), (chord * across, 0.003, 0.002))
        kit.grip((0, -0.27, 0))


@implement("table-tennis-bat", "red", **_SIDE_ON)
def table_tennis_bat(kit: Kit) -> None:
    kit.lathe(RED, [(0, 0.004), (0.082, 0.004), (0.082, 0.02), (0, 0.02)], 24, (0, 0, 0.055))
    kit.lathe(WOOD, [(0.08, 0.008), (0.085, 0.008), (0.085, 0.016), (0.08, 0.016)], 24, (0, 0, 0.055))
    kit.box(WOOD, (0, 0.012, -0.075), (0.03, 0.024, 0.125), 0.008)
    kit.grip((0, 0.012, -0.085))


@thing("ping pong ball", "orange", "orange", drawn=1.8, **ALL_ROUND)
def ping_pong_ball(kit: Kit) -> None:
    kit.ball("shell #ff9a2a satin recolor", (0, 0, 0), 0.02, 20)


@thing("cricket ball", "red", "red", drawn=1.6, **ALL_ROUND)
def cricket_ball(kit: Kit) -> None:
    kit.ball("leather #a81c1c gloss recolor", (0, 0, 0), 0.036, 24)
    with kit.placed(turn=(20, 0, 60)):
        for y in (-0.005, 0.005):
            kit.lathe("seam #efe6d0 matte", [(0.035, y - 0.0012), (0.0368, y), (0.035, y + 0.0012)], 24)


@thing("wicket", "beige", "beige", drawn=1, turn=20, has_front=False)
def wicket(kit: Kit) -> None:
    for x in (-0.1, 0, 0.1):
        kit.tube("stumps #e6cb98 satin recolor", [(x, 0, 0), (x, 0.7, 0)], 0.019, 10)
    for x in (-0.05, 0.05):
        kit.tube("bails #b8402a satin", [(x - 0.045, 0.71, 0), (x + 0.045, 0.71, 0)], 0.011, 8)


@implement("kayak-paddle", "yellow", turn=15, has_front=False)
def kayak_paddle(kit: Kit) -> None:
    """It lies along x, as it is held."""
    kit.tube(BLACK, [(-0.7, 0.085, 0), (0.7, 0.085, 0)], 0.016, 8)
    for _ in kit.both_sides():
        kit.ball("blades #ecc21c satin recolor", (0.82, 0.085, 0), (0.22, 0.085, 0.012), 14)
        kit.grip((0.27, 0.085, 0))


@implement("longbow", "brown", "wooden", turn=80)
def longbow(kit: Kit) -> None:
    """It stands drawn, with an arrow on the string that points along z."""
    limb = rounded([(0, 0, -0.12), (0, 0.2, 0.1), (0, 0.55, 0.14), (0, 0.9, 0.1), (0, 1.1, -0.12)])
    kit.tube("limbs #8a5428 satin recolor", limb, 0.008 + 0.011 * np.sin(np.linspace(0, np.pi, len(limb))), 8)
    for y in (0, 1.1):
        kit.tube("string #f1f1e8 matte", [(0, y, -0.12), (0, 0.55, -0.38)], 0.004, 5)
    with kit.placed((0, 0.57, -0.03)):
        _arrow(kit)
    kit.grip((0, 0.52, 0.13))


def _arrow(kit: Kit) -> None:
    kit.tube(WOOD, [(0, 0, -0.35), (0, 0, 0.33)], 0.007, 6)
    kit.tube(STEEL, [(0, 0, 0.32), (0, 0, 0.4)], (0.022, 0.001), 6)
    kit.ball(RED, (0, 0, -0.28), (0.004, 0.03, 0.06), 8)
