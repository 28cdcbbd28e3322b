"""Sky and grass that show through a mane, a tail or the gap between two legs. No fur is blue or green."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.importers.analysis.things import Array, grown

_FOREIGN_HUES = (66, 265)  # degrees
_PLAINLY, _FAINTLY, _DARKEST = 0.3, 0.14, 0.2  # saturations to start a patch and to go on with it; a value
_REACH = 0.12  # from the outline, in roots of the thing's area
_LARGEST = 0.03  # of the thing's area; more is the colour of the light, or a rug on its back
_LIKE_HUE, _LEAST_OUTSIDE = 22, 0.08  # degrees; the share of what is just outside that must have that hue


def stray_hues(colour: Array, mask: Array) -> Array:
    """Return where a furred animal has the blue or green of what is behind it. `colour` is RGB from 0 to 1."""
    hue, saturation, value = cv2.split(cv2.cvtColor(cv2.GaussianBlur(colour, (0, 0), 0.7), cv2.COLOR_RGB2HSV))
    is_foreign = (hue > _FOREIGN_HUES[0]) & (hue < _FOREIGN_HUES[1]) & (value > _DARKEST)
    plainly, reach = is_foreign & (saturation > _PLAINLY), math.ceil(_REACH * math.sqrt(mask.sum()))
    depth = cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)
    count, labels = cv2.connectedComponents((mask & is_foreign & (saturation > _FAINTLY)).astype(np.uint8))
    found = np.zeros_like(mask)
    for number in np.flatnonzero(np.bincount(labels[plainly & (depth < reach)], minlength=count)[1:]) + 1:
        patch = labels == number
        left, top, width, height = cv2.boundingRect(patch.astype(np.uint8))
        near = np.s_[max(top - reach, 0) : top + height + reach, max(left - reach, 0) : left + width + reach]
        is_alike = plainly[near] & (np.abs(hue[near] - np.median(hue[patch])) < _LIKE_HUE)
        outside = is_alike[~mask[near]]
        if patch.sum() < _LARGEST * mask.sum() and outside.sum() > _LEAST_OUTSIDE * outside.size:
            found |= patch
    return np.asarray(grown(found, 1) & mask)
