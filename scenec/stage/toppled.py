"""A solid that lies on its side."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.base.records import replace
from scenec.stage.solids import SolidState, rolling

_ROLLS = range(-90, -55, 2)  # degrees; a handlebar or a lampshade stops it short of level
_FOOT, _TOUCHING = 0.05, 0.015  # of its height
_FLAT = 0.5  # a thing with less depth than this share of its width falls on its back
_EDGE_ON = np.array([[0, 0, 1], [0, 1, 0], [-1, 0, 0]], dtype=np.float32)


@dataclass(frozen=True)
class Toppled(SolidState):
    @cached_property
    def mesh(self) -> Mesh:
        """Rolled as far as its foot stays on the ground."""
        upright = SolidState(self.asset, self.is_open).mesh
        low, high = upright.points.min(axis=0), upright.points.max(axis=0)
        centred, (width, height, depth) = upright.points - (low + high) / 2, high - low
        turns = [_EDGE_ON @ rolling(degrees) if depth < _FLAT * width else rolling(degrees) for degrees in _ROLLS]
        foot = centred[upright.points[:, 1] <= low[1] + _FOOT * height]
        gaps = [(foot @ turn[:, 1]).min() - (centred @ turn[:, 1]).min() for turn in turns]
        turn = next((turn for turn, gap in zip(turns, gaps, strict=True) if gap <= _TOUCHING * height), turns[0])
        points = centred @ turn
        points[:, 1] -= points[:, 1].min()
        return replace(upright, points=points, normals=upright.normals @ turn)
