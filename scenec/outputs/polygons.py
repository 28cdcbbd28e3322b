"""A mask as polygons that follow the edges of its pixels."""

from __future__ import annotations

import cv2
import numpy as np
from pycocotools import mask as coco_mask

from scenec.outputs.graph import Json

_FINER = 4  # contours run through the middles of cells, so they are traced on a finer grid
_TOLERANCE = 0.45  # pixels
_LEAST_CORNERS = 3
_MOST_COMPARED = 200  # corners of a ring, when looking for where two are nearest


def polygons_of(runs: Json, box: list[int]) -> list[np.ndarray]:
    """Return a ring of [x, y] for each piece. A hole is joined to its piece by a cut of no width."""
    left, top, width, height = box
    mask = coco_mask.decode({"size": runs["size"], "counts": runs["counts"].encode()})
    fine = np.repeat(np.repeat(mask[top : top + height, left : left + width], _FINER, 0), _FINER, 1)
    contours, tree = cv2.findContours(np.ascontiguousarray(fine), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = [(_simplified(contour) + 0.5) / _FINER + (left, top) for contour in contours]
    pieces = {i: ring for i, ring in enumerate(rings) if tree[0, i, 3] < 0}
    for i, ring in enumerate(rings):
        if (parent := int(tree[0, i, 3])) >= 0:
            pieces[parent] = joined(pieces[parent], ring)
    return [ring.round(1) for ring in pieces.values()]


def joined(ring: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Return one ring that goes round both, and crosses between them where they are near."""
    steps = [max(1, len(each) // _MOST_COMPARED) for each in (ring, other)]
    gaps = np.linalg.norm(ring[:: steps[0], None] - other[None, :: steps[1]], axis=2)
    i, j = np.multiply(np.unravel_index(gaps.argmin(), gaps.shape), steps)
    return np.concatenate([ring[: i + 1], other[j:], other[: j + 1], ring[i:]])


def _simplified(contour: np.ndarray) -> np.ndarray:
    fewer = cv2.approxPolyDP(contour, _TOLERANCE * _FINER, closed=True)
    return np.asarray((fewer if len(fewer) >= _LEAST_CORNERS else contour)[:, 0], dtype=float)
