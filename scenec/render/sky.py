"""A new sky for another time or weather.

A pixel at the skyline is m * sky + (1 - m) * land. Once m and the old sky are estimated, the sky is exchanged by adding
m * (new - old), which leaves no pale fringe round the trees as cutting along the labels would.
"""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.assets.records import Light
from scenec.knowledge.places import WATER
from scenec.render.grade import Grade, is_clouded
from scenec.render.noise import value_noise
from scenec.render.patch import Colour, blurred, fitted, mixed, ramp, resized, size_of, spread, to_bytes, to_shares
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
    away = 1 / (np.maximum(plate.horizon - small.y, 0) / plate.camera.focal + 0.09)
    across = (small.x - plate.canvas[0] / 2) / plate.camera.focal * away
    if is_clouded(conditions):
        clouds = value_noise("clouds", 1.5 * across, 1.0 * away, 5, 0.55)
        dark = _CLOUD[conditions.weather][1] * ramp(clouds + 1.2 * up, -2.2, 3.2) * ramp(up, -0.15, 0.6)
        sky = air_colour(conditions) * (1.03 - dark[..., None] * np.array([1.05, 1, 0.88], dtype=np.float32))
    else:
        stops = np.array(_CLEAR[conditions.time])
        gradient = np.stack([np.interp(up, (0.05, 0.35, 0.68, 1), stops[:, c]) for c in range(3)], axis=2)
        sky = np.repeat(blurred(gradient.astype(np.float32), 0, 0.02 * len(up), cv2.BORDER_REPLICATE), small.size[0], 1)
        wisps = 0.6 * ramp(value_noise("clouds", 1.1 * across, 1.5 * away, 5, 0.6), 0.1, 2.2) * (1 - 0.45 * up)
        sky += wisps[..., None] * (np.array(_WISPS[conditions.time], dtype=np.float32) - sky)
        if conditions.time in _GLOW:
            aside = small.x / plate.canvas[0] - 0.5 - math.copysign(0.55, light.azimuth)
            sky += np.exp(-((aside / 0.55) ** 2) - (up / 0.55) ** 2)[..., None] * np.array(_GLOW[conditions.time])
    sky = to_bytes(cv2.resize(sky.astype(np.float32), terrain.size, interpolation=cv2.INTER_CUBIC))
    return _starred(sky, terrain) if conditions.time == "night" and not is_clouded(conditions) else sky


def exchange_sky(graded: np.ndarray, original: np.ndarray, sky: np.ndarray, terrain: Terrain, grade: Grade) -> None:
    """Works on `graded` in place. `original` is the same picture before `grade`."""
    labelled = terrain.mask(("sky",))
    rows = np.flatnonzero(labelled.max(axis=1) > 0.5)
    if not rows.size:
        return
    band = max(2, round(0.008 * terrain.size[0] * max(1.0, terrain.plate.zoom)))
    top = np.s_[: rows[-1] + 1 + 3 * band]
    labelled, pixels = labelled[top], to_shares(original[top])
    sure = cv2.erode(labelled, np.ones((2 * band + 1, 2 * band + 1), np.uint8)) > 0.9
    old = _old_sky(pixels, sure if sure.any() else labelled > 0.5)

    difference = cv2.transform(cv2.absdiff(pixels, old), np.full((1, 3), 1 / 3))
    # The land nearby sets the scale: halfway to its colour is half covered.
    land = np.maximum(spread(difference, labelled < 0.5, band), 0.1)
    likeness = np.clip(1.08 - difference / land * 1.15, 0, 1)
    # Water and snow look like the sky, so their labels are trusted below the horizon. Other land may dip below it.
    lookalikes = {*WATER, "snow"}.intersection(terrain.plate.record.regions)
    lowest = terrain.plate.horizon + (0 if lookalikes else 0.03 * terrain.plate.canvas[1])
    # Gaps in the foliage beyond the labels count as sky only if they are very like it.
    near, within_reach = (ramp(blurred(labelled, r, r, cv2.BORDER_REPLICATE), 0.01, 0.2) for r in (band, 4 * band))
    beyond = within_reach * ramp(difference, 0.14, 0.05) * (terrain.y[top] < lowest)
    inside = blurred(sure.astype(np.float32), 0.4 * band, 0.4 * band, cv2.BORDER_REPLICATE)
    near *= np.where(terrain.y[top] < lowest - 1, 1, labelled)
    matte = np.maximum(likeness * np.maximum(near, beyond), inside)

    change = cv2.subtract(sky[top], grade.applied(to_bytes(old)), dtype=cv2.CV_32F)
    unmixed = cv2.add(graded[top], change * matte[..., None], dtype=cv2.CV_8U)
    graded[top] = mixed(unmixed, sky[top], np.maximum(inside, ramp(matte, 0.7, 1)))


def _old_sky(pixels: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The sky's colour, carried on behind the land: from close by where it can be, else from ever farther."""
    grid = fitted(size_of(pixels), 128)
    weights = resized(known.astype(np.float32), grid)
    colours = resized(pixels * known[..., None], grid) / np.maximum(weights, 1e-3)[..., None]
    estimate = np.broadcast_to(
        (colours * weights[..., None]).sum(axis=(0, 1)) / max(weights.sum(), 1e-3), colours.shape
    )
    for reach in (12, 4, 1.2):
        trust = ramp(blurred(weights, reach, reach), 0.005, 0.08)[..., None]
        estimate = estimate + trust * (spread(colours, weights, reach) - estimate)
    return resized(estimate.astype(np.float32), size_of(pixels))


def _starred(sky: np.ndarray, terrain: Terrain) -> np.ndarray:
    (width, height), plate = terrain.size, terrain.plate
    x, y, brightness = np.random.default_rng(0).random((3, _STARS))
    above_haze = ramp(1 - y * plate.canvas[1] / max(plate.horizon, 1), 0.1, 0.6)
    stars, radius = np.zeros((height, width), dtype=np.float32), max(0.55, width / 1900)
    stars[(y * height).astype(int), (x * width).astype(int)] = (0.1 + 0.9 * brightness**5) * above_haze
    return cv2.add(sky, cv2.merge([to_bytes(blurred(stars, radius, radius) * 6.5 * radius**2)] * 3))
