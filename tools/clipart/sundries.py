"""Hats, food and a rainbow that the emoji lack."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from tools.clipart.easel import arc, darker
from tools.clipart.furniture import DARK, PALE, STEEL
from tools.clipart.outdoors import BLUE, RED, YELLOW
from tools.clipart.piece import Piece, drawn, easel


def hats() -> Iterator[Piece]:
    """They rank below the plain hat, so that each is chosen only when it is asked for."""
    return (replace(piece, more={"quality": 0.62}) for piece in _fancy_hats())


def _fancy_hats() -> Iterator[Piece]:
    e = easel(0.62, 0.3, 280)
    e.shape([(-0.3, 0.05), *arc((0, 0.1), (0.19, 0.18), 165, 15), (0.3, 0.05), (0, 0.02)], DARK, 0.02)
    for side in (-1, 1):
        e.limb([(-0.06, 0.1 + 0.025 * side), (0.06, 0.1 - 0.025 * side)], 0.008, PALE, 0)
    e.oval((0, 0.18), (0.046, 0.048), PALE, 0.5)
    e.bubbles([(x, 0.185, 0.012) for x in (-0.018, 0.018)], DARK, 0)
    yield drawn("pirate hat, hat", e, "black pirate")

    e = easel(0.6, 0.36, 280)
    for side in (-1, 1):
        horn = [(0.15, 0.08), (0.25, 0.13), (0.29, 0.23), (0.26, 0.35), (0.23, 0.23), (0.13, 0.17)]
        e.shape([(side * x, y) for x, y in horn], "#f8ecd0", 0.006)
    e.shape(arc((0, 0.04), (0.2, 0.21), 0, 180), STEEL)
    e.box((-0.21, 0.21), (0, 0.065), "#d89c48", 0.025, 0.9)
    yield drawn("viking hat, hat, helmet", e, "silver viking")

    e = easel(0.66, 0.28, 280)
    e.box((-0.16, 0.16), (0.04, 0.27), "#b87840", 0.08, 0.9)
    e.box((-0.16, 0.16), (0.06, 0.11), "#6a4030", 0.01, 0)
    e.limb(arc((0, 0.16), (0.33, 0.13), 200, 340), 0.03, "#c88848")
    yield drawn("cowboy hat, hat", e, "brown cowboy")

    e = easel(0.46, 0.42, 280)
    e.bubbles([(-0.12, 0.27, 0.11), (0.12, 0.27, 0.11), (0, 0.31, 0.11)], "#fff")
    e.box((-0.17, 0.17), (0, 0.2), PALE, 0.02, 0.7)
    yield drawn("chef hat, hat", e, "white chef")

    e = easel(0.36, 0.5, 280)
    e.shape([(-0.16, 0.02), (0.16, 0.02), (0, 0.42)], "#9a62dc", 0.015)
    e.bubbles([(0, 0.45, 0.045), (-0.06, 0.08, 0.028), (0.07, 0.12, 0.028), (-0.015, 0.22, 0.026)], YELLOW)
    yield drawn("party hat, hat", e, "purple silly party funny")

    e = easel(0.56, 0.22, 280)
    e.shape(arc((0.04, 0.02), (0.2, 0.19), 0, 180), BLUE, 0.008)
    e.limb([(-0.26, 0.02), (-0.02, 0.03)], 0.022, RED)
    yield drawn("cap, baseball cap", e, "blue", "left")


def food() -> Iterator[Piece]:
    e = easel(0.5, 0.22, 280)
    e.shape([(-0.18, 0.01), (0.18, 0.01), (0.225, 0.1), (-0.225, 0.1)], STEEL, 0.01, 0.6)
    e.shape(arc((0, 0.11), (0.22, 0.1), 0, 180), "#f2b868", 0.005)
    e.bubbles([(-0.22 + 0.055 * n, 0.105, 0.03) for n in range(9)], darker("#f2b868", 0.93))
    for x in (-0.07, 0, 0.07):
        e.limb([(x, 0.185), (1.25 * x, 0.155)], 0.009, "#c82c44", 0)
    yield drawn("pie, cherry pie, apple pie", e, "brown")

    e = easel(0.42, 0.22, 280)
    e.limb([(0.18, 0.16), (0.195, 0.21)], 0.012, "#8a6a38")
    e.shape([*arc((0, 0.2), (0.2, 0.19), 190, 350), *arc((0, 0.19), (0.19, 0.09), 350, 190)], "#fcd43c", 0.006)
    yield drawn("banana", e, "yellow")


def rainbow() -> Iterator[Piece]:
    """A whole bow, where the emoji is half of one."""
    e = easel(6.0, 3.0, 640)
    for band, colour in enumerate(("#f04a55", "#ff9a3c", "#ffd93d", "#5fd068", "#3fa9f5", "#8f6be8")):
        outer = 3.0 - 0.17 * band
        e.shape([*arc((0, 0), (outer, outer), 0, 180), *arc((0, 0), (outer - 0.18,) * 2, 180, 0)], colour, 0.0, 0.15)
    yield replace(drawn("rainbow", e, "red colorful"), more={"quality": 0.95})
