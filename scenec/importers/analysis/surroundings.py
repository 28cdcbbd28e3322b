"""The parts of a photo from which the patch embedding learns which place a cut-out suits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from scenec.importers.analysis.painting_out import holes_of
from scenec.importers.analysis.things import Array, Box, Thing

_REACH, _LEAST_REACH = 0.1, 4  # of the root of the box's area, and in pixels
_THUMBNAIL, _SMEAR = (112, 112), 3  # pixels


class Patch(NamedTuple):
    """An object with what touches it: Text2Scene's colour, mask and context."""

    pixels: Array
    own: Array  # boolean
    near_half: Array  # of its photo, which tells its light


class Place(NamedTuple):
    pixels: Array
    clear: Array  # boolean: where no thing was


def patch_of(photo: Array, box: Box, mask: Array) -> Patch:
    (left, top, right, bottom), (height, width) = box, photo.shape[:2]
    reach = max(_LEAST_REACH, round(_REACH * ((right - left) * (bottom - top)) ** 0.5))
    x, y = max(0, left - reach), max(0, top - reach)
    window = photo[y : min(height, bottom + reach), x : min(width, right + reach)]
    own = np.zeros(window.shape[:2], bool)
    own[top - y : bottom - y, left - x : right - x] = mask
    return Patch(window, own, photo[:, : width // 2] if left + right < width else photo[:, width // 2 :])


def far_half(width: int, box: Box) -> slice:
    """Return the columns of the half of the photo that is farther from the box, which gives less away."""
    return slice(width // 2, width) if box[0] + box[2] < width else slice(0, (width + 1) // 2)


def place_of(photo: Array, things: Sequence[Thing] = (), columns: slice = slice(None)) -> Place:
    """Return a thumbnail of those columns with the things smeared over, since a background has none."""
    holes = holes_of(things, photo.shape).astype(np.float32)
    small, taken = (cv2.resize(one[:, columns], _THUMBNAIL, interpolation=cv2.INTER_AREA) for one in (photo, holes))
    return Place(cv2.inpaint(small, (taken > 0).astype(np.uint8), _SMEAR, cv2.INPAINT_TELEA), taken == 0)
