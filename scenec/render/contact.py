"""Where an object meets what it stands on: feet sink a little into soft ground, and the lowest parts see less sky."""

from __future__ import annotations

import numpy as np

from scenec.render.noise import value_noise
from scenec.render.patch import Patch, fade, lowest_rows, ramp
from scenec.stage.display import Card, Shelter

# How deep in metres, how ragged the edge is, and the metres between its teeth.
SOFT_GROUND = {
    "grass": (0.05, 0.6, 0.0035),
    "playing field": (0.015, 0.4, 0.0035),
    "snow": (0.05, 0.25, 0.06),
    "sand": (0.02, 0.3, 0.04),
}
DEEPEST = 0.05  # of the object's height, so that what layout counted as visible still is


def sinking(card: Card, ground: str) -> float:
    """How many pixels of the feet this ground hides, on average."""
    metres = SOFT_GROUND[ground][0] if ground in SOFT_GROUND else 0.0
    return card.box[3] * min(metres / card.height, DEEPEST) / 2


def sink_into_ground(sprite: Patch, card: Card, ground: str) -> None:
    """Lets the background's own blades and grains show in front of the feet."""
    deepest = 2 * sinking(card, ground)
    if deepest < 0.6:
        return
    _, ragged, pitch = SOFT_GROUND[ground]
    _, _, width, height = card.box
    scale = height / card.height
    top = max(0, int((card.footprint[1] - 0.03) * height - 4 * deepest))
    feet = sprite.pixels[top:]
    lowest = lowest_rows(feet[..., 3] > 127)
    touches = ramp((lowest + top) / height, card.footprint[1] - 0.03, card.footprint[1] + 0.01) * (lowest >= 0)
    above = (lowest + 0.5 - np.arange(len(feet))[:, None]).astype(np.float32)
    pitch = max(pitch * scale, 1.2)
    along = (np.arange(width)[None] + sprite.x) / pitch
    # Three stands of blades that lean different ways; a pixel is hidden by whichever reaches highest there.
    stands = [
        value_noise(f"blades {lean}", along + lean * ragged * above / pitch, np.zeros(1)) for lean in (-0.6, 0, 0.7)
    ]
    # Skis and tails lie on the surface: nothing sinks by more than a share of its own thickness.
    deepest_here = np.minimum(deepest, 0.4 * _lowest_run(feet[..., 3] > 127, lowest))
    depth = deepest_here * touches * np.clip(0.5 + 0.7 * ragged * (np.max(stands, axis=0) - 0.75), 0.1, 1.5)
    kept = np.clip((above - depth) / (0.25 * deepest_here + 1) + 0.6, 0, 1)
    fade(feet, np.where(depth > 0.3, kept, 1))


def _lowest_run(solid: np.ndarray, lowest: np.ndarray) -> np.ndarray:
    """For each column, how many solid pixels there are from its lowest up to the first gap."""
    return np.asarray(lowest - lowest_rows(~solid & (np.arange(len(solid))[:, None] < lowest)))


def sheltered(shelter: Shelter, down: np.ndarray) -> np.ndarray:
    """The gain at places that are some share of the way down an object."""
    return (1 - shelter.darkness * ramp(down, 1 - shelter.reach, 1 + 0.3 * shelter.reach)) * np.float32(shelter.gain)
