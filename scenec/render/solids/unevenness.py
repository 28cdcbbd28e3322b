"""Blotches, creases and soil: a model's surface is perfectly even, and nothing that grows or is worn is."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np
from msgspec import Struct

from scenec.base.records import replace
from scenec.knowledge.substances import Nature
from scenec.render.lookup import looked_up
from scenec.render.noise import white_noise
from scenec.render.patch import blurred
from scenec.render.solids.materials import Material
from scenec.render.solids.surface import Surface

_SIDE, _TILES = 128, 2  # texels of the pattern, and how many times it spans the solid
_BLOTCHES = ((10, 0.7), (5, 0.5), (1.8, 0.45), (0.7, 0.45))  # for each octave, its deviation in texels and its weight
_CREASES = (((3.5, 12), 0.9), ((7, 2), 0.55))  # long ones that hang, and short ones across; each with its weight
_MATT = (0.45, 0.85)  # a surface takes creases between these roughnesses, so that eyes and faces stay smooth
_ON_GLOSS = 0.4  # the share of the blotches that a glossy surface takes
_WRAP = 0.11  # tiles by which the pattern follows the surface round
_MEMBER_STEP = np.array([[0.38], [0.23]], np.float32)  # tiles between the patterns of a group's members
_SOIL, _SOILED_HEIGHT = np.array([[0.42], [0.52], [0.68]], np.float32), 0.55  # the light that it takes; of the height


class Unevenness(Struct, frozen=True):
    nature: Nature
    member: int
    low: np.ndarray  # the corners of the solid's bounds on the stage
    high: np.ndarray

    def applied(self, surface: Surface, material: Material) -> tuple[Surface, Material]:
        """Return the surface with its creases, and the material with its blotches and soil."""
        nature, extent = self.nature, self.high - self.low
        along = surface.points[:2] - self.low[:2, None]
        places = along * np.float32(_TILES / extent[:2].max()) + np.float32(_WRAP) * surface.normals[:2]
        places += self.member * _MEMBER_STEP
        places -= np.floor(places)
        found = looked_up(_pattern(), *places * np.float32(_SIDE))
        matt = ((material.roughness - np.float32(_MATT[0])) * np.float32(1 / (_MATT[1] - _MATT[0]))).clip(0, 1)
        blotches = np.float32(nature.blotches * _ON_GLOSS) + np.float32(nature.blotches * (1 - _ON_GLOSS)) * matt
        colour = material.colour * (1 + blotches * found[0])
        if nature.soil:
            lowness = np.maximum(1 - along[1] * np.float32(1 / (_SOILED_HEIGHT * extent[1])), 0)
            colour *= 1 - np.float32(nature.soil) * _SOIL * lowness
        normals = surface.normals.copy()
        normals[:2] += np.float32(nature.creases) * matt * found[1:3]  # too slight a tilt to need normalising
        return replace(surface, normals=normals), replace(material, colour=colour)


@cache
def _pattern() -> np.ndarray:
    """Return a tile of blotches and of the two slopes of creases, with its first row and column repeated."""
    blotches = sum(weight * _smooth("blotches", deviation, deviation) for deviation, weight in _BLOTCHES)
    folds = sum(weight * min(size) * np.abs(_smooth("creases", *size)) for size, weight in _CREASES)
    slopes = [np.roll(folds, 1, axis) - np.roll(folds, -1, axis) for axis in (1, 0)]
    return cv2.copyMakeBorder(cv2.merge([np.asarray(blotches), *slopes, slopes[0]]), 0, 1, 0, 1, cv2.BORDER_WRAP)


def _smooth(name: str, across: float, down: float) -> np.ndarray:
    """Return a tile of noise with features of that size, and a deviation of 1."""
    margin = round(3 * max(across, down))
    tiled = cv2.copyMakeBorder(white_noise(name)[:_SIDE, :_SIDE], margin, margin, margin, margin, cv2.BORDER_WRAP)
    smooth = blurred(tiled, across, down)[margin:-margin, margin:-margin]
    return np.asarray(smooth / smooth.std())
