"""Playgrounds and fairs."""

from __future__ import annotations

import math

import numpy as np

from tools.solids.clay import around, pick
from tools.solids.containers.forms import BLUE, GREEN, RED, SLATE, YELLOW, arc, either, ring, round_hollow, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.outdoors.common import ALL_ROUND, bars, painted, steel, stout, timber


def _brights(kit: Kit, name: str) -> str:
    return f"{name} " + either(kit, "#c8281e #e8b414 #1f62b4 #2f8f3c", f"{RED} {YELLOW} {BLUE} {GREEN}") + " satin"


@thing("play tunnel", "colorful", "colorful", scales=(0.9, 1.4), turn=50)
def play_tunnel(kit: Kit) -> None:
    looks = _brights(kit, "cloth").split()[1:-1]
    for number, z in enumerate(np.linspace(-0.7, 0.7, 6)[:-1]):
        with kit.placed((0, 0.42, z), (90, 0, 0)):
            profile = [(0.4, 0), (0.43, 0.01), (0.405, 0.14), (0.43, 0.27), (0.4, 0.28), (0.39, 0.14), (0.4, 0)]
            kit.lathe(f"band{number} {looks[number % len(looks)]} satin", profile, 28)
    kit.space("passage", (-0.3, 0.03, -0.7), (0.3, 0.76, 0.7), name="way")
    kit.space("hollow", (-0.2, 0.13, -0.7), (0.2, 0.7, 0.7), name="inside", seen="front")


@thing("trampoline", "blue black", "blue", scales=(0.8, 1.3), **ALL_ROUND)
def trampoline(kit: Kit) -> None:
    kit.lathe(
        painted(kit, "pad", "#1f56b0", BLUE),
        [(1.0, 0.6), (1.03, 0.635), (1.24, 0.635), (1.28, 0.6), (1.27, 0.54), (1.2, 0.54)],
        40,
    )
    kit.lathe(either(kit, "mat #1d1e21 cloth", f"mat {SLATE} matte"), [(1.02, 0.6), (0, 0.6)], 40)
    for _ in around(kit, 4):
        path = rounded(
            [
                (-0.55, 0.56, 1.08),
                (-0.55, 0.1, 1.08),
                (-0.55, 0.02, 1.08),
                (0.55, 0.02, 1.08),
                (0.55, 0.1, 1.08),
                (0.55, 0.56, 1.08),
            ],
            1,
        )
        kit.tube(steel(kit), path, stout(kit, 0.022), 8)
    surface(kit, "top", (0, 0.6, 0), (0.8, 0.8), round=True)
    kit.space("clearance", (-0.5, 0, -0.8), (0.5, 0.54, 0.8))


@thing("seesaw", "red", "red", "teeter totter", turn=10, has_front=False)
def seesaw(kit: Kit) -> None:
    with kit.placed((0, 0.5, 0), (0, 0, 9)):
        kit.box(painted(kit, "plank", "#c8281e", RED), (0, 0, 0), (3.0, 0.06, 0.22), 0.02)
        for _ in kit.both_sides():
            kit.box(pick(_brights(kit, "seats"), 1), (1.3, 0.04, 0), (0.38, 0.03, 0.28), 0.014)
            bars(
                kit,
                pick(_brights(kit, "frame"), 2),
                [(0.98, 0, 0), (0.98, 0.3, 0), (0.98, 0.3, 0.13), (0.98, 0.3, -0.13)],
                stout(kit, 0.016),
            )
            kit.grip((0.98, 0.3, 0))
    for z in (-0.15, 0.15):
        bars(kit, pick(_brights(kit, "frame"), 2), [(-0.3, 0.03, z), (0, 0.5, z), (0.3, 0.03, z)], stout(kit, 0.028))
    for side in (-1, 1):
        surface(kit, "seat", (1.278 * side, 0.555 + 0.203 * side, 0), (0.1, 0.12))


@thing("climbing frame", "red blue", "red blue", "jungle gym, monkey bars", turn=22, has_front=False)
def climbing_frame(kit: Kit) -> None:
    looks = _brights(kit, "bars")
    for _ in kit.both_sides():
        for z in (-0.4, 0.4):
            bars(kit, pick(looks, 0), [(1.3, 0.03, z), (1.3, 1.9, z)], stout(kit, 0.035))
            kit.tube(pick(looks, 2), [(0, 1.9, z), (1.3, 1.9, z)], stout(kit, 0.032), 8)
        for y in np.linspace(0.3, 1.55, 5):
            kit.tube(pick(looks, 1), [(1.3, y, -0.4), (1.3, y, 0.4)], stout(kit, 0.018), 8)
        for x in np.linspace(0.16, 1.3, 5):
            kit.tube(pick(looks, 1), [(x, 1.9, -0.4), (x, 1.9, 0.4)], stout(kit, 0.018), 8)
        kit.grip((0.16, 1.9, 0))
    surface(kit, "rail", (0, 1.9 + stout(kit, 0.032), 0.4), (1.1, 0.02))


@thing("merry-go-round", "red yellow", "red yellow", **ALL_ROUND)
def roundabout(kit: Kit) -> None:
    looks = _brights(kit, "deck")
    kit.lathe(
        lambda at: pick(looks, int((math.atan2(at[0], at[2]) + math.pi) / math.tau * 8)),
        [(0.9, 0.1), (1.1, 0.12), (1.1, 0.2), (0, 0.2)],
        40,
    )
    kit.lathe(steel(kit), [(0.2, 0), (0.06, 0.2), (0.06, 0.85), (0, 0.88)], 12)
    for _ in around(kit, 4, 45):
        kit.tube(
            steel(kit),
            rounded([(0, 0.82, 0), (0, 0.82, 0.7), (0, 0.82, 0.98), (0, 0.55, 0.98), (0, 0.2, 0.98)], 2),
            stout(kit, 0.02),
            8,
        )
    surface(kit, "top", (0, 0.2, 0.7), (0.35, 0.25))


@thing("paddling pool", "blue", "blue", "kiddie pool, wading pool", scales=(0.8, 1.5), **ALL_ROUND)
def paddling_pool(kit: Kit) -> None:
    for step in range(3):
        ring(kit, pick(_brights(kit, "rings"), 2 - step % 2), 0.85, 0.06 + 0.1 * step, 0.062, 36)
    kit.lathe("water #5cb8e8 gloss", [(0.82, 0.12), (0, 0.12)], 36)
    round_hollow(kit, 0.12, 0.32, 0.72)


@thing("ramp", "brown", "blue", "skate ramp, quarter pipe, half pipe", turn=55, scales=(0.7, 1.5))
def ramp(kit: Kit) -> None:
    curve = arc((-1.2, 2.2), 2.2, -90, -33, 12)
    with kit.placed(turn=(0, 90, 0)):
        kit.prism(
            either(kit, "sides #8f6f48 timber", "sides #7a5ac8 satin"),
            [*np.add(curve, (0.02, 0)), (1.5, curve[-1, 1]), (1.5, 0)],
            -1.1,
            1.1,
        )
        deck = either(kit, "deck #c9a670 wood tile=2 recolor", f"deck {BLUE} satin recolor")
        kit.skin(deck, [np.c_[np.add(curve, (0, 0.012)), np.full(12, z)] for z in (-1.12, 1.12)], closed=False)
        kit.block(deck, (0.66, 0.99, -1.12), (1.53, 1.02, 1.12), 0.006)
        kit.tube(steel(kit), [(0.65, 1.0, -1.13), (0.65, 1.0, 1.13)], 0.032, 8)
    surface(kit, "top", (0, 1.02, -1.1), (1.0, 0.36))


@thing("hurdle", "white red", "white red", "obstacle", turn=25, has_front=False, scales=(0.6, 1.6))
def hurdle(kit: Kit) -> None:
    white = "frame #f1efe9 satin"
    for _ in kit.both_sides():
        kit.box(white, (0.7, 0.42, 0), (0.06, 0.84, 0.06), 0.008)
        kit.box(white, (0.7, 0.025, 0), (0.07, 0.05, 0.5), 0.008)
    for y, step in ((y, step) for y in (0.3, 0.58) for step in range(7)):
        kit.tube(
            white if step % 2 else painted(kit, "stripes", "#c8281e", RED),
            [(0.2 * step - 0.7, y, 0), (0.2 * step - 0.5, y, 0)],
            stout(kit, 0.026),
            10,
        )


@thing("tire", "black", "black", turn=25, has_front=False)
def tire(kit: Kit) -> None:
    rubber = f"rubber {either(kit, '#232325', SLATE)} rubber"
    with kit.placed(turn=(90, 0, 0)):
        kit.lathe(
            rubber,
            [
                (0.21, -0.07),
                (0.2, -0.09),
                (0.26, -0.11),
                (0.31, -0.1),
                (0.325, -0.07),
                (0.325, 0.07),
                (0.31, 0.1),
                (0.26, 0.11),
                (0.2, 0.09),
                (0.21, 0.07),
            ],
            36,
        )
        for number in around(kit, 56):
            kit.box(rubber, (0, 0.05 * (-1) ** number, 0.325), (0.05, 0.09, 0.022))


@thing("wheel", "brown", "brown", "wagon wheel", turn=20, has_front=False)
def wheel(kit: Kit) -> None:
    with kit.placed(turn=(90, 0, 0)):
        kit.lathe(timber(kit), [(0.34, -0.025), (0.39, -0.025), (0.39, 0.025), (0.34, 0.025), (0.34, -0.025)], 32)
        kit.lathe(steel(kit), [(0.39, -0.028), (0.4, -0.028), (0.4, 0.028), (0.39, 0.028)], 32)
        kit.lathe(timber(kit), [(0, -0.07), (0.05, -0.07), (0.07, 0), (0.05, 0.07), (0, 0.07)], 14)
        for _ in around(kit, 12):
            kit.tube(timber(kit), [(0, 0, 0.05), (0, 0, 0.35)], stout(kit, 0.014), 6)


@thing("ferris wheel", "white", "white", turn=15, has_front=False, drawn=0.4, spare_triangles=0)
def ferris_wheel(kit: Kit) -> None:
    look, rim = either(kit, "frame #e6e6e2 satin", "frame #cfc9ec satin"), circle(12)
    for z in (-0.9, 0.9):
        for out in (8.0, 5.5):
            kit.tube(look, np.c_[arc((0, 10.5), out, 0, 360, 37), np.full(37, z)], stout(kit, 0.1), 5)
        for x, y in rim:
            kit.tube(look, [(0, 10.5, z), (8 * x, 10.5 + 8 * y, z)], stout(kit, 0.07), 5)
        bars(kit, look, [(-4.5, 0.2, 2.4 * z), (0, 10.5, 1.3 * z), (4.5, 0.2, 2.4 * z)], stout(kit, 0.22))
    for number, (x, y) in enumerate(8 * rim):
        with kit.placed((x, 10.5 + y, 0)):
            colour = pick(_brights(kit, "cars"), number)
            kit.lathe(colour, [(0, -2.0), (0.7, -1.95), (0.9, -1.2), (0.8, -1.2), (0, -1.7)], 12)
            kit.lathe(colour, [(0.95, -0.45), (0.5, -0.15), (0, 0)], 12)
            kit.tube(look, [(0, -1.8, 0), (0, 0, 0)], 0.06, 5)


@thing("kick scooter", "blue", "blue", "push scooter", turn=72)
def kick_scooter(kit: Kit) -> None:
    paint = painted(kit, "deck", "#1f62b4", BLUE)
    kit.box(paint, (0, 0.075, -0.03), (0.13, 0.03, 0.46), 0.012)
    bars(kit, paint, [(0, 0.08, 0.18), (0, 0.21, 0.29)], 0.02)
    bars(
        kit, steel(kit), [(0, 0.13, 0.305), (0, 0.78, 0.22), (0.17, 0.78, 0.22), (-0.17, 0.78, 0.22)], stout(kit, 0.013)
    )
    for _ in kit.both_sides():
        kit.tube(paint, [(0.09, 0.78, 0.22), (0.2, 0.78, 0.22)], stout(kit, 0.018), 8)
        kit.grip((0.15, 0.78, 0.22))
    for z in (0.315, -0.3):
        with kit.placed((0, 0.065, z), (0, 0, 90)):
            ring(kit, f"tyres {SLATE} rubber", 0.048, 0, 0.017, 20)
            kit.ball(steel(kit), (0, 0, 0), (0.042, 0.014, 0.042), 10)
    surface(kit, "deck", (0, 0.09, -0.04), (0.05, 0.19))
