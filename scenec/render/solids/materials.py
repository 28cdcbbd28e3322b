"""The colour and finish of a solid's parts, with any asked colours painted on."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from scenec.knowledge.states import Pattern
from scenec.render.patch import LUMA, ramp
from scenec.render.solids.markings import marking_of
from scenec.render.solids.surface import Surface
from scenec.render.solids.textures import rip_map
from scenec.render.vectors import dot
from scenec.stage.display import Paint
from scenec.stage.solids import PosedSolid

_GRAIN_UNDER_PAINT = 0.7  # how much of a texture's light and dark shows through
_PAINTED_METAL = 0.35  # the most metallic that a coat of paint is, so that its colour can be told
_STAINED_GLASS = 0.62  # the least opacity, likewise
_BLACK, _BLACK_GLASS = 40, 0.85  # a level, and an opacity; a sheer coat of black looks grey
_BAND_EDGE = 0.004  # between two colours, as a share of the painted height


class Material(Struct, frozen=True):
    """For each fragment."""

    colour: np.ndarray  # [channel, fragment], in linear light
    roughness: np.ndarray
    metallic: np.ndarray
    opacity: np.ndarray
    glow: np.ndarray


class Materials:
    def __init__(self, solid: PosedSolid, paints: Sequence[Paint | None], pattern: Pattern | None = None) -> None:
        """Several paints share the body in bands from the top down, or two make a pattern. None is its own colour."""
        self._asset, self._paints = solid.state.asset, paints
        parts, mesh = self._asset.record.parts, solid.state.mesh
        self._is_painted = np.array([part.recolor and bool(paints) for part in parts])
        self._textures = np.array([-1 if part.texture is None else part.texture for part in parts])
        table = np.array([(*p.color, p.roughness, p.metallic, p.opacity, p.glow) for p in parts], dtype=np.float32)
        table[self._is_painted, 4] = np.minimum(table[self._is_painted, 4], _PAINTED_METAL)
        is_black = len(paints) == 1 and paints[0] is not None and max(paints[0]) < _BLACK
        table[self._is_painted, 5] = np.maximum(
            table[self._is_painted, 5], _BLACK_GLASS if is_black else _STAINED_GLASS
        )
        self._table = np.ascontiguousarray(table.T)
        means = [np.ones(3) if p.texture is None else rip_map(self._asset, p.texture).mean for p in parts]
        self._usual_greys = dot(self._table[:3] * np.array(means, dtype=np.float32).T, LUMA) + np.float32(0.02)
        painted = mesh.triangles[self._is_painted[mesh.parts]]
        self._marking = marking_of(pattern, solid, painted) if pattern and len(painted) else None
        self._borders = [] if pattern else _band_borders(solid, painted, len(paints))

    def at(self, surface: Surface) -> Material:
        table = self._table.take(surface.parts, axis=1)
        colour = table[:3]
        if surface.uvs is not None and surface.uv_steps is not None:
            textures = self._textures.take(surface.parts)
            for number in np.flatnonzero(np.bincount(textures + 1)[1:]).tolist():
                texels = rip_map(self._asset, number).at(surface.uvs, surface.uv_steps)
                colour = colour * np.where(textures == number, texels, np.float32(1))
        if self._is_painted.any():
            colour = np.where(self._is_painted.take(surface.parts), self._painted(colour, surface), colour)
        return Material(to_linear(colour), *table[3:])

    def _painted(self, colour: np.ndarray, surface: Surface) -> np.ndarray:
        grain = (dot(colour, LUMA) + np.float32(0.02)) / self._usual_greys.take(surface.parts)
        grain = 1 + np.float32(_GRAIN_UNDER_PAINT) * (np.minimum(grain, 1.5) - 1)
        coats = [
            colour if paint is None else np.minimum(np.array(paint, dtype=np.float32)[:, None] / 255 * grain, 1)
            for paint in self._paints
        ]
        if self._marking:
            return np.asarray(coats[0] + (coats[1] - coats[0]) * self._marking(surface.points), dtype=np.float32)
        painted = coats[0]
        for coat, (above, below) in zip(coats[1:], self._borders, strict=False):
            painted = painted + (coat - painted) * ramp(surface.points[1], above, below)
        return np.asarray(painted)


def to_linear(colour: np.ndarray) -> np.ndarray:
    """sRGB's curve, as a cubic that is within half a level of it."""
    return np.asarray(colour * (colour * (colour * np.float32(0.3053) + np.float32(0.6822)) + np.float32(0.0125)))


def _band_borders(solid: PosedSolid, painted: np.ndarray, count: int) -> list[tuple[float, float]]:
    """The heights between which each paint gives way to the next, so that each has an equal share of the sides."""
    if count < 2 or not len(painted):
        return []
    corners = solid.points[painted]
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    low, high = corners[..., 1].min(axis=1), corners[..., 1].max(axis=1)
    heights = np.linspace(low.min(), high.max(), 48)
    shares_below = np.clip((heights[:, None] - low) / (high - low + 1e-6), 0, 1)
    area_below = (shares_below * np.hypot(faces[:, 0], faces[:, 2])).sum(axis=1)
    borders = np.interp(area_below[-1] * np.arange(count - 1, 0, -1) / count, area_below, heights)
    edge = _BAND_EDGE * float(heights[-1] - heights[0]) + 1e-5
    return [(border + edge, border - edge) for border in borders.tolist()]
