"""Buildings, fences and the furniture of streets. A front is at z = 0, unless the site's frame moves it."""

from __future__ import annotations

from itertools import pairwise, product
from typing import Any

import numpy as np

from tools.places import meshes
from tools.places.dressing.furniture import groceries
from tools.places.dressing.land import PAVING, ROAD, WHITE_LINE, ground
from tools.places.dressing.pictures import BRIGHTS
from tools.places.dressing.rooms import BLACK, PAINT, STEEL, frame, sign
from tools.places.site import Site, Span

GLASS, TIMBER = "#2c3a46/9fd8f6 mirror metal=0.35", "#8c7152/cf9a62 boards"
_FRONTS = (
    "#9a5640/e8907a brick",
    "#d9cdb2/ffe2a0 stucco",
    "#7c4838/d98a80 brick",
    "#b9c4c0/a8dcd8 stucco",
    "#c9a078/f8c090 brick",
    "#dcc0b0/f4c0dc stucco",
)
_SHOPS = ("BOOKS", "CAFE", "BAKERY", "GROCER", "TOYS", "POST OFFICE", "FLOWERS", "SHOES")
_SHOP_PAINTS = ("#24483c", "#7c2428", "#243c60", "#b0782c", "#3c3c44")
_NEAREST_IN_VIEW = 3.0  # metres
_LIT, _SHARE_LIT = "#ffd47c/ffe070 glow=1.2", 0.55
_STOREY, _LANE = 2.9, 6.0


def pane(site: Site, x: float, y: float, width: float = 1.0, height: float = 1.4) -> None:
    """Add a window, as it is seen from outside."""
    across, up = (x - width / 2, x + width / 2), (y, y + height)
    site.box(_LIT if site.has_lights_on and site.rng.random() < _SHARE_LIT else GLASS, across, up, (0, 0.02), 0)
    site.box("#c9c4b8/ffffff", across, (up[1] - height * site.between(0.05, 0.45), up[1]), (0, 0.025), 0)
    frame(site, PAINT, across, up, 0.07, (0, 0.07))
    site.box(PAINT, (x - 0.02, x + 0.02), up, (0, 0.05), 0)
    site.box(PAINT, across, (y + height / 2 - 0.02, y + height / 2 + 0.02), (0, 0.05), 0)
    site.box("#b8b2a4", (across[0] - 0.14, across[1] + 0.14), (y - 0.16, y - 0.07), (0, 0.15))


def roof(site: Site, look: str, x: Span, y: float, depth: float, rise: float, wall: str) -> None:
    """Add a pitched roof whose ridge runs from side to side."""
    with site.at(turn=90):
        site.prism(wall, [(0, y), (depth, y), (depth / 2, y + rise)], x)
        eaves = [
            (depth / 2, y + rise + 0.14),
            (-0.35, y - 0.05),
            (-0.35, y - 0.15),
            (depth / 2, y + rise),
            (depth + 0.35, y - 0.15),
        ]
        site.prism(look, eaves, (x[0] - 0.2, x[1] + 0.2))


def awning(site: Site, colour: str, x: Span, y: float, z: Span, drop: float = 0.5) -> None:
    for number, (left, right) in enumerate(pairwise(np.linspace(*x, 2 * round((x[1] - x[0]) / 0.55) + 2))):
        slope = ((y + drop, z[0]), (y, z[1]), (y - 0.18, z[1] + 0.001))
        grid = np.array([[(across, up, out) for across in (left, right)] for up, out in slope])
        site.shape("#ece6d8/ffffff" if number % 2 else colour, meshes.faceted(meshes.triangles_of(grid)))


def house(site: Site, x: Span, storeys: int = 2, look: str = "", shop: str = "") -> None:
    look, top = look or site.pick(_FRONTS), storeys * _STOREY + 0.5 * bool(shop)
    site.box(look, x, (0, top), (-7, 0), 0)
    site.box("#8c8880/c9c0c0 concrete", x, (0, 0.25), (0, 0.03), 0)
    roof(site, f"{site.pick('#7c4a38/e2705c #55565c/8c88b0')} rooftiles", x, top, 7, 2.3, look)
    site.box(_FRONTS[0], (x[0] + 0.5, x[0] + 1.2), (top, top + 3.2), (-3.6, -2.9))
    site.rod(BLACK, (x[1] - 0.12, 0, 0.08), (x[1] - 0.12, top, 0.08), 0.04)
    columns = np.linspace(*x, 2 * max(2, round((x[1] - x[0]) / 2.1)) + 1)[1::2]
    for storey in range(bool(shop), storeys):
        for across in columns[(storey == 0) :]:
            pane(site, across, storey * _STOREY + 0.9 + 0.5 * bool(shop))
    paint = f"{site.pick(_SHOP_PAINTS)} satin"
    if shop:
        shopfront(site, (x[0] + 0.3, x[1] - 0.35), paint, shop)
    else:
        with site.at(columns[0]):
            site.box(paint, (-0.48, 0.48), (0.15, 2.2), (0, 0.05))
            frame(site, PAINT, (-0.48, 0.48), (0.15, 2.2), 0.09, (0, 0.09))
            site.box(GLASS, (-0.26, 0.26), (1.45, 1.95), (0, 0.06))
            site.box("#a8a498", (-0.7, 0.7), (0, 0.15), (0, 0.45))


def shopfront(site: Site, x: Span, paint: str, name: str) -> None:
    display = x[0] + 1.3, x[1] - 0.15
    site.box(paint, x, (0, 3.2), (0, 0.04))
    site.box("#5a4c3c/fff0d0 glow=0.8", display, (0.6, 2.45), (0, 0.05), 0)
    for level in (0.62, 1.1, 1.58):
        site.box("#d9d4c8", display, (level - 0.03, level), (0, 0.26), 0)
        groceries(site, display, level, 0.24)
    frame(site, paint, display, (0.6, 2.45), 0.13, (0, 0.3))
    site.box(paint, display, (0, 0.6), (0, 0.28))
    site.box(GLASS, (x[0] + 0.3, x[0] + 0.95), (0.8, 2.3), (0, 0.06))
    frame(site, paint, (x[0] + 0.17, x[0] + 1.08), (0.05, 2.45), 0.07, (0, 0.12))
    site.box(paint, x, (2.55, 3.25), (0, 0.32))
    sign(site, name, (x[0] + 0.3, x[1] - 0.3), (2.65, 3.15), 0.3, paint.split()[0])
    if site.rng.random() < 0.5:
        awning(site, site.pick(BRIGHTS[:5]), display, 2.25, (0.3, 1.2), 0.35)


def terrace(site: Site, x: Span, shops: bool = True, region: str = "wall") -> None:
    site.shows("building, house, window, door" + ", shop, awning" * shops)
    with site.region(region):
        for number, span in enumerate(pairwise(np.linspace(*x, round((x[1] - x[0]) / 5.4) + 1))):
            with site.at(z=-0.15 * (number % 2)):
                house(
                    site,
                    span,
                    int(site.rng.integers(2, 4)),
                    _FRONTS[number % len(_FRONTS)],
                    _SHOPS[number % len(_SHOPS)] * shops,
                )


def block(site: Site, x: Span, z: float, height: float, look: str = "") -> None:
    """Add a block of offices or flats, with rows of windows."""
    site.box(
        look or f"{site.pick('#b9b2a4/f0d8b8 #8c98a4/b0c4ec #a07c68/f0b0a0 #c9c8c4/d8d0f0')} concrete",
        x,
        (0, height),
        (z - 14, z),
        0,
    )
    across, up = np.meshgrid(np.arange(x[0] + 1.4, x[1] - 1, 2.2), np.arange(2.0, height - 1, 3.2))
    places = np.c_[across.ravel(), up.ravel(), np.full(across.size, z)]
    site.copies("#d4d2cc", meshes.block(np.array([0.95, 1.0, 0.03]), 0), places)
    site.copies("#d4d2cc", meshes.block(np.array([0.03, 0.9, 0.07]), 0), places)
    site.copies(
        GLASS,
        meshes.block(np.array([0.85, 0.9, 0.05]), 0),
        places,
        1.0,
        site.rng.uniform(0.7, 1.0 if site.is_clipart else 2.6, (len(places), 1)),
    )
    if site.has_lights_on:
        site.copies(
            _LIT, meshes.block(np.array([0.85, 0.9, 0.09]), 0), places[site.rng.random(len(places)) < _SHARE_LIT]
        )


def skyline(site: Site, z: float, heights: Span = (18, 55)) -> None:
    site.shows("building, skyline")
    half = 0.7 * (site.view.z - z)
    for left in np.arange(-half, half, 15.0):
        block(site, (left, left + site.between(11, 15)), z - site.between(0, 40), site.between(*heights))


def fence(
    site: Site,
    x: Span,
    z: float,
    height: float = 1.2,
    look: str = TIMBER,
    rails: int = 3,
    pitch: float = 2.2,
    pickets: float = 0.0,
) -> None:
    """`pickets` is the width of its upright boards, if it has them."""
    with site.thing("fence"):
        for across in np.arange(x[0], x[1] + 0.01, pitch):
            site.box(look, (across - 0.055, across + 0.055), (0, height + 0.08), (z - 0.12, z - 0.02))
        for up in np.linspace(0.25 * height, 0.88 * height, rails):
            site.box(look.replace("boards", "wood"), x, (up - 0.045, up + 0.045), (z - 0.03, z))
        if pickets:
            lefts = np.arange(*x, pickets + min(0.07, 0.005 / pickets**2 / 8))
            board = meshes.extruded(
                [(0, 0.04), (pickets, 0.04), (pickets, height - 0.05), (pickets / 2, height), (0, height - 0.05)],
                0,
                0.02,
            )
            site.copies(
                look, board, np.c_[lefts, 0 * lefts, 0 * lefts + z], 1.0, site.rng.uniform(0.85, 1.08, (len(lefts), 1))
            )


def railings(
    site: Site,
    x: Span,
    z: float,
    height: float = 1.1,
    look: str = BLACK,
    pitch: float = 0.14,
    mesh: bool = False,
    nouns: str = "fence",
    posts: float = 2.5,
) -> None:
    """With `mesh`, it is wire netting on posts."""
    radius = 0.004 if mesh else 0.009
    with site.thing(nouns):
        lefts = np.arange(*x, pitch)
        site.copies(
            look,
            meshes.block(np.array([radius, height / 2, radius]), 0),
            np.c_[lefts, 0 * lefts + height / 2, 0 * lefts + z],
        )
        for up in np.arange(pitch, height, pitch) if mesh else (0.12,):
            site.box(look, x, (up - radius, up + radius), (z - radius, z + radius), 0)
        site.rod(look, (x[0], height, z), (x[1], height, z), 0.022)
        for across in np.arange(x[0], x[1] + 0.01, posts):
            site.rod(look, (across, 0, z), (across, height + 0.06, z), 0.035)


def lamp_post(site: Site, x: float, z: float, height: float = 3.6) -> None:
    site.put("kator/classic-lamppost", x, z, "street light", height=height)


def floodlight(site: Site, x: float, z: float, height: float = 11.0) -> None:
    site.rod(STEEL, (x, 0, z), (x, height, z), 0.16, 0.09)
    for across, up in np.ndindex(3, 2):
        site.box(
            "#e8ecf0",
            (x - 1.0 + 0.7 * across, x - 0.4 + 0.7 * across),
            (height + 0.6 * up, height + 0.5 + 0.6 * up),
            (z, z + 0.3),
        )


def line(site: Site, region: str, points: Any, width: float = 0.1, look: str = WHITE_LINE, y: float = 0.004) -> None:
    """Paint a line on the ground through (x, z) points."""
    with site.region(region):
        for number, (start, end) in enumerate(pairwise(np.asarray(points, float))):
            way = (end - start) / np.linalg.norm(end - start) * width / 2
            corners = [[point + side * way[::-1] * (1, -1) for side in (-1, 1)] for point in (start - way, end + way)]
            site.shape(look, meshes.sheet(np.insert(corners, 1, y + 0.0002 * (number % 3), axis=2)))


def arc(at: Span, radius: float, degrees: Span = (0, 360)) -> np.ndarray:
    angles = np.radians(np.linspace(*degrees, 49))
    return np.asarray(np.c_[np.cos(angles), np.sin(angles)] * radius + at)


def roadway(site: Site, z: Span, kerbs: bool = True) -> None:
    """Add a road across the view, a little below the ground on either side."""
    drop = -0.09 if kerbs else 0.002
    ground(site, "road", ROAD, z, y=drop)
    site.way("road", z[0] + _LANE / 2)
    for left, lane in product(np.arange(-60, 60, 5.0), np.arange(z[0] + _LANE, z[1] - 2, _LANE)):
        line(site, "road", [(left, lane), (left + 2.2, lane)], 0.13, y=drop + 0.004)
    if kerbs:
        if site.view.z - z[0] > _NEAREST_IN_VIEW:
            site.shows("kerb")
        with site.region("pavement"):
            for edge in (z[0] - 0.16, z[1]):
                for left in np.arange(-30, 30, 1.0):
                    site.box("#b8b6b0/efeaf0 concrete", (left, left + 0.99), (-0.1, 0.006), (edge, edge + 0.16), 0.012)
        line(site, "road", [(-60, z[0] + 0.3), (60, z[0] + 0.3)], 0.08, "#c9a83c concrete", drop + 0.004)


def street(site: Site, road: Span) -> None:
    ground(site, "pavement", PAVING, (-300, road[0]))
    ground(site, "pavement", PAVING, (road[1], 300))
    roadway(site, road)


def stands(
    site: Site, x: Span, z: float, rows: int, colours: str = "#2c5c9c #2c5c9c #b8382e", has_roof: bool = True
) -> None:
    """Add tiers of empty seats."""
    site.shows("grandstand")
    lefts = np.arange(*x, 0.55)
    lefts = lefts[np.arange(len(lefts)) % 16 > 1]
    for row in range(rows):
        y, front = 0.9 + 0.42 * row, z - 0.8 * row
        site.box("#a8a6a0 concrete", x, (0, y), (front - 0.8, front), 0)
        colour = colours.split()[row // 4 % len(colours.split())]
        site.copies(
            colour,
            meshes.block(np.array([0.22, 0.2, 0.06]), 0),
            np.c_[lefts, 0 * lefts + y + 0.22, 0 * lefts + front - 0.4],
        )
    if has_roof:
        top, back = 4.2 + 0.42 * rows, z - 0.8 * rows
        site.box("#8c9094 corrugated", x, (0, top), (back - 0.2, back), 0)
        site.box("#d4d6d8", x, (top, top + 0.4), (back, z - 0.45 * rows), 0)
        for across in np.arange(*x, 8.8):
            site.rod(PAINT, (across, top - 3, back), (across, top, z - 0.5 * rows), 0.1)


def bales(site: Site, x: float, z: float, columns: int, rows: int) -> None:
    with site.thing("hay, bale", "plenty"):
        for row in range(rows):
            for column in range(columns - row):
                with site.at(x + 0.92 * column + 0.46 * row, z, 0.42 * row, site.between(-6, 6)):
                    site.box("#c4a658/f4cf62 straw", (0, 0.9), (0, 0.43), (-0.25, 0.25), 0.05)
                    for string in (0.25, 0.65):
                        site.box("#7c5c34", (string, string + 0.012), (0, 0.433), (-0.253, 0.253), 0.05)
