"""The labelled things that a cut-out takes along: the cap on a bottle, or the cup on a tray."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import cv2

from scenec.assets.records import Inner
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.things import Thing, outlines, overlap

_LEAST_INSIDE, _LEAST_PIXELS = 0.3, 12  # of the other thing
_SMALLER = 0.7  # in area; a larger one is what the thing lies on
_OUTLINE_ERROR = 0.7  # pixels


def inner_things(thing: Thing, matte: Matte, things: Sequence[Thing], labels: Mapping[str, str]) -> tuple[Inner, ...]:
    """Return the other things that show within the matte. `labels` has the name of each noun's class."""
    found = []
    for other in things:
        if other is thing or other.crowd or other.area > _SMALLER * thing.area or not overlap(other.box, matte.box):
            continue
        inside = other.within(matte.box) & matte.solid
        if inside.sum() >= max(_LEAST_PIXELS, _LEAST_INSIDE * other.area):
            rings = (cv2.approxPolyDP(ring, _OUTLINE_ERROR, True).ravel().tolist() for ring in outlines(inside))
            found.append(Inner(labels[other.noun], tuple(map(tuple, rings))))
    return tuple(found)
