"""Loading Sweet Home 3D's furniture libraries (.sh3f) into Blender.

A model is named `LIBRARY/ID`, such as `scopia/cat`. It arrives as one mesh object, in metres, standing on z = 0,
centred on the z axis, its front toward -y.
"""

from __future__ import annotations

import re
import tempfile
import zipfile
from math import radians
from pathlib import Path, PurePosixPath
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from scenec.assets.records import Credit
from tools.starter.furniture_catalogue import Model, catalogue

METALS = re.compile(r"chrom|steel|inox|metal|alumin|silver|acero|cromo|brass|gold|mirror", re.IGNORECASE)
CLOTHS = re.compile(r"fabric|cloth|tela|tissu|cushion|pillow|cojin|sheet|blanket|carpet|tire|tyre|pneu", re.IGNORECASE)


def credit(sources: Path, name: str) -> Credit:
    return catalogue(sources)[name].credit


def load(sources: Path, name: str) -> Any:
    """Add the model to the scene and return its object."""
    model = catalogue(sources)[name]
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(model.archive) as files:
        prefix = f"{PurePosixPath(model.member).parent}/"
        files.extractall(folder, [member for member in files.namelist() if member.startswith(prefix)])
        bpy.ops.object.select_all(action="DESELECT")
        bpy.ops.wm.obj_import(filepath=f"{folder}/{model.member}", use_split_objects=False, use_split_groups=False)
        thing = bpy.context.selected_objects[0]
        for material in filter(None, thing.data.materials):
            _improve(material)
    thing.name = name
    _fit(thing, model)
    if not thing.data.has_custom_normals:
        thing.data.shade_smooth()
        thing.data.set_sharp_from_angle(angle=radians(40))
    return thing


def vertices(thing: Any) -> Any:
    """The object's own vertex positions, as an n x 3 array."""
    points = np.empty(len(thing.data.vertices) * 3, np.float32)
    thing.data.vertices.foreach_get("co", points)
    return points.reshape(-1, 3).astype(float)


def shader(material: Any) -> Any:
    return next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")


def linear(color: Any) -> tuple[float, ...]:
    """An opaque Blender colour from sRGB values, 0 to 1."""
    return (*(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in tuple(color)[:3]), 1.0)


def _fit(thing: Any, model: Model) -> None:
    thing.matrix_world = Matrix.Identity(4)
    turn = Matrix(np.reshape(model.rotation, (3, 3)).tolist()).to_4x4()
    thing.data.transform(Matrix.Rotation(radians(90), 4, "X") @ turn)
    points = vertices(thing)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = np.array(model.size) / np.maximum(high - low, 1e-9)
    base = (*(low[:2] + high[:2]) / 2, low[2])
    thing.data.transform(Matrix.Diagonal((*scale, 1)) @ Matrix.Translation([-value for value in base]))


def _improve(material: Any) -> None:
    """Turn an MTL material, made for a viewer without gamma or reflections, into a physical one."""
    node, links = shader(material), material.node_tree.links
    inputs = node.inputs
    color = inputs["Base Color"]
    color.default_value = [min(value, 0.85) for value in linear(color.default_value)[:3]] + [1.0]
    shiny = inputs["Specular IOR Level"].default_value > 0.25
    inputs["Roughness"].default_value = 0.4 if shiny else 0.6
    inputs["Specular IOR Level"].default_value = 0.35
    inputs["Metallic"].default_value = inputs["Transmission Weight"].default_value = 0.0
    inputs["Emission Strength"].default_value = 0.0
    inputs["IOR"].default_value = 1.5
    if CLOTHS.search(material.name):
        inputs["Roughness"].default_value = 0.85
        inputs["Specular IOR Level"].default_value = 0.15
    elif METALS.search(material.name) and not color.links:
        inputs["Metallic"].default_value = 0.9
        inputs["Roughness"].default_value = 0.28
    if inputs["Alpha"].default_value < 1:
        inputs["Roughness"].default_value = 0.05
        inputs["Specular IOR Level"].default_value = 1.0
    for texture in [link.from_node for link in color.links if link.from_node.type == "TEX_IMAGE"]:
        if texture.image.depth == 32:
            links.new(texture.outputs["Alpha"], inputs["Alpha"])
    for texture in material.node_tree.nodes:
        if texture.type == "TEX_IMAGE" and Path(texture.image.filepath).is_file():
            texture.image.pack()  # the unpacked files are about to go
