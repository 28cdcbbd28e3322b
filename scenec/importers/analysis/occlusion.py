"""How much of an object its neighbours hide, judged from the masks alone."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from scenec.importers.analysis.things import Array, Box, Ramp, Thing, grown, hull_of, overlap, padded
from scenec.knowledge import lexicon

_RIM = 0.025  # of the root of the area
_LEAST_TOUCH = 0.005  # of the rim
# What each contact adds to the hidden share, beside 1 for the rim that a nearer thing touches.
_SUPPORT_WEIGHT, _FARTHER_WEIGHT, _BITE_WEIGHT = 0.03, 0.12, 1.5
_NEARER = Ramp(-0.12, 0.02)  # on level ground, of how much lower it reaches, in the thing's heights
_HIDDEN = Ramp(0.015, 0.2)
_NOTICEABLE = 0.1  # of the fault
_LARGER = 1.5  # in real area
_ENCLOSED, _UNDERSIDE = 0.3, 0.3  # of the thing's area, and of its height


def occlusion(thing: Thing, others: Sequence[Thing]) -> float:
    """A fault from 0 to 1: the outline shared with nearer things, the bites that they take, and what lies on top."""
    margin = max(3, round(_RIM * math.sqrt(thing.area)))
    window = padded(thing.box, margin + 1)
    near = [other for other in others if overlap(other.box, window)]
    if not near:
        return 0.0
    own = thing.within(window)
    rim, hull, inner = grown(own, margin) & ~own, hull_of(own), grown(own, -margin)
    hidden = 0.0
    for other in near:
        seen = other.within(window)
        touch, covers = (seen & rim).sum() / rim.sum(), (seen & inner).sum() / thing.area
        if touch < _LEAST_TOUCH and not covers:
            continue
        if _carries(other, thing, window, seen & rim):
            hidden += _SUPPORT_WEIGHT * touch
            continue
        bite = (seen & hull & ~own).sum() / thing.area
        upon = other.area < 0.5 * thing.area and (seen & hull).sum() > 0.5 * other.area
        nearer = 1.0 if upon else _NEARER((other.box[3] - thing.box[3]) / thing.height)
        weight = _FARTHER_WEIGHT + (1 - _FARTHER_WEIGHT) * nearer
        hidden += weight * (touch + _BITE_WEIGHT * bite) + _BITE_WEIGHT * covers
    return _HIDDEN(hidden)


def hiders_of(thing: Thing, others: Sequence[Thing]) -> list[Thing]:
    """The others that each hide a noticeable part of the thing."""
    return [other for other in others if occlusion(thing, [other]) > _NOTICEABLE]


def _carries(other: Thing, thing: Thing, window: Box, contact: Array) -> bool:
    """Whether the other is a table, bed or bonnet under the thing, which reaches lower and yet hides none of it."""
    below, above = lexicon.noun(other.noun), lexicon.noun(thing.noun)
    larger = below.height * below.width > _LARGER * above.height * above.width or "surface" in below.traits
    if below.is_animate or not larger or other.area < 0.5 * thing.area:
        return False
    if above.kind in ("person", "furniture", "vehicle") and not (above.kind == "person" and "seat" in below.traits):
        return False
    # It is outlined around the thing or together with it, or touches only its underside.
    around = Thing(other.id, other.noun, other.box, hull_of(other.mask)).within(thing.box)
    rows = np.flatnonzero(contact.any(axis=1)) + window[1]
    is_enclosed = (around & thing.mask).sum() > _ENCLOSED * thing.area
    return bool(is_enclosed or (rows > thing.box[3] - _UNDERSIDE * thing.height).all())
