"""Where one thing may be fixed to another: on a card, on a solid, or on the ground about either."""

from __future__ import annotations

from scenec.layout.mounts.arrangements import mount_in_heap
from scenec.layout.mounts.formations import FORMATIONS
from scenec.layout.mounts.in_tableau import mount_in_tableau
from scenec.layout.mounts.mount import Mount, Seating
from scenec.layout.mounts.on_cards import mount_on_card
from scenec.layout.mounts.on_solids import mount_on_solid


def mount_of(seating: Seating) -> Mount:
    assert seating.child.role.support is not None
    if (blocking := seating.child.blocking) and blocking.offset:
        return mount_in_tableau(seating, blocking.offset)
    if seating.child.role.is_on_its_heap:
        return mount_in_heap(seating)
    if formation := FORMATIONS.get(seating.child.role.support.how):
        return formation(seating)
    return mount_on_solid(seating) if seating.support.figure.solid else mount_on_card(seating)
