"""The horizon and the camera's height, from what a photo shows.

On a ground plane, `pixel height = real height x (foot y - horizon) / camera height` (Hoiem, Efros and Hebert 2006).
Every clue is a log likelihood on a grid of horizons and heights, and the estimate is the mean of the posterior.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Array, Thing
from scenec.knowledge import lexicon
from scenec.knowledge.places import LAND, TABLE_TOP, WATER

_HORIZONS = np.linspace(-0.8, 1.0, 181)[:, None]  # in picture heights
_HEIGHTS = np.geomspace(0.15, 40, 80)[None, :]
# Things that stand on the ground at a known height, and the spread of its logarithm.
_YARDSTICKS = {
    **dict.fromkeys(("person", "car", "bus", "fire hydrant", "refrigerator"), 0.18),
    **dict.fromkeys(("horse", "cow", "sheep", "zebra", "giraffe", "elephant", "bicycle", "motorcycle"), 0.25),
    **dict.fromkeys(("truck", "bench", "chair", "couch", "toilet", "oven", "dog"), 0.35),
}


@dataclass(frozen=True)
class Camera:
    horizon: float  # in picture heights from the top
    height: float  # metres
    doubt: float  # the spread of the horizon, in picture heights


def estimate_camera(regions: LabelMap, things: Sequence[Thing] = ()) -> Camera:
    """`things` are in the pixels of `regions`."""
    ground, rows = regions.mask(*LAND, *WATER, TABLE_TOP), len(regions.values)
    largest = next((name for name in regions.shares() if name in (*LAND, *WATER, TABLE_TOP)), None)
    usual, spread = {TABLE_TOP: (0.4, 0.3), "floor": (1.4, 0.2), **dict.fromkeys(WATER, (2.5, 0.6))}.get(
        largest or "", (1.65, 0.35)
    )
    belief = _robust(np.log(_HEIGHTS / usual) / spread) + _robust((_HORIZONS - 0.42) / 0.25)
    if ground.any():
        belief = belief + _from_regions(regions, ground, indoor=largest in ("floor", TABLE_TOP))
    for thing in _standing(things, ground):
        foot, noun = thing.box[3] / rows, lexicon.noun(thing.noun)
        expected = noun.height * np.maximum(foot - _HORIZONS, 1e-3) / _HEIGHTS
        belief = belief + _robust(np.log(thing.height / rows / expected) / _YARDSTICKS[noun.category])
    posterior = np.exp(belief - belief.max())
    posterior /= posterior.sum()
    horizon = float((posterior * _HORIZONS).sum())
    doubt = float(np.sqrt((posterior * (_HORIZONS - horizon) ** 2).sum()))
    return Camera(horizon, float(np.exp((posterior * np.log(_HEIGHTS)).sum())), doubt)


def _robust(deviation: Array) -> Array:
    """Student's t with four degrees of freedom, so that one child or toy does not decide."""
    return np.asarray(-2.5 * np.log1p(deviation**2 / 4))


def _from_regions(regions: LabelMap, ground: Array, indoor: bool) -> Array:
    """The ground lies below the horizon and the sky above it. Where the two meet, that is it."""
    rows = len(ground)
    far_edge = np.percentile(ground.argmax(axis=0)[ground.any(axis=0)], 15) / rows
    sky = regions.mask("sky")
    # A wall hides much of the distance, trees some, and where the ground fills the frame the camera looks down.
    gap, slack = (0.3, 0.1) if indoor else (0.25, 0.2) if far_edge < 0.02 else (0.07, 0.06)
    belief = np.zeros(_HORIZONS.shape)
    if sky.mean() > 0.02 and not indoor:
        skyline = np.percentile(rows - sky[::-1].argmax(axis=0)[sky.any(axis=0)], 90) / rows
        between = max(0.0, far_edge - skyline)
        gap, slack = min(gap, 0.35 * between), min(slack, 0.008 + 0.3 * between)
        belief += _robust(np.maximum(0, min(skyline, far_edge) - _HORIZONS) / 0.02)
    belief += _robust(np.maximum(0, _HORIZONS - far_edge) / 0.02)
    return np.asarray(belief + _robust((far_edge - gap - _HORIZONS) / slack))


def _standing(things: Sequence[Thing], ground: Array) -> list[Thing]:
    """Whole, upright things with ground right beneath them."""
    found = []
    for thing in things:
        noun, (left, top, right, bottom) = lexicon.noun(thing.noun), thing.box
        whole = top > 1 and bottom < len(ground) - 2 and thing.height > 10 and not thing.crowd
        upright = noun.kind != "person" or thing.height > 2 * thing.width
        if noun.category in _YARDSTICKS and whole and upright and ground[bottom : bottom + 5, left:right].mean() > 0.5:
            found.append(thing)
    return sorted(found, key=lambda thing: -thing.height)[:12]
