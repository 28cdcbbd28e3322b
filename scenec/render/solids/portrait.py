"""A solid alone, seen as it is told best."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.reader import SolidAsset
from scenec.assets.records import Light
from scenec.render.shadows.casters import Caster
from scenec.render.solids.drawing import Drawing
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.materials import Materials
from scenec.render.solids.samples import Projection
from scenec.stage.camera import Camera
from scenec.stage.display import Item
from scenec.stage.solids import Pose, PosedSolid, SolidState

DISTANCE = 2.8  # in lengths of the solid's longest side
_DOWN = 16.0  # degrees
_GREY_SURROUNDINGS = (0.6, 0.6, 0.58)


def portrait(asset: SolidAsset, size: int) -> np.ndarray:
    """Premultiplied RGBA pixels, that many a side."""
    record = asset.record
    solid = PosedSolid(SolidState(asset, record.usually_open), Pose(0, 0, DISTANCE * max(record.size), -record.turn))
    camera, lighting = camera_on(solid, size, _DOWN, 0.96), Lighting(Light(), _GREY_SURROUNDINGS)
    sun_map = Caster(Item("", solid, solid.pose, solid.pose.z, 0), camera, lighting.light).sun_map
    drawing = Drawing(Projection(solid, camera), Materials(solid, ()), lighting, sun_map)
    return drawing.within((0, 0, size, size)).whole.pixels


def camera_on(solid: PosedSolid, size: int, down: float, filled: float) -> Camera:
    """A square view that looks down on the solid by so many degrees, and that it fills that share of."""
    height = float(solid.points[:, 1].max()) / 2 + solid.pose.z * math.tan(math.radians(down))
    columns, rows = Camera((size, size), 1, 0, 0, height).project(*solid.points.T)
    focal = filled * size / float(max(np.ptp(columns), np.ptp(rows)))
    centre, horizon = (size / 2 - focal * float(along.min() + along.max()) / 2 for along in (columns, rows))
    return Camera((size, size), focal, centre, horizon, height)
