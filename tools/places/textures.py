"""Generated textures that tile. Each multiplies a look's colour, and is 1 on average.

A painter is told how `rough` to be: 1 for a photograph, and 0 for clip art, which keeps only the joints.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from tools.places.tracing.atlas import add_texture

SIDE = 512
_ROWS, _COLUMNS = np.indices((SIDE, SIDE), np.float32) / SIDE

Painter = Callable[[float], tuple[np.ndarray, np.ndarray]]  # gives a shade or a colour, and a height from 0 to 1


class Texture(NamedTuple):
    paint: Painter
    tile: float  # the metres after which it repeats
    bump: float  # metres between its lowest and highest points
    wear: float


TEXTURES: dict[str, Texture] = {}


def _texture(tile: float, bump: float = 0.0, wear: float = 0.3) -> Callable[[Painter], Painter]:
    def declare(paint: Painter) -> Painter:
        TEXTURES[paint.__name__.strip("_")] = Texture(paint, tile, bump, wear)
        return paint

    return declare


@cache
def texture_number(name: str, is_clipart: bool = False) -> int:
    shade, height = TEXTURES[name].paint(float(not is_clipart))
    colour = np.maximum(np.broadcast_to(np.atleast_3d(shade), (SIDE, SIDE, 3)), 0.02)
    return add_texture(colour / colour.mean(axis=(0, 1)), 2 + height)


@cache
def noise(seed: int, low: float, high: float, stretch: float = 1.0, falloff: float = 1.0) -> np.ndarray:
    """Return tiling noise with a deviation of 1 and between so many waves a side, drawn out along the rows."""
    waves = np.hypot(np.fft.rfftfreq(SIDE, 1 / SIDE) * stretch, np.fft.fftfreq(SIDE, 1 / SIDE)[:, None])
    gain = (waves >= low) * np.exp(-((waves / high) ** 2)) / np.maximum(waves, 1) ** falloff
    field = np.fft.irfft2(np.fft.rfft2(np.random.default_rng(seed).normal(size=(SIDE, SIDE))) * gain)
    return np.asarray(field / field.std(), np.float32)


def _courses(across: int, down: int, joint: float, stagger: float = 0.0) -> tuple[np.ndarray, np.ndarray]:
    """Return the cover of blocks laid in rows, with joints that share of the side wide, and a number for each block."""
    row = (_ROWS * down).astype(int)
    along = (_COLUMNS * across + row * stagger) % across
    gap = np.minimum((0.5 - abs(along % 1 - 0.5)) / across, (0.5 - abs(_ROWS * down % 1 - 0.5)) / down)
    numbers = np.random.default_rng(across).normal(size=(down, across)).clip(-1.8, 1.8)
    return np.clip((gap - joint / 2) * SIDE + 0.7, 0, 1), numbers[row, along.astype(int) % across]


def _cells(count: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each point's distance from the edge of its stone, in stones, and a number for each stone."""
    seeds = np.ones((SIDE, SIDE), np.uint8)
    rng = np.random.default_rng(seed)
    places = (np.indices((count, count)).reshape(2, -1) + rng.uniform(0, 0.85, (2, count**2))) * SIDE / count
    seeds[tuple(places.astype(int))] = 0
    wrapped = np.pad(seeds, SIDE // 4, "wrap")
    owners = cv2.distanceTransformWithLabels(wrapped, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL)[1]
    numbers = np.pad(rng.normal(size=(SIDE, SIDE)), SIDE // 4, "wrap")[wrapped == 0][owners - 1]
    inside = (owners == np.roll(owners, 1, 0)) & (owners == np.roll(owners, 1, 1))
    middle = np.s_[SIDE // 4 : -SIDE // 4, SIDE // 4 : -SIDE // 4]
    edge = cv2.distanceTransform(inside.astype(np.uint8), cv2.DIST_L2, 3)
    return edge[middle] * count / SIDE, numbers[middle].clip(-1.8, 1.8)


def _tinted(shade: np.ndarray, warmth: np.ndarray) -> np.ndarray:
    return np.asarray(shade[..., None] * (1 + warmth[..., None] * np.array([1, 0, -1.3])))


@_texture(1.0)
def _wear(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return _tinted(1 + 0.24 * noise(1, 2, 70), 0.05 * noise(2, 2, 30)), _ROWS


@_texture(0.9, wear=0.05)
def _plaster(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return 1 + rough * 0.018 * noise(3, 3, 200, falloff=0.6), _ROWS


@_texture(1.2, wear=0.25)
def _stucco(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return 1 + rough * (0.06 * noise(3, 3, 200, falloff=0.6) + 0.035 * noise(4, 2, 30, 0.15)), _ROWS


@_texture(0.9)
def _wood(rough: float) -> tuple[np.ndarray, np.ndarray]:
    grain = noise(5, 4, 170, 14, 0.5)
    return _tinted(1 + rough * 0.13 * grain, rough * -0.025 * grain), _ROWS


@_texture(2.2, wear=0.2)
def _planks(rough: float) -> tuple[np.ndarray, np.ndarray]:
    cover, board = _courses(2, 14, 0.002 + 0.002 * (1 - rough), 0.37)
    grain = noise(6, 8, 220, 16, 0.4)[np.arange(SIDE)[:, None], (np.arange(SIDE) + (board * 99).astype(int)) % SIDE]
    shade = (0.62 - 0.2 * rough + 0.45 * cover) * (1 + (0.035 + 0.07 * rough) * board + rough * 0.11 * grain)
    return _tinted(shade, rough * -0.025 * (board + grain)), cover


@_texture(2.2, wear=0.7)
def _boards(rough: float) -> tuple[np.ndarray, np.ndarray]:
    cover, board = _courses(1, 12, 0.005, 0.37)
    shade = (0.55 - 0.35 * rough + 0.7 * cover) * (
        1 + (0.04 + 0.1 * rough) * board + rough * 0.15 * noise(7, 6, 200, 18, 0.5)
    )
    return shade.T, cover.T


@_texture(1.6, 0.002, 0.12)
def _tiles(rough: float) -> tuple[np.ndarray, np.ndarray]:
    cover, tile = _courses(4, 4, 0.005)
    return (0.6 + 0.4 * cover) * (1 + 0.03 * tile + rough * 0.03 * noise(8, 4, 120)), cover


@_texture(0.8, 0.002, 0.05)
def _metro(rough: float) -> tuple[np.ndarray, np.ndarray]:
    cover, tile = _courses(4, 8, 0.007, 0.5)
    return (0.62 + 0.38 * cover) * (1 + 0.025 * tile), cover


@_texture(1.6, wear=0.15)
def _chequer(rough: float) -> tuple[np.ndarray, np.ndarray]:
    dark = ((_ROWS * 4).astype(int) + (_COLUMNS * 4).astype(int)) % 2
    return (1 - (0.3 + 0.2 * rough) * dark) * (1 + rough * 0.04 * noise(8, 4, 120)), _ROWS


@_texture(0.7, wear=0.0)
def _stripes(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return 1 - 0.13 * (_COLUMNS * 4 % 1 < 0.5), _ROWS


@_texture(0.7, wear=0.12)
def _carpet(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return 1 + rough * (0.11 * noise(9, 30, 160, falloff=0) + 0.03 * noise(10, 2, 20)), _ROWS


@_texture(1.8, 0.006, 0.35)
def _brick(rough: float) -> tuple[np.ndarray, np.ndarray]:
    across = 8 if rough else 4
    cover, brick = _courses(across, 3 * across, 0.005, 0.5)
    clay = _tinted(1 + (0.06 + 0.08 * rough) * brick + rough * 0.12 * noise(11, 20, 200, falloff=0.4), 0.04 * brick)
    return clay * cover[..., None] + (1 - cover[..., None]) * np.array([1.15, 1.7, 1.9]), cover


@_texture(2.4, 0.05, 0.6)
def _masonry(rough: float) -> tuple[np.ndarray, np.ndarray]:
    edge, stone = _cells(9, 12)
    shade = np.clip(0.4 + 12 * edge, 0, 1) * (1 + 0.14 * stone + rough * 0.13 * noise(13, 10, 200, falloff=0.7))
    return _tinted(shade, 0.04 * np.sin(9 * stone)), np.minimum(edge * 6, 1) * 0.4


@_texture(3.0, 0.004, 0.25)
def _slabs(rough: float) -> tuple[np.ndarray, np.ndarray]:
    cover, slab = _courses(4, 6, 0.005, 0.5)
    shade = 1 + 0.05 * slab + rough * (0.06 * noise(14, 60, 260, falloff=0) + 0.05 * noise(15, 4, 60))
    return _tinted((0.6 - 0.35 * rough + 0.6 * cover) * shade, 0.012 * slab), cover


@_texture(2.0, 0.03, 0.5)
def _rooftiles(rough: float) -> tuple[np.ndarray, np.ndarray]:
    cover, tile = _courses(8, 10, 0.006, 0.5)
    return (0.55 + 0.45 * cover) * (1 + (0.04 + 0.12 * rough) * tile) * (0.75 + 0.4 * (_ROWS * 10 % 1)), cover * 0.2


@_texture(1.2, 0.03, 0.3)
def _corrugated(rough: float) -> tuple[np.ndarray, np.ndarray]:
    wave = np.sin(_COLUMNS * 16 * np.pi)
    return 1 + 0.12 * wave + rough * 0.08 * noise(16, 2, 60, 0.2), 0.5 * wave


@_texture(1.6, wear=0.25)
def _asphalt(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return 1 + rough * (0.2 * noise(17, 50, 200, falloff=0) + 0.05 * noise(18, 2, 40)), _ROWS


@_texture(2.0, wear=0.25)
def _concrete(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return 1 + rough * (0.05 * noise(17, 50, 200, falloff=0) + 0.06 * noise(19, 2, 90)), _ROWS


@_texture(0.55, 0.0004, 0.22)
def _stone(rough: float) -> tuple[np.ndarray, np.ndarray]:
    grains = noise(41, 60, 240, falloff=0)
    flecks = 0.16 * np.maximum(grains - 1.3, 0) - 0.22 * np.maximum(-grains - 1.6, 0)
    shade = 1 + rough * (0.035 * grains + flecks + 0.055 * noise(42, 2, 120, falloff=1.0))
    return _tinted(shade, rough * 0.008 * noise(43, 2, 40)), 0.2 * grains


@_texture(0.95, 0.0006, 0.3)
def _oak(rough: float) -> tuple[np.ndarray, np.ndarray]:
    """Boards that are glued edge to edge, each with its own rings, and fine pores along them."""
    cover, board = (np.tile(each[:, SIDE // 2, None], SIDE) for each in _courses(1, 7, 0.0008))
    shifted = np.arange(SIDE)[:, None], (np.arange(SIDE) + (board * 199).astype(int)) % SIDE
    rings = (70 * _ROWS + 1.1 * noise(44, 1, 9, 3.0, 1.5)[shifted] + 0.1 * noise(45, 8, 90, 5)[shifted]) % 1
    grain = -0.2 * rings**3 - 0.13 * np.maximum(noise(46, 60, 300, 9, 0) - 0.7, 0) + 0.05 * noise(47, 3, 60, 8)[shifted]
    shade = (0.6 + 0.4 * cover) * (1 + 0.06 * board + rough * grain)
    return _tinted(shade, rough * (0.012 * np.sin(5 * board) - 0.2 * grain)), cover


@_texture(2.3, 0.012, 0.4)
def _dirt(rough: float) -> tuple[np.ndarray, np.ndarray]:
    grit = np.maximum(noise(20, 40, 110, falloff=0) - 1.2, 0)
    return 1 + rough * (0.1 * noise(21, 3, 220, falloff=0.6) + 0.35 * grit), 0.3 * noise(22, 4, 90) + 0.5 * grit


@_texture(1.3, 0.02, 0.4)
def _gravel(rough: float) -> tuple[np.ndarray, np.ndarray]:
    edge, stone = _cells(44, 23)
    return 1 + (0.15 + 0.85 * rough) * (0.25 * stone + np.minimum(edge * 3, 0.6) - 0.4), edge


@_texture(3.0, 0.03, 0.25)
def _sand(rough: float) -> tuple[np.ndarray, np.ndarray]:
    hollows = 0.22 * noise(24, 6, 30, 1.4) + 0.03 * noise(25, 30, 150)
    return 1 + rough * (0.05 * noise(26, 60, 260, falloff=0) + 0.1 * hollows), hollows


@_texture(7.0, 0.045, 0.04)
def _snow(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return 1 + rough * 0.012 * noise(26, 60, 260, falloff=0), 0.3 * noise(27, 3, 130, 2, 1.5)


@_texture(4.0, 0.25, 0.8)
def _rock(rough: float) -> tuple[np.ndarray, np.ndarray]:
    crags = 0.5 - 0.3 * abs(noise(28, 2, 120, 2.2, 1.5))
    return _tinted(
        1 + rough * (0.14 * noise(29, 4, 220, 1.5, 0.7) + 0.6 * crags), rough * 0.04 * noise(30, 2, 30, 3)
    ), crags


@_texture(2.5, wear=0.9)
def _turf(rough: float) -> tuple[np.ndarray, np.ndarray]:
    return _tinted(1 + rough * 0.22 * noise(31, 5, 220, falloff=0.35), rough * 0.07 * noise(32, 2, 60)), _ROWS


@_texture(1.4, 0.02, 0.8)
def _litter(rough: float) -> tuple[np.ndarray, np.ndarray]:
    edge, leaf = _cells(30, 33)
    return _tinted(1 + (0.1 + 0.9 * rough) * (0.33 * leaf + np.minimum(edge * 3, 0.5)), 0.09 * np.sin(7 * leaf)), edge


@_texture(1.0, 0.015, 0.5)
def _straw(rough: float) -> tuple[np.ndarray, np.ndarray]:
    stalks = noise(34, 20, 170, 0.1, 0.2)
    return 1 + (0.07 + 0.2 * rough) * stalks, 0.2 * stalks


@_texture(0.8, 0.03, 0.8)
def _bark(rough: float) -> tuple[np.ndarray, np.ndarray]:
    furrows = abs(noise(35, 3, 45, 1, 0.5)[np.arange(SIDE) // 4]) ** 0.6
    return 0.5 + (0.1 + 0.6 * rough) * furrows + rough * 0.1 * noise(36, 20, 200), 0.5 * furrows


@_texture(7.0, 0.02, 0.2)
def _ripples(rough: float) -> tuple[np.ndarray, np.ndarray]:
    waves = noise(37, 4, 70, 1.6, 1.6)
    return 1 + (1 - rough) * 0.55 * np.clip(4 * (noise(38, 6, 16, 2.4) - 1.75), 0, 1), 0.5 * waves


@_texture(3.2, 0.012, 0.1)
def _caustics(rough: float) -> tuple[np.ndarray, np.ndarray]:
    net = np.exp(-3 * abs(noise(39, 5, 11))) + rough * 0.5 * np.exp(-3 * abs(noise(40, 9, 20)))
    return 1 + net[..., None] * np.array([1.6, 0.4, 0.22]), 0.4 * noise(37, 4, 30, 1.0, 1.4)
