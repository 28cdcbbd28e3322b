"""Shapes and colours that several pieces of furniture share."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.kit import Kit, circle, rounded

OPEN_AIR = 3.0  # the headroom of a surface with nothing over it

OAK = "#a67c50 wood"
WALNUT = "#785034 wood"
PINE = "#c9a777 wood"
STEEL = "#b9bcc0 metal"
CHROME = "#d5d8dc chrome"
ENAMEL = "#ecedec gloss"
BLACK = "#232427 satin"

TOY_WOOD = "#d39256 satin"
TOY_DARK_WOOD = "#b47340 satin"
TOY_WHITE = "#eeecf8 satin"
TOY_GRAY = "#aaa5bd satin"
TOY_DARK = "#463d5a satin"
TOY_RED = "#f0524f satin"
TOY_BLUE = "#4a90f0 satin"
TOY_GREEN = "#4cbf82 satin"
TOY_YELLOW = "#ffcc45 satin"

# (share of the radius, share of the height) from the foot up
_TURNED_LEG = [
    (0, 0), (0.5, 0), (0.62, 0.03), (0.52, 0.08), (0.7, 0.1), (0.54, 0.125), (0.7, 0.35), (0.92, 0.62), (1.0, 0.74),
    (0.9, 0.81), (0.6, 0.86), (0.92, 0.885), (0.92, 0.905), (0.62, 0.93), (0.95, 0.97), (0.95, 1),
]  # fmt: skip


def surface(kit: Kit, name: str, y: float, x: Any, z: Any, headroom: float = OPEN_AIR, **more: Any) -> None:
    """A level patch. `x` and `z` are each a range, or a reach to either side of 0."""
    (left, right), (back, front) = _range(x), _range(z)
    kit.space("surface", (left, y, back), (right, y + headroom, front), name=name, **more)


def clearance(kit: Kit, height: float, x: Any, z: Any, **more: Any) -> None:
    (left, right), (back, front) = _range(x), _range(z)
    kit.space("clearance", (left, 0, back), (right, height, front), **more)


def corners(kit: Kit, x: float, z: float) -> Iterator[None]:
    """Loop over this to put a shape at four corners, mirrored so that +x and +z point outward."""
    for across, along in itertools.product((1, -1), repeat=2):
        with kit.placed((across * x, 0, along * z), scale=(across, 1, along)):
            yield


def turned_leg(kit: Kit, look: str, height: float, radius: float) -> None:
    kit.lathe(look, np.multiply(_TURNED_LEG, (radius, height)), sides=14, crease=60)


def rod(kit: Kit, look: str, start: Any, end: Any, radius: float, sides: int = 12) -> None:
    """A straight bar with round ends."""
    way = unit(np.subtract(end, start, dtype=float))
    angles = np.array([0.3, 0.72, 1.15, np.pi / 2])
    inset = radius * (1 - np.cos(angles))[:, None] * way
    kit.tube(look, [*(start + inset), *(end - inset[::-1])], radius * np.sin([*angles, *angles[::-1]]), sides)


def ring(half_x: float, half_z: float, y: float, z: float = 0.0, power: float = 2.0, sides: int = 40) -> np.ndarray:
    """A level loop: an ellipse, or at a higher power a rectangle with round corners."""
    across, along = (np.sign(circle(sides)) * np.abs(circle(sides)) ** (2 / power)).T
    return np.asarray(np.c_[across * half_x, np.full(sides, y), z - along * half_z])


def loft(kit: Kit, look: Any, rings: Any, power: float = 2.0, rounds: int = 2, sides: int = 40) -> None:
    """A smooth shell through (half width, half depth, y, z) loops."""
    rows = [ring(x, z, y, at, power, sides) for x, z, y, at in rounded(rings, rounds)]
    kit.skin(look, rows, crease=60)


def cushion(kit: Kit, look: str, at: Any, size: Any, bevel: float, puff: float = 0.15) -> None:
    """A box with soft edges, whose two broad faces swell by `puff` of its thickness. `size` includes the swelling."""
    half = np.asarray(size, float) / 2
    thin = int(half.argmin())
    half[thin] /= 1 + puff
    core = half - min(bevel, half.min() * 0.98)
    edge = (half - core)[0] * np.array([0.2, 0.5, 1])
    lines = [
        np.r_[-reach - edge[::-1], np.linspace(-reach, reach, 2 if axis == thin else 7), reach + edge]
        for axis, reach in enumerate(core)
    ]
    grid = np.stack(np.meshgrid(*lines, indexing="ij"), axis=-1)
    inner = np.clip(grid, -core, core)
    points = inner + (half - core) * unit(grid - inner)
    points[..., thin] *= 1 + puff * np.delete(1 - (points / half) ** 2, thin, axis=-1).prod(axis=-1)
    ids, faces = np.arange(grid[..., 0].size).reshape(grid.shape[:3]), []
    for axis, end in itertools.product(range(3), (0, -1)):
        side = np.moveaxis(ids, axis, 0)[end, :: 1 if (end == -1) == (axis != 1) else -1]
        faces += np.dstack([side[:-1, :-1], side[1:, :-1], side[1:, 1:], side[:-1, 1:]]).reshape(-1, 4).tolist()
    kit.add(look, points.reshape(-1, 3) + at, faces, crease=70)


def pillow(kit: Kit, look: str, at: Any, size: Any) -> None:
    """Two sheets sewn together at their edges and stuffed, lying flat."""
    x, z = np.meshgrid(*(np.sin(np.linspace(-1, 1, count) * np.pi / 2) for count in (17, 13)))
    swell = np.abs((1 - np.abs(x) ** 3) * (1 - np.abs(z) ** 3)) ** 0.45
    top = np.dstack([x * (0.94 + 0.06 * z**2), swell, z * (0.92 + 0.08 * x**2)])
    rows = np.concatenate([top[::-1], (top * (1, -1, 1))[1:]])
    kit.skin(look, rows * np.divide(size, 2) + at, closed=False, crease=100)


def bent_board(kit: Kit, look: str, half: float, heights: Any, thickness: float, bow: float, arch: float = 0) -> None:
    """A rail across x between two heights. Its middle is bowed back by `bow`, and its top raised by `arch`."""
    low, high = heights
    section = ring(thickness / 2, 0.5, 0, power=7, sides=12)
    rows = []
    for share in np.linspace(-1, 1, 11):
        swell = 1 - share**2
        y = low + (section[:, 2] + 0.5) * (high - low + arch * swell)
        rows.append(np.c_[np.full(len(y), share * half), y, section[:, 0] - bow * swell])
    kit.skin(look, [rows[0].mean(axis=0) + 0 * rows[0], *rows, rows[-1].mean(axis=0) + 0 * rows[0]], crease=60)


def knob(kit: Kit, look: str, at: Any, radius: float) -> None:
    """A knob that stands out toward +z."""
    profile = [(0.5, 0), (0.45, 0.6), (0.95, 0.9), (1, 1.2), (0.7, 1.5), (0, 1.6)]
    with kit.placed(at, (90, 0, 0), radius):
        kit.lathe(look, profile, sides=12, crease=70)


def disc(kit: Kit, look: str, at: Any, radius: float, thickness: float, sides: int = 20) -> None:
    """A dial that stands out toward +z."""
    edge = min(thickness, radius) * 0.3
    with kit.placed(at, (90, 0, 0)):
        kit.lathe(look, [(radius, 0), (radius, thickness - edge), (radius - edge, thickness), (0, thickness)], sides)


def handle(kit: Kit, look: str, start: Any, end: Any, radius: float) -> None:
    """A bar on two posts, standing out toward +z."""
    out = np.array([0, 0, 2.5 * radius + 0.012])
    rod(kit, look, start + out, end + out, radius, sides=10)
    for share in (0.12, 0.88):
        foot = np.add(start, share * np.subtract(end, start))
        kit.tube(look, [foot, foot + out], radius * 0.8, sides=8)


def _range(reach: Any) -> tuple[float, float]:
    return (reach[0], reach[1]) if isinstance(reach, tuple) else (-reach, reach)
