"""Lamps, televisions, pianos and rugs."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from tools.solids.furniture import shapes as s
from tools.solids.furniture.cases import frame, pane
from tools.solids.kit import Kit, circle, rounded
from tools.solids.recipes import recipe
from tools.solids.textures import noise, texture


def _shade(kit: Kit, low: float, high: float, radius: float) -> None:
    if kit.is_clipart:
        profile = [(0, low + 0.02), (radius, low), (radius * 1.03, low + 0.02), (radius * 0.62, high), (0, high)]
        kit.lathe(
            f"shade {s.TOY_YELLOW} recolor use:lamp",
            [profile[0], *rounded([*profile[1:4], (radius * 0.5, high)], 2), profile[4]],
        )
        return
    pleats = circle(96) * (1 + 0.018 * (-1) ** np.arange(96))[:, None]
    ends = ((radius, low), (radius * 0.56, high))
    kit.skin("shade #eadcb9 matte recolor use:lamp", [np.insert(pleats * r, 1, y, axis=1) for r, y in ends], crease=15)
    for r, y in ends:
        kit.lathe("braid #b8985e matte", circle(6) * (0.005, 0.006) + (r, y), 40, crease=80)


@recipe("both", "lamp-solid-1", has_front=False, turn=0, scales=(0.85, 1.2))
def table_lamp(kit: Kit) -> None:
    kit.fields["attributes"] = ("yellow", "blue") if kit.is_clipart else ("beige", "blue")
    with kit.placed(scale=1.25 if kit.is_clipart else 1):
        brass = f"stem {s.TOY_GRAY if kit.is_clipart else '#b89a5c metal'}"
        kit.lathe(brass, [(0.065, 0), (0.065, 0.012), (0.05, 0.022), (0.01, 0.022), (0.01, 0.33)], 24)
        vase = rounded([(0.04, 0.02), (0.1, 0.1), (0.075, 0.18), (0.02, 0.22), (0.026, 0.26), (0, 0.26)], 2)
        kit.lathe(f"base {s.TOY_BLUE if kit.is_clipart else '#3f6588 gloss'}", vase, 28, crease=60)
        _shade(kit, 0.29, 0.51, 0.17)
        kit.grip((0, 0.23, 0))


@recipe("both", "floor-lamp-solid-1", has_front=False, turn=0, quality=0.7)
def floor_lamp(kit: Kit) -> None:
    kit.fields["attributes"] = ("yellow",) if kit.is_clipart else ("beige",)
    stem, pole = (f"stem {s.TOY_DARK}", 0.024) if kit.is_clipart else ("stem #8d7648 metal", 0.012)
    kit.lathe(stem, [*rounded([(0.16, 0), (0.165, 0.035), (0.04, 0.04), (pole, 0.1)], 2), (pole, 1.4)], 24)
    kit.ball(stem, (0, 0.75, 0), pole * 1.9)
    _shade(kit, 1.28, 1.6, 0.24)
    kit.grip((0, 0.9, 0))


@texture("broadcast", tile=1.0)
def _broadcast() -> np.ndarray:
    """Hills under a sky, so that the screen reads as one that is on."""
    y = np.linspace(0, 1, 256)[:, None]
    picture = np.array([0.22, 0.47, 0.8]) + y[..., None] * np.ones((1, 256, 1)) * (0.8, 0.6, 0.25)
    picture += (np.clip(noise(256, 3, 9, 1) + 0.3 * noise(256, 12, 25, 2) - 0.6, 0, 1) * 0.5)[..., None] * (1 - picture)
    for level, rough, colour in (
        (0.5, 0.05, (0.38, 0.47, 0.6)),
        (0.66, 0.03, (0.2, 0.38, 0.26)),
        (0.8, 0.02, (0.36, 0.52, 0.2)),
    ):
        ridge = level + rough * (noise(256, 3, 3, int(level * 50))[0] + 0.2 * noise(256, 20, 3, 4)[0])
        cover = np.clip((y - ridge) * 200, 0, 1)[..., None]
        picture += cover * (np.multiply(colour, 1 + 0.05 * noise(256, 25, 40, 5)[..., None]) - picture)
    return np.asarray(picture)


@recipe("starter", "tv-solid-1", attributes=("black", "flat"), turn=16, scales=(0.75, 1.3))
def television(kit: Kit) -> None:
    body = f"body {s.BLACK} recolor"
    kit.block(body, (-0.5, 0.07, -0.02), (0.5, 0.66, 0.012), 0.006)
    kit.block(body, (-0.36, 0.1, -0.055), (0.36, 0.48, -0.01), 0.015)
    screen = [(-0.48, 0.1, 0.014), (0.48, 0.1, 0.014), (0.48, 0.64, 0.014), (-0.48, 0.64, 0.014)]
    kit.add(
        "screen #ffffff gloss broadcast use:screen",
        screen,
        [range(4)],
        uvs=[(0.01, 0.99), (0.99, 0.99), (0.99, 0.01), (0.01, 0.01)],
    )
    kit.block(body, (-0.06, 0.005, -0.045), (0.06, 0.14, -0.015), 0.006)
    kit.block(body, (-0.23, 0, -0.11), (0.23, 0.016, 0.11), 0.007)
    kit.box(f"badge {s.STEEL}", (0, 0.084, 0.012), (0.05, 0.008, 0.003))


@recipe("clipart", "tv-solid-1", attributes=("gray",), turn=18, scales=(0.8, 1.2))
def toy_television(kit: Kit) -> None:
    dark, screen = f"trim {s.TOY_DARK}", (-0.32, 0.2, 0.19, 0.6, 0.06)
    kit.block("body #c6c0d2 satin recolor", (-0.41, 0.11, -0.2), (0.41, 0.69, 0.2), 0.07)
    frame(kit, dark, (-0.355, 0.165, 0.225, 0.635, 0.085), screen, 0.18, 0.225)
    pane(kit, "screen #45c4ff gloss use:screen", screen, 0.21)
    for y, paint in ((0.55, s.TOY_GRAY), (0.43, s.TOY_RED)):
        s.disc(kit, f"dials {paint}", (0.3, y, 0.195), 0.04, 0.035)
    for y in (0.22, 0.26, 0.3):
        s.rod(kit, dark, (0.255, y, 0.2), (0.345, y, 0.2), 0.009, 6)
    for _ in s.corners(kit, 0.24, 0.11):
        s.rod(kit, dark, (0.06, 0, 0.02), (0, 0.17, 0), 0.03)
    for _ in kit.both_sides():
        s.rod(kit, f"aerial {s.TOY_GRAY}", (0, 0.68, -0.12), (0.17, 0.9, -0.12), 0.012, 8)
    s.surface(kit, "top", 0.69, 0.34, (-0.09, 0.14))


@recipe("both", "piano-solid-1", attributes=("black",), turn=22)
def piano(kit: Kit) -> None:
    toy = kit.is_clipart
    body, bevel = ("body #3a3448 satin recolor", 0.025) if toy else ("body #1c1b1d gloss recolor", 0.007)
    kit.block(body, (-0.72, 0.02, -0.3), (0.72, 1.22, 0.02), bevel)
    kit.block(body, (-0.755, 1.2, -0.31), (0.755, 1.25, 0.06), bevel)
    kit.block(body, (-0.72, 0.62, 0), (0.72, 0.7, 0.31), bevel)
    kit.block(body, (-0.69, 0.69, 0), (0.69, 0.82, 0.13), 0.025)
    for low, high in ((0.14, 0.56), (0.87, 1.16)):
        frame(
            kit, body, (-0.62, low, 0.62, high, 0.012), (-0.595, low + 0.025, 0.595, high - 0.025, 0.004), 0.015, 0.034
        )
    for _ in kit.both_sides():
        kit.block(body, (0.685, 0, -0.3), (0.74, 1.21, 0.04), bevel)
        kit.block(body, (0.67, 0.61, 0), (0.74, 0.78, 0.32), 0.025)
        kit.block(body, (0.665, 0, 0), (0.745, 0.07, 0.32), bevel)
        with kit.placed((0.705, 0.06, 0.26)):
            s.turned_leg(kit, body, 0.56, 0.04)
    edges = np.linspace(-0.665, 0.665, 22 if toy else 50)
    key = edges[1] - edges[0]
    for number, (left, right) in enumerate(pairwise(edges)):
        kit.block("keys #f4f1e8 gloss", (left + key * 0.03, 0.69, 0.12), (right - key * 0.03, 0.728, 0.3))
        if number % 7 not in (2, 6):
            kit.block("sharps #141416 satin", (right - key * 0.3, 0.72, 0.12), (right + key * 0.3, 0.744, 0.23))
    kit.block("felt #9c2a2e matte", (-0.665, 0.72, 0.12), (0.665, 0.735, 0.136))
    for x in (-0.11, 0, 0.11):
        kit.box(f"pedals {s.TOY_YELLOW if toy else '#c9a857 metal'}", (x, 0.05, 0.07), (0.04, 0.018, 0.14), 0.008)
    with kit.placed((0, 0.82, 0.1), (-13, 0, 0)):
        _sheet_music(kit)
    s.surface(kit, "top", 1.25, 0.72, (-0.28, 0.035))
    s.clearance(kit, 0.61, 0.65, (0.05, 0.32))
    kit.grip((-0.2, 0.73, 0.26))
    kit.grip((0.2, 0.73, 0.26))


def _sheet_music(kit: Kit) -> None:
    for x in (-0.103, 0.103):
        kit.box("music #f3efe2 matte", (x, 0.135, 0), (0.2, 0.27, 0.004))
        for y in np.linspace(0.05, 0.22, 4):
            kit.box("notes #8a8780 matte", (x, y, 0.002), (0.16, 0.012, 0.002))


@texture("oriental", tile=1.0)
def _oriental() -> np.ndarray:
    """A whole carpet: a medallion on a figured field, within borders."""
    x, y = np.meshgrid(np.abs(np.linspace(-0.9, 0.9, 512)), np.abs(np.linspace(-0.6, 0.6, 512)))
    red, navy, cream, gold = range(4)
    edge, medallion = np.minimum(0.9 - x, 0.6 - y), x / 0.46 + y / 0.3 + 0.05 * np.cos(x * 70)
    figure = np.abs(x % 0.1 - 0.05) + np.abs(y % 0.1 - 0.05)
    field = np.select([figure < 0.012, figure < 0.024, figure > 0.088], [cream, navy, gold], red)
    middle = np.choose((medallion * 6).astype(int) % 6, [gold, red, cream, navy, navy, cream])
    border = np.select([figure < 0.016, figure < 0.034], [red, cream], navy)
    bands = [edge < 0.025, edge < 0.045, edge < 0.15, edge < 0.17, medallion < 1]
    threads = np.select(bands, [red, gold, border, cream, middle], field)
    dyes = np.array([(0.56, 0.16, 0.15), (0.15, 0.2, 0.33), (0.84, 0.77, 0.62), (0.72, 0.53, 0.26)])
    return np.asarray(dyes[threads] * (1 + 0.04 * noise(512, 120, 120, 1))[..., None])


@recipe("starter", "rug-solid-1", also=("mat",), attributes=("red",), turn=6, has_front=False, scales=(0.5, 1.5))
def carpet(kit: Kit) -> None:
    kit.block("edge #7c2a27 matte", (-0.905, 0, -0.605), (0.905, 0.012, 0.605), 0.005)
    top = [(-0.9, 0.014, 0.6), (0.9, 0.014, 0.6), (0.9, 0.014, -0.6), (-0.9, 0.014, -0.6)]
    kit.add("pile #ffffff oriental roughness=1 recolor", top, [range(4)], uvs=[(0, 1), (1, 1), (1, 0), (0, 0)])
    random = np.random.default_rng(1)
    for _ in kit.both_sides():
        for z in np.linspace(-0.59, 0.59, 50):
            kit.tube("fringe #ddd2b8 matte", [(0.9, 0.007, z), (0.97, 0.004, z + random.normal(0, 0.006))], 0.005, 4)
    s.surface(kit, "top", 0.014, 0.88, 0.58)


@recipe("clipart", "rug-solid-1", also=("mat",), attributes=("red", "oval"), turn=0, has_front=False, scales=(0.5, 1.5))
def braided_rug(kit: Kit) -> None:
    red = f"pile {s.TOY_RED} roughness=0.9 recolor"
    bands = (red, f"stripe {s.TOY_YELLOW}", red, f"stripe {s.TOY_WHITE}", red)
    for look, (outer, inner) in zip(bands, pairwise((0, 0.14, 0.22, 0.36, 0.43, 0.68)), strict=True):
        section = [(outer, 0.024 if outer else 0), (outer + 0.008, 0.026), (outer + 0.025, 0.03), (inner - 0.01, 0.03)]
        section.append((inner, 0.024 if inner < 0.68 else 0.03))
        kit.skin(
            look,
            [s.ring((0.98 - inset) * (inset < 0.68), 0.68 - inset, y, power=2.4, sides=56) for inset, y in section],
            crease=70,
        )
    s.surface(kit, "top", 0.03, 0.92, 0.62, round=True)
