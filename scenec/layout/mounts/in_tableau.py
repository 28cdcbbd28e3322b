"""Where an action has put one of its players: a single point in the frame of the one that it is fixed to."""

from __future__ import annotations

import math

from scenec.assets.records import Triple
from scenec.layout.mounts.mount import Mount, Seating


def mount_in_tableau(seating: Seating, offset: Triple) -> Mount:
    """Offsets are to the plane of a card's picture, so that a horse is drawn between its rider's legs."""
    child, support, (x, y, z) = seating.child.figure, seating.support.figure, offset
    angle = math.radians(seating.orientation.turn)
    point = x * math.cos(angle) + z * math.sin(angle), y, x * math.sin(angle) - z * math.cos(angle)
    return Mount(
        point,
        point,
        origin=(0.0, 0.0 if support.solid else support.depth / 2),
        contact=(0.0, 0.0, 0.0 if child.solid else child.depth / 2),
        is_turned=support.solid is not None,
        mirrors=False,
    )
