"""Birds with hooked bills. They are modelled level, as they fly, and are stood upright when they perch."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.animals.assembly import Coat
from tools.animals.bird import Bird
from tools.animals.face import Eye, Head
from tools.animals.hide import Hide
from tools.animals.model import Finish
from tools.animals.species.birds import feathered, plumage
from tools.animals.species.dogs import Painter
from tools.animals.trimmings import lump


def _head(at: tuple[float, float], r: float, beak: float, depth: float, colour: str, iris: str) -> Head:
    """The beak's length and depth are in radii of the skull."""
    root, tip, d = 0.85 * r, (1 + beak) * r, depth * r
    return Head(
        at,
        5,
        [[(0, 0, r, 0.9 * r), (0.2 * r, 0, 0.9 * r, 0.8 * r)]],
        [(root, -0.1 * r - 0.75 * d, 0.6 * d, 0.7 * d), (tip - 0.7 * d, -0.1 * r - 0.9 * d, 0.3 * d, 0.35 * d)],
        Eye(0.22 * r, 0.35 * r, 0.2 * r, 56, 0.17 * r, iris, 0.95, 0, (0.55, 0.55)),
        nose=[[(root, 0, d, 0.8 * d), (tip - 0.5 * d, -0.15 * d, 0.68 * d, 0.52 * d), (tip, -1.5 * d, 0.16 * d)]],
        nose_colour=colour,
        drawn=1.3,
    )


EAGLE = Bird(
    [(-8, 17, 5.4, 5.2), (0, 17, 7.8, 7.2), (6.5, 18, 7.2, 7)],
    [(8, 19.5, 5.8, 5.6), (11, 22.5, 4.6, 4.3), (13, 25.5, 3.9, 3.6)],
    [(-4, 15.5, 3, 0, 3.2), (-1.5, 10.5, 2.8), (-4, 4.6, 0.95), (-3, 0.8, 0.75), (1.2, 0.55, 0.5)],
    [(-11, 17.5, 2.6, 3.2), (-14, 18, 1.6, 3.4), (-17, 18.6, 1, 4), (-20, 19.3, 0.7, 4.6), (-23, 20, 0.5, 5)],
    _head((14, 26.6), 3.8, 0.85, 0.42, "#e8b52c", "#d9b83a"),
    (56, 21),
    "#e0b030",
    0.7,
)
PARROT = replace(
    EAGLE,
    trunk=[(-7, 14, 4.2, 4), (0, 14, 6.2, 5.8), (5.5, 15, 5.8, 5.6)],
    neck=[(7, 16.5, 5, 4.8), (9.5, 19, 4.4, 4.2), (11.5, 21.5, 4, 3.8)],
    leg=[(-3.5, 12.5, 2.4, 0, 2.6), (-1, 8, 2), (-3.2, 3.4, 0.7), (-2.4, 0.6, 0.55), (0.8, 0.45, 0.4)],
    tail=[(-9.5, 14.4, 2.2, 2.6), (-15, 15, 1.3, 2.4), (-21, 16, 0.9, 2), (-27, 17.4, 0.7, 1.5), (-33, 19, 0.5, 0.6)],
    head=_head((12.2, 22.6), 4.4, 0.62, 0.46, "#ddd3bd", "#e5dca0"),
    wing=(34, 15),
    leg_colour="#5a5654",
)
OWL = replace(
    EAGLE,
    trunk=[(-6, 15, 6.4, 6.6), (0, 15, 8.6, 8.4), (5, 15.5, 8, 8)],
    neck=[(6.5, 16.5, 7, 7.2), (9, 18.5, 6.4, 6.8), (11, 20.5, 6, 6.4)],
    leg=[(-4, 13, 3, 0, 3.2), (-1.5, 8.4, 2.8), (-3.6, 3.4, 1.2), (-2.6, 0.8, 0.8), (0.8, 0.5, 0.45)],
    tail=[(-9, 15.5, 3, 3.8), (-12, 16, 2, 3.6), (-14, 16.4, 1.2, 3.6), (-16, 16.8, 0.8, 3.6), (-18, 17.2, 0.5, 3.4)],
    head=Head(
        (11.6, 22.5),
        0,
        [[(0, 0, 6.8, 7.6), (0.8, 0, 6.2, 7.2)]],
        [(6, -2.2, 0.55, 0.6), (7, -2.5, 0.3)],
        Eye(0.6, 2, 2.2, 12, 1.7, "#e8a422", 1, 0, (0.58, 0.58)),
        nose=[[(6.6, -0.9, 1, 0.8), (7.7, -1.6, 0.7, 0.55), (7.7, -3.2, 0.16)]],
        nose_colour="#c9983a",
        drawn=1.2,
    ),
    wing=(36, 19),
    leg_colour="#c9a45a",
    wing_tip=0.6,
    extras=[lump("tuft", Finish("#ffffff", 0.8, painted=True), "head", [(1.5, 4.6, 1.6, 1.6, 4), (1, 9, 0.3, 0, 6.6)])],
)


def _owl(body: str, wing: str, tips: str, breast: str, disc: str) -> Painter:
    def paint(hide: Hide) -> None:
        plumage(body, wing, tips, breast=breast, speckle=0.3)(hide)
        flecks = hide.under(hide.spots(2.4)[0], 0.26, 0.14) * (1 - hide.on("head"))
        hide.paint(tips, 0.7 * flecks + hide.piece("tuft") + hide.round_eye(2.35, 0.2))
        hide.paint(disc, hide.round_eye(2.05, 0.2))

    return paint


def _macaw(body: str, band: str, wing: str, back: str) -> Painter:
    def paint(hide: Hide) -> None:
        plumage(body, back, wing, tail=back)(hide)
        wings = hide.piece("wing", "spread wing")
        hide.paint(band, wings * hide.over(hide.edge, 0.3, 0.06))
        hide.paint(wing, wings * hide.over(hide.edge, 0.5, 0.06))
        hide.paint("#f0ebe2", hide.round_eye(2, 0.4))

    return paint


def _eagle(hide: Hide) -> None:
    plumage("#4a3423", "#43301f", "#2a1f17", tail="#eeebe2", speckle=0.25)(hide)
    hide.paint("#eeebe2", hide.over(np.clip(hide.on("head") + 0.7 * hide.on("neck"), 0, 1), 0.6, 0.15))


SPECIES = [
    feathered("owl", OWL, Coat("brown", "brown", _owl("#a07c52", "#7d5a36", "#47321f", "#d9c49c", "#ead9b8"))),
    feathered(
        "parrot",
        PARROT,
        Coat("red", "red, colorful", _macaw("#cf2a24", "#ecc228", "#2a62b8", "#cf2a24"), 3),
        Coat("green", "green", _macaw("#4fa832", "#2f8a34", "#2a62b8", "#3a9430")),
        Coat("blue", "blue, yellow", _macaw("#eebb26", "#2a7ac4", "#1f559c", "#2f8acc")),
        also=("macaw",),
    ),
    feathered(
        "eagle",
        EAGLE,
        Coat("brown", "brown", _eagle),
        Coat("hawk", "hawk", plumage("#d2b88e", "#6f4f32", "#3d2c1e", "#7d5a38", speckle=0.4), 0.01),
        size=1.8,
        also=("hawk",),
    ),
]
