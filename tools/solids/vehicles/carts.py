"""Things that are pushed or pulled, with a load in or on them."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np

from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe
from tools.solids.vehicles.carving import filleted
from tools.solids.vehicles.coachwork import STEEL, TOY_STEEL, TOY_TRIM, TRIM
from tools.solids.vehicles.fitting import Span, clearance, grips, hollow
from tools.solids.vehicles.wheels import road_wheel, spoked_wheel

CART: dict[str, Any] = {"turn": 68, "scales": (0.85, 1.35), "spare_triangles": 1500}
TROLLEY: dict[str, Any] = CART | {"scales": (0.9, 1.25), "spare_triangles": 0}


def outline(half_width: float, y: float, along: Span, corner: float) -> np.ndarray:
    """A level, rounded rectangle."""
    back, front = along
    x, z = filleted([(-half_width, back), (half_width, back), (half_width, front), (-half_width, front)], corner).T
    return np.asarray(np.c_[x, np.full(len(x), y), z])


def add_tray(kit: Kit, look: str, floor: np.ndarray, rim: np.ndarray, lip: float) -> None:
    """A pressed tray between two outlines, with a rolled lip."""
    middle = floor.mean(axis=0)
    outside = rounded([(0, 0), (0.6, 0), (1, 0), (1, 0.4), (1, 1)], 2)
    rows = np.array([middle + (floor - middle) * out + (rim - floor) * up for out, up in outside])
    kit.skin(look, rows, crease=60)
    kit.skin(look, (rows - middle) * (1.03, 1, 1.02) + middle - (0, 0.008, 0), crease=60)
    start = (rim[0] + rim[-1]) / 2
    kit.tube(look, [start, *rim, start], lip, 8)


@recipe("starter", "wheelbarrow-solid-1", {"paint": "#2f6e3c satin"}, attributes=("green", "metal"), **CART)
@recipe("clipart", "wheelbarrow-solid-1", {"paint": "#22c07a satin"}, attributes=("green",), **CART)
def wheelbarrow(kit: Kit, paint: str) -> None:
    toy = kit.is_clipart
    frame, dark, bar = ("frame #ff8a30 satin", TOY_TRIM, 0.028) if toy else ("frame #8f9296 metal", TRIM, 0.016)
    floor, rim = outline(0.22, 0.38, (-0.26, 0.3), 0.1), outline(0.34, 0.61, (-0.38, 0.6), 0.16)
    add_tray(kit, f"tray {paint} recolor", floor, rim, 0.9 * bar)
    kit.tube(frame, [(-0.09, 0.19, 0.55), (0.09, 0.19, 0.55)], 0.8 * bar)
    kit.tube(frame, [(-0.24, 0.12, -0.33), (0.24, 0.12, -0.33)], 0.7 * bar)
    for _ in kit.both_sides():
        road_wheel(
            kit, (0.012, 0.19, 0.55), 0.19, 0.07, "rims #ffd34d satin" if toy else "rims #b82018 satin", spokes=0
        )
        kit.tube(
            frame,
            rounded(
                [(0.08, 0.19, 0.55), (0.16, 0.35, 0.2), (0.22, 0.35, -0.3), (0.27, 0.56, -0.68), (0.28, 0.58, -0.8)], 2
            ),
            bar,
        )
        kit.tube(
            frame,
            rounded([(0.18, 0.34, 0), (0.24, 0.75 * bar, -0.24), (0.25, 0.75 * bar, -0.35), (0.225, 0.38, -0.34)], 2),
            bar,
        )
        kit.tube(frame, [(0.08, 0.19, 0.55), (0.14, 0.52, 0.5)], 0.6 * bar, 6)
        kit.tube(dark, [(0.278, 0.577, -0.78), (0.288, 0.595, -0.92)], 1.35 * bar)
    hollow(kit, "tray", 0.21, (0.385, 0.61), (-0.25, 0.32), seen="top")
    grips(kit, (0.283, 0.586, -0.85))


@recipe("starter", "wagon-solid-1", {"paint": "#c01c1c gloss"}, attributes=("red", "small"), **CART)
@recipe("clipart", "wagon-solid-1", {"paint": "#f5333f satin"}, attributes=("red", "small"), **CART)
def wagon(kit: Kit, paint: str) -> None:
    dark, bar = (TOY_TRIM, 0.024) if kit.is_clipart else (TRIM, 0.012)
    floor, rim = outline(0.24, 0.3, (-0.48, 0.48), 0.08), outline(0.27, 0.47, (-0.51, 0.51), 0.1)
    add_tray(kit, f"tray {paint} recolor", floor, rim, bar)
    for z in (-0.32, 0.32):
        kit.tube(dark, [(-0.27, 0.135, z), (0.27, 0.135, z)], 0.8 * bar)
        for _ in kit.both_sides():
            road_wheel(kit, (0.27, 0.135, z), 0.135, 0.06, "rims #eeeeea satin", spokes=0)
            for reach in (-0.08, 0.08):
                kit.tube(dark, [(0.19, 0.135, z), (0.15, 0.29, z + reach)], 0.8 * bar, 6)
    kit.tube(dark, rounded([(0, 0.135, 0.32), (0, 0.15, 0.58), (0, 0.3, 0.66), (0, 0.72, 0.88)], 2), bar)
    loop = [(0, 0.71, 0.875), (0.09, 0.78, 0.91), (0.08, 0.84, 0.94), (-0.08, 0.84, 0.94), (-0.09, 0.78, 0.91)]
    kit.tube(dark, rounded([*loop, loop[0]], 2), bar, 8)
    hollow(kit, "tray", 0.21, (0.303, 0.47), (-0.44, 0.44), seen="top")
    clearance(kit, 0.18, (-0.18, 0.18))
    kit.grip((0, 0.84, 0.94))


@recipe("starter", "cart-solid-1", {"wood": "#977048 timber"}, attributes=("brown", "wooden"), **CART)
@recipe("clipart", "cart-solid-1", {"wood": "#d9924f satin"}, attributes=("brown", "wooden"), **CART)
def farm_cart(kit: Kit, wood: str) -> None:
    toy = kit.is_clipart
    boards, frame = f"boards {wood} recolor", "frame #a5673f satin" if toy else "frame #6f5034 timber"
    thick = 0.055 if toy else 0.028
    kit.box(boards, (0, 0.62, 0), (0.96, 0.04, 1.6), 0.006)
    for y, way in itertools.product((0.7, 0.845), (-1, 1)):
        kit.box(boards, (0.48 * way, y, 0), (thick, 0.132, 1.66), thick / 3)
        kit.box(boards, (0, y, 0.8 * way), (0.96, 0.132, thick), thick / 3)
    for z, radius in ((-0.52, 0.4), (0.56, 0.33)):
        kit.box(frame, (0, radius, z), (1.2, 0.07, 0.07), 0.01)
        kit.block(frame, (-0.36, radius, z - 0.04), (0.36, 0.61, z + 0.04), 0.008)
        for _ in kit.both_sides():
            tyre = frame if toy else "tyres #3d3a38 metal"
            spoked_wheel(
                kit,
                (0.6, radius, z),
                radius,
                0.032 if toy else 0.022,
                10,
                0.4 * thick + 0.004,
                boards if toy else frame,
                tyre,
            )
    for _ in kit.both_sides():
        for z in (-0.72, 0, 0.72):
            kit.box(frame, (0.51, 0.76, z), (0.05, 0.38, 0.06), 0.012)
    kit.tube(frame, [(0, 0.36, 0.56), (0, 0.72, 1.55)], 0.03)
    kit.tube(frame, [(-0.2, 0.72, 1.55), (0.2, 0.72, 1.55)], 0.025)
    hollow(kit, "bed", 0.44, (0.64, 0.91), (-0.76, 0.76), seen="top")
    clearance(kit, 0.5, (-0.45, 0.48))
    grips(kit, (0.13, 0.72, 1.55))


@recipe(
    "both",
    "shopping-cart-solid-1",
    attributes=("silver", "metal"),
    **TROLLEY,
)
def shopping_cart(kit: Kit) -> None:
    toy = kit.is_clipart
    steel, bar, wire = (f"{TOY_STEEL} recolor", 0.022, 0.01) if toy else (f"{STEEL} recolor", 0.012, 0.003)
    floor = np.array([(-0.23, 0.52, -0.3), (0.23, 0.52, -0.3), (0.2, 0.52, 0.38), (-0.2, 0.52, 0.38)])
    rim = np.array([(-0.28, 0.92, -0.4), (0.28, 0.92, -0.4), (0.23, 0.86, 0.46), (-0.23, 0.86, 0.46)])
    for share in np.linspace(0, 1, 4 if toy else 5):
        ring = filleted(floor + share * (rim - floor), 0.03, 2)
        kit.tube(steel, [*ring, ring[0]], bar * 0.8 if share in (0, 1) else wire * 1.2, 8 if toy or share == 1 else 4)
    for order, count in (((0, 1, 3, 2), 6 if toy else 19), ((0, 3, 1, 2), 4 if toy else 11)):
        a, b, c, d = order
        for share in np.linspace(0, 1, count + 2)[1:-1]:
            path = [
                level[one] + share * (level[other] - level[one])
                for level, one, other in ((rim, a, c), (floor, a, c), (floor, b, d), (rim, b, d))
            ]
            for ends in itertools.pairwise(path):
                kit.tube(steel, ends, wire, 6 if toy else 3)
    for _ in kit.both_sides():
        side = [(0.28, 1.02, -0.52), (0.28, 0.92, -0.41), (0.24, 0.5, -0.29), (0.27, 0.17, -0.44), (0.25, 0.15, -0.2)]
        kit.tube(steel, rounded([*side, (0.2, 0.15, 0.42), (0.18, 0.15, 0.44), (0, 0.15, 0.44)], 2), bar, 8)
        for x, z in ((0.26, -0.34), (0.2, 0.34)):
            kit.tube(steel, [(x, 0.17, z), (x, 0.06, z - 0.02)], 0.9 * bar, 6)
            road_wheel(kit, (x + 0.01, 0.06, z - 0.02), 0.06, 0.04, spokes=0)
    kit.tube(
        "handle #3f86ec satin" if toy else "handle #c01c1c satin", [(-0.3, 1.02, -0.52), (0.3, 1.02, -0.52)], 1.5 * bar
    )
    if toy:
        kit.box(steel, (0, 0.522, 0.04), (0.4, 0.02, 0.66))
    hollow(kit, "basket", 0.2, (0.525, 0.88), (-0.29, 0.37), seen="top")
    grips(kit, (0.18, 1.02, -0.52))


@recipe("starter", "sled-solid-1", attributes=("brown", "wooden"), **CART)
@recipe("clipart", "sled-solid-1", attributes=("brown", "red"), **CART)
def sled(kit: Kit) -> None:
    toy = kit.is_clipart
    slats = "slats #f0b070 satin recolor" if toy else "slats #bd8d56 wood recolor"
    frame, thick = ("runners #f5334f satin", 0.05) if toy else ("runners #a87844 wood recolor", 0.028)
    for x in np.linspace(-0.16, 0.16, 4):
        kit.box(slats, (x, 0.28, -0.1), (0.092, 0.7 * thick, 0.86), 0.3 * thick)
    for z in (-0.38, 0.18):
        kit.box(frame, (0, 0.25, z), (0.42, thick, 0.05), 0.008)
    for _ in kit.both_sides():
        runner = [(0.22, 0.6 * thick, z) for z in (-0.58, 0, 0.42)] + [
            (0.21, 0.14, 0.6),
            (0.2, 0.34, 0.6),
            (0.2, 0.4, 0.46),
            (0.2, 0.33, 0.4),
        ]
        kit.tube(frame, rounded(runner, 2), 0.6 * thick, 8)
        kit.tube(frame, [(0.19, 0.26, 0.1), (0.205, 0.26, 0.59)], 0.45 * thick, 8)
        for z in (-0.38, 0.18):
            kit.beam(frame, (0.22, 0.02, z), (0.18, 0.26, z), (0.045, thick), 0.008)
    kit.tube(frame, [(-0.2, 0.26, 0.59), (0.2, 0.26, 0.59)], 0.4 * thick, 8)
    kit.space("surface", (-0.2, 0.28 + 0.35 * thick, -0.52), (0.2, 3.3, 0.32), name="seat")
    kit.grip((0, 0.26, 0.59))
