"""A steam engine with its tender."""

from __future__ import annotations

import numpy as np

from tools.solids.kit import Kit, circle, rounded
from tools.solids.recipes import recipe
from tools.solids.vehicles.carving import slab

_PAINT, _SOOT = "body #1c2420 lacquer recolor", "smokebox #1a1a1c satin"
_RED, _BRASS, _STEEL = "beam #9c1c16 satin", "bands #c8a450 metal", "rods #a8acb0 metal"
_BOILER_Y, _BOILER_RADIUS, _FOOTPLATE = 2.45, 0.85, 1.6


@recipe(
    "starter",
    "locomotive-solid-1",
    attributes=("black", "antique"),
    quality=0.66,
    turn=66,
    scales=(0.9, 1.1),
    spare_triangles=1500,
)
def locomotive(kit: Kit) -> None:
    with kit.placed((0, 0, 2.6)):
        _boiler(kit)
        _cab(kit)
        kit.block(_SOOT, (-1.35, _FOOTPLATE - 0.1, -4.6), (1.35, _FOOTPLATE, 4.7), 0.02)
        kit.block(_SOOT, (-0.6, 0.5, -4.4), (0.6, _FOOTPLATE, 4.5))
        kit.block(_RED, (-1.35, 0.95, 4.6), (1.35, _FOOTPLATE, 4.8), 0.03)
        slab(kit, _RED, [(4.6, 0.15), (5.6, 0.15), (4.8, 0.95), (4.6, 0.95)], 1.0, 0.05)
        for _ in kit.both_sides():
            for z, radius in ((-2.2, 0.8), (-0.45, 0.8), (1.3, 0.8), (2.9, 0.42), (4.0, 0.42)):
                _wheel(kit, z, radius)
            kit.beam(_STEEL, (1.0, 0.5, -2.2), (1.0, 0.5, 1.3), (0.06, 0.13))
            kit.beam(_STEEL, (1.08, 0.5, -0.45), (1.08, 1.05, 2.9), (0.06, 0.13))
            kit.tube(_SOOT, [(1.05, 1.1, 2.8), (1.05, 1.1, 3.9)], 0.34, 14)
    kit.block(_PAINT, (-1.35, 1.1, -7.6), (1.35, 2.9, -2.3), 0.08)
    kit.ball("coal #101012 satin", (0, 2.8, -4.4), (1.15, 0.55, 1.8), 10)
    for _ in kit.both_sides():
        kit.block(_BRASS, (1.35, 2.55, -7.4), (1.36, 2.62, -2.5))
        for z in (-6.6, -4.95, -3.3):
            _wheel(kit, z, 0.52)
    kit.space("surface", (-0.8, 4.0, -1.9), (0.8, 7.0, 0.0), name="roof")


def _boiler(kit: Kit) -> None:
    radius = _BOILER_RADIUS
    with kit.placed((0, _BOILER_Y, 0), (90, 0, 0)):
        kit.lathe(_PAINT, [(radius, -2.6), (radius, 3.0)], 28)
        kit.lathe(_SOOT, [(radius + 0.03, 3.0), (radius + 0.03, 4.3), (0.7, 4.34), (0.4, 4.48), (0, 4.52)], 28)
        for z in (-1.6, -0.1, 1.4, 2.95):
            kit.lathe(_BRASS, [(radius + 0.015, z - 0.04), (radius + 0.015, z + 0.04)], 28)
    kit.lathe(_SOOT, [(0.36, 3.2), (0.26, 3.45), (0.28, 4.1), (0.38, 4.2), (0.3, 4.3), (0, 4.2)], 18, (0, 0, 3.65))
    for look, z in ((_BRASS, 1.0), (_PAINT, -0.9)):
        kit.lathe(look, rounded([(0.5, 3.15), (0.36, 3.4), (0.36, 3.85), (0, 3.88)], 2), 18, (0, 0, z))
    kit.tube(_BRASS, [(0, 3.4, 4.15), (0, 3.4, 4.5)], 0.2, 14)
    kit.ball("headlamp #fff4d0 gloss", (0, 3.4, 4.5), (0.17, 0.17, 0.05))


def _cab(kit: Kit) -> None:
    kit.block(_PAINT, (-1.3, _FOOTPLATE, -4.5), (1.3, 3.8, -2.5), 0.05)
    kit.block(_SOOT, (-1.42, 3.75, -4.8), (1.42, 4.0, -2.35), 0.12)
    for _ in kit.both_sides():
        kit.block("windows #8fb0c4 gloss", (1.3, 2.85, -4.1), (1.31, 3.55, -2.9))
        kit.block("windows #8fb0c4 gloss", (0.75, 3.15, -2.5), (1.15, 3.6, -2.49))


def _wheel(kit: Kit, z: float, radius: float) -> None:
    with kit.placed((0.85, radius, z), (0, 0, -90)):
        kit.lathe(_STEEL, [(0.86 * radius, 0.06), (radius, 0.06), (radius, -0.08)], 24)
        kit.lathe(_RED, [(0, 0.08), (0.22 * radius, 0.08), (0.22 * radius, 0)], 10)
        for way in np.insert(circle(10), 1, 0, axis=1):
            kit.tube(_RED, [0 * way, 0.9 * radius * way], 0.055 * radius, 4)
