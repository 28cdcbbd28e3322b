"""Looks and structures that outdoor things share."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np

from tools.solids.containers.forms import BROWN, GRAY, either
from tools.solids.kit import Kit

ALL_ROUND: dict[str, Any] = {"has_front": False, "turn": 0}


def steel(kit: Kit) -> str:
    return either(kit, "steel #a9adb2 metal roughness=0.45", f"steel {GRAY} satin")


def timber(kit: Kit, more: str = "") -> str:
    return either(kit, "wood #9a7a55 timber ", f"wood {BROWN} satin ") + more


def masonry(kit: Kit) -> str:
    return either(kit, "stone #b9b4a8 stone", "stone #cfc9dc satin")


def painted(kit: Kit, name: str, photo: str, clipart: str) -> str:
    """A part that takes an asked colour."""
    return f"{name} {either(kit, photo, clipart)} satin recolor"


def stout(kit: Kit, radius: float) -> float:
    """A bar's radius, which clip art makes thicker."""
    return radius * either(kit, 1.0, 1.6)


def bars(kit: Kit, look: str, points: Any, radius: float, sides: int = 8) -> None:
    """Straight bars from point to point, with round joints."""
    for start, end in itertools.pairwise(points):
        kit.tube(look, [start, end], radius, sides)
    for point in points:
        kit.ball(look, point, radius, sides)


def netting(kit: Kit, look: str, corners: Any, meshes: tuple[int, int], cord: float) -> None:
    """A net between four corners, given in order round it."""
    a, b, c, d = np.asarray(corners, float)
    for count, (one, other, third, fourth) in zip(meshes, ((a, b, d, c), (a, d, b, c)), strict=True):
        for start, end in zip(np.linspace(one, other, count + 1), np.linspace(third, fourth, count + 1), strict=True):
            along = (end - start) / max(np.linalg.norm(end - start), 1e-9)
            across = np.cross(along, (0.3, 0.5, 0.8))
            across *= cord / np.linalg.norm(across)
            ring = np.array([across, np.cross(along, across), -across, -np.cross(along, across)])
            kit.skin(look, [start + ring, end + ring], crease=120)
