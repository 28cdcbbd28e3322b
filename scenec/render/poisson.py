"""The hybrid blend of section 6.1 of the paper (Chen et al. 2009), on Poisson cloning (Perez et al. 2003).

The outline is split in two. On M1 the object and what lies behind it agree in colour and texture, and the object is
made to meet it. On M2 they differ, the boundary is left free and the matte does the joining. Cloning keeps the object's
gradients, so the result is the object plus a smooth correction; that correction is also pulled toward zero, so that it
dies away inward and the object keeps its own colour.
"""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.membrane import solve_membrane
from scenec.render.patch import fitted, ramp, resized, size_of, spread, to_shares

_WORKING_SIDE = 128
_COLOUR_GAP, _TEXTURE_GAP = 0.22, 0.06  # the distance in RGB, and in mean gradient, at which they no longer agree
_REACH = 0.07  # how far the correction goes inward, as a share of the root of the object's area
_OUTLINE_PULL = 8  # the weight with which M1 is pulled to the background
_CORRECTION_BLUR = 0.6  # cells
_AGREEMENT = (1, 0.8)  # M1 fades in as the gap falls between these shares of its limit
_FAINTEST_COVER = 0.02


def hybrid_blend(colour: np.ndarray, alpha: np.ndarray, behind: np.ndarray) -> np.ndarray:
    """Return the colours blended into `behind`, which is the background under the object's box, at any size."""
    grid = fitted(size_of(alpha), _WORKING_SIDE)
    cover = to_shares(resized(alpha, grid))
    mask = cover > 0.5
    if not mask.any():
        return colour
    weighted = resized(cv2.multiply(colour, cv2.merge([alpha] * 3), scale=1 / 255), grid)
    own, other = to_shares(weighted) / np.maximum(cover, _FAINTEST_COVER)[..., None], to_shares(resized(behind, grid))
    meeting, keeping = _OUTLINE_PULL * consistent_outline(own, other, mask), 1 / (_REACH**2 * mask.sum() + 1)
    target = spread(other - own, mask, 1.0) * (meeting / (meeting + keeping))[..., None]
    correction = solve_membrane(mask, meeting + keeping, target)
    return cv2.add(colour, resized(spread(correction, mask, _CORRECTION_BLUR) * 255, size_of(alpha)), dtype=cv2.CV_8U)


def consistent_outline(own: np.ndarray, other: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Return 1 on M1, and 0 on M2 and off the outline."""
    core = cv2.erode(mask.astype(np.uint8), np.ones((3, 3), np.uint8), borderValue=(0,)) > 0
    colour_gap = np.linalg.norm(spread(other - own, mask, 1.0), axis=2)
    texture_gap = np.abs(spread(_gradient_magnitude(own) - _gradient_magnitude(other), core, 2.0))
    disagreement = np.maximum(colour_gap / _COLOUR_GAP, texture_gap / _TEXTURE_GAP)
    return np.asarray(ramp(disagreement, *_AGREEMENT) * (mask & ~core))


def _gradient_magnitude(colour: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)
    return np.asarray(np.hypot(*(cv2.Sobel(grey, -1, *order, scale=1 / 8) for order in ((1, 0), (0, 1)))))
