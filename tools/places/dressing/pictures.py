"""Painted things: lettering, posters, boards, packets and the view from a window. Each function returns a material."""

from __future__ import annotations

import string
from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from scenec.assets.records import Credit
from tools.places.dressing.plants import sprite_image
from tools.places.looks import Material
from tools.places.models import picture_texture
from tools.places.site import Site
from tools.places.textures import noise

BRIGHTS = ("#d8473a", "#ee9a2b", "#f2cf3a", "#58a84a", "#3d86c9", "#8a5cb0", "#e47aa5", "#36aaa6")
_SIZE = 512, 384
_PHOTOS = ("aitzgorri_by_Aitzol_Berasategi", "picosdeeuropa_by_Aitzol_Berasategi", "sunset_by_Aitzol_Berasategi")
_PHOTO_CREDIT = Credit("Aitzol Berasategi", "CC-BY-4.0", "Debian lomiri-wallpapers-16.04")

Pen = ImageDraw.ImageDraw
Chance = np.random.Generator


def _write(pen: Pen, at: tuple[float, float], text: str, size: float, ink: str, anchor: str = "mm") -> None:
    pen.text(at, text, ink, ImageFont.load_default(size), anchor, stroke_width=size / 45)


@cache
def lettering(text: str, ink: str, paper: str, shape: float) -> Material:
    """`shape` is its width over its height."""
    lines = text.split("\n")
    image = Image.new("RGB", (round(128 * shape), 128), paper)
    size = min(88 / len(lines), 1.35 * image.width / max(map(len, lines)))
    for number, line in enumerate(lines):
        _write(ImageDraw.Draw(image), (image.width / 2, 128 * (number + 0.5) / len(lines)), line, size, ink)
    return Material(picture_texture(image))


def _scribble(pen: Pen, rng: Chance, box: tuple[int, int, int, int], ink: str, pitch: int = 22) -> None:
    for y in range(box[1], box[3], pitch):
        x, end = box[0], box[2] - int(rng.integers(0, (box[2] - box[0]) // 3))
        while x < end - 12:
            length = min(int(rng.integers(12, 50)), end - x)
            pen.line((x, y, x + length, y), ink, pitch // 4)
            x += length + 9


def _sums(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#2f4a3c")
    for _ in range(14):
        x, y = int(rng.integers(0, 480)), int(rng.integers(0, 350))
        pen.arc((x - 60, y - 50, x + 60, y + 50), 200, 330, "#354f42", 26)
    for row, (left, right) in enumerate(
        (("Aa  Bb  Cc", "2 + 3 = 5"), ("Dd  Ee  Ff", "7 - 4 = 3"), ("Gg  Hh", "6 + 2 ="))
    ):
        _write(pen, (36, 90 + 80 * row), left, 36, "#e4e8de", "lm")
        _write(pen, (310, 90 + 80 * row), right, 36, "#efe7b8", "lm")


def _menu(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#26282a")
    _write(pen, (256, 56), "MENU", 70, "#f1ead8")
    _scribble(pen, rng, (50, 130, 380, 350), "#c9c5b8", 34)
    _scribble(pen, rng, (410, 130, 480, 350), "#e6c874", 34)


def _notices(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#b98d5a")
    for left, top in (
        (20 + 122 * n % 488 + int(rng.integers(14)), 20 + 180 * (n // 4) + int(rng.integers(24))) for n in range(8)
    ):
        pen.rectangle(
            (left, top, left + 98, top + 140), rng.choice(["#f6f4ee", "#f6f4ee", "#f7e58c", "#cfe6f4", "#f6cdd6"])
        )
        pen.rectangle((left + 10, top + 12, left + 88, top + int(rng.integers(22, 66))), rng.choice(BRIGHTS))
        _scribble(pen, rng, (left + 10, top + 78, left + 90, top + 132), "#77777c", 12)


def _drawing(pen: Pen, rng: Chance) -> None:
    for number in range(6):
        pen.arc(
            (40 + 26 * number, 60 + 26 * number, 472 - 26 * number, 560 - 26 * number),
            180,
            360,
            rng.choice(BRIGHTS),
            24,
        )
    pen.line([(20 + 24 * step, 350 - int(rng.integers(40))) for step in range(21)], BRIGHTS[3], 18)


def _abstract(pen: Pen, rng: Chance) -> None:
    paints = rng.permutation(["#c8553d", "#e9b44c", "#2e6171", "#1f3552", "#8fae8b", "#e6d5b8", "#b5838d"])
    pen.rectangle((0, 0, *_SIZE), "#ece4d4")
    for paint in paints:
        x, y, size = int(rng.integers(40, 470)), int(rng.integers(40, 340)), int(rng.integers(70, 170))
        pen.pieslice((x - size, y - size, x + size, y + size), start := 90 * int(rng.integers(4)), start + 200, paint)


def _hills(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#a9ddff")
    for left, top, paint in ((-200, 190, "#9bd98a"), (150, 160, "#7ccb6c"), (-90, 270, "#5cb85c")):
        pen.ellipse((left, top + int(rng.integers(30)), left + 620, top + 500), paint)


def _map(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#9fd0ea")
    lands = (
        (BRIGHTS[1], (35, 70, 170, 55, 185, 95, 140, 150, 125, 195, 85, 150, 70, 100)),
        (BRIGHTS[3], (130, 195, 170, 200, 200, 235, 165, 300, 148, 345, 140, 260)),
        (BRIGHTS[2], (225, 160, 290, 160, 318, 205, 296, 270, 272, 295, 256, 222, 218, 200)),
        (BRIGHTS[6], (230, 140, 255, 75, 300, 65, 305, 140)),
        (BRIGHTS[0], (302, 65, 470, 60, 440, 130, 405, 205, 375, 170, 355, 205, 305, 150)),
        (BRIGHTS[5], (405, 260, 455, 240, 475, 290, 415, 295)),
    )
    for paint, outline in lands:
        pen.polygon(outline, paint)


def _chart(pen: Pen, rng: Chance) -> None:
    for number in range(6):
        pen.rectangle((40 + 40 * number, 300 - 30 * number - int(rng.integers(50)), 68 + 40 * number, 330), BRIGHTS[4])
    _scribble(pen, rng, (310, 60, 490, 330), "#4a5a8a", 30)
    _scribble(pen, rng, (40, 40, 260, 70), BRIGHTS[0], 30)


def _eye_test(pen: Pen, rng: Chance) -> None:
    for row, line in enumerate(("E", "F  P", "T  O  Z", "L  P  E  D", "P  E  C  F  D")):
        _write(pen, (256, (66, 160, 234, 294, 342)[row]), line, 112 * 0.75**row, "#222222")


def _cross(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#2f9e5b")
    pen.rectangle((196, 50, 316, 334), "white")
    pen.rectangle((66, 147, 446, 237), "white")


def _pulse(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#101820")
    for y, ink in ((130, "#4ef07a"), (280, "#52c8f4")):
        pen.line([(12 * step, y + (0, 0, 0, -10, 0, -80, 40, 0, 0, 0)[step % 10]) for step in range(43)], ink, 9)


def _timetable(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#14203a")
    _write(pen, (256, 44), "DEPARTURES", 54, "#ffd23c")
    _scribble(pen, rng, (30, 110, 360, 370), "#e8ecf4", 36)
    _scribble(pen, rng, (390, 110, 500, 370), "#ffd23c", 36)


def _stained_glass(pen: Pen, rng: Chance) -> None:
    for row, column in np.ndindex(14, 5):
        x, y = 128 * column + 64 * (row % 2) - 32, 30 * row
        pen.polygon((x - 64, y, x, y - 30, x + 64, y, x, y + 30), rng.choice(BRIGHTS[:6]), "#22222a", 4)


def _graffiti(pen: Pen, rng: Chance) -> None:
    pen.rectangle((0, 0, *_SIZE), "#a8a6a0")
    for number in range(22):
        x, y, size = 40 + 20 * number, int(rng.integers(130, 260)), int(rng.integers(30, 70))
        pen.rounded_rectangle(
            (x - size // 2, y - 1.6 * size, x + size // 2, y + 1.6 * size), 30, rng.choice(BRIGHTS), "#24242c", 4
        )


_PAINTERS: dict[str, Callable[[Pen, Chance], None]] = {
    painter.__name__[1:]: painter
    for painter in (
        _sums,
        _menu,
        _notices,
        _drawing,
        _abstract,
        _hills,
        _map,
        _chart,
        _eye_test,
        _cross,
        _pulse,
        _timetable,
        _stained_glass,
        _graffiti,
    )
}


@cache
def _painted(kind: str, seed: int, is_clipart: bool) -> Material:
    image = Image.new("RGB", _SIZE, "#f4f2ec")
    _PAINTERS[kind](ImageDraw.Draw(image), np.random.default_rng(seed))
    return Material(picture_texture(image, is_clipart))


@cache
def _photograph(path: str) -> Material:
    with Image.open(path) as image:
        image.draft("RGB", _SIZE)
        return Material(picture_texture(ImageOps.fit(image, _SIZE)))


def picture(site: Site, kind: str) -> Material:
    """Return one of the painters' pictures, or a "landscape"."""
    seed = int(site.rng.integers(6))
    if kind != "landscape" or site.is_clipart:
        return _painted("hills" if kind == "landscape" else kind, seed, site.is_clipart)
    site.credits.append(_PHOTO_CREDIT)
    return _photograph(f"{site.sources}/usr/share/backgrounds/{_PHOTOS[seed % len(_PHOTOS)]}.jpg")


@cache
def alphabet(count: int) -> Material:
    image = Image.new("RGB", (64 * count, 72), "#f4f2ec")
    for number, letter in enumerate(string.ascii_uppercase[:count]):
        ImageDraw.Draw(image).rectangle((64 * number + 3, 3, 64 * number + 61, 69), BRIGHTS[number % len(BRIGHTS)])
        _write(ImageDraw.Draw(image), (64 * number + 32, 36), letter, 52, "white")
    return Material(picture_texture(image))


def outlook(site: Site, is_town: bool = False) -> Material:
    """Return what is seen through a window."""
    trees = (
        () if site.is_clipart or is_town else tuple(sprite_image(site, name) for name in ("thick-tree", "wide-tree2"))
    )
    key = is_town, site.is_clipart
    if key not in _OUTLOOKS:
        _OUTLOOKS[key] = Material(picture_texture(_outdoors(trees, is_town)), glow=1.0 if site.is_clipart else 1.35)
    return _OUTLOOKS[key]


_OUTLOOKS: dict[tuple[bool, bool], Material] = {}


def _outdoors(trees: tuple[Image.Image, ...], is_town: bool) -> Image.Image:
    shade = Image.fromarray(
        np.uint8(np.clip(np.linspace(0, 255, 512)[:, None] + 14 * noise(70, 2, 9, 3) * bool(trees), 0, 255))
    )
    image, rng = ImageOps.colorize(shade, "#8fc2f4", "#e2f0fc"), np.random.default_rng(3)
    pen = ImageDraw.Draw(image)
    for left in range(-20, 512, 58) if is_town else ():
        top = int(rng.integers(130, 360))
        pen.rectangle((left, top, left + 52, 512), rng.choice(["#93a8c2", "#a9b9cf", "#8399b6"]))
        _scribble(pen, rng, (left + 5, top + 14, left + 56, 512), "#c6d8ec", 20)
    for number, tree in enumerate(trees * 2):
        resized = tree.resize((340, 340))
        image.paste(resized, (-120 + 140 * number, 240 - 70 * (number % 2)), resized)
    for left, top, paint in () if trees or is_town else ((-160, 340, "#9bdc8a"), (170, 370, "#72c968")):
        pen.ellipse((left, top, left + 520, top + 400), paint)
    return Image.blend(image, Image.new("RGB", image.size, "#e8ecd8"), 0.3) if trees else image
