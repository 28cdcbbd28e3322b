"""Lifelike square-cut vehicles that ride high, with room to lie beneath them and large upright windows."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np

from scenec.base.records import replace
from tools.solids.kit import Kit
from tools.solids.recipes import recipe
from tools.solids.vehicles.carving import filleted, slab
from tools.solids.vehicles.coachwork import (
    AMBER,
    HEADLAMPS,
    STEEL,
    TAIL_LAMPS,
    TRIM,
    Coach,
    add_body,
    add_wheels,
    declare_spaces,
)
from tools.solids.vehicles.fitting import letter_sides
from tools.solids.vehicles.wheels import arc, road_wheel

CAR: dict[str, Any] = {"turn": 70, "scales": (0.95, 1.1), "spare_triangles": 2500}
PLASTIC = "mouldings #28292b roughness=0.6"
JEEP = Coach(0.86, (-1.95, 2.0), 0.5, 1.2, 1.95, (-1.94, 0.82), (0.06, 0.26), (-1.2, -0.3), (-1.25, 1.35), 0.42, 0.07)
JEEP = replace(JEEP, brow=0.11, lean=0.13)
PICKUP = replace(JEEP, half_width=0.92, ends=(-2.6, 2.5), cabin=(-0.55, 1.25), rake=(0.1, 0.5), pillars=(0.0,))
PICKUP = replace(PICKUP, axles=(-1.45, 1.7), bed=(-2.5, -0.64), rounding=0.1, roof=1.9)
SCHOOL_BUS = Coach(1.12, (-3.6, 3.5), 0.6, 1.62, 2.75, (-3.59, 2.3), (0.03, 0.18), (), (-2.0, 2.7), 0.48, 0.17)
SCHOOL_BUS = replace(SCHOOL_BUS, pillars=(-2.55, -1.62, -0.69, 0.24, 1.17), brow=0.36, lean=0.04, droop=0.16)


@recipe("starter", "car-solid-3", also=("jeep", "suv"), attributes=("green",), quality=0.76, **CAR)
def jeep(kit: Kit) -> None:
    paint = "body #34573a lacquer recolor"
    add_body(kit, JEEP, paint)
    add_wheels(kit, JEEP, lugs=18)
    declare_spaces(kit, JEEP)
    _add_fittings(kit, JEEP, doors=(-0.74, -0.3, 0.74))
    with kit.placed((0, 1.05, JEEP.ends[0] - 0.14), (0, 90, 0)):
        road_wheel(kit, (0, 0, 0), 0.4, 0.26, lugs=18)
    for _ in kit.both_sides():
        kit.tube(STEEL, [(0.6, 0.93, 1.95), (0.6, 0.93, 2.03)], 0.115, 20)
        kit.ball(HEADLAMPS, (0.6, 0.93, 2.03), (0.098, 0.098, 0.035))
        kit.tube(PLASTIC, [(0.68, 1.93, -1.7), (0.68, 1.99, -1.62), (0.68, 1.99, 0.2), (0.68, 1.93, 0.3)], 0.016, 6)


@recipe("starter", "pickup-solid-1", also=("pickup truck",), attributes=("red",), quality=0.72, **CAR)
def pickup(kit: Kit) -> None:
    add_body(kit, PICKUP, "body #a81c1c lacquer recolor")
    add_wheels(kit, PICKUP, lugs=18, spokes=6)
    declare_spaces(kit, PICKUP)
    _add_fittings(kit, PICKUP, doors=(0.0, 1.1), bumpers=STEEL)
    for _ in kit.both_sides():
        kit.box(HEADLAMPS, (0.69, 0.93, 2.45), (0.34, 0.16, 0.14), 0.035, 2)
        kit.box(PLASTIC, (0.83, PICKUP.belt, -1.57), (0.12, 0.03, 1.9), 0.012)
        kit.box(TRIM, (0.92, 0.86, -0.57), (0.004, 0.56, 0.025))


@recipe("starter", "bus-solid-2", also=("school bus",), attributes=("yellow",), quality=0.74, **CAR)
def school_bus(kit: Kit) -> None:
    add_body(kit, SCHOOL_BUS, "body #eaa812 gloss recolor")
    add_wheels(kit, SCHOOL_BUS, spokes=0)
    declare_spaces(kit, SCHOOL_BUS)
    _add_fittings(kit, SCHOOL_BUS, doors=(1.2, 2.05))
    letter_sides(kit, TRIM, "SCHOOL BUS", (1.125, 1.36, -0.3), 0.24)
    for _ in kit.both_sides():
        for y, back in ((1.5, -3.45), (1.2, -1.3), (0.92, -1.3)):
            kit.block(PLASTIC, (1.1, y - 0.022, back), (1.135, y + 0.022, 1.15), 0.008)
        kit.box(HEADLAMPS, (0.82, 1.12, 3.46), (0.32, 0.2, 0.14), 0.04, 2)
        for x, look in ((0.72, TAIL_LAMPS), (0.48, AMBER)):
            kit.ball(look, (x, 2.53, 2.08), (0.085, 0.085, 0.07), 10)


def _add_fittings(kit: Kit, coach: Coach, doors: tuple[float, ...], bumpers: str = PLASTIC) -> None:
    """The grille, bumpers, small lamps, mirrors, wheel arches, and doors between those places along z."""
    (tail, nose), half, belt = coach.ends, coach.half_width, coach.belt
    grille = (coach.sill + belt) / 2 + 0.05
    kit.box(TRIM, (0, grille, nose), (half, 0.32, 0.04), 0.015)
    for y in np.linspace(-0.11, 0.11, 4):
        kit.box(STEEL, (0, grille + y, nose + 0.02), (half - 0.06, 0.022, 0.02), 0.005)
    for z, outward in ((tail, -1), (nose, 1)):
        kit.box(bumpers, (0, coach.sill + 0.08, z + outward * 0.02), (2 * half + 0.02, 0.17, 0.26), 0.04, 2)
        kit.box("plates #e8e8e0 satin", (0, coach.sill + 0.08, z + outward * 0.15), (0.46, 0.1, 0.01))
    for z in coach.axles:
        kit.tube(TRIM, [(-0.7, coach.wheel, z), (0.7, coach.wheel, z)], 0.055)
    for _ in kit.both_sides():
        kit.box(TAIL_LAMPS, (half - 0.075, belt - 0.27, tail + 0.05), (0.16, 0.24, 0.13), 0.03, 2)
        kit.box(AMBER, (half - 0.07, grille - 0.13, nose - 0.06), (0.15, 0.055, 0.14), 0.02, 2)
        kit.box(PLASTIC, (half + 0.1, belt + 0.1, coach.cabin[1] - 0.13), (0.2, 0.16, 0.07), 0.028, 2)
        kit.box(PLASTIC, (half, belt + 0.03, coach.cabin[1] - 0.12), (0.16, 0.04, 0.04), 0.01)
        kit.tube(
            TRIM, [(0.1, belt + 0.05, coach.cabin[1] + 0.01), (0.55, belt + 0.13, coach.cabin[1] - 0.02)], 0.009, 4
        )
        _add_doors(kit, coach, doors)
        for z in coach.axles:
            _add_arch(kit, coach, z)


def _add_doors(kit: Kit, coach: Coach, edges: tuple[float, ...]) -> None:
    low, high = coach.sill + 0.08, coach.belt - 0.06
    for back, front in itertools.pairwise(edges):
        seam = filleted([(back, high), (back, low), (front, low), (front, high)], (0.001, 0.08, 0.08, 0.001))[4:-4]
        kit.tube(TRIM, np.c_[np.full(len(seam), coach.half_width), seam[:, ::-1]], 0.005, 4)
        kit.box(PLASTIC, (coach.half_width + 0.012, coach.belt - 0.16, back + 0.14), (0.035, 0.035, 0.15), 0.012)


def _add_arch(kit: Kit, coach: Coach, z: float) -> None:
    start = np.degrees(np.arcsin(np.clip((coach.sill - coach.wheel) / coach.wheel / 1.2, 0, 1)))
    outer, inner = (arc(coach.wheel, z, coach.wheel * share, start, 180 - start) for share in (1.3, 1.13))
    outline = np.vstack([outer, inner[::-1]])[:, :0:-1]
    slab(kit, PLASTIC, outline, (coach.half_width - 0.06, coach.half_width + 0.07), 0.02)
