"""Materials, described as "#colour finish"; either word may be left out."""

from __future__ import annotations

from fnmatch import fnmatchcase
from typing import Any

import bpy
import numpy as np

from tools.starter.furniture import linear, shader

LUMA = np.array([0.2126, 0.7152, 0.0722])
FINISHES: dict[str, dict[str, float]] = {
    "matte": {"Roughness": 0.8, "Specular IOR Level": 0.15},
    "satin": {"Roughness": 0.42, "Specular IOR Level": 0.4},
    "gloss": {"Roughness": 0.12, "Specular IOR Level": 0.5},
    "lacquer": {"Roughness": 0.35, "Metallic": 0.25, "Coat Weight": 1.0, "Coat Roughness": 0.03},
    "metal": {"Roughness": 0.32, "Metallic": 1.0},
    "chrome": {"Roughness": 0.14, "Metallic": 1.0},
    "window": {"Roughness": 0.02, "Specular IOR Level": 1.0, "Alpha": 0.88},
    "glass": {"Roughness": 0.08, "Metallic": 0.6},
    "cloth": {"Roughness": 0.9, "Specular IOR Level": 0.1, "Sheen Weight": 0.06},
    "leather": {"Roughness": 0.42, "Specular IOR Level": 0.4},
    "wood": {"Roughness": 0.35, "Specular IOR Level": 0.4},
    "dough": {"Roughness": 0.6, "Specular IOR Level": 0.2},
    "glow": {"Emission Strength": 1.2},
}
# Finish: the grain's frequency along each axis (per metre), its contrast and its depth in metres.
GRAINS = {
    "cloth": ((130, 130, 130), 0.25, 0.001),
    "leather": ((45, 45, 45), 0.25, 0.0015),
    "wood": ((5, 110, 110), 0.45, 0.0),
    "dough": ((110, 110, 110), 0.4, 0.0015),
}


def color(code: str) -> tuple[float, ...]:
    return linear([value / 255 for value in bytes.fromhex(code.lstrip("#"))])


def material(look: str) -> Any:
    """The material for a look. A bare name gives a blank one, for a recipe to paint."""
    made = bpy.data.materials.get(look)
    if made is None:
        made = bpy.data.materials.new(look)
        if look.startswith("#"):
            _apply(made, look)
    return made


def matching(thing: Any, patterns: str) -> list[int]:
    """The material slots whose names fit one of the space-separated patterns."""
    names = [slot.name for slot in thing.material_slots]
    found = [i for i, name in enumerate(names) if any(fnmatchcase(name, f"{p}*") for p in patterns.split())]
    if not found:
        raise ValueError(f"{thing.name} has no material like {patterns!r}, only {names}")
    return found


def paint(thing: Any, looks: dict[str, str]) -> None:
    for patterns, look in looks.items():
        for slot in matching(thing, patterns):
            _apply(thing.data.materials[slot], look)


def texture_of(target: Any) -> Any:
    """The image that gives a material its colour, if one does."""
    return next((node.image for node in target.node_tree.nodes if node.type == "TEX_IMAGE"), None)


def texels(image: Any) -> Any:
    """An image's linear RGB values, bottom row first."""
    values = np.empty(len(image.pixels), np.float32)
    image.pixels.foreach_get(values)
    return values.reshape(image.size[1], image.size[0], 4)[..., :3] ** 2.2


def add_node(tree: Any, kind: str, inputs: dict[int | str, Any], **settings: Any) -> Any:
    """Add a shader node. Each input is a constant or another node's output."""
    node = tree.nodes.new(f"ShaderNode{kind}")
    for name, value in settings.items():
        setattr(node, name, value)
    for key, value in inputs.items():
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, node.inputs[key])
        else:
            node.inputs[key].default_value = value
    return node


def source_of(socket: Any) -> Any:
    return socket.links[0].from_socket if socket.links else tuple(socket.default_value)[:3]


def _apply(target: Any, look: str) -> None:
    tree, inputs = target.node_tree, shader(target).inputs
    for word in look.split():
        if word.startswith("#"):
            _recolor(target, color(word))
            continue
        for name, value in ({"Metallic": 0.0} | FINISHES[word]).items():
            inputs[name].default_value = value
        if word == "glow":
            inputs["Emission Color"].default_value = inputs["Base Color"].default_value
        elif word == "glass":
            # Real refraction would show the studio, so glass is a film that thickens toward its outline.
            facing = add_node(tree, "LayerWeight", {0: 0.5}).outputs["Facing"]
            tree.links.new(add_node(tree, "MapRange", {0: facing, 3: 0.06, 4: 0.9}).outputs[0], inputs["Alpha"])
        elif word in GRAINS:
            _add_grain(tree, inputs, *GRAINS[word])


def _recolor(target: Any, rgba: tuple[float, ...]) -> None:
    tree, socket = target.node_tree, shader(target).inputs["Base Color"]
    socket.default_value = rgba
    if image := texture_of(target):
        usual = float(np.median(texels(image) @ LUMA)) + 0.005
        gray = add_node(tree, "RGBToBW", {0: source_of(socket)}).outputs[0]
        tint = [value / usual for value in rgba[:3]]
        tree.links.new(add_node(tree, "VectorMath", {0: gray, 1: tint}, operation="MULTIPLY").outputs[0], socket)


def _add_grain(tree: Any, inputs: Any, frequency: tuple[float, ...], contrast: float, depth: float) -> None:
    place = add_node(tree, "TexCoord", {}).outputs["Object"]
    scaled = add_node(tree, "VectorMath", {0: place, 1: frequency}, operation="MULTIPLY").outputs[0]
    noise = add_node(tree, "TexNoise", {"Vector": scaled, "Scale": 1.0, "Detail": 2.0}).outputs[0]
    gain = add_node(tree, "MapRange", {0: noise, 3: 1 - contrast, 4: 1 + contrast}).outputs[0]
    grained = add_node(tree, "VectorMath", {0: source_of(inputs["Base Color"]), 1: gain}, operation="MULTIPLY")
    tree.links.new(grained.outputs[0], inputs["Base Color"])
    if depth:
        tree.links.new(add_node(tree, "Bump", {"Height": noise, "Distance": depth}).outputs[0], inputs["Normal"])
