"""Insects, spiders, snails and worms. They are made several times life size, or no picture would show them."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import blade, limb, lumpy, pick, trunk
from tools.solids.coats import coat, ramp
from tools.solids.creatures.features import SIDE_ON, eyes, fin, fur
from tools.solids.declaring import thing
from tools.solids.kit import Kit, Look
from tools.solids.trees.foliage import directions

CENTIMETRES = 0.01


def _jointed(kit: Kit, look: str, points: Any, thick: float) -> None:
    """A leg or feeler and its mirror image, thinner at each joint."""
    for _ in kit.both_sides():
        for step in range(len(points) - 1):
            radii = thick * 0.72**step * np.array([0.85, 1.1, 0.75])
            kit.tube(look, np.linspace(points[step], points[step + 1], 3), radii, 6)
            kit.ball(look, points[step + 1], radii[0], 6)


def _legs(
    kit: Kit,
    look: str,
    hip: tuple[float, float, float],
    reach: float,
    knee: float,
    thick: float,
    turns: Any = (48, -5, -52),
) -> None:
    x, y, z = hip
    for turn in np.radians(turns):
        out, ahead = reach * math.cos(turn), reach * math.sin(turn)
        bends = ((0, y, 0.15), (0.4, knee, 0.45), (0.75, 0.2 * knee, 0.85), (1, 0, 1.2))
        _jointed(kit, look, [(x + out * a, height, z + ahead * b) for a, height, b in bends], thick)


@thing("ant", "brown red", **SIDE_ON)
def ant(kit: Kit) -> None:
    look = "body #5f2410 roughness=0.28 recolor"
    with kit.placed(scale=1.5 * CENTIMETRES):
        with kit.placed((0, 1.25, -1.55), (-16, 0, 0)):
            trunk(
                kit,
                "gaster #2b150d roughness=0.25",
                [
                    (-1.1, 0, 0.05, 0.05),
                    (-0.8, 0, 0.5, 0.48),
                    (0.1, 0, 0.76, 0.72),
                    (0.75, 0, 0.5, 0.5),
                    (0.85, 0, 0.1, 0.1),
                ],
            )
        limb(
            kit,
            look,
            [
                (0, 1.3, -0.8, 0.1),
                (0, 1.25, -0.3, 0.14),
                (0, 1.35, 0, 0.3),
                (0, 1.35, 0.25, 0.2),
                (0, 1.55, 0.65, 0.38),
                (0, 1.6, 0.9, 0.26),
            ],
            12,
        )
        kit.ball(look, (0, 1.42, -0.52), (0.17, 0.28, 0.12), 8)
        with kit.placed((0, 1.7, 1.55), (32, 0, 0)):
            kit.ball(look, (0, 0, 0), (0.47, 0.4, 0.58), 16)
            eyes(kit, (0.37, 0.15, 0.08), 0.13)
            _jointed(kit, look, [(0.25, -0.1, 0.42), (0.24, -0.12, 0.75), (0.03, -0.15, 0.88)], 0.09)
        _jointed(kit, look, [(0.15, 1.85, 1.85), (0.55, 2.65, 2.0), (0.95, 2.35, 3.1)], 0.05)
        _legs(kit, look, (0.15, 1.2, 0.25), 2.1, 1.65, 0.085)
        for paint in coat(kit, "gaster", 96):
            paint.tint("#6e4020", 0.6 * ramp(np.sin(paint.z * 15), 0.6, 1))


@thing("bee", "yellow black", also="bumblebee", **SIDE_ON)
def bee(kit: Kit) -> None:
    dark, gold = "body #1c150e matte", "#e5a417"
    masses = [((0, 1.2, -1.05), (0.82, 0.8, 1.3)), ((0, 1.45, 0.6), (0.72, 0.72, 0.72))]

    def band(z: float) -> str:
        return f"stripes {gold} matte" if (z + 0.25) % 0.8 > 0.4 or z > 0.9 else dark

    def banded(middle: float) -> Look:
        return lambda at: band(at[1] + middle)

    with kit.placed(scale=1.3 * CENTIMETRES):
        for middle, radii in masses:
            with kit.placed(middle, (90, 0, 0)):
                angles = np.linspace(0, math.pi, 25)
                kit.lathe(
                    banded(middle[2]),
                    np.c_[np.sin(angles) * radii[0], -np.cos(angles) * radii[2]],
                    14,
                    crease=90,
                )
            for way in directions(520):
                root, side = middle + way * radii * 0.96, np.cross(way, (0.3, 0.1, 1)) * 0.035
                kit.add(
                    band(root[2]),
                    [root - side, root + side, root + 0.24 * way + (0, 0, -0.08)],
                    [range(3)],
                    normals=[way] * 3,
                )
        kit.ball(dark, (0, 1.25, 1.55), (0.5, 0.52, 0.4), 14)
        for _ in kit.both_sides():
            kit.ball("eyes #0a0808 gloss", (0.36, 1.35, 1.66), (0.18, 0.34, 0.22), 12)
            for tip, width in (((1.3, 3.3, -1.3), 1.0), ((1.35, 2.6, -1.2), 0.65)):
                blade(
                    kit,
                    "wings #e6dcc4 glass opacity=0.5",
                    [(0.35, 2.0, 0.6), tip],
                    width,
                    (0.1, 0.3, 0.65, 0.95, 1, 0.7, 0.25),
                    0,
                    (0.1, 0.65, 0.75),
                )
                kit.tube("veins #4d3618 matte", [(0.35, 2.0, 0.6), tip], (0.025, 0.008), 4)
        _jointed(kit, dark, [(0.1, 1.5, 1.85), (0.3, 1.9, 2.1), (0.55, 1.6, 2.7)], 0.05)
        _legs(kit, dark, (0.35, 0.95, 0.5), 1.05, 0.85, 0.12)


@thing("ladybug", "red black", also="bug", options={"is_spotted": True}, turn=50, quality=0.78)
@thing("beetle", "green", options={"is_spotted": False}, turn=50, quality=0.7)
def beetle(kit: Kit, is_spotted: bool) -> None:
    black = "body #0e0c0c roughness=0.25"
    with kit.placed(scale=np.multiply(1.3 * CENTIMETRES, (1, 1, 1) if is_spotted else (0.9, 0.85, 1.3))):
        with kit.placed((0, 0.5, -0.2), scale=(1.3, 1.25, 1.5)):
            dome = [(0, -0.1), *((math.cos(angle), math.sin(angle)) for angle in np.linspace(0, math.pi / 2, 10))]
            kit.lathe(
                "case #d01c0c roughness=0.2" if is_spotted else "case #1f6a2c roughness=0.28 metallic=0.5", dome, 32
            )
        kit.ball("shield #0e0c0c roughness=0.22", (0, 0.78, 1.05), (0.8, 0.52, 0.55), 18)
        kit.ball(black, (0, 0.62, 1.55), (0.42, 0.28, 0.3), 12)
        _jointed(kit, black, [(0.2, 0.65, 1.75), (0.45, 0.85, 2.05), (0.75, 0.85, 2.25)], 0.04)
        _legs(kit, black, (0.7, 0.45, 0.15), 1.25, 0.5, 0.1)
        for paint in coat(kit, "case shield", 256):
            paint.tint("#180806", ramp(np.abs(paint.x), 0.04, 0.015))
            if is_spotted:
                for spot in ((0, 1.5, 0.65), (0.55, 1.63, -0.2), (1.03, 1.05, 0.4), (0.82, 1.08, -1.1)):
                    paint.blob("#0e0c0c", spot, 0.3)
                paint.blob("#f1eee2", (0.58, 0.92, 1.38), 0.24)
            else:
                paint.shade(1 + 0.14 * np.sin(paint.x * 32))
                paint.mottle("#8a9a2a", 0.7, 0.3)


@thing("butterfly", "orange black flying", turn=20, quality=0.78)
def butterfly(kit: Kit) -> None:
    fore = [(0.2, 0.6), (1.8, 3.0), (5.2, 4.3), (5.9, 3.6), (4.6, 1.6), (4.2, 0.2), (0.2, 0)]
    hind = [(0.2, 0.1), (3.6, 0.3), (4.3, -1.3), (3.2, -3.1), (1.3, -3.5), (0.2, -1.5)]
    with kit.placed(turn=(-32, 0, 0), scale=CENTIMETRES):
        for _ in kit.both_sides():
            with kit.placed(turn=(0, -20, 0)):
                for outline, z in ((fore, 0.03), (hind, 0)):
                    fin(kit, "wings #ec7a10 matte recolor", [(0.1, 0.2, z)] * 2, [(x, y, z) for x, y in outline], 24)
        for paint in coat(kit, "wings", 448):
            x, y = np.abs(paint.x) / math.cos(math.radians(20)), paint.y - 0.2
            angle, out = np.arctan2(y, x), np.hypot(x, y)
            limit = np.interp(
                angle,
                (-1.57, -1.2, -0.8, -0.35, 0, 0.3, 0.55, 0.68, 0.95, 1.3),
                (1.8, 3.5, 4.3, 4.2, 3.8, 4.7, 6.3, 6.0, 3.7, 1.3),
            )
            share = out / limit
            paint.tint("#f9b53c", 0.7 * ramp(out, 3, 0.5))
            paint.tint(
                "#15100e",
                ramp(np.abs(np.sin(angle * 9 + 0.25 * out)) * out, 0.75, 0.4)
                + ramp(share, 0.76, 0.8)
                + ramp(out, 4.2, 4.4),
            )
            dots = np.hypot(((angle * 7.5) % 1 - 0.5) * 0.6, (share - 0.89) * 4.5)
            paint.tint(
                "#f7f1e2",
                ramp(dots, 0.19, 0.13)
                + ramp(np.hypot(((angle * 6) % 1 - 0.5) * 0.8, out - 4.75), 0.28, 0.2) * (share < 0.85),
            )
            paint.grain(0.06, 0.04)
        limb(
            kit,
            "body #1a1412 matte",
            [
                (0, -2.2, 0.1, 0.12),
                (0, -1.2, 0.1, 0.26),
                (0, -0.4, 0.1, 0.18),
                (0, 0.5, 0.1, 0.38),
                (0, 1.0, 0.1, 0.16),
                (0, 1.3, 0.1, 0.27),
            ],
        )
        _jointed(kit, "body #1a1412 matte", [(0.1, 1.4, 0.1), (0.45, 2.6, 0.3), (1.0, 3.5, 0.3)], 0.045)


@thing("dragonfly", "blue flying", "blue flying", turn=10, quality=0.7)
def dragonfly(kit: Kit) -> None:
    with kit.placed(turn=(50, 0, 0)), kit.placed(turn=(0, 145, 0), scale=CENTIMETRES):
        for step in range(10):
            kit.ball(
                pick("tail #1f86c8 #1f86c8 #14243a satin", step), (0, 0, -0.6 - 0.55 * step), (0.22, 0.22, 0.42), 8
            )
        kit.ball("body #2c8f78 satin", (0, 0, 0.4), (0.48, 0.55, 0.95), 12)
        eyes(kit, (0.25, 0.1, 1.55), 0.38, "#2a72b8", pupil=0.3)
        for _ in kit.both_sides():
            for z, sweep in ((0.7, 0.8), (0.1, -1.0)):
                blade(
                    kit,
                    "wings #cfe6ee glass opacity=0.6",
                    [(0.2, 0.5, z), (5, 1.0, z + sweep)],
                    1.25,
                    (0.2, 0.5, 0.9, 1, 0.9, 0.6, 0.2),
                    0,
                )
                kit.tube("veins #26303a matte", [(0.2, 0.5, z), (5, 1.0, z + sweep)], 0.025, 4)
        _legs(kit, "veins #26303a matte", (0.2, -0.3, 0.6), 0.9, -0.9, 0.05)


@thing("fly", "black", also="housefly", **SIDE_ON)
def fly(kit: Kit) -> None:
    dark = "body #26292b roughness=0.35 metallic=0.3"
    with kit.placed(scale=CENTIMETRES):
        for at, radii in (
            ((0, 1.05, -0.95), (0.68, 0.58, 1.0)),
            ((0, 1.25, 0.35), (0.66, 0.64, 0.8)),
            ((0, 1.2, 1.3), (0.45, 0.45, 0.34)),
        ):
            kit.ball(dark, at, radii, 14)
        for _ in kit.both_sides():
            kit.ball("eyes #8c2412 satin", (0.32, 1.32, 1.38), (0.3, 0.4, 0.3), 12)
            blade(
                kit,
                "wings #d5d8d4 glass opacity=0.55",
                [(0.4, 1.8, 0.4), (1.2, 2.2, -2.4)],
                1.15,
                (0.1, 0.4, 0.8, 1, 0.9, 0.6, 0.2),
                0,
                (0.8, -0.5, 0.2),
            )
        _legs(kit, dark, (0.3, 0.8, 0.3), 1.5, 1.0, 0.08)


@thing("spider", "black", turn=35, quality=0.72)
def spider(kit: Kit) -> None:
    look = "body #2a1d15 roughness=0.6 recolor"
    with kit.placed(scale=CENTIMETRES):
        kit.ball("back #33231a matte", (0, 1.6, -1.5), (1.1, 1.05, 1.4), 20)
        kit.ball(look, (0, 1.25, 0.4), (0.8, 0.55, 0.95), 16)
        _legs(kit, look, (0.55, 1.15, 0.4), 3.7, 2.8, 0.19, (62, 24, -16, -54))
        _jointed(kit, look, [(0.25, 1.1, 1.2), (0.4, 1.25, 1.8), (0.35, 0.5, 2.1)], 0.14)
        eyes(kit, (0.15, 1.55, 1.15), 0.12)
        for paint in coat(kit, "back", 192):
            paint.tint(
                "#a8875a",
                0.7 * ramp(np.sin(paint.z * 9 - np.abs(paint.x) * 7), 0.4, 0.9) * ramp(np.abs(paint.x), 0.8, 0.3),
            )
            fur(paint, (0.04, 0.04, 0.15), 0.15)


@thing("snail", "brown", turn=78, quality=0.78)
def snail(kit: Kit) -> None:
    flesh = "body #a8977a roughness=0.3"
    with kit.placed(scale=CENTIMETRES):
        trunk(
            kit,
            flesh,
            [
                (-3.8, 0.08, 0.1, 0.06),
                (-2, 0.25, 0.9, 0.28),
                (0, 0.55, 1.0, 0.6),
                (1.8, 0.55, 0.8, 0.6),
                (2.8, 0.95, 0.55, 0.6),
                (3.4, 1.3, 0.3, 0.3),
            ],
            16,
        )
        for _ in kit.both_sides():
            limb(kit, flesh, [(0.2, 1.4, 3.0, 0.14), (0.4, 2.1, 3.4, 0.07), (0.65, 2.8, 3.7, 0.06)], 6, 1)
            kit.ball("eyes #3a3024 gloss", (0.65, 2.83, 3.72), 0.11, 8)
            limb(kit, flesh, [(0.2, 1.1, 3.2, 0.1), (0.45, 0.9, 3.8, 0.05)], 6)
        turns = np.linspace(0, 3.2 * math.tau, 70)
        sizes = np.exp(-0.115 * turns)
        path = np.c_[0 * turns, 2.3 - 1.25 * sizes * np.cos(turns - 0.7), -0.5 - 1.25 * sizes * np.sin(turns - 0.7)]
        for _ in kit.both_sides():
            kit.tube(
                "shell #b07f44 roughness=0.35", path + np.c_[1.3 * (1 - sizes), 0 * turns, 0 * turns], 1.05 * sizes, 12
            )
        for paint in coat(kit, "shell"):
            paint.tint("#4a2a14", 0.75 * ramp(np.sin(np.abs(paint.x) * 13), 0.1, 0.7))
            paint.shade(1 + 0.07 * np.sin(np.arctan2(paint.y - 2.3, paint.z + 0.5) * 60 + 2 * paint.noise(0.4)))
        for paint in coat(kit, "body", 192):
            paint.scales((0.12, 0.12, 0.22), 0.25)


@thing("worm", "pink", also="earthworm", **SIDE_ON)
def worm(kit: Kit) -> None:
    along = np.linspace(-1, 1, 90)
    path = np.c_[0.016 * np.sin(along * 6), 0.012 * ramp(along, 0.6, 1.1), 0.06 * along]
    radii = 0.0042 * (1 - along**6) ** 0.4 * (1 + 0.05 * (-1) ** np.arange(90) + 0.2 * (np.abs(along - 0.42) < 0.06))
    kit.tube("skin #b46e60 roughness=0.3", path, radii, 8)


@thing("caterpillar", "green", **SIDE_ON)
def caterpillar(kit: Kit) -> None:
    with kit.placed(scale=CENTIMETRES):
        for step in range(12):
            y, z = 0.75 + 0.9 * math.exp(-(((step - 5) / 2) ** 2)) + 0.3 * max(step - 9, 0), 0.58 * step - 3.2
            kit.ball("skin #7fb52e satin", (0, y, z), (0.56, 0.58, 0.45), 12)
            for _ in kit.both_sides():
                kit.ball("spots #f09a18 satin", (0.45, y + 0.25, z), 0.11, 6)
                kit.tube("feet #3d5018 matte", [(0.25, y - 0.4, z), (0.32, y - 0.75, z)], (0.13, 0.07), 5)
        kit.ball("head #94bd3c satin", (0, 1.5, 3.6), 0.5, 12)
        eyes(kit, (0.33, 1.62, 3.88), 0.1)
        for paint in coat(kit, "skin", 192):
            paint.tint("#1c2412", 0.85 * ramp(np.cos((paint.z + 3.2) / 0.58 * math.tau), 0.75, 0.9))


@thing("grasshopper", "green", **SIDE_ON)
def grasshopper(kit: Kit) -> None:
    look = "body #84a832 satin"
    with kit.placed(scale=CENTIMETRES):
        with lumpy(kit, 0.002, 0.00004):
            trunk(
                kit,
                look,
                [(-3.2, 1.2, 0.1, 0.1), (-2.2, 1.05, 0.4, 0.45), (0.5, 1.25, 0.55, 0.65), (1.7, 1.45, 0.48, 0.6)],
                12,
            )
        with kit.placed((0, 1.5, 2.05), (-20, 0, 0)):
            kit.ball(look, (0, 0, 0), (0.45, 0.72, 0.5), 12)
        eyes(kit, (0.32, 1.85, 2.15), 0.2, "#6a5a26", pupil=0.4)
        _jointed(kit, look, [(0.12, 2.0, 2.3), (0.35, 2.8, 2.9), (0.7, 3.2, 3.8)], 0.045)
        _legs(kit, look, (0.4, 0.9, 1.0), 1.1, 1.1, 0.11, (45, -15))
        for _ in kit.both_sides():
            blade(
                kit, "wings #6c8a2c satin", [(0.38, 1.7, 0.9), (0.15, 1.6, -3.5)], 0.8, fold=0.1, across=(0.6, -0.8, 0)
            )
            limb(kit, "thighs #9bb840 satin", [(0.6, 1.0, 0, 0.25), (0.8, 1.6, -0.7, 0.36), (1.0, 2.8, -2.0, 0.11)], 8)
        _jointed(kit, look, [(1.0, 2.8, -2.0), (1.1, 0.1, -2.6), (1.2, 0, -2.0)], 0.09)
