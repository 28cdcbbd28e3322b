"""Fewer triangles by half-edge collapses, in order of quadric error (Garland and Heckbert 1997).

The vertices that are left have not moved, so they keep their places in the texture and in the base mesh.
"""

from __future__ import annotations

import heapq
from typing import Any

import numpy as np

from tools.figures.shells import Shell, unit

_EVENNESS = 0.02  # the cost of a long edge, which keeps enough vertices on a limb for it to bend
_MOST_TURN = 0.4  # the least cosine between a triangle's normals before and after


def decimated(shell: Shell, count: int, care: Any = 1.0) -> Shell:
    """With about so many triangles. `care` weighs each vertex's error. Rims and seams are left as they are."""
    mesh = _Collapsing(shell, np.broadcast_to(care, len(shell.points)))
    queue = [entry for vertex in range(len(shell.points)) for entry in mesh.moves(vertex)]
    heapq.heapify(queue)
    while queue and len(mesh.triangles) > count:
        _, vertex, onto, stamp = heapq.heappop(queue)
        if stamp == mesh.stamps[vertex] and mesh.can_collapse(vertex, onto):
            for changed in mesh.collapse(vertex, onto):
                for entry in mesh.moves(changed):
                    heapq.heappush(queue, entry)
    return Shell(shell.points, shell.uvs, np.array(list(mesh.triangles.values()))).only(slice(None))


class _Collapsing:
    def __init__(self, shell: Shell, care: np.ndarray) -> None:
        self._points, self._care = np.column_stack([shell.points, np.ones(len(shell.points))]), care
        self.triangles: dict[int, list[int]] = dict(enumerate(shell.triangles.tolist()))
        self.stamps = [0] * len(shell.points)
        self._about: list[set[int]] = [set() for _ in shell.points]
        for number, corners in self.triangles.items():
            for vertex in corners:
                self._about[vertex].add(number)
        normals = self._normals(shell.triangles)
        planes = np.column_stack([normals, -(normals * shell.points[shell.triangles[:, 0]]).sum(axis=1)])
        self._quadrics = np.zeros((len(shell.points), 4, 4))
        np.add.at(self._quadrics, shell.triangles, (planes[:, :, None] * planes[:, None])[:, None])

    def moves(self, vertex: int) -> list[tuple[float, int, int, int]]:
        others = sorted(self._neighbours(vertex))
        if not others or len(others) != len(self._about[vertex]):  # it is on a rim or a seam
            return []
        places = self._points[others]
        errors = ((places @ self._quadrics[vertex]) * places).sum(axis=1)
        costs = (errors + _EVENNESS * np.square(places - self._points[vertex]).sum(axis=1)) * self._care[vertex]
        return [(cost, vertex, other, self.stamps[vertex]) for cost, other in zip(costs.tolist(), others, strict=True)]

    def can_collapse(self, vertex: int, onto: int) -> bool:
        if len(self._neighbours(vertex) & self._neighbours(onto)) != 2:
            return False
        before = np.array([self.triangles[n] for n in self._about[vertex] - self._about[onto]], dtype=int).reshape(
            -1, 3
        )
        normals = self._normals(np.vstack([before, np.where(before == vertex, onto, before)]))
        return bool(((normals[: len(before)] * normals[len(before) :]).sum(axis=1) > _MOST_TURN).all())

    def collapse(self, vertex: int, onto: int) -> list[int]:
        """Returns the vertices whose moves have changed."""
        changed = sorted(self._neighbours(vertex))
        for number in list(self._about[vertex]):
            corners = self.triangles[number]
            if onto in corners:
                for corner in self.triangles.pop(number):
                    self._about[corner].discard(number)
            else:
                corners[corners.index(vertex)] = onto
                self._about[onto].add(number)
        self._about[vertex] = set()
        self._quadrics[onto] += self._quadrics[vertex]
        for other in (vertex, *changed):
            self.stamps[other] += 1
        return changed

    def _neighbours(self, vertex: int) -> set[int]:
        return {corner for number in self._about[vertex] for corner in self.triangles[number]} - {vertex}

    def _normals(self, triangles: np.ndarray) -> np.ndarray:
        a, b, c = self._points[triangles.T, :3]
        u, v = b - a, c - a
        return unit(u[:, [1, 2, 0]] * v[:, [2, 0, 1]] - u[:, [2, 0, 1]] * v[:, [1, 2, 0]])
