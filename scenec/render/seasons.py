"""Autumn and spring on a background."""

from __future__ import annotations

import numpy as np

from scenec.render.patch import ramp
from scenec.render.plants import Plants
from scenec.render.plate import Terrain
from scenec.render.snow import snowed_over

# From leaves that have not turned yet to the reddest.
_AUTUMN_LEAVES = np.array(
    [(0.42, 0.44, 0.16), (0.72, 0.56, 0.14), (0.76, 0.42, 0.12), (0.6, 0.24, 0.12)], dtype=np.float32
)
_STRAW, _NEW_GROWTH, _BLOSSOM, _DAISY = (0.62, 0.53, 0.27), (0.45, 0.66, 0.22), (0.97, 0.76, 0.86), (0.97, 0.96, 0.86)
_DEAD_LEAF = np.array((0.66, 0.45, 0.2), dtype=np.float32)
# Of each thing that is strewn on the turf: its size and its drifts' in metres, and the noise at which it shows.
_FALLEN_LEAVES, _DAISIES = (0.028, 1.0, (1.4, 1.7)), (0.022, 0.8, (2.15, 2.55))
_DRIFTING = 0.25  # how much strewn things gather in drifts
_USUAL_TURN, _TURN_SPREAD = 1.6, 0.9  # places in `_AUTUMN_LEAVES`
_STRAW_PATCH, _STRAW_SPREAD = 0.9, 0.12  # metres, and how much the share of straw varies about a half
_DARKEST_DEAD_LEAF, _DEAD_LEAF_LIGHT = 0.6, 0.9  # its gain on black turf, and what white turf adds
_FLOWERING_CROWNS = (0.2, 0.9)  # the noise over which a tree comes into flower
_TIP_REACH = 3  # pixels at the usual width
_TIP_RELIEF, _TIP_GREY = (-0.3, 1.3), (0.1, 0.35)  # the ranges over which a leaf is lit enough to bear blossom


def in_season(picture: np.ndarray, terrain: Terrain, season: str) -> np.ndarray:
    """Return the background with its plants and ground as they are in that season."""
    if season == "winter":
        return snowed_over(picture, terrain, 1.0)
    plants = Plants(picture, terrain)
    if season == "autumn":
        _paint_autumn(plants)
    elif season == "spring":
        _paint_spring(plants)
    return plants.picture


def _paint_autumn(plants: Plants) -> None:
    turned = np.clip(_USUAL_TURN + _TURN_SPREAD * plants.crowns("autumn"), 0, len(_AUTUMN_LEAVES) - 1)
    colours = np.stack([np.interp(turned, range(len(_AUTUMN_LEAVES)), channel) for channel in _AUTUMN_LEAVES.T], axis=2)
    plants.dye(colours, share=0.76 * plants.leaves, gain=1.06)
    straw = np.clip(0.5 + _STRAW_SPREAD * plants.on_ground("straw", _STRAW_PATCH, octaves=3), 0, 1)
    plants.dye(_STRAW, share=plants.turf * straw)
    fallen = _strewn(plants, "fallen", *_FALLEN_LEAVES)
    dead_leaves = _DEAD_LEAF * (_DARKEST_DEAD_LEAF + _DEAD_LEAF_LIGHT * plants.grey[..., None])
    plants.cover(dead_leaves, share=0.85 * plants.turf * fallen)


def _paint_spring(plants: Plants) -> None:
    plants.dye(_NEW_GROWTH, share=0.35 * np.maximum(plants.turf, plants.leaves), gain=1.16)
    flowering = ramp(plants.crowns("blossom"), *_FLOWERING_CROWNS) * (1 - plants.water)
    lit_tips = ramp(plants.relief(_TIP_REACH), *_TIP_RELIEF) * ramp(plants.grey, *_TIP_GREY)
    plants.cover(_BLOSSOM, share=0.8 * plants.leaves * flowering * lit_tips)
    plants.cover(_DAISY, share=0.9 * plants.turf * _strewn(plants, "daisies", *_DAISIES))


def _strewn(plants: Plants, name: str, size: float, drifts: float, shows_at: tuple[float, float]) -> np.ndarray:
    """Return the cover of small things that lie scattered on the ground, from 0 to 1."""
    return ramp(plants.on_ground(name, size) + _DRIFTING * plants.on_ground("drifts", drifts), *shows_at)
