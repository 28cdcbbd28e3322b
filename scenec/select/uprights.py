"""Long and flat things stand up in a vessel that they cannot lie in: a pencil in a mug, a book in a bag."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.reader import SolidAsset
from scenec.base.records import replace
from scenec.knowledge.contents import is_dipped_head_first
from scenec.select.cast import Role
from scenec.select.figures import Figure, solid_figure
from scenec.stage.solids import SolidState, rolling

_SLENDER, _FLAT = 3.0, 0.4  # the least length of a rod, and the greatest thickness of a slab, in its breadths
_TOO_LONG = 0.85  # of the mouth
_DEEP = 0.7  # the least depth, in mouths, of a vessel in which food or a slab stands
_LEANS = (1.0, -1.0, 0.25, -0.45, 0.6, -0.1)  # of the most that the vessel allows
_FAN = (0.1, -1.0, 1.0)  # the same for slabs, from the back
_MOST_LEAN, _IN_A_BOWL, _LEAN_OF_A_SLAB = 24.0, 62.0, 20.0  # degrees
_ASKEW = np.radians(sorted(range(-45, 45, 5), key=abs))
_MOST_FILED = 3  # of more, too little of each would show
_SHALLOW = 0.45  # the greatest depth of a bowl, in mouths


@dataclass(frozen=True)
class Upright(SolidState):
    """Its length is upward and its broadest face to the front. Its origin is its foot, from which it leans right."""

    aside: float = 0.0  # degrees
    is_head_down: bool = False
    is_flat: bool = False

    @cached_property
    def mesh(self) -> Mesh:
        lying = SolidState(self.asset).mesh
        turn = _axes_of(lying) * np.array((-1, -1, 1) if self.is_head_down else 1, dtype=np.float32)
        points = lying.points @ turn
        low, high = points.min(axis=0), points.max(axis=0)
        foot = np.array([(low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2])
        roll = rolling(self.aside)
        return replace(lying, points=(points - foot) @ roll, normals=lying.normals @ turn @ roll)


def stood_up(role: Role, asset: SolidAsset, vessel: Figure, place: int, is_being_packed: bool) -> Figure | None:
    """Return the thing standing in the vessel, or None if it can lie there. `place` counts those before it."""
    hollow = next((space for space in vessel.spaces_for("in") if space.seen in ("top", "glass")), None)
    if hollow is None or role.noun.kind not in ("thing", "food") or role.is_in_a_heap or asset.record.usually_open:
        return None
    lying = SolidState(asset).mesh
    breadth, length, thickness = np.ptp(lying.points @ _axes_of(lying), axis=0).tolist()
    across, depth, back = np.subtract(hollow.high, hollow.low).tolist()
    mouth = vessel.mouth_of(hollow) if hollow.round else max(across, back)
    is_deep = depth > _DEEP * (mouth if hollow.round else min(across, back))
    is_a_slab = thickness < _FLAT * breadth and role.group_size <= _MOST_FILED and not is_being_packed
    if length > _SLENDER * breadth and length > _TOO_LONG * mouth and (is_deep or role.noun.kind == "thing"):
        most = _IN_A_BOWL if depth < _SHALLOW * mouth else math.degrees(math.atan2(across - breadth, depth))
        lean = (most if most == _IN_A_BOWL else min(max(most, 1.0), _MOST_LEAN)) * _LEANS[place % len(_LEANS)]
    elif is_a_slab and is_deep and not hollow.round and min(across, back) < length and breadth < mouth:
        lean = _LEAN_OF_A_SLAB * _FAN[place % len(_FAN)]
    else:
        return None
    is_head_down = is_dipped_head_first(role.noun) and (vessel.is_filled or abs(lean) > _MOST_LEAN)
    state = Upright(asset, aside=lean, is_head_down=is_head_down, is_flat=length <= _SLENDER * breadth)
    return replace(solid_figure(state), lean=lean)


def _axes_of(mesh: Mesh) -> np.ndarray:
    """Return the matrix that takes its breadth to x, its length to y and its thickness to z."""
    thin, broad, long = np.eye(3, dtype=np.float32)[np.argsort(np.ptp(mesh.points, axis=0), kind="stable")]
    longs = (np.cos(_ASKEW)[:, None] * long + np.sin(_ASKEW)[:, None] * broad).astype(np.float32)
    long = longs[np.ptp(mesh.points @ np.cross(longs, thin).T, axis=0).round(3).argmin()]  # it may lie at an angle
    return np.stack([np.cross(long, thin), long, thin], axis=1)
