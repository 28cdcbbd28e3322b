"""Where other things' shadows are looked up. They are soft, so neighbouring fragments of one surface share a site."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from scenec.render.solids.fragments import Fragments
from scenec.render.solids.surface import Surface
from scenec.render.vectors import dot

_LEAST_LIKENESS = 0.8  # the cosine of the widest angle between two normals of one surface
_STEEPEST = 5.0  # the most that one surface recedes for each step across


class Sites(NamedTuple):
    points: np.ndarray  # [axis, site]
    normals: np.ndarray
    of_fragments: np.ndarray  # the number of each fragment's site


def sites_of(fragments: Fragments, surface: Surface, run: int, focal: float) -> Sites:
    """Return the sites for the fragments. Each serves at most `run` pixels of a row."""
    cells, numbers = fragments.pixels // run, np.arange(len(fragments.pixels))
    cells -= cells.min()
    leaders = np.empty(cells.max() + 1, dtype=np.intp)
    leaders[cells] = numbers
    leaders = leaders.take(cells)
    depth = surface.points[2]
    is_near = np.abs(depth.take(leaders) - depth) < depth * np.float32(_STEEPEST * run / focal)
    follows = is_near & (dot(surface.normals.take(leaders, axis=1), surface.normals) > _LEAST_LIKENESS)
    leaders = np.where(follows, leaders, numbers)
    is_site = leaders == numbers
    chosen, places = np.flatnonzero(is_site), is_site.cumsum() - 1
    return Sites(surface.points.take(chosen, axis=1), surface.normals.take(chosen, axis=1), places.take(leaders))
