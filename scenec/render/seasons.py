"""Autumn and spring on a background."""

from __future__ import annotations

import numpy as np

from scenec.render.patch import ramp
from scenec.render.plants import Plants
from scenec.render.plate import Terrain
from scenec.render.snow import snowed_over

# From leaves that have not turned yet to the reddest.
_TURNING = np.array([(0.42, 0.44, 0.16), (0.72, 0.56, 0.14), (0.76, 0.42, 0.12), (0.6, 0.24, 0.12)], dtype=np.float32)
_STRAW, _NEW_GROWTH, _BLOSSOM, _DAISY = (0.62, 0.53, 0.27), (0.45, 0.66, 0.22), (0.97, 0.76, 0.86), (0.97, 0.96, 0.86)
_DEAD_LEAF = np.array((0.66, 0.45, 0.2), dtype=np.float32)
# Of each thing that is strewn on the turf: its size and its drifts' in metres, and the noise at which it shows.
_FALLEN_LEAVES, _DAISIES = (0.028, 1.0, (1.4, 1.7)), (0.022, 0.8, (2.15, 2.55))
_DRIFTING = 0.25


def in_season(picture: np.ndarray, terrain: Terrain, season: str) -> np.ndarray:
    if season == "winter":
        return snowed_over(picture, terrain, 1.0)
    plants = Plants(picture, terrain)
    if season == "autumn":
        _turn(plants)
    elif season == "spring":
        _bloom(plants)
    return plants.picture


def _turn(plants: Plants) -> None:
    turned = np.clip(1.6 + 0.9 * plants.crowns("autumn"), 0, len(_TURNING) - 1)
    colours = np.stack([np.interp(turned, range(len(_TURNING)), channel) for channel in _TURNING.T], axis=2)
    plants.dye(colours, share=0.76 * plants.leaves, gain=1.06)
    plants.dye(_STRAW, share=plants.turf * np.clip(0.5 + 0.12 * plants.on_ground("straw", metres=0.9, octaves=3), 0, 1))
    fallen = _strewn(plants, "fallen", *_FALLEN_LEAVES)
    plants.cover(_DEAD_LEAF * (0.6 + 0.9 * plants.grey[..., None]), share=0.85 * plants.turf * fallen)


def _bloom(plants: Plants) -> None:
    plants.dye(_NEW_GROWTH, share=0.35 * np.maximum(plants.turf, plants.leaves), gain=1.16)
    flowering = ramp(plants.crowns("blossom"), 0.2, 0.9) * (1 - plants.water)
    lit_tips = ramp(plants.relief(3), -0.3, 1.3) * ramp(plants.grey, 0.1, 0.35)
    plants.cover(_BLOSSOM, share=0.8 * plants.leaves * flowering * lit_tips)
    plants.cover(_DAISY, share=0.9 * plants.turf * _strewn(plants, "daisies", *_DAISIES))


def _strewn(plants: Plants, name: str, size: float, drifts: float, shows_at: tuple[float, float]) -> np.ndarray:
    return ramp(plants.on_ground(name, size) + _DRIFTING * plants.on_ground("drifts", drifts), *shows_at)
