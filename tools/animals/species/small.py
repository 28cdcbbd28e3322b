"""Rabbits and rodents, which crouch on long hind feet."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.animals.assembly import Coat, Species
from tools.animals.face import Ear, Eye, Head
from tools.animals.field import Field, unit
from tools.animals.hide import Hide
from tools.animals.model import Finish, Model
from tools.animals.quadruped import Quadruped
from tools.animals.species.dogs import Painter

_GOLDEN = 0.618  # of a half turn between prickles, which spreads them evenly

RABBIT = Quadruped(
    [(-7, 10.8, 7.6, 6.6), (-1, 11.2, 7.2, 6.3), (5, 11.2, 5.7, 5)],
    [(7, 12.5, 4.8, 4.3), (9, 15, 4.1, 3.8), (10.5, 17.2, 3.5, 3.3)],
    [
        (8, 10.5, 2.3, 1.6, 2.7),
        (6, 6.4, 1.8, 1.4, 2.9),
        (7.4, 2.6, 1.1, 1.05, 2.5),
        (8, 1.2, 1.05, 1.1),
        (9.6, 0.95, 0.95, 1.2),
    ],
    [
        (-7.5, 9.5, 5.2, 3, 3.8),
        (-2.5, 6.2, 3.2, 2.1, 5.2),
        (-9.5, 1.9, 1.4, 1.2, 4.6),
        (-4, 1.2, 1.15, 1.25, 5),
        (-1.4, 1.05, 1.05, 1.4),
    ],
    [(-13, 8, 1.5), (-14.4, 8.3, 2.1), (-15.2, 8.8, 2.3), (-15.7, 9.3, 2.1), (-16, 9.8, 1.7)],
    Head(
        (12.5, 18.6),
        18,
        [
            [(0, 0, 3.7, 3.2), (1.6, 0, 3.3, 2.9)],
            [(2.6, 0, 2.6, 2.1), (5.2, -0.7, 1.6, 1.4)],
            [(1.4, -1.5, 2.3, 1.8, 1.5)],
            [(5.3, -1.4, 1, 0.95, 0.65)],
        ],
        [(1.5, -2.3, 1.4, 1.7), (4.9, -2.3, 0.65, 0.85)],
        Eye(0.8, 2, 1.2, 56, 0.78, "#2a160c", 0.9, 10, (0.7, 0.7)),
        Ear((1.4, 2.4, -1), (3.4, 13, -5.8), 4, (1, 0, 0.75), 0.55, 0.55, 0.5, 75),
        [[(6.65, -0.55, 0.32, 0.55), (6.7, -0.9, 0.2, 0.2)]],
        "#c48a86",
        whiskers=4.5,
        real=1.05,
        drawn=1.35,
        gapes=False,
    ),
    soft=1.2,
    toes=3,
    triangles=2000,
)
MOUSE = Quadruped(
    [(-8, 9.6, 6.6, 6), (-1.5, 9.6, 6.4, 5.8), (5, 9.2, 5, 4.6)],
    [(7, 9.6, 4.6, 4.2), (9.5, 10.4, 4.2, 3.9), (11.5, 11, 3.8, 3.6)],
    [
        (7.5, 8, 2, 1.4, 2.8),
        (5.8, 4.8, 1.5, 1.2, 3.2),
        (7.4, 1.9, 0.7, 0.7, 3),
        (8.1, 0.75, 0.65, 0.7),
        (9.5, 0.55, 0.55, 0.9),
    ],
    [
        (-8, 8.4, 4.4, 2.6, 3.6),
        (-4, 5.4, 2.6, 1.8, 5),
        (-9, 1.6, 0.85, 0.75, 4.6),
        (-5, 0.75, 0.7, 0.8, 5),
        (-3, 0.6, 0.6, 1),
    ],
    [(-13.5, 7.5, 1.1), (-21, 3.8, 0.8), (-29, 3, 0.62), (-36, 5.6, 0.48), (-40, 11, 0.3)],
    Head(
        (14, 11.6),
        12,
        [[(0, 0, 4, 3.8), (1.4, 0, 3.5, 3.3)], [(2.6, -0.3, 2.9, 2.6), (7.4, -1.1, 1.15, 1.1)]],
        [(1.5, -2.4, 1.5, 1.9), (6, -2.2, 0.55, 0.7)],
        Eye(0.9, 2.8, 1.2, 45, 0.82, "#120c0a", 0.95, 5, (0.8, 0.8)),
        Ear((2.3, 2.2, -0.8), (5.6, 7.8, -1.6), 5.8, (0.6, 0, 1), 0.55, 0.42, 0.5, 45),
        [[(8.4, -1, 0.55, 0.65)]],
        "#d8928e",
        whiskers=7,
        real=1.05,
        drawn=1.35,
        gapes=False,
    ),
    soft=1.3,
    toes=3,
    triangles=1800,
)
SQUIRREL = replace(
    MOUSE,
    neck=[(7, 10.4, 4.4, 4), (9.5, 12.6, 3.8, 3.5), (11.2, 14.6, 3.4, 3.2)],
    tail=[(-13, 10, 1.6), (-19, 15, 3.6, 3), (-18.5, 24, 4.8, 3.8), (-20, 32, 4.6, 3.6), (-27, 33, 2.2)],
    head=replace(
        RABBIT.head,
        at=(13.4, 15.6),
        pitch=10,
        ear=Ear((2, 2.3, -0.8), (3, 7.2, -1.5), 2.8, (0.8, 0, 0.8), 0.3, 0.8, 0.8, 70),
        nose_colour="#4a302a",
    ),
    legs=1.15,
)
HAMSTER = replace(
    MOUSE,
    trunk=[(-6, 9.4, 7.6, 7.4), (-1, 9.6, 7.8, 7.6), (4.5, 9.6, 6.8, 6.6)],
    neck=[(6.5, 10, 6, 5.8), (8.5, 10.8, 5.4, 5.4), (10.5, 11.4, 4.8, 4.8)],
    tail=[(-12, 7.5, 1), (-13.2, 7.3, 0.9), (-13.9, 7.2, 0.8), (-14.4, 7.2, 0.7), (-14.8, 7.3, 0.5)],
    head=replace(
        MOUSE.head,
        at=(12.4, 12),
        flesh=[
            [(0, 0, 4.6, 4.4), (1.2, 0, 4.1, 3.9)],
            [(2.6, -0.4, 3.2, 3), (5.6, -1.1, 1.6, 1.6)],
            [(1, -1.8, 2.8, 2.6, 2.2)],
        ],
        jaw=[(1.5, -2.8, 1.6, 2), (4.9, -2.7, 0.65, 0.85)],
        eye=Eye(1.1, 2.6, 1.3, 42, 0.85, "#120c0a", 0.95, 5, (0.8, 0.8)),
        ear=Ear((2.6, 3, -0.8), (4.6, 6.8, -1.2), 3.6, (0.5, 0, 1), 0.55, 0.42, 0.6, 50),
        nose=[[(7, -0.9, 0.5, 0.65)]],
        whiskers=5,
        real=1.15,
    ),
    legs=0.85,
    triangles=1400,
)
_SPINY = Finish("#ffffff", 0.8, painted=True)


def _spines(model: Model) -> None:
    """A mantle over the back, and prickles that lean toward the tail."""
    model.finishes["spines"] = _SPINY
    middle, mantle = model.bones["spine"][1].moved(y=1.4), Field()
    mantle.add("spine", [middle.moved(z=-4.5).sized(1.04), middle.moved(z=4.5).sized(1.02)], 1)
    model.add_field("spines", mantle, 200, cell=0.6)
    count, length, radius = (300, 3.4, 0.42) if model.is_real else (70, 3.8, 1.25)
    up = np.linspace(0.99, -0.3, count)
    about = np.pi * (np.arange(count) * _GOLDEN % 1)
    ways = np.c_[np.sqrt(1 - up**2) * np.sin(about), up, np.sqrt(1 - up**2) * np.cos(about)]
    ways = ways[(ways[:, 2] < 0.62) | (up > 0.55)] * (1, 1, 1.4)
    ways = unit(ways)
    roots = np.array([mantle.hit(middle.point, way, 3 * middle.r) for way in ways]) - 0.3 * ways
    across = unit(np.cross(ways, (0.1, 0.05, 1)))
    sides = [across * np.cos(a) + np.cross(ways, across) * np.sin(a) for a in np.radians([0, 120, 240])]
    tips = roots + length * unit(ways - (0, 0, 0.45))
    points = np.stack([*(roots + radius * side for side in sides), tips], axis=1).reshape(-1, 3)
    normals = unit(np.stack([*(side + ways for side in sides), ways], axis=1).reshape(-1, 3))
    faces = (4 * np.arange(len(ways))[:, None, None] + [[0, 1, 3], [1, 2, 3], [2, 0, 3]]).reshape(-1, 3)
    for number, colour in enumerate(("#b9a584", "#5a4430") if model.is_real else ("#8a5c38",)):
        model.finishes[f"prickle {number}"] = Finish(colour, 0.6)
        chosen = faces[np.arange(len(faces)) // 3 % (1 + model.is_real) == number]
        used, renumbered = np.unique(chosen, return_inverse=True)
        model.add_rigid(f"prickle {number}", "spine", (points[used], normals[used], renumbered.reshape(-1, 3)))


HEDGEHOG = replace(
    HAMSTER,
    neck=[(6.5, 9, 5, 4.8), (9, 9, 4.4, 4.4), (11, 9.2, 4, 4)],
    head=replace(
        MOUSE.head,
        at=(12.6, 9.4),
        ear=Ear((2.8, 2, -0.4), (4.6, 4.8, -0.6), 2.8, (0.5, 0, 1), 0.55, 0.42, 0.6, 50),
        nose=[[(8.4, -1, 0.8, 0.85)]],
        nose_colour="#221a18",
        whiskers=0,
    ),
    extras=[_spines],
    triangles=1000,
)


def _hedgehog(hide: Hide) -> None:
    hide.paint("#c4aa84")
    hide.paint("#6b533c", 0.7 * hide.model.is_real * (hide.on_face((6.5, -1, 2.4), soft=1) + hide.on("sock")))
    hide.paint("#54402c", hide.piece("spines"))


def _patched(main: str, patch: str) -> Painter:
    """A guinea pig's: a white blaze and belt, and a rump of another colour."""

    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint(patch, hide.under(hide.z + hide.noise(5), -5, 1))
        blaze = hide.under(hide.points[:, 0] - 0.22 * hide.in_head[:, 2], 0.5, 0.5) * hide.on("head")
        hide.paint("#eeebe5", hide.under(abs(hide.z - 3 + hide.noise(5)), 3, 1) + blaze + hide.piece("jaw"))
        hide.paint("#d4a09a", hide.lining() + hide.on("paw"))

    return paint


def _furred(main: str, pale: str, bare: str = "", scut: bool = False) -> Painter:
    """`bare` is the colour of a naked tail and feet."""

    def paint(hide: Hide) -> None:
        hide.paint(main)
        hide.paint("#2e241c", 0.13 * (hide.topside() + hide.grain) * hide.model.is_real * (main != pale))
        chest = hide.near((12, 10, 3.4, 2.6), (6, 5, 3)) * (1 - hide.on("shank", "head")) + hide.piece("jaw")
        hide.paint(
            pale,
            hide.underside() * (1 - hide.on("tail"))
            + chest
            + 0.7 * hide.round_eye(1.5) * (not bare)
            + hide.piece("tail") * scut,
        )
        hide.paint("#d4a09a", hide.lining())
        hide.paint(bare or main, (hide.on("sock") + hide.piece("tail")) * bool(bare))

    return paint


def _fur(hide: Hide, tail: float) -> np.ndarray:
    face = 0.7 * hide.on("head") * hide.piece("body") * hide.under(hide.in_head[:, 2], 3, 3)
    return np.asarray(1.4 * (hide.on("trunk", "neck", "leg") - hide.on("sock")) + face + tail * hide.piece("tail"))


SPECIES = [
    Species(
        "rabbit",
        RABBIT,
        [
            Coat("brown", "brown, tan", _furred("#9c7b56", "#e8dfd0", scut=True), 2),
            Coat("white", "white", _furred("#eeebe5", "#eeebe5"), 1.5),
            Coat("grey", "gray", _furred("#8f8b88", "#e4e0da", scut=True)),
        ],
        lambda hide: _fur(hide, 1.3),
        also=("bunny",),
        size=1.05,
    ),
    Species(
        "rat",
        MOUSE,
        [
            Coat("grey", "gray", _furred("#7d7671", "#cfc8be", "#cf9f98")),
            Coat("brown", "brown", _furred("#86684a", "#ddd2c0", "#cf9f98")),
        ],
        lambda hide: _fur(hide, 0),
        size=0.56,
    ),
    Species(
        "field mouse",
        replace(MOUSE, head=replace(MOUSE.head, real=1.22, drawn=1.5)),
        [
            Coat("brown", "brown", _furred("#94734f", "#e6ddcd", "#d8a8a0")),
            Coat("grey", "gray", _furred("#8a8580", "#dcd6ce", "#d8a8a0")),
            Coat("white", "white", _furred("#eeebe5", "#eeebe5", "#e0b0a8"), 0.3),
        ],
        lambda hide: _fur(hide, 0),
        size=0.26,
    ),
    Species(
        "hamster",
        HAMSTER,
        [
            Coat("golden", "golden, orange, brown, yellow", _furred("#d29a52", "#f0e9dc", "#e0b0a8"), 3),
            Coat("patched", "brown, white, patched, guinea pig", _patched("#a8642c", "#3a2c24"), 0.3),
        ],
        lambda hide: _fur(hide, 0),
        also=("guinea pig",),
        size=0.42,
    ),
    Species("hedgehog", HEDGEHOG, [Coat("brown", "brown", _hedgehog)], lambda hide: _fur(hide, 0), 2500, size=0.75),
    Species(
        "squirrel",
        SQUIRREL,
        [
            Coat("red", "red, brown, orange", _furred("#b0602c", "#eee4d4")),
            Coat("grey", "gray", _furred("#8c857c", "#e8e2d8")),
        ],
        lambda hide: _fur(hide, 3.2),
        size=0.68,
    ),
]
