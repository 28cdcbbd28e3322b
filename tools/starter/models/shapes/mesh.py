"""A small modelling kit. Lengths are in metres, and `look` is as in finishes.py."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import radians, tau
from typing import Any

import bmesh
import bpy
import numpy as np
from mathutils import Euler, Matrix, Vector

from tools.starter.models.finishes import material

Look = str | Callable[[Any], str]  # a function is given the centre of each face


class Mesh:
    def __init__(self) -> None:
        self.points: list[Any] = []
        self.faces: list[list[int]] = []
        self.looks: list[str] = []
        self.frame = Matrix.Identity(4)

    @contextmanager
    def placed(self, at: Any = (0, 0, 0), turn: Any = (0, 0, 0), scale: Any = (1, 1, 1)) -> Iterator[None]:
        outer = self.frame
        self.frame = outer @ Matrix.LocRotScale(Vector(at), Euler([radians(angle) for angle in turn]), Vector(scale))
        yield
        self.frame = outer

    def add(self, look: Look, points: Any, faces: Any) -> None:
        points, first = np.asarray(points, float), len(self.points)
        self.points += [self.frame @ Vector(point) for point in points]
        for face in faces:
            self.faces.append([first + index for index in face])
            self.looks.append(look if isinstance(look, str) else look(points[list(face)].mean(axis=0)))

    def skin(self, look: Look, rows: Any, closed: bool = True) -> None:
        """A surface through rows of points; `closed` makes each row a ring."""
        count, width, _ = np.shape(rows)
        steps = [(column, (column + 1) % width) for column in range(width if closed else width - 1)]
        starts = range(0, (count - 1) * width, width)
        faces = [(row + a, row + b, row + width + b, row + width + a) for row in starts for a, b in steps]
        self.add(look, np.reshape(rows, (-1, 3)), faces)

    def lathe(self, look: Look, profile: Any, sides: int = 48) -> None:
        """Spin (radius, z) points round the z axis."""
        self.skin(look, [np.c_[radius * circle(sides), np.full(sides, z)] for radius, z in profile])

    def ball(self, look: Look, at: Any, radii: Any, sides: int = 24) -> None:
        angles = np.linspace(0, tau / 2, sides // 2 + 1)
        with self.placed(at, scale=np.broadcast_to(radii, 3)):
            self.lathe(look, np.c_[np.sin(angles), -np.cos(angles)], sides)

    def tube(self, look: Look, path: Any, radii: Any, sides: int = 12) -> None:
        path = np.asarray(path, float)
        rings, across = [], Vector(path[1] - path[0]).orthogonal()
        for point, way, radius in zip(path, np.gradient(path, axis=0), np.broadcast_to(radii, len(path)), strict=True):
            other = Vector(way).cross(across).normalized()
            across = other.cross(Vector(way)).normalized()
            rings.append(point + radius * circle(sides) @ np.array([across, other]))
        self.skin(look, [np.tile(path[0], (sides, 1)), *rings, np.tile(path[-1], (sides, 1))])

    def box(self, look: Look, at: Any, size: Any, bevel: float = 0.0) -> None:
        solid = bmesh.new()
        bmesh.ops.create_cube(solid, size=1, matrix=Matrix.LocRotScale(Vector(at), None, Vector(size)))
        if bevel:
            bmesh.ops.bevel(solid, geom=solid.edges, offset=bevel, segments=3, profile=0.5, affect="EDGES")
        solid.verts.index_update()
        self.add(look, [vertex.co for vertex in solid.verts], [[v.index for v in face.verts] for face in solid.faces])

    def text(self, look: str, words: str, at: Any, size: float) -> None:
        """Lettering that lies in the xy plane."""
        curve = bpy.data.curves.new("text", "FONT")
        curve.body, curve.size, curve.align_x, curve.align_y = words, size, "CENTER", "CENTER"
        curve.offset = size / 90
        flat = bpy.data.meshes.new_from_object(bpy.data.objects.new("text", curve))
        self.add(look, [vertex.co + Vector(at) for vertex in flat.vertices], [f.vertices for f in flat.polygons])

    def finish(self, name: str) -> Any:
        data = bpy.data.meshes.new(name)
        data.from_pydata(self.points, [], self.faces)
        slots = list(dict.fromkeys(self.looks))
        for look in slots:
            data.materials.append(material(look))
        data.polygons.foreach_set("material_index", [slots.index(look) for look in self.looks])
        data.shade_smooth()
        data.set_sharp_from_angle(angle=radians(38))
        thing = bpy.data.objects.new(name, data)
        bpy.context.scene.collection.objects.link(thing)
        # Large faces stay flat beside their small bevels.
        thing.modifiers.new("normals", "WEIGHTED_NORMAL").keep_sharp = True
        return thing


def circle(sides: int) -> Any:
    angles = np.arange(sides) * tau / sides
    return np.c_[np.cos(angles), np.sin(angles)]


def rounded(points: Any, rounds: int = 3) -> Any:
    """A smooth line with the same ends, by Chaikin's corner cutting."""
    line = np.asarray(points, float)
    for _ in range(rounds):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
        line = np.vstack([line[:1], cuts.reshape(-1, line.shape[1]), line[-1:]])
    return line
