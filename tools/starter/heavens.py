"""Paint the starter pack's sun, moon, star, clouds, rainbow and lightning: python -m tools.starter.heavens

They give light or have soft edges, so they are cut-outs and not solids.
"""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scenec.assets.records import Credit, Cutout
from scenec.assets.writer import add_cutout, write_index
from tools.solids.textures import noise

PACK = Path(__file__).parents[2] / "scenec" / "data" / "starter"
OWN_WORK = Credit("the scenec authors", "CC0-1.0", "painted by tools/starter/heavens.py")
_SIDE = 512
_Y, _X = np.indices((_SIDE, _SIDE)) / (_SIDE / 2) - 1
_OUT, _ANGLE = np.hypot(_X, _Y), np.arctan2(_Y, _X)
# The moon's seas, as x, y and radius on a disc of radius 1.
_SEAS = [(-0.28, -0.52, 0.25), (0.25, -0.44, 0.17), (0.48, -0.14, 0.2), (0.8, -0.3, 0.11), (0.75, 0.14, 0.14)]
_SEAS += [(0.55, 0.27, 0.09), (-0.72, -0.22, 0.27), (-0.55, 0.08, 0.22), (-0.25, 0.35, 0.16), (-0.58, 0.42, 0.1)]


def _step(values: np.ndarray, start: float, end: float) -> np.ndarray:
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _blend(one: tuple[float, ...], other: tuple[float, ...], share: np.ndarray) -> np.ndarray:
    return np.asarray(one + np.subtract(other, one) * share[..., None])


def _fractal(waves: float, seed: int, octaves: int = 5) -> np.ndarray:
    layers = [noise(_SIDE, waves * 2**step, waves * 2**step, seed + step) * 0.55**step for step in range(octaves)]
    return np.asarray(np.sum(layers, axis=0))


def sun() -> np.ndarray:
    rays = np.abs(np.cos(9 * _ANGLE + np.sin(4 * _ANGLE))) ** 4 * (0.7 + 0.3 * np.cos(7 * _ANGLE))
    glow = _step(_OUT, 1, 0.25) ** 2 * (0.85 + 0.15 * rays) + 0.25 * rays * _step(_OUT, 1, 0.3)
    colour = _blend((1, 1, 0.93), (1, 0.93, 0.58), _step(_OUT, 0.26, 0.46))
    return np.dstack([colour, np.maximum(_step(_OUT, 0.42, 0.36), glow)])


def moon() -> np.ndarray:
    x, y, out = _X / 0.84, _Y / 0.84, _OUT / 0.84
    seas = np.max([1 - np.hypot(x - a, y - b) / (1.35 * radius) for a, b, radius in _SEAS], axis=0)
    tone = 0.93 - 0.2 * _step(seas + 0.14 * _fractal(7, 1), -0.3, 0.45) + 0.025 * _fractal(16, 9, 4)
    random = np.random.default_rng(4)
    for a, b, radius in random.uniform((-0.9, -0.9, 0.01), (0.9, 0.9, 0.045), (70, 3)):
        for shift, sign in ((0.005, 0.05), (-0.005, -0.05)):
            tone += sign * np.exp(-(((np.hypot(x - a + shift, y - b) - radius) / 0.008) ** 2))
    from_tycho = np.hypot(x + 0.12, y - 0.68)
    tone += 0.07 * np.exp(-from_tycho / 0.35) * np.sin(13 * np.arctan2(y - 0.68, x + 0.12)) ** 2
    tone = np.where(out < 1, tone * (1 - 0.1 * out**6), 0.92)
    alpha = np.maximum(_step(out, 1.005, 0.995), 0.22 * _step(out, 1.19, 0.95) ** 2)
    return np.dstack([tone[..., None] * (1.04, 1.02, 0.94), alpha])


def star() -> np.ndarray:
    turn = np.abs((_ANGLE + np.pi / 2 + np.pi / 5) % (2 * np.pi / 5) - np.pi / 5)
    edge = _OUT * (np.cos(turn) + 2.9 * np.sin(turn)) / 0.9
    colour = _blend((1, 1, 0.95), (1, 0.86, 0.36), _step(edge, 0.1, 1))
    return np.dstack([colour, np.maximum(_step(edge, 1.05, 0.93), 0.55 * _step(_OUT, 1, 0.1) ** 2)])


def cloud(seed: int, shade: tuple[float, float, float], lit: tuple[float, float, float]) -> np.ndarray:
    """A heap of puffs on a flat base, lit from above."""
    random = np.random.default_rng(seed)
    x, y = _X + 0.014 * _fractal(9, seed), _Y + 0.014 * _fractal(9, seed + 20)
    depth = np.zeros_like(x)
    for along in random.uniform(-0.76, 0.76, 150):
        top, radius = 0.62 * np.exp(-(((along + 0.1) / 0.48) ** 2)), random.uniform(0.06, 0.15)
        rise = random.uniform(0, 1)
        inside = radius**2 - (x - along) ** 2 - (y - 0.25 + top * rise) ** 2
        depth = np.maximum(depth, (inside > 0) * (np.sqrt(inside.clip(0)) + 0.25 * top * np.sqrt(1 - rise**2)))
    cover = cv2.GaussianBlur((depth > 0) * 1.0, (0, 0), 5) * _step(y, 0.39, 0.24)
    slope = sum(np.gradient(cv2.GaussianBlur(depth, (0, 0), blur), axis=0) * 7 * blur for blur in (4, 12))
    light = _step(-0.9 * y + 1.3 * slope + 0.04 * _fractal(8, seed + 40), -0.42, 0.28)
    return np.dstack([_blend(shade, lit, light), _step(cover + 0.06 * _fractal(24, seed + 60, 3), 0.25, 0.95)])


def rainbow() -> np.ndarray:
    across = (0.99 - _OUT) / 0.24
    hues = np.array(
        [(1, 0.15, 0.15), (1, 0.55, 0.1), (1, 0.95, 0.25), (0.25, 0.85, 0.35), (0.2, 0.5, 1), (0.6, 0.3, 0.9)]
    )
    colour = np.dstack([np.interp(across, np.linspace(0.14, 0.86, 6), channel) for channel in hues.T])
    return np.dstack([colour, 0.74 * _step(across, 0, 0.17) * _step(across, 1, 0.8) * _step(_Y, 0, -0.22)])


def lightning() -> np.ndarray:
    """A forked bolt, which fades into the cloud at its top."""
    random, strokes = np.random.default_rng(3), np.zeros((_SIDE, _SIDE), np.uint8)

    def stroke(start: np.ndarray, drift: float, steps: int, width: int) -> np.ndarray:
        path = start + np.cumsum(random.normal((drift, 17), (13, 4), (steps, 2)), axis=0)
        cv2.polylines(strokes, [np.vstack([start, path]).astype(np.int32)], False, 255, width, cv2.LINE_AA)
        return np.asarray(path)

    trunk = stroke(np.array([_SIDE / 2, 10]), 0, 27, 8)
    for step, drift in ((4, -17), (9, 18), (16, -14)):
        stroke(trunk[step], drift, 9, 4)
    core = strokes / 255
    alpha = np.maximum(core, (2.2 * cv2.GaussianBlur(core, (0, 0), 7)).clip(0, 0.7))
    return np.dstack([_blend((0.75, 0.78, 1), (1, 1, 1), core), alpha * _step(_Y, -0.95, -0.7)])


def _add(name: str, pixels: np.ndarray, metres: float, words: str, quality: float = 0.8) -> None:
    image = Image.fromarray(np.rint(pixels.clip(0, 1) * 255).astype(np.uint8))
    image = image.crop(image.getchannel("A").point(lambda alpha: 255 * (alpha > 2)).getbbox())
    noun, attributes = name.rpartition("-")[0], tuple(words.split())
    add_cutout(PACK, Cutout(name, noun, image.size, metres, OWN_WORK, (), attributes, view=0, quality=quality), image)


def main() -> None:
    _add("sun-1", sun(), 2.2, "yellow")
    _add("moon-1", moon(), 1.2, "white full")
    _add("star-1", star(), 0.5, "yellow")
    _add("cloud-1", cloud(1, (0.72, 0.77, 0.85), (1, 1, 1)), 1.2, "white")
    _add("cloud-2", cloud(7, (0.72, 0.77, 0.85), (1, 1, 1)), 1.1, "white")
    _add("cloud-3", cloud(3, (0.3, 0.33, 0.39), (0.62, 0.65, 0.7)), 1.2, "gray dark", 0.7)
    _add("rainbow-1", rainbow(), 6.0, "colorful")
    _add("lightning-1", lightning(), 4.0, "white")
    write_index(PACK)


if __name__ == "__main__":
    main()
