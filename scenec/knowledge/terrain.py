"""How each region of a background is drawn and behaves: its tint, how far feet sink in, and how it mirrors."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge.places import ANY_GROUND, ROAD, SKY, SNOW, TABLE_TOP, WALL, WATER


class SoftGround(NamedTuple):
    depth: float  # metres that feet sink
    raggedness: float
    pitch: float  # metres between the teeth of its edge
    bumps: float  # metres by which its surface strays from level
    gloom: float  # how much light it keeps from a foot, from 0 to 1


class Waves(NamedTuple):
    roughness: float
    reflectance: float


PAVED = (ROAD, "pavement")
RAILS, BALLAST = "track", "dirt"  # as a background shows them, and as their ground is labelled
TUFTED = "grass"  # it grows longer here and there
PITCH, HARD_PITCHES = "playing field", frozenset({"court", "running track"})  # a region, and where it is no turf
WOODED = ("forest",)  # its green is leaves, never turf
PLANTLESS = (SKY, WALL)  # its green is no plant
SKY_COLOURED = frozenset({*WATER, SNOW})
SOFT_GROUND = {
    "grass": SoftGround(0.065, 0.8, 0.0035, 0.012, 1.0),
    "playing field": SoftGround(0.02, 0.5, 0.0035, 0.006, 0.7),
    SNOW: SoftGround(0.055, 0.25, 0.06, 0.006, 0.3),
    "sand": SoftGround(0.022, 0.35, 0.025, 0.004, 0.5),
}
# Regions that are rough all over, and the height of their finest features over their width.
TEXTURES = {"grass": 4.0, "playing field": 2.0, "sand": 0.8, "dirt": 0.8, "forest": 1.0}
CALM_WATER = Waves(0.8, 0.82)
WAVES = {"sea": Waves(1.3, 0.6), "river": Waves(1.0, 0.75), "lake": CALM_WATER}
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
