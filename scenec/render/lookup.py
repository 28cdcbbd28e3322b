"""Reading a picture at many scattered places, with bilinear weights."""

from __future__ import annotations

import cv2
import numpy as np

_ROW = 1 << 14  # OpenCV takes no more than 32,767 places a row


def looked_up(picture: np.ndarray, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Return the values at the places, as [channel, place]. Pixel centres are whole numbers; outside is 0."""
    found = [
        cv2.remap(picture, columns[None, start : start + _ROW], rows[None, start : start + _ROW], cv2.INTER_LINEAR)[0]
        for start in range(0, len(columns), _ROW)
    ]
    return np.ascontiguousarray((found[0] if len(found) == 1 else np.concatenate(found)).T)
