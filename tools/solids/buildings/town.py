"""Buildings that are told by a sign or a shape of their own."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.buildings.masses import arched, glazed_entrance, mass
from tools.solids.buildings.parts import (
    Opening,
    Roof,
    four_faces,
    pitched_roof,
    square_line,
    trim_look,
    window,
)
from tools.solids.clay import around
from tools.solids.containers.forms import (
    BROWN,
    CREAM,
    GRAY,
    GREEN,
    RED,
    SKY,
    SLATE,
    WHITE,
    either,
    surface,
    wrapped_lathe,
)
from tools.solids.declaring import thing
from tools.solids.displays.panels import panel
from tools.solids.kit import Kit
from tools.solids.lettering import lettering

LARGE: dict[str, Any] = {"turn": 20, "scales": (0.75, 1.3), "spare_triangles": 800}
# By the words on its sign: its walls in each style, its sign, and its storeys.
SIGNED = {
    "hospital": ("#e6e4de", WHITE, RED, 3),
    "hotel": ("#d9c49c", CREAM, "#8f2438", 3),
    "fire station": ("#9c4a34", "#f58a70", RED, 2),
    "police": ("#b4b4b0", "#cfe0f5", "#1f4a9c", 2),
    "post office": ("#a8583c", "#f9b872", RED, 2),
}


def _signboard(kit: Kit, words: str, colour: str, y: float, width: float) -> None:
    size = min(1.35 * width / len(words), 0.25 * width)
    kit.box(f"sign {colour} satin", (0, y, 0.08), (width, 1.15 * size, 0.16), 0.03, 1)
    lettering(kit, "words #ffffff matte", words.upper(), (0, y, 0.17), size)


@thing("hospital building", "white", "white", options={"words": "hospital", "has_cross": True}, **LARGE)
@thing("hotel", "beige", "beige", options={"words": "hotel"}, **LARGE)
@thing("fire station", "red", "red", options={"words": "fire station"}, **LARGE)
@thing("police station", "gray", "blue", options={"words": "police"}, **LARGE)
@thing("post office", "red", "orange", options={"words": "post office"}, **LARGE)
def signed_block(kit: Kit, words: str, has_cross: bool = False) -> None:
    photo, clipart, sign, storeys = SIGNED[words]
    x, z, storey, ground = either(kit, (6.0, 4.0, 2.9, 4.3), (2.7, 1.6, 1.15, 2.9))
    top, door = ground + (storeys - 1) * storey, Opening(0, 0, *either(kit, (2.4, 2.6), (1.4, 1.95)))
    mass(
        kit,
        either(kit, f"walls {photo} matte mottle tile=3 recolor", f"walls {clipart} satin recolor"),
        (x, z),
        top,
        way=square_line(door),
    )
    mass(kit, trim_look(kit), (x + 0.15, z + 0.15), top + 0.2, top - 0.05)
    size = either(kit, (1.5, 1.5), (0.75, 0.62))
    for quarter, half in four_faces(kit, x, z):
        for across in np.linspace(-half, half, either(kit, 11, 7) - 4 * (quarter % 2))[1::2] * 0.95:
            for level in range(storeys - 1):
                window(kit, Opening(across, ground + storey * (level + 0.2), *size), (2, 1))
            if quarter or abs(across) > 0.1:
                window(kit, Opening(across, 0.95, *size), (2, 1))
    with kit.placed((0, 0, z)):
        glazed_entrance(kit, f"door {sign} satin", door)
        _signboard(kit, words, sign, (door.top + ground) / 2 + 0.1, x * either(kit, 1.1, 1.2) * min(1, len(words) / 8))
        if has_cross:
            with kit.placed((0, top + 0.2 * x, -0.2), scale=0.2 * x):
                kit.box(trim_look(kit), (0, 0, 0), (2, 2, 0.3), 0.1, 2)
                for arm in ((1.5, 0.5, 0.4), (0.5, 1.5, 0.41)):
                    kit.box(f"sign {sign} satin", (0, 0, 0), arm)
    surface(kit, "roof", (0, top + 0.2, -0.2 * z), (x - 0.4, 0.5 * z))


@thing("shop building", "red", "green", "storefront, shopfront", **LARGE)
def shop(kit: Kit) -> None:
    colour, door = either(kit, "#1f5a3c", GREEN), Opening(0, 0, 1.3, 2.1)
    mass(
        kit,
        either(kit, "walls #ffffff matte brickwork recolor", f"walls {CREAM} satin recolor"),
        (3.0, 2.2),
        4.0,
        way=square_line(door),
    )
    mass(kit, trim_look(kit), (3.12, 2.32), 4.2, 3.95)
    with kit.placed((0, 0, 2.2)):
        glazed_entrance(kit, f"door {colour} satin", door)
        kit.box(f"fascia {colour} satin", (0, 3.42, 0.04), (4.2, 0.9, 0.08))
        panel(kit, "sign #f6f0dc matte", (0, 3.42, 0.09), (2.0, 0.37), says="SHOP")
        for x in (-1.85, 1.85):
            window(kit, Opening(x, 0.6, 1.6, 1.5), (1, 1))
        for step, x in enumerate(np.linspace(-2.7, 2.7, 13)):
            look = f"awning {WHITE if step % 2 else either(kit, '#b8221e', RED)} matte"
            kit.beam(look, (x, 2.9, 0), (x, 2.45, 0.9), (0.45, 0.03))
            kit.box(look, (x, 2.36, 0.9), (0.45, 0.2, 0.03))


@thing("skyscraper", "blue", "blue", drawn=0.16, **LARGE)
def skyscraper(kit: Kit) -> None:
    frame, glass = (
        either(kit, "frame #b9bcc0 satin", f"frame {WHITE} satin"),
        either(kit, "glass #4a7396 roughness=0.15 metallic=0.4 recolor", f"glass {SKY} gloss recolor"),
    )
    for half, low, high in ((9, 0, 42), (7, 42, 56), (4, 56, 63)):
        kit.block(glass, (-half, low, -half), (half, high, half))
        for y in np.arange(low + 3.5, high + 0.1, 3.5):
            kit.box(frame, (0, y, 0), (2 * half + 0.3, 0.7, 2 * half + 0.3))
        for _, x in ((side, x) for side in around(kit, 4) for x in np.linspace(-half, half, round(half / 1.5) + 1)[1:]):
            kit.box(frame, (x, (low + high) / 2, half), (0.45, high - low, 0.45))
    kit.tube(frame, [(0, 63, 0), (0, 73, 0)], (0.6, 0.15), 6)


@thing("windmill", "white", "beige", drawn=0.55, **LARGE)
def windmill(kit: Kit) -> None:
    wood = either(kit, "wood #5a422c timber", f"wood {BROWN} satin")
    wrapped_lathe(
        kit,
        either(kit, "walls #e6e2d6 matte mottle recolor", f"walls {CREAM} satin recolor"),
        [(2.6, 0), (2.1, 4), (1.6, 8)],
        (5, 0.3),
        24,
    )
    kit.lathe(
        either(kit, "cap #4a4038 matte", f"cap {RED} satin"),
        [(1.85, 7.9), (1.7, 8.8), (1.0, 9.7), (0, 10.1)],
        24,
        crease=80,
    )
    with kit.placed((0, 0, 2.58), (-7, 0, 0)):
        arched(kit, Opening(0, 0, 1.2, 2.3), wood, trim_look(kit), 0.12)
        window(kit, Opening(0, 4, 0.7, 0.9))
    with kit.placed((0, 8.3, 2.3), (83, 0, 0)):
        kit.lathe(wood, [(0.3, -1), (0.3, 0.2), (0, 0.35)], 10)
        for _ in around(kit, 4, 35):
            kit.box(wood, (0, 0, 2.8), (0.16, 0.16, 5.6))
            kit.box(f"sails {either(kit, '#e9e2cc', WHITE)} matte", (0.62, -0.02, 3.4), (1.15, 0.02, 4.2))
            for z in np.linspace(1.3, 5.5, 8):
                kit.box(wood, (0.62, 0.02, z), (1.25, 0.06, 0.06))
            kit.box(wood, (1.22, 0.02, 3.4), (0.06, 0.06, 4.2))


@thing("wind turbine", "white", "white", drawn=0.25, turn=15, spare_triangles=0)
def wind_turbine(kit: Kit) -> None:
    look = f"body {either(kit, '#eeeeec', WHITE)} satin"
    kit.lathe(look, [(1.0, 0), (0.55, 24)], 14)
    kit.ball(look, (0, 24.4, 0.2), (0.95, 0.95, 2.4))
    with kit.placed((0, 24.4, 1.9), (90, 0, 0), (1, 0.3, 1)):
        for _ in around(kit, 3, 160):
            kit.tube(
                look, [(0, 0, 0), (0, 0, 1.4), (0.3, 0, 3), (0.1, 0, 9), (0, 0, 13)], (0.45, 0.45, 0.85, 0.45, 0.1), 10
            )


@thing("silo", "gray", "gray", drawn=0.55, turn=0, has_front=False)
def silo(kit: Kit) -> None:
    look = either(kit, "walls #b4b8bc satin metallic=0.4 recolor", f"walls {GRAY} satin recolor")
    kit.lathe(look, [(2 + out, y + rise) for y in range(9) for out, rise in ((0, 0), (0, 0.88), (0.04, 0.94))], 28)
    kit.lathe(
        either(kit, "dome #9c2c24 satin", f"dome {RED} satin"),
        [(2.1, 8.9), (1.9, 9.8), (1.2, 10.6), (0, 10.9)],
        28,
        crease=80,
    )
    for x in (-0.25, 0.25):
        kit.tube(f"ladder {SLATE} satin", [(x, 0, 2.12), (x, 9, 2.12)], 0.035, 5)
    for y in np.arange(0.3, 9, 0.4):
        kit.box(f"ladder {SLATE} satin", (0, y, 2.12), (0.5, 0.04, 0.04))


@thing("greenhouse", "white", "white", "glasshouse", turn=28)
def greenhouse(kit: Kit) -> None:
    frame, end = f"frame {WHITE} satin recolor", np.array([(-1.3, 0), (-1.3, 1.8), (0, 2.6), (1.3, 1.8), (1.3, 0)])
    kit.prism("glass #bfe0dc glass opacity=0.3", end, -1.8, 1.8)
    for z, step in ((z, step) for z in np.linspace(-1.8, 1.8, 6) for step in range(4)):
        kit.beam(frame, (*end[step], z), (*end[step + 1], z), (0.05, 0.05))
    for x, y in (*end[1:4], (-1.3, 0.03), (1.3, 0.03), (-1.3, 0.9), (1.3, 0.9)):
        kit.box(frame, (x, y, 0), (0.055, 0.055, 3.6))
    for z in (-1.8, 1.8):
        kit.box(frame, (0, 1.8, z), (2.6, 0.05, 0.05))
        for x in (-0.42, 0.42):
            kit.box(frame, (x, 1.17, z), (0.05, 2.34, 0.05))
    for x, z in ((x, z) for x in (-0.9, 0.9) for z in np.linspace(-1.4, 1.4, 5)):
        kit.lathe("pots #b8623a matte", [(0.13, 0), (0.19, 0.3), (0, 0.3)], 10, (x, 0, z))
        for step in range(4):
            kit.ball(
                f"plants {either(kit, '#3f7a2a', GREEN)} matte",
                (x + 0.08 * np.sin(step * 2.5 + z), 0.42 + 0.16 * step, z + 0.08 * np.cos(step * 2.5)),
                0.2 - 0.03 * step,
                6,
            )


@thing("chicken coop", "red", "red", "coop, henhouse", turn=25)
def chicken_coop(kit: Kit) -> None:
    walls, wood = (
        either(kit, "walls #9c3228 timber boarding recolor", f"walls {RED} satin recolor"),
        either(kit, "wood #9a7a55 timber", f"wood {BROWN} satin"),
    )
    mass(kit, walls, (0.65, 0.6), 1.3, 0.45)
    pitched_roof(
        kit,
        Roof(0.65, 0.6, 1.3, 1.75, 0.14, 0.05),
        either(kit, "roof #55565e matte roofing tile=1.2", f"roof {SLATE} satin"),
        trim_look(kit),
        walls,
    )
    for _ in around(kit, 4):
        kit.box(wood, (0.54, 0.23, 0.54), (0.08, 0.46, 0.08))
    with kit.placed((0, 0, 0.6)):
        arched(kit, Opening(0, 0.5, 0.38, 0.52), "doorway #1c1612 matte", trim_look(kit), 0.05)
    kit.beam(wood, (0, 0.48, 0.6), (0, 0.02, 1.5), (0.36, 0.03))
    for at in np.linspace((0, 0.45, 0.72), (0, 0.1, 1.4), 5):
        kit.box(wood, at, (0.36, 0.03, 0.03))


@thing("playhouse", "yellow", "yellow", "wendy house, clubhouse", turn=22)
def playhouse(kit: Kit) -> None:
    walls = either(kit, "walls #e6c45c timber boarding recolor", "walls #ffd96a satin recolor")
    kit.prism(
        walls,
        [(0.9, 0), (0.9, 1.45), (-0.9, 1.45), (-0.9, 0), (-0.33, 0), (-0.33, 1.3), (0.33, 1.3), (0.33, 0)],
        -0.7,
        0.7,
    )
    kit.box("inside #4a3a2c matte", (0, 0.7, -0.66), (0.7, 1.4, 0.06))
    pitched_roof(
        kit, Roof(0.9, 0.7, 1.45, 2.05, 0.18, 0.06), f"roof {either(kit, '#a82c24', RED)} satin", trim_look(kit), walls
    )
    for quarter, _ in four_faces(kit, 0.9, 0.7):
        for x, sill, size in ((0, 0.65, 0.5),) if quarter else ((0, 1.5, 0.2),):
            window(kit, Opening(x, sill, size, size))
    kit.space("hollow", (-0.31, 0, -0.5), (0.31, 1.28, 0.7), name="doorway", seen="front")
