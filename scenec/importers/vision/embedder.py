"""Giving cut-outs and backgrounds their points in the patch embedding. tools/embedding fits its weights."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from scenec.assets.place_features import place_features
from scenec.assets.records import Background, Cutout
from scenec.base.records import replace
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.surroundings import Patch, Place, far_half, patch_of, place_of
from scenec.importers.analysis.things import Array, Thing
from scenec.importers.vision.features import backbone, features_of

WEIGHTS = Path(__file__).with_name("patch-embedding.npz")
_GRID = 8  # DINOv2's patches to a side
_DECIMALS = 3


def features_of_patch(patch: Patch) -> Array:
    """Return DINOv2's features of the whole, of the object and of its context, and then its light's colours."""
    return np.concatenate([_pooled(patch.pixels, patch.own, ~patch.own), place_features(patch.near_half)])


def features_of_place(place: Place) -> Array:
    """Return DINOv2's features of the whole and of what is clear, and then its colours."""
    return np.concatenate([_pooled(place.pixels, place.clear), place_features(place.pixels)])


def _pooled(pixels: Array, *masks: Array) -> Array:
    whole, grid = features_of(pixels, _GRID, _GRID)
    shares = (cv2.resize(mask.astype(np.float32), (_GRID, _GRID), interpolation=cv2.INTER_AREA) for mask in masks)
    return np.concatenate([whole, *(np.average(grid, (0, 1), share + 1e-4) for share in shares)])


class Embedder:
    def __init__(self) -> None:
        """Raises SceneError if the network cannot be had."""
        backbone()
        with np.load(WEIGHTS, allow_pickle=False) as stored:
            self._weights = {name: stored[name].astype(np.float32) for name in stored}

    def with_cutout(self, cutout: Cutout, photo: Array, matte: Matte, things: Sequence[Thing]) -> Cutout:
        """Return the cut-out with its point, and that of the place that it came from."""
        patch = features_of_patch(patch_of(photo, matte.box, matte.solid))
        place = features_of_place(place_of(photo, things, far_half(photo.shape[1], matte.box)))
        return replace(cutout, point=self._point(patch, "patch"), home_point=self._point(place, "place"))

    def with_background(self, background: Background, pixels: Array) -> Background:
        return replace(background, point=self._point(features_of_place(place_of(pixels)), "place"))

    def _point(self, features: Array, side: str) -> tuple[float, ...]:
        basis, mix, gains = (self._weights[name] for name in ("basis", f"{side}_mix", "gains"))
        point = mix @ blocks_of(features - self._weights[f"{side}_mean"], basis) * gains
        return tuple((point / np.linalg.norm(point)).astype(float).round(_DECIMALS).tolist())


def blocks_of(centred: Array, basis: Array) -> Array:
    """Return a row for each of DINOv2's vectors, in the basis, and one for the colours, in columns of their own."""
    count, colours = divmod(len(centred), len(basis))
    blocks = np.zeros((count + 1, basis.shape[1] + colours), np.float32)
    blocks[:-1, :-colours], blocks[-1, -colours:] = centred[:-colours].reshape(count, -1) @ basis, centred[-colours:]
    return blocks
