"""Moving things in a lock as a drag moved them. That is no more than a start: the compile verifies any lock."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from scenec.base.records import replace
from scenec.layout.placed import Layout, Placed
from scenec.select.lock_records import DECIMALS, Lock
from scenec.stage.camera import Camera

_LEAST_DROP = 0.02  # of the canvas's height; nearer to the horizon, a row tells no distance

_Shift = tuple[float, float, float]  # metres


def carried(layout: Layout, names: Collection[str], by: Sequence[float]) -> Lock:
    """Return the lock with these, and what rests on them, moved by so many percent of the canvas."""
    right, down = (share * side / 100 for share, side in zip(by, layout.view.canvas, strict=True))
    shifts: dict[str, _Shift] = {}
    for placed in layout.placed:  # each comes after its support
        if placed.parent and placed.parent.name in shifts:
            shifts[placed.name] = shifts[placed.parent.name]
        elif placed.name in names:
            shifts[placed.name] = _shift(placed, layout.view.camera, right, down)
    return shifted(layout, shifts)


def shifted(layout: Layout, shifts: dict[str, _Shift]) -> Lock:
    objects = dict(layout.lock.objects)
    for placed in (placed for placed in layout.placed if placed.name in shifts):
        x, y, z = (round(a + b, DECIMALS) for a, b in zip(placed.pose[:3], shifts[placed.name], strict=True))
        # With no `mount`, the compile tests whether it is still on its support.
        objects[placed.name] = replace(objects[placed.name], at=(x, y, z), scale=placed.pose.scale, mount="")
    return replace(layout.lock, objects=objects)


def guests_of(layout: Layout, names: Collection[str]) -> list[Placed]:
    """Return all that rests on these, at any remove."""

    def rests_on_them(placed: Placed) -> bool:
        return placed.parent is not None and (placed.parent.name in names or rests_on_them(placed.parent))

    return [placed for placed in layout.placed if placed.name not in names and rests_on_them(placed)]


def _shift(placed: Placed, camera: Camera, right: float, down: float) -> _Shift:
    """Return what moves its foot by so many pixels: along the ground or a solid's top, and else at one distance."""
    x, y, z = placed.pose[:3]
    z -= 0 if placed.solid else placed.actor.figure.depth / 2
    column, row = camera.project(x, y, z)
    drop, least, new_z = row - camera.horizon, _LEAST_DROP * camera.canvas[1], z
    is_level = placed.actor.role.stance in ("land", "water") or bool(placed.parent and placed.parent.solid)
    is_level &= not placed.floating
    if is_level and drop > least:
        new_z = z * drop / max(drop + down, least)
    if placed.parent and placed.parent.solid:
        depths = placed.parent.solid.points[:, 2]
        new_z = min(max(new_z, min(z, float(depths.min()))), max(z, float(depths.max())))
    new_x, new_y = camera.point_at(column + right, row + down, new_z)
    return new_x - x, 0.0 if is_level else new_y - y, new_z - z
