"""Splitting triangles at the middles of their edges, without leaving cracks."""

from __future__ import annotations

import numpy as np

from scenec.importers.models.soup import Soup, point_ids, row_ids


def edge_lengths(soup: Soup) -> np.ndarray:
    """[triangle, edge], where edge n runs from corner n to the next."""
    return np.asarray(np.linalg.norm(np.roll(soup.points, -1, axis=1) - soup.points, axis=2))


def split(soup: Soup, marks: np.ndarray) -> Soup:
    """The same surface with each marked [triangle, edge] halved, in every triangle that has that edge."""
    ends = point_ids(soup.points)
    edges = row_ids(np.sort(np.dstack([ends, np.roll(ends, -1, axis=1)]), axis=2))
    marks = np.bincount(edges.ravel(), marks.ravel())[edges] > 0
    while marks.any():
        soup, marks = _halve_longest(soup, marks)
    return soup


def _halve_longest(soup: Soup, marks: np.ndarray) -> tuple[Soup, np.ndarray]:
    chosen = np.flatnonzero(marks.any(axis=1))
    longest = (edge_lengths(soup[chosen]) + 1e-12) * marks[chosen]
    order = (longest.argmax(axis=1)[:, None] + np.arange(3)) % 3
    start, end, apex = soup.corners[chosen[:, None], order].transpose(1, 0, 2)
    _, after, before = marks[chosen[:, None], order].T
    middle, never = (start + end) / 2, np.zeros_like(after)
    # The halves stay side by side, which keeps neighbours near each other in the file.
    copies = 1 + marks.any(axis=1)
    firsts = (copies.cumsum() - copies)[chosen]
    corners, marks = np.repeat(soup.corners, copies, axis=0), np.repeat(marks, copies, axis=0)
    corners[firsts], marks[firsts] = np.stack([start, middle, apex], axis=1), np.c_[never, never, before]
    corners[firsts + 1], marks[firsts + 1] = np.stack([middle, end, apex], axis=1), np.c_[never, after, never]
    return Soup(corners, np.repeat(soup.parts, copies)), marks
