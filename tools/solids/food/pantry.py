"""What is baked with, and small foods that a child's meal has."""

from __future__ import annotations

import numpy as np

from tools.solids.clay import around, blade, limb, lumpy
from tools.solids.containers.forms import BLUE, ORANGE, RED, WHITE, arc, disc, either, surface, upright
from tools.solids.declaring import thing
from tools.solids.kit import Kit, rounded
from tools.solids.lettering import lettering
from tools.solids.outdoors.common import ALL_ROUND, painted
from tools.solids.trees.foliage import directions

_SHELL = "shell #e2b184 roughness=0.55"
_LEAVES = "leaves #4f9e3a satin"


@thing("juice box", "orange", "orange", "juice carton", turn=20)
def juice_box(kit: Kit) -> None:
    kit.box(painted(kit, "carton", "#ee8a1c", ORANGE), (0, 0.052, 0), (0.062, 0.104, 0.04), 0.002)
    kit.box("label #fbf8ee satin", (0, 0.05, 0.02), (0.052, 0.074, 0.001))
    disc(kit, "fruit #f7931e satin", (0, 0.038, 0.0205), 0.018, 0.001)
    lettering(kit, _LEAVES, "JUICE", (0, 0.072, 0.021), 0.019)
    kit.tube("straw #f6f4f4 satin", [(0.016, 0.1, 0), (0.016, 0.128, 0), (0.02, 0.135, 0), (0.038, 0.143, 0)], 0.003, 6)
    kit.grip((0.031, 0.05, 0))


@thing("boiled egg", "brown", "brown", turn=10, has_front=False)
def boiled_egg(kit: Kit) -> None:
    egg_cup(kit)
    kit.lathe(_SHELL, arc((0, 0.055), (0.0215, 0.036), -30, 42, 7), 20)
    kit.lathe("white #fbfaf4 satin", [(0.016, 0.079), (0, 0.079)], 20)
    kit.ball("yolk #ffb81c gloss", (0, 0.079, 0), (0.01, 0.005, 0.01), 12)


@thing("egg cup", "blue", "blue", **ALL_ROUND)
def egg_cup(kit: Kit) -> None:
    outside = [(0, 0), (0.02, 0), (0.019, 0.004), (0.007, 0.012), (0.008, 0.02), (0.02, 0.032), (0.025, 0.054)]
    kit.lathe(painted(kit, "cup", "#3d74b8", BLUE), [*outside, (0.023, 0.054), (0.018, 0.034), (0, 0.026)], 20)
    kit.space("hollow", (-0.021, 0.028, -0.021), (0.021, 0.054, 0.021), name="inside", round=True)


@thing("egg box", "gray open", "gray open", "egg carton", turn=15)
def egg_box(kit: Kit) -> None:
    pulp = painted(kit, "box", "#b9b3a4", "#b7d9a0")
    kit.box(pulp, (0, 0.018, 0), (0.16, 0.036, 0.108), 0.006)
    with kit.placed((0, 0.036, -0.054), (-20, 0, 0)):
        kit.box(pulp, (0, 0.052, -0.006), (0.16, 0.104, 0.012), 0.005)
    for x in (-0.05, 0, 0.05):
        for z in (-0.025, 0.025):
            kit.ball(_SHELL, (x, 0.04, z), (0.021, 0.03, 0.021), 12)


@thing("gingerbread man", "brown", "brown", turn=8)
def gingerbread_man(kit: Kit) -> None:
    biscuit, icing = f"biscuit {either(kit, '#a8672e matte', '#c9803e matte')}", "icing #fdfaf2 satin"
    with kit.placed(scale=(0.075, 0.075, 0.03)):
        kit.ball(biscuit, (0, 1.62, 0), (0.4, 0.4, 0.32), 18)
        kit.ball(biscuit, (0, 0.9, 0), (0.42, 0.52, 0.32), 14)
        for _ in kit.both_sides():
            limb(kit, biscuit, [(0.1, 1.1, 0, 0.2), (0.68, 1.17, 0, 0.19)])
            limb(kit, biscuit, [(0.13, 0.7, 0, 0.23), (0.38, 0.2, 0, 0.21)])
            kit.ball(icing, (0.14, 1.72, 0.28), 0.06, 8)
            kit.tube(icing, [(0.62, 1.01, 0.12), (0.6, 1.16, 0.21), (0.58, 1.32, 0.12)], 0.03, 5)
            kit.tube(icing, [(0.17, 0.2, 0.13), (0.33, 0.29, 0.23), (0.5, 0.38, 0.13)], 0.03, 5)
        kit.tube(icing, np.c_[arc((0, 1.6), (0.2, 0.15), 205, 335, 7), np.full(7, 0.29)], 0.03, 5)
        for y in (0.72, 0.92, 1.12):
            kit.ball(f"buttons {RED} gloss", (0, y, 0.3), 0.07, 8)
        kit.grip((0.38, 0.2, 0))


@thing("flour", "white", "white", turn=15, options={"word": "FLOUR", "ink": "#b8352c"})
@thing("sugar", "white", "white", turn=15, options={"word": "SUGAR", "ink": "#2468bd"})
def paper_bag(kit: Kit, word: str, ink: str) -> None:
    paper = f"bag {either(kit, '#efe9da', WHITE)} matte"
    kit.box(paper, (0, 0.08, 0), (0.115, 0.16, 0.08), 0.012)
    kit.box(paper, (0, 0.168, 0), (0.108, 0.03, 0.016), 0.006)
    kit.box(f"band {ink} matte recolor", (0, 0.085, 0), (0.1165, 0.055, 0.0815), 0.01)
    lettering(kit, paper, word, (0, 0.085, 0.0415), 0.031)
    kit.grip((0.057, 0.08, 0))


@thing("dough", "beige", "beige", "pastry dough", spare_triangles=0, **ALL_ROUND)
def dough(kit: Kit) -> None:
    kit.lathe("flour #faf8f2 matte", [(0.16, 0), (0, 0.002)], 16)
    with lumpy(kit, 0.07, 0.004):
        kit.lathe("dough #ecd3a0 matte", arc((0, 0.012), (0.115, 0.04), -15, 90, 7), 20)
    surface(kit, "top", (0, 0.05, 0), (0.06, 0.06))


@thing("ice cube", "white clear", "blue clear", turn=30, has_front=False, scales=(0.6, 1.5))
def ice_cube(kit: Kit) -> None:
    kit.box("ice #c4e6fa gloss opacity=0.8 glow=0.9", (0, 0.015, 0), (0.03, 0.03, 0.03), 0.004, 3)


@thing("raspberry", "red", "red", options={"colour": "#d62a52"}, drawn=4.5, spare_triangles=0, **ALL_ROUND)
@thing("blackberry", "black", "purple", options={"colour": "#34204a"}, drawn=4.5, spare_triangles=0, **ALL_ROUND)
def bramble(kit: Kit, colour: str) -> None:
    for way in directions(34):
        kit.ball(f"berry {colour} gloss", way * (0.008 + 0.0015 * way[1], 0.011, 0.008), 0.0036, 6)
    for _ in around(kit, 5):
        blade(kit, _LEAVES, [(0, 0.013, 0), (0, 0.017, 0.004), (0, 0.016, 0.01)], 0.005)


@thing(
    "turnip", "white purple", "white purple", options={"size": 0.05, "top": "#9a4a9c", "foot": "#f2ecdc"}, **ALL_ROUND
)
@thing("radish", "red", "red", options={"size": 0.018, "top": "#d8284a", "foot": "#d8284a"}, **ALL_ROUND)
def root(kit: Kit, size: float, top: str, foot: str) -> None:
    with kit.placed(turn=(0, 0, -18), scale=size):
        profile = [(0, -1.5), (0.1, -1.05), *arc((0, 0), (1, 0.9), -65, 90, 9)]
        kit.lathe(lambda middle: f"skin {top if middle[1] > 0.1 else foot} satin", profile, 18)
        for _ in around(kit, 5):
            blade(kit, _LEAVES, [(0, 0.85, 0), (0, 1.9, 0.2), (0, 2.8, 0.9)], 0.8, (0.1, 0.12, 0.6, 1.0, 0.8, 0.1))
        kit.grip((0, 1.2, 0))


@thing("easter egg", "colorful", "colorful", turn=0, has_front=False)
def easter_egg(kit: Kit) -> None:
    angles = np.linspace(0, np.pi, 15)
    profile = np.c_[0.045 * np.sin(angles) * (1 + 0.14 * np.cos(angles)), -0.062 * np.cos(angles)]
    bands = ("shell #f582b4 satin recolor", "bands #ffd84a satin", "ribbon #6cc6fa satin", "bands #ffd84a satin")
    kit.lathe(lambda middle: bands[int(np.searchsorted((-0.028, -0.014, 0.014, 0.028), middle[1])) % 4], profile, 20)
    for _ in around(kit, 9):
        kit.ball("spots #ffffff satin", (0, 0, 0.044), (0.006, 0.006, 0.002), 6)


@thing("apple 3", "red half sliced", "red half sliced", turn=10, quality=0.7, spare_triangles=0)
def apple_half(kit: Kit) -> None:
    side = rounded([(0, -0.027), (0.017, -0.04), (0.043, -0.005), (0.04, 0.03), (0.015, 0.04), (0, 0.027)], 2)
    with kit.placed(turn=(-25, 0, 0)):
        _cut_in_half(kit, f"skin {either(kit, '#b01e1e', RED)} satin recolor", "flesh #fbf0c8 satin", side)
        for _ in kit.both_sides():
            kit.ball("pips #4a2a16 satin", (0.007, 0, 0), (0.003, 0.0065, 0.002), 8)
        kit.tube("stalk #5a3c20 matte", [(0, 0.026, -0.002), (0.004, 0.05, -0.002)], 0.002, 5)


@thing("orange 2", "orange half sliced", "orange half sliced", turn=10, quality=0.7, spare_triangles=0)
def orange_half(kit: Kit) -> None:
    with kit.placed(turn=(-35, 0, 0)):
        _cut_in_half(kit, "peel #f2851c satin", "pith #fdf0d0 satin", arc((0, 0), 0.04, -90, 90, 13))
        for start in range(0, 360, 40):
            tip = arc((0, 0), 0.004, start + 20, start + 20, 1)
            segment = np.vstack([tip, arc((0, 0), 0.034, start + 3, start + 37, 4)])
            kit.add("flesh #ffa424 gloss", upright(segment, 0.0008), [range(5)])


def _cut_in_half(kit: Kit, skin: str, flesh: str, side: np.ndarray) -> None:
    """The back half of a fruit with that (radius, y) profile, with its cut face to the front."""
    rows = [
        np.c_[side[:, 0] * np.cos(turn), side[:, 1], -side[:, 0] * np.sin(turn)] for turn in np.linspace(0, np.pi, 11)
    ]
    kit.skin(skin, rows, closed=False, crease=80)
    outline = np.vstack([side, side[-2:0:-1] * (-1, 1)])
    kit.add(skin, upright(outline), [range(len(outline))])
    kit.add(flesh, upright(0.95 * outline, 0.0004), [range(len(outline))])
    kit.grip((0.04, 0, -0.01))
