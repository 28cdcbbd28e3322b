"""Telling a thing's mask from the scrap that a segmenter gives when it has not found the thing."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.importers.analysis.things import Box, Thing, hull_of
from scenec.importers.vision.detector import box_overlap

SCRAP = "scrap, and not a whole thing"
_LEAST_AGREEMENT = 0.6  # intersection over union, with the box that was asked for
_LEAST_MAIN_PIECE, _LEAST_SOLIDITY = 0.7, 0.25


def is_scrap(thing: Thing, box: Box | None = None) -> bool:
    """Whether the mask is scattered or is a mere thread, or does not fill the `box` that the thing is known to have."""
    areas = cv2.connectedComponentsWithStats(thing.mask.astype(np.uint8))[2][1:, cv2.CC_STAT_AREA]
    if areas.max() < _LEAST_MAIN_PIECE * thing.area or thing.area < _LEAST_SOLIDITY * hull_of(thing.mask).sum():
        return True
    return box is not None and box_overlap(thing.box, box) < _LEAST_AGREEMENT
