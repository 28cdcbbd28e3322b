"""Bicycles, tricycles and skateboards."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe
from tools.solids.vehicles.coachwork import STEEL, TOY_STEEL, TOY_TRIM, TRIM
from tools.solids.vehicles.fitting import grips, surface
from tools.solids.vehicles.wheels import arc, mudguard, spoked_wheel

CYCLE: dict[str, Any] = {"turn": 74, "spare_triangles": 300}
TRICYCLE: dict[str, Any] = CYCLE | {"turn": 62}


@recipe("starter", "bicycle-solid-1", {"paint": "#b01818 lacquer"}, attributes=("red",), scales=(0.65, 1.05), **CYCLE)
@recipe("clipart", "bicycle-solid-1", {"paint": "#f5334f satin"}, attributes=("red",), scales=(0.65, 1.05), **CYCLE)
def bicycle(kit: Kit, paint: str) -> None:
    toy, frame = kit.is_clipart, f"frame {paint} recolor"
    steel, dark, bar = (TOY_STEEL, TOY_TRIM, 0.03) if toy else (STEEL, TRIM, 0.022)
    rear, front, crank = np.array([(0, 0.34, -0.54), (0, 0.34, 0.55), (0, 0.29, -0.1)])
    seat, head, crown = np.array([(0, 0.77, -0.24), (0, 0.83, 0.365), (0, 0.71, 0.4)])
    for axle in (rear, front):
        spoked_wheel(kit, axle, 0.34, *((0.036, 8, 0.009) if toy else (0.019, 28, 0.0018)))
        if not toy:  # a deep rim, which takes an asked colour
            with kit.placed(axle, (0, 0, -90)):
                kit.lathe("rims #2c2c30 satin", [(0.305, 0.014), (0.258, 0), (0.305, -0.014)], 36, crease=30)
    for ends in ((crank, seat), (seat, head), (crank, crown), (head + 0.3 * (head - crown), crown)):
        kit.tube(frame, ends, bar)
    kit.tube(steel, [seat, (0, 0.89, -0.275)], 0.7 * bar)
    kit.tube(steel, rounded([head, (0, 0.96, 0.33), (0, 0.98, 0.39)], 2), 0.75 * bar)
    _add_saddle(kit, "saddle #9a5a3c satin" if toy else dark, (0, 0.9, -0.27), 1.25 if toy else 1)
    for side in kit.both_sides():
        out = np.array([0.06, 0, 0])
        for start in (seat, crank):
            kit.tube(frame, [start + 0.3 * out, rear + out], 0.6 * bar, 8)
        kit.tube(frame, rounded([crown, crown + out, (0.06, 0.45, 0.48), front + out], 2), 0.72 * bar, 8)
        _add_handlebar(kit, [(0, 0.98, 0.39), (0.12, 0.98, 0.4), (0.18, 1.02, 0.33), (0.22, 1.02, 0.29)], 0.68 * bar)
        pedal = crank + np.array([0.085, -0.1 * side, 0.125 * side])
        kit.tube(steel, [crank * (0, 1, 1) + (0.07, 0, 0), pedal], 0.6 * bar, 6)
        kit.box(dark, pedal + out, (0.1, 1.3 * bar, 0.08), 0.008)
    kit.tube(steel, [crank - (0.075, 0, 0), crank + np.array([0.075, 0, 0])], 0.025)
    kit.tube("chainwheel #ffbe2e satin" if toy else steel, np.add(crank, [(0.035, 0, 0), (0.05, 0, 0)]), 0.095, 20)
    chain = np.vstack(
        [arc(crank[1], crank[2], 0.098, -85, 85, 8, 0.043), arc(rear[1], rear[2], 0.045, 95, 265, 6, 0.043)]
    )
    kit.tube(dark, [*chain, chain[0]], 0.33 * bar, 4)
    if not toy:
        mudguard(kit, frame, rear, 0.365, 0.07, (15, 175))
        mudguard(kit, frame, front, 0.365, 0.07, (65, 190))
        kit.ball("lamp #eef1f2 gloss", (0, 0.77, 0.45), (0.03, 0.03, 0.04), 10)
    surface(kit, "seat", 0.05, (-0.35, -0.21))
    grips(kit, (0.26, 1.02, 0.25))


@recipe(
    "starter",
    "tricycle-solid-1",
    {"paint": "#c01c1c gloss"},
    attributes=("red",),
    scales=(0.9, 1.3),
    **TRICYCLE,
)
@recipe(
    "clipart",
    "tricycle-solid-1",
    {"paint": "#f5334f satin"},
    attributes=("red",),
    scales=(0.9, 1.4),
    **TRICYCLE,
)
def tricycle(kit: Kit, paint: str) -> None:
    toy, frame = kit.is_clipart, f"frame {paint} recolor"
    steel, dark, bar = (TOY_STEEL, TOY_TRIM, 0.027) if toy else (STEEL, TRIM, 0.018)
    tyre, spokes, wire = (0.028, 6, 0.008) if toy else (0.018, 16, 0.0025)
    spoked_wheel(kit, (0, 0.18, 0.24), 0.18, tyre, spokes, wire)
    mudguard(kit, frame, (0, 0.18, 0.24), 0.2, 0.08, (50, 175))
    kit.tube(frame, rounded([(0, 0.43, 0.17), (0, 0.36, -0.02), (0, 0.24, -0.22), (0, 0.12, -0.28)]), 1.15 * bar)
    kit.box(frame, (0, 0.13, -0.28), (0.36, 1.3 * bar, 0.14), 0.01)
    kit.tube(frame, [(0, 0.38, 0.185), (0, 0.48, 0.157)], 1.2 * bar)
    kit.tube(steel, [(0, 0.46, 0.163), (0, 0.54, 0.14)], 0.7 * bar)
    kit.tube(steel, [(0, 0.3, -0.1), (0, 0.41, -0.13)], 0.7 * bar)
    _add_saddle(kit, "saddle #3f86ec satin" if toy else dark, (0, 0.42, -0.12), 1.0)
    for side in kit.both_sides():
        spoked_wheel(kit, (0.21, 0.115, -0.28), 0.115, tyre, spokes, wire)
        kit.tube(frame, rounded([(0, 0.4, 0.18), (0.055, 0.39, 0.183), (0.055, 0.18, 0.24)], 2), 0.6 * bar, 8)
        _add_handlebar(kit, [(0, 0.54, 0.14), (0.08, 0.54, 0.14), (0.1, 0.62, 0.11), (0.15, 0.62, 0.08)], 0.6 * bar)
        pedal = (0.13, 0.18 - 0.05 * side, 0.24 + 0.05 * side)
        kit.tube(steel, [(0, 0.18, 0.24), (0.08, 0.18, 0.24), (0.085, *pedal[1:]), pedal], 0.4 * bar, 6)
        kit.box(dark, pedal, (0.08, 0.025, 0.05), 0.008)
    surface(kit, "seat", 0.05, (-0.2, -0.07))
    grips(kit, (0.19, 0.62, 0.055))


@recipe("starter", "skateboard-solid-1", attributes=("black",), turn=70, scales=(0.9, 1.2), spare_triangles=300)
@recipe("clipart", "skateboard-solid-1", attributes=("purple",), turn=70, scales=(0.9, 1.3), spare_triangles=300)
def skateboard(kit: Kit) -> None:
    toy = kit.is_clipart
    deck = "deck #8a55e8 satin recolor" if toy else "deck #2a2a2c stone recolor"
    thick, wheel = (0.03, 0.042) if toy else (0.014, 0.029)
    z = 0.41 * np.sin(np.linspace(-np.pi / 2, np.pi / 2, 33))
    half = 0.11 * np.sqrt(1 - (np.maximum(np.abs(z) - 0.3, 0) / 0.11).clip(0, 1) ** 2)
    top = 2 * wheel + 0.03 + thick + 1.9 * np.maximum(np.abs(z) - 0.25, 0) ** 2
    rows = [np.c_[share * half, top - drop * thick, z] for share, drop in ((-1, 0.5), (-0.9, 0), (0.9, 0), (1, 0.5))]
    kit.skin(deck, rows, closed=False, crease=70)
    under = [rows[-1], *(row - (0, thick, 0) for row in rows[2:0:-1]), rows[0]]
    kit.skin(deck if toy else "ply #c9a06a wood", under, closed=False, crease=70)
    for along in (-0.23, 0.23):
        kit.tube(TOY_STEEL if toy else STEEL, [(-0.09, wheel, along), (0.09, wheel, along)], 0.35 * wheel)
        kit.box(TOY_STEEL if toy else STEEL, (0, 1.5 * wheel + 0.016, along), (0.05, wheel + 0.03, 0.04), 0.01)
        for _ in kit.both_sides():
            with kit.placed((0.095, wheel, along), (0, 0, 90), wheel):
                profile = [(0, -0.4), (0.4, -0.6), (0.85, -0.6), (1, -0.35), (1, 0.35), (0.85, 0.6), (0, 0.6)]
                kit.lathe("wheels #ffbe2e satin" if toy else "wheels #e4dcc0 satin", profile, 18, crease=60)
    surface(kit, "top", 0.09, (-0.28, 0.28))


def _add_saddle(kit: Kit, look: str, at: tuple[float, float, float], size: float) -> None:
    sections = rounded([(-0.12, 0), (-0.12, 0.09), (-0.02, 0.085), (0.04, 0.03), (0.15, 0.025), (0.15, 0)], 2)
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    rows = [np.c_[half * np.cos(angles), min(half, 0.028) * np.sin(angles), np.full(12, z)] for z, half in sections]
    with kit.placed(at, scale=size):
        kit.skin(look, rows, crease=70)


def _add_handlebar(kit: Kit, path: list[tuple[float, float, float]], radius: float) -> None:
    """One half of it, ending in a rubber grip."""
    kit.tube(TOY_STEEL if kit.is_clipart else STEEL, rounded(path, 2), radius, 8)
    end, way = np.array(path[-1]), np.subtract(path[-1], path[-2])
    kit.tube(TOY_TRIM if kit.is_clipart else TRIM, [end, end + 0.11 * way / np.linalg.norm(way)], 1.45 * radius)
