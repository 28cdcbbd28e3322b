"""Landscapes with water. Each function paints one on an empty canvas."""

from __future__ import annotations

import cv2
import numpy as np

from tools.starter.backgrounds import ground, trees
from tools.starter.backgrounds.canvas import Canvas
from tools.starter.backgrounds.grass import Sward, grow, turf
from tools.starter.backgrounds.imaging import blur, mix, ramp, resize, restack, sample, sharpen
from tools.starter.backgrounds.lands import DRY, LUSH, defocus, open_sky
from tools.starter.backgrounds.library import rgb
from tools.starter.backgrounds.plate import Array
from tools.starter.backgrounds.water import Water, surface

OCEAN = Water((24, 74, 104), ((9, 0.07), (2, 0.09), (0.5, 0.08)), 0.02)


def lake(canvas: Canvas) -> None:
    view = canvas.view
    shore = view.horizon + 3
    land = canvas.library.photo("budgie/lake-sherburne")[:1622]
    canvas.pixels[:shore] = resize(land, view.width, len(land) * view.width / land.shape[1])[-shore:] ** 0.9
    red, _, blue = cv2.split(blur(canvas.pixels, 2))
    clear = (blue > 0.6) & (blue - red > 0.17)
    canvas.mark(np.logical_and.accumulate(clear, axis=0), "sky")
    water = surface(canvas, Water((44, 84, 92), ((2.4, 0.012), (0.55, 0.022)), 0.12), shore)
    canvas.paint(water, ramp(canvas.rows, shore - 3, shore), "lake")


def pond(canvas: Canvas) -> None:
    shore = _far_bank(canvas, 26, (40, 62), (3.5, 8))
    water = surface(canvas, Water((60, 80, 62), ((0.8, 0.028), (0.22, 0.03)), 0.25), shore)
    canvas.paint(water, ramp(canvas.rows, shore - 2, shore + 1), "lake")
    defocus(canvas, 7, 30, 1.6)


def river(canvas: Canvas) -> None:
    shore = _far_bank(canvas, 48, (75, 120), (5, 11))
    water = surface(canvas, Water((66, 88, 78), ((1.6, 0.025), (0.4, 0.04)), 0.14), shore)
    land = turf(canvas, LUSH, DRY)
    canvas.paint(water, ramp(canvas.rows, shore - 2, shore + 1), "river")
    inland = 8.6 - canvas.z - 0.3 * canvas.x + 0.25 * np.sin(1.1 * canvas.x) + 0.12 * canvas.mottle(7, 1.5)
    mud = ground.grain(canvas, 0.15) * rgb(116, 102, 78) * np.exp(0.25 * canvas.mottle(2, 0.6))[..., None]
    canvas.pixels = mix(canvas.pixels, 0.55 * mud, 0.7 * ramp(inland, -0.7, 0.1))
    canvas.paint(mix(mud, land, ramp(inland, 0.2, 0.7)), ramp(inland, -0.05, 0.1), "grass")
    grow(canvas, Sward(0.075, tufts=0.36, straw=0.08), ramp(inland, 0.15, 0.7))


def sea(canvas: Canvas) -> None:
    open_sky(canvas)
    _ocean(canvas)


def surf(canvas: Canvas) -> None:
    view = canvas.view
    open_sky(canvas, mirror=True)
    photo = sharpen(resize(_waves(canvas), view.width, view.width * 638 / 960), 0.5)
    # The photograph stops short of the horizon; squeezing its far water supplies the perspective.
    depth, spare = view.height - view.horizon, len(photo) - (view.height - view.horizon)
    photo = restack(blur(photo, 0.5), [0, 0.55 * spare + 20, spare + 170, len(photo) - 1], [0, 20, 170, depth])
    photo = mix(photo, rgb(104, 138, 168), 0.7 * ramp(canvas.rows[:depth], 50, -10))
    canvas.paint(
        np.concatenate([photo[:1].repeat(view.horizon, 0), photo]), ramp(canvas.rows - view.horizon, -2, 1), "sea"
    )


def beach(canvas: Canvas) -> None:
    view = canvas.view
    open_sky(canvas)
    _ocean(canvas)
    edge = view.row(16) + 9 * np.sin(canvas.columns / 260 + 1) + 4 * np.sin(canvas.columns / 83) + canvas.columns / 90
    reach = (canvas.rows - view.horizon) / (edge - view.horizon)  # 0 at the horizon, 1 at the water's edge
    waves = _waves(canvas)
    waves = resize(np.hstack([waves, waves[:, ::-1]])[:, 200:1500], view.width, 260)
    breakers = sample(waves, canvas.columns, np.interp(reach, [0.1, 0.3, 0.62, 1], [0, 72, 150, 250]))
    canvas.pixels = mix(canvas.pixels, breakers * 1.15, ramp(reach, 0.1, 0.26))
    lace = reach + 0.022 * canvas.mottle(9, 1.1)
    dry = ramp(reach + 0.03 * canvas.mottle(30, 1.8), 1.2, 1.42)
    sand = ground.sand(canvas, rgb(230, 212, 180), rgb(156, 136, 112), 0.1 + 0.9 * ramp(reach, 1.25, 2.1))
    wet = mix(sand * 0.6, rgb(176, 192, 208), 0.6 * ramp(lace, 1.24, 1))
    canvas.pixels = mix(canvas.pixels, rgb(238, 240, 240), 0.7 * ramp(lace, 0.93, 0.99))
    canvas.paint(mix(wet, sand, dry), ramp(lace, 0.99, 1.015), "sand")


def _waves(canvas: Canvas) -> Array:
    return canvas.library.photo("tuxpaint/ocean_waves") ** 0.85 * 1.15


def _ocean(canvas: Canvas) -> None:
    horizon = canvas.view.horizon
    water = surface(canvas, OCEAN, horizon)
    water = mix(water, cv2.blur(water, (9, 1)), ramp(canvas.rows - horizon, 90, 10))
    canvas.paint(canvas.hazed(water, 1500), ramp(canvas.rows - horizon, -1, 1), "sea")


def _far_bank(canvas: Canvas, z: float, depths: tuple[float, float], heights: tuple[float, float]) -> float:
    """Paint a wooded bank `z` metres away and return the row of its waterline."""
    open_sky(canvas, mirror=True)
    canvas.paint(turf(canvas, LUSH, DRY), canvas.inside(-np.ones_like(canvas.z)), None)
    kinds = trees.broadleaves(canvas.library, "tree/willow")
    trees.belt(canvas, kinds, 34, depths, heights)
    trees.belt(canvas, trees.bushes(kinds), 40, (0.9 * depths[0], depths[0]), (0.2 * heights[0], 0.35 * heights[1]))
    trees.plant(canvas, kinds[-1], 0.1, 1.15 * z, 0.15 * z)
    trees.belt(canvas, trees.bushes(kinds), 70, (z, 1.06 * z), (0.004 * z, 0.02 * z))
    return canvas.view.row(z)
