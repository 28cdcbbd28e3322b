"""Feet sink a little into soft ground: the background's own blades and grains show in front of them."""

from __future__ import annotations

import numpy as np

from scenec.knowledge.terrain import SOFT_GROUND
from scenec.render.noise import value_noise
from scenec.render.patch import Patch, fade, lowest_rows, ramp
from scenec.stage.display import Card

DEEPEST = 0.05  # of the object's height, so that what layout counted as visible still is
FINEST_PITCH = 1.2  # pixels
_SHALLOWEST = 0.6  # pixels
_TOUCHING = (-0.03, 0.01)  # an outline that ends between these, from the back of the footprint, begins to touch
_LEANS = (-0.6, 0, 0.7)  # of three stands of blades; a pixel is hidden by whichever reaches highest there
_USUAL_HIGHEST = 0.75  # of three noises
_OF_THICKNESS = 0.4  # skis and tails lie on the surface: nothing sinks by more than this share of its own thickness
_ROWS_REACHED = 4  # in depths: how far above the footprint blades may reach
_RAGGED_GAIN, _DEPTH_LIMITS = 0.7, (0.1, 1.5)  # how much noise varies the depth, and its limits as shares of it
_EDGE_SOFTNESS, _KEPT_AT_EDGE = 0.25, 0.6  # the fade's width as a share of the depth, and its level at the edge


def sinking(card: Card, ground: str) -> float:
    """Return how many pixels of the feet this ground hides, on average."""
    metres = SOFT_GROUND[ground].depth if ground in SOFT_GROUND else 0.0
    return card.box[3] * min(metres / card.height, DEEPEST) / 2


def sink_into_ground(sprite: Patch, card: Card, ground: str) -> None:
    """Fade out, in place, the part of the feet that the ground hides."""
    deepest = 2 * sinking(card, ground)
    if deepest < _SHALLOWEST:
        return
    (_, ragged, pitch), (_, _, width, height) = SOFT_GROUND[ground], card.box
    first, last = (card.footprint[1] + share for share in _TOUCHING)
    top = max(0, int(first * height - _ROWS_REACHED * deepest))
    feet = sprite.pixels[top:]
    lowest = lowest_rows(feet[..., 3] > 127)
    touches = ramp((lowest + top) / height, first, last) * (lowest >= 0)
    above = (lowest + 0.5 - np.arange(len(feet))[:, None]).astype(np.float32)
    pitch = max(pitch * (height / card.height), FINEST_PITCH)
    along = (np.arange(width)[None] + sprite.x) / pitch
    stands = [value_noise(f"blades {lean}", along + lean * ragged * above / pitch, np.zeros(1)) for lean in _LEANS]
    deepest_here = np.minimum(deepest, _OF_THICKNESS * _lowest_run(feet[..., 3] > 127, lowest))
    blades = 0.5 + _RAGGED_GAIN * ragged * (np.max(stands, axis=0) - _USUAL_HIGHEST)
    depth = deepest_here * touches * np.clip(blades, *_DEPTH_LIMITS)
    kept = np.clip((above - depth) / (_EDGE_SOFTNESS * deepest_here + 1) + _KEPT_AT_EDGE, 0, 1)
    fade(feet, np.where(depth > _SHALLOWEST / 2, kept, 1))


def _lowest_run(solid: np.ndarray, lowest: np.ndarray) -> np.ndarray:
    """Return for each column how many solid pixels there are from its lowest up to the first gap."""
    return np.asarray(lowest - lowest_rows(~solid & (np.arange(len(solid))[:, None] < lowest)))
