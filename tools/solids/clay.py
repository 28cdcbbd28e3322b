"""Soft and grown shapes: limbs, leaves, lumps, heaps, and shapes melted into one skin."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np

from scenec.base.records import replace
from scenec.importers.models.normals import creased_normals
from scenec.importers.models.soup import unit
from tools.solids.coats import blender_object, solid_noise
from tools.solids.kit import Kit, Look, circle, rounded

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
LEAF = (0.08, 0.7, 1.0, 0.9, 0.55, 0.0)  # widths from the base to the tip
PETAL = (0.15, 0.55, 0.9, 1.0, 0.85, 0.3)


def limb(kit: Kit, look: Look, stations: Any, sides: int = 10, rounds: int = 2) -> np.ndarray:
    """Add a smooth bar with round ends through (x, y, z, radius) stations, and return its smoothed stations."""
    line = rounded(stations, rounds if len(stations) > 2 else 0)
    caps = []
    for end, inner in ((line[0], line[1]), (line[-1], line[-2])):
        out = unit(end[:3] - inner[:3]) * end[3]
        caps.append([(*end[:3] + out * math.sin(angle), end[3] * math.cos(angle)) for angle in (0.6, 1.1, 1.55)])
    whole = np.vstack([caps[0][::-1], line, caps[1]])
    kit.tube(look, whole[:, :3], whole[:, 3], sides)
    return line


def trunk(kit: Kit, look: Look, sections: Any, sides: int = 20, rounds: int = 2) -> None:
    """A closed body along z through (z, y, half width, half height) sections."""
    line = rounded(sections, rounds)
    line = np.vstack([line[0] * (1, 1, 0, 0), line, line[-1] * (1, 1, 0, 0)])
    x, y = circle(sides).T
    kit.skin(look, [np.c_[wide * x, level + high * y, np.full(sides, z)] for z, level, wide, high in line], crease=80)


def blade(
    kit: Kit, look: Look, path: Any, width: float, widths: Any = LEAF, fold: float = 0.2, across: Any = None
) -> None:
    """A leaf or petal along a midrib. Its sides rise by the share `fold`, and lie level unless `across` is given."""
    line = rounded(path, 2 if len(path) > 2 else 0)
    lengths = np.r_[0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()]
    shares = (1 - np.cos(np.linspace(0.3, math.pi - 0.3, len(widths))) / math.cos(0.3)) / 2
    rib = np.transpose([np.interp(shares * lengths[-1], lengths, axis) for axis in line.T])
    side = (
        unit(np.add(np.cross((0, 1, 0), rib[-1] - rib[0]), (1e-09, 0, 0)))
        if across is None
        else np.asarray(across, float)
    )
    up = unit(np.cross(np.gradient(rib, axis=0), side))
    halves = np.asarray(widths)[:, None] * width / 2
    kit.skin(look, [rib + halves * (way * side + abs(way) * fold * up) for way in (-1, 0, 1)], closed=False, crease=120)


def lobed(kit: Kit, look: Look, profile: Any, lobes: int, depth: float, sides: int = 48, twist: float = 0.0) -> None:
    """A lathed shape with creases down it, as deep as that share of its radius. `twist` is in radians a metre."""
    angles = np.arange(sides) * math.tau / sides
    bulge = 1 - depth * (1 - np.abs(np.sin(angles * lobes / 2)) ** 0.7)
    rows = [
        np.c_[
            radius * bulge * np.cos(angles + twist * y), np.full(sides, y), -radius * bulge * np.sin(angles + twist * y)
        ]
        for radius, y in profile
    ]
    kit.skin(look, rows, crease=70)


@contextmanager
def lumpy(kit: Kit, size: Any, depth: Any, crease: float = 70) -> Iterator[None]:
    """Within this, shapes are pushed about by `depth`, in lumps of `size`. Both are in the solid's own frame."""
    first = len(kit.pieces)
    yield
    for number, piece in enumerate(kit.pieces[first:], first):
        points = piece.points + depth * np.stack([solid_noise(piece.points, size, seed) for seed in (1, 2, 3)], axis=-1)
        kit.pieces[number] = replace(piece, points=points, normals=creased_normals(points, crease))


@contextmanager
def melted(kit: Kit, triangles: int = 3000, fineness: int = 90, soften: int = 6) -> Iterator[None]:
    """Within this, closed shapes melt into one skin with the first one's look, on a grid of `fineness` cells a side."""
    first = len(kit.pieces)
    yield
    corners = np.concatenate([piece.points for piece in kit.pieces[first:]])
    size = float(np.ptp(corners.reshape(-1, 3), axis=0).max())
    thing, _ = blender_object(corners / size)
    thing.modifiers.new("melt", "REMESH").voxel_size = 1 / fineness
    thing.modifiers.new("soften", "SMOOTH").iterations = soften
    quads = len(thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.polygons)
    thing.modifiers.new("thin", "DECIMATE").ratio = min(1.0, triangles / (2 * quads))
    thing.modifiers.new("cut", "TRIANGULATE")
    data = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    faces = np.array([face.vertices for face in data.polygons])
    points, normals = (np.array([getattr(vertex, name) for vertex in data.vertices]) for name in ("co", "normal"))
    kit.pieces[first:] = [replace(kit.pieces[first], points=points[faces] * size, normals=normals[faces], uvs=None)]


def heaped(kit: Kit, count: int, radius: float, height: float, y: float = 0.0, tilt: float = 35) -> Iterator[int]:
    """Loop over this to lay things evenly over a mound, each turned at random and tilted by up to `tilt` degrees."""
    random = np.random.default_rng(count)
    gap = radius / math.sqrt(count)
    for number in range(count):
        out, angle = math.sqrt((number + 0.3) / count), number * GOLDEN_ANGLE
        at = np.array([radius * out * math.cos(angle), y + height * (1 - out**2), radius * out * math.sin(angle)])
        at += random.uniform(-0.3, 0.3, 3) * gap * (1, 1.5 * (1 - out) * (height > 0), 1)
        with (
            kit.placed(at, (random.uniform(-tilt, tilt), 0, random.uniform(-tilt, tilt))),
            kit.placed(turn=(0, random.uniform(0, 360), 0), scale=random.uniform(0.88, 1.1)),
        ):
            yield number


def around(kit: Kit, count: int, start: float = 0.0) -> Iterator[int]:
    """Loop over this to repeat a shape at even turns about the y axis."""
    for number in range(count):
        with kit.placed(turn=(0, start + 360 * number / count, 0)):
            yield number


def pick(looks: str, number: int) -> str:
    """A look with one of its several colours, which take turns."""
    colours = [word for word in looks.split() if word.startswith("#")]
    name, *rest = (word for word in looks.split() if not word.startswith("#"))
    return " ".join([name, colours[number % len(colours)], *rest])
