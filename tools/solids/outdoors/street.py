"""What stands by a street or a railway."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.clay import heaped, limb, lumpy, pick
from tools.solids.containers.forms import BLUE, GREEN, ORANGE, RED, SLATE, WHITE, YELLOW, arc, disc, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.lettering import lettering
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
