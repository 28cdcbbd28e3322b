"""Finding a solid's surfaces, hollows and clearance from its triangles alone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

import cv2
import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.records import Space
from scenec.importers.models.scan import CELLS, Patch, Scan, largest_patch

OPEN_AIR = 3.0  # the headroom of a surface with nothing over it
_MOST_OF_A_KIND = 4
_WIDEST_HANDLE = 9  # cells
# Lengths are shares of the solid's own size along the same axis, and areas are shares of its plan or front.
_LEVELS = 12  # the commonest heights of level faces, which are tried as surfaces
_UNEVENNESS = 0.025
_LEVEL_NORMAL = 0.93  # the least y of a level face's normal
_LEAST_OPENNESS = 0.08  # of a surface; a face with less is shut away inside
_LEAST_HEADROOM = 0.1
_LEAST_SURFACE, _LEAST_HOLLOW, _LEAST_CLEARANCE = 0.14, 0.06, 0.09
_LEAST_DEPTH = 0.3  # of a hollow
_LEAST_CLEAR_HEIGHT = 0.15
_LEAST_CLEAR_METRES = 0.08


def find_spaces(mesh: Mesh) -> tuple[Space, ...]:
    scan = Scan(mesh)
    hollows = [*_hollows(scan, "top"), *_hollows(scan, "front")]
    surfaces = [space for space in _surfaces(scan) if not any(_is_floor_of(hollow, space) for hollow in hollows)]
    return (*surfaces[:_MOST_OF_A_KIND], *hollows[:_MOST_OF_A_KIND], *_clearance(scan))


def _surfaces(scan: Scan) -> list[Space]:
    """The roomiest first."""
    heights = scan.points[:, 1]
    is_level = (scan.normals[:, 1] > _LEVEL_NORMAL) & (scan.openness > _LEAST_OPENNESS)
    # Of a flat thing, such as a rug or a tray, small steps are no more than texture.
    slack = _UNEVENNESS * max(1.0, 0.3 * scan.size.max() / scan.size[1])
    found, untried = [], is_level.copy()
    for _ in range(_LEVELS):
        if not untried.any():
            break
        counts, edges = np.histogram(heights[untried], bins=100, range=(0, 1))
        level = edges[np.convolve(counts, (1, 2, 1), "same").argmax()] + 0.005
        is_near = is_level & (np.abs(heights - level) <= slack)
        untried &= ~is_near
        ceiling = scan.lowest(heights > level + slack)
        patch = largest_patch(np.isfinite(scan.lowest(is_near)) & (ceiling > level + _LEAST_HEADROOM))
        if patch.area >= _LEAST_SURFACE and _can_be_reached(scan, patch, level + slack):
            floor, roof = float(np.median(heights[is_near])), float(ceiling[patch.cells].min())
            top = min(roof, floor + OPEN_AIR / scan.size[1])
            space = Space("surface", *scan.box(patch, 1, floor, top), name="top" if floor > 1 - slack else "")
            found.append((patch.area * min(roof - floor, 1) ** 0.5, space))
    kept: list[Space] = []
    for _, space in sorted(found, key=lambda pair: -pair[0]):
        if not any(_overlap(space, other) for other in kept):
            kept.append(space)
    return kept


def _overlap(one: Space, other: Space) -> bool:
    return bool((np.maximum(one.low, other.low) < np.minimum(one.high, other.high)).all())


def _can_be_reached(scan: Scan, patch: Patch, level: float) -> bool:
    """Whether a patch at that height is open to the sky or to the front, as the floor of a shut drawer is not."""
    (along, across), row = patch.cells, min(int((level + _LEAST_HEADROOM / 2) * CELLS), CELLS - 1)
    from_above = scan.relief(1)[along, across] <= level
    from_front = scan.relief(2)[row, across] < (along.start + along.stop) / 2 / CELLS
    return bool(max(from_above.mean(), from_front.mean()) > 0.5)


def _hollows(scan: Scan, seen: Literal["top", "front"]) -> Iterator[Space]:
    """Where water would stay if that side were uppermost; the largest first."""
    axis = 1 if seen == "top" else 2
    relief = scan.relief(axis)
    water = _water_level(relief, has_ground=seen == "front")
    relief, water = np.where(np.isfinite(relief), relief, 0), np.where(np.isfinite(water), water, 0)
    if seen == "top":
        relief, water = _without_handles(relief, water)
    depths = water - relief
    count, pools = cv2.connectedComponents((depths > _LEAST_DEPTH / 3).astype(np.uint8), connectivity=4)
    for number in np.argsort(-np.bincount(pools.ravel(), minlength=count)[1:])[:_MOST_OF_A_KIND] + 1:
        pool = pools == number
        depth = float(np.percentile(depths[pool], 80))
        patch = largest_patch(pool & (depths > depth / 2))
        if depth < _LEAST_DEPTH or patch.area < _LEAST_HOLLOW:
            continue
        floor, rim = float(np.median(relief[patch.cells])), float(np.median(water[pool]))
        if seen == "top" and (disc := _as_disc(pool & (depths > depth / 2))):
            yield Space("hollow", *scan.box(disc, axis, floor, rim), round=True)
        else:
            yield Space("hollow", *scan.box(patch, axis, floor, rim), seen=seen)


def _water_level(relief: np.ndarray, has_ground: bool) -> np.ndarray:
    """Planchon and Darboux's filling of depressions. Water drains at the edges and where there is no mesh."""
    land = np.pad(relief, 1, constant_values=-np.inf)
    water = np.where(np.isfinite(land), np.inf, -np.inf)
    if has_ground:
        land[0] = water[0] = np.inf
    while True:
        around = np.minimum.reduce([water[:-2, 1:-1], water[2:, 1:-1], water[1:-1, :-2], water[1:-1, 2:]])
        lowered = np.maximum(relief, np.minimum(water[1:-1, 1:-1], around))
        if np.array_equal(lowered, water[1:-1, 1:-1]):
            return np.asarray(lowered)
        water[1:-1, 1:-1] = lowered


def _without_handles(relief: np.ndarray, water: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The same maps with the water carried on beneath any narrow thing that arches over it."""
    depths, span = water - relief, np.ones((_WIDEST_HANDLE, _WIDEST_HANDLE), np.uint8)
    rim, depth = (cv2.morphologyEx(each, cv2.MORPH_CLOSE, span) for each in (water * (depths > 0), depths))
    is_handle = (depth > 0) & (relief > rim + _UNEVENNESS)
    return np.where(is_handle, rim - depth, relief), np.where(is_handle, rim, water)


def _as_disc(mask: np.ndarray) -> Patch | None:
    """The bounds of the mask, if it is the ellipse within them."""
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    rows, columns = np.indices(mask.shape) + 0.5
    ellipse = np.hypot((columns - left) / width - 0.5, (rows - top) / height - 0.5) <= 0.5
    return Patch(top, top + height, left, left + width) if (ellipse ^ mask).sum() < 0.08 * mask.sum() else None


def _is_floor_of(hollow: Space, surface: Space) -> bool:
    middle = np.add(surface.low, surface.high) / 2
    is_within = all(hollow.low[axis] <= middle[axis] <= hollow.high[axis] for axis in (0, 2))
    return hollow.seen == "top" and is_within and surface.low[1] < (hollow.low[1] + hollow.high[1]) / 2


def _clearance(scan: Scan) -> Iterator[Space]:
    ceiling = scan.lowest(np.ones(len(scan.points), bool))
    covered = ceiling[np.isfinite(ceiling) & (ceiling >= max(_LEAST_CLEAR_HEIGHT, _LEAST_CLEAR_METRES / scan.size[1]))]
    heights = np.sort(covered)[:: max(1, len(covered) // 10)]
    rooms = [(largest_patch(np.isfinite(ceiling) & (ceiling >= height)), float(height)) for height in heights]
    rooms = [room for room in rooms if room[0].area >= _LEAST_CLEARANCE and _is_in_view(scan, *room)]
    if rooms:
        patch, height = max(rooms, key=lambda room: room[0].area * room[1] ** 2)
        yield Space("clearance", *scan.box(patch, 1, 0, height))


def _is_in_view(scan: Scan, patch: Patch, height: float) -> bool:
    """Whether one sees to the middle of the room beneath, from the front or from the side."""
    rows, (along, across) = slice(0, max(1, int(height * CELLS))), patch.cells
    from_front = scan.relief(2)[rows, across] < (along.start + along.stop) / 2 / CELLS
    from_side = scan.relief(0)[rows, along] < (across.start + across.stop) / 2 / CELLS
    return bool(max(from_front.mean(), from_side.mean()) > 0.5)
