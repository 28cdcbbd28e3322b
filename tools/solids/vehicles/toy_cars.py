"""Clip art's cars. They are tall, with large windows, since those who ride in them have large heads."""

from __future__ import annotations

import itertools
from typing import Any

from scenec.base.records import replace
from tools.solids.kit import Kit
from tools.solids.recipes import recipe
from tools.solids.vehicles.coachwork import TOY_STEEL, TOY_TRIM, Coach, add_body, add_toy_fittings, declare_spaces
from tools.solids.vehicles.fitting import repaint
from tools.solids.vehicles.wheels import mudguard, road_wheel

CAR: dict[str, Any] = {"turn": 70, "scales": (0.9, 1.15), "spare_triangles": 2500}
WHITE = "panels #f3eef8 satin"
HATCHBACK = Coach(0.82, (-1.75, 1.8), 0.44, 1.1, 1.98, (-1.68, 0.95), (0.3, 0.42), (-0.48,), (-1.08, 1.08), 0.4, 0.17)
SALOON = replace(
    HATCHBACK,
    belt=1.14,
    roof=2.0,
    wheel=0.38,
    ends=(-1.95, 1.9),
    cabin=(-1.42, 1.05),
    pillars=(-0.28,),
    axles=(-1.15, 1.15),
)
JEEP = Coach(0.86, (-1.85, 1.9), 0.58, 1.28, 2.18, (-1.82, 0.85), (0.08, 0.24), (-0.55,), (-1.15, 1.17), 0.49, 0.15)
PICKUP = replace(JEEP, ends=(-2.3, 2.05), cabin=(-0.4, 1.12), pillars=(), axles=(-1.35, 1.3), bed=(-2.15, -0.48))


@recipe("clipart", "car-solid-1", attributes=("red",), quality=0.82, **CAR)
def hatchback(kit: Kit) -> None:
    paint = "body #f5333f satin recolor"
    add_body(kit, HATCHBACK, paint)
    add_toy_fittings(kit, HATCHBACK)
    declare_spaces(kit, HATCHBACK)


@recipe("clipart", "car-solid-2", also=("jeep", "suv"), attributes=("blue",), **CAR)
def jeep(kit: Kit) -> None:
    _off_roader(kit, JEEP, "body #3f86ec satin recolor")
    with kit.placed((0, 1.1, JEEP.ends[0] - 0.1), (0, 90, 0)):
        road_wheel(kit, (0, 0, 0), 0.38, 0.26)


@recipe("clipart", "pickup-solid-1", also=("pickup truck",), attributes=("red",), **CAR)
def pickup(kit: Kit) -> None:
    _off_roader(kit, PICKUP, "body #f2413c satin recolor")


def _off_roader(kit: Kit, coach: Coach, paint: str) -> None:
    add_body(kit, coach, paint)
    add_toy_fittings(kit, coach)
    declare_spaces(kit, coach)
    for _ in kit.both_sides():
        for z in coach.axles:
            mudguard(kit, TOY_STEEL, (coach.half_width, coach.wheel, z), coach.wheel * 1.24, 0.2, (14, 166))


@recipe("clipart", "taxi-solid-1", attributes=("yellow",), **CAR)
def taxi(kit: Kit) -> None:
    add_body(kit, SALOON, "body #ffc62e satin recolor")
    add_toy_fittings(kit, SALOON)
    declare_spaces(kit, SALOON, roof_ends=0.05)
    kit.box(WHITE, (0, SALOON.roof + 0.1, 0.42), (0.34, 0.26, 0.6), 0.08)
    for _ in kit.both_sides():
        for column in range(8):
            kit.box(
                TOY_TRIM, (SALOON.half_width, 0.66 + 0.13 * (column % 2), 0.13 * (column - 3.5)), (0.02, 0.13, 0.13)
            )
        for column in range(4):
            kit.box(TOY_TRIM, (0.17, SALOON.roof + 0.08 + 0.07 * (column % 2), 0.3 + 0.08 * column), (0.01, 0.07, 0.08))


@recipe("clipart", "police-car-solid-1", attributes=("black", "white"), **CAR)
def police_car(kit: Kit) -> None:
    add_body(kit, SALOON, "body #3b3650 satin recolor", WHITE)
    repaint(kit, "body", WHITE, (0, 9), (-0.62, 0.62))
    add_toy_fittings(kit, SALOON)
    declare_spaces(kit, SALOON, roof_ends=0.05)
    add_beacons(kit, SALOON.roof, 0.3)
    for _ in kit.both_sides():
        kit.ball("badge #ffc62e gloss", (SALOON.half_width, 0.74, 0.1), (0.03, 0.14, 0.12))


def add_beacons(kit: Kit, y: float, z: float) -> None:
    """A bar of red and blue lamps, which are staggered so that both show from the side."""
    kit.box(TOY_STEEL, (0, y + 0.02, z), (1.0, 0.1, 0.46), 0.04)
    for (shift, colour), x in itertools.product(((0.1, "#f8312f"), (-0.1, "#2f7bff")), (-0.27, 0.27)):
        kit.box(f"beacons {colour} gloss", (x, y + 0.14, z + shift), (0.38, 0.24, 0.2), 0.09)
