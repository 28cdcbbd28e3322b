"""A rough solid for each card, to cast shadows with: its silhouette, stood on the ground and given thickness."""

from __future__ import annotations

import math
from threading import Lock
from typing import NamedTuple

import cv2
import numpy as np
from cachetools import LRUCache, cached
from msgspec import structs

from scenec.base.records import replace
from scenec.render.form import form_of, source_for
from scenec.render.patch import fitted, lowest_rows, resized
from scenec.stage.camera import Camera
from scenec.stage.display import Card

_MOST_CELLS, _FEWEST_CELLS = 128, 32
_PIXELS_A_CELL = 2.5
_SOLID = 0.3  # of the most alpha
_FLATTEST, _STEEPEST = 0.17, 0.6  # foreshortening
_CAMERA_SHARE = 0.6  # how much of that is the camera's and not the photo's
_MOST_KEPT = 32
_STEEPEST_FRONT = {False: 0.35, True: 0.5}  # the slope of the ground line of a round thing, and of a boxy one
_MOST_LYING = 0.85  # of a step up the picture, the most that is a step back
_BOXY_FRONT_RISE = 0.3  # a boxy thing's front line may rise by this share of its height
_SLANT_SHARE, _LEAST_DEPTH = 0.6, 0.3  # of the front line's rise, which is not depth; and of the footprint
_LEG_RETURN = 0.25  # of the height, over which a far leg comes back to the body's plane
_BOX_REACH = 0.4  # a boxy thing's rods reach this share of its depth each way
_ROD_SETBACK = 0.45  # the middle of a rod lies this share of its reach behind the outline
_LEG_WIDTHS = 24  # a leg's tip is compared with the outline within the width over this
_LEG_LENGTH = 0.4  # of the footprint, by which a tip must stick out
_ON_THE_LINE = 1.2  # cells


class Body(NamedTuple):
    """A cloud of rods that point away from the camera. Everything is in the canvas's pixels."""

    x: np.ndarray
    ground: np.ndarray  # y of the ground beneath the middle of each rod
    height: np.ndarray  # above that ground
    reach: np.ndarray  # half its length, as y on the ground
    cell: float  # the spacing of the rods
    foreshortening: float  # y on the ground for each pixel's worth of distance
    feet: tuple[np.ndarray, np.ndarray]  # x and y of where the outline touches the ground

    @property
    def tallest(self) -> float:
        return max(float(self.height.max()), self.cell)


def body_of(card: Card, camera: Camera, ground_row: float, ground: float | None = None) -> Body | None:
    """Return the card's body, or None if it is empty. `ground` is the y beneath one that is off the ground."""
    # Near its base a shadow must agree with the angle that the cut-out was seen from, as well as with the camera.
    seen_from, (left, top, width, height) = _seen_from(card), card.box
    looking_down = math.sin(math.atan(max(ground_row - camera.horizon, 0) / camera.focal))
    foreshortening = min(max(seen_from + _CAMERA_SHARE * (looking_down - seen_from), _FLATTEST), _STEEPEST)
    at_origin = replace(card, box=(0, 0, width, height))
    body = _body_at_origin(at_origin, round(foreshortening, 2), None if ground is None else ground - top)
    if body is None:
        return None
    return body._replace(x=body.x + left, ground=body.ground + top, feet=(body.feet[0] + left, body.feet[1] + top))


def _seen_from(card: Card) -> float:
    return math.sin(math.radians(min(max(card.picture.asset.record.view, 0), 90)))


@cached(LRUCache(_MOST_KEPT), key=lambda card, *view: (structs.astuple(card), view), lock=Lock())
def _body_at_origin(card: Card, foreshortening: float, ground: float | None) -> Body | None:
    """The members of a crowd come in few sizes."""
    _, _, width, height = card.box
    grid = fitted((width, height), min(_MOST_CELLS, max(_FEWEST_CELLS, max(width, height) / _PIXELS_A_CELL)))
    alpha = resized(cv2.extractChannel(source_for(card.picture, grid), 3), grid)[:, :: -1 if card.flip else 1]
    solid = alpha > _SOLID * alpha.max()
    rows, columns = np.nonzero(solid)
    if not rows.size:
        return None
    across, down = width / grid[0], height / grid[1]
    x, y = (columns + 0.5) * across, (rows + 0.5) * down
    relief = form_of(card).shape.height
    thickness = resized(np.ascontiguousarray(relief), grid)[rows, columns] * max(width, height) / max(relief.shape)
    reach = thickness * foreshortening
    if ground is not None:
        above = np.maximum(ground - y, 0)
        return Body(x, np.full_like(x, ground) - 0.5 * reach, above, reach, across, foreshortening, (x[:0], y[:0]))

    lowest = lowest_rows(solid)
    tread = max((1 - card.footprint[1]) * grid[1], 1.0)
    boxy = card.substance.is_boxy
    front = _front_line(lowest, max(tread, _BOXY_FRONT_RISE * grid[1]) if boxy else tread, _STEEPEST_FRONT[boxy])
    touches = _touching(lowest, front, tread)
    rise = np.maximum(front[columns] - rows, 0)
    # What the footprint does not spend on the front line's slant is depth. Higher up the picture is then partly
    # farther back, and for a pizza seen from above nearly all of it is.
    depth = max(tread - _SLANT_SHARE * float(np.ptp(front)), _LEAST_DEPTH * tread)
    lying = min(_MOST_LYING, max(depth / grid[1], _seen_from(card) ** 2))
    # A far foot ends above the front line and still touches; its leg returns to the body's plane on the way up.
    near_foot = np.exp((rows - lowest[columns]) / (_LEG_RETURN * grid[1]))
    set_back = np.where(touches, front - lowest, 0)[columns] * near_foot
    behind = np.maximum(rise * lying, np.minimum(set_back, rise))
    if boxy:
        reach = np.maximum(reach, _BOX_REACH * depth * down * np.minimum(rise / (0.5 * grid[1]), 1))
    beneath = (front[columns] + 1 - behind) * down - _ROD_SETBACK * reach
    feet = np.flatnonzero(touches)
    touching = (feet + 0.5) * across, (lowest[feet] + 1) * down
    return Body(x, beneath, (rise - behind) * down, reach, across, foreshortening, touching)


def _front_line(lowest: np.ndarray, most_rise: float, steepest: float) -> np.ndarray:
    """Return the ground along the object's near side: the gentle part of the lower hull of its outline."""
    columns = np.flatnonzero(lowest >= max(lowest.max() - most_rise, 0))
    hull: list[tuple[int, int]] = []
    for point in zip(columns.tolist(), lowest[columns].tolist(), strict=True):
        while len(hull) > 1 and _slope(hull[-2], hull[-1]) <= _slope(hull[-1], point):
            hull.pop()
        hull.append(point)
    while len(hull) > 1 and _slope(hull[0], hull[1]) > steepest:
        hull.pop(0)
    while len(hull) > 1 and _slope(hull[-2], hull[-1]) < -steepest:
        hull.pop()
    corners = np.array(hull)
    return np.asarray(np.interp(np.arange(len(lowest)), corners[:, 0], corners[:, 1]))


def _slope(first: tuple[int, int], second: tuple[int, int]) -> float:
    return (second[1] - first[1]) / (second[0] - first[0])


def _touching(lowest: np.ndarray, front: np.ndarray, tread: float) -> np.ndarray:
    """Return which columns touch the ground: those on the front line, and legs that end within the footprint."""
    window = np.ones((1, 2 * max(1, len(lowest) // _LEG_WIDTHS) + 1), dtype=np.uint8)
    outline = lowest[None].astype(np.float32)
    tip = (outline >= cv2.dilate(outline, window) - 1) & (
        outline > cv2.erode(outline, window) + _LEG_LENGTH * tread + 1
    )
    return np.asarray(
        (lowest >= 0) & ((front - lowest <= _ON_THE_LINE) | (tip[0] & (lowest >= lowest.max() - tread - 1)))
    )
