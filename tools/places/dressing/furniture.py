"""Cupboards, shelves and counters, and what fills them."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from tools.places import meshes
from tools.places.dressing.pictures import BRIGHTS
from tools.places.dressing.rooms import BLACK, OAK, PAINT, STEEL, frame
from tools.places.site import Site, Span, Stay

Filler = Callable[[Site, Span, float, float], None]  # it fills a span of a shelf at a height, up to a depth

_SPINES = "#7c2c28 #28405e #2f5440 #c9b890 #3a3432 #b0742c #e2ddd0 #5a3c5c #4a7c94 #b8402e #d0a83c"
_CROCKERY = "#ece8de #ece8de #7fa3a8 #c9785a #d9c9a0"


def cupboards(site: Site, look: str, x: Span, y: Span, depth: float, doors: int, drawers: int = 0) -> None:
    """Add a run of doors side by side, or of drawers one above another."""
    site.box(look, x, y, (0, depth - 0.02))
    site.box("#3c3832", (x[0] + 0.012, x[1] - 0.012), (y[0] + 0.012, y[1] - 0.012), (0, depth - 0.004), 0)
    for left, right in pairwise(np.linspace(*x, doors + 1)):
        for low, high in pairwise(np.linspace(*y, max(drawers, 1) + 1)):
            site.box(look, (left + 0.006, right - 0.006), (low + 0.006, high - 0.006), (depth - 0.02, depth))
            if not drawers:
                frame(site, look, (left + 0.06, right - 0.06), (low + 0.06, high - 0.06), 0.053, (depth, depth + 0.01))
            across = (left + right) / 2 if drawers else right - 0.035
            up = (low + high) / 2 if drawers else float(np.clip(1.1, low + 0.09, high - 0.09))
            site.ball(STEEL, (across, up, depth + 0.025), (0.06 if drawers else 0.015, 0.014, 0.015), 8)


def counter(
    site: Site,
    look: str,
    top: str,
    x: Span,
    clear: Span | None = None,
    depth: float = 0.6,
    height: float = 0.9,
    stay: Stay = "fixed",
) -> None:
    with site.thing("counter, cabinet", stay):
        site.box(BLACK, x, (0, 0.1), (0, depth - 0.07))
        cupboards(site, look, x, (0.1, height - 0.04), depth, max(1, round((x[1] - x[0]) / 0.55)))
        site.box(top, (x[0] - 0.01, x[1] + 0.01), (height - 0.04, height), (0, depth + 0.03))
        if clear:
            site.surface(clear, (height, height + 0.55), (0.07, depth + 0.03))


def shelving(
    site: Site,
    x: Span,
    height: float,
    rows: int,
    fill: Filler,
    stock: str,
    look: str = OAK,
    depth: float = 0.32,
    bays: int = 1,
    nouns: str = "bookcase, shelf",
    stay: Stay = "loose",
) -> None:
    """Add open shelves, filled with things that are those nouns of `stock`."""
    edges, levels = np.linspace(*x, bays + 1), np.linspace(0.1, height, rows + 1)
    with site.thing(nouns, stay):
        site.box(look, x, (0, height), (0, 0.03))
        site.box(look, x, (0, 0.1), (0, depth - 0.02))
        for edge in edges:
            site.box(look, (edge - 0.016, edge + 0.016), (0, height), (0, depth + 0.003))
        for level in levels:
            site.box(look, x, (level - 0.028, level), (0, depth))
        with site.thing(stock, "plenty" if stay != "loose" else "loose"):
            for level in levels[:-1]:
                for left, right in pairwise(edges):
                    fill(site, (left + 0.025, right - 0.025), level, depth - 0.03)


def _boxes(site: Site, colour: str, lefts: np.ndarray, y: float, z: float, size: tuple[float, float, float]) -> None:
    places = np.c_[lefts + size[0] / 2, np.full(len(lefts), y + size[1] / 2), np.full(len(lefts), z - size[2] / 2)]
    site.copies(colour, meshes.block(np.array(size) / 2, 0), places)


def books(site: Site, x: Span, y: float, depth: float) -> None:
    left, end, thick = x[0], x[1] - site.between(0.04, 0.2), 1.9 if site.is_clipart else 1.0
    while left < end:
        width, tall, front = thick * site.between(0.018, 0.045), site.between(0.18, 0.27), depth - site.between(0, 0.04)
        site.box(
            site.pick(BRIGHTS if site.is_clipart else _SPINES),
            (left, left + width - 0.002),
            (y, y + tall),
            (0.04, front),
            0,
        )
        if site.rng.random() < 0.55:
            up = y + tall * site.between(0.5, 0.75)
            site.box(
                "#d9cfae",
                (left + 0.004, left + width - 0.006),
                (up, up + site.between(0.008, 0.04)),
                (0.05, front + 0.001),
                0,
            )
        left += width + 0.06 * (site.rng.random() < 0.04)


def files(site: Site, x: Span, y: float, depth: float) -> None:
    for start in np.arange(x[0], x[1] - 0.3, 0.36):
        lefts = start + 0.07 * np.arange(site.rng.integers(3, 6))
        _boxes(site, site.pick("#28405e #2a2b2e #9c3030 #3a6c50 #d0a83c"), lefts, y, depth, (0.065, 0.3, 0.25))
        _boxes(site, "#ecebe4", lefts + 0.012, y + 0.13, depth + 0.002, (0.04, 0.12, 0.01))


def tubs(site: Site, x: Span, y: float, depth: float) -> None:
    for left, right in pairwise(np.linspace(*x, max(1, round((x[1] - x[0]) / 0.34)) + 1)):
        site.box(f"{site.pick(BRIGHTS)} satin", (left + 0.01, right - 0.01), (y, y + 0.2), (0.04, depth), 0.014)
        site.box("#ecebe4", (left + 0.1, right - 0.1), (y + 0.1, y + 0.15), (0.04, depth + 0.002), 0)


def _turned_row(site: Site, look: str, places: np.ndarray, radius: float, tall: float, has_neck: bool) -> None:
    neck = ((1, 0.6), (0.35, 0.78), (0.35, 1), (0, 1)) if has_neck else ((1, 0.86), (0.85, 0.88), (0.85, 1), (0, 1))
    site.copies(look, meshes.turned(((1, 0), *neck), 10), places, (radius, tall, radius))
    site.copies(
        site.pick("#efe9d8 #efe9d8 #e9c84a"),
        meshes.turned(((1.03, 0.2), (1.03, 0.5)), 10),
        places,
        (radius, tall, radius),
    )


def groceries(site: Site, x: Span, y: float, depth: float) -> None:
    """Fill it with runs of packets, tins and bottles, over a strip of price tickets."""
    left, large = x[0], 1.35 if site.is_clipart else 1.0
    while left < x[1] - 0.16:
        kind, colour = site.rng.integers(4), site.pick([*BRIGHTS[:5], "#e9e4d6", "#7a3a22", "#24407c"])
        width, tall = large * (site.between(0.1, 0.17) if kind < 2 else 0.08), site.between(0.15, 0.27)
        lefts = np.arange(left, min(left + site.between(0.3, 0.6), x[1] - width), width + 0.008)
        if not len(lefts):
            return
        if kind < 2:
            _boxes(site, f"{colour} satin", lefts, y, depth, (width, tall, 0.2))
            _boxes(
                site, "#f0ead8", lefts + 0.12 * width, y + 0.65 * tall, depth + 0.002, (0.76 * width, 0.17 * tall, 0.01)
            )
            _boxes(
                site,
                site.pick(BRIGHTS),
                lefts + 0.22 * width,
                y + 0.14 * tall,
                depth + 0.002,
                (0.56 * width, 0.36 * tall, 0.01),
            )
        else:
            places = np.c_[lefts + width / 2, np.full(len(lefts), y), np.full(len(lefts), depth - width / 2)]
            _turned_row(
                site,
                f"{colour} gloss",
                np.r_[places, places - (0, 0, 0.1)],
                width / 2,
                0.28 if kind == 2 else 0.14,
                kind == 2,
            )
        site.box("#f2d43c", (left + 0.05, left + 0.12), (y - 0.03, y), (depth, depth + 0.036), 0)
        left = lefts[-1] + width + 0.02


def bottles(site: Site, x: Span, y: float, depth: float) -> None:
    for across in np.arange(x[0] + 0.05, x[1] - 0.04, 0.11):
        look = f"{site.pick('#1f3c22 #4a1c1c #a8702c #b9c4c0 #2c2420 #3c6c8c')} gloss"
        _turned_row(site, look, np.array([across, y, depth - 0.08]), 0.037, site.between(0.24, 0.32), True)


def jars(site: Site, x: Span, y: float, depth: float) -> None:
    for across in np.arange(x[0] + 0.07, x[1] - 0.05, 0.135):
        radius, tall = site.between(0.04, 0.058), site.between(0.1, 0.21)
        site.rod(
            f"{site.pick('#d9c69a #a8502c #e8e2d2 #6a4a2c #d0a040 #7c8c4c')} gloss",
            (across, y, depth - 0.08),
            (across, y + tall, depth - 0.08),
            radius,
        )
        site.rod(
            site.pick([OAK, STEEL]),
            (across, y + tall, depth - 0.08),
            (across, y + tall + 0.02, depth - 0.08),
            radius * 0.9,
        )


def vases(site: Site, x: Span, y: float, depth: float) -> None:
    for across in np.arange(x[0] + 0.08, x[1] - 0.05, 0.19):
        with site.at(across, depth - 0.1, y, scale=(site.between(0.05, 0.08), site.between(0.12, 0.26), 0.07)):
            site.lathe(
                f"{site.pick(_CROCKERY)} satin",
                (0, 0, 0),
                (0.5, 0),
                (0.95, 0.25),
                (0.95, 0.5),
                (0.4, 0.8),
                (0.5, 1),
                is_smooth=True,
            )


def linen(site: Site, x: Span, y: float, depth: float) -> None:
    for left in np.arange(x[0] + 0.02, x[1] - 0.28, 0.34):
        colour = site.pick("#e9e6de #7fa3b8 #c98a7a #56708a #d9c48a #8aa88a")
        for level in range(site.rng.integers(2, 5)):
            shift = site.between(-0.012, 0.012)
            site.box(
                f"{colour} carpet",
                (left + shift, left + shift + 0.29),
                (y + 0.055 * level, y + 0.055 * level + 0.057),
                (0.03, depth),
                0.025,
            )


def loaves(site: Site, x: Span, y: float, depth: float) -> None:
    is_long = site.rng.random() < 0.35
    for across in np.arange(x[0] + 0.12, x[1] - 0.08, 0.1 if is_long else 0.23):
        with site.at(across, depth - 0.1, y + (0.15 if is_long else 0.07), (-20, site.between(-20, 20), -22 * is_long)):
            radii = np.array((0.04, 0.19, 0.04) if is_long else (0.108, 0.078, 0.1))
            site.ball(f"{site.pick('#b8742e #c88c42 #96561f')} stucco tile=0.3", (0, 0, 0), radii)
            for slash in (-0.45, 0, 0.45):
                at = radii * ((0, slash, 0.78) if is_long else (slash, 0.5, 0.55))
                site.ball("#e8cf9c", at, (0.028, 0.008, 0.012) if is_long else (0.009, 0.03, 0.035), 8)


def produce(site: Site, x: Span, y: float, z: float, tilt: float = 24) -> None:
    """Add a row of tilted crates of fruit and vegetables, each half a metre wide."""
    rng, size = site.rng, 0.055 if site.is_clipart else 0.04
    across, away = (
        each.ravel()
        for each in np.meshgrid(np.arange(size + 0.03, 0.45, 1.9 * size), np.arange(size, 0.42, 1.8 * size))
    )
    for number, left in enumerate(np.arange(x[0], x[1] - 0.4, 0.5), int(rng.integers(7))):
        with site.at(left, z, y, (tilt, 0, 0)):
            site.box("#b89868 wood", (0.01, 0.49), (-0.12, 0), (0, 0.44))
            places = np.c_[across, np.full(len(across), 0.6 * size), away] + rng.normal(size=(len(across), 3)) * 0.009
            colour = ("#c02c24", "#ee8c1c", "#86b034", "#e9c83a", "#6a2c54", "#3c7a2c", "#b89058")[number % 7]
            site.copies(f"{colour} satin", meshes.sphere(10), places, size, rng.uniform(0.7, 1.15, (len(places), 1)))


def table(
    site: Site,
    x: float,
    z: float,
    size: tuple[float, float, float],
    top: str = OAK,
    legs: str = "",
    nouns: str = "table",
) -> None:
    """`size` is its width, height and depth."""
    across, height, away = size[0] / 2, size[1], size[2] / 2
    with site.thing(nouns), site.at(x, z):
        site.box(top, (-across, across), (height - 0.035, height), (-away, away), 0.008)
        site.box(
            legs or top, (0.05 - across, across - 0.05), (height - 0.09, height - 0.035), (0.05 - away, away - 0.05)
        )
        for leg_x, leg_z in ((side * (across - 0.06), end * (away - 0.06)) for side in (-1, 1) for end in (-1, 1)):
            site.rod(legs or top, (leg_x, 0, leg_z), (leg_x, height - 0.04, leg_z), 0.018, 0.024)


def chair(
    site: Site, x: float, z: float, colour: str, turn: float = 0, scale: float = 1.0, nouns: str = "chair"
) -> None:
    """Add a plain chair of the kind that schools and waiting rooms have."""
    with site.thing(nouns), site.at(x, z, turn=turn, scale=scale):
        site.box(f"{colour} satin", (-0.21, 0.21), (0.43, 0.46), (-0.19, 0.21), 0.014)
        site.box(f"{colour} satin", (-0.21, 0.21), (0.58, 0.82), (-0.22, -0.19), 0.014)
        for side in (-0.18, 0.18):
            site.wire(STEEL, [(side, 0, 0.2), (side, 0.42, 0.17), (side, 0.42, -0.2)], 0.012)
            site.rod(STEEL, (side, 0, -0.22), (side, 0.75, -0.225), 0.012)


def table_lamp(site: Site, x: float, z: float, y: float, stem: float = 0.26, radius: float = 0.14) -> None:
    with site.thing("lamp"):
        site.lathe(
            BLACK if stem > 1 else "#c9b89a satin",
            (x, y, z),
            (0, 0),
            (0.7 * radius, 0),
            (0.7 * radius, 0.02),
            (0.014, 0.04),
            (0.014, stem),
        )
        site.lathe("#ffe2b4/fff0b8 glow=1.15", (x, y + stem, z), (radius, 0), (0.68 * radius, 1.35 * radius))
    site.lamp((x, y + stem + 0.1, z + 0.05), 0.09)


def cushion(site: Site, colour: str, x: float, z: float, y: float, turn: float = 0) -> None:
    with site.thing("cushion, pillow"), site.at(x, z, y, (-18, turn, site.between(-8, 8))):
        site.box(f"{colour} carpet", (-0.2, 0.2), (0, 0.38), (-0.06, 0.06), 0.06)


def screen(site: Site, x: float, z: float, y: float, width: float = 0.52, nouns: str = "computer, monitor") -> None:
    with site.thing(nouns), site.at(x, z, y):
        site.box(BLACK, (-0.1, 0.1), (0, 0.015), (-0.08, 0.08))
        site.box(BLACK, (-0.025, 0.025), (0, 0.2), (-0.04, -0.01))
        site.box(BLACK, (-width / 2, width / 2), (0.11, 0.11 + 0.6 * width), (-0.01, 0.015))
        site.box(
            "#6f9cc8/8fd0ff glow=0.9",
            (0.015 - width / 2, width / 2 - 0.015),
            (0.13, 0.095 + 0.6 * width),
            (0, 0.017),
            0,
        )
        site.box(
            f"{PAINT.split()[0]} glow=0.8", (-0.35 * width, 0.15 * width), (0.17, 0.05 + 0.6 * width), (0, 0.019), 0
        )
