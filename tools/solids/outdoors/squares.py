"""What stands in a square, a market or a showground."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import around, limb, melted
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import BLUE, RED, SLATE, WHITE, arc, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.lettering import lettering
from tools.solids.outdoors.common import ALL_ROUND, masonry, painted, steel, stout, timber
from tools.solids.outdoors.street import WIDE


@thing("pillar", "white", "white", **ALL_ROUND)
def pillar(kit: Kit) -> None:
    look = either(kit, "stone #dcd6c8 stone recolor", f"stone {WHITE} satin recolor")
    angles = np.arange(64) * math.tau / 64
    flutes = 1 - 0.07 * np.abs(np.sin(8 * angles))
    kit.skin(
        look,
        [
            np.c_[radius * flutes * np.cos(angles), np.full(64, y), -radius * flutes * np.sin(angles)]
            for radius, y in ((0.25, 0.25), (0.21, 2.75))
        ],
        crease=30,
    )
    for y, way in ((0, 1), (3, -1)):
        with kit.placed((0, y, 0), scale=(1, way, 1)):
            kit.box(look, (0, 0.06, 0), (0.68, 0.12, 0.68), 0.012)
            kit.lathe(look, [(0.3, 0.12), (0.32, 0.16), (0.29, 0.2), (0.25, 0.22), (0.26, 0.26), (0.2, 0.28)], 28)
    surface(kit, "top", (0, 3, 0), (0.3, 0.3))


@thing("fountain", "gray", **ALL_ROUND)
def fountain(kit: Kit) -> None:
    kit.lathe(masonry(kit), [(1.5, 0), (1.46, 0.36), (1.54, 0.38), (1.54, 0.46), (1.25, 0.46), (1.25, 0.3)], 40)
    stem = [
        (0.36, 0.3),
        (0.18, 0.5),
        (0.24, 0.75),
        (0.13, 1.0),
        (0.6, 1.16),
        (0.75, 1.3),
        (0.68, 1.3),
        (0.12, 1.27),
        (0.08, 1.6),
        (0.3, 1.72),
        (0.38, 1.82),
        (0, 1.8),
    ]
    kit.lathe(masonry(kit), stem, 28)
    for radius, y in ((1.26, 0.36), (0.69, 1.295)):
        kit.lathe("pool #5c97a8 roughness=0.1", [(radius, y), (0, y)], 28)
    for paint in coat(kit, "pool", 192):
        paint.mottle("#dceef2", 0.05, 0.3 + ramp(np.abs(paint.radius - 0.95), 0.2, 0))
    shares = np.linspace(0, 1, 9)
    for start, reach, rise, drop, count in (((0.74, 1.3), 0.22, 0.1, 1.04, 20), ((0, 1.8), 0.58, 2.4, 2.9, 12)):
        for _ in around(kit, count):
            path = np.c_[0 * shares, start[1] + rise * shares - drop * shares**2, start[0] + reach * shares]
            kit.tube("water #e6f3fa roughness=0.3 opacity=0.6", path, 0.009 + 0.008 * shares, 5)
    surface(kit, "seat", (0, 0.46, 1.38), (0.35, 0.09))
    kit.space("hollow", (0.4, 0.36, -0.2), (1.0, 0.46, 0.65), name="inside")


@thing("statue", "gray", "gray", "sculpture, monument", turn=20)
def statue(kit: Kit) -> None:
    look = either(kit, "figure #5f7f70 roughness=0.5 metallic=0.3 recolor", "figure #7fc4b0 satin recolor")
    for y, size in ((0.08, (1.0, 0.16, 1.0)), (0.5, (0.72, 0.7, 0.72)), (0.89, (0.86, 0.1, 0.86))):
        kit.box(masonry(kit), (0, y, 0), size, 0.015)
    kit.box("plaque #8a6c30 metal", (0, 0.55, 0.36), (0.36, 0.22, 0.015))
    with melted(kit, 2600, 110, 3), kit.placed((0, 0.94, 0)):
        with kit.placed(scale=(1, 1, 0.72)):
            limb(kit, look, [(0, 0.8, 0, 0.17), (0, 1.08, 0, 0.14), (0, 1.3, 0, 0.18)], 14)
            for number in around(kit, 14):
                limb(
                    kit,
                    look,
                    [(0, 1.02, 0.1, 0.04), (0, 0.6, 0.17, 0.045), (0.02 * math.sin(number), 0.05, 0.21, 0.05)],
                    6,
                    1,
                )
        kit.lathe(look, [(0, 0), (0.2, 0), (0.12, 0.9), (0, 0.9)], 12)
        limb(kit, look, [(-0.16, 1.38, 0, 0.06), (0.16, 1.38, 0, 0.06)])
        limb(kit, look, [(0, 1.4, 0, 0.05), (0, 1.55, 0.01, 0.045)])
        for at, radii in (
            ((0, 1.61, 0.015), (0.08, 0.105, 0.092)),
            ((0, 1.65, -0.02), (0.092, 0.085, 0.095)),
            ((0, 1.6, 0.105), (0.014, 0.028, 0.02)),
            ((0, 1.62, -0.11), 0.05),
        ):
            kit.ball(look, at, radii)
        limb(kit, look, [(-0.18, 1.39, 0, 0.055), (-0.33, 1.58, 0.04, 0.044), (-0.36, 1.88, 0.08, 0.03)])
        limb(kit, look, [(0.19, 1.37, 0, 0.055), (0.29, 1.08, -0.02, 0.044), (0.14, 1.02, 0.15, 0.032)])
        kit.ball(look, (-0.36, 1.97, 0.08), 0.075)
    for paint in coat(kit, "figure", 192):
        paint.mottle("#37453c", (0.04, 0.2, 0.04), 0.6)


@thing("stall", "red white", "red white", "market stall, booth, fruit stand", turn=15)
def stall(kit: Kit) -> None:
    kit.box(either(kit, "counter #a07c52 timber boarding", timber(kit)), (0, 0.42, 0.1), (2.0, 0.84, 0.7), 0.01)
    kit.box(timber(kit), (0, 0.86, 0.1), (2.14, 0.05, 0.84), 0.012)
    for x, z in ((x, z) for x in (-1.02, 1.02) for z in (-0.6, 0.45)):
        kit.box(timber(kit), (x, 1.1 - 0.12 * z, z), (0.06, 2.2 - 0.24 * z, 0.06), 0.008)
    for step, x in enumerate(np.linspace(-1.08, 1.08, 9)):
        look = "awning #f3f0e8 matte" if step % 2 else painted(kit, "stripes", "#c4221e", RED)
        kit.beam(look, (x, 2.46, -0.7), (x, 2.08, 0.75), (0.27, 0.02))
        kit.prism(
            look, [(x + 0.135, 2.09), (x - 0.135, 2.09), *arc((x, 1.98), (0.135, 0.09), 180, 360, 7)], 0.745, 0.755
        )
    surface(kit, "top", (0, 0.885, 0.1), (0.95, 0.36), 1.1)


@thing("stage", "brown red", "brown red", turn=10, scales=(0.8, 1.4))
def stage(kit: Kit) -> None:
    kit.box(either(kit, "front #3a2a22 matte", f"front {SLATE} satin"), (0, 0.22, 0), (4.6, 0.44, 2.5))
    kit.box(either(kit, "boards #b08752 wood boarding", "boards #e6ab66 satin"), (0, 0.47, 0), (4.7, 0.06, 2.6), 0.012)
    velvet, shares = painted(kit, "curtains", "#8f121c", RED) + " roughness=0.8", np.linspace(0, 1, 41)
    folds = 0.06 * np.sin(shares * 44)
    kit.skin(
        either(kit, "backcloth #2a1a2c matte", "backcloth #7a5ac8 matte"),
        [np.c_[4.5 * shares - 2.25, np.full(41, y), folds - 1.2] for y in (0.5, 3.3)],
        closed=False,
        crease=100,
    )
    for _ in kit.both_sides():
        kit.skin(
            velvet,
            [
                np.c_[2.35 - width * shares, np.full(41, y), folds - 0.95]
                for width, y in ((0.6, 0.5), (0.42, 1.4), (0.85, 2.1), (1.25, 3.3))
            ],
            closed=False,
            crease=100,
        )
        kit.skin(
            velvet,
            [
                np.c_[2.35 * shares, y - sag * np.abs(np.sin(shares * 2 * math.pi)), folds / 2 - 0.83]
                for y, sag in ((3.0, 0.15), (3.4, 0))
            ],
            closed=False,
            crease=100,
        )
    surface(kit, "top", (0, 0.5, 0.3), (2.0, 0.85))


@thing("podium", "white", "white", **WIDE)
def podium(kit: Kit) -> None:
    for place, x, height in ((1, 0, 0.55), (2, -0.7, 0.4), (3, 0.7, 0.28)):
        kit.box(painted(kit, "blocks", "#ecebe6", WHITE), (x, height / 2, 0), (0.7, height, 0.6), 0.015)
        lettering(kit, f"numbers {either(kit, '#1f4a94', BLUE)} satin", str(place), (x, height / 2, 0.303), 0.3)
        surface(kit, "top", (x, height, 0), (0.3, 0.25))


@thing("bleachers", "gray", "blue", turn=25)
def bleachers(kit: Kit) -> None:
    for row in range(4):
        y, z = 0.45 + 0.35 * row, -0.65 * row
        kit.box(painted(kit, "seats", "#b4b8bc", BLUE), (0, y - 0.025, z), (4.0, 0.05, 0.32), 0.015)
        kit.box(steel(kit), (0, y - 0.42, z + 0.33), (4.0, 0.04, 0.34), 0.01)
        for x in (-1.8, 0, 1.8):
            kit.box(steel(kit), (x, y / 2 - 0.02, z), (0.06, y - 0.04, 0.06))
        surface(kit, "seat", (0, y, z), (1.85, 0.13))
    for x in (-1.8, 0, 1.8):
        kit.beam(steel(kit), (x, 0.04, 0.3), (x, 1.2, -1.95), (0.05, 0.05))


@thing("cross", "brown", "brown", scales=(0.3, 1.5), **WIDE)
def cross(kit: Kit) -> None:
    kit.box(timber(kit, "recolor"), (0, 0.9, 0), (0.16, 1.8, 0.12), 0.01)
    kit.box(timber(kit, "recolor"), (0, 1.28, 0.005), (1.05, 0.16, 0.12), 0.01)


@thing("canopy", "white", "blue", "gazebo, awning, marquee", turn=20, has_front=False, scales=(0.8, 1.4))
def canopy(kit: Kit) -> None:
    for _ in around(kit, 4):
        kit.tube(steel(kit), [(1.42, 0, 1.42), (1.42, 2.2, 1.42)], stout(kit, 0.025), 6)
    with kit.placed(turn=(0, 45, 0)):
        kit.lathe(
            painted(kit, "roof", "#eeece4", BLUE), [(2.1, 2.05), (2.1, 2.28), (0.9, 2.62), (0, 3.05)], 4, crease=30
        )
    kit.space("clearance", (-1.3, 0, -1.3), (1.3, 2.05, 1.3))
