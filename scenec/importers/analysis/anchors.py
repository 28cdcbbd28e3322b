"""Facing, real size and anchors, read off a silhouette."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.assets.records import Anchors, Point, Rect
from scenec.importers.analysis.things import Array, grown, outlines
from scenec.importers.analysis.usual import Usual
from scenec.knowledge.lexicon import Noun

_OPEN_TOPPED = {"cup", "bowl", "vase", "wine glass"}
# Where the seat or mattress lies, as shares of the height.
_SEATS = {
    "laptop": (0.72, 0.92),
    "chair": (0.45, 0.62),
    "bench": (0.42, 0.62),
    "couch": (0.48, 0.62),
    "bed": (0.3, 0.5),
    "toilet": (0.48, 0.6),
}


def facing_of(solid: Array, noun: Noun, usual: Usual) -> str:
    height, width = solid.shape
    if noun.category == "airplane":  # the fin is the highest part
        lead = 0.5 - _middle_x(solid[: max(1, height // 5)])
    elif noun.kind == "animal":
        lead = _head_side(solid, "legs" in usual.traits)
        if abs(lead) < 0.08 and width < 0.8 * height:
            return "front"
    else:
        return "none"
    return "none" if abs(lead) < 0.03 else "right" if lead > 0 else "left"


def _head_side(solid: Array, on_legs: bool) -> float:
    """Above 0 if an animal's head is on the right. Its tail and legs, being thin, are taken off first."""
    radius = max(1, round((0.055 if on_legs else 0.09) * math.sqrt(solid.sum())))
    x, y, width, height = cv2.boundingRect(grown(grown(solid, -radius), radius).astype(np.uint8))
    if width < 10:
        return 0.0
    trunk = grown(grown(solid, -radius), radius)[y : y + height, x : x + width]
    tops = np.where(trunk.any(axis=0), trunk.argmax(axis=0), height) / height
    left, back, right = (
        float(np.percentile(tops[int(start * width) : math.ceil(end * width)], 30))
        for start, end in ((0, 0.2), (0.4, 0.6), (0.8, 1))
    )
    if on_legs and min(left, right) > back - 0.1:  # no end is raised: it grazes, and its neck slopes down
        return right - left
    return left - right


def view_of(solid: Array, usual: Usual) -> float:
    """Degrees that the camera looks down. A disc seen from that angle is sin(angle) as high as it is wide."""
    if "plan" not in usual.traits:
        return 25.0 if "flat" in usual.traits else 10.0
    thickness = 0.12 if "flat" in usual.traits else 0.3
    return round(math.degrees(math.asin(min(1.0, max(0.15, solid.shape[0] / solid.shape[1] - thickness)))))


def metres_per_pixel(solid: Array, noun: Noun, usual: Usual) -> float:
    height, width = map(int, solid.shape)
    if usual.without_pole:
        return usual.without_pole / height
    longest = max(noun.height, noun.width, 0.01)
    if usual.traits & {"flat", "plan"} or noun.height < 0.25 * noun.width < 0.25:
        return longest / max(*cv2.minAreaRect(np.vstack(outlines(solid)))[1], 1)
    if noun.kind == "animal" and "legs" not in usual.traits:  # curled up or stretched out, it has the same bulk
        bulk = math.sqrt(0.47 * noun.height * noun.width / solid.sum())
        return min(bulk, 1.3 * longest / max(width, height))
    if noun.category == "airplane":
        return longest / width
    # Height is what turning leaves alone; the width only keeps it from growing absurd.
    return min(max(noun.height, 0.01) / height, 1.25 * longest / width)


def find_anchors(solid: Array, noun: Noun, facing: str, pose: str | None, view: float) -> Anchors:
    height, width = solid.shape
    afloat = pose == "swimming" or noun.category == "boat"
    roofed = "canopy" in noun.traits and noun.category != "bed"
    return Anchors(
        footprint=_footprint(solid, noun, pose, view),
        surface=_surface(solid, noun, facing, pose, view),
        opening=_opening(solid, view) if noun.category in _OPEN_TOPPED else None,
        clearance=(0.15 * width, 0.45 * height, 0.85 * width, height) if roofed else None,
        head=_head(solid, facing) if noun.kind in ("person", "animal") else None,
        grip=(_middle_x(solid[-1 - height // 20 :]) * width, height) if noun.category == "umbrella" else None,
        waterline=0.95 * height if afloat else None,
    )


def _middle_x(part: Array) -> float:
    columns = part.sum(axis=0)
    return float(np.average(np.arange(len(columns)) + 0.5, weights=columns + 1e-9)) / len(columns)


def _span(part: Array) -> tuple[float, float]:
    columns = np.flatnonzero(part.any(axis=0))
    return (float(columns[0]), float(columns[-1] + 1)) if len(columns) else (0.0, float(part.shape[1]))


def _footprint(solid: Array, noun: Noun, pose: str | None, view: float) -> Rect:
    height, width = solid.shape
    depth = 0.35 * height if pose == "lying" else min(0.7 * width * math.sin(math.radians(view)), 0.6 * height)
    depth = min(depth, 0.06 * height) if noun.kind == "person" and pose != "lying" else depth
    left, right = _span(solid[max(0, round(height - 1.4 * depth) - 1) :])
    return left, height - depth, right, height


def _surface(solid: Array, noun: Noun, facing: str, pose: str | None, view: float) -> Rect | None:
    height, width = solid.shape
    if noun.kind == "animal" and "rideable" in noun.traits and facing in ("left", "right") and pose != "lying":
        left, right = (0.48, 0.68) if facing == "left" else (0.32, 0.52)
        top = float(solid[:, int(left * width) : int(right * width) + 1].argmax(axis=0).max())
        return left * width, top, right * width, top + 0.04 * height
    if noun.category in _SEATS:
        first, last = (int(share * height) for share in _SEATS[noun.category])
        row = first + int(solid[first : last + 1].sum(axis=1).argmax()) if noun.category in ("chair", "bench") else last
        top, bottom = max(first, row - 0.1 * height), row + 1.0
    elif "surface" in noun.traits:
        rows = solid.sum(axis=1)
        top = float(np.argmax(rows > 0.6 * rows.max()))
        bottom = top + min(0.25 * height, max(1.0, 0.4 * width * math.sin(math.radians(view))))
    else:
        return None
    left, right = _span(solid[int((top + bottom) / 2)][None])
    return left + 0.18 * (right - left), top, right - 0.18 * (right - left), bottom


def _opening(solid: Array, view: float) -> Rect:
    height, width = solid.shape
    lip = min(0.35 * height, 0.5 * width * math.sin(math.radians(view)))
    left, right = _span(solid[: max(2, round(min(lip, 0.08 * height) if view <= 10 else lip))])
    inset, depth = 0.06 * (right - left), (right - left) * math.sin(math.radians(view))
    return left + inset, 0.01 * height, right - inset, min(0.7 * height, 0.01 * height + depth)


def _head(solid: Array, facing: str) -> Point:
    width = solid.shape[1]
    start, end = {"left": (0, 0.4), "right": (0.6, 1)}.get(facing, (0, 1)) if width > solid.shape[0] else (0, 1)
    ahead = solid.copy()
    ahead[:, : int(start * width)] = ahead[:, math.ceil(end * width) :] = False
    top = int(ahead.any(axis=1).argmax())
    return _middle_x(ahead[top : top + max(1, len(solid) // 14)]) * width, float(top)
