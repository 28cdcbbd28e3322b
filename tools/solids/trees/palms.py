"""The coconut palm."""

from __future__ import annotations

from typing import Any

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.kit import Kit, circle, rounded
from tools.solids.recipes import recipe
from tools.solids.trees.foliage import UP, add_blades, directions

PALM: dict[str, Any] = {"has_front": False, "turn": 0, "spare_triangles": 0, "scales": (0.7, 1.4), "also": ("palm",)}
FRONDS = ("#38571c", "#4a6c22", "#62822a", "#809638")


@recipe("starter", "palm-tree-solid-1", attributes=("green", "tall"), **PALM)
def palm(kit: Kit) -> None:
    top = _add_trunk(kit, "trunk #8f7f68 stone tile=0.6", 4.3, (0.17, 0.1), 34, 0.07)
    random, leaflets, normals, tones = np.random.default_rng(2), [], [], []
    for way in directions(36)[1:27]:
        rib = _rib(top, way, random.uniform(1.9, 2.3), 46, 0.48)
        kit.tube("ribs #8a9440 satin", rib[::5], np.linspace(0.028, 0.005, 10), 4)
        onward = unit(np.gradient(rib, axis=0))[5:]
        lengths = 0.56 * np.sin(np.linspace(0.6, 2.75, len(onward)))[:, None]
        for side in (-1, 1):
            aside = side * unit(np.cross(UP, way))
            reach = lengths * unit(aside + 0.55 * onward - 0.3 * UP + 0.08 * random.normal(size=onward.shape))
            middle, tip = rib[5:] + 0.45 * reach, rib[5:] + 0.9 * reach - 0.4 * lengths * UP
            leaflets.append(np.stack([rib[5:], middle - 0.03 * onward, tip, middle + 0.03 * onward], axis=1))
            normals.append(unit(np.cross(onward, aside) * side + 0.6 * aside + 0.15 * random.normal(size=onward.shape)))
            tones.append(way[1] + 0.3 * random.normal(size=len(onward)))
    add_blades(kit, FRONDS, np.vstack(leaflets), np.vstack(normals), np.concatenate(tones))
    _finish(kit, top, "coconuts #6f6a2c satin", 0.11, 2.2)


@recipe("clipart", "palm-tree-solid-1", attributes=("green",), **PALM)
def toy_palm(kit: Kit) -> None:
    top = _add_trunk(kit, "trunk #b5774a satin roughness=0.6", 3.3, (0.25, 0.17), 7, 0.16)
    low = [(x, 0.38, z) for x, z in circle(5) @ [[0, -1], [1, 0]]]
    high = [(x, 1.35, z) for x, z in circle(4) @ [[0.87, -0.5], [0.5, 0.87]]]
    for way, green in [(way, "#43ad48") for way in low] + [(way, "#7fd348") for way in high]:
        rib, aside = _rib(top, unit(np.array(way)), 2.0, 16, 0.72), unit(np.cross(UP, way))
        over = np.cross(unit(np.gradient(rib, axis=0)), aside)
        widths = 0.42 * np.sin(np.pi * np.linspace(0, 1, len(rib)) ** 1.1).clip(0)[:, None] ** 0.7
        rows = [rib + widths * (x * aside + (0.3 * y - 0.5 * x * x) * over) for x, y in circle(12)]
        kit.skin(f"leaves {green} roughness=0.6 recolor", np.transpose(rows, (1, 0, 2)), crease=100)
    _finish(kit, top, "coconuts #8a5236 satin", 0.18, 2.0)


def _add_trunk(kit: Kit, look: str, height: float, radii: tuple[float, float], rings: int, ridge: float) -> np.ndarray:
    """Add a leaning, ringed trunk, and return its top."""
    line = rounded([(0, 0, 0), (0, 0.3 * height, 0), (0.06 * height, 0.7 * height, 0), (0.09 * height, height, 0)], 4)
    shares = (np.arange(rings)[:, None] + (0, 0.75, 0.95)).ravel() / rings
    path = np.c_[np.interp(shares * height, line[:, 1], line[:, 0]), shares * height, 0 * shares]
    widths = np.interp(shares, (0, 0.08, 1), (1.3 * radii[0], *radii)) * np.tile((1 - ridge, 1, 1 - ridge / 4), rings)
    kit.tube(look, path, widths, 14)
    return np.asarray(line[-1])


def _rib(start: np.ndarray, way: np.ndarray, length: float, steps: int, weight: float) -> np.ndarray:
    """The midrib of a frond, bent by its weight."""
    along = np.linspace(0, 1, steps)[:, None]
    return np.asarray(start + length * (along * way - weight * along**2.4 * UP * np.hypot(way[0], way[2])))


def _finish(kit: Kit, top: np.ndarray, look: str, size: float, headroom: float) -> None:
    """The coconuts, and the shade beneath the fronds."""
    for x, z in circle(5):
        kit.ball(look, top + size * np.array([1.5 * x, -1.6, 1.5 * z]), size, 12)
    kit.space("clearance", (0.45, 0, -0.7), (1.9, headroom, 0.7), name="right")
    kit.space("clearance", (-1.3, 0, -0.7), (-0.35, headroom, 0.7), name="left")
