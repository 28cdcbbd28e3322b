"""Textures for walls and roofs. Their courses run along the rows."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tools.solids.textures import noise, texture

_SIDE = 384


class _Blocks(NamedTuple):
    """For each pixel, facts about the block that it is in."""

    lot: np.ndarray  # [row, column, 2]: two random numbers about 0 that are the block's own
    to_side: np.ndarray  # pixels to its nearer end
    down: np.ndarray  # 0 at its top and 1 at its bottom
    to_edge: np.ndarray  # pixels to its nearest edge


def _blocks(courses: int, count: int, uneven: float, wander: float, seed: int) -> _Blocks:
    """Blocks laid in a running bond. Their sizes vary by the share `uneven`, and their edges by `wander` pixels."""
    random = np.random.default_rng(seed)
    y, x = (
        (axis + wander * noise(_SIDE, 16, 16, seed + step)) % _SIDE
        for step, axis in enumerate(np.indices((_SIDE, _SIDE)))
    )

    def cuts(number: int) -> np.ndarray:
        lengths = np.r_[0, random.uniform(1 - uneven, 1 + uneven, number).cumsum()]
        return np.asarray(lengths * (_SIDE + 1e-6) / lengths[-1])

    levels = cuts(courses)
    course = np.searchsorted(levels, y, side="right") - 1
    lot, to_side = np.zeros((_SIDE, _SIDE, 2)), np.zeros((_SIDE, _SIDE))
    for number in range(courses):
        own, ends = course == number, cuts(count)
        along = (x[own] + (number % 2 / 2 + uneven * random.random()) * _SIDE / count) % _SIDE
        block = np.searchsorted(ends, along, side="right") - 1
        lot[own] = random.normal(size=(count, 2))[block]
        to_side[own] = np.minimum(along - ends[block], ends[block + 1] - along)
    above, below = y - levels[course], levels[course + 1] - y
    return _Blocks(lot, to_side, above / (above + below), np.minimum(to_side, np.minimum(above, below)))


def _jointed(blocks: _Blocks, colours: np.ndarray, mortar: tuple[float, float, float], joint: float) -> np.ndarray:
    inside = np.clip(blocks.to_edge - joint, 0, 1)[..., None]
    # Light falls from above, so a block's top edge is bright and its bottom edge dark.
    relief = 1 + 0.22 * np.clip(1 - (blocks.to_edge - joint) / 4, 0, 1) * (0.6 - 1.8 * blocks.down)
    return np.asarray(inside * colours * relief[..., None] + (1 - inside) * mortar)


@texture("brickwork", tile=1.35)
def _brickwork() -> np.ndarray:
    blocks = _blocks(18, 6, 0, 0.25, 40)
    tone = 1 + 0.1 * blocks.lot[..., 0] + 0.04 * noise(_SIDE, 80, 80, 42) + 0.025 * noise(_SIDE, 4, 4, 43)
    colours = tone[..., None] * (np.array([0.62, 0.33, 0.24]) + blocks.lot[..., 1:] * (0.012, 0.022, 0.015))
    return _jointed(blocks, colours, (0.72, 0.68, 0.61), 1.0)


@texture("stonework", tile=2.4)
def _stonework() -> np.ndarray:
    blocks = _blocks(10, 5, 0.4, 1.0, 44)
    tone = 1 + 0.08 * blocks.lot[..., 0] + 0.035 * noise(_SIDE, 70, 70, 46) + 0.04 * noise(_SIDE, 14, 14, 47)
    colours = tone[..., None] * (np.array([0.65, 0.63, 0.58]) + blocks.lot[..., 1:] * (0.014, 0.004, -0.014))
    return _jointed(blocks, colours, (0.4, 0.38, 0.35), 0.8)


@texture("roofing", tile=2.4)
def _roofing() -> np.ndarray:
    blocks = _blocks(10, 10, 0.04, 0.3, 48)
    shade = (0.5 + 0.5 * np.clip(blocks.down / 0.3, 0, 1)) * (0.6 + 0.4 * np.clip(blocks.to_side / 1.5, 0, 1))
    return np.asarray(shade * (0.82 + 0.06 * blocks.lot[..., 0] + 0.025 * noise(_SIDE, 30, 30, 50)))


@texture("boarding", tile=1.6)
def _boarding() -> np.ndarray:
    blocks = _blocks(10, 1, 0.02, 0, 51)
    shade = 0.5 + 0.5 * np.clip(blocks.down / 0.14, 0, 1)
    return np.asarray(shade * (0.86 + 0.035 * blocks.lot[..., 0] + 0.035 * noise(_SIDE, 5, 130, 53)))


@texture("upright-boarding", tile=2.4)
def _upright_boarding() -> np.ndarray:
    return np.asarray(_boarding().T)


@texture("siding", tile=1.6)
def _siding() -> np.ndarray:
    down = np.arange(160)[:, None] % 16 / 16
    return np.asarray((0.66 + 0.3 * np.clip(down / 0.22, 0, 1)) + 0.006 * noise(160, 4, 40, 54))


@texture("thatch", tile=1.6)
def _thatch() -> np.ndarray:
    return np.asarray(0.74 + 0.11 * noise(256, 110, 7, 55) + 0.04 * noise(256, 8, 4, 56))


@texture("log-bark", tile=0.8)
def _log_bark() -> np.ndarray:
    furrows = np.clip(np.abs(noise(256, 24, 4, 57) + 0.25 * noise(256, 40, 30, 58)) / 0.7, 0, 1)
    return np.asarray(0.36 + 0.42 * furrows + 0.07 * noise(256, 90, 45, 59))


@texture("end-grain", tile=1.0)
def _end_grain() -> np.ndarray:
    radius = np.hypot(*(np.indices((192, 192)) / 96 - 1)) + 0.012 * noise(192, 4, 4, 60)
    return np.asarray(0.8 + 0.1 * radius + 0.06 * np.sin(radius * 62) + 0.02 * noise(192, 60, 60, 61))
