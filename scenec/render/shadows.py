"""Shadows: an object's body projected on the ground along the light, and the sky that it hides.

A point h above the ground throws its shadow h / tan(elevation) away from the light, with a penumbra that widens in
proportion to that path. The sky's shadow (ambient occlusion) is the same projection from a very wide light overhead.
Shadows are soft, so they are worked out on a small sheet and enlarged.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from scenec.assets.pixels import shadow_pixels
from scenec.assets.records import Light, Rect
from scenec.layout.placed import Placed, overlap
from scenec.layout.visibility import alpha_of
from scenec.render.body import Body, body_of
from scenec.render.contact import sinking
from scenec.render.patch import Colour, Patch, bands, blurred, fitted, resized, size_of, to_bytes, to_shares
from scenec.render.scenery import Scenery

_TIERS = np.array([0.1, 0.36, 1.0])  # tops of the slices that share a penumbra, as shares of the object's height
_TIER_HEIGHTS = (0.05, 0.22, 0.62)
_SKY_HIDDEN = (0.6, 0.8, 1.0)  # by each slice
_SKY_SPREAD = 0.36
_LONGEST = 2.6  # in heights of the object
_ROWS_A_CELL = 2  # the ground is foreshortened, so it needs finer rows than columns
_FAINTEST = 0.004
_DARKEST_SOFT = 0.36  # light scatters through grass, sand and snow, so no shadow on them is black


@dataclass(frozen=True)
class _Sheet:
    left: float
    top: float
    across: float  # the canvas's pixels for each of its own
    down: float
    shape: tuple[int, int]

    @classmethod
    def over(cls, bounds: Rect, cell: float) -> _Sheet:
        left, top, right, bottom = bounds
        across, down = max(cell, (right - left) / 420), max(cell / _ROWS_A_CELL, (bottom - top) / 200)
        return cls(left, top, across, down, (int((bottom - top) / down) + 2, int((right - left) / across) + 2))

    def columns(self, x: np.ndarray) -> np.ndarray:
        return np.asarray(np.clip((x - self.left) / self.across, 0, self.shape[1] - 1).astype(np.intp))

    def rows(self, y: np.ndarray) -> np.ndarray:
        return np.asarray(np.clip((y - self.top) / self.down, 0, self.shape[0] - 1).astype(np.intp))

    def softened(self, shade: np.ndarray, across: float, down: float) -> np.ndarray:
        return blurred(shade, max(0.6, across / self.across), max(0.6, down / self.down))

    def on_canvas(self, shade: np.ndarray, canvas: tuple[int, int]) -> Patch | None:
        x, y, width, height = cv2.boundingRect((shade > _FAINTEST).astype(np.uint8))
        left, top = int(self.left + x * self.across), int(self.top + y * self.down)
        meeting = overlap((0, 0, *canvas), (left, top, int(width * self.across) + 2, int(height * self.down) + 2))
        if not width or meeting is None:
            return None
        rows, columns = meeting[0]
        place = _scaling(self.across, self.down, self.left - columns.start, self.top - rows.start)
        size = columns.stop - columns.start, rows.stop - rows.start
        return Patch(columns.start, rows.start, cv2.warpAffine(to_bytes(shade), place, size))


def shadow_beneath(placed: Placed, scenery: Scenery, ground: float | None = None) -> Patch | None:
    """Darkness on whatever the object stands on, or on the `ground` at that y when it is carried above it."""
    body = body_of(placed, scenery.view, ground)
    if body is None:
        return None
    light, tallest = scenery.light, max(float(body.height.max()), body.cell)
    length = min(_LONGEST, 1 / math.tan(math.radians(min(max(light.elevation, 5), 90))))
    azimuth = math.radians(light.azimuth)
    aside, back = -math.sin(azimuth) * length, math.cos(azimuth) * length * body.foreshortening
    # Perspective keeps even the longest shadow short of the horizon.
    room = max(placed.depth - scenery.view.horizon, 0.5 * tallest)
    back_by = body.height * back / (1 + body.height * max(back, 0) / room)
    x, y = body.x + body.height * aside, body.ground - back_by
    penumbra = _penumbra(light) * math.hypot(1, length)

    baked = _baked_bounds(placed) if ground is None else None
    margin = 2.6 * max(penumbra, _SKY_SPREAD) * _TIER_HEIGHTS[-1] * tallest + 0.05 * placed.box[2] + 3 * body.cell
    reach = float(body.reach.max()) + margin * body.foreshortening + 3 * body.cell
    xs = [min(x.min(), body.x.min()) - margin, max(x.max(), body.x.max()) + margin, *(baked[::2] if baked else ())]
    ys = [min(y.min(), body.ground.min()) - reach, max(y.max(), body.ground.max()) + reach]
    ys += baked[1::2] if baked else ()
    sheet = _Sheet.over((min(xs), min(ys), max(xs), max(ys)), body.cell)

    sun = _sun_share(light)
    lit = 1 - sun * _projected(body, sheet, (x, y), (aside, back), penumbra, (1, 1, 1))
    if baked:
        lit *= 1 - (0.9 - 0.5 * sun) * _baked(placed, baked, sheet)
    elif ground is None:
        hidden = _projected(body, sheet, (body.x, body.ground), (0, 0), _SKY_SPREAD, _SKY_HIDDEN)
        lit *= 1 - (1 - 0.5 * sun) * (1.4 if placed.actor.role.noun.kind == "vehicle" else 1) * hidden
    sunk = sinking(placed, scenery.ground_under(placed))
    if ground is None:
        lit *= 1 - (0.3 if baked else 0.45) * (0.4 if sunk else 1) * _contact(body, sheet, placed)
    # Shadows lie on top of the grass or snow, and what hides the feet is lit like the rest of it.
    sheet, lit = replace(sheet, top=sheet.top - 0.75 * sunk), np.maximum(lit, np.float32(_DARKEST_SOFT * bool(sunk)))
    # Fog lies between the camera and the shadow, and is not darkened by it.
    return sheet.on_canvas((1 - lit) * np.float32(scenery.clarity_of(placed) ** 1.5), scenery.view.canvas)


def shadow_behind(placed: Placed, scenery: Scenery, gap: float, darkness: float) -> Patch | None:
    """Darkness on a wall, a seat back or a holder. `gap` is how far behind it is, as a share of the object's size."""
    left, top, width, height = placed.box
    light, distance = scenery.light, gap * math.sqrt(width * height)
    alpha = to_shares(resized(alpha_of(placed), fitted((width, height), 96)))
    across, down = width / alpha.shape[1], height / alpha.shape[0]
    softness = distance * (0.9 - 0.6 * light.hardness) + 0.5
    margin = math.ceil(3 * softness / min(across, down))
    left_by, down_by = math.sin(math.radians(light.azimuth)), math.sin(math.radians(light.elevation))
    corner = left - margin * across - distance * left_by, top - margin * down + distance * down_by
    alpha = np.pad(alpha, margin)
    sheet = _Sheet(*corner, across, down, (alpha.shape[0], alpha.shape[1]))
    darkness = (darkness + 0.4 * _sun_share(light)) * scenery.clarity_of(placed)
    return sheet.on_canvas(darkness * sheet.softened(alpha, softness, softness), scenery.view.canvas)


def light_left(darkness: np.ndarray, blocked: Colour) -> np.ndarray:
    """What each channel is multiplied by, as bytes. `blocked` is the share of each that a full shadow takes."""
    table = np.rint(255 - np.arange(256)[:, None] * np.array(blocked)).astype(np.uint8)
    return cv2.LUT(cv2.cvtColor(darkness, cv2.COLOR_GRAY2RGB), table[None])


def darken(picture: np.ndarray, shade: Patch, blocked: Colour) -> None:
    if meeting := shade.meets(Patch(0, 0, picture)):
        x, y, width, height = cv2.boundingRect(shade.pixels[meeting[0]])
        darkness, under = (a[y : y + height, x : x + width] for a in (shade.pixels[meeting[0]], picture[meeting[1]]))
        for rows in bands(darkness) if width else ():
            under[rows] = cv2.multiply(under[rows], light_left(darkness[rows], blocked), scale=1 / 255)


def _sun_share(light: Light) -> float:
    """How much darker, in sRGB, the ground is where only the direct light is blocked."""
    return min(0.62, 0.14 + 0.8 * light.hardness)


def _penumbra(light: Light) -> float:
    """The light's angular deviation in radians: the sun's disc, or a bright patch of cloud."""
    return 0.008 + 0.3 * math.pow(1 - min(max(light.hardness, 0), 1), 4.5)


def _projected(
    body: Body,
    sheet: _Sheet,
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


def _contact(body: Body, sheet: _Sheet, placed: Placed) -> np.ndarray:
    """The tight dark line where an outline meets the ground, without which it seems to hover."""
    reach = max(0.7, 0.011 * math.sqrt(placed.box[2] * placed.box[3]))
    line = np.zeros(sheet.shape, dtype=np.float32)
    line[sheet.rows(body.feet[1] - 0.4 * reach), sheet.columns(body.feet[0])] = 1
    soft = sheet.softened(line, 2.0 * reach, 0.8 * reach)
    return np.asarray(np.minimum(soft * max(1.5, 2.4 * reach / sheet.down), 1))


def _baked_bounds(placed: Placed) -> Rect | None:
    """Where the pack's own picture of the sky's shadow lies, if it has one that fits how the object is used."""
    figure = placed.actor.figure
    assert figure.asset is not None
    record = figure.asset.record
    if record.shadow is None or figure.anchors.seat or figure.lean or figure.shown < 1:
        return None
    (left, top, right, bottom), (width, height) = record.shadow, record.size
    return placed.on_canvas((left / width, top / height, right / width, bottom / height))


def _baked(placed: Placed, bounds: Rect, sheet: _Sheet) -> np.ndarray:
    assert placed.actor.figure.asset is not None
    baked = shadow_pixels(placed.actor.figure.asset)[:, :: -1 if placed.flip else 1]
    (left, top, right, bottom), (width, height) = bounds, size_of(baked)
    across, down = (right - left) / width / sheet.across, (bottom - top) / height / sheet.down
    place = _scaling(across, down, (left - sheet.left) / sheet.across, (top - sheet.top) / sheet.down)
    return cv2.warpAffine(to_shares(baked), place, sheet.shape[::-1])


def _scaling(across: float, down: float, left: float, top: float) -> np.ndarray:
    """The warp that scales a picture and puts its corner at (left, top); OpenCV counts from pixel centres."""
    return np.array([[across, 0, left + (across - 1) / 2], [0, down, top + (down - 1) / 2]])
