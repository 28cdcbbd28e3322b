"""Bare places for still lifes. Nothing tells their size, so a spoon can be close by and a bus far off."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from scenec.knowledge.places import BARE
from tools.places import meshes
from tools.places.dressing import land
from tools.places.dressing.plants import tree_line
from tools.places.dressing.rooms import room
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import View

_GROUND_LEVEL = View("ground", 12.0, 0.3, 0.47, (0.08, 7.0), focus=4.0, blur=5.0)


@place("bare room, room", _GROUND_LEVEL, light="room", looks=f"{BARE}, white", is_drawn=False)
def _bare_room(site: Site) -> None:
    room(site, "#d8d4cc", "#b9b3a9 stone satin", 9.0, 9.0, trim="")
    x, y = np.meshgrid(np.linspace(-9, 9, 120), np.linspace(0, 9, 60))
    daylight = np.exp(-(((x + 2.5 + 0.35 * y) / 4.2) ** 2)) * (1 + 0.06 * land.rough(x + 0.5 * y, 0.15 * y, 7, 0, 3.0))
    with site.region("wall"):
        shades = (0.72 + 0.5 * daylight)[..., None] * (1 + daylight[..., None] * (0.04, 0.01, -0.03))
        site.shape("#c6ccce", meshes.sheet(np.dstack([x, y, 0 * x + 0.01])), meshes.triangles_of(shades))


@place("forecourt", replace(_GROUND_LEVEL, focus=7.0), light="fair", looks=BARE, is_drawn=False)
def _forecourt(site: Site) -> None:
    land.ground(site, "pavement", "#928a7e stone", (-8, 20))
    land.ground(site, "grass", f"{land.GRASS} turf", (-3000, -8))
    tree_line(site, -75, 7, stay="fixed")
    tree_line(site, -100, 6, stay="fixed")
