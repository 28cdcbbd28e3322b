"""What a ray meets, and the colour and slope of the surface there."""

from __future__ import annotations

import math
from typing import Any

from tools.places.tracing.embree import intersect
from tools.places.tracing.vectors import Vector, along, compiled, dot, mixed, scaled, times, triple, unit
from tools.places.tracing.world import BUMP, HOLES, MIP_LEVELS, TEXEL_ONE, TEXTURE, TILE, WEAR, World

FAR = 1e5  # metres
SKY_SPAN, SKY_RISE = 1.2, 0.7  # radians that the sky's texture covers, from side to side and from the horizon up
_NEAR, _FAR, _MASK, _NORMAL, _U, _V, _TRIANGLE, _GEOMETRY = 3, 8, 9, 12, 15, 16, 17, 18  # fields of RTCRayHit
_MOST_HOLES = 48
_WEAR_TILE = 11.3  # in tiles of the surface's own texture, so that the two never repeat together


@compiled
def texel_at(world: World, texture: int, u: float, v: float, blur: float) -> tuple[Vector, float]:
    """Return the colour and the fourth channel, averaged over about `blur` of the texture's width."""
    level = 0
    while level < MIP_LEVELS - 1 and blur * world.mips[texture, level, 1] >= 2:
        level += 1
    first, width, height = world.mips[texture, level, 0], world.mips[texture, level, 1], world.mips[texture, level, 2]
    x, y = (u - math.floor(u)) * width + width - 0.5, (v - math.floor(v)) * height + height - 0.5
    across, down = x - int(x), y - int(y)
    left, top = int(x) - width * (x >= width), int(y) - height * (y >= height)
    right, bottom = (left + 1) * (left + 1 < width), (top + 1) * (top + 1 < height)
    a, b = world.texels[first + top * width + left], world.texels[first + top * width + right]
    c, d = world.texels[first + bottom * width + left], world.texels[first + bottom * width + right]
    colour = mixed(mixed(triple(a, 0), triple(b, 0), across), mixed(triple(c, 0), triple(d, 0), across), down)
    fourth = (a[3] * (1 - across) + b[3] * across) * (1 - down) + (c[3] * (1 - across) + d[3] * across) * down
    return scaled(colour, 1 / TEXEL_ONE), fourth / TEXEL_ONE


@compiled
def sky_toward(world: World, way: Vector) -> Vector:
    across = 0.5 + math.atan2(way[0], abs(way[2])) / SKY_SPAN
    down = 1 - math.asin(min(abs(way[1]), 1.0)) / SKY_RISE
    return texel_at(world, world.sky, across, min(max(down, 0.01), 0.998), 0.0)[0]


@compiled
def _between(corners: Any, u: float, v: float) -> Vector:
    return along(along(scaled(triple(corners, 0), 1 - u - v), triple(corners, 3), u), triple(corners, 6), v)


@compiled
def _uv_texel(world: World, triangle: int, metres: float) -> tuple[Vector, float]:
    uvs, u, v = world.uvs[triangle], world.ray[_U], world.ray[_V]
    across, down = uvs[0] * (1 - u - v) + uvs[2] * u + uvs[4] * v, uvs[1] * (1 - u - v) + uvs[3] * u + uvs[5] * v
    return texel_at(world, int(world.materials[world.material_of[triangle], TEXTURE]), across, down, metres * uvs[6])


@compiled
def cast(world: World, origin: Vector, way: Vector, mask: int, cone: float) -> tuple[int, float]:
    """Return the triangle that a ray meets, or -1, and how far off it is. The ray widens by `cone` each metre."""
    ray, integers, near = world.ray, world.ray_integers, 0.0
    ray[0], ray[1], ray[2] = origin
    ray[4], ray[5], ray[6] = way
    for _ in range(_MOST_HOLES):
        ray[_NEAR], ray[_FAR], integers[_MASK], integers[_GEOMETRY] = near, FAR, mask, -1
        intersect(world.scene, ray.ctypes.data, 0)
        if integers[_GEOMETRY] < 0:
            break
        triangle, distance = world.starts[integers[_GEOMETRY]] + integers[_TRIANGLE], ray[_FAR] * 1.0
        has_holes = world.materials[world.material_of[triangle], HOLES]
        is_unseen = world.unseen[0] > 0 and world.thing_of[triangle] == world.unseen[0]
        if not is_unseen and (not has_holes or _uv_texel(world, triangle, cone * distance)[1] > 0.5):
            return triangle, distance
        near = distance * 1.00001 + 1e-4
    return -1, FAR


@compiled
def normals_at(world: World, triangle: int, way: Vector) -> tuple[Vector, Vector]:
    """Return the flat and the smooth normal where the last ray ended, on the side from which it came."""
    flat = unit(triple(world.ray, _NORMAL))
    flat = scaled(flat, -1.0) if dot(flat, way) > 0 else flat
    smooth = unit(_between(world.normals[triangle], world.ray[_U], world.ray[_V]))
    return flat, scaled(smooth, -1.0) if dot(smooth, flat) < 0 else smooth


@compiled
def _axes_of(normal: Vector) -> tuple[Vector, Vector]:
    """Return the directions of u and v in a texture that is laid on along the nearest axis."""
    if abs(normal[1]) >= max(abs(normal[0]), abs(normal[2])):
        return (1.0, 0.0, 0.0), (0.0, 0.0, 1.0)
    return (0.0, 0.0, 1.0) if abs(normal[0]) > abs(normal[2]) else (1.0, 0.0, 0.0), (0.0, -1.0, 0.0)


@compiled
def plain_colour(world: World, triangle: int) -> Vector:
    """Return the colour where the last ray ended, without detail."""
    colour, material = _between(world.colours[triangle], 0.33, 0.33), world.materials[world.material_of[triangle]]
    if material[TEXTURE] >= 0 and material[TILE] == 0:
        return times(colour, _uv_texel(world, triangle, 0.1)[0])
    return colour


@compiled
def surface_at(
    world: World, triangle: int, point: Vector, way: Vector, normal: Vector, metres: float
) -> tuple[Vector, Vector]:
    """Return the colour and the bumped normal where the last ray ended, for a pixel that many metres wide."""
    colour = _between(world.colours[triangle], world.ray[_U], world.ray[_V])
    material = world.materials[world.material_of[triangle]]
    texture, tile = int(material[TEXTURE]), material[TILE]
    if texture < 0:
        return colour, normal
    if tile == 0:
        return times(colour, _uv_texel(world, triangle, metres)[0]), normal
    first, second = _axes_of(normal)
    u, v, slant = dot(point, first) / tile, dot(point, second) / tile, max(abs(dot(way, normal)), 0.02)
    # A pixel is drawn out along a slanting surface, so it is sampled at two places along that line.
    reach, blur = scaled(along(way, normal, slant), 0.25 * metres / slant / tile), metres / tile * max(1, 0.4 / slant)
    du, dv = dot(reach, first), dot(reach, second)
    near, height = texel_at(world, texture, u - du, v - dv, blur)
    colour = times(colour, mixed(near, texel_at(world, texture, u + du, v + dv, blur)[0], 0.5))
    if material[WEAR]:
        wear = texel_at(world, world.wear, u / _WEAR_TILE, v / _WEAR_TILE, blur / _WEAR_TILE)[0]
        colour = times(colour, mixed((1.0, 1.0, 1.0), wear, material[WEAR]))
    if material[BUMP]:
        step = max(blur, 0.002)
        steepness = material[BUMP] / (step * tile)
        normal = along(normal, first, steepness * (height - texel_at(world, texture, u - du + step, v - dv, blur)[1]))
        normal = along(normal, second, steepness * (height - texel_at(world, texture, u - du, v - dv + step, blur)[1]))
    return colour, unit(normal)
