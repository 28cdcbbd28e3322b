"""Labelling a photo's regions with a linear head on DINOv2's patches (Oquab et al. 2023). tools/vision fits it."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np

from scenec.importers.analysis.regions import LabelMap, most_likely
from scenec.importers.analysis.things import Array
from scenec.importers.vision.features import backbone, features_of

HEAD = Path(__file__).with_name("region-head.npz")
_MOST_PATCHES = 32
_SMOOTHING = 0.6  # patches


def patch_features(photo: Array) -> Array:
    """DINOv2's features of each patch: rows by columns by 384."""
    rows, columns = (max(2, round(side * _MOST_PATCHES / max(photo.shape[:2]))) for side in photo.shape[:2])
    return features_of(photo, rows, columns)[1]


class Labeller:
    def __init__(self) -> None:
        backbone()
        with np.load(HEAD, allow_pickle=False) as head:
            self._weights, self._biases, self._names = head["weights"], head["biases"], tuple(head["names"].tolist())

    def chances(self, features: Array) -> Array:
        """The chance of each label in each patch."""
        scores = cv2.GaussianBlur(features @ self._weights + self._biases, (0, 0), _SMOOTHING)
        chances = np.exp(scores - scores.max(axis=2, keepdims=True))
        return np.asarray(chances / chances.sum(axis=2, keepdims=True))

    def label(self, photo: Array) -> LabelMap:
        return self.label_features(patch_features(photo), photo.shape)

    def label_features(self, features: Array, shape: tuple[int, ...]) -> LabelMap:
        return most_likely(self.chances(features), self._names, shape)
