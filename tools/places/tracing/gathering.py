"""Soft light, which changes slowly, and so is gathered on a coarse grid over the picture and smoothed there."""

from __future__ import annotations

import math
from typing import Any

from tools.places.tracing.surfaces import cast, normals_at, plain_colour, sky_toward
from tools.places.tracing.vectors import (
    Vector,
    along,
    compiled,
    dot,
    mirrored,
    on_sphere,
    scaled,
    store,
    times,
    triple,
    unit,
)
from tools.places.tracing.world import BLADES, FIXED, FOLIAGE, GLOW, LOOSE, ROUGHNESS, SHELL, SKIPPED, Eye, World

CELL = 4  # pixels
# The columns of a cell: its point and normal, the soft light, the share of the key light, and a blurred reflection.
POINT, NORMAL, SOFT, KEY, GLOSS, COLUMNS = 0, 3, 6, 9, 10, 13
MIRROR, GLOSSY = 0.12, 0.55  # the roughness below which a surface mirrors sharply, and at all
CASTERS, BOUNCERS = FIXED | LOOSE, FIXED | LOOSE | SHELL
_SOFT_RAYS, _KEY_RAYS, _GLOSS_RAYS = 8, 4, 2
_CORNER, _IN_A_CORNER = 0.9, 0.3  # surfaces this many metres apart shade each other, down to this share of the light
_WIDE_CONE = 0.02


@compiled
def way_through(eye: Eye, x: float, y: float) -> Vector:
    way = along(eye.ahead, eye.right, (x - eye.centre) / eye.focal)
    return unit((way[0], (eye.horizon - y) / eye.focal, way[2]))


@compiled
def seen_along(world: World, origin: Vector, way: Vector, mask: int) -> tuple[Vector, bool]:
    """Return the light that comes back from the surface that a ray meets, roughly, and whether there is one."""
    triangle, distance = cast(world, origin, way, mask, _WIDE_CONE)
    if triangle < 0:
        return world.light.sky, False
    light, normal = world.light, normals_at(world, triangle, way)[1]
    falling = along(scaled(light.sky, 0.7), light.key, 0.8 * max(dot(normal, light.way), 0.0))
    falling = scaled(falling, _IN_A_CORNER + (1 - _IN_A_CORNER) * min(1.0, distance / _CORNER))
    glow = world.materials[world.material_of[triangle], GLOW]
    return times(plain_colour(world, triangle), along(falling, (1.0, 1.0, 1.0), glow)), True


@compiled
def soft_light(world: World, point: Vector, normal: Vector, sees: int, first: int, rays: int) -> tuple[Vector, float]:
    """Return the light of the sky, the lamps and other surfaces, and the share of the key light that gets there."""
    light, total, lit = world.light, world.light.fill, 0.0
    for number in range(first, first + rays):
        way = unit(along(normal, on_sphere(number), 0.999))  # Lambert's distribution
        total = along(total, seen_along(world, point, way, sees & BOUNCERS)[0], 1 / rays)
    for lamp in world.lamps:
        toward = along(triple(lamp, 0), point, -1.0)
        total = along(total, triple(lamp, 3), max(dot(unit(toward), normal), 0.15) / (dot(toward, toward) + 0.25))
    key_rays = _KEY_RAYS if light.spread else 1
    for number in range(first, first + key_rays):
        way = along(light.way, on_sphere(number), light.spread)
        lit += (cast(world, point, way, sees & CASTERS, _WIDE_CONE)[0] < 0) / key_rays
    return total, lit


@compiled
def reflected(world: World, point: Vector, way: Vector, sees: int) -> Vector:
    colour, is_met = seen_along(world, point, way, sees & BOUNCERS)
    return colour if is_met else sky_toward(world, way)


@compiled
def gather(world: World, eye: Eye, cells: Any, wanted: Any) -> None:
    """Fill the wanted cells. One that sees the sky or foliage has no normal."""
    for row in range(cells.shape[0]):
        for column in range(cells.shape[1]):
            if wanted[row, column] != SKIPPED:
                world.unseen[0] = wanted[row, column]
                way = way_through(eye, (column + 0.5) * CELL, (row + 0.5) * CELL)
                # Neighbours take neighbouring stretches of the sequence, so that smoothing leaves little noise.
                first = _SOFT_RAYS * (column % 5 + 5 * (row % 5))
                _gather_cell(world, eye, way, cells[row, column], first)


@compiled
def _gather_cell(world: World, eye: Eye, way: Vector, cell: Any, first: int) -> None:
    triangle, distance = cast(world, eye.origin, way, eye.sees & ~BLADES, 1 / eye.focal)
    for column in range(COLUMNS):
        cell[column] = 0
    store(cell, POINT, along(eye.origin, way, distance))
    material = world.materials[world.material_of[triangle]]
    if triangle < 0 or material[FOLIAGE]:
        return
    flat, normal = normals_at(world, triangle, way)
    point = lifted(triple(cell, POINT), flat, distance)
    soft, cell[KEY] = soft_light(world, point, normal, eye.sees, first, _SOFT_RAYS)
    store(cell, NORMAL, normal)
    store(cell, SOFT, soft)
    if MIRROR <= material[ROUGHNESS] < GLOSSY:
        gloss = (0.0, 0.0, 0.0)
        for number in range(first, first + _GLOSS_RAYS):
            onward = unit(along(mirrored(way, normal), on_sphere(number), material[ROUGHNESS] ** 2))
            gloss = along(gloss, reflected(world, point, onward, eye.sees), 1 / _GLOSS_RAYS)
        store(cell, GLOSS, gloss)


@compiled
def lifted(point: Vector, normal: Vector, distance: float) -> Vector:
    """Return a point just off the surface, from which a ray will not meet that surface again."""
    return along(point, normal, 0.001 + 0.0002 * distance)


@compiled
def blend_near(
    cells: Any, x: float, y: float, reach: int, point: Vector, normal: Vector, size: float, out: Any
) -> bool:
    """Put in `out` the mean light of the cells about (x, y) that lie on the same surface. Return whether any do.

    `size` is a cell's width there, in metres.
    """
    total = 0.0
    for column in range(SOFT, COLUMNS):
        out[column] = 0
    for row in range(max(int(y + 1) - reach, 0), min(int(y + 1) + reach, cells.shape[0])):
        for column in range(max(int(x + 1) - reach, 0), min(int(x + 1) + reach, cells.shape[1])):
            cell = cells[row, column]
            alike = dot(normal, triple(cell, NORMAL))
            if alike > 0.7:
                off_plane = dot(along(triple(cell, POINT), point, -1.0), normal) / size
                weight = (reach - abs(row - y) + 0.01) * (reach - abs(column - x) + 0.01) * (alike - 0.7)
                weight *= max(1 - abs(off_plane), 0.0)
                total += weight
                for channel in range(SOFT, COLUMNS):
                    out[channel] += weight * cell[channel]
    for column in range(SOFT, COLUMNS):
        out[column] /= max(total, 1e-9)
    return total > 1e-3


@compiled
def smooth(cells: Any, eye: Eye, out: Any) -> None:
    """Put in `out`, a copy of the cells, their light averaged along each surface."""
    for row in range(cells.shape[0]):
        for column in range(cells.shape[1]):
            point, normal = triple(cells[row, column], POINT), triple(cells[row, column], NORMAL)
            toward = along(point, eye.origin, -1.0)
            if dot(normal, normal):
                size = CELL * math.sqrt(dot(toward, toward)) / eye.focal
                blend_near(cells, column * 1.0, row * 1.0, 4, point, normal, size, out[row, column])
