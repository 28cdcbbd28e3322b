"""One depth buffer settles what hides what. It gives the masks, and the share of each thing that can be seen."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from scenec.stage.camera import Box, Camera
from scenec.stage.raster import rasterise
from scenec.stage.screen import overlap
from scenec.stage.solids import PosedSolid

NEAREST = 0.02  # metres; nothing is drawn nearer to the lens than this
_THROUGH_GLASS = 1e9  # a pane belongs to its solid only where nothing else is seen through it


class Silhouette(Struct, frozen=True, eq=False):
    box: Box
    covered: np.ndarray  # bool, over the box
    distance: np.ndarray | float  # metres, for each pixel or for all
    area: int  # its pixels, with those that are cut off or off the canvas


def box_of(solid: PosedSolid, camera: Camera) -> Box:
    """The whole pixels that hold a solid's picture."""
    x, y, z = solid.points.T
    columns, rows = camera.project(x, y, np.maximum(z, NEAREST))
    left, top = round(float(columns.min())), round(float(rows.min()))
    return left, top, max(1, round(float(columns.max())) - left), max(1, round(float(rows.max())) - top)


def solid_silhouette(solid: PosedSolid, camera: Camera, shift: float = 0.0, afloat: bool = False) -> Silhouette:
    """`shift` is added to its distances. Of a thing `afloat`, what is under the water is left out."""
    box, (width, height) = box_of(solid, camera), camera.canvas
    # What lies far off the canvas counts toward the area too, but not at any price.
    left, top = max(box[0], -width // 2), max(box[1], -height // 2)
    size = max(1, min(box[0] + box[2], 3 * width // 2) - left), max(1, min(box[1] + box[3], 3 * height // 2) - top)
    x, y, z = solid.points.T
    z = np.maximum(z, NEAREST)
    columns, rows = camera.project(x, y, z)
    triangles, is_glass = solid.state.mesh.triangles, solid.is_glass
    opaque = rasterise(columns - left, rows - top, 1 / z, triangles[~is_glass], size)
    covered, distance = opaque.triangles >= 0, 1 / opaque.nearness
    if afloat:
        covered &= camera.point_at(0, np.arange(top, top + size[1])[:, None] + 0.5, distance)[1] >= 0
    distance += np.float32(shift)
    if is_glass.any():
        panes = (rasterise(columns - left, rows - top, 1 / z, triangles[is_glass], size).triangles >= 0) & ~covered
        distance[panes], covered = _THROUGH_GLASS, covered | panes
    return Silhouette((left, top, *size), covered, distance, int(np.count_nonzero(covered)))


def owners(silhouettes: Sequence[Silhouette], canvas: tuple[int, int]) -> np.ndarray:
    """For each pixel, the index of what is nearest there, or -1. Of two at one distance the later wins."""
    owner, nearest = np.full(canvas[::-1], -1, dtype=np.int16), np.full(canvas[::-1], math.inf, dtype=np.float32)
    for number, shape in enumerate(silhouettes):
        if meeting := overlap(shape.box, (0, 0, *canvas)):
            own, there = meeting
            distance = shape.distance[own] if isinstance(shape.distance, np.ndarray) else np.float32(shape.distance)
            wins = shape.covered[own] & (distance <= nearest[there])
            np.copyto(nearest[there], distance, where=wins)
            np.copyto(owner[there], number, where=wins)
    return owner
