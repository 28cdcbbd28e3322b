"""Flesh as a distance field: tapered, flattened capsules, joined by Quilez's smooth minimum. All is in centimetres.

An animal is the same on both sides, so only x >= 0 is described.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

FAR = 1e3
_STEEPEST_TAPER = 0.9


class Station(NamedTuple):
    """A cross-section, as a side view gives it."""

    z: float
    y: float
    r: float  # its radius in that view
    w: float = 0.0  # its half width; 0 for the same as r
    x: float = 0.0

    @property
    def point(self) -> np.ndarray:
        return np.array([self.x, self.y, self.z], dtype=float)

    @property
    def width(self) -> float:
        return self.w or self.r

    def toward(self, other: Station, share: float) -> Station:
        ends = (np.array([end.z, end.y, end.r, end.width, end.x]) for end in (self, other))
        return Station(*(next(ends) * (1 - share) + next(ends) * share).tolist())

    def moved(self, z: float = 0, y: float = 0, x: float = 0) -> Station:
        return self._replace(z=self.z + z, y=self.y + y, x=self.x + x)

    def sized(self, r: float, w: float | None = None) -> Station:
        return self._replace(r=self.r * r, w=self.width * (r if w is None else w))


@dataclass(frozen=True)
class Capsule:
    start: Station
    end: Station
    bone: str
    blend: float
    carves: bool = False

    def distance(self, points: np.ndarray) -> np.ndarray:
        a, b = self.start, self.end
        way, offset = (b.point - a.point).astype(np.float32), points - a.point.astype(np.float32)
        length = max(float(np.linalg.norm(way)), 1e-4)
        along = offset @ way / length
        taper = float(np.clip((b.r - a.r) / length, -_STEEPEST_TAPER, _STEEPEST_TAPER))
        across = np.sqrt(np.maximum((offset * offset).sum(axis=-1) - along**2, 0))
        share = np.clip((along + across * taper / (1 - taper**2) ** 0.5) / length, 0, 1)
        r, w = a.r + share * (b.r - a.r), a.width + share * (b.width - a.width)
        x, y, z = np.moveaxis(offset - share[..., None] * way, -1, 0)
        # Quilez's bound for an ellipsoid.
        first = np.sqrt((x / w) ** 2 + (y * y + z * z) / r**2)
        second = np.sqrt((x / w**2) ** 2 + (y * y + z * z) / r**4)
        return np.asarray((first + 1e-6) * (first - 1) / (second + 1e-6 / np.minimum(r, w)))

    @property
    def bounds(self) -> np.ndarray:
        ends = [(end.point, np.array([end.width, end.r, end.r])) for end in (self.start, self.end)]
        return np.array([np.min([p - r for p, r in ends], axis=0), np.max([p + r for p, r in ends], axis=0)])

    def joined(self, before: np.ndarray, points: np.ndarray) -> np.ndarray:
        own = self.distance(points)
        return -_smooth_minimum(-before, own, self.blend) if self.carves else _smooth_minimum(before, own, self.blend)


@dataclass
class Field:
    capsules: list[Capsule] = field(default_factory=list)
    finish: Callable[[np.ndarray, np.ndarray], np.ndarray] | None = None  # of the distances and the points

    def add(self, bones: str, stations: Sequence[Station], blend: float, carves: bool = False) -> None:
        """A chain of capsules. `bones` names one for each, and its last name serves for the rest."""
        names = bones.split()
        for i, start in enumerate(stations[:-1] or stations):
            end = stations[min(i + 1, len(stations) - 1)]
            self.capsules.append(Capsule(start, end, names[min(i, len(names) - 1)], blend, carves))

    def distance(self, points: np.ndarray) -> np.ndarray:
        points = np.concatenate([np.abs(points[..., :1]), points[..., 1:]], axis=-1).astype(np.float32)
        found = np.full(points.shape[:-1], FAR, dtype=np.float32)
        for capsule in self.capsules:
            found = capsule.joined(found, points)
        return self.finish(found, points) if self.finish else found

    def normals(self, points: np.ndarray, step: float) -> np.ndarray:
        ahead, behind = (self.distance(points[:, None] + side * step * np.eye(3)) for side in (1, -1))
        return unit(ahead - behind)

    def sampled(self, cell: float) -> tuple[np.ndarray, np.ndarray]:
        """The distances on a grid over x > 0, and where its first sample is."""
        margin = 3 * cell + max(capsule.blend for capsule in self.capsules)
        bounds = np.array([capsule.bounds for capsule in self.capsules if not capsule.carves])
        low, high = bounds[:, 0].min(axis=0) - margin, bounds[:, 1].max(axis=0) + margin
        low[0] = cell / 2
        axes = [np.arange(start, stop, cell, dtype=np.float32) for start, stop in zip(low, high, strict=True)]
        points = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
        found = np.full(points.shape[:-1], FAR, dtype=np.float32)
        for capsule in self.capsules:
            reach = np.array([[-1], [1]]) * (capsule.blend + margin)
            first, last = np.maximum((capsule.bounds + reach - low) / cell, 0).astype(int)
            block = tuple(map(slice, first, last + 1))
            found[block] = capsule.joined(found[block], points[block])
        return (self.finish(found, points) if self.finish else found), low

    def hit(self, inside: np.ndarray, way: np.ndarray, reach: float) -> np.ndarray:
        """Where rays from these points last leave the flesh."""
        steps = np.linspace(0, reach, 160)
        distances = self.distance(inside[..., None, :] + steps[:, None] * way)
        last = np.minimum(len(steps) - 1 - np.argmax(distances[..., ::-1] < 0, axis=-1), len(steps) - 2)[..., None]
        before, after = (np.take_along_axis(distances, last + n, axis=-1) for n in (0, 1))
        share = np.clip(before / np.minimum(before - after, -1e-6), 0, 1)
        return np.asarray(inside + (last + share) * steps[1] * way)


def unit(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def _smooth_minimum(a: np.ndarray, b: np.ndarray, blend: float) -> np.ndarray:
    overlap = np.maximum(blend - np.abs(a - b), 0) / blend
    return np.asarray(np.minimum(a, b) - overlap * overlap * blend / 4)
