"""The clip-art sky of each time and weather."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.knowledge.places import SKY
from scenec.render.grade import is_clouded
from scenec.render.patch import ramp, to_bytes
from scenec.render.plate import Terrain
from scenec.render.sky import air_colour
from scenec.stage.display import Conditions

# The top of the sky, its horizon, and its clouds.
_CLEAR = {
    "day": ((0.42, 0.75, 0.98), (0.8, 0.92, 1.0), (1.0, 1.0, 1.0)),
    "dawn": ((0.56, 0.64, 0.94), (1.0, 0.84, 0.74), (1.0, 0.9, 0.9)),
    "dusk": ((0.5, 0.38, 0.74), (1.0, 0.66, 0.4), (1.0, 0.76, 0.7)),
    "night": ((0.08, 0.1, 0.3), (0.22, 0.28, 0.54), (0.26, 0.3, 0.52)),
}
# The circles of one cloud: across, down and radius, in multiples of its size.
_PUFFS = ((-1.3, 0.25, 0.6), (-0.5, -0.15, 0.95), (0.55, 0.0, 0.8), (1.35, 0.3, 0.55), (0, 0.3, 0.55))
# Each cloud's place across the picture and down the sky, and its size as a share of the width.
_FAIR_CLOUDS = ((0.15, 0.34, 0.038), (0.82, 0.26, 0.03))
_HEAVY_CLOUDS = ((0.08, 0.2, 0.06), (0.34, 0.12, 0.055), (0.6, 0.26, 0.05), (0.88, 0.15, 0.065), (0.24, 0.55, 0.03))
_STAR_COUNT = 46
_STAR_COLOUR = (255, 240, 170)
_SMALLEST_STAR, _STAR_RANGE = 1.2, 2.2  # radii in pixels, on a canvas of the usual width
_USUAL_WIDTH = 1024
_LOWEST_STAR = 0.85  # of the way down the sky
_SHORTEST_SKY = 0.25  # the gradient spans at least this share of the height
# Under cloud, the sky's colours are the air's times these.
_TOP_GAIN, _HORIZON_GAIN, _USUAL_CLOUD_GAIN = 0.9, 1.08, 1.12
_LEAST_SOFTNESS, _STEPS_SMOOTHED, _EDGE_PIXELS = 0.003, 1.1, 2.0  # of the width; labels; pixels
_EDGE_LEVEL, _FAINTEST = 0.3, 0.1  # under a half, so that no rim of the old sky is left
_CLOUD_GAINS = {"rain": 0.7, "fog": 1.0}


def drawn_sky(terrain: Terrain, conditions: Conditions) -> np.ndarray:
    """Return an RGB sky of the terrain's size: a gradient with puffy clouds, and stars on a clear night."""
    (width, height), plate = terrain.size, terrain.plate
    horizon = max(plate.horizon, _SHORTEST_SKY * plate.canvas[1]) * height / plate.canvas[1]
    top, low, cloud = np.array(_CLEAR[conditions.time])
    if clouded := is_clouded(conditions):
        air = air_colour(conditions)
        top, low = _TOP_GAIN * air, _HORIZON_GAIN * air
        cloud = air * _CLOUD_GAINS.get(conditions.weather, _USUAL_CLOUD_GAIN)
    down = np.minimum(np.arange(height) / horizon, 1)[:, None, None]
    sky = np.repeat(to_bytes(top + down * (low - top)), width, axis=1)
    if conditions.time == "night" and not clouded:
        for x, y, size in np.random.default_rng(0).random((_STAR_COUNT, 3)).tolist():
            centre = round(x * width), round(_LOWEST_STAR * y * min(horizon, height))
            radius = (_SMALLEST_STAR + _STAR_RANGE * size) * width / _USUAL_WIDTH
            cv2.circle(sky, centre, max(1, round(radius)), _STAR_COLOUR, -1, cv2.LINE_AA)
    for x, y, size in _HEAVY_CLOUDS if clouded else _FAIR_CLOUDS:
        for across, below, radius in np.multiply(_PUFFS, size * width).tolist():
            centre = round(x * width + across), round(y * min(horizon, height) + below)
            cv2.circle(sky, centre, round(radius), to_bytes(cloud).tolist(), -1, cv2.LINE_AA)
    return sky


def drawn_skyline(terrain: Terrain) -> np.ndarray:
    """Return the sky's share of each pixel. Its edge is smoothed over the labels' steps at any zoom."""
    plate = terrain.plate
    step = plate.record.size[0] / plate.labels.shape[1] / plate.crop[2]  # of one label, as a share of the width
    softness = max(_LEAST_SOFTNESS, _STEPS_SMOOTHED * step)
    half = _EDGE_PIXELS / (softness * terrain.size[0] * math.sqrt(math.tau)) / 2  # the blurred edge's slope is known
    return ramp(terrain.mask((SKY,), softness), max(_EDGE_LEVEL - half, _FAINTEST), _EDGE_LEVEL + half)
