"""Depth of field: the background goes soft beyond the subjects, and so does what stands there."""

from __future__ import annotations

import math
from itertools import groupby

import cv2
import numpy as np

from scenec.render.patch import blurred
from scenec.stage.display import Item, Plate

# A subject must stay easy to tell, so its blur is at most these shares of its own size and of the canvas's width.
_OF_ITS_SIZE, _OF_THE_CANVAS = 0.007, 0.0013
_A_SUBJECT = 0.24  # of the canvas's width; the lens is stopped down to keep so large a thing sharp
_SHARP_BELOW = 0.66  # of the canvas's height; what stands nearer than that row is what the camera focuses on
_LEAST_BLUR, _BLUR_STEP = 0.55, 1.22  # pixels; the ratio between the blurs of neighbouring bands of rows
_REACH = 2.5  # deviations
_DISCS_FROM = 6.0  # pixels; a narrower blur has no shape to be seen
_FULL_SIZE_UP_TO = 1.6  # pixels; a wider blur is made on a smaller copy


def defocus_of(item: Item, size: float, plate: Plate) -> float:
    """Return the deviation, in pixels, of a thin lens's blur of an item that is `size` pixels across."""
    if item.is_aloft or size > _A_SUBJECT * plate.canvas[0]:
        return 0.0
    rows = np.array([item.ground_row, _SHARP_BELOW * plate.canvas[1]])
    here, in_focus = np.maximum(_own_blur(rows, plate), _wanted_blur(rows, plate)).tolist()
    return float(min(max(here - in_focus, 0.0), _OF_ITS_SIZE * size, _OF_THE_CANVAS * plate.canvas[0]))


def in_focus(picture: np.ndarray, plate: Plate) -> np.ndarray:
    """Return the background, which is of the canvas's size, with each row as soft as the ground there should be."""
    if plate.focus is None:
        return picture
    rows = np.maximum(np.arange(len(picture)), plate.focus.farthest_row)
    lacking = np.sqrt(np.maximum(_wanted_blur(rows, plate) ** 2 - _own_blur(rows, plate) ** 2, 1e-6))
    steps = np.floor(np.log(lacking / _LEAST_BLUR) / math.log(_BLUR_STEP)).clip(-1, None)
    result, top, is_long = picture.copy(), 0, plate.focus.nearest_row is not None
    for step, band in groupby(steps.tolist()):
        bottom = top + len(list(band))
        if step >= 0:
            blur = _LEAST_BLUR * _BLUR_STEP ** (step + 0.5)
            first = max(0, top - math.ceil(_REACH * blur))
            soft = _softened(picture[first : bottom + math.ceil(_REACH * blur)], blur, is_long and blur > _DISCS_FROM)
            result[top:bottom] = soft[top - first : bottom - first]
        top = bottom
    return result


def _softened(pixels: np.ndarray, blur: float, is_wide: bool) -> np.ndarray:
    if blur < _FULL_SIZE_UP_TO * (1 + is_wide) or min(pixels.shape[:2]) < 2:
        return _as_discs(pixels, blur) if is_wide else blurred(pixels, blur, blur, cv2.BORDER_REPLICATE)
    # Each way through the pyramid blurs by a deviation of one pixel.
    half = _softened(cv2.pyrDown(pixels), math.sqrt(blur**2 - 2) / 2, is_wide)
    return np.asarray(cv2.pyrUp(half, dstsize=pixels.shape[1::-1]))


def _as_discs(pixels: np.ndarray, blur: float) -> np.ndarray:
    """Return the blur of a lens, which spreads light and not levels: a gap in the leaves becomes a bright disc."""
    radius = 2 * blur
    y, x = np.ogrid[(span := slice(-math.ceil(radius), math.ceil(radius) + 1)), span]
    disc = np.clip(radius + 0.5 - np.hypot(x, y), 0, 1).astype(np.float32)
    light = cv2.filter2D(np.square(pixels, dtype=np.float32), -1, disc / disc.sum(), borderType=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.convertScaleAbs(cv2.sqrt(np.maximum(light, 0))))


def _wanted_blur(rows: np.ndarray, plate: Plate) -> np.ndarray:
    if plate.focus is None:
        return np.zeros(len(rows))
    sharp_row, _, farthest, nearest_row = plate.focus
    astray = np.maximum(sharp_row - rows, 0 if nearest_row is None else rows - nearest_row)
    return np.asarray(farthest * (astray / (sharp_row - plate.horizon)).clip(0, 1))


def _own_blur(rows: np.ndarray, plate: Plate) -> np.ndarray:
    """Return what the background was made with."""
    record = plate.record
    sharp_within, farthest = record.focus or (0.0, 0.0)
    nearness = np.maximum(rows - plate.horizon, 0) / (plate.zoom * record.focal * record.camera_height)
    return np.asarray(farthest * plate.zoom * np.maximum(1 - sharp_within * nearness, 0))
