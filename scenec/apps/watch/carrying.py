"""Carrying a dragged group along in the lock.

A group's `at` only gathers it round a point, so after a short drag its old places would still be valid, and be kept.
The moved places are no more than a start: the compile verifies them as it does any lock.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from scenec.apps.watch.picture import Json
from scenec.select.lock_records import Lock, LockedObject


def carried(lock: Lock, group: Json, foot: Sequence[float]) -> Lock:
    """`group` is one of the picture's objects as the page has it, and `foot` the point that it was dragged to."""
    right, down = (
        (new - old) * side / 100 for new, old, side in zip(foot, group["foot"], lock.settings.canvas, strict=True)
    )
    horizon = lock.view.horizon

    def moved(member: LockedObject) -> LockedObject:
        x, y, width, height = member.box
        depth = round(member.depth + down)
        scale = max(depth - horizon, 1) / max(member.depth - horizon, 1) if group["inPerspective"] else 1
        size = max(1, round(width * scale)), max(1, round(height * scale))
        corner = round(x + right + (width - size[0]) / 2), round(y + down + height - size[1])
        return replace(member, box=(*corner, *size), depth=depth, at=None)

    names = {member["name"] for member in group["members"]}
    return replace(lock, objects={name: moved(old) if name in names else old for name, old in lock.objects.items()})
