"""A background's own furniture, as a place to put things and as an obstacle."""

from __future__ import annotations

import math

import numpy as np

from scenec.knowledge.places import FLOOR
from scenec.layout.geometry import COLUMN, DEPTH, FOOT, HEIGHT, RISE, SPAN, WIDTH, ZOOM, X, Y, Z
from scenec.layout.view import View
from scenec.select.cast import Actor
from scenec.select.spots import Spot
from scenec.stage.camera import Camera

_CLEARANCE = 0.012  # of the canvas's height, between what hangs and the furniture
_PLAY_ALONE = 0.04  # of a spot's length, either way
_LOWEST_HUNG, _HIGHEST_HUNG = 1.1, 1.9  # metres, to the middle of what hangs
_LOW_HANGING = 0.15  # of the weight of an overlap
_BRUSH = 0.03  # metres by which a footprint, which a turned thing does not fill, may reach into furniture


def scale_to_fit(actor: Actor, spot: Spot) -> float:
    """The factor, 1 at most, at which the thing and its fellows have room. What stands on the floor keeps its size."""
    figure, room = actor.figure, (spot.span[1] - spot.span[0]) / actor.role.group_size
    return 1.0 if spot.rests in ("floor", "fitted") else min(1.0, spot.headroom / figure.height, room / figure.width)


def bounds_on(
    spot: Spot, footprint: tuple[float, float], is_alone: bool, camera: Camera
) -> tuple[np.ndarray, np.ndarray]:
    """The least and the greatest parameters of a thing at the spot: it slides along it, or keeps to its middle."""
    (left, right), (width, depth) = spot.span, footprint
    front, half = spot.front_of(depth), min(width, right - left) / 2
    half = max(half, (0.5 - _PLAY_ALONE) * (right - left) * is_alone)
    # What stands out from the wall is lined up with the piece as the camera sees it.
    seen_at = spot.depths[1] if spot.rests in ("floor", "fitted") else front
    columns, row = (
        camera.project(np.array([left + half, right - half]), 0, seen_at)[0],
        camera.project(0, spot.y, front)[1],
    )
    return np.array([columns[0], row, math.log(front)]), np.array([columns[1], row, math.log(front)])


def depth_in_furniture(view: View, posed: np.ndarray) -> np.ndarray:
    """Metres by which each body runs into the piece that it runs into most, or 0."""
    if not view.furniture:
        return np.zeros(posed.shape[1:])
    low, high = (corners.T.reshape(3, -1, *[1] * (posed.ndim - 1)) for corners in view.furniture_corners)
    middles, sizes = np.array([posed[X], posed[Y] + posed[HEIGHT] / 2, posed[Z]]), posed[[WIDTH, HEIGHT, DEPTH]]
    inside = np.minimum((middles + sizes / 2)[:, None] - low, high - (middles - sizes / 2)[:, None])
    return np.asarray(np.maximum(inside.min(axis=0).max(axis=0) - _BRUSH, 0))


def overlap_with_furniture(view: View, posed: np.ndarray) -> np.ndarray:
    """Pixels by which each box on the canvas would have to move, to be clear of each piece: [piece, ...]."""
    shape = -1, *[1] * (posed.ndim - 1)
    left, top, width, height = (side.reshape(shape) for side in np.array(view.furniture_boxes).reshape(-1, 4).T)
    across = (posed[SPAN] + width) / 2 - np.abs(posed[COLUMN] - left - width / 2)
    down = (posed[RISE] + height) / 2 - np.abs(posed[FOOT] - posed[RISE] / 2 - top - height / 2)
    return np.asarray(np.minimum(across, down))


def crowding_of_wall(view: View, posed: np.ndarray) -> np.ndarray:
    """Pixels, summed over the furniture, by which each hanging thing is too near it; a little if low or high."""
    too_near = np.maximum(overlap_with_furniture(view, posed) + _CLEARANCE * view.canvas[1], 0).sum(axis=0)
    too_low = np.maximum(_LOWEST_HUNG - posed[Y] - posed[HEIGHT] / 2, 0) * posed[ZOOM]
    too_high = np.maximum(posed[Y] + posed[HEIGHT] / 2 - _HIGHEST_HUNG, 0) * posed[ZOOM]
    return np.asarray(too_near + _LOW_HANGING * (too_low + too_high) * (FLOOR in view.option.backdrop.record.regions))
