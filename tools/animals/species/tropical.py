"""Animals of warm countries."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.face import Ear, Eye, Head
from tools.animals.hide import Hide
from tools.animals.model import Finish
from tools.animals.quadruped import Quadruped
from tools.animals.species.dogs import WOLF, WOLF_HEAD, Painter
from tools.animals.species.farm import BULL, COW
from tools.animals.trimmings import horns, lump, mane, switch

_IVORY = Finish("#ece4cf", 0.5)

MONKEY = Quadruped(
    [(-13, 33, 6.2, 5.6), (-2.5, 33, 6.8, 6), (8.5, 34.5, 7.4, 6.6)],
    [(11.5, 36.5, 5.4, 5), (14, 39.5, 4.2, 4), (16, 42.5, 4, 3.8)],
    [
        (11.5, 34, 3.3, 2.6, 5.6),
        (8.5, 19.5, 2.4, 2.1, 6.6),
        (11, 4.6, 1.5, 1.5, 5.6),
        (12.5, 1.5, 1.4, 2),
        (17, 1, 1, 2.2),
    ],
    [
        (-13.5, 31.5, 5, 3.2, 4),
        (-7, 18, 2.9, 2.3, 6),
        (-15, 4.6, 1.6, 1.5, 5),
        (-11.5, 1.5, 1.4, 1.9),
        (-6.5, 1, 1, 2.1),
    ],
    [(-18, 36, 1.7), (-28, 41, 1.4), (-33, 53, 1.25), (-30, 65, 1.15), (-21, 66, 1)],
    Head(
        (18.5, 45.5),
        2,
        [[(0, 0, 6.2, 6), (0.8, 0, 5.6, 5.6)], [(4.4, -2.5, 2.9, 3.2), (5.2, -2.5, 2.5, 3)], [(4, 2.3, 1.5, 1.8, 2)]],
        [(1.5, -3.8, 2, 2.8), (5.4, -4.5, 1.3, 2.2)],
        Eye(0.7, 3, 1.9, 10, 0.95, "#5a3414", 0.85, 0),
        Ear((5, -0.2, -0.4), (9.6, 0.6, -0.6), 4.8, (0.1, 0, 1), 0.5, 0.38, 0.75, 45, moves=False),
        nostril=[(7.5, -1.3, 0.36, 0.36, 0.6)],
        blend=0.16,
        real=1.08,
        drawn=1.5,
    ),
    soft=1.2,
    triangles=2600,
)
HYENA = replace(
    WOLF,
    trunk=[(-20, 42, 8.6, 7.8), (-6, 42.5, 11.4, 9.6), (11, 45, 15, 10.6)],
    neck=[(17, 50, 11.5, 9), (26, 55, 9.4, 8), (32, 58, 7.4, 7)],
    hind=[(-21, 40, 7.4, 4.3, 5), (-15, 27, 4.4, 3, 7.2), (-26, 14, 2.2, 1.8, 7), *WOLF.hind[3:]],
    tail=[(-26, 45, 2), (-30, 42, 2), (-32.5, 37, 2.6), (-34, 31, 2.8), (-34.5, 25, 1)],
    head=replace(
        WOLF_HEAD,
        at=(36, 59),
        flesh=[[(0, 0, 6.8, 6.8), (2, 0, 5.8, 5.8)], [(5, -1.4, 4.2, 4), (12.6, -2, 2.9, 2.9)]],
        jaw=[(1, -4.6, 2.8, 3.4), (12, -5.2, 1.4, 2)],
        eye=Eye(1.5, 4.4, 2.2, 28, 0.9, "#2a170c"),
        ear=Ear((3.6, 3.8, -1.2), (7, 11.4, -0.8), 6.6, (0.4, 0, 1), 0.5, 0.42, 0.8, 60),
        nose=[[(14.6, -1.1, 1.5, 2)]],
        nostril=[],
    ),
    extras=[mane(2.5, 0)],
)
BUFFALO = replace(
    BULL,
    head=replace(COW.head, ear=Ear((10, 1, -4), (29, -7, -7), 12, (0, 0.5, 1), 0.55, 0.6, 0.5, 65)),
    extras=[
        horns(
            "#6b6257",
            [(-3, 11, 6.5, 0, 3), (-5, 6, 5.4, 0, 26), (-6, -2, 4.2, 0, 36)],
            [(-6, -2, 4.2, 0, 36), (-9, 3, 3.2, 0, 52), (-13, 21, 0.7, 0, 41)],
            triangles=260,
        ),
        switch(2, 4.5, 1.5),
    ],
)
HIPPO = Quadruped(
    [(-58, 84, 46, 44), (-8, 78, 54, 52), (44, 82, 48, 44)],
    [(62, 86, 40, 37), (84, 90, 34, 32), (100, 94, 29, 28)],
    [(56, 70, 20, 15, 25), (50, 46, 17, 15, 28), (52, 23, 13, 13, 27), (53, 11, 12, 12), (59, 6, 6, 13)],
    [(-62, 74, 30, 18, 22), (-54, 46, 21, 16, 29), (-66, 24, 13.5, 13, 27), (-65, 11, 12, 12), (-59, 6, 6, 13)],
    [(-100, 98, 5), (-107, 91, 4.4), (-110, 82, 3.8), (-111, 73, 3), (-111, 64, 2)],
    Head(
        (116, 98),
        10,
        [
            [(0, 0, 25, 25), (10, -1, 22, 22)],
            [(20, -2, 17, 19), (50, -4, 19, 27)],
            [(6, 19, 7.5, 7, 14)],
            [(54, 11, 6.5, 6.5, 11)],
        ],
        [(4, -17, 16, 22), (50, -21, 9, 22)],
        Eye(20, 7, 14, 45, 3, "#24140b", 0.8, 0),
        Ear((14, 18, -10), (22, 36, -14), 11, (0.3, 0, 1), 0.5, 0.45, 0.7, 65),
        nostril=[(58, 15, 3, 3, 11.5)],
        drawn=1.22,
    ),
    soft=0.9,
)
CROCODILE = Quadruped(
    [(-36, 24, 14, 19), (0, 23, 17, 25), (36, 24, 14.5, 20)],
    [(48, 25, 13, 17), (60, 26, 12, 16), (70, 27, 11, 14.5)],
    [(38, 22, 7, 6, 18), (29, 14, 5.6, 5, 29), (36, 5, 3.8, 3.8, 29), (39, 2.6, 2.5, 4.4), (48, 1.8, 1.8, 6)],
    [(-38, 22, 9, 7.5, 16), (-26, 15, 7, 6, 30), (-38, 5.5, 4.4, 4.2, 30), (-33, 2.8, 2.6, 5), (-22, 1.8, 1.8, 6.5)],
    [(-46, 23, 14, 16), (-76, 19, 12.5, 11), (-108, 14, 9.5, 6.5), (-138, 11, 6.5, 3.4), (-166, 14, 1.5, 1)],
    Head(
        (80, 29),
        -3,
        [
            [(0, 0, 9.5, 14), (8, 0, 8, 12.5)],
            [(12, 0, 6, 10.5), (48, -1, 3.8, 6.4)],
            [(7, 7.5, 4.2, 3.8, 5.6)],
            [(48, 2.2, 2.8, 2.6, 2.2)],
        ],
        [(0, -7, 6, 12.5), (47, -7, 2.4, 5.6)],
        Eye(8.4, 7.6, 5.6, 50, 2, "#b6a83c", 0.7, 5, (0.22, 0.62)),
        nostril=[(49.5, 4.4, 0.9, 0.9, 2.2)],
        drawn=1.3,
    ),
    extras=[
        lump(
            "teeth",
            _IVORY,
            "head",
            *([(z, -3, 1.1, 0, 12.2 - z / 7.4), (z, -7.2, 0.25, 0, 12.8 - z / 7.4)] for z in range(20, 50, 5)),
            triangles=200,
        ),
    ],
    lumps=[
        (bone, [(z, y, 2.6, 2, x), (z - 1.5, y + 4.6 - x / 6, 0.7, 0.6, x)])
        for bone, z, y in (
            ("chest", 46, 37),
            ("chest", 34, 38),
            ("spine", 22, 38.5),
            ("spine", 10, 39),
            ("spine", -2, 39.5),
            ("pelvis", -14, 38.5),
            ("pelvis", -26, 38),
            ("pelvis", -38, 37),
        )
        for x in (4.5,)
    ],
    soft=0.45,
    legs=1.0,
    triangles=3000,
)


CAMEL = Quadruped(
    [(-48, 148, 27, 23), (-6, 140, 38, 31), (36, 142, 34, 25)],
    [(58, 140, 22, 14), (104, 138, 14, 10.5), (124, 186, 10, 8.5)],
    [(48, 136, 13, 8, 16), (40, 104, 10, 7, 18), (42, 56, 6.4, 6, 15), (42, 10, 5.4, 5.4), (50, 4.5, 4.5, 9.5)],
    [(-52, 144, 19, 11, 13), (-40, 104, 11, 7.5, 18), (-62, 62, 6.4, 5, 15), (-58, 10, 5, 5), (-50, 4.5, 4.5, 9)],
    [(-71, 160, 4), (-80, 150, 3), (-83, 133, 2.6), (-83, 116, 2.2), (-82, 100, 1.6)],
    Head(
        (130, 194),
        2,
        [[(0, 0, 11.5, 10), (6, 0, 10.5, 9.5)], [(12, 0.5, 8.6, 7.2), (31, -1, 6.4, 5.8)], [(34, -3.6, 4, 3.2, 2.4)]],
        [(4, -7.5, 5.5, 6), (32, -9, 2.6, 4)],
        Eye(3.6, 7.5, 5, 56, 2.1, "#24140b", 0.72, 0),
        Ear((7, 6, -6), (12, 16, -11), 6, (0.6, 0, 1), 0.4, 0.6, 0.7, 65),
        nostril=[(34, 2.6, 1.1, 1.1, 3)],
        real=1.1,
        drawn=1.6,
        gapes=False,
    ),
    toes=2,
    lumps=[("spine", [(-22, 170, 22, 17), (-6, 188, 20, 14), (10, 170, 22, 17)])],
    extras=[switch(2, 4, 1.5)],
)
TORTOISE = Quadruped(
    [(-10, 10.5, 5, 8), (0, 10.5, 5.5, 10), (10, 10.5, 5, 8)],
    [(14, 11, 3.6, 3.8), (20, 12.5, 2.9, 3), (24, 15.5, 2.8, 2.9)],
    [(12, 10, 3.2, 3, 8), (13, 6.6, 3, 2.8, 11), (14, 3.6, 2.8, 2.7, 11), (14.5, 2, 2, 2.8), (16.5, 1.3, 1.3, 2.8)],
    [
        (-11.5, 10, 3.6, 3.2, 7.5),
        (-10.5, 6.6, 3.2, 3, 10),
        (-13, 3.6, 2.8, 2.7, 10),
        (-13, 2, 2, 2.8),
        (-11, 1.3, 1.3, 2.8),
    ],
    [(-16, 9, 1.8), (-18.5, 8.4, 1.5), (-20.5, 7.6, 1.2), (-22, 7, 0.8), (-23, 6.6, 0.4)],
    Head(
        (26, 16.6),
        4,
        [[(0, 0, 3.4, 3.3), (1.4, 0, 3.1, 3)], [(2.4, -0.2, 2.5, 2.4), (4.4, -0.3, 1.7, 1.7)]],
        [(0, -1.9, 1.6, 2.5), (4.3, -1.9, 0.75, 1.5)],
        Eye(0.9, 2, 1.3, 48, 0.66, "#1e140c", 0.85, 0),
        nostril=[(5.9, 0.3, 0.2, 0.2, 0.45)],
        real=1.1,
        drawn=1.5,
        gapes=False,
    ),
    extras=[
        lump(
            "shell",
            Finish("#ffffff", 0.5, painted=True),
            "spine",
            [(-5, 16, 10.5, 12), (4, 16, 10.5, 12)],
            [(-10, 11.4, 3.4, 11.5), (0, 11, 3.4, 14.6), (10, 11.8, 3.4, 11.5)],
            [(-15, 11, 3.4, 6), (13.5, 14, 3.4, 6)],
            triangles=700,
        )
    ],
    soft=0.6,
    triangles=1600,
)
FROG = Quadruped(
    [(-8, 6.6, 5, 5.6), (-2, 8.4, 6, 7.2), (4, 10.8, 5.4, 6.4)],
    [(5.5, 11.6, 5, 6.2), (7, 12.6, 4.6, 6.2), (8.5, 13.4, 4.2, 6.2)],
    [(5, 9, 1.9, 1.7, 5), (3.6, 5.2, 1.4, 1.3, 7.4), (6.6, 1.7, 1, 1, 6.4), (7.6, 0.8, 0.75, 1.3), (11, 0.6, 0.6, 2.6)],
    [
        (-9, 5.6, 3.4, 2.8, 4),
        (0.5, 5.6, 2.4, 2.1, 10),
        (-10, 1.8, 1.3, 1.2, 8),
        (-4.5, 0.9, 0.85, 1.3, 10),
        (1, 0.6, 0.6, 3),
    ],
    [(-10, 6.4, 1), (-10.3, 6.3, 0.9), (-10.6, 6.2, 0.8), (-10.9, 6.1, 0.7), (-11.2, 6, 0.6)],
    Head(
        (10, 14.4),
        -8,
        [[(0, 0, 4, 6.4), (4.4, -0.4, 2.4, 4.6)], [(1.4, 3.5, 2.4, 2.4, 3.7)]],
        [(-0.6, -2.6, 2.4, 5.8), (4.6, -2.3, 1.1, 4.2)],
        Eye(3.9, 1.6, 3.8, 38, 1.5, "#c9a83a", 0.95, 0, (0.66, 0.5)),
        nostril=[(6.5, 0.7, 0.22, 0.22, 1)],
        blend=0.14,
        drawn=1.22,
        gapes=False,
    ),
    toes=3,
    soft=0.5,
    triangles=2400,
)


def _camel(hide: Hide) -> None:
    hide.paint("#bf9a64")
    hide.paint("#8f6b3e", 0.6 * hide.over(hide.y, 192, 16) * hide.on("trunk") + hide.piece("switch") + hide.lining())
    hide.paint("#dcc7a0", 0.6 * hide.underside() + 0.6 * hide.on_face((32, -4, 8, 8)))


def _tortoise(hide: Hide) -> None:
    nearest, next_nearest = hide.spots(6.5)
    shell = hide.piece("shell")
    hide.paint("#8a8158" if hide.model.is_real else "#86a24e")
    hide.paint("#4a452c", 0.3 * hide.under(hide.spots(1.1)[0], 0.45, 0.3) * hide.model.is_real)
    hide.paint("#6a4a26", shell)
    hide.paint("#b58e48", shell * hide.under(nearest, 0.32, 0.5))
    hide.paint("#33240f", shell * hide.under(next_nearest - nearest, 0.09, 0.08))


def _frog(hide: Hide) -> None:
    hide.paint("#5f8a36")
    hide.paint("#34521f", 0.7 * hide.under(hide.spots(3.4)[0], 0.28, 0.12) * hide.topside(0.1) * (1 - hide.on("head")))
    hide.paint("#e2dfa8", hide.underside(-0.3, 0.5) * (1 - hide.on("leg")) + hide.piece("jaw"))


def _monkey(main: str, belly: str, face: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(belly, hide.underside(-0.45) * hide.on("trunk"))
        hide.paint(face, _bare_face(hide) + hide.on("paw") + hide.lining())
        hide.paint("#4a2c20", hide.on_face((7.4, -1.3, 0.5, 0.5, 0.6)))

    return paint


def _bare_face(hide: Hide) -> np.ndarray:
    mask = hide.on_face((5, 0.9, 2.7, 2.5, 2), soft=0.2) + hide.on_face((6, -2.8, 3.4, 4), soft=0.2)
    return np.asarray(np.clip(mask + hide.piece("jaw") * hide.over(hide.in_head[:, 2], 3.5, 1), 0, 1))


def _monkey_fur(hide: Hide) -> np.ndarray:
    return np.asarray(1.5 * (1 - _bare_face(hide)) * (1 - hide.on("paw")) * (1 - hide.piece("ear", "lining")))


def _hyena(hide: Hide) -> None:
    hide.paint("#b39a6c")
    hide.paint("#4a3726", hide.under(hide.spots(6.5)[0], 0.3, 0.12) * (1 - hide.on("head", "sock")))
    hide.paint("#3a2e26", hide.on_face((12, -3, 4.6, 4.6)) + hide.on("tip", "paw") + hide.piece("mane") + hide.lining())


def _buffalo(hide: Hide) -> None:
    hide.paint("#3d3632")
    hide.paint("#241f1e", hide.on_face((38, -4, 9.5, 11.5), soft=0.2) + hide.piece("switch"))


def _hippo(hide: Hide) -> None:
    hide.paint("#857a80")
    hide.paint("#bf9a92", 0.7 * (hide.underside(-0.3) + hide.round_eye(2.2, 1.2)) + hide.lining())
    hide.paint("#3a2e30", hide.on_face((57.5, 14.5, 3.6, 3.6, 11.5)))


def _crocodile(hide: Hide) -> None:
    nearest, next_nearest = hide.spots(6)
    hide.paint("#5f6b3a" if hide.model.is_real else "#4c7a42")
    hide.paint("#39421f", 0.5 * hide.topside() * hide.over(hide.stripes(22, 0.1), 0.2, 0.8))
    hide.paint("#d8d09a", hide.underside(-0.3, 0.4) + hide.piece("jaw") * 0.6)
    hide.paint("#262c16", (0.55 if hide.model.is_real else 0.2) * hide.under(next_nearest - nearest, 0.12, 0.12))


SPECIES = [
    Species(
        "camel",
        CAMEL,
        [Coat("sandy", "brown, tan", _camel)],
        lambda hide: 2 * hide.on("trunk", "neck") + 9 * hide.piece("switch"),
        6000,
    ),
    Species("tortoise", TORTOISE, [Coat("brown", "brown", _tortoise)], grain=0.02, size=0.9),
    Species("frog", FROG, [Coat("green", "green", _frog)], grain=0.02, roughness=0.3, size=0.36),
    Species(
        "monkey",
        MONKEY,
        [
            Coat("brown", "brown", _monkey("#7d5835", "#c4a57e", "#dcab88"), 3),
            Coat("grey", "gray", _monkey("#8b8578", "#dcd6c8", "#c99a84")),
        ],
        _monkey_fur,
        size=0.9,
    ),
    Species(
        "hyena",
        HYENA,
        [Coat("spotted", "brown, tan, spotted", _hyena)],
        lambda hide: 1.4 * hide.on("trunk", "neck", "tail"),
        6000,
        size=1.3,
    ),
    Species(
        "buffalo",
        BUFFALO,
        [Coat("black", "black", _buffalo)],
        lambda hide: 12 * hide.piece("switch"),
        400,
        0.035,
        0.6,
        size=1.05,
    ),
    Species("hippo", HIPPO, [Coat("grey", "gray", _hippo)], grain=0.02, roughness=0.45, also=("hippopotamus",)),
    Species("crocodile", CROCODILE, [Coat("green", "green", _crocodile)], grain=0.02, roughness=0.5, size=1.1),
]
