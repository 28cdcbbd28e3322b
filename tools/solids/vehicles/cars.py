"""Lifelike cars, from ready-made models, with clear glass and the front windows wound down."""

from __future__ import annotations

import numpy as np

from tools.solids.kit import Kit
from tools.solids.library import add_model
from tools.solids.recipes import recipe
from tools.solids.vehicles.coachwork import CABIN, GLASS, SEATS, TRIM
from tools.solids.vehicles.fitting import clearance, hollow, remove, surface
from tools.solids.vehicles.wheels import ALLOY, TYRE, road_wheel

CAR = {"turn": 70, "scales": (0.95, 1.1)}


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
def hatchback(kit: Kit, paint: str) -> None:
    looks = {
        "carPaint": f"body {paint} lacquer recolor",
        "glass_red": "tail_lamps #a01010 gloss",
        "glass": GLASS,
        "black_rubber": TYRE,
        "black_glossy": TRIM,
        "gray_darkMatte": "mouldings #2a2a2d matte",
        "chrome_matte": ALLOY,
    }
    add_model(kit, "ccby/fordFocus", 26000, paint=looks)
    remove(kit, "windows", lambda x, y, z: (np.abs(x) > 0.6) & (z > -0.45) & (z < 0.5) & (y < 1.47))
    remove(kit, "mouldings", lambda x, y, z: (np.abs(x) < 0.86) & (y > 0.5) & (z > -2.0) & (z < 0.25), CABIN)
    kit.block(SEATS, (-0.66, 0.55, -0.3), (0.66, 0.76, 0.2), 0.05, 2)
    kit.block(SEATS, (-0.66, 0.55, -1.0), (0.66, 0.78, -0.58), 0.05, 2)
    surface(kit, "roof", 0.42, (-1.1, -0.1))
    surface(kit, "bonnet", 0.45, (1.3, 1.6))
    hollow(kit, "front seat", 0.62, (0.76, 1.44), (-0.28, 0.28))
    hollow(kit, "back seat", 0.62, (0.78, 1.44), (-1.02, -0.58))
    clearance(kit, 0.85, (-0.9, 0.85))


@recipe("starter", "car-solid-2", {"paint": "#2453a0"}, also=("suv",), attributes=("blue",), **CAR)
def suv(kit: Kit, paint: str) -> None:
    looks = {"firstcolor": f"body {paint} lacquer recolor", "glass": GLASS, "interior": CABIN, "doorlines holes": TRIM}
    with kit.placed((0, 0.13, 0)):
        add_model(kit, "scopia/suv", paint=looks, drop="tires")
    remove(kit, "textured", lambda x, y, z: (np.abs(x) > 0.6) & (y < 0.85) & (np.abs(np.abs(z) - 1.4) < 0.4))
    remove(kit, "windows", lambda x, y, z: (np.abs(x) > 0.62) & (z > -0.5) & (z < 0.55))
    for _ in kit.both_sides():
        for z in (-1.39, 1.42):
            road_wheel(kit, (0.82, 0.42, z), 0.42, 0.28)
    kit.block(SEATS, (-0.68, 0.6, -0.35), (0.68, 0.93, 0.18), 0.05, 2)
    kit.block(SEATS, (-0.68, 0.6, -1.1), (0.68, 0.95, -0.6), 0.05, 2)
    surface(kit, "roof", 0.45, (-1.3, -0.1))
    surface(kit, "bonnet", 0.5, (1.1, 1.7))
    hollow(kit, "front seat", 0.62, (0.93, 1.62), (-0.33, 0.25))
    hollow(kit, "back seat", 0.62, (0.95, 1.62), (-1.1, -0.6))
    clearance(kit, 0.88, (-0.9, 0.92))
