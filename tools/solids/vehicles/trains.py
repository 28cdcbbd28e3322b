"""Trains and trams."""

from __future__ import annotations

from typing import Any

import numpy as np

from scenec.base.records import replace
from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe
from tools.solids.vehicles.carving import slab
from tools.solids.vehicles.coachwork import HEADLAMPS, TOY_HEADLAMPS, TOY_TRIM, TRIM, Coach, add_body
from tools.solids.vehicles.fitting import repaint, surface
from tools.solids.vehicles.toy_cars import WHITE
from tools.solids.vehicles.wheels import TOY_HUB, road_wheel

TRAIN: dict[str, Any] = {"turn": 70, "scales": (0.9, 1.1), "spare_triangles": 2500}
LONG_TRAIN: dict[str, Any] = TRAIN | {"turn": 66}
IRON = "bogies #34322f roughness=0.6"
GOLD = "bands #ffbe2e satin"
TOY_CARRIAGE = Coach(1.0, (-2.0, 2.0), 0.55, 1.5, 2.75, (-1.99, 1.99), (0.02, 0.02), (-0.62, 0.62), (), 0, 0.17)
TOY_CARRIAGE = replace(TOY_CARRIAGE, brow=0.25, lean=0.02, on_rails=True)
RAILCAR = Coach(1.35, (-5.5, 5.5), 0.75, 1.9, 3.5, (-5.49, 5.48), (0.02, 0.7), (), (), 0, 0.26, brow=0.6, lean=0.04)
RAILCAR = replace(RAILCAR, pillars=(-4.1, -2.7, -1.3, 0.1, 1.5, 2.9, 3.8), on_rails=True)


@recipe("clipart", "train-solid-1", also=("locomotive", "steam train"), attributes=("red", "blue"), **TRAIN)
def steam_train(kit: Kit) -> None:
    with kit.placed((0, 0, 2.3)):
        _steam_engine(kit)
    with kit.placed((0, 0, -2.3)):
        _toy_carriage(kit, "carriage #3f86ec satin recolor", "roof #ffcf45 satin")
    kit.tube(TOY_TRIM, [(0, 0.75, -0.5), (0, 0.75, 0.6)], 0.1)
    with kit.placed((0, 0, -2.3)):
        kit.space("surface", (-0.85, 2.88, -1.85), (0.85, 5.88, 1.85), name="roof")


def _steam_engine(kit: Kit) -> None:
    paint = "body #f5333f satin recolor"
    add_body(
        kit, replace(TOY_CARRIAGE, ends=(-2.0, -0.3), cabin=(-1.99, -0.31), pillars=(), belt=1.65, roof=2.9), paint
    )
    kit.box(TOY_TRIM, (0, 2.92, -1.15), (2.15, 0.22, 1.95), 0.1)
    kit.block(TOY_TRIM, (-0.92, 0.5, -1.9), (0.92, 0.95, 1.8), 0.1)
    with kit.placed((0, 1.55, 0), (90, 0, 0)):
        kit.lathe(paint, rounded([(0.74, -0.4), (0.74, 1.3), (0.74, 1.75), (0.3, 1.85), (0, 1.85)], 2), 28)
        for z in (0.2, 0.9):
            kit.lathe(GOLD, [(0.73, z - 0.09), (0.78, z - 0.05), (0.78, z + 0.05), (0.73, z + 0.09)], 28, crease=70)
    funnel = [(0.24, 2.1), (0.24, 2.6), (0.48, 2.85), (0.48, 3.2), (0.3, 3.25), (0, 3.1)]
    kit.lathe(TOY_TRIM, rounded(funnel, 2), 20, (0, 0, 1.15))
    kit.ball(GOLD, (0, 2.3, 0.25), (0.26, 0.32, 0.26))
    kit.ball(TOY_HEADLAMPS, (0, 1.6, 1.84), (0.26, 0.26, 0.18))
    slab(kit, GOLD, [(1.7, 0.15), (2.35, 0.15), (1.9, 0.9), (1.7, 0.9)], 0.85, 0.05)
    for _ in kit.both_sides():
        for z, radius in ((-1.15, 0.68), (0.2, 0.45), (1.18, 0.45)):
            road_wheel(kit, (0.98, radius, z), radius, 0.24)
        kit.box(TOY_HUB, (1.15, 0.42, 0.69), (0.08, 0.13, 1.2), 0.035, 2)


def _toy_carriage(kit: Kit, paint: str, roof: str, top: str = "") -> None:
    add_body(kit, TOY_CARRIAGE, paint, top)
    kit.box(roof, (0, 2.76, 0), (2.14, 0.24, 4.2), 0.115)
    for _ in kit.both_sides():
        for z in (-1.15, 1.15):
            road_wheel(kit, (0.96, 0.42, z), 0.42, 0.24)


@recipe("clipart", "tram-solid-1", attributes=("green", "yellow"), **TRAIN)
def toy_tram(kit: Kit) -> None:
    green = "body #22c07a satin recolor"
    _toy_carriage(kit, green, green, "panels #ffd34d satin")
    repaint(kit, "body", WHITE, (1.1, 1.24))
    kit.ball(TOY_HEADLAMPS, (0, 0.95, 2.0), (0.2, 0.2, 0.13))
    _add_pantograph(kit, TOY_TRIM, 2.88, 0.8, 0.05)
    surface(kit, "roof", 0.85, (-1.85, 0.1))


@recipe("starter", "train-solid-1", attributes=("red", "white"), quality=0.66, **LONG_TRAIN)
def multiple_unit(kit: Kit) -> None:
    for way in (1, -1):
        with kit.placed((0, 0, 5.7 * way), scale=(1, 1, way)):
            _railcar(kit, "#b81a18")
    kit.box(TRIM, (0, 2.1, 0), (2.3, 2.4, 0.8), 0.1)
    _add_pantograph(kit, IRON, 3.5, 1.6, 0.025)
    surface(kit, "roof", 0.9, (4.9, 7.0))


@recipe("starter", "tram-solid-1", attributes=("yellow", "white"), quality=0.68, **TRAIN)
def tram(kit: Kit) -> None:
    _railcar(kit, "#e8b414")
    _add_pantograph(kit, IRON, 3.5, 0.3, 0.025)
    surface(kit, "roof", 0.9, (3.4, 4.4))


def _railcar(kit: Kit, colour: str) -> None:
    add_body(kit, RAILCAR, f"body {colour} lacquer recolor", "panels #e6e8ea gloss")
    kit.block(IRON, (-1.15, 0.35, -1.6), (1.15, 0.9, 1.6), 0.05, 1)
    kit.box(IRON, (0, 0.62, 5.2), (2.3, 0.6, 0.6), 0.1, 2)
    kit.box(IRON, (0, 0.85, 5.6), (0.4, 0.28, 0.5), 0.05, 1)
    for z in (-2.0, 2.3):
        kit.box("coolers #8c9094 satin", (0, 3.58, z), (1.5, 0.32, 1.8), 0.08, 2)
    for _ in kit.both_sides():
        kit.ball(HEADLAMPS, (0.8, 1.4, 5.49), (0.16, 0.12, 0.05))
        for z in (-4.1, -5.1, 2.9, 3.35, 3.8):
            kit.box(TRIM, (1.35, 1.35, z), (0.012, 0.75, 0.025))
        for z in (-3.4, 3.4):
            kit.box(IRON, (1.05, 0.5, z), (0.18, 0.22, 2.4), 0.05, 1)
            for axle in (z - 0.8, z + 0.8):
                kit.tube("wheels #585450 metal", [(0.75, 0.42, axle), (0.92, 0.42, axle)], 0.42, 20)
                kit.tube(IRON, [(0.9, 0.44, axle), (1.2, 0.44, axle)], 0.14, 8)


def _add_pantograph(kit: Kit, look: str, y: float, z: float, bar: float) -> None:
    kit.box(look, (0, y + 0.04, z), (0.8, 0.16, 0.8), 0.05, 2)
    diamond = np.array([(0, 0.1, 0), (0, 0.5, 0.55), (0, 0.9, 0), (0, 0.5, -0.55)]) + np.array((0, y, z))
    for start, end in zip(diamond, np.roll(diamond, 1, axis=0), strict=True):
        kit.tube(look, [start, end], bar, 8)
        kit.ball(look, start, 1.3 * bar, 8)
    kit.tube(look, [(-0.6, y + 0.92, z), (0.6, y + 0.92, z)], 1.2 * bar, 8)
