"""The faults of an outline that is not the usual shape of its kind. Each is from 0 (absent) to 1 (ruinous)."""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np

from scenec.importers.analysis.body import ANKLES, Body
from scenec.importers.analysis.things import (
    Array,
    Ramp,
    Thing,
    count_legs,
    grown,
    hull_of,
    outlines,
    overlap,
    padded,
    ramp,
)
from scenec.knowledge import lexicon, photo_objects
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.usual_shapes import Usual

_ODD_ASPECT = Ramp(0, 0.3)  # of the logarithm by which it is outside the usual range
_TOO_SOLID = Ramp(0, 0.06)
_LEAST_RAGGED, _RAGGED_SHARE = 0.03, 0.25  # ruinously ragged is this far below the usual, and this share of its gaps
_LOPSIDED = Ramp(0.92, 0.8)  # of the share that its mirror image covers
_LEG_BAND = 0.78, 0.92  # of the height
_FEW_LEGS, _THICK_LEGS = Ramp(1.9, 1.2, 0.75), Ramp(0.6, 0.8, 0.75)
_STRAIGHT_CUT = Ramp(0.42, 0.7, 0.8)
_CORNER_PIXELS, _CORNER_SHARE, _LEVEL_SLOPE = 1.2, 0.008, 0.25
_WIDE_VESSEL, _WIDE_MOUTH, _TALL_MOUTH = 0.8, Ramp(0.72, 0.82, 0.8), Ramp(0.42, 0.5, 0.8)
_RAISED_WHEELS = Ramp(0.17, 0.32, 0.6)
_TOPPLING = Ramp(0.17, 0.3, 0.6)
_NOTCH_WIDTH = 0.085  # half of the widest, in roots of the area
_ARCH, _ARCH_FILL = Ramp(0.1, 0.16, 0.7), 0.5  # of the height
_SLOT, _SLOT_ASPECT = Ramp(0.4, 0.55, 0.7), 5  # of the width
_ENDS_AT_ANKLES = Ramp(0.03, 0.012, 0.45)  # of the height, below the lower ankle
_SELDOM_WHOLE = _NO_POLE = 0.5

_PARTED_FROM_BOARD = 0.6
_BURIED_BOARD = 0.04  # of the rider's area
# Without keypoints, only an upright figure with a head and thin ankles, or one on its gear, is likely whole.
_BEST_WITHOUT_KEYPOINTS = 0.75
_THICK_ANKLES, _THICK_HEAD = Ramp(0.5, 0.75), Ramp(0.5, 0.7)  # of the widest row
_SQUAT, _SQUAT_WITH_GEAR = Ramp(0.49, 0.56), Ramp(0.6, 0.75)  # of the root of the area over the height


def shape_faults(thing: Thing, usual: Usual) -> dict[str, float]:
    """The faults of anything but a person."""
    noun, aspect = lexicon.noun(thing.noun), thing.width / thing.height
    narrowness = _ODD_ASPECT(math.log(usual.aspect[0] / aspect))
    from_above = bool(usual.traits & {"plan", "flat"})
    steepness = narrowness * from_above
    if "hollow" in usual.traits:  # from above, its round mouth is most of the outline
        steepness = max(steepness, (_WIDE_MOUTH if aspect > _WIDE_VESSEL else _TALL_MOUTH)(_roundest_share(thing)))
    if noun.category in photo_objects.WHEELED:
        steepness = max(steepness, _RAISED_WHEELS(_rise_of_far_wheels(thing.mask)))
    return {
        "seen from above": steepness,
        "odd shape": 1 - math.prod(1 - odd for odd in (*_oddities(thing, usual), narrowness * (not from_above))),
        "would topple": _TOPPLING(_overhang(thing.mask)) * ("flies" not in noun.traits),
        "part left out": _notch(thing, is_wheeled=noun.category in photo_objects.WHEELED, usual=usual),
        "seldom whole": _SELDOM_WHOLE * ("packed" in usual.traits),
        "no pole": _NO_POLE * (usual.without_pole is not None),
    }


def person_faults(person: Thing, gear: Sequence[Thing], others: Sequence[Thing]) -> dict[str, float]:
    """The faults of a person, by the keypoints if there are any."""
    boards = [item for item in gear if item.noun in BOARDS]
    near = padded(person.box, person.height // 3)
    loose = not boards and any(other.noun in BOARDS and overlap(other.box, near) for other in others)
    buried = any(board.area < _BURIED_BOARD * person.area for board in boards)
    faults = {"parted from a board or skis": _PARTED_FROM_BOARD * (loose or buried)}
    if person.keypoints is not None:
        body = Body(person.keypoints)
        faults["partly hidden"] = body.hiddenness(mounted=bool(gear))
        faults["no feet"] = _footlessness(person, body) * (not gear)
        return faults | {"seen from above": body.foreshortening(), "awkward pose": body.awkwardness(bool(gear))}
    rows = person.mask.sum(axis=1)
    tenth = max(1, len(rows) // 10)
    stumpy = max(_THICK_ANKLES(rows[-tenth:].mean() / rows.max()), thick_head(person.mask))
    squat = (_SQUAT_WITH_GEAR if gear else _SQUAT)(math.sqrt(person.area) / person.height)
    return faults | {"partly hidden": 1 - _BEST_WITHOUT_KEYPOINTS * (1 - stumpy) * (1 - squat)}


def _footlessness(person: Thing, body: Body) -> float:
    """The fault of an outline that ends at the ankles, because the ground or its drawer left out the feet."""
    ankles = body.marked(ANKLES)
    return _ENDS_AT_ANKLES((person.box[3] - ankles[:, 1].max()) / person.height) if len(ankles) else 0.0


def _notch(thing: Thing, is_wheeled: bool, usual: Usual) -> float:
    """The fault of a narrow gap in the outline: a wheel that was drawn round, or a fence's rail across an animal."""
    if not (is_wheeled or "soft" in usual.traits):
        return 0.0
    radius = max(1, round(_NOTCH_WIDTH * math.sqrt(thing.area)))
    mask = np.pad(thing.mask, radius + 1)
    gaps = grown(grown(mask, radius), -radius) & ~grown(mask, 1)
    _, top, width, height, area = cv2.connectedComponentsWithStats(gaps.astype(np.uint8))[2][1:].T
    if is_wheeled:
        is_arch = (top > len(mask) / 2) & (area > _ARCH_FILL * width * height) & (height > width)
        return _ARCH(float((height * is_arch).max(initial=0)) / thing.height)
    return _SLOT(float((width * (width > _SLOT_ASPECT * height)).max(initial=0)) / thing.width)


def thick_head(mask: Array) -> float:
    """The fault of a person's outline that does not narrow to a head at its top."""
    rows = mask.sum(axis=1)
    return _THICK_HEAD(rows[: max(1, len(rows) // 10)].mean() / rows.max())


def _oddities(thing: Thing, usual: Usual) -> list[float]:
    """A fault for each way, except narrowness, in which the outline may differ from the usual."""
    solidity, (low, high) = thing.area / hull_of(thing.mask).sum(), usual.solidity
    found = [
        _ODD_ASPECT(math.log(thing.width / thing.height / usual.aspect[1])),
        ramp(low - solidity, 0, _LEAST_RAGGED + _RAGGED_SHARE * (1 - low)),
        _TOO_SOLID(solidity - high),
    ]
    if "symmetric" in usual.traits:
        found.append(_LOPSIDED((thing.mask & thing.mask[:, ::-1]).sum() / thing.area))
    if "legs" in usual.traits:
        found.append(lack_of_legs(thing.mask))
    elif "soft" in usual.traits:
        found.append(_STRAIGHT_CUT(_longest_cut(thing)))
    return found


def _rise_of_far_wheels(mask: Array) -> float:
    """How far one end's lowest point is above the other's, in heights. From eye level it is nearly 0."""
    fifth = max(1, mask.shape[1] // 5)
    return max(float(end[::-1].any(axis=1).argmax()) for end in (mask[:, :fifth], mask[:, -fifth:])) / len(mask)


def _overhang(mask: Array) -> float:
    """How far the centre of mass lies beyond the lowest fifth, in widths. It was leaning, or seen on a slant."""
    centre, base = np.nonzero(mask)[1].mean(), np.nonzero(mask[int(0.8 * len(mask)) :])[1]
    return float(abs(centre - base.mean()) / mask.shape[1]) * bool(not base.min() < centre < base.max())


def lack_of_legs(mask: Array) -> float:
    """The fault of not standing on at least two thin legs."""
    first, last = (int(share * len(mask)) for share in _LEG_BAND)
    band = mask[first : last + 1]
    return max(_FEW_LEGS(count_legs(band)), _THICK_LEGS(band.sum(axis=1).mean() / mask.sum(axis=1).max()))


def _longest_cut(thing: Thing) -> float:
    """The longest straight side, relative to the thing's size. Fur has none, but the laptop in front of it has."""
    size = math.sqrt(thing.area)
    corners = cv2.approxPolyDP(max(outlines(thing.mask), key=len), max(_CORNER_PIXELS, _CORNER_SHARE * size), True)[
        :, 0
    ]
    sides = np.roll(corners, -1, axis=0) - corners
    level = np.abs(sides[:, 1]) < _LEVEL_SLOPE * np.abs(sides[:, 0])  # the floor that it lies on, or its back
    return float((np.linalg.norm(sides, axis=1) * np.where(level, 0.5, 1)).max() / size)


def _roundest_share(thing: Thing) -> float:
    """How much of the mask the largest disc inside it covers."""
    radius = cv2.distanceTransform(np.pad(thing.mask, 1).astype(np.uint8), cv2.DIST_L2, 5).max()
    return float(math.pi * radius**2 / thing.area)
