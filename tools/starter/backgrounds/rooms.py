"""Rooms with an empty floor, and close views inside them."""

from __future__ import annotations

import numpy as np
from PIL import ImageEnhance

from tools.starter.backgrounds import fittings
from tools.starter.backgrounds.fittings import CEILING, WALL, WHITE, gloss, out, steel
from tools.starter.backgrounds.materials import Color, Material
from tools.starter.backgrounds.stage import Span, Stage

ACROSS, DEEP = (-2.75, 3.6), (-0.5, WALL)
TABLE_HEIGHT, TABLE_DEPTH, TABLE_WIDTH = 0.75, 2.05, 1.5


def living_room(stage: Stage) -> None:
    opening = (-2.1, -0.95)
    _shell(stage, Material((214, 208, 196), 0.85), opening, (0.85, 2.2))
    _boards(stage)
    fittings.curtains(stage, opening, (150, 160, 156))
    fittings.radiator(stage, (-1.92, -1.12))
    fittings.picture(stage, "budgie/lake-sherburne", (0.55, 1.4), (1.4, 2.0))
    fittings.bookcase(stage, (1.85, 2.8))
    fittings.socket(stage, 1.45, 0.28)


def bedroom(stage: Stage) -> None:
    opening = (1.2, 2.3)
    _shell(stage, Material((186, 198, 206), 0.85), opening, (0.85, 2.2))
    carpet = Material((166, 154, 140), 1).mottled(0.3, 0.012, 2).mottled(0.06, 0.35)
    stage.box(ACROSS, DEEP, (-0.05, 0), carpet, region="floor")
    fittings.curtains(stage, opening, (226, 218, 202))
    fittings.radiator(stage, (1.36, 2.14))
    stage.box((ACROSS[0], -1.4), out(0.42), (0, 0.08), gloss())
    fittings.cupboards(stage, (ACROSS[0], -1.4), 0.45, (0.08, 2.3), 3, (214, 210, 202), 1.08)
    stage.note("wardrobe", (ACROSS[0], -1.4), out(0.45), (0, 2.3), ((ACROSS[0], -1.4), out(0.43), (2.3, CEILING)))
    fittings.picture(stage, "picos", (-0.9, -0.25), (1.45, 1.95))
    fittings.socket(stage, 0.5, 0.28)


def kitchen(stage: Stage) -> None:
    kitchen_units(stage, clear=(-0.55, 0.35))
    stage.box((-1.35, -0.55), out(0.55, 0.08), (0.9, 0.914), steel(), 0.003)
    stage.box((-1.31, -0.59), out(0.52, 0.17), (0.9, 0.915), Material((96, 98, 100), 0.35, 1))
    fittings.tap(stage, -0.95, 0.91, 0.22)
    stage.box((0.35, 0.95), out(0.56, 0.08), (0.9, 0.917), Material((18, 18, 20), 0.1), 0.003)
    sink, hob = (-1.35, -0.55), (0.35, 0.95)
    stage.note("sink", sink, out(0.55, 0.08), (0.9, 0.915), ((-1.31, -0.59), out(0.52, 0.29), (0.915, 1.45)))
    stage.note("stove", hob, out(0.56, 0.08), (0.9, 0.917), (hob, out(0.56, 0.08), (0.917, 1.45)))


def kitchen_units(stage: Stage, clear: Span = (-2.09, 1.13)) -> None:
    """With no sink or hob, for scenes that bring their own. `clear` is the stretch of counter that is left free."""
    run, doors = (ACROSS[0], 1.45), (150, 166, 160)
    _shell(stage, Material((226, 220, 208), 0.85), (-1.5, -0.4), (1.15, 2.2))
    tiles = Material((184, 172, 156), 0.36).varied(0.07).mottled(0.1, 0.22, 5)
    stage.pave(ACROSS, DEEP, (0.45, 0.45), 0.006, tiles, "floor")
    stage.box(run, out(0.53), (0, 0.1), gloss((92, 100, 98)))
    fittings.cupboards(stage, run, 0.6, (0.1, 0.87), 8, doors, 0.74)
    stage.box((run[0], run[1] + 0.02), out(0.63), (0.87, 0.91), _oak(stage, (240, 226, 214), 0.35), 0.004)
    stage.note("counter", (run[0], run[1] + 0.02), out(0.63), (0, 0.91), (clear, out(0.63, 0.07), (0.91, 1.45)))
    splash = Material((255, 255, 255), 0.15).bricked((WHITE, (224, 223, 218), (176, 174, 168)), (0.2, 0.1), 0.003)
    tiled = [((run[0], -1.57), 1.45), ((-1.57, -0.33), 1.08), ((-0.33, run[1]), 1.45)]
    stage.boxes([(x, out(0.008), (0.91, top)) for x, top in tiled], splash)
    for x, count in (((run[0], -1.72), 2), ((-0.18, run[1]), 4)):
        fittings.cupboards(stage, x, 0.34, (1.45, 2.25), count, WHITE, 1.58)
        stage.note("cabinet", x, out(0.34), (1.45, 2.25), (x, out(0.32), (2.25, CEILING)))
    lid = _oak(stage, (220, 200, 190), 0.5)
    for at, tall in ((-2.45, 0.22), (-2.3, 0.17), (-2.16, 0.13), (1.2, 0.16)):
        stage.tube([(at, WALL - 0.2, 0.91), (at, WALL - 0.2, 0.91 + tall)], 0.055, gloss((206, 200, 188)))
        stage.tube([(at, WALL - 0.2, 0.91 + tall), (at, WALL - 0.2, 0.93 + tall)], 0.057, lid)
        stage.note("jar", (at - 0.057, at + 0.057), out(0.257, 0.143), (0.91, 0.93 + tall))
    stage.box((-0.12, 0.12), out(0.05, 0.03), (0.91, 1.25), lid, 0.009)
    fittings.socket(stage, 2.2, 0.28)


def bathroom(stage: Stage) -> None:
    tiles = Material((255, 255, 255), 0.2).bricked(
        ((222, 226, 226), (212, 219, 220), (172, 176, 176)), (0.4, 0.2), 0.003
    )
    _shell(stage, tiles, (0.2, 1.1), (1.35, 2.2))
    slate = Material((150, 154, 156), 0.35).varied(0.1).mottled(0.13, 0.15, 5)
    stage.pave(ACROSS, DEEP, (0.33, 0.33), 0.006, slate, "floor")
    fittings.cupboards(stage, (-2.3, -1.1), 0.46, (0.2, 0.8), 3, (86, 110, 126), 0.66)
    stage.box((-2.32, -1.08), out(0.48), (0.8, 0.87), gloss((240, 240, 238)), 0.015)
    stage.note("cabinet", (-2.3, -1.1), out(0.46), (0.2, 0.8))
    stage.note("counter", (-2.32, -1.08), out(0.48), (0.8, 0.87), ((-2.3, -1.1), out(0.46, 0.03), (0.87, CEILING)))
    stage.note("mirror", (-2.2, -1.2), out(0.03), (1.2, 2.0))
    stage.frame((-2.2, -1.2), out(0.03), (1.2, 2.0), 0.02, steel())
    stage.card((-2.2, -1.2), WALL - 0.02, (1.2, 2.0), Material((226, 234, 234), 0.02, 1))
    for lamp in (thing for thing in stage.scene.objects if thing.type == "LIGHT"):
        lamp.visible_glossy = False  # or the mirror and tiles would show them
    stage.tube([(-0.85, WALL - 0.06, 1.2), (-0.15, WALL - 0.06, 1.2)], 0.01, steel())
    for left, low, color in ((-0.8, 0.6, (120, 150, 168)), (-0.48, 0.72, (236, 232, 224))):
        towel = Material(color, 1).mottled(0.15, 0.008, 1)
        stage.box((left, left + 0.28), out(0.085, 0.035), (low, 1.225), towel, 0.02)
        stage.note("towel", (left, left + 0.28), out(0.085, 0.035), (low, 1.225))
    fittings.door(stage, 1.8)


def low_floor(stage: Stage) -> None:
    living_room(stage)
    stage.stand(-0.1, WALL - 3.9, turn=7)


def kitchen_table(stage: Stage) -> None:
    kitchen(stage)
    _table(stage, -0.6, WALL - 4.5, _oak(stage, (206, 192, 184), 0.45))


def dining_table(stage: Stage) -> None:
    living_room(stage)
    wood = Material((166, 170, 166), 0.45).grained(stage.library.open("scopia/bowlWithSalad/textureWoodBowl"), 0.7, 0.4)
    _table(stage, -0.5, WALL - 4.6, wood.varied(0.1).mottled(0.13, (0.06, 0.0016, 0.002), 2))


def _shell(stage: Stage, finish: Material, x: Span, z: Span) -> None:
    """Walls, a window at `x` and `z` in the far one, and daylight from unseen windows on the left."""
    finish.mottled(0.02, 0.7)
    stage.wall = WALL
    thick, tall = (WALL, WALL + 0.2), (0.0, CEILING)
    far = [((ACROSS[0], x[0]), thick, tall), ((x[1], ACROSS[1]), thick, tall)]
    far += [(x, thick, (0, z[0])), (x, thick, (z[1], CEILING))]
    sides = [((ACROSS[0] - 0.2, ACROSS[0]), DEEP, tall), ((ACROSS[1], ACROSS[1] + 0.2), DEEP, tall)]
    stage.boxes(far + sides, finish, region="wall")
    stage.box(ACROSS, DEEP, (CEILING, CEILING + 0.1), Material(WHITE, 0.9))
    skirting = [(ACROSS, out(0.018), (-0.02, 0.11)), ((ACROSS[0], ACROSS[0] + 0.018), DEEP, (-0.02, 0.111))]
    stage.boxes(skirting, gloss(), 0.007)
    fittings.window(stage, x, z)
    stage.light("AREA", (-2.5, 3.7, 1.75), (1, 5.2, 0.7), 78, 1.7, (1, 0.99, 0.98))
    stage.light("AREA", (-0.8, 0.6, 2.0), (0.4, 6, 1.2), 84, 1.5, (0.94, 0.97, 1))
    stage.light("AREA", (0.6, 4.2, 2.75), (0.6, 4.2, 0), 28, 3.5, (0.94, 0.97, 1))
    stage.ambient((0.5, 0.52, 0.55))


def _oak(stage: Stage, tint: Color, roughness: float) -> Material:
    photo = ImageEnhance.Color(stage.library.open("scopia/round-table/oaktexture")).enhance(0.68)
    return Material(tint, roughness).grained(photo, 0.9, 0.4).varied(0.13).mottled(0.13, (0.07, 0.002, 0.002), 2)


def _boards(stage: Stage) -> None:
    stage.pave(ACROSS, DEEP, (1.3, 0.14), 0.0022, _oak(stage, (232, 222, 220), 0.34), "floor", stagger=0.382)


def _table(stage: Stage, x: float, y: float, wood: Material) -> None:
    """A table top of glued boards, with the camera over its near edge."""
    edges = np.linspace(y + 0.3, y + TABLE_DEPTH, 9)
    top = (TABLE_HEIGHT - 0.04, TABLE_HEIGHT)
    boards = [((x - TABLE_WIDTH / 2, x + TABLE_WIDTH / 2), (edges[i], edges[i + 1]), top) for i in range(8)]
    stage.boxes(boards, wood, 0.0007, "dining table")
    for fitting in stage.fittings:
        fitting.clear = None  # the room is out of focus
    across, deep = boards[0][0], (edges[0], edges[-1])
    stage.note("table", across, deep, top, (across, deep, (TABLE_HEIGHT, CEILING)))
    stage.stand(x, y, TABLE_HEIGHT)
