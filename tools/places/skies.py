"""What lies beyond everything: a texture that spans surfaces.SKY_SPAN from side to side, and SKY_RISE upward."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from tools.places.colours import colour_of
from tools.places.textures import SIDE, noise
from tools.places.tracing.atlas import add_texture
from tools.places.tracing.surfaces import SKY_RISE, SKY_SPAN

SKIES = 4  # so many are made, and places share them
_SIZE = 1800, 1050
_BLUES = {
    0.0: "#dde7ee/dcf3ff",
    0.05: "#c6dbee/c6ebff",
    0.16: "#98bfe9/a0d8ff",
    0.36: "#6a9ddc/72c0ff",
    0.7: "#4c80cc/5cb2fb",
}
_BASE, _THICKNESS, _LAYERS, _CLOUD_TILE, _CLOUD_HAZE = 1.5, 0.42, 60, 24.0, 30.0  # kilometres, but for the layers
_COVER = 1.12  # deviations of noise, above which there is cloud


_STARLESS = {"space": 0.9994, "night": 0.99992}  # the share of the sky's pixels
_DARK_SKIES = {"space": "#04050a/1c2260", "night": "#161e40/222a70"}


def _angles(shrink: int = 1) -> tuple[np.ndarray, np.ndarray]:
    across = np.linspace(-SKY_SPAN / 2, SKY_SPAN / 2, _SIZE[0] // shrink, dtype=np.float32)
    return across[None], np.linspace(SKY_RISE, 0.002, _SIZE[1] // shrink, dtype=np.float32)[:, None]


def clear_sky(is_clipart: bool) -> np.ndarray:
    blues = np.array([colour_of(blue, is_clipart) for blue in _BLUES.values()])
    column = np.stack([np.interp(_angles()[1], list(_BLUES), channel) for channel in blues.T], axis=2)
    return np.asarray(cv2.GaussianBlur(column.astype(np.float32), (1, 0), 1, sigmaY=20).repeat(_SIZE[0], axis=1))


@cache
def sky_texture(light: str, seed: int | None, is_clipart: bool) -> int:
    """Return the number of the sky for that kind of light. With no seed it has no clouds."""
    if light in _DARK_SKIES:
        stars = (np.random.default_rng(0).random(_SIZE[::-1]) > _STARLESS[light]).astype(np.float32)
        spread = 1.5 if is_clipart else 0.7
        return add_texture(
            cv2.GaussianBlur(stars, (0, 0), spread)[..., None] * 7 * spread**2
            + colour_of(_DARK_SKIES[light], is_clipart)
        )
    if light in ("room", "warm", "deep"):
        return add_texture(
            np.tile(colour_of("#1f7fae/35aee0" if light == "deep" else "#e6e4e0", is_clipart), (2, 2, 1))
        )
    if seed is None:
        return add_texture(clear_sky(is_clipart))
    return add_texture(fair_sky(seed) if light == "fair" and not is_clipart else cloudy_sky(seed, is_clipart))


def fair_sky(seed: int) -> np.ndarray:
    """Return a hazy sky that is paler toward the sun, with drifts of thin cloud."""
    across, rise = _angles()
    away = 1 / np.tan(rise + 0.07)
    x, z = away * np.sin(across), away * np.cos(across)

    def field(number: int, size: float, falloff: float, warp: np.ndarray | float = 0.0) -> np.ndarray:
        columns, rows = (((along + warp) * SIDE / size % SIDE).astype(np.float32) for along in (x + 0.35 * z, z))
        values = noise(70 + 8 * seed + number, 2, 150, falloff=falloff)
        return cv2.remap(values, columns, rows, cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP)

    warp = 0.035 * field(0, 7, 1.7)
    depth = 0.85 * field(1, 15, 1.6, warp) + 0.36 * field(2, 4.1, 1.15, warp) + 0.1 * field(3, 1.1, 0.9, warp)
    cover = 1 - np.exp(-0.9 * np.logaddexp(0, 4 * (depth - 0.5)) / 4)
    cover = cv2.GaussianBlur((cover * np.exp(-away / 13)).astype(np.float32), (0, 0), 0.8)[..., None]
    shaded = np.clip(0.45 * (depth - 1.1), 0, 0.6)[..., None]
    cloud = (1 - shaded) * 1.08 * colour_of("#fbfaf7") + shaded * colour_of("#b4bfce")
    blue = clear_sky(False) * (0.84, 0.84, 0.8)
    blue += (0.09 - 0.13 * across / SKY_SPAN)[..., None] * (colour_of("#f4f2ec") - blue)
    return np.asarray(blue + cover * (cloud - blue), np.float32)


@cache
def cloudy_sky(seed: int, is_clipart: bool) -> np.ndarray:
    light, clear = (
        cv2.resize(each, _SIZE, interpolation=cv2.INTER_CUBIC) for each in (_puffs if is_clipart else _cumulus)(seed)
    )
    return np.asarray(clear_sky(is_clipart) * clear[..., None] + light)


def _cumulus(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the clouds' light and the share of the sky that they let through, by marching up through their layer."""
    across, rise = _angles(2)
    heaps, billows = noise(50 + seed, 4, 46, falloff=1.25), abs(noise(60, 10, 120, falloff=1.0))
    light, clear = np.zeros((rise.size, across.size, 3), np.float32), np.ones((rise.size, across.size), np.float32)

    def at(field: np.ndarray, x: np.ndarray, z: np.ndarray) -> np.ndarray:
        return cv2.remap(field, x % SIDE, z % SIDE, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)

    for height in np.linspace(0, 1, _LAYERS).tolist():
        away = (_BASE + _THICKNESS * height) / np.tan(rise + 0.025)
        x, z = (away * along(across) * SIDE / _CLOUD_TILE for along in (np.sin, np.cos))
        heap, billow = at(heaps, x, z), at(billows, 2 * x + 9 * height, 2 * z - 34 * height)
        depth = heap - _COVER - 1.5 * height**1.6 - 0.35 * max(0, 1 - 9 * height) + 0.5 * (billow - 0.8)
        cover = 1 - np.exp(-np.maximum(depth, 0) * 0.14 / np.sin(rise + 0.12))
        cover *= np.exp(-away / _CLOUD_HAZE)
        sunny = np.clip(
            0.62 + 1.1 * height + 0.4 * (heap - at(heaps, x - 3, z - 2)) - 0.42 * np.maximum(depth, 0), 0, 1
        )
        colour = colour_of("#aebbd0") + sunny[..., None] * (1.12 * colour_of("#fffcf6") - colour_of("#aebbd0"))
        light += (clear * cover)[..., None] * colour
        clear *= 1 - cover
    return light, clear


def _puffs(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the same for a few round clouds with flat bases."""
    rng, cover, shade = np.random.default_rng(seed), np.zeros(_SIZE[::-1], np.uint8), np.ones(_SIZE[::-1], np.float32)
    for number, x in enumerate(np.linspace(0.16, 0.84, 4) * _SIZE[0] + rng.uniform(-60, 60, 4)):
        y, size = _SIZE[1] - (190, 330)[(number + seed) % 2] - rng.uniform(-30, 40), rng.uniform(26, 42)
        for shift, radius in ((-1.7, 0.65), (-0.7, 1.15), (0.6, 0.95), (1.6, 0.6)):
            cv2.circle(
                cover, (round(x + shift * size), round(y - radius * size)), round(radius * size), 255, -1, cv2.LINE_AA
            )
        cv2.rectangle(cover, (round(x - 1.7 * size), round(y - size)), (round(x + 1.6 * size), round(y)), 255, -1)
        cv2.ellipse(shade, (round(x), round(y)), (round(2.4 * size), round(0.4 * size)), 0, 0, 360, 0.0, -1)
    share, lit = cover.astype(np.float32) / 255, cv2.GaussianBlur(shade, (0, 0), 9)[..., None]
    return share[..., None] * (lit + (1 - lit) * colour_of("#dfe6fb")), 1 - share
