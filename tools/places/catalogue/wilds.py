"""Woods, mountains, deserts and other wild places."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.places import meshes
from tools.places.dressing import land
from tools.places.dressing.land import ROCK, SAND, SNOW, eased, rough
from tools.places.dressing.plants import grove, plant
from tools.places.dressing.rooms import BLACK, STEEL
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import LOW, OPEN, YARD


def _canopy(site: Site) -> None:
    """Add leaves overhead, out of sight, which dapple the ground."""
    if not site.is_clipart:
        places = site.rng.uniform((-22, 10, -12), (4, 12, 17), (1500, 3))
        site.copies("#587038", meshes.sphere(6), places, site.rng.uniform(0.15, 0.5, (len(places), 1)) * (1, 0.3, 1))


def _trunks(site: Site, count: int, bark: str, radii: tuple[float, float]) -> None:
    for step in range(count // 2 if site.is_clipart else count):
        z = 1 - 50 * site.rng.random() ** 1.6
        x, radius = (
            (step * 0.618 % 1 - 0.5) * 1.15 * (site.view.z - z),
            site.between(*radii) * (1.4 if site.is_clipart else 1),
        )
        with site.at(x, z, turn=(0, 0, site.between(-4, 4)), scale=(radius, 1, radius)):
            site.lathe(bark, (0, 0, 0), (1.7, -0.1), (1.2, 0.25), (1, 0.9), (0.85, 5), (0.6, 14), is_smooth=True)
        if step % 2 == 0:
            plant(
                site, "crown", x + site.between(-1, 1), z - 0.4, site.between(3.5, 5), site.between(2.4, 4) - 0.06 * z
            )


@place(
    "forest, wood, woods, woodland, clearing, trail, path, wilderness",
    replace(YARD, z=11, slack=(0.6, 2.2)),
    replace(LOW, z=8),
    light="shade",
    looks="green",
    is_usual=True,
)
def _forest(site: Site) -> None:
    trail = land.band(site, "dirt", "#8c7454/d8b484 dirt", lambda x: 5.6 - 0.3 * x, 2.0, ragged=0.16)
    land.ground(site, "grass", "#6c6440/74c45c litter tile=0.9", y=-0.004)
    land.blades(site, 0.1, "#687c40/74c45c", lambda x, z: trail(x, z) | (rough(x, z, 3.5, 6) < -0.35))
    _canopy(site)
    land.strew(site, "grass", "#8c6030 #a8843c #5c4428", (-7, 7), (-1, 10), 1500, (0.025, 0.006, 0.02))
    site.shows("tree, bush, fern, path, trail")
    with site.region("forest"):
        _trunks(site, 56, "#645a4e/a87050 bark", (0.12, 0.28))
        for kind, z, heights, count in (
            ("fern", (-2, 1.5), (0.4, 0.8), 26),
            ("bush", (-16, -3), (0.9, 2), 22),
            ("tree", (-50, -24), (12, 22), 26),
        ):
            half = 0.6 * (site.view.z - z[0])
            grove(site, kind, (-half, half), z, heights, count, stay="fixed")
    site.put("log-1", 3.4, 1.6, "log", turn=15)


@place(
    "jungle, rainforest, forest",
    replace(YARD, z=11, slack=(0.5, 2.2)),
    light="shade",
    looks="green",
    suits="monkey, tiger, parrot, snake, gorilla",
)
def _jungle(site: Site) -> None:
    land.ground(site, "grass", "#5c5838/62bc58 litter", y=-0.004)
    land.blades(site, 0.16, "#587c3c/62bc58", lambda x, z: rough(x, z, 3, 6) < -0.2)
    _canopy(site)
    site.shows("tree, palm tree, bush, fern, vine")
    with site.region("forest"):
        _trunks(site, 12, "#5c5848/98704c bark", (0.12, 0.3))
        for kind, z, heights, count in (
            ("fern", (-1.5, 2), (0.9, 2.2), 24),
            ("palm", (-8, 0.5), (2.6, 6.5), 16),
            ("bush", (-14, -4), (2, 4), 16),
            ("tree", (-36, -16), (12, 22), 20),
        ):
            half = 0.6 * (site.view.z - z[0])
            grove(site, kind, (-half, half), z, heights, count, stay="fixed")
        for x in np.linspace(-6, 5, 7):
            sag, steps = site.between(2, 3.6), np.linspace(-1, 1, 14)
            site.wire(
                "#4c5c2c/3c9c48",
                np.c_[x + 1.4 * steps, 6.2 - sag * (1 - steps**2), 0 * steps + site.between(-2, 1)],
                0.028,
            )


@place("desert, dune, sand dune", replace(OPEN, slack=(0.3, 3.5)), looks="sandy, dry, yellow")
def _desert(site: Site) -> None:
    sand = "#d9b07c/fbd58c sand"
    land.ground(site, "sand", f"{sand} bump=0.018")
    site.shows("dune, hill")

    def dunes(x: np.ndarray, z: np.ndarray) -> np.ndarray:
        phase = (x / 46 + z / 70 + 0.3 * rough(x, z, 150, 0, 3.4)) % 1
        crest = np.minimum(phase / 0.68, (1 - phase) / 0.32) ** 1.3
        return np.asarray(eased(z, -4, -150) * (3 + 14 * crest) * (1 + 0.25 * rough(x, z, 200, 1, 3.4)) - 0.05)

    def paint(points: np.ndarray, level: np.ndarray) -> np.ndarray:
        return land.blend(site, "#d9b07c/fbd58c", "#c8905c/e8a860", eased(level, 0.95, 0.8))

    land.terrain(site, f"{sand} bump=0", (-220, 220), (-330, -4), dunes, paint, (420, 260))
    with site.thing("cactus"):
        for x, z, size in ((-7.5, 2, 1.0), (10, -5, 1.2)):
            with site.at(x, z, scale=size):
                for path in (
                    [(0, 0, 0), (0, 3, 0)],
                    [(0, 1.1, 0), (-0.6, 1.3, 0), (-0.65, 2.2, 0)],
                    [(0, 1.5, 0), (0.55, 1.7, 0), (0.6, 2.5, 0)],
                ):
                    site.wire("#587848/4cb060 corrugated tile=0.7", path, 0.18)
                    site.copies("#587848/4cb060", meshes.sphere(16), path, 0.18)


@place("canyon, cliff, quarry, gorge, rocks", replace(OPEN, z=17), looks="rocky, dry, brown")
def _canyon(site: Site) -> None:
    rock = "#a88464/e0a078 rock"
    land.ground(site, "dirt", "#b09474/ecc494 dirt")
    land.strew(site, "dirt", "#8c7458 #b8a488", (-9, 9), (0, 14), 400, (0.04, 0.025, 0.035))
    site.shows("cliff, rock")
    land.crag(site, (-20, 3), -3, lambda x: 11 * eased(x, 3, -1), rock)
    land.crag(site, (-20, 80), -70, lambda x: 22 * eased(x, 8, 16), f"{rock} tile=16", relief=2.0)
    land.rocks(site, (-9, 10), (-2, 0.5), (0.3, 0.9), 12, rock)
    grove(site, "scrub", (2, 30), (-40, -3), (0.7, 1.5), 12)


@place(
    "mountain, mountainside, mountaintop, peak, summit, rocks, ridge, wilderness, mountain path, mountain trail",
    replace(OPEN, horizon=0.5, slack=(0.4, 3.5)),
    looks="rocky",
)
def _mountain(site: Site) -> None:
    land.patch(site, "dirt", "#908878/c4bcc0 rock tile=2 bump=0.04", (0, 20), (11, 10.5), ragged=0.08)
    land.blades(site, 0.1, "#84884c/86d163", lambda x, z: (z < 12) | (rough(x, z, 4, 3) < 0.5))
    land.rocks(site, (-8, -3.5), (10, 13), (0.3, 0.9), 7)
    land.rocks(site, (3.8, 8), (10, 13), (0.3, 0.8), 6)
    with site.at(y=-130):
        land.ground(site, "", "#4c6444/84c890 turf tile=200")
        land.mountains(site, -700, 440, 0.7)


@place("cave, cavern, den", replace(YARD, z=9, slack=(0.4, 1.8)), light="warm", looks="rocky", suits="bat, bear")
def _cave(site: Site) -> None:
    rock = "#84807c/9c8ca8 rock tile=2.5 bump=0.4"
    land.ground(site, "dirt", "#8c8478/b8a4a0 dirt")
    angle, z = np.meshgrid(np.linspace(-0.1, np.pi + 0.1, 221), np.linspace(-7, 4, 120))
    radius = 1.7 + 3.0 * eased(z, -7, 1) + 0.3 * rough(4 * angle, z, 4, 0, 3 if site.is_clipart else 1.9)
    walls = np.dstack([radius * np.cos(angle) * 1.1 + 1.2 * eased(z, 0, -7), 0.85 * radius * np.sin(angle), z])
    land.rock_face(site, rock, walls, (7, 11))
    site.box("#e4f0f4/c8ecff glow=1.3", (-4, 6), (0, 5), (-7.3, -7.2))
    for x in np.linspace(-4.4, 4.4, 17):
        z_, top = site.between(-1, 1.5), 3.9 * np.sqrt(1 - (x / 5.2) ** 2)
        site.rod(rock, (x, top + 0.6, z_), (x, top - site.between(0.5, 1.4), z_), 0.24, 0.02)
        if abs(x) > 2.2:
            site.rod(rock, (x, 0, z_ - 1), (x, site.between(0.5, 1.4), z_ - 1), 0.26, 0.04)
    site.shows("cave, rock")
    for at, strength in (((-2, 2.2, 3), 3.0), ((2, 2.2, 2), 2.2), ((1, 1.2, -4), 1.2)):
        site.lamp(at, 1.5 * strength, "#fff4e8")


def _snow(site: Site, rise: float) -> None:
    land.ground(site, "snow", SNOW)
    site.shows("hill")

    def height(x: np.ndarray, z: np.ndarray) -> np.ndarray:
        return np.asarray(eased(z, -6, -200) * rise * (1 + 0.3 * rough(x, z, 200, 0, 3.2)) - 0.05)

    def paint(points: np.ndarray, level: np.ndarray) -> np.ndarray:
        return land.blend(site, SNOW.split()[0], "#e4eaf4/d4e0fa", eased(points[..., 2], -10, -120))

    land.terrain(site, f"{SNOW} bump=0", (-200, 200), (-260, -6), height, paint)


@place(
    "snowfield, snow, tundra",
    OPEN,
    replace(LOW, z=16),
    light="snow",
    looks="snowy, white",
    is_usual=True,
)
def _snowfield(site: Site) -> None:
    _snow(site, 13)
    grove(site, "snowy pine", (-22, -7), (-16, -4), (4, 9), 7)
    grove(site, "snowy pine", (10, 30), (-30, -12), (5, 9), 6)
    grove(site, "snowy pine", (-50, 50), (-62, -50), (7, 11), 30)


@place(
    "ski slope, slope, ski resort, piste, mountain, hill",
    replace(OPEN, horizon=0.48),
    light="snow",
    looks="snowy, white",
    suits="skis, snowboard, sled",
)
def _ski_slope(site: Site) -> None:
    def slope(x: np.ndarray, z: np.ndarray) -> np.ndarray:
        return np.asarray(-0.3 * x * eased(z, 14, -2) - 0.002 * np.minimum(z + 10, 0) ** 2)

    with site.region("snow"):
        land.terrain(site, SNOW, (-60, 60), (-70, 26), slope)
    with site.thing("tree", "plenty"):
        for x, z in site.rng.uniform((-26, -24), (-7, -2), (12, 2)):
            plant(site, "snowy pine", x, z, site.between(3.5, 6), float(slope(x, z)))
    with site.thing("ski lift"):
        site.rod(STEEL, (9, -3, -8), (9, 6.5, -8), 0.16)
        site.rod(BLACK, (-30, 16.3, -8), (30, 1.3, -8), 0.025)
        for x in (-2.0, 5.0, 13.0):
            y = 8.8 - x / 4
            site.rod(BLACK, (x, y, -8), (x, y - 1.9, -8), 0.035)
            site.box("#c03028", (x - 0.6, x + 0.6), (y - 2.1, y - 1.6), (-8.1, -7.6), 0.05)
    with site.at(y=-110):
        land.ground(site, "", SNOW)
        land.mountains(site, -700, 340, 0.12, "#6c7c84/c4d0f0")


@place(
    "arctic, ice, tundra, glacier, antarctic, north pole",
    replace(OPEN, slack=(0.3, 3)),
    light="snow",
    looks="snowy, white, icy",
    suits="penguin, polar bear, igloo, seal",
)
def _arctic(site: Site) -> None:
    land.band(site, "snow", SNOW, lambda x: 26 + 0 * x, 40, ragged=0.5)
    land.ground(site, "sea", land.SEA, y=-0.15)
    with site.thing("iceberg", "plenty"):
        for x, z, size in ((-24, -45, 9), (-12, -60, 6), (26, -70, 11), (4, -150, 10), (9, -14, 1.6), (-5, -8, 1.1)):
            land.boulder(site, x, z, (1.4 * size, size, size), "#dcecf4/e8f6ff snow bump=0.1")


@place(
    "moon, outer space, space, planet",
    replace(OPEN, horizon=0.5, slack=(0.3, 5)),
    light="space",
    suits="astronaut, rocket",
)
def _moon(site: Site) -> None:
    craters = site.rng.uniform((-30, -40, 1.0), (30, 10, 3.5), (34, 3))

    def height(x: np.ndarray, z: np.ndarray) -> np.ndarray:
        rims = sum(0.2 * size * np.exp(-(((np.hypot(x - a, z - b) / size - 1) * 3.5) ** 2)) for a, b, size in craters)
        return np.asarray(rims + eased(z, -20, -60) * (1.5 + rough(x, z, 40, 0, 2.6)))

    with site.region("dirt"):
        land.terrain(site, "#949290/c4c4d4 dirt bump=0.03", (-45, 45), (-62, 25), height, steps=(380, 380))
    with site.thing("earth, planet"):
        ball = meshes.sphere(96)
        x, y = ball.points[..., 0], ball.points[..., 1]
        colours = land.blend(site, "#2c5cb0/3c90f0", "#5c8c4c/68d070", rough(x, y, 2.2, 1, 2.4) > 0.4)
        colours = land.blend(site, colours, "#ffffff", eased(rough(x, 2.5 * y, 2, 2), 0.6, 1.4) * (not site.is_clipart))
        with site.at(110, -400, 90, scale=30):
            site.shape("#ffffff", ball, colours)
    site.shows("star, crater")


@place(
    "underwater, seabed, ocean floor, reef, coral reef",
    replace(YARD, z=7, height=1.0, horizon=0.58, slack=(0.15, 3)),
    light="deep",
    looks="blue",
)
def _seabed(site: Site) -> None:
    land.ground(site, "sand", f"{SAND} caustics tile=5")
    with site.region("sky"):
        x, y = np.meshgrid(np.linspace(-30, 30, 200), np.linspace(-1, 25, 30))
        shafts = eased(y, 0, 18) ** 2 * (1 + 0.3 * rough(x + 0.35 * y, 0, 14, 0, 1.8))
        water = meshes.sheet(np.dstack([x, y, 0 * x - 28]))
        site.shape(
            "#1f7fae/35aee0 glow=1",
            water,
            meshes.triangles_of(1 + shafts[..., None] * (60, 22, 10) / (1 + 2 * site.is_clipart)),
        )
    land.rocks(site, (-6, -2), (-3, 1), (0.4, 0.9), 6, ROCK)
    land.rocks(site, (2.4, 6), (-3, 1), (0.3, 0.8), 6, ROCK)
    with site.thing("coral, seaweed", "plenty"):
        for x in (*np.linspace(-4, -1.6, 6), *np.linspace(1.8, 4, 6)):
            z, colour, steps = site.between(0.6, 1.8), site.pick("#e8687c #f09c44 #b068c8"), np.linspace(0, 1, 12)
            for tip in site.rng.normal(size=(12, 3)) * 0.17 + (x, 0.42, z):
                site.rod(colour, (x, 0, z), tip, 0.04, 0.022)
                site.ball(colour, tip, 0.03, 8)
            tall = site.between(1, 2.4)
            blade = [
                np.c_[x + 0.3 + 0.09 * np.sin(8 * steps + x) + side * (1.05 - steps), tall * steps, 0 * steps + z - 1]
                for side in (-0.08, 0.08)
            ]
            site.shape("#3c8c48", meshes.sheet(blade))


@place(
    "sky, air",
    replace(OPEN, height=1.7, horizon=1.06, slack=(0.3, 30), width=1088),
    looks="blue",
    is_usual=True,
    is_drawn=False,
)
def _sky(site: Site) -> None:
    land.ground(site, "grass", land.GRASS)
