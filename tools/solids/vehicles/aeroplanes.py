"""A light aeroplane, whose pilot can be seen under its canopy, and an airliner."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.kit import Kit, circle, rounded
from tools.solids.recipes import recipe
from tools.solids.vehicles.carving import carved
from tools.solids.vehicles.coachwork import (
    CABIN,
    GLASS,
    SEATS,
    STEEL,
    TOY_CABIN,
    TOY_GLASS,
    TOY_SEATS,
    TOY_STEEL,
    TOY_TRIM,
    TRIM,
)
from tools.solids.vehicles.fitting import OPEN_SKY, heights_at, hollow, repaint
from tools.solids.vehicles.wheels import road_wheel

PLANE: dict[str, Any] = {"turn": 62, "scales": (0.9, 1.2), "spare_triangles": 2000}


@recipe("starter", "airplane-solid-1", attributes=("white", "red", "small"), quality=0.68, **PLANE)
@recipe("clipart", "airplane-solid-1", attributes=("white", "blue"), **PLANE)
def aeroplane(kit: Kit) -> None:
    toy = kit.is_clipart
    paint = "body #f6f2fa satin recolor" if toy else "body #e9eaec gloss recolor"
    livery = "livery #3f86ec satin recolor" if toy else "livery #b81a18 gloss recolor"
    girth, tail, span, thick = (0.7, -2.7, 2.9, 0.11) if toy else (0.56, -3.7, 4.2, 0.06)
    axis = 0.62 + girth
    sections = [
        (2.1, 0, 0),
        (2.1, 0.62, 0),
        (1.4, 0.95, 0),
        (0.3, 1.03, 0),
        (-1.0, 0.9, 0.04),
        (tail, 0.25, 0.3),
        (tail - 0.1, 0, 0.3),
    ]
    with carved(kit) as (stock, cutters):
        x, y = circle(28).T * girth
        stock.skin(paint, [np.c_[r * x, axis + rise + r * y, np.full(28, z)] for z, r, rise in rounded(sections, 2)])
        cutters.block(TOY_CABIN if toy else CABIN, (-0.7 * girth, axis, -0.55), (0.7 * girth, 9, 0.75), 0.12, 2)
    repaint(kit, "body", livery, (axis - 0.16, axis + 0.02), (-9, 1.6))
    repaint(kit, "body", livery, (0, 9), (1.6, 9))
    seat, rim = axis + 0.45 * girth, axis + 0.62 * girth
    kit.block(TOY_SEATS if toy else SEATS, (-0.65 * girth, axis, -0.5), (0.65 * girth, seat, 0.4), 0.05, 2)
    kit.block(TOY_SEATS if toy else SEATS, (-0.24, axis, -0.56), (0.24, seat + 0.5, -0.42), 0.06, 2)
    with kit.placed((0, rim - 0.1, 0.05), scale=(0.84 * girth, 1.4 * girth, 1.05)):
        angles = np.linspace(0, np.pi / 2, 8)
        kit.lathe(TOY_GLASS if toy else GLASS, np.c_[np.cos(angles) ** 0.8, np.sin(angles)].round(6), 28)
    _add_wing(kit, livery, (0, axis + 0.3, tail + 1.25, 1.2), (0, axis + 1.55, tail + 0.45, 0.6), (thick, 0, 0))
    for _ in kit.both_sides():
        _add_wing(kit, livery if toy else paint, (0, 0.85, 1.0, 1.6), (span, 1.15, 0.75, 1.05), (0, thick, 0))
        _add_wing(
            kit, livery, (0, axis + 0.3, tail + 0.95, 0.9), (0.38 * span, axis + 0.33, tail + 0.65, 0.55), (0, thick, 0)
        )
    _add_running_gear(kit, axis)
    hollow(kit, "cockpit", 0.5 * girth, (seat, rim + 1.2 * girth), (-0.4, 0.4))
    wing = heights_at(kit, 1.6, 0.3).max()
    for _ in kit.both_sides():
        kit.space("surface", (1.1, wing, 0), (2.1, wing + OPEN_SKY, 0.65), name="wing")
        kit.space("clearance", (1.2, 0, -0.2), (span - 0.4, 0.8, 0.7))


def _add_wing(kit: Kit, look: str, root: Any, tip: Any, thickness: Any) -> None:
    """`root` and `tip` are the leading edge's (x, y, z) and the chord; `thickness` is a vector, in chords."""
    along, across = circle(16).T
    foil = np.outer(along / 2, (0, 0, 1)) + np.outer(across * (1 + 0.4 * along), thickness)
    rings = []
    for share, size in ((0, 1), (0.4, 1), (0.85, 1), (0.93, 0.88), (0.98, 0.55), (1, 0)):
        x, y, z, chord = np.add(root, share * np.subtract(tip, root))
        rings.append((x, y, z - chord / 2) + size * chord * foil)
    kit.skin(look, rings, crease=70)


def _add_running_gear(kit: Kit, axis: float) -> None:
    steel, dark, bar = (TOY_STEEL, TOY_TRIM, 0.06) if kit.is_clipart else (STEEL, TRIM, 0.03)
    kit.ball("spinner #f8312f satin" if kit.is_clipart else steel, (0, axis, 2.15), (0.19, 0.19, 0.32))
    for degrees in (20, 140, 260):
        with kit.placed((0, axis, 2.24), (0, 30, degrees)):
            kit.ball(dark, (0, 0.48, 0), (2.4 * bar, 0.46, 0.6 * bar), 12)
    kit.tube(steel, [(0, 0.9, 1.45), (0, 0.24, 1.6)], bar)
    road_wheel(kit, (0, 0.24, 1.6), 0.24, 0.16, spokes=0)
    for _ in kit.both_sides():
        kit.tube(steel, [(0.75, 0.88, 0.1), (0.92, 0.26, 0)], bar)
        road_wheel(kit, (1.0, 0.26, 0), 0.26, 0.18, spokes=0)


_GIRTH, _AXIS = 2.0, 3.9  # of the airliner's fuselage
_PANES = "windows #18222e gloss"


@recipe("starter", "airplane-solid-2", attributes=("white", "standing", "parked"), also=("jet", "airliner"),
        quality=0.8, turn=58, scales=(0.9, 1.1), spare_triangles=1500)  # fmt: skip
def airliner(kit: Kit) -> None:
    paint, livery, wing = "body #eceef0 gloss recolor", "livery #1c4c9c gloss recolor", "wings #c4c8ce satin"
    sections = [(17, 0, -0.55), (16.8, 0.22, -0.55), (15.6, 0.56, -0.42), (13.6, 0.92, -0.1), (11.5, 1, 0), (9, 1, 0),
                (-6, 1, 0), (-9, 0.97, 0.05), (-14, 0.55, 0.7), (-17.5, 0.16, 1.2), (-17.6, 0, 1.2)]  # fmt: skip
    x, y = circle(32).T * _GIRTH
    kit.skin(paint, [np.c_[r * x, _AXIS + rise + r * y, np.full(32, z)] for z, r, rise in rounded(sections, 2)])
    repaint(kit, "body", livery, (_AXIS - 0.75, _AXIS - 0.2), (-30, 13))
    _add_swept(kit, livery, (0, _AXIS + 1.2, -9.6, 6.2), (0, _AXIS + 8, -15.4, 2.2), (0.045, 0, 0))
    for _ in kit.both_sides():
        _add_swept(kit, wing, (0, _AXIS - 1.2, 4.8, 8), (16, _AXIS + 0.4, -3.6, 1.6), (0, 0.055, 0))
        _add_swept(kit, livery, (15.9, _AXIS + 0.35, -3.6, 1.6), (16.5, _AXIS + 2.2, -5, 0.6), (0.04, 0, 0))
        _add_swept(kit, wing, (0, _AXIS + 1, -12.6, 4), (6.4, _AXIS + 1.6, -16.4, 1.3), (0, 0.045, 0))
        _add_engine(kit, livery, wing)
        for z in np.arange(-8, 10.6, 0.72):
            kit.ball(_PANES, (0.952 * _GIRTH, _AXIS + 0.55, z), (0.07, 0.21, 0.16), 8)
        for across, up, z, turn in ((0.42, 0.72, 15.05, 14), (1.1, 0.66, 14.45, 58)):
            with kit.placed((across, _AXIS + up, z), (-32, turn, 0)):
                kit.box(_PANES, (0, 0, 0), (0.82, 0.56, 0.3), 0.08)
        kit.tube(STEEL, [(2.8, _AXIS - 1.1, -0.6), (2.8, 0.6, -0.6)], 0.15)
        for across in (2.4, 3.2):
            road_wheel(kit, (across, 0.6, -0.6), 0.6, 0.42, spokes=0)
        road_wheel(kit, (0.26, 0.42, 12.4), 0.42, 0.26, spokes=0)
    kit.tube(STEEL, [(0, _AXIS - 1.6, 12.4), (0, 0.42, 12.4)], 0.11)


def _add_swept(kit: Kit, look: str, root: Any, tip: Any, thickness: Any) -> None:
    """As `_add_wing`, with a square tip."""
    along, across = circle(14).T
    foil = np.outer(along / 2, (0, 0, 1)) + np.outer(across * (1 + 0.4 * along), thickness)
    ends = ((root, 1), (tip, 1), (tip, 0))
    kit.skin(look, [(x, y, z - chord / 2) + size * chord * foil for (x, y, z, chord), size in ends], crease=50)


def _add_engine(kit: Kit, cowling: str, pylon: str) -> None:
    with kit.placed((5.4, 1.75, 3.6), (90, 0, 0)):
        kit.lathe(cowling, [(0.72, -1.9), (1.05, -0.6), (1.12, 0.6), (1.02, 1.6)], 22)
        kit.lathe(STEEL, [(1.02, 1.6), (0.94, 1.78), (0.84, 1.6)], 22)
        kit.lathe(TRIM, [(0.84, 1.6), (0.82, 1.0), (0.25, 1.0), (0, 1.4)], 22)
        kit.lathe(STEEL, [(0, -3), (0.5, -2.2), (0.72, -1.9)], 22)
    kit.block(pylon, (5.28, 2.5, 0.6), (5.52, 3.2, 3.8), 0.1)
