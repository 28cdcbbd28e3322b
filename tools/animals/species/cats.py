"""Cats, small and great."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.face import Ear, Eye, Head
from tools.animals.hide import Hide
from tools.animals.quadruped import Quadruped
from tools.animals.species.dogs import Painter
from tools.animals.trimmings import collar, ruff, switch

CAT_HEAD = Head(
    (20, 29.5),
    6,
    [
        [(0, 0, 4.0, 4.2), (0.9, 0, 3.6, 3.8)],
        [(0.7, -1.4, 2.6, 2.3, 2.1)],
        [(2.8, 0.2, 1.5, 1.2), (4.7, -0.9, 0.8, 0.8)],
        [(4.25, -1.85, 1.05, 1.1, 0.8)],
    ],
    [(0.6, -2.5, 1.5, 2.1), (4.0, -2.85, 0.75, 1.0)],
    Eye(0.35, 2, 1.35, 14, 0.74, "#a3a044", 0.74, 16, (0.48, 0.72)),
    Ear((2.2, 2.1, -0.1), (3.7, 6.5, 0.5), 4.2, (0.55, 0, 1), 0.12, 0.95, 0.95, 62),
    [[(5.3, -0.85, 0.36, 0.6), (5.35, -1.2, 0.22, 0.22)]],
    "#c47c78",
    whiskers=6.5,
    blend=0.2,
    real=1.06,
    drawn=1.48,
)
CAT = Quadruped(
    [(-12, 21.5, 5.2, 4.6), (-2.5, 20.3, 6.0, 5.4), (7.5, 20, 6.0, 4.9)],
    [(11, 21.5, 4.8, 4.2), (14.8, 24.8, 4.0, 3.7), (17.6, 27.8, 3.5, 3.5)],
    [
        (12.3, 19.5, 2.8, 1.9, 3.0),
        (9, 13, 2.2, 1.7, 3.3),
        (10, 4.2, 1.45, 1.35, 2.8),
        (10.6, 1.6, 1.4, 1.45),
        (12.4, 1.15, 1.15, 1.5),
    ],
    [
        (-12.5, 20.5, 4.7, 2.5, 2.9),
        (-9, 13.2, 2.8, 1.8, 3.8),
        (-15.5, 7.6, 1.35, 1.15, 3.5),
        (-14.5, 1.6, 1.3, 1.35),
        (-12.6, 1.15, 1.15, 1.45),
    ],
    [(-16, 24, 1.45), (-22.5, 25.5, 1.3), (-27, 30.5, 1.3), (-28.5, 37, 1.25), (-27, 43, 1.0)],
    CAT_HEAD,
    soft=1.4,
    triangles=2800,
    extras=[collar("#b8262a", 1.2)],
)


def _bib(hide: Hide) -> np.ndarray:
    chest = hide.near((19, 24, 3, 2.4), (16, 18, 4, 3), (8, 13, 3), soft=0.8) * (1 - hide.on("shank"))
    return np.asarray(np.clip(chest + hide.on_face((4.5, -2.4, 1.7, 2.3)) + hide.piece("jaw"), 0, 1))


def _whole(main: str, pale: str, lining: str = "#c99a94") -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(pale, _bib(hide) + 0.7 * hide.underside())
        hide.paint(lining, hide.lining())

    return paint


def _tabby(main: str, dark: str, pale: str) -> Painter:
    def paint(hide: Hide) -> None:
        x, y, z = hide.in_head.T
        brow = hide.over(np.cos(x * 5.5), 0.1, 0.8) * hide.over(y, 1.6, 0.8) * hide.under(x, 2.4, 0.5)
        cheek = hide.over(np.cos((y - 0.25 * z) * 4.2 + 1.5), 0.5, 0.7) * hide.over(x, 2.9, 0.6) * hide.under(y, 1, 0.5)
        head = hide.on("head")
        bands = hide.over(hide.stripes(3.1, 0.2), 0.2, 1.1) + hide.topside(0.93, 0.15)
        hide.paint(main)
        hide.paint(dark, 0.8 * (bands * (1 - head) + (brow + cheek) * head * hide.piece("body")))
        hide.paint(pale, _bib(hide) + 0.7 * hide.underside(-0.6) + 0.8 * hide.on("paw"))
        hide.paint("#c99a94", hide.lining())

    return paint


def _patched(*colours: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(colours[0])
        hide.paint(colours[-1], hide.over(hide.noise(6, 4), 0.1, 0.3))
        blaze = hide.on_face((4, 1.5, 1, 0.3), (4.5, -2, 2, 2.4), soft=0.8)
        hide.paint(
            "#f0ece5", _bib(hide) + blaze + hide.under(hide.y + 1.2 * hide.noise(4), 9 + 7 * (len(colours) > 1), 1.5)
        )
        hide.paint("#c99a94", hide.lining())

    return paint


def _cat_fur(hide: Hide) -> np.ndarray:
    body = 1.5 * hide.on("trunk", "neck") + 1.9 * hide.on("tail") + 1.2 * hide.on("leg") - 0.6 * hide.on("shank")
    face = hide.on("head") * hide.piece("body") * 1.0 * hide.under(hide.in_head[:, 2], 2.2, 2)
    return np.asarray(body - 0.55 * hide.on("paw") + face)


GREAT_HEAD = Head(
    (21, 26.5),
    8,
    [
        [(0, 0, 3.5, 3.5), (0.9, 0, 3.1, 3.1)],
        [(0.2, -1.3, 2.6, 2.1, 1.9)],
        [(2.4, 0.5, 1.7, 1.4), (5.4, -0.5, 1.15, 1.15)],
        [(3.4, -1.6, 1.3, 1.1, 1.0), (5.1, -1.55, 1.2, 1.1, 0.8)],
    ],
    [(0.6, -2.4, 1.5, 2), (4.8, -2.9, 0.95, 1.15)],
    Eye(0.85, 2, 1.3, 20, 0.46, "#c08f35", 0.68, 16, (0.42, 0.45)),
    Ear((2.3, 2.0, -0.4), (3.6, 4.7, -0.2), 2.5, (0.4, 0, 1), 0.45, 0.42, 0.85, 60),
    [[(6.25, -0.35, 0.42, 0.88), (6.35, -0.85, 0.28, 0.3)]],
    "#54342e",
    whiskers=3.5,
    blend=0.22,
    real=1.05,
)
GREAT_CAT = Quadruped(
    [(-13, 21.5, 4.8, 4.2), (-3, 20.2, 5.5, 4.6), (7.5, 20, 6.4, 4.7)],
    [(11, 21.5, 5, 4), (15, 23.6, 4.2, 3.5), (18.4, 25.6, 3.5, 3.2)],
    [
        (12, 19.5, 3, 1.9, 3.0),
        (9, 13, 2.4, 1.8, 3.3),
        (10, 4.2, 1.6, 1.5, 3),
        (10.6, 1.7, 1.55, 1.6),
        (12.6, 1.25, 1.25, 1.75),
    ],
    CAT.hind,
    [(-17, 24, 1), (-21.5, 20.5, 0.8), (-24.5, 14, 0.72), (-29, 10, 0.7), (-34.5, 11.5, 0.6)],
    GREAT_HEAD,
    soft=1.1,
)
LIONESS = replace(GREAT_CAT, extras=[switch(0.5, 1.1)])
LION = replace(GREAT_CAT, head=replace(GREAT_HEAD, real=1.15), extras=[switch(0.5, 1.1), ruff])


def _tawny(hide: Hide) -> None:
    hide.paint("#c39a5e")
    hide.paint("#a67c46", 0.6 * hide.topside())
    hide.paint(
        "#e8d8b8",
        0.7 * hide.underside() + hide.on_face((5, -2.3, 1.5, 2.2)) + hide.piece("jaw") + 0.6 * hide.round_eye(1.9),
    )
    hide.paint("#7d4c22", hide.piece("mane"))
    hide.paint(
        "#452a16",
        hide.piece("mane") * hide.under(hide.in_head[:, 2] + hide.noise(2), -4, 8)
        + hide.piece("switch")
        + 0.6 * hide.lining(),
    )


def _tiger(hide: Hide) -> None:
    x, y, z = hide.in_head.T
    hide.paint("#d3812e")
    cheeks = (
        hide.on_face((0.5, -2.6, 2.2, 5), (5, -2.3, 1.5, 2.3)) + hide.piece("jaw") + hide.round_eye(2.2) + hide.lining()
    )
    hide.paint("#f0e9dc", hide.underside(-0.3, 0.5) + _bib(hide) + cheeks + 0.6 * hide.on("paw"))
    rings = np.cos(5.2 * np.hypot(np.hypot(x - 0.6, y), 0.8 * (z - 4)) + 0.7 * hide.noise(1))
    face = hide.over(rings, 0.55, 0.4) * hide.under(z, 3, 0.5) * (1 - hide.round_eye(1.8)) * hide.piece("body")
    bands = hide.over(hide.stripes(2.3, 0.2) + 0.3 * hide.noise(2.5, 6), 0.62, 0.35) * (1 - hide.on("paw"))
    hide.paint("#1f1916", bands * (1 - hide.on("head")) + face * hide.on("head") + hide.piece("ear"))


def _leopard(hide: Hide) -> None:
    hide.paint("#d2a552")
    hide.paint("#efe4cc", hide.underside() + hide.on_face((5, -2.3, 1.5, 2.2)) + hide.piece("jaw"))
    spots = hide.under(hide.spots(1.25)[0], 0.33 - 0.13 * hide.on("head"), 0.1)
    hide.paint("#241c16", spots * hide.under(hide.in_head[:, 2], 3.5, 0.5) + hide.piece("switch", "ear"))


def _great_fur(hide: Hide) -> np.ndarray:
    return np.asarray(
        0.42 * _cat_fur(hide) * (1 - hide.piece("mane")) + 3 * hide.piece("mane") + 1.3 * hide.piece("switch")
    )


SPECIES = [
    Species("lion", LION, [Coat("tawny", "golden, yellow, brown, tan", _tawny)], _great_fur, 11000, size=3.9),
    Species(
        "lioness",
        LIONESS,
        [
            Coat("tawny", "golden, yellow, brown, tan", _tawny),
            Coat("spotted", "spotted, leopard, cheetah, jaguar", _leopard, 0.01),
        ],
        _great_fur,
        also=("leopard", "cheetah", "jaguar"),
        size=3.5,
    ),
    Species("tiger", GREAT_CAT, [Coat("striped", "orange, striped, black", _tiger)], _great_fur, size=3.7),
    Species(
        "cat",
        CAT,
        [
            Coat(
                "ginger", "orange, ginger, yellow, golden, striped, tabby", _tabby("#d4924a", "#a95a22", "#f0dcbc"), 2
            ),
            Coat("grey-tabby", "gray, striped, tabby, silver", _tabby("#8f8c88", "#403d3c", "#dedad3"), 1.5),
            Coat("brown-tabby", "brown, striped, tabby", _tabby("#94754f", "#3d2d1f", "#dac9ab")),
            Coat("black", "black, dark", _whole("#282728", "#302e2f", "#4d3c3c"), 0.5),
            Coat("white", "white, cream", _whole("#ece9e3", "#f6f4f0"), 0.6),
            Coat("black-white", "black, white, patched", _patched("#262425")),
            Coat("grey-white", "gray, white, patched", _patched("#7c7a7b"), 0.3),
            Coat("ginger-white", "orange, white, ginger, patched", _patched("#cf8438"), 0.3),
            Coat("brown-white", "brown, white, patched", _patched("#7a5a3c"), 0.1),
            Coat(
                "calico", "orange, white, black, brown, patched, spotted, calico", _patched("#cd8238", "#2d2624"), 0.4
            ),
        ],
        _cat_fur,
        also=("kitten",),
        size=1.12,
    ),
]
