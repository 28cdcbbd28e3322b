"""Taking pieces of dressing out of a background's pixels, by showing its bare picture where they were."""

from __future__ import annotations

from collections.abc import Collection

import cv2
import numpy as np
from numpy.typing import NDArray

from scenec.assets.records import SHADE_OF

Pixels = NDArray[np.uint8]

_FADE, _SEAM_REACH = 0.02, 0.035  # of the width
_IS_SHADE = np.where(np.arange(256) > SHADE_OF, 255, 0).astype(np.uint8)
_SEAM_GRID = 120  # cells across
_LEAST_SEAM = 0.03  # the share of seam round a cell, below which the correction dies away


def uncovered(full: Pixels, bare: Pixels, peeled: Pixels, dressing: Pixels, left_out: Collection[int]) -> Pixels:
    """Return the full picture without those pieces. A piece goes cleanly, and its shade fades out."""
    is_gone, is_piece = np.zeros(256, np.uint8), np.zeros(256, np.uint8)
    is_gone[[number + shade for number in left_out for shade in (0, SHADE_OF)]] = is_piece[1:SHADE_OF] = 255
    owners, behind = dressing[..., 0], dressing[..., 1]
    gone, pieces = is_gone.take(owners), is_piece.take(owners)
    is_peeled = gone & (is_piece & ~is_gone).take(behind)
    is_peeled |= _grown(is_peeled, 3) & ~gone
    reach = 1 + round(_FADE * owners.shape[1])
    # Close by a piece the shade is its own, whichever other piece is nearer.
    gone |= _grown(gone & pieces, 2 * reach) & _IS_SHADE.take(owners)
    around = cv2.blur(gone | pieces, (reach, reach))
    share = np.where(pieces, gone, np.minimum(cv2.addWeighted(around, 2, around, 0, -255), gone))
    seam = np.where(_grown(pieces, 7) | (share == 255), 0, gone)
    size = full.shape[1::-1]
    x, y, width, height = cv2.boundingRect(mask := cv2.resize(share, size))
    box, picture = np.s_[y : y + height, x : x + width], full.copy()
    if width:
        matched = cv2.addWeighted(bare[box], 1, cv2.resize(_step_at(seam, full, bare), size)[box], 1, -128)
        picture[box] = _mixed(full[box], _mixed(matched, peeled[box], cv2.resize(is_peeled, size)[box]), mask[box])
    return picture


def _grown(mask: np.ndarray, side: int) -> Pixels:
    return np.asarray(cv2.dilate(mask, np.ones((side, side), np.uint8)), np.uint8)


def _mixed(under: np.ndarray, over: np.ndarray, share: np.ndarray) -> np.ndarray:
    weights = share / np.float32(255)
    return cv2.blendLinear(over, under, weights, 1 - weights)


def _step_at(seam: np.ndarray, full: Pixels, bare: Pixels) -> np.ndarray:
    """Return 128 plus how much lighter the full picture is along the seam, spread inward, on a coarse grid.

    The bare picture lacks the shade of the pieces that stay, too, so without this it would show as a pale patch.
    """
    size, grid = seam.shape[::-1], (_SEAM_GRID, max(1, _SEAM_GRID * len(seam) // seam.shape[1]))
    first, second = (cv2.resize(each, size, interpolation=cv2.INTER_NEAREST) for each in (full, bare))
    steps = cv2.subtract(first, second, mask=seam, dtype=cv2.CV_32F)
    sums, weights = (
        cv2.GaussianBlur(cv2.resize(each, grid, interpolation=cv2.INTER_AREA), (0, 0), _SEAM_REACH * _SEAM_GRID)
        for each in (steps, seam / np.float32(255))
    )
    return np.asarray(np.clip(128.5 + sums / (weights[..., None] + _LEAST_SEAM), 0, 255).astype(np.uint8))
