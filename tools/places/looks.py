"""Materials, written as words: "#a87a4a planks satin".

A look has a colour, and may have a texture from textures.py, a finish, and settings such as "tile=0.4" or "glow=2".
"""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from tools.places.colours import colour_of
from tools.places.textures import TEXTURES, texture_number
from tools.places.tracing.world import BLADE

_FINISHES: dict[str, dict[str, float]] = {
    "satin": {"roughness": 0.42},
    "gloss": {"roughness": 0.25},
    "mirror": {"roughness": 0.05},
    "metal": {"roughness": 0.35, "metal": 0.8},
    "leafy": {"foliage": BLADE},
}
_DRAWN_BUMP, _DRAWN_ROUGHNESS = 0.0, 0.5  # clip art has no bumps, and only a hint of gloss


class Material(NamedTuple):
    """In the order of the tracer's columns."""

    texture: int = -1
    tile: float = 0.0
    roughness: float = 0.9
    metal: float = 0.0
    glow: float = 0.0
    bump: float = 0.0
    wear: float = 0.0
    holes: float = 0.0
    foliage: float = 0.0


@cache
def parsed(look: str, is_clipart: bool) -> tuple[np.ndarray, Material]:
    """Return the look's linear colour and its material."""
    written, *words = look.split()
    settings: dict[str, Any] = {}
    for word in words:
        name, _, value = word.partition("=")
        if value:
            settings[name] = float(value)
        elif word in _FINISHES:
            settings |= _FINISHES[word]
        else:
            texture = TEXTURES[word]
            settings |= {"texture": texture_number(word, is_clipart), "tile": texture.tile}
            settings |= {"bump": texture.bump, "wear": texture.wear}
    material = Material(**settings)
    return colour_of(written, is_clipart), drawn(material) if is_clipart else material


def drawn(material: Material) -> Material:
    """Return the material as clip art has it."""
    roughness = 0.9 if material.tile else max(material.roughness, _DRAWN_ROUGHNESS)
    return material._replace(roughness=roughness, metal=0.0, bump=_DRAWN_BUMP, wear=0.0)
