"""A cut-out and its photo as a few numbers each, for the patch embedding."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from scenec.assets.place_features import colour_features, place_features
from scenec.assets.records import Cutout
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.things import Array

_REACH, _LEAST_REACH = 0.1, 4  # of the root of the box's area, and in pixels


def with_surroundings(cutout: Cutout, photo: Array, matte: Matte) -> Cutout:
    """The cut-out with the features of its `patch` and of its `surroundings`.

    The patch is the object and what touches it. The surroundings are the far half of the photo, which gives less away.
    """
    (left, top, right, bottom), (height, width) = matte.box, photo.shape[:2]
    reach = max(_LEAST_REACH, round(_REACH * ((right - left) * (bottom - top)) ** 0.5))
    x, y = max(0, left - reach), max(0, top - reach)
    window = photo[y : min(height, bottom + reach), x : min(width, right + reach)]
    own = np.zeros(window.shape[:2], bool)
    own[top - y : bottom - y, left - x : right - x] = matte.solid
    shape = float(np.log((right - left) / (bottom - top))), float(matte.solid.mean())
    patch = (*colour_features(window[own]), *colour_features(window[~own] if (~own).any() else window), *shape)
    far = photo[:, width // 2 :] if left + right < width else photo[:, : (width + 1) // 2]
    return replace(cutout, patch=patch, surroundings=place_features(far))
