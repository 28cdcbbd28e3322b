"""The one body on which every piece is modelled: a young adult between the sexes, 1.66 m tall."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np

from scenec.assets.figures.arrays import SITES
from tools.figures.shells import Shell, nearest
from tools.figures.sources import Sources

ANCESTRIES, SEXES = ("african", "asian", "caucasian"), ("female", "male")
SOLE = 0.012  # metres between the foot and the ground
_RAY_CANDIDATES = 20


class Mannequin:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        shape = sources.base + np.mean([ancestral(sources, name, "young") for name in ANCESTRIES], axis=0)
        self.shape = shape - (0, shape[:SITES, 1].min(), 0)
        self.skin, self.tights = self.surface("body"), self.surface("helper-tights")

    def surface(self, group: str) -> Shell:
        return self.sources.surface(group, self.shape)

    def fitted(self, name: str) -> Shell:
        return self.sources.fitted(name, self.shape)

    def sites(self, points: Any) -> np.ndarray:
        """The vertex of the body that is nearest to each point."""
        return nearest(np.reshape(points, (-1, 3)), self.shape[:SITES])[:, 0]

    def share(self, points: np.ndarray, *bones: str) -> np.ndarray:
        """How much of the body by each point moves with the bones whose names begin so."""
        chosen = [name.startswith(bones) for name in self.sources.bones]
        return np.asarray(self.sources.weights[self.sites(points)][:, chosen].sum(axis=1))

    def along(self, bone: str, points: np.ndarray) -> np.ndarray:
        """For a left bone or its mirror image: 0 level with its head, and 1 with its tail."""
        head, tail = (self.sources.joint(bone, end, self.shape) for end in ("head", "tail"))
        folded = np.column_stack([np.abs(points[:, 0]), points[:, 1:]])
        return np.asarray((folded - head) @ (tail - head) / np.square(tail - head).sum())

    def outward(self, points: np.ndarray) -> np.ndarray:
        """The way out of the body at each point."""
        return np.asarray(self._smooth_normals[nearest(points, self.tights.points)[:, 0]])

    @cached_property
    def site_normals(self) -> np.ndarray:
        return Shell(self.shape[:SITES], np.zeros((SITES, 2)), self.sources.triangles("body")).normals

    @cached_property
    def _smooth_normals(self) -> np.ndarray:
        return self.tights.blurred(self.tights.normals, 2)


def ancestral(sources: Sources, ancestry: str, stage: str) -> np.ndarray:
    return np.asarray(np.mean([sources.target(f"macrodetails/{ancestry}-{sex}-{stage}") for sex in SEXES], axis=0))


def farthest_hits(shell: Shell, points: np.ndarray, ways: np.ndarray, reach: tuple[float, float]) -> np.ndarray:
    """How far along each ray a shell is last met within that reach, or -inf (Möller and Trumbore 1997)."""
    corners = shell.points[shell.triangles]
    a, b, c = np.moveaxis(corners[nearest(points, corners.mean(axis=1), _RAY_CANDIDATES)], 2, 0)
    ways, start = ways[:, None], points[:, None] - a
    p, q = np.cross(ways, c - a), np.cross(start, b - a)
    scale = 1 / (((b - a) * p).sum(axis=2) + 1e-18)
    u, v, far = ((first * second).sum(axis=2) * scale for first, second in ((start, p), (ways, q), (c - a, q)))
    met = (u > -0.05) & (v > -0.05) & (u + v < 1.05) & (far > reach[0]) & (far < reach[1])
    return np.asarray(np.where(met, far, -np.inf).max(axis=1))
