"""The side that a cut-out was lit from."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.photo_light import LUMA
from scenec.assets.records import Light
from scenec.importers.analysis.things import Ramp, grown

_RIM = 0.06  # of the root of the area
_BLACK_LEVEL = 5  # of 255; keeps a very dark object from seeming lit from the side
_MOST_AZIMUTH, _AZIMUTH_GAIN = 80, 3
_LEAST_ELEVATION, _EXTRA_ELEVATION = 35, Ramp(0, 0.4, 30)  # degrees


def object_light(pixels: np.ndarray, around: Light) -> Light:
    """The photo's light, from the side that the shading near the outline shows (Johnson and Farid 2005)."""
    solid = np.pad(pixels[..., 3] > 127, 1)
    luma = np.pad(pixels[..., :3] @ LUMA, 1)
    depth = max(2, round(_RIM * solid.sum() ** 0.5))
    rim = solid & ~grown(solid, -depth)
    down, across = np.gradient(cv2.GaussianBlur(solid.astype(np.float32), (0, 0), depth))
    steepness = np.hypot(across, down)[rim] + 1e-6
    normals = np.stack([-across[rim] / steepness, down[rim] / steepness, np.ones(len(steepness))], axis=1)
    right, up, mean = np.linalg.lstsq(normals, luma[rim], rcond=None)[0]
    right, up = right / (abs(mean) + _BLACK_LEVEL), up / (abs(mean) + _BLACK_LEVEL)
    azimuth = round(_MOST_AZIMUTH * float(np.tanh(_AZIMUTH_GAIN * right)))
    return Light(azimuth, round(_LEAST_ELEVATION + _EXTRA_ELEVATION(up)), around.hardness, around.color)
