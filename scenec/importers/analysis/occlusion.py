"""How much of an object its neighbours hide, judged from the masks alone."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from scenec.importers.analysis.things import Array, Box, Thing, grown, hull_of, overlap, padded, ramp
from scenec.knowledge import lexicon


def occlusion(thing: Thing, others: Sequence[Thing]) -> float:
    """A fault from 0 to 1: the outline shared with nearer things, the bites that they take, and what lies on top."""
    margin = max(3, round(0.025 * math.sqrt(thing.area)))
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
        if touch < 0.005 and not covers:
            continue
        if _carries(other, thing, window, seen & rim):
            hidden += 0.03 * touch
            continue
        bite = (seen & hull & ~own).sum() / thing.area
        upon = other.area < 0.5 * thing.area and (seen & hull).sum() > 0.5 * other.area
        # On level ground the nearer of two things reaches lower in the picture.
        nearer = 1.0 if upon else ramp((other.box[3] - thing.box[3]) / thing.height, -0.12, 0.02)
        hidden += (0.12 + 0.88 * nearer) * (touch + 1.5 * bite) + 1.5 * covers
    return ramp(hidden, 0.015, 0.2)


def _carries(other: Thing, thing: Thing, window: Box, contact: Array) -> bool:
    """A table, bed or car bonnet reaches lower than what is on it, and yet hides none of it."""
    below, above = lexicon.noun(other.noun), lexicon.noun(thing.noun)
    larger = below.height * below.width > 1.5 * above.height * above.width or "surface" in below.traits
    if below.kind in ("person", "animal") or not larger or other.area < 0.5 * thing.area:
        return False
    if above.kind in ("person", "furniture", "vehicle") and not (above.kind == "person" and "seat" in below.traits):
        return False
    # It is outlined around the thing or together with it, or touches only its underside.
    around = Thing(other.id, other.noun, other.box, hull_of(other.mask)).within(thing.box)
    rows = np.flatnonzero(contact.any(axis=1)) + window[1]
    return bool((around & thing.mask).sum() > 0.3 * thing.area or (rows > thing.box[3] - 0.3 * thing.height).all())
