"""Laying darkness on a picture."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import Colour, Patch, bands


def light_left(darkness: np.ndarray, blocked: Colour) -> np.ndarray:
    """Return what each channel is multiplied by, as bytes. `blocked` is the share that a full shadow takes."""
    table = np.rint(255 - np.arange(256)[:, None] * np.array(blocked)).astype(np.uint8)
    return cv2.LUT(cv2.cvtColor(darkness, cv2.COLOR_GRAY2RGB), table[None])


def darken(picture: np.ndarray, shade: Patch, blocked: Colour) -> None:
    if meeting := shade.meets(Patch(0, 0, picture)):
        x, y, width, height = cv2.boundingRect(shade.pixels[meeting[0]])
        darkness, under = (a[y : y + height, x : x + width] for a in (shade.pixels[meeting[0]], picture[meeting[1]]))
        for rows in bands(darkness) if width else ():
            under[rows] = cv2.multiply(under[rows], light_left(darkness[rows], blocked), scale=1 / 255)
