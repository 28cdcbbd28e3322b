"""Dirt bikes, quad bikes, golf carts and railway wagons."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.clay import limb
from tools.solids.containers.forms import BLUE, GREEN, ORANGE, RED, SLATE, WHITE, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.outdoors.common import bars, painted, steel, stout
from tools.solids.vehicles.carving import slab
from tools.solids.vehicles.wheels import road_wheel, spoked_wheel

SMALL: dict[str, Any] = {"turn": 70, "scales": (0.9, 1.1), "quality": 0.72}


def _dark(kit: Kit) -> str:
    return f"trim {either(kit, '#1e1f22', SLATE)} satin"


def _handlebars(kit: Kit, y: float, z: float) -> None:
    for _ in kit.both_sides():
        bars(kit, steel(kit), [(0, y - 0.05, z), (0.12, y - 0.04, z), (0.22, y, z - 0.04)], stout(kit, 0.013), 6)
        kit.tube(_dark(kit), [(0.22, y, z - 0.04), (0.37, y, z - 0.08)], stout(kit, 0.02), 8)
        kit.grip((0.3, y, z - 0.06))


@thing("dirt bike", "orange", "orange", "motocross bike", **SMALL)
def dirt_bike(kit: Kit) -> None:
    paint = painted(kit, "body", "#e8600f", ORANGE)
    for z in (-0.7, 0.74):
        spoked_wheel(kit, (0, 0.35, z), 0.35, 0.055, 16, 0.005)
    slab(
        kit,
        paint,
        np.array(
            [
                (-1.05, 1.0),
                (-0.5, 0.72),
                (0, 0.72),
                (0.3, 0.58),
                (0.45, 0.88),
                (0.25, 0.97),
                (-0.05, 0.86),
                (-0.5, 0.88),
            ]
        ),
        0.12,
        0.02,
    )
    limb(kit, _dark(kit), [(0, 0.9, -0.58, 0.05), (0, 0.87, -0.2, 0.065), (0, 0.93, 0.15, 0.05)])
    kit.box("engine #606368 metal", (0, 0.5, 0.05), (0.24, 0.36, 0.42), 0.07)
    with kit.placed(scale=(3, 1, 1)):
        limb(kit, paint, [(0, 0.76, 0.42, 0.018), (0, 0.88, 0.65, 0.026), (0, 0.86, 1.02, 0.018)], 8)
    kit.beam(f"plate {WHITE} satin", (0, 0.9, 0.56), (0, 1.12, 0.47), (0.22, 0.03), 0.012)
    limb(
        kit,
        steel(kit),
        [(0.1, 0.55, 0.3, 0.03), (0.16, 0.62, -0.2, 0.025), (0.16, 0.7, -0.45, 0.05), (0.16, 0.8, -0.85, 0.05)],
        8,
    )
    for _ in kit.both_sides():
        kit.tube(steel(kit), [(0.085, 0.35, 0.74), (0.085, 1.08, 0.42)], stout(kit, 0.024), 8)
        kit.beam(steel(kit), (0.09, 0.35, -0.7), (0.1, 0.46, -0.1), (0.03, 0.06), 0.006)
    _handlebars(kit, 1.14, 0.4)
    surface(kit, "seat", (0, 0.935, -0.25), (0.03, 0.15))


@thing("atv", "green", "green", **SMALL)
def quad_bike(kit: Kit) -> None:
    paint = painted(kit, "body", "#2f6a30", GREEN)
    kit.box(_dark(kit), (0, 0.42, 0), (0.5, 0.36, 1.35), 0.06)
    kit.box(_dark(kit), (0, 0.28, 0), (1.05, 0.04, 0.5), 0.015)
    kit.ball(paint, (0, 0.74, 0.28), (0.21, 0.17, 0.3))
    kit.box(_dark(kit), (0, 0.72, -0.3), (0.32, 0.2, 0.72), 0.07)
    for z in (-0.6, 0.62):
        slab(
            kit,
            paint,
            np.array([(-0.4, 0.45), (-0.26, 0.74), (0.26, 0.74), (0.4, 0.56), (0.22, 0.64), (-0.22, 0.64)])
            * (np.sign(z), 1)
            + np.array([z, 0]),
            0.55,
            0.025,
        )
        for _ in kit.both_sides():
            road_wheel(kit, (0.45, 0.3, z), 0.3, 0.25, lugs=10, spokes=0)
    for _ in kit.both_sides():
        kit.ball("lamps #f3efd8 gloss", (0.17, 0.63, 0.94), (0.08, 0.045, 0.04), 8)
    kit.tube(_dark(kit), [(0, 0.75, 0.48), (0, 0.98, 0.4)], 0.03)
    _handlebars(kit, 1.02, 0.4)
    surface(kit, "seat", (0, 0.82, -0.25), (0.09, 0.2))


@thing("golf cart", "white", "white", **SMALL)
def golf_cart(kit: Kit) -> None:
    paint, seats = painted(kit, "body", "#ecebe6", WHITE), "seats #cfb488 satin"
    kit.box(_dark(kit), (0, 0.24, 0), (1.05, 0.1, 2.2), 0.03)
    kit.box(paint, (0, 0.52, 0.85), (1.1, 0.42, 0.6), 0.16)
    kit.box(paint, (0, 0.48, -0.62), (1.1, 0.36, 1.05), 0.07)
    kit.box(seats, (0, 0.7, -0.3), (1.02, 0.12, 0.5), 0.05)
    kit.box(seats, (0, 1.0, -0.58), (1.02, 0.34, 0.1), 0.045)
    kit.box(paint, (0, 1.82, -0.08), (1.15, 0.07, 1.65), 0.03)
    for _ in kit.both_sides():
        for low, high in ((0.72, 0.6), (-0.7, -0.75)):
            kit.tube(_dark(kit), [(0.5, 0.6, low), (0.5, 1.8, high)], stout(kit, 0.018), 6)
        for z in (-0.75, 0.8):
            road_wheel(kit, (0.5, 0.22, z), 0.22, 0.18, spokes=0)
    kit.tube(_dark(kit), [(0.25, 0.6, 0.6), (0.25, 0.98, 0.3)], 0.02, 6)
    kit.ball(_dark(kit), (0.25, 0.98, 0.3), (0.15, 0.03, 0.13), 12)
    surface(kit, "seat", (0, 0.76, -0.28), (0.45, 0.18), 1.0)


@thing("train car", "brown", "red", "freight car, goods wagon", drawn=0.6, **SMALL)
def boxcar(kit: Kit) -> None:
    paint = painted(kit, "body", "#7c3424", RED)
    kit.box(paint, (0, 2.35, 0), (2.7, 2.5, 9), 0.06, 1)
    kit.box(steel(kit), (0, 3.62, 0), (2.8, 0.2, 9.1), 0.09, 2)
    kit.box(_dark(kit), (0, 0.98, 0), (2.3, 0.3, 9.9))
    kit.box(either(kit, "door #5f281c satin", f"door {BLUE} satin"), (0, 2.3, 0), (2.88, 2.2, 2.2), 0.03, 1)
    for z in (1.7, 2.6, 3.5, 4.4):
        for way in (1, -1):
            kit.box(paint, (0, 2.35, way * z), (2.84, 2.45, 0.1))
    for z in (-3.7, -2.4, 2.4, 3.7):
        with kit.placed((0, 0.46, z), (0, 0, 90)):
            kit.lathe(
                _dark(kit),
                [
                    (0, -1.0),
                    (0.46, -0.95),
                    (0.46, -0.75),
                    (0.1, -0.7),
                    (0.1, 0.7),
                    (0.46, 0.75),
                    (0.46, 0.95),
                    (0, 1.0),
                ],
                18,
            )
    surface(kit, "roof", (0, 3.72, 0), (1.1, 4.2))
