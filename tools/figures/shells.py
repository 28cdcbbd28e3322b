"""Open surfaces of triangles, and the ways to make and cut them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from scenec.base.records import replace

Field = Callable[[np.ndarray], np.ndarray]  # a number for each point


@dataclass(frozen=True)
class Shell:
    """A vertex on a seam of the texture is there once for each side."""

    points: np.ndarray
    uvs: np.ndarray
    triangles: np.ndarray

    @property
    def welds(self) -> np.ndarray:
        """For each vertex, the first one that is in the same place."""
        _, first, places = np.unique(np.rint(self.points * 1e6), axis=0, return_index=True, return_inverse=True)
        return first[places.ravel()]

    @property
    def normals(self) -> np.ndarray:
        welds, (a, b, c) = self.welds, self.points[self.triangles.T]
        sums = np.zeros_like(self.points)
        np.add.at(sums, welds[self.triangles], np.cross(b - a, c - a)[:, None])
        return unit(sums[welds])

    def at(self, points: np.ndarray) -> Shell:
        return replace(self, points=points)

    def placed(self, scale: Any = 1.0, shift: Any = 0.0) -> Shell:
        return self.at(self.points * scale + shift)

    def mirrored(self) -> Shell:
        return Shell(self.points * (-1, 1, 1), self.uvs, self.triangles[:, ::-1])

    def lifted(self, height: Any) -> Shell:
        return self.at(self.points + self.normals * np.reshape(height, (-1, 1)))

    def only(self, kept: np.ndarray | slice) -> Shell:
        """With just those triangles."""
        used, triangles = np.unique(self.triangles[kept], return_inverse=True)
        return Shell(self.points[used], self.uvs[used], triangles.reshape(-1, 3))

    def where(self, *fields: Field) -> Shell:
        """The part in which every field is above 0."""
        shell = self
        for field in fields:
            shell = shell.cut(field(shell.points))
        return shell

    def cut(self, values: np.ndarray) -> Shell:
        """The part in which a value that is given at each vertex is above 0, by marching triangles."""
        rows, made = list(np.hstack([self.points, self.uvs])), {}

        def crossing(inner: int, outer: int) -> int:
            if (inner, outer) not in made:
                made[inner, outer] = len(rows)
                share = np.clip(values[inner] / (values[inner] - values[outer]), 0.02, 0.98)
                rows.append(rows[inner] + (rows[outer] - rows[inner]) * share)
            return made[inner, outer]

        inside = values > 0
        counts = inside[self.triangles].sum(axis=1)
        triangles = self.triangles[counts == 3].tolist()
        for corners in self.triangles[(counts == 1) | (counts == 2)].tolist():
            ring = []
            for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
                ring += [a] if inside[a] else []
                ring += [crossing(*((a, b) if inside[a] else (b, a)))] if inside[a] != inside[b] else []
            triangles += [[ring[0], ring[n], ring[n + 1]] for n in range(1, len(ring) - 1)]
        table = np.array(rows)
        return Shell(table[:, :3], table[:, 3:], np.array(triangles, dtype=int).reshape(-1, 3)).only(slice(None))

    def divided(self) -> Shell:
        """With each triangle as four."""
        pairs = np.sort(self.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2), axis=1)
        edges, middles = np.unique(pairs, axis=0, return_inverse=True)
        six = np.hstack([self.triangles, middles.reshape(-1, 3) + len(self.points)])
        points, uvs = (np.vstack([values, values[edges].mean(axis=1)]) for values in (self.points, self.uvs))
        return Shell(points, uvs, six[:, [0, 3, 5, 3, 1, 4, 5, 4, 2, 3, 4, 5]].reshape(-1, 3))

    def blurred(self, values: np.ndarray, rounds: int) -> np.ndarray:
        """Values at the vertices, each averaged with its neighbours' so many times."""
        welds = self.welds
        corners = welds[self.triangles]
        counts = np.maximum(np.bincount(corners.ravel(), minlength=len(welds)), 1).reshape(-1, *[1] * (values.ndim - 1))
        for _ in range(rounds):
            sums = np.zeros_like(values)
            np.add.at(sums, corners, values[corners].mean(axis=1, keepdims=True))
            values = (sums / counts)[welds]
        return values

    def islands(self, by_texture: bool = False) -> list[Shell]:
        """The connected parts, the largest first."""
        corners = self.triangles if by_texture else self.welds[self.triangles]
        labels = np.arange(len(self.points))
        while (labels[corners].min(axis=1) != labels[corners].max(axis=1)).any():
            np.minimum.at(labels, corners, labels[corners].min(axis=1, keepdims=True))
            labels = labels[labels]
        owners = labels[corners[:, 0]]
        return sorted((self.only(owners == label) for label in np.unique(owners)), key=lambda s: -len(s.triangles))


def unwrapped(points: np.ndarray, uvs: np.ndarray, corners: np.ndarray) -> Shell:
    """From corners that number a point and a uv apart. The uvs are turned to start at the top."""
    pairs, triangles = np.unique(corners.reshape(-1, 2), axis=0, return_inverse=True)
    return Shell(points[pairs[:, 0]], uvs[pairs[:, 1]] * (1, -1) + (0, 1), triangles.reshape(-1, 3))


def joined(*shells: Shell) -> Shell:
    starts = np.cumsum([0, *(len(shell.points) for shell in shells)])
    return Shell(
        np.vstack([shell.points for shell in shells]),
        np.vstack([shell.uvs for shell in shells]),
        np.vstack([shell.triangles + start for shell, start in zip(shells, starts, strict=False)]),
    )


def pair(shell: Shell) -> Shell:
    return joined(shell, shell.mirrored())


def sheet(rows: np.ndarray) -> Shell:
    """Through a grid of points, [row, column, 3]. It faces one who sees the rows go down and the columns go right."""
    height, width = rows.shape[:2]
    a = (np.arange(height - 1)[:, None] * width + np.arange(width - 1)).ravel()
    triangles = np.stack([a, a + width, a + 1, a + 1, a + width, a + width + 1], axis=1).reshape(-1, 3)
    uvs = np.stack(np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height)), axis=-1)
    shell = Shell(rows.reshape(-1, 3), uvs.reshape(-1, 2), triangles)
    corners = shell.welds[triangles]
    return shell.only((corners != np.roll(corners, 1, axis=1)).all(axis=1))


def lathe(profile: Any, sides: int = 24) -> Shell:
    """Turned about y, from (radius, y) pairs that run from the top down. Its seam is at the back."""
    radii, heights = np.transpose(profile)[..., None]
    angles = np.linspace(-np.pi, np.pi, sides + 1)
    return sheet(np.stack(np.broadcast_arrays(radii * np.sin(angles), heights, radii * np.cos(angles)), axis=-1))


def ball(at: Any = 0.0, radii: Any = 1.0, sides: int = 12) -> Shell:
    angles = np.linspace(0, np.pi, sides * 2 // 3 + 1)
    return lathe(np.transpose([np.sin(angles), np.cos(angles)]), sides).placed(radii, at)


def tube(path: Any, radii: Any, sides: int = 6) -> Shell:
    path = np.asarray(path, dtype=float)
    along = unit(np.gradient(path, axis=0))
    across = unit(np.cross(along, np.linalg.svd(along)[2][-1]))
    angles = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    ring = across[:, None] * np.cos(angles) + np.cross(across, along)[:, None] * np.sin(angles)
    return sheet(path[:, None] + ring * np.reshape(radii, (-1, 1, 1)))


def curve(points: Any, count: int = 12) -> np.ndarray:
    """So many points along a line whose corners are rounded off (Chaikin 1974)."""
    line = np.asarray(points, dtype=float)
    for _ in range(3):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
        line = np.vstack([line[:1], cuts.reshape(-1, line.shape[1]), line[-1:]])
    gone = np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])
    return np.transpose([np.interp(np.linspace(0, gone[-1], count), gone, axis) for axis in line.T])


def onto_front(shell: Shell, flat: np.ndarray) -> np.ndarray:
    """The foremost point of a shell at each (x, y). Where it has none, the depth is that of the nearest vertex."""
    a, b, c = shell.points[shell.triangles.T]
    (bx, by), (cx, cy) = (b - a).T[:2], (c - a).T[:2]
    area = bx * cy - cx * by + 1e-15
    depths = []
    for point in flat[:, :2]:
        x, y = (point - a[:, :2]).T
        u, v = (x * cy - cx * y) / area, (bx * y - x * by) / area
        hits = (a[:, 2] * (1 - u - v) + b[:, 2] * u + c[:, 2] * v)[(u >= -1e-6) & (v >= -1e-6) & (u + v <= 1 + 1e-6)]
        depths.append(hits.max() if len(hits) else a[np.hypot(x, y).argmin(), 2])
    return np.column_stack([flat[:, :2], depths])


def nearest(points: np.ndarray, among: np.ndarray, count: int = 1) -> np.ndarray:
    """The numbers of the nearest few to each point, as [point, count]."""
    lengths, found = np.square(among).sum(axis=1), []
    for some in np.array_split(points, len(points) // 200 + 1):
        squares = lengths - 2 * some @ among.T
        found.append(squares.argmin(axis=1)[:, None] if count == 1 else squares.argpartition(count)[:, :count])
    return np.vstack(found)


def unit(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def ease(values: Any, start: float, end: float) -> np.ndarray:
    """0 up to the start and 1 from the end, and smooth between."""
    share = np.clip((np.asarray(values) - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))
