"""Tools for one hand. Each lies flat, with its working end toward +z."""

from __future__ import annotations

import numpy as np

from tools.solids.implements.common import BLACK, BLUE, DARK_WOOD, RED, STEEL, WOOD, implement
from tools.solids.kit import Kit, circle

_LYING = (90, 0, 0)  # turns what is drawn in x and y to lie in x and z
_SIDE_ON = {"turn": 70, "has_front": False}


@implement("knife", "silver", **_SIDE_ON)
def knife(kit: Kit) -> None:
    """Its edge is toward +x."""
    with kit.placed((0, 0.01, 0), _LYING):
        edge = [(0.032, -0.05), (0.032, 0.04), (0.025, 0.095), (0.006, 0.145), (-0.028, 0.18), (-0.032, -0.05)]
        kit.prism(STEEL, edge, -0.0015, 0.0015)
        kit.box(BLACK, (-0.017, -0.115, 0), (0.03, 0.13, 0.02), 0.008)
    kit.grip((-0.017, 0.01, -0.115))


@implement("spoon", "wooden", "brown", also=("wooden spoon",), **_SIDE_ON)
def spoon(kit: Kit) -> None:
    kit.tube(WOOD, [(0, 0.012, -0.15), (0, 0.012, 0.08)], [0.01, 0.007])
    with kit.placed((0, 0, 0.108), scale=(0.72, 1, 1)):
        kit.lathe(WOOD, [(0, 0), (0.028, 0.004), (0.042, 0.018), (0.038, 0.018), (0.024, 0.009), (0, 0.006)], 16)
    kit.grip((0, 0.012, -0.11))


@implement("pencil", "yellow", **_SIDE_ON)
def pencil(kit: Kit) -> None:
    with kit.placed((0, 0.007, 0), _LYING):
        kit.tube("rubber #ee8f9a matte", [(0, -0.1, 0), (0, -0.082, 0)], 0.007)
        kit.tube("paint #f5b81c satin recolor", [(0, -0.082, 0), (0, 0.07, 0)], 0.007, 6)
        kit.lathe(WOOD, [(0.007, 0.07), (0.003, 0.088)], 6)
        kit.lathe(BLACK, [(0.003, 0.088), (0, 0.1)], 6)
    kit.grip((0, 0.007, 0.03))


@implement("paintbrush", "brown", **_SIDE_ON)
def paintbrush(kit: Kit) -> None:
    with kit.placed((0, 0.015, 0), _LYING):
        kit.lathe(DARK_WOOD, [(0, -0.16), (0.005, -0.158), (0.01, 0.02), (0.008, 0.07)], 10)
        kit.lathe(STEEL, [(0.009, 0.07), (0.01, 0.105)], 10)
        kit.lathe(RED, [(0.01, 0.105), (0.015, 0.122), (0.01, 0.143), (0, 0.16)], 10)
    kit.grip((0, 0.015, -0.06))


@implement("toothbrush", "blue", **_SIDE_ON)
def toothbrush(kit: Kit) -> None:
    kit.box(BLUE, (0, 0.006, 0), (0.016, 0.012, 0.2), 0.005)
    kit.box("bristles #ffffff matte", (0, 0.019, 0.08), (0.014, 0.016, 0.034), 0.002)
    kit.grip((0, 0.006, -0.06))


@implement("hammer", "gray", **_SIDE_ON)
def hammer(kit: Kit) -> None:
    """Its face is toward +x."""
    head = "head #676d78 satin"
    kit.tube(WOOD, [(0, 0.022, -0.18), (0, 0.022, 0.16)], [0.017, 0.013])
    kit.tube(head, [(x, 0.022, 0.158) for x in (-0.02, 0.035, 0.05, 0.075)], [0.021, 0.018, 0.022, 0.022])
    kit.tube(head, [(-0.02, 0.022, 0.158), (-0.05, 0.022, 0.152), (-0.075, 0.022, 0.128)], [0.02, 0.014, 0.004])
    kit.grip((0, 0.022, -0.12))


@implement("axe", "red", **_SIDE_ON)
def axe(kit: Kit) -> None:
    """Its edge is toward +x."""
    with kit.placed((-0.05, 0.02, 0), _LYING):
        kit.tube(WOOD, [(0, -0.38, 0), (0, 0.37, 0)], 0.019)
        kit.prism(RED, [(-0.045, 0.27), (0.04, 0.27), (0.11, 0.23), (0.11, 0.37), (-0.045, 0.355)], -0.02, 0.02, 0.004)
        kit.prism(STEEL, [(0.108, 0.23), (0.135, 0.215), (0.148, 0.3), (0.135, 0.38), (0.108, 0.37)], -0.008, 0.008)
        kit.grip((0, -0.29, 0))


@implement("baseball-bat", "wooden", "brown", **_SIDE_ON)
def baseball_bat(kit: Kit) -> None:
    with kit.placed((0, 0.037, 0), _LYING):
        kit.lathe(BLACK, [(0, -0.41), (0.025, -0.405), (0.025, -0.395), (0.015, -0.385), (0.016, -0.18)], 14)
        kit.lathe(WOOD, [(0.016, -0.18), (0.021, -0.05), (0.034, 0.14), (0.037, 0.38), (0.026, 0.405), (0, 0.41)], 14)
        kit.grip((0, -0.33, 0))


@implement("tennis-racket", "red", **_SIDE_ON)
def tennis_racket(kit: Kit) -> None:
    across, along, middle = 0.125, 0.16, 0.17
    with kit.placed((0, 0.017, 0), _LYING):
        rim = np.c_[circle(28) * (across, along) + (0, middle), np.zeros(28)]
        kit.tube(RED, [*rim, *rim[:2]], 0.011, 6)
        kit.tube(BLACK, [(0, -0.34, 0), (0, -0.13, 0)], 0.017, 8)
        for _ in kit.both_sides():
            kit.tube(RED, [(0, -0.14, 0), (0.025, -0.04, 0), (0.085, 0.052, 0)], 0.009, 6)
        for share in np.linspace(-0.8, 0.8, 8):
            chord, gut = 2 * np.sqrt(1 - share**2), "strings #f1f1e8 matte"
            kit.box(gut, (share * across, middle, 0), (0.004, chord * along, 0.003))
            kit.box(gut, (0, middle + share * along, 0), (chord * across, 0.004, 0.003))
        kit.grip((0, -0.27, 0))


@implement("golf-club", "silver", **_SIDE_ON)
def golf_club(kit: Kit) -> None:
    """Its toe is toward +x."""
    with kit.placed((-0.05, 0.025, 0), _LYING):
        kit.tube(BLACK, [(0, -0.5, 0), (0, -0.25, 0)], 0.014)
        kit.tube(STEEL, [(0, -0.25, 0), (0, 0.46, 0)], 0.008)
        kit.ball(BLACK, (0.045, 0.468, 0), (0.062, 0.032, 0.025))
        kit.grip((0, -0.42, 0))


@implement("fishing-rod", "brown", **_SIDE_ON)
def fishing_rod(kit: Kit) -> None:
    """Its reel is toward +x."""
    with kit.placed((0, 0.025, 0), _LYING):
        kit.tube(WOOD, [(0, -0.9, 0), (0, -0.55, 0)], 0.017)
        kit.tube(DARK_WOOD, [(0, -0.55, 0), (0, 0.9, 0)], [0.012, 0.005])
        kit.tube(STEEL, [(0.045, -0.58, -0.025), (0.045, -0.58, 0.025)], 0.04, 14)
        kit.grip((0, -0.7, 0))


@implement("sponge", "yellow", has_front=False)
def sponge(kit: Kit) -> None:
    kit.box("foam #f7d038 matte recolor", (0, 0.03, 0), (0.12, 0.06, 0.17), 0.018)
    for x, z, radius in ((-0.03, -0.04, 0.024), (0.02, 0.05, 0.03), (0.04, 0.01, 0.02), (-0.02, 0.06, 0.018)):
        kit.ball("suds #ffffff matte", (x, 0.062, z), radius, 10)
