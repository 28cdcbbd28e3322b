"""Lifelike vans, lorries and buses, from ready-made models."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.kit import Kit
from tools.solids.library import add_model
from tools.solids.recipes import recipe
from tools.solids.vehicles.coachwork import CABIN, GLASS, SEATS, STEEL, TRIM
from tools.solids.vehicles.fitting import (
    clearance,
    hollow,
    ice_cream_trimmings,
    letter_sides,
    paint_over,
    remove,
    repaint,
    surface,
)
from tools.solids.vehicles.wheels import TYRE, road_wheel

LORRY: dict[str, Any] = {"turn": 66, "scales": (0.9, 1.1), "spare_triangles": 3000}
BUS: dict[str, Any] = LORRY | {"turn": 70}
NARROW_CAB: dict[str, Any] = LORRY | {"turn": 76}  # any less, and its short side window hides the driver
RED = "#b81a18"


@recipe("starter", "van-solid-1", attributes=("white",), quality=0.78, **LORRY)
def van(kit: Kit, roof_ends: float = 0.6) -> None:
    looks = {"firstcolor whiteglass": "body #e8e8e8 gloss recolor", "glass": GLASS, "interior": CABIN, "tires": TYRE}
    add_model(kit, "scopia/van", paint=looks)
    body = looks["firstcolor whiteglass"]  # over the maker's badges
    remove(kit, "textured", lambda x, y, z: (np.abs(x) < 0.12) & (np.abs(y - 1.4) < 0.1) & (z < -2.8), body)
    paint_over(kit, "textured", (0.33, 0.13, 0.5, 0.3), (0.26, 0.13, 0.32, 0.3))
    paint_over(kit, "textured", (0.195, 0.525, 0.265, 0.595), (0.195, 0.5, 0.205, 0.51))
    remove(kit, "windows", lambda x, y, z: (np.abs(x) > 0.78) & (z < 1.4))
    kit.block(SEATS, (-0.8, 0.9, 0.65), (0.8, 1.22, 1.25), 0.05, 2)
    surface(kit, "roof", 0.55, (-2.6, roof_ends))
    hollow(kit, "cab", 0.72, (1.22, 2.1), (0.66, 1.14))
    clearance(kit, 0.9, (-1.3, 1.55))


@recipe("starter", "ambulance-solid-1", attributes=("white", "red"), quality=0.78, **LORRY)
def ambulance(kit: Kit) -> None:
    van(kit, roof_ends=0.1)
    stripe = "stripe #d01e1e gloss"
    repaint(kit, "body", stripe, (0.92, 1.2))
    repaint(kit, "body", "sign #1848b0 gloss", (1.42, 2.08), (-2.16, -1.94))
    repaint(kit, "body", "sign #1848b0 gloss", (1.64, 1.86), (-2.38, -1.72))
    letter_sides(kit, stripe, "AMBULANCE", (0.985, 1.72, -0.55), 0.32)
    kit.box("beacons #1848e0 gloss", (0, 2.61, 0.45), (1.2, 0.14, 0.28), 0.05)
    for _ in kit.both_sides():
        kit.box("beacons #1848e0 gloss", (0.62, 2.59, -2.72), (0.2, 0.14, 0.2), 0.05)


@recipe("starter", "truck-solid-1", also=("lorry",), attributes=("red", "white"), quality=0.78, **NARROW_CAB)
def truck(kit: Kit) -> None:
    chassis(kit)
    kit.block("box #e2e2e0 satin recolor", (-1.2, 1.14, -3.15), (1.2, 3.38, 1.25), 0.02)
    for _ in kit.both_sides():
        for y in (1.16, 3.36):
            kit.box(STEEL, (1.18, y, -0.95), (0.07, 0.09, 4.44), 0.01)
        for z in (-3.13, 1.23):
            kit.box(STEEL, (1.18, 2.26, z), (0.07, 2.2, 0.09), 0.01)
    surface(kit, "roof", 1.05, (-3.0, 1.1))


@recipe("starter", "fire-truck-solid-1", also=("fire engine",), attributes=("red",), quality=0.7, **NARROW_CAB)
def fire_engine(kit: Kit) -> None:
    chassis(kit)
    kit.block(f"body {RED} lacquer recolor", (-1.2, 1.1, -3.15), (1.2, 2.75, 1.35), 0.07)
    repaint(kit, "body", "stripe #f0f0ec gloss", (1.3, 1.46))
    kit.box("beacons #1848e0 gloss", (0, 2.86, 2.2), (1.5, 0.16, 0.28), 0.05)
    for _ in kit.both_sides():
        for z in (-2.35, -0.9, 0.55):
            for y in np.linspace(1.62, 2.52, 10):
                kit.box("shutters #b9bcc0 satin metallic=0.5", (1.2, y, z), (0.04, 0.098, 1.24), 0.014, 1)
    add_ladder(kit, STEEL, (2.88, -3.1), (3.25, 1.9), 0.035)
    surface(kit, "roof", 0.3, (1.62, 2.02), below=2.9)


def add_ladder(kit: Kit, look: str, foot: tuple[float, float], head: tuple[float, float], bar: float) -> None:
    """A trussed ladder between two (y, z) points, on a turntable and a prop."""
    line = np.linspace((0.36, *foot), (0.36, *head), round(np.hypot(*np.subtract(head, foot)) / (7 * bar + 0.12)))
    rail = np.add(line, (0, 0.3, 0))
    for _ in kit.both_sides():
        for ends in (line[[0, -1]], rail[[0, -1]], *zip(line, rail, strict=True)):
            kit.tube(look, ends, bar, 8)
    for x, y, z in line:
        kit.tube(look, [(-x, y, z), (x, y, z)], 0.8 * bar, 6)
    for _, y, z in line[[1, len(line) * 2 // 3]]:
        kit.block(look, (-0.38, foot[0] - 0.2, z - 0.12), (0.38, y, z + 0.12), bar)


def chassis(kit: Kit, paint: str = f"body {RED} lacquer recolor") -> None:
    looks = {"red-cabin": paint, "glass": GLASS}
    add_model(kit, "scopia/truck", paint=looks, drop="white-container grey-metalic-frame grey-metal-wheels")
    remove(kit, "textured", lambda x, y, z: (y < 1.05) & (z < 2.5))
    remove(kit, "windows", lambda x, y, z: np.abs(x) > 0.95)
    for _ in kit.both_sides():
        for z in (-2.33, -1.02, 1.8):
            road_wheel(kit, (1.02, 0.52, z), 0.52, 0.36, spokes=0)
    kit.block(SEATS, (-0.95, 1.5, 1.6), (0.95, 1.8, 2.3), 0.05, 2)
    hollow(kit, "cab", 0.9, (1.8, 2.6), (1.78, 2.28))
    clearance(kit, 1.05, (-0.45, 1.2))


@recipe("starter", "bus-solid-1", attributes=("red",), quality=0.78, **BUS)
def bus(kit: Kit) -> None:
    paint = f"body {RED} lacquer recolor"
    looks = {
        "whiteBase accentColor": paint,
        "glass darkglass": f"{GLASS} opacity=0.1",
        "blackInterior": CABIN,
        "darkColor": TRIM,
    }
    add_model(kit, "scopia/cityBus", paint=looks | {"tires": TYRE})
    surface(kit, "roof", 0.85, (-2.3, 5.2))
    for number, z in enumerate((3.2, 1.75, 0.3, -2.6)):
        for _ in kit.both_sides():
            kit.box("seats #7f9cc8 matte", (0.72, 1.08, z), (0.86, 0.16, 0.6), 0.05, 2)
            kit.box("seats #7f9cc8 matte", (0.72, 1.4, z - 0.34), (0.86, 0.7, 0.1), 0.045, 2)
        hollow(kit, f"row {number + 1}", 1.08, (1.16, 2.4), (z - 0.28, z + 0.45))
    kit.box("seats #7f9cc8 matte", (-0.6, 1.5, 4.76), (0.6, 0.8, 0.1), 0.045, 2)
    kit.block(CABIN, (-0.9, 0.4, 4.7), (-0.3, 1.15, 5.25), 0.04, 2)
    hollow(kit, "cab", 0.95, (1.2, 2.4), (4.6, 5.3))
    clearance(kit, 1.15, (-2.1, 2.6))


@recipe("starter", "ice-cream-van-solid-1", attributes=("white", "pink"), quality=0.78, **LORRY)
def ice_cream_van(kit: Kit) -> None:
    van(kit)
    repaint(kit, "body", "stripe #f08cb4 gloss", (0.4, 1.0))
    ice_cream_trimmings(kit, 0.99, 2.55, -1.0)
