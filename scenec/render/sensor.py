"""A camera's own faults, over the whole picture: blur, exposure, noise, and a want of colour."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.pixels import Pixels
from scenec.render.patch import blurred

_GAMMA = 2.2


class Sensor(NamedTuple):
    blur: float  # a standard deviation, in pixels
    exposure: float  # in stops
    noise: float  # a standard deviation, in levels of 255
    greyscale: float  # the percentage of the colour that is lost


def through_sensor(picture: Pixels, sensor: Sensor, seed: int) -> Pixels:
    """Return an RGB or RGBA picture as that sensor would record it."""
    if picture.shape[2] == 4:
        return _with_alpha(picture, sensor, seed)
    if sensor.blur:
        picture = blurred(picture, sensor.blur, sensor.blur, cv2.BORDER_REPLICATE)
    if sensor.exposure:
        curve = (np.arange(256) * 2 ** (sensor.exposure / _GAMMA)).clip(0, 255).round().astype(np.uint8)
        picture = np.asarray(cv2.LUT(picture, curve), dtype=np.uint8)
    if sensor.noise:
        grain = np.random.default_rng(seed).standard_normal(picture.shape, dtype=np.float32) * sensor.noise
        picture = (picture + grain).round().clip(0, 255).astype(np.uint8)
    if lost := sensor.greyscale / 100:
        grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        picture = np.asarray(cv2.addWeighted(picture, 1 - lost, grey, lost, 0), dtype=np.uint8)
    return picture


def _with_alpha(picture: Pixels, sensor: Sensor, seed: int) -> Pixels:
    """The outline is blurred too, and what is clear stays clear."""
    if sensor.blur:  # premultiplied, or the black of what is clear would seep into the edges
        soft = blurred(cv2.cvtColor(picture, cv2.COLOR_RGBA2mRGBA), sensor.blur, sensor.blur, cv2.BORDER_REPLICATE)
        picture = np.asarray(cv2.cvtColor(soft, cv2.COLOR_mRGBA2RGBA), dtype=np.uint8)
    colours = through_sensor(np.ascontiguousarray(picture[..., :3]), sensor._replace(blur=0), seed)
    return np.dstack([colours * (picture[..., 3:] > 0), picture[..., 3]])
