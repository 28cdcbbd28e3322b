"""Old background that an outline encloses. A polygon has no holes, so the ground between two legs comes with them.

A patch counts if it has the colour of what lies outside at its own height, that colour is rare in the thing itself, and
only something as thin as a limb parts it from the outside.
"""

from __future__ import annotations

import math
from itertools import pairwise

import cv2
import numpy as np

from scenec.importers.analysis.things import Array, grown

_LEGS_FROM = 0.45  # of the height; above that a like colour is more often a shirt or a marking
_BANDS, _SHADES = 6, 3  # the background is sampled at so many heights, as so many colours each
_ALIKE, _GROWN_ALIKE = 11.0, 16.0  # distances in Lab: to start a patch, and to go on with it
_RARE = 0.07  # of the rest of the thing
_AREA = (0.003, 0.09)  # of the thing's
_LIMB = 0.16  # the thickest, in roots of the thing's area
_ENCLOSED = 0.2  # at most this share of its edge may be the thing's outline, or it is a white sock
_CONTRAST = 18.0  # with what surrounds it, in Lab
_LEAST_SAMPLE = 30  # pixels


def peepholes(lab: Array, mask: Array) -> Array:
    """Return where the background shows within the mask of something that has legs."""
    depth = cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)
    area, rows = int(mask.sum()), np.flatnonzero(mask.any(axis=1))
    smooth, limb = cv2.GaussianBlur(lab, (0, 0), 1.0), _LIMB * math.sqrt(area)
    away = cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 5)
    edges = np.linspace(rows[0] + _LEGS_FROM * (rows[-1] - rows[0]), rows[-1] + 1, _BANDS + 1).astype(int)
    unlikeness = np.full(mask.shape, np.inf, np.float32)
    for top, bottom in pairwise(edges):
        beside = smooth[top:bottom][(away[top:bottom] > 2) & (away[top:bottom] < limb)]
        for colour in _shades(beside):
            distance = np.linalg.norm(smooth[top:bottom] - colour, axis=2)
            np.minimum(unlikeness[top:bottom], distance, out=unlikeness[top:bottom])
    alike = grown(grown(mask & (unlikeness < _GROWN_ALIKE), -1), 1)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(alike.astype(np.uint8), connectivity=4)
    found = np.zeros_like(mask)
    for number in range(1, count):
        if _AREA[0] < stats[number, cv2.CC_STAT_AREA] / area < _AREA[1]:
            patch = labels == number
            if np.median(unlikeness[patch]) < _ALIKE and _is_background(patch, smooth, mask, depth, limb):
                found |= grown(patch, 1)
    return found


def _shades(colours: Array) -> list[Array]:
    """Return the usual colour of the dark, middling and light ones."""
    if len(colours) < _LEAST_SAMPLE:
        return []
    return [np.median(some, axis=0) for some in np.array_split(colours[np.argsort(colours[:, 0])], _SHADES)]


def _is_background(patch: Array, lab: Array, mask: Array, depth: Array, limb: float) -> bool:
    edge, colour = grown(patch, 3) & ~grown(patch, 2), np.median(lab[patch], axis=0)
    if depth[patch].min() > limb or (~mask[edge]).mean() > _ENCLOSED:
        return False
    rest = lab[mask & ~grown(patch, 2) & (depth > 2)]
    is_rare = (np.linalg.norm(rest - colour, axis=1) < _GROWN_ALIKE).mean() < _RARE
    return bool(is_rare and np.median(np.linalg.norm(lab[edge & mask] - colour, axis=1)) > _CONTRAST)
