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
from scenec.knowledge import lexicon, photo_objects
from scenec.knowledge.photo_places import CAMERA_HEIGHTS, GROUNDS, INDOOR_GROUNDS, SKY

_HORIZONS = np.linspace(-0.8, 1.0, 181)[:, None]  # in picture heights
_HEIGHTS = np.geomspace(0.15, 40, 80)[None, :]  # in metres
_EYE_LEVEL = 1.65, 0.35  # metres, and the spread of its logarithm
_USUAL_HORIZON, _HORIZON_SPREAD = 0.42, 0.25

# How far the horizon is above the ground's far edge, and the spread of that. A wall hides much of the distance, trees
# some, and where the ground fills the frame the camera looks down.
_GAP_INDOORS, _GAP_LOOKING_DOWN, _GAP_OUTDOORS = (0.3, 0.1), (0.25, 0.2), (0.07, 0.06)
# The same as shares of what lies between the ground and the sky, which bounds them.
_GAP_UNDER_SKY, _SPREAD_UNDER_SKY, _LEAST_SPREAD = 0.35, 0.3, 0.008
_FAR_EDGE_PERCENTILE, _SKYLINE_PERCENTILE = 15, 90
_TOP_OF_FRAME = _LEAST_SKY = 0.02
_WRONG_SIDE = 0.02  # the spread of a horizon that lies in the sky or on the ground

_LOWEST_YARDSTICK, _GROUND_BAND = 10, 5  # pixels
_UPRIGHT_ASPECT = 2
_MOST_YARDSTICKS = 12


@dataclass(frozen=True)
class Camera:
    horizon: float  # in picture heights from the top
    height: float  # metres
    doubt: float  # the spread of the horizon, in picture heights


def estimate_camera(regions: LabelMap, things: Sequence[Thing] = ()) -> Camera:
    """The likeliest horizon and height, and how sure that is. `things` are in the pixels of `regions`."""
    ground, rows = regions.mask(*GROUNDS), len(regions.values)
    largest = next((name for name in regions.shares() if name in GROUNDS), "")
    usual, spread = CAMERA_HEIGHTS.get(largest, _EYE_LEVEL)
    belief = _log_likelihood(np.log(_HEIGHTS / usual) / spread) + _log_likelihood(
        (_HORIZONS - _USUAL_HORIZON) / _HORIZON_SPREAD
    )
    if ground.any():
        belief = belief + _from_regions(regions, ground, indoor=largest in INDOOR_GROUNDS)
    for thing in _standing_things(things, ground):
        foot, noun = thing.box[3] / rows, lexicon.noun(thing.noun)
        expected = noun.height * np.maximum(foot - _HORIZONS, 1e-3) / _HEIGHTS
        belief = belief + _log_likelihood(
            np.log(thing.height / rows / expected) / photo_objects.YARDSTICKS[noun.category]
        )
    posterior = np.exp(belief - belief.max())
    posterior /= posterior.sum()
    horizon = float((posterior * _HORIZONS).sum())
    doubt = float(np.sqrt((posterior * (_HORIZONS - horizon) ** 2).sum()))
    return Camera(horizon, float(np.exp((posterior * np.log(_HEIGHTS)).sum())), doubt)


def _log_likelihood(deviation: Array) -> Array:
    """The log density of Student's t with four degrees of freedom, so that one child or toy does not decide."""
    return np.asarray(-2.5 * np.log1p(deviation**2 / 4))


def _from_regions(regions: LabelMap, ground: Array, indoor: bool) -> Array:
    """The log likelihood of each horizon, given that the ground lies below it and the sky above."""
    rows = len(ground)
    far_edge = np.percentile(ground.argmax(axis=0)[ground.any(axis=0)], _FAR_EDGE_PERCENTILE) / rows
    sky = regions.mask(SKY)
    gap, slack = _GAP_INDOORS if indoor else _GAP_LOOKING_DOWN if far_edge < _TOP_OF_FRAME else _GAP_OUTDOORS
    belief = np.zeros(_HORIZONS.shape)
    if sky.mean() > _LEAST_SKY and not indoor:
        skyline = np.percentile(rows - sky[::-1].argmax(axis=0)[sky.any(axis=0)], _SKYLINE_PERCENTILE) / rows
        between = max(0.0, far_edge - skyline)
        gap, slack = min(gap, _GAP_UNDER_SKY * between), min(slack, _LEAST_SPREAD + _SPREAD_UNDER_SKY * between)
        belief += _log_likelihood(np.maximum(0, min(skyline, far_edge) - _HORIZONS) / _WRONG_SIDE)
    belief += _log_likelihood(np.maximum(0, _HORIZONS - far_edge) / _WRONG_SIDE)
    return np.asarray(belief + _log_likelihood((far_edge - gap - _HORIZONS) / slack))


def _standing_things(things: Sequence[Thing], ground: Array) -> list[Thing]:
    """The largest things of a known height that are whole, upright and have ground right beneath them."""
    found = []
    for thing in things:
        noun, (left, top, right, bottom) = lexicon.noun(thing.noun), thing.box
        whole = top > 1 and bottom < len(ground) - 2 and thing.height > _LOWEST_YARDSTICK and not thing.crowd
        upright = noun.kind != "person" or thing.height > _UPRIGHT_ASPECT * thing.width
        beneath = ground[bottom : bottom + _GROUND_BAND, left:right]
        if noun.category in photo_objects.YARDSTICKS and whole and upright and beneath.mean() > 0.5:
            found.append(thing)
    return sorted(found, key=lambda thing: -thing.height)[:_MOST_YARDSTICKS]
