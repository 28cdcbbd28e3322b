"""Shadows on a solid from other things. They are gathered fragment by fragment, so their edges are as clean as its."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from scenec.render.lookup import looked_up
from scenec.render.patch import Patch, ramp
from scenec.render.scenery import Scenery
from scenec.render.shadows.casters import Caster
from scenec.render.shadows.drop import shadow_behind
from scenec.render.shadows.flat import shadow_beneath
from scenec.render.shadows.sites import Sites
from scenec.render.solids.fragments import Fragments
from scenec.render.solids.surface import Surface
from scenec.stage.camera import Box
from scenec.stage.display import Card, DropShadow, Item

_SKY, _CONTACT = 0.72, 0.55  # the most that each takes: of the ambient light, and of what is seen
_UPRIGHT_SKY = 0.65  # how much an upright surface depends on the sky overhead, beside a level one
# What is in the shade must stay easy to see. The shadow of what hovers is all that shows the gap, and is darker.
_LEAST_LIGHT = {False: 0.3, True: 0.17}
_DARKEST, _FAINTEST = 0.85, 0.01
_GAMMA = 2.2
_LEVEL = (0.6, 0.9)  # the y of the normals of what a card can stand on
_TRACED_TOO = 0.6  # how much of the traced shadow is kept there
_FIRMER = 1.15  # a card's shadow is all that shows it to touch a smooth top
_CLOSE_BEHIND = 0.6  # a drop shadow falls on what is within this many of the card's heights behind it


class ShadowOnSolid:
    """The darkness that one caster lays on part of a solid."""

    def __init__(self, caster: Caster, box: Box, scenery: Scenery, shaded: Item) -> None:
        is_support = caster.item.support == shaded.name
        # The dark at a plate's foot is on the table, and not on the food just over it.
        self._contact = _CONTACT * (shaded.pose.y <= caster.item.pose.y)
        self.caster, self._scenery = caster, scenery
        self._how = caster.item.on_support if is_support and isinstance(caster.item.shape, Card) else None
        self.patch = Patch(box[0], box[1], np.zeros((box[3], box[2]), dtype=np.uint8))

    def spans(self, fragments: Fragments) -> bool:
        """Return whether any of the fragments lies in this shadow's rows."""
        return bool(fragments.rows[-1] >= self.patch.y and fragments.rows[0] < self.patch.y + len(self.patch.pixels))

    def add(self, fragments: Fragments, surface: Surface, sites: Sites, sun_share: np.ndarray, samples: int) -> None:
        left, top, width, height = self.patch.box
        hidden = self._hidden_at(sites)
        if hidden is None:
            return
        columns, rows = fragments.columns - left, fragments.rows - top
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        if self._how is None:
            inside &= (hidden.sum(axis=0) > _FAINTEST).take(sites.of_fragments)
        chosen = np.flatnonzero(inside)
        if not chosen.size:
            return
        (sun, sky, contact), share = hidden.take(sites.of_fragments.take(chosen), axis=1), sun_share.take(chosen)
        least = _LEAST_LIGHT[self.caster.item.hovers]
        lit = np.maximum(1 - share * sun - (1 - share) * sky, least) ** np.float32(1 / _GAMMA) * (1 - contact)
        darkness = (1 - lit) * self._scenery.clarity_of(self.caster.item)
        if self._own_shadow:
            points, up = surface.points.take(chosen, axis=1), surface.normals[1].take(chosen)
            darkness = self._with_own_shadow(darkness, points, up, fragments.columns[chosen], fragments.rows[chosen])
        pixels = rows.take(chosen).astype(np.intp) * width + columns.take(chosen).astype(np.intp)
        levels = darkness.clip(0, _DARKEST) * fragments.weights.take(chosen) * np.float32(255 / samples) + 0.5
        np.add.at(self.patch.pixels.reshape(-1), pixels, levels.astype(np.uint8))

    def _hidden_at(self, sites: Sites) -> np.ndarray | None:
        """Return [3, site]: the shares that it takes of the sun, of the ambient light, and of what is left."""
        near = np.flatnonzero(self.caster.reach.holds(sites.points))
        if not near.size:
            return None
        hidden, up = self.caster.hidden(sites.points.take(near, axis=1)), sites.normals[1].take(near)
        shares = np.zeros((3, sites.points.shape[1]), dtype=np.float32)
        facing_up = _UPRIGHT_SKY + (1 - _UPRIGHT_SKY) * up
        shares[:, near] = hidden.sun, _SKY * facing_up * hidden.sky, self._contact * np.maximum(up, 0) * hidden.contact
        return shares

    @cached_property
    def _own_shadow(self) -> Patch | None:
        """Return a card's shadow on its support. It is made from the outline, and so meets the feet exactly."""
        item = self.caster.item
        if self._how is None or not isinstance(item.shape, Card):
            return None
        if isinstance(self._how, DropShadow):
            return shadow_behind(item, self._scenery, self._how)
        return shadow_beneath(item, item.shape, self._scenery)

    def _with_own_shadow(
        self, traced: np.ndarray, points: np.ndarray, up: np.ndarray, columns: np.ndarray, rows: np.ndarray
    ) -> np.ndarray:
        own, (low, high) = self._own_shadow, self.caster.bounds
        assert own is not None
        darkness = looked_up(own.pixels, columns - np.float32(own.x + 0.5), rows - np.float32(own.y + 0.5)) / 255
        if isinstance(self._how, DropShadow):
            close = _CLOSE_BEHIND * float(high[1] - low[1])
            return np.asarray(
                np.maximum(traced, darkness * ramp(points[2] - self.caster.item.pose.z, close, close / 2))
            )
        level = self.caster.level_with(points[1]) * ramp(up, *_LEVEL)
        return np.asarray(traced + level * (np.maximum(_FIRMER * darkness, _TRACED_TOO * traced) - traced))
