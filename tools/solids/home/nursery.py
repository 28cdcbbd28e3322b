"""Furniture for babies."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, RED, YELLOW, either, ring
from tools.solids.furniture import shapes as s
from tools.solids.home.things import ROUND, thing
from tools.solids.kit import Kit, circle


def _bars(
    kit: Kit, look: str, start: tuple[float, float], end: tuple[float, float], heights: tuple[float, float]
) -> None:
    """Two rails from one (x, z) to another, with bars between them that are far enough apart to see a baby through."""
    thick = either(kit, 1, 1.4)
    for y in heights:
        kit.beam(look, (start[0], y, start[1]), (end[0], y, end[1]), (0.026 * thick, 0.04 * thick), 0.006)
    count = round(float(np.linalg.norm(np.subtract(end, start))) / (0.11 * thick))
    for x, z in np.linspace(start, end, count + 1)[1:-1]:
        kit.tube(look, [(x, y, z) for y in heights], 0.008 * thick, 6)


def _pen(kit: Kit, look: str, half: tuple[float, float], heights: tuple[float, float], front: float) -> None:
    x, z = half
    for side in (1, -1):
        _bars(kit, look, (side * x, -z), (side * x, z), heights)
        _bars(kit, look, (-x, side * z), (x, side * z), (heights[0], front))
    for _ in s.corners(kit, x, z):
        kit.block(look, (-0.024, 0, -0.024), (0.024, heights[1] + 0.05, 0.024), 0.008)
        kit.ball(look, (0, heights[1] + 0.07, 0), 0.03, 10)


@thing("crib", "white wooden", "brown wooden", large=True, turn=75)
def crib(kit: Kit) -> None:
    """Its head is toward -z, as a bed's is, and its sides are let down."""
    with kit.placed(turn=(0, -90, 0)):
        _pen(kit, f"frame {either(kit, '#efece5 satin', s.TOY_WOOD)} recolor", (0.62, 0.33), (0.4, 0.95), 0.7)
        s.cushion(
            kit, f"mattress {either(kit, '#a9cbe8', '#7fd4fb')} cloth", (0, 0.44, 0), (1.2, 0.12, 0.62), 0.03, 0.03
        )
        s.pillow(kit, "pillow #f7f2df cloth", (-0.46, 0.52, 0), (0.24, 0.06, 0.38))
        kit.space("hollow", (-0.56, 0.5, -0.28), (0.56, 0.72, 0.28))
        s.surface(kit, "mattress", 0.5, (-0.3, 0.55), 0.26)
        s.clearance(kit, 0.37, 0.58, 0.3)


@thing("playpen", "brown wooden", "blue", large=True, turn=20)
def playpen(kit: Kit) -> None:
    _pen(kit, f"frame {either(kit, s.PINE, s.TOY_BLUE)} recolor", (0.58, 0.58), (0.07, 0.6), 0.6)
    s.cushion(kit, f"mat {either(kit, '#9fd0b4', YELLOW)} cloth", (0, 0.06, 0), (1.12, 0.06, 1.12), 0.025, 0.02)
    for n, colour in enumerate((RED, YELLOW, BLUE, "#4fc46f", RED)):
        kit.ball(f"beads {colour} gloss", (0.07 * n - 0.4, 0.42, 0.59), 0.032, 10)
    kit.tube(f"wire {s.STEEL}", [(-0.58, 0.42, 0.59), (0, 0.42, 0.59)], 0.005, 6)
    kit.space("hollow", (-0.52, 0.09, -0.52), (0.52, 0.62, 0.52))


@thing("high-chair", "brown wooden", large=True, turn=35)
def high_chair(kit: Kit) -> None:
    wood, thick = f"frame {either(kit, s.PINE, s.TOY_WOOD)} recolor", either(kit, 0.017, 0.024)
    for _ in s.corners(kit, 0.14, 0.13):
        s.rod(kit, wood, (0.11, 0, 0.12), (0, 0.57, 0), thick)
        kit.tube(wood, [(0.068, 0.22, 0.074), (0.068, 0.22, -0.13)], thick * 0.7, 8)
        kit.tube(wood, [(0.02, 0.57, 0), (0.035, 0.74, 0)], thick * 0.7, 8)
    kit.box(wood, (0, 0.34, 0.21), (0.4, 0.02, 0.1), 0.008)
    kit.box(wood, (0, 0.565, 0), (0.36, 0.03, 0.33), 0.012)
    pad = f"pad {either(kit, '#d9584f', RED)} cloth"
    s.cushion(kit, pad, (0, 0.59, 0.01), (0.3, 0.03, 0.28), 0.012)
    kit.box(wood, (0, 0.79, -0.16), (0.36, 0.44, 0.025), 0.012)
    s.cushion(kit, pad, (0, 0.8, -0.14), (0.29, 0.34, 0.03), 0.012)
    for _ in kit.both_sides():
        kit.box(wood, (0.178, 0.745, 0), (0.035, 0.022, 0.33), 0.008)
    kit.box("tray #f1efea gloss", (0, 0.765, 0.24), (0.46, 0.03, 0.22), 0.014)
    s.surface(kit, "seat", 0.605, 0.13, (-0.11, 0.11))
    s.surface(kit, "tray", 0.78, 0.2, (0.15, 0.33))


@thing("pacifier", "blue", turn=50, scales=(0.8, 1.6))
def pacifier(kit: Kit) -> None:
    kit.ball(f"shield {BLUE} gloss recolor", (0, 0, 0), (0.027, 0.02, 0.004))
    with kit.placed(turn=(-90, 0, 0)):
        kit.lathe(
            "teat #e6b06a gloss",
            [(0.006, 0), (0.005, 0.012), (0.0095, 0.022), (0.008, 0.03), (0, 0.033)],
            14,
            crease=70,
        )
    kit.ball("knob #ffffff gloss", (0, 0, 0.004), 0.009)
    with kit.placed((0, -0.003, 0.022), (0, 0, 70)):
        ring(kit, f"ring {YELLOW} gloss", 0.015, 0, 0.0028, 20)


@thing("rattle", "yellow", **ROUND)
def rattle(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 62)):
        kit.ball(f"head {YELLOW} gloss recolor", (0, 0.115, 0), 0.038, 24)
        ring(kit, f"band {RED} gloss", 0.038, 0.115, 0.006, 24)
        for x, z in circle(7) * 0.028:
            kit.ball(f"handle {BLUE} gloss", (x, 0.138, z), 0.005, 8)
        kit.tube(f"handle {BLUE} gloss", [(0, 0.02, 0), (0, 0.09, 0)], 0.007)
        with kit.placed(turn=(90, 0, 0)):
            ring(kit, f"band {RED} gloss", 0.02, 0, 0.006, 20)
        kit.grip((0, 0.04, 0))


@thing("baby-bottle", "white", **ROUND)
def baby_bottle(kit: Kit) -> None:
    kit.lathe("milk #f8f6ee gloss", [(0, 0), (0.026, 0), (0.03, 0.006), (0.03, 0.105), (0.024, 0.118)], 24)
    kit.lathe(f"collar {BLUE} satin recolor", [(0.028, 0.114), (0.029, 0.134), (0.02, 0.138)], 24)
    teat = [(0.021, 0.137), (0.017, 0.15), (0.006, 0.158), (0.007, 0.174), (0, 0.179)]
    kit.lathe("teat #e6b06a gloss", teat, 18, crease=80)
    for n, y in enumerate(np.linspace(0.025, 0.095, 7)):
        kit.box(f"marks {BLUE} satin", (0, y, 0.0295), (0.01 if n % 2 else 0.018, 0.002, 0.002))
