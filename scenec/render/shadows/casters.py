"""An item as something that stops light: the sun's, the sky's from a wide light overhead, and all light at its foot."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scenec.assets.records import Light
from scenec.render.patch import ramp
from scenec.render.shadows.bounds import Bounds
from scenec.render.shadows.foot import contact, contact_reach
from scenec.render.shadows.hulls import CardHull, Hull, SolidHull, map_of
from scenec.render.shadows.shadow_map import ShadowMap, light_axes
from scenec.render.sun import penumbra_of, toward_sun
from scenec.stage.camera import Camera
from scenec.stage.display import Card, Item
from scenec.stage.solids import Pose, PosedSolid, turning

_OVERHEAD = (0.0, 1.0, 0.0)
_SKY_SPREAD, _SKY_TEXELS = 0.3, 40  # the deviation of the light overhead, in radians, and the side of its map
_HOVER_SPREAD = 0.065  # narrower, so that what hovers has a shadow of its own shape straight beneath it
_HOVER_GAIN = 1.5
_TEXELS_A_PIXEL, _FEWEST_TEXELS, _MOST_TEXELS, _CARD_TEXELS = 0.55, 24, 768, 64
_TURN_STEP = 120  # degrees, over the side of the map: turning by less moves no shadow by a texel
_SMALL = 0.07  # of the canvas; a smaller thing on the ground shades the ground alone
_DEVIATIONS = 2.3  # a penumbra is followed this far
_NOTICED = 0.5  # and a thing that lies farther out in it than this is taken to be clear of it
_LONGEST_DROP = (8.0, 2.5)  # a shadow falls no more than this many of its caster's sizes, or this many metres
_TOUCHING = 0.04  # how far from a base a surface is still level with it, as a share of the size
_NEAREST = 0.05  # metres
_LEAST_SLACK = 0.005  # metres


class Hidden(NamedTuple):
    """The shares, at some points, of each light that an item stops."""

    sun: np.ndarray
    sky: np.ndarray
    contact: np.ndarray


class Caster:
    def __init__(self, item: Item, camera: Camera, light: Light) -> None:
        self.item, self._penumbra = item, penumbra_of(light)
        self._sun = tuple(toward_sun(light).tolist())
        self._hull, self._pose, self.bounds = _placed_hull(item, camera)
        self.size = float((self.bounds.high - self.bounds.low).max())
        self.pixels = self.size * camera.focal / max(item.pose.z, _NEAREST)  # its size on the canvas
        self._slack = _TOUCHING * min(self.size, 1.0) + _LEAST_SLACK
        self.reach = self._reach()

    @property
    def sun_map(self) -> ShadowMap:
        return self._map(*self._sun_view)

    @cached_property
    def _sun_view(self) -> tuple[tuple[float, ...], int]:
        """Return the way to the sun in its own frame, and its map's side. Small things are rounded, to share maps."""
        most = _CARD_TEXELS if isinstance(self._hull, CardHull) else _MOST_TEXELS
        side = _FEWEST_TEXELS * math.ceil(min(_TEXELS_A_PIXEL * self.pixels, most) / _FEWEST_TEXELS + 1e-6)
        step = _TURN_STEP / side
        return tuple((turning(step * round(self._pose.turn / step)) @ np.array(self._sun)).tolist()), side

    def _map(self, toward_light: tuple[float, ...], side: int) -> ShadowMap:
        return map_of(self._hull, toward_light, side).moved(self._pose)

    def hidden(self, points: np.ndarray) -> Hidden:
        """Return the share of each light that it hides from each of [axis, point]."""
        return Hidden(*self.hidden_lights(points), self.contact(points))

    def hidden_lights(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the shares of the sun and of the sky that it hides."""
        sky_map = self._map(_OVERHEAD, _SKY_TEXELS)
        if self.item.hovers:
            beneath = np.minimum(_HOVER_GAIN * sky_map.blocked(points, _HOVER_SPREAD), 1)
            return beneath, beneath
        return self.sun_map.blocked(points, self._penumbra), sky_map.blocked(points, _SKY_SPREAD)

    def contact(self, points: np.ndarray) -> np.ndarray:
        found = np.zeros(points.shape[1], dtype=np.float32)
        if isinstance(self._hull, SolidHull) and not self.item.hovers:
            near = np.flatnonzero(self.foot.holds(points))
            if near.size:
                some = points.take(near, axis=1)
                found[near] = contact(self._hull.state, self._pose, some) * self.level_with(some[1])
        return found

    @cached_property
    def foot(self) -> Bounds:
        """Return the box within which it may touch what it stands on."""
        (low, high), around = self.bounds, contact_reach(self.size)
        margin = np.array([around, 3 * self._slack, around], dtype=np.float32)
        y = self.item.pose.y
        return Bounds(np.array([low[0], y, low[2]]) - margin, np.array([high[0], y, high[2]]) + margin)

    def level_with(self, heights: np.ndarray) -> np.ndarray:
        """Return 1 at the height of its base, and 0 well above or below it."""
        return ramp(np.abs(heights - np.float32(self.item.pose.y)), 3 * self._slack, self._slack)

    def _reach(self) -> Bounds:
        """Return the box that its shadows can fall in."""
        (low, high), (sun_x, sun_y, sun_z) = self.bounds, self._sun
        drop = min(high[1], high[1] - low[1] + max(_LONGEST_DROP[0] * self.size, _LONGEST_DROP[1]))
        drop = max(float(drop), 0.0)
        around = np.array([1, 0, 1]) * (_DEVIATIONS * drop * (_HOVER_SPREAD if self.item.hovers else _SKY_SPREAD))
        spread = _DEVIATIONS * self._penumbra * drop / sun_y * np.array([1, 0, 1]) / math.sqrt(sun_y)
        thrown = np.zeros(3) if self.item.hovers else -np.array([sun_x, 0, sun_z]) * drop / sun_y
        margin = 3 * self._slack
        first = np.minimum(low - around, low + thrown - spread) - margin
        last = np.maximum(high + around, high + thrown + spread) + margin
        first[1] = high[1] - drop - margin
        return Bounds(
            np.minimum(first, self.foot.low, dtype=np.float32), np.maximum(last, self.foot.high, dtype=np.float32)
        )


class Casters:
    """The casters of a whole picture, by their items' names."""

    def __init__(self, items: Sequence[Item], camera: Camera, light: Light) -> None:
        self._all = [Caster(item, camera, light) for item in items]
        self._numbers = {item.name: number for number, item in enumerate(items)}
        small = _SMALL * max(camera.canvas)
        self._major = np.flatnonzero([each.pixels >= small or each.item.footing is None for each in self._all])
        self._reaches = np.array([each.reach for each in self._all]).reshape(-1, 2, 3)[self._major]
        corners = np.array([each.bounds.corners for each in self._all]).reshape(-1, 8, 3)
        self._views = [
            (spread, corners @ light_axes(np.array(toward)).T)
            for spread, toward in ((penumbra_of(light), toward_sun(light)), (_SKY_SPREAD, _OVERHEAD))
        ]

    def __getitem__(self, name: str) -> Caster:
        return self._all[self._numbers[name]]

    def over(self, name: str) -> list[Caster]:
        """Return the other casters whose shadows may be seen on that item."""
        own, (low, high) = self._numbers[name], self[name].bounds
        near = ((self._reaches[:, 0] <= high) & (self._reaches[:, 1] >= low)).all(axis=1)
        numbers = self._major[near & (self._major != own)]
        if not numbers.size:
            return []
        is_over = np.zeros(len(numbers), dtype=bool)
        for spread, seen in self._views:
            (first, last), (lows, highs) = _ends(seen[own]), _ends(seen[numbers])
            margin = _NOTICED * spread * (last[2] - lows[:, 2:])
            is_over |= (margin[:, 0] > 0) & ((lows - margin < last) & (highs + margin > first))[:, :2].all(axis=1)
        return [self._all[number] for number in numbers[is_over]]


def _ends(corners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return corners.min(axis=-2), corners.max(axis=-2)


def _placed_hull(item: Item, camera: Camera) -> tuple[Hull, Pose, Bounds]:
    shape = item.shape
    if isinstance(shape, PosedSolid):
        along = np.ascontiguousarray(shape.points.T)
        return SolidHull(shape.state), shape.pose, Bounds(along.min(axis=1), along.max(axis=1))
    assert isinstance(shape, Card)
    (left, _, width, height), (_, y, z) = shape.box, item.pose[:3]
    metres = z / camera.focal
    x, half = camera.point_at(left + width / 2, 0, z)[0], np.array([width, 0, min(width, height)]) * metres / 2
    base, top = np.array([x, y, z]), np.array([0, height * metres, 0])
    return (
        CardHull(shape.picture, shape.flip),
        Pose(x, y, z, 0, height * metres),
        Bounds(base - half, base + top + half),
    )
