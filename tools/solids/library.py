"""Starting a solid from one of Sweet Home 3D's models, or from any Blender object."""

from __future__ import annotations

import math
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

import bpy
import numpy as np
from PIL import Image

from scenec.assets.records import SolidPart
from scenec.base.records import replace
from scenec.importers.models.normals import creased_normals
from tools.solids.kit import Kit
from tools.solids.looks import Material, material
from tools.starter import furniture
from tools.starter.models.finishes import texture_of

_LARGEST_TEXTURE = 512


def add_model(kit: Kit, name: str, triangles: int = 12000, **choices: Any) -> None:
    """Add a model such as "scopia/chair", thinned to about that many triangles, and credit it.

    It comes at its catalogue size, standing on the origin; put this within `kit.placed` to scale or turn it. `choices`
    are as for `add_object`.
    """
    bpy.ops.wm.read_factory_settings(use_empty=True)
    thing = furniture.load(kit.sources, name)
    count = sum(len(face.vertices) - 2 for face in thing.data.polygons)
    if count > triangles:
        thing.modifiers.new("weld", "WELD").merge_threshold = 1e-4
        thing.modifiers.new("thin", "DECIMATE").ratio = triangles / count
        choices = {"crease": 40} | choices
    add_object(kit, thing, **choices)
    kit.credits.append(furniture.credit(kit.sources, name))


def add_object(
    kit: Kit,
    thing: Any,
    paint: dict[str, str] | None = None,
    drop: str = "",
    keep: Callable[[np.ndarray], np.ndarray] | None = None,
    crease: float | None = None,
) -> None:
    """Add a Blender object (z up, front toward -y) with its modifiers applied.

    `drop` and the keys of `paint` are the starts of material names, with spaces between and wildcards allowed. A look
    without a colour keeps the material's own colour and texture. `keep` is given the middles of the triangles, in the
    solid's frame, and says which stay. With `crease`, normals are worked out afresh.
    """
    data = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    data.calc_loop_triangles()
    loops = _array(data.loop_triangles, "loops", 3, np.int32)
    slots = _array(data.loop_triangles, "material_index", 1, np.int32)[:, 0]
    upright = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]], float)
    points = _array(data.vertices, "co", 3)[_array(data.loop_triangles, "vertices", 3, np.int32)] @ upright
    normals = creased_normals(points, crease) if crease else _array(data.corner_normals, "vector", 3)[loops] @ upright
    uvs = _array(data.uv_layers[0].data, "uv", 2)[loops] * (1, -1) + (0, 1) if data.uv_layers else None
    kept = keep(points.mean(axis=1)) if keep else np.ones(len(points), bool)
    images: dict[str, Image.Image] = {}
    for slot, source in enumerate(thing.data.materials):
        own = kept & (slots == slot)
        if not own.any() or _fits(source.name, drop):
            continue
        look = next((look for names, look in (paint or {}).items() if _fits(source.name, names)), "")
        if "#" in look:
            kit.triangles(look, points[own], normals[own])
        else:
            made = _own_material(source, look, images)
            kit.triangles(made, points[own], normals[own], None if uvs is None else uvs[own])


def _fits(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, f"{pattern}*") for pattern in patterns.split())


def _array(items: Any, name: str, width: int, kind: Any = np.float32) -> np.ndarray:
    values = np.empty(len(items) * width, kind)
    items.foreach_get(name, values)
    return values.reshape(-1, width)


def _own_material(source: Any, look: str, images: dict[str, Image.Image]) -> Material:
    inputs, image = furniture.shader(source).inputs, texture_of(source)
    if image and math.prod(image.size) and image.name not in images:
        pixels = np.array(image.pixels[:]).reshape(image.size[1], image.size[0], 4)[::-1, :, :3]
        images[image.name] = Image.fromarray(np.rint(pixels * 255).astype(np.uint8))
        images[image.name].thumbnail((_LARGEST_TEXTURE, _LARGEST_TEXTURE))
    texture = images.get(image.name) if image else None
    red, green, blue = (1.0 if texture else value ** (1 / 2.2) for value in inputs["Base Color"].default_value[:3])
    roughness, metallic, opacity = (inputs[name].default_value for name in ("Roughness", "Metallic", "Alpha"))
    part = (
        material(look).part if look else SolidPart(source.name.lower(), (0, 0, 0), None, roughness, metallic, opacity)
    )
    return Material(replace(part, color=(red, green, blue)), texture)
