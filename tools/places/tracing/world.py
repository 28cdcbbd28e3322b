"""A place as arrays of numbers, which compiled code can read."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tools.places.tracing.vectors import Vector

# The bits of a triangle's mask. The shell lets the key light through; the roof lets the sky's light through as well.
FIXED, LOOSE, SHELL, ROOF, BLADES = 1, 2, 4, 8, 16
EVERYTHING = FIXED | LOOSE | SHELL | ROOF | BLADES
# The columns of a material. With a tile of 0 the texture follows the uvs; else it repeats after so many metres.
TEXTURE, TILE, ROUGHNESS, METAL, GLOW, BUMP, WEAR, HOLES, FOLIAGE = range(9)
# The values of FOLIAGE: lit like any surface, by the sun and an even sky, or already lit in its texture.
NO_FOLIAGE, BLADE, CARD = range(3)
SKIPPED = -1  # in a map of what to trace; 0 traces all, and n all but the nth thing
TEXEL_ONE = 8192  # a texel's value for 1
MIP_LEVELS = 12


class Lighting(NamedTuple):
    way: Vector  # toward the key light
    key: Vector  # its colour
    spread: float  # radians; with none, it is the sun, and its shadows are traced for each pixel
    sky: Vector
    fill: Vector  # light that reaches everything
    haze: Vector
    visibility: float  # metres


class World(NamedTuple):
    scene: int
    starts: np.ndarray  # for each mask, its first triangle
    normals: np.ndarray  # [triangle, 9]
    colours: np.ndarray  # [triangle, 9], linear
    uvs: np.ndarray  # [triangle, 7]: the corners', then how many of their units a metre spans
    thing_of: np.ndarray  # [triangle]
    unseen: np.ndarray  # [1]: the number of a thing that rays pass through for now, or 0
    material_of: np.ndarray  # [triangle]
    materials: np.ndarray  # [material, column]
    texels: np.ndarray  # [texel, 4]; the fourth is a height, or else a cover
    mips: np.ndarray  # [texture, level, 3]: the first texel, the width and the height
    wear: int  # the texture that makes large surfaces uneven
    sky: int  # the texture of what lies beyond everything
    lamps: np.ndarray  # [lamp, 6]: where it is, and its colour a metre away
    light: Lighting
    ray: np.ndarray  # room for Embree's RTCRayHit
    ray_integers: np.ndarray  # the same bytes


class Eye(NamedTuple):
    origin: Vector
    right: Vector
    ahead: Vector
    focal: float
    centre: float
    horizon: float
    sees: int  # a mask
