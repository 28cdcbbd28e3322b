"""The sun, the moon and a rainbow are farther off than the background's hills and roofs, which hide their edges."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.places import SKY
from scenec.layout.placed import Placed
from scenec.layout.view import View
from scenec.stage.camera import Box

_LEAST_IN_THE_SKY = 0.6  # of its box. With less, it is better seen whole, before the land
_SOFTNESS = 0.8  # labels


def is_beyond_the_land(placed: Placed, view: View) -> bool:
    if not placed.actor.role.is_in_the_heavens or placed.solid or view.option.backdrop.asset is None:
        return False
    left, top, width, height = (round(side / view.cell) for side in placed.box)
    is_sky = view.mask((SKY,))[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    return bool(is_sky.size and _LEAST_IN_THE_SKY <= is_sky.mean() < 1)


def covered_by_land(box: Box, view: View) -> np.ndarray:
    """Return how much of each pixel of the box the land hides, from 0 to 1."""
    backdrop = view.option.backdrop
    land = cv2.GaussianBlur((~backdrop.mask((SKY,), backdrop.labels)).astype(np.float32), (0, 0), _SOFTNESS)
    scale = land.shape[1] / backdrop.record.size[0]
    step = scale / view.zoom
    left, top = (scale * view.crop[axis] + step * (box[axis] + 0.5) - 0.5 for axis in (0, 1))
    to_labels = np.array([[step, 0, left], [0, step, top]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(land, to_labels, box[2:], flags=flags, borderMode=cv2.BORDER_REPLICATE))
