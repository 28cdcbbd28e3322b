"""Giving a solid a place for clothes and towels to hang from."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Space
from scenec.base.records import replace
from scenec.knowledge.things import HUNG_FROM, LINE
from scenec.stage.solids import SolidState

_RIDGE, _CLEARED = 0.04, 0.5  # of its height: what counts as its top, and what a hanging thing must pass
_ROUND_ITS_MIDDLE = 0.3  # of its width, either way
_FROM_BEHIND = 150.0  # degrees


@lru_cache(maxsize=16)
def with_a_hanger(asset: SolidAsset) -> SolidAsset:
    """Return the solid with its rail as its first space, or else its top edge. A seat is turned to show its back."""
    record = asset.record
    if rail := next((space for space in record.spaces if space.name in HUNG_FROM), None):
        others = (space for space in record.spaces if space is not rail)
        return altered(asset, replace(record, spaces=(rail, *others)), mesh_of(asset))
    x, y, z = SolidState(asset, record.usually_open).mesh.points.T
    half = _ROUND_ITS_MIDDLE * float(np.ptp(x))
    rim = next((space.high[1] for space in record.spaces if space.kind == "hollow"), float(y.max()))
    level = float(y[y < (1 + _RIDGE) * rim].max())
    is_a_seat = any(space.name == "seat" for space in record.spaces)
    upper = z[(y > (1 - _CLEARED) * level) & (y <= level)]
    side = float(upper.min() if is_a_seat else upper.max())
    edge = Space("surface", (-half, level, side), (half, level, side), LINE)
    turn = _FROM_BEHIND if is_a_seat else record.turn
    return altered(asset, replace(record, spaces=(edge, *record.spaces), turn=turn), mesh_of(asset))
