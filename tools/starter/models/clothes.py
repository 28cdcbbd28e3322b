"""Dyeing the garments of a figure whose whole outfit shares one texture."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import numpy as np

from tools.starter.furniture import shader
from tools.starter.models import finishes
from tools.starter.models.finishes import add_node
from tools.starter.models.rig import Rig


def dye(thing: Any, rig: Rig, colors: dict[str, str]) -> None:
    """`colors` maps top, trousers, shoes, gloves to "#colour", then how much of the old pattern stays (0 to 1)."""
    if not colors:
        return
    mesh, outfit = thing.data, rig.spec["outfit"]
    slot = np.bincount([f.material_index for f in mesh.polygons], [f.area for f in mesh.polygons]).argmax()
    garments = defaultdict(list)
    for face in mesh.polygons:
        if face.material_index == slot:
            bone = list(rig.bones)[rig.weights[list(face.vertices)].sum(axis=0).argmax()]
            garments[_garment(bone.split("_")[0], face.center.z * 100, outfit)].append(face)
    texels = finishes.texels(finishes.texture_of(mesh.materials[slot]))
    for garment, look in colors.items():
        code, _, pattern = look.partition(" ")
        faces = garments[garment]
        u, v = np.array([mesh.uv_layers[0].data[loop].uv for face in faces for loop in face.loop_indices]).T % 1
        usual = np.median(texels[(v * texels.shape[0]).astype(int), (u * texels.shape[1]).astype(int)] @ finishes.LUMA)
        mesh.materials.append(_dyed(mesh.materials[slot], code, float(usual), float(pattern or 0.8)))
        for face in faces:
            face.material_index = len(mesh.materials) - 1


def _garment(bone: str, height: float, outfit: dict[str, Any]) -> str:
    if bone in ("head", "neck"):
        return "skin"
    if bone == "hand":
        return "gloves"
    if bone in ("arm", "forearm") or height > outfit["hem"]:
        return "top"
    return "trousers" if height > outfit["cuff"] else "shoes"


def _dyed(original: Any, code: str, usual: float, pattern: float) -> Any:
    material = original.copy()
    tree, socket = material.node_tree, shader(material).inputs["Base Color"]
    relative = add_node(tree, "Math", {0: finishes.source_of(socket), 1: usual + 1e-3}, operation="DIVIDE")
    softened = add_node(tree, "Math", {0: relative.outputs[0], 1: pattern}, operation="POWER")
    capped = add_node(tree, "Math", {0: softened.outputs[0], 1: 1.5}, operation="MINIMUM")
    tinted = add_node(tree, "VectorMath", {0: capped.outputs[0], 1: finishes.color(code)[:3]}, operation="MULTIPLY")
    tree.links.new(tinted.outputs[0], socket)
    return material
