"""How whole and clean a cut-out will be.

Each fault is a number from 0 (absent) to 1 (ruinous), and quality is the product of what they leave. The faults of
the mask need no pixels, so most photos are never decoded for nothing, or downloaded at all.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np

from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.occlusion import occlusion
from scenec.importers.analysis.shape_faults import person_faults, shape_faults
from scenec.importers.analysis.things import Array, Ramp, Thing, grown
from scenec.importers.analysis.usual import usual_shape
from scenec.knowledge import lexicon
from scenec.knowledge.usual_shapes import Usual

Faults = dict[str, float]

BEST_QUALITY = 0.95
LEAST_QUALITY = 0.3
LEAST_SIDE = 72
_LEAST_AREA, _LEAST_INNER_AREA = 900, 50  # pixels

# The outline.
_SMALL = Ramp(math.log(240), math.log(LEAST_SIDE), 0.66)
_SIDE_OF_AREA = 1.6  # a usual thing's longer side, in roots of its area
_AT_FRAME, _NEAR_FRAME = 2, 0.02  # pixels, and a share of the photo's longer side
_TOUCHES_FRAME, _ALONG_FRAME, _BLUNT_NEAR_FRAME = 0.45, Ramp(0.03, 0.12, 0.55), Ramp(0.12, 0.3)
_LEAST_LOOSE_SHARE, _SPLIT, _LOOSE = 0.002, 0.35, Ramp(0.0, 0.06, 0.65)
# Of the polygon's sides over the root of the area. Few corners are enough for a box or a bus, but not for a cat.
_COARSE, _COARSE_FOR_FUR = Ramp(0.2, 0.6, 0.6), Ramp(0.13, 0.3, 0.6)
_SEEN_THROUGH = 0.6

# The pixels.
_GREYSCALE = Ramp(3.0, 1.5)
_STRONGEST_TONING = 30  # chroma in Lab; none is as strong as the colour of a plain object on a plain ground
_BLURRED = Ramp(0.2, 0.09, 0.85)
_UNDEREXPOSED, _OVEREXPOSED = Ramp(85, 30, 0.7), Ramp(215, 250, 0.6)
_NO_EDGE = Ramp(0.62, 0.25, 0.7)


def quality_of(faults: Faults) -> float:
    """The quality that the faults leave."""
    return BEST_QUALITY * math.prod(1 - fault for fault in faults.values())


def worst_of(faults: Faults) -> str:
    """The name of the largest fault."""
    return max(faults, key=faults.__getitem__)


def mask_faults(
    thing: Thing, gear: Sequence[Thing], others: Sequence[Thing], size: tuple[int, int], usual: Usual
) -> Faults:
    """The faults that the masks show. `gear` is cut out with `thing`; `others` are the photo's other objects."""
    whole = thing.joined(gear) if gear else thing
    faults = {"tiny": _smallness(whole), "truncated": _truncation(whole, size)}
    if quality_of(faults) < LEAST_QUALITY:
        return faults
    faults |= outline_faults(thing, gear, others, usual)
    if lexicon.noun(thing.noun).kind == "person":
        return faults | person_faults(thing, gear, others)
    return faults | shape_faults(thing, usual)


def outline_faults(thing: Thing, gear: Sequence[Thing], others: Sequence[Thing], usual: Usual) -> Faults:
    """Those of the masks' faults that can be told of a part of a thing as well as of the whole."""
    whole = thing.joined(gear) if gear else thing
    faults = {"tiny": _smallness(whole), "split": _splitting(whole), "occluded": occlusion(whole, others)}
    coarse = _COARSE_FOR_FUR if "soft" in usual.traits else _COARSE
    faults["coarse outline"] = coarse(thing.stride / math.sqrt(whole.area))
    is_wiry = any("wiry" in usual_shape(part.noun).traits for part in (thing, *gear))
    return faults | {"old background shows through": _SEEN_THROUGH * is_wiry}


def pixel_faults(photo: Array, matte: Matte) -> Faults:
    """The faults that only the pixels show."""
    inner = grown(matte.solid, -2)
    inner = inner if inner.sum() > _LEAST_INNER_AREA else matte.solid
    grey = cv2.cvtColor(matte.pixels, cv2.COLOR_RGBA2GRAY).astype(np.float32)
    dim, bright = np.percentile(grey[inner], (10, 95))
    return {
        "greyscale": _GREYSCALE(colourfulness(photo)),
        "blurred": _BLURRED(sharpness(grey, inner)),
        "badly exposed": max(_UNDEREXPOSED(bright), _OVEREXPOSED(dim)),
        "outline follows no edge": _NO_EDGE(matte.edge_support),
    }


def colourfulness(photo: Array) -> float:
    """The chroma that lightness does not explain: near 0 for greyscale, and for sepia too."""
    small = cv2.resize(photo, (96, 96), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    lab = cv2.cvtColor(small, cv2.COLOR_RGB2Lab).reshape(-1, 3)
    powers = np.vander(lab[:, 0] / 100, 4)
    rest = lab[:, 1:] - powers @ np.linalg.lstsq(powers, lab[:, 1:], rcond=None)[0]
    tint = np.percentile(np.linalg.norm(lab[:, 1:], axis=1), 99)
    return float(max(np.percentile(np.linalg.norm(rest, axis=1), 99), tint - _STRONGEST_TONING))


def sharpness(grey: Array, where: Array) -> float:
    """How much of the strongest gradients a slight blur takes away (after Crete et al. 2007)."""
    crisp, soft = (
        np.percentile(np.hypot(cv2.Sobel(image, cv2.CV_32F, 1, 0), cv2.Sobel(image, cv2.CV_32F, 0, 1))[where], 97)
        for image in (grey, cv2.GaussianBlur(grey, (0, 0), 1.0))
    )
    return float(1 - soft / (crisp + 1e-6))


def _smallness(thing: Thing) -> float:
    longest = max(thing.width, thing.height)
    if longest < LEAST_SIDE or thing.area < _LEAST_AREA:
        return 1.0
    return _SMALL(math.log(math.sqrt(longest * _SIDE_OF_AREA * math.sqrt(thing.area))))


def _truncation(thing: Thing, size: tuple[int, int]) -> float:
    """The fault of being cut off by the frame. Outlines stop a little short of it, so their bluntness counts."""
    left, top, right, bottom = thing.box
    sides = (left, thing.mask.T), (top, thing.mask), (size[0] - right, thing.mask.T[::-1])
    fault = 0.0
    for gap, rows in (*sides, (size[1] - bottom, thing.mask[::-1])):
        along = rows[:3].any(axis=0).mean()
        if gap <= _AT_FRAME:
            fault = max(fault, _TOUCHES_FRAME + _ALONG_FRAME(along))
        elif gap <= _NEAR_FRAME * max(size):
            fault = max(fault, _BLUNT_NEAR_FRAME(rows[:5].any(axis=0).mean()))
    return fault


def _splitting(thing: Thing) -> float:
    """The fault of being in several pieces."""
    joined = grown(np.pad(thing.mask, 2), 1)
    areas = cv2.connectedComponentsWithStats(joined.astype(np.uint8))[2][1:, cv2.CC_STAT_AREA]
    loose = 1 - areas.max() / areas.sum()
    return _SPLIT + _LOOSE(loose) if loose > _LEAST_LOOSE_SHARE else 0.0
