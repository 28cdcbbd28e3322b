"""Blocks, balloons, puzzles and other toys."""

from __future__ import annotations

import itertools

import numpy as np
from PIL import ImageDraw

from tools.solids.containers.forms import BLUE, GREEN, RED, YELLOW, arc, either, ring, upright
from tools.solids.furniture import shapes as s
from tools.solids.home.prints import face, printed, write
from tools.solids.home.things import PHOTO, POINTING, ROUND, SIDE_ON, thing
from tools.solids.kit import Kit, circle, rounded

RAINBOW = ("#d93434", "#ee8526", "#f2c526", "#43a84d", "#2aa5b5", "#2f6fd0", "#7a45b5", "#d9559a")
_BLACK = f"black {s.BLACK}"
_CUBE_FACES = ((0, 0, 0), (0, 90, 0), (0, -90, 0), (-90, 0, 0), (0, 180, 0))


def _letter(letter: str, ink: str) -> None:
    printed(f"letter-{letter}", (192, 192), "#ecd6ac")(lambda pen: write(pen, (96, 96), letter, 180, ink))


for _each, _ink in zip("ABC", (RAINBOW[0], RAINBOW[5], RAINBOW[3]), strict=True):
    _letter(_each, _ink)


@thing("block", "red wooden", turn=30, scales=(0.7, 2.0), **ROUND)
def block(kit: Kit) -> None:
    kit.box(f"body {either(kit, '#cc3333', RED)} satin recolor", (0, 0, 0), (0.08, 0.08, 0.08), 0.005, 2)
    for turn, letter in zip(_CUBE_FACES, "ABBCA", strict=True):
        with kit.placed(turn=turn):
            face(kit, f"letter-{letter}", (0, 0, 0.0403), (0.026, 0.026))
    s.surface(kit, "top", 0.04, 0.036, 0.036)


@thing("toy-brick", "red", turn=35, scales=(0.7, 2.0), **ROUND)
def toy_brick(kit: Kit) -> None:
    look = f"body {either(kit, '#cc2424', RED)} gloss recolor"
    kit.box(look, (0, 0.01, 0), (0.064, 0.02, 0.032), 0.0006)
    for x, z in itertools.product((-0.024, -0.008, 0.008, 0.024), (-0.008, 0.008)):
        kit.tube(look, [(x, 0.019, z), (x, 0.024, z)], 0.005, 14)


@thing("dice", "white", only=PHOTO, turn=35, scales=(0.7, 2.0), **ROUND)
def dice(kit: Kit) -> None:
    kit.box("body #f4f2ec gloss recolor", (0, 0, 0), (0.04, 0.04, 0.04), 0.005, 3)
    two, four = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (-1, 1), (1, -1)]
    for turn, pips in zip(_CUBE_FACES, ([*four, (0, 0)], [*two, (0, 0)], four, [(0, 0)], two), strict=True):
        with kit.placed(turn=turn):
            for x, y in pips:
                kit.ball(_BLACK, (0.01 * x, 0.01 * y, 0.02), (0.0038, 0.0038, 0.0003), 10)


@thing("balloon", "red", only=PHOTO, **ROUND)
def balloon(kit: Kit) -> None:
    skin, down = "skin #d6222e gloss recolor", np.linspace(np.pi, 0, 21)
    kit.lathe(skin, np.c_[0.145 * np.sin(down) * (1 + 0.17 * np.cos(down)), 0.58 + 0.18 * np.cos(down)], 40, crease=90)
    kit.lathe(skin, [(0, 0.383), (0.014, 0.381), (0.006, 0.395), (0.014, 0.405)], 10)
    kit.tube("string #f1efe8 matte", [(0.014 * np.sin(y * 16.1), y, 0) for y in np.linspace(0, 0.39, 16)], 0.0022, 4)
    kit.grip((0, 0.02, 0))


def _jigsaw_piece(knobs: tuple[int, ...]) -> np.ndarray:
    """A unit square's outline. Each side, from the bottom anticlockwise, has a knob (1), a socket (-1) or neither."""
    bulb = np.array([(-0.07, 0), *arc((0, -0.16), (0.135, 0.125), 135, 405, 11), (0.07, 0)])
    sides = []
    for quarter, knob in enumerate(knobs):
        side = np.vstack([[(-0.5, 0)], *[bulb * (1, knob)] * abs(knob)]) - (0, 0.5)
        sides.append(side @ np.linalg.matrix_power(np.array([[0, 1], [-1, 0]]), quarter))
    return np.vstack(sides)


@thing("puzzle", "colorful", turn=10)
def puzzle(kit: Kit) -> None:
    """A jigsaw of six pieces, tilted toward the viewer, with one not yet in place."""
    knobs = ((0, 1, -1, 0), (0, 1, 1, -1), (0, 0, -1, -1), (1, -1, 0, 0), (-1, -1, 0, 1), (1, 0, 0, 1))
    with kit.placed(turn=(-42, 0, 0), scale=0.09):
        kit.box(f"tray {s.PINE}", (1, 0.5, -0.05), (3.3, 2.3, 0.1), 0.04)
        for n, each in enumerate(knobs):
            is_loose = n == len(knobs) - 1
            at = np.add((n % 3, n // 3, 0), np.multiply((0.42, 0.3, 0.1), is_loose))
            with kit.placed(at, (0, 0, -18 * is_loose)):
                colour = RAINBOW[(0, 2, 5, 3, 6, 1)[n]]
                kit.prism(f"pieces {colour} satin", _jigsaw_piece(each) * 0.985, 0, 0.08, 0.015)


@thing("rubber-duck", "yellow", turn=60)
def rubber_duck(kit: Kit) -> None:
    body = f"body {either(kit, '#f5c716', YELLOW)} gloss recolor"
    kit.ball(body, (0, 0.03, 0), (0.04, 0.031, 0.05), 24)
    kit.ball(body, (0, 0.074, 0.022), 0.027, 24)
    kit.tube(body, [(0, 0.032, -0.025), (0, 0.046, -0.048), (0, 0.066, -0.06)], [0.024, 0.015, 0.002], 14)
    kit.ball("beak #ee6a1c gloss", (0, 0.068, 0.05), (0.016, 0.006, 0.015))
    for _ in kit.both_sides():
        kit.ball(body, (0.033, 0.036, -0.006), (0.011, 0.016, 0.028))
        kit.ball("eyes #17171a gloss", (0.016, 0.082, 0.04), 0.0045, 8)
    kit.fields["waterline"] = 0.018


@thing("robot", "silver", "blue", large=True, turn=20, scales=(0.4, 1.3))
def robot(kit: Kit) -> None:
    body = f"body {either(kit, '#b4bcc6 satin metallic=0.5', '#7fb8f0 satin')} recolor"
    joint, red = "joints #474b55 satin", f"trim {RED} gloss"
    kit.box(body, (0, 0.62, 0), (0.42, 0.42, 0.3), 0.035)
    kit.box(body, (0, 1.0, 0), (0.33, 0.26, 0.26), 0.045)
    kit.tube(joint, [(0, 0.8, 0), (0, 0.9, 0)], 0.06)
    kit.tube(joint, [(0, 1.12, 0), (0, 1.23, 0)], 0.008, 6)
    kit.ball(red, (0, 1.24, 0), 0.028, 12)
    kit.box(joint, (0, 0.935, 0.13), (0.17, 0.045, 0.01), 0.004)
    kit.box(joint, (0, 0.68, 0.15), (0.28, 0.14, 0.012), 0.005)
    trace = [
        (x, 0.68 + 0.045 * y, 0.158) for x, y in zip(np.linspace(-0.12, 0.12, 7), (0, 0, 1, -1, 0.5, 0, 0), strict=True)
    ]
    kit.tube("screen #6ff09a gloss", trace, 0.005, 4)
    for x, colour in ((-0.09, RED), (0, YELLOW), (0.09, GREEN)):
        s.disc(kit, f"lights {colour} gloss", (x, 0.53, 0.15), 0.028, 0.016, 14)
        kit.box("teeth #f4f4f4 gloss", (x * 0.55, 0.935, 0.135), (0.04, 0.03, 0.006))
    for _ in kit.both_sides():
        s.disc(kit, "eyes #fff3a8 gloss", (0.075, 1.035, 0.128), 0.045, 0.014)
        s.disc(kit, joint, (0.075, 1.035, 0.14), 0.02, 0.006, 12)
        kit.tube(red, [(0.16, 1.0, 0), (0.2, 1.0, 0)], 0.045)
        arm = rounded([(0.2, 0.76, 0), (0.34, 0.74, 0), (0.35, 0.55, 0.02), (0.35, 0.5, 0.08)])
        kit.tube(joint, arm, 0.037 + 0.005 * (-1) ** np.arange(len(arm)), 10)
        kit.ball(body, (0.23, 0.76, 0), 0.068)
        kit.tube(red, upright(arc((0.35, 0.43), (0.055, 0.065), -55, 235), 0.1), 0.02, 8)
        kit.tube(joint, [(0.11, y, 0) for y in np.linspace(0.08, 0.42, 11)], 0.058 + 0.006 * (-1) ** np.arange(11), 12)
        kit.box(red, (0.12, 0.05, 0.04), (0.17, 0.1, 0.26), 0.035)


@thing("spinning-top", "red", **ROUND)
def spinning_top(kit: Kit) -> None:
    profile = rounded([(0, 0), (0.01, 0.02), (0.095, 0.06), (0.095, 0.08), (0.015, 0.12), (0.006, 0.125)], 2)
    looks = (f"body {RED} gloss recolor", f"band {YELLOW} gloss", f"rim {BLUE} gloss")
    with kit.placed(turn=(0, 0, -12)):
        kit.lathe(lambda at: looks[int(at[1] / 0.02) % 3], profile)
        kit.tube(f"spindle {s.STEEL}", [(0, 0.12, 0), (0, 0.17, 0)], 0.005)
        kit.ball(looks[0], (0, 0.175, 0), 0.015)


@thing("yo-yo", "red", only=PHOTO, turn=40)
def yo_yo(kit: Kit) -> None:
    for side in (1, -1):
        with kit.placed((0, 0.03, 0), (90 * side, 0, 0)):
            kit.lathe("body #cc2a2e gloss recolor", rounded([(0, 0.002), (0.03, 0.002), (0.031, 0.016), (0, 0.02)], 2))
            ring(kit, "band #f6f3e8 gloss", 0.016, 0.0165, 0.002, 24)
    string = [
        (0, 0.04, 0),
        (0, 0.09, 0),
        (0.05, 0.09, 0),
        (0.04, 0, 0),
        (0.09, 0, 0.02),
        (0.1, 0, -0.01),
        (0.07, 0, 0.01),
    ]
    kit.tube("string #f6f3e8 matte", rounded(string), 0.0011, 4)


@thing("marble", "blue", scales=(0.8, 2.0), **ROUND)
def marble(kit: Kit) -> None:
    kit.ball("glass #bfe3ee glass opacity=0.35", (0, 0, 0), 0.014, 28)
    up = np.linspace(-1, 1, 15)
    for start, look in ((0, f"swirl {BLUE} gloss recolor"), (np.pi, f"streak {YELLOW} gloss")):
        reach = 0.006 * np.sqrt(1 - up**2)
        kit.tube(
            look,
            np.c_[0.0125 * up, reach * np.sin(3 * up + start), reach * np.cos(3 * up + start)],
            0.8 * reach + 1e-4,
            8,
        )


@thing("bubble", "round", scales=(0.5, 2.0), only=PHOTO, **ROUND)
def bubble(kit: Kit) -> None:
    kit.ball("film #d5e8ff glass opacity=0.25", (0, 0, 0), 0.06, 32)
    for colour, start, end in (("#ffffff", 105, 160), ("#f3a6e6", 280, 350), ("#9ff0e6", 200, 265)):
        glint = upright(arc((0, 0), (0.049, 0.049), start, end, 7), 0.034)
        kit.tube(f"glints {colour} gloss opacity=0.7", glint, np.sin(np.linspace(0.2, 2.9, 7)) * 0.004, 6)


@thing("jump-rope", "red", turn=10, **ROUND)
def jump_rope(kit: Kit) -> None:
    turns = np.linspace(0, 4 * np.pi, 50)
    coil = np.c_[(0.17 + 0.004 * turns) * np.sin(turns), 0.008 + 0.001 * turns, (0.13 + 0.004 * turns) * np.cos(turns)]
    kit.tube(f"rope {RED} matte recolor", [(-0.12, 0.016, 0.2), *coil, (0.1, 0.016, 0.22)], 0.007, 6)
    for x, z, side in ((-0.11, 0.195, -1), (0.09, 0.215, 1)):
        grip = np.linspace((x, 0.018, z), (x + 0.14 * side, 0.018, z + 0.05), 6)
        kit.tube(f"handles {either(kit, s.PINE, s.TOY_YELLOW)}", grip, [0.01, 0.016, 0.012, 0.016, 0.019, 0.012])


@thing("pinwheel", "colorful", turn=12)
def pinwheel(kit: Kit) -> None:
    kit.tube(f"stick {s.PINE}", [(0, 0, -0.01), (0, 0.3, -0.01)], 0.004, 6)
    for n in range(4):
        with kit.placed((0, 0.3, 0), (0, 0, 90 * n + 20)):
            look = f"sails {RAINBOW[(0, 2, 3, 5)[n]]} satin"
            points = [(0, 0, 0), (0.065, 0.065, 0.012), (0, 0.13, 0), (0, 0, 0.025), (0.045, 0.045, 0.03)]
            kit.add(look, points, [(0, 1, 2), (3, 4, 2), (4, 1, 2)])
    kit.ball("pin #ffffff gloss", (0, 0.3, 0.025), 0.009, 10)
    kit.grip((0, 0.05, -0.01))


@thing("sword", "silver", **SIDE_ON)
def sword(kit: Kit) -> None:
    with kit.placed(turn=(0, 0, 55)):
        section = np.array([(1, 0, 0), (0, 0.2, 0), (-1, 0, 0), (0, -0.2, 0)])
        blade = [section * half + (0, 0, z) for half, z in ((0.032, 0), (0.026, 0.58), (0, 0.68))]
        kit.skin("blade #d3d7dd metal recolor", blade, crease=10)
        s.rod(kit, "hilt #d4ab4f metal", (-0.1, 0, 0), (0.1, 0, 0), 0.013)
        kit.tube("grip #4a2c1a leather", [(0, 0, 0), (0, 0, -0.14)], 0.015)
        kit.ball("hilt #d4ab4f metal", (0, 0, -0.15), 0.025, 12)
    kit.grip((0, 0, -0.07))


@thing("shield", "blue", turn=15)
def shield(kit: Kit) -> None:
    half = rounded([(0, 0), (0.2, 0.12), (0.24, 0.36), (0.23, 0.54)], 2)
    outline = np.vstack([half, [(0, 0.6)], half[:0:-1] * (-1, 1)])
    kit.prism(f"field {either(kit, '#26509e', BLUE)} satin recolor", outline, 0, 0.02)
    kit.tube("rim #c3c7cd metal", upright([*outline, *outline[:2]], 0.015), 0.014, 6)
    for size in ((0.07, 0.56, 0.006), (0.45, 0.07, 0.007)):
        kit.box("cross #e6bb3c satin", (0, 0.3 + 0.06 * (size[0] > 0.1), 0.022), size)


@thing("wand", "black", only=PHOTO, **SIDE_ON)
def wand(kit: Kit) -> None:
    kit.tube("stick #222226 gloss recolor", [(0, 0, -0.17), (0, 0, 0.17)], 0.007)
    for side in (1, -1):
        kit.tube("tips #f6f6f2 gloss", [(0, 0, 0.125 * side), (0, 0, 0.172 * side)], 0.0074)
    kit.grip((0, 0, -0.12))


@thing("whistle", "silver", turn=15)
def whistle(kit: Kit) -> None:
    look = f"body {either(kit, s.CHROME, s.TOY_GRAY)} recolor"
    kit.prism(
        look, [(-0.042, 0.012), (-0.042, 0.006), *arc((0, 0), (0.013, 0.013), 165, 450, 18)], -0.009, 0.009, 0.001
    )
    kit.box(_BLACK, (-0.008, 0.0125, 0), (0.008, 0.001, 0.013))
    with kit.placed((0.018, 0.002, 0), POINTING):
        ring(kit, look, 0.006, 0, 0.001, 14)
    kit.tube(
        f"cord {RED} matte",
        rounded([(0.022, 0, 0), (0.04, -0.012, 0.02), (0.08, -0.012, 0), (0.04, -0.012, -0.03), (0.022, 0, 0)]),
        0.0015,
        5,
    )


@thing("trophy", "gold", only=PHOTO, turn=10, **ROUND)
def trophy(kit: Kit) -> None:
    gold = "gold #e3b648 metal recolor"
    kit.box("base #2b211c gloss", (0, 0.03, 0), (0.11, 0.06, 0.11), 0.004)
    kit.box(gold, (0, 0.03, 0.055), (0.07, 0.026, 0.002))
    cup = [
        (0.045, 0.06),
        (0.012, 0.08),
        (0.01, 0.14),
        (0.06, 0.17),
        (0.07, 0.27),
        (0.08, 0.3),
        (0.066, 0.29),
        (0.05, 0.19),
        (0, 0.18),
    ]
    kit.lathe(gold, rounded(cup, 2))
    for _ in kit.both_sides():
        kit.tube(gold, upright(rounded([(0.066, 0.27), (0.13, 0.3), (0.12, 0.21), (0.05, 0.18)])), 0.006, 8)


@thing("piggy-bank", "pink", turn=60)
def piggy_bank(kit: Kit) -> None:
    china = "china #f0a0b4 gloss recolor"
    kit.ball(china, (0, 0.075, 0), (0.06, 0.058, 0.078), 28)
    s.disc(kit, china, (0, 0.07, 0.065), 0.023, 0.026)
    for _ in s.corners(kit, 0.03, 0.036):
        kit.tube(china, [(0, 0, 0), (0, 0.045, 0)], [0.012, 0.018])
    for _ in kit.both_sides():
        kit.tube(china, [(0.028, 0.11, 0.04), (0.042, 0.143, 0.052)], [0.018, 0.001], 8)
        kit.ball(_BLACK, (0.026, 0.098, 0.062), 0.005, 8)
        kit.ball("nostrils #a8546a satin", (0.008, 0.07, 0.091), (0.0035, 0.006, 0.001), 8)
    kit.box(_BLACK, (0, 0.1315, -0.005), (0.006, 0.003, 0.044))
    kit.tube("coin #e3b648 metal", [(-0.0015, 0.143, -0.005), (0.0015, 0.143, -0.005)], 0.017, 20)
    kit.tube(china, [(0.007 * x, 0.09 + 0.007 * y, -0.074 - 0.002 * n) for n, (x, y) in enumerate(circle(8))], 0.003, 5)


@printed("birthday", (300, 420), "#fff6dc")
def _birthday(pen: ImageDraw.ImageDraw) -> None:
    for n, (x, y) in enumerate(((85, 120), (215, 125), (150, 85))):
        pen.line([(x, y), (150, 270)], "#77777d", 3)
        pen.ellipse((x - 42, y - 52, x + 42, y + 52), RAINBOW[(5, 3, 0)[n]])
    write(pen, (150, 305), "Happy", 58, RAINBOW[0])
    write(pen, (150, 368), "Birthday", 58, RAINBOW[5])


@thing("card", "white", turn=15)
def card(kit: Kit) -> None:
    for turn in (0, 50):
        with kit.placed(turn=(0, turn, 0)):
            kit.box("paper #f7f4ea matte recolor", (0.065, 0, 0), (0.13, 0.18, 0.001))
    face(kit, "birthday", (0.065, 0, 0.001), (0.058, 0.082))
