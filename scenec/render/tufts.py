"""Tufts of longer grass where a long lens is sharp. They hide the feet of what stands among them.

They belong to the view and not to any object: they are painted on the background, and cut out of what is behind them.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from scenec.base.chance import lucky_number
from scenec.knowledge.terrain import TUFTED
from scenec.render.patch import Patch, blurred, fade, lowest_rows, mixed, resized, size_of, to_shares
from scenec.stage.display import Plate

_TALLEST, _MOST_OF_THE_CANVAS = 0.3, 0.09  # metres, and a share of its height
_TUFTS, _BLADES = 260, 18  # in the picture, and in each tuft
_ROWS, _TONES = 10, (100, 144, 116, 160)  # blades are drawn in so many rows, in these tones; 128 is the ground's own
_FARTHER = 2.2  # times the distance at which the ground goes soft
_AT_THE_ROOT = 0.86  # of a blade's tone
_SPLAY, _DROOP, _TUFT_WIDTH = 0.22, 0.35, 0.3  # in heights of a blade
_WIDTH_OF_A_PIXEL_BLADE = 1100  # on a canvas this wide
_SOFTNESS, _OPACITY = 1.0, 1.3
_STRAW = (1.06, 1.0, 0.92)  # the power of each channel's gain, so that light blades are yellower
_SUBPIXEL_BITS = 3
_MOST_HIDDEN = 0.22  # of a thing's height, so that what layout counted as visible still is
_FOOT_WIDTH = 0.03  # of the canvas; the side of a leg stands where its foot does


class Tufts(NamedTuple):
    cover: Patch  # bytes
    tones: np.ndarray  # for each pixel of the cover
    roots: np.ndarray  # likewise: the row of the canvas in which its blade grows


def tufts_of(plate: Plate) -> Tufts | None:
    """Return None unless there is grass where a long lens is sharp."""
    focus, (width, height) = plate.focus, plate.canvas
    if focus is None or focus.nearest_row is None or TUFTED not in plate.record.regions:
        return None
    far = plate.horizon + (focus.sharp_row - plate.horizon) / _FARTHER
    near = height * (1 + _MOST_OF_THE_CANVAS / 2)
    blades = _blades(plate, far, (focus.sharp_row, min(focus.nearest_row, near)), near)
    top, bottom = max(0, int(blades[..., 1].min(initial=height))), min(height, int(near) + 1)
    if top >= bottom:
        return None
    drawn = np.zeros((bottom - top, width, 3), np.uint8)
    rows = ((blades[:, 0, 1] - far) / (near - far) * _ROWS).astype(int).clip(0, _ROWS - 1)
    lines = np.rint((blades - (0, top)) * 2**_SUBPIXEL_BITS).astype(np.int32)
    thickness = max(1, round(width / _WIDTH_OF_A_PIXEL_BLADE))
    for row in range(_ROWS):
        for number, tone in enumerate(_TONES):
            some = lines[rows == row][number :: len(_TONES)]
            for half, level in ((some[:, :2], _AT_THE_ROOT * tone), (some[:, 1:], tone)):
                colour = 255, level, 255 * (row + 0.5) / _ROWS
                cv2.polylines(drawn, list(half), False, colour, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)
    cover, tones, depths = cv2.split(blurred(drawn, _SOFTNESS * thickness, _SOFTNESS * thickness))
    roots = np.float32(far) + np.float32((near - far) / 255) * cv2.divide(depths, cover, scale=255)
    opacity = _OPACITY * min(1.0, width / _WIDTH_OF_A_PIXEL_BLADE)  # finer blades than a pixel are fainter instead
    return Tufts(Patch(0, top, cv2.convertScaleAbs(cover, alpha=opacity)), cv2.divide(tones, cover, scale=255), roots)


def _blades(plate: Plate, far: float, sharp: tuple[float, float], near: float) -> np.ndarray:
    """Return the root, the middle and the tip of each blade, on the canvas: [blade, 3, 2]."""
    rng, (width, height) = np.random.default_rng(lucky_number("tufts")), plate.canvas
    x, y = rng.random(_TUFTS) * width, rng.uniform(far, near, _TUFTS)
    y[::2] = rng.uniform(*sharp, len(y[::2]))  # blades that are out of focus are mostly lost
    along = (y - far) / (near - far)
    tall = np.minimum(_TALLEST * (y - plate.horizon) / plate.camera.height, _MOST_OF_THE_CANVAS * height)
    tall *= rng.uniform(0.3, 1, _TUFTS) * np.sqrt(np.minimum(3 * along, 1))
    aside, back, lean = rng.standard_normal((3, _BLADES, _TUFTS))
    length = tall * rng.uniform(0.35, 1.15, aside.shape)
    roots = np.stack([x + _TUFT_WIDTH * tall * aside, y + _TUFT_WIDTH / 4 * tall * back], -1)
    lean = _SPLAY * (lean + aside / 2)
    middles = roots + np.stack([0.25 * lean * length, -0.45 * length], -1)
    tips = roots + np.stack([lean * length, -length * (1 - _DROOP * np.minimum(lean**2, 1))], -1)
    grass = plate.mask((TUFTED,))
    is_on_grass = (
        grass[tuple(np.minimum(np.array([y, x]).T / plate.cell, np.subtract(grass.shape, 1)).T.astype(int))] > 0
    )
    return np.stack([roots, middles, tips], 2)[:, is_on_grass].reshape(-1, 3, 2)


def paint_tufts(picture: np.ndarray, tufts: Tufts) -> None:
    """Paint them on the background, in place, in lighter and darker tones of the ground that they grow from."""
    band = picture[tufts.cover.y : tufts.cover.y + len(tufts.tones)]
    ground = resized(cv2.resize(band[len(band) // 2 :], (_ROWS, 1), interpolation=cv2.INTER_AREA), size_of(band))
    gains = (64 * (np.arange(256)[:, None] / 128) ** np.array(_STRAW)).astype(np.uint8)
    lit = cv2.multiply(ground, cv2.LUT(cv2.merge([tufts.tones] * 3), gains[None]), scale=1 / 64)
    band[:] = mixed(band, lit, to_shares(tufts.cover.pixels))


def hide_among_tufts(sprite: Patch, tufts: Tufts, ground_row: float) -> None:
    """Fade out, in place, what is behind the blades that grow nearer than it stands."""
    if meeting := sprite.meets(tufts.cover):
        own, theirs = meeting
        window = np.ones((1, 1 + 2 * round(_FOOT_WIDTH * tufts.tones.shape[1] / 2)), np.uint8)
        soles = cv2.dilate(lowest_rows(sprite.pixels[..., 3] > 127)[None].astype(np.float32), window)[0] + sprite.y
        is_before = tufts.roots[theirs] > np.minimum(soles[own[1]], ground_row)
        is_before[: max(0, round((1 - _MOST_HIDDEN) * len(sprite.pixels)) - own[0].start)] = False
        fade(sprite.pixels[own], 255 - tufts.cover.pixels[theirs] * is_before)
