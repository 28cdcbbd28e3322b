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
_ITS_WALLS, _ELSEWHERE = 0.6, 1e-3  # from its middle, in its sizes; the weight of what is farther
_MATT = 0.9


@lru_cache(maxsize=16)
def lined(asset: SolidAsset, hollow: Space, level: float) -> SolidAsset:
    """Return the solid with the floor of that hollow raised to the level, in the colour of its walls."""
    record, mesh = asset.record, mesh_of(asset)
    corners = mesh.points[mesh.triangles]
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1)
    reach = np.abs(corners.mean(axis=1) - np.add(hollow.low, hollow.high) / 2) / np.subtract(hollow.high, hollow.low)
    areas = areas * np.where((reach < _ITS_WALLS).all(axis=1), 1.0, _ELSEWHERE)
    body = record.parts[int(np.bincount(mesh.parts, areas).argmax())]
    shade = 1.0 if body.texture is None else texture_pixels(asset, body.texture).mean(axis=(0, 1)) / 255
    red, green, blue = (_SHADED * shade * np.array(body.color)).tolist()
    part = SolidPart(LINING, (red, green, blue), roughness=_MATT, recolor=body.recolor, only_when=hollow.only_when)
    (left, floor, back), rim = hollow.low, hollow.high[1]
    bottom = additions.filling(mesh, hollow, (level - floor) / (rim - floor), False, len(record.parts))
    raised = replace(hollow, low=(left, level, back), name=LINING)
    spaces = tuple(raised if space == hollow else space for space in record.spaces)
    return altered(asset, replace(record, parts=(*record.parts, part), spaces=spaces), additions.joined(mesh, bottom))
