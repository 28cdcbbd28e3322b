"""Pens, paper and other things on a desk. Flat ones are tilted a little toward the viewer, so that they can be told."""

from __future__ import annotations

import itertools

import numpy as np
from PIL import ImageDraw

from tools.solids.containers.forms import BLUE, GREEN, RED, YELLOW, arc, either, ring, upright
from tools.solids.furniture import shapes as s
from tools.solids.home.prints import face, printed, write
from tools.solids.home.things import LYING, PHOTO, POINTING, ROUND, SIDE_ON, thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.toys.playthings import RAINBOW

PROPPED = (-58, 0, 0)
_BLACK, _STEEL, _PAPER = f"black {s.BLACK}", "steel #c9cdd2 metal", "paper #f7f6f1 matte"


@printed("handwriting", (420, 594))
def _handwriting(pen: ImageDraw.ImageDraw) -> None:
    chance = np.random.default_rng(1)
    pen.line([(58, 0), (58, 594)], "#e59a9a", 3)
    for y in range(90, 580, 44):
        pen.line([(0, y), (420, y)], "#a5c4e4", 2)
        x = 72
        while y < 400 and x < 340:
            strokes = int(chance.integers(6, 15))
            pen.line([(x + 4 * n, y - 4 - n % 2 * chance.choice((11, 11, 24))) for n in range(strokes)], "#2b3c84", 3)
            x += 4 * strokes + 16


@printed("ruler-scale", (1000, 130), "#f0d078")
def _ruler_scale(pen: ImageDraw.ImageDraw) -> None:
    for tick in range(61):
        pen.line([(20 + 16 * tick, 0), (20 + 16 * tick, 24 if tick % 5 else 48)], "#26262b", 3)
        if tick % 5 == 0:
            write(pen, (20 + 15.9 * tick, 80), str(tick // 5), 38)


@printed("magazine-cover", (360, 480), "#7cc0ea")
def _magazine_cover(pen: ImageDraw.ImageDraw) -> None:
    pen.polygon([(0, 380), (130, 170), (220, 300), (280, 230), (360, 350), (360, 480), (0, 480)], "#47607f")
    pen.polygon([(130, 170), (168, 226), (125, 215), (92, 232)], "#ffffff")
    pen.rectangle((0, 390, 360, 480), "#4a9448")
    pen.rectangle((0, 0, 360, 105), "#d12f2f")
    write(pen, (180, 55), "TRAVEL", 84, "#ffffff")
    write(pen, (130, 415), "Ten best walks", 32, "#fff27a")
    write(pen, (280, 150), "NEW!", 44, "#ffffff")


@printed("keypad", (300, 440), "#33363c")
def _keypad(pen: ImageDraw.ImageDraw) -> None:
    pen.rounded_rectangle((16, 16, 284, 116), 8, "#b9cbb0")
    write(pen, (195, 66), "1234", 68)
    for n, key in enumerate("789/456x123-0.=+"):
        x, y = 45 + 70 * (n % 4), 175 + 73 * (n // 4)
        pen.rounded_rectangle((x - 29, y - 29, x + 29, y + 29), 10, "#ee9a3a" if n % 4 == 3 else "#e6e7ea")
        write(pen, (x, y), key, 42)


@printed("apps", (320, 440), "#2f5fb0")
def _apps(pen: ImageDraw.ImageDraw) -> None:
    for n in range(20):
        x, y = 48 + 75 * (n % 4), 55 + 82 * (n // 4)
        pen.rounded_rectangle((x - 25, y - 25, x + 25, y + 25), 12, RAINBOW[n * 3 % 8])
        pen.regular_polygon((x, y, 13), 3 + n % 5, 0, "#ffffff")


@printed("banknote", (520, 240), "#cfe2c0")
def _banknote(pen: ImageDraw.ImageDraw) -> None:
    pen.rectangle((14, 14, 506, 226), "#a9cc9a", "#2f6a3a", 10)
    pen.ellipse((185, 35, 335, 205), "#e3eed6", "#2f6a3a", 8)
    write(pen, (260, 120), "$", 130, "#2f6a3a")
    for x, y in itertools.product((75, 445), (62, 178)):
        write(pen, (x, y), "10", 58, "#24552e")


@printed("admit-one", (400, 200), "#f0a63c")
def _admit_one(pen: ImageDraw.ImageDraw) -> None:
    pen.rounded_rectangle((40, 18, 360, 182), 14, None, "#7a2a18", 6)
    write(pen, (200, 80), "TICKET", 76, "#7a2a18")
    write(pen, (200, 145), "ADMIT ONE", 36, "#7a2a18")


@printed("front-page", (400, 520), "#ebe8df")
def _front_page(pen: ImageDraw.ImageDraw) -> None:
    write(pen, (200, 62), "NEWS", 108)
    pen.line([(20, 120), (380, 120)], "#26262b", 6)
    for x, y in itertools.product((20, 145, 270), range(145, 505, 15)):
        pen.line([(x, y), (x + 108, y)], "#77777a", 5)
    pen.rectangle((20, 138, 254, 305), "#93a9bd")
    pen.polygon([(20, 305), (100, 190), (160, 265), (200, 225), (254, 305)], "#4f5f66")


@thing("paper", "white", also=("page", "document", "homework"), turn=12, **ROUND)
def paper(kit: Kit) -> None:
    for turn, y in ((14, 0), (-9, 0.0015)):
        with kit.placed((0, y, 0), (-90, turn, 0)):
            kit.box(f"{_PAPER} recolor", (0, 0, 0), (0.21, 0.297, 0.001))
    u, v = np.meshgrid((0, 1), np.linspace(0, 1, 9))
    points = np.dstack([0.21 * (u - 0.5), 0.003 + 0.045 * (1 - v) ** 3, 0.297 * (v - 0.5)])
    kit.skin(
        "sheet #ffffff matte handwriting recolor", points, closed=False, uvs=np.dstack([u, v]).reshape(-1, 2) * 0.99
    )
    s.surface(kit, "top", 0.004, 0.09, (-0.02, 0.14))


@thing("notebook", "blue", also=("notepad",), turn=20)
def notebook(kit: Kit) -> None:
    """It lies open, with a spiral binding."""
    with kit.placed(turn=(-76, 0, 0)):
        for side in (1, -1):
            kit.box(
                f"cover {either(kit, '#2c5fb0', BLUE)} satin recolor",
                (0.085 * side, 0, 0),
                (0.168, 0.235, 0.004),
                0.002,
            )
            kit.box(_PAPER, (0.08 * side, 0, 0.005), (0.148, 0.21, 0.008))
            face(kit, "handwriting", (0.08 * side, 0, 0.0095), (0.074, 0.105))
        for y in np.linspace(-0.095, 0.095, 12):
            kit.tube(_BLACK, np.insert(arc((0, 0.008), (0.015, 0.013), 0, 180, 7), 1, y, axis=1), 0.0018, 4)


@thing("magazine", "red", turn=15, options={"cover": "magazine-cover", "size": (0.21, 0.28, 0.005), "look": _PAPER})
@thing(
    "newspaper",
    "white",
    turn=15,
    quality=0.6,
    options={"cover": "front-page", "size": (0.28, 0.36, 0.008), "look": _PAPER},
)
@thing(
    "ticket",
    "orange",
    turn=10,
    options={"cover": "admit-one", "size": (0.12, 0.06, 0.001), "look": "card #f0a63c matte"},
)
@thing(
    "ruler",
    "yellow",
    turn=8,
    options={"cover": "ruler-scale", "size": (0.31, 0.04, 0.003), "look": "wood #f0d078 satin"},
)
def printed_matter(kit: Kit, cover: str, size: tuple[float, float, float], look: str) -> None:
    with kit.placed(turn=PROPPED):
        kit.box(look, (0, 0, 0), size)
        face(
            kit,
            cover,
            (0, 0, size[2] / 2 + 0.0003),
            (size[0] / 2, size[1] / 2),
            "satin" + " recolor" * (cover == "ruler-scale"),
        )


@thing("calculator", "black", turn=15, options={"front": "keypad", "size": (0.105, 0.15, 0.016)})
@thing("tablet", "black", turn=15, options={"front": "apps", "size": (0.175, 0.24, 0.01)})
def slab(kit: Kit, front: str, size: tuple[float, float, float]) -> None:
    with kit.placed(turn=(-45, 0, 0)):
        kit.box("case #33363c satin recolor", (0, 0, 0), size, 0.005, 2)
        face(kit, front, (0, 0, size[2] / 2 + 0.0003), (size[0] / 2 - 0.008, size[1] / 2 - 0.009), "satin")


@thing("clipboard", "brown", only=PHOTO, turn=15)
def clipboard(kit: Kit) -> None:
    with kit.placed(turn=(-35, 0, 0)):
        kit.box("board #9a6c3e satin recolor", (0, 0, 0), (0.23, 0.32, 0.005), 0.002)
        face(kit, "handwriting", (0, -0.008, 0.003), (0.1, 0.14))
        kit.box(_STEEL, (0, 0.138, 0.008), (0.1, 0.035, 0.012), 0.005)
        kit.tube(_STEEL, upright(arc((0, 0.155), (0.016, 0.02), 0, 180, 7), 0.008), 0.004, 6)


@thing("envelope", "white", also=("mail",), turn=12)
def envelope(kit: Kit) -> None:
    with kit.placed(turn=(-40, 0, 0)):
        kit.box("paper #f4f0e4 matte recolor", (0, 0, 0), (0.2, 0.125, 0.003))
        kit.prism("paper #f4f0e4 matte recolor", [(-0.1, 0.0625), (0, -0.015), (0.1, 0.0625)], 0, 0.003)
        for _ in kit.both_sides():
            kit.tube("folds #b5ad98 matte", [(0.099, 0.061, 0.003), (0, -0.015, 0.003)], 0.001, 4)
            kit.tube("folds #b5ad98 matte", [(0.099, -0.061, 0.0015), (0.025, 0.004, 0.0015)], 0.0008, 4)
        s.disc(kit, "seal #bd2a2e gloss", (0, -0.01, 0.003), 0.013, 0.003, 14)


@thing("folder", "yellow", only=PHOTO, turn=20)
def folder(kit: Kit) -> None:
    card = "card #e3bd62 matte recolor"
    with kit.placed(turn=(-45, 0, 0)):
        kit.prism(card, [(-0.15, 0), (0.15, 0), (0.15, 0.22), (-0.04, 0.22), (-0.055, 0.24), (-0.15, 0.24)], 0, 0.001)
        kit.box(_PAPER, (0.005, 0.108, 0.004), (0.27, 0.21, 0.003))
    with kit.placed((0, 0.002, 0.005), (-36, 0, 0)):
        kit.box(card, (0, 0.09, 0), (0.3, 0.18, 0.001))


@thing("money", "green", also=("banknote",), turn=10, **ROUND)
def money(kit: Kit) -> None:
    for n, turn in enumerate((32, 16, 0)):
        with kit.placed(turn=(-50, 0, 0)), kit.placed((-0.08, 0.035, 0.001 * n), (0, 0, turn)):
            face(kit, "banknote", (0.07, 0, 0), (0.078, 0.035))
    for x, z, count in ((0.085, 0.025, 6), (0.05, 0.04, 3), (0.01, 0.045, 1)):
        for n in range(count):
            kit.lathe(
                "coins #dcb44c metal",
                [(0.014, 0), (0.015, 0.0015), (0.014, 0.003), (0, 0.003)],
                16,
                (x + 0.001 * (n % 2), 0.0033 * n, z),
            )


@printed("coin-face", (160, 160), "#e0b850")
def _coin_face(pen: ImageDraw.ImageDraw) -> None:
    write(pen, (83, 83), "1", 150, "#9a7420")
    write(pen, (78, 78), "1", 150, "#f8e29a")


@thing("coin", "gold", only=PHOTO, turn=20, scales=(0.8, 2.0))
def coin(kit: Kit) -> None:
    with kit.placed(turn=(65, 0, 0)):
        kit.lathe(
            "gold #e0b850 satin recolor",
            [(0, 0), (0.016, 0), (0.016, 0.003), (0.0143, 0.003), (0.014, 0.002), (0, 0.002)],
        )
        for x, z in circle(24) * 0.0128:
            kit.ball("beads #f8e29a satin", (x, 0.002, z), 0.0006, 4)
        with kit.placed(turn=LYING):
            face(kit, "coin-face", (0, 0, 0.0021), (0.0085, 0.0085), "satin recolor")


@thing("wallet", "brown leather", turn=20)
def wallet(kit: Kit) -> None:
    leather = f"leather {either(kit, '#633a20', '#bd7a48')} leather recolor"
    with kit.placed(turn=(-30, 0, 0)):
        kit.box(leather, (0, 0, 0), (0.115, 0.09, 0.02), 0.008)
        kit.box(leather, (0.04, 0, 0.002), (0.04, 0.026, 0.022), 0.005)
        kit.ball(_STEEL, (0.034, 0, 0.013), (0.006, 0.006, 0.002), 10)
        corners = [(-0.049, -0.037), (0.049, -0.037), (0.049, 0.037), (-0.049, 0.037), (-0.049, -0.037)]
        for start, end in itertools.pairwise(upright(corners, 0.01)):
            kit.tube("stitches #d9b98a matte", [start, end], 0.0006, 4)
        with kit.placed((0, 0.04, 0), (0, 0, 8)):
            face(kit, "banknote", (0, 0, 0), (0.05, 0.024))


@thing("pen", "blue", **SIDE_ON)
def pen(kit: Kit) -> None:
    with kit.placed(turn=POINTING):
        kit.lathe(
            f"barrel {either(kit, '#1f4aa8', BLUE)} gloss recolor",
            [(0, -0.062), (0.0055, -0.062), (0.0065, 0), (0.006, 0.025)],
            14,
        )
        kit.lathe(_BLACK, [(0.0065, 0.024), (0.0062, 0.054)], 14)
        kit.lathe(_STEEL, [(0.006, 0.054), (0.0012, 0.072), (0, 0.074)], 14)
        kit.tube(_STEEL, [(0, -0.074, 0), (0, -0.06, 0)], 0.003)
        kit.tube(_STEEL, [(0, -0.058, -0.005), (0, -0.054, -0.01), (0, -0.018, -0.008)], 0.0016, 6)
    kit.grip((0, 0, 0.03))


@thing("crayon", "red", **SIDE_ON)
def crayon(kit: Kit) -> None:
    with kit.placed(turn=POINTING):
        kit.lathe(
            f"wax {either(kit, '#c92228', RED)} satin recolor",
            [(0, -0.05), (0.007, -0.05), (0.007, 0.032), (0.0058, 0.032), (0.0018, 0.05), (0, 0.05)],
            16,
        )
        kit.lathe("wrapper #e8565a matte recolor", [(0.0074, -0.043), (0.0074, 0.026)], 16)
        for y in (-0.038, 0.017):
            kit.lathe(_BLACK, [(0.0076, y), (0.0076, y + 0.004)], 16)
        kit.ball(_BLACK, (0, -0.009, 0), (0.0082, 0.02, 0.005), 14)


@thing("marker", "green", **SIDE_ON)
def marker(kit: Kit) -> None:
    ink = f"ink {either(kit, '#23934a', GREEN)} gloss recolor"
    with kit.placed(turn=POINTING):
        kit.lathe("barrel #f3f3f0 gloss", [(0.009, -0.03), (0.009, 0.035)], 14)
        kit.lathe(ink, [(0, -0.075), (0.009, -0.075), (0.0105, -0.025), (0, -0.025)], 14)
        kit.lathe(ink, [(0.009, 0.035), (0.007, 0.04), (0.005, 0.056), (0.003, 0.056), (0.002, 0.068), (0, 0.069)], 14)
        kit.lathe(ink, [(0.0092, -0.005), (0.0092, 0.015)], 14)


@thing("chalk", "white", turn=20, **ROUND)
def chalk(kit: Kit) -> None:
    """Sticks of it, on a slate that they have drawn on."""
    kit.box(f"frame {either(kit, s.PINE, s.TOY_WOOD)}", (0, 0.003, 0), (0.2, 0.006, 0.15), 0.002)
    kit.box("slate #2c3532 matte", (0, 0.004, 0), (0.18, 0.005, 0.13))
    sticks = (
        ("chalk #f6f6f2 matte recolor", 0.02, 0.035, 70),
        ("pink #f2a6c0 matte", 0.04, 0, 100),
        ("blue #9cccf0 matte", 0.03, -0.035, 80),
    )
    for look, x, z, turn in sticks:
        with kit.placed((x, 0.0145, z), (90, turn, 0)):
            kit.lathe(look, [(0, -0.042), (0.008, -0.042), (0.007, 0.037), (0.004, 0.042), (0, 0.042)], 14)
    kit.tube(
        sticks[0][0], rounded([(-0.075 + 0.05 * (n % 2), 0.006, 0.018 * n - 0.045) for n in range(6)], 2), 0.0017, 4
    )


@thing("eraser", "pink", turn=25)
def eraser(kit: Kit) -> None:
    kit.prism(
        "rubber #ee8f9f matte recolor", [(-0.034, 0), (0.008, 0), (0.016, 0.014), (-0.024, 0.014)], -0.012, 0.012, 0.001
    )
    kit.prism("ink_end #4f86cc matte", [(0.008, 0), (0.026, 0), (0.036, 0.014), (0.016, 0.014)], -0.012, 0.012, 0.001)


@printed("glue-label", (200, 200), "#2f6fd0")
def _glue_label(pen: ImageDraw.ImageDraw) -> None:
    write(pen, (100, 100), "GLUE", 72, "#ffffff")


@thing("glue", "white", turn=15)
def glue(kit: Kit) -> None:
    kit.box("bottle #f4f4f0 satin recolor", (0, 0.05, 0), (0.062, 0.1, 0.03), 0.01)
    face(kit, "glue-label", (0, 0.048, 0.0153), (0.022, 0.028))
    kit.lathe("cap #ee7a22 satin", [(0.012, 0.098), (0.012, 0.114), (0.007, 0.116), (0.002, 0.148), (0, 0.148)], 14)


@thing("scissors", "red", quality=0.85, **SIDE_ON)
def scissors(kit: Kit) -> None:
    """Half open and on edge, with their points toward +z."""
    for side in (1, -1):
        with kit.placed(turn=(0, 0, 90)), kit.placed((0, 0.0012 * side, 0), (90, 14 * side, 0), (side, 1, 1)):
            kit.prism(
                _STEEL, [(-0.006, -0.03), (0.006, -0.03), (0.009, 0.02), (0.006, 0.08), (-0.004, 0.115)], -0.001, 0.001
            )
            handle = f"handles {either(kit, '#cc2a2e', RED)} gloss recolor"
            kit.tube(handle, upright(arc((-0.008, -0.068), (0.016, 0.025), 90, 460, 21)), 0.005, 8)
            kit.tube(handle, [(0, -0.02, 0), (-0.003, -0.046, 0)], 0.006, 8)
    kit.ball(_BLACK, (0, 0, 0), 0.004, 8)
    kit.grip((0, 0, -0.06))


@thing("paper-clip", "silver", only=PHOTO, turn=10, scales=(0.8, 2.0))
def paper_clip(kit: Kit) -> None:
    bends = [
        arc((-0.012, 0), (0.004, 0.004), 90, 270),
        arc((0.019, 0.001), (0.005, 0.005), -90, 90),
        arc((-0.019, 0), (0.006, 0.006), 90, 270),
    ]
    with kit.placed(turn=(-35, 0, 0)):
        kit.tube(f"{_STEEL} recolor", upright(np.vstack([[(0.008, 0.004)], *bends, [(0.012, -0.006)]])), 0.0007, 6)


@thing("palette", "brown wooden", also=("paint",), only=PHOTO, turn=10)
def palette(kit: Kit) -> None:
    with kit.placed(turn=(-45, 0, 0)):
        dent = 1 - 0.4 * np.exp(-(((np.arange(48) - 42) / 2.2) ** 2))
        kit.prism(f"board {s.PINE} recolor", circle(48) * (0.18, 0.13) * dent[:, None], 0, 0.005)
        kit.ball("hole #4a3826 matte", (0.035, -0.055, 0.005), (0.02, 0.016, 0.0005), 14)
        for colour, (x, y) in zip(RAINBOW, arc((0, 0), (0.135, 0.09), 10, 240, 7), strict=False):
            kit.ball(f"paints {colour} gloss", (x, y, 0.005), (0.023, 0.02, 0.008), 12)


@thing("abacus", "brown wooden", only=PHOTO, turn=15)
def abacus(kit: Kit) -> None:
    wood = f"frame {s.PINE} recolor"
    for _ in kit.both_sides():
        kit.box(wood, (0.14, 0.12, 0), (0.016, 0.24, 0.028), 0.004)
        kit.box(wood, (0.14, 0.008, 0), (0.022, 0.016, 0.11), 0.004)
    kit.box(wood, (0, 0.24, 0), (0.296, 0.016, 0.028), 0.004)
    for row, y in enumerate(np.linspace(0.045, 0.205, 5)):
        kit.tube(_STEEL, [(-0.14, y, 0), (0.14, y, 0)], 0.002, 5)
        for n in range(10):
            kit.ball(
                f"beads {RAINBOW[(0, 2, 3, 5, 1)[row]]} gloss",
                (0.017 * n - 0.122 + 0.09 * (n > 2 + row * 3 % 5), y, 0),
                (0.009, 0.013, 0.013),
                8,
            )


@thing("pencil-case", "yellow", turn=15)
def pencil_case(kit: Kit) -> None:
    kit.box(f"cloth {either(kit, '#e3b32c', YELLOW)} cloth recolor", (0, 0.033, 0), (0.21, 0.066, 0.07), 0.028)
    kit.box(_BLACK, (0, 0.065, 0), (0.16, 0.004, 0.016))
    kit.box(_STEEL, (-0.07, 0.055, 0.03), (0.009, 0.025, 0.004), 0.002)
    with kit.only_when("open"):
        kit.box(_BLACK, (0, 0.065, 0), (0.165, 0.005, 0.036), 0.002)
        kit.space("hollow", (-0.08, 0.01, -0.018), (0.08, 0.068, 0.018))
    for n in range(3):
        with kit.placed((0.025 * n - 0.03, 0.04, 0), (0, 0, -50 + 4 * n)), kit.only_when("shut"):
            paint = f"pencils {RAINBOW[(0, 5, 3)[n]]} satin"
            kit.tube(paint, [(0, 0, 0), (0, 0.1, 0)], 0.005, 6)
            kit.lathe("wood #e3c496 matte", [(0.005, 0.1), (0.002, 0.112)], 6)
            kit.lathe(paint, [(0.002, 0.112), (0, 0.12)], 6)


@thing("cd", "silver", only=PHOTO, turn=12)
def compact_disc(kit: Kit) -> None:
    sheen = ("#cfd4da", "#cfd4da", "#cfd4da", "#c4b4ea", "#9fd4f2", "#b0ecc0", "#f6eeaa", "#f2bcc4", *["#cfd4da"] * 4)
    with kit.placed(turn=(55, 0, 0)):
        kit.lathe(
            lambda at: f"disc {sheen[int(np.arctan2(at[0], at[2]) / np.pi * 24 + 48) % 24 // 2]} gloss",
            [(0.06, 0), (0.02, 0)],
            48,
        )
        kit.lathe("hub #9aa0a8 gloss", [(0.02, 0), (0.0075, 0)], 48)
        ring(kit, "hub #9aa0a8 gloss", 0.06, 0, 0.0007)
