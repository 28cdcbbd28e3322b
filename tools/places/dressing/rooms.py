"""The shell of a room, and what is fixed to its walls and ceiling. Things on the far wall are at z = 0."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.places import meshes
from tools.places.dressing.pictures import BRIGHTS, lettering, outlook, picture
from tools.places.site import Site, Span, Stay
from tools.places.tracing.world import ROOF, SHELL
from tools.places.views import TABLE_HEIGHT

OAK_FLOOR, DARK_FLOOR = "#b48c5e/e8b57e planks satin", "#86603f/c9946a planks satin"
PAINT, OAK, WALNUT = "#eeece6/ffffff satin", "#b98e5c/e0a868 wood satin", "#6a452c/a86f48 wood satin"
STEEL, BLACK = "#b4b6b8/c4cad6 metal", "#2a2b2e/55566a satin"
_DEPTH = 14.0


def room(
    site: Site,
    wall: str,
    floor: str,
    half: float = 2.9,
    height: float = 2.8,
    dado: str = "",
    dado_height: float = 1.0,
    trim: str = PAINT,
) -> None:
    """Add a floor, three walls and a ceiling. `half` is half of its width."""
    with site.region("floor"):
        site.flat(floor, (-half, half), (0, _DEPTH))
    with site.region("", ROOF):
        site.flat("#f0efec/ffffff glow=0.9", (-half, half), (0, _DEPTH), height)
    for turn, x, span in ((0, 0.0, (-half, half)), (90, -half, (-_DEPTH, 0.0)), (-90, half, (0.0, _DEPTH))):
        with site.at(x, turn=turn), site.region("" if turn else "wall", SHELL):
            site.box(wall, span, (0, height), (-0.1, 0), 0)
            if dado:
                site.box(dado, span, (0, dado_height), (0, 0.008), 0)
            rails = ((0, 0.11), (height - 0.07, height), *([(dado_height, dado_height + 0.035)] if dado else []))
            for rail in rails if trim else ():
                site.box(trim, span, rail, (0, 0.02))


def frame(site: Site, look: str, x: Span, y: Span, width: float, z: Span) -> None:
    for across, up in (((x[0] - width, x[0]), y), ((x[1], x[1] + width), y)):
        site.box(look, across, up, z)
    for up in ((y[0] - width, y[0]), (y[1], y[1] + width)):
        site.box(look, (x[0] - width, x[1] + width), up, z)


def window(
    site: Site, x: Span, y: Span = (0.95, 2.2), panes: int = 2, is_town: bool = False, look: str = PAINT
) -> None:
    with site.thing("window", "fixed"):
        site.panel(outlook(site, is_town), x, y, 0.012)
        frame(site, look, x, y, 0.07, (0, 0.045))
        for across in np.linspace(*x, panes + 1)[1:-1]:
            site.box(look, (across - 0.022, across + 0.022), y, (0, 0.035))
        site.box(look, x, (0.35 * y[0] + 0.65 * y[1] - 0.015, 0.35 * y[0] + 0.65 * y[1] + 0.015), (0, 0.03))
    with site.thing("windowsill", "fixed"):
        site.box(look, (x[0] - 0.1, x[1] + 0.1), (y[0] - 0.04, y[0]), (0, 0.18))
        site.surface(x, y, (0.05, 0.18))
    site.window = site.moved([(x[0], y[0], 0), (x[1], y[1], 0)])
    site.lamp((sum(x) / 2, sum(y) / 2, 0.7), 0.16, "#f0f6ff")


def drape(site: Site, look: str, x: Span, y: Span, z: float = 0.14, fold: float = 0.11) -> None:
    across, up = np.meshgrid(np.linspace(*x, round(abs(x[1] - x[0]) / fold * 9) + 2), np.linspace(*y, 6))
    phase = 2 * np.pi * across / fold + 1.3 * np.sin(across * 1.9 / fold + 0.7 * up)
    site.shape(look, meshes.sheet(np.dstack([across, up, z + 0.3 * fold * np.sin(phase)])))


def curtains(site: Site, colour: str, x: Span, y: Span = (0.25, 2.38)) -> None:
    """`x` is the window's."""
    site.rod(BLACK, (x[0] - 0.5, y[1], 0.14), (x[1] + 0.5, y[1], 0.14), 0.012)
    for span in ((x[0] - 0.44, x[0] - 0.03), (x[1] + 0.03, x[1] + 0.44)):
        with site.thing("curtain", "plenty"):
            drape(site, f"{colour} plaster", span, y, 0.22)


def door(site: Site, x: float, look: str = PAINT, glazed: bool = False) -> None:
    with site.thing("door", "fixed"), site.at(x):
        frame(site, PAINT, (-0.43, 0.43), (0, 2.03), 0.07, (0, 0.04))
        site.box(look, (-0.425, 0.425), (0.01, 2.025), (0, 0.02))
        for up in ((0.2, 0.85), (1.08, 1.85)):
            frame(site, look, (-0.28, 0.28), up, 0.025, (0, 0.032))
        if glazed:
            site.box("#8fa6b2/b5e2f8 gloss", (-0.28, 0.28), (1.08, 1.85), (0, 0.024))
        site.rod(STEEL, (-0.37, 0.98, 0.07), (-0.25, 0.98, 0.07), 0.011)
        site.rod(STEEL, (-0.37, 0.98, 0.0), (-0.37, 0.98, 0.07), 0.02)


def hung(
    site: Site,
    kind: str,
    x: Span,
    y: Span,
    nouns: str = "picture",
    edge: str = OAK,
    mount: float = 0.0,
    stay: Stay = "loose",
) -> None:
    """Add a framed picture of one of the kinds in pictures.py."""
    with site.thing(nouns, stay):
        site.box("#f2f0ea/ffffff", x, y, (0, 0.016), 0)
        site.panel(picture(site, kind), (x[0] + mount, x[1] - mount), (y[0] + mount, y[1] - mount), 0.018)
        if edge:
            frame(site, edge, x, y, 0.015 + 0.015 * min(x[1] - x[0], 1.5), (0, 0.035))


def sign(site: Site, text: str, x: Span, y: Span, z: float = 0.0, paper: str = "#24507a", ink: str = "#f6f2e6") -> None:
    with site.thing("sign", "plenty"):
        site.box(paper, x, y, (z, z + 0.03))
        site.panel(lettering(text, ink, paper, round((x[1] - x[0]) / (y[1] - y[0]), 1)), x, y, z + 0.033)


def clock(site: Site, x: float, y: float, radius: float = 0.16, z: float = 0.0) -> None:
    with site.thing("clock"), site.at(x, z, y, scale=radius):
        site.rod(BLACK, (0, 0, 0), (0, 0, 0.2), 1.0)
        site.rod("#f4f2ec/ffffff", (0, 0, 0), (0, 0, 0.22), 0.88)
        for angle, span in (*((30 * hour, (0.68, 0.8)) for hour in range(12)), (55, (0, 0.45)), (-60, (0, 0.68))):
            with site.at(turn=(0, 0, angle)):
                site.box(BLACK, (-0.03, 0.03), span, (0.2, 0.24), 0)


def pendant(site: Site, x: float, z: float, y: float = 2.05, look: str = BLACK, radius: float = 0.17) -> None:
    with site.thing("ceiling light", "plenty"):
        site.rod(BLACK, (x, y, z), (x, y + 3, z), 0.005)
        site.lathe(
            look, (x, y, z), (radius, 0), (0.85 * radius, 0.08), (0.4 * radius, 0.16), (0.02, 0.2), is_smooth=True
        )
        site.ball("#ffe9c0/fff3b0 glow=5", (x, y, z), 0.045)
    site.lamp((x, y - 0.15, z), 0.16)


def strip_lights(site: Site, height: float, columns: Any = (-1.6, 1.6), rows: Any = (1.0, 3.0)) -> None:
    with site.region("", ROOF):
        for x in columns:
            for z in rows:
                site.box("#ffffff glow=3", (x - 0.6, x + 0.6), (height - 0.04, height), (z - 0.12, z + 0.12))


def shelf(site: Site, x: Span, y: float, look: str = OAK, depth: float = 0.22, clear: Span | None = None) -> None:
    with site.thing("shelf", "fixed"):
        site.box(look, x, (y - 0.035, y), (0, depth))
        if clear:
            site.surface(clear, (y, y + 0.45), (0.02, depth))


def bunting(site: Site, x: Span, y: float, z: float = 0.05, size: float = 0.16) -> None:
    across = np.arange(*x, 1.25 * size)
    heights = y - 1.6 * size * abs(np.sin(np.linspace(0, 2 * np.pi, len(across))))
    with site.thing("bunting", "plenty"):
        for number in range(len(across) - 1):
            left, right = (across[number], heights[number]), (across[number + 1], heights[number + 1])
            tip = (left[0] + right[0]) / 2, left[1] - 1.15 * size
            site.prism(BRIGHTS[number % len(BRIGHTS)], [left, right, tip], (z, z + 0.003))


def rug(site: Site, colours: str, x: Span, z: Span) -> None:
    """Add a rug with borders of those colours, from the outermost in. It counts as floor."""
    with site.thing("rug"), site.region("floor"):
        for number, colour in enumerate(colours.split()):
            inset = 0.09 * number
            site.box(
                f"{colour} carpet",
                (x[0] + inset, x[1] - inset),
                (0, 0.004 + 0.0005 * number),
                (z[0] + inset, z[1] - inset),
                0,
            )


def socket(site: Site, x: float, y: float = 0.3) -> None:
    site.box(PAINT, (x - 0.043, x + 0.043), (y, y + 0.086), (0, 0.018))


def table_before_the_camera(site: Site) -> None:
    """Add the top that is the ground plane of a view of a table."""
    with site.thing("table", "fixed"), site.region("dining table"), site.at(site.view.x, site.view.z):
        look = "#eab77c wood satin tile=0.8" if site.is_clipart else "#b39a7c oak satin"
        site.box(look, (-0.8, 0.8), (TABLE_HEIGHT - 0.04, TABLE_HEIGHT), (-2.05, -0.2), 0.008)
