"""What hangs on walls: pictures, maps, mirrors and curtains. The globe shares the map's continents."""

from __future__ import annotations

from typing import Any

import numpy as np
from PIL import ImageDraw

from tools.solids.buildings.passages import casement_window
from tools.solids.containers.forms import RED, YELLOW, arc, either, upright
from tools.solids.furniture import shapes as s
from tools.solids.home.prints import face, printed, write
from tools.solids.home.things import PHOTO, thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.textures import noise, texture

_ON_A_WALL: dict[str, Any] = {"turn": 6, "large": True, "scales": (0.6, 1.4), "spare_triangles": 0}

# Longitudes and latitudes, in pairs.
_LANDS = (
    "-166 66 -140 70 -95 70 -94 59 -81 52 -77 62 -56 52 -75 39 -81 31 -80 25 -85 30 -97 28 -96 19 -87 21 -78 8 -104 19"
    " -124 38 -125 50 -145 60 -162 56",
    "-78 8 -70 12 -51 3 -35 -7 -41 -22 -58 -38 -68 -54 -75 -50 -70 -19 -81 -5",
    "-70 78 -25 83 -21 70 -44 60 -55 70",
    "-6 36 10 37 19 31 32 31 43 12 51 11 39 -6 40 -15 32 -29 19 -35 12 -17 9 4 -9 5 -17 14",
    "-9 37 -9 43 -1 44 -4 48 9 55 22 56 20 64 13 56 5 60 24 71 45 67 105 77 180 68 157 52 155 60 137 55 140 48 128 37"
    " 119 39 121 28 107 20 108 11 100 13 103 2 91 22 77 8 68 24 49 29 59 22 44 13 35 29 36 36 23 38 13 45 16 39 7 44",
    "114 -22 131 -12 140 -17 143 -11 153 -27 148 -38 132 -32 115 -34",
    "-5 50 1 51 -3 59 -7 56",
    "44 -17 50 -13 47 -25 43 -23",
    "109 1 117 6 117 -4 110 -3",
    "131 -1 149 -8 139 -8",
    "131 32 141 36 143 44 137 37",
    "-180 -90 -180 -76 -65 -69 -40 -77 20 -69 140 -67 180 -76 180 -90",
)


@printed("world", (1024, 512), "#4f9fdc")
def _world(pen: ImageDraw.ImageDraw) -> None:
    colours = ("#e9c552", "#7cbf5a", "#f2f4f4", "#ee9b4e", "#8cc763", "#e4776a", *["#8cc763"] * 5, "#f2f4f4")
    for step in range(1, 12):
        pen.line([(step * 1024 / 12, 0), (step * 1024 / 12, 512)], "#7dbbe8", 2)
        pen.line([(0, step * 512 / 6), (1024, step * 512 / 6)], "#7dbbe8", 2)
    for land, colour in zip(_LANDS, colours, strict=True):
        points = (np.array(land.split(), float).reshape(-1, 2) * (1, -1) + (180, 90)) * 1024 / 360
        pen.polygon(points.ravel().tolist(), colour, "#3d6b4a", 2)


@texture("landscape", tile=1.0)
def _landscape() -> np.ndarray:
    """Snowy mountains over a lake, between wooded banks."""
    side = 320
    x, y = np.meshgrid(np.linspace(0, 1, side), np.linspace(0, 1, side))
    rough = noise(side, 14, 14, 50) * 0.6 + noise(side, 50, 50, 51) * 0.4

    def lay(colour: tuple[float, ...], where: np.ndarray, grain: float = 0.0) -> None:
        picture[:] += np.clip(where, 0, 1)[..., None] * (np.multiply.outer(1 + grain * rough, colour) - picture)

    picture = np.multiply.outer(1 - y * 1.7, (0.25, 0.5, 0.85)) + np.multiply.outer(y * 1.7, (0.95, 0.9, 0.82))
    lay((1, 1, 1), noise(side, 4, 12, 52) - 0.6 + 0.15 * rough)
    ridge = 0.17 + np.minimum(np.abs(x - 0.38) * 0.85, 0.12 + np.abs(x - 0.76) * 0.7) + 0.012 * rough[0]
    lay((0.42, 0.47, 0.6), (y - ridge) * side, 0.1)
    lay((0.94, 0.95, 0.98), np.minimum((y - ridge) * side, (0.35 + 0.03 * rough - y) * 90), 0.04)
    lay((0.22, 0.42, 0.24), (y - 0.56 + 0.25 * (x - 0.5) ** 2 + 0.008 * rough[90]) * side, 0.16)
    lake = picture[::-1][np.clip(np.arange(side) - 84, 0, None)] * (0.62, 0.8, 0.95)
    picture[y > 0.63] = lake[y > 0.63]
    lay((0.42, 0.58, 0.2), (y - 0.95 + 0.6 * (x - 0.55) ** 2 + 0.006 * rough[9]) * side, 0.14)
    for middle, top in ((0.08, 0.36), (0.19, 0.5), (0.92, 0.48)):
        reach = (y - top) * 0.15 * (0.7 + 0.5 * (y * 22 % 1))
        lay((0.09, 0.26, 0.15), (reach - np.abs(x - middle)) * side * (y < 0.9), 0.2)
    return np.asarray(picture)


@printed("sunflowers", (480, 600), "#6fa3b8")
def _sunflowers(pen: ImageDraw.ImageDraw) -> None:
    strokes = np.random.default_rng(3)
    for x, y, shade in strokes.random((2500, 3)) * (480, 600, 40):
        base = (95, 145, 170) if y < 480 else (170, 110, 50)
        pen.line([(x - 12, y), (x + 12, y + 3)], tuple(int(value + shade) for value in base), 7)
    for x, y in ((130, 190), (245, 110), (355, 195), (235, 250)):
        pen.line([(x, y), (240, 420)], "#3f7032", 10)
        for across, up in circle(16) * 44:
            pen.line([(x, y), (x + across * 1.55, y + up * 1.55)], f"#f2{strokes.integers(170, 215):x}22", 17)
        pen.ellipse((x - 28, y - 28, x + 28, y + 28), "#5c3416", "#8a5520", 6)
    pen.rounded_rectangle((170, 370, 310, 550), 55, "#f1e6c8", "#8a6a3a", 4)
    pen.rectangle((172, 445, 308, 470), "#2c4f9a")


@printed("childs-drawing", (600, 440))
def _childs_drawing(pen: ImageDraw.ImageDraw) -> None:
    pen.line([(20 + 14 * n, 390 + 28 * (n % 2)) for n in range(41)], "#4aa843", 8)
    pen.rectangle((130, 220, 330, 385), "#f8dc7a", "#d9542b", 8)
    pen.polygon([(105, 220), (230, 100), (355, 220)], "#e8574a", "#b52c22", 7)
    pen.rectangle((245, 290, 300, 385), "#3f74c9")
    pen.rectangle((160, 255, 215, 310), "#bfe3f7", "#3f74c9", 6)
    for across, up in circle(10) * 72:
        pen.line([(495, 95), (495 + across, 95 + up)], "#f5b91c", 7)
    pen.ellipse((455, 55, 535, 135), "#f9d332")
    pen.line([(460, 390), (460, 290)], "#8a5528", 18)
    pen.ellipse((405, 205, 515, 315), "#55b44d")


@printed("space-poster", (440, 620), "#1b2456")
def _space_poster(pen: ImageDraw.ImageDraw) -> None:
    for x, y, size in np.random.default_rng(4).random((70, 3)) * (440, 620, 4):
        pen.ellipse((x, y, x + size + 2, y + size + 2), "#fff6d0")
    pen.ellipse((300, 50, 400, 150), "#ee9b4e")
    pen.polygon([(185, 380), (255, 380), (220, 490)], "#ffc23a")
    pen.polygon([(220, 230), (305, 410), (135, 410)], "#e0403c")
    pen.ellipse((165, 90, 275, 400), "#f2f2f4")
    pen.ellipse((193, 180, 247, 234), "#55b4ee", "#e0403c", 8)
    write(pen, (220, 550), "SPACE", 100, "#ffd54a")


@printed("month", (440, 520))
def _month(pen: ImageDraw.ImageDraw) -> None:
    pen.rectangle((0, 0, 440, 130), "#cf3434")
    write(pen, (220, 75), "MAY", 80, "#ffffff")
    for day in range(31):
        row, column = divmod(day + 2, 7)
        x, y = 40 + column * 60, 180 + row * 72
        pen.rectangle((x - 30, y - 36, x + 30, y + 36), None, "#b9b9bd", 2)
        write(pen, (x, y), str(day + 1), 36, "#cf3434" if column == 6 else "#26262b")


@texture("reflection", tile=1.0)
def _reflection() -> np.ndarray:
    x, y = np.meshgrid(np.linspace(0, 1, 128), np.linspace(0, 1, 128))
    slant = x + 0.6 * y
    glints = np.exp(-(((slant - 0.55) / 0.08) ** 4)) + 0.8 * np.exp(-(((slant - 0.73) / 0.025) ** 4))
    return np.asarray(np.multiply.outer(1 - 0.22 * y, (0.74, 0.85, 0.92)) + 0.17 * glints[..., None])


def _frame(kit: Kit, look: str, half: tuple[float, float], width: float) -> None:
    moulding = np.multiply([(1, 0), (1, 0.7), (0.8, 0.8), (0.6, 0.55), (0.2, 0.4), (0.1, 0.5), (0, 0.4), (0, 0)], width)
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    kit.skin(look, [[(x * (half[0] + out), y * (half[1] + out), z) for x, y in corners] for out, z in moulding])
    kit.box("back #8a7358 matte", (0, 0, 0.001), (2 * half[0], 2 * half[1], 0.002))
    kit.grip((half[0], 0, 0))


@thing("picture", "brown", only=PHOTO, **_ON_A_WALL)
def framed_picture(kit: Kit) -> None:
    _frame(kit, "frame #6e4527 wood recolor", (0.33, 0.25), 0.04)
    kit.box("mount #f4f1e8 matte", (0, 0, 0.004), (0.66, 0.5, 0.002))
    face(kit, "landscape", (0, 0, 0.006), (0.29, 0.21))


@thing("painting", "gold", quality=0.75, **_ON_A_WALL)
def painting(kit: Kit) -> None:
    _frame(kit, f"frame {either(kit, '#c9a046 metal', YELLOW + ' satin')} recolor", (0.28, 0.35), 0.07)
    face(kit, "sunflowers", (0, 0, 0.006), (0.28, 0.35))


@thing("drawing", "white", turn=8)
def drawing(kit: Kit) -> None:
    kit.box("paper #f7f6f1 matte", (0, 0, 0), (0.42, 0.3, 0.002))
    face(kit, "childs-drawing", (0, 0, 0.0015), (0.21, 0.15))


@thing("poster", "blue", quality=0.7, options={"print_name": "space-poster", "half": (0.26, 0.37)}, **_ON_A_WALL)
@thing("map", "blue", options={"print_name": "world", "half": (0.55, 0.32)}, **_ON_A_WALL)
@thing("calendar", "white", options={"print_name": "month", "half": (0.18, 0.215)}, **_ON_A_WALL)
def wall_sheet(kit: Kit, print_name: str, half: tuple[float, float]) -> None:
    kit.box("paper #f7f6f1 matte", (0, 0, 0), (2 * half[0] + 0.02, 2 * half[1] + 0.02, 0.003))
    face(kit, print_name, (0, 0, 0.002), half)
    for _ in kit.both_sides():
        kit.ball("pins #e8b424 gloss", (half[0] - 0.02, half[1] - 0.02, 0.005), 0.009, 8)
    kit.grip((half[0], 0, 0))


@thing("mirror", "gold oval", only=PHOTO, **_ON_A_WALL)
def mirror(kit: Kit) -> None:
    gilt, oval = "frame #c9a046 metal recolor", circle(48) * (0.27, 0.39)
    kit.add("glass #ffffff gloss reflection", upright(oval), [range(48)], 0.5 + circle(48) * (0.49, -0.49))
    kit.tube(gilt, upright([*oval, *oval[:2]]), 0.022)
    for x, y in oval * (1.1, 1.07):
        kit.ball(gilt, (x, y, 0), 0.016, 6)
    for x, size in ((0, 0.05), (-0.06, 0.035), (0.06, 0.035)):
        kit.ball(gilt, (x, 0.39 + size, 0), (size * 0.8, size, 0.018), 10)


@thing("curtain", "red", turn=5, large=True, spare_triangles=0)
def curtain(kit: Kit) -> None:
    """A pair, tied back."""
    cloth, wood = f"curtain {either(kit, '#a03434', RED)} cloth recolor", "rail #7a5232 wood"
    across = np.linspace(0, 1, 49)
    widths = rounded([(0.7, 2.0), (0.66, 1.5), (0.2, 0.88), (0.17, 0.78), (0.32, 0.55), (0.36, 0)], 2)
    for _ in kit.both_sides():
        rows = [np.c_[0.8 - wide * across, [y] * 49, 0.03 * np.sin(across * 12 * np.pi)] for wide, y in widths]
        kit.skin(cloth, rows, closed=False, crease=100)
        kit.box("ties #d9b45a satin", (0.705, 0.82, 0), (0.23, 0.045, 0.08), 0.02)
        kit.ball(wood, (0.88, 2.0, 0.03), 0.035, 10)
    kit.tube(wood, [(-0.88, 2.0, 0.03), (0.88, 2.0, 0.03)], 0.018)


@thing("curtain", "red fitted", number=2, turn=0, large=True, usually_open=True, spare_triangles=0)
def long_curtain(kit: Kit) -> None:
    """A pair that reaches the floor, drawn half back or shut."""
    cloth, wood = f"curtain {either(kit, '#a03434', RED)} cloth recolor", "rail #7a5232 wood"
    across = np.linspace(0, 1, 57)
    for state, wide, sway in (("open", 0.55, 0.03), ("shut", 0.875, 0.0)):
        for _ in kit.both_sides():
            folds = [(y, 0.018 + 0.008 * (2.4 - y), wide - sway * np.sin(1.3 * y)) for y in np.linspace(2.4, 0, 5)]
            rows = [np.c_[0.88 - w * across, [y] * 57, deep * np.sin(across * 14 * np.pi)] for y, deep, w in folds]
            with kit.only_when(state):
                kit.skin(cloth, rows, closed=False, crease=100)
    for _ in kit.both_sides():
        kit.ball(wood, (0.96, 2.4, 0.03), 0.035, 10)
    kit.tube(wood, [(-0.96, 2.4, 0.03), (0.96, 2.4, 0.03)], 0.018)


@thing("hook", "brown", turn=0, large=True, spare_triangles=0)
def hook(kit: Kit) -> None:
    """A row of three on a board. The first thing hangs from the middle one."""
    kit.box(f"board {either(kit, s.OAK, s.TOY_WOOD)} recolor", (0, 0.07, 0.01), (0.9, 0.12, 0.02), 0.006)
    metal, thick = either(kit, "hooks #3a3a3e metal", f"hooks {YELLOW} satin"), either(kit, 0.008, 0.012)
    for x in (-0.34, 0, 0.34):
        kit.tube(
            metal,
            rounded([(x, 0.1, 0.02), (x, 0.09, 0.04), (x, -0.03, 0.03), (x, -0.03, 0.1), (x, 0.04, 0.1)], 2),
            thick,
            6,
        )
        kit.ball(metal, (x, 0.04, 0.1), 1.8 * thick, 8)
    kit.space("surface", (-0.51, 0, 0.09), (0.51, 0.2, 0.11), name="hook")


@thing("window", "white curtain", number=2, turn=5, large=True, quality=0.55, spare_triangles=0)
def curtained_window(kit: Kit) -> None:
    with kit.placed((0, 0.06, -0.21)):
        casement_window(kit)
    with kit.placed(scale=(0.9, 0.68, 1)):
        curtain(kit)


@thing("globe", "blue", turn=15)
def globe(kit: Kit) -> None:
    brass, radius = f"stand {either(kit, '#c9a046 metal', YELLOW + ' satin')} recolor", 0.15
    kit.lathe(brass, [(0, 0), (0.095, 0), (0.09, 0.012), (0.025, 0.03), (0.012, 0.05), (0.012, 0.085)], 24)
    u, v = np.meshgrid(np.linspace(0, 1, 37), np.linspace(0, 1, 19))
    east, down = (u - 0.5) * 2 * np.pi + 0.2, v * np.pi
    points = np.dstack([np.sin(down) * np.sin(east), np.cos(down), np.sin(down) * np.cos(east)])
    with kit.placed((0, 0.25, 0), (0, 0, -23)):
        uvs = np.dstack([u, v]).reshape(-1, 2)
        kit.skin("earth #ffffff gloss world", points * radius, False, uvs=uvs, normals=points.reshape(-1, 3))
        kit.tube(brass, upright(arc((0, 0), (0.166, 0.166), -90, 90, 19)), 0.006, 6)
        kit.tube(brass, [(0, -0.175, 0), (0, 0.18, 0)], 0.006, 6)
