"""Carrying things along with a drag: a group in the lock, and the pins of whatever rests on the dragged thing.

A group's `at` only gathers it round a point, so after a short drag its old places would still be valid, and be kept.
The moved places are no more than a start: the compile verifies them as it does any lock.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from scenec.apps.watch.picture import Json
from scenec.layout.placed import Layout, Placed
from scenec.select.lock_records import DECIMALS, Lock
from scenec.stage.camera import Camera

_LEAST_DROP = 0.02  # of the canvas's height; nearer to the horizon, a row tells no distance

_Shift = tuple[float, float, float]  # metres


def carried(lock: Lock, layout: Layout, group: Json, foot: Sequence[float]) -> Lock:
    """`group` is one of the layout's objects as the page has it, and `foot` the point that it was dragged to."""
    right, down = (
        (new - old) * side / 100 for new, old, side in zip(foot, group["foot"], layout.view.canvas, strict=True)
    )
    members, objects = {member["name"] for member in group["members"]}, dict(lock.objects)
    shifts: dict[str, _Shift] = {}
    for placed in layout.placed:  # each comes after its support
        if placed.name in members:
            shifts[placed.name] = _shift(placed, layout.view.camera, right, down)
        elif placed.parent and placed.parent.name in shifts:
            shifts[placed.name] = shifts[placed.parent.name]
        if placed.name in shifts and placed.name in objects:
            x, y, z = (round(a + b, DECIMALS) for a, b in zip(placed.pose[:3], shifts[placed.name], strict=True))
            # With no `mount`, the compile tests whether it is still on its support.
            objects[placed.name] = replace(objects[placed.name], at=(x, y, z), scale=placed.pose.scale, mount="")
    return replace(lock, objects=objects)


def pinned_on(layout: Layout, owner: str) -> list[str]:
    """The ids of the things with an `at` pin that rest on the owner, at any remove."""

    def rests_on_it(placed: Placed) -> bool:
        return placed.parent is not None and (placed.parent.actor.role.thing.id == owner or rests_on_it(placed.parent))

    things = (placed.actor.role.thing for placed in layout.placed if rests_on_it(placed))
    return list(dict.fromkeys(thing.id for thing in things if thing.at and thing.id != owner))


def _shift(placed: Placed, camera: Camera, right: float, down: float) -> _Shift:
    """What moves its foot by so many pixels: along the ground or a solid's top, and else at the same distance."""
    x, y, z = placed.pose[:3]
    z -= 0 if placed.solid else placed.actor.figure.depth / 2
    column, row = camera.project(x, y, z)
    drop, least = row - camera.horizon, _LEAST_DROP * camera.canvas[1]
    is_level = placed.actor.role.stance in ("land", "water") or bool(placed.parent and placed.parent.solid)
    if is_level and not placed.floating and drop > least:
        down = max(down, least - drop)
        new_z = z * drop / (drop + down)
    else:
        new_z = z
    new_x, new_y = camera.point_at(column + right, row + down, new_z)
    return new_x - x, new_y - y, new_z - z
