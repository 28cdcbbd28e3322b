"""Lifelike cars, from ready-made models, with clear glass and the front windows wound down."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np

from tools.solids.kit import Kit
from tools.solids.library import add_model
from tools.solids.recipes import recipe
from tools.solids.vehicles.coachwork import CABIN, GLASS, SEATS, TRIM
from tools.solids.vehicles.fitting import clearance, hollow, letter_sides, paint_over, remove, repaint, surface
from tools.solids.vehicles.wheels import ALLOY, TYRE, road_wheel

CAR: dict[str, Any] = {"turn": 70, "scales": (0.95, 1.1)}


@recipe(
    "starter",
    "car-solid-1",
    {"paint": "#b8161a"},
    also=("hatchback",),
    attributes=("red",),
    quality=0.85,
    spare_triangles=1500,
    **CAR,
)
def hatchback(kit: Kit, paint: str, roof_ends: float = -0.1) -> None:
    looks = {
        "carPaint": f"body {paint} lacquer recolor",
        "glass_red": "tail_lamps #a01010 gloss",
        "glass": GLASS,
        "black_rubber": TYRE,
        "black_glossy": TRIM,
        "gray_darkMatte": "mouldings #2a2a2d matte",
        "chrome_matte": ALLOY,
    }
    add_model(kit, "ccby/fordFocus", 26000, paint=looks, drop="blue_gradient")
    remove(kit, "rims", lambda x, y, z: np.abs(x) < 0.13)  # the maker's badges
    remove(kit, "windows", lambda x, y, z: (np.abs(x) > 0.6) & (z > -0.45) & (z < 0.5) & (y < 1.47))
    remove(kit, "mouldings", lambda x, y, z: (np.abs(x) < 0.86) & (y > 0.5) & (z > -2.0) & (z < 0.25), CABIN)
    kit.block(SEATS, (-0.66, 0.55, -0.3), (0.66, 0.76, 0.2), 0.05, 2)
    kit.block(SEATS, (-0.66, 0.55, -1.0), (0.66, 0.78, -0.58), 0.05, 2)
    surface(kit, "roof", 0.42, (-1.1, roof_ends))
    surface(kit, "bonnet", 0.45, (1.3, 1.6))
    hollow(kit, "front seat", 0.62, (0.76, 1.44), (-0.34, 0.14))
    hollow(kit, "back seat", 0.62, (0.78, 1.44), (-1.02, -0.58))
    clearance(kit, 0.85, (-0.9, 0.85))


@recipe("starter", "car-solid-2", {"paint": "#2453a0"}, also=("suv",), attributes=("blue",), **CAR)
def suv(kit: Kit, paint: str) -> None:
    looks = {"firstcolor": f"body {paint} lacquer recolor", "glass": GLASS, "interior": CABIN, "doorlines holes": TRIM}
    with kit.placed((0, 0.13, 0)):
        add_model(kit, "scopia/suv", paint=looks, drop="tires")
    remove(kit, "textured", lambda x, y, z: (np.abs(x) < 0.1) & (y > 1.1) & (z < -2))  # the maker's badges
    paint_over(kit, "textured", (0.2, 0.41, 0.42, 0.5), (0.2, 0.505, 0.42, 0.54))
    remove(kit, "textured", lambda x, y, z: (np.abs(x) > 0.6) & (y < 0.85) & (np.abs(np.abs(z) - 1.4) < 0.4))
    remove(kit, "windows", lambda x, y, z: (np.abs(x) > 0.62) & (z > -0.5) & (z < 0.55))
    for _ in kit.both_sides():
        for z in (-1.39, 1.42):
            road_wheel(kit, (0.82, 0.42, z), 0.42, 0.28)
    kit.block(SEATS, (-0.68, 0.6, -0.35), (0.68, 0.93, 0.18), 0.05, 2)
    kit.block(SEATS, (-0.68, 0.6, -1.1), (0.68, 0.95, -0.6), 0.05, 2)
    surface(kit, "roof", 0.45, (-1.3, -0.1))
    surface(kit, "bonnet", 0.5, (1.1, 1.7))
    hollow(kit, "front seat", 0.62, (0.93, 1.62), (-0.38, 0.13))
    hollow(kit, "back seat", 0.62, (0.95, 1.62), (-1.1, -0.6))
    clearance(kit, 0.88, (-0.9, 0.92))


@recipe("starter", "taxi-solid-1", attributes=("yellow",), spare_triangles=1500, **CAR)
def taxi(kit: Kit) -> None:
    hatchback(kit, "#f0b612", roof_ends=-0.4)
    kit.box("sign #f6efc8 satin", (0, 1.61, -0.08), (0.16, 0.18, 0.56), 0.03)
    letter_sides(kit, TRIM, "TAXI", (0.083, 1.62, -0.08), 0.19)
    repaint(kit, "body", "band #f2f2ee gloss", (0.66, 0.84), (-0.8, 0.82))
    for row, column in itertools.product(range(2), range(9)):
        z = -0.8 + 0.18 * column + 0.09 * row
        repaint(kit, "band", TRIM, (0.66 + 0.09 * row, 0.75 + 0.09 * row), (z, z + 0.09))


@recipe("starter", "police-car-solid-1", attributes=("white", "blue"), spare_triangles=1500, **CAR)
def police_car(kit: Kit) -> None:
    hatchback(kit, "#e9eaec", roof_ends=-0.4)
    repaint(kit, "body", "stripe #16388c gloss", (0.52, 0.84), (-1.9, 1.7))
    letter_sides(kit, "lettering #f4f4f4 satin", "POLICE", (0.955, 0.68, 0), 0.3)
    kit.box(TRIM, (0, 1.54, -0.15), (1.0, 0.06, 0.26), 0.02)
    for x, colour in ((-0.26, "#1848e0"), (0.26, "#e01818")):
        kit.box(f"beacons {colour} gloss", (x, 1.61, -0.15), (0.5, 0.11, 0.26), 0.04)


@recipe("starter", "convertible-solid-1", attributes=("red",), quality=0.75, **CAR)
def convertible(kit: Kit) -> None:
    looks = {"color-exterior": "body #b8161a lacquer recolor", "glass": GLASS, "color_seats": "seats #b39670 satin"}
    add_model(kit, "scopia/peugeot-308", paint=looks, drop="tires wheels brand")
    for _ in kit.both_sides():
        for z in (-1.3, 1.32):
            road_wheel(kit, (0.79, 0.325, z), 0.325, 0.23)
    surface(kit, "bonnet", 0.45, (1.3, 1.75))
    hollow(kit, "front seat", 0.62, (0.6, 1.0), (-0.25, 0.2), seen="top")
    hollow(kit, "back seat", 0.6, (0.55, 1.03), (-0.88, -0.45), seen="top")
    clearance(kit, 0.8, (-0.9, 0.9))
