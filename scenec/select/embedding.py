"""The patch embedding: cut-outs and places in one space, where a cut-out lies near the places that suit it."""

from __future__ import annotations

import json
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from scenec.assets.damage import BUILT_IN_FOLDER, damage_in
from scenec.assets.reader import EMBEDDING_FILE, BackgroundAsset, CutoutAsset, Pack
from scenec.assets.records import finite

FORMAT_VERSION = 2
BUILT_IN_PLACES = BUILT_IN_FOLDER / "model" / "places.tsv"
_UNRELATED = 0.3  # the misfit at a right angle, which is the hand-made score's mean


class Tuning(NamedTuple):
    """A pack's own weight for each axis of the space."""

    gains: np.ndarray

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT_VERSION, "gains": self.gains.astype(float).round(4).tolist()}).encode()


class ColourMaps(NamedTuple):
    """What a file of format 1 holds: two affine maps of colour statistics. The last row of each is its offset."""

    patches: np.ndarray
    places: np.ndarray


def learned_misfit(asset: CutoutAsset, background: BackgroundAsset) -> float | None:
    """Return the misfit on the scale of `light_misfit`, or None unless both are in the embedding."""
    cutout, fitted = asset.record, embedding_of(asset.pack) if asset.pack.has_embedding else None
    with damage_in(asset.pack.folder / (EMBEDDING_FILE if fitted else f"cutouts/{cutout.id}.json")):
        if isinstance(fitted, ColourMaps) and cutout.patch:
            ends = zip((np.array(cutout.patch), _colours(background)), fitted, strict=True)
            return float(1 - cosines(*(features @ matrix[:-1] + matrix[-1] for features, matrix in ends))) / 2
        if not (cutout.point and (place := background.record.point or _built_in_places().get(background.name))):
            return None
        gains = fitted.gains if isinstance(fitted, Tuning) else 1.0
        return _UNRELATED - float(cosines(np.array(cutout.point) * gains, np.array(place, float) * gains))


def cosines(points: np.ndarray, place: np.ndarray) -> np.ndarray:
    return np.asarray(points @ place / (np.linalg.norm(points, axis=-1) * np.linalg.norm(place) + 1e-9))


@lru_cache(maxsize=8)
def embedding_of(pack: Pack) -> Tuning | ColourMaps:
    with damage_in(pack.folder / EMBEDDING_FILE):
        stored = finite(json.loads(pack.read(EMBEDDING_FILE)))
        if stored["format"] == 1:
            return ColourMaps(np.array(stored["patches"], float), np.array(stored["places"], float))
        if stored["format"] != FORMAT_VERSION:
            raise ValueError("it is from a newer scenec")
        return Tuning(np.array(stored["gains"], float))


@cache
def _built_in_places() -> dict[str, list[str]]:
    """Each background's point, in any unit."""
    return {name: point for name, *point in map(str.split, BUILT_IN_PLACES.read_text("utf-8").splitlines())}


@lru_cache(maxsize=64)
def _colours(background: BackgroundAsset) -> np.ndarray:
    from scenec.assets.pixels import background_pixels
    from scenec.assets.place_features import place_features

    return np.array(place_features(background_pixels(background)))
