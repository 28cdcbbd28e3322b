"""The clip-art backgrounds, on a sheet 4 wide and 3 high. The renderer draws their other times and weathers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from scenec.assets.records import Background, Furniture, Light
from scenec.base.records import replace
from scenec.knowledge.places import LAND, TABLE_TOP, WATER
from scenec.stage.camera import Camera
from tools.clipart.easel import Easel, Span, arc, darker
from tools.clipart.piece import OWN_WORK

_REGIONS = ("sky", "wall", "forest", TABLE_TOP, *LAND, *WATER)
_SIZE, _WIDE, _HORIZON = (1600, 1200), (-0.2, 4.2), 1.75
_LIGHT = Light(35, 62, 0.3, (0.95, 0.95, 0.95))
_GRASS, _WATER = ("#9fe07c", "#5cc05c"), ("#6cc8f8", "#3c9cec")
_BANK, _ASPHALT = ("#e4dca4", "#d8c888"), ("#a09cb4", "#7c7894")


@dataclass(frozen=True)
class _Fitting:
    """A thing drawn against the wall. Its numbers are the sheet's."""

    noun: str
    across: Span
    up: Span
    foot: float | None = None  # where the ground is under its front, if it stands out from the wall
    ceiling: float | None = None  # up to where its top is clear, if something can be put there


class _Sheet(Easel):
    def __init__(self) -> None:
        super().__init__((0, 4), (0, 3), _SIZE[0] / 4)
        self.rng = np.random.default_rng(3)
        self.wall_foot: float | None = None  # where the wall meets the ground
        self.fittings: list[_Fitting] = []

    def band(self, region: str | None, up: Span, colours: tuple[str, str], wave: float = 0.0) -> None:
        self.mark(region)
        top = [(x, up[1] + wave * float(np.sin(2.3 * x + 7 * up[1]))) for x in np.linspace(*_WIDE, 80).tolist()]
        self.shape([*top, (_WIDE[1], up[0]), (_WIDE[0], up[0])], colours[0], 0, 0, colours[1])

    def mark(self, region: str | None) -> None:
        self.label = _REGIONS.index(region) + 1 if region else 0

    def sky(self) -> None:
        self.band("sky", (-0.1, 3.1), ("#6cc0fa", "#ffffff"))
        for x, y, s in ((0.6, 2.6, 0.15), (3.3, 2.7, 0.12), (2.2, 2.25, 0.07)):
            self.bubbles([(x + a * s, y + b * s, c * s) for a, b, c in _CLOUD], "#ffffff", 0.55)

    def hills(self, colours: tuple[str, str] = ("#a4dcb0", "#8cd490"), height: float = 1.0) -> None:
        self.mark(None)
        for x, wide, high, colour in ((3.2, 1.5, 0.3, 0), (0.5, 1.3, 0.24, 0), (1.9, 1.1, 0.13, 1)):
            self.shape(arc((x, _HORIZON - 0.08), (wide, high * height), 0, 180), colours[colour], 0, 0)

    def ground(self, region: str, colours: tuple[str, str], top: float = _HORIZON - 0.06, wave: float = 0) -> None:
        self.band(region, (-0.1, top), colours, wave)
        for x, depth in self.rng.random((46, 2)).tolist():
            y = (top - 0.1) * (1 - depth**1.4)
            x, s = 4 * x, 0.012 + 0.03 * (_HORIZON - y) / _HORIZON
            if region in WATER:
                self.ripples([(x, y)])
            elif region == "grass":
                self.limb(
                    [(x - s / 2, y + s), (x, y), (x, y + 1.2 * s), (x, y), (x + s / 2, y + s)], 0.11 * s, "#58b858", 0
                )
            elif region in ("sand", "dirt"):
                self.oval((x, y), (0.5 * s, 0.18 * s), darker(colours[1], 0.94), 0)

    def receding(self, region: str, colours: tuple[str, str], spread: float, winding: float = 0.0) -> None:
        """A strip that runs from the foot of the sheet to the hills. Its half-width is `spread` times its drop."""
        self.mark(region)
        drops = np.geomspace(0.08, _HORIZON + 0.1, 90)
        middles = 2 + winding * np.sqrt(drops) * np.sin(4 * np.log(drops))
        left, right = (np.c_[middles + side * spread * drops, _HORIZON - drops].tolist() for side in (-1, 1))
        self.shape([*left, *right[::-1]], colours[0], 0, 0, colours[1])

    def ripples(self, places: list[tuple[float, float]]) -> None:
        for x, y in places:
            s = 0.012 + 0.03 * (_HORIZON - y) / _HORIZON
            self.limb(arc((x, y + s), (3 * s, s), 200, 340), 0.16 * s, "#b8e8fc", 0)

    def woods(self, rows: int, size: float) -> None:
        self.mark("forest")
        for row in range(rows):
            for x in np.arange(-0.1 + 0.4 * size * row, 4.3, 0.85 * size).tolist():
                s, foot = size * self.rng.uniform(0.85, 1.2), _HORIZON - 0.1 - 0.02 * row
                self.box((x - 0.05 * s, x + 0.05 * s), (foot, foot + s), "#946848", 0.01, 0.8)
                crown = [(x + a * s, foot + b * s, c * s) for a, b, c in _CROWN]
                self.bubbles(crown, ("#48a474", "#54b864")[row % 2], 0.8)

    def room(self, wall: str, floor: tuple[str, str], tiled: bool = False) -> None:
        self.band("wall", (1, 3.1), (wall, darker(wall, 0.96)))
        self.band("floor", (-0.1, 1.3), floor)
        self.wall_foot = 1.3
        for x in np.arange(-4, 8.1, 0.6).tolist():
            self.limb([(2 + (x - 2) * 0.38, 1.3), (x, -0.1)], 0.004, darker(floor[1], 0.92), 0)
        for y in (1.1, 0.82, 0.46) * tiled:
            self.limb([(-0.1, y), (4.1, y)], 0.004, darker(floor[1], 0.92), 0)
        self.mark("wall")
        self.box(_WIDE, (1.29, 1.37), "#fbf8fc", 0.01, 0.5)

    glass: tuple[float, float, float, float] | None = None  # of its window, in pixels

    def window(self, x: float, curtain: str | None) -> None:
        self.mark(None)
        (left, top), (right, bottom) = self.at((x - 0.35, 2.66)), self.at((x + 0.35, 1.9))
        self.glass = left, top, right, bottom
        self.box((x - 0.4, x + 0.4), (1.85, 2.7), "#fbf8fc", 0.03, 0.3)
        self.fittings.append(_Fitting("window", (x - 0.4, x + 0.4), (1.85, 2.7)))
        for left, low in ((x + a, b) for a in (-0.35, 0.02) for b in (1.9, 2.3)):
            self.box((left, left + 0.33), (low, low + 0.36), "#98d4fc", 0.015, 0, "#c4e8fc")
        for side in (-1, 1) if curtain else ():
            across = x + side * 0.47 - 0.11, x + side * 0.47 + 0.11
            self.box(across, (1.72, 2.78), curtain or "", 0.05, 0.9)
            self.fittings.append(_Fitting("curtain", across, (1.72, 2.78)))

    def ledge(self, noun: str, across: Span, top: float, ceiling: float, colour: str) -> None:
        self.box(across, (top - 0.055, top), colour, 0.015)
        self.fittings.append(_Fitting(noun, across, (top - 0.055, top), foot=1.28, ceiling=ceiling))


_CLOUD = ((-1.3, -0.25, 0.6), (-0.5, 0.15, 0.95), (0.55, 0.0, 0.8), (1.35, -0.3, 0.55), (0, -0.3, 0.55))
_CROWN = ((0, 1.15, 0.36), (-0.24, 0.85, 0.3), (0.24, 0.85, 0.3), (0, 0.72, 0.28))


def _outdoors(
    region: str, colours: tuple[str, str], hills: tuple[str, str] | None = None, trees: float = 0
) -> Callable[[_Sheet], None]:
    def paint(sheet: _Sheet) -> None:
        sheet.sky()
        if hills:
            sheet.hills(hills, 2 if region == "snow" else 1)
        if trees:
            sheet.woods(2, trees)
        sheet.ground(region, colours, _HORIZON - (0.08 if hills or trees else 0))

    return paint


_HILLS = "#a4dcb0", "#8cd490"
_meadow, _sea, _lake = _outdoors("grass", _GRASS, _HILLS), _outdoors("sea", _WATER), _outdoors("lake", _WATER, _HILLS)


_snow = _outdoors("snow", ("#ffffff", "#dce8fa"), ("#c8dcf4", "#dceafa"))


def _beach(sheet: _Sheet) -> None:
    _sea(sheet)
    sheet.band("sea", (0, 1.27), ("#f4fcff", "#f4fcff"), 0.03)
    sheet.ground("sand", ("#fdeab4", "#f8d484"), 1.22, 0.03)


def _lakeside(sheet: _Sheet) -> None:
    _lake(sheet)
    sheet.ground("grass", _GRASS, 0.85, 0.05)


def _river(sheet: _Sheet) -> None:
    _meadow(sheet)
    sheet.ground("river", _WATER, 1.42, 0.03)
    sheet.ground("grass", _GRASS, 0.7, 0.05)


def _meadow_lake(sheet: _Sheet) -> None:
    _meadow(sheet)
    turns = np.linspace(0, 2 * np.pi, 120)
    reach = 1 + 0.04 * np.sin(3 * turns + 1) + 0.025 * np.sin(5 * turns)
    for region, colours, bank in (("grass", _BANK, 0.05), ("lake", _WATER, 0.0)):
        sheet.mark(region)
        shore = np.c_[2 + (1.15 + bank) * reach * np.cos(turns), 0.86 + (0.4 + bank / 2) * reach * np.sin(turns)]
        sheet.shape(shore.tolist(), colours[0], 0, 0, colours[1])
    sheet.ripples([(1.35, 0.9), (1.8, 1.08), (2.45, 1.0), (2.05, 0.8), (2.7, 0.78), (1.65, 0.64), (2.3, 0.6)])


def _stream(sheet: _Sheet) -> None:
    _meadow(sheet)
    sheet.receding("grass", _BANK, 0.52, 0.07)
    sheet.receding("river", _WATER, 0.47, 0.07)
    sheet.ripples([(2.0, 1.2), (2.08, 0.95), (1.82, 0.72), (2.2, 0.55), (1.65, 0.35), (2.0, 0.22), (2.45, 0.15)])


def _lane(sheet: _Sheet) -> None:
    _meadow(sheet)
    sheet.receding("road", _ASPHALT, 0.55)
    for distance in np.arange(0.55, 6, 0.3).tolist():
        near, far = 1 / distance, 1 / (distance + 0.15)
        ends = ((-1, near), (1, near), (1, far), (-1, far))
        sheet.shape([(2 + side * 0.018 * drop, _HORIZON - drop) for side, drop in ends], "#f4f0f8", 0, 0)


def _paved(sheet: _Sheet, up: Span) -> None:
    sheet.band("road", up, _ASPHALT)
    for x in np.arange(0.1, 4, 0.7).tolist():
        sheet.box((x, x + 0.38), (0.72, 0.76), "#f4f0f8", 0.015, 0)


def _road(sheet: _Sheet) -> None:
    _meadow(sheet)
    _paved(sheet, (0.14, 1.3))


def _street(sheet: _Sheet) -> None:
    sheet.sky()
    sheet.mark("wall")
    colours = "#f8b4a0", "#fcdc94", "#b4ccf4", "#d4b8ec", "#a8dcc4", "#f8c8d4"
    for index, colour in enumerate(colours):
        left, top = index * 0.68 - 0.04, 2.3 + 0.14 * (index * 2 % 3)
        sheet.box((left, left + 0.68), (1.4, top), colour, 0.02, 0.25)
        for x, y in ((left + a, b) for a in (0.1, 0.39) for b in (1.68, 2.0)):
            sheet.box((x, x + 0.19), (y, y + 0.21), "#f4faff", 0.02, 0, "#c4e4fc")
    sheet.band("pavement", (1.1, 1.55), ("#e4e0ec", "#d4d0e0"))
    sheet.wall_foot = 1.55
    _paved(sheet, (-0.1, 1.2))


def _ballpark(sheet: _Sheet) -> None:
    sheet.sky()
    sheet.mark(None)
    sheet.box(_WIDE, (1.6, 1.86), "#3c8c7c", 0.01, 0)
    sheet.ground("playing field", _GRASS)
    sheet.oval((2, 0.62), (2.3, 0.68), "#e8b884", 0)
    sheet.shape([(2, 0.25), (3.2, 0.72), (2, 1.1), (0.8, 0.72)], "#78d068", 0.04, 0)
    sheet.limb([(-0.2, 1.0), (2, 0.12), (4.2, 1.0)], 0.012, "#ffffff", 0)


def _living_room(sheet: _Sheet) -> None:
    sheet.room("#fdeccc", ("#e8b884", "#dca068"))
    sheet.window(1.0, "#f4848c")


def _bedroom(sheet: _Sheet) -> None:
    sheet.room("#dcd8f8", ("#d8c4b0", "#c8ac94"))
    sheet.window(3.0, "#78b4f4")


def _bathroom(sheet: _Sheet) -> None:
    sheet.room("#ccecf4", ("#c4d0e4", "#a8b8d4"), tiled=True)
    sheet.window(2.9, None)


def _kitchen(sheet: _Sheet) -> None:
    sheet.room("#fcf4d8", ("#e8e0e4", "#d4c8d0"), tiled=True)
    sheet.window(3.2, None)
    for x in np.arange(0, 2.4, 0.48).tolist():
        for up, handle in (((1.26, 1.8), 1.7), ((2.25, 2.75), 2.33)):
            sheet.box((x, x + 0.47), up, "#8cd0b8", 0.02, 0.3)
            sheet.oval((x + 0.235, handle), 0.02, "#fbf8fc")
    sheet.box((-0.1, 2.44), (1.79, 1.85), "#e2a468", 0.02)
    sheet.fittings.append(_Fitting("counter", (0, 2.44), (1.26, 1.85), foot=1.26, ceiling=2.25))
    sheet.fittings.append(_Fitting("cabinet", (0, 2.39), (2.25, 2.75), foot=1.275, ceiling=3))


def _hall(sheet: _Sheet) -> None:
    sheet.room("#e0f0d8", ("#e8b884", "#dca068"))
    sheet.window(0.85, None)
    sheet.ledge("windowsill", (0.38, 1.32), 1.87, 2.65, "#e2a468")
    sheet.ledge("shelf", (1.75, 2.6), 2.05, 2.9, "#c88450")
    for x in (1.9, 2.45):
        sheet.box((x - 0.015, x + 0.015), (1.9, 2.0), "#a86c40", 0.01)
    sheet.box((3.0, 3.62), (1.29, 2.55), "#fbf8fc", 0.02, 0.3)
    sheet.box((3.05, 3.57), (1.29, 2.5), "#e2a468", 0.01, 0.25)
    for up in ((1.4, 1.8), (1.95, 2.4)):
        sheet.box((3.14, 3.48), up, "#d49458", 0.015, 0.2)
    sheet.oval((3.11, 1.875), 0.028, "#fcdc64")
    sheet.fittings.append(_Fitting("door", (3.0, 3.62), (1.29, 2.55)))


def _table_top(sheet: _Sheet) -> None:
    sheet.band("wall", (1, 3.1), ("#fdeccc", "#f8dcb0"))
    sheet.band(TABLE_TOP, (-0.1, 1.5), ("#f0bc84", "#dc9c5c"))
    sheet.wall_foot = 1.5
    for y in (1.3, 1.0, 0.58):
        sheet.limb([(-0.1, y), (4.1, y)], 0.004, "#d09458", 0)


@dataclass(frozen=True)
class _Scene:
    paint: Callable[[_Sheet], None]
    settings: str
    shows: str = "cloud, hill"
    quality: float = 0.75
    horizon: float = _HORIZON


_ROOM = "room, home, house"
_SCENES = {
    "meadow": _Scene(_meadow, "park, field, meadow, farm, garden, yard, lawn, playground, zoo", quality=0.9),
    "forest": _Scene(_outdoors("grass", _GRASS, trees=0.8), "forest, woods, jungle, campsite", "cloud, tree"),
    "savanna": _Scene(_outdoors("dirt", ("#f0d890", "#dcb468"), ("#dcc8b0", "#d0bc8c")), "savanna, desert, plain"),
    "snow": _Scene(_snow, "snowfield, ski slope, mountain", "cloud, hill, mountain"),
    "sea": _Scene(_sea, "sea, ocean, harbor", "cloud, wave"),
    "lake": _Scene(_lake, "lake, pond"),
    "lakeside": _Scene(_lakeside, "lakeside, lake, pond", quality=0.7),
    "river": _Scene(_river, "river, riverbank, stream", quality=0.7),
    "meadow-lake": _Scene(_meadow_lake, "lakeside, lake, pond", quality=0.6),
    "stream": _Scene(_stream, "stream, river, brook, creek", quality=0.6),
    "lane": _Scene(_lane, "lane, country road, road", quality=0.6),
    "beach": _Scene(_beach, "beach, coast, seaside", "cloud, wave"),
    "road": _Scene(_road, "road, highway, countryside", quality=0.7),
    "street": _Scene(_street, "street, town, city, sidewalk, road, market", "cloud, building, house, window"),
    "ballpark": _Scene(_ballpark, "ballpark, baseball field, stadium, playing field", "cloud", 0.65),
    "sky": _Scene(_Sheet.sky, "sky", "cloud", horizon=-1),
    "living-room": _Scene(_living_room, f"living room, {_ROOM}, office, classroom", "window, curtain", 0.85, 2.1),
    "bedroom": _Scene(_bedroom, f"bedroom, {_ROOM}", "window, curtain", horizon=2.1),
    "bathroom": _Scene(_bathroom, "bathroom, restroom", "window", 0.7, 2.1),
    "kitchen": _Scene(_kitchen, f"kitchen, {_ROOM}, dining room", "window, cabinet, counter", horizon=2.1),
    "hall": _Scene(_hall, f"hall, {_ROOM}, living room, bedroom", "window, windowsill, shelf, door", 0.5, 2.1),
    "table-top": _Scene(_table_top, f"dining room, kitchen, {_ROOM}, restaurant, office", "table", horizon=2.1),
}  # fmt: skip


def backgrounds() -> Iterator[tuple[Background, Image.Image, Image.Image]]:
    for name, scene in _SCENES.items():
        sheet = _Sheet()
        scene.paint(sheet)
        labels = sheet.labels[1::3, 1::3]
        present = [value for value in np.unique(labels).tolist() if value]
        regions = tuple(_REGIONS[value - 1] for value in present)
        indoor = "sky" not in regions
        camera = (0.7, (0.3, 1.6)) if TABLE_TOP in regions else (1.6, (0.8, 2.6)) if indoor else (1.7, (0.4, 9.0))
        record = Background(
            name, _SIZE, regions, round(sheet.at((0, scene.horizon))[1]), *camera, 2600, OWN_WORK,
            tuple(scene.settings.split(", ")), ("indoor", "day") if indoor else ("outdoor", "day", "clear", "sunny"),
            shows=tuple(scene.shows.split(", ")), quality=scene.quality, light=_LIGHT, window=sheet.glass,
        )  # fmt: skip
        renumbered = np.searchsorted([0, *present], labels).astype(np.uint8)
        yield _measured(record, sheet), sheet.image().convert("RGB"), Image.fromarray(renumbered)


def _measured(record: Background, sheet: _Sheet) -> Background:
    """Return the record with the sheet's wall and furniture, in metres before its camera."""
    if sheet.wall_foot is None:
        return record
    camera = Camera(record.size, record.focal, record.size[0] / 2, record.horizon, record.camera_height)
    wall = camera.ground_distance(sheet.at((0, sheet.wall_foot))[1])

    def piece(fitting: _Fitting) -> Furniture:
        front = wall if fitting.foot is None else camera.ground_distance(sheet.at((0, fitting.foot))[1])
        corners = zip(fitting.across, fitting.up, strict=True)
        (left, bottom), (right, top) = (camera.point_at(*sheet.at(corner), front) for corner in corners)
        surface = None
        if fitting.ceiling:
            surface = (left, top, front), (right, camera.point_at(*sheet.at((0, fitting.ceiling)), front)[1], wall)
        return Furniture(fitting.noun, (left, max(0.0, bottom), front), (right, top, wall), surface)

    return replace(record, wall=wall, furniture=tuple(map(piece, sheet.fittings)))
