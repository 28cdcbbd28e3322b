"""Vehicles with a job of their own: diggers, tippers, buses, caravans and carriages."""

from __future__ import annotations

from typing import Any

import numpy as np

from scenec.base.records import replace
from tools.solids.containers.forms import (
    BLUE,
    GREEN,
    RED,
    SKY,
    SLATE,
    WHITE,
    YELLOW,
    arc,
    either,
    hollow,
    oblong,
    surface,
    tub,
)
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.vehicles import fitting, lorries, toy_lorries
from tools.solids.vehicles.carving import slab
from tools.solids.vehicles.coachwork import (
    HEADLAMPS,
    STEEL,
    TOY_TRIM,
    TRIM,
    Coach,
    add_body,
    add_toy_fittings,
    add_wheels,
)
from tools.solids.vehicles.wheels import road_wheel, spoked_wheel

HEAVY: dict[str, Any] = {"turn": 68, "scales": (0.9, 1.1), "spare_triangles": 1000, "quality": 0.72}
NARROW_CAB: dict[str, Any] = HEAVY | {"turn": 76}
LONG_BODY: dict[str, Any] = HEAVY | {"turn": 74}


def _trim(kit: Kit) -> str:
    return either(kit, TRIM, TOY_TRIM)


def _works_yellow(kit: Kit) -> str:
    return f"body {either(kit, '#e3a814', YELLOW)} satin recolor"


def _crawler(kit: Kit) -> None:
    """Two tracks, and a cab over them."""
    line = np.add(oblong((1.55, 0.38), 0.37, 5), (0, 0.42))
    for _ in kit.both_sides():
        with kit.placed((0.9, 0, 0), (0, -90, 0)):
            kit.prism(_trim(kit), line, -0.22, 0.22)
            for x in np.linspace(-1.2, 1.2, 13):
                for y in (0.025, 0.815):
                    kit.box(_trim(kit), (x, y, 0), (0.07, 0.05, 0.48))
        for z in np.linspace(-1.17, 1.17, 5):
            kit.tube("rollers #74777c satin", [(1.0, 0.42, z), (1.15, 0.42, z)], 0.27 if abs(z) > 1 else 0.2, 14)
    cab = Coach(
        0.72, (-0.9, 0.6), 0.85, 1.55, 2.7, (-0.88, 0.58), (0.05, 0.2), (), (), 0, either(kit, 0.06, 0.13), lean=0.03
    )
    add_body(kit, cab, _works_yellow(kit))
    kit.box(_trim(kit), (0, 0.65, 0), (1.4, 0.5, 2.0))


@thing("excavator", "yellow", "yellow", "digger, backhoe", **HEAVY)
def excavator(kit: Kit) -> None:
    _crawler(kit)
    paint = _works_yellow(kit)
    kit.block(paint, (-1.0, 0.92, -1.9), (1.0, 1.75, -0.85), 0.16)
    slab(kit, paint, np.array([(0.6, 0.9), (1.0, 0.9), (2.0, 2.9), (3.7, 3.25), (3.7, 3.5), (1.7, 3.4)]), 0.17, 0.04)
    slab(kit, paint, np.array([(3.35, 3.85), (3.55, 3.9), (3.95, 3.35), (4.45, 1.35), (4.25, 1.3)]), 0.13, 0.04)
    slab(kit, _trim(kit), np.vstack([arc((4.15, 0.9), 0.55, 80, -110, 8), (3.45, 0.55)]), 0.42, 0.02)
    for x in np.linspace(-0.34, 0.34, 4):
        kit.tube(STEEL, [(x, 0.53, 3.55), (x, 0.6, 3.22)], (0.06, 0.015), 5)
    for start, end in (((1.1, 1.2), (2.05, 2.85)), ((2.0, 3.5), (3.45, 3.85))):
        line = np.add(np.linspace((0, *start[::-1]), (0, *end[::-1]), 3), (0, 0, 0.15))
        kit.tube(_trim(kit), line[:2], 0.085, 8)
        kit.tube(STEEL, line[1:], 0.045, 8)


@thing("bulldozer", "yellow", "yellow", **HEAVY)
def bulldozer(kit: Kit) -> None:
    _crawler(kit)
    paint, curve = _works_yellow(kit), arc((3.1, 0.7), 0.9, 135, 230, 7)
    kit.block(paint, (-0.55, 0.85, 0.5), (0.55, 1.62, 1.85), 0.1)
    kit.tube(_trim(kit), [(0.3, 1.6, 1.2), (0.3, 2.4, 1.2)], 0.06)
    slab(kit, paint, np.vstack([curve, curve[::-1] - (0.14, 0)]), 1.45, 0.02)
    for _ in kit.both_sides():
        kit.beam(paint, (1.24, 0.5, 0.3), (1.24, 0.5, 2.15), (0.12, 0.2), 0.02)
        kit.tube(STEEL, [(0.6, 1.45, 1.4), (0.6, 0.95, 2.15)], 0.055)


def _lorry(kit: Kit, paint: str) -> tuple[float, float, float, float]:
    """Add a cab and chassis, and return the half width, floor, back and front of the room for a load."""
    if kit.is_clipart:
        add_body(kit, toy_lorries.LORRY, f"body {paint} satin recolor")
        add_toy_fittings(kit, toy_lorries.LORRY)
        return 1.03, 1.4, -2.53, 0.62
    lorries.chassis(kit, f"body {paint} lacquer recolor")
    return 1.2, 1.14, -3.15, 1.25


@thing("dump truck", "yellow", "yellow", "tipper, tipper truck", **NARROW_CAB)
def dump_truck(kit: Kit) -> None:
    half, floor, back, front = _lorry(kit, either(kit, "#e3a814", YELLOW))
    look, length = f"tipper {either(kit, '#d9701a', '#ff7a30')} satin recolor", (front - back) / 2
    with kit.placed((0, floor, back + length)):
        tub(kit, look, (half, length), 1.1, 0.09, 0.08)
        for _, z in ((side, z) for side in kit.both_sides() for z in np.linspace(-0.9, 0.9, 6) * length):
            kit.box(look, (half, 0.55, z), (0.12, 1.05, 0.12), 0.02, 1)
        kit.ball(
            either(kit, "load #8a7458 stone tile=1.5", "load #bd7a48 matte"),
            (0, 0.85, 0),
            (0.9 * half, 0.7, 0.92 * length),
        )


@thing("garbage truck", "green", "green", "bin lorry, dustcart", **NARROW_CAB)
def garbage_truck(kit: Kit) -> None:
    half, floor, back, front = _lorry(kit, either(kit, "#e8e8e4", WHITE))
    look, top = f"box {either(kit, '#2a7c3c', GREEN)} satin recolor", floor + 1.7 * half
    slab(
        kit,
        look,
        np.array(
            [
                (front, floor),
                (front, top),
                (back + 0.6, top),
                (back - 0.5, floor + 0.5),
                (back - 0.5, floor - 0.4),
                (back, floor - 0.4),
                (back + 0.3, floor),
            ]
        ),
        half,
        0.1,
    )
    for _, z in ((side, z) for side in kit.both_sides() for z in np.linspace(back + 0.8, front - 0.25, 5)):
        kit.box(look, (half, (floor + top) / 2, z), (0.1, top - floor - 0.25, 0.12), 0.02, 1)
    fitting.letter_sides(
        kit, "words #f4f3ef matte", "RECYCLE", (half + 0.056, (floor + top) / 2, (back + front) / 2 + 0.25), 0.5 * half
    )


def _bus_fittings(kit: Kit, coach: Coach) -> None:
    if kit.is_clipart:
        add_toy_fittings(kit, coach)
        return
    add_wheels(kit, coach, spokes=0)
    for z in coach.ends:
        kit.box(TRIM, (0, coach.sill + 0.12, z), (2.02 * coach.half_width, 0.22, 0.2), 0.04)
    kit.box(TRIM, (0, coach.sill + 0.55, coach.ends[1]), (1.0, 0.45, 0.06), 0.02)
    for _ in kit.both_sides():
        kit.ball(HEADLAMPS, (0.8, coach.sill + 0.52, coach.ends[1]), (0.14, 0.14, 0.06), 12)


@thing("school bus", "yellow", **LONG_BODY)
def school_bus(kit: Kit) -> None:
    coach = Coach(
        1.15,
        (-4.2, 4.2),
        0.55,
        1.75,
        2.85,
        (-4.18, 2.9),
        (0.03, 0.15),
        tuple(np.linspace(-3.0, 1.4, 5)),
        (-2.3, 3.1),
        0.52,
        0.1,
        droop=0.2,
        lean=0.03,
        brow=0.35,
    )
    add_body(kit, coach, "body #eca814 gloss recolor")
    _bus_fittings(kit, coach)
    for y in (1.18, 1.66):
        fitting.repaint(kit, "body", TRIM, (y, y + 0.05), (-4.1, 2.8))
    fitting.letter_sides(kit, TRIM, "SCHOOL BUS", (1.16, 1.44, -0.5), 0.4)


@thing("double decker bus", "red", "red", **LONG_BODY)
def double_decker(kit: Kit) -> None:
    end, pillars = either(kit, (4.6, np.linspace(-3.2, 3.2, 5)), (3.1, toy_lorries.BUS.pillars))
    paint = f"body {either(kit, '#b81618', RED)} gloss recolor"
    lower = Coach(
        1.2,
        (-end, end),
        0.35,
        1.3,
        2.35,
        (0.01 - end, end - 0.01),
        (0.01, 0.02),
        tuple(pillars),
        (-0.58 * end, 0.6 * end),
        0.5,
        0.1,
        droop=0,
        lean=0,
        brow=0.2,
    )
    add_body(kit, lower, paint)
    _bus_fittings(kit, lower)
    with kit.placed((0, 1.65, 0)):
        add_body(kit, replace(lower, sill=0.6, axles=(), rake=(0.1, 0.2), lean=0.04, on_rails=True), paint)
    kit.box("band #efe6c8 satin", (0, 2.33, 0), (2.44, 0.12, 2 * end + 0.04), 0.05, 2)


@thing("caravan", "white", "white", "camper, camper trailer", **HEAVY)
def caravan(kit: Kit) -> None:
    glass, stripe = (
        either(kit, "windows #24323f gloss", f"windows {SKY} gloss"),
        f"stripe {either(kit, '#2a7ca0', BLUE)} satin",
    )
    slab(
        kit,
        f"body {either(kit, '#edece6', WHITE)} satin recolor",
        np.add(oblong((2.0, 1.0), 0.6, 6), (0, 1.42)),
        1.05,
        0.1,
    )
    fitting.repaint(kit, "body", stripe, (1.0, 1.22))
    for _ in kit.both_sides():
        road_wheel(kit, (0.98, 0.34, -0.1), 0.34, 0.22, spokes=0)
        for z, width in ((-1.15, 0.9), (0, 0.7)):
            kit.box(glass, (1.04, 1.7, z), (0.05, 0.55, width), 0.024)
        kit.box("door #cfcfd2 satin", (1.04, 1.35, 1.0), (0.04, 1.6, 0.62), 0.018)
        kit.box(glass, (1.05, 1.75, 1.0), (0.04, 0.45, 0.4), 0.018)
        kit.tube(_trim(kit), [(0.6, 0.48, 1.5), (0, 0.48, 2.9)], 0.04, 6)
    kit.box(glass, (0, 1.58, 1.99), (1.5, 0.45, 0.05), 0.024)
    kit.tube(_trim(kit), [(0, 0, 2.65), (0, 0.75, 2.65)], 0.04, 6)
    surface(kit, "roof", (0, 2.42, 0), (0.8, 1.3))


@thing("trailer", "gray", "blue", **HEAVY)
def trailer(kit: Kit) -> None:
    with kit.placed((0, 0.45, 0)):
        tub(kit, f"body {either(kit, '#9a9ea2', BLUE)} satin recolor", (0.7, 1.1), 0.45, 0.05, 0.04)
    for _ in kit.both_sides():
        road_wheel(kit, (0.82, 0.32, -0.1), 0.32, 0.2, spokes=0)
        kit.tube(_trim(kit), [(0.5, 0.42, 0.9), (0, 0.42, 2.1)], 0.035, 6)
    kit.tube(_trim(kit), [(0, 0, 1.85), (0, 0.6, 1.85)], 0.03, 6)
    hollow(kit, 0.5, 0.9, (0.62, 1.02))


@thing("carriage", "black", "red", "horse carriage", **HEAVY)
def carriage(kit: Kit) -> None:
    paint, seats = (
        f"body {either(kit, '#1c1e24', RED)} gloss recolor",
        f"seats {either(kit, '#8a1c22', '#ffe6bd')} matte",
    )
    wood = f"rims {either(kit, '#b8862c', YELLOW)} satin"
    side = np.array(
        [
            (-1.25, 1.55),
            (-1.15, 0.95),
            (-0.6, 0.6),
            (0.45, 0.6),
            (0.8, 1.0),
            (1.35, 1.0),
            (1.35, 1.35),
            (0.55, 1.35),
            (0.3, 0.9),
            (-0.3, 0.9),
            (-0.55, 1.25),
        ]
    )
    for _ in kit.both_sides():
        with kit.placed((0.6, 0, 0)):
            slab(kit, paint, side, 0.03, 0.01)
        for z, radius in ((-0.8, 0.65), (1.0, 0.46)):
            spoked_wheel(kit, (0.76, radius, z), radius, 0.025, 14, 0.016, wood)
            kit.tube(_trim(kit), [(0, radius, z), (0.76, radius, z)], 0.035, 6)
        kit.tube(wood, [(0.4, 0.5, 1.0), (0.42, 0.85, 1.8), (0.42, 0.9, 2.6)], 0.028, 6)
    kit.block(paint, (-0.6, 0.58, -0.65), (0.6, 0.64, 0.5))
    kit.block(paint, (-0.6, 0.9, 0.7), (0.6, 1.33, 1.33), 0.02)
    for low, high in (((0.7, -1.1), (1.05, -0.45)), ((1.0, -1.24), (1.6, -1.06)), ((1.33, 0.75), (1.42, 1.3))):
        kit.block(seats, (-0.57, *low), (0.57, *high), 0.04)
    hood = arc((-0.85, 1.35), (0.62, 0.95), 80, 175, 6)
    kit.skin(
        f"hood {either(kit, '#232224', SLATE)} matte",
        [
            np.c_[np.full(6, x), 1.35 + (hood[:, 1] - 1.35) * rise, hood[:, 0]]
            for x, rise in ((-0.64, 0.1), (-0.62, 0.9), (-0.5, 1), (0.5, 1), (0.62, 0.9), (0.64, 0.1))
        ],
        closed=False,
    )
    surface(kit, "seat", (0, 1.05, -0.7), (0.5, 0.2), 1.1)
    surface(kit, "seat", (0, 1.42, 1.02), (0.5, 0.22))
