"""A group in rows and columns on the ground, each row so far back that the one before it hides nothing."""

from __future__ import annotations

from scenec.knowledge.arrangements import arrangement_of, grid_shape
from scenec.layout.mounts.arrangements import Offset
from scenec.select.cast import Role

GRID_PITCH = 1.25  # of a member's width and height, as they are seen
_MOST_RISE = 0.5  # of the way to the horizon, from one row to the next


def is_in_a_grid(role: Role) -> bool:
    kind = arrangement_of(role.thing)
    return kind is not None and kind.has_rows and not role.support


def in_a_grid(count: int, size: tuple[float, float], eye: tuple[float, float] | None) -> list[Offset]:
    """Return the places in reading order. `eye` is the camera's height, and its distance from the front row.

    With no eye, as in the air or on a wall, each row is under the one before.
    """
    (columns, rows), (across, up) = grid_shape(count), (GRID_PITCH * side for side in size)
    if eye is None:
        return [Offset(across * (place % columns), y=-up * (place // columns)) for place in range(count)]
    recession = 1 / (1 - min(up / eye[0], _MOST_RISE))
    depths = [eye[1] * recession**row for row in reversed(range(rows))]
    return [Offset(across * (place % columns), depths[place // columns] - depths[0]) for place in range(count)]
