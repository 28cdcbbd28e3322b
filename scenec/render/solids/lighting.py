"""The light that falls on solids: a sun, a sky and what the ground gives back, in linear light on the stage's axes.

White is 1: a level white surface in the open is drawn nearly white whatever the light, as a camera would expose it.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np
from msgspec import Struct

from scenec.assets.records import Light
from scenec.render.patch import LUMA, Colour
from scenec.render.solids.materials import to_linear
from scenec.render.sun import toward_sun

_SUN = (0.5, 1.0)  # its strength in the softest light, and what the hardest adds
_SKY = (0.6, -0.42)
_HARDEST = 0.6  # a harder light has sharper shadows, but no darker ones
_DRAWN_SUN, _DRAWN_SKY, _DRAWN_BOUNCE = 0.56, 0.74, 0.72
_SUNLIGHT, _SKYLIGHT = (1.04, 1.0, 0.93), (0.93, 1.0, 1.11)  # tints out of doors, in the hardest light
_GROUND_HUE = 0.45  # how much of the ground's hue its bounce keeps; the eye discounts the rest
_LEAST_BOUNCE = 0.22


class Lighting(Struct, frozen=True, dict=True):
    light: Light
    ground: Colour = (0.5, 0.5, 0.5)  # sRGB
    indoors: bool = False
    lifelike: bool = True  # as against the soft, bright light of clip art

    @cached_property
    def toward_sun(self) -> np.ndarray:
        return toward_sun(self.light)

    @cached_property
    def sun(self) -> np.ndarray:
        """On a surface that faces it."""
        strength = _SUN[0] + _SUN[1] * self._contrast if self.lifelike else _DRAWN_SUN
        return self._tinted(strength, _SUNLIGHT)

    @cached_property
    def sky(self) -> np.ndarray:
        """On a level surface."""
        strength = _SKY[0] + _SKY[1] * self._contrast if self.lifelike else _DRAWN_SKY
        return self._tinted(strength, _SKYLIGHT)

    @cached_property
    def bounce(self) -> np.ndarray:
        """On a surface that faces the ground."""
        ground = to_linear(np.array(self.ground, dtype=np.float32))
        grey = float((ground * LUMA).sum())
        hue = 1 + _GROUND_HUE * ((ground + 0.03) / (grey + 0.03) - 1)
        return np.asarray(
            hue * (_LEAST_BOUNCE + 0.4 * grey) if self.lifelike else _DRAWN_BOUNCE * self.sky, dtype=np.float32
        )

    @property
    def wrap(self) -> float:
        """How far past the terminator a wide light reaches, as a cosine."""
        return 0.35 * (1 - self.light.hardness) ** 2 if self.lifelike else 0.45

    @property
    def _contrast(self) -> float:
        return min(self.light.hardness, _HARDEST)

    def _tinted(self, strength: float, tint: Colour) -> np.ndarray:
        share = self.light.hardness if self.lifelike and not self.indoors else 0.0
        return np.asarray(strength * (1 + share * (np.array(tint) - 1)), dtype=np.float32)
