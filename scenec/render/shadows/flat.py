"""A card's shadow on a level surface: its body projected along the light, and the sky that it hides.

A point h above the ground throws its shadow h / tan(elevation) away from the light, with a penumbra that widens in
proportion to that path. The sky's shadow (ambient occlusion) is the same projection from a very wide light overhead.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.pixels import shadow_pixels
from scenec.assets.records import Light, Rect
from scenec.render.patch import Patch, size_of, to_shares
from scenec.render.scenery import Scenery
from scenec.render.shadows.body import Body, body_of
from scenec.render.shadows.sheet import Sheet, scaling
from scenec.render.sinking import sinking
from scenec.render.sun import penumbra_of, sun_darkness
from scenec.stage.display import Card, Item

_TIERS = np.array([0.1, 0.36, 1.0])  # tops of the slices that share a penumbra, as shares of the object's height
_TIER_HEIGHTS = (0.05, 0.22, 0.62)
_SKY_HIDDEN = (0.6, 0.8, 1.0)  # by each slice
_SKY_SPREAD = 0.36
_LONGEST = 2.6  # in heights of the object
DARKEST_SOFT = 0.36  # light scatters through grass, sand and snow, so no shadow on them is black
_BAKED_DARKNESS = 0.9
_CONTACT, _CONTACT_BESIDE_BAKED, _CONTACT_WHEN_SUNK = 0.45, 0.3, 0.4
_CONTACT_REACH = 0.011  # of the object's size
_ON_TOP = 0.75  # of the depth by which it has sunk
_DEVIATIONS = 2.6  # a penumbra is followed this far
_TINY = 48  # pixels a side; on the ground, the sky that a smaller thing hides is lost in the line at its feet
_LOWEST_LIGHT = 5  # degrees
_MARGIN_SHARE, _MARGIN_CELLS = 0.05, 3  # spare room round a shadow: of the object's width, and in rods
_PENUMBRA_REACH = 0.3  # of the penumbra, by which rods are lengthened
_LEAST_CONTACT_REACH = 0.7  # pixels
_CONTACT_RAISED, _CONTACT_ACROSS, _CONTACT_DOWN = 0.4, 2.0, 0.8  # the line's offset and blur, in reaches
_LEAST_CONTACT_GAIN, _CONTACT_GAIN = 1.5, 2.4  # restores the blurred line's peak: at least, and for each cell of reach


class _Throw(NamedTuple):
    """Where a light lands each rod on the canvas, and how far aside and back that is for each pixel of height."""

    x: np.ndarray
    y: np.ndarray
    aside: float
    back: float
    penumbra: float


def shadow_beneath(item: Item, card: Card, scenery: Scenery, ground: float | None = None) -> Patch | None:
    """Return the card's shadow on what it stands on, or on the `ground` at that y if it is carried above it."""
    body = body_of(card, scenery.plate.camera, item.ground_row, ground)
    if body is None:
        return None
    light, stands = scenery.light, ground is None
    throw = _thrown(body, light, item.ground_row - scenery.plate.horizon)
    baked = _baked_bounds(card) if stands else None
    sheet, sun = _sheet_for(body, throw, card, baked), sun_darkness(light)
    lit = 1 - sun * _projected(body, sheet, throw, (1, 1, 1))
    sunk = sinking(card, scenery.ground_under(item))
    if baked:
        lit *= 1 - (_BAKED_DARKNESS - sun / 2) * _baked(card, baked, sheet)
    elif stands and not (item.footing and max(card.box[2:]) < _TINY):
        overhead = _Throw(body.x, body.ground, 0, 0, _SKY_SPREAD)
        lit *= 1 - (1 - sun / 2) * card.substance.skirt * _projected(body, sheet, overhead, _SKY_HIDDEN)
    if stands:
        darkness = (_CONTACT_BESIDE_BAKED if baked else _CONTACT) * (_CONTACT_WHEN_SUNK if sunk else 1)
        lit *= 1 - darkness * _contact(body, sheet, card)
    # Shadows lie on top of the grass or snow, and what hides the feet is lit like the rest of it.
    sheet = sheet._replace(top=sheet.top - _ON_TOP * sunk)
    lit = np.maximum(lit, np.float32(DARKEST_SOFT * bool(sunk)))
    return sheet.on_canvas((1 - lit) * np.float32(scenery.shadow_strength(item)), scenery.plate.canvas)


def _thrown(body: Body, light: Light, below_horizon: float) -> _Throw:
    length = min(_LONGEST, 1 / math.tan(math.radians(min(max(light.elevation, _LOWEST_LIGHT), 90))))
    azimuth = math.radians(light.azimuth)
    aside, back = -math.sin(azimuth) * length, math.cos(azimuth) * length * body.foreshortening
    # Perspective keeps even the longest shadow short of the horizon.
    room = max(below_horizon, body.tallest / 2)
    back_by = body.height * back / (1 + body.height * max(back, 0) / room)
    penumbra = penumbra_of(light) * math.hypot(1, length)
    return _Throw(body.x + body.height * aside, body.ground - back_by, aside, back, penumbra)


def _sheet_for(body: Body, throw: _Throw, card: Card, baked: Rect | None) -> Sheet:
    widest = max(throw.penumbra, _SKY_SPREAD) * _TIER_HEIGHTS[-1] * body.tallest
    margin = _DEVIATIONS * widest + _MARGIN_SHARE * card.box[2] + _MARGIN_CELLS * body.cell
    reach = float(body.reach.max()) + margin * body.foreshortening + _MARGIN_CELLS * body.cell
    xs = [min(throw.x.min(), body.x.min()) - margin, max(throw.x.max(), body.x.max()) + margin]
    ys = [min(throw.y.min(), body.ground.min()) - reach, max(throw.y.max(), body.ground.max()) + reach]
    if baked:
        xs, ys = [*xs, *baked[::2]], [*ys, *baked[1::2]]
    return Sheet.over((min(xs), min(ys), max(xs), max(ys)), body.cell)


def _projected(body: Body, sheet: Sheet, throw: _Throw, strengths: tuple[float, ...]) -> np.ndarray:
    """Return the shade on the sheet.

    Each spot is shaded by the lowest slice of the body that covers it, and blurred by that slice's height.
    """
    tallest, penumbra = body.tallest, throw.penumbra
    widening = _PENUMBRA_REACH * penumbra * body.height * body.foreshortening
    reach = body.reach + 0.5 * abs(throw.back) * body.cell + widening
    columns, far, near = sheet.columns(throw.x), sheet.rows(throw.y - reach), sheet.rows(throw.y + reach)
    tiers = np.minimum(np.searchsorted(_TIERS * tallest, body.height), len(_TIERS) - 1)
    rows, width = sheet.shape
    # A slanting light pulls neighbouring rods apart.
    closing = np.ones((1, math.ceil(max(1, abs(throw.aside)) * body.cell / sheet.across - 1e-6)), dtype=np.uint8)
    shade, covered = np.zeros(sheet.shape, dtype=np.float32), np.zeros(sheet.shape, dtype=np.uint8)
    for tier, (height, strength) in enumerate(zip(_TIER_HEIGHTS, strengths, strict=True)):
        chosen = tiers == tier
        # Each rod covers a run of rows: mark where runs start and end, and sum down the columns.
        marks = np.bincount(far[chosen] * width + columns[chosen], minlength=(rows + 1) * width)
        marks -= np.bincount((near[chosen] + 1) * width + columns[chosen], minlength=(rows + 1) * width)
        runs = cv2.dilate((marks.reshape(-1, width)[:-1].cumsum(axis=0) > 0).view(np.uint8), closing)
        fresh = cv2.subtract(runs, covered)
        np.maximum(covered, runs, out=covered)
        softness = penumbra * height * tallest
        shade += strength * sheet.softened(fresh.astype(np.float32), softness, softness * body.foreshortening)
    return np.minimum(shade, strengths[0])


def _contact(body: Body, sheet: Sheet, card: Card) -> np.ndarray:
    """Return the tight dark line where an outline meets the ground, without which it seems to hover."""
    reach = max(_LEAST_CONTACT_REACH, _CONTACT_REACH * math.sqrt(card.box[2] * card.box[3]))
    line = np.zeros(sheet.shape, dtype=np.float32)
    line[sheet.rows(body.feet[1] - _CONTACT_RAISED * reach), sheet.columns(body.feet[0])] = 1
    soft = sheet.softened(line, _CONTACT_ACROSS * reach, _CONTACT_DOWN * reach)
    return np.asarray(np.minimum(soft * max(_LEAST_CONTACT_GAIN, _CONTACT_GAIN * reach / sheet.down), 1))


def _baked_bounds(card: Card) -> Rect | None:
    """Return where the pack's own picture of the sky's shadow lies, if it has one that suits the card's use."""
    record = card.picture.asset.record
    if record.shadow is None or not card.fits_baked_shadow:
        return None
    (left, top, right, bottom), (width, height) = record.shadow, record.size
    return card.on_canvas((left / width, top / height, right / width, bottom / height))


def _baked(card: Card, bounds: Rect, sheet: Sheet) -> np.ndarray:
    baked = shadow_pixels(card.picture.asset)[:, :: -1 if card.flip else 1]
    (left, top, right, bottom), (width, height) = bounds, size_of(baked)
    across, down = (right - left) / width / sheet.across, (bottom - top) / height / sheet.down
    place = scaling(across, down, (left - sheet.left) / sheet.across, (top - sheet.top) / sheet.down)
    return cv2.warpAffine(to_shares(baked), place, sheet.shape[::-1])
