"""A painted sky for another time or weather."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.assets.records import Light
from scenec.render.grade import is_clouded
from scenec.render.noise import value_noise
from scenec.render.patch import Colour, blurred, fitted, ramp, to_bytes
from scenec.render.plate import Terrain
from scenec.stage.display import Conditions

# From the horizon to the top of the picture.
_CLEAR: dict[str, tuple[Colour, ...]] = {
    "day": ((0.82, 0.89, 0.95), (0.62, 0.77, 0.93), (0.47, 0.66, 0.89), (0.36, 0.56, 0.84)),
    "dawn": ((0.92, 0.76, 0.66), (0.9, 0.78, 0.72), (0.7, 0.69, 0.76), (0.48, 0.56, 0.72)),
    "dusk": ((0.9, 0.58, 0.36), (0.87, 0.62, 0.45), (0.6, 0.47, 0.5), (0.3, 0.34, 0.48)),
    "night": ((0.2, 0.26, 0.38), (0.14, 0.2, 0.33), (0.09, 0.14, 0.26), (0.05, 0.08, 0.18)),
}
_WISPS: dict[str, Colour] = {
    "day": (0.97, 0.97, 0.98), "dawn": (1.0, 0.8, 0.74), "dusk": (0.96, 0.64, 0.48), "night": (0.2, 0.24, 0.34),
}  # fmt: skip
_GLOW = {"dawn": (0.12, 0.13, 0.08), "dusk": (0.16, 0.22, 0.14)}
# The colour of the air under cloud, how dark its clouds get, and what each time leaves of that colour.
_CLOUD: dict[str, tuple[Colour, float]] = {
    "overcast": ((0.82, 0.84, 0.87), 0.28),
    "fog": ((0.81, 0.83, 0.85), 0.03),
    "rain": ((0.64, 0.68, 0.72), 0.4),
    "snow": ((0.8, 0.83, 0.88), 0.18),
}
_DAYLIGHT = {"day": (1, 1, 1), "dawn": (0.95, 0.83, 0.81), "dusk": (0.82, 0.64, 0.6), "night": (0.22, 0.26, 0.35)}
_SMOOTH_SIDE = 512  # the sky has no detail finer than this, stars apart
_STARS = 420
_STOPS = (0.05, 0.35, 0.68, 1)  # how far up the sky each of its colours is
_LOWEST_CLOUD = 0.09  # radians; it keeps the clouds at the horizon from being endlessly far
_CLOUD_TINT = np.array([1.05, 1, 0.88], dtype=np.float32)  # of what dark clouds take away
_WISP_COVER = 0.6
_GLOW_REACH = 0.55  # as a share of the picture; it is also how far from the middle the sun is


def air_colour(conditions: Conditions) -> np.ndarray:
    """What distant things fade to."""
    if is_clouded(conditions):
        return np.asarray(np.multiply(_CLOUD[conditions.weather][0], _DAYLIGHT[conditions.time]), dtype=np.float32)
    return np.asarray(np.mean(_CLEAR[conditions.time][:3], axis=0), dtype=np.float32)


def painted_sky(terrain: Terrain, conditions: Conditions, light: Light) -> np.ndarray:
    plate = terrain.plate
    small = Terrain(plate, fitted(terrain.size, _SMOOTH_SIDE))
    up = np.clip((plate.horizon - small.y) / max(plate.horizon, 0.25 * plate.canvas[1]), 0, 1)
    # Clouds lie on a plane overhead, so they shrink and flatten toward the horizon.
    away = 1 / (np.maximum(plate.horizon - small.y, 0) / plate.camera.focal + _LOWEST_CLOUD)
    across = (small.x - plate.canvas[0] / 2) / plate.camera.focal * away
    if is_clouded(conditions):
        clouds = value_noise("clouds", 1.5 * across, 1.0 * away, 5, 0.55)
        dark = _CLOUD[conditions.weather][1] * ramp(clouds + 1.2 * up, -2.2, 3.2) * ramp(up, -0.15, 0.6)
        sky = air_colour(conditions) * (1.03 - dark[..., None] * _CLOUD_TINT)
    else:
        stops = np.array(_CLEAR[conditions.time])
        gradient = np.stack([np.interp(up, _STOPS, stops[:, c]) for c in range(3)], axis=2)
        sky = np.repeat(blurred(gradient.astype(np.float32), 0, 0.02 * len(up), cv2.BORDER_REPLICATE), small.size[0], 1)
        wisps = _WISP_COVER * ramp(value_noise("clouds", 1.1 * across, 1.5 * away, 5, 0.6), 0.1, 2.2) * (1 - 0.45 * up)
        sky += wisps[..., None] * (np.array(_WISPS[conditions.time], dtype=np.float32) - sky)
        if conditions.time in _GLOW:
            aside = small.x / plate.canvas[0] - 0.5 - math.copysign(_GLOW_REACH, light.azimuth)
            sky += np.exp(-((aside / _GLOW_REACH) ** 2) - (up / _GLOW_REACH) ** 2)[..., None] * np.array(
                _GLOW[conditions.time]
            )
    sky = to_bytes(cv2.resize(sky.astype(np.float32), terrain.size, interpolation=cv2.INTER_CUBIC))
    return _starred(sky, terrain) if conditions.time == "night" and not is_clouded(conditions) else sky


def _starred(sky: np.ndarray, terrain: Terrain) -> np.ndarray:
    (width, height), plate = terrain.size, terrain.plate
    x, y, brightness = np.random.default_rng(0).random((3, _STARS))
    above_haze = ramp(1 - y * plate.canvas[1] / max(plate.horizon, 1), 0.1, 0.6)
    stars, radius = np.zeros((height, width), dtype=np.float32), max(0.55, width / 1900)
    stars[(y * height).astype(int), (x * width).astype(int)] = (0.1 + 0.9 * brightness**5) * above_haze
    return cv2.add(sky, cv2.merge([to_bytes(blurred(stars, radius, radius) * 6.5 * radius**2)] * 3))
