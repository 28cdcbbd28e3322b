"""Where an object meets what it stands on: feet sink a little into soft ground, and the lowest parts see less sky."""

from __future__ import annotations

import numpy as np

from scenec.layout.placed import Placed
from scenec.render.noise import value_noise
from scenec.render.patch import Patch, fade, lowest_rows, ramp

# How deep in metres, how ragged the edge is, and the metres between its teeth.
_SOFT_GROUND = {
    "grass": (0.05, 0.6, 0.0035),
    "playing field": (0.015, 0.4, 0.0035),
    "snow": (0.05, 0.25, 0.06),
    "sand": (0.02, 0.3, 0.04),
}
_DEEPEST = 0.05  # of the object's height, so that what layout counted as visible still is
# How much darker the foot of an object is, and how far up that reaches.
_SHELTER = {"land": (0.2, 0.22), "at": (0.22, 0.4), "on": (0.2, 0.3), "in": (0.4, 0.7), "water": (0.2, 0.2)}
_ROOFED = 0.8


def sinking(placed: Placed, ground: str) -> float:
    """How many pixels of the feet this ground hides, on average."""
    metres = _SOFT_GROUND[ground][0] if ground in _SOFT_GROUND else 0.0
    return placed.box[3] * min(metres / placed.actor.figure.height, _DEEPEST) / 2


def sink_into_ground(sprite: Patch, placed: Placed, ground: str) -> None:
    """Lets the background's own blades and grains show in front of the feet."""
    deepest = 2 * sinking(placed, ground)
    if deepest < 0.6:
        return
    _, ragged, pitch = _SOFT_GROUND[ground]
    figure, (_, _, width, height) = placed.actor.figure, placed.box
    scale = height / figure.height
    top = max(0, int((figure.footprint[1] - 0.03) * height - 4 * deepest))
    feet = sprite.pixels[top:]
    lowest = lowest_rows(feet[..., 3] > 127)
    touches = ramp((lowest + top) / height, figure.footprint[1] - 0.03, figure.footprint[1] + 0.01) * (lowest >= 0)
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


def shelter(placed: Placed, rows: int) -> np.ndarray:
    """Log gain for each of `rows` rows, from the object's top to its foot."""
    stance = placed.actor.role.stance
    darkest, reach = (0.0, 1.0) if placed.floating else _SHELTER.get("land" if stance == "under" else stance, (0, 1))
    gain = 1 - darkest * ramp((np.arange(rows) + 0.5) / rows, 1 - reach, 1 + 0.3 * reach)
    return np.asarray(np.log(gain * (_ROOFED if stance == "under" else 1)), dtype=np.float32)
