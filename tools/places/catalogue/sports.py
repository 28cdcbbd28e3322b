"""Pitches, courts and tracks."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.places import meshes
from tools.places.dressing import buildings as b
from tools.places.dressing import land
from tools.places.dressing import rooms as r
from tools.places.dressing.pictures import BRIGHTS, picture
from tools.places.dressing.plants import tree_line
from tools.places.dressing.rooms import BLACK, OAK, PAINT, STEEL
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import HALL, OPEN, ROOM, YARD

_FIELD, _TURF = "playing field", "#648840/6fc85c"
_COURTSIDE = replace(YARD, z=15, height=1.8, horizon=0.36)


def _pitch(site: Site) -> None:
    land.ground(site, _FIELD, f"{_TURF} turf", y=-0.004)
    for z in np.arange(-12, 24, 5.0):
        land.ground(site, _FIELD, "#709448/7cd468 turf", (z, z + 2.5))
    land.blades(site, 0.022, "#6a8e44/6fc85c", lambda x, z: z < 9)
    b.line(site, _FIELD, [(-60, -4), (60, -4)], 0.3)
    b.line(site, _FIELD, [(-13, -4), (-13, 8), (7, 8), (7, -4)], 0.18)
    b.line(site, _FIELD, b.arc((-3, 5), 5, (37, 143)), 0.15)
    with site.thing("goal, net"):
        site.wire(PAINT, [(-6.6, 0, -4), (-6.6, 2.44, -4), (0.6, 2.44, -4), (0.6, 0, -4)], 0.07)
        b.railings(site, (-6.6, 0.6), -5.2, 2.3, PAINT, 0.16, True, "")


def _hoardings(site: Site, z: float) -> None:
    for number, x in enumerate(np.arange(-42, 42, 6.0)):
        site.box(("#24507a", "#e8e4d8", "#b8302c", "#2c7c48")[number % 4], (x, x + 5.95), (0, 0.95), (z - 0.1, z))


@place(
    "soccer field, football field, playing field, sports field, pitch, field",
    replace(OPEN, z=20),
    looks="green",
    is_usual=True,
)
def _soccer_field(site: Site) -> None:
    _pitch(site)
    b.floodlight(site, 13, -14)
    b.railings(site, (-25, 25), -12, 1.1, PAINT, 2.5)
    tree_line(site, -30, 8)


@place("stadium, arena, playing field, soccer field, football field", replace(OPEN, z=20), looks="green")
def _stadium(site: Site) -> None:
    _pitch(site)
    _hoardings(site, -9)
    b.stands(site, (-35, 35), -12, 16)
    for x in (-19, 19):
        b.floodlight(site, x, -27, 13)


@place(
    "baseball field, ballpark, baseball diamond, playing field, sports field, mound, home plate",
    replace(OPEN, height=2.0, horizon=0.36, slack=(0.7, 1.7)),
    looks="green",
    suits="baseball bat, baseball glove",
    is_usual=True,
)
def _ballpark(site: Site) -> None:
    clay = "#b07c54/eab078 dirt"
    home = land.patch(site, _FIELD, clay, (0, 17.6), (3.6, 3.4), 0.002, 0.01)
    land.patch(site, _FIELD, clay, (0, 0), (2.6, 2.6), 0.002, 0.01)
    land.ground(site, _FIELD, clay, (-24, -12), y=0.002)
    land.lawn(site, 0.025, _TURF, lambda x, z: home(x, z) | (abs(abs(x) - 17.6 + z) < 1) | (z < 3), region=_FIELD)
    for side in (-1, 1):
        b.line(site, _FIELD, [(0, 17.6), (30 * side, -12.4)], 1.5, clay, 0.001)
        b.line(site, _FIELD, [(1.6 * side, 16), (30 * side, -12.4)], 0.09)
        b.line(
            site, _FIELD, np.array([(0.4, 16.8), (1.5, 16.8), (1.5, 18.4), (0.4, 18.4), (0.4, 16.8)]) * (side, 1), 0.06
        )
    b.line(site, _FIELD, [(-0.02, 17.6), (0.02, 17.6)], 0.4)
    site.shows("home plate, mound, fence")
    site.box("#24483c/2c8c68", (-80, 80), (0, 2.4), (-46, -45))
    b.stands(site, (-46, -12), -48, 10, has_roof=False)
    r.sign(site, "HOME  0\nGUEST  0", (12, 22), (3, 8), -46, "#1c2c28")
    b.floodlight(site, 29, -48, 15)
    tree_line(site, -70, 10)


@place("tennis court, court", _COURTSIDE, suits="tennis racket, tennis ball")
def _tennis_court(site: Site) -> None:
    land.ground(site, _FIELD, "#54845c/6cc484 concrete", y=-0.002)
    land.ground(site, _FIELD, "#44709c/5c9ce8 concrete", (-6, 11.4), (-5.5, 5.5))
    for x in (-5.5, -4.1, 4.1, 5.5):
        b.line(site, _FIELD, [(x, -6), (x, 11.4)], 0.06)
    for points in ([(-4.1, 8.6), (4.1, 8.6)], [(0, 8.6), (0, -3)], [(-5.5, 11.4), (5.5, 11.4)]):
        b.line(site, _FIELD, points, 0.06)
    with site.thing("net"):
        b.railings(site, (-6, 6), 3, 0.92, BLACK, 0.06, True, "", posts=12)
        site.box(PAINT, (-6, 6), (0.88, 0.96), (2.97, 3.03))
    site.box("#24483c/3c9c74", (-20, 20), (0, 1.9), (-9.1, -9.05))
    b.railings(site, (-20, 20), -9, 3.4, "#3c5448", 0.14, True)
    tree_line(site, -22, 8)


def _hoop(site: Site, x: float, z: float) -> None:
    site.put("scopia/basketball_net_and_board", x, z + 0.35, "basketball hoop, hoop", 2.3, height=1.3)


@place("basketball court, court", replace(_COURTSIDE, z=12, horizon=0.42), suits="basketball")
def _basketball_court(site: Site) -> None:
    land.ground(site, _FIELD, "#6c7c84/8cb4d8 concrete", (-2, 90), y=-0.002)
    land.ground(site, _FIELD, "#a85844/f08c6c concrete", (0, 5.4), (-3.8, -0.2))
    for points in (
        [(-12, 0), (12, 0)],
        [(-3.8, 0), (-3.8, 5.4), (-0.2, 5.4), (-0.2, 0)],
        b.arc((-2, 5.4), 1.8, (0, 180)),
        b.arc((-2, 1), 6.7, (-8, 188)),
    ):
        b.line(site, _FIELD, points, 0.07)
    site.rod(BLACK, (-2, 0, -0.1), (-2, 3.1, -0.1), 0.07)
    _hoop(site, -2, 0)
    b.railings(site, (-12.5, 12.5), -2, 3, STEEL, 0.13, True)
    land.ground(site, "", f"{land.GRASS} turf", (-3000, -2))
    tree_line(site, -24, 6)
    b.skyline(site, -120)


@place("running track, track, racetrack, athletics track, stadium", replace(_COURTSIDE, z=16), looks="red")
def _running_track(site: Site) -> None:
    site.shows("track")
    land.ground(site, _FIELD, "#a8543e/ec8468 asphalt wear=0.2", (4, 90))
    land.ground(site, "", f"{_TURF} turf", (-3000, 4))
    for z in np.arange(4.1, 15, 1.22):
        b.line(site, _FIELD, [(-60, z), (60, z)], 0.06)
    _hoardings(site, -10)
    b.stands(site, (-26, 26), -13, 10)
    tree_line(site, -50, 9)


@place("skate park, ramp, half pipe", YARD, looks="urban", suits="skateboard")
def _skate_park(site: Site) -> None:
    concrete = "#b0aea8/d4d0e0 concrete"
    land.ground(site, "pavement", f"{concrete.split()[0]} slabs tile=12", (-7, 90))
    land.ground(site, "", f"{land.GRASS} turf", (-3000, -7))
    site.shows("ramp")
    curve = [(2.6 * np.sin(angle), 2.4 - 2.4 * np.cos(angle)) for angle in np.linspace(0, 1.35, 14)]
    for x, z, turn in ((-2.6, 1.0, 200), (3.0, 1.0, -20), (0, -3, 90)):
        with site.at(x, z, turn=turn):
            site.prism(concrete, [(3.8, 0), *curve, (3.8, curve[-1][1])], (-1.7, 1.7))
            site.rod(STEEL, (*curve[-1], -1.7), (*curve[-1], 1.7), 0.05)
            site.wire("#c83028", [(3.7, 1.8, -1.6), (3.7, 2.8, -1.6), (3.7, 2.8, 1.6), (3.7, 1.8, 1.6)], 0.03)
    for span in ((-9, -1.8), (1.8, 9)):
        site.panel(picture(site, "graffiti"), span, (0, 2.2), -6.5)
    tree_line(site, -25, 8)


@place(
    "ice rink, rink, skating rink, ice",
    replace(HALL, z=12, horizon=0.38),
    light="room",
    looks="icy, white",
    suits="ice skate, hockey stick",
)
def _ice_rink(site: Site) -> None:
    with site.at(z=-6):
        r.room(site, "#5c6c84/a8bce8 corrugated", "#888888", 14, 7, trim="")
    land.ground(site, "snow", "#dce6ec/e8f6ff plaster gloss", (0, 40), y=0.001)
    b.line(site, "snow", [(-3, 0), (-3, 20)], 0.3, "#7c9cd0 gloss")
    b.line(site, "snow", b.arc((1.5, 5.5), 2.2), 0.07, "#d47878 gloss")
    site.shows("rink, ice")
    for look, y in ((PAINT, (0, 1.1)), ("#e0bc34", (0, 0.18)), ("#2458b0", (1.05, 1.15))):
        site.box(look, (-14, 14), y, (-0.1, 0.01 * (look != PAINT)))
    b.stands(site, (-13, 13), -1.2, 6, "#b8382e #2c5c9c", False)
    r.bunting(site, (-9, 9), 4.8, -2, 0.4)


@place("gym, gymnasium, sports hall, basketball court, court, hall", HALL, light="room", looks="wooden")
def _sports_hall(site: Site) -> None:
    r.room(site, "#dcd4c0/fbf0d4 brick", "#cca468/f4c888 planks gloss", 6, 5.5, "#3c6890/6ca8e8 plaster", 1.5, "")
    for points, colour in (
        ([(-6, 0.9), (6, 0.9)], "#24407c"),
        (b.arc((0.8, 0.9), 3.4, (0, 180)), "#b8302c"),
        ([(-0.4, 0.9), (-0.4, 3.2), (2, 3.2), (2, 0.9)], "#24407c"),
    ):
        b.line(site, "floor", points, 0.05, f"{colour} gloss")
    _hoop(site, 0.8, 0)
    with site.thing("wall bars", "fixed"):
        for x in (-4.2, -3.3, -2.4, -1.5):
            site.box(OAK, (x - 0.03, x + 0.03), (0, 2.8), (0, 0.14))
        for y in np.arange(0.2, 2.8, 0.18):
            site.rod(OAK, (-4.2, y, 0.1), (-1.5, y, 0.1), 0.018)
    with site.thing("mat"):
        for level in range(4):
            site.box(
                f"{BRIGHTS[4 if level % 2 else 0]} satin",
                (2.4, 4.2),
                (0.12 * level, 0.12 * level + 0.115),
                (0.05, 0.8),
                0.03,
            )
    r.clock(site, 3.2, 2.8, 0.2)


@place("fitness center, gym, weight room", replace(ROOM, z=7.2), light="room", suits="dumbbell, treadmill")
def _fitness_room(site: Site) -> None:
    r.room(site, "#c9ccd0/e4ecf8 plaster", "#54565a/a0a4bc tiles tile=3", 3.5, 3, "#c8582c/f89860 plaster", 0.5, "")
    r.window(site, (-3.1, -1.0), (0.9, 2.5), 3, True, BLACK)
    site.put("ccby/treadmill", -2.1, 0.9, "treadmill", turn=80)
    site.put("ccby/fitnessTower", 2.3, 0.9, "weight machine")
    with site.thing("dumbbell"):
        for y in (0.4, 0.8):
            site.box(BLACK, (-0.7, 0.9), (y - 0.04, y), (0.1, 0.5))
            for x in np.arange(-0.5, 0.8, 0.4):
                site.rod(STEEL, (x - 0.12, y + 0.07, 0.4), (x + 0.12, y + 0.07, 0.4), 0.016)
                site.copies(
                    BRIGHTS[0] if y > 0.5 else BLACK,
                    meshes.sphere(12),
                    [(x + side, y + 0.07, 0.4) for side in (-0.11, 0.11)],
                    (0.045, 0.075, 0.075),
                )
        for x in (-0.7, 0.86):
            site.box(BLACK, (x, x + 0.04), (0, 0.8), (0.1, 0.5))
    r.sign(site, "GYM", (-0.5, 0.7), (1.8, 2.3), paper="#2c2e34", ink="#f09040")
