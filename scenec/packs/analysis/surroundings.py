"""A cut-out and a place as a few numbers each, for the patch embedding."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from scenec.packs.analysis.light import photo_light
from scenec.packs.analysis.matte import Matte
from scenec.packs.analysis.things import Array
from scenec.packs.records import Cutout, Light


def with_surroundings(cutout: Cutout, photo: Array, matte: Matte) -> Cutout:
    """`patch` is the object and what touches it. `surroundings` is the far half of the photo, so it gives less away."""
    (left, top, right, bottom), (height, width) = matte.box, photo.shape[:2]
    reach = max(4, round(0.1 * ((right - left) * (bottom - top)) ** 0.5))
    x, y = max(0, left - reach), max(0, top - reach)
    window = photo[y : min(height, bottom + reach), x : min(width, right + reach)]
    own = np.zeros(window.shape[:2], bool)
    own[top - y : bottom - y, left - x : right - x] = matte.solid
    shape = float(np.log((right - left) / (bottom - top))), float(matte.solid.mean())
    patch = (*_colours(window[own]), *_colours(window[~own] if (~own).any() else window), *shape)
    far = photo[:, width // 2 :] if left + right < width else photo[:, : (width + 1) // 2]
    return replace(cutout, patch=patch, surroundings=place_features(far))


def place_features(photo: Array) -> tuple[float, ...]:
    """The light, then the colours of the upper, middle and lower third."""
    small = cv2.resize(photo, (96, 72), interpolation=cv2.INTER_AREA)
    light = photo_light(small)
    return light.hardness, *light.color, *(value for band in np.vsplit(small, 3) for value in _colours(band))


def light_in(features: tuple[float, ...]) -> Light:
    return Light(hardness=features[0], color=(features[1], features[2], features[3]))


def _colours(pixels: Array) -> list[float]:
    """Mean lightness and hue, and the darkest and brightest tenth, in CIELAB."""
    sample = pixels.reshape(-1, 1, 3)
    lab = cv2.cvtColor(np.ascontiguousarray(sample[:: len(sample) // 4096 + 1]), cv2.COLOR_RGB2Lab)[:, 0] / 255
    return [*map(float, lab.mean(axis=0)), *map(float, np.percentile(lab[:, 0], (10, 90)))]
