"""Facing, real size and anchors, read off a silhouette."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.assets.records import Anchors, Point, Rect
from scenec.importers.analysis.things import Array, grown, outlines
from scenec.knowledge import photo_objects, poses
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.usual_shapes import Usual

# Shares of the outline's width, height or the root of its area, unless a unit is given.
_FIN_PARTS = 5  # the fin is in the top fifth
_LEAST_LEAD = 0.03  # by which one end must stand out, to be the head
_FRONTAL_LEAD, _FRONTAL_ASPECT = 0.08, 0.8  # an animal that is this even and this narrow faces the camera
_LEG_RADIUS, _TAIL_RADIUS = 0.055, 0.09
_NARROWEST_TRUNK = 10  # pixels
_LEFT_BACK_RIGHT = (0, 0.2), (0.4, 0.6), (0.8, 1)
_TOP_PERCENTILE = 30
_RAISED_END = 0.1

_LEVEL_VIEW, _FLAT_VIEW = 10.0, 25.0  # degrees
_FLAT_THICKNESS, _DISH_THICKNESS = 0.12, 0.3
_LEAST_VIEW_SINE = 0.15

_SMALLEST = 0.01  # metres
_SLENDER, _SLENDER_HEIGHT = 0.25, 0.25  # a thing this slender, and lower than this in metres, is sized by its length
_ANIMAL_FILL = 0.47  # of its box
_MOST_STRETCH, _MOST_WIDENING = 1.3, 1.25

_CLEARANCE = 0.15, 0.45, 0.85  # left, top, right
_GRIP_PARTS, _CROWN_PARTS = 20, 14  # the handle is the lowest twentieth, and the crown the highest fourteenth
_WATERLINE = 0.95
_LYING_DEPTH, _PLAN_DEPTH, _MOST_DEPTH, _FEET_DEPTH = 0.35, 0.7, 0.6, 0.06
_FOOTPRINT_BAND = 1.4  # in footprint depths
_SADDLES = {"left": (0.48, 0.68), "right": (0.32, 0.52)}
_SADDLE_DEPTH, _SEAT_DEPTH = 0.04, 0.1
_TOP_ROW_FILL, _MOST_TOP_DEPTH, _TOP_DEPTH, _SURFACE_INSET = 0.6, 0.25, 0.4, 0.18
_MOST_LIP, _LEVEL_LIP, _RIM_INSET, _RIM_TOP, _DEEPEST_MOUTH = 0.35, 0.08, 0.06, 0.01, 0.7
_HEAD_ENDS = {"left": (0, 0.4), "right": (0.6, 1)}


def facing_of(solid: Array, noun: Noun, usual: Usual) -> str:
    """Which way the outline faces: left, right, front or none."""
    height, width = solid.shape
    if noun.category in photo_objects.FINNED:  # the fin is the highest part
        lead = 0.5 - _middle_x(solid[: max(1, height // _FIN_PARTS)])
    elif noun.kind == "animal":
        lead = _head_side(solid, "legs" in usual.traits)
        if abs(lead) < _FRONTAL_LEAD and width < _FRONTAL_ASPECT * height:
            return "front"
    else:
        return "none"
    return "none" if abs(lead) < _LEAST_LEAD else "right" if lead > 0 else "left"


def _head_side(solid: Array, on_legs: bool) -> float:
    """Above 0 if an animal's head is on the right. Its tail and legs, being thin, are taken off first."""
    radius = max(1, round((_LEG_RADIUS if on_legs else _TAIL_RADIUS) * math.sqrt(solid.sum())))
    x, y, width, height = cv2.boundingRect(grown(grown(solid, -radius), radius).astype(np.uint8))
    if width < _NARROWEST_TRUNK:
        return 0.0
    trunk = grown(grown(solid, -radius), radius)[y : y + height, x : x + width]
    tops = np.where(trunk.any(axis=0), trunk.argmax(axis=0), height) / height
    left, back, right = (
        float(np.percentile(tops[int(start * width) : math.ceil(end * width)], _TOP_PERCENTILE))
        for start, end in _LEFT_BACK_RIGHT
    )
    if on_legs and min(left, right) > back - _RAISED_END:  # no end is raised: it grazes, and its neck slopes down
        return right - left
    return left - right


def view_of(solid: Array, usual: Usual) -> float:
    """Degrees that the camera looks down. A disc seen from that angle is sin(angle) as high as it is wide."""
    if "plan" not in usual.traits:
        return _FLAT_VIEW if "flat" in usual.traits else _LEVEL_VIEW
    thickness = _FLAT_THICKNESS if "flat" in usual.traits else _DISH_THICKNESS
    return round(math.degrees(math.asin(min(1.0, max(_LEAST_VIEW_SINE, solid.shape[0] / solid.shape[1] - thickness)))))


def metres_per_pixel(solid: Array, noun: Noun, usual: Usual) -> float:
    """The scale at which the outline has the noun's real size."""
    height, width = map(int, solid.shape)
    if usual.without_pole:
        return usual.without_pole / height
    longest = max(noun.height, noun.width, _SMALLEST)
    if usual.traits & {"flat", "plan"} or noun.height < _SLENDER * noun.width < _SLENDER_HEIGHT:
        return longest / max(*cv2.minAreaRect(np.vstack(outlines(solid)))[1], 1)
    if noun.kind == "animal" and "legs" not in usual.traits:  # curled up or stretched out, it has the same bulk
        bulk = math.sqrt(_ANIMAL_FILL * noun.height * noun.width / solid.sum())
        return min(bulk, _MOST_STRETCH * longest / max(width, height))
    if noun.category in photo_objects.FINNED:
        return longest / width
    # Height is what turning leaves alone; the width only keeps it from growing absurd.
    return min(max(noun.height, _SMALLEST) / height, _MOST_WIDENING * longest / width)


def find_anchors(solid: Array, noun: Noun, facing: str, pose: str | None, view: float) -> Anchors:
    """The footprint, surface, opening and other anchors that the noun has, in the outline's pixels."""
    height, width = solid.shape
    afloat = pose == poses.SWIMMING or noun.category in photo_objects.AFLOAT
    roofed = "canopy" in noun.traits and noun.category not in photo_objects.NO_ROOM_BENEATH
    left, top, right = _CLEARANCE
    is_held = noun.category in photo_objects.HELD_BY_THE_FOOT
    return Anchors(
        footprint=_footprint(solid, noun, pose, view),
        surface=_surface(solid, noun, facing, pose, view),
        opening=_opening(solid, view) if noun.category in photo_objects.OPEN_TOPPED else None,
        clearance=(left * width, top * height, right * width, height) if roofed else None,
        head=head_of(solid, facing) if noun.is_animate else None,
        grip=(_middle_x(solid[-1 - height // _GRIP_PARTS :]) * width, height) if is_held else None,
        waterline=_WATERLINE * height if afloat else None,
    )


def _middle_x(part: Array) -> float:
    """The x of the mask's centre of mass, as a share of its width."""
    columns = part.sum(axis=0)
    return float(np.average(np.arange(len(columns)) + 0.5, weights=columns + 1e-9)) / len(columns)


def _span(part: Array) -> tuple[float, float]:
    """The left and right ends of the mask, in pixels."""
    columns = np.flatnonzero(part.any(axis=0))
    return (float(columns[0]), float(columns[-1] + 1)) if len(columns) else (0.0, float(part.shape[1]))


def _footprint(solid: Array, noun: Noun, pose: str | None, view: float) -> Rect:
    height, width = solid.shape
    depth = min(_PLAN_DEPTH * width * math.sin(math.radians(view)), _MOST_DEPTH * height)
    if pose == poses.LYING:
        depth = _LYING_DEPTH * height
    elif noun.kind == "person":
        depth = min(depth, _FEET_DEPTH * height)
    left, right = _span(solid[max(0, round(height - _FOOTPRINT_BAND * depth) - 1) :])
    return left, height - depth, right, height


def _surface(solid: Array, noun: Noun, facing: str, pose: str | None, view: float) -> Rect | None:
    height, width = solid.shape
    if noun.kind == "animal" and "rideable" in noun.traits and facing in _SADDLES and pose != poses.LYING:
        left, right = _SADDLES[facing]
        top = float(solid[:, int(left * width) : int(right * width) + 1].argmax(axis=0).max())
        return left * width, top, right * width, top + _SADDLE_DEPTH * height
    if noun.category in photo_objects.SEATS:
        first, last = (int(share * height) for share in photo_objects.SEATS[noun.category])
        row = last
        if noun.category in photo_objects.SEAT_IS_WIDEST:
            row = first + int(solid[first : last + 1].sum(axis=1).argmax())
        top, bottom = max(first, row - _SEAT_DEPTH * height), row + 1.0
    elif "surface" in noun.traits:
        rows = solid.sum(axis=1)
        top = float(np.argmax(rows > _TOP_ROW_FILL * rows.max()))
        bottom = top + min(_MOST_TOP_DEPTH * height, max(1.0, _TOP_DEPTH * width * math.sin(math.radians(view))))
    else:
        return None
    left, right = _span(solid[int((top + bottom) / 2)][None])
    return left + _SURFACE_INSET * (right - left), top, right - _SURFACE_INSET * (right - left), bottom


def _opening(solid: Array, view: float) -> Rect:
    height, width = solid.shape
    lip = min(_MOST_LIP * height, 0.5 * width * math.sin(math.radians(view)))
    left, right = _span(solid[: max(2, round(min(lip, _LEVEL_LIP * height) if view <= _LEVEL_VIEW else lip))])
    inset, depth = _RIM_INSET * (right - left), (right - left) * math.sin(math.radians(view))
    return left + inset, _RIM_TOP * height, right - inset, min(_DEEPEST_MOUTH * height, _RIM_TOP * height + depth)


def head_of(solid: Array, facing: str) -> Point:
    """The top of the head."""
    width = solid.shape[1]
    start, end = _HEAD_ENDS.get(facing, (0, 1)) if width > solid.shape[0] else (0, 1)
    ahead = solid.copy()
    ahead[:, : int(start * width)] = ahead[:, math.ceil(end * width) :] = False
    top = int(ahead.any(axis=1).argmax())
    return _middle_x(ahead[top : top + max(1, len(solid) // _CROWN_PARTS)]) * width, float(top)
