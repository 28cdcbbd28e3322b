"""Birds."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.bird import Bird
from tools.animals.face import Eye, Head
from tools.animals.hide import Hide
from tools.animals.model import Finish, Model, curve, stations
from tools.animals.species.dogs import Painter
from tools.animals.trimmings import Trimming, lump

_RED = Finish("#c9282a", 0.55, hidden_when="young")
_PLUME = Finish("#ffffff", 0.5, painted=True, hidden_when="young")


def _head(
    at: tuple[float, float], r: float, beak: float, depth: float, colour: str, flat: float = 0, iris: str = "#1a100a"
) -> Head:
    """The beak's length and depth are in radii of the skull. A `flat` one is a duck's."""
    root, tip, d = 0.85 * r, (1 + beak) * r, depth * r
    end = (tip, -0.3 * r - 0.25 * r * flat, (0.16 + 0.14 * flat) * d, (0.16 + 0.95 * flat) * d)
    return Head(
        at,
        5,
        [[(0, 0, r, 0.88 * r), (0.25 * r, 0, 0.88 * r, 0.76 * r)]],
        [(root, -0.15 * r - 0.6 * d, 0.55 * d, 0.85 * d), (0.95 * tip, end[1] - end[2], 0.85 * end[2], 0.88 * end[3])],
        Eye(0.22 * r, 0.35 * r, 0.2 * r, 62, 0.17 * r, iris, 1, 0, (0.6, 0.6)),
        nose=[
            [
                (root, -0.1 * r, d, 0.95 * d),
                ((root + tip) / 2, (end[1] - 0.1 * r) / 2, 0.65 * d, (0.62 + 0.4 * flat) * d),
                end,
            ]
        ],
        nose_colour=colour,
        drawn=1.35,
    )


SONGBIRD = Bird(
    [(-2, 6.2, 2.2, 2.1), (0, 6.6, 3.1, 2.8), (1.4, 7.4, 2.8, 2.6)],
    [(1.8, 8.2, 2.3, 2.2), (2.4, 9.2, 2.05, 1.95), (2.8, 10, 1.8, 1.75)],
    [(-0.6, 5.8, 1, 0, 1.2), (0.5, 4.3, 0.8), (-0.7, 2.6, 0.17), (0.4, 0.17, 0.15), (2, 0.12, 0.11)],
    [(-3, 6, 0.9, 1.1), (-4.8, 5.6, 0.55, 0.9), (-6.4, 5.3, 0.35, 0.95), (-8, 5, 0.28, 1.1), (-9.6, 4.7, 0.22, 1.2)],
    _head((3.2, 10.5), 1.95, 0.7, 0.25, "#4a3c2c"),
    (11, 5.6),
    "#8a6650",
    0.75,
)
PIGEON = replace(
    SONGBIRD,
    neck=[(1.9, 8.2, 2.1, 2), (2.8, 10, 1.45, 1.35), (3.1, 11.4, 1.15, 1.1)],
    leg=[(-0.6, 5.8, 1, 0, 1.2), (0.5, 4, 0.9), (-0.4, 2.2, 0.22), (0.3, 0.2, 0.19), (1.9, 0.15, 0.14)],
    head=_head((3.4, 11.9), 1.25, 0.85, 0.24, "#4a4442", iris="#d0702a"),
    leg_colour="#c4605c",
    wing=(13, 5.4),
    wing_tip=1.1,
)
CROW = replace(PIGEON, neck=SONGBIRD.neck, head=_head((3.4, 10.8), 1.65, 1.35, 0.36, "#242426"), leg_colour="#29292b")
GULL = Bird(
    [(-8, 20, 5, 4.8), (0, 19.5, 7.4, 6.6), (6, 21, 6.6, 6)],
    [(7.5, 23, 5.2, 4.8), (9.5, 27.5, 3.9, 3.6), (10.2, 31, 3.3, 3.1)],
    [(-2, 18, 2.5, 0, 2.8), (1, 14, 1.8), (-0.8, 8, 0.55), (0.2, 0.5, 0.45), (5, 0.35, 0.3)],
    [(-11, 20.3, 2.4, 3), (-15, 20.5, 1.5, 2.8), (-18, 20.7, 0.9, 2.9), (-20.5, 20.8, 0.7, 3.1), (-23, 20.9, 0.5, 3.3)],
    _head((11, 32.2), 3.5, 1.45, 0.28, "#e5b62e", iris="#cdbb6a"),
    (52, 15),
    "#d9a58a",
    1.25,
    True,
)
DUCK = Bird(
    [(-9, 16, 6, 6.4), (0, 15, 8.2, 8.4), (7.5, 16, 7.2, 7)],
    [(10, 19, 4.6, 4.4), (12, 25, 2.8, 2.7), (12.2, 30, 2.8, 2.6)],
    [(-2.5, 13, 2.5, 0, 3.8), (0.5, 9, 2), (-1.6, 5, 0.7), (0, 0.6, 0.58), (5.6, 0.4, 0.36)],
    [(-12, 17, 3.4, 4.4), (-16, 18, 2.3, 3.6), (-18.5, 19.2, 1.4, 3), (-20.5, 20.4, 0.9, 2.3), (-22, 21.6, 0.5, 1.3)],
    _head((13.2, 31.6), 3.7, 1.45, 0.33, "#e3a52c", 1),
    (36, 15),
    "#e2862c",
    0.5,
    True,
)
GOOSE = replace(
    DUCK,
    neck=[(10, 19, 4.6, 4.3), (13, 29, 2.2, 2.1), (12.6, 39, 2.0, 1.9)],
    head=_head((13.6, 40.6), 2.8, 1.35, 0.44, "#e58a2c", 0.45),
    wing=(44, 16),
)
SWAN = replace(
    GOOSE,
    neck=[(11, 19, 4, 3.8), (15, 30, 1.8, 1.7), (11.6, 42, 1.6, 1.5)],
    head=replace(_head((13, 43.6), 2.2, 1.6, 0.42, "#dd6a2a", 0.6), pitch=22),
    leg_colour="#2e2c2c",
    extras=[lump("knob", Finish("#1e1c1c"), "head", [(2.1, 0.45, 0.7, 0.75), (1.2, 0.3, 0.55, 1.35)], triangles=50)],
)


def _comb(size: float) -> Trimming:
    points = [
        [(z * 0.7, 2.2, 0.8, 0.35), (z * size**0.5, 2.6 + size * tall, 0.4, 0.28)]
        for z, tall in ((2.2, 1), (1, 1.6), (-0.4, 1.8), (-1.8, 1.3))
    ]
    wattle = [(2.3, -1.8, 0.5, 0.3, 0.5), (2.1, -2.4 - size, 0.7 + 0.3 * size, 0.35, 0.6)]
    return lump("comb", _RED, "head", *points, wattle, triangles=200)


def _sickles(model: Model) -> None:
    """The arched feathers of a cock's tail."""
    model.finishes["plume"] = _PLUME
    arcs = (
        stations(
            (-12, 29, 2, 1, x),
            (-15 - 7 * n, 54 - 5 * n, 2.6, 0.9, x),
            (-36 + 2 * n, 50 - 8 * n, 2, 0.7, 1.5 * x),
            (-33 + 3 * n, 30 - 4 * n, 0.5, 0.5, 2 * x),
        )
        for n, x in enumerate((0, 1.2, 2, 2.4))
    )
    model.add_lump("plume", "tail_01", [curve(arc, 8) for arc in arcs], 380)


def _fan(model: Model) -> None:
    """A turkey's tail."""
    model.finishes["plume"] = _PLUME
    angles = np.radians(np.linspace(0, 98, 9)).tolist()
    quills = [
        stations((-11, 26, 1.2), (-15, 26 + 19 * np.cos(a), 1.2 + 1.2 * np.sin(a), 2.5 - np.sin(a), 19 * np.sin(a)))
        for a in angles
    ]
    model.add_lump("plume", "tail_01", quills, 420)


HEN = Bird(
    [(-7, 23.5, 8, 7.2), (0, 21.5, 10.2, 8.8), (5.5, 23, 8.8, 7.8)],
    [(7.5, 27, 6, 5.4), (10, 33, 4, 3.6), (10.8, 38, 2.9, 2.6)],
    [(-2, 19, 4, 0, 4), (1, 14, 3.6), (-1.5, 8, 0.85), (0, 0.7, 0.68), (5.6, 0.45, 0.4)],
    [(-10, 26, 5.4, 4.4), (-13.5, 29.5, 5, 3), (-16, 32.5, 4.5, 2.1), (-17.8, 35, 3.7, 1.5), (-19, 37.5, 2.4, 0.9)],
    _head((11.6, 39.6), 2.9, 0.8, 0.32, "#d9ae4a", iris="#c9782a"),
    (26, 16),
    "#d9ae4a",
    0.3,
    extras=[_comb(1.1)],
)
ROOSTER = replace(HEN, extras=[_comb(2.4), _sickles])
TURKEY = replace(
    HEN,
    neck=[(8, 27, 5, 4.6), (11.5, 32, 2.2, 2), (11, 37, 1.7, 1.6)],
    tail=[(-10, 24, 5, 5), (-11, 24.5, 4, 4), (-12, 25, 3, 3), (-12.5, 25.5, 2), (-13, 26, 1.5)],
    head=_head((11.8, 38.2), 2.1, 0.9, 0.32, "#c9b48a"),
    leg_colour="#b08a78",
    extras=[
        _fan,
        lump(
            "wattle",
            _RED,
            "head",
            [(1.4, -1.6, 0.9), (1.8, -5.5, 1.6, 1.2)],
            [(2, 1.1, 0.45), (3.3, 0.2, 0.4, 0.4, 0.6), (3.3, -2.6, 0.4, 0.4, 0.8)],
        ),
    ],
)


def plumage(
    body: str,
    wing: str = "",
    tips: str = "",
    head: str = "",
    breast: str = "",
    tail: str = "",
    ring: str = "",
    speckle: float = 0.12,
) -> Painter:
    def paint(hide: Hide) -> None:
        model, wings = hide.model, hide.piece("wing", "spread wing")
        chest, neck = model.bones["chest"][1], model.bones["neck_02"][1]
        hide.paint(body)
        hide.paint(wing or body, wings + hide.topside(0.7, 0.4) * hide.on("trunk"))
        hide.paint(
            breast or body,
            hide.near((chest.z + 0.85 * chest.r, chest.y + 0.2 * chest.r, chest.r, 1.1 * chest.r), soft=0.3)
            * (1 - wings)
            * bool(breast),
        )
        hide.paint(head or body, hide.over(hide.y, neck.y, 0.2 * neck.r) * hide.on("head", "neck") * bool(head))
        hide.paint(
            ring or body, hide.under(abs(hide.y - neck.y), 0.2 * neck.r, 0.1 * neck.r) * hide.on("neck") * bool(ring)
        )
        hide.paint(tail or wing or body, hide.piece("tail", "plume"))
        hide.paint(tips or wing or body, wings * hide.over(hide.edge, 0.76, 0.08))
        _feather(hide, speckle)

    return paint


def _feather(hide: Hide, strength: float) -> None:
    """Darkens the edges of the feathers: scales on the body, and long lines on the wings and tail."""
    size, (x, y, z) = hide.model.length, hide.points.T
    long = hide.piece("wing") * hide.over(hide.edge, 0.42, 0.1) + hide.piece("tail")
    lines = hide.over(np.cos((y - 0.3 * z + x) / size * 130), 0.55, 0.5) * long
    spread = (
        hide.over(np.cos((x + 0.35 * z * x / size) / size * 42), 0.7, 0.4)
        * hide.piece("spread wing")
        * hide.over(hide.edge, 0.35, 0.2)
    )
    first, second = hide.spots(size / 15)
    scales = (
        hide.under(second - first, 0.16, 0.25)
        * (1 - long)
        * (1 - hide.on("head"))
        * (1 - hide.piece("plume", "spread wing"))
        * hide.model.is_real
    )
    hide.colours = (
        hide.colours * (1 - np.clip(1.6 * strength * (lines + spread) + 0.5 * strength * scales, 0, 0.6))[:, None]
    )


def _turkey(hide: Hide) -> None:
    plumage("#4d3524", "#63452b", "#c9bca4", "#9db0c4", tail="#7d4c26", speckle=0.3)(hide)
    reach = np.hypot(hide.points[:, 0], hide.y - 26)
    hide.paint("#261d18", hide.piece("plume") * hide.over(reach, 15.5, 0.6))
    hide.paint("#e0cca4", hide.piece("plume") * hide.over(reach, 18.6, 0.6))


def _down(hide: Hide) -> np.ndarray:
    return np.asarray(hide.model.length / 22 * hide.piece("body") * (1 - 0.65 * hide.on("head")))


def feathered(noun: str, body: Bird, *coats: Coat, size: float = 1.0, also: tuple[str, ...] = ()) -> Species:
    return Species(noun, body, coats, _down, 3000, 0.04, 0.75, also, kind="bird", size=size)


CHICK = replace(
    SONGBIRD,
    leg=[(-0.6, 5.8, 1, 0, 1.3), (0.3, 4, 0.9), (-0.4, 2.2, 0.26), (0.2, 0.24, 0.23), (1.9, 0.18, 0.17)],
    tail=[(-3, 6.4, 1, 1.1), (-4, 6.8, 0.8), (-4.5, 7.1, 0.6), (-4.8, 7.3, 0.45), (-5.1, 7.5, 0.3)],
    head=replace(_head((3, 10.7), 1.85, 0.5, 0.24, "#e08f3a"), drawn=1.15),
    wing=(4.5, 3),
    leg_colour="#e09a48",
    wing_tip=0.05,
)
DUCKLING = replace(CHICK, head=replace(_head((3, 10.7), 1.8, 0.95, 0.28, "#e08f3a", 1), drawn=1.15), is_webbed=True)
_CHICK = Coat("chick", "yellow", plumage("#f0d264", "#e6c250", speckle=0), young=True)
_WHITE = Coat("white", "white", plumage("#efede7", speckle=0.06))
SPECIES = [
    Species(
        "chick", CHICK, [_CHICK._replace(young=False)], lambda hide: 1.5 * _down(hide), 5000, kind="bird", size=0.7
    ),
    Species("duckling", DUCKLING, [_CHICK._replace(young=False)], lambda hide: 1.5 * _down(hide), 5000, kind="bird"),
    feathered(
        "bird",
        SONGBIRD,
        Coat("robin", "brown, robin", plumage("#d9d0c0", "#7d6344", "#54422e", "#7d6344", "#d9702c"), 2),
        Coat("blue", "blue, bluebird", plumage("#a9c0de", "#3c72bd", "#284a80", "#3c72bd", "#5f8fd0"), 2),
        Coat("sparrow", "brown, sparrow", plumage("#bdb19c", "#85603a", "#45321f", "#7a583a", speckle=0.3)),
        Coat("red", "red", plumage("#c4302a", "#9c2622", "#5e1c1a")),
        Coat("yellow", "yellow, canary", plumage("#e8c832", "#bda42c", "#54492a")),
        _WHITE._replace(usual=0.1),
        size=1.45,
        also=("robin", "sparrow"),
    ),
    feathered(
        "pigeon",
        PIGEON,
        Coat("grey", "gray", plumage("#868c98", "#a4a9b2", "#40434a", "#5c6472", "#6e6478", "#50545c", "#4c7a68"), 4),
        _WHITE._replace(words="white, dove"),
        size=2.1,
        also=("dove",),
    ),
    feathered("crow", CROW, Coat("black", "black", plumage("#28282c", "#2c2e36")), size=2.9),
    feathered(
        "gull",
        GULL,
        Coat("grey", "white, gray", plumage("#f0efeb", "#a6adb5", "#28282a", tail="#f0efeb", speckle=0.06)),
    ),
    feathered(
        "duck",
        DUCK,
        Coat(
            "mallard",
            "green, gray, mallard",
            plumage("#b5b0a8", "#857868", "#4a4c6e", "#1f6642", "#633a28", "#33302e", "#f0eee8"),
            2,
        ),
        _WHITE,
        Coat("brown", "brown", plumage("#a07c52", "#82603c", "#4a4c6e", speckle=0.4)),
        _CHICK,
    ),
    feathered(
        "goose",
        GOOSE,
        _WHITE._replace(usual=3),
        Coat("grey", "gray, brown", plumage("#aaa294", "#7d7466", "#4d4840", "#857b6c", speckle=0.22)),
        size=1.7,
    ),
    feathered("swan", SWAN, _WHITE, size=2.2),
    feathered(
        "chicken",
        HEN,
        Coat(
            "brown",
            "brown, red, orange",
            plumage("#a85e2a", "#8f4a20", "#63321a", "#c4803c", tail="#54301c", speckle=0.22),
            2,
        ),
        _WHITE,
        _CHICK,
        also=("hen",),
    ),
    feathered(
        "rooster",
        ROOSTER,
        Coat(
            "red", "brown, red", plumage("#3a2c26", "#8f3c1a", "#24383a", "#d98a30", "#b5601f", "#1c3630", speckle=0.2)
        ),
        size=1.2,
    ),
    feathered("turkey", TURKEY, Coat("brown", "brown", _turkey), size=1.9),
]
