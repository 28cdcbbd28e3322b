"""Horses and their kin."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.face import Ear, Eye, Head
from tools.animals.hide import Hide
from tools.animals.quadruped import Quadruped
from tools.animals.species.dogs import Painter
from tools.animals.trimmings import mane, switch, tack

HORSE_HEAD = Head(
    (112, 184),
    48,
    [
        [(0, 0, 11.5, 9.8), (8, 0.5, 10.5, 10)],
        [(12, 2, 8.5, 7.5), (32, 1.5, 6.6, 5.4), (43, 0.2, 6.6, 6.0)],
        [(7, -8, 10.5, 4.8, 4.2), (26, -4, 5.5, 3.6, 2.4)],
        [(46, -2.6, 4.6, 5.2)],
        [(9, 5.5, 3, 3, 7)],
    ],
    [(14, -10, 6, 5), (33, -7, 3.6, 4), (43.5, -7.6, 3.7, 4.4)],
    Eye(3, 11, 4, 68, 2.15, "#24140b", 0.72, 0, (0.6, 0.45)),
    Ear((5.5, 6, -5), (8, 17.5, -18), 7, (0.8, 0.5, 0.7), 0.4, 0.8, 0.7, 95),
    nostril=[(44, 3.2, 1.3, 1.3, 4.6), (47, 1.5, 1.8, 1.6, 4.2)],
    real=1.07,
    drawn=1.35,
    gapes=False,
)
HORSE = Quadruped(
    [(-48, 128, 26, 23), (-6, 117, 32, 30), (33, 119, 33, 24)],
    [(52, 130, 26, 15), (81, 161, 18, 10), (105, 183, 11.5, 8)],
    [(58, 116, 11, 7, 13), (46, 91, 10, 7, 15.5), (48, 47, 5.2, 4.9, 14), (48, 16, 4.5, 4.3), (54.5, 4.5, 6.3, 5.9)],
    [
        (-52, 124, 23, 13, 13),
        (-38, 92, 13.5, 8.5, 18),
        (-64, 56, 6.2, 4.8, 15),
        (-63, 16.5, 4.7, 4.4),
        (-57, 4.5, 6.1, 5.7),
    ],
    [(-70, 143, 4.5), (-84, 137, 4), (-90, 114, 3), (-91, 88, 2), (-89, 60, 1.5)],
    HORSE_HEAD,
    hoof="#3d3630",
    toes=1,
    triangles=2800,
    lumps=[("chest", [(20, 143, 9, 7), (40, 148, 9, 6)])],
    extras=[mane(4.5, 15), switch(4.5, 6.5, 9, 9, 3), tack],
)


def _horse(main: str, hair: str, legs: str = "", socks: bool = False, patches: str = "") -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(hair, 0.18 * hide.topside() * hide.model.is_real)
        hide.paint(
            patches or main,
            hide.over(hide.noise(32, 2) + 0.25 * hide.noise(9), 0.15, 0.12) * bool(patches) * (1 - hide.on("head")),
        )
        hide.paint(legs or main, hide.under(hide.y, 55, 28) * bool(legs))
        if socks:
            hide.paint("#ece6db", hide.under(hide.y, 28, 5) + hide.on_face((6, 11, 4, 2.6), (36, 8, 3, 1.7)))
        hide.paint(
            "#3a302d", 0.75 * hide.on_face((47, -2, 10), soft=0.9) + 0.5 * hide.round_eye(1.6, 1.5) * hide.model.is_real
        )
        hide.paint("#171211", hide.on_face((44.5, 3, 1.6, 1.6, 4), (47, 1.5, 2.1, 2.1, 3.6)) + 0.6 * hide.lining())
        hide.paint(hair, hide.piece("mane", "switch", "tail"))

    return paint


def _long_hair(hide: Hide) -> np.ndarray:
    return np.asarray(9 * hide.piece("mane") + 20 * hide.piece("switch"))


ZEBRA = replace(
    HORSE,
    neck=[(52, 130, 28, 16), (77, 156, 21, 11.5), (97, 175, 13.5, 9)],
    head=replace(
        HORSE_HEAD,
        at=(104, 176),
        real=1.12,
        ear=Ear((5.5, 6, -5), (10, 21, -20), 10, (0.8, 0.5, 0.7), 0.5, 0.55, 0.6, 80),
    ),
    tail=[(-70, 143, 4), (-79, 134, 3), (-82, 114, 2.2), (-83, 94, 2), (-82, 68, 1.5)],
    extras=[mane(6.5, 0), switch(2.2, 5, 2)],
    legs=0.84,
    triangles=2300,
)
DONKEY = replace(
    ZEBRA,
    head=replace(
        ZEBRA.head, real=1.25, drawn=1.45, ear=Ear((5, 6, -5), (14, 29, -28), 10.5, (0.8, 0.5, 0.7), 0.45, 0.7, 0.6, 85)
    ),
    extras=[mane(4.2, 0), switch(2.2, 5, 2), tack],
    legs=0.78,
)


def _zebra(hide: Hide) -> None:
    hide.paint("#ece8df")
    hide.paint("#1e1b1b", hide.over(hide.stripes(11.5, 0.1), 0, 0.3) * (1 - hide.underside(-0.9, 0.15)))
    hide.paint(
        "#1e1b1b",
        hide.on_face((46, -2, 12), soft=0.5) + hide.piece("switch") + 0.6 * hide.lining() + hide.round_eye(1.7),
    )


def _donkey(main: str, dark: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(
            "#e3ddd2",
            hide.underside(-0.55) * hide.on("trunk")
            + hide.on_face((45, -2, 14), soft=0.5)
            + 0.8 * hide.round_eye(2.2)
            + 0.6 * hide.lining(),
        )
        hide.paint(
            dark,
            hide.piece("mane", "switch")
            + hide.topside(0.985, 0.02) * hide.on("trunk")
            + hide.on_face((44.5, 3, 1.8, 1.8, 4), (47, 1.5, 2.4, 2.4, 3.6)),
        )

    return paint


SPECIES = [
    Species(
        "zebra",
        ZEBRA,
        [Coat("striped", "striped, black, white", _zebra)],
        lambda hide: 12 * hide.piece("switch"),
        400,
        0.025,
        size=0.9,
    ),
    Species(
        "donkey",
        DONKEY,
        [Coat("grey", "gray", _donkey("#8b847c", "#38322f"), 2), Coat("brown", "brown", _donkey("#6e5340", "#2e231d"))],
        lambda hide: 12 * hide.piece("switch") + 3 * hide.piece("mane") + 3.5 * hide.on("trunk", "neck"),
        size=0.74,
    ),
    Species(
        "horse",
        HORSE,
        [
            Coat("bay", "brown, bay", _horse("#7c4526", "#1f1a18", "#261e1b"), 2),
            Coat("chestnut", "brown, chestnut, ginger", _horse("#a15a2b", "#5e3018", socks=True), 2),
            Coat("black", "black, dark", _horse("#2c292a", "#171617"), 0.6),
            Coat("white", "white", _horse("#e9e6e0", "#d3cdc2")),
            Coat("palomino", "golden, tan, cream, palomino", _horse("#c79a5b", "#eadfc6", socks=True), 0.5),
            Coat(
                "pinto",
                "brown, white, spotted, patched",
                _horse("#7f4827", "#2e211a", socks=True, patches="#ece6db"),
                0.5,
            ),
            Coat(
                "piebald",
                "black, white, spotted, patched",
                _horse("#2c292a", "#171617", socks=True, patches="#ece6db"),
                0.2,
            ),
        ],
        _long_hair,
        hairs=3500,
        also=("foal", "pony", "stallion", "mare"),
        grain=0.035,
        roughness=0.55,
    ),
]
