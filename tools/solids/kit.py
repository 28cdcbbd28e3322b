"""The modelling kit. It works in a solid's own frame: metres, x to the right, y up, z out of the front.

A `look` is as in looks.py. Faces may wind either way, and shapes may pass through each other.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from scenec.assets.records import Credit, Space, Triple
from scenec.base.records import replace
from scenec.importers.models.assembly import Piece
from scenec.importers.models.normals import CREASE_DEGREES, creased_normals
from scenec.importers.models.soup import area_vectors, unit
from tools.solids.looks import Material, material

Look = str | Material | Callable[[Any], str]  # a function is given the middle of each face


class Kit:
    def __init__(self, style: str, sources: Path) -> None:
        self.is_clipart = style == "clipart"
        self.sources = sources
        self.pieces: list[Piece] = []
        self.spaces: list[Space] = []
        self.grips: list[Triple] = []
        self.credits: list[Credit] = []
        self.fields: dict[str, Any] = {}  # any other fields of the record that the model works out
        self.frame = np.eye(4)
        self._state: Any = None

    @contextmanager
    def placed(self, at: Any = (0, 0, 0), turn: Any = (0, 0, 0), scale: Any = 1.0) -> Iterator[None]:
        """Within this, shapes are scaled, turned by degrees about x, then y, then z, and moved."""
        outer, inner = self.frame, np.eye(4)
        inner[:3, :3], inner[:3, 3] = rotation(turn) * np.broadcast_to(scale, 3), at
        self.frame = outer @ inner
        yield
        self.frame = outer

    def z_up(self) -> AbstractContextManager[None]:
        """Within this, coordinates are Blender's: z is up and the front is toward -y."""
        return self.placed(turn=(-90, 0, 0))

    @contextmanager
    def only_when(self, state: str) -> Iterator[None]:
        """Within this, shapes and spaces belong to the "open" or the "shut" state alone."""
        outer, self._state = self._state, state
        yield
        self._state = outer

    def both_sides(self) -> Iterator[int]:
        """Loop over this to make a shape and its mirror image in x."""
        for side in (1, -1):
            with self.placed(scale=(side, 1, 1)):
                yield side

    def space(self, kind: Any, low: Any, high: Any, **fields: Any) -> None:
        corners = self._moved(list(itertools.product(*zip(low, high, strict=True))))
        fields = {"only_when": self._state} | fields
        self.spaces.append(Space(kind, _triple(corners.min(axis=0)), _triple(corners.max(axis=0)), **fields))

    def grip(self, at: Any) -> None:
        self.grips.append(_triple(self._moved(at)))

    def add(
        self, look: Look, points: Any, faces: Any, uvs: Any = None, normals: Any = None, crease: float = CREASE_DEGREES
    ) -> None:
        """Polygons of numbered points. `uvs` and `normals` are for each point, and are worked out if not given."""
        points = np.asarray(points, float)
        cut = [_triangles(points, list(face)) for face in faces]
        triangles = np.array([triangle for face in cut for triangle in face])
        corners = points[triangles]
        normals = creased_normals(corners, crease) if normals is None else np.asarray(normals, float)[triangles]
        uvs = None if uvs is None else np.asarray(uvs, float)[triangles]
        if not callable(look):
            self.triangles(look, corners, normals, uvs)
            return
        looks = np.repeat([look(points[list(face)].mean(axis=0)) for face in faces], list(map(len, cut)))
        for each in dict.fromkeys(looks.tolist()):
            own = looks == each
            self.triangles(each, corners[own], normals[own], None if uvs is None else uvs[own])

    def triangles(self, look: str | Material, points: np.ndarray, normals: np.ndarray, uvs: Any = None) -> None:
        """Loose triangles; the arrays are [triangle, corner, ...]."""
        made = material(look, self.is_clipart) if isinstance(look, str) else look
        if uvs is None and made.texture is not None:
            uvs = _box_mapped(points) / made.tile + np.random.default_rng(len(self.pieces)).random(2)
        part = replace(made.part, only_when=made.part.only_when or self._state)
        order = slice(None, None, 1 if np.linalg.det(self.frame) > 0 else -1)
        normals = unit(normals @ np.linalg.inv(self.frame[:3, :3]))
        uvs = None if uvs is None else uvs[:, order]
        self.pieces.append(Piece(part, self._moved(points)[:, order], normals[:, order], uvs, made.texture))

    def skin(self, look: Look, rows: Any, closed: bool = True, **more: Any) -> None:
        """A surface through rows of points; `closed` makes each row a ring. `more` is as for `add`."""
        count, width, _ = np.shape(rows)
        steps = [(column, (column + 1) % width) for column in range(width if closed else width - 1)]
        starts = range(0, (count - 1) * width, width)
        faces = [(row + a, row + b, row + width + b, row + width + a) for row in starts for a, b in steps]
        self.add(look, np.reshape(rows, (-1, 3)), faces, **more)

    def lathe(self, look: Look, profile: Any, sides: int = 32, at: Any = (0, 0, 0), **more: Any) -> None:
        """Spin (radius, y) points round the y axis."""
        x, z = circle(sides).T
        rows = [np.c_[radius * x, np.full(sides, y), -radius * z] for radius, y in profile]
        self.skin(look, np.add(rows, at), **more)

    def ball(self, look: Look, at: Any, radii: Any, sides: int = 16) -> None:
        angles = np.linspace(0, math.pi, sides // 2 + 1)
        with self.placed(at, scale=radii):
            self.lathe(look, np.c_[np.sin(angles), -np.cos(angles)], sides, crease=90)

    def tube(self, look: Look, path: Any, radii: Any, sides: int = 10) -> None:
        """A round bar along a path, with flat ends. `radii` is one number, or one for each point."""
        path = np.asarray(path, float)
        ways = unit(np.gradient(path, axis=0))
        rings, across = [], np.eye(3)[np.abs(ways[0]).argmin()]
        for point, way, radius in zip(path, ways, np.broadcast_to(radii, len(path)), strict=True):
            other = unit(np.cross(way, across))
            across = np.cross(other, way)
            rings.append(point + radius * circle(sides) @ np.array([across, other]))
        rows = [np.tile(path[0], (sides, 1)), *rings, np.tile(path[-1], (sides, 1))]
        self.skin(look, rows, crease=min(max(CREASE_DEGREES, 400 / sides), 75))

    def box(self, look: Look, at: Any, size: Any, bevel: float = 0.0, steps: int = 0) -> None:
        """A box about `at`, its edges rounded in `steps` faces; by default more for a larger bevel."""
        half = np.asarray(size, float) / 2
        bevel = min(bevel, half.min())
        steps = steps or (1 if bevel < 0.007 else 2 if bevel < 0.016 else 4)
        # A sphere's eight octants, drawn apart to the corners.
        quarter = np.linspace(0, math.pi / 2, steps + 1)
        around = np.concatenate([quarter + turn * math.pi / 2 for turn in range(4)])
        rise, turn = np.meshgrid(np.r_[quarter - math.pi / 2, quarter], around, indexing="ij")
        normals = np.dstack([np.cos(rise) * np.cos(turn), np.sin(rise), -np.cos(rise) * np.sin(turn)])
        signs = np.array([[(x, y, z) for x, z in ((1, -1), (-1, -1), (-1, 1), (1, 1))] for y in (-1, 1)])
        points = at + signs.repeat(steps + 1, axis=0).repeat(steps + 1, axis=1) * (half - bevel) + bevel * normals
        ids = np.arange(rise.size).reshape(rise.shape)
        onward = np.roll(ids, -1, axis=1)
        faces = np.dstack([ids[:-1], onward[:-1], onward[1:], ids[1:]]).reshape(-1, 4).tolist()
        faces += [ids[0, :: steps + 1][::-1].tolist(), ids[-1, :: steps + 1].tolist()]
        self.add(look, points.reshape(-1, 3), faces, normals=normals.reshape(-1, 3))

    def block(self, look: Look, low: Any, high: Any, bevel: float = 0.0, steps: int = 0) -> None:
        """A box between two opposite corners."""
        self.box(look, np.add(low, high) / 2, np.abs(np.subtract(high, low)), bevel, steps)

    def beam(self, look: Look, start: Any, end: Any, section: tuple[float, float], bevel: float = 0.0) -> None:
        """A box from one point to another. The first side of its section is the level one, or x if it is upright."""
        x, y, z = np.subtract(end, start)
        turn = (math.degrees(math.atan2(math.hypot(x, z), y)), math.degrees(math.atan2(x, z)), 0)
        with self.placed(np.add(start, end) / 2, turn):
            self.box(look, (0, 0, 0), (section[0], math.hypot(x, y, z), section[1]), bevel)

    def prism(self, look: Look, outline: Any, back: float, front: float, bevel: float = 0.0) -> None:
        """An (x, y) outline drawn out along z, with the edges of its two faces rounded."""
        line = np.asarray(outline, float)
        if (line[:, 0] * np.roll(line[:, 1], -1) - line[:, 1] * np.roll(line[:, 0], -1)).sum() < 0:
            line = line[::-1]
        inward = unit(np.roll(line, -1, axis=0) - line) @ [[0, 1], [-1, 0]]
        before = np.roll(inward, 1, axis=0)
        mitre = (inward + before) / np.maximum(1 + (inward * before).sum(axis=1, keepdims=True), 0.3)
        angles = np.linspace(0, math.pi / 2, 4) if bevel else np.zeros(1)
        edge = list(zip(bevel * (1 - np.sin(angles)), bevel * (1 - np.cos(angles)), strict=True))
        levels = [(inset, back + rise) for inset, rise in edge] + [(inset, front - rise) for inset, rise in edge[::-1]]
        points = np.array([np.c_[line + inset * mitre, np.full(len(line), z)] for inset, z in levels])
        ids = np.arange(len(levels) * len(line)).reshape(len(levels), -1)
        onward = np.roll(ids, -1, axis=1)
        faces = np.dstack([ids[:-1], onward[:-1], onward[1:], ids[1:]]).reshape(-1, 4).tolist()
        self.add(look, points.reshape(-1, 3), [*faces, ids[0, ::-1].tolist(), ids[-1].tolist()])

    def _moved(self, points: Any) -> np.ndarray:
        return np.asarray(np.asarray(points, float) @ self.frame[:3, :3].T + self.frame[:3, 3])


def rotation(degrees: Any) -> np.ndarray:
    """The matrix that turns about x, then y, then z."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    return np.asarray(np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]]) @ about_y @ about_x)


def circle(sides: int) -> np.ndarray:
    angles = np.arange(sides) * math.tau / sides
    return np.asarray(np.c_[np.cos(angles), np.sin(angles)])


def rounded(points: Any, rounds: int = 3) -> np.ndarray:
    """A smooth line with the same ends, by Chaikin's corner cutting."""
    line = np.asarray(points, float)
    for _ in range(rounds):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
        line = np.vstack([line[:1], cuts.reshape(-1, line.shape[1]), line[-1:]])
    return line


def _triple(values: np.ndarray) -> Triple:
    x, y, z = (values.round(4) + 0.0).tolist()
    return x, y, z


def _triangles(points: np.ndarray, face: list[int]) -> list[list[int]]:
    if len(face) <= 4:
        return [[face[0], face[step], face[step + 1]] for step in range(1, len(face) - 1)]
    import bpy  # noqa: F401  (it provides mathutils)
    from mathutils.geometry import tessellate_polygon

    ring = points[face]
    facing = np.cross(ring, np.roll(ring, -1, axis=0)).sum(axis=0)
    cut = np.array(face)[np.array(tessellate_polygon([ring.tolist()]), int).reshape(-1, 3)]
    return list(np.where((area_vectors(points[cut]) @ facing < 0)[:, None], cut[:, ::-1], cut).tolist())


def _box_mapped(points: np.ndarray) -> np.ndarray:
    """uvs in metres. Each triangle is seen along its nearest axis, with u along the longer of the other two."""
    by_length = np.argsort(-np.ptp(points.reshape(-1, 3), axis=0), kind="stable")
    others = np.array([by_length[by_length != axis] for axis in range(3)])
    axes = others[np.abs(area_vectors(points)).argmax(axis=1)]
    return np.asarray(np.take_along_axis(points, axes[:, None, :], axis=2) * (1, -1))
