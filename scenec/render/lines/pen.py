"""From a map of edges to even strokes. Edges are found by Canny's method (1986), on a grid of fixed fineness."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import ramp, to_bytes

FINENESS = 2  # cells for each pixel of the default canvas, so that every size of a picture has the same lines
OUTLINE, DETAIL, SCENERY = 5.6, 3.2, 2.8  # the strokes' widths, in cells
_SMOOTHING, _SHORTEST = 1.3, 22  # cells
_ABOUT, _CROWDED, _THINNER = 21, (0.08, 0.2), 0.55  # in a square of so many cells, these shares are edges in a face
_SOLID_DARK, _LARGEST_DOT = 62, 1500  # the grey under which a patch of up to so many cells, as a pupil, is filled in


def colour_edges(colour: np.ndarray, least_step: float, blur: float = 1.2) -> np.ndarray:
    """Return where sRGB bytes change sharply by more than so many levels of lightness or hue."""
    return sharp_edges(cv2.cvtColor(colour, cv2.COLOR_RGB2Lab), least_step, blur)


def sharp_edges(values: np.ndarray, least_step: float, blur: float) -> np.ndarray:
    smooth = cv2.GaussianBlur(values.astype(np.float32), (0, 0), blur)
    gain = blur * np.sqrt(2 * np.pi)  # so that a step of one level has a slope of about eight
    across, down = (cv2.Sobel(smooth, cv2.CV_32F, *way, scale=gain).astype(np.int16) for way in ((1, 0), (0, 1)))
    return np.asarray(cv2.Canny(across, down, 4 * least_step, 8 * least_step, L2gradient=True) > 0)


def dots(colour: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """Return the small dark patches that are well within a shape."""
    is_dark = (colour.max(axis=2) < 1.4 * _SOLID_DARK) & (cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY) < _SOLID_DARK)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((is_dark & inside).astype(np.uint8))
    area, width, height = stats[:, cv2.CC_STAT_AREA], stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]
    is_dot = (area < _LARGEST_DOT) & (area > _SHORTEST) & (area > 0.3 * np.maximum(width, height) ** 2)
    is_dot[0] = False
    return np.asarray(is_dot[labels])


def stroked(edges: np.ndarray, width: float) -> np.ndarray:
    """Return the ink, from 0 to 1, of strokes along the edges. Specks are left out, and crowded strokes are thin."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(edges.astype(np.uint8))
    is_long = stats[:, cv2.CC_STAT_AREA] >= _SHORTEST
    is_long[0] = False
    distance = cv2.distanceTransform((~is_long.take(labels.astype(np.intp))).astype(np.uint8), cv2.DIST_L2, 5)
    crowding = ramp(cv2.blur(edges.astype(np.float32), (_ABOUT, _ABOUT)), *_CROWDED)
    return _smoothed(ramp(distance - width / 2 * (1 - _THINNER * crowding), 1, -1))


def outlined(inside: np.ndarray, edges: np.ndarray, filled: np.ndarray) -> np.ndarray:
    """Return a white shape with its outline, inner edges and filled dots, as premultiplied RGBA."""
    depth, gap = (cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5) for mask in (inside, ~inside))
    alpha = _smoothed(ramp(gap, OUTLINE / 2 + 1.5, OUTLINE / 2 - 0.5))
    ink = _smoothed(np.maximum(ramp(depth, OUTLINE / 2 + 1.5, OUTLINE / 2 - 0.5), filled))
    is_by_a_dot = cv2.dilate(filled.astype(np.uint8), np.ones((5, 5), np.uint8)) > 0  # a stroke would swell it
    ink = np.maximum(ink, stroked(edges & (depth > OUTLINE / 2 + 1) & ~is_by_a_dot, DETAIL))
    paper = to_bytes(alpha * (1 - ink))
    return np.dstack([paper, paper, paper, to_bytes(alpha)])


def _smoothed(ink: np.ndarray) -> np.ndarray:
    """Return it without the stairs of the grid."""
    return ramp(cv2.GaussianBlur(ink.astype(np.float32), (0, 0), _SMOOTHING), 0.2, 0.8)
