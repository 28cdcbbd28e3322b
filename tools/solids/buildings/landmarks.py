"""Large buildings. In clip art they are far smaller than life, with doors that still suit its people."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tools.solids.buildings.masses import arched, arched_entrance, flag, glazed_entrance, mass
from tools.solids.buildings.parts import (
    Opening,
    Roof,
    arch_line,
    four_faces,
    in_courses,
    pane_look,
    pitched_roof,
    shaded,
    square_line,
    trim_look,
    window,
)
from tools.solids.containers.forms import (
    BLUE,
    BROWN,
    DARK_BROWN,
    GRAY,
    GREEN,
    RED,
    SLATE,
    WHITE,
    YELLOW,
    disc,
    either,
    in_both_styles,
    ring,
    surface,
    upright,
    wrapped_lathe,
)
from tools.solids.kit import Kit


def _clock(kit: Kit, at: tuple[float, float], radius: float) -> None:
    ink = f"hands {either(kit, '#222224', SLATE)} satin"
    with kit.placed((*at, 0), scale=radius):
        disc(kit, ink, (0, 0, 0), 1.1, 0.1, 28)
        disc(kit, f"dial {WHITE} satin", (0, 0, 0.08), 0.97, 0.06, 28)
        for degrees, length in ((0, 0.75), (-115, 0.52)):
            with kit.placed(turn=(0, 0, degrees)):
                kit.box(ink, (0, length / 2 - 0.05, 0.16), (0.12, length, 0.03))


@in_both_styles("building-solid-1", "red brick", "gray", also=("office building",), scales=(0.75, 1.4), turn=22)
def town_block(kit: Kit) -> None:
    x, z, storey, storeys, bays = either(kit, (6.0, 4.5, 3.0, 4, 5), (2.1, 1.6, 1.2, 4, 3))
    ground = either(kit, 3.4, 2.4)
    top = ground + (storeys - 1) * storey + 0.3
    stone = either(kit, "stone #c4bdae matte mottle tile=2", f"stone {WHITE} satin")
    door = Opening(0, 0, *either(kit, (1.9, 2.6), (1.15, 1.95)))
    mass(
        kit,
        either(kit, "walls #ffffff matte brickwork recolor", "walls #b7b3cb satin recolor"),
        (x, z),
        top,
        way=square_line(door),
    )
    for _ in kit.both_sides():
        kit.block(
            stone,
            (door.right + 0.05, 0, -z - 0.06),
            (x + 0.06, either(kit, 0.6, 0.25), z + 0.06),
            either(kit, 0, 0.05),
            2,
        )
    for low, high, out in ((ground - 0.15, ground + 0.08, 0.09), (top - 0.2, top + 0.15, 0.22)):
        mass(kit, stone, (x + out, z + out), high, low)
    mass(
        kit, either(kit, "roof #6a6967 stone tile=2", "roof #8f8aa8 matte"), (x - 0.15, z - 0.15), top + 0.17, top - 0.1
    )
    size = either(kit, (1.2, 1.65), (0.72, 0.62))
    for quarter, half in four_faces(kit, x, z):
        count = bays - quarter % 2 * either(kit, 2, 1)
        for across in (np.arange(count) + 0.5) * 2 * half * 0.94 / count - half * 0.94:
            for level in range(storeys - 1):
                window(kit, Opening(across, ground + storey * (level + 0.26), *size), either(kit, (2, 2), (1, 1)))
            if quarter or abs(across) > 0.1:
                window(kit, Opening(across, 0.95, size[0], either(kit, 1.8, 0.95)), either(kit, (2, 2), (1, 1)))
    with kit.placed((0, 0, z)):
        glazed_entrance(kit, either(kit, "door #2d3c4a satin", f"door {SLATE} satin"), door)
    surface(kit, "roof", (0, top + 0.17, z * 0.55), (x - 0.4, z * 0.3))


@in_both_styles("school-building-solid-1", "red brick", "orange", also=("schoolhouse",), scales=(0.75, 1.3), turn=16)
def school(kit: Kit) -> None:
    x, z, eave, ridge, porch = either(kit, (8.0, 3.5, 6.4, 8.4, 2.1), (3.5, 1.5, 2.7, 3.7, 1.2))
    walls = either(kit, "walls #ffffff matte brickwork recolor", "walls #f9b872 satin recolor")
    roofing, thick = either(kit, ("roof #5b5c63 matte roofing", 0.14), (f"roof {RED} satin", 0.18))
    door = Opening(0, 0, *either(kit, (2.0, 2.6), (1.3, 1.95)))
    mass(kit, walls, (x, z), eave + either(kit, 0, 0.04), way=square_line(door))
    with kit.placed(turn=(0, 90, 0)):
        pitched_roof(kit, Roof(z, x, eave, ridge, thick * 2, thick, is_perch=False), roofing, trim_look(kit), walls)
    size, sills = either(kit, ((1.25, 1.8), (0.9, 3.9)), ((0.62, 1.15), (0.9,)))
    for quarter, half in four_faces(kit, x, z):
        wing = np.linspace(porch, half, either(kit, 7, 5))[1::2] - 0.04
        for across in (-half * 0.42, half * 0.42) if quarter % 2 else (*wing, *-wing):
            for sill in sills:
                window(kit, Opening(across, sill, *size), (2, either(kit, 3, 2)))
    tower, reach = eave + either(kit, 1.9, 1.15), z / 2 + 0.25
    with kit.placed((0, 0, reach)):
        mass(kit, walls, (porch, reach), tower + either(kit, 0, 0.04), way=square_line(door))
        pitched_roof(
            kit, Roof(porch, reach, tower, tower + porch * 0.75, thick * 1.6, thick), roofing, trim_look(kit), walls
        )
        flag(kit, either(kit, "#2f5fa8", GREEN), (0, tower + porch * 0.75 + thick, -reach * 0.9), either(kit, 2.2, 1.1))
        with kit.placed((0, 0, reach)):
            glazed_entrance(kit, either(kit, "door #2c4a70 satin", f"door {BLUE} satin"), door)
            _clock(kit, (0, tower - either(kit, 0.5, 0.25)), porch * 0.38)
            _school_sign(kit, door.top + either(kit, 1.0, 0.62), porch * 0.27)
            if not kit.is_clipart:
                window(kit, Opening(0, 4.6, 2.2, 1.5), (4, 2))


# Strokes of capital letters, in a cell that is 2 wide and 4 high.
_ROUND = [
    (1, 0),
    (0.3, 0.3),
    (0, 1.2),
    (0, 2.8),
    (0.3, 3.7),
    (1, 4),
    (1.7, 3.7),
    (2, 2.8),
    (2, 1.2),
    (1.7, 0.3),
    (1, 0),
    (0.8, 0.05),
]
_STROKES: dict[str, list[Sequence[tuple[float, float]]]] = {
    "S": [
        [
            (0, 0.6),
            (0.5, 0.1),
            (1.1, 0),
            (1.8, 0.4),
            (2, 1.1),
            (1.6, 1.8),
            (0.5, 2.3),
            (0.1, 3),
            (0.3, 3.7),
            (1, 4),
            (1.9, 3.5),
        ]
    ],
    "C": [[(2, 0.7), (1.6, 0.15), *_ROUND[:6], (1.6, 3.85), (2, 3.3)]],
    "H": [[(0, -0.2), (0, 4.2)], [(2, -0.2), (2, 4.2)], [(0, 2), (2, 2)]],
    "O": [_ROUND],
    "L": [[(0, 4.2), (0, -0.2)], [(0, 0.05), (2, 0.05)]],
}


def _school_sign(kit: Kit, y: float, pitch: float) -> None:
    kit.box(trim_look(kit), (0, y, 0.02), (pitch * 6.7, pitch * 1.8, 0.1), 0.04, 1)
    for place, letter in enumerate("SCHOOL", -3):
        with kit.placed(((place + 0.2) * pitch, y - 0.58 * pitch, 0.07), scale=pitch * 0.29):
            for stroke in _STROKES[letter]:
                kit.tube(f"letters {either(kit, '#22304a', SLATE)} satin", upright(stroke), 0.33, 6)


@in_both_styles("church-solid-1", "gray stone", "beige", 0.5, scales=(0.7, 1.4), turn=30)
def church(kit: Kit) -> None:
    x, z, eave, ridge = 4.2, either(kit, 6.5, 4.2), 4.8, 8.2
    tower, belfry, spire = either(kit, (2.0, 11.5, 17.0), (2.2, 10.0, 13.0))
    walls = either(kit, "walls #ffffff matte stonework tile=3.2 recolor", "walls #fbdcae satin recolor")
    dressed = either(kit, "dressings #c9c2b2 matte", f"dressings {WHITE} satin")
    roofing, thick = either(kit, ("roof #55565e matte roofing", 0.16), (f"roof {DARK_BROWN} satin", 0.36))
    door = Opening(0, 0, *either(kit, (2.0, 3.3), (2.3, 4.1)))
    mass(kit, walls, (x, z), eave + either(kit, 0, 0.04), way=arch_line(door))
    pitched_roof(kit, Roof(x, z, eave, ridge, 0.4, thick, is_perch=False), roofing, dressed, walls)
    for quarter, half in four_faces(kit, x, z):
        bays = np.linspace(-half, half, either(kit, 9, 7))
        for across in bays[1::2] if quarter % 2 else (-3.15, 3.15):
            arched(kit, Opening(across, 1.5, 1.05, 2.5), pane_look(kit), dressed, 0.18)
        for across in bays[2:-1:2] if quarter % 2 and not kit.is_clipart else ():
            with kit.placed((across, 0, 0.2)):
                mass(kit, walls, (0.28, 0.3), 3.6)
    with kit.placed((0, 0, z - tower + 0.9)):
        mass(kit, walls, (tower, tower), belfry, way=arch_line(door))
        for y in (belfry - 3.3, belfry):
            mass(kit, dressed, (tower + 0.14, tower + 0.14), y + 0.15, y - 0.15)
        for _ in four_faces(kit, tower, tower):
            arched(
                kit,
                Opening(0, belfry - 2.75, 1.3, 2.1),
                either(kit, "louvres #4a4038 matte siding tile=2.4", pane_look(kit)),
                dressed,
                0.18,
            )
        with kit.placed((0, 0, tower)):
            arched_entrance(
                kit, door, either(kit, "door #5b3823 timber upright-boarding", f"door {BROWN} satin"), dressed, 0.3
            )
            disc(kit, dressed, (0, either(kit, 5.9, 5.4), 0), 0.85, 0.12, 28)
            disc(kit, pane_look(kit), (0, either(kit, 5.9, 5.4), 0.1), 0.65, 0.04, 28)
        with in_courses(kit, roofing), kit.placed(turn=(0, 45, 0)):
            kit.lathe(
                roofing,
                [(0, belfry + 0.15), (tower * 1.62, belfry + 0.15), (tower * 1.1, belfry + 1), (0.08, spire)],
                4,
            )
        gold, bar = either(kit, ("cross #c4a555 metal", 0.16), (f"cross {YELLOW} satin", 0.34))
        kit.box(gold, (0, spire + 0.7, 0), (bar, 2, bar), bar / 4, 2)
        kit.box(gold, (0, spire + 1.1, 0), (1.2, bar, bar * 0.95), bar / 4, 2)
    surface(kit, "roof", (0, ridge + thick * either(kit, 1.44, 1.95), -z / 2), (thick / 2, z * 0.3))


@in_both_styles("lighthouse-solid-1", "white red", "white red", 0.45, scales=(0.65, 1.4), turn=10)
def lighthouse(kit: Kit) -> None:
    foot, neck, gallery = either(kit, (2.5, 1.55, 13.0), (2.9, 1.9, 11.0))
    white = either(kit, "walls #e9e6de matte mottle tile=4", f"walls {WHITE} satin")
    red = either(kit, "bands #b02a26 satin mottle tile=4 recolor", f"bands {RED} satin recolor")
    iron = either(kit, "iron #2a2b2e satin", f"iron {SLATE} satin")
    levels = np.c_[np.linspace(foot, neck, 6), np.linspace(0, gallery, 6)]
    for band in range(5):
        wrapped_lathe(kit, (white, red)[band % 2], levels[band : band + 2], (3, 0.25), 40)
    kit.lathe(
        either(kit, "plinth #98948b stone tile=2", f"plinth {GRAY} satin"),
        [(foot + 0.25, 0), (foot + 0.25, 0.3), (foot - 0.2, 0.4)],
        40,
    )
    deck, gauge = neck + 0.8, either(kit, 0.04, 0.09)
    kit.lathe(iron, [(neck, gallery - 0.5), (deck, gallery), (deck, gallery + 0.2), (0, gallery + 0.2)], 32)
    for y in (0.7, 1.2):
        ring(kit, iron, deck - 0.1, gallery + y, gauge, 32)
    lamp = neck * 0.7
    for number in range(12):
        with kit.placed(turn=(0, 15 + 30 * number, 0)):
            kit.tube(iron, [(0, gallery + 0.2, deck - 0.1), (0, gallery + 1.2, deck - 0.1)], gauge, 6)
            kit.tube(iron, [(0, gallery + 0.8, lamp), (0, gallery + 2.6, lamp)], gauge, 6)
    kit.lathe(white, [(lamp + 0.05, gallery + 0.2), (lamp + 0.05, gallery + 0.9), (0, gallery + 0.9)], 24)
    kit.lathe(
        f"lantern {either(kit, '#f6e3a0', YELLOW)} gloss",
        [(lamp - 0.02, gallery + 0.9), (lamp - 0.02, gallery + 2.6)],
        24,
    )
    kit.lathe(
        red,
        [
            (0, gallery + 2.6),
            (lamp + 0.35, gallery + 2.6),
            (lamp + 0.3, gallery + 2.8),
            (lamp * 0.6, gallery + 3.5),
            (0, gallery + 3.9),
        ],
        24,
    )
    kit.ball(iron, (0, gallery + 4.05, 0), 0.25, 12)
    lean = -np.degrees(np.arctan2(foot - neck, gallery))
    with kit.placed((0, 0, foot), (lean, 0, 0)):
        arched(
            kit,
            Opening(0, 0.35, *either(kit, (1.05, 2.1), (1.7, 3.6))),
            either(kit, "door #27493c satin", f"door {BLUE} satin"),
            shaded(white, 0.85),
            0.16,
        )
        for share in (0.46, 0.82):
            arched(kit, Opening(0, gallery * share, 0.7, 1.2), pane_look(kit), shaded(white, 0.85), 0.12)


@in_both_styles("factory-solid-1", "red brick", "gray", 0.5, scales=(0.7, 1.5), turn=18)
def factory(kit: Kit) -> None:
    x, z, eave, tooth, bays = either(kit, (9.0, 5.0, 6.0, 2.4, 4), (6.0, 3.2, 5.2, 1.9, 3))
    walls = either(kit, "walls #ffffff matte brickwork tile=1.8 recolor", "walls #b7b3cb satin recolor")
    roofing, thick = either(kit, ("roof #62666b satin siding", 0.14), (f"roof {SLATE} satin", 0.3))
    pitch = 2 * x / bays
    door = Opening(pitch / 2 - x, 0, 3.0, 4.0)
    mass(kit, walls, (x, z), eave + 0.04, way=square_line(door))
    for left in np.arange(bays) * pitch - x:
        with in_courses(kit, walls):
            kit.prism(walls, [(left, eave), (left + pitch, eave), (left + pitch, eave + tooth)], -z, z)
        slope = np.array([(left, eave), (left + pitch + 0.15, eave + tooth + 0.08)])
        kit.prism(roofing, [*slope, *(slope[::-1] + np.array([0, thick]))], -z - 0.2, z + 0.2)
        kit.block(
            pane_look(kit),
            (left + pitch - 0.02, eave + 0.6, 0.4 - z),
            (left + pitch + 0.02, eave + tooth - 0.3, z - 0.4),
        )
    for quarter, half in four_faces(kit, x, z):
        places = (-half * 0.45, half * 0.45) if quarter % 2 else (np.arange(bays)[quarter == 0 :] + 0.5) * pitch - x
        for across in places:
            window(kit, Opening(across, 1.7, pitch * 0.52, 2.5), either(kit, (4, 4), (2, 2)))
        if quarter == 0:
            glazed_entrance(kit, either(kit, "door #3d5560 satin", f"door {BLUE} satin"), door)
    stack = either(kit, ("stacks #ffffff matte brickwork",) * 2, (f"stacks {RED} satin", f"stripes {WHITE} satin"))
    levels = np.c_[np.linspace(0.95, 0.65, 6), np.linspace(eave, eave + either(kit, 9.5, 7), 6)]
    for across in (x * 0.12, x * 0.58):
        with kit.placed((across, 0, -z * 0.4)):
            for band in range(5):
                wrapped_lathe(kit, stack[band % 2], levels[band : band + 2], (3, 0.55), 20)
            top = levels[-1, 1]
            kit.lathe(
                f"soot {either(kit, '#38322f', SLATE)} matte",
                [(0.65, top), (0.8, top), (0.8, top + 0.35), (0.5, top + 0.35), (0, top - 1)],
                20,
            )
