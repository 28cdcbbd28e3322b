"""One solid, drawn to premultiplied RGBA."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scenec.render.patch import Patch
from scenec.render.solids.fragments import Accumulator, fragments_of
from scenec.render.solids.lighting import Lighting, penumbra_of
from scenec.render.solids.materials import Materials, Paint
from scenec.render.solids.samples import Projection, Samples
from scenec.render.solids.shading import shaded
from scenec.render.solids.shadow_map import shadow_map
from scenec.render.solids.surface import Interpolator
from scenec.stage.camera import Camera
from scenec.stage.solids import PosedSolid

_BAND_SAMPLES = 1 << 19


def draw_solid(solid: PosedSolid, camera: Camera, lighting: Lighting, paints: Sequence[Paint | None] = ()) -> Patch:
    projection, materials = Projection(solid, camera), Materials(solid, paints)
    left, top, width, height = projection.box
    count = 8 if width * height < 40_000 else 4
    sun = shadow_map(solid.points, solid.state.mesh.triangles[~solid.is_glass], lighting.toward_sun, 256)

    def resolved(samples: Samples) -> np.ndarray:
        total, interpolator = Accumulator(samples), Interpolator(projection, samples)
        for fragments in fragments_of(samples):
            surface = interpolator.at(fragments)
            lifted = surface.points + surface.normals * np.float32(2 * sun.texel)
            sunlit = 1 - sun.blocked(lifted, penumbra_of(lighting.light))
            total.add(fragments, shaded(surface, materials.at(surface), lighting, camera.height, sunlit).pixels)
        return total.mean()

    pixels, rows = np.zeros((height, width, 4), dtype=np.uint8), max(1, _BAND_SAMPLES // (width * count))
    for start in range(0, height, rows):
        band = pixels[start : start + rows]
        opaque, glass = (projection.sampled((left, top + start, width, len(band)), count, g) for g in (False, True))
        if opaque:
            band[:] = resolved(opaque)
        if glass:
            if opaque:
                glass.triangles[glass.nearness < opaque.nearness] = -1
            pane = resolved(glass)
            band[:] = pane + band * (1 - pane[..., 3:] / 255)
    return Patch(left, top, pixels)
