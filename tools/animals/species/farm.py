"""The cloven-hoofed animals of a farm."""

from __future__ import annotations

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.face import Ear, Eye, Head
from tools.animals.hide import Hide
from tools.animals.model import Finish
from tools.animals.quadruped import Quadruped
from tools.animals.species.dogs import Painter
from tools.animals.trimmings import fleece, horns, lump, switch

_UDDER = lump(
    "udder",
    Finish("#dba59a", 0.6, hidden_when="young"),
    "pelvis",
    [(-42, 72, 15, 12), (-32, 69, 13, 12)],
    [(-30, 60, 2, 2, 6), (-29, 50, 1.5, 1.5, 7)],
    [(-43, 60, 2, 2, 6), (-43, 51, 1.5, 1.5, 7)],
)
COW = Quadruped(
    [(-54, 110, 26, 25), (-10, 97, 39, 35), (36, 100, 37, 26)],
    [(54, 106, 29, 17), (77, 117, 22, 13), (95, 126, 16, 12)],
    [(56, 98, 13, 8, 16), (42, 72, 11, 8, 19), (44, 38, 6, 5.8, 17), (44, 13, 5, 5), (49.5, 4.5, 6.5, 6.6)],
    [(-57, 106, 21, 12, 15), (-44, 76, 14, 9, 22), (-66, 46, 6.8, 5.2, 18), (-63, 13.5, 5, 5), (-58, 4.5, 6.3, 6.4)],
    [(-74, 129, 4), (-84, 120, 2.8), (-86, 96, 2), (-86, 70, 1.8), (-85, 44, 1.5)],
    Head(
        (105, 129),
        36,
        [
            [(0, 0, 13.5, 12.5), (8, 0.5, 12, 12)],
            [(12, 0.5, 10.5, 9.5), (30, -1, 7.8, 7.6)],
            [(34, -2, 7.6, 9)],
            [(6, -9, 10.5, 5.5, 5), (24, -6, 5.5, 4, 3)],
            [(-5, 9, 5, 9)],
        ],
        [(12, -11, 6.5, 6), (32, -9, 3.8, 6)],
        Eye(3.5, 10, 5, 58, 2.3, "#24140b", 0.8, 0, (0.6, 0.5)),
        Ear((10, 3, -4), (30, 6, -7), 11.5, (0, 0.5, 1), 0.55, 0.6, 0.5, 65),
        nostril=[(39.5, 1.2, 1.9, 1.9, 4.8)],
        real=1.08,
        drawn=1.45,
        gapes=False,
    ),
    hoof="#40372f",
    toes=2,
    lumps=[("pelvis", [(-42, 129, 7, 6, 17), (-70, 126, 6, 5, 8)]), ("neck_01", [(78, 98, 9, 3), (60, 74, 11, 5)])],
    extras=[
        horns("#d9cdb0", [(-4, 9, 2.8, 0, 8), (-5, 11, 2.4, 0, 21), (-7, 22, 0.7, 0, 19)]),
        switch(2, 4.5, 1.5),
        _UDDER,
    ],
)
BULL = replace(
    COW,
    neck=[(52, 110, 34, 22), (77, 118, 27, 17), (95, 125, 19, 14)],
    lumps=[*COW.lumps, ("chest", [(40, 128, 19, 15)])],
    extras=[horns("#d9cdb0", [(-4, 8, 4, 0, 8), (-4, 8, 3.6, 0, 34), (4, 27, 0.8, 0, 30)]), switch(2, 4.5, 1.5)],
)
SHEEP = Quadruped(
    [(-24, 53, 13, 12), (-3, 50, 16, 15.5), (18, 51, 15, 12.5)],
    [(25, 55, 11, 8.5), (34, 64, 8.2, 6.5), (41, 72, 6.2, 5.4)],
    [(26, 49, 5.5, 3.6, 7.5), (20, 36, 4.2, 3.2, 8.5), (21, 19, 2.3, 2.2, 8), (21, 6.5, 2, 2), (23.5, 2, 2.7, 2.6)],
    [(-25, 51, 10, 6, 7.5), (-19, 37, 5.6, 3.8, 10), (-29, 22, 2.6, 2, 8.5), (-28, 6.5, 2, 2), (-25.6, 2, 2.6, 2.5)],
    [(-35, 60, 3), (-41, 58, 3.2), (-43.5, 54, 3.2), (-44.5, 50, 3), (-44.5, 46, 2.2)],
    Head(
        (46, 74),
        30,
        [
            [(0, 0, 6.6, 5.9), (3, 0.3, 5.9, 5.5)],
            [(6, 0, 4.8, 4.2), (15.5, -1.3, 3.1, 2.9)],
            [(3, -3.8, 4.6, 2.6, 2.4), (12, -2.8, 2.4, 1.8, 1.2)],
        ],
        [(4, -5, 3, 3), (15, -4.3, 1.6, 2.1)],
        Eye(1.6, 4.6, 2.4, 56, 1.15, "#7a5a22", 0.72, 0, (0.7, 0.4)),
        Ear((4.6, 2.2, -1.5), (15.5, 1, -2), 5, (0, 0.3, 1), 0.5, 0.65, 0.5, 70),
        nostril=[(17.4, 0.4, 0.45, 0.45, 1.7), (18.4, -0.7, 0.4, 0.4, 0.6)],
        real=1.1,
        drawn=1.5,
        gapes=False,
    ),
    hoof="#38312c",
    toes=2,
    extras=[fleece(4.2, 4.4)],
    triangles=1500,
)
GOAT = replace(
    SHEEP,
    trunk=[(-24, 57, 11.5, 9.5), (-3, 52, 15.5, 13.5), (18, 54, 14.5, 10)],
    neck=[(25, 58, 10.5, 7), (34, 70, 7, 5.2), (40, 81, 5.6, 4.8)],
    tail=[(-32, 64, 2), (-36, 66.5, 2), (-38.5, 69.5, 1.9), (-40, 72.5, 1.5), (-40.5, 75.5, 0.7)],
    head=replace(
        SHEEP.head, at=(45, 83), real=1.05, ear=Ear((4.6, 2.4, -1.5), (16, 4, -3), 5, (0, 0.3, 1), 0.45, 0.8, 0.5, 70)
    ),
    extras=[
        horns("#7d705e", [(1, 4.5, 1.8, 1.3, 2.2), (-6, 17, 1.4, 1.1, 3.5), (-19, 12, 0.4, 0, 7)]),
        lump(
            "beard",
            Finish("#ffffff", 0.8, painted=True, hidden_when="young"),
            "jaw",
            [(11.5, -5.5, 1.9, 1.3), (14, -10, 1.8, 1.2), (16.5, -14, 0.5)],
            triangles=60,
        ),
    ],
    triangles=2300,
)
PIG = Quadruped(
    [(-29, 48, 20, 18.5), (-3, 46, 23, 21), (22, 46, 21.5, 19)],
    [(30, 47, 19, 16.5), (39, 48, 17, 15), (46, 49, 14.5, 13)],
    [(30, 40, 8, 5, 11), (25, 26, 6.4, 5, 12), (26, 13.5, 3.7, 3.5, 11), (26.5, 6, 3.2, 3.2), (29, 2.4, 3.7, 3.6)],
    [(-31, 44, 15, 9, 10), (-26, 28, 8.5, 6, 13), (-35, 16, 4, 3.3, 11.5), (-33.5, 6, 3.2, 3.2), (-31, 2.4, 3.6, 3.5)],
    [(-46, 57, 1.4), (-51, 59, 1.1), (-52, 60, 1), (-52.4, 60.4, 1), (-52.8, 60.8, 0.9)],
    Head(
        (54, 49),
        16,
        [[(0, 0, 13, 12.2), (3, -0.5, 11.5, 11)], [(9, -2, 8, 7.6), (21.5, -3.2, 4.9, 5.3)], [(2, -6.5, 8, 6, 5.5)]],
        [(4, -9, 5, 6.5), (19, -8, 2.2, 3.6)],
        Eye(3.2, 7, 4.5, 36, 1.3, "#2e1c12", 0.72, 5),
        Ear((7, 8, 0), (15.5, 20, 9), 12.5, (0.5, -0.5, 1), 0.35, 0.85, 0.7, 55, (0, 1.8, -1.8)),
        [[(25.2, -3, 2.2, 4.4), (25.2, -5, 2.2, 5), (25.2, -1, 2.2, 3.6)]],
        "#d68f88",
        [(27.2, -2.5, 1.15, 1.0, 2.1), (27.2, -3.6, 1.15, 1.0, 2.1)],
        drawn=1.22,
        gapes=False,
    ),
    hoof="#8a6c5e",
    toes=2,
    soft=1.1,
    extras=[
        lump(
            "curl",
            Finish("#ffffff", painted=True),
            "tail_02",
            [
                (-51, 59, 1.1),
                (-55.5, 60.5, 1),
                (-57.5, 64, 1),
                (-55, 67, 1),
                (-52, 65, 0.95),
                (-53.5, 61.5, 0.9),
                (-58, 59.5, 0.8),
                (-62, 61, 0.5),
            ],
        )
    ],
)


def _cattle(main: str, patches: str = "", muzzle: str = "#cf9d94") -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        if patches:
            white = hide.over(hide.noise(30, 9) + 0.22 * hide.noise(8), 0.0, 0.1) * (1 - hide.on("head"))
            blaze = hide.on_face((-2, 13, 7, 6), (14, 11, 4, 3.2), (30, 6, 5, 5), soft=0.3)
            hide.paint(patches, white + blaze + hide.under(hide.y + 5 * hide.noise(10), 62, 4) + hide.piece("switch"))
        hide.paint(muzzle, hide.on_face((38, -4, 9.5, 11.5), soft=0.2) + 0.5 * hide.lining())
        hide.paint("#3a2422", hide.on_face((38.8, 1, 2.3, 2.3, 4.5)))

    return paint


def _woolly(wool: str, face: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(face)
        hide.paint(wool, hide.piece("wool", "tail"))
        hide.paint("#6e6252", hide.piece("wool") * 0.16 * (hide.noise(1.3) + 0.6) * hide.model.is_real)
        _nose(hide)

    return paint


def _nose(hide: Hide) -> None:
    hide.paint("#c99a94", 0.6 * hide.lining() + 0.6 * hide.on_face((18.5, -0.5, 1.8, 2.1)))
    hide.paint(
        "#3a2a28", hide.on_face((17.2, 0.3, 0.65, 0.65, 1.6), (18.3, -0.8, 0.55, 0.55, 0.4), (18.3, -2.6, 0.3, 0.25))
    )


def _goat(main: str, dark: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(dark, hide.under(hide.y, 20, 10) + hide.topside(0.95, 0.1) * hide.on("trunk") + hide.piece("beard"))
        _nose(hide)

    return paint


def _pig(main: str, flush: str) -> Painter:
    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(
            flush,
            0.5 * hide.underside()
            + 0.8 * hide.lining()
            + 0.6 * hide.on_face((25, -3, 8), soft=1)
            + 0.12 * hide.noise(9) * hide.model.is_real,
        )

    return paint


SPECIES = [
    Species(
        "cow",
        COW,
        [
            Coat("black-white", "black, white, spotted, patched", _cattle("#262425", "#eeeae2"), 3),
            Coat("brown-white", "brown, white, spotted, patched", _cattle("#8c4a26", "#eeeae2")),
            Coat("brown", "brown, tan", _cattle("#9a6034", muzzle="#5e4840")),
            Coat("black", "black, dark", _cattle("#2c292a", muzzle="#463e3e"), 0.2),
            Coat("white", "white, cream", _cattle("#e8e1d3"), 0.2),
        ],
        lambda hide: 12 * hide.piece("switch"),
        400,
        0.035,
        0.6,
        also=("calf",),
    ),
    Species(
        "bull",
        BULL,
        [
            Coat("brown", "brown", _cattle("#5c3622", muzzle="#463a36")),
            Coat("black", "black", _cattle("#2c292a", muzzle="#463e3e")),
        ],
        lambda hide: 12 * hide.piece("switch"),
        400,
        0.035,
        0.6,
        size=1.08,
    ),
    Species(
        "sheep",
        SHEEP,
        [
            Coat("white", "white, cream, woolly", _woolly("#e6dfcd", "#ebe6dc"), 6),
            Coat("black-faced", "white, black, woolly, patched", _woolly("#e2dac6", "#353130")),
            Coat("black", "black, dark, woolly", _woolly("#3b3634", "#2b2828"), 0.05),
        ],
        lambda hide: 1.7 * hide.piece("wool", "tail"),
        6000,
        0.03,
        0.95,
        also=("lamb", "ewe"),
    ),
    Species(
        "goat",
        GOAT,
        [Coat("white", "white", _goat("#e9e4d9", "#d8d0c0"), 2), Coat("brown", "brown", _goat("#8d5c36", "#33271f"))],
        lambda hide: (
            3.2 * hide.on("trunk", "neck", "tail") + 2.5 * (hide.on("leg") - hide.on("shank")) + 3 * hide.piece("beard")
        ),
    ),
    Species(
        "pig", PIG, [Coat("pink", "pink", _pig("#e5b4a4", "#d88f88"))], grain=0.02, roughness=0.6, also=("piglet",)
    ),
]
