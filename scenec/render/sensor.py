"""A camera's own faults, over the whole picture: blur, exposure and noise."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.pixels import Pixels
from scenec.render.patch import blurred

_GAMMA = 2.2


def through_sensor(picture: Pixels, blur: float, exposure: float, noise: float, seed: int) -> Pixels:
    """`blur` and `noise` are standard deviations, in pixels and in levels of 255. `exposure` is in stops."""
    if blur:
        picture = blurred(picture, blur, blur, cv2.BORDER_REPLICATE)
    if exposure:
        curve = (np.arange(256) * 2 ** (exposure / _GAMMA)).clip(0, 255).round().astype(np.uint8)
        picture = np.asarray(cv2.LUT(picture, curve), dtype=np.uint8)
    if noise:
        grain = np.random.default_rng(seed).standard_normal(picture.shape, dtype=np.float32) * noise
        picture = (picture + grain).round().clip(0, 255).astype(np.uint8)
    return picture
