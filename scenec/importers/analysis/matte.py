"""From a coarse mask to a soft matte with no rim of the old background.

Near the outline each pixel is judged by three witnesses: its distance from the drawn outline, where its colour lies
between the nearby object and background colours, and how common its colour is on each side. The colours at the rim,
which hold some background, are then replaced by those just inside.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from scenec.importers.analysis.things import Array, Box, Thing, grown, overlap, padded, rows_and_columns

_CHOKE = 0.6  # pixels by which the outline moves inwards: a lost sliver is not seen, a rim is
_BINS = 12
_SHADE_COUNTS_LESS = np.array([0.7, 1, 1], np.float32)
_LAB_LOW, _LAB_RANGE = np.array([[0, -45, -45], [70, 100, 110]], np.float32)


@dataclass(frozen=True, eq=False)
class Matte:
    pixels: Array  # RGBA, straight alpha, cropped to the object
    box: Box  # in the photo
    edge_support: float  # the share of the outline that runs along an edge in the photo

    @property
    def solid(self) -> Array:
        return np.asarray(self.pixels[..., 3] > 127)


def cut_out(photo: Array, thing: Thing) -> Matte | None:
    """None if nothing is left of a sliver."""
    reach = round(min(9.0, max(2.0, 0.018 * thing.area**0.5 + 0.08 * thing.stride)))
    window = overlap(padded(thing.box, 3 * reach + 4), (0, 0, photo.shape[1], photo.shape[0]))
    assert window is not None
    colour = photo[rows_and_columns(window)].astype(np.float32) / 255
    drawn = thing.within(window)
    lab = cv2.cvtColor(colour, cv2.COLOR_RGB2Lab) * _SHADE_COUNTS_LESS
    mask = _snapped(lab, drawn, reach)
    alpha = _feathered(mask)
    x, y, width, height = cv2.boundingRect((alpha > 0.02).astype(np.uint8))
    if not (alpha > 0.5).any():
        return None
    inner = _core(mask, 2)
    rim = cv2.GaussianBlur(inner.astype(np.float32), (0, 0), 0.6)[..., None]
    clean = np.where(inner[..., None], colour, rim * colour + (1 - rim) * spread(colour, inner))
    pixels = (np.dstack([clean, alpha])[y : y + height, x : x + width] * 255).round().clip(0, 255).astype(np.uint8)
    left, top = window[0] + x, window[1] + y
    return Matte(pixels, (left, top, left + width, top + height), _edge_support(lab, mask))


def spread(colour: Array, known: Array) -> Array:
    """Everywhere, the mean of the nearest known colours (push-pull, Gortler et al. 1996)."""
    weight = known.astype(np.float32)[..., None]
    levels: list[Array] = [np.concatenate([colour * weight, weight], axis=2)]
    while min(levels[-1].shape[:2]) > 2:
        levels.append(cv2.pyrDown(levels[-1]))
    filled = levels.pop()
    filled = filled + 1e-3 * filled.mean(axis=(0, 1))
    for level in reversed(levels[1:]):
        filled = level + 0.08 * cv2.pyrUp(filled, dstsize=level.shape[1::-1])
    if levels:
        filled = cv2.blur(levels[0], (3, 3)) + 0.3 * cv2.pyrUp(filled, dstsize=levels[0].shape[1::-1])
    return np.asarray(filled[..., :3] / np.maximum(filled[..., 3:], 1e-30))


def _snapped(lab: Array, drawn: Array, reach: int) -> Array:
    depth = _signed_depth(drawn)
    core, outside = _core(drawn, reach), depth < -0.6 * reach
    if not outside.any():
        return drawn
    commonness = _log_odds(lab, core, outside & (depth > -3 * reach))
    mask = drawn
    for margin in (reach, max(2, reach // 2)):
        front = spread(lab, _core(mask, margin))
        behind = spread(lab, outside | (_signed_depth(mask) < -0.6 * margin))
        contrast = ((front - behind) ** 2).sum(axis=2)
        between = (((lab - behind) * (front - behind)).sum(axis=2) / (contrast + 1)).clip(0, 1)
        # Growing costs more than shrinking, since polygons are mostly drawn around things.
        prior = np.where(depth > 0, 2.6, 6.0) * (depth - 0.5) / reach
        odds = prior + 5 * contrast / (contrast + 120) * (between - 0.55) + 0.6 * commonness
        odds = cv2.GaussianBlur(odds.clip(-3, 3).astype(np.float32), (0, 0), 0.8 + 0.12 * reach)
        mask = _tidied(((odds > 0) & ~outside) | core, core, drawn)
    return mask


def _log_odds(lab: Array, inside: Array, outside: Array) -> Array:
    steps = ((lab - _LAB_LOW) / _LAB_RANGE * _BINS).clip(0, _BINS - 1).astype(np.intp)
    bins = (steps[..., 0] * _BINS + steps[..., 1]) * _BINS + steps[..., 2]
    front, behind = (np.bincount(bins[side], minlength=_BINS**3) / max(1, side.sum()) for side in (inside, outside))
    return np.asarray(np.log((front + 0.002) / (behind + 0.002)).clip(-3, 3)[bins])


def _tidied(mask: Array, core: Array, drawn: Array) -> Array:
    """Without loose specks, and without holes that the outline did not have."""
    for wanted, seeds in ((True, core), (False, ~drawn)):
        count, labels = cv2.connectedComponents((mask == wanted).astype(np.uint8), connectivity=4)
        seeded = np.bincount(labels[seeds], minlength=count) > 0
        seeded[0] = False
        mask = seeded[labels.astype(np.intp)] == wanted
    return mask


def _feathered(mask: Array) -> Array:
    depth = cv2.GaussianBlur(_signed_depth(mask), (0, 0), 1.1)
    # A leg or a ski that is thinner than the choke keeps its middle.
    choke = np.minimum(_CHOKE, 0.6 * cv2.dilate(depth, np.ones((5, 5), np.uint8)) - 0.6).clip(-0.3, None)
    return np.asarray(((depth - choke) / 1.4 + 0.5).clip(0, 1))


def _signed_depth(mask: Array) -> Array:
    inside, outside = (cv2.distanceTransform(side.astype(np.uint8), cv2.DIST_L2, 5) for side in (mask, ~mask))
    return np.where(mask, inside - 0.5, 0.5 - outside).clip(-1e3, 1e3).astype(np.float32)


def _core(mask: Array, radius: int) -> Array:
    """The mask without its rim. Parts thinner than the rim keep their middle line."""
    depth = cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)
    ridge = mask & (depth >= cv2.dilate(depth, np.ones((5, 5), np.uint8)) - 0.6)
    return np.asarray((depth > radius) | ridge)


def _edge_support(lab: Array, mask: Array) -> float:
    outline = mask & ~grown(mask, -1)
    inside, outside = spread(lab, mask & ~outline), spread(lab, ~grown(mask, 1))
    return float((np.linalg.norm(inside - outside, axis=2)[outline] > 7).mean()) if outline.any() else 0.0
