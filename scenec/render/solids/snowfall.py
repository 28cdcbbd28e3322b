"""Snow that has settled on a solid: on what faces up, and is open to the sky."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from scenec.render.patch import ramp
from scenec.render.solids.materials import Material
from scenec.render.solids.surface import Surface

_SNOW = np.array([[0.9], [0.93], [0.98]], dtype=np.float32)  # in linear light
_SLOPES, _OPENNESS = (0.5, 0.62), (0.45, 0.65)  # over which it comes to lie
_DRIFTS, _DRIFT = np.array([[7.0, 3.0, 5.0], [-4.0, 6.0, 9.0]], dtype=np.float32), 0.04  # radians a metre; a slope


def snowed_on(surface: Surface, material: Material) -> Material:
    level = surface.normals[1] + np.float32(_DRIFT) * np.sin(_DRIFTS @ surface.points).sum(axis=0)
    cover = ramp(level, *_SLOPES) * ramp(surface.openness, *_OPENNESS) * (material.glow == 0)
    return replace(
        material,
        colour=material.colour + (_SNOW - material.colour) * cover,
        roughness=np.maximum(material.roughness, cover),
        metallic=material.metallic * (1 - cover),
    )
