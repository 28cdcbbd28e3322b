"""How whole and clean a cut-out will be.

Each fault is a number from 0 (absent) to 1 (ruinous), and quality is the product of what they leave. The faults of
the mask need no pixels, so most photos are never decoded for nothing, or downloaded at all.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np

from scenec.importers.analysis.body import Body
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.occlusion import occlusion
from scenec.importers.analysis.things import Array, Thing, grown, hull_of, outlines, overlap, padded, ramp
from scenec.importers.analysis.usual import Usual, usual_shape
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import BOARDS

Faults = dict[str, float]

BEST_QUALITY = 0.95
LEAST_QUALITY = 0.3
LEAST_SIDE = 72


def quality_of(faults: Faults) -> float:
    return BEST_QUALITY * math.prod(1 - fault for fault in faults.values())


def worst_of(faults: Faults) -> str:
    return max(faults, key=faults.__getitem__)


def mask_faults(
    thing: Thing, gear: Sequence[Thing], others: Sequence[Thing], size: tuple[int, int], usual: Usual
) -> Faults:
    """`gear` is cut out together with `thing`; `others` are the rest of the photo's objects."""
    whole = thing.joined(gear) if gear else thing
    faults = {"tiny": _smallness(whole), "truncated": _truncation(whole, size)}
    if quality_of(faults) < LEAST_QUALITY:
        return faults
    faults["split"] = _splitting(whole)
    faults["occluded"] = occlusion(whole, others)
    faults["coarse outline"] = 0.6 * ramp(thing.stride / math.sqrt(whole.area), *_coarse_strides(usual))
    faults["old background shows through"] = 0.6 * any("wiry" in usual_shape(t.noun).traits for t in (thing, *gear))
    if lexicon.noun(thing.noun).kind == "person":
        return faults | _person_faults(thing, gear, others)
    return faults | _shape_faults(thing, usual)


def pixel_faults(photo: Array, matte: Matte) -> Faults:
    inner = grown(matte.solid, -2)
    inner = inner if inner.sum() > 50 else matte.solid
    grey = cv2.cvtColor(matte.pixels, cv2.COLOR_RGBA2GRAY).astype(np.float32)
    dim, bright = np.percentile(grey[inner], (10, 95))
    return {
        "greyscale": ramp(colourfulness(photo), 3.0, 1.5),
        "blurred": 0.85 * ramp(sharpness(grey, inner), 0.2, 0.09),
        "badly exposed": max(0.7 * ramp(bright, 85, 30), 0.6 * ramp(dim, 215, 250)),
        "outline follows no edge": 0.7 * ramp(matte.edge_support, 0.62, 0.25),
    }


def colourfulness(photo: Array) -> float:
    """The chroma that lightness does not explain: near 0 for greyscale, and for sepia too."""
    small = cv2.resize(photo, (96, 96), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    lab = cv2.cvtColor(small, cv2.COLOR_RGB2Lab).reshape(-1, 3)
    powers = np.vander(lab[:, 0] / 100, 4)
    rest = lab[:, 1:] - powers @ np.linalg.lstsq(powers, lab[:, 1:], rcond=None)[0]
    tint = np.percentile(np.linalg.norm(lab[:, 1:], axis=1), 99)
    # No toning is as strong as the colour of a plain object on a plain ground.
    return float(max(np.percentile(np.linalg.norm(rest, axis=1), 99), tint - 30))


def sharpness(grey: Array, where: Array) -> float:
    """How much of the strongest gradients a slight blur takes away (after Crete et al. 2007)."""
    crisp, soft = (
        np.percentile(np.hypot(cv2.Sobel(image, cv2.CV_32F, 1, 0), cv2.Sobel(image, cv2.CV_32F, 0, 1))[where], 97)
        for image in (grey, cv2.GaussianBlur(grey, (0, 0), 1.0))
    )
    return float(1 - soft / (crisp + 1e-6))


def _coarse_strides(usual: Usual) -> tuple[float, float]:
    """Few corners are enough for a box or a bus, but not for a cat."""
    return (0.13, 0.3) if "soft" in usual.traits else (0.2, 0.6)


def _smallness(thing: Thing) -> float:
    longest = max(thing.width, thing.height)
    if longest < LEAST_SIDE or thing.area < 900:
        return 1.0
    return 0.66 * ramp(math.log(math.sqrt(longest * 1.6 * math.sqrt(thing.area))), math.log(240), math.log(LEAST_SIDE))


def _truncation(thing: Thing, size: tuple[int, int]) -> float:
    """Outlines stop a few pixels short of the frame, so what counts is how much of one runs along it."""
    left, top, right, bottom = thing.box
    sides = (left, thing.mask.T), (top, thing.mask), (size[0] - right, thing.mask.T[::-1])
    fault = 0.0
    for gap, rows in (*sides, (size[1] - bottom, thing.mask[::-1])):
        along = rows[:3].any(axis=0).mean()
        if gap <= 2:
            fault = max(fault, 0.45 + 0.55 * ramp(along, 0.03, 0.12))
        elif gap <= 0.02 * max(size):
            fault = max(fault, ramp(rows[:5].any(axis=0).mean(), 0.12, 0.3))
    return fault


def _splitting(thing: Thing) -> float:
    joined = grown(np.pad(thing.mask, 2), 1)
    areas = cv2.connectedComponentsWithStats(joined.astype(np.uint8))[2][1:, cv2.CC_STAT_AREA]
    loose = 1 - areas.max() / areas.sum()
    return (0.35 + 0.65 * ramp(loose, 0.0, 0.06)) if loose > 0.002 else 0.0


def _shape_faults(thing: Thing, usual: Usual) -> Faults:
    aspect, solidity = thing.width / thing.height, thing.area / hull_of(thing.mask).sum()
    narrow, wide = math.log(usual.aspect[0] / aspect), math.log(aspect / usual.aspect[1])
    low, high = usual.solidity
    oddness = [ramp(wide, 0, 0.3), ramp(low - solidity, 0, 0.03 + 0.25 * (1 - low)), ramp(solidity - high, 0, 0.06)]
    if "symmetric" in usual.traits:
        oddness.append(ramp((thing.mask & thing.mask[:, ::-1]).sum() / thing.area, 0.92, 0.8))
    if "legs" in usual.traits:
        oddness.append(0.75 * _lack_of_legs(thing.mask))
    elif "soft" in usual.traits:
        oddness.append(0.8 * ramp(_longest_cut(thing), 0.42, 0.7))
    from_above = bool(usual.traits & {"plan", "flat"})
    steepness = ramp(narrow, 0, 0.3) * from_above
    if "hollow" in usual.traits:  # from above, its round mouth is most of the outline
        steepness = max(steepness, 0.8 * ramp(_roundest_share(thing), *((0.72, 0.82) if aspect > 0.8 else (0.42, 0.5))))
    if lexicon.noun(thing.noun).category in ("car", "bus", "truck", "train"):
        steepness = max(steepness, 0.6 * ramp(_rise_of_far_wheels(thing.mask), 0.17, 0.32))
    return {
        "seen from above": steepness,
        "odd shape": 1 - math.prod(1 - odd for odd in (*oddness, ramp(narrow, 0, 0.3) * (not from_above))),
        "would topple": 0.6 * ramp(_overhang(thing.mask), 0.17, 0.3) * _rests(thing),
        "seldom whole": 0.5 * ("packed" in usual.traits),
        "no pole": 0.5 * (usual.without_pole is not None),
    }


def _person_faults(person: Thing, gear: Sequence[Thing], others: Sequence[Thing]) -> Faults:
    boards = [item for item in gear if item.noun in BOARDS]
    near = padded(person.box, person.height // 3)
    loose = not boards and any(other.noun in BOARDS and overlap(other.box, near) for other in others)
    buried = any(board.area < 0.04 * person.area for board in boards)
    faults = {"parted from a board or skis": 0.6 * (loose or buried)}
    if person.keypoints is not None:
        body = Body(person.keypoints)
        faults["partly hidden"] = body.hiddenness(mounted=bool(gear))
        return faults | {"seen from above": body.foreshortening(), "awkward pose": body.awkwardness(bool(gear))}
    # With no keypoints only an upright figure with a head and thin ankles, or one on its gear, is likely whole.
    rows = person.mask.sum(axis=1)
    tenth = max(1, len(rows) // 10)
    stumpy = max(ramp(rows[-tenth:].mean() / rows.max(), 0.5, 0.75), ramp(rows[:tenth].mean() / rows.max(), 0.5, 0.7))
    squat = ramp(math.sqrt(person.area) / person.height, *((0.6, 0.75) if gear else (0.49, 0.56)))
    return faults | {"partly hidden": 1 - 0.75 * (1 - stumpy) * (1 - squat)}


def _rests(thing: Thing) -> bool:
    return "flies" not in lexicon.noun(thing.noun).traits


def _rise_of_far_wheels(mask: Array) -> float:
    """In heights. From eye level all wheels are nearly on one line."""
    fifth = max(1, mask.shape[1] // 5)
    return max(float(end[::-1].any(axis=1).argmax()) for end in (mask[:, :fifth], mask[:, -fifth:])) / len(mask)


def _overhang(mask: Array) -> float:
    """How far the centre of mass lies beyond the lowest fifth, in widths. It was leaning, or seen on a slant."""
    centre, base = np.nonzero(mask)[1].mean(), np.nonzero(mask[int(0.8 * len(mask)) :])[1]
    return float(abs(centre - base.mean()) / mask.shape[1]) * bool(not base.min() < centre < base.max())


def _lack_of_legs(mask: Array) -> float:
    """Legs are thin, and at least two reach the ground."""
    band = mask[int(0.78 * len(mask)) : int(0.92 * len(mask)) + 1]
    legs = (np.diff(band.astype(np.int8), axis=1, prepend=0) == 1).sum(axis=1).mean()
    return max(ramp(legs, 1.9, 1.2), ramp(band.sum(axis=1).mean() / mask.sum(axis=1).max(), 0.6, 0.8))


def _longest_cut(thing: Thing) -> float:
    """The longest straight side, relative to the thing's size. Fur has none, but the laptop in front of it has."""
    size = math.sqrt(thing.area)
    corners = cv2.approxPolyDP(max(outlines(thing.mask), key=len), max(1.2, 0.008 * size), True)[:, 0]
    sides = np.roll(corners, -1, axis=0) - corners
    level = np.abs(sides[:, 1]) < 0.25 * np.abs(sides[:, 0])  # the floor that it lies on, or its back
    return float((np.linalg.norm(sides, axis=1) * np.where(level, 0.5, 1)).max() / size)


def _roundest_share(thing: Thing) -> float:
    """How much of the mask the largest disc inside it covers."""
    radius = cv2.distanceTransform(np.pad(thing.mask, 1).astype(np.uint8), cv2.DIST_L2, 5).max()
    return float(math.pi * radius**2 / thing.area)
