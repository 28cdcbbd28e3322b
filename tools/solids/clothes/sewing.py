"""Garments sewn from flat panels, which are puffed up and creased. They are drawn in x and y, facing +z."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np

from tools.solids.home.things import bounds, thing
from tools.solids.kit import Kit, rounded
from tools.solids.textures import noise, texture

Pattern = Callable[["Cloth"], None]

_FOLDS = 14
_HEAPED = (-68, 0, 0)  # quite flat, it could not be told from the height of the camera
_HANGER = "hanger #b98a55 wood"
_HOOK = "hook #b9bcc0 metal"


@texture("denim", tile=0.25)
def _denim() -> np.ndarray:
    twill = np.sin(np.add.outer(np.arange(128), np.arange(128)) * np.pi / 2)
    return np.asarray(0.8 + 0.03 * twill + 0.04 * noise(128, 4, 50, 40) + 0.025 * noise(128, 3, 3, 41))


@texture("knit", tile=0.11)
def _knit() -> np.ndarray:
    along, across = np.meshgrid(np.arange(96) / 8, np.arange(96) / 12)
    stitch = np.abs(across % 1 - 0.5) * 2
    return np.asarray(0.74 + 0.14 * np.sin(stitch * np.pi) + 0.07 * np.sin((along + stitch) * 2 * np.pi))


@texture("stripes", tile=0.05)
def _stripes() -> np.ndarray:
    return np.asarray(np.tile(0.86 + 0.14 * np.tanh(6 * np.sin(np.arange(64) * np.pi / 32))[:, None], (1, 64)))


def mirrored(half: Any) -> np.ndarray:
    """A whole outline, from its right half, which starts and ends at x = 0."""
    half = np.asarray(half, float)
    return np.vstack([half, half[-2:0:-1] * (-1, 1)])


def _spaced(line: Any, step: float) -> np.ndarray:
    line = np.asarray(line, float)
    runs = [
        np.linspace(a, b, max(1, round(float(np.linalg.norm(b - a)) / step)), endpoint=False)
        for a, b in itertools.pairwise(line)
    ]
    return np.vstack([*runs, line[-1:]])


def _depth(outline: np.ndarray, points: np.ndarray) -> np.ndarray:
    """How far inside the outline each point is; negative outside."""
    way, reach = np.roll(outline, -1, axis=0) - outline, points[:, None] - outline
    along = np.clip((reach * way).sum(axis=2) / (way**2).sum(axis=1), 0, 1)
    distance = np.linalg.norm(reach - along[..., None] * way, axis=2).min(axis=1)
    spans = (reach[..., 1] < 0) != (reach[..., 1] < way[:, 1])
    crossed = spans & (reach[..., 0] < way[:, 0] * reach[..., 1] / np.where(way[:, 1] == 0, 1, way[:, 1]))
    return np.asarray(np.where(crossed.sum(axis=1) % 2, distance, -distance))


class Cloth:
    def __init__(self, kit: Kit, step: float = 0.028, creases: float = 1.0) -> None:
        self.kit = kit
        self._step = step * (1.35 if kit.is_clipart else 1)
        self._creases = creases * (0.3 if kit.is_clipart else 1)
        self._panels: list[tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]] = []

    def panel(self, look: str, outline: Any, puff: float = 0.03, lift: float = 0.0, pleats: float = 0.0) -> None:
        """A stuffed piece whose edge is at z = `lift`. `pleats` is the depth of folds that fan out from above it."""
        edge = self._edge(outline)
        waves = np.random.default_rng(len(self._panels)).normal(size=(_FOLDS, 3)) * (42, 13, 9)
        top = edge[:, 1].max()

        def height(points: np.ndarray) -> np.ndarray:
            swell = np.sqrt(1 - (1 - np.clip(_depth(edge, points) / (1.6 * puff), 0, 1)) ** 2)
            creases = np.sin(points @ waves[:, :2].T + waves[:, 2]).sum(axis=1) * 0.0013 * self._creases
            drop = top - points[:, 1]
            fan = pleats * drop * np.sin(34 * np.arctan2(points[:, 0], drop + 0.45))
            return np.asarray(lift + swell * (puff + creases) + fan + pleats * drop)

        self._sew(look, edge, height, self._step)
        self.kit.add(look, np.c_[edge, height(edge) - 0.0005], [range(len(edge))])

    def trim(self, look: str, outline: Any, thickness: float = 0.005) -> None:
        """A pocket, collar or band, sewn on what is there."""
        edge, under = self._edge(outline, 0.6), list(self._panels)

        def height(points: np.ndarray) -> np.ndarray:
            return np.asarray(_highest(under, points) + 0.002 + thickness * (_depth(edge, points) > 1e-4))

        self._sew(look, edge, height, self._step * 0.6)

    def seam(self, look: str, line: Any, radius: float = 0.0016, smooth: bool = False) -> None:
        points = _spaced(rounded(line, 2) if smooth else line, self._step)
        radius *= 1.5 if self.kit.is_clipart and radius < 0.004 else 1
        self.kit.tube(look, np.c_[points, _highest(self._panels, points) + 0.001], radius, 4 if radius < 0.004 else 6)

    def buttons(self, look: str, spots: Any, radius: float = 0.008) -> None:
        spots = np.asarray(spots, float)
        for spot in np.c_[spots, _highest(self._panels, spots) + 0.003]:
            self.kit.ball(look, spot, np.multiply((1, 1, 0.4), radius * (1.4 if self.kit.is_clipart else 1)), 8)

    def _edge(self, outline: Any, fineness: float = 1.0) -> np.ndarray:
        ring = _spaced([*outline, outline[0]], self._step * fineness)[:-1]
        return np.asarray(0.7 * ring + 0.15 * (np.roll(ring, 1, axis=0) + np.roll(ring, -1, axis=0)))

    def _sew(self, look: str, edge: np.ndarray, height: Callable[[np.ndarray], np.ndarray], step: float) -> None:
        import bpy  # noqa: F401  (it provides mathutils)
        from mathutils.geometry import delaunay_2d_cdt

        onward = np.roll(edge, -1, axis=0) - np.roll(edge, 1, axis=0)
        across = onward[:, ::-1] * (1, -1) / np.linalg.norm(onward, axis=1, keepdims=True) * step * 0.3
        hem = np.vstack([edge + across, edge - across])
        lines = (np.arange(low, high, step) for low, high in zip(edge.min(axis=0), edge.max(axis=0), strict=True))
        grid = np.dstack(np.meshgrid(*lines)).reshape(-1, 2)
        points = np.vstack([edge, hem[_depth(edge, hem) > step * 0.2], grid[_depth(edge, grid) > step * 0.7]])
        sides = [(n, (n + 1) % len(edge)) for n in range(len(edge))]
        found, _, faces, *_ = delaunay_2d_cdt(points.tolist(), sides, [], 0, 1e-6)
        points, faces = np.array(found), np.array(faces)
        faces = faces[_depth(edge, points[faces].mean(axis=1)) > 1e-5]
        self.kit.add(look, np.c_[points, height(points)], faces, crease=80)
        self._panels.append((edge, height))


def _highest(panels: list[Any], points: np.ndarray) -> np.ndarray:
    levels = [np.where(_depth(edge, points) > -0.004, height(points), 0) for edge, height in panels]
    return np.asarray(np.max([np.zeros(len(points)), *levels], axis=0))


def garment(
    name: str, words: str, clipart: str = "", clipped: bool = False, laid: bool = False, **fields: Any
) -> Callable[..., Any]:
    """A decorator that declares a garment on a hanger, and if `laid` also laid out. The top of its pattern is at y = 0.

    One that is `clipped` hangs below the hanger's bar.
    """

    def declare(pattern: Pattern) -> Pattern:
        @functools.wraps(pattern)
        def hung(kit: Kit, **options: Any) -> None:
            pattern(Cloth(kit), **options)
            _hanger(kit, clipped)

        @functools.wraps(pattern)
        def laid_out(kit: Kit, **options: Any) -> None:
            with kit.placed(turn=_HEAPED):
                pattern(Cloth(kit), **options)
            kit.grip(np.mean(bounds(kit), axis=0))

        usual: dict[str, Any] = {"large": True, "scales": (0.6, 1.1), "spare_triangles": 0} | fields
        thing(name, f"{words} worn hanging", clipart and f"{clipart} worn hanging", turn=6, **usual)(hung)
        if laid:
            thing(name, words, clipart, number=2, turn=14, has_front=False, **usual)(laid_out)
        return pattern

    return declare


def _hanger(kit: Kit, clipped: bool) -> None:
    top = 0.06 if clipped else -0.004
    hook = [(0, 0), (0, 0.045), (0.03, 0.06), (0.028, 0.1), (-0.015, 0.108), (-0.028, 0.075)]
    kit.tube(_HOOK, rounded([(x, y + top, -0.006) for x, y in hook], 2), 0.004, 6)
    kit.tube(
        _HANGER, rounded([(-0.19, top - 0.05, -0.012), (0, top + 0.012, -0.012), (0.19, top - 0.05, -0.012)]), 0.01
    )
    if clipped:
        kit.tube(_HOOK, [(-0.19, 0.012, -0.006), (0.19, 0.012, -0.006)], 0.004, 6)
        for _ in kit.both_sides():
            kit.box(_HOOK, (0.12, -0.002, 0.015), (0.02, 0.045, 0.05), 0.004)
    kit.grip((0, top + 0.06, 0))
