"""Motorcycles and motor scooters."""

from __future__ import annotations

from typing import Any

from tools.solids.kit import Kit, rounded
from tools.solids.library import add_model
from tools.solids.recipes import recipe
from tools.solids.vehicles.carving import filleted, slab
from tools.solids.vehicles.coachwork import GLASS, TOY_HEADLAMPS, TOY_STEEL, TOY_TAIL_LAMPS, TOY_TRIM, TRIM
from tools.solids.vehicles.fitting import grips, surface
from tools.solids.vehicles.wheels import TYRE, mudguard, road_wheel

BIKE: dict[str, Any] = {"turn": 72, "scales": (0.9, 1.1), "spare_triangles": 1000}


@recipe("starter", "motorcycle-solid-1", attributes=("red", "black"), quality=0.76, **BIKE)
def motorcycle(kit: Kit) -> None:
    paint = "body #b8161a lacquer recolor"
    add_model(kit, "scopia/yamaha-yzr-r6", paint={"tap red-color-front": paint, "glass": GLASS})
    surface(kit, "seat", 0.08, (-0.45, -0.22))
    grips(kit, (0.28, 0.88, 0.35))


@recipe("starter", "scooter-solid-1", attributes=("blue",), quality=0.74, **BIKE)
def scooter(kit: Kit) -> None:
    looks = {"firstcolor": "body #2a4f9c lacquer recolor", "tires": TYRE, "blackseat": TRIM}
    add_model(kit, "scopia/scooter2", paint=looks)
    surface(kit, "seat", 0.08, (-0.32, -0.08))
    grips(kit, (0.3, 0.98, 0.19))


@recipe("clipart", "motorcycle-solid-1", attributes=("red",), **BIKE)
def toy_motorcycle(kit: Kit) -> None:
    paint = "body #f5333f satin recolor"
    for z in (-0.68, 0.7):
        _add_wheel(kit, 0.34, z)
    mudguard(kit, paint, (0, 0.34, 0.7), 0.4, 0.26, (45, 160))
    kit.ball(paint, (0, 0.82, 0.16), (0.2, 0.17, 0.32), 20)
    slab(
        kit,
        paint,
        filleted([(-1.0, 0.86), (-0.95, 0.7), (-0.2, 0.5), (0.3, 0.62), (0.3, 0.76), (-0.5, 0.74)], 0.07),
        0.16,
        0.035,
    )
    kit.box(TOY_TRIM, (0, 0.77, -0.38), (0.34, 0.13, 0.58), 0.06)
    kit.box(TOY_STEEL, (0, 0.42, 0.02), (0.32, 0.36, 0.52), 0.1)
    kit.ball(paint, (0, 0.92, 0.55), 0.14)
    kit.ball(TOY_HEADLAMPS, (0, 0.92, 0.63), (0.115, 0.115, 0.1))
    kit.ball(TOY_TAIL_LAMPS, (0, 0.79, -0.98), (0.09, 0.05, 0.05))
    for y in (0.42, 0.49, 0.56):
        kit.box(TOY_TRIM, (0, y, 0.08), (0.36, 0.03, 0.26), 0.014)
    for _ in kit.both_sides():
        kit.tube(TOY_STEEL, [(0.14, 0.34, 0.7), (0.1, 1.04, 0.42)], 0.035)
        kit.tube(TOY_STEEL, [(0.14, 0.34, -0.68), (0.12, 0.42, -0.15)], 0.035)
        kit.tube(
            TOY_STEEL,
            [(0.17, 0.27, 0.1), (0.21, 0.26, -0.25), (0.23, 0.3, -0.4), (0.24, 0.44, -0.92)],
            (0.03, 0.035, 0.055, 0.06),
        )
    _add_handlebars(kit, 1.05, 0.42)
    surface(kit, "seat", 0.1, (-0.58, -0.2))


@recipe("clipart", "scooter-solid-1", attributes=("red",), **BIKE)
def toy_scooter(kit: Kit) -> None:
    paint = "body #f5334f satin recolor"
    for z in (-0.55, 0.62):
        _add_wheel(kit, 0.24, z)
    slab(
        kit,
        paint,
        filleted([(-0.92, 0.25), (-0.1, 0.25), (-0.1, 0.68), (-0.8, 0.68)], (0.14, 0.12, 0.14, 0.35)),
        0.22,
        0.07,
    )
    kit.box(paint, (0, 0.24, 0.08), (0.42, 0.1, 0.62), 0.048)
    kit.beam(paint, (0, 0.2, 0.34), (0, 0.88, 0.42), (0.44, 0.12), 0.058)
    kit.tube(paint, [(0, 0.4, 0.52), (0, 1.05, 0.38)], 0.07, 14)
    kit.ball(paint, (0, 0.4, 0.6), (0.16, 0.17, 0.3), 20)
    kit.box("saddle #9a5a3c satin", (0, 0.72, -0.42), (0.36, 0.13, 0.62), 0.062)
    kit.ball(paint, (0, 1.06, 0.39), 0.115)
    kit.ball(TOY_HEADLAMPS, (0, 1.06, 0.46), 0.085)
    kit.ball(TOY_TAIL_LAMPS, (0, 0.47, -0.86), (0.09, 0.06, 0.05))
    _add_handlebars(kit, 1.05, 0.38)
    surface(kit, "seat", 0.11, (-0.64, -0.2))


def _add_wheel(kit: Kit, radius: float, z: float) -> None:
    """A wheel with a hub on both sides."""
    for _ in kit.both_sides():
        road_wheel(kit, (0.03, radius, z), radius, 0.14)


def _add_handlebars(kit: Kit, y: float, z: float) -> None:
    for _ in kit.both_sides():
        kit.tube(TOY_STEEL, rounded([(0, y, z), (0.15, y, z), (0.24, y + 0.03, z - 0.07)], 2), 0.028)
        kit.tube(TOY_TRIM, [(0.23, y + 0.03, z - 0.06), (0.35, y + 0.04, z - 0.15)], 0.04)
    grips(kit, (0.29, y + 0.035, z - 0.105))
