"""How each region of a background is drawn and behaves: its tint, how far feet sink in, and how it mirrors."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge.places import ANY_GROUND, ROAD, SKY, SNOW, TABLE_TOP, WALL, WATER


class SoftGround(NamedTuple):
    depth: float  # metres that feet sink
    raggedness: float
    pitch: float  # metres between the teeth of its edge


class Waves(NamedTuple):
    roughness: float
    reflectance: float


PAVED = (ROAD, "pavement")
WOODED = ("forest",)  # its green is leaves, never turf
PLANTLESS = (SKY, WALL)  # its green is no plant
SKY_COLOURED = frozenset({*WATER, SNOW})
SOFT_GROUND = {
    "grass": SoftGround(0.05, 0.6, 0.0035),
    "playing field": SoftGround(0.015, 0.4, 0.0035),
    SNOW: SoftGround(0.05, 0.25, 0.06),
    "sand": SoftGround(0.02, 0.3, 0.04),
}
CALM_WATER = Waves(0.8, 0.62)
WAVES = {"sea": Waves(1.3, 0.4), "river": Waves(1.0, 0.55), "lake": CALM_WATER}
# The flat colour of each region in the boxes style.
REGION_TINTS = {
    SKY: (214, 232, 247),
    "grass": (208, 230, 190),
    "playing field": (190, 224, 180),
    "forest": (172, 204, 170),
    ROAD: (205, 205, 208),
    "pavement": (224, 220, 214),
    "dirt": (222, 202, 176),
    "sand": (242, 229, 190),
    SNOW: (252, 253, 255),
    "floor": (230, 214, 192),
    WALL: (236, 230, 222),
    ANY_GROUND: (228, 224, 210),
    TABLE_TOP: (226, 190, 150),
    **dict.fromkeys(WATER, (176, 208, 232)),
}
