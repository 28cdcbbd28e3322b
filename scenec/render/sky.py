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
_STAR_COUNT = 420
_STOPS = (0.05, 0.35, 0.68, 1)  # how far up the sky each of its colours is
_LOWEST_CLOUD = 0.09  # radians; it keeps the clouds at the horizon from being endlessly far
_CLOUD_TINT = np.array([1.05, 1, 0.88], dtype=np.float32)  # of what dark clouds take away
_WISP_COVER = 0.6
_GLOW_REACH = 0.55  # as a share of the picture; it is also how far from the middle the sun is
_SHORTEST_SKY = 0.25  # the gradient spans at least this share of the height
_GRADIENT_BLUR = 0.02  # of the height
_CLOUD_OCTAVES = 5
# Of heavy cloud and of wisps: features for each unit across and away, and the roughness of their noise.
_HEAVY_NOISE, _WISP_NOISE = (1.5, 1.0, 0.55), (1.1, 1.5, 0.6)
_DARKER_OVERHEAD = 1.2  # added to the noise of heavy cloud at the top of the sky
_DARK_NOISE, _DARK_HEIGHTS = (-2.2, 3.2), (-0.15, 0.6)  # the noise, and the way up the sky, over which it darkens
_BRIGHTEST_CLOUD = 1.03  # times the air's colour
_WISP_LEVELS = (0.1, 2.2)  # the noise over which a wisp appears
_WISP_THINNING = 0.45  # how much fainter wisps are at the top
_STAR_HEIGHTS = (0.1, 0.6)  # the way up the sky over which stars come out of the haze
_SMALLEST_STAR, _WIDTH_IN_STARS = 0.55, 1900  # a star's radius: at least so many pixels, or the width over this
_FAINTEST_STAR, _STAR_RANGE, _STAR_RARITY = 0.1, 0.9, 5  # brightness; the power makes bright stars rare
_STAR_GAIN = 6.5  # about 2 pi, which restores the peak of a blurred point


def air_colour(conditions: Conditions) -> np.ndarray:
    """Return the colour that distant things fade to."""
    if is_clouded(conditions):
        return np.asarray(np.multiply(_CLOUD[conditions.weather][0], _DAYLIGHT[conditions.time]), dtype=np.float32)
    return np.asarray(np.mean(_CLEAR[conditions.time][:3], axis=0), dtype=np.float32)


def painted_sky(terrain: Terrain, conditions: Conditions, light: Light) -> np.ndarray:
    """Return an RGB sky of the terrain's size, with clouds, the glow of a low sun, or stars."""
    plate = terrain.plate
    small = Terrain(plate, fitted(terrain.size, _SMOOTH_SIDE))
    up = np.clip((plate.horizon - small.y) / max(plate.horizon, _SHORTEST_SKY * plate.canvas[1]), 0, 1)
    # Clouds lie on a plane overhead, so they shrink and flatten toward the horizon.
    away = 1 / (np.maximum(plate.horizon - small.y, 0) / plate.camera.focal + _LOWEST_CLOUD)
    across = (small.x - plate.canvas[0] / 2) / plate.camera.focal * away
    if is_clouded(conditions):
        clouds = _cloud_noise(across, away, *_HEAVY_NOISE)
        thickness = ramp(clouds + _DARKER_OVERHEAD * up, *_DARK_NOISE)
        dark = _CLOUD[conditions.weather][1] * thickness * ramp(up, *_DARK_HEIGHTS)
        sky = air_colour(conditions) * (_BRIGHTEST_CLOUD - dark[..., None] * _CLOUD_TINT)
    else:
        stops = np.array(_CLEAR[conditions.time])
        gradient = np.stack([np.interp(up, _STOPS, stops[:, c]) for c in range(3)], axis=2)
        gradient = blurred(gradient.astype(np.float32), 0, _GRADIENT_BLUR * len(up), cv2.BORDER_REPLICATE)
        sky = np.repeat(gradient, small.size[0], 1)
        wisps = _WISP_COVER * ramp(_cloud_noise(across, away, *_WISP_NOISE), *_WISP_LEVELS) * (1 - _WISP_THINNING * up)
        sky += wisps[..., None] * (np.array(_WISPS[conditions.time], dtype=np.float32) - sky)
        if conditions.time in _GLOW:
            aside = small.x / plate.canvas[0] - 0.5 - math.copysign(_GLOW_REACH, light.azimuth)
            sky += np.exp(-((aside / _GLOW_REACH) ** 2) - (up / _GLOW_REACH) ** 2)[..., None] * np.array(
                _GLOW[conditions.time]
            )
    sky = to_bytes(cv2.resize(sky.astype(np.float32), terrain.size, interpolation=cv2.INTER_CUBIC))
    return _with_stars(sky, terrain) if conditions.time == "night" and not is_clouded(conditions) else sky


def _cloud_noise(across: np.ndarray, away: np.ndarray, x_rate: float, y_rate: float, roughness: float) -> np.ndarray:
    return value_noise("clouds", x_rate * across, y_rate * away, _CLOUD_OCTAVES, roughness)


def _with_stars(sky: np.ndarray, terrain: Terrain) -> np.ndarray:
    (width, height), plate = terrain.size, terrain.plate
    x, y, brightness = np.random.default_rng(0).random((3, _STAR_COUNT))
    above_haze = ramp(1 - y * plate.canvas[1] / max(plate.horizon, 1), *_STAR_HEIGHTS)
    stars, radius = np.zeros((height, width), dtype=np.float32), max(_SMALLEST_STAR, width / _WIDTH_IN_STARS)
    brightness = _FAINTEST_STAR + _STAR_RANGE * brightness**_STAR_RARITY
    stars[(y * height).astype(int), (x * width).astype(int)] = brightness * above_haze
    return cv2.add(sky, cv2.merge([to_bytes(blurred(stars, radius, radius) * _STAR_GAIN * radius**2)] * 3))
