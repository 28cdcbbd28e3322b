"""Ladders, playground things and umbrellas."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe

CANOPY: dict[str, Any] = {"turn": 8, "has_front": False, "spare_triangles": 1000}


@recipe("both", "ladder-solid-1", attributes=("brown", "wooden"), turn=25, scales=(0.75, 1.6))
def ladder(kit: Kit) -> None:
    toy = kit.is_clipart
    rails, rungs = (s.TOY_DARK_WOOD, s.TOY_WOOD) if toy else ("#a8845a timber", "#b8966a timber")
    for x in (-0.24, 0.24):
        kit.box(
            f"rails {rails} recolor",
            (x, 1.1, 0),
            (0.07, 2.2, 0.09) if toy else (0.035, 2.2, 0.075),
            0.03 if toy else 0.006,
        )
    radius = 0.03 if toy else 0.018
    for y in np.linspace(0.27, 1.95, 6 if toy else 7):
        kit.tube(f"rungs {rungs} recolor", [(-0.262, y, 0), (0.262, y, 0)], radius, 12)
    for y in np.linspace(0.27, 1.95, 6 if toy else 7)[[3, 2, 4, 1]]:
        s.surface(kit, "step", y + radius, 0.2, radius * 0.7)
    kit.grip((-0.24, 1.2, 0))
    kit.grip((0.24, 1.2, 0))


@recipe("both", "swing-solid-1", turn=28, scales=(0.9, 1.15))
def swing(kit: Kit) -> None:
    toy = kit.is_clipart
    kit.fields["attributes"] = ("red", "blue") if toy else ("brown", "wooden")
    posts, beam, seat = (
        (s.TOY_RED, s.TOY_BLUE, s.TOY_YELLOW) if toy else ("#a98a5e timber", "#a98a5e timber", "#bf352c satin")
    )
    s.rod(kit, f"beam {beam} recolor", (-0.95, 2.2, 0), (0.95, 2.2, 0), 0.06, 14)
    for _ in s.corners(kit, 0, 0):
        s.rod(kit, f"posts {posts} recolor", (1.05, -0.01, 0.75), (0.82, 2.22, 0.02), 0.05, 14)
    rope, thick = (f"ropes {s.TOY_WHITE}", 0.016) if toy else ("ropes #c9b68c matte", 0.01)
    for _ in kit.both_sides():
        kit.tube(f"posts {posts} recolor", [(0.96, 0.85, -0.46), (0.96, 0.85, 0.46)], 0.033)
        kit.tube(f"fittings {s.TOY_GRAY if toy else s.STEEL}", [(0.245, 2.2, 0), (0.285, 2.2, 0)], 0.068, 14)
        kit.tube(rope, [(0.265, 2.16, 0), (0.265, 0.74, 0)], thick, 8)
        for z in (-0.09, 0.09):
            kit.tube(rope, [(0.265, 0.75, 0), (0.265, 0.48, z)], thick, 8)
        kit.grip((0.265, 0.98, 0))
    kit.block(f"seat {seat}", (-0.31, 0.44 if toy else 0.465, -0.125), (0.31, 0.5, 0.125), 0.025 if toy else 0.012)
    s.surface(kit, "seat", 0.5, 0.245, 0.11, 1.62)
    s.clearance(kit, 0.44, 0.4, 0.2)


@recipe("both", "slide-solid-1", attributes=("red", "blue"), turn=65, scales=(0.9, 1.15))
def slide(kit: Kit) -> None:
    toy, deck = kit.is_clipart, 1.3
    chute = f"chute {s.TOY_RED if toy else '#c9372e gloss'} recolor"
    bars, steps = (
        (f"frame {s.TOY_BLUE}", f"steps {s.TOY_YELLOW}") if toy else ("frame #2f62a8 gloss", "steps #e0b232 satin")
    )
    pipe = 0.036 if toy else 0.023
    path = rounded([(deck, -0.55), (deck, -0.35), (0.72, 0.35), (0.2, 1.0), (0.19, 1.55)])
    section = rounded([(0.27, -0.04), (0.33, -0.04), (0.33, 0.11), (0.26, 0.11), (0.26, 0), (0.2, 0)], 1)
    section = np.vstack([section, section[::-1] * (-1, 1)])
    rows = np.array([[(x, y + rise, z) for x, rise in section] for y, z in path])
    kit.skin(chute, rows, crease=55)
    for end in (rows[0], rows[-1]):
        kit.add(chute, end, [range(len(end))])
    kit.block(steps, (-0.32, deck - 0.05, -1.05), (0.32, deck, -0.54), pipe * 0.6)
    for _ in kit.both_sides():
        hoop = rounded([(0.33, deck, -1.05), (0.33, 1.95, -1.0), (0.33, 1.95, -0.55), (0.33, deck, -0.55)])
        kit.tube(bars, [(0.33, 0.005, -1.55), *hoop, (0.33, 0, -0.55)], pipe)
        kit.tube(bars, [(0.29, 0, 1.3), (0.29, 0.18, 1.3)], pipe)
        kit.grip((0.33, 1.7, -0.58))
    for y in np.linspace(0, deck, 6)[1:-1]:
        kit.box(steps, (0, y - pipe * 0.7, -1.55 + 0.5 * y / deck), (0.66, pipe * 1.4, 0.13), pipe * 0.5)
    s.surface(kit, "top", deck, 0.25, (-1.02, -0.5))
    s.surface(kit, "foot", 0.2, 0.24, (1.2, 1.54))
    s.clearance(kit, 0.8, 0.32, (-0.5, 0.15))


def canopy(kit: Kit, looks: tuple[str, ...], ribs: int, radius: float, rim: float, top: float, dome: float) -> None:
    """Panels that sag between ribs. `dome` is the angle, in radians, that its outline bends through."""
    for panel in range(ribs):
        start, end = (np.array([np.cos(a), 0, np.sin(a)]) for a in (panel + np.array([0.5, 1.5])) * 2 * np.pi / ribs)
        rows = []
        for reach in np.linspace(0, 1, 10):
            share = np.linspace(0, 1, 7)[:, None]
            angle = dome * reach * (1 - 0.3 * reach**3 * share * (1 - share))
            height = top - (top - rim) * (1 - np.cos(angle)) / (1 - np.cos(dome))
            rows.append((start + share * (end - start)) * radius * np.sin(angle) / np.sin(dome) + height * (0, 1, 0))
        kit.skin(looks[panel % len(looks)], rows, closed=False)
        rib = np.array(rows)[:, 0]
        kit.tube(looks[0], rib, radius * (0.012 if kit.is_clipart else 0.004), 5)
        kit.ball(looks[0], rib[-1], radius * (0.028 if kit.is_clipart else 0.011), 8)


@recipe(
    "starter", "umbrella-solid-1", {"cloth": "#b9252b satin"}, attributes=("red", "open"), scales=(0.9, 1.3), **CANOPY
)
@recipe(
    "clipart",
    "umbrella-solid-1",
    {"cloth": "#8a56d8 satin"},
    attributes=("purple", "open"),
    scales=(0.9, 1.3),
    **CANOPY,
)
def umbrella(kit: Kit, cloth: str) -> None:
    toy = kit.is_clipart
    shaft, thick = (f"shaft {s.TOY_DARK}", 0.015) if toy else (f"shaft {s.STEEL}", 0.006)
    canopy(kit, (f"canopy {cloth} recolor",), 8, 0.55, 0.66, 0.99 if toy else 0.92, 1.3 if toy else 1.05)
    s.rod(kit, shaft, (0, 0.15, 0), (0, 1.05 if toy else 0.99, 0), thick)
    low = thick + 0.004
    crook = rounded([(0, 0.2, 0), (0, low, 0), (-0.11, low, 0), (-0.11, 0.1, 0)])
    kit.tube(f"handle {s.TOY_DARK_WOOD if toy else '#5e3a22 gloss'}", crook, thick + 0.007)
    s.clearance(kit, 0.68, 0.4, (0.03, 0.36))
    kit.grip((0, 0.14, 0))


@recipe(
    "both",
    "beach-umbrella-solid-1",
    also=("parasol",),
    attributes=("blue", "white", "striped", "open"),
    scales=(0.85, 1.2),
    **CANOPY,
)
def beach_umbrella(kit: Kit) -> None:
    toy = kit.is_clipart
    blue, white = (s.TOY_BLUE, s.TOY_WHITE) if toy else ("#2a6fbd matte", "#efede6 matte")
    canopy(kit, (f"canopy {blue} recolor", f"stripes {white}"), 12, 1.15, 1.92, 2.38, 0.95)
    s.rod(kit, f"pole {white}", (0, 0.02, 0), (0, 2.46, 0), 0.032 if toy else 0.019)
    kit.lathe(f"pole {white}", rounded([(0.19, 0), (0.19, 0.05), (0.04, 0.07), (0.035, 0.2), (0, 0.2)], 2), 24)
    s.clearance(kit, 1.92, 0.85, (0.06, 0.8))
    kit.grip((0, 1.1, 0))
