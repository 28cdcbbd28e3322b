"""Hollow cases and their doors. An outline is (left, bottom, right, top, corner radius), seen from the front."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from tools.solids.kit import Kit

Outline = tuple[float, float, float, float, float]


def loop(outline: Outline, z: float, inset: float = 0.0) -> np.ndarray:
    left, bottom, right, top, radius = outline
    middles = [(right - radius, top - radius), (left + radius, top - radius)]
    middles += [(left + radius, bottom + radius), (right - radius, bottom + radius)]
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, 10)) * np.pi / 2
    flat = np.array(middles)[:, None] + max(radius - inset, 0) * np.dstack([np.cos(angles), np.sin(angles)])
    return np.asarray(np.c_[flat.reshape(-1, 2), np.full(angles.size, z)])


def frame(kit: Kit, look: str, outer: Outline, inner: Outline, back: float, front: float) -> None:
    """A slab with a hole through it."""
    edge = min(outer[4], (front - back) / 2, 0.025) * 0.9
    rim = [loop(outer, front - edge * (1 - np.sin(a)), edge * (1 - np.cos(a))) for a in np.linspace(0, np.pi / 2, 4)]
    kit.skin(look, [loop(inner, back), loop(outer, back), *rim, loop(inner, front), loop(inner, back)])


def case(kit: Kit, look: str, lining: str, outer: Outline, inner: Outline, back: float, front: float) -> None:
    """A body with a cavity that opens to the front. The cavity ends 0.04 m short of the back."""
    edge = min(outer[4], 0.02) * 0.9
    rim = [loop(outer, front - edge * (1 - np.sin(a)), edge * (1 - np.cos(a))) for a in np.linspace(0, np.pi / 2, 4)]
    kit.skin(look, [_hub(outer, back), loop(outer, back), *rim, loop(inner, front)])
    kit.skin(lining, [loop(inner, front), loop(inner, back + 0.04), _hub(inner, back + 0.04)])


def pane(kit: Kit, look: str, outline: Outline, z: float) -> None:
    kit.skin(look, [loop(outline, z), _hub(outline, z)])


def hinged(kit: Kit, at: Any, swing: Any) -> Iterator[None]:
    """Loop over this to make a door about its hinge: once shut, and once turned by `swing`."""
    for state, turn in (("shut", (0, 0, 0)), ("open", swing)):
        with kit.only_when(state), kit.placed(at, turn):
            yield


def inside(kit: Kit, outline: Any, back: float, front: float, only_when: str | None = "open") -> None:
    left, bottom, right, top = outline[:4]
    kit.space("hollow", (left, bottom, back), (right, top, front), seen="front", only_when=only_when)


def _hub(outline: Outline, z: float) -> np.ndarray:
    ring = loop(outline, z)
    return np.asarray(ring * 0 + ring.mean(axis=0))
