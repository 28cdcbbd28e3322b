"""A bubble, caption or label as pixels."""

from __future__ import annotations

import math

import numpy as np
from PIL import Image, ImageDraw

from scenec.assets.fonts import font
from scenec.render.patch import Patch
from scenec.stage.display import INK, Balloon, Point

_SMOOTH_STROKE, _MOST_SAMPLES = 8, 4  # it is drawn so large that its edge is this many pixels wide, and then reduced


def balloon_patch(balloon: Balloon) -> Patch:
    """Return the balloon as premultiplied RGBA."""
    x, y, width, height = balloon.box
    columns, rows = zip((x, y), (x + width, y + height), *balloon.tail, strict=True)
    border = math.ceil(3 * balloon.stroke) + 1
    left, top = math.floor(min(columns)) - border, math.floor(min(rows)) - border
    size = math.ceil(max(columns)) + border - left, math.ceil(max(rows)) + border - top
    samples = min(_MOST_SAMPLES, math.ceil(_SMOOTH_STROKE / balloon.stroke))
    image = Image.new("RGBA", (size[0] * samples, size[1] * samples))
    pen, stroke = ImageDraw.Draw(image), balloon.stroke * samples

    def at(point: Point) -> Point:
        return (point[0] - left) * samples, (point[1] - top) * samples

    def plate(growth: float, colour: tuple[int, int, int]) -> None:
        corners = at((x - growth, y - growth)), at((x + width + growth, y + height + growth))
        pen.rounded_rectangle(corners, (balloon.radius + growth) * samples, colour)

    tail = list(map(at, balloon.tail))
    if len(tail) == 2:
        for colour, weight in (((255, 255, 255), 2.4), (INK, 1)):  # the white shows it on a dark thing
            pen.line(tail, colour, round(weight * stroke))
            pen.circle(tail[1], (weight / 2 + 1.2) * stroke, colour)
    plate(balloon.stroke, INK)
    if len(tail) == 3:
        pen.line([tail[0], tail[2], tail[1]], INK, round(2 * stroke), joint="curve")
        pen.polygon(tail, "white")
    plate(0, (255, 255, 255))
    for line, point in balloon.lines:
        pen.text(at(point), line, INK, font(max(1.0, balloon.size * samples)), anchor="ms")
    return Patch(left, top, np.array(image.convert("RGBa").reduce(samples)))
