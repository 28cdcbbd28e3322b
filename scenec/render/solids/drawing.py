"""One solid, drawn to premultiplied RGBA, strip by strip."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np
from msgspec import Struct, field

from scenec.knowledge.substances import Nature
from scenec.render.patch import Patch
from scenec.render.shadows.on_solids import ShadowOnSolid
from scenec.render.shadows.shadow_map import ShadowMap
from scenec.render.shadows.sites import sites_of
from scenec.render.shelter import sheltered
from scenec.render.solids.footing import Footing
from scenec.render.solids.fragments import Accumulator, Fragments, fragments_of
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.materials import Materials
from scenec.render.solids.samples import Projection, Samples, strips
from scenec.render.solids.shading import Exposure, Shaded, shaded
from scenec.render.solids.snowfall import snowed_on
from scenec.render.solids.surface import Interpolator, Surface
from scenec.render.solids.unevenness import Unevenness
from scenec.render.sun import penumbra_of
from scenec.render.vectors import dot, unit
from scenec.stage.camera import Box
from scenec.stage.display import Shelter
from scenec.stage.screen import window

# The samples in each pixel, for boxes of up to so many pixels. Small things have the finest details.
_SAMPLES = ((10_000, 8), (6_000_000, 4), (float("inf"), 2))
_LARGE = 100  # pixels a side; the shadows on a smaller solid are looked up at every pixel
_SOFT = 0.35  # in a light that is less hard than this, twice as many pixels share a shadow look-up
_NEARER_SUN = 0.22  # how much more sun one side has than the other, as from a window: no face is then quite flat
_LIFT = 2.0  # texels by which a surface is raised out of its own shadow


class Drawn(Struct, frozen=True):
    whole: Patch
    glass: Patch | None  # alone, for what is later seen through it


class Drawing(Struct, frozen=True, dict=True):
    projection: Projection
    materials: Materials
    lighting: Lighting
    sun_map: ShadowMap  # its own
    shelter: Shelter = field(default_factory=Shelter)
    footing: Footing | None = None
    shadows: Sequence[ShadowOnSolid] = ()  # from other things; they are filled in as it is drawn
    nature: Nature = Nature()
    member: int = 1
    is_snowed_on: bool = False

    def within(self, box: Box) -> Drawn:
        count = next(count for most, count in _SAMPLES if box[2] * box[3] <= most)
        whole, panes = np.zeros((box[3], box[2], 4), dtype=np.uint8), None
        for strip in strips(box, count):
            part = window(strip, box)
            opaque, glass = (self.projection.sampled(strip, count, is_glass) for is_glass in (False, True))
            if opaque:
                whole[part] = self._resolved(opaque, self.shadows)
            if glass:
                if opaque:
                    glass.triangles[glass.nearness < opaque.nearness] = -1
                panes = np.zeros_like(whole) if panes is None else panes
                panes[part] = self._resolved(glass, ())
                clear = cv2.merge([255 - cv2.extractChannel(panes[part], 3)] * 4)
                whole[part] = cv2.add(panes[part], cv2.multiply(whole[part], clear, scale=1 / 255))
        return Drawn(Patch(*box[:2], whole), None if panes is None else Patch(*box[:2], panes))

    def _resolved(self, samples: Samples, shadows: Sequence[ShadowOnSolid]) -> np.ndarray:
        total, interpolator = Accumulator(samples), Interpolator(self.projection, samples)
        for fragments in fragments_of(samples):
            surface = interpolator.at(fragments)
            lit = self._lit(surface)
            total.add(fragments, self._above_ground(lit.pixels, fragments, surface))
            if under := [shadow for shadow in shadows if shadow.spans(fragments)]:
                sites = sites_of(fragments, surface, self._run, self.projection.camera.focal)
                for shadow in under:
                    shadow.add(fragments, surface, sites, lit.sun_share, samples.triangles.shape[1])
        return total.mean()

    def _lit(self, surface: Surface) -> Shaded:
        material, exposure = self.materials.at(surface), self._exposure(surface)
        if self.nature.blotches:
            surface, material = Unevenness(self.nature, self.member, *self._bounds).applied(surface, material)
        if self.is_snowed_on:
            material = snowed_on(surface, material)
        return shaded(surface, material, self.lighting, exposure, self.nature.is_fleshy)

    @cached_property
    def _run(self) -> int:
        is_large = max(self.projection.box[2:]) > _LARGE
        return (2 if is_large else 1) * (2 if self.lighting.light.hardness < _SOFT else 1)

    @cached_property
    def _bounds(self) -> tuple[np.ndarray, np.ndarray]:
        along = np.ascontiguousarray(self.projection.solid.points.T)
        return along.min(axis=1), along.max(axis=1) + np.float32(1e-6)

    def _exposure(self, surface: Surface) -> Exposure:
        (low, high), lighting = self._bounds, self.lighting
        lifted = surface.points + surface.normals * np.float32(_LIFT * self.sun_map.texel)
        sun = 1 - self.sun_map.blocked(lifted, penumbra_of(lighting.light))
        toward = lighting.toward_sun * (_NEARER_SUN / dot(high - low, np.abs(lighting.toward_sun)))
        sun *= 1 + dot(surface.points, toward) - dot((low + high) / 2, toward)
        sky = sheltered(self.shelter, (high[1] - surface.points[1]) / (high[1] - low[1]))
        to_eye = np.array([[0], [self.projection.camera.height], [0]], dtype=np.float32) - surface.points
        return Exposure(unit(to_eye), sun, sky * sky)

    def _above_ground(self, pixels: np.ndarray, fragments: Fragments, surface: Surface) -> np.ndarray:
        if self.footing and (low := np.flatnonzero(surface.points[1] < self.footing.reach)).size:
            places = fragments.columns[low], fragments.rows[low], surface.points[1, low], surface.normals[1, low]
            pixels[low] = pixels[low] * self.footing.shares(*places) + 0.5
        return pixels
