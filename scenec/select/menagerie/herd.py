"""The members of a herd do one thing, each in its own way."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.knowledge.animals.rows import Leg, Row

# For the second member and so on: degrees more of neck and of head turn, and steps of the near fore and near hind legs.
_WAYS = ((24, -26, 0.16, 0.14), (-10, 20, -0.1, -0.08), (42, -8, 0.1, -0.12), (8, 8, -0.12, 0.18))


def in_its_own_way(row: Row, member: int, is_idle: bool) -> Row:
    """Return the row with a member's own stance, and its own carriage of the head if that has nothing to do."""
    body, way = row.body, (member - 1) % (len(_WAYS) + 1)
    if not way or row.what or row.travels or body.hips < 1 or body.rise or body.rear is not None:
        return row
    neck, turn, fore, hind = _WAYS[way - 1]
    body = replace(body, near_fore=_stepped(body.near_fore, fore), near_hind=_stepped(body.near_hind, hind))
    return replace(row, body=replace(body, neck=body.neck + neck, head_turn=body.head_turn + turn) if is_idle else body)


def _stepped(leg: Leg, forward: float) -> Leg:
    return replace(leg, step=(leg.step[0] + forward, leg.step[1]))
