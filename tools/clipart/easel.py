"""Drawing in the manner of Fluent Emoji: plain shapes, each puffed up and lit from the upper right.

Lengths are metres, x runs right and y up. Later shapes cover earlier ones.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np
from PIL import Image, ImageColor

Point = tuple[float, float]
Span = tuple[float, float]
_LIGHT = np.array([0.42, -0.55, 0.72], np.float32)
_SHADE = np.array([0.72, 0.62, 0.86], np.float32)  # what a colour is multiplied by where it turns away: cool, not grey
_FRACTION_BITS = 4


def rgb(colour: str) -> np.ndarray:
    return np.array(ImageColor.getrgb(colour)[:3], np.float32) / 255


def darker(colour: str, share: float = 0.84) -> str:
    return "#{:02x}{:02x}{:02x}".format(*(round(255 * share * level) for level in rgb(colour)))


def arc(centre: Point, radii: Point, start: float = 0, end: float = 360, turn: float = 0) -> list[Point]:
    """Points along an ellipse. Angles are degrees, anticlockwise from the right."""
    angles, tilt = np.radians(np.linspace(start, end, 60)), math.radians(turn)
    x, y = radii[0] * np.cos(angles), radii[1] * np.sin(angles)
    across, up = x * math.cos(tilt) - y * math.sin(tilt), x * math.sin(tilt) + y * math.cos(tilt)
    return list(zip((centre[0] + across).tolist(), (centre[1] + up).tolist(), strict=True))


class Easel:
    def __init__(self, across: Span, up: Span, pixels_a_metre: float) -> None:
        self.origin, self.scale = (across[0], up[1]), pixels_a_metre
        shape = round((up[1] - up[0]) * pixels_a_metre), round((across[1] - across[0]) * pixels_a_metre)
        self.pixels: np.ndarray = np.zeros((*shape, 4), np.float32)  # premultiplied
        self.labels = np.zeros(shape, np.uint8)
        self.label = 0  # what the next shapes are marked as

    def at(self, point: Sequence[float]) -> Point:
        return (point[0] - self.origin[0]) * self.scale, (self.origin[1] - point[1]) * self.scale

    def shape(
        self, corners: Sequence[Point], colour: str, soft: float = 0.0, puff: float = 1.0, fade: str = ""
    ) -> None:
        """`soft` is the radius by which the outline grows and rounds. `fade` is the colour at its bottom."""
        mask, points = self._blank(), self._fixed(corners)
        cv2.fillPoly(mask, [points], (255,), cv2.LINE_AA, _FRACTION_BITS)
        if soft:
            cv2.polylines(mask, [points], True, (255,), self._width(soft), cv2.LINE_AA, _FRACTION_BITS)
        self._lay(mask, colour, puff, fade)

    def box(self, across: Span, up: Span, colour: str, soft: float = 0.02, puff: float = 0.6, fade: str = "") -> None:
        soft = min(soft, (across[1] - across[0]) / 2, (up[1] - up[0]) / 2)
        left, right, low, high = across[0] + soft, across[1] - soft, up[0] + soft, up[1] - soft
        self.shape([(left, low), (right, low), (right, high), (left, high)], colour, soft, puff, fade)

    def oval(self, centre: Point, radii: Point | float, colour: str, puff: float = 1.0, turn: float = 0) -> None:
        self.shape(arc(centre, radii if isinstance(radii, tuple) else (radii, radii), turn=turn), colour, 0, puff)

    def limb(self, path: Sequence[Point], radius: float, colour: str, puff: float = 1.0) -> None:
        mask = self._blank()
        for start, end in pairwise(self._fixed(path).tolist()):
            cv2.line(mask, start, end, (255,), self._width(radius), cv2.LINE_AA, _FRACTION_BITS)
        self._lay(mask, colour, puff)

    def bubbles(self, circles: Sequence[tuple[float, float, float]], colour: str, puff: float = 1.0) -> None:
        """Discs that melt into one shape."""
        mask = self._blank()
        for x, y, radius in circles:
            cv2.fillPoly(mask, [self._fixed(arc((x, y), (radius, radius)))], (255,), cv2.LINE_AA, _FRACTION_BITS)
        self._lay(mask, colour, puff)

    def paste(self, image: Image.Image, centre: Point, width: float) -> None:
        size = round(width * self.scale), round(width * self.scale * image.height / image.width)
        sheet, (x, y) = Image.new("RGBa", self.labels.shape[::-1]), self.at(centre)
        sheet.paste(
            image.convert("RGBa").resize(size, Image.Resampling.LANCZOS),
            (round(x - size[0] / 2), round(y - size[1] / 2)),
        )
        layer = np.asarray(sheet, np.float32) / 255
        self.pixels = layer + (1 - layer[..., 3:]) * self.pixels

    def image(self) -> Image.Image:
        levels = (self.pixels.clip(0, 1) * 255).round().astype(np.uint8)
        return Image.frombytes("RGBa", self.labels.shape[::-1], levels.tobytes()).convert("RGBA")

    def _blank(self) -> np.ndarray:
        return np.zeros(self.labels.shape, np.uint8)

    def _fixed(self, points: Sequence[Point]) -> np.ndarray:
        return np.asarray((np.array([self.at(point) for point in points]) * 2**_FRACTION_BITS).round().astype(np.int32))

    def _width(self, radius: float) -> int:
        return max(1, round(2 * radius * self.scale))

    def _lay(self, mask: np.ndarray, colour: str, puff: float, fade: str = "") -> None:
        x, y, width, height = cv2.boundingRect(mask)
        if not width:
            return
        window = np.s_[max(0, y - 2) : y + height + 2, max(0, x - 2) : x + width + 2]
        cover = mask[window].astype(np.float32)[..., None] / 255
        down = np.linspace(0, 1, len(cover), dtype=np.float32)[:, None, None]
        paint = rgb(colour) + down * (rgb(fade or colour) - rgb(colour))
        if puff:
            paint = _puffed(paint, mask[window] > 127, puff)
        layer = np.concatenate([paint * cover, cover], axis=2)
        self.pixels[window] = layer + (1 - cover) * self.pixels[window]
        self.labels[window][cover[..., 0] > 0.5] = self.label


def _puffed(paint: np.ndarray, solid: np.ndarray, puff: float) -> np.ndarray:
    """The slope of a blurred mask serves as a normal. Less than the full `puff` keeps the middle flat."""
    depth = max(1.0, min(float(cv2.distanceTransform(solid.astype(np.uint8), cv2.DIST_L2, 3).max()), 160.0))
    reach = max(0.8, 0.62 * depth * puff**2)
    down, across = np.gradient(
        cv2.GaussianBlur(solid.astype(np.float32), (0, 0), reach, borderType=cv2.BORDER_REPLICATE)
    )
    facing = (-2.4 * reach * (across * _LIGHT[0] + down * _LIGHT[1]))[..., None] * min(1.0, 0.4 + puff)
    edge = (2.4 * reach * np.hypot(across, down))[..., None]
    shade = np.clip(-facing * 1.25 + 0.16 * edge**2, 0, 1)
    return np.asarray(
        paint * (1 - shade * (1 - _SHADE)) + np.clip(facing, 0, 1) * 0.5 * (np.sqrt(paint) * 1.12 - paint)
    )
