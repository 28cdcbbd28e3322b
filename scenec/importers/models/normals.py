"""Normals that are smooth over gentle bends and sharp at creases."""

from __future__ import annotations

import math

import numpy as np

from scenec.importers.models.soup import area_vectors, point_ids, unit

CREASE_DEGREES = 40.0
_MOST_NEIGHBOURS = 64  # of the faces round one point; it bounds the work at the hub of a fan


def creased_normals(points: np.ndarray, crease: float = CREASE_DEGREES) -> np.ndarray:
    """A normal for each of [triangle, corner, 3] points.

    Faces count by area and by angle, so that a large face stays flat beside its small bevel.
    """
    areas = np.repeat(area_vectors(points), 3, axis=0)
    onward, backward = (unit(np.roll(points, step, axis=1) - points).reshape(-1, 3) for step in (-1, 1))
    weighted = areas * np.arccos(np.clip((onward * backward).sum(axis=1), -1, 1))[:, None]
    facing, ids = unit(areas), point_ids(points).ravel()
    order = ids.argsort(kind="stable")
    counts = np.bincount(ids)
    first, count = (counts.cumsum() - counts)[ids], counts[ids]
    total = facing * 1e-18
    for step in range(min(counts.max(), _MOST_NEIGHBOURS)):
        own = np.flatnonzero(count > step)
        other = order[first[own] + step * np.maximum(count[own], _MOST_NEIGHBOURS) // _MOST_NEIGHBOURS]
        is_gentle = (facing[own] * facing[other]).sum(axis=1) >= math.cos(math.radians(crease))
        total[own] += weighted[other] * is_gentle[:, None]
    return unit(total).reshape(points.shape)
