"""Dogs and their kin."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.face import Ear, Eye, Head
from tools.animals.hide import Hide
from tools.animals.quadruped import Quadruped
from tools.animals.trimmings import collar

Painter = Callable[[Hide], None]

DOG_HEAD = Head(
    (33, 65.5),
    8,
    [
        [(0, 0, 6.0, 5.8), (2.2, 0.3, 5.2, 5.0)],
        [(5, -1.7, 3.7, 3.5), (12.6, -2.0, 2.55, 2.6)],
        [(7, -3.7, 2.3, 1.5, 2.0), (12.4, -3.5, 2.1, 1.5, 1.3)],
        [(1.5, -2.4, 3.6, 2.6, 3.0)],
        [(5.0, 2.6, 1.5, 1.5, 2.4)],
    ],
    [(1, -4.4, 2.5, 3.1), (12.3, -5.1, 1.15, 1.75)],
    Eye(1.15, 4.5, 2.1, 28, 0.88),
    Ear((2.2, 3.6, -0.6), (5.9, -6.4, 0.8), 7.4, (-1, -0.3, -0.1), 0.45, 0.62, 0.55, 50, (1.9, 1.3, 0)),
    [[(14.4, -1.0, 1.35, 1.85), (14.7, -1.7, 0.95, 1.1)]],
    nostril=[(15.7, -1.2, 0.45, 0.45, 0.8)],
    blend=0.24,
    real=1.1,
)
DOG = Quadruped(
    [(-20, 46.5, 8.6, 7.6), (-6, 44.3, 10.4, 8.8), (11, 42.5, 13.3, 9.8)],
    [(17, 46.5, 9.2, 7.8), (24.5, 55, 7.4, 6.4), (29.5, 62.5, 6.0, 5.5)],
    [
        (20, 42, 4.4, 2.8, 5.8),
        (15, 29.5, 3.7, 2.8, 6.8),
        (16, 9.5, 2.25, 2.1, 6.3),
        (17, 2.9, 2.2, 2.25),
        (20.6, 1.9, 1.9, 2.4),
    ],
    [
        (-21, 45, 7.6, 4.3, 5.0),
        (-15.5, 29.5, 4.4, 3.0, 7.2),
        (-26.5, 15, 2.2, 1.8, 7),
        (-26, 2.9, 2.1, 2.1),
        (-22.5, 1.9, 1.9, 2.25),
    ],
    [(-26, 50.5, 2.6), (-34, 50, 2.3), (-41.5, 52, 2.0), (-48, 56.5, 1.5), (-52, 63, 0.7)],
    DOG_HEAD,
    extras=[collar("#b8262a", 2.4)],
    triangles=2800,
)


def _bib(hide: Hide) -> np.ndarray:
    return np.asarray(hide.near((27, 52, 4.5), (28, 42, 7, 5.5), (16, 29, 6, 4.5), soft=0.8) * (1 - hide.on("shank")))


def _muzzle(hide: Hide) -> np.ndarray:
    return np.asarray(hide.on_face((8.5, -4, 4.2, 4.6), (14, -3, 4.2), soft=0.5) + hide.piece("jaw"))


def _whole(main: str, dark: str, pale: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(dark, 0.6 * hide.topside() * hide.on("trunk", "neck", "tail") + 0.85 * hide.piece("ear", "lining"))
        hide.paint(pale, 0.8 * (hide.underside() + _bib(hide) + _muzzle(hide)).clip(0, 1) + 0.5 * hide.on("paw"))
        if hide.model.is_real:
            hide.paint("#30221a", 0.5 * hide.round_eye(1.5, 1.4) + 0.4 * hide.on_face((14.5, -2.6, 2.2), soft=1.2))

    return paint


def _pied(colour: str, saddle: str = "") -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint("#efeae0")
        back = hide.over(hide.y + 2.5 * hide.noise(9), 39, 2) * hide.under(hide.z + 2 * hide.noise(8, 2), 13, 2)
        blaze = hide.on_face((1, 6, 2.5, 0.6), (7, 2.5, 2.5, 0.9), (11, 0, 3, 2.5), soft=0.6)
        face = hide.over(hide.on("head"), 0.4, 0.2) * (1 - blaze) * (1 - _muzzle(hide).clip(0, 1))
        hide.paint(colour, back * (1 - hide.over(hide.on("tip"), 0.5, 0.3)) + face)
        hide.paint(saddle or colour, hide.near((-14, 54, 11, 14), (4, 53, 11, 14), soft=0.3))

    return paint


def _spotted(hide: Hide) -> None:
    hide.paint("#f1eee8")
    size = 0.27 + 0.07 * hide.noise(5) - 0.1 * hide.on("head", "shank")
    hide.paint("#1d1b1c", hide.under(hide.spots(5.6)[0] - size, 0, 0.08) + hide.piece("ear", "lining"))


def _black_and_tan(hide: Hide) -> None:
    hide.paint("#211e1e")
    brows = hide.on_face((6.2, 3.1, 1.0, 1.0, 2.2))
    hide.paint("#a8662e", _bib(hide) + _muzzle(hide) + hide.under(hide.y, 20, 8) + brows)


def _dog_fur(hide: Hide) -> np.ndarray:
    body = 2.3 * hide.on("trunk") + 2.8 * hide.on("neck") + 3.4 * hide.on("tail") + 1.9 * hide.on("leg")
    face = hide.on("head") * (1.0 * hide.under(hide.in_head[:, 2], 3, 4) + 0.4 * hide.piece("ear"))
    return np.asarray(body - 1.1 * hide.on("shank") - 0.8 * hide.on("paw") + face)


WOLF_HEAD = Head(
    (34, 62.5),
    8,
    [
        [(0, 0, 6.2, 6.2), (2, 0, 5.2, 5.2)],
        [(5, -1.4, 3.6, 3.4), (14, -2.3, 2.0, 1.9)],
        [(7, -3.2, 2.0, 1.4, 1.7), (13.5, -3.2, 1.5, 1.1, 0.9)],
        [(-1, -2.8, 4.6, 3.4, 3.8)],
    ],
    [(1, -4.4, 2.4, 3), (13.2, -4.6, 0.95, 1.35)],
    Eye(1.2, 4.2, 2.0, 28, 0.85, "#b88a2e", 0.62, 22, (0.42, 0.45)),
    Ear((3.3, 3.6, -1.2), (5.4, 12, -0.6), 6.6, (0.5, 0, 1), 0.2, 0.85, 0.9, 70),
    [[(15.4, -1.6, 1.15, 1.45), (15.5, -2.2, 0.8, 0.9)]],
    nostril=[(16.5, -1.8, 0.36, 0.36, 0.65)],
    blend=0.26,
    real=1.1,
)
WOLF = replace(
    DOG,
    neck=[(17, 46.5, 10, 8.4), (25, 54, 9, 7.8), (30, 60, 7, 6.6)],
    tail=[(-26, 50, 2.6), (-33, 47, 3.2), (-39, 40, 4), (-43, 31, 3.7), (-45, 22, 1.5)],
    head=WOLF_HEAD,
    extras=[],
    triangles=2300,
)
FOX = replace(
    WOLF,
    tail=[(-26, 50, 2.8), (-36, 47.5, 4.8), (-48, 43, 6.6), (-61, 40, 6), (-74, 41, 1.8)],
    head=replace(
        WOLF_HEAD,
        ear=Ear((3.3, 3.4, -1.2), (6.6, 14, -0.6), 8.4, (0.5, 0, 1), 0.2, 0.9, 0.85, 66),
        real=1.25,
        drawn=1.6,
    ),
    legs=0.74,
)
HUSKY = replace(
    WOLF,
    tail=[(-26, 51, 2.6), (-33, 54, 3), (-37, 61, 3.5), (-35, 69, 3.3), (-28, 73, 1.5)],
    head=replace(WOLF_HEAD, eye=replace(WOLF_HEAD.eye, iris="#8fb4d0")),
    extras=DOG.extras,
)


def _masked(main: str, dark: str, pale: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(
            dark, hide.topside(0.45) * (0.6 + 0.15 * hide.grain) * (1 - 0.5 * hide.on("head")) + 0.7 * hide.on("tip")
        )
        cheeks = hide.on_face((0, -5, 5, 8), (13, -4.2, 2.3, 3), soft=0.6) + hide.piece("jaw")
        hide.paint(
            pale,
            hide.underside(-0.2) * (1 - hide.on("tail"))
            + _bib(hide)
            + cheeks
            + hide.under(hide.y, 27, 14) * hide.on("leg")
            + hide.lining(),
        )

    return paint


def _red_fox(hide: Hide) -> None:
    hide.paint("#c46a28")
    hide.paint("#9c4c1c", 0.6 * hide.topside())
    cheeks = hide.on_face((0, -5.2, 4.6, 8), (13, -4.4, 2.1, 3), soft=0.4) + hide.piece("jaw")
    throat = hide.near((33, 54, 6), (29, 42, 7.5, 6), (16, 29, 6, 4.5), soft=0.6) * (1 - hide.on("shank"))
    hide.paint("#f0e9de", throat + cheeks + hide.lining() + hide.under(hide.z, -63, 4))
    hide.paint(
        "#2a211e", hide.under(hide.y, 21, 9) * hide.on("leg") + hide.piece("ear") * hide.over(hide.in_head[:, 1], 7, 3)
    )


def _thick_fur(hide: Hide) -> np.ndarray:
    return np.asarray(_dog_fur(hide) * (1.45 - 0.45 * hide.on("shank")) + 1.5 * hide.on("tail", "neck"))


SPECIES = [
    Species(
        "wolf",
        WOLF,
        [
            Coat("grey", "gray", _masked("#8d857a", "#403c3a", "#d9d2c5")),
            Coat("white", "white", _masked("#e6e3dc", "#cfcac0", "#f2f0eb"), 0.05),
        ],
        _thick_fur,
        size=1.3,
    ),
    Species("fox", FOX, [Coat("red", "red, orange, brown, ginger", _red_fox)], _thick_fur, size=0.68),
    Species("husky", HUSKY, [Coat("grey", "gray, white, black", _masked("#5b5a5e", "#2b2a2d", "#efede8"))], _thick_fur),
    Species(
        "dog",
        DOG,
        [
            Coat(
                "golden",
                "golden, gold, yellow, tan, blond, orange, ginger, golden retriever",
                _whole("#c8955a", "#ad7238", "#e6c898"),
                2,
            ),
            Coat("brown", "brown, chocolate", _whole("#7d4e2e", "#5a361f", "#9a6c46")),
            Coat("black", "black, dark", _whole("#2a2829", "#1e1d1e", "#383536"), 0.5),
            Coat("white", "white, cream", _whole("#ece7dd", "#dcd0bc", "#f5f2ec"), 0.6),
            Coat("brown-white", "brown, white, patched, beagle", _pied("#a2622f")),
            Coat("black-white", "black, white, patched, sheepdog, collie", _pied("#242223")),
            Coat("spotted", "spotted, spotty, white, black, dalmatian", _spotted, 0.3),
            Coat("black-tan", "black, brown, tan", _black_and_tan, 0.3),
        ],
        _dog_fur,
        also=("puppy", "labrador", "golden retriever", "dalmatian", "beagle", "sheepdog", "collie"),
    ),
]
