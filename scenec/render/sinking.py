"""Feet in grass, sand and snow: the ground hides their lowest part, and they darken as they go into it."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.knowledge.terrain import SOFT_GROUND, SoftGround
from scenec.render.noise import value_noise
from scenec.render.patch import Patch, fade, lowest_rows, ramp, spread, to_bytes
from scenec.stage.display import Card

DEEPEST = 0.05  # of the object's height, so that what layout counted as visible still is
_FINEST_PITCH = 1.2  # pixels
_SHALLOWEST, _WORTH_SINKING = 0.6, 1.5  # pixels: in one column, and in the deepest
_TOUCHING = (-0.03, 0.01)  # an outline that ends between these, from the back of the footprint, begins to touch
_LEANS = (-0.45, 0, 0.5)  # of three stands of blades; a pixel is hidden by whichever reaches highest there
_USUAL_HIGHEST = 0.75  # of three noises
_OF_THICKNESS = 0.4  # skis and tails lie on the surface: nothing sinks by more than this share of its own thickness
_USUAL_COVER, _RAGGED_GAIN, _COVER_LIMITS = 0.62, 0.6, (0.15, 1.5)  # in depths
_EDGE_SOFTNESS = 0.12  # in depths
SHADED_HEIGHT, _SHADE = 2.6, 0.5  # how many depths above the ground its shade reaches, and how dark it is at the foot


def sinking(card: Card, ground: str) -> float:
    """Return how many pixels of the feet this ground hides, on average."""
    metres = SOFT_GROUND[ground].depth if ground in SOFT_GROUND else 0.0
    return card.box[3] * min(metres / card.height, DEEPEST) / 2


def buried(
    ground: SoftGround, columns: np.ndarray, heights: np.ndarray, depth: np.ndarray | float, scale: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the share that shows, and its brightness, of places at those heights above the ground.

    Lengths are in pixels, of which `scale` make a metre. The arrays have two axes.
    """
    pitch, depth = max(ground.pitch * scale, _FINEST_PITCH), np.maximum(depth, 1e-3)
    stands = [
        value_noise(f"blades {lean}", (columns + lean * ground.raggedness * heights) / pitch, np.zeros(1))
        for lean in _LEANS
    ]
    blades = _USUAL_COVER + _RAGGED_GAIN * ground.raggedness * (np.max(stands, axis=0) - _USUAL_HIGHEST)
    kept = np.clip(0.5 + (heights - depth * np.clip(blades, *_COVER_LIMITS)) / (_EDGE_SOFTNESS * depth + 1), 0, 1)
    return kept, 1 - _SHADE * ground.gloom * ramp(heights / depth, SHADED_HEIGHT, 0)


def sink_into_ground(sprite: Patch, card: Card, ground: str) -> None:
    """Fade out, in place, the part of the feet that the ground hides, and shade what is just above."""
    deepest = 2 * sinking(card, ground)
    if deepest < _WORTH_SINKING:
        return
    _, _, width, height = card.box
    first, last = (card.footprint[1] + share for share in _TOUCHING)
    top = max(0, int(first * height - (SHADED_HEIGHT + 1) * deepest))
    feet = sprite.pixels[top:]
    solid = feet[..., 3] > 127
    lowest = lowest_rows(solid)
    touches = ramp((lowest + top) / height, first, last) * (lowest >= 0)
    wanted = touches * np.minimum(deepest, _OF_THICKNESS * _lowest_run(solid, lowest))
    depth = spread(wanted[None].astype(np.float32), lowest[None] >= 0, deepest / 2)
    soles = _soles(lowest, deepest)
    above = (soles + 0.5 - np.arange(len(feet))[:, None]).astype(np.float32)
    columns = np.arange(width)[None] + sprite.x
    kept, light = buried(SOFT_GROUND[ground], columns, above, depth, height / card.height)
    is_sunk = depth > _SHALLOWEST / 2
    shade = to_bytes(np.where(is_sunk, light, 1))
    feet[:] = cv2.multiply(feet, cv2.merge([shade] * 3 + [np.full_like(shade, 255)]), scale=1 / 255)
    fade(feet, np.where(is_sunk, kept, 1))


def _soles(lowest: np.ndarray, deepest: float) -> np.ndarray:
    """Return the row of the ground in each column. The side of a leg is no sole, so its foot's row counts there."""
    window = np.ones((1, 2 * round(deepest) + 1), np.uint8)
    return np.asarray(cv2.dilate(lowest[None].astype(np.float32), window)[0])


def _lowest_run(solid: np.ndarray, lowest: np.ndarray) -> np.ndarray:
    """Return for each column how many solid pixels there are from its lowest up to the first gap."""
    return np.asarray(lowest - lowest_rows(~solid & (np.arange(len(solid))[:, None] < lowest)))
