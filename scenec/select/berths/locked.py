"""What a lock has settled about a background, so that berths are found where its things already stand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from scenec.select.cast import BackdropOption, Cast
from scenec.select.lock_records import LockedObject, LockedView
from scenec.select.memory import BACKGROUND, Memory


class Kept(NamedTuple):
    view: LockedView
    objects: Mapping[str, LockedObject]  # those that are still the same kind of thing


def kept_by(memory: Memory, cast: Cast, option: BackdropOption) -> Kept | None:
    """Return None if this is not the lock's background, or nothing is left of the lock's picture."""
    view, asset = memory.view, option.backdrop.asset
    if not (view and asset and asset.name == view.asset and memory.keeps_boxes) or BACKGROUND in memory.rerolled:
        return None
    olds = ((actor.role, memory.objects.get(actor.role.name)) for actor in cast.actors)
    objects = {role.name: old for role, old in olds if old and old.box[2] and old.noun == role.thing.noun}
    return Kept(view, objects) if objects or memory.holds_view else None
