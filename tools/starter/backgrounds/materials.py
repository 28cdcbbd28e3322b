"""Cycles materials. Textures are laid out in metres, so that meshes need no UV maps."""

from __future__ import annotations

from typing import Any

import bpy
import numpy as np
from PIL import Image

from tools.starter.backgrounds.library import rgb

Color = tuple[int, int, int]
Vector = tuple[float, float, float]


class Material:
    """A principled shader whose colour is built up by multiplying layers."""

    def __init__(self, color: Color, roughness: float = 0.6, metallic: float = 0) -> None:
        self.data = bpy.data.materials.new("material")
        self._tree = self.data.node_tree
        self.shader = self._tree.nodes["Principled BSDF"]
        self._color: Any = (*rgb(*color), 1)
        self._set(self.shader, {"Base Color": self._color, "Roughness": roughness, "Metallic": metallic})
        self._position = self._node("TexCoord", {}).outputs["Object"]
        self._piece = self._node("NewGeometry", {}).outputs["Random Per Island"]

    def mottled(self, amount: float, size: float | Vector, detail: float = 3) -> Material:
        """Vary the brightness in patches of about `size` metres."""
        sizes = size if isinstance(size, tuple) else (size, size, size)
        noise = self._node("TexNoise", {"Vector": self._scaled(sizes), "Scale": 1, "Detail": detail, "Roughness": 0.65})
        return self._times(self._spread(noise.outputs[0], 2.5 * amount))

    def grimy(self, reach: float) -> Material:
        """Darken within `reach` metres of corners and ledges, where dirt gathers."""
        exposed = self._node("AmbientOcclusion", {"Distance": reach}, samples=2).outputs["AO"]
        return self._times(self._node("MapRange", {0: exposed, "To Min": 0.3, "To Max": 1.05}).outputs[0])

    def varied(self, amount: float) -> Material:
        """Give each plank, tile or slab its own brightness."""
        return self._times(self._spread(self._piece, amount))

    def grained(self, photo: Image.Image, along: float, across: float) -> Material:
        """Wood, from a photograph whose grain runs up and down. The grain follows x, shifted on each plank."""
        shift = self._node("VectorMath", {0: (37.0, 91.0, 0.0), "Scale": self._piece}, operation="SCALE").outputs[0]
        inputs = {"Vector": self._scaled((along, across, 1)), "Location": shift, "Rotation": (0, 0, np.pi / 2)}
        texture = self._node("TexImage", {"Vector": self._node("Mapping", inputs).outputs[0]}, image=_image(photo))
        texture.extension, texture.interpolation = "MIRROR", "Cubic"
        return self._times(texture.outputs[0])

    def bricked(self, colors: tuple[Color, Color, Color], size: tuple[float, float], joint: float) -> Material:
        """Courses on upright faces, in two colours with a third for the joints."""
        x, y, z = self._node("SeparateXYZ", {0: self._position}).outputs
        along = self._node("Math", {0: x, 1: y}, operation="ADD").outputs[0]
        inputs = {"Vector": self._node("CombineXYZ", {0: along, 1: z}).outputs[0], "Scale": 1, "Mortar Size": joint}
        inputs |= {name: (*rgb(*color), 1) for name, color in zip(("Color1", "Color2", "Mortar"), colors, strict=True)}
        return self._times(self._node("TexBrick", inputs | {"Brick Width": size[0], "Row Height": size[1]}).outputs[0])

    def pictured(self, photo: Image.Image, glow: float = 0) -> Material:
        """Stretch a picture over the front of the whole object."""
        x, _, z = self._node("SeparateXYZ", {0: self._node("TexCoord", {}).outputs["Generated"]}).outputs
        place = self._node("CombineXYZ", {0: x, 1: z}).outputs[0]
        texture = self._node("TexImage", {"Vector": place}, image=_image(photo), extension="EXTEND")
        self._set(self.shader, {"Alpha": texture.outputs[1], "Specular IOR Level": 0.0})
        self._set(self.shader, {"Emission Color": texture.outputs[0], "Emission Strength": glow})
        self.data.cycles.emission_sampling = "NONE"
        return self._times(texture.outputs[0])

    def _scaled(self, sizes: Vector) -> Any:
        return self._node("VectorMath", {0: self._position, 1: sizes}, operation="DIVIDE").outputs[0]

    def _spread(self, value: Any, amount: float) -> Any:
        return self._node("MapRange", {0: value, "To Min": 1 - amount, "To Max": 1 + amount}).outputs[0]

    def _times(self, factor: Any) -> Material:
        color = self._color[:3] if isinstance(self._color, tuple) else self._color
        self._color = self._node("VectorMath", {0: color, 1: factor}, operation="MULTIPLY").outputs[0]
        self._set(self.shader, {"Base Color": self._color})
        return self

    def _node(self, kind: str, inputs: dict[Any, Any], **properties: Any) -> Any:
        node = self._tree.nodes.new(f"ShaderNode{kind}")
        for name, value in properties.items():
            setattr(node, name, value)
        self._set(node, inputs)
        return node

    def _set(self, node: Any, inputs: dict[Any, Any]) -> None:
        for name, value in inputs.items():
            if isinstance(value, bpy.types.NodeSocket):
                self._tree.links.new(value, node.inputs[name])
            else:
                node.inputs[name].default_value = value


def _image(photo: Image.Image) -> Any:
    image = bpy.data.images.new("photo", *photo.size, alpha=True)
    image.pixels.foreach_set((np.asarray(photo.convert("RGBA"), np.float32)[::-1] / 255).ravel())
    image.pack()
    return image
