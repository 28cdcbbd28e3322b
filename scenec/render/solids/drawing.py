"""One solid, drawn to premultiplied RGBA, strip by strip."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenec.render.patch import Patch
from scenec.render.shadows.on_solids import ShadowOnSolid
from scenec.render.shadows.shadow_map import ShadowMap
from scenec.render.solids.footing import Footing
from scenec.render.solids.fragments import Accumulator, Fragments, fragments_of
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.materials import Materials
from scenec.render.solids.samples import Projection, Samples, strips
from scenec.render.solids.shading import shaded
from scenec.render.solids.surface import Interpolator, Surface
from scenec.render.sun import penumbra_of
from scenec.stage.camera import Box
from scenec.stage.screen import window

# The samples in each pixel, for boxes of up to so many pixels. Small things have the finest details.
_SAMPLES = ((10_000, 8), (6_000_000, 4), (float("inf"), 2))
_LIFT = 2.0  # texels by which a surface is raised out of its own shadow


@dataclass(frozen=True)
class Drawn:
    whole: Patch
    glass: Patch | None  # alone, for what is later seen through it


@dataclass(frozen=True)
class Drawing:
    projection: Projection
    materials: Materials
    lighting: Lighting
    sun_map: ShadowMap  # its own
    footing: Footing | None = None
    shadows: Sequence[ShadowOnSolid] = ()  # from other things; they are filled in as it is drawn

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
            material, eye = self.materials.at(surface), self.projection.camera.height
            lit = shaded(surface, material, self.lighting, eye, self._sunlit(surface))
            total.add(fragments, self._above_ground(lit.pixels, fragments, surface))
            for shadow in shadows:
                shadow.add(fragments, surface, lit.sun_share, samples.triangles.shape[1])
        return total.mean()

    def _sunlit(self, surface: Surface) -> np.ndarray:
        lifted = surface.points + surface.normals * np.float32(_LIFT * self.sun_map.texel)
        return 1 - self.sun_map.blocked(lifted, penumbra_of(self.lighting.light))

    def _above_ground(self, pixels: np.ndarray, fragments: Fragments, surface: Surface) -> np.ndarray:
        if self.footing is None or surface.points[1].min() > self.footing.levels.max() + self.footing.softness:
            return pixels
        return np.asarray(pixels * self.footing.kept(fragments, surface.points[1])[:, None] + 0.5)
