"""Mending what a photograph and its mask got wrong: burrs, straws across the subject, hidden hooves and lost ropes."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from tools.starter.stamps.catalogue import Numbers
from tools.starter.stamps.pixels import Array, blur, erode, spread

_STRAW = 7  # pixels wide
_LEG_BAND = 0.035  # of the picture's height: a leg's width is taken this far above its tip
_LEG_REACH = 0.03  # of its width: how far from the given place the tip is sought
_HOOF_HEIGHT, _HOOF_FLARE, _HOOF_LEAD = 0.72, 0.1, 0.16  # in widths of the leg; the last is toward the head
_HORN = np.array([0.23, 0.2, 0.175], np.float32)
_ROPE = (0.2, 0.19, 0.2, 0.85)
_FINER = 4  # shapes are drawn so much larger, for smooth edges


def without_burrs(alpha: Array, radius: int) -> Array:
    """Return the matte without the specks and nicks, of up to that radius, that a busy background left on its edge."""
    solid = (blur(alpha, radius / 2) > 0.5).astype(np.float32)
    opened = -erode(-erode(solid, radius), radius)
    return np.asarray(blur(blur(opened, radius * 0.7).round(), 0.7))


def healed(pixels: Array, straws: Sequence[Numbers]) -> Array:
    """Return the picture with each line, whose ends are in percent, filled in from the subject on both sides."""
    height, width = pixels.shape[:2]
    covered = np.zeros((height, width), np.uint8)
    for straw in straws:
        points = np.reshape(straw, (-1, 2)) * (width, height) / 100
        cv2.polylines(covered, [points.round().astype(np.int32)], False, (1,), _STRAW)
    colour = spread(pixels[..., :3], (pixels[..., 3] > 0.5) * (1 - covered).astype(np.float32))
    return np.dstack([np.where(covered[..., None], colour, pixels[..., :3]), pixels[..., 3]])


def with_hooves(pixels: Array, legs: Numbers, faces_left: bool) -> Array:
    """Return the picture with a hoof painted on each leg that ended in grass. `legs` has their x, in percent."""
    height, width = pixels.shape[:2]
    solid, margin = pixels[..., 3] > 0.5, round(3 * _LEG_BAND * height)
    shod = np.pad(pixels, ((0, margin), (margin, margin), (0, 0)), "edge")
    shod[height:, :, 3] = shod[:, :margin, 3] = shod[:, -margin:, 3] = 0
    for leg in legs:
        top, left, right = _ankle(solid, round(leg / 100 * width), round(_LEG_REACH * width))
        _paint_hoof(shod, top, left + margin, right + margin, -1 if faces_left else 1)
    return shod


def _ankle(solid: Array, near: int, reach: int) -> tuple[int, int, int]:
    """Return the row a little above the tip of the leg near that column, and the leg's sides there."""
    start = max(near - reach, 0)
    tip = np.flatnonzero(solid[:, start : near + reach].any(axis=1))[-1]
    row = int(tip - _LEG_BAND * len(solid) / 2)
    middle = start + int(np.median(np.flatnonzero(solid[row, start : near + reach])))
    gaps = np.flatnonzero(~np.pad(solid[row], 1)) - 1
    return row, int(gaps[gaps < middle][-1]) + 1, int(gaps[gaps > middle][0])


def _paint_hoof(pixels: Array, top: int, left: int, right: int, forward: int) -> None:
    width = right - left
    rows, columns = np.mgrid[top - width : top + width, left - width // 2 : right + width // 2].astype(np.float32)
    part = pixels[top - width : top + width, left - width // 2 : right + width // 2]
    down = (rows[: len(part)] - top) / (_HOOF_HEIGHT * width)
    middle = (left + right - 1) / 2 + forward * _HOOF_LEAD * width * down.clip(0, 1)
    half = width * (0.5 + _HOOF_FLARE * down.clip(0, 1))
    across = (columns[: len(part)] - middle) / half
    arch = 0.2 * (1 - np.minimum(across**2, 1))  # its rims are ellipses, seen from a little above
    cover = ((1 - np.abs(across)) * half + 0.5).clip(0, 1) * ((0.8 + arch - down) * _HOOF_HEIGHT * width).clip(0, 1)
    hair = 0.07 * np.random.default_rng(top).standard_normal(part.shape[1])
    horn = ((down - arch + 0.15 + hair) / 0.3).clip(0, 1)[..., None]
    shine = 0.7 + 0.6 * np.exp(-(((across + 0.2) / 0.55) ** 2)) - 0.3 * down.clip(0, 1) + hair
    part[..., :3] += horn * (_HORN * shine[..., None] - part[..., :3])
    part[..., 3] = np.where(down >= 0, cover, part[..., 3])


def with_ropes(pixels: Array, ropes: Sequence[Numbers]) -> Array:
    """Return the picture with thin lines, whose ends are in percent, drawn behind it."""
    height, width = pixels.shape[:2]
    drawn = np.zeros((_FINER * height, _FINER * width), np.uint8)
    for rope in ropes:
        points = np.reshape(rope, (-1, 2)) * (width, height) * _FINER / 100
        cv2.polylines(drawn, [points.round().astype(np.int32)], False, (255,), _FINER)
    alpha = pixels[..., 3:]
    behind = cv2.resize(drawn, (width, height), interpolation=cv2.INTER_AREA)[..., None] / 255 * _ROPE[3] * (1 - alpha)
    colour = pixels[..., :3] + behind / np.maximum(alpha + behind, 1e-6) * (np.array(_ROPE[:3]) - pixels[..., :3])
    return np.dstack([colour, alpha + behind]).astype(np.float32)
