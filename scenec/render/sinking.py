"""Feet sink a little into soft ground: the background's own blades and grains show in front of them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from scenec.render.noise import value_noise
from scenec.render.patch import Patch, fade, lowest_rows, ramp
from scenec.stage.display import Card


class SoftGround(NamedTuple):
    depth: float  # metres
    raggedness: float
    pitch: float  # metres between the teeth of its edge


SOFT_GROUND = {
    "grass": SoftGround(0.05, 0.6, 0.0035),
    "playing field": SoftGround(0.015, 0.4, 0.0035),
    "snow": SoftGround(0.05, 0.25, 0.06),
    "sand": SoftGround(0.02, 0.3, 0.04),
}
DEEPEST = 0.05  # of the object's height, so that what layout counted as visible still is
FINEST_PITCH = 1.2  # pixels
_SHALLOWEST = 0.6  # pixels
_TOUCHING = (-0.03, 0.01)  # an outline that ends between these, from the back of the footprint, begins to touch
_LEANS = (-0.6, 0, 0.7)  # of three stands of blades; a pixel is hidden by whichever reaches highest there
_USUAL_HIGHEST = 0.75  # of three noises
_OF_THICKNESS = 0.4  # skis and tails lie on the surface: nothing sinks by more than this share of its own thickness


def sinking(card: Card, ground: str) -> float:
    """How many pixels of the feet this ground hides, on average."""
    metres = SOFT_GROUND[ground].depth if ground in SOFT_GROUND else 0.0
    return card.box[3] * min(metres / card.height, DEEPEST) / 2


def sink_into_ground(sprite: Patch, card: Card, ground: str) -> None:
    """Fades the feet in place."""
    deepest = 2 * sinking(card, ground)
    if deepest < _SHALLOWEST:
        return
    (_, ragged, pitch), (_, _, width, height) = SOFT_GROUND[ground], card.box
    first, last = (card.footprint[1] + share for share in _TOUCHING)
    top = max(0, int(first * height - 4 * deepest))
    feet = sprite.pixels[top:]
    lowest = lowest_rows(feet[..., 3] > 127)
    touches = ramp((lowest + top) / height, first, last) * (lowest >= 0)
    above = (lowest + 0.5 - np.arange(len(feet))[:, None]).astype(np.float32)
    pitch = max(pitch * (height / card.height), FINEST_PITCH)
    along = (np.arange(width)[None] + sprite.x) / pitch
    stands = [value_noise(f"blades {lean}", along + lean * ragged * above / pitch, np.zeros(1)) for lean in _LEANS]
    deepest_here = np.minimum(deepest, _OF_THICKNESS * _lowest_run(feet[..., 3] > 127, lowest))
    depth = deepest_here * touches * np.clip(0.5 + 0.7 * ragged * (np.max(stands, axis=0) - _USUAL_HIGHEST), 0.1, 1.5)
    kept = np.clip((above - depth) / (0.25 * deepest_here + 1) + 0.6, 0, 1)
    fade(feet, np.where(depth > _SHALLOWEST / 2, kept, 1))


def _lowest_run(solid: np.ndarray, lowest: np.ndarray) -> np.ndarray:
    """For each column, how many solid pixels there are from its lowest up to the first gap."""
    return np.asarray(lowest - lowest_rows(~solid & (np.arange(len(solid))[:, None] < lowest)))
