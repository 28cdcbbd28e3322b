"""Haze and fog (Koschmieder): exp(-distance / visibility) of a thing's light arrives; the air supplies the rest."""

from __future__ import annotations

import math

import numpy as np

from scenec.render.noise import value_noise
from scenec.render.patch import fitted, ramp, resized
from scenec.render.plate import Terrain
from scenec.stage.display import Plate

_CLEAR_VISIBILITY = 900.0  # metres
_MOST_HAZE = 0.16
# Optical depth from the camera to the usual place of a subject. Fog is measured against the view and not in metres, so
# that it is as plain round a cat as round a bus.
DENSITIES = {"fog": 0.21, "rain": 0.04, "snow": 0.06}
_SUBJECT_ROW, _LEAST_DROP = 0.8, 0.15  # that place, and its least distance below the horizon, as shares of the height
_FARTHEST = 6  # in distances of that place
_BEYOND, _BEYOND_ROWS = 0.7, 0.35  # what stands this share of the height above the ground's far edge is so much farther
_BANKS, _BANK_CONTRAST = (3, 9), 0.1  # how many banks of fog there are across and down a square picture
_BANKS_BEGIN = (1, 3)  # the relative distances over which the banks come into view
_WORKING_SIDE = 256  # pixels


def haze_at(metres: float) -> float:
    """Return the share of a thing's colour that clear air replaces at that distance."""
    return min(_MOST_HAZE, 1 - math.exp(-metres / _CLEAR_VISIBILITY))


def relative_distance(plate: Plate, ground_y: np.ndarray) -> np.ndarray:
    """Return the distance of ground rows, as a multiple of a subject's usual one. It goes as 1 / (y - horizon)."""
    usual = max(_SUBJECT_ROW * plate.canvas[1] - plate.horizon, _LEAST_DROP * plate.canvas[1])
    return np.asarray(usual / np.maximum(ground_y - plate.horizon, usual / _FARTHEST), dtype=np.float32)


def fog_cover(terrain: Terrain, density: float) -> np.ndarray:
    """Return the share of each pixel that fog hides. What rises behind the ground is a little beyond its far edge."""
    plate = terrain.plate
    small = Terrain(plate, fitted(terrain.size, _WORKING_SIDE))
    beyond = 1 + _BEYOND * ramp(small.far_edge - small.y, 0, _BEYOND_ROWS * plate.canvas[1])
    distance = relative_distance(plate, np.maximum(small.y, small.far_edge)) * beyond
    banks = value_noise("fog", _BANKS[0] * small.x / plate.canvas[0], _BANKS[1] * small.y / plate.canvas[0], 3)
    cover = 1 - np.exp(-density * distance * (1 + _BANK_CONTRAST * banks * ramp(distance, *_BANKS_BEGIN)))
    return resized(cover.astype(np.float32), terrain.size)
