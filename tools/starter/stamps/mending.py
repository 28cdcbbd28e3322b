"""Mending what a photograph and its mask got wrong: burrs, straws across the subject, and lost feet and outlines."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from tools.starter.stamps.catalogue import Numbers
from tools.starter.stamps.pixels import Array, blur, erode, pad, spread

_STRAW = 7  # pixels wide
_LEG_BAND = 0.035  # of the picture's height: a leg's width is taken this far above its tip
_LEG_REACH = 0.03  # of its width: how far from the given place the tip is sought
_HOOF_HEIGHT, _HOOF_FLARE, _HOOF_LEAD = 0.72, 0.1, 0.16  # in widths of the leg; the last is toward the head
_HORN = np.array([0.23, 0.2, 0.175], np.float32)
_ROPE = (0.2, 0.19, 0.2, 0.85)
_PAW, _CLAW, _LEG_HAIR = (0.2, 0.15, 0.135), (0.5, 0.45, 0.4), (0.4, 0.32, 0.27)
_LEG_WIDTH, _SPINE_LENGTH = 0.07, 0.042  # of the picture's width
_SPINE_ROOT, _SPINE_TIP = (0.24, 0.19, 0.17), (0.78, 0.7, 0.66)
_SPINY = (0.8, 0.58)  # spines grow behind this share of its length, and above this share of its height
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


def with_paws(pixels: Array, legs: Sequence[Numbers], faces_left: bool) -> Array:
    """Return the picture with a short leg drawn behind it for each x, top y and sole's y, in percent."""
    (height, width), forward = pixels.shape[:2], -1 if faces_left else 1
    pixels = np.pad(pixels, ((0, height // 4), (0, 0), (0, 0)))
    drawn, rng, girth = _blank(pixels), np.random.default_rng(len(legs)), _LEG_WIDTH * width
    for x, top, sole in np.multiply(legs, (width, height, height)) / 100:
        hip, ankle = np.array([x, top]), np.array([x + 0.2 * forward * girth, sole - 0.4 * girth])
        for share in np.linspace(0, 1, 12):
            at = hip + share * (ankle - hip)
            _stroke(drawn, at, at, girth * (1.25 - 0.6 * share), np.multiply(_PAW, 0.4 + 0.5 * share))
        for toe in np.linspace(-1, 1, 4):
            tip = np.add(ankle, girth * np.array([forward * (0.85 - 0.3 * toe**2 - 0.15 * toe), 0.2 + 0.15 * toe]))
            _stroke(drawn, ankle, tip, 0.25 * girth, np.multiply(_PAW, 0.45))
            _stroke(drawn, (ankle + tip) / 2 - (0, 1), tip - (0, 1), 0.13 * girth, np.multiply(_PAW, 1.3))
            _stroke(drawn, tip, np.add(tip, (0.22 * forward * girth, 0.07 * girth)), 0.055 * girth, _CLAW)
        for share, aside, tone in rng.random((130, 3)):
            root = hip + 0.9 * share * (ankle - hip) + ((aside - 0.5) * girth * (1.2 - 0.6 * share), 0)
            tip = np.add(root, (rng.normal(-0.12 * forward, 0.1) * girth, 0.35 * girth))
            _stroke(drawn, root, tip, 0.6, np.multiply(_LEG_HAIR, 0.2 + 0.75 * tone * share**0.5))
    return _laid_on(_finished(drawn), pixels)


def with_bristles(pixels: Array, count: int, faces_left: bool) -> Array:
    """Return the picture with spines that stand out from its back, and lean toward its tail."""
    length, forward = _SPINE_LENGTH * pixels.shape[1], -1 if faces_left else 1
    pixels = pad(pixels, round(length))
    solid = (pixels[..., 3] > 0.5).astype(np.float32)
    rows, columns = np.nonzero(erode(solid, 2) - erode(solid, round(length / 2)))
    along = columns / solid.shape[1]
    spiny = np.flatnonzero(((1 - along if faces_left else along) < _SPINY[0]) & (rows < _SPINY[1] * len(solid)))
    inward = np.dstack([np.gradient(blur(solid, length), axis=axis) for axis in (1, 0)])
    drawn, rng = _blank(pixels), np.random.default_rng(count)
    for number in rng.choice(spiny, count):
        root, slope = np.array([columns[number], rows[number]]), inward[rows[number], columns[number]]
        way = -slope / np.linalg.norm(slope) + (-0.7 * forward, 0) + rng.normal(0, 0.25, 2)
        way *= length * rng.uniform(0.6, 1) / np.linalg.norm(way)
        _stroke(drawn, root, root + 0.6 * way, 2.0, _SPINE_ROOT)
        _stroke(drawn, root + 0.5 * way, root + way, 1.2, np.multiply(_SPINE_TIP, rng.uniform(0.55, 1)))
    return _laid_on(_finished(drawn), pixels)


def _blank(pixels: Array) -> Array:
    return np.zeros((_FINER * len(pixels), _FINER * pixels.shape[1], 4), np.float32)


def _stroke(drawn: Array, start: Array, end: Array, width: float, colour: Array | Numbers) -> None:
    ends = (np.rint(_FINER * np.asarray(at)).astype(int).tolist() for at in (start, end))
    cv2.line(drawn, next(ends), next(ends), [*map(float, colour), 1.0], max(1, round(_FINER * width)))


def _finished(drawn: Array) -> Array:
    """Return the strokes at the picture's size, as straight RGBA."""
    small = blur(cv2.resize(drawn, None, fx=1 / _FINER, fy=1 / _FINER, interpolation=cv2.INTER_AREA), 0.5)
    return np.dstack([small[..., :3] / np.maximum(small[..., 3:], 1e-6), small[..., 3]])


def _laid_on(under: Array, over: Array) -> Array:
    shown = under[..., 3:] * (1 - over[..., 3:])
    alpha = over[..., 3:] + shown
    colour = over[..., :3] + shown / np.maximum(alpha, 1e-6) * (under[..., :3] - over[..., :3])
    return np.dstack([colour, alpha]).astype(np.float32)
