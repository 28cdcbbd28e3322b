"""A solid flower as it stands in a vase."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.base.records import replace
from scenec.stage.solids import SolidState, rolling

_CUT_END = 0.05  # the share of its height over which the foot of the stem is found


@dataclass(frozen=True)
class Stem(SolidState):
    """Its origin is the foot of its stem, from which it leans to the right."""

    aside: float = 0.0  # degrees

    @cached_property
    def mesh(self) -> Mesh:
        upright = SolidState(self.asset).mesh
        heights = upright.points[:, 1]
        foot = upright.points[heights <= heights.min() + _CUT_END * np.ptp(heights)].mean(axis=0) * (1, 0, 1)
        roll = rolling(self.aside)
        points = (upright.points - foot).astype(np.float32) @ roll
        return replace(upright, points=points, normals=upright.normals @ roll)
