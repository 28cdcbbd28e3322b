"""Toppings and graffiti, as small blobs that are dropped on a solid's top or thrown at its face."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.knowledge.toppings import Form, Topping
from scenec.stage.states.additions import joined, turned

# How many there are, and the half length, half width and height of each, in the radius of the place that they cover.
_BLOBS: dict[Form, tuple[int, tuple[float, float, float]]] = {
    "slices": (11, (0.19, 0.19, 0.045)),
    "bits": (26, (0.08, 0.07, 0.07)),
    "strips": (40, (0.15, 0.035, 0.05)),
    "drizzle": (130, (0.085, 0.085, 0.09)),
    "scrawl": (520, (0.07, 0.07, 0.02)),
}
_SPREAD = 1.45  # the half extent of that place, in deviations of the face's area about its middle
_NEEDLE = 0.35  # a face that is narrower than this share of its length takes larger blobs than its width would give
_ZIGZAGS, _LOOPS = 7, 9
_SIDES, _RINGS = 8, ((0.0, 1.0), (0.75, 0.75), (1.0, -0.5))  # a blob's rings: the radius and height of each
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# Each takes a solid's frame to one in which that face is the top. Its x runs along the face.
_TOP = np.eye(3)
_FRONT = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
_FLANKS = tuple(np.array([[0.0, side, 0], [0, 0, -1], [-side, 0, 0]]) for side in (1, -1))


def strewn(solid: Mesh, topping: Topping, first_part: int, is_side_on: bool) -> Mesh:
    """Return the topping for the solid, whose colours are the parts from `first_part` on."""
    frames = (_FLANKS if is_side_on else (_FRONT,)) if topping.is_upright else (_TOP,)
    return joined(*(turned(_on_top(turned(solid, frame), topping, first_part), frame.T) for frame in frames))


def _on_top(solid: Mesh, topping: Topping, first_part: int) -> Mesh:
    corners = solid.points[solid.triangles].astype(np.float64)
    flat = corners[..., ::2]
    areas = np.abs(_cross(flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0]))
    middle = np.average(flat.mean(axis=1), axis=0, weights=areas)
    half = _SPREAD * np.sqrt(np.average(((flat - middle) ** 2).mean(axis=1), axis=0, weights=areas))
    count, size = _BLOBS[topping.form]
    random = np.random.default_rng(first_part)
    places = middle + half * _pattern(topping.form, count, random)[:, :: 1 if half[0] > half[1] / 2 else -1]
    heights = _heights(corners, places)
    is_line = topping.form in ("drizzle", "scrawl")
    colours = np.arange(count) * len(topping.colours) // count if is_line else np.arange(count) % len(topping.colours)
    hit = np.isfinite(heights)
    radius = max(half.min(), _NEEDLE * half.max() * (not topping.is_upright))
    at = np.insert(places, 1, heights, axis=1)[hit]
    return _blobs(at, radius * np.array(size), random.uniform(0, math.pi, len(at)), first_part + colours[hit])


def _pattern(form: Form, count: int, random: np.random.Generator) -> np.ndarray:
    """Return a place for each blob, with both axes from -1 to 1."""
    along, phase = np.linspace(-1, 1, count), random.uniform(0, math.tau)
    if form == "drizzle":
        return np.asarray(np.c_[along, 0.6 * np.sqrt(1.1 - along**2) * np.sin(math.pi * _ZIGZAGS * along + phase)])
    if form == "scrawl":
        turn = math.pi * _LOOPS * along
        rise = (0.42 + 0.2 * np.sin(0.37 * turn + phase)) * np.sin(turn)
        return np.asarray(np.c_[0.8 * along + 0.13 * np.cos(turn + np.sin(0.6 * turn)), rise + 0.25])
    out, angle = np.sqrt((np.arange(count) + 0.5) / count), np.arange(count) * _GOLDEN_ANGLE + phase
    return np.asarray(np.c_[out * np.cos(angle), out * np.sin(angle)])


def _cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])


def _heights(corners: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Return the height of the highest triangle at each x and z, or minus infinity where there is none."""
    flat = corners[..., ::2]
    low, high = flat.min(axis=1), flat.max(axis=1)
    is_near = (low[:, 0] <= places[:, :1]) & (places[:, :1] <= high[:, 0])
    place, triangle = np.nonzero(is_near & (low[:, 1] <= places[:, 1:]) & (places[:, 1:] <= high[:, 1]))
    spokes = flat[triangle] - places[place, None]
    weights = _cross(np.roll(spokes, -1, axis=1), np.roll(spokes, -2, axis=1))
    whole = weights.sum(axis=1, keepdims=True)
    is_inside = (weights * whole >= 0).all(axis=1) & (whole[:, 0] != 0)
    levels = (weights[is_inside] / whole[is_inside] * corners[triangle[is_inside], :, 1]).sum(axis=1)
    heights = np.full(len(places), -np.inf)
    np.maximum.at(heights, place[is_inside], levels)
    return heights


def _blobs(at: np.ndarray, size: np.ndarray, turns: np.ndarray, parts: np.ndarray) -> Mesh:
    """Return a low dome at each point."""
    angles = np.arange(_SIDES) * math.tau / _SIDES
    dome = np.array([(out * math.cos(a), up, out * math.sin(a)) for out, up in _RINGS for a in angles])
    ids = np.arange(len(dome)).reshape(len(_RINGS), _SIDES)
    onward = np.roll(ids, -1, axis=1)
    faces = np.dstack([ids[:-1], onward[:-1], onward[1:], ids[:-1], onward[1:], ids[1:]]).reshape(-1, 3)
    cos, sin, none = np.cos(turns), np.sin(turns), 0 * turns
    frames = np.array([[cos, none, sin], [none, none + 1, none], [-sin, none, cos]]).transpose(2, 0, 1)
    points = ((dome * size[[0, 2, 1]]) @ frames + at[:, None]).reshape(-1, 3).astype(np.float32)
    slopes = dome * (1, 0, 1) + (0, size[1] / size[2], 0)
    normals = ((slopes / np.linalg.norm(slopes, axis=1, keepdims=True)) @ frames).reshape(-1, 3).astype(np.float32)
    triangles = (faces + len(dome) * np.arange(len(at))[:, None, None]).reshape(-1, 3).astype(np.int32)
    openness = np.ones((2, len(points)), dtype=np.float32)
    return Mesh(points, normals, 0 * points[:, :2], openness, triangles, parts.repeat(len(faces)).astype(np.uint8))
