"""The materials and textures that pieces share."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from scenec.assets.figures.records import FigurePart

USUAL_LEVEL = 0.9  # of a texture that is tinted, which leaves room for what is lighter
_SIDE = 256


def stuff(name: str, colour: Any = (255, 255, 255), roughness: float = 0.9, **more: Any) -> FigurePart:
    red, green, blue = (round(level / 255, 3) for level in colour)
    return FigurePart(name, (red, green, blue), roughness=roughness, **more)


def dyed(name: str, shade: float = 1.0, **more: Any) -> FigurePart:
    """Cloth in its garment's colour."""
    return stuff(name, [255 * shade] * 3, tint="paint", **more)


HAIR_STUFF = stuff("hair", tint="hair", roughness=0.75)
WHITE, BLACK = stuff("white", (244, 244, 240)), stuff("black", (28, 28, 32), roughness=0.45)
GOLD = stuff("gold", (250, 196, 50), roughness=0.35, metallic=0.35)
SILVER = stuff("silver", (222, 226, 230), roughness=0.4, metallic=0.2)
RED = stuff("red", (214, 40, 44), roughness=0.5)
TEAR = stuff("tears", (120, 196, 250), roughness=0.2)


def blurred(values: np.ndarray, across: float, down: float | None = None) -> np.ndarray:
    return np.asarray(cv2.GaussianBlur(values.astype(np.float32), (0, 0), across, sigmaY=down or across))


def grey(levels: np.ndarray) -> np.ndarray:
    """A texture to be tinted, from levels about 1."""
    return np.repeat(np.clip(levels * USUAL_LEVEL, 0, 1)[..., None], 3, axis=2)


def detail(picture: np.ndarray, strength: float, reach: float = 40.0) -> np.ndarray:
    """The light and dark of a picture, as levels about 1, without its broad changes or its empty ground."""
    levels = picture[..., :3].mean(axis=2)
    known = (picture[..., 3] > 0.5) & (levels > 0.01)
    usual = blurred(levels * known, reach) / np.maximum(blurred(known, reach), 1e-6)
    return np.where(known, ((levels + 0.02) / (usual + 0.02)) ** strength, 1)


def creases(normal_map: np.ndarray, strength: float) -> np.ndarray:
    """Levels about 1 that show a normal map's folds, lit from the upper left."""
    slopes = (normal_map[..., :2] - 0.5) * (normal_map[..., 3:] > 0.9) * (normal_map[..., 2:3] > 0.5)
    return np.asarray(1 + strength * (slopes[..., 1] - 0.5 * slopes[..., 0]) - strength * np.square(slopes).sum(axis=2))


def noise(across: float, down: float, strength: float) -> np.ndarray:
    """Levels about 1 that repeat, in flecks of about that many texels."""
    tiled = blurred(np.tile(np.random.default_rng(1).normal(size=(_SIDE, _SIDE)), (3, 3)), across, down)
    middle = tiled[_SIDE:-_SIDE, _SIDE:-_SIDE]
    return np.asarray(1 + strength * middle / middle.std())
