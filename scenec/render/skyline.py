"""Exchanging a photo's sky for another.

A pixel at the skyline is m * sky + (1 - m) * land. Once m and the old sky are estimated, the sky is exchanged by adding
m * (new - old), which leaves no pale fringe round the trees as cutting along the labels would.
"""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import SKY
from scenec.knowledge.terrain import SKY_COLOURED
from scenec.render.grade import Grade
from scenec.render.patch import blurred, fitted, mixed, ramp, resized, size_of, spread, to_bytes, to_shares
from scenec.render.plate import Terrain

_BAND = 0.008  # how far out the labels may be, as a share of the width
_DIP = 0.03  # how far land may dip below the horizon, as a share of the height
_LEAST_CONTRAST = 0.1  # between land and sky
_VERY_LIKE = (0.14, 0.05)  # the difference from the sky at which a gap in foliage begins to count, and counts in full
_NEAR = (0.01, 0.2)  # the same, for the share of the labels round it that are sky
_GRID_SIDE, _REACHES = 128, (12, 4, 1.2)  # the old sky is estimated on a grid of this side, from ever nearer cells
_TRUSTED = (0.005, 0.08)  # where so much of them is known
_BANDS_BELOW, _BANDS_REACHED = 3, 4  # how far past the labels the work goes down, and gaps are looked for
_SURELY_SKY = 0.9  # of the eroded labels
_LIKENESS_START, _LIKENESS_SLOPE = 1.08, 1.15  # a little over 1, so that noise leaves sky whole and land clear
_INSIDE_BLUR = 0.4  # bands
_PURE_SKY = (0.7, 1)  # the matte over which the new sky replaces a pixel outright


def exchange_sky(graded: np.ndarray, original: np.ndarray, sky: np.ndarray, terrain: Terrain, grade: Grade) -> None:
    """Put `sky` in place of the old one in `graded`. `original` is the same picture before `grade`."""
    labelled = terrain.mask((SKY,))
    rows = np.flatnonzero(labelled.max(axis=1) > 0.5)
    if not rows.size:
        return
    band = max(2, round(_BAND * terrain.size[0] * max(1.0, terrain.plate.zoom)))
    top = np.s_[: rows[-1] + 1 + _BANDS_BELOW * band]
    labelled, pixels = labelled[top], to_shares(original[top])
    sure = cv2.erode(labelled, np.ones((2 * band + 1, 2 * band + 1), np.uint8)) > _SURELY_SKY
    old = _old_sky(pixels, sure if sure.any() else labelled > 0.5)

    difference = cv2.transform(cv2.absdiff(pixels, old), np.full((1, 3), 1 / 3))
    # The land nearby sets the scale: halfway to its colour is half covered.
    land = np.maximum(spread(difference, labelled < 0.5, band), _LEAST_CONTRAST)
    likeness = np.clip(_LIKENESS_START - difference / land * _LIKENESS_SLOPE, 0, 1)
    # Water and snow look like the sky, so their labels are trusted below the horizon. Other land may dip below it.
    lookalikes = SKY_COLOURED.intersection(terrain.plate.record.regions)
    lowest = terrain.plate.horizon + (0 if lookalikes else _DIP * terrain.plate.canvas[1])
    # Gaps in the foliage beyond the labels count as sky only if they are very like it.
    near, within_reach = (
        ramp(blurred(labelled, r, r, cv2.BORDER_REPLICATE), *_NEAR) for r in (band, _BANDS_REACHED * band)
    )
    beyond = within_reach * ramp(difference, *_VERY_LIKE) * (terrain.y[top] < lowest)
    inside = blurred(sure.astype(np.float32), _INSIDE_BLUR * band, _INSIDE_BLUR * band, cv2.BORDER_REPLICATE)
    near *= np.where(terrain.y[top] < lowest - 1, 1, labelled)
    matte = np.maximum(likeness * np.maximum(near, beyond), inside)

    change = cv2.subtract(sky[top], grade.applied(to_bytes(old)), dtype=cv2.CV_32F)
    unmixed = cv2.add(graded[top], change * matte[..., None], dtype=cv2.CV_8U)
    graded[top] = mixed(unmixed, sky[top], np.maximum(inside, ramp(matte, *_PURE_SKY)))


def _old_sky(pixels: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Return the sky's colour at every pixel, continued behind the land from the nearest known sky."""
    grid = fitted(size_of(pixels), _GRID_SIDE)
    weights = resized(known.astype(np.float32), grid)
    colours = resized(pixels * known[..., None], grid) / np.maximum(weights, 1e-3)[..., None]
    estimate = np.broadcast_to(
        (colours * weights[..., None]).sum(axis=(0, 1)) / max(weights.sum(), 1e-3), colours.shape
    )
    for reach in _REACHES:
        trust = ramp(blurred(weights, reach, reach), *_TRUSTED)[..., None]
        estimate = estimate + trust * (spread(colours, weights, reach) - estimate)
    return resized(estimate.astype(np.float32), size_of(pixels))
