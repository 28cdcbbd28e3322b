"""What stands in a street, a square or a harbour."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.solids.clay import around, heaped, limb, lumpy, melted, pick
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import BLUE, GREEN, ORANGE, RED, SLATE, WHITE, YELLOW, arc, disc, either, surface
from tools.solids.declaring import thing
from tools.solids.food.larder import lettering
from tools.solids.kit import Kit
from tools.solids.outdoors.common import ALL_ROUND, bars, masonry, painted, steel, stout, timber

WIDE: dict[str, Any] = {"turn": 12, "has_front": False}


@thing("flag", "red", "red", "flagpole", **WIDE)
def flag(kit: Kit) -> None:
    kit.lathe(
        either(kit, "pole #dcdcda satin", steel(kit)),
        [(0.14, 0), (0.13, 0.05), (stout(kit, 0.024), 0.08), (stout(kit, 0.018), 2.5)],
        12,
    )
    kit.ball(f"finial {either(kit, '#c9a53c metal', YELLOW)}", (0, 2.53, 0), stout(kit, 0.04), 10)
    along, up = np.meshgrid(np.linspace(0, 1, 25), np.linspace(0, 1, 9), indexing="ij")
    wave = np.sin(9 * along + 2.2 * up) * along**0.6
    rows = np.dstack([0.02 + 1.2 * along, 1.65 + 0.8 * up - 0.13 * along**1.5 + 0.06 * wave, 0.13 * wave])
    kit.skin(either(kit, "cloth #c81c22 cloth recolor", f"cloth {RED} satin recolor"), rows, closed=False, crease=100)
    kit.grip((0, 0.9, 0))


@thing("pole", "gray", "gray", scales=(0.6, 1.5), **ALL_ROUND)
def pole(kit: Kit) -> None:
    radius = stout(kit, 0.05)
    kit.lathe(
        f"{steel(kit)} recolor",
        [
            (0.15, 0),
            (0.15, 0.03),
            (1.5 * radius, 0.04),
            (1.5 * radius, 0.4),
            (radius, 0.45),
            (radius, 2.7),
            (1.3 * radius, 2.71),
            (1.3 * radius, 2.75),
            (0, 2.75),
        ],
        16,
    )
    surface(kit, "top", (0, 2.75, 0), (0.05, 0.05), round=True)
    kit.grip((0, 1.1, 0))


@thing("post", "brown", "brown", "fence post", scales=(0.7, 1.5), **ALL_ROUND)
def post(kit: Kit) -> None:
    kit.box(timber(kit, "recolor"), (0, 0.6, 0), (0.16, 1.2, 0.16), 0.014)
    surface(kit, "top", (0, 1.2, 0), (0.06, 0.06))


@thing("telephone pole", "brown", "brown", "utility pole, telegraph pole", drawn=0.6, **WIDE)
def telephone_pole(kit: Kit) -> None:
    kit.lathe(timber(kit), [(0.16, 0), (0.11, 7), (0, 7.03)], 12)
    for y, half in ((6.5, 1.1), (5.8, 0.85)):
        kit.box(timber(kit), (0, y, 0.13), (2 * half, 0.12, 0.1), 0.01)
        for x in np.linspace(-0.9, 0.9, 4) * half:
            kit.lathe(
                "insulators #dcdfdc gloss",
                [(0.02, 0), (0.06, 0.1), (0.04, 0.16), (0.05, 0.2), (0, 0.24)],
                8,
                (x, y + 0.05, 0.13),
            )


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


@thing("railing", "gray", "gray", "rail, handrail, guardrail", scales=(0.7, 1.3), **WIDE)
def railing(kit: Kit) -> None:
    look, radius = f"{steel(kit)} recolor", stout(kit, 0.028)
    bars(kit, look, [(-1.4, 0.01, 0), (-1.4, 0.9, 0), (1.4, 0.9, 0), (1.4, 0.01, 0)], radius, 10)
    kit.tube(look, [(-1.4, 0.48, 0), (1.4, 0.48, 0)], 0.7 * radius, 8)
    for x in np.linspace(-1.4, 1.4, 4):
        kit.lathe(look, [(0.08, -0.02), (0.08, 0.01), (0.9 * radius, 0.015), (0.9 * radius, 0.9)], 10, (x, 0, 0))
    surface(kit, "rail", (0, 0.9 + radius, 0), (1.25, 0.02))
    kit.grip((0.2, 0.9, 0))


@thing("ledge", "gray", "gray", scales=(0.7, 1.5), **WIDE)
def ledge(kit: Kit) -> None:
    kit.box(either(kit, "wall #a9a59c stone tile=1", masonry(kit)), (0, 0.22, 0), (2.4, 0.44, 0.44), 0.01)
    for x in (-0.82, 0, 0.82):
        kit.box(masonry(kit), (x, 0.48, 0), (0.812, 0.08, 0.52), 0.012)
    surface(kit, "seat", (0, 0.52, 0), (1.15, 0.22))


@thing("traffic cone", "orange", "orange", **ALL_ROUND)
def traffic_cone(kit: Kit) -> None:
    look = painted(kit, "cone", "#f0500e", ORANGE)
    kit.box(look, (0, 0.018, 0), (0.38, 0.036, 0.38), 0.012)
    kit.lathe(
        lambda at: "bands #f1f0ec satin" if int(at[1] / 0.11) in (2, 4) else look,
        [*((0.145 - 0.178 * y, y) for y in np.linspace(0, 0.66, 7)), (0, 0.665)],
        24,
    )


@thing("barrier", "red white", also="barricade, roadblock", **WIDE)
def barrier(kit: Kit) -> None:
    for y in (0.5, 0.88):
        kit.box("boards #f1f0ec satin", (0, y, 0.04), (1.8, 0.2, 0.03), 0.006)
        for x in np.linspace(-0.88, 0.56, 5):
            kit.add(
                "stripes #d42a18 satin recolor",
                [
                    (x, y - 0.095, 0.057),
                    (x + 0.17, y - 0.095, 0.057),
                    (x + 0.32, y + 0.095, 0.057),
                    (x + 0.15, y + 0.095, 0.057),
                ],
                [range(4)],
            )
    for _ in kit.both_sides():
        kit.box(steel(kit), (0.7, 0.51, 0), (0.05, 1.02, 0.05), 0.006)
        kit.box("feet #262628 rubber", (0.7, 0.04, 0), (0.14, 0.08, 0.55), 0.02)


@thing("parking meter", clipart="gray", turn=15)
def parking_meter(kit: Kit) -> None:
    kit.lathe(steel(kit), [(0.12, 0), (0.12, 0.04), (0.045, 0.06), (0.045, 1.0)], 12)
    kit.prism(
        f"head {BLUE} satin recolor", [(-0.08, 0.95), (0.08, 0.95), *arc((0, 1.27), 0.17, -20, 200)], -0.08, 0.08, 0.025
    )
    kit.prism(f"dial {WHITE} gloss", arc((0, 1.27), 0.125, 0, 180), 0, 0.085)
    kit.beam(f"needle {RED} satin", (0, 1.275, 0.09), (0.05, 1.36, 0.09), (0.014, 0.014))
    kit.box(f"slot {SLATE} satin", (0, 1.13, 0.08), (0.02, 0.09, 0.01))


@thing("bus stop", "gray", "blue", "bus shelter", turn=18)
def bus_stop(kit: Kit) -> None:
    frame, glass = painted(kit, "frame", "#33414d", BLUE), "glass #b4d0dc glass"
    for x, z in ((x, z) for x in (-1.4, 1.4) for z in (-0.6, 0.5)):
        kit.box(frame, (x, 1.15, z), (stout(kit, 0.07), 2.3, stout(kit, 0.07)), 0.012)
    kit.box(frame, (0, 2.35, 0), (3.1, 0.14, 1.55), 0.05)
    kit.box(glass, (0, 1.25, -0.6), (2.8, 1.9, 0.01))
    for x in (-1.4, 1.4):
        kit.box(glass, (x, 1.25, -0.05), (0.01, 1.9, 1.1))
        kit.box(frame, (0.65 * x, 0.21, -0.35), (0.06, 0.42, 0.3), 0.01)
    kit.box(timber(kit), (0, 0.44, -0.35), (2.2, 0.05, 0.4), 0.015)
    kit.box("timetable #f1efe6 satin", (0.85, 1.5, -0.58), (0.5, 0.7, 0.02))
    kit.tube(steel(kit), [(2.0, 0, 0.5), (2.0, 2.5, 0.5)], stout(kit, 0.03), 8)
    disc(kit, f"sign {either(kit, '#c8201c', RED)} satin", (2.0, 2.45, 0.55), 0.4, 0.02, 28)
    lettering(kit, "words #ffffff matte", "BUS\nSTOP", (2.0, 2.45, 0.575), 0.25)
    surface(kit, "seat", (0, 0.465, -0.35), (1.0, 0.17), 1.8)
    kit.space("clearance", (-1.3, 0, -0.1), (1.3, 2.28, 0.7))
    kit.space("hollow", (-1.3, 0, -0.1), (1.3, 2.28, 0.7), name="inside", seen="front")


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


@thing("track", "brown", "brown", drawn=0.6, turn=8, has_front=False, scales=(0.6, 1.5), spare_triangles=0)
def railway_track(kit: Kit) -> None:
    with kit.placed(turn=(0, 90, 0)):
        kit.prism(
            either(kit, "ballast #85807a stone tile=1.6", "ballast #b9b4c6 matte"),
            [(-1.7, 0), (1.7, 0), (1.4, 0.08), (-1.4, 0.08)],
            -13,
            13,
        )
    for x in np.linspace(-12.7, 12.7, 41):
        kit.box(either(kit, "sleepers #54412f timber", timber(kit)), (x, 0.1, 0), (0.25, 0.08, 2.4))
    for z in (-0.75, 0.75):
        kit.box(either(kit, "rails #5c4030 matte", f"rails {SLATE} satin"), (0, 0.18, z), (26, 0.1, 0.05))
        kit.box(steel(kit), (0, 0.24, z), (26, 0.035, stout(kit, 0.075)), 0.006)
    kit.space("surface", (-12.5, 0.14, -0.65), (12.5, 5, 0.65), name="rail")


@thing("gas pump", "red", also="petrol pump, fuel pump", turn=20)
def gas_pump(kit: Kit) -> None:
    kit.box(masonry(kit), (0, 0.06, 0), (1.1, 0.12, 0.7), 0.02)
    kit.box("body #c4201c gloss recolor", (0, 0.92, 0), (0.7, 1.6, 0.42), 0.05)
    kit.box("panel #ecebe6 satin", (0, 1.32, 0.205), (0.56, 0.56, 0.03), 0.01)
    for y, words in ((1.45, "24.50"), (1.24, "15.30")):
        kit.box("screens #1c2420 gloss", (0, y, 0.215), (0.42, 0.14, 0.02))
        lettering(kit, "digits #b9f0a0 matte", words, (0, y, 0.227), 0.13)
    lettering(kit, "panel #ecebe6 satin", "FUEL", (0, 0.75, 0.213), 0.2)
    limb(
        kit,
        "hose #18181a rubber",
        [
            (0.35, 1.5, 0, 0.02),
            (0.58, 1.45, 0, 0.02),
            (0.62, 0.35, 0.05, 0.02),
            (0.44, 0.35, 0.1, 0.02),
            (0.45, 0.95, 0.1, 0.02),
        ],
        8,
        3,
    )
    bars(kit, "nozzle #2a7c38 satin", [(0.45, 0.95, 0.1), (0.43, 1.12, 0.1), (0.35, 1.2, 0.1)], 0.032)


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
    with kit.placed(turn=(65, 0, 0)):
        kit.lathe(
            lambda at: (
                pick("bands #f3f1ec satin", 0) if int((math.atan2(at[0], at[2]) + 7) / math.tau * 8) % 2 else look
            ),
            arc((0.27, 0), 0.085, 0, 360, 13),
            32,
            crease=90,
        )
    kit.fields["waterline"] = -0.05


@thing("trash", "black", "gray", "trash bag, garbage bag, bin bag", **ALL_ROUND)
def trash(kit: Kit) -> None:
    look = f"bags {either(kit, '#1b1c1e', SLATE)} roughness=0.3"
    for x, z, size in ((-0.22, 0, 1.0), (0.25, 0.08, 0.8)):
        with kit.placed((x, 0, z), scale=size), lumpy(kit, (0.04, 0.13, 0.04), either(kit, 0.008, 0.003)):
            kit.lathe(
                look,
                [
                    (0, 0),
                    (0.22, 0.01),
                    (0.29, 0.12),
                    (0.28, 0.28),
                    (0.19, 0.44),
                    (0.03, 0.55),
                    (0.03, 0.58),
                    (0.1, 0.68),
                ],
                28,
                crease=90,
            )
    with kit.placed((0, 0.035, 0.38), scale=(1.8, 1, 0.6)), lumpy(kit, 0.02, 0.006, 20):
        for number in heaped(kit, 5, 0.22, 0):
            kit.ball(pick(f"litter #ecebe4 {RED} #ecebe4 {GREEN} matte", number), (0, 0, 0), (0.03, 0.035, 0.06), 8)


@thing("pipe", "gray", "gray", "tube, drainpipe", turn=60, has_front=False, scales=(0.5, 3))
def pipe(kit: Kit) -> None:
    with kit.placed(turn=(90, 0, 0)):
        kit.lathe(
            f"{steel(kit)} recolor",
            [(0.1, -0.7), (0.12, -0.7), (0.12, 0.55), (0.14, 0.57), (0.14, 0.7), (0.1, 0.7), (0.1, -0.7)],
            24,
        )


@thing("platform", "gray", "gray", scales=(0.6, 1.6), **WIDE)
def platform(kit: Kit) -> None:
    kit.box(either(kit, "sides #8f8b84 stone tile=1.5", masonry(kit)), (0, 0.24, 0), (4.9, 0.48, 2.3))
    kit.box(either(kit, "top #b9b5ac stone tile=1.5", masonry(kit)), (0, 0.54, 0), (5, 0.12, 2.4), 0.015)
    kit.box(f"line {YELLOW} matte", (0, 0.6, 0.95), (4.96, 0.008, 0.12))
    for step in range(2):
        kit.box(masonry(kit), (2.65 + 0.3 * step, 0.2 - 0.1 * step, 0), (0.4, 0.4 - 0.2 * step, 1.4), 0.012)
    surface(kit, "top", (0, 0.6, -0.1), (2.3, 0.9))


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
