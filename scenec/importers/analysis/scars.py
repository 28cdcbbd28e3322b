"""Where an object is not whole: the sides at which the frame cuts it, and the stretch that a nearer thing hides.

Such a cut-out is as good as a whole one wherever that scar is out of sight.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np

from scenec.assets.records import Point, Side
from scenec.importers.analysis.body import EYES, NOSE, SHOULDERS, Body
from scenec.importers.analysis.shape_faults import lack_of_legs, shape_faults, thick_head
from scenec.importers.analysis.things import Box, Ramp, Thing, grown, hull_of, padded
from scenec.knowledge import lexicon
from scenec.knowledge.usual_shapes import Usual

_AT_FRAME, _NEAR_FRAME = 2, 0.02  # pixels, and a share of the photo's longer side
_BLUNT = 0.3  # of a side of its box; outlines stop a little short of the frame, and are blunt there
_TOUCH = 0.04  # of the root of the area
_LONGEST_SCAR = 1.1  # in roots of the area; nothing would cover a longer one
_MOST_CORNERS = 8

# Faults, from 0 to 1.
_MOSTLY_CUT = Ramp(1.25, 1.7)  # of the length of its cuts, in roots of its area
_STUB = Ramp(0.3, 0.7)  # of the logarithm by which its aspect is outside the usual range
_BITTEN = Ramp(0.0, 0.08)  # of how much less solid it is than its kind
_LEAST_SOLID_PERSON = 0.72
_FACELESS, _UNVOUCHED = 0.25, 0.15  # of a person whom keypoints show from behind, or who has none
_LEAST_WAIST = 0.3  # of the width
_LEAST_LEFT = 0.4


def cut_sides(thing: Thing, frame: Box) -> dict[Side, int]:
    """Return the sides at which the frame cuts the thing, each with the cut's length in pixels."""
    (left, top, right, bottom), mask = thing.box, thing.mask
    sides: dict[Side, tuple[int, np.ndarray]] = {
        "left": (left - frame[0], mask.T),
        "top": (top - frame[1], mask),
        "right": (frame[2] - right, mask.T[::-1]),
        "bottom": (frame[3] - bottom, mask[::-1]),
    }
    edges = {side: (gap, rows[:5].any(axis=0)) for side, (gap, rows) in sides.items()}
    near = min(_NEAR_FRAME * max(frame), _TOUCH * math.sqrt(thing.area))
    return {
        side: int(along.sum())
        for side, (gap, along) in edges.items()
        if gap <= _AT_FRAME or (gap <= near and along.mean() > _BLUNT)
    }


def hidden_stretch(thing: Thing, hiders: Sequence[Thing]) -> tuple[Point, ...]:
    """Return the corners, in the photo, of where the hiders meet the thing. Nothing if one thing could not cover it."""
    reach = max(3, round(_TOUCH * math.sqrt(thing.area)))
    window = padded(thing.box, reach)
    near = grown(np.logical_or.reduce([hider.within(window) for hider in hiders]), reach)
    points = cv2.findNonZero((near & thing.within(window)).astype(np.uint8))
    if points is None or 2 * cv2.minEnclosingCircle(points)[1] > _LONGEST_SCAR * math.sqrt(thing.area):
        return ()
    corners = cv2.approxPolyDP(cv2.convexHull(points), 2, True).reshape(-1, 2) + window[:2]
    return tuple((float(x), float(y)) for x, y in corners[:: math.ceil(len(corners) / _MOST_CORNERS)])


def remnant_faults(thing: Thing, cuts: dict[Side, int], usual: Usual) -> dict[str, float]:
    """Return the faults of what the frame has left of a thing: too little to name, or bitten elsewhere too."""
    is_unplaceable = {"left", "right"} <= cuts.keys() or "top" in cuts
    aspect, solidity = thing.width / thing.height, thing.area / hull_of(thing.mask).sum()
    faults = {"truncated": 1.0 if is_unplaceable else _MOSTLY_CUT(sum(cuts.values()) / math.sqrt(thing.area))}
    if lexicon.noun(thing.noun).kind == "person":
        return faults | {"partly hidden": max(_headless(thing, cuts), _BITTEN(_LEAST_SOLID_PERSON - solidity))}
    stub = _STUB(max(math.log(usual.aspect[0] / aspect), math.log(aspect / usual.aspect[1])))
    legless = lack_of_legs(thing.mask) if "legs" in usual.traits and "bottom" not in cuts else 0.0
    if "hollow" in usual.traits:
        faults["seen from above"] = shape_faults(thing, usual)["seen from above"]
    return faults | {
        "odd shape": max(stub, legless, _BITTEN(usual.solidity[0] - solidity), float("packed" in usual.traits))
    }


def share_left(size: tuple[int, int], cuts: Sequence[Side], usual: Usual) -> float:
    """Return the likely share of a thing's height that is in its cut-out of this width and height."""
    if {"top", "bottom"}.isdisjoint(cuts):
        return 1.0
    return min(1.0, max(_LEAST_LEFT, math.sqrt(usual.aspect[0] * usual.aspect[1]) * size[1] / size[0]))


def _headless(person: Thing, cuts: dict[Side, int]) -> float:
    """A person who is cut off must have a head and both shoulders, and go on below the frame."""
    if "bottom" not in cuts or cuts["bottom"] < _LEAST_WAIST * person.width or person.height < person.width:
        return 1.0
    if person.keypoints is None:
        return max(_UNVOUCHED, thick_head(person.mask))
    body = Body(person.keypoints)
    shoulders = (body.marked(SHOULDERS)[:, 1] < person.box[3]).sum()
    return 1.0 if shoulders < len(SHOULDERS) else _FACELESS * (not len(body.marked(NOSE + EYES)))
