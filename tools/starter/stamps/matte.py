"""Turning rough masks into clean, anti-aliased mattes without coloured rims."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from tools.starter.stamps.pixels import Array, blur, erode, spread


def polygon_mask(shapes: Sequence[Sequence[float]], size: tuple[int, int]) -> Array:
    """1 within the shapes, which are in percent of `size`."""
    mask = np.zeros(size[::-1], np.uint8)
    for shape in shapes:
        corners = [shape[i] for i in (0, 1, 2, 1, 2, 3, 0, 3)] if len(shape) == 4 else shape
        points = np.reshape(corners, (-1, 2)) * size / 100
        cv2.fillPoly(mask, [points.round().astype(np.int32)], (1,))
    return mask.astype(np.float32)


def drop_specks(alpha: Array) -> Array:
    _, labels, stats, _ = cv2.connectedComponentsWithStats((alpha > 0.1).astype(np.uint8))
    areas = stats[:, cv2.CC_STAT_AREA]
    kept = areas > 0.004 * areas[1:].max()
    kept[0] = False
    result: Array = alpha * kept[labels]
    return result


def snap_to_edges(pixels: Array) -> Array:
    """Near the outline, read alpha off the line between the local object and background colours."""
    colour = pixels[..., :3]
    mask = 1 - drop_pinholes(1 - pixels[..., 3])
    radius = max(2, round(max(mask.shape) / 220))
    core, surroundings = _core(mask, radius), erode(1 - mask, radius)
    front, behind = spread(colour, core), spread(colour, surroundings)
    contrast = ((front - behind) ** 2).sum(-1)
    measured = (((colour - behind) * (front - behind)).sum(-1) / (contrast + 1e-5)).clip(0, 1)
    trust = 0.7 * contrast / (contrast + 0.02)
    alpha = trust * measured + (1 - trust) * blur(mask, radius / 2)
    return np.dstack([colour, np.maximum(alpha * (1 - surroundings), core)])


def drop_pinholes(gaps: Array) -> Array:
    _, labels, stats, _ = cv2.connectedComponentsWithStats((gaps > 0.5).astype(np.uint8))
    result: Array = gaps * (stats[:, cv2.CC_STAT_AREA] > 0.0003 * gaps.size)[labels.astype(np.intp)]
    return result


def defringe(pixels: Array, rim: int) -> Array:
    """Replace the outermost colours, which hold some of the old background, with those just inside."""
    alpha = pixels[..., 3]
    solid = (alpha > 0.6 * alpha.max()).astype(np.float32)
    return np.dstack([spread(pixels[..., :3], _core(solid, rim) if rim else solid), alpha])


def smooth_outline(alpha: Array, step: float) -> Array:
    """Round off stairs `step` pixels wide and shrink the shape a little."""
    soft = blur(alpha, max(0.75 * step, 0.7))
    # Judged against the nearby peak, a thin leg or tail survives a blur that takes it below one half.
    peak = np.maximum(-erode(-soft, round(step) + 1), 0.45)
    result: Array = ((soft / peak - 0.56) * max(1.25 * step, 1.6) + 0.5).clip(0, 1)
    return result * (soft > 0.05)


def _core(mask: Array, radius: int) -> Array:
    """The mask without its rim; parts thinner than the rim keep their middle line."""
    depth = cv2.distanceTransform((mask > 0.5).astype(np.uint8), cv2.DIST_L2, 3)
    ridge = (depth > 0) & (depth >= -erode(-depth, radius) - 0.01)
    return ((depth > radius + 0.3) | ridge).astype(np.float32)
