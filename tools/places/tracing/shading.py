"""The colour of each pixel, and what each pixel shows."""

from __future__ import annotations

import math
from typing import Any

from tools.places.tracing.gathering import (
    CASTERS,
    CELL,
    GLOSS,
    GLOSSY,
    KEY,
    MIRROR,
    SOFT,
    blend_near,
    lifted,
    reflected,
    soft_light,
    way_through,
)
from tools.places.tracing.surfaces import cast, normals_at, sky_toward, surface_at
from tools.places.tracing.vectors import (
    Vector,
    along,
    compiled,
    dot,
    mirrored,
    mixed,
    on_sphere,
    scaled,
    store,
    times,
    triple,
    unit,
)
from tools.places.tracing.world import BLADE, BUMP, CARD, FOLIAGE, GLOW, METAL, ROUGHNESS, SKIPPED, Eye, World

_OFFSETS = ((0.6, 0.62), (0.3, 0.17), (0.88, 0.36), (0.12, 0.86))  # of the samples in a pixel
_STRAY_RAYS = 5  # for a speck that no cell of the grid has met
_SUN_RADIUS = 0.008  # radians
_REFLECTANCE = 0.04
_ON_A_CARD = 0.55  # the share of the sun in which a picture of a plant is taken to be
_GRAZING, _CHOP = 0.03, 3.2  # ripples that are too far off to see lean toward the eye: so much, and more by height


@compiled
def _sunlit(world: World, point: Vector, sees: int, x: float, y: float) -> float:
    way = along(world.light.way, on_sphere(int(x * 7) + 131 * int(y * 7)), _SUN_RADIUS)
    return 1.0 if cast(world, point, way, sees & CASTERS, 0.002)[0] < 0 else 0.0


@compiled
def _with_gloss(
    world: World, material: Any, lit: Vector, colour: Vector, point: Vector, way: Vector, normal: Vector, light: Any
) -> Vector:
    roughness, metal = material[ROUGHNESS], material[METAL]
    if roughness < MIRROR:
        normal = unit(along(normal, way, -(_GRAZING + _CHOP * material[BUMP]) * max(1 + 4 * dot(way, normal), 0.0)))
        onward = mirrored(way, normal)
        gloss = reflected(world, point, (onward[0], max(onward[1], 0.02 * normal[1]), onward[2]), int(light[0]))
    else:
        gloss = triple(light, GLOSS) if light[GLOSS] else triple(light, SOFT)
    fresnel = _REFLECTANCE + (1 - roughness) ** 3 * (1 - min(abs(dot(way, normal)), 1.0)) ** 5
    glint = max(dot(unit(along(world.light.way, way, -1.0)), normal), 0.0) ** 60 * light[KEY] * (0.25 + metal)
    return along(mixed(mixed(lit, times(gloss, colour), 0.7 * metal), gloss, fresnel), world.light.key, glint)


@compiled
def _sample(world: World, eye: Eye, cells: Any, x: float, y: float, light: Any) -> tuple[Vector, float]:
    """Return the colour at a point of the picture, and its distance. `light` is room for a cell."""
    way, lighting = way_through(eye, x, y), world.light
    triangle, distance = cast(world, eye.origin, way, eye.sees, 0.7 / eye.focal)
    if triangle < 0:
        return sky_toward(world, way), distance
    material, point = world.materials[world.material_of[triangle]], along(eye.origin, way, distance)
    flat, smooth = normals_at(world, triangle, way)
    colour, normal = surface_at(world, triangle, point, way, smooth, 0.8 * distance / eye.focal)
    above, size = lifted(point, flat, distance), CELL * distance / eye.focal
    if material[FOLIAGE] == CARD:
        lit = times(colour, along(lighting.sky, lighting.key, _ON_A_CARD))
    elif material[FOLIAGE] == BLADE:
        sun = (0.45 + 0.45 * abs(dot(flat, lighting.way))) * _sunlit(world, above, eye.sees, x, y)
        lit = times(colour, along(along(lighting.fill, lighting.sky, 0.9), lighting.key, sun))
    else:
        if not blend_near(cells, x / CELL - 0.5, y / CELL - 0.5, 1, point, smooth, size, light):
            _light_a_speck(world, eye, cells, x, y, point, above, smooth, size, light)
        facing = max(dot(normal, lighting.way), 0.0)
        if not lighting.spread:
            light[KEY] = _sunlit(world, above, eye.sees, x, y) if facing else 0.0
        lit = times(colour, along(triple(light, SOFT), lighting.key, facing * light[KEY]))
        if material[GLOW]:
            lit = scaled(colour, material[GLOW])
        elif material[ROUGHNESS] < GLOSSY:
            light[0] = eye.sees
            lit = _with_gloss(world, material, lit, colour, above, way, normal, light)
    return mixed(lighting.haze, lit, math.exp(-distance / lighting.visibility)), distance


@compiled
def _light_a_speck(
    world: World, eye: Eye, cells: Any, x: float, y: float, point: Vector, above: Vector, normal: Vector, size: float,
    light: Any,
) -> None:  # fmt: skip
    """Look farther for a cell on the same surface, and failing that, gather its light afresh."""
    if not blend_near(cells, x / CELL - 0.5, y / CELL - 0.5, 3, point, normal, 2 * size, light):
        soft, light[KEY] = soft_light(world, above, normal, eye.sees, 0, _STRAY_RAYS)
        store(light, SOFT, soft)


@compiled
def shade(world: World, eye: Eye, cells: Any, wanted: Any, first: int, last: int, out: Any, light: Any) -> None:
    """Take the samples of those numbers into the wanted pixels of `out`: their mean colour, and a distance."""
    for row in range(out.shape[0]):
        for column in range(out.shape[1]):
            pixel = out[row, column]
            world.unseen[0] = wanted[row, column]
            for number in range(first, first if wanted[row, column] == SKIPPED else last):
                across, down = _OFFSETS[number]
                colour, distance = _sample(world, eye, cells, column + across, row + down, light)
                store(pixel, 0, mixed(triple(pixel, 0), colour, 1 / (number + 1)))
                pixel[3] = pixel[3] if number else distance


@compiled
def survey(world: World, eye: Eye, step: int, wanted: Any, triangles: Any, depths: Any) -> None:
    """Fill in the triangle that every `step`th pixel shows, and its distance along the camera's axis."""
    for row in range(triangles.shape[0]):
        for column in range(triangles.shape[1]):
            if wanted[row, column] == SKIPPED:
                continue
            world.unseen[0] = wanted[row, column]
            way = way_through(eye, (column + 0.5) * step, (row + 0.5) * step)
            triangles[row, column], distance = cast(world, eye.origin, way, eye.sees, 0.7 / eye.focal)
            depths[row, column] = distance * dot(way, eye.ahead)
