"""Parks, gardens, farms and villages."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.places.dressing import buildings as b
from tools.places.dressing import land
from tools.places.dressing.land import DIRT, DRY_GRASS
from tools.places.dressing.pasture import pasture
from tools.places.dressing.plants import acacia, flowers, grove, tree_line
from tools.places.dressing.rooms import PAINT, pendant, room, sign, window
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import HIGH, LOW, OPEN, YARD

GRAVEL = "#b4a68c/f0dcb0 dirt"
RED_EARTH = "#a8764e/e4a470 dirt"


@place("park, lawn, grass", replace(OPEN, z=18), LOW, light="fair", looks="green", is_usual=True)
def _park(site: Site) -> None:
    pasture(site, 0.05, land.GRASS, 0.5, land.band(site, "", GRAVEL, lambda x: 1.4 + 0.9 * np.sin(x / 5), 2.0))
    site.shows("path")
    site.put("bench-1", -3.2, -0.9, "bench")
    b.lamp_post(site, 3.4, -0.3)
    flowers(site, (4.4, 9), (-1.2, -0.6), 12)
    flowers(site, (-9.5, -5.2), (-1.8, -1.0), 10)
    grove(site, "tree", (-13, -6), (-7, -4), (8, 10), 2)
    grove(site, "tree", (6, 15), (-9, -5), (8, 11), 2)
    grove(site, "bush", (-14, 14), (-12, -9), (1.2, 2.2), 7)
    tree_line(site, -42, 9)


@place("garden, yard, backyard, lawn, grass", replace(YARD, z=11.5), replace(LOW, z=7.5), looks="green", is_usual=True)
def _garden(site: Site) -> None:
    land.lawn(site, 0.045, bare=land.band(site, "", "#54402e dirt", lambda x: 0.2 + 0.25 * np.sin(x), 1.6))
    b.fence(site, (-9, 9), -0.6, 1.5, "#a08662/fff4e0 boards", 2, pickets=0.13)
    with site.at(-10.4, 0.3), site.thing("house, window, door", "plenty"):
        b.house(site, (0, 5.6), look="#a05c44/f4a890 brick")
    site.put("shed-1", 4.6, -0.1, "shed", turn=-14, height=2.4)
    flowers(site, (-4.6, 2.9), (0.2, 0.9), 24, 0.6)
    grove(site, "bush", (-4.4, 2.6), (-0.3, -0.1), (0.9, 1.4), 4)
    site.put("watering-can-1", 2.9, 1.4, "watering can", turn=70)
    grove(site, "tree", (-5, 12), (-12, -7), (5, 7.5), 4)
    tree_line(site, -45, 7)


@place(
    "field, meadow, pasture, grassland, countryside, plain, grass",
    OPEN,
    replace(LOW, z=30),
    light="fair",
    looks="green",
    is_usual=True,
)
def _field(site: Site) -> None:
    pasture(site, 0.08, "#76864a/86d163")
    land.strew(site, "grass", "#e9d450 #f0eee4", (-12, 12), (4, 20), 60, (0.012, 0.05, 0.012))
    land.hills(site, -260, 26)
    grove(site, "bush", (-60, 60), (-52, -48), (1.6, 2.6), 40)
    grove(site, "tree", (-52, -22), (-56, -44), (7, 11), 4)
    grove(site, "tree", (30, 55), (-60, -50), (7, 10), 3)
    tree_line(site, -170, 9)


def _barn(site: Site, x: float, z: float, turn: float) -> None:
    site.put("barn-1", x, z, "barn, building", turn=turn, height=7.0)


@place(
    "farm, farmland, ranch, pasture, countryside",
    replace(OPEN, z=22),
    light="fair",
    looks="green",
    is_usual=True,
)
def _farm(site: Site) -> None:
    pasture(site, 0.07, "#76864a/86d163")
    b.fence(site, (-22, 22), 1.0, 1.15, "#9c8a70/fff4e0 boards")
    _barn(site, -8.5, -16, 16)
    with site.thing("silo"):
        site.lathe("#b4b8ba corrugated", (-15.5, 0, -18), (1.9, 0), (1.9, 8), (1.4, 9), (0, 9.6))
    site.put("house-1", 12, -26, "house, building", turn=-18, height=6.5)
    site.put("tractor-1", 2.5, -9, "tractor", turn=-70)
    b.bales(site, -3.2, -8, 3, 2)
    land.countryside(site, -60)


@place("farmyard, barnyard, farm", YARD, LOW, suits="chicken, pig, goat, rooster, hen")
def _farmyard(site: Site) -> None:
    land.lawn(site, 0.1, z=(-3000, -1))
    land.ground(site, "dirt", DIRT, (-1, 60))
    land.strew(site, "dirt", "#c9b070 #8c7c64", (-7, 7), (0, 11), 500, (0.05, 0.004, 0.008))
    _barn(site, -4.2, -5.5, 0)
    b.fence(site, (0.6, 13), -0.8, 1.2)
    b.bales(site, -7.2, 0.4, 3, 3)
    site.put("barrel-1", -0.4, 0.3, "barrel")
    site.put("wheelbarrow-1", 5.6, 0.5, "wheelbarrow", turn=70)
    with site.thing("trough"):
        site.box("#8c9094 metal", (1.6, 3.4), (0.12, 0.55), (-0.5, 0.05), 0.04)
    grove(site, "tree", (5, 15), (-16, -10), (6, 9), 2)
    land.countryside(site, -60)


@place(
    "animal pen, pen, paddock, corral, enclosure, pigsty, livestock yard, farm",
    replace(YARD, z=9.5, height=2.1, horizon=0.3, slack=(0.7, 1.5), width=1200),
    looks="fenced",
)
def _paddock(site: Site) -> None:
    worn = land.patch(site, "dirt", DIRT, (0.3, 1.6), (2.6, 1.9), 0.001, 0.16)
    pasture(site, 0.06, "#76864a/86d163", bare=worn)
    land.strew(site, "dirt", "#c9b070 #b8964c", (-2.2, 2.6), (0, 3.2), 400, (0.05, 0.004, 0.008))
    b.fence(site, (-3, 3), 0, 1.1, pitch=1.5)
    for x, turn in ((-3.0, -92), (3.0, 92)):
        with site.at(x, turn=turn):
            b.fence(site, (0, 9) if x < 0 else (-9, 0), 0, 1.1, pitch=1.5)
    with site.thing("trough"):
        site.box("#8c9094 metal", (1.0, 2.4), (0.05, 0.4), (0.2, 0.65), 0.04)
    b.bales(site, -2.7, 0.5, 1, 1)
    _barn(site, -9, -17, 20)
    grove(site, "tree", (4, 14), (-14, -8), (5, 8), 2)
    land.countryside(site, -60)


@place("barn, stable, stall, cowshed", replace(YARD, z=7.2, slack=(0.7, 1.3)), light="warm", looks="wooden")
def _barn_inside(site: Site) -> None:
    room(site, "#9c8468/d89868 boards", "#b8a478/f0cf80 dirt", 3.6, 4.2, trim="")
    land.strew(site, "floor", "#d4b868 #b8964c", (-3.6, 3.6), (0, 4.6), 2600, (0.06, 0.004, 0.006))
    beam = "#5c422c/a8683c wood"
    for x in (-3.3, -1.1, 1.1, 3.3):
        site.box(beam, (x - 0.09, x + 0.09), (0, 4.2), (0, 0.2))
        for side in (-1, 1):
            site.rod(beam, (x, 2.2, 0.1), (x + 0.7 * side, 2.95, 0.1), 0.06)
    site.box(beam, (-3.6, 3.6), (2.9, 3.12), (0, 0.24))
    window(site, (-0.45, 0.45), (1.6, 2.35), look=beam)
    b.bales(site, -3.5, 0.5, 3, 3)
    b.fence(site, (1.2, 3.6), 1.0, 1.25, "#94744e boards", 2, 1.15, 0.17)
    site.put("rake-1", 0.85, 0.3, "rake")
    site.put("bucket-1", 0.3, 0.4, "bucket")
    pendant(site, -1.9, 1.0, 2.5)


@place("village, hamlet, street, road", replace(OPEN, z=19, slack=(0.7, 2.0)), looks="green")
def _village(site: Site) -> None:
    land.lawn(site, bare=land.band(site, "road", "#9c9488/d0c4b8 asphalt", lambda x: 8.6 + 0.3 * np.sin(x / 6), 11.2))
    site.way("road", 8.6)
    for x, z, width, storeys, look in (
        (-12.5, -2, 6, 2, "#b0a48c masonry"),
        (-5.6, -4, 6, 1, "#e4dcc8 stucco"),
        (5.8, -3, 6.5, 2, "#a05c44/f4a890 brick"),
    ):
        with site.at(x, z), site.thing("house, building, window, door", "plenty"):
            b.house(site, (0, width), storeys, look)
    site.put("church-1", 4.0, -32, "church, building", turn=-20, height=16)
    b.fence(site, (-12, 0.6), 1.2, 0.9, PAINT, 2, pickets=0.08)
    flowers(site, (5.5, 11), (0, 1), 12, 0.7)
    b.lamp_post(site, 2.0, 2.2)
    grove(site, "tree", (-16, 2), (-20, -14), (8, 11), 3)
    land.countryside(site, -60)


def _bush_country(site: Site, z: float) -> None:
    land.hills(site, -500, 42, "#a09468/e0c080", "#6c7448/c8b478", 2)
    with site.thing("tree", "plenty"):
        for x, away, height in (
            (-0.36, 1.0, 7.0),
            (0.33, 1.5, 7.5),
            (0.05, 3.2, 7.0),
            (-0.2, 4.5, 8.0),
            (0.44, 5.0, 7.0),
        ):
            acacia(site, x * (site.view.z - z * away), z * away, height)
    grove(site, "scrub", (2.4 * z, -2.4 * z), (5 * z, 1.2 * z), (1.2, 2.6), 50)


@place("homestead, african village, compound, village", replace(YARD, z=16), light="fair", looks="dry, brown")
def _homestead(site: Site) -> None:
    land.ground(site, "dirt", RED_EARTH)
    land.strew(site, "dirt", "#8c6848 #b89c70", (-8, 8), (0, 13), 260, (0.02, 0.01, 0.02))
    for x, z, turn in ((-5.2, -1.5, 15), (4.6, -3, -20), (-0.4, -11, 0), (12, -12, -30)):
        site.put("hut-1", x, z, "hut, house", turn=turn, stay="plenty")
    with site.thing("fence"):
        for x in np.arange(-14, 14, 0.13):
            site.rod("#7c6448", (x, 0, -6.5), (x + site.between(-0.08, 0.08), site.between(1.0, 1.4), -6.5), 0.03)
    for x, height in ((-2.6, 0.6), (-2.0, 0.42), (2.0, 0.5)):
        site.put("scopia/old_jar", x, 0.4, "pot", height=height)
    site.put("scopia/wood_logs", 7.0, 0.4, "firewood", turn=60, height=0.5)
    grove(site, "maize", (7.2, 12), (-4, -1), (1.7, 2.2), 14, "maize")
    grove(site, "tuft", (-12, 12), (-6, -3), (0.4, 0.7), 24)
    _bush_country(site, -18)


@place(
    "savanna, safari, grassland, plain, prairie, wilderness, bush",
    OPEN,
    light="fair",
    looks="dry, brown",
    is_usual=True,
)
def _savanna(site: Site) -> None:
    pasture(site, 0.12, DRY_GRASS, 1.5)
    _bush_country(site, -14)


@place(
    "waterhole, watering hole, savanna",
    replace(YARD, height=1.8, horizon=0.36, slack=(0.5, 2.6)),
    light="fair",
    looks="dry, brown",
    is_usual=True,
)
def _waterhole(site: Site) -> None:
    shore = land.patch(site, "dirt", "#9c8060/d8ac78 dirt", (0, 4.4), (7.4, 4.6), 0.001)
    land.patch(site, "lake", "#4c5848/5cbcec ripples mirror", (0, 4.2), (6.4, 3.7), 0.003)
    pasture(site, 0.1, DRY_GRASS, 1.5, shore)
    _bush_country(site, -22)


@place("orchard, vineyard", replace(OPEN, z=10.5), looks="green")
def _orchard(site: Site) -> None:
    land.lawn(site, 0.1)
    with site.thing("apple tree, tree, apple", "plenty"):
        for row, column in np.ndindex(3, 7):
            site.put("apple-tree-1", 4.4 * (column - 3) + 2.2 * (row % 2 == 0), -6.0 * row, turn=site.between(-50, 50))
    site.put("ladder-1", -3.2, 1.2, "ladder", turn=20)
    site.put("crate-1", 3.4, 1.4, "crate", turn=15)
    tree_line(site, -45, 7)


@place("cornfield, maize field, farmland, vegetable garden, plantation", replace(YARD, z=11), looks="green")
def _cornfield(site: Site) -> None:
    land.ground(site, "dirt", "#8c7050/c89c6c dirt")
    land.strew(site, "dirt", "#74583c #9c8460", (-7, 7), (0, 9), 700, (0.03, 0.018, 0.03))
    for row in range(5):
        grove(
            site,
            "maize",
            (-8.0 - row, 8.0 + row),
            (-0.9 * row - 0.2, -0.9 * row),
            (1.8, 2.3),
            44,
            "maize, crop",
            "fixed",
        )
    grove(site, "bush", (-7, 7), (1.0, 1.1), (0.25, 0.35), 26, "crop", "fixed")
    land.countryside(site, -70)


@place(
    "wheat field, barley field, hayfield, farmland",
    replace(YARD, z=11, height=1.9, horizon=0.36, slack=(0.15, 1.9), width=1088),
    light="fair",
    looks="yellow, golden, dry",
)
def _wheat_field(site: Site) -> None:
    """Stubble to stand on, before the standing crop."""
    land.lawn(site, 0.07, "#c0a460/f0d078", z=(1.9, 90))
    land.ground(site, "", "#c8a454/f4cc52 turf tile=3", (-90, 2), y=0.7)
    site.box("#a8843c/e0b040", (-60, 60), (0, 0.69), (1.9, 2))
    site.shows("wheat, barley, crop, grain")
    for z in (2.3, 2.8, 3.3):
        grove(site, "wheat", (-5, 5), (z - 0.3, z), (0.85, 1.15), 70 if site.is_clipart else 22, "wheat, crop", "fixed")
    land.ground(site, "", f"{land.GRASS} turf", (-3000, -90))
    land.countryside(site, -95)


@place("playground, play area, park", replace(YARD, z=11.5), suits="swing, slide, seesaw, sandbox")
def _playground(site: Site) -> None:
    surface = land.patch(site, "", "#b49c74/f8dca0 sand", (0, -0.4), (9, 3.4), ragged=0.02)
    land.lawn(site, 0.05, bare=surface)
    site.put("cc0/childHut", -3.2, -1.6, "slide, climbing frame", turn=62)
    site.put("swing-1", 1.4, -1.0, "swing", turn=-8, paint="#3c78c0")
    site.put("cc0/seesaw", 3.9, 0.9, "seesaw", turn=12)
    b.railings(site, (-12.5, 12.5), -5, 1.1, "#2c6c48 satin")
    grove(site, "tree", (-16, 16), (-16, -10), (6, 9), 6)
    tree_line(site, -45, 8)


@place("schoolyard, school, campus, courtyard", replace(YARD, z=16), looks="urban")
def _schoolyard(site: Site) -> None:
    land.ground(site, "pavement", "#84848a/c0bccc asphalt")
    with site.region("wall"), site.at(z=-3):
        b.house(site, (-11, 7), 2, "#a8624a/f4a080 brick")
        site.box("#24507a satin", (-3.2, -0.8), (0, 2.5), (0, 0.3))
        for x in (-2.95, -1.9):
            site.box(b.GLASS, (x, x + 0.85), (0.4, 2.2), (0, 0.32))
        sign(site, "SCHOOL", (-3.8, -0.2), (2.6, 3.4), 0.3)
    site.shows("school, building, window, door")
    for number, (x, z) in enumerate(((-4.6, 4), (-3.9, 3.65), (-3.9, 4.35), (-3.2, 4), (-2.5, 3.65), (-2.5, 4.35))):
        b.line(
            site,
            "pavement",
            np.add([(0, 0), (0.7, 0), (0.7, 0.7), (0, 0.7), (0, 0)], (x, z)),
            0.06,
            "#e9d050" if number % 2 else land.WHITE_LINE,
        )
    site.put("bench-1", 2.6, -2.2, "bench")
    b.railings(site, (7.2, 15), -3, 1.6, "#2c6c48 satin")
    grove(site, "tree", (9, 17), (-14, -8), (7, 9), 3)
    tree_line(site, -45, 8)


@place("campsite, camp", replace(OPEN, z=15), looks="green", suits="tent, campfire")
def _campsite(site: Site) -> None:
    land.lawn(site, 0.08, bare=land.patch(site, "", DIRT, (0.2, 0.5), (2, 1.4)))
    site.put("tent-1", -4.2, 0, "tent", turn=25)
    site.put("tent-1", 4.8, -2, "tent", turn=-25, paint="#3c78b0")
    with site.thing("fire pit"):
        for x, z in b.arc((0.2, 0.8), 0.55)[::4]:
            land.boulder(site, x, z, 0.14, y=0.05)
            site.rod("#4c382a bark", (0.6 * x + 0.08, 0, 0.6 * z + 0.32), (0.2, 0.5, 0.8), 0.035)
    site.put("log-1", 1.9, -0.2, "log", turn=-20)
    tree_line(site, -14, 9, "pine")
    land.mountains(site, snow_line=0.9)


@place(
    "zoo, enclosure, habitat",
    replace(YARD, z=16, slack=(0.7, 2.2)),
    suits="elephant, giraffe, zebra, lion, tiger, bear, monkey",
)
def _zoo(site: Site) -> None:
    land.lawn(
        site,
        0.08,
        "#84884c/9ad068",
        land.band(site, "dirt", "#b8a07c/f0d49c dirt", lambda x: 7.5 + 0.8 * np.sin(x / 2.3), 10.0, ragged=0.25),
    )
    land.crag(site, (-14, -2.4), -3, lambda x: 3.6 * land.eased(x, -2.4, -4.5), "#a8987c/d8b898 rock", relief=0.3)
    land.rocks(site, (4, 9), (-1, 0.5), (0.5, 1.0), 4, "#a8987c/d8b898 rock")
    b.railings(site, (-4, 16), -3.2, 2.6, "#b8b4a8 satin", 0.2)
    for x in (-1.6, 1.6):
        site.rod("#6c5238 bark", (x, 0, -2.9), (x, 4.4, -2.9), 0.13)
    sign(site, "ZOO", (-1.5, 1.5), (3.0, 4.2), -2.9, "#2c6c3c", "#f8e070")
    site.put("log-1", -3.4, 0, "log", turn=10)
    grove(site, "palm", (4, 12), (-9, -5), (5, 7.5), 3)
    tree_line(site, -16, 7)


@place("golf course, fairway, golf green", OPEN, looks="green", suits="golf club, golf ball")
def _golf_course(site: Site) -> None:
    land.lawn(site, 0.025, "#6c8c44/7fd060", land.patch(site, "", land.SAND, (-7, 4), (4.5, 3.4), 0.002, 0.1))
    with site.thing("flag"):
        site.rod(PAINT, (3.6, 0, 9), (3.6, 2.1, 9), 0.018)
        site.prism("#d02c28", [(3.6, 2.1), (3.6, 1.7), (4.2, 1.9)], (9, 9.01))
    land.patch(site, "", "#1c1c18/303838", (3.6, 9), (0.12, 0.25), 0.02, 0)
    land.terrain(
        site,
        "#6c8c44/7fd060 turf",
        (-70, 70),
        (-60, -8),
        lambda x, z: land.eased(z, -8, -30) * (1.2 + 0.6 * land.rough(x, z, 50, 0, 3.5)) - 0.05,
    )
    land.countryside(site, -55)


@place("hill, hilltop, hillside, slope, valley, ridge", replace(OPEN, horizon=0.46, slack=(0.4, 3.5)), looks="green")
def _hilltop(site: Site) -> None:
    def top(x: np.ndarray, z: np.ndarray) -> np.ndarray:
        return np.asarray(np.hypot(x / 3.4, np.minimum(z - 18, 0) / 4.5))

    def height(x: np.ndarray, z: np.ndarray) -> np.ndarray:
        return np.asarray(-0.75 * np.maximum(top(x, z) - 0.6, 0) ** 2 - 0.004)

    with site.region("grass"):
        land.terrain(site, f"{land.GRASS} turf", (-16, 16), (0, 26), height)
    land.blades(site, 0.09, land.GRASS, lambda x, z: top(x, z) > 1.9, height)
    with site.at(y=-55):
        land.ground(site, "", "#7c9050/a4e08c turf tile=60")
        land.hills(site, -520, 62)
        grove(site, "tree", (-260, 260), (-520, -150), (9, 15), 150)


@place(
    "path, trail, dirt road, track, footpath, countryside, park",
    replace(OPEN, z=20),
    replace(LOW, z=17.6),
    looks="green",
)
def _path(site: Site) -> None:
    middle = 14.2 if site.view.height > 1 else 15.6
    land.lawn(
        site,
        0.11,
        bare=land.band(
            site,
            "dirt",
            "#b09c7c/ecd0a0 dirt",
            lambda x: middle - 0.35 * x - 0.012 * x**3 * (abs(x) < 20),
            2.6 if site.view.height > 1 else 1.5,
        ),
    )
    site.shows("path, trail")
    b.fence(site, (-14, -2), 4, 1.1, rails=2)
    flowers(site, (-7, 1), (5, 8), 9, 0.4)
    grove(site, "bush", (-16, 16), (-4, 1), (1.2, 2.2), 9)
    grove(site, "tree", (-20, 20), (-14, -6), (6, 10), 6)
    land.countryside(site, -60)


@place("mud, puddle, dirt track, bog", replace(YARD, z=12, slack=(0.4, 2.0)), looks="muddy, brown, wet")
def _mud(site: Site) -> None:
    land.lawn(
        site,
        0.12,
        bare=land.band(
            site,
            "dirt",
            "#5c442c/a87850 dirt roughness=0.5 bump=0.05",
            lambda x: 7.4 + 0.4 * np.sin(x),
            7.5,
            ragged=0.3,
        ),
    )
    for x, z, size in ((-2.0, 6.4, 0.8), (1.8, 7.4, 0.6), (0.4, 5.0, 0.9), (-0.7, 8.6, 0.35)):
        land.patch(site, "dirt", "#5c4830/8c6444 mirror", (x, z), (size, 0.55 * size), 0.003, 0.15)
    land.strew(site, "dirt", "#4c3828", (-5, 5), (4, 10), 500, (0.05, 0.02, 0.04))
    site.shows("mud")
    b.fence(site, (-11, 11), 0)
    land.countryside(site, -50)


@place("country road, road, lane, roadside, countryside", OPEN, looks="green", is_usual=True)
def _country_road(site: Site) -> None:
    land.lawn(site, 0.1, bare=lambda x, z: (z > 10.5) & (z < 22))
    b.roadway(site, (10.5, 22), kerbs=False)
    b.line(site, "road", [(-90, 10.9), (90, 10.9)], 0.14, y=0.006)
    b.fence(site, (-22, 22), 5, 1.1, rails=2)
    grove(site, "tree", (-24, -10), (-14, -6), (7, 10), 2)
    land.countryside(site, -80)


@place("lane, country road, road", HIGH, looks="green", is_usual=True, is_drawn=False)
def _lane(site: Site) -> None:
    def middle(z: np.ndarray) -> np.ndarray:
        return np.asarray(0.0004 * np.minimum(z, 0) ** 2)

    land.lawn(site, 0.12, bare=land.band(site, "road", land.ROAD, middle, 4.6, away=True, ragged=0.02))
    with site.at(turn=90):
        site.way("road", 0)
    for z in np.arange(-60.0, 30, 4):
        b.line(site, "road", [(middle(z), z), (middle(z + 1.6), z + 1.6)], 0.12)
    land.countryside(site, -100)
