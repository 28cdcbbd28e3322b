"""A card's shadow on a level surface: its body projected along the light, and the sky that it hides.

A point h above the ground throws its shadow h / tan(elevation) away from the light, with a penumbra that widens in
proportion to that path. The sky's shadow (ambient occlusion) is the same projection from a very wide light overhead.
"""

from __future__ import annotations

import math
from dataclasses import replace

import cv2
import numpy as np

from scenec.assets.pixels import shadow_pixels
from scenec.assets.records import Rect
from scenec.render.contact import sinking
from scenec.render.patch import Patch, size_of, to_shares
from scenec.render.scenery import Scenery
from scenec.render.shadows.body import Body, body_of
from scenec.render.shadows.sheet import Sheet, scaling
from scenec.render.sun import penumbra_of, sun_darkness
from scenec.stage.display import Card, Item

_TIERS = np.array([0.1, 0.36, 1.0])  # tops of the slices that share a penumbra, as shares of the object's height
_TIER_HEIGHTS = (0.05, 0.22, 0.62)
_SKY_HIDDEN = (0.6, 0.8, 1.0)  # by each slice
_SKY_SPREAD = 0.36
_LONGEST = 2.6  # in heights of the object
DARKEST_SOFT = 0.36  # light scatters through grass, sand and snow, so no shadow on them is black


def shadow_beneath(item: Item, card: Card, scenery: Scenery, ground: float | None = None) -> Patch | None:
    """Darkness on whatever the object stands on, or on the `ground` at that y when it is carried above it."""
    body = body_of(card, scenery.plate.camera, item.ground_row, ground)
    if body is None:
        return None
    light, tallest = scenery.light, max(float(body.height.max()), body.cell)
    length = min(_LONGEST, 1 / math.tan(math.radians(min(max(light.elevation, 5), 90))))
    azimuth = math.radians(light.azimuth)
    aside, back = -math.sin(azimuth) * length, math.cos(azimuth) * length * body.foreshortening
    # Perspective keeps even the longest shadow short of the horizon.
    room = max(item.ground_row - scenery.plate.horizon, 0.5 * tallest)
    back_by = body.height * back / (1 + body.height * max(back, 0) / room)
    x, y = body.x + body.height * aside, body.ground - back_by
    penumbra = penumbra_of(light) * math.hypot(1, length)

    baked = _baked_bounds(card) if ground is None else None
    margin = 2.6 * max(penumbra, _SKY_SPREAD) * _TIER_HEIGHTS[-1] * tallest + 0.05 * card.box[2] + 3 * body.cell
    reach = float(body.reach.max()) + margin * body.foreshortening + 3 * body.cell
    xs = [min(x.min(), body.x.min()) - margin, max(x.max(), body.x.max()) + margin, *(baked[::2] if baked else ())]
    ys = [min(y.min(), body.ground.min()) - reach, max(y.max(), body.ground.max()) + reach]
    ys += baked[1::2] if baked else ()
    sheet = Sheet.over((min(xs), min(ys), max(xs), max(ys)), body.cell)

    sun = sun_darkness(light)
    lit = 1 - sun * _projected(body, sheet, (x, y), (aside, back), penumbra, (1, 1, 1))
    if baked:
        lit *= 1 - (0.9 - 0.5 * sun) * _baked(card, baked, sheet)
    elif ground is None:
        hidden = _projected(body, sheet, (body.x, body.ground), (0, 0), _SKY_SPREAD, _SKY_HIDDEN)
        lit *= 1 - (1 - 0.5 * sun) * card.substance.skirt * hidden
    sunk = sinking(card, scenery.ground_under(item))
    if ground is None:
        lit *= 1 - (0.3 if baked else 0.45) * (0.4 if sunk else 1) * _contact(body, sheet, card)
    # Shadows lie on top of the grass or snow, and what hides the feet is lit like the rest of it.
    sheet, lit = replace(sheet, top=sheet.top - 0.75 * sunk), np.maximum(lit, np.float32(DARKEST_SOFT * bool(sunk)))
    # Fog lies between the camera and the shadow, and is not darkened by it.
    return sheet.on_canvas((1 - lit) * np.float32(scenery.clarity_of(item) ** 1.5), scenery.plate.canvas)


def _projected(
    body: Body,
    sheet: Sheet,
    landing: tuple[np.ndarray, np.ndarray],
    slant: tuple[float, float],
    penumbra: float,
    strengths: tuple[float, ...],
) -> np.ndarray:
    """Each spot is shaded by the lowest slice of the body that covers it, and blurred by that slice's height."""
    tallest = max(float(body.height.max()), body.cell)
    reach = body.reach + 0.5 * abs(slant[1]) * body.cell + 0.3 * penumbra * body.height * body.foreshortening
    columns, far, near = sheet.columns(landing[0]), sheet.rows(landing[1] - reach), sheet.rows(landing[1] + reach)
    tiers = np.minimum(np.searchsorted(_TIERS * tallest, body.height), len(_TIERS) - 1)
    rows, width = sheet.shape
    # A slanting light pulls neighbouring rods apart.
    closing = np.ones((1, math.ceil(max(1, abs(slant[0])) * body.cell / sheet.across - 1e-6)), dtype=np.uint8)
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
    """The tight dark line where an outline meets the ground, without which it seems to hover."""
    reach = max(0.7, 0.011 * math.sqrt(card.box[2] * card.box[3]))
    line = np.zeros(sheet.shape, dtype=np.float32)
    line[sheet.rows(body.feet[1] - 0.4 * reach), sheet.columns(body.feet[0])] = 1
    soft = sheet.softened(line, 2.0 * reach, 0.8 * reach)
    return np.asarray(np.minimum(soft * max(1.5, 2.4 * reach / sheet.down), 1))


def _baked_bounds(card: Card) -> Rect | None:
    """Where the pack's own picture of the sky's shadow lies, if it has one that fits how the object is used."""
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
