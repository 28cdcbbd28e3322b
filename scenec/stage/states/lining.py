"""A false bottom in a deep container, for small things to lie on where they can be seen."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.pixels import texture_pixels
from scenec.assets.reader import SolidAsset
from scenec.assets.records import SolidPart, Space
from scenec.base.records import replace
from scenec.stage.states import additions

LINING = "lining"  # the name of the part, and of the hollow that has one
_SHADED = 0.8  # of the container's own colour
_MATT = 0.9


@lru_cache(maxsize=16)
def lined(asset: SolidAsset, hollow: Space, level: float) -> SolidAsset:
    """Return the solid with the floor of that hollow raised to the level, in the colour of its largest part."""
    record, mesh = asset.record, mesh_of(asset)
    corners = mesh.points[mesh.triangles]
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1)
    body = record.parts[int(np.bincount(mesh.parts, areas).argmax())]
    shade = 1.0 if body.texture is None else texture_pixels(asset, body.texture).mean(axis=(0, 1)) / 255
    red, green, blue = (_SHADED * shade * np.array(body.color)).tolist()
    part = SolidPart(LINING, (red, green, blue), roughness=_MATT, recolor=body.recolor, only_when=hollow.only_when)
    (left, floor, back), rim = hollow.low, hollow.high[1]
    bottom = additions.filling(mesh, hollow, (level - floor) / (rim - floor), False, len(record.parts))
    raised = replace(hollow, low=(left, level, back), name=LINING)
    spaces = tuple(raised if space == hollow else space for space in record.spaces)
    return altered(asset, replace(record, parts=(*record.parts, part), spaces=spaces), additions.joined(mesh, bottom))
