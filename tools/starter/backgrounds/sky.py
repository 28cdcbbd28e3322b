"""Photographed skies."""

from __future__ import annotations

import cv2
import numpy as np

from tools.starter.backgrounds.imaging import blur, mix, ramp, resize
from tools.starter.backgrounds.library import Library, linear, rgb
from tools.starter.backgrounds.plate import Array, View

# The stays of the bridge from which the sky was photographed: two ends and a width, in a picture 2176 px wide.
CABLES = (
    ((-10, 540), (1160, -14), 66),
    ((2186, 348), (1400, 765), 62),
    ((1400, 765), (530, 1224), 66),
    ((1040, 0), (1622, 1224), 104),
)
SKYLINE = 985


def fair_sky(library: Library, view: View, mirror: bool = False) -> Array:
    """A whole picture of blue sky, with low cumulus along the horizon."""
    photo = cv2.resize(np.asarray(library.open("bridge"))[..., :3], (2176, 1224), interpolation=cv2.INTER_AREA)
    mask = np.zeros(photo.shape[:2], np.uint8)
    for start, end, width in CABLES:
        cv2.line(mask, start, end, 1, width)
    sky = _filled(linear(photo[:SKYLINE]), mask[:SKYLINE].astype(np.float32))
    # The lens turned the corners purple; pull every column toward the middle ones.
    tone = resize(blur(resize(sky, 136, 62), 5), *sky.shape[1::-1])
    sky = mix(sky * (tone[:, 800:1300].mean(axis=1, keepdims=True) / tone) ** 0.75, rgb(235, 240, 245), np.array(0.13))
    sky = resize(sky[:, ::-1] if mirror else sky, view.width, max(view.horizon + 2, 0.3 * view.width))
    sky = sky[-view.horizon - 2 :] * rgb(250, 253, 255)
    return np.pad(sky, ((0, view.height - len(sky)), (0, 0), (0, 0)), "edge")


def with_cirrus(sky: Array, library: Library, view: View, mirror: bool = False) -> Array:
    """Add the wisps that hang over Lake Sherburne."""
    red = resize(library.photo("budgie/lake-sherburne")[:640, 1700:, 0], view.width, 0.75 * view.horizon)
    clear = blur(cv2.erode(blur(red, 3), np.ones((9, 601), np.uint8)), 25)
    cover = np.clip((red - clear) / (0.8 - clear), 0, 1) * ramp(np.linspace(0, 1, len(red)), 1, 0.75)[:, None]
    return mix(sky, rgb(250, 250, 252), np.pad(cover[:, ::-1] if mirror else cover, ((0, len(sky) - len(red)), (0, 0))))


def _filled(pixels: Array, holes: Array) -> Array:
    """Fill holes from the same rows, which keeps the sky's gradient and the flat bases of its clouds."""
    result = pixels.copy()
    columns = np.arange(pixels.shape[1])
    smooth = cv2.blur(pixels, (5, 5))
    for row, hole in enumerate(cv2.dilate(holes, np.ones((5, 5), np.uint8))):
        known = hole == 0
        for channel in range(3):
            result[row, :, channel] = np.interp(columns, columns[known], smooth[row, known, channel])
    return mix(pixels, blur(result, 2.5), np.minimum(2 * blur(holes, 4), 1))
