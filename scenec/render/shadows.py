"""Shadows: the dark where a thing meets the ground, and its outline cast away from the light."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.layout.placed import Placed
from scenec.layout.view import View
from scenec.packs.pixels import Pixels, shadow_pixels
from scenec.render.patch import Patch, blurred, lowest_rows

_WORKING_SIDE = 160  # shadows are soft, so they are worked out small and enlarged
_LONGEST = 1.0  # in heights of the object


def shadow_of(placed: Placed, view: View) -> Patch:
    """Darkness from 0 to 1."""
    x, y, width, height = placed.box
    step = max(1.0, max(width, height) / _WORKING_SIDE)
    w, h = max(1, round(width / step)), max(1, round(height / step))
    # The sheet has the object's box at `inner`, with room around it for the shadow to fall.
    side, above, below = (
        round(0.4 * w + 1.1 * _LONGEST * h) + 2,
        round(0.1 * h + 0.15 * w) + 2,
        round(0.5 * h + 0.15 * w) + 2,
    )
    alpha = np.zeros((above + h + below, w + 2 * side), dtype=np.float32)
    inner = np.s_[above : above + h, side : side + w]
    alpha[inner] = placed.resampled(np.ascontiguousarray(placed.actor.figure.pixels[..., 3]), (w, h)) / 255

    if placed.actor.role.stance == "wall":
        shade = 0.4 * blurred(np.roll(alpha, (round(0.03 * h) + 1, round(0.02 * w)), (0, 1)), 0.03 * w, 0.03 * h)
    else:
        on_sheet = Placed(placed.actor, (side, above, w, h), placed.depth, placed.flip)
        contact = _baked_contact(on_sheet, alpha.shape) if _has_baked(placed) else _guessed_contact(on_sheet, alpha)
        shade = 1 - (1 - contact) * (1 - _cast(on_sheet, alpha, view))

    rows, columns = (np.flatnonzero((shade > 0.004).any(axis=axis)) for axis in (1, 0))
    if not rows.size:
        return Patch(x, y, np.zeros((1, 1), dtype=np.float32))
    shade = shade[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].astype(np.float32)
    size = max(1, round(shade.shape[1] * width / w)), max(1, round(shade.shape[0] * height / h))
    return Patch(
        x + round((columns[0] - side) * width / w), y + round((rows[0] - above) * height / h), cv2.resize(shade, size)
    )


def darken(picture: Pixels, shade: Patch, view: View) -> None:
    """Outdoors the sky still lights a shadow, which leaves it a little blue."""
    meeting = shade.meets(Patch(0, 0, picture))
    if meeting is None:
        return
    darkness = shade.pixels[meeting[0]]
    darkness = darkness if darkness.dtype == np.uint8 else (darkness * 255).astype(np.uint8)
    blocked = (1.0, 0.96, 0.86) if "outdoor" in view.stage.backdrop.record.attributes else (0.96, 0.98, 1.0)
    light = cv2.merge([cv2.LUT(darkness, np.rint(255 - share * np.arange(256)).astype(np.uint8)) for share in blocked])
    picture[meeting[1]] = cv2.multiply(picture[meeting[1]], light, scale=1 / 255)


def _has_baked(placed: Placed) -> bool:
    figure = placed.actor.figure
    return figure.asset is not None and figure.asset.record.shadow is not None and not figure.anchors.seat


def _baked_contact(placed: Placed, shape: tuple[int, ...]) -> np.ndarray:
    asset = placed.actor.figure.asset
    assert asset is not None and asset.record.shadow is not None
    (left, top, right, bottom), (width, height) = asset.record.shadow, asset.record.size
    left, top, right, bottom = placed.on_canvas((left / width, top / height, right / width, bottom / height))
    baked = shadow_pixels(asset)[:, :: -1 if placed.flip else 1].astype(np.float32) / 255
    across, down = (right - left) / baked.shape[1], (bottom - top) / baked.shape[0]
    fit = np.array([[across, 0, left + (across - 1) / 2], [0, down, top + (down - 1) / 2]])
    return np.asarray(0.8 * cv2.warpAffine(baked, fit, (shape[1], shape[0])))


def _guessed_contact(placed: Placed, alpha: np.ndarray) -> np.ndarray:
    """A soft pool over the footprint, and a tight dark edge wherever the outline comes down into it."""
    _, _, width, height = placed.box
    figure = placed.actor.figure
    if figure.anchors.seat:
        return np.asarray(0.4 * blurred(alpha, 0.05 * width, 0.02 * height))
    left, back, right, front = placed.on_canvas(figure.footprint)
    tread = max(front - back, 0.05 * width, 1.0)
    pool, edge = np.zeros((2, *alpha.shape), dtype=np.float32)
    cv2.ellipse(
        pool, (((left + right) / 2, front - 0.45 * tread), (max(1.05 * (right - left), 1), 1.1 * tread), 0), (1.0,), -1
    )
    lowest = lowest_rows(alpha)
    touching = np.flatnonzero(lowest >= back - 0.015 * height - 1)
    edge[lowest[touching], touching] = 1
    reach = max(0.7, 0.012 * max(width, height))
    tight = np.minimum(blurred(edge, 1.5 * reach, 0.6 * reach) * 2.2 * reach, 1)
    return np.asarray(1 - (1 - 0.42 * blurred(pool, 0.07 * width, 0.3 * tread)) * (1 - 0.6 * tight))


def _cast(placed: Placed, alpha: np.ndarray, view: View) -> np.ndarray:
    """The outline laid on the ground plane, smeared over the object's own depth, and softer away from its base."""
    light, (_, top, width, height) = view.stage.backdrop.record.light, placed.box
    length = min(_LONGEST, 1 / math.tan(math.radians(min(max(light.elevation, 10), 89))))
    foreshortening = min(0.45, max(0.08, (placed.depth - view.horizon) / view.focal))
    azimuth = math.radians(light.azimuth)
    across, up = -math.sin(azimuth) * length, math.cos(azimuth) * length * foreshortening
    up = math.copysign(max(abs(up), 0.04), up)
    base = top + height
    tread = max(1.0, (1 - placed.actor.figure.footprint[1]) * height)
    lay = np.array([[1, -across, across * (base - tread / 2)], [0, up, base * (1 - up)]])
    laid = cv2.warpAffine(blurred(alpha, 0, 0.4 / abs(up)), lay, alpha.shape[::-1])
    laid = cv2.dilate(laid, np.ones((max(1, round(0.6 * tread)), 1), dtype=np.uint8), anchor=(0, 0))

    softness = (0.1 - 0.08 * light.hardness) * math.sqrt(width * height)
    from_base = np.abs(np.arange(alpha.shape[1]) - placed.box[0] - width / 2) - 0.3 * width
    far = np.clip(from_base / (0.6 * height), 0, 1).astype(np.float32)
    near_part, far_part = (blurred(laid, softness * spread, softness * spread * 0.35) for spread in (0.5, 1.3))
    return np.asarray((0.2 + 0.36 * light.hardness) * (near_part * (1 - far) + 0.7 * far_part * far))
