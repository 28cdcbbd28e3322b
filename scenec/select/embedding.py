"""The patch embedding: cut-outs and places mapped into one space, where a cut-out lies near the places that suit it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenec.assets.damage import damage_in
from scenec.assets.pixels import background_pixels
from scenec.assets.place_features import place_features
from scenec.assets.reader import EMBEDDING_FILE, BackgroundAsset, CutoutAsset, Pack
from scenec.assets.records import finite

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Embedding:
    """Two affine maps onto the unit sphere. The last row of each is its offset."""

    patches: np.ndarray
    places: np.ndarray

    def distances(self, patches: np.ndarray, place: np.ndarray) -> np.ndarray:
        return np.asarray(np.linalg.norm(_mapped(patches, self.patches) - _mapped(place, self.places), axis=-1))

    def to_bytes(self) -> bytes:
        maps = {name: matrix.round(5).tolist() for name, matrix in vars(self).items()}
        return json.dumps({"format": FORMAT_VERSION, **maps}).encode()


def learned_misfit(asset: CutoutAsset, background: BackgroundAsset) -> float:
    """From 0 to 1, on the scale of `light_misfit`. The cut-out's pack must have an embedding."""
    with damage_in(asset.pack.folder / EMBEDDING_FILE):
        return float(embedding_of(asset.pack).distances(np.array(asset.record.patch), _place(background))) ** 2 / 4


@lru_cache(maxsize=8)
def embedding_of(pack: Pack) -> Embedding:
    with damage_in(pack.folder / EMBEDDING_FILE):
        stored = finite(json.loads(pack.read(EMBEDDING_FILE)))
        if stored["format"] != FORMAT_VERSION:
            raise ValueError("it is from a newer scenec")
        return Embedding(np.array(stored["patches"], float), np.array(stored["places"], float))


@lru_cache(maxsize=64)
def _place(background: BackgroundAsset) -> np.ndarray:
    return np.array(place_features(background_pixels(background)))


def _mapped(features: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    points = features @ matrix[:-1] + matrix[-1]
    return np.asarray(points / (np.linalg.norm(points, axis=-1, keepdims=True) + 1e-9))
