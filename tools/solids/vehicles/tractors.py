"""The farm tractor."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.kit import Kit
from tools.solids.recipes import recipe
from tools.solids.vehicles.carving import filleted, slab
from tools.solids.vehicles.coachwork import AMBER, HEADLAMPS, TOY_HEADLAMPS, TOY_TRIM, TRIM, Coach, add_body
from tools.solids.vehicles.fitting import clearance, surface
from tools.solids.vehicles.wheels import mudguard, road_wheel

TRACTOR: dict[str, Any] = {"turn": 68, "scales": (0.9, 1.1), "spare_triangles": 2500}


@recipe("starter", "tractor-solid-1", attributes=("green",), quality=0.72, **TRACTOR)
@recipe("clipart", "tractor-solid-1", attributes=("green",), **TRACTOR)
def tractor(kit: Kit) -> None:
    toy = kit.is_clipart
    paint = "body #22c07a satin recolor" if toy else "body #2c6e2e gloss recolor"
    dark, rims = (TOY_TRIM, "rims #ffd34d satin") if toy else (TRIM, "rims #e2b818 satin")
    soft = 0.13 if toy else 0.06
    cab = Coach(0.66, (-1.4, 0.15), 0.75, 1.5, 2.55, (-1.38, 0.14), (0.1, 0.14), (), (), 0, soft, lean=0.04)
    add_body(kit, cab, paint, "" if toy else dark)
    kit.box(paint, (0, 2.56, -0.62), (1.42, 0.15, 1.55), 0.07)
    slab(kit, paint, filleted([(0, 0.98), (1.85, 0.98), (1.85, 1.5), (0, 1.62)], (0, 0.2, 0.3, 0)), 0.42, soft)
    kit.block(dark, (-0.32, 0.58, -1.2), (0.32, 1.05, 1.8), 0.06)
    kit.box(dark, (0, 1.22, 1.85), (0.5, 0.3, 0.06), 0.025, 2)
    kit.box(dark, (0, 0.74, 1.95), (0.6, 0.3, 0.3), 0.05)
    kit.tube(dark, [(0.25, 1.5, 0.45), (0.25, 2.3, 0.45), (0.25, 2.42, 0.42), (0.25, 2.5, 0.33)], 0.07 if toy else 0.04)
    for z, radius in ((-0.85, 0.8), (1.3, 0.52)):
        kit.tube(dark, [(-0.8, radius, z), (0.8, radius, z)], 0.09)
    for _ in kit.both_sides():
        road_wheel(kit, (0.88, 0.8, -0.85), 0.8, 0.46, rims, lugs=14, spokes=0)
        road_wheel(kit, (0.78, 0.52, 1.3), 0.52, 0.34, rims, lugs=12, spokes=0)
        mudguard(kit, paint, (0.86, 0.8, -0.85), 0.9, 0.5, (20, 160))
        kit.ball(TOY_HEADLAMPS if toy else HEADLAMPS, (0.3, 1.36, 1.79), (0.12, 0.09, 0.1))
        for z in np.linspace(0.9, 1.45, 4 if toy else 8):
            kit.box(dark, (0.42, 1.25, z), (0.03, 0.26, 0.08 if toy else 0.04), 0.014)
        if not toy:
            _add_small_parts(kit, rims)
    surface(kit, "bonnet", 0.2, (0.6, 1.5))
    surface(kit, "roof", 0.6, (-1.28, 0.04))
    clearance(kit, 0.55, (0.05, 0.75))


def _add_small_parts(kit: Kit, stripe: str) -> None:
    kit.beam(stripe, (0.42, 1.48, 0.2), (0.42, 1.41, 1.6), (0.012, 0.035))
    kit.tube(TRIM, [(0.62, 2.3, 0), (0.95, 2.3, 0.08)], 0.012, 6)
    kit.box(TRIM, (0.95, 2.2, 0.08), (0.15, 0.27, 0.05), 0.02, 2)
    kit.box(HEADLAMPS, (0.48, 2.55, 0.15), (0.2, 0.07, 0.04), 0.015)
    kit.box(AMBER, (0.72, 1.75, 0.1), (0.12, 0.07, 0.06), 0.015)
    for z in (0.5, 0.75, 1.0):
        kit.tube("engine #55575a metal", [(0.2, 0.88, z), (0.38, 0.88, z)], 0.09)
