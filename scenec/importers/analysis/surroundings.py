"""A cut-out and its photo as the patch embedding sees them, and their colours as a few numbers each."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from scenec.assets.place_features import colour_features, place_features
from scenec.assets.records import Cutout
from scenec.base.records import replace
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.things import Array, Box

_REACH, _LEAST_REACH = 0.1, 4  # of the root of the box's area, and in pixels


class Patch(NamedTuple):
    """An object with what touches it: Text2Scene's colour, mask and context."""

    pixels: Array
    own: Array  # boolean


def patch_of(photo: Array, box: Box, mask: Array) -> Patch:
    (left, top, right, bottom), (height, width) = box, photo.shape[:2]
    reach = max(_LEAST_REACH, round(_REACH * ((right - left) * (bottom - top)) ** 0.5))
    x, y = max(0, left - reach), max(0, top - reach)
    window = photo[y : min(height, bottom + reach), x : min(width, right + reach)]
    own = np.zeros(window.shape[:2], bool)
    own[top - y : bottom - y, left - x : right - x] = mask
    return Patch(window, own)


def patch_colours(patch: Patch, mask: Array) -> tuple[float, ...]:
    """Return the colours of the object and of what touches it, and the shape of its mask."""
    around = patch.pixels[~patch.own] if (~patch.own).any() else patch.pixels
    shape = float(np.log(mask.shape[1] / len(mask))), float(mask.mean())
    return *colour_features(patch.pixels[patch.own]), *colour_features(around), *shape


def far_half(width: int, box: Box) -> slice:
    """Return the columns of the half of the photo that is farther from the box, which gives less away."""
    return slice(width // 2, width) if box[0] + box[2] < width else slice(0, (width + 1) // 2)


def with_surroundings(cutout: Cutout, photo: Array, matte: Matte) -> Cutout:
    """Return the cut-out with the colours of its `patch` and of its `surroundings`."""
    patch = patch_colours(patch_of(photo, matte.box, matte.solid), matte.solid)
    return replace(cutout, patch=patch, surroundings=place_features(photo[:, far_half(photo.shape[1], matte.box)]))
