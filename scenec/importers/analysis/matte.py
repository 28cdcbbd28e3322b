"""From a coarse mask to a soft matte with no rim of the old background.

Near the outline each pixel is judged by three clues: its distance from the drawn outline, where its colour lies
between the nearby object and background colours, and how common its colour is on each side. The colours at the rim,
which hold some background, are then replaced by those just inside.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from scenec.importers.analysis.peepholes import peepholes
from scenec.importers.analysis.strays import stray_hues
from scenec.importers.analysis.things import Array, Box, Thing, grown, overlap, padded, rows_and_columns

_CHOKE = 0.6  # pixels by which the outline moves inwards: a lost sliver is not seen, a rim is
_BINS = 12
_SHADE_COUNTS_LESS = np.array([0.7, 1, 1], np.float32)
_LAB_LOW, _LAB_RANGE = np.array([[0, -45, -45], [70, 100, 110]], np.float32)
# How far the outline may move: shares of the root of the area and of the polygon's sides, and limits in pixels.
_REACH_BY_SIZE, _REACH_BY_STRIDE, _LEAST_REACH, _MOST_REACH = 0.018, 0.08, 2.0, 9.0
_OUTWARD_REACH = 0.6  # of the inward one
_FAINTEST_ALPHA = 0.02
# Log odds that a pixel is the object's. Growing costs more than shrinking, as polygons are mostly drawn around things.
_INSIDE_PRIOR, _OUTSIDE_PRIOR, _COLOUR_WEIGHT, _COMMONNESS_WEIGHT, _MOST_ODDS = 2.6, 6.0, 5, 0.6, 3
_TELLING_CONTRAST = 120  # the squared distance in Lab at which colour counts half
_EVEN_MIX = 0.55  # a pixel this far towards the object's colour is in doubt
_RARE_COLOUR = 0.002  # added to every bin's share
_SMOOTHING, _SMOOTHING_BY_REACH, _OUTLINE_BLUR, _RIM_BLUR, _FEATHER = 0.8, 0.12, 1.1, 0.6, 1.4  # pixels
_COARSER_WEIGHT, _LAST_COARSER_WEIGHT = 0.08, 0.3  # of each level of the pyramid against the next finer
_DARK_LEVEL = 0.05
_EDGE_CONTRAST = 7  # in Lab


@dataclass(frozen=True, eq=False)
class Matte:
    pixels: Array  # RGBA, straight alpha, cropped to the object
    box: Box  # in the photo
    edge_support: float  # the share of the outline that runs along an edge in the photo

    @property
    def solid(self) -> Array:
        return np.asarray(self.pixels[..., 3] > 127)

    def cropped(self, window: Box) -> Matte | None:
        """The part of it that is in the window, if any."""
        seen = Thing("", "", self.box, self.pixels[..., 3] > 0).cropped(window)
        if seen is None:
            return None
        return Matte(self.pixels[rows_and_columns(seen.box, self.box)].copy(), seen.box, self.edge_support)


def cut_out(photo: Array, thing: Thing, has_legs: bool = False, has_fur: bool = False) -> Matte | None:
    """The thing's pixels with a soft, clean edge; None if nothing is left of a sliver."""
    coarseness = _REACH_BY_SIZE * thing.area**0.5 + _REACH_BY_STRIDE * thing.stride
    reach = round(min(_MOST_REACH, max(_LEAST_REACH, coarseness)))
    window = overlap(padded(thing.box, 3 * reach + 4), (0, 0, photo.shape[1], photo.shape[0]))
    assert window is not None
    colour = photo[rows_and_columns(window)].astype(np.float32) / 255
    drawn = thing.within(window)
    lab = cv2.cvtColor(colour, cv2.COLOR_RGB2Lab) * _SHADE_COUNTS_LESS
    mask = _snapped(lab, drawn, reach)
    mask = mask & ~peepholes(lab, mask) if has_legs and mask.any() else mask
    if has_fur and mask.any():
        colour = _in_the_hues_around(colour, stray_hues(colour, mask), mask)
    alpha = _feathered(mask)
    x, y, width, height = cv2.boundingRect((alpha > _FAINTEST_ALPHA).astype(np.uint8))
    if not (alpha > 0.5).any():
        return None
    inner = _core(mask, 2)
    rim = cv2.GaussianBlur(inner.astype(np.float32), (0, 0), _RIM_BLUR)[..., None]
    clean = np.where(inner[..., None], colour, rim * colour + (1 - rim) * spread(colour, inner))
    pixels = (np.dstack([clean, alpha])[y : y + height, x : x + width] * 255).round().clip(0, 255).astype(np.uint8)
    left, top = window[0] + x, window[1] + y
    return Matte(pixels, (left, top, left + width, top + height), _edge_support(lab, mask))


def spread(colour: Array, known: Array) -> Array:
    """For every pixel, the mean of the nearest known colours (push-pull, Gortler et al. 1996)."""
    weight = known.astype(np.float32)[..., None]
    levels: list[Array] = [np.concatenate([colour * weight, weight], axis=2)]
    while min(levels[-1].shape[:2]) > 2:
        levels.append(cv2.pyrDown(levels[-1]))
    filled = levels.pop()
    filled = filled + 1e-3 * filled.mean(axis=(0, 1))
    for level in reversed(levels[1:]):
        filled = level + _COARSER_WEIGHT * cv2.pyrUp(filled, dstsize=level.shape[1::-1])
    if levels:
        filled = cv2.blur(levels[0], (3, 3)) + _LAST_COARSER_WEIGHT * cv2.pyrUp(filled, dstsize=levels[0].shape[1::-1])
    return np.asarray(filled[..., :3] / np.maximum(filled[..., 3:], 1e-30))


def _in_the_hues_around(colour: Array, stray: Array, mask: Array) -> Array:
    """The colours, with the stray ones taken from the coat around them. Hairs keep half of their light and dark."""
    if not stray.any():
        return colour
    coat = spread(colour, mask & ~stray)
    shade = np.sqrt((colour.mean(axis=2) + _DARK_LEVEL) / (coat.mean(axis=2) + _DARK_LEVEL))
    return np.where(stray[..., None], (coat * shade[..., None]).clip(0, 1), colour)


def _snapped(lab: Array, drawn: Array, reach: int) -> Array:
    """The drawn mask with its outline moved to the photo's edges, by `reach` pixels at most."""
    depth = _signed_depth(drawn)
    core, outside = _core(drawn, reach), depth < -_OUTWARD_REACH * reach
    if not outside.any():
        return drawn
    commonness = _log_odds(lab, core, outside & (depth > -3 * reach))
    mask = drawn
    for margin in (reach, max(2, reach // 2)):
        front = spread(lab, _core(mask, margin))
        behind = spread(lab, outside | (_signed_depth(mask) < -_OUTWARD_REACH * margin))
        contrast = ((front - behind) ** 2).sum(axis=2)
        between = (((lab - behind) * (front - behind)).sum(axis=2) / (contrast + 1)).clip(0, 1)
        prior = np.where(depth > 0, _INSIDE_PRIOR, _OUTSIDE_PRIOR) * (depth - 0.5) / reach
        by_colour = _COLOUR_WEIGHT * contrast / (contrast + _TELLING_CONTRAST) * (between - _EVEN_MIX)
        odds = (prior + by_colour + _COMMONNESS_WEIGHT * commonness).clip(-_MOST_ODDS, _MOST_ODDS)
        odds = cv2.GaussianBlur(odds.astype(np.float32), (0, 0), _SMOOTHING + _SMOOTHING_BY_REACH * reach)
        mask = _tidied(((odds > 0) & ~outside) | core, core, drawn)
    return mask


def _log_odds(lab: Array, inside: Array, outside: Array) -> Array:
    """For every pixel, the log of how much commoner its colour is inside than outside."""
    steps = ((lab - _LAB_LOW) / _LAB_RANGE * _BINS).clip(0, _BINS - 1).astype(np.intp)
    bins = (steps[..., 0] * _BINS + steps[..., 1]) * _BINS + steps[..., 2]
    front, behind = (np.bincount(bins[side], minlength=_BINS**3) / max(1, side.sum()) for side in (inside, outside))
    return np.asarray(np.log((front + _RARE_COLOUR) / (behind + _RARE_COLOUR)).clip(-_MOST_ODDS, _MOST_ODDS)[bins])


def _tidied(mask: Array, core: Array, drawn: Array) -> Array:
    """The mask without loose specks, and without holes that the drawn outline did not have."""
    for wanted, seeds in ((True, core), (False, ~drawn)):
        count, labels = cv2.connectedComponents((mask == wanted).astype(np.uint8), connectivity=4)
        seeded = np.bincount(labels[seeds], minlength=count) > 0
        seeded[0] = False
        mask = seeded[labels.astype(np.intp)] == wanted
    return mask


def _feathered(mask: Array) -> Array:
    """The alpha of the mask, choked and softened."""
    depth = cv2.GaussianBlur(_signed_depth(mask), (0, 0), _OUTLINE_BLUR)
    # A leg or a ski that is thinner than the choke keeps its middle.
    choke = np.minimum(_CHOKE, 0.6 * cv2.dilate(depth, np.ones((5, 5), np.uint8)) - 0.6).clip(-0.3, None)
    return np.asarray(((depth - choke) / _FEATHER + 0.5).clip(0, 1))


def _signed_depth(mask: Array) -> Array:
    """Each pixel's distance from the outline, positive inside."""
    inside, outside = (cv2.distanceTransform(side.astype(np.uint8), cv2.DIST_L2, 5) for side in (mask, ~mask))
    return np.where(mask, inside - 0.5, 0.5 - outside).clip(-1e3, 1e3).astype(np.float32)


def _core(mask: Array, radius: int) -> Array:
    """The mask without its rim. Parts thinner than the rim keep their middle line."""
    depth = cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)
    ridge = mask & (depth >= cv2.dilate(depth, np.ones((5, 5), np.uint8)) - 0.6)
    return np.asarray((depth > radius) | ridge)


def _edge_support(lab: Array, mask: Array) -> float:
    """The share of the outline across which the colour changes."""
    outline = mask & ~grown(mask, -1)
    inside, outside = spread(lab, mask & ~outline), spread(lab, ~grown(mask, 1))
    return float((np.linalg.norm(inside - outside, axis=2)[outline] > _EDGE_CONTRAST).mean()) if outline.any() else 0.0
