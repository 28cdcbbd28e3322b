"""Shelves, drawers and cupboards."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.furniture.cases import hinged, inside
from tools.solids.kit import Kit
from tools.solids.recipes import recipe

WOODEN: dict[str, Any] = {"attributes": ("brown", "wooden"), "turn": 14, "scales": (0.9, 1.15)}
_BINDINGS = ("#8a2f2a", "#2d4a6b", "#3d5e45", "#c9b791", "#6a4630", "#d8d4c8", "#b5812f", "#2f3034")
_TOY_BINDINGS = ("#f0524f", "#4a90f0", "#4cbf82", "#ffcc45", "#a06ee0", "#ff9445")


def _wood(kit: Kit, real: str) -> tuple[str, str]:
    """The looks of the fronts and of the body."""
    front, body = (s.TOY_WOOD, s.TOY_DARK_WOOD) if kit.is_clipart else (real, real)
    return f"front {front} recolor", f"body {body} recolor"


def _knob(kit: Kit, at: Any) -> None:
    s.knob(kit, f"knobs {s.TOY_YELLOW if kit.is_clipart else '#b89a5c metal'}", at, 0.03 if kit.is_clipart else 0.017)


def _panel(kit: Kit, look: str, left: float, bottom: float, right: float, top: float) -> None:
    """A door or drawer front that stands out from z = 0."""
    if kit.is_clipart:
        kit.block(look, (left, bottom, 0), (right, top, 0.032), 0.015)
        return
    rail = min(0.06, (top - bottom) / 6)
    kit.block(look, (left + 0.01, bottom + 0.01, 0.003), (right - 0.01, top - 0.01, 0.012))
    for x in (left, right - rail):
        kit.block(look, (x, bottom, 0), (x + rail, top, 0.022), 0.003)
    for y in (bottom, top - rail):
        kit.block(look, (left + rail, y, 0), (right - rail, y + rail, 0.022), 0.003)


def _carcass(kit: Kit, look: str, half: float, depth: float, levels: Any) -> float:
    """Two sides, a back, and a board whose top is at each level. Returns the boards' thickness."""
    board, bevel = (0.05, 0.015) if kit.is_clipart else (0.024, 0.003)
    for _ in kit.both_sides():
        kit.block(look, (half - board, 0, -depth), (half, levels[-1] - 0.01, depth), bevel)
    kit.block(look, (0.01 - half, levels[0] - board, 0.004 - depth), (half - 0.01, levels[-1] - 0.01, 0.02 - depth))
    for y in levels[:-1]:
        kit.block(look, (0.01 - half, y - board, 0.01 - depth), (half - 0.01, y, depth - 0.004), bevel)
    kit.block(look, (0.01 - half, 0, depth - 0.05), (half - 0.01, levels[0] - 0.01, depth - 0.02))
    kit.block(
        look, (-half - 0.02, levels[-1] - board - 0.008, -depth), (half + 0.02, levels[-1], depth + 0.035), 2 * bevel
    )
    return board


def _books(kit: Kit, left: float, right: float, y: float, front: float, seed: int) -> None:
    random, x = np.random.default_rng(seed), left
    while x < right - 0.03:
        width = random.uniform(0.05, 0.075) if kit.is_clipart else random.uniform(0.022, 0.046)
        height, z = random.uniform(0.2, 0.28), front - random.uniform(0, 0.025)
        look = f"books {random.choice(_TOY_BINDINGS if kit.is_clipart else _BINDINGS)} satin"
        kit.block(look, (x, y, z - 0.18), (x + width - 0.002, y + height, z), 0.012 if kit.is_clipart else 0.004, 1)
        for share in (0.2, 0.78) if random.random() < 0.7 else ():
            band = [
                (x + a * width, y + height * (share + b), z + 0.001)
                for a, b in ((0.15, 0), (0.8, 0), (0.8, 0.05), (0.15, 0.05))
            ]
            kit.add("lettering #e6d5a0 satin", band, [range(4)])
        x += width


@recipe("both", "bookcase-solid-1", also=("bookshelf",), **WOODEN)
def bookcase(kit: Kit) -> None:
    levels = (0.09, 0.5, 0.92, 1.34, 1.76)
    board = _carcass(kit, _wood(kit, s.OAK)[0], 0.48, 0.17, levels)
    edge = 0.48 - board
    for number, (left, right) in enumerate(((-edge, 0.3), (0.02, edge - 0.04), (-edge, -0.12), (-edge, 0.34))):
        _books(kit, left, right, levels[number], 0.13, number)
    for number, free in ((2, (-0.06, edge)), (1, (-edge, 0.01))):
        s.surface(kit, "shelf", levels[number], free, (-0.14, 0.16), 0.42 - board)
        inside(kit, (free[0], levels[number], free[1], levels[number + 1] - board), -0.14, 0.17, None)
    s.surface(kit, "top", levels[-1], 0.47, 0.15)


@recipe("both", "shelf-solid-1", **WOODEN)
def shelving(kit: Kit) -> None:
    wood, posts = _wood(kit, s.OAK)
    board, bevel = (0.05, 0.02) if kit.is_clipart else (0.026, 0.004)
    for _ in s.corners(kit, 0.47, 0.17):
        kit.box(posts, (0, 0.61, 0), (board * 1.4, 1.22, board * 1.4), bevel)
    for y, headroom in ((0.66, 0.52 - board), (1.18, s.OPEN_AIR), (0.14, 0.52 - board)):
        kit.block(wood, (-0.48, y - board, -0.18), (0.48, y, 0.18), bevel)
        s.surface(kit, "shelf", y, 0.43, 0.16, headroom)


@recipe("both", "wall-shelf-solid-1", attributes=("brown", "wooden", "mounted"), turn=6, scales=(0.7, 1.5), quality=0.5)
def wall_shelf(kit: Kit) -> None:
    """It hangs with its back against a wall."""
    wood, bracket = _wood(kit, s.OAK)
    board, bevel = (0.05, 0.02) if kit.is_clipart else (0.028, 0.005)
    kit.block(wood, (-0.45, 0.17, -0.14), (0.45, 0.17 + board, 0.14), bevel)
    angles = np.linspace(0, np.pi / 2, 8)
    outline = [(-0.14, 0.175), (-0.14, 0), *np.c_[0.08 - 0.19 * np.cos(angles), 0.145 * np.sin(angles)], (0.08, 0.175)]
    for x in (-0.32, 0.32):
        with kit.placed((x, 0, 0), (0, -90, 0)):
            kit.prism(bracket, outline, -board / 2, board / 2, 0.004)
    s.surface(kit, "shelf", 0.17 + board, 0.43, 0.125)


@recipe("both", "dresser-solid-1", {"half": 0.55, "top": 0.92, "rows": 3}, **WOODEN)
@recipe("both", "nightstand-solid-1", {"half": 0.23, "top": 0.6, "rows": 2}, **WOODEN)
def drawers(kit: Kit, half: float, top: float, rows: int) -> None:
    front, body = _wood(kit, s.OAK if rows > 2 else s.WALNUT)
    depth, (board, bevel) = min(half - 0.03, 0.24), (0.055, 0.024) if kit.is_clipart else (0.028, 0.007)
    kit.block(body, (-half, 0.14, -depth), (half, top - 0.01, depth), bevel)
    kit.block(front, (-half - 0.025, top - board, -depth), (half + 0.025, top, depth + 0.04), bevel)
    for _ in s.corners(kit, half - 0.05, depth - 0.05):
        kit.tube(body, [(0.008, 0, 0.008), (0, 0.15, 0)], (0.028, 0.04) if kit.is_clipart else (0.016, 0.028), 12)
    with kit.placed((0, 0, depth - 0.004)):
        for low, high in pairwise(np.linspace(0.165, top - board - 0.005, rows + 1)):
            _panel(kit, front, 0.03 - half, low + 0.007, half - 0.03, high - 0.007)
            for x in (-0.27, 0.27) if half > 0.4 else (0,):
                _knob(kit, (x, (low + high) / 2, 0.028 if kit.is_clipart else 0.012))
    s.surface(kit, "top", top, half, (0.025 - depth, depth + 0.01))
    s.clearance(kit, 0.14, half - 0.09, depth)


@recipe(
    "both", "cabinet-solid-1", {"half": 0.47, "depth": 0.24, "levels": (0.09, 0.68, 1.02)}, also=("cupboard",), **WOODEN
)
@recipe(
    "both", "wardrobe-solid-1", {"half": 0.58, "depth": 0.3, "levels": (0.1, 1.7, 1.98)}, also=("closet",), **WOODEN
)
def cupboard(kit: Kit, half: float, depth: float, levels: tuple[float, float, float]) -> None:
    floor, shelf, top = levels
    is_wardrobe = top > 1.5
    front, body = _wood(kit, s.OAK if is_wardrobe else "#96693f wood")
    board = _carcass(kit, body, half, depth, levels)
    for _ in kit.both_sides():
        for _ in hinged(kit, (half - 0.004, 0, depth), (0, 128, 0)):
            for low, high in pairwise(
                (floor - 0.02, *((0.72,) * (is_wardrobe and not kit.is_clipart)), top - board - 0.012)
            ):
                _panel(kit, front, 0.007 - half, low, 0, high)
            _knob(kit, (0.075 - half if kit.is_clipart else 0.037 - half, top * (0.52 if is_wardrobe else 0.62), 0.022))
    if is_wardrobe:
        _hangers(kit, half, shelf - board - 0.06)
    inside(kit, (board - half, floor, half - board, shelf - board - 0.26 * is_wardrobe), 0.03 - depth, depth)
    inside(kit, (board - half, shelf, half - board, top - board - 0.01), 0.03 - depth, depth)
    if is_wardrobe:
        rail = (board - half, floor, -0.05), (half - board, shelf - board - 0.13, 0.2)
        kit.space("hollow", *rail, seen="front", name="line", only_when="open")
    s.surface(kit, "top", top, half - 0.01, (0.03 - depth, depth))


def _hangers(kit: Kit, half: float, y: float) -> None:
    kit.tube(f"rail {s.STEEL}", [(0.01 - half, y, 0), (half - 0.01, y, 0)], 0.013)
    for x in (-0.25, 0, 0.25):
        with kit.placed((x, y, 0), (0, 55, 0)):
            corners = [(0, -0.07, 0), (0.2, -0.17, 0), (-0.2, -0.17, 0), (0, -0.07, 0), (0, 0.02, 0)]
            for start, end in pairwise(corners):
                kit.tube("hangers #e4dfd2 satin", [start, end], 0.011 if kit.is_clipart else 0.007, 6)


@recipe("both", "counter-solid-1", also=("kitchen counter",), attributes=("white",), turn=10, scales=(0.95, 1.05))
def counter(kit: Kit) -> None:
    toy = kit.is_clipart
    paint = f"front {s.TOY_WHITE if toy else '#e6e3da satin'} recolor"
    kit.block(f"plinth {s.TOY_GRAY if toy else '#55524c matte'}", (-0.88, 0, -0.29), (0.88, 0.11, 0.22), 0.004)
    kit.block(f"body {s.TOY_GRAY if toy else '#d5d2c8 satin recolor'}", (-0.9, 0.1, -0.3), (0.9, 0.88, 0.27), 0.006)
    kit.block(
        f"top {s.TOY_WOOD if toy else '#77746f stone roughness=0.3'}",
        (-0.93, 0.86 if toy else 0.88, -0.31),
        (0.93, 0.92, 0.32),
        0.025 if toy else 0.007,
    )
    grips, radius = (f"handles {s.TOY_GRAY}", 0.014) if toy else (f"handles {s.STEEL}", 0.006)
    with kit.placed((0, 0, 0.27)):
        for number, (left, right) in enumerate(pairwise(np.linspace(-0.895, 0.895, 5))):
            _panel(kit, paint, left + 0.005, 0.11, right - 0.005, 0.68)
            _panel(kit, paint, left + 0.005, 0.69, right - 0.005, 0.855 if toy else 0.87)
            middle, edge = (left + right) / 2, left + 0.05 if number % 2 else right - 0.05
            s.handle(kit, grips, (middle - 0.08, 0.78, 0.012), (middle + 0.08, 0.78, 0.012), radius)
            s.handle(kit, grips, (edge, 0.47, 0.012), (edge, 0.63, 0.012), radius)
    s.surface(kit, "top", 0.92, 0.9, 0.28)
