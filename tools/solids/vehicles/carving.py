"""Cutting shapes out of shapes, and the side views from which vehicles are drawn."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np

from scenec.importers.models.assembly import Piece
from scenec.importers.models.soup import area_vectors, point_ids, unit
from tools.solids.kit import Kit
from tools.solids.looks import Material


def filleted(corners: Any, radius: Any, steps: int = 4) -> np.ndarray:
    """A closed outline with its corners rounded. `radius` is one number, or one for each corner; 0 leaves it sharp."""
    corners = np.asarray(corners, float)
    shares = np.linspace(0, 1, steps + 1)[:, None]
    line = []
    neighbours = np.roll(corners, 1, axis=0), np.roll(corners, -1, axis=0)
    for corner, before, after, reach in zip(corners, *neighbours, np.broadcast_to(radius, len(corners)), strict=True):
        start, end = (unit(to) * min(reach, 0.49 * np.linalg.norm(to)) for to in (before - corner, after - corner))
        line.append(corner + (1 - shares) ** 2 * start + shares**2 * end if reach else corner)
    return np.vstack(line)


def slab(kit: Kit, look: str, side_view: Any, across: Any, bevel: float = 0.0) -> None:
    """A (z, y) outline drawn out along x: between two values, or as far as one to each side."""
    left, right = across if np.ndim(across) else (-across, across)
    with kit.placed(turn=(0, -90, 0)):
        kit.prism(look, side_view, -right, -left, bevel)


def scratch(kit: Kit) -> Kit:
    """An empty kit of the same style."""
    return Kit("clipart" if kit.is_clipart else "starter", kit.sources)


@contextmanager
def carved(kit: Kit) -> Iterator[tuple[Kit, Kit]]:
    """Yields kits for the stock and for the cutters, and adds what is left of the stock.

    Every shape must be closed. A cut face has its cutter's look.
    """
    stock, cutters = scratch(kit), scratch(kit)
    yield stock, cutters
    bpy.ops.wm.read_factory_settings(use_empty=True)
    pieces = stock.pieces + cutters.pieces
    things = [_object(piece, number) for number, piece in enumerate(pieces)]
    for thing in things[: len(stock.pieces)]:
        for cutter in things[len(stock.pieces) :]:
            cut = thing.modifiers.new("cut", "BOOLEAN")
            cut.object, cut.solver = cutter, "MANIFOLD"
        data = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
        points = np.array([[data.vertices[index].co for index in face.vertices] for face in data.loop_triangles])
        shades = np.array([item.vector for item in data.attributes["shade"].data])
        normals = shades[[list(face.loops) for face in data.loop_triangles]]
        owners = np.array([data.attributes["owner"].data[face.polygon_index].value for face in data.loop_triangles])
        if owners.max() < len(stock.pieces):
            raise ValueError("nothing was cut: a shape is not closed, or the cutters miss it")
        for owner in np.unique(owners):
            kit.triangles(Material(pieces[owner].part), points[owners == owner], normals[owners == owner])


def _object(piece: Piece, number: int) -> Any:
    numbers = point_ids(piece.points)
    whole = (numbers != np.roll(numbers, 1, axis=1)).all(axis=1)
    is_outward = (area_vectors(piece.points) * piece.points[:, 0]).sum() > 0
    points, normals = (np.asarray(each)[whole, :: 1 if is_outward else -1] for each in (piece.points, piece.normals))
    _, firsts, ids = np.unique(point_ids(points), return_index=True, return_inverse=True)
    data = bpy.data.meshes.new("shape")
    data.from_pydata(points.reshape(-1, 3)[firsts].tolist(), [], ids.reshape(-1, 3).tolist())
    data.attributes.new("shade", "FLOAT_VECTOR", "CORNER").data.foreach_set("vector", normals.ravel())
    data.attributes.new("owner", "INT", "FACE").data.foreach_set("value", [number] * len(points))
    thing = bpy.data.objects.new("shape", data)
    bpy.context.scene.collection.objects.link(thing)
    return thing
