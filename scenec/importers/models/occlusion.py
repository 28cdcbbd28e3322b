"""Baking ambient occlusion into a model's vertices.

It is sampled inside the triangles and averaged to the vertices (after Kavan, Bargteil and Sloan, "Least Squares Vertex
Baking", 2011). Samples buried in another piece are left out, so pieces may pass through each other without blotches.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scenec.assets.records import SolidPart
from scenec.importers.models.sky import Sky
from scenec.importers.models.soup import NORMAL, POINT, Soup, area_vectors, point_ids
from scenec.importers.models.splitting import edge_lengths, split

_BURIED = 0.012  # a sample less open than this is inside something
_UNSEEN_OPENNESS = 0.15  # of a vertex with only buried samples near it
_BACK_MAJORITY = 1.5  # how much more a face's back must be seen than its front, to be taken for its outside
_LONGEST_EDGE, _SHORTEST_SPLIT = 1 / 4, 1 / 36  # as shares of the model's diagonal
_TOLERANCE = 0.07  # of openness: an edge is split where a straight blend would be further out
_ROUNDS = 6
_NEAR_CORNERS = np.full((3, 3), 0.12) + 0.64 * np.eye(3)  # barycentric weights of three samples
_NEAR_EDGES = (_NEAR_CORNERS + np.roll(_NEAR_CORNERS, -1, axis=0)) / 2


class _State(NamedTuple):
    """The solid, shut or open."""

    sky: Sky
    shown: np.ndarray  # for each part, whether it is there and opaque


def baked(soup: Soup, parts: Sequence[SolidPart], spare_triangles: int) -> tuple[Soup, np.ndarray]:
    """The model without its hidden faces, split where its shading needs it; and [state, triangle, corner] openness."""
    states = _states(soup, parts)
    if not states:
        return soup, np.ones((2, len(soup), 3))
    sightings = np.zeros((2, len(soup)))
    for state in states:
        sightings[:, state.shown[soup.parts]] += state.sky.sightings
    soup = _facing_out(soup, sightings)
    is_glass = np.array([part.opacity < 1 for part in parts])[soup.parts]
    soup = soup[is_glass | _can_be_seen(soup, sightings, states)]
    soup = _refined(soup, states, len(soup) + spare_triangles)
    openness = [_at_vertices(soup, state) for state in states]
    return soup, np.array([openness[0], openness[-1]])


def _states(soup: Soup, parts: Sequence[SolidPart]) -> list[_State]:
    names = ("shut", "open") if any(part.only_when for part in parts) else ("shut",)
    masks = (np.array([part.opacity == 1 and part.only_when in (None, name) for part in parts]) for name in names)
    return [_State(Sky(soup.points[mask[soup.parts]]), mask) for mask in masks if mask[soup.parts].any()]


def _facing_out(soup: Soup, sightings: np.ndarray) -> Soup:
    """The same triangles, each with its normals on the side from which it is mostly seen."""
    ids = soup.smooth_ids()
    front, back = (np.bincount(ids.ravel(), np.repeat(side, 3))[ids].sum(axis=1) for side in sightings)
    corners = soup.corners.copy()
    is_reversed = back > _BACK_MAJORITY * front
    corners[is_reversed] = corners[is_reversed, ::-1]
    is_inward = (corners[..., NORMAL].sum(axis=1) * area_vectors(corners[..., POINT])).sum(axis=1) < 0
    corners[is_inward, :, NORMAL] *= -1
    return Soup(corners, soup.parts)


def _can_be_seen(soup: Soup, sightings: np.ndarray, states: list[_State]) -> np.ndarray:
    """For each triangle, whether any sky reaches it or a triangle that touches it."""
    is_seen = sightings.sum(axis=0) > 0
    doubtful = np.flatnonzero(~is_seen)
    for state in states:
        is_seen[doubtful] |= _sampled(soup[doubtful], state, _NEAR_CORNERS).any(axis=1)
    ids = point_ids(soup.points)
    return np.asarray(np.bincount(ids.ravel(), np.repeat(is_seen, 3))[ids].any(axis=1))


def _sampled(soup: Soup, state: _State, weights: np.ndarray) -> np.ndarray:
    """[triangle, sample] openness; 0 for triangles that this state does not show."""
    shown = state.shown[soup.parts]
    samples = weights @ soup.corners[shown]
    openness = np.zeros((len(soup), len(weights)))
    openness[shown] = state.sky.openness(samples[..., POINT], samples[..., NORMAL])
    return openness


def _refined(soup: Soup, states: list[_State], most_triangles: int) -> Soup:
    diagonal = float(np.linalg.norm(np.ptp(soup.points.reshape(-1, 3), axis=0)))
    for _ in range(_ROUNDS):
        lengths = edge_lengths(soup) / diagonal
        large = np.flatnonzero(lengths.max(axis=1) > _SHORTEST_SPLIT)
        errors = np.zeros(len(soup))
        errors[large] = np.max([_blending_error(soup[large], state) for state in states], axis=0)
        errors[lengths.max(axis=1) > _LONGEST_EDGE] = 1
        # Each split adds about two triangles. When they are short, those that mend the most area come first.
        gains = (errors > _TOLERANCE) * errors * np.linalg.norm(area_vectors(soup.points), axis=1)
        chosen = np.argsort(-gains, kind="stable")[: min(np.count_nonzero(gains), (most_triangles - len(soup)) // 3)]
        if not len(chosen) or len(soup) >= most_triangles:
            break
        marks = np.zeros((len(soup), 3), bool)
        marks[chosen] = lengths[chosen] > 0.8 * lengths[chosen].max(axis=1, keepdims=True)
        soup = split(soup, marks)
    return soup


def _blending_error(soup: Soup, state: _State) -> np.ndarray:
    """For each triangle, how far its openness is from a straight blend of that near its corners."""
    corners, edges = _sampled(soup, state, _NEAR_CORNERS), _sampled(soup, state, _NEAR_EDGES)
    bend = np.abs(edges - (corners + np.roll(corners, -1, axis=1)) / 2).max(axis=1)
    return np.asarray(np.maximum(bend, np.ptp(corners, axis=1) / 3))


def _at_vertices(soup: Soup, state: _State) -> np.ndarray:
    ids, samples = soup.smooth_ids(), _sampled(soup, state, _NEAR_CORNERS)
    # The root keeps one large face from outvoting the small ones that lie nearer to the vertex.
    weights = np.sqrt(np.linalg.norm(area_vectors(soup.points), axis=1))[:, None] * (samples > _BURIED)
    # A little of the whole triangle goes to each corner: it evens out noise, and serves a corner that is buried.
    total, weight = (
        np.bincount(ids.ravel(), (values + 0.1 * values.sum(axis=1, keepdims=True)).ravel())[ids]
        for values in (samples * weights, weights)
    )
    openness = np.where(weight > 0, total / np.maximum(weight, 1e-20), _UNSEEN_OPENNESS)
    return np.where(state.shown[soup.parts, None], openness, 1.0)
