"""The side that a cut-out was lit from."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.photo_light import LUMA
from scenec.assets.records import Light
from scenec.importers.analysis.things import grown, ramp


def object_light(pixels: np.ndarray, around: Light) -> Light:
    """The side is read off the shading near the outline, where the surface turns away (Johnson and Farid 2005)."""
    solid = np.pad(pixels[..., 3] > 127, 1)
    luma = np.pad(pixels[..., :3] @ LUMA, 1)
    depth = max(2, round(0.06 * solid.sum() ** 0.5))
    rim = solid & ~grown(solid, -depth)
    down, across = np.gradient(cv2.GaussianBlur(solid.astype(np.float32), (0, 0), depth))
    steepness = np.hypot(across, down)[rim] + 1e-6
    normals = np.stack([-across[rim] / steepness, down[rim] / steepness, np.ones(len(steepness))], axis=1)
    right, up, mean = np.linalg.lstsq(normals, luma[rim], rcond=None)[0]
    right, up = right / (abs(mean) + 5), up / (abs(mean) + 5)
    azimuth = round(80 * float(np.tanh(3 * right)))
    return Light(azimuth, round(35 + 30 * ramp(up, 0, 0.4)), around.hardness, around.color)
