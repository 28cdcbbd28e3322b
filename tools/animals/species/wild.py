"""Large wild animals."""

from __future__ import annotations

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.face import Ear, Eye, Head
from tools.animals.hide import Hide
from tools.animals.model import COAT, Finish, Model, curve
from tools.animals.quadruped import Quadruped
from tools.animals.species.dogs import Painter
from tools.animals.species.farm import PIG
from tools.animals.species.horses import HORSE, HORSE_HEAD
from tools.animals.trimmings import horns, lump, mane, switch

DEER = Quadruped(
    [(-28, 79, 14, 11.5), (-4, 74, 17, 14), (20, 75, 17.5, 12)],
    [(28, 80, 13, 8.5), (40, 96, 8.4, 6.2), (47, 112, 6.2, 5.2)],
    [(31, 73, 6.5, 4, 7.5), (23, 57, 5, 3.6, 8.5), (25, 32, 2.3, 2.1, 7.5), (25, 8.5, 1.9, 1.8), (28, 2, 2.6, 2.3)],
    [(-30, 77, 12, 6.5, 6.5), (-21, 57, 7, 4.2, 9.5), (-38, 38, 2.9, 2, 8), (-36, 8.5, 1.9, 1.8), (-33, 2, 2.5, 2.2)],
    [(-39, 87, 2.4), (-44, 86, 2.6), (-47, 83, 2.8), (-48.5, 79, 2.5), (-49, 75, 1.2)],
    Head(
        (52, 115),
        18,
        [
            [(0, 0, 6.8, 6), (3, 0.2, 6, 5.5)],
            [(6, -0.6, 4.7, 4), (17.5, -1.8, 2.6, 2.4)],
            [(3, -3.6, 4.2, 2.5, 2.3), (13, -2.8, 2, 1.5, 1)],
        ],
        [(4, -4.8, 2.8, 2.8), (17, -4.2, 1.3, 1.7)],
        Eye(1.4, 4.8, 2.4, 54, 1.4, "#1e120a", 0.78, 10),
        Ear((4, 3.4, -2.5), (13.5, 13, -5), 7.4, (0.3, 0, 1), 0.45, 0.7, 0.5, 70),
        [[(19.2, -1.2, 1.5, 1.9)]],
        real=1.08,
        drawn=1.5,
        gapes=False,
    ),
    hoof="#2e2824",
    toes=2,
    extras=[
        horns(
            "#a8926f",
            [(0, 5, 1.4, 0, 2.8), (-10, 20, 1.2, 0, 20), (2, 40, 0.5, 0, 13)],
            [(-2, 9, 1, 0, 6), (5, 11, 0.9, 0, 7), (8, 18, 0.45, 0, 7)],
            [(-4.6, 18, 1, 0, 12.5), (2, 21, 0.8, 0, 13), (6, 28, 0.45, 0, 12)],
            [(-4, 26, 0.9, 0, 14.5), (-10, 31, 0.8, 0, 17), (-11, 39, 0.45, 0, 18)],
            part="antler",
            triangles=300,
        )
    ],
)
MOOSE = replace(
    HORSE,
    neck=[(52, 132, 30, 18), (76, 146, 23, 14), (96, 156, 16, 11.5)],
    tail=[(-70, 142, 4), (-76, 140, 3.6), (-79, 137, 3.2), (-80, 134, 2.6), (-80.5, 131, 2)],
    head=replace(
        HORSE_HEAD,
        at=(104, 158),
        pitch=26,
        flesh=[*HORSE_HEAD.flesh, [(30, 2, 8, 6.5), (46, -1, 9, 7.4)], [(8, -18, 5, 2.5), (13, -32, 3, 2)]],
        nostril=[(52, -1, 2, 2, 5)],
        ear=Ear((6, 6, -5), (20, 16, -12), 10, (0.3, 0.3, 1), 0.45, 0.7, 0.6, 75),
        real=1.15,
    ),
    toes=2,
    lumps=[("chest", [(14, 142, 14, 10), (38, 153, 17, 11)])],
    extras=[
        horns(
            "#bda57e",
            [(0, 9, 2.8, 0, 5), (-1, 12, 2.6, 0, 16), (-2, 17, 3, 0, 26)],
            *(
                [
                    (-2, 16, 3.6, 0, 24),
                    (z * 0.6 - 2, 18, 5.4, 0, 40),
                    (z * 0.85 - 2, 25, 3.8, 0, 47),
                    (z - 2, 42 - abs(z) / 3, 1, 0, 53),
                ]
                for z in (-30, -18, -6, 6, 18)
            ),
            part="antler",
            triangles=420,
        )
    ],
    legs=1.15,
    triangles=2300,
)
BEAR = Quadruped(
    [(-36, 70, 27, 25), (-4, 66, 31, 28), (27, 69, 30, 25)],
    [(38, 73, 24, 20), (53, 77, 20, 17), (65, 80, 16.5, 15)],
    [(38, 64, 14, 9, 15), (30, 42, 12, 9.5, 17), (33, 15, 8.4, 8, 16), (34, 7, 7.6, 8), (43, 5, 5, 8.4)],
    [(-38, 65, 21, 13, 13), (-29, 40, 14, 10.5, 18), (-42, 15, 8.6, 7.8, 17), (-39, 7, 7.2, 7.6), (-27, 5, 5, 8)],
    [(-58, 78, 4), (-63, 76, 4.2), (-65, 74, 4), (-66, 72, 3.4), (-66.5, 70, 2.6)],
    Head(
        (75, 81),
        14,
        [[(0, 0, 15.5, 15.5), (4, 0, 13.5, 13.5)], [(11, -3.5, 8.4, 8), (24, -5, 5.4, 5.6)], [(0, -5.5, 11, 8, 8)]],
        [(4, -11, 5.5, 7), (22.5, -10, 2.6, 4)],
        Eye(2.6, 10, 5, 24, 1.4, "#2a170c", 0.85, 5),
        Ear((9.5, 9, -3), (14.5, 20.5, -2.5), 10, (0.35, 0, 1), 0.5, 0.4, 0.9, 60),
        [[(28, -3.4, 2.8, 3.7), (28.4, -4.8, 1.9, 2.2)]],
        nostril=[(30.7, -3.9, 0.9, 0.9, 1.6)],
        blend=0.22,
        real=1.05,
        drawn=1.35,
    ),
    toes=5,
    lumps=[("chest", [(24, 90, 14, 12)])],
)


IMPALA = replace(
    DEER,
    extras=[horns("#3d322a", [(1, 5, 1.6, 0, 2.6), (-9, 16, 1.4, 0, 20), (-14, 22, 1.1, 0, 9), (-12, 42, 0.4, 0, 12)])],
    triangles=1400,
)
WARTHOG = replace(
    PIG,
    trunk=[(-27, 50, 16, 13.5), (-3, 48, 19, 16), (21, 50, 19.5, 15)],
    neck=[(29, 52, 17, 13), (38, 53, 15, 12), (45, 54, 13, 11)],
    tail=[(-41, 58, 1.3), (-46, 63, 1), (-48, 71, 0.9), (-48.5, 79, 0.9), (-50, 86, 1.4)],
    head=replace(
        PIG.head,
        at=(53, 54),
        pitch=26,
        flesh=[*PIG.head.flesh, [(9, 0, 2.6, 0, 9), (9, 0, 1.6, 0, 13.5)]],
        ear=Ear((7, 8, -3), (15, 18, -6), 8, (0.5, 0, 1), 0.4, 0.8, 0.7, 65),
        nose_colour="#4f443e",
    ),
    hoof="#38302a",
    extras=[
        mane(3.2, 0),
        horns("#ebe2cb", [(18, -5, 1.7, 0, 4), (20, -5, 1.5, 0, 16), (18, 9, 0.4, 0, 13)], part="tusk"),
    ],
    triangles=1300,
)


def _trunk(model: Model) -> None:
    """It holds things and feeds, so its tip is the mouth."""
    line = curve(model.on_head((24, -2, 27, 25), (78, -22, 20, 19), (40, -140, 10), (74, -178, 8.5), (98, -142, 7)), 12)
    lift = max(12 - min(station.y for station in line), 0)
    line = [station.moved(y=lift * (number / len(line)) ** 1.2) for number, station in enumerate(line)]
    model.add_lump(COAT, "head", [line], 380, "trunk")
    model.marks |= dict.fromkeys(("mouth", "nose"), ("head", line[-1].point))


ELEPHANT = Quadruped(
    [(-78, 198, 66, 60), (-8, 186, 82, 76), (62, 196, 76, 62)],
    [(88, 208, 62, 48), (112, 220, 52, 42), (134, 228, 44, 38)],
    [(84, 180, 36, 22, 36), (70, 122, 30, 25, 40), (76, 52, 21, 20, 38), (77, 20, 22, 22), (83, 8, 25, 25)],
    [(-86, 182, 52, 30, 32), (-72, 112, 33, 26, 42), (-92, 50, 21, 19.5, 39), (-90, 20, 21, 21), (-84, 8, 24, 23)],
    [(-136, 224, 8), (-153, 200, 5.5), (-157, 162, 4), (-158, 128, 3.2), (-157, 96, 2.6)],
    Head(
        (160, 232),
        8,
        [[(0, 0, 47, 40), (14, 6, 38, 34)], [(16, -14, 32, 30), (36, -40, 17, 11, 17)]],
        [(-6, -38, 22, 22), (28, -62, 8, 10)],
        Eye(-2, 22, 16, 58, 4.2, "#3a2412", 0.72, 0),
        Ear((30, -10, -8), (122, -58, -46), 134, (0.42, 0, 1), 0.58, 0.42, 0.42, 16, moves=False),
        drawn=1.2,
        gapes=False,
    ),
    hoof="#8a8480",
    toes=1,
    extras=[
        _trunk,
        horns("#ebe2cb", [(34, -44, 6.5, 0, 21), (56, -92, 5.5, 0, 30), (108, -78, 1.5, 0, 26)], part="tusk"),
        switch(3, 6),
    ],
)
GIRAFFE = Quadruped(
    [(-52, 228, 36, 29), (-10, 232, 45, 35), (32, 246, 54, 32)],
    [(52, 272, 38, 22), (98, 356, 19, 13), (132, 444, 12.5, 10)],
    [(66, 238, 19, 12, 19), (48, 188, 14, 10.5, 21), (52, 102, 8, 7.6, 19), (52, 24, 6.4, 6.2), (59, 6, 9, 8.4)],
    [(-56, 224, 29, 16, 16), (-40, 178, 18, 11, 23), (-72, 108, 9, 7, 20), (-68, 24, 6.4, 6.2), (-61, 6, 8.6, 8)],
    [(-82, 246, 5), (-95, 228, 3.4), (-98, 196, 2.6), (-99, 164, 2.4), (-98, 120, 2)],
    Head(
        (142, 452),
        20,
        [
            [(0, 0, 14.5, 12.5), (8, 1, 13.5, 12.5)],
            [(14, 0, 10.5, 9), (44, -4, 6, 5.8)],
            [(6, -8, 9.5, 5.5, 4.6), (30, -6, 4.6, 3.4, 2.2)],
        ],
        [(10, -11, 6, 5.6), (43, -9, 3, 4.2)],
        Eye(3.5, 10, 5, 60, 3, "#1e120a", 0.78, 5),
        Ear((9, 5, -6), (32, 14, -11), 11, (0.1, 0.2, 1), 0.45, 0.75, 0.5, 70),
        nostril=[(45, 0.6, 1.3, 1.3, 3.2)],
        real=1.15,
        drawn=1.9,
        gapes=False,
    ),
    hoof="#38302a",
    toes=2,
    extras=[
        mane(5, 0, 3),
        switch(2.4, 6.5, 2),
        lump("horn", Finish("#6b4526"), "head", [(-1, 10, 3.2, 0, 5), (-7, 27, 2.2, 0, 6.5), (-8, 30, 3.2, 0, 6.8)]),
    ],
)


def _deer(spotted: bool) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint("#a56e3e")
        hide.paint("#7d5230", 0.6 * hide.topside() + 0.4 * hide.on("sock"))
        throat = hide.near((51, 106, 4.5)) + hide.piece("jaw") + 0.6 * hide.round_eye(1.7) + 0.8 * hide.lining()
        hide.paint("#eee5d5", hide.underside(-0.55) * hide.on("trunk", "tail") + hide.near((-44, 76, 8)) + throat)
        if spotted:
            hide.paint(
                "#f2ebdd",
                hide.under(hide.spots(6)[0], 0.22, 0.1) * hide.over(hide.y, 72, 4) * hide.under(hide.z, 26, 5),
            )

    return paint


def _warthog(hide: Hide) -> None:
    hide.paint("#7a6c60")
    hide.paint(
        "#3f2e22",
        hide.piece("mane") + hide.on("tip") + 0.6 * hide.lining() + 0.6 * hide.topside(0.93, 0.12) * hide.on("trunk"),
    )


def _moose(hide: Hide) -> None:
    hide.paint("#4d3626")
    hide.paint("#8c7a64", hide.under(hide.y, 70, 40))
    hide.paint("#2b201a", 0.7 * hide.topside() * hide.on("trunk", "neck") + hide.on_face((52, -1, 2.6, 2.6, 4.6)))


def _bear(main: str, dark: str, muzzle: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(
            dark,
            0.8 * hide.under(hide.y, 42, 45) + 0.7 * hide.lining() + 0.5 * hide.round_eye(2, 2) * hide.model.is_real,
        )
        hide.paint(muzzle, hide.on_face((17, -7, 8), (26, -6, 8), soft=0.6))

    return paint


def _panda(hide: Hide) -> None:
    hide.paint("#ece8de")
    yoke = hide.under(abs(hide.z - 30 + 0.12 * (hide.y - 70)), 13, 3) * (1 - hide.on("head"))
    haunch = hide.under(hide.y + 0.25 * hide.z, 48, 5) * hide.on("leg")
    patch = hide.on_face((13, 2.8, 3.4, 3.2, 6.6), (12.5, -1.2, 3.6, 3.4, 9), soft=0.2) + hide.round_eye(2.1, 0.3)
    hide.paint("#262425", yoke + haunch + hide.on("shank") + hide.piece("ear", "lining") + patch)


def _elephant(hide: Hide) -> None:
    hide.paint("#8a8580")
    hide.paint("#a3918a", 0.9 * hide.lining())
    if hide.model.is_real:
        hide.paint("#8d7c68", 0.3 * hide.noise(35) + 0.3 * hide.topside())
        folds = hide.under(abs(hide.noise(4.5, 2, (4, 1, 4))), 0.3, 0.5) * (hide.on("shank") + hide.piece("trunk"))
        hide.paint("#4a4542", 0.45 * folds + 0.12 * hide.under(abs(hide.noise(7, 4, (1, 2.5, 1))), 0.2, 0.4))
    hide.paint("#35302d", hide.piece("switch"))


def _giraffe(hide: Hide) -> None:
    first, second = hide.spots(19)
    hide.paint("#e6cf9c" if hide.model.is_real else "#e8bf62")
    patches = hide.over(second - first, 0.17, 0.07) * hide.over(hide.y, 95, 70) * (1 - 0.8 * hide.on("head"))
    hide.paint("#985426", patches + hide.piece("mane") + 0.5 * hide.on_face((46, -2, 9), soft=1))
    hide.paint("#2a211c", hide.piece("switch") + hide.on_face((45, 0.5, 1.7, 1.7, 3)))


SPECIES = [
    Species("impala", IMPALA, [Coat("brown", "brown, tan", _deer(False))], grain=0.04),
    Species(
        "warthog", WARTHOG, [Coat("grey", "gray, brown", _warthog)], lambda hide: 9 * hide.piece("mane"), 900, 0.04
    ),
    Species(
        "deer",
        DEER,
        [Coat("brown", "brown, red", _deer(False)), Coat("fawn", "brown, spotted", _deer(True), young=True)],
        lambda hide: 1.9 * hide.on("trunk", "neck", "tail"),
        also=("fawn", "stag"),
    ),
    Species(
        "moose", MOOSE, [Coat("brown", "brown, dark", _moose)], lambda hide: 6 * hide.on("trunk", "neck"), size=1.05
    ),
    Species(
        "bear",
        BEAR,
        [
            Coat("brown", "brown, grizzly", _bear("#77502f", "#44301f", "#a9855a"), 5),
            Coat("black", "black, black bear", _bear("#2b2827", "#1f1d1d", "#927250"), 0.3),
            Coat("white", "white, polar bear", _bear("#ebe6d8", "#d9d0ba", "#f0ece2"), 0.01),
            Coat("panda", "panda, giant panda", _panda, 0.01),
        ],
        lambda hide: (
            7
            - 2.5 * hide.on("shank")
            - 3 * hide.on("paw")
            - hide.on("head") * (3.5 + 3.5 * hide.over(hide.in_head[:, 2], 10, 9) + 2 * hide.piece("ear", "lining"))
        ),
        11000,
        0.08,
        0.85,
        also=("cub", "polar bear", "panda"),
    ),
    Species("elephant", ELEPHANT, [Coat("grey", "gray", _elephant)], grain=0.02, roughness=0.9),
    Species(
        "giraffe",
        GIRAFFE,
        [Coat("patched", "spotted, brown, yellow", _giraffe)],
        lambda hide: 16 * hide.piece("switch"),
        300,
        0.025,
    ),
]
