"""Shape from contour (Johnston 2002; Wu et al. 2007), as in section 6.2 of the paper.

On the outline the normal lies in the picture plane, along the matte's gradient. Its x and y are interpolated inward as
harmonic functions, which is exact for a sphere, and z makes it a unit vector. Two neighbours whose normals lean by a
and b lie on one osculating arc, whose chord has the slope -tan((a + b) / 2). The height fits these in least squares.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from scenec.render.membrane import solve_membrane
from scenec.render.patch import blurred

_STEEPEST = 1.35  # radians; the slope at the very outline is infinite
_LEAST_GRADIENT = 0.005  # keeps a one-pixel line, which has no gradient of its own, facing the camera
_OUTLINE_PULL = 4.0  # the weight that holds the outline's normals to the matte's gradient


class Shape(NamedTuple):
    mask: np.ndarray
    normals: np.ndarray  # x right, y up, z toward the camera
    height: np.ndarray  # in pixels; the body is as thick again behind the picture plane


def shape_from_contour(alpha: np.ndarray) -> Shape:
    """Return the normals and height of the rounded body that has this outline. `alpha` runs from 0 to 1."""
    matte = np.pad(alpha.astype(np.float32), 2)
    mask = matte >= max(0.5 * float(matte.max()), 1e-3)
    outline = mask & (cv2.erode(mask.astype(np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))) == 0)
    down, across = np.gradient(blurred(matte, 1, 1))
    outward = np.dstack([-across, down]) / (np.hypot(across, down)[..., None] + _LEAST_GRADIENT)
    lean = solve_membrane(mask, _OUTLINE_PULL * outline, outward)
    lean /= np.maximum(1, np.hypot(lean[..., 0], lean[..., 1]))[..., None]
    toward = np.sqrt(np.maximum(1 - lean[..., 0] ** 2 - lean[..., 1] ** 2, 0))

    right, up = (np.clip(np.arctan2(lean[..., axis], toward), -_STEEPEST, _STEEPEST) for axis in (0, 1))
    steps = -np.tan((right[:, 1:] + right[:, :-1]) / 2), np.tan((up[1:] + up[:-1]) / 2)
    height = solve_membrane(mask, 1.0 * outline, np.ones_like(matte), steps)
    inner = np.s_[2:-2, 2:-2]
    return Shape(mask[inner], np.dstack([lean, toward])[inner], np.maximum(height, 0)[inner])
