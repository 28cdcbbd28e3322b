"""More things of the kitchen, the office and the ward."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, RED, either
from tools.solids.furniture import shapes as s
from tools.solids.home.things import ROUND, thing
from tools.solids.kit import Kit, circle, rounded

_STEEL = "steel #c9cdd2 satin metallic=0.5"


@thing("scone", "brown", **ROUND)
def scone(kit: Kit) -> None:
    def look(at: np.ndarray) -> str:
        return "crust #c98a3c satin" if at[1] > 0.036 else "crumb #ecd3a0 matte"

    side = [
        (0, 0),
        (0.033, 0),
        (0.035, 0.014),
        (0.031, 0.02),
        (0.035, 0.026),
        (0.034, 0.037),
        (0.022, 0.044),
        (0, 0.046),
    ]
    kit.lathe(look, side, 18, crease=70)
    for number, (x, z) in enumerate(circle(7)):
        kit.ball("currants #3a2018 matte", (0.033 * x, 0.01 + 0.02 * (number % 2), 0.033 * z), 0.004, 6)


@thing("fish-finger", "orange", turn=20, **ROUND)
def fish_finger(kit: Kit) -> None:
    kit.box("crumbs #e0922e stone tile=0.05", (0, 0.009, 0), (0.09, 0.018, 0.028), 0.006, 2)


@thing("omelette", "yellow", turn=15, **ROUND)
def omelette(kit: Kit) -> None:
    angles = np.linspace(0, np.pi, 18)
    with kit.placed(turn=(-90, 0, 0)):
        for radius, low in ((0.095, 0.0), (0.088, 0.011)):
            kit.prism("egg #f2cb50 satin", radius * np.c_[np.cos(angles), -np.sin(angles)], low, low + 0.012, 0.005)
    for number, (x, z) in enumerate(circle(9)):
        kit.box("herbs #3f8a34 matte", (0.01 * (2 + number % 4) * x, 0.0235, 0.036 + 0.02 * z), (0.007, 0.002, 0.004))


@thing("colander", "silver metal", turn=15, **ROUND)
def colander(kit: Kit) -> None:
    angles = np.linspace(0.35, np.pi / 2, 7)
    wall = np.c_[0.12 * np.sin(angles), 0.135 - 0.12 * np.cos(angles)]
    kit.lathe(
        f"{_STEEL} recolor", [(0.06, 0), (0.045, 0.02), *wall, (0.128, 0.136), *wall[::-1] * (0.97, 1), (0, 0.024)], 28
    )
    for radius, y in wall[2:-1]:
        for x, z in circle(18):
            kit.ball(f"holes {s.BLACK}", (0.99 * radius * x, y, 0.99 * radius * z), 0.004, 4)
    for _ in kit.both_sides():
        kit.tube(
            _STEEL,
            rounded([(0.12, 0.13, -0.03), (0.16, 0.14, -0.03), (0.16, 0.14, 0.03), (0.12, 0.13, 0.03)], 1),
            0.005,
            6,
        )
    kit.space("hollow", (-0.08, 0.04, -0.08), (0.08, 0.135, 0.08), round=True)


@thing("notice-board", "brown", large=True, turn=5)
def notice_board(kit: Kit) -> None:
    kit.box(f"frame {either(kit, s.OAK, s.TOY_WOOD)} recolor", (0, 0.35, 0), (1.0, 0.7, 0.024), 0.006)
    kit.box("cork #b98850 stone", (0, 0.35, 0.004), (0.93, 0.63, 0.02))
    notes = (
        (-0.3, 0.45, "#fafaf6"),
        (0.0, 0.47, "#f7e26b"),
        (0.29, 0.42, "#fafaf6"),
        (-0.14, 0.19, "#a9dcf2"),
        (0.2, 0.17, "#f5b3c4"),
    )
    for number, (x, y, colour) in enumerate(notes):
        with kit.placed((x, y, 0.015), (0, 0, 5 * (-1) ** number)):
            kit.box(f"notes {colour} matte", (0, 0, 0), (0.19, 0.22, 0.002))
            kit.ball(f"pins {RED} gloss", (0, 0.09, 0.004), 0.011, 8)
            for line in (0.04, 0.0, -0.04):
                kit.box("ink #5a6070 matte", (0, line, 0.001), (0.13, 0.007, 0.001))


@thing("clothes-horse", "white", large=True, turn=22)
def clothes_horse(kit: Kit) -> None:
    bars, thick = "bars #ecece8 satin recolor", either(kit, 0.009, 0.015)
    for side in (-1, 1):
        for x in (-0.55, 0.55):
            kit.tube(bars, [(x, 0, 0.3 * side), (x, 1.15, 0)], 1.3 * thick, 8)
        for y in (0.3, 0.6, 0.88):
            kit.tube(bars, [(x, y, 0.3 * side * (1 - y / 1.15)) for x in (-0.55, 0.55)], thick, 6)
    kit.tube(bars, [(-0.55, 1.15, 0), (0.55, 1.15, 0)], thick, 6)
    kit.space("surface", (-0.55, 1.15, 0.2), (0.55, 1.3, 0.2), name="line")


@thing("credit-card", "blue", turn=10)
def credit_card(kit: Kit) -> None:
    with kit.placed(turn=(-35, 0, 0)):
        kit.box(f"plastic {either(kit, '#2456a8', BLUE)} gloss recolor", (0, 0, 0), (0.086, 0.054, 0.002), 0.001)
        kit.box("chip #e0bd58 satin", (-0.026, 0.007, 0.001), (0.013, 0.01, 0.0006))
        for x in np.linspace(-0.027, 0.027, 4):
            kit.box("numbers #f2f2f0 satin", (x, -0.01, 0.001), (0.014, 0.004, 0.0006))
