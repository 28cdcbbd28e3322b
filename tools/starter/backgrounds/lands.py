"""Landscapes to stand in. Each function paints one on an empty canvas."""

from __future__ import annotations

import cv2
import numpy as np

from tools.starter.backgrounds import ground, trees
from tools.starter.backgrounds.canvas import Canvas
from tools.starter.backgrounds.grass import Sward, grow, turf
from tools.starter.backgrounds.imaging import blur, mix, noise, ramp, resize, restack, saturate, sharpen
from tools.starter.backgrounds.library import linear, rgb
from tools.starter.backgrounds.plate import Array, label
from tools.starter.backgrounds.sky import fair_sky, with_cirrus

LUSH, DRY = rgb(84, 118, 52), rgb(132, 146, 74)


def open_sky(canvas: Canvas, mirror: bool = False) -> None:
    clear = fair_sky(canvas.library, canvas.view, mirror)
    canvas.pixels = with_cirrus(clear, canvas.library, canvas.view, mirror)
    canvas.mark(canvas.rows < canvas.view.horizon, "sky")


def sky(canvas: Canvas) -> None:
    photo = np.asarray(canvas.library.open("plasma/Kite"))[..., :3].copy()
    # Clone clear sky over the kite, and filter out its string.
    patch = photo[700:1060, 1100:1460]
    photo = cv2.seamlessClone(patch, photo, np.full(patch.shape[:2], 255, np.uint8), (1720, 540), cv2.NORMAL_CLONE)
    photo[:560, 820:1700] = cv2.medianBlur(photo, 13)[:560, 820:1700]
    pixels = resize(linear(photo[:, :2133]), canvas.view.width, canvas.view.height)
    # The photograph is graded very dark.
    canvas.pixels = 1 - (1 - np.minimum(pixels, 1)) ** np.array([2.1, 2.3, 2.5], np.float32) * rgb(241, 226, 212)
    canvas.mark(canvas.rows >= 0, "sky")


def mountain_meadow(canvas: Canvas) -> None:
    view = canvas.view
    photo = resize(canvas.library.photo("aitzgorri"), view.width, view.width * 2056 / 3088)
    # Deepening the grass is what a higher camera would do, and leaves more room to stand.
    rows = np.array([0, 0.6, 0.72, 1]) * (len(photo) - 1)
    canvas.pixels = restack(photo, list(rows), [0, rows[1], rows[2] + 30, view.height])
    red, _, blue = cv2.split(blur(canvas.pixels, 2))
    bright = (blue > 0.72) & (red > 0.45) & (canvas.rows < 0.22 * view.height)
    canvas.mark(np.logical_and.accumulate(bright | (canvas.rows < 0.07 * view.height), axis=0), "sky")
    canvas.mark(canvas.below([(0, 0.22), (0.3, 0.35), (0.68, 0.52), (0.74, 0.42), (1, 0.32)]), "forest")
    canvas.mark(canvas.below([(0, 0.545), (0.25, 0.56), (0.55, 0.61), (0.75, 0.645), (1, 0.71)]), "grass")


def forest(canvas: Canvas) -> None:
    view = canvas.view
    photo = resize(canvas.library.photo("plasma/Path")[220:, 200:2360], view.width, 1380 * view.width / 2160)
    last = len(photo) - 1
    photo = restack(photo, [0, 0.55 * last, last], [0, 0.55 * last, view.height])
    lifted = saturate(photo, 0.8) * rgb(255, 240, 240) * 6
    canvas.pixels = lifted / (1 + 0.85 * lifted) + 0.004
    canvas.mark(canvas.rows >= 0, "forest")
    canvas.mark(
        canvas.below([(0, 0.52), (0.25, 0.52), (0.36, 0.66), (0.5, 0.66), (0.6, 0.54), (0.8, 0.54), (0.9, 0.62)]),
        "grass",
    )


def field(canvas: Canvas) -> None:
    _pasture(canvas, "34567", mirror=False)
    _hay(canvas, np.ones_like(canvas.z))


def farm(canvas: Canvas) -> None:
    _pasture(canvas, "67812", mirror=True)
    _hay(canvas, np.ones_like(canvas.z))


def country_road(canvas: Canvas) -> None:
    _pasture(canvas, "4567", mirror=True)
    depth = canvas.z - 0.1 * canvas.x
    near, far = 6.3, 21.0
    off_road = np.abs(depth - (near + far) / 2) - (far - near) / 2
    ragged = 0.06 * canvas.mottle(6)
    canvas.paint(ground.earth(canvas, rgb(160, 150, 130)), canvas.inside(off_road - 0.45 + 2 * ragged), "road")
    lanes = np.exp(0.05 * np.cos(depth * 3.3) * ramp(canvas.z, 24, 8))[..., None]
    canvas.paint(ground.asphalt(canvas) * lanes, canvas.inside(off_road + 0.4 * ragged), "road")
    dashes = canvas.inside(np.abs(depth - 11.8) - 0.09) * canvas.inside(np.abs((canvas.x + 0.1 * canvas.z) % 4 - 2) - 1)
    lines = np.maximum(canvas.inside(np.abs(off_road + 0.5) - 0.08), dashes)
    canvas.pixels = mix(canvas.pixels, rgb(226, 225, 218), lines * ramp(canvas.mottle(3, 0.6), -3, 0.8) * 0.9)
    _hay(canvas, ramp(off_road + 2 * ragged, 0.25, 0.7))


def park(canvas: Canvas) -> None:
    _parkland(canvas)
    kinds = trees.broadleaves(canvas.library)
    trees.belt(canvas, kinds, 70, (140, 230), (8, 16))
    trees.belt(canvas, trees.bushes(kinds), 80, (110, 135), (2, 4.5))
    path = canvas.inside(np.abs(canvas.z - 36 - 5 * np.sin(canvas.x / 11) + 0.2 * canvas.x) - 1.8)
    canvas.paint(rgb(196, 184, 160) * np.exp(0.06 * canvas.mottle(20))[..., None], path, None)
    for kind, across, z, metres in ((2, 0.68, 100, 10), (1, 0.3, 94, 8), (0, 0.84, 80, 8), (0, 0.16, 74, 8.5)):
        trees.plant(canvas, kinds[kind], across, z, metres)
    trees.plant(canvas, kinds[3], 0.02, 52, 11)
    trees.plant(canvas, kinds[3], 0.98, 60, 10)
    grow(canvas, Sward(), (canvas.labels == label("grass")) * ramp(canvas.z, 48, 30))


def lawn(canvas: Canvas) -> None:
    _parkland(canvas)
    kinds = trees.broadleaves(canvas.library)
    trees.belt(canvas, kinds, 9, (30, 42), (4, 8))
    trees.belt(canvas, trees.bushes(kinds), 22, (15, 19), (1, 2))
    trees.belt(canvas, trees.bushes(kinds), 14, (12.5, 14), (0.5, 1))
    grow(canvas, Sward(0.032, 0.0028, 0.22), ramp(canvas.z, 13, 11))
    defocus(canvas, 3.5, 12, 3.2)


def savanna(canvas: Canvas) -> None:
    view, rng = canvas.view, canvas.rng
    open_sky(canvas)
    for tall, color in ((46, rgb(158, 176, 200)), (18, rgb(146, 160, 172))):
        ridge = np.interp(canvas.columns[0], np.linspace(0, view.width, 400), noise(rng, 2.1, 2)[0, :400])
        canvas.paint(color, ramp(canvas.rows - view.horizon + tall * (1 + 0.4 * ridge), -1.5, 1.5), None)
    cover = 0.75 * canvas.mottle(26, 1.4) + 0.55 * canvas.mottle(4, 0.9) + 2.2 * ramp(canvas.z, 6, 22) - 0.9
    grassy = ramp(cover, -0.9, 1.1)
    land = mix(ground.earth(canvas, rgb(186, 156, 120)), turf(canvas, rgb(164, 152, 88), rgb(204, 180, 120)), grassy)
    canvas.paint(land, canvas.inside(-np.ones_like(canvas.z)), "grass")
    canvas.mark(canvas.z < 9.5, "dirt")
    kinds = trees.acacias(canvas.library)
    trees.belt(canvas, kinds, 70, (380, 900), (3, 7))
    trees.belt(canvas, trees.bushes(kinds[3:]), 22, (130, 300), (1, 2.4))
    for kind, across, z, metres in ((0, 0.6, 230, 7), (1, 0.33, 190, 6), (2, 0.86, 120, 6.5), (0, 0.11, 105, 7)):
        trees.plant(canvas, kinds[kind], across, z, metres)
    grow(canvas, Sward(0.085, 0.003, 0.4, 0.3, 3), grassy**2 * ramp(canvas.z, 90, 40))


def snowfield(canvas: Canvas) -> None:
    view = canvas.view
    open_sky(canvas, mirror=True)
    strip = np.hstack([canvas.library.sprite(f"hurricane/{tile}") for tile in "1234"])[:, 340:-50]
    strip = resize(_defringed(strip), view.width, 512 * view.width / strip.shape[1])
    strip[..., :3] *= np.array([1.02, 1.04, 1.12], np.float32)
    top = view.horizon - round(0.7 * len(strip))
    canvas.paste(strip, 0, top, "forest")
    foot = top + len(strip)
    canvas.pixels = mix(canvas.pixels, ground.snow(canvas), ramp(canvas.rows, foot - 95, foot - 4))
    canvas.mark(canvas.below([(0, 0.42), (0.27, 0.42), (0.55, 0.4), (1, 0.365)]), None)
    canvas.mark(canvas.below([(0, 0.435), (0.7, 0.425), (0.78, 0.45), (1, 0.455)]), "snow")


def ballpark(canvas: Canvas) -> None:
    """Seen from behind home plate and to one side, so that the mound lies to its right."""
    _parkland(canvas)
    kinds = trees.broadleaves(canvas.library)
    trees.belt(canvas, kinds, 60, (135, 190), (8, 15))
    x, z = canvas.x, canvas.z
    _outfield_wall(canvas, 105)
    mown = np.tanh(4 * np.sin((x + z) * 0.75)) + np.tanh(4 * np.sin((z - x) * 0.75))
    canvas.pixels *= np.exp(0.07 * mown * ramp(z, 100, 30))[..., None]
    # Along the first-base and third-base lines, from home plate.
    right, away, turn = x + 1.3, z - 9.5, np.radians(24)
    first, third = right * np.cos(turn) + away * np.sin(turn), away * np.cos(turn) - right * np.sin(turn)
    mound = np.hypot(first - 13, third - 13)
    diamond = np.maximum(np.abs(first - 13.7), np.abs(third - 13.7)) - 12.7
    skin = np.maximum(np.maximum(mound - 29, -np.minimum(first, third) - 1), -diamond)
    skin = np.minimum(np.minimum(skin, np.hypot(first, third) - 4), mound - 2.75) + 0.025 * canvas.mottle(3)
    clay = canvas.inside(skin)
    canvas.paint(ground.earth(canvas, rgb(184, 144, 112), 0.75), clay, None)
    fouls = np.maximum(np.abs(np.minimum(first, third)) - 0.05, 1.6 - np.maximum(first, third))
    toward, aside = (first + third) / 2**0.5, np.abs(first - third) / 2**0.5
    boxes = np.abs(np.maximum(np.abs(toward) - 0.9, np.abs(aside - 0.98) - 0.6)) - 0.035
    plate = np.maximum(np.maximum(aside - 0.22, toward - 0.22), aside - toward - 0.22)
    chalk = canvas.inside(np.minimum(fouls, boxes)) * ramp(canvas.mottle(2, 0.7), -2.6, 1) * (z < 100)
    canvas.pixels = mix(canvas.pixels, rgb(238, 236, 228), np.maximum(0.9 * chalk, canvas.inside(plate)))
    grow(canvas, Sward(0.035, tufts=0.12, straw=0.02), (1 - clay) * ramp(z, 60, 40))
    canvas.mark(z < 100, "playing field")


def defocus(canvas: Canvas, sharp: float, soft: float, sigma: float) -> None:
    """Blur what lies beyond `sharp` metres, fully at `soft`, as a close lens does."""
    share = ramp(-1 / canvas.z, -1 / sharp, -1 / soft)
    canvas.pixels = mix(canvas.pixels, blur(canvas.pixels, sigma / 2.5), np.minimum(2 * share, 1))
    canvas.pixels = mix(canvas.pixels, blur(canvas.pixels, sigma), np.maximum(2 * share - 1, 0))


def _parkland(canvas: Canvas) -> None:
    open_sky(canvas)
    canvas.paint(turf(canvas, LUSH, DRY), canvas.inside(-np.ones_like(canvas.z)), "grass")


def _pasture(canvas: Canvas, tiles: str, mirror: bool) -> None:
    """The Guéreins panorama as the distance. Its foreground is too coarse, so `_hay` grows another."""
    view = canvas.view
    open_sky(canvas, mirror)
    pieces = {tile: canvas.library.sprite(f"guereins/{tile}") for tile in tiles}
    if "8" in pieces:
        pieces["8"][98:110, 143:161] = pieces["8"][98:110, 125:143][:, ::-1]  # a horse grazes there
    strip = _defringed(np.hstack(list(pieces.values())))
    scale = view.width / strip.shape[1]
    strip = resize(strip, view.width, 256 * scale)
    strip[..., :3] = sharpen(strip[..., :3], 0.4) * np.array([1.02, 1.08, 1.06], np.float32) + 0.008 * strip[..., 3:]
    canvas.paste(strip, 0, view.horizon - 98 * scale)
    near = turf(canvas, rgb(92, 118, 52), rgb(146, 148, 80))
    canvas.pixels = mix(canvas.pixels, near, ramp(canvas.rows - view.horizon, 50, 150 * scale))
    canvas.mark(canvas.rows > view.horizon + 16, "grass")


def _hay(canvas: Canvas, density: Array) -> None:
    grow(canvas, Sward(0.07, 0.004, 0.38, 0.12), density * ramp(canvas.rows - canvas.view.horizon, 40, 220))


def _defringed(sprite: Array) -> Array:
    """Pull a panorama's edge in a little, since the old sky clings to it."""
    alpha = sprite[..., 3]
    tighter = np.minimum(alpha, ramp(blur(alpha, 0.8), 0.35, 0.95))
    return np.asarray(sprite * (tighter / np.maximum(alpha, 1e-4))[..., None])


def _outfield_wall(canvas: Canvas, z: float) -> None:
    view = canvas.view
    foot, metre = view.row(z), view.focal / z
    wall = ramp(canvas.rows, foot - 2.6 * metre - 1, foot - 2.6 * metre + 1) * (canvas.rows < foot)
    panels = 1 - 0.3 * (canvas.columns % round(2.4 * metre) < 2) + 0.1 * np.sin(canvas.columns // (2.4 * metre) * 7)
    color = mix(rgb(52, 88, 76) * panels[..., None], rgb(206, 190, 96), canvas.rows < foot - 2.6 * metre + 3)
    canvas.paint(color, wall, None)
