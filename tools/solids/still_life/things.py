"""Made things whose other models are too thin, or too plain, to show their colour or bear a close look."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import limb, lumpy
from tools.solids.coats import coat, ramp
from tools.solids.declaring import thing
from tools.solids.furniture.outdoors import canopy
from tools.solids.furniture.shapes import WALNUT
from tools.solids.furniture.tables import dining_table
from tools.solids.kit import Kit, circle, rounded

HEAD_ON: dict[str, Any] = {"has_front": False, "turn": 0, "quality": 0.9}
_CUTLERY = "steel #d2d2d0 metallic=0.95 roughness=0.2 recolor"


@thing("umbrella 2", "red open displayed", **HEAD_ON)
def resting_umbrella(kit: Kit) -> None:
    """It rests on its rim and its handle, as an open one does."""
    with kit.placed(turn=(0, -52, 0)), kit.placed(turn=(50, 0, 0)):
        canopy(kit, ("canopy #b9252b satin recolor",), 8, 0.55, 0.6, 0.92, 1.2)
        kit.tube("shaft #b4b8bc chrome", [(0, 0.1, 0), (0, 1.0, 0)], 0.007)
        for x, z in circle(16)[1::2]:
            kit.tube("shaft #505258 metal", [(0, 0.56, 0), (0.3 * x, 0.825, 0.3 * z)], 0.003, 4)
        kit.tube(
            "handle #4a2c1a gloss", rounded([(0, 0.13, 0), (0, -0.06, 0), (0, -0.06, -0.12), (0, 0.04, -0.12)]), 0.015
        )


@thing("tennis racket 2", "blue displayed", **HEAD_ON)
def strung_racket(kit: Kit) -> None:
    """It stands on the side of its head and the end of its grip."""
    frame, (long, wide), middle = "frame #1c58b0 lacquer recolor", (0.165, 0.128), 0.168
    with kit.placed(turn=(-14, 0, 13)):
        rim = circle(48) * (long, wide) + (middle, 0)
        rim[:, 1] *= 1 + 0.3 * (rim[:, 0] - middle)
        kit.tube(frame, np.c_[[*rim, *rim[:2]], np.zeros(50)], 0.0115, 8)
        kit.tube(
            "guard #202024 satin",
            np.c_[(np.r_[rim[-9:], rim[:10]] - (middle, 0)) * 1.045 + (middle, 0), np.zeros(19)],
            0.0075,
            6,
        )
        for side in (1, -1):
            throat = rounded([(-0.16, 0.006, 0), (-0.08, 0.014, 0), (0.0, 0.056, 0), (0.08, 0.106, 0)]) * (1, side, 1)
            kit.tube(frame, throat, 0.0115, 8)
            kit.tube("flash #f0f0ec gloss", np.c_[rim[side * 11 : side * 14 : side], np.zeros(3)], 0.0119, 8)
        wraps = np.linspace(-0.335, -0.15, 37)
        kit.tube("grip #222226 rubber", np.c_[wraps, np.zeros((37, 2))], np.resize([0.0165, 0.0165, 0.0152], 37), 8)
        kit.tube(frame, [(-0.345, 0, 0), (-0.333, 0, 0)], 0.019, 8)
        gut = "strings #d8d070 matte"
        for share in np.linspace(-0.86, 0.86, 14):
            half = long * math.sqrt(1 - share**2)
            kit.tube(
                gut,
                [
                    (middle - half, share * wide * (1 - 0.3 * half), 0),
                    (middle + half, share * wide * (1 + 0.3 * half), 0),
                ],
                0.0014,
                4,
            )
        for share in np.linspace(-0.88, 0.88, 18):
            half = wide * math.sqrt(1 - share**2) * (1 + 0.3 * share * long)
            kit.tube(gut, [(middle + share * long, -half, 0), (middle + share * long, half, 0)], 0.0014, 4)


@thing("knife 2", "silver displayed", **HEAD_ON)
def cooks_knife(kit: Kit) -> None:
    x = 0.2 * np.sin(np.linspace(0, math.pi / 2, 24))
    spine, edge = 0.024 - 0.02 * (x / 0.2) ** 4, -0.022 + 0.026 * (x / 0.2) ** 3
    with kit.placed(turn=(-42, 0, 0)), kit.placed(turn=(0, 0, 7)):
        section = ((0, 0), (0.09, 0.0005), (0.5, 0.0016), (1, 0.0018), (1, -0.0018), (0.09, -0.0005))
        rows = [
            [(along, low + share * (high - low), z) for share, z in section]
            for along, low, high in zip(x, edge, spine, strict=True)
        ]
        kit.skin("blade #c4c6ca metallic=0.85 roughness=0.3 recolor", rows, crease=25)
        for paint in coat(kit, "blade", 384):
            paint.shade(0.86 + 0.2 * np.sin(42 * paint.x + 30 * paint.y - 0.6) * np.sin(17 * paint.x + 1))
            paint.grain((0.0005, 0.02, 1), 0.035)
            paint.tint("#fafafa", ramp(paint.y - np.interp(paint.x, x, edge), 0.0045, 0.003))
        grip = [
            (-0.012, 0.024),
            (-0.11, 0.025),
            (-0.124, 0.018),
            (-0.122, -0.008),
            (-0.108, -0.008),
            (-0.1, 0.001),
            (-0.05, -0.002),
            (-0.012, 0.002),
        ]
        kit.prism("handle #2c1c14 roughness=0.35 recolor", rounded([*grip, grip[0]], 2)[:-1], -0.009, 0.009, 0.004)
        kit.prism(
            "steel #c8cace chrome",
            [(0.002, 0.024), (-0.013, 0.024), (-0.013, 0.001), (-0.005, -0.004), (-0.003, -0.022), (0.002, -0.022)],
            -0.007,
            0.007,
            0.002,
        )
        for along in (-0.03, -0.064, -0.098):
            kit.ball("steel #e0e2e4 metal", (along, 0.0125, 0.0085), (0.0034, 0.0034, 0.0012), 10)


def _add_stem(kit: Kit, outline: list[tuple[float, float, float]]) -> None:
    """Add the handle of a fork or a spoon, through (x, height, half width) stations."""
    across, up = circle(10).T
    stations = rounded(outline, 3)
    kit.skin(
        _CUTLERY, [np.c_[np.full(10, x), y + 0.22 * (half + 0.003) * up, half * across] for x, y, half in stations]
    )


def _polish(kit: Kit) -> None:
    """Steel mirrors what is near it, in streaks that the renderer's far world cannot give."""
    for paint in coat(kit, "steel", 192):
        paint.shade(0.8 + 0.24 * paint.noise((0.035, 0.006, 0.005)))


_HANDLE = [(-0.116, 0.002, 0.001), (-0.114, 0.002, 0.0125), (-0.08, 0.005, 0.0105), (-0.01, 0.014, 0.0036)]


@thing("fork 2", "silver displayed", **HEAD_ON)
def table_fork(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 3)), kit.placed(turn=(50, 0, 0)):
        _add_stem(kit, [*_HANDLE, (0.016, 0.009, 0.004), (0.028, 0.004, 0.0145), (0.046, 0.001, 0.0145)])
        for z in np.linspace(-0.012, 0.012, 4):
            tine = rounded([(0.04, 0.0015, z), (0.066, 0.0, z), (0.094, 0.009, 0.92 * z)], 2)
            kit.tube(_CUTLERY, tine, np.linspace(0.0027, 0.001, len(tine)), 6)
        _polish(kit)


@thing("spoon 2", "silver displayed", **HEAD_ON)
def table_spoon(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 3)), kit.placed(turn=(50, 0, 0)):
        _add_stem(kit, [*_HANDLE, (0.012, 0.012, 0.0034), (0.026, 0.0095, 0.007)])
        with kit.placed((0.057, 0, 0), scale=(1.55, 1, 1)):
            hollow = [(radius, 0.01 * (radius / 0.0225) ** 2) for radius in np.linspace(0, 0.0225, 8)]
            kit.lathe(_CUTLERY, [*hollow, *((radius, y + 0.0016) for radius, y in hollow[::-1])], 28, crease=60)
        _polish(kit)


@thing("toothbrush 2", "blue displayed", **HEAD_ON)
def tufted_toothbrush(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 2)), kit.placed(turn=(0, 12, 0)):
        body = [(-0.09, 0, 0, 0.005), (-0.06, 0.003, 0, 0.0085), (-0.015, 0.004, 0, 0.0062), (0.005, 0.005, 0, 0.008)]
        limb(kit, "handle #2474cc gloss recolor", [*body, (0.03, 0.003, 0, 0.0036), (0.068, 0.001, 0, 0.003)], 12, 3)
        kit.ball("handle #2474cc gloss recolor", (0.08, 0.001, 0), (0.019, 0.0035, 0.0078), 16)
        kit.ball("grip #f0f0ec rubber", (-0.056, 0.0065, 0.0015), (0.024, 0.0055, 0.0052), 14)
        for x in np.linspace(-0.004, 0.008, 4):
            kit.ball("grip #f0f0ec rubber", (x, 0.0105, 0.001), (0.0011, 0.002, 0.0045), 8)
        for row, x in enumerate(np.linspace(0.066, 0.095, 11)):
            look = f"bristles {'#a4d8ec' if 4 <= row <= 6 else '#f6f6f2'} matte"
            for z in (-0.004, 0, 0.004):
                kit.tube(look, [(x, 0.002, z), (x, 0.018 + 0.0008 * (row % 2), 1.2 * z)], [0.0013, 0.0019], 5)


@thing("tv 2", "red", turn=24, quality=0.74, scales=(0.8, 1.2))
def portable_television(kit: Kit) -> None:
    """Its case is wide enough to have a colour."""
    dark = "trim #1c1c20 satin"
    kit.block("body #b8302c gloss recolor", (-0.3, 0.02, -0.16), (0.3, 0.47, 0.16), 0.035)
    kit.block(dark, (-0.258, 0.1, 0.1), (0.258, 0.435, 0.163), 0.014)
    x, y = np.meshgrid(np.linspace(-1, 1, 9), np.linspace(1, -1, 7))
    glass = np.dstack([0.236 * x, 0.268 + 0.148 * y, 0.176 - 0.006 * (x**2 + y**2)])
    uvs = np.dstack([0.5 + 0.42 * x, 0.5 - 0.49 * y]).reshape(-1, 2)
    kit.skin("screen #ffffff gloss broadcast use:screen", glass, closed=False, uvs=uvs)
    for across in np.linspace(0.12, 0.23, 4):
        kit.ball("knobs #c8cace metal", (across, 0.064, 0.16), (0.011, 0.011, 0.008), 10)
    for up in (0.054, 0.064, 0.074):
        kit.box(dark, (-0.14, up, 0.16), (0.2, 0.003, 0.002))
    for _ in kit.both_sides():
        kit.block(dark, (0.18, 0, -0.12), (0.24, 0.03, 0.12), 0.006)
    kit.space("surface", (-0.25, 0.47, -0.12), (0.25, 3.47, 0.12), name="top")


@thing("bed 3", "blue double displayed", turn=58, quality=0.9)
def made_bed(kit: Kit) -> None:
    """A duvet hangs over it, so nothing goes in or under it."""
    kit.block("frame #8c8478 cloth", (-0.76, 0.0, -1.0), (0.76, 0.32, 1.0), 0.03)
    kit.block("frame #8c8478 cloth", (-0.82, 0.0, -1.1), (0.82, 1.0, -1.0), 0.04)
    kit.block("mattress #ecebe6 cloth", (-0.75, 0.32, -1.0), (0.75, 0.54, 0.98), 0.06)
    _drape(kit, "covers #4c74ac cloth recolor", (-0.42, 1.42), 0.59, 0.42)
    _drape(kit, "sheet #f0efea cloth", (-0.56, -0.28), 0.625, 0.36)
    for side in (-1, 1):
        with lumpy(kit, 0.14, 0.007), kit.placed((0.37 * side, 0.69, -0.8), (38 + 4 * side, 0, 0)):
            across, along = np.meshgrid(np.linspace(-1, 1, 15), np.linspace(-1, 1, 11))
            plump = 0.1 * np.sqrt((1 - across**4) * (1 - along**4))
            for face in (1, -1):
                points = np.dstack(
                    [0.35 * across * (0.94 + 0.06 * along**2), face * plump, 0.23 * along * (0.92 + 0.08 * across**2)]
                )
                kit.skin("pillow #f0efea cloth", points, closed=False)
    kit.space("surface", (-0.68, 0.6, -0.25), (0.68, 3.6, 0.9), name="top")


def _drape(kit: Kit, look: str, along: tuple[float, float], top: float, drop: float) -> None:
    """Add a cloth that lies on the mattress, and hangs in folds over its sides and its foot."""
    x, z = np.meshgrid(
        np.linspace(-0.73 - drop, 0.73 + drop, 56), np.linspace(*along, round(26 * (along[1] - along[0])))
    )
    over = np.dstack([x - x.clip(-0.73, 0.73), 0 * x, z - np.minimum(z, 0.97)])
    hang = np.linalg.norm(over, axis=2) + 1e-6
    bend = np.minimum(hang / 0.08, math.pi / 2)
    fall = 0.08 * (1 - np.cos(bend)) + np.maximum(hang - 0.04 * math.pi, 0)
    out = (top - 0.51) * np.sin(bend) + fall * (0.12 + 0.09 * np.sin(15 * (x + z) + 2 * np.sin(5 * z - 3 * x)))
    points = np.dstack([x, top - fall, z]) - over + over * (out / hang)[..., None]
    with lumpy(kit, 0.3, 0.011), lumpy(kit, (0.2, 0.1, 0.07), 0.004):
        kit.skin(look, np.maximum(points, (-9, 0.04, -9)), closed=False)


@thing("dining table", "brown wooden displayed dressed", also="dinner table", has_front=False, turn=24, quality=0.9)
def laid_table(kit: Kit) -> None:
    """It is laid for six, which is all that tells it from any other table."""
    dining_table(kit, WALNUT)
    kit.spaces[:] = [space for space in kit.spaces if space.kind == "surface"]
    places = [*((x, side * 0.28) for x in (-0.27, 0.27) for side in (-1, 1)), (-0.6, 0), (0.6, 0)]
    for x, z in places:
        with kit.placed((x, 0.76, z), (0, 90 * (z == 0), 0)):
            kit.block("mats #cdbf9f cloth", (-0.19, 0, -0.135), (0.19, 0.003, 0.135))
            rim = [(0, 0.008), (0.075, 0.008), (0.095, 0.02), (0.125, 0.027), (0.124, 0.022), (0.07, 0.003)]
            kit.lathe("plates #f4f3ef gloss", rim, 20)
            kit.block("napkins #9c2c2c matte", (0.138, 0.003, -0.09), (0.182, 0.016, 0.09), 0.004)
    for x in (-0.12, 0.12):
        stick = [(0.042, 0), (0.036, 0.012), (0.01, 0.025), (0.008, 0.1), (0.019, 0.115), (0.016, 0.13)]
        kit.lathe("candlesticks #b8964c metal", stick, 12, (x, 0.76, 0))
        kit.lathe("candles #f2ead4 satin", [(0.011, 0.12), (0.009, 0.27), (0, 0.275)], 8, (x, 0.76, 0))
