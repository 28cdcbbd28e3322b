"""The textures that are drawn at compile time: writing, a clock's dial, and the top of a filling."""

from __future__ import annotations

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from scenec.assets import fonts
from scenec.assets.pixels import Pixels
from scenec.knowledge.contents import Colour, Contents

_SIDE = 1024  # pixels
_DARK_INK, _LIGHT_INK, _DARK_PAPER = (24, 24, 30), (250, 250, 246), 150  # the last is a grey level
_WRITTEN_SHARE = 0.86, 0.84  # of the panel's width and height
_LINE_HEIGHT, _HALF_A_CAPITAL = 1.12, 0.36  # in sizes of the font
_TRIED_WIDTHS = tuple(1.15**step for step in range(28))  # of a line, likewise
_DISLIKE_OF_BREAKS = 0.6  # two lines are worth it only for letters 2 ** this times as large
# In radii of the dial.
_NUMERALS, _NUMERAL_SIZE, _HUB = 0.72, 0.27, 0.06
_TICKS = {True: (0.89, 0.028), False: (0.93, 0.012)}  # where those of the hours and the minutes start, and their width
_HOUR_HAND, _MINUTE_HAND, _TAIL = (0.44, 0.085), (0.8, 0.05), 0.12  # length and width
_FILLING_SIDE, _BITS_IN_A_HEAP, _BITS_AFLOAT = 256, 4.0, 0.3  # bits for each square of their own size


def writing(text: str, aspect: float, paper: Colour) -> Pixels:
    """Return the text, as large as it fits on a panel that is `aspect` times as wide as high."""
    width, height = round(_SIDE * min(1, aspect)), round(_SIDE * min(1, 1 / aspect))
    room = _WRITTEN_SHARE[0] * width, _WRITTEN_SHARE[1] * height
    longest_word = max(fonts.width_of(word, bold=True) for word in text.split())

    def size_of(lines: list[str]) -> float:
        widest = max(fonts.width_of(line, bold=True) for line in lines)
        return min(room[0] / max(widest, 0.1), room[1] / (_LINE_HEIGHT * len(lines)))

    ways = (fonts.wrapped(text, longest_word * share + 0.01, bold=True) for share in _TRIED_WIDTHS)
    lines = max(ways, key=lambda lines: size_of(lines) / len(lines) ** _DISLIKE_OF_BREAKS)
    size, image = max(1.0, size_of(lines)), Image.new("RGB", (width, height), paper)
    for number, line in enumerate(lines):
        baseline = height / 2 + size * (_LINE_HEIGHT * (number - (len(lines) - 1) / 2) + _HALF_A_CAPITAL)
        ImageDraw.Draw(image).text((width / 2, baseline), line, _ink_on(paper), fonts.font(size, bold=True), "ms")
    return np.asarray(image)


def dial(time: str, paper: Colour) -> Pixels:
    """Return a clock's face, with its hands at a time such as "4:30"."""
    hours, minutes = map(int, time.split(":"))
    image, radius, ink = Image.new("RGB", (_SIDE, _SIDE), paper), _SIDE / 2, _ink_on(paper)
    pen = ImageDraw.Draw(image)

    def at(turns: float, out: float, aside: float = 0.0) -> tuple[float, float]:
        sin, cos = math.sin(turns * math.tau), math.cos(turns * math.tau)
        return radius * (1 + out * sin + aside * cos), radius * (1 - out * cos + aside * sin)

    for minute in range(60):
        start, width = _TICKS[minute % 5 == 0]
        pen.line([at(minute / 60, start), at(minute / 60, 0.98)], ink, round(width * radius))
    for hour in range(1, 13):
        x, y = at(hour / 12, _NUMERALS)
        size = _NUMERAL_SIZE * radius
        pen.text((x, y + _HALF_A_CAPITAL * size), str(hour), ink, fonts.font(size, bold=True), "ms")
    for turns, (length, width) in (((hours + minutes / 60) / 12, _HOUR_HAND), (minutes / 60, _MINUTE_HAND)):
        side = [(-_TAIL, width / 2), (length - width, width / 2)]
        outline = [*side, (length + width / 2, 0.0), *((out, -aside) for out, aside in side[::-1])]
        pen.polygon([at(turns, *corner) for corner in outline], ink)
    pen.circle((radius, radius), _HUB * radius, ink)
    return np.asarray(image.resize((_SIDE // 2, _SIDE // 2), Image.Resampling.LANCZOS))


def grains(contents: Contents) -> Pixels:
    """Return a filling as it is seen from above."""
    image = Image.new("RGB", (_FILLING_SIDE, _FILLING_SIDE), contents.colour)
    pen, size, random = ImageDraw.Draw(image), _FILLING_SIDE / contents.grain / 2, np.random.default_rng(0)
    count = round(contents.grain**2 * (_BITS_IN_A_HEAP if contents.is_heaped else _BITS_AFLOAT))
    for number, (x, y, wide, high) in enumerate(random.random((count, 4)).tolist()):
        colour = contents.bits[number % len(contents.bits)]
        x, y, wide, high = x * _FILLING_SIDE, y * _FILLING_SIDE, size * (0.6 + wide / 2), size * (0.6 + high / 2)
        edge = tuple(round(0.8 * level) for level in colour)
        pen.ellipse((x - wide, y - high, x + wide, y + high), colour, edge)
    return np.asarray(image.filter(ImageFilter.SMOOTH))


def _ink_on(paper: Colour) -> Colour:
    return _LIGHT_INK if 0.3 * paper[0] + 0.59 * paper[1] + 0.11 * paper[2] < _DARK_PAPER else _DARK_INK
