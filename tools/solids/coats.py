"""Painting shapes by where their points are. The paint is baked into a texture of their own.

    kit.lathe("skin #b3201c gloss", profile)
    for paint in coat(kit, "skin"):
        paint.mottle("#d9b23c", 0.02, share=0.3)
        paint.tint("#6b7a2a", ramp(paint.y, 0.06, 0.07))

Lengths are metres in the kit's frame at the time. Clip art is left plain, unless the coat holds `markings`.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

import bpy
import cv2
import numpy as np
from PIL import Image

from scenec.base.records import replace
from scenec.importers.models.soup import point_ids, unit
from tools.solids.kit import Kit

_LATTICE = 32
_VALUES = np.random.default_rng(1).normal(size=_LATTICE**3).astype(np.float32)
_SITES = np.random.default_rng(2).random((_LATTICE**3, 3)).astype(np.float32) - 0.5
_RELIEF_LIGHT = np.array([0.1, 0.9, 0.4], np.float32)
_ISLAND_RADIANS, _ISLAND_MARGIN = 1.25, 0.012


def ramp(values: Any, start: float, end: float) -> np.ndarray:
    """0 at `start` and 1 at `end`, with a smooth step between."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def rgb(colour: str) -> np.ndarray:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255


def solid_noise(points: np.ndarray, size: Any, seed: int = 0) -> np.ndarray:
    """Value noise with a deviation of about 1, in lumps of `size`: one length, or one for each axis."""
    scaled = (points / np.asarray(size)).astype(np.float32) + np.float32(7.31 * seed)
    scaled += 0.35 * np.sin(1.3 * scaled[..., [1, 2, 0]])  # hides the lattice
    corner = np.floor(scaled).astype(np.int32)
    far = ramp(scaled - corner, 0, 1)
    shares, total = (1 - far, far), np.zeros(points.shape[:-1], np.float32)
    for x, y, z in itertools.product((0, 1), repeat=3):
        total += (
            _VALUES[_slot(corner + np.array((x, y, z), np.int32))]
            * shares[x][..., 0]
            * shares[y][..., 1]
            * shares[z][..., 2]
        )
    return total * 1.55


def _slot(corner: np.ndarray) -> np.ndarray:
    wrapped = corner & (_LATTICE - 1)
    return np.asarray((wrapped[..., 0] * _LATTICE + wrapped[..., 1]) * _LATTICE + wrapped[..., 2])


class Paint:
    """The colour of each texel, with the place and the normal of its point. Grain is left out of clip art."""

    def __init__(self, points: np.ndarray, normals: np.ndarray, colours: np.ndarray, has_grain: bool) -> None:
        self.points, self.normals, self.colours, self.has_grain = points, normals, colours, has_grain
        self.x, self.y, self.z = points.T
        self.radius, self.angle = np.hypot(self.x, self.z), np.arctan2(self.x, self.z)  # about the y axis
        self.up = normals[:, 1]
        self._seeds = itertools.count(1)

    def noise(self, size: Any) -> np.ndarray:
        return solid_noise(self.points, size, next(self._seeds))

    def cells(self, size: Any, jitter: float = 0.8) -> tuple[np.ndarray, np.ndarray]:
        """Worley's distances, in cells: to the nearest site, and to the border with the next."""
        scaled = (self.points / np.asarray(size)).astype(np.float32) + np.float32(3.7 * next(self._seeds))
        corner = np.floor(scaled).astype(np.int32)
        sites = (corner + np.array(step, np.int32) for step in itertools.product((0, 1), repeat=3))
        gaps = np.sort([np.linalg.norm(at + jitter * _SITES[_slot(at)] - scaled, axis=1) for at in sites], axis=0)
        return gaps[0], gaps[1] - gaps[0]

    def tint(self, colour: str, share: Any) -> None:
        self.colours += (rgb(colour) - self.colours) * np.clip(share, 0, 1).reshape(-1, 1).astype(np.float32)

    def shade(self, factor: Any) -> None:
        """Darken or lighten. The darks grow richer, as they do in food and skin."""
        self.colours = np.clip(self.colours, 0, 1)
        factor = np.maximum(factor, 0.05).reshape(-1, 1)
        self.colours *= (factor ** (1.25 - 0.5 * self.colours)).astype(np.float32)

    def mottle(self, colour: str, size: Any, share: Any = 0.5) -> None:
        """Soft blotches."""
        if self.has_grain:
            self.tint(colour, share * ramp(self.noise(size) + 0.5 * self.noise(np.divide(size, 2.7)), -0.7, 1.5))

    def specks(self, colour: str, size: Any, share: Any = 1.0, rarity: float = 1.6) -> None:
        if self.has_grain:
            self.tint(colour, share * ramp(self.noise(size), rarity - 0.3, rarity + 0.3))

    def grain(self, size: Any, depth: Any = 0.05) -> None:
        if self.has_grain:
            self.shade(1 + depth * self.noise(size))

    def relief(self, size: Any, depth: Any = 0.08) -> None:
        """Small bumps, as lit from above."""
        if self.has_grain:
            seed, step = next(self._seeds), 0.35 * np.min(size) * _RELIEF_LIGHT
            slope = solid_noise(self.points - step, size, seed) - solid_noise(self.points + step, size, seed)
            self.shade(1 + depth * slope)

    def scales(self, size: Any, depth: Any = 0.35, jitter: float = 0.6) -> None:
        if self.has_grain:
            middle, border = self.cells(size, jitter)
            self.shade(1 + depth * (0.45 - 0.5 * middle - (1 - ramp(border, 0, 0.16))))

    def blob(self, colour: str, at: Any, radii: Any, soft: float = 0.1) -> None:
        """Within an ellipsoid, and its mirror image in x."""
        reach = np.linalg.norm((np.c_[np.abs(self.x), self.y, self.z] - at) / radii, axis=1)
        self.tint(colour, ramp(reach, 1 + soft, 1 - soft))

    def line(self, colour: str, path: Any, width: float, axes: tuple[int, ...] = (0, 1, 2)) -> None:
        """Near a path that is given on those axes, and near its mirror image in x."""
        points, path = np.c_[np.abs(self.x), self.y, self.z][:, axes], np.asarray(path, float)
        nearest = np.full(len(points), np.inf)
        for start, end in itertools.pairwise(path):
            along = np.clip((points - start) @ (end - start) / np.sum((end - start) ** 2), 0, 1)
            nearest = np.minimum(nearest, np.linalg.norm(points - start - along[:, None] * (end - start), axis=1))
        self.tint(colour, ramp(nearest, 0.7 * width, 0.3 * width))


def coat(kit: Kit, names: str, side: int = 320, markings: bool = False) -> Iterator[Paint]:
    """Loop over this to paint the shapes of the named parts that have no texture yet."""
    if kit.is_clipart and not markings:
        return
    own = [n for n, piece in enumerate(kit.pieces) if piece.part.name in names.split() and piece.texture is None]
    pieces = [kit.pieces[number] for number in own]
    counts = [len(piece.points) for piece in pieces]
    inverse = np.linalg.inv(kit.frame)
    corners = np.concatenate([piece.points for piece in pieces]) @ inverse[:3, :3].T + inverse[:3, 3]
    normals = np.concatenate([piece.normals for piece in pieces]) @ kit.frame[:3, :3]
    uvs = _unwrapped(corners)
    owners, weights, is_between = _texels(uvs * side, side)
    points, normals = (np.einsum("tc,tcx->tx", weights, each[owners]).astype(np.float32) for each in (corners, normals))
    colours = np.repeat([piece.part.color for piece in pieces], counts, axis=0)[owners].astype(np.float32)
    paint = Paint(points, unit(normals), colours, not kit.is_clipart)
    yield paint
    pixels = np.rint(np.clip(paint.colours, 0, 1) * 255).astype(np.uint8).reshape(side, side, 3)
    # What lies between the islands is never seen sharply, and packs better blurred.
    image = Image.fromarray(np.where(is_between[..., None], cv2.GaussianBlur(pixels, (0, 0), 6), pixels))
    for number, piece, places in zip(own, pieces, np.split(uvs, np.cumsum(counts)[:-1]), strict=True):
        kit.pieces[number] = replace(piece, part=replace(piece.part, color=(1.0, 1.0, 1.0)), uvs=places, texture=image)


def blender_object(corners: np.ndarray) -> tuple[Any, np.ndarray]:
    """[triangle, corner, 3] points welded into the scene's only object, and which of the triangles it has."""
    _, firsts, ids = np.unique(point_ids(corners), return_index=True, return_inverse=True)
    faces = ids.reshape(-1, 3)
    kept = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
    for other in list(bpy.data.objects):
        bpy.data.objects.remove(other)
    thing = bpy.data.objects.new("shape", bpy.data.meshes.new("shape"))
    thing.data.from_pydata(corners.reshape(-1, 3)[firsts].tolist(), [], faces[kept].tolist())
    bpy.context.scene.collection.objects.link(thing)
    return thing, kept


def _unwrapped(corners: np.ndarray) -> np.ndarray:
    """[triangle, corner, 2] places in a square, none of which overlap."""
    thing, kept = blender_object(corners / np.ptp(corners))
    bpy.context.view_layer.objects.active = thing
    thing.select_set(True)
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=_ISLAND_RADIANS, island_margin=_ISLAND_MARGIN, scale_to_bounds=True)
    bpy.ops.object.mode_set(mode="OBJECT")
    places, uvs = np.empty(6 * kept.sum(), np.float32), np.zeros((len(corners), 3, 2))
    thing.data.uv_layers[0].data.foreach_get("uv", places)
    uvs[kept] = 0.01 + 0.98 * places.reshape(-1, 3, 2)
    return uvs


def _texels(places: np.ndarray, side: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each texel: the nearest triangle, the weights of that triangle's corners, and whether it is far from any."""
    edges = (places[:, 1:] - places[:, :1]).transpose(0, 2, 1)
    areas = np.abs(np.linalg.det(edges))
    owners = np.full((side, side), -1, np.int32)
    for number in np.argsort(areas)[np.sort(areas) > 1e-4].tolist():
        cv2.fillConvexPoly(owners, np.rint((places[number] - 0.5) * 16).astype(np.int32), number, shift=4)
    gaps = (owners < 0).astype(np.uint8)
    distances, nearest = cv2.distanceTransformWithLabels(gaps, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    filled = np.flatnonzero(owners >= 0)[nearest.ravel().astype(int) - 1]
    owner, texels = owners.ravel()[filled], np.c_[filled % side, filled // side] + 0.5
    inverses = np.linalg.inv(np.where((areas > 1e-4)[:, None, None], edges, np.eye(2)))
    along = np.einsum("tij,tj->ti", inverses[owner], texels - places[owner, 0])
    weights = np.c_[1 - along.sum(axis=1), along].clip(-0.5, 1.5)
    return owner, weights / weights.sum(axis=1, keepdims=True), distances > 2
