"""A row of town houses with shops, and views of the road and pavement before it."""

from __future__ import annotations

import numpy as np
from PIL import ImageEnhance

from tools.starter.backgrounds.materials import Color, Material
from tools.starter.backgrounds.stage import Span, Stage

# The house fronts stand along y = 0, and the road lies toward -y.
ALONG = (-45.0, 45.0)
KERB = 0.07  # low, so that road and pavement both pass for the one ground plane
BAY, SHOP = 2.1, 3.3
STONE, WHITE = (200, 192, 176), (226, 224, 216)
BRICKS = {
    "red": ((156, 104, 82), (112, 74, 62), (168, 158, 144)),
    "buff": ((192, 164, 122), (156, 128, 98), (176, 168, 152)),
    "brown": ((138, 98, 78), (98, 72, 62), (156, 148, 136)),
}
# Bays, upper storeys, bricks or the colour of the plaster, and the colour of the shop front.
HOUSES: tuple[tuple[int, int, str | Color, Color], ...] = (
    (3, 1, "buff", (60, 60, 64)),
    (3, 2, (206, 196, 180), (92, 40, 38)),
    (3, 2, "red", (40, 62, 56)),
    (3, 1, (218, 208, 186), (50, 60, 76)),
    (3, 1, "brown", (214, 208, 192)),
    (2, 1, (190, 192, 184), (88, 48, 46)),
    (3, 1, "buff", (44, 72, 60)),
    (3, 1, "red", (56, 58, 62)),
    (3, 1, (222, 214, 202), (96, 108, 112)),
    (3, 2, "brown", (40, 62, 56)),
    (3, 1, "buff", (92, 40, 38)),
)


def avenue(stage: Stage) -> None:
    _town(stage, pavement=5, road=26)
    _footway(stage, (-38.2, -31.21), (-31.2, -31))
    for y in (-13.0, -25.6):
        _paint(stage, [((x, x + 2), (y, y + 0.14)) for x in np.arange(*ALONG, 5)])
    _paint(stage, [(ALONG, (y, y + 0.12)) for y in (-20.0, -20.5, -30.5)])
    stage.stand(-5, -40, turn=-9)


def high_street(stage: Stage) -> None:
    _town(stage, pavement=5, road=14)
    _paint(stage, [((x, x + 1.6), (-9.6, -9.48)) for x in np.arange(*ALONG, 3.6)])
    stage.stand(-9.5, -15.5, turn=-24)


def pavement(stage: Stage) -> None:
    _town(stage, pavement=8, road=10)
    stage.stand(-3.6, -6, turn=-18)


def _town(stage: Stage, pavement: float, road: float) -> None:
    asphalt = Material((100, 99, 98), 0.85).mottled(0.28, 0.022, 2).mottled(0.2, (9, 1.1, 1), 6).mottled(0.13, 0.6, 5)
    stage.box((-300, 300), (-pavement - road - 20, 200), (-1, -KERB), asphalt, region="road")
    _repairs(stage, (-pavement - road + 3, -pavement - 1))
    _footway(stage, (-pavement + 0.16, 1), (-pavement, -pavement + 0.155))
    _paint(stage, [(ALONG, (-pavement - 0.5, -pavement - 0.4))])
    left = -33.0
    for index, (bays, storeys, finish, paint) in enumerate(HOUSES):
        _house(stage, left, bays, storeys, finish, paint)
        if index % 3 == 0:
            _awning(stage, (left + 1.7, left + bays * BAY - 0.3), paint)
        left += bays * BAY
    for x, name, size in ((11.0, "thick-tree", 8), (16.0, "wide-tree2", 8), (-3.0, "thick-tree", 8.5)):
        tree = ImageEnhance.Color(stage.library.open(f"tree/{name}")).enhance(0.6)
        leaves = Material((255, 255, 255)).pictured(tree, 0.25)
        stage.card((x - size / 2, x + size / 2), 14 + x / 9, (5.6, size + 5.6), leaves, "sky")
    for x in (-17.5, -1.2, 15.0):
        _lamp(stage, x, -1.6 if pavement > 5 else -4.2)
    stage.light("SUN", (-7.5, -5, 8), (0, 0, 0), 3.6, 4, (1, 0.95, 0.87))
    stage.ambient((0.48, 0.53, 0.63))


def _footway(stage: Stage, y: Span, kerb: Span) -> None:
    slabs = Material((162, 154, 142), 0.85).varied(0.14).mottled(0.22, 0.5, 8).mottled(0.25, 0.008, 2)
    stage.pave(ALONG, y, (0.6, 0.4), 0.009, slabs, "pavement", stagger=0.5)
    stones = [((x, x + 0.985), kerb, (-0.2, 0.004)) for x in np.arange(*ALONG)]
    stage.boxes(stones, Material((146, 143, 136), 0.8).varied(0.18).mottled(0.2, 0.1), 0.015, "pavement")


def _paint(stage: Stage, marks: list[tuple[Span, Span]]) -> None:
    worn = Material((184, 182, 174), 0.8).mottled(0.45, 0.12, 5)
    stage.boxes([(x, y, (-0.1, 0.002 - KERB)) for x, y in marks], worn, region="road")


def _repairs(stage: Stage, y: Span) -> None:
    """Patches and sealed cracks, without which asphalt looks like carpet."""
    rng, tar = stage.rng, Material((62, 62, 64), 0.7)
    patches = []
    for index in range(22):
        left, near, top = rng.uniform(-24, 20), rng.uniform(*y), 0.00004 * (index + 1) - KERB
        patches.append(((left, left + rng.uniform(1, 6)), (near, near + rng.uniform(0.6, 1.3)), (-0.1, top)))
    fresh = Material((93, 92, 92), 0.85).varied(0.14).mottled(0.28, 0.022, 2).mottled(0.16, 0.6, 5)
    stage.boxes(patches, fresh, region="road")
    for _ in range(70):
        start, heading = np.array([rng.uniform(-20, 20), rng.uniform(*y)]), rng.uniform(0, np.pi)
        turns = heading + 0.6 * rng.standard_normal(22) + np.cumsum(0.15 * rng.standard_normal(22))
        path = start + 0.13 * np.cumsum(np.column_stack([np.cos(turns), np.sin(turns)]), axis=0)
        stage.tube([(across, along, -KERB - 0.0105) for across, along in path], 0.012, tar)


def _house(stage: Stage, left: float, bays: int, storeys: int, finish: str | Color, paint: Color) -> None:
    rng, right, storey = stage.rng, left + bays * BAY, stage.rng.uniform(2.45, 3.15)
    eaves, pier = SHOP + storeys * storey, rng.uniform(0.46, 0.62)
    if isinstance(finish, str):
        wall = Material((255, 255, 255), 0.9).bricked(BRICKS[finish], (0.225, 0.075), 0.007).mottled(0.26, 1.1, 5)
    else:
        wall = Material(finish, 0.9).mottled(0.12, 0.9, 6)
    wall.grimy(0.7).mottled(0.16, (0.25, 0.25, 3))  # rain streaks
    stone, white = Material(STONE, 0.85).mottled(0.14, 0.4), Material(WHITE, 0.5)
    skin = (0.0, 0.3)
    masonry = [((left, right), (1.5, 8.0), (0.0, eaves)), ((left, right), (0.0, 1.5), (2.75, SHOP))]
    masonry += [(x, (0.0, 1.5), (0.0, 2.75)) for x in ((left, left + 0.35), (right - 0.35, right))]
    masonry += [((left, right), (0.3, 1.5), (SHOP, eaves))]
    for floor, at in ((SHOP + storey * s, left + BAY * b) for s in range(storeys) for b in range(bays)):
        x, z, whole = (at + pier, at + BAY - pier), (floor + 0.5, floor + storey - 0.6), (floor, floor + storey)
        masonry += [((at, x[0]), skin, whole), ((x[1], at + BAY), skin, whole)]
        masonry += [(x, skin, (floor, z[0])), (x, skin, (z[1], whole[1]))]
        stage.frame(x, (0.12, 0.18), z, 0.07, white, (2, 2 + bays % 2))
        shade = int(rng.integers(34, 70))
        stage.card(x, 0.2, z, Material((shade, shade + 8, shade + 14), 0.05, 0.25).mottled(0.5, 0.7))
        blind = Material((168, 170, 166), 0.2).mottled(0.25, (0.05, 1, 5))
        if rng.random() < 0.4:
            stage.card(x, 0.19, (z[1] - rng.uniform(0.3, 0.9), z[1]), blind)
        elif rng.random() < 0.7:
            stage.boxes([((edge, edge + 0.25), (0.19, 0.195), z) for edge in (x[0], x[1] - 0.25)], blind)
        trim = (x[0] - 0.1, x[1] + 0.1)
        stage.boxes(
            [(trim, (-0.07, 0.1), (z[0] - 0.08, z[0] + 0.01)), (trim, (-0.02, 0.1), (z[1] - 0.01, z[1] + 0.2))], stone
        )
    stage.boxes(masonry, wall, region="wall")
    stage.box((left, right), (-0.12, 0.1), (eaves - 0.16, eaves + 0.02), stone, 0.02)
    _roof(stage, (left, right), eaves, wall)
    _shop(stage, (left + 0.35, right - 0.35), paint)
    stage.tube([(left + 0.1, -0.07, 0), (left + 0.1, -0.07, eaves)], 0.04, Material((52, 52, 54), 0.5))


def _roof(stage: Stage, x: Span, eaves: float, wall: Material) -> None:
    rng = stage.rng
    ridge = eaves + rng.uniform(1.5, 2.3)
    slate, tile = ((108, 106, 104), (78, 78, 80), (46, 46, 50)), ((138, 100, 78), (102, 80, 66), (70, 48, 40))
    cover = Material((255, 255, 255), 0.7).bricked(slate if rng.random() < 0.6 else tile, (0.25, 0.11), 0.012)
    points = [(at, y, z) for at in x for y, z in ((-0.2, eaves), (4, ridge), (8.2, eaves))]
    stage.mesh(points, [(0, 3, 4, 1), (1, 4, 5, 2)], cover.mottled(0.35, (0.7, 2, 2), 5))
    stage.mesh(points, [(0, 1, 2), (3, 5, 4)], wall)
    stage.tube([(x[0], -0.22, eaves + 0.02), (x[1], -0.22, eaves + 0.02)], 0.055, Material((58, 58, 60), 0.5))
    stage.box((x[0] + 0.05, x[0] + 0.85), (3.2, 4.3), (eaves, ridge + 0.7), wall)
    if rng.random() < 0.6:
        mast, metal = x[0] + 0.9, Material((110, 110, 112), 0.4)
        stage.tube([(mast, 3.4, ridge), (mast, 3.4, ridge + 1.7), (mast + 0.8, 3.4, ridge + 1.75)], 0.012, metal)
        for at in np.linspace(mast + 0.1, mast + 0.75, 5):
            stage.tube([(at - 0.05, 3.3, ridge + 1.6), (at + 0.05, 3.5, ridge + 1.85)], 0.007, metal)
    for at in (x[0] + 0.27, x[0] + 0.63):
        stage.tube([(at, 3.6, ridge + 0.7), (at, 3.6, ridge + 1.05)], 0.09, Material((166, 108, 78)))


def _shop(stage: Stage, x: Span, color: Color) -> None:
    rng, paint = stage.rng, Material(color, 0.4).mottled(0.16, 0.5).grimy(0.25)
    door, glass = (x[0], x[0] + 1.15), (x[0] + 1.15, x[1])
    stage.box((x[0] - 0.1, x[1] + 0.1), (-0.1, 0.05), (2.6, 3.12), paint, 0.01)
    stage.frame((x[0] - 0.1, x[1] + 0.1), (-0.125, -0.1), (2.6, 3.12), 0.06, paint)
    stage.box((x[0] - 0.16, x[1] + 0.16), (-0.22, 0.05), (3.12, 3.2), paint, 0.02)
    stage.frame(glass, (0.0, 0.12), (0.55, 2.62), 0.09, paint, (3, 1))
    stage.box(glass, (0.04, 0.14), (0, 0.55), paint, region="wall")
    stage.frame(glass, (0.01, 0.04), (0, 0.55), 0.1, paint, (3, 1))
    stage.frame(door, (0.02, 0.3), (-0.04, 2.62), 0.09, paint)
    stage.frame(door, (0.2, 0.26), (0.8, 2.2), 0.2, paint, (2, 3))
    stage.box(door, (0.21, 0.26), (0, 0.8), paint)
    stage.tube([(door[1] - 0.16, 0.16, 0.95), (door[1] - 0.16, 0.16, 1.25)], 0.014, Material((206, 176, 110), 0.3, 1))
    pane = Material((110, 120, 128), 0.03, 1).mottled(0.5, 1.6)
    pane.shader.inputs["Alpha"].default_value = 0.35
    stage.card(glass, 0.1, (0.55, 2.62), pane)
    stage.card(door, 0.25, (0.8, 2.62), pane)
    stage.card(x, 1.45, (0, 2.75), Material((96, 88, 78)))
    goods = [
        Material((int(r), int(g), int(b))).varied(0.4) for r, g, b in rng.normal((186, 160, 126), (22, 12, 14), (4, 3))
    ]
    for shelf in (0.62, 1.1, 1.58):
        stage.box(glass, (0.35, 0.8), (shelf - 0.03, shelf), Material(WHITE))
        for at in np.arange(glass[0] + 0.1, glass[1] - 0.3, 0.24):
            wide, tall = rng.uniform(0.05, 0.2), rng.uniform(0.08, 0.33)
            if rng.random() < 0.75:
                stage.box((at, at + wide), (0.4, 0.55), (shelf, shelf + tall), goods[rng.integers(4)])


def _awning(stage: Stage, x: Span, color: Color) -> None:
    edges = np.arange(*x, 0.18)
    stage.note("awning", (x[0], edges[-1] + 0.18), (-1.11, -0.1), (2.14, 2.68))
    for parity, cloth in enumerate((color, WHITE)):
        profile = ((-0.1, 2.68), (-1.1, 2.3), (-1.11, 2.14))
        points = [(at + step, y, z) for at in edges[parity::2] for step in (0, 0.18) for y, z in profile]
        faces = [[i + k for k in face] for i in range(0, len(points), 6) for face in ((0, 1, 4, 3), (1, 2, 5, 4))]
        stage.mesh(points, faces, Material(cloth, 0.9).mottled(0.08, 0.5))


def _lamp(stage: Stage, x: float, y: float) -> None:
    iron = Material((44, 48, 48), 0.45)
    stage.tube([(x, y, 0), (x, y, 1)], 0.08, iron)
    arm = [(x + 0.5 - 0.5 * np.cos(angle), y, 5 + 0.5 * np.sin(angle)) for angle in np.linspace(0, 1.7, 8)]
    stage.tube([(x, y, 1), *arm], 0.045, iron)
    stage.box((x + 0.5, x + 1.15), (y - 0.13, y + 0.13), (5.42, 5.56), iron, 0.05)
    stage.note("street light", (x - 0.08, x + 0.08), (y - 0.08, y + 0.08), (0, 5.56))  # its post
