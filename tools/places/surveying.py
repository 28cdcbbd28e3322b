"""What a record says of a baked view: its regions, depth, furniture, and the dressing that can be left out."""

from __future__ import annotations

import math
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np

from scenec.assets.records import SHADE_OF, Dressing, Furniture, Rect, Triple, Way
from scenec.knowledge.places import GROUND, WATER
from tools.places.exposure import SURVEY_STEP, Exposure
from tools.places.site import Site, Thing
from tools.places.views import View

CLOUD = "cloud"
_LEAST_REGION = 0.004  # of the picture
_LEAST_THING = 12  # pixels of the survey
_TOUCHING = 0.08  # metres
_OFF_THE_PLANE = 0.12  # of the camera's height
_OBSTACLE_WIDTH = 3  # pixels of the survey; a thinner thing is nothing to stand behind
_DEPTH_STEPS = 60  # to each e-fold distance, off the ground


class Undressing(NamedTuple):
    pieces: tuple[Dressing, ...]
    numbers: dict[int, int]  # from a thing's number to its piece's
    owners: np.ndarray


def labels_of(exposure: Exposure, view: View) -> tuple[tuple[str, ...], np.ndarray]:
    """Return the regions, largest first, and their map. Ground is labelled only where nothing stands before it."""
    seen, names = exposure.seen, exposure.regions
    is_ground = np.isin(seen.regions, [n for n, name in enumerate(names) if name in (*GROUND, *WATER)])
    rows = (np.arange(len(is_ground))[:, None] + 0.5) * SURVEY_STEP
    heights = view.height - (rows - view.eye.horizon) * seen.depths / view.eye.focal
    stands = (~is_ground & (heights > _OFF_THE_PLANE * view.height)).astype(np.uint8)
    stands = cv2.morphologyEx(stands, cv2.MORPH_OPEN, np.ones((2, _OBSTACLE_WIDTH), np.uint8))
    is_behind = np.maximum.accumulate(stands[::-1], axis=0)[::-1] > 0
    is_water = np.isin(seen.regions, [n for n, name in enumerate(names) if name in WATER])
    labels = np.where(
        is_ground & ~is_water & (is_behind | (abs(heights) > _OFF_THE_PLANE * view.height)), 0, seen.regions
    )
    labels = np.asarray(cv2.medianBlur(labels.astype(np.uint8), 3), np.uint8)
    areas = np.bincount(labels.ravel(), minlength=len(names)) / labels.size
    kept = [number for number in np.argsort(-areas).tolist() if number and areas[number] > _LEAST_REGION]
    numbering = np.zeros(len(names), np.uint8)
    numbering[kept] = np.arange(len(kept)) + 1
    return tuple(names[number] for number in kept), numbering[labels]


def depths_of(exposure: Exposure, view: View) -> np.ndarray:
    """Return the distances without the dressing: exact on the ground, and elsewhere in steps, which pack smaller."""
    depths = cv2.medianBlur(exposure.seen_bare.depths, 3)[::2, ::2]
    rows = (np.arange(len(depths))[:, None] + 0.5) * 2 * SURVEY_STEP
    ground = view.height * view.eye.focal / np.maximum(rows - view.eye.horizon, 1e-3)
    stepped = np.exp(np.round(np.log(depths) * _DEPTH_STEPS) / _DEPTH_STEPS)
    return np.asarray(np.where(abs(depths / ground - 1) < 0.03, ground, stepped))


def things_in_sight(exposure: Exposure) -> list[int]:
    counts = np.bincount(exposure.seen.things.ravel())
    return [number for number in np.flatnonzero(counts >= _LEAST_THING).tolist() if number]


def undressing_of(site: Site, exposure: Exposure, has_clouds: bool) -> Undressing:
    """Return the pieces of dressing, and the map of which one each pixel shows or is shaded by, and which it hides."""
    counts = np.bincount(np.r_[exposure.front.ravel(), exposure.behind.ravel()], minlength=len(site.things))
    loose = [number for number in range(1, len(site.things)) if counts[number]]
    numbers = {thing: piece for piece, thing in enumerate(loose, 1)}
    numbering = np.zeros(len(site.things) + 1, np.uint8)
    numbering[loose], numbering[-1] = list(numbers.values()), (len(loose) + 1) * has_clouds
    pieces = []
    for number in loose:
        thing = site.things[number]
        takes = (numbers[n] for n in loose if site.things[n].parent == number or _rests_on(site.things[n], thing))
        # Where trees hide trees, the clouds behind them both were never traced.
        is_against_clouds = (
            thing.stay == "plenty" and (exposure.behind[exposure.front == number] == len(site.things)).any()
        )
        pieces.append(
            Dressing(thing.nouns, (*takes, *[len(loose) + 1] * bool(is_against_clouds)), thing.stay == "plenty")
        )
    pieces += [Dressing((CLOUD,), (), True)] * has_clouds
    front = numbering[exposure.front]
    nearest = _nearest([site.things[thing] for thing in loose], exposure.points) * exposure.changed
    shaded = cv2.resize(cv2.medianBlur(nearest.astype(np.uint8), 7), front.shape[::-1], interpolation=cv2.INTER_NEAREST)
    shaded = np.where(exposure.mirrored, numbering[exposure.mirrored], shaded)
    front = np.where(front, front, numbering[-1] * (exposure.seen.regions == 1))
    owners = np.where(front, front, np.where(shaded, shaded + SHADE_OF, 0))
    return Undressing(tuple(pieces), numbers, np.dstack([owners, numbering[exposure.behind]]).astype(np.uint8))


def _rests_on(thing: Thing, support: Thing) -> bool:
    middle = (thing.low + thing.high) / 2
    is_over = bool(((middle > support.low) & (middle < support.high))[::2].all())
    return (
        is_over
        and thing.low[1] > _TOUCHING
        and abs(thing.low[1] - support.high[1]) < _TOUCHING
        and thing is not support
    )


def _nearest(things: list[Thing], points: np.ndarray) -> np.ndarray:
    """Return the number, from 1, of the thing that is nearest to each point, for its size."""
    axes = [np.ascontiguousarray(points[..., axis]) for axis in range(3)]
    distances: list[Any] = [np.full(points.shape[:2], np.inf, np.float32)]
    for thing in things:
        gaps = (
            np.clip(along, float(low), float(high)) - along
            for along, low, high in zip(axes, thing.low, thing.high, strict=True)
        )
        distances.append(sum(gap * gap for gap in gaps) / float(np.linalg.norm(thing.high - thing.low)))
    return np.asarray(np.argmin(distances, axis=0))


def furniture_of(site: Site, exposure: Exposure, numbers: dict[int, int]) -> tuple[Furniture, ...]:
    """Return the things in sight as boxes. Only a view that is square to the wall offers their surfaces."""
    view, pieces = site.view, []
    for number in things_in_sight(exposure):
        thing = site.things[number]
        if thing.stay != "plenty":
            is_offered = thing.surface is not None and not view.turn and not view.ground
            surface = _staged_box(view, *thing.surface) if thing.surface is not None and is_offered else None
            pieces.append(
                Furniture(thing.nouns[0], *_staged_box(view, thing.low, thing.high), surface, numbers.get(number))
            )
    return tuple(pieces)


def ways_of(site: Site) -> tuple[Way, ...]:
    ways = []
    for noun, points in site.ways:
        first, second = site.view.staged(points)
        (x, y, z), (across, _, away) = first.round(2).tolist(), second - first
        ways.append(Way(noun, (x, y, z), round(math.degrees(math.atan2(across, -away)) % 180, 1)))
    return tuple(ways)


def window_of(site: Site) -> Rect | None:
    """Return the box of the window's glass in the picture."""
    if site.window is None:
        return None
    eye, (x, y, z) = site.view.eye, site.view.staged(site.window).T
    columns, rows = eye.centre + eye.focal * x / z, eye.horizon - eye.focal * (y - site.view.height) / z
    return round(columns.min()), round(rows.min()), round(columns.max()), round(rows.max())


def _staged_box(view: View, low: np.ndarray, high: np.ndarray) -> tuple[Triple, Triple]:
    corners = view.staged(np.array(list(product(*zip(low, high, strict=True)))))
    (left, bottom, near), (right, top, far) = (
        corners.min(axis=0).round(2).tolist(),
        corners.max(axis=0).round(2).tolist(),
    )
    return (left, bottom, near), (right, top, far)
