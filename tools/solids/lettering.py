"""Words as flat shapes, for labels and signs."""

from __future__ import annotations

import bpy
import numpy as np

from tools.solids.kit import Kit


def lettering(
    kit: Kit, look: str, words: str, at: tuple[float, float, float], size: float, is_curved: bool = False
) -> None:
    """Words that face the front, about `at`. Curved ones wrap round the y axis."""
    curve = bpy.data.curves.new("words", "FONT")
    curve.body, curve.size, curve.align_x, curve.align_y = words, size, "CENTER", "CENTER"
    curve.resolution_u = 3
    flat = bpy.data.meshes.new_from_object(bpy.data.objects.new("words", curve))
    x, y, z = np.add([vertex.co for vertex in flat.vertices], at).T
    points = np.c_[z * np.sin(x / z), y, z * np.cos(x / z)] if is_curved else np.c_[x, y, z]
    kit.add(look, points, [face.vertices for face in flat.polygons])
