"""Towns, and the places where one catches a bus, a train or a plane."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from scenec.base.records import replace
from tools.places import meshes
from tools.places.dressing import buildings as b
from tools.places.dressing import furniture as f
from tools.places.dressing import land
from tools.places.dressing import rooms as r
from tools.places.dressing.land import PAVING, ROAD
from tools.places.dressing.pasture import pasture
from tools.places.dressing.pictures import BRIGHTS, outlook
from tools.places.dressing.plants import flowers, grove, tree_line
from tools.places.dressing.rooms import BLACK, PAINT, STEEL
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import LOW, OPEN, ROOM, YARD

_STREET = replace(OPEN, z=20, height=1.9, horizon=0.46, slack=(0.7, 2.0))
_DOWN_THE_LINE, _LINE_TURN = replace(OPEN, height=2.2, horizon=0.48, slack=(0.7, 1.6), focus=22), -58
_BALLAST = "#847c74/c4b8b4 gravel"
_SETTS = "#9c948c/c8c0c8 slabs tile=1.2"
_CONCRETE = "#aaa8a2/d8d4dc concrete"


def _high_street(site: Site) -> None:
    b.terrace(site, (-21.6, 21.6))
    for x in (-5.6, 5.2):
        b.lamp_post(site, x, 2.0)
    site.put("kator/park-trashcan", 2.0, 1.6, "trash can")
    site.put("cc0/decorativePlant", -0.3, 0.6, "potted plant", height=1.3)


@place(
    "street, road, town, high street, avenue, city, downtown",
    _STREET,
    replace(_STREET, z=31, height=2.7, horizon=0.5, focus=22),
    looks="urban",
    is_usual=True,
)
def _street(site: Site) -> None:
    with site.at(y=0.09):
        b.street(site, (2.8, 30))
        _high_street(site)


@place(
    "sidewalk, street, town, city, street corner",
    replace(YARD, z=10.5, turn=22, x=3),
    replace(LOW, z=7.2, turn=20),
    replace(_STREET, z=16.5),
    looks="urban",
    is_usual=True,
)
def _sidewalk(site: Site) -> None:
    b.street(site, (6.9, 19))
    _high_street(site)


@place(
    "city, downtown, intersection, crosswalk, street, road, town",
    replace(_STREET, z=27, height=2.2, horizon=0.52),
    looks="urban",
    suits="taxi, traffic light, skyscraper, tram",
)
def _city(site: Site) -> None:
    with site.at(y=0.09):
        b.street(site, (3.5, 30))
        for z in np.arange(4.4, 26, 1.1):
            b.line(site, "road", [(2.6, z), (5.4, z)], 0.55, y=-0.083)
        with site.region("wall"):
            for span, height in (((-26, -13), 19), ((-13, -2), 14), ((8, 22), 22)):
                b.block(site, span, 0, height)
            for front, paint, name in (
                ((-12.6, -7.6), "#7c2428", "CAFE"),
                ((-7.3, -2.3), "#243c60", "NEWS"),
                ((8.3, 13.5), "#24483c", "BOOKS"),
            ):
                with site.at(z=0.1):
                    b.shopfront(site, front, f"{paint} satin", name)
        b.skyline(site, -90, (25, 70))
        with site.thing("traffic light"):
            site.rod(BLACK, (6.2, 0, 3), (6.2, 3.4, 3), 0.06)
            site.box(BLACK, (6.0, 6.4), (2.4, 3.5), (3, 3.25), 0.03)
            for y, colour in ((3.3, "#e83020 glow=1.5"), (2.95, "#6c5418"), (2.6, "#1c4828")):
                site.ball(colour, (6.2, y, 3.22), 0.12)
        grove(site, "tree", (-11, 1), (1.6, 2), (4.5, 5.5), 2)
        site.shows("crosswalk, window, shop")


_OVER_THE_ROOFS = replace(OPEN, z=62, height=17, horizon=0.68, slack=(0.1, 2), width=1088, focus=200)
_ROOFTOPS = "city, skyline, rooftop, town"


@place(_ROOFTOPS, _OVER_THE_ROOFS, looks="urban")
def _rooftops(site: Site) -> None:
    """A town from above its roofs, with nowhere to stand: it is for what flies."""
    site.shows("roof, rooftop, chimney, skyscraper")
    land.ground(site, "", ROAD)
    for row, z in enumerate((26, 6, -18, -50)):
        half = 0.55 * (site.view.z - z) + 6
        with site.at(2.0 * (row % 2), z):
            b.terrace(site, (-half, half), shops=False, region="")
    b.skyline(site, -170, (22, 62))


@place(_ROOFTOPS, _OVER_THE_ROOFS, light="night", looks="urban, lit")
def _rooftops_by_night(site: Site) -> None:
    site.has_lights_on = True
    _rooftops(site)


@place(
    "suburb, neighborhood, street, road, sidewalk, front yard",
    replace(_STREET, z=21, height=1.7),
    light="fair",
    looks="green",
    is_usual=True,
)
def _suburb(site: Site) -> None:
    with site.at(y=0.09):
        land.lawn(site, z=(-3000, 4.2))
        land.ground(site, "pavement", PAVING, (4.2, 7))
        b.roadway(site, (7, 24))
        for name, x in (("house-1", -10.5), ("house-2", 0.5), ("house-1", 11.5)):
            site.put(name, x, -7, "house, building", height=7.0, stay="plenty")
        b.fence(site, (-14, -2), 3.6, 0.9, PAINT, 2, pickets=0.08)
        flowers(site, (3, 10), (2.6, 3.4), 14, 0.6)
        grove(site, "tree", (-11, 11), (-8, -2), (6, 8), 2)
        tree_line(site, -40, 9)


@place(
    "roadside, front yard, suburb, street, road, driveway, village, garden, yard",
    replace(_STREET, height=2.0, horizon=0.5, slack=(0.6, 2.4), width=1088),
    looks="green",
    suits="building, house, church, hospital building, school building, shop building, hotel",
)
def _roadside(site: Site) -> None:
    """Level grounds beside a road, with nothing on them, for a building that is drawn."""
    land.lawn(site, 0.04, z=(-3000, 7.6))
    land.ground(site, "pavement", PAVING, (7.6, 9))
    b.roadway(site, (9, 30), kerbs=False)
    flowers(site, (-13, -7), (-4, -3), 9, 0.6)
    grove(site, "bush", (-24, 24), (-15, -13), (1.4, 2.2), 22)
    for span in ((-20, -12), (11, 20)):
        grove(site, "tree", span, (-20, -16), (8, 11), 2)
    tree_line(site, -45, 9)


@place(
    "driveway, drive, front yard, front garden",
    replace(YARD, z=15, height=1.7, horizon=0.44, slack=(0.6, 1.9), width=1088),
    light="fair",
    looks="green",
    suits="car",
    is_usual=True,
)
def _driveway(site: Site) -> None:
    """A car may stand at any angle here, as it may not on a road."""
    land.lawn(site, 0.04, bare=land.band(site, "road", _SETTS, lambda z: 1.3 + 0 * z, 7.6, away=True, ragged=0))
    with site.region("wall"), site.at(z=-1):
        with site.thing("house, building, window, door", "fixed"):
            b.house(site, (-8.2, -0.8), 2, "#a8624a/f4a080 brick")
        with site.thing("garage", "fixed"):
            site.box("#a8624a/f4a080 brick", (-0.8, 5.2), (0, 2.9), (-6, -0.2))
            b.roof(site, "#5c5c64/8c84a8 concrete", (-0.8, 5.2), 2.9, 6, 1.5, "#a8624a/f4a080 brick")
            for y in np.arange(0.02, 2.2, 0.45):
                site.box(PAINT, (0, 4.4), (y, y + 0.43), (-0.2, -0.14), 0.015)
    flowers(site, (-7.5, -3), (0, 0.6), 9, 0.55)
    grove(site, "bush", (5.9, 6.6), (-2, 4), (1.2, 1.8), 5, stay="fixed")
    tree_line(site, -30, 8, stay="fixed")


@place(
    "motorway, highway, freeway, expressway, interstate",
    replace(OPEN, z=30, height=3.0, horizon=0.44, slack=(0.5, 1.8), width=1200, focus=26),
    looks="green, wide",
)
def _motorway(site: Site) -> None:
    land.ground(site, "", f"{land.GRASS} turf", y=-0.01)
    with site.at(z=12, turn=-14):
        b.roadway(site, (-3, 30), kerbs=False)
        land.ground(site, "", ROAD, (-19, -5))
        b.line(site, "road", [(-200, -2.6), (200, -2.6)], 0.2, y=0.006)
        for z in (-3.6, -19.5):
            site.box("#b4b8bc/dcdcec satin", (-200, 200), (0.45, 0.78), (z, z + 0.06), 0.02)
            for x in np.arange(-80.0, 80, 2.5):
                site.box("#84888c/a8a8c0", (x, x + 0.1), (0, 0.7), (z - 0.1, z))
        for x in (-24, -9, 21):
            site.rod(STEEL, (x, 0, -4.4), (x, 9, -4.4), 0.1, 0.06)
            site.rod(STEEL, (x, 9, -6), (x, 9, -2.8), 0.08)
        for x in (3.0, 7.0):
            site.rod(STEEL, (x, 0, -4.4), (x, 6.6, -4.4), 0.09)
        r.sign(site, "NORTH\nEXIT 12", (2.2, 7.8), (4.3, 6.9), -4.25, "#1c54b0")
    land.countryside(site, -70)


@place("square, plaza, town square, courtyard, patio, town, city", replace(YARD, z=19), looks="urban")
def _square(site: Site) -> None:
    land.ground(site, "pavement", "#a89c8c/e4d8cc slabs tile=1.6")
    with site.at(z=-9):
        b.terrace(site, (-21.6, 21.6))
    site.put("ccby/fountain", -3.8, 2.5, "fountain", height=2.4)
    site.put("bench-1", 4.6, 1.5, "bench")
    b.lamp_post(site, 6.6, 1.2)
    grove(site, "tree", (8, 11), (-3, -2), (6, 7), 1)


@place("bus stop, bus station, sidewalk, street", replace(YARD, z=10.4, slack=(0.75, 1.8)), looks="urban")
def _bus_stop(site: Site) -> None:
    b.street(site, (6.9, 19))
    site.shows("bus stop, shelter")
    green = "#24483c satin"
    for x in (-3.4, -2.2, -1.0, 0.2):
        site.rod(green, (x, 0, 1), (x, 2.4, 1), 0.04)
    for x in (-3.4, 0.2):
        site.rod(green, (x, 0, 2.1), (x, 2.4, 2.1), 0.04)
    site.box(green, (-3.6, 0.4), (2.35, 2.5), (0.8, 2.3), 0.03)
    site.box("#9cb4b4/c8ecf4 gloss", (-3.4, 0.2), (0.25, 2.2), (0.98, 1.0))
    with site.at(z=1.0):
        r.hung(site, "timetable", (-0.8, 0.0), (1.15, 1.95), "", green)
    with site.thing("bench"):
        site.box("#b8402e satin", (-3.1, -1.1), (0.45, 0.51), (1.05, 1.45), 0.02)
    site.rod(STEEL, (1.9, 0, 2.6), (1.9, 3.0, 2.6), 0.035)
    r.sign(site, "BUS\nSTOP", (1.5, 2.3), (2.15, 2.95), 2.64, "#c83028")
    with site.at(z=-3):
        b.terrace(site, (-16.2, 16.2), shops=False)


def _rails(site: Site, z: float, y: float) -> None:
    site.shows("track, railway")
    site.way("track", z, y + 0.16)
    with site.region("dirt"):
        site.flat(_BALLAST, (-200, 200), (z - 0.75, z + 0.75), y + 0.005)
        sleepers = np.arange(-130, 70, 0.65)
        site.copies(
            "#64564a/a87858 wood",
            meshes.block(np.array([0.12, 0.04, 1.25]), 0),
            np.c_[sleepers, 0 * sleepers + y, 0 * sleepers + z],
        )
        for side in (-0.72, 0.72):
            site.box("#5c4c44/707088", (-200, 200), (y, y + 0.15), (z + side - 0.03, z + side + 0.03), 0)
            site.box("#c4c4c4 metal", (-200, 200), (y + 0.15, y + 0.16), (z + side - 0.04, z + side + 0.04), 0)


def _station_house(site: Site, y: float) -> None:
    site.shows("station, building, platform")
    site.box("#94887c brick", (-60, 60), (-1, y - 0.08), (-9, 2.9))
    site.box(_CONCRETE, (-60, 60), (y - 0.08, y), (-9, 3))
    with site.at(y=y), site.region("wall"):
        with site.at(z=-0.5):
            b.house(site, (-9, 6), 1, "#a05c44/f4a890 brick")
        site.box("#e4e0d0 boards", (-10, 7), (2.85, 3.2), (-0.5, 2.2))
        for x in np.arange(-9.5, 7, 4):
            site.rod("#24483c satin", (x, 0, 1.9), (x, 2.9, 1.9), 0.07)
        r.sign(site, "STATION", (-2.9, 0.9), (3.1, 3.9), 2.2)
        r.clock(site, 2.5, 2.45, 0.3, 2.0)
        site.put("bench-1", -3.4, 0.3, "bench")
    b.railings(site, (6, 26), -0.5, 1.3 + y)


@place(
    "platform, train station, station, subway",
    replace(YARD, z=17, height=1.7, horizon=0.38, turn=10, x=1),
    looks="urban",
)
def _platform(site: Site) -> None:
    land.ground(site, "", _BALLAST, y=-0.35)
    for z in (8.2, 5.0):
        _rails(site, z, -0.33)
    with site.region("pavement"):
        site.box(PAVING, (-60, 60), (-0.5, 0), (10.8, 30))
    b.line(site, "pavement", [(-60, 11.3), (60, 11.3)], 0.14, "#e0bc34 concrete")
    _station_house(site, 0.3)
    tree_line(site, -25, 8)


@contextmanager
def _leading_away(site: Site, x: float, z: float) -> Iterator[None]:
    """Within this, the camera is at that x and z, and looks down the line toward lesser x, so that a train fits."""
    with site.at(z=site.view.z, turn=_LINE_TURN), site.at(-x, -z):
        yield


@place("train station, station, platform, railway, track", _DOWN_THE_LINE, suits="train", looks="urban")
def _station(site: Site) -> None:
    land.ground(site, "", _BALLAST, y=-0.17)
    with _leading_away(site, 14, 16.4):
        for z in (9.4, 5.0):
            _rails(site, z, -0.16)
        with site.region("pavement"):
            site.box(PAVING, (-70, 60), (-0.5, 0), (11.2, 30))
        b.line(site, "pavement", [(-70, 11.7), (60, 11.7)], 0.14, "#e0bc34 concrete")
        _station_house(site, 0.3)
        for x in (-16, -30, -44):
            b.lamp_post(site, x, 2.0, 4.2)
    b.skyline(site, -150, (10, 28))
    tree_line(site, -75, 9)


@place("railway, track, railroad, countryside, field", _DOWN_THE_LINE, looks="green", suits="train")
def _railway(site: Site) -> None:
    sine, cosine = np.sin(np.radians(_LINE_TURN)), np.cos(np.radians(_LINE_TURN))
    pasture(site, 0.09, land.GRASS, bare=lambda x, z: abs(sine * x + cosine * (z - site.view.z) + 9.2) < 4.3)
    with _leading_away(site, 14, 16.4):
        site.flat(_BALLAST, (-200, 200), (2.9, 11.5), 0.002)
        for z in (9.4, 5.0):
            _rails(site, z, 0.0)
        b.fence(site, (-80, 14), 1, rails=2)
        with site.thing("signal"):
            site.rod(STEEL, (1, 0, 2.4), (1, 4.4, 2.4), 0.07)
            site.box(BLACK, (1, 1.25), (3.5, 4.5), (2.15, 2.65), 0.05)
            site.ball("#30d060 glow=1.5", (1.22, 3.8, 2.4), 0.13)
    grove(site, "bush", (2, 26), (-26, -16), (1.4, 2.6), 9)
    grove(site, "tree", (4, 36), (-46, -30), (7, 11), 5)
    land.countryside(site, -110)


@place("passenger compartment", replace(ROOM, z=4.8, width=1200), light="room")
def _carriage(site: Site) -> None:
    r.room(site, "#d8dcdc/f0f4f8 satin", "#5c6068/a8b0c8 concrete", 5, 2.25, "#8c98a4/b8cce8 satin", 0.95, "")
    for x in (-2.2, 0.0, 2.2):
        with site.thing("window", "fixed"):
            site.panel(outlook(site, False), (x - 0.85, x + 0.85), (1.02, 1.72), 0.012)
            r.frame(site, BLACK, (x - 0.85, x + 0.85), (1.02, 1.72), 0.04, (0, 0.03))
        site.put("train-seat-1", x, 0.36, "seat" if x else "train seat")
    for z in (0.08, 0.18, 0.28, 0.38):
        site.rod(STEEL, (-5, 1.9, z), (5, 1.9, z), 0.012)
    site.rod("#e0b820 satin", (-5, 2.08, 1.0), (5, 2.08, 1.0), 0.018)
    for x in (-1.1, 1.1):
        site.rod("#e0b820 satin", (x, 0, 0.3), (x, 2.25, 0.3), 0.02)
    for x in np.arange(-2.0, 2.1, 0.8):
        site.rod(BLACK, (x, 2.08, 1.0), (x, 1.94, 1.0), 0.008)
        site.wire(BLACK, np.insert(b.arc((x, 1.88), 0.06)[::4], 2, 1.0, axis=1), 0.009)
    r.sign(site, "NEXT STOP", (-0.45, 0.45), (1.93, 2.1), 0.4, "#18181c", "#f8b030")
    r.strip_lights(site, 2.25, rows=(1.6,))


def _terminal_and_tower(site: Site) -> None:
    site.box(_CONCRETE, (-50, 10), (0, 9), (-80, -50))
    site.box(PAINT, (-52, 12), (9, 10), (-80, -47))
    for x in np.arange(-49.0, 8, 3):
        site.box("#4c7088/8fd0f8 gloss", (x, x + 2.8), (2, 8.4), (-50, -49.9), 0)
    r.sign(site, "AIRPORT", (-29, -11), (10, 13.4), -48)
    site.lathe(_CONCRETE, (26, 0, -60), (2.4, 0), (1.8, 19), (4, 21))
    site.lathe("#3c5c74/70c0f4 gloss", (26, 0, -60), (4, 21), (4.6, 24))
    site.lathe(PAINT, (26, 0, -60), (5, 24), (4.8, 24.7), (0.1, 25.5), (0.1, 29))


@place(
    "airport, runway, airfield, tarmac",
    replace(OPEN, z=30, height=2.6, horizon=0.46, slack=(0.5, 4)),
    suits="airplane, helicopter",
)
def _airport(site: Site) -> None:
    land.ground(site, "road", "#8c8c8a/a4a0b4 slabs tile=24", (-50, 90))
    land.ground(site, "", f"{land.GRASS} turf", (-3000, -50))
    b.line(site, "road", [(-200, 22), (200, 22)], 0.3, "#d9b434 concrete")
    for x in np.arange(-90.0, 90, 12):
        b.line(site, "road", [(x, 4), (x + 6, 4)], 1.0)
    site.shows("building, terminal, control tower")
    _terminal_and_tower(site)
    land.countryside(site, -200)


@place(
    "runway, airstrip, airfield, airport",
    replace(OPEN, z=40, height=5.0, horizon=0.62, slack=(0.4, 3), width=1088, focus=60),
    suits="airplane",
)
def _runway(site: Site) -> None:
    land.ground(site, "", f"{land.GRASS} turf tile=12", y=-0.01)
    with site.at(z=8, turn=-12):
        land.ground(site, "road", "#626266/8e8a9e asphalt", (-34, 40))
        for z in (-32, -30.5):
            b.line(site, "road", [(-400, z), (400, z)], 0.7)
        for x in np.arange(-2.0, 200, 14):
            b.line(site, "road", [(x, 1), (x + 8, 1)], 0.9)
        for z in np.arange(-24.0, 18, 3.6):
            b.line(site, "road", [(-26, z), (-7, z)], 1.6)
    site.shows("building, terminal, control tower")
    with site.at(x=24, z=-150):
        _terminal_and_tower(site)
    land.countryside(site, -260)


@place(
    "gas station, petrol station, filling station, service station", replace(YARD, z=16, slack=(0.75, 2)), looks="urban"
)
def _gas_station(site: Site) -> None:
    land.ground(site, "road", "#94928e/b0acbc concrete")
    site.shows("building, gas pump")
    site.box(PAINT, (-6, 5), (4.2, 5.1), (-3, 3))
    site.box("#c83028 satin", (-6.02, 5.02), (4.35, 4.95), (-3, 3.02))
    r.sign(site, "FUEL", (-1.8, 0.8), (4.35, 4.95), 3.02, "#c83028")
    for x in (-3.4, 2.4):
        site.box(_CONCRETE, (x - 1.3, x + 1.3), (0, 0.15), (0.4, 1.6), 0.05)
        site.box(PAINT, (x - 1.1, x - 0.8), (0, 4.2), (0.8, 1.1))
        site.box("#c83028 gloss", (x - 0.4, x + 0.5), (0.15, 1.1), (0.7, 1.3), 0.03)
        site.box(PAINT, (x - 0.4, x + 0.5), (1.1, 2.0), (0.7, 1.3), 0.03)
        site.box(BLACK, (x - 0.25, x + 0.35), (1.45, 1.8), (0.7, 1.31))
        site.wire(
            BLACK,
            [
                (x + 0.5, 1.9, 1.1),
                (x + 0.75, 1.5, 1.2),
                (x + 0.8, 0.6, 1.2),
                (x + 0.66, 0.5, 1.2),
                (x + 0.56, 1.25, 1.2),
            ],
            0.028,
        )
    with site.at(z=-8), site.region("wall"):
        b.house(site, (-7, 2), 1, "#d9d4c8 stucco", "SHOP")
    tree_line(site, -30, 8)


@place("parking lot, car park, parking space", replace(OPEN, z=19, height=2.0, slack=(0.7, 1.2)), looks="urban")
def _parking_lot(site: Site) -> None:
    land.ground(site, "road", ROAD, (0, 90))
    for x in np.arange(-19.5, 20, 2.6):
        for z in ((0.3, 5), (9.5, 15)):
            b.line(site, "road", [(x, z[0]), (x, z[1])], 0.11)
    land.ground(site, "", f"{land.GRASS} turf", (-3000, 0))
    site.box(_CONCRETE, (-40, 40), (0, 0.13), (-0.2, 0))
    for name, x, paint in (("car-1", -7.8, "#b8bcc0"), ("car-2", -5.2, "#28406c"), ("car-1", 7.8, "#8c2424")):
        site.put(name, x, 2.5, "car", paint=paint)
    site.rod(STEEL, (2.2, 0, -0.5), (2.2, 3.0, -0.5), 0.04)
    r.sign(site, "P", (1.7, 2.7), (2.3, 3.3), -0.45, "#2458b0")
    grove(site, "bush", (-14, 14), (-2.4, -1.6), (1.0, 1.4), 16)
    site.shows("building")
    b.block(site, (-26, -3), -18, 10)
    tree_line(site, -35, 9)


@place("market, marketplace, street market, bazaar", replace(YARD, z=9.5), looks="urban")
def _market(site: Site) -> None:
    land.ground(site, "pavement", "#a09484/e4d4c4 masonry tile=1.5 bump=0.02")
    site.shows("stall, awning")
    for number, x in enumerate((-5.0, -1.5, 2.0, 5.5)):
        b.awning(site, BRIGHTS[(0, 3, 4, 1)[number]], (x - 0.15, x + 3.15), 2.25, (-0.8, 1.2), 0.6)
        for post in (x, x + 3):
            site.rod("#7c6448 wood", (post, 0, 1), (post, 2.3, 1), 0.035)
        site.box("#8c7050 boards", (x, x + 3), (0, 0.8), (-0.2, 0.9))
        with site.thing("fruit, vegetable, apple, orange", "plenty"):
            f.produce(site, (x, x + 3), 1.0, 0.5)
            f.produce(site, (x, x + 3), 1.3, 0.0, 35)
        site.put("crate-1" if number % 2 else "basket-1", x + 0.6, 1.35, "crate" if number % 2 else "basket")
    with site.at(z=-7):
        b.terrace(site, (-16.2, 16.2), shops=False)


@place("construction site, building site", replace(OPEN, z=18), suits="crane, bulldozer, excavator")
def _building_site(site: Site) -> None:
    land.ground(site, "dirt", land.DIRT)
    site.shows("building, scaffolding")
    for storey in range(3):
        site.box(_CONCRETE, (-13, 0), (3 * storey + 2.8, 3 * storey + 3.1), (-14, -6))
        site.box("#a8624a/f4a080 brick", (-13, -2.0 - 3.5 * storey), (3 * storey, 3 * storey + 2.8), (-8, -7))
        site.box("#b89868 wood", (-13, 0), (3 * storey + 2, 3 * storey + 2.08), (-5.8, -5))
        site.rod(STEEL, (-13, 3 * storey + 3, -5), (0, 3 * storey + 3, -5), 0.035)
    for x in np.linspace(-13, 0, 6):
        site.box(_CONCRETE, (x - 0.2, x + 0.2), (0, 9), (-6.5, -6.1))
        site.rod(STEEL, (x, 0, -5), (x, 10, -5), 0.035)
    with site.thing("crane"):
        steps, yellow = np.arange(15), "#e0a81c"
        for side in (0, 1):
            site.rod(yellow, (12 + 1.2 * side, 0, -28), (12 + 1.2 * side, 17, -28), 0.09)
            site.rod(yellow, (-2, 14.5 + side, -28), (19, 14.5 + side, -28), 0.09)
        site.wire(yellow, np.c_[12 + 1.2 * (steps % 2), 1.2 * steps, 0 * steps - 28], 0.06)
        site.wire(yellow, np.c_[1.5 * steps - 2, 14.5 + steps % 2, 0 * steps - 28], 0.06)
        site.rod(BLACK, (4, 14.5, -28), (4, 8, -28), 0.04)
    site.lathe(land.SAND, (6.5, 0, -2), (2.6, 0), (1.2, 1.1), (0.3, 1.6), (0, 1.65), is_smooth=True)
    for x in (-5, -2.5, 2.5):
        site.put("scopia/cone", x, 2, "traffic cone", height=0.7)
    b.railings(site, (0, 22.5), -9, 2, STEEL, 0.2, True)
    b.skyline(site, -130)


@place("fairground, fair, amusement park, carnival, circus, festival", replace(OPEN, z=18, horizon=0.5), looks="green")
def _fairground(site: Site) -> None:
    land.lawn(site, 0.05)
    site.put("circus-tent-1", -8, -9, "circus tent, tent", turn=15, height=8)
    with site.thing("ferris wheel"):
        rim = np.insert(b.arc((9, 8), 6.3)[::4], 2, -22, axis=1)
        site.wire(PAINT, np.insert(b.arc((9, 8), 6.3), 2, -22, axis=1), 0.09)
        for number, point in enumerate(rim[1:]):
            site.rod(PAINT, (9, 8, -22), point, 0.05)
            site.ball(BRIGHTS[number % 8], point - (0, 0.6, -0.3), (0.7, 0.55, 0.5))
        for foot in (6, 12):
            site.rod("#c83028", (foot, 0, -21.6), (9, 8, -21.6), 0.16)
    with site.thing("stall"):
        b.awning(site, BRIGHTS[4], (-0.6, 2.8), 2.3, (-3, -1.2))
        site.box("#e0b830 boards", (-0.4, 2.6), (0, 1), (-3, -1.5))
        site.box("#b8402e boards", (-0.4, 2.6), (0, 2.7), (-3.1, -3))
    r.bunting(site, (-10, 10), 5.4, 1, 0.36)
    tree_line(site, -45, 8)
