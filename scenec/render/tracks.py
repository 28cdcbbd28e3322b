"""Railway lines, painted on the background's ground from one edge of the picture to the other."""

from __future__ import annotations

import math

import numpy as np

from scenec.knowledge.places import LAND
from scenec.render.patch import size_of
from scenec.render.plate import Terrain
from scenec.stage.display import Plate, Track

# In metres.
_HALF_GAUGE, _RAIL, _RAIL_HEIGHT, _BED, _BED_EDGE = 0.72, 0.08, 0.13, 1.75, 0.3
_HALF_SLEEPER, _SLEEPER, _SLEEPER_PITCH, _STONE = 1.25, 0.25, 0.65, 0.06
# Of a lifelike picture, and of a drawn one.
_BALLAST = {True: (128, 120, 112), False: (196, 184, 180)}
_TIMBER = {True: (84, 70, 58), False: (168, 120, 88)}
_RUST = {True: (62, 50, 44), False: (96, 96, 120)}
_STEEL, _SETTS = (190, 192, 196), (150, 144, 138)
_STONINESS = 0.16


def with_tracks(picture: np.ndarray, plate: Plate, is_lifelike: bool) -> np.ndarray:
    """Return the background with the plate's tracks on it. They pass behind whatever is not ground."""
    terrain, camera = Terrain(plate, size_of(picture)), plate.camera
    first = max(0, math.ceil((camera.horizon + 2) * len(picture) / plate.canvas[1]))
    if first >= len(picture) - 1:
        return picture
    away = camera.height * camera.focal / (terrain.y[first:] - camera.horizon)
    across = (terrain.x - camera.centre) * away / camera.focal
    ground, painted = terrain.mask(LAND)[first:], picture[first:].astype(np.float32)
    for track in plate.tracks:
        for colour, share in _coats(track, across, away, camera.height, is_lifelike):
            painted += (np.asarray(colour, np.float32) - painted) * (share * ground)[..., None]
    return np.vstack([picture[:first], painted.clip(0, 255).astype(np.uint8)])


def _coats(
    track: Track, x: np.ndarray, z: np.ndarray, eye: float, is_lifelike: bool
) -> list[tuple[np.ndarray | tuple[int, int, int], np.ndarray]]:
    """Return each colour, and the share of each pixel that it covers, in the order of painting."""
    sin, cos = math.sin(math.radians(track.turn)), math.cos(math.radians(track.turn))

    def aside_at(height: float) -> np.ndarray:
        nearer = 1 - height / eye
        return np.asarray(np.abs((nearer * x - track.x) * cos + (nearer * z - track.z) * sin))

    aside, along = aside_at(0.0), (x - track.x) * sin - (z - track.z) * cos
    blur = _per_pixel(aside)
    coats: list[tuple[np.ndarray | tuple[int, int, int], np.ndarray]] = []
    if track.is_flush:
        coats.append((_SETTS, _within(aside, _HALF_SLEEPER, blur)))
    else:
        grain = np.random.default_rng(0).standard_normal(aside.shape, np.float32) * is_lifelike
        stones = (1 + _STONINESS * grain * np.minimum(1, _STONE / blur) ** 0.3)[..., None]
        edge = blur + _BED_EDGE * is_lifelike
        coats.append((stones * _BALLAST[is_lifelike], _within(aside + grain * edge / 4, _BED, edge)))
        step = _per_pixel(along)
        sleepers = _within(np.abs(along % _SLEEPER_PITCH - _SLEEPER_PITCH / 2), _SLEEPER / 2, step)
        sleepers += (_SLEEPER / _SLEEPER_PITCH - sleepers) * np.clip(2 * step / _SLEEPER_PITCH - 0.5, 0, 1)
        coats.append((_TIMBER[is_lifelike], sleepers * _within(aside, _HALF_SLEEPER, blur)))
    heights = (0.0, _RAIL_HEIGHT / 3) if track.is_flush else (0.0, _RAIL_HEIGHT / 3, 2 * _RAIL_HEIGHT / 3, _RAIL_HEIGHT)
    rails = [np.abs(aside_at(height) - _HALF_GAUGE) for height in heights]
    coats.append((_RUST[is_lifelike], _within(np.minimum.reduce(rails), 1.5 * _RAIL, blur)))
    return [*coats, (_STEEL, _within(rails[-1], _RAIL / 2, blur))]


def _per_pixel(metres: np.ndarray) -> np.ndarray:
    down, right = np.gradient(metres)
    return np.asarray(np.abs(down) + np.abs(right) + 1e-4)


def _within(distance: np.ndarray, half: float, blur: np.ndarray) -> np.ndarray:
    """Return the share of each pixel, which spans `blur`, that is within `half` of a line."""
    return np.asarray(np.clip(np.minimum((half - distance) / blur + 0.5, 2 * half / blur), 0, 1))
