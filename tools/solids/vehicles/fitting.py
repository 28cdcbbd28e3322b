"""Measuring and altering what is already in a kit."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import bpy
import numpy as np

from scenec.assets.records import Rect
from scenec.base.records import replace
from scenec.importers.models.soup import area_vectors
from tools.solids.kit import Kit

OPEN_SKY = 3.0  # the headroom of a surface with nothing above it
Span = tuple[float, float]


def heights_at(kit: Kit, x: float, z: float) -> np.ndarray:
    """The heights at which an upright line meets the model."""
    corners = np.concatenate([piece.points for piece in kit.pieces]) - (x + 1e-5, 0, z + 2e-5)
    corners = corners[np.abs(area_vectors(corners)[:, 1]) > 1e-12]
    after, before = np.roll(corners, -1, axis=1), np.roll(corners, 1, axis=1)
    weights = after[..., 0] * before[..., 2] - after[..., 2] * before[..., 0]
    weights /= weights.sum(axis=1, keepdims=True)
    return np.asarray((weights * corners[..., 1]).sum(axis=1)[(weights >= 0).all(axis=1)])


def _top_of(kit: Kit, half_width: float, along: Span, below: float = np.inf) -> float:
    """The usual height of the model's top over a patch, leaving out what is higher than `below`."""
    lines = [heights_at(kit, x, z) for x in (0, half_width / 2) for z in np.linspace(*along, 5)[1:-1]]
    return float(np.median([heights[heights < below].max() for heights in lines]))


def surface(kit: Kit, name: str, half_width: float, along: Span, below: float = np.inf, room: float = OPEN_SKY) -> None:
    """Declare a surface on the centre line, at the height that the model has there."""
    y = _top_of(kit, half_width, along, below)
    kit.space("surface", (-half_width, y, along[0]), (half_width, y + room, along[1]), name=name)


def hollow(kit: Kit, name: str, half_width: float, up: Span, along: Span, seen: str = "glass") -> None:
    kit.space("hollow", (-half_width, up[0], along[0]), (half_width, up[1], along[1]), name=name, seen=seen)


def clearance(kit: Kit, half_width: float, along: Span) -> None:
    """Declare the room between the axles, up to the lowest thing there."""
    lines = [heights_at(kit, x, z) for x in np.linspace(0, half_width, 6) for z in np.linspace(*along, 7)]
    kit.space("clearance", (-half_width, 0, along[0]), (half_width, np.concatenate(lines).min(), along[1]))


def grips(kit: Kit, at: Any) -> None:
    """Declare a grip and its mirror image."""
    for _ in kit.both_sides():
        kit.grip(at)


def remove(kit: Kit, part: str, where: Callable[..., Any], look: str | None = None) -> None:
    """Take away the triangles of a part for whose middles `where(x, y, z)` holds; with a `look`, give them that."""
    for number, piece in enumerate(list(kit.pieces)):
        if piece.part.name == part and piece.normals is not None:
            chosen = where(*piece.points.mean(axis=1).T)
            uvs = None if piece.uvs is None else piece.uvs[~chosen]
            kit.pieces[number] = replace(piece, points=piece.points[~chosen], normals=piece.normals[~chosen], uvs=uvs)
            if look and chosen.any():
                kit.triangles(look, piece.points[chosen], piece.normals[chosen])
    kit.pieces[:] = [piece for piece in kit.pieces if len(piece.points)]


def paint_over(kit: Kit, part: str, box: Rect, source: Rect) -> None:
    """Cover a box of a part's texture with another box of it, stretched. Both are in shares of the texture."""
    for texture in (piece.texture for piece in kit.pieces if piece.part.name == part and piece.texture):
        (left, top, right, bottom), taken = np.rint(np.multiply((box, source), texture.size * 2)).astype(int).tolist()
        texture.paste(texture.crop(taken).resize((right - left, bottom - top)), (left, top))


def repaint(kit: Kit, part: str, look: str, up: Span, along: Span = (-99, 99)) -> None:
    """Give another look to a band of a part, with straight edges. Call it outside `kit.placed`."""
    for number, piece in enumerate(kit.pieces):
        if piece.part.name == part and piece.normals is not None:
            corners = np.dstack([piece.points, piece.normals])
            for axis, level in ((1, up[0]), (1, up[1]), (2, along[0]), (2, along[1])):
                corners = _cut(corners, axis, level + 1e-5)
            kit.pieces[number] = replace(piece, points=corners[..., :3], normals=corners[..., 3:], uvs=None)
    remove(kit, part, lambda x, y, z: (up[0] < y) & (y < up[1]) & (along[0] < z) & (z < along[1]), look)


def _cut(corners: np.ndarray, axis: int, level: float) -> np.ndarray:
    """The same surface, with each triangle that crosses a plane cut into three along it."""
    is_over = corners[..., axis] > level
    crosses = is_over.any(axis=1) & ~is_over.all(axis=1)
    lone = (is_over != (is_over.sum(axis=1, keepdims=True) == 2))[crosses].argmax(axis=1)
    a, b, c = (corners[crosses][np.arange(len(lone)), (lone + step) % 3] for step in range(3))
    ab, ac = (a + (end - a) * ((level - a[:, axis]) / (end - a)[:, axis])[:, None] for end in (b, c))
    thirds = [np.stack(third, axis=1) for third in ((a, ab, ac), (ab, b, c), (ab, c, ac))]
    return np.concatenate([corners[~crosses], *thirds])


def letter_sides(kit: Kit, look: str, words: str, at: Any, size: float) -> None:
    """Write on both flanks, about `at` and its mirror image, so that each side reads from left to right."""
    curve = bpy.data.curves.new("words", "FONT")
    curve.body, curve.size, curve.align_x, curve.align_y = words, size, "CENTER", "CENTER"
    curve.resolution_u = 3
    flat = bpy.data.meshes.new_from_object(bpy.data.objects.new("words", curve))
    for turn in (0, 180):
        with kit.placed((0, 0, at[2]), (0, turn, 0)), kit.placed((at[0], at[1], 0), (0, 90, 0)):
            kit.add(look, [vertex.co for vertex in flat.vertices], [face.vertices for face in flat.polygons])


def ice_cream_trimmings(kit: Kit, half: float, roof: float, z: float) -> None:
    """A hatch, an awning and a name on each flank about that z, and a cornet on the roof."""
    pink, white = "trimmings #e83e8c satin", "cream #fffaf0 satin"
    for _ in kit.both_sides():
        kit.box("hatch #38506a gloss", (half - 0.03, roof - 0.72, z), (0.1, 0.62, 1.7))
        for number, along in enumerate(np.linspace(-0.8, 0.8, 9)):
            with kit.placed((half + 0.08, roof - 0.36, z + along), (0, 0, -40)):
                kit.box((pink, white)[number % 2], (0, 0, 0), (0.36, 0.02, 0.2))
    letter_sides(kit, pink, "ICE CREAM", (half + 0.02, roof - 1.28, z), 0.36)
    kit.lathe("cornet #dfa558 matte", [(0.06, -0.05), (0.27, 0.62), (0, 0.62)], 14, (0, roof, z))
    for look, y, radius in ((pink, 0.72, 0.3), (white, 1.02, 0.23)):
        kit.ball(look, (0, roof + y, z), radius, 14)
    kit.spaces = [space for space in kit.spaces if space.name != "roof"]
