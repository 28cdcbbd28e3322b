"""Enlarging, shrinking and turning."""

from __future__ import annotations

import cv2
import numpy as np

from tools.starter.stamps.pixels import Array, blur, erode


def resize(pixels: Array, scale: float) -> Array:
    size = (round(pixels.shape[1] * scale), round(pixels.shape[0] * scale))
    if scale <= 1:
        return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    alpha = cv2.resize(pixels[..., 3], size, interpolation=cv2.INTER_CUBIC)
    return np.dstack([_enlarge(pixels[..., :3], size, scale), alpha]).clip(0, 1)


def rotate(pixels: Array, degrees: float) -> Array:
    height, width = pixels.shape[:2]
    side = int(np.hypot(width, height))
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    matrix[:, 2] += (side - width) / 2, (side - height) / 2
    turned = cv2.warpAffine(pixels, matrix, (side, side), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return turned.clip(0, 1)


def _enlarge(small: Array, size: tuple[int, int], scale: float) -> Array:
    """Lanczos with back-projection (Irani and Peleg 1991), then sharpening that may not overshoot."""
    large: Array = cv2.resize(small, size, interpolation=cv2.INTER_LANCZOS4)
    for _ in range(2):
        error = small - cv2.resize(large, small.shape[1::-1], interpolation=cv2.INTER_AREA)
        large = large + cv2.resize(error, size, interpolation=cv2.INTER_CUBIC)
    large = _smooth_along_edges(large, scale)
    sharp = large + 0.8 * (large - blur(large, 0.6 * scale))
    result: Array = sharp.clip(erode(large, 1), -erode(-large, 1))
    return result


def _smooth_along_edges(colour: Array, scale: float) -> Array:
    """Average along the structure tensor's edge direction, which irons out the source's pixel grid."""
    grey = colour.mean(-1)
    dx, dy = cv2.Scharr(grey, -1, 1, 0), cv2.Scharr(grey, -1, 0, 1)
    xx, xy, yy = (blur(product, scale) for product in (dx * dx, dx * dy, dy * dy))
    across = 0.5 * np.arctan2(2 * xy, xx - yy)
    reach = 0.6 * scale * np.hypot(xx - yy, 2 * xy) / (xx + yy + 1e-4)
    y, x = np.indices(grey.shape, np.float32)
    along_x, along_y = -np.sin(across) * reach, np.cos(across) * reach
    taps = [
        cv2.remap(colour, x + side * along_x, y + side * along_y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        for side in (-1, 1)
    ]
    result: Array = (colour + taps[0] + taps[1]) / 3
    return result
