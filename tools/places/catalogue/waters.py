"""Seas, lakes, rivers and pools, and their shores."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.places import meshes
from tools.places.dressing import buildings as b
from tools.places.dressing import land
from tools.places.dressing.land import SAND, SEA, WATER, eased, rough
from tools.places.dressing.pasture import pasture
from tools.places.dressing.plants import grove, tree_line
from tools.places.dressing.rooms import BLACK, PAINT, STEEL
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import HIGH, LOW, OPEN, YARD

_BANK, _FOAM = "#5c4c34/e8d098 dirt", "#f4f6f4/ffffff"


def _shore(site: Site, z: float) -> None:
    """Add sand up to that z, and beyond it the sea, with small waves breaking."""
    site.shows("wave")
    land.ground(site, "sand", SAND, (z - 6, 90))
    land.band(
        site, "sand", "#b09c78/f0d08c concrete gloss", lambda x: z - 2 + 0.5 * np.sin(x / 3), 5.4, y=0.002, ragged=0.2
    )
    land.ground(site, "sea", SEA, (-9000, z - 38), (-9000, 9000), 0.004)

    def phase(x: np.ndarray, away: np.ndarray) -> np.ndarray:
        return np.asarray((z - away + 0.7 * rough(x, away, 22, 0, 3.0)) / 9)

    def height(x: np.ndarray, away: np.ndarray) -> np.ndarray:
        crest = np.exp(-(((phase(x, away) % 1 - 0.85) * 9) ** 2)) * eased(away, z - 40, z - 30)
        crest *= eased(phase(x, away), 0.3, 0.6)
        return np.asarray(
            0.24 * crest * (1 + 0.3 * rough(x, away, 9, 1)) - 0.03 + 0.04 * eased(phase(x, away), 0.1, 0.14)
        )

    def paint(points: np.ndarray, level: np.ndarray) -> np.ndarray:
        x, away = points[..., 0], points[..., 2]
        steps = phase(x, away)
        water = land.blend(
            site,
            land.blend(site, "#8ca898/8fe0f0", "#3c8488/58c4f2", eased(steps, 0.1, 1)),
            "#1c566c/3fb0f2",
            eased(steps, 1, 4),
        )
        froth = np.exp(-(((steps % 1 - 0.78) * 9) ** 2)) * eased(steps, 3.4, 1) + eased(steps, 0.3, 0.12)
        lace = rough(x, away, 5, 2, 3.0 if site.is_clipart else 0.9)
        return land.blend(site, water, _FOAM, eased(froth + 0.25 * lace, 0.5, 0.7))

    with site.region("sea"):
        land.terrain(site, "#ffffff ripples satin bump=0.05", (-36, 36), (z - 40, z + 1), height, paint, (460, 300))


@place(
    "beach, seaside, shore, coast, seashore, island",
    replace(OPEN, horizon=0.36),
    replace(LOW, z=17),
    light="fair",
    looks="sandy",
    is_usual=True,
)
def _beach(site: Site) -> None:
    _shore(site, 11.5)
    land.strew(site, "sand", "#f0e8d8 #9c8c74", (-7, 7), (12.5, 21), 60, (0.018, 0.008, 0.014))
    land.terrain(
        site,
        "#6c7c54/8fd49c turf tile=40",
        (-520, -130),
        (-800, -600),
        lambda x, z: 40 * eased(x, -130, -330) * np.sin((z + 800) / 64) * (1 + 0.2 * rough(x, z, 200, 0, 2.6)) - 1,
    )


@place(
    "island, tropical beach, beach", replace(OPEN, horizon=0.44), looks="sandy, tropical", suits="palm tree, coconut"
)
def _island(site: Site) -> None:
    _shore(site, 6)
    grove(site, "palm", (-8.5, -4.5), (8, 10.5), (4.5, 6.5), 3, "palm tree, tree")
    grove(site, "palm", (5.5, 8), (8, 10), (4.5, 6), 2, "palm tree, tree")
    site.shows("island")
    land.terrain(
        site,
        "#40643c/5cc070 turf tile=20",
        (-30, 90),
        (-330, -270),
        lambda x, z: 22 * np.exp(-(((x - 30) / 28) ** 2) - ((z + 300) / 16) ** 2) - 1,
    )


@place(
    "sea, ocean, bay, water",
    replace(OPEN, height=2.2, slack=(0.3, 5.5)),
    light="fair",
    looks="blue, calm",
    is_usual=True,
    is_drawn=False,
)
def _sea(site: Site) -> None:
    site.shows("wave")
    land.ground(site, "sea", SEA, (-9000, 90), (-9000, 9000))


@place(
    "surf, wave, sea, ocean",
    replace(OPEN, z=12, height=2.0, horizon=0.3, slack=(0.6, 2.2)),
    looks="rough",
    suits="surfboard",
)
def _surf(site: Site) -> None:
    site.shows("wave")
    land.ground(site, "sea", SEA, (-9000, -6), (-9000, 9000))

    def crest(x: np.ndarray) -> np.ndarray:
        return np.asarray(1.2 + 0.12 * x + 0.2 * rough(x, 0, 9, 0, 3))

    def tall(x: np.ndarray) -> np.ndarray:
        return np.asarray(1.35 + 0.75 * np.exp(-(((x + 2.5) / 4.5) ** 2)))

    def height(x: np.ndarray, z: np.ndarray) -> np.ndarray:
        ahead = z - crest(x)
        swell = np.where(ahead > 0, np.exp(-np.maximum(ahead, 0) / 0.95), np.exp(-((ahead / 2.6) ** 2)))
        return np.asarray(tall(x) * swell + 0.035 * rough(x, z, 3, 1, 2.1) * (not site.is_clipart))

    def paint(points: np.ndarray, level: np.ndarray) -> np.ndarray:
        x, y, z = points.transpose(2, 0, 1)
        water = land.blend(site, "#1c566c/3fb0f2", "#3c9c98/6fe0e8", eased(y, 0.2, 1.8))
        broken = 1.3 * eased(x + 0.9 * y, -1.2, -3.4) * eased(z, 8, 4) + 0.8 * eased(y / tall(x), 0.8, 1)
        lace = 0.5 - abs(rough(x, z - y, 3.5, 2, 3.0 if site.is_clipart else 1.3))
        return land.blend(site, water, _FOAM, eased(broken + 0.75 * lace, 0.3, 0.85))

    with site.region("sea"):
        land.terrain(site, "#ffffff ripples gloss bump=0.03 tile=3", (-10, 10), (-6.1, 10), height, paint, (520, 380))
        count, size = (260, 0.17) if site.is_clipart else (16000, 0.02)
        x = site.rng.normal(-3.4, 2.2, count)
        fall = site.rng.random(count) * eased(x, 0.5, -3)
        places = np.c_[x, tall(x) * (1 - fall**2), crest(x) + 1.7 * fall] + site.rng.normal(size=(count, 3)) * 0.08
        site.copies(
            f"{_FOAM} glow=0.95",
            meshes.sphere(12 if site.is_clipart else 4),
            places,
            size * site.rng.lognormal(0, 0.4, (count, 1)),
            site.rng.uniform(0.72, 1.1, (count, 1)) ** (0.4 if site.is_clipart else 1),
        )


def _far_bank(site: Site, z: float) -> None:
    land.band(site, "", _BANK, lambda x: z + 0.1 + 0 * x, 0.6, y=0.01, ragged=0.12)
    grove(site, "reed", (-16, 16), (z - 0.4, z + 0.3), (0.6, 1.3), 34, "reed")
    grove(site, "willow", (-15, -7), (z - 6, z - 3), (7, 9), 1)
    grove(site, "bush", (-20, 20), (z - 6, z - 2), (1.2, 2.6), 10)
    tree_line(site, z - 30, 8)


@place(
    "pond, lake, water, park, marsh, swamp",
    replace(YARD, slack=(0.6, 2.6)),
    replace(LOW, height=0.7),
    light="fair",
    looks="calm",
    is_usual=True,
)
def _pond(site: Site) -> None:
    land.ground(site, "lake", WATER, (-4, 90))
    land.ground(site, "", f"{land.GRASS} turf", (-3000, -4))
    _far_bank(site, -4)


@place(
    "lakeside, pond, lake, shore, park",
    replace(YARD, height=1.7, horizon=0.34, slack=(0.4, 2.0)),
    looks="calm, green",
    is_usual=True,
)
def _lakeside(site: Site) -> None:
    water = land.band(site, "lake", WATER, lambda x: -3.2 + 0.3 * np.sin(x / 1.7), 21, y=0.003, ragged=0.1)
    land.band(site, "", _BANK, lambda x: 7.3 + 0.3 * np.sin(x / 1.7), 0.5, y=0.001)
    land.lawn(site, bare=water)
    _far_bank(site, -13.7)


@place(
    "riverbank, river, riverside, bank, stream, canal, countryside",
    replace(YARD, height=2.0, horizon=0.32, slack=(0.45, 2.0)),
    looks="green",
    is_usual=True,
)
def _riverbank(site: Site) -> None:
    def middle(x: np.ndarray) -> np.ndarray:
        return np.asarray(2.2 - 0.2 * x + 0.4 * np.sin(x / 2.5))

    land.band(site, "", _BANK, middle, 9.6, y=0.001, ragged=0.1)
    land.lawn(site, 0.09, bare=land.band(site, "river", WATER, middle, 9.0, y=0.003, ragged=0.1))
    land.rocks(site, (-9, -2), (-2.2, -1.4), (0.2, 0.5), 7)
    grove(site, "reed", (2, 10), (-4.6, -3.8), (0.7, 1.2), 12, "reed")
    grove(site, "tree", (-18, 18), (-16, -9), (5, 8), 7)
    land.countryside(site, -50)


@place(
    "lake, island, reservoir", replace(OPEN, height=2.0, slack=(0.4, 3.0)), light="fair", looks="calm", is_usual=True
)
def _island_lake(site: Site) -> None:
    land.lawn(site, 0.09, z=(17.6, 90))
    land.ground(site, "lake", WATER, (-200, 17.6), y=-0.002)
    site.shows("island")
    land.terrain(
        site, f"{land.GRASS} turf", (-12, 18), (-40, -20), lambda x, z: 2.2 - ((x - 3) / 8) ** 2 - ((z + 30) / 5) ** 2
    )
    with site.at(y=1.2):
        grove(site, "tree", (-4, 10), (-31, -28), (4, 7), 5)
    land.hills(site, -200, 24)


@place("lakeside, lake, pond, campsite", HIGH, looks="green, calm", is_usual=True, is_drawn=False)
def _meadow_lake(site: Site) -> None:
    land.patch(site, "", _BANK, (0, 15.6), (5.5, 4.7), 0.001)
    land.lawn(site, 0.12, bare=land.patch(site, "lake", "#3c6478 ripples mirror", (0, 15.6), (5.3, 4.5), 0.003))
    land.countryside(site, -70)


@place("stream, river, brook, creek", HIGH, looks="green", is_usual=True, is_drawn=False)
def _stream(site: Site) -> None:
    def middle(z: np.ndarray) -> np.ndarray:
        return np.asarray(0.5 * np.sin(z / 5) + 2 * np.sin(np.minimum(z, 5) / 16 - 0.3))

    land.band(site, "", _BANK, middle, 3.1, away=True, y=0.001)
    land.lawn(site, 0.12, bare=land.band(site, "river", "#3c6478 ripples mirror", middle, 2.8, away=True, y=0.003))
    land.countryside(site, -70)


@place("river, stream, canal", HIGH, looks="green", is_usual=True, is_drawn=False)
def _meadow_river(site: Site) -> None:
    def middle(x: np.ndarray) -> np.ndarray:
        return np.asarray(16.5 + 0.5 * np.sin(x / 4))

    land.band(site, "", _BANK, middle, 6.0, y=0.001)
    land.lawn(site, 0.12, bare=land.band(site, "river", "#3c6478 ripples mirror", middle, 5.6, y=0.003))
    land.countryside(site, -70)


@place("waterfall, stream, river, forest, jungle", replace(YARD, height=1.8, width=1200), looks="rocky, green")
def _waterfall(site: Site) -> None:
    land.lawn(
        site, 0.09, bare=land.band(site, "river", WATER, lambda x: 1.2 + 0.3 * np.sin(x), 10.5, y=0.003, ragged=0.15)
    )
    site.shows("waterfall, cliff, rock")
    land.crag(site, (-16, 16), -3, lambda x: 5.4 + 1.2 * eased(abs(x - 1), 1, 3), "#747064/a89cac rock", relief=0.3)
    across, up = np.meshgrid(np.linspace(-1, 1, 120), np.linspace(0, 1, 60))
    streaks = rough(across, 0.06 * up, 0.6, 0, 2.4 if site.is_clipart else 0.9)
    grid = np.dstack([1 + across * (1.6 - 0.5 * up), 5.45 * up, -1.5 - 2.2 * up**3])
    site.shape(
        "#ffffff glow=0.9",
        meshes.sheet(grid),
        meshes.triangles_of(land.blend(site, "#7c98a0/8fd4fa", _FOAM, eased(streaks, -1.4, 0.6))),
    )
    count, size = (50, 0.26) if site.is_clipart else (14000, 0.018)
    site.copies(
        f"{_FOAM} glow=0.92",
        meshes.sphere(12 if site.is_clipart else 4),
        site.rng.normal(size=(count, 3)) * (1, 0.22, 0.3) + (1, 0.05, -1.1),
        size,
    )
    land.rocks(site, (-8, -2), (-2, -0.5), (0.4, 0.9), 6)
    land.rocks(site, (4, 9), (-2, -0.5), (0.4, 0.9), 5)
    site.shows("tree, bush, fern")
    with site.region("forest"):
        for span in ((-9, -4.6), (6, 9.5)):
            grove(site, "tree", span, (-1.4, -0.8), (4.5, 6.5), 3, stay="fixed")
            grove(site, "fern", span, (-0.4, 0), (1.0, 1.8), 5, stay="fixed")
        with site.at(y=5.8):
            grove(site, "bush", (-12, 12), (-6.5, -5), (1.5, 3), 12, stay="fixed")


@place("cliff, clifftop, coast, headland", replace(OPEN, horizon=0.4), looks="green, rocky")
def _cliff(site: Site) -> None:
    top = land.patch(site, "grass", f"{land.GRASS} turf", (-3, 22), (7.5, 8), ragged=0.07)
    land.blades(site, 0.09, land.GRASS, lambda x, z: ~top(x, z))
    site.shows("cliff, wave")
    with site.at(y=-24):
        land.ground(site, "", f"{SEA} tile=70 bump=0.25", (-9000, 90), (-9000, 9000))
        _headland(site, -4, -75, 29)
        _headland(site, 26, -210, 33)


def _headland(site: Site, edge: float, z: float, height: float) -> None:
    rock, turf = "#b4a890/e0c8b0 rock tile=16", f"{land.GRASS} turf tile=20"
    land.crag(site, (edge - 110, edge), z, lambda x: height * eased(x, edge, edge - 7), rock, 0.15, 1.6)
    with site.at(y=height - 0.4):
        land.terrain(
            site, turf, (edge - 110, edge - 6), (z - 40, z - 4), lambda x, away: 3 * eased(away, z - 4, z - 30)
        )


@place(
    "rocky shore, rock pool, shore, coast, seashore, cliff",
    replace(OPEN, z=18, height=1.9, horizon=0.4, slack=(0.15, 2.6), width=1088, focus=18),
    light="fair",
    looks="rocky, rough",
    suits="lighthouse",
)
def _rocky_shore(site: Site) -> None:
    rock = "#847c70/b4a8b4 rock"
    site.shows("cliff, wave, rock")
    land.ground(site, "sea", SEA, (-9000, 30), (-9000, 9000), -0.25)
    land.patch(site, "dirt", f"{rock} tile=1.6 bump=0.06", (-2, 14), (6.2, 6.4), ragged=0.06)
    land.patch(site, "lake", "#3c7480/5cd0f0 ripples mirror", (-1.1, 12.5), (1.9, 1.6), 0.004, 0.1)
    for angle in np.radians(np.linspace(-165, -15, 22)):
        size = site.between(0.3, 0.62)
        land.boulder(site, -2 + 6.2 * np.cos(angle), 14 + 6.4 * np.sin(angle), (1.4 * size, size, size), rock, -0.1)
    with site.at(y=-0.3):
        land.crag(site, (-30, -4), -16, lambda x: 9.5 * eased(x, -4, -7), f"{rock} tile=6", 0.12, 0.7)
    for x, z, size in ((3.6, 2.0, 1.0), (6.5, -6.0, 1.4)):
        land.boulder(site, x, z, (1.4 * size, size, size), rock, -0.2)
    for x, z, size in ((-5.4, -13.5, 2.2), (-10, -13, 1.5), (4.6, 2.6, 0.9), (7.8, -5, 1.1), (1.6, 7.2, 0.4)):
        _breaker(site, x, z, size)


def _breaker(site: Site, x: float, z: float, size: float) -> None:
    """Add a wave that bursts on a rock: foam on the water, and spray that thins as it rises."""
    land.patch(site, "sea", _FOAM, (x, z), (2.0 * size, 1.6 * size), -0.24, 0.3)
    count, drop = (46, 0.2) if site.is_clipart else (7000, 0.016)
    rise = site.rng.random(count) ** 2
    places = np.c_[site.rng.normal(size=count) * (0.6 - 0.3 * rise), 1.9 * rise, 0.3 * site.rng.normal(size=count)]
    site.copies(
        f"{_FOAM} glow=0.95",
        meshes.sphere(12 if site.is_clipart else 4),
        size * places + (x, -0.25, z),
        size * drop * (1.5 - rise[:, None]),
        site.rng.uniform(0.78, 1.05, (count, 1)) ** (0.4 if site.is_clipart else 1),
    )


@place(
    "valley, mountain, river, stream, riverbank, wilderness",
    replace(OPEN, z=16, height=2.0, horizon=0.5, slack=(0.5, 2.2), width=1088, focus=18),
    looks="green",
)
def _valley(site: Site) -> None:
    def middle(x: np.ndarray) -> np.ndarray:
        return np.asarray(-1.5 + 0.55 * x + 0.6 * np.sin(x / 2.5))

    land.band(site, "", _BANK, middle, 10.6, y=0.001, ragged=0.1)
    water = land.band(site, "river", "#3c6c80/4db8f5 ripples mirror", middle, 10.0, y=0.003, ragged=0.1)
    pasture(site, 0.08, land.GRASS, bare=water)
    land.rocks(site, (2, 6), (-4.5, -3.5), (0.3, 0.6), 5)
    for span in ((-30, -15), (9, 26)):
        grove(site, "pine", span, (-38, -28), (5, 9), 6, stay="fixed")
    tree_line(site, -150, 11, "pine", "fixed")
    site.shows("tree, pine")
    land.mountains(site, -700, 330, 0.6)


@place("swimming pool, pool", replace(YARD, z=10, height=1.6, horizon=0.33, slack=(0.45, 1.8)), looks="blue")
def _pool(site: Site) -> None:
    land.ground(site, "lake", "#38a8c8/4cc8f4 caustics mirror", (1.5, 40))
    _pool_edge(site, 1.5)


@place("poolside, swimming pool, pool, patio", replace(YARD, z=13, height=1.7, horizon=0.33), looks="blue")
def _poolside(site: Site) -> None:
    land.ground(site, "lake", "#38a8c8/4cc8f4 caustics mirror", (1.5, 7))
    land.ground(site, "pavement", "#d4c8b0/fbecd0 tiles tile=2.4", (7, 40), y=0.002)
    with site.region("pavement"):
        site.box("#e8e4d8 concrete", (-20, 20), (-0.1, 0.02), (6.8, 7.1), 0.016)
    _pool_edge(site, 1.5)


def _pool_edge(site: Site, edge: float) -> None:
    site.box("#3c7cb0 metro tile=0.5 gloss", (-20, 20), (-0.1, 0.13), (edge - 1, edge))
    site.box("#d4c8b0/fbecd0 tiles tile=2.4", (-20, 20), (0.13, 0.18), (-3, edge + 0.04), 0.016)
    for x in (2.3, 2.8):
        site.wire(
            STEEL,
            [
                (x, -0.1, edge + 0.15),
                (x, 0.85, edge + 0.12),
                (x, 1.0, edge - 0.05),
                (x, 0.85, edge - 0.4),
                (x, 0.18, edge - 0.42),
            ],
            0.024,
        )
    for x in (-4.0, -2.0):
        site.put("ccby/poolLounge", x, -0.6, "deck chair", 0.18, 25)
    site.put("beach-umbrella-1", -3.0, -1.7, "umbrella", 0.18)
    site.box("#e8e0d0/fff4e4 stucco", (-20, 20), (0, 1.7), (-3.2, -3))
    with site.thing("life ring"):
        ring = b.arc((4.6, 1.05), 0.28)[::2]
        for number in range(len(ring) - 1):
            site.rod(PAINT if number // 3 % 2 else "#d83c28", (*ring[number], -2.9), (*ring[number + 1], -2.9), 0.07)
    grove(site, "palm", (-10, 11), (-8, -5), (4, 6), 5, "palm tree, tree")
    tree_line(site, -30, 6)


def _waterfront(site: Site) -> None:
    site.box("#8c8474/c8bcb8 masonry", (-70, 8), (-0.5, 1.3), (-60, -24))
    site.box("#8c8474/c8bcb8 masonry", (8, 26), (-0.5, 1.1), (-44, -41))
    with site.at(z=-28, y=1.3):
        b.terrace(site, (-36, 2), shops=False, region="")
    site.put("lighthouse-1", 23, -42.5, "lighthouse", 1.1, height=12)
    with site.thing("boat, sailboat"):
        for name, x, z, turn in (
            ("sailboat-1", -12, -12, 70),
            ("motorboat-1", -4, -17, -75),
            ("sailboat-1", 7, -20, 100),
            ("boat-1", 12, -8, 60),
        ):
            site.put(name, x, z, y=-0.25, turn=turn)


@place("harbor, marina, port, bay", replace(OPEN, z=18, height=2.2, slack=(0.4, 3)), looks="calm", suits="boat")
def _harbor(site: Site) -> None:
    land.ground(site, "sea", WATER, (-9000, 90), (-9000, 9000))
    _waterfront(site)


@place("pier, dock, quay, jetty, boardwalk, deck, harbor", replace(OPEN, z=14, horizon=0.38), looks="wooden")
def _pier(site: Site) -> None:
    with site.at(y=-0.7):
        land.ground(site, "sea", WATER, (-9000, 90), (-9000, 9000))
        _waterfront(site)
    land.ground(site, "pavement", "#9c8c74/e0b484 planks tile=3", (6, 30))
    site.shows("pier, dock")
    for x in np.arange(-6.0, 7, 2.4):
        site.rod("#6c5840 bark", (x, -1, 6), (x, 0.7, 6), 0.11)
        steps = np.linspace(-1, 1, 9)
        site.wire("#b8a478", np.c_[x + 1.2 + 1.2 * steps, 0.35 + 0.25 * steps**2, 0 * steps + 6], 0.018)
    site.rod(BLACK, (3.2, 0, 6.5), (3.2, 0.3, 6.5), 0.1)


@place(
    "promenade, seafront, waterfront, boardwalk, beach, city, town, street, road, sidewalk, coast road",
    replace(OPEN, z=20, height=2.4, horizon=0.42, slack=(0.6, 2.0), width=1200),
    looks="urban, sandy",
)
def _promenade(site: Site) -> None:
    land.ground(site, "sea", SEA, (-9000, 0), (-9000, 9000), -0.004)
    land.ground(site, "sand", SAND, (-3, 9.5))
    land.band(site, "sea", _FOAM, lambda x: -3.2 + 0.3 * np.sin(x / 2), 1.2, y=0.003, ragged=0.3)
    land.ground(site, "pavement", "#c4b8a4/f4e0cc slabs", (9.5, 11.4))
    site.box("#d4d0c4 concrete", (-60, 60), (0, 0.12), (9.3, 9.5))
    b.roadway(site, (11.4, 30), kerbs=False)
    b.line(site, "road", [(-60, 11.7), (60, 11.7)], 0.1, y=0.006)
    b.lamp_post(site, 4.2, 9.8)
    for x, z, paint in ((-6.5, 1.5, "#d83c28"), (5.2, 0.5, "#2c6cc0")):
        site.put("beach-umbrella-1", x, z, "umbrella", paint=paint)
    site.box("#8c8474/c8bcb8 masonry", (-90, 1), (-0.5, 1.2), (-140, -48))
    with site.at(z=-52, y=1.2):
        b.terrace(site, (-44, -1), region="wall")
        for span, height in (((-50, -36), 22), ((-32, -20), 28), ((-16, -5), 18)):
            b.block(site, span, -30, height)
    site.shows("wave")


@place(
    "canal, river, waterfront, quay, city, town, street, sidewalk",
    replace(OPEN, z=16, height=2.4, horizon=0.48, slack=(0.6, 1.8), width=1200, focus=18),
    looks="urban, calm",
)
def _canal(site: Site) -> None:
    land.ground(site, "river", WATER, x=(-2.4, 2.4), y=-0.12)
    site.way("crossing", 0)
    for side in (-1, 1):
        with site.at(z=-20, turn=-90 * side):  # z runs from the bank toward the water
            with site.region("pavement"):
                site.box("#a89c8c/e4d8cc slabs tile=1.6", (-200, 200), (-0.5, 0), (-40, -2.6))
            site.box("#8c8474/c8bcb8 masonry", (-200, 200), (-0.5, 0.03), (-2.7, -2.3), 0.02)
            with site.at(-9 * side, -7.4):
                b.terrace(site, (-27, 27), shops=False)
        for z in (-6, -20, -34):
            b.lamp_post(site, 3.2 * side, z)
        grove(site, "tree", (4.4 * side, 4.9 * side), (-15, -12), (5, 6), 1)
    with site.at(z=-60):
        b.terrace(site, (-10.8, 10.8), shops=False, region="")
    site.put("church-1", 0, -85, "church, building", turn=20, height=26)


def _woods(site: Site, kind: str, z: float, height: float) -> None:
    """Add trees right across the view, which count as a forest."""
    half = 0.6 * (site.view.z - z) + 10
    with site.region("forest"):
        for row, share in enumerate((0.6, 0.85, 1.1)):
            away = z - 0.7 * height * row
            heights = 0.75 * share * height, 1.15 * share * height
            grove(site, kind, (-half, half), (away - 3, away), heights, round(5 * half / height / share), stay="fixed")
        grove(site, "bush", (-half, half), (z, z + 1), (1.5, 2.6), round(half), stay="fixed")


@place(
    "brook, stream, river, creek, forest, park, countryside",
    replace(OPEN, z=15, height=2.4, horizon=0.42, slack=(0.6, 2.0), width=1200, focus=18),
    looks="green",
    suits="bridge",
)
def _brook(site: Site) -> None:
    def middle(z: np.ndarray) -> np.ndarray:
        return np.asarray(0.5 * np.sin(z / 3) + 0.012 * np.minimum(z + 6, 0) ** 2)

    path = land.band(site, "dirt", "#b09c7c/ecd0a0 dirt", lambda x: 0 * x, 2.0)
    shoal = land.patch(site, "sand", SAND, (2.4, 7), (1.7, 2.6), 0.002, 0.12)
    land.band(site, "", _BANK, middle, 4.5, away=True, y=0.001, ragged=0.1)
    water = land.band(site, "river", WATER, middle, 4.0, away=True, y=0.003, ragged=0.1)
    pasture(site, 0.08, land.GRASS, bare=lambda x, z: path(x, z) | shoal(x, z) | water(x, z))
    site.way("crossing", 0)
    site.shows("path, trail")
    for side in (-1, 1):
        land.rocks(site, (2.0 * side - 0.3, 2.0 * side + 0.3), (-9, -2), (0.2, 0.45), 5)
        grove(site, "reed", (2.3 * side, 3.4 * side), (-7, -3), (0.8, 1.3), 5, "reed")
        grove(site, "bush", (4.5 * side, 13 * side), (-9, -4), (1.0, 2.0), 5)
    _woods(site, "tree", -17, 9)


@place(
    "lakeshore, shore, lake, lakeside, forest",
    replace(YARD, height=1.7, horizon=0.36, slack=(0.45, 2.0), width=1088),
    looks="calm, sandy",
)
def _lakeshore(site: Site) -> None:
    land.ground(site, "sand", "#c4b090/fbe3a2 sand", (4, 90))
    land.band(site, "lake", WATER, lambda x: -14 + 0.15 * x + 0.3 * np.sin(x / 1.7), 41, y=0.003, ragged=0.1)
    land.ground(site, "", f"{land.GRASS} turf", (-3000, 4), y=-0.004)
    land.strew(site, "sand", "#8c8474 #a89c88", (-5, 5), (7, 11), 90, (0.025, 0.012, 0.02))
    land.rocks(site, (3, 5), (5.5, 6.5), (0.15, 0.4), 4)
    _woods(site, "pine", -38, 11)
    land.hills(site, -200, 30)
