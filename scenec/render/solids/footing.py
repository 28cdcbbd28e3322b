"""Where a solid meets the ground: its feet sink among blades and grains, and water hides what is beneath it."""

from __future__ import annotations

import cv2
import numpy as np
from msgspec import Struct

from scenec.knowledge.terrain import SOFT_GROUND, SoftGround
from scenec.render.patch import ramp
from scenec.render.sinking import DEEPEST, SHADED_HEIGHT, buried
from scenec.render.solids.samples import Projection
from scenec.render.waterline import waves_along
from scenec.stage.solids import PosedSolid

_WAVE_HEIGHT = 0.022  # as a share of the solid's shorter side on the canvas
_LEVEL = 0.995  # a groundsheet presses the blades flat
_SUNK = 0.005  # metres; a solid that reaches less far down than this is all above the ground


class Footing(Struct, frozen=True, eq=False):
    """A ragged level beneath which the background shows in place of the solid."""

    left: int
    levels: np.ndarray  # metres, for each column from `left`
    softness: float
    rim: np.ndarray  # for each column, the row of the near edge of the ground that the solid displaces
    ground: SoftGround | None = None  # whose blades or grains stand as high as the levels
    scale: float = 1.0  # pixels for each metre

    @property
    def reach(self) -> float:
        """Return the height above which it changes nothing."""
        return float(self.levels.max()) * (SHADED_HEIGHT if self.ground else 1) + self.softness

    def shares(self, columns: np.ndarray, rows: np.ndarray, heights: np.ndarray, ups: np.ndarray) -> np.ndarray:
        """Return what each fragment's premultiplied RGBA is multiplied by. `ups` is the y of each normal."""
        along = columns.astype(np.intp) - self.left
        levels, light = self.levels.take(along, mode="clip"), np.ones_like(heights)
        if self.ground:
            heights = np.where(np.abs(ups) > _LEVEL, self.reach, heights)
            places = columns[None], self.scale * heights[None], self.scale * levels[None]
            above, light = (shares[0] for shares in buried(self.ground, *places, self.scale))
        else:
            above = ramp(heights - levels, -self.softness, self.softness)
        # The inside of a boat is below the water, and dry.
        is_inside = (heights < -self.softness) & (rows < self.rim.take(along, mode="clip"))
        kept = np.maximum(above, is_inside)
        return np.stack([kept * light] * 3 + [kept], axis=1)


def footing_of(projection: Projection, ground: str, is_afloat: bool) -> Footing | None:
    """`ground` is the region that it stands in, or "" when something else holds it up."""
    (_, _, width, height), solid = projection.box, projection.solid
    metres, along = solid.pose.z / projection.camera.focal, _columns(projection)
    if is_afloat:
        swell = max(1.2, _WAVE_HEIGHT * min(height, width)) * metres
        waves = waves_along(along, width)
        return Footing(along[0], swell * np.clip(0.5 + 0.35 * waves, 0, 1.2), 0.6 * swell, _rim(projection))
    if ground in SOFT_GROUND:
        deepest = sunk_by(solid, ground)
        levels = np.full(len(along), deepest, dtype=np.float32)
        return Footing(along[0], levels, deepest / 2 + metres, _rim(projection), SOFT_GROUND[ground], 1 / metres)
    if ground and solid.points[:, 1].min() < -_SUNK:
        return Footing(along[0], np.full(len(along), -_SUNK, dtype=np.float32), 0.5 * _SUNK, _rim(projection))
    return None


def sunk_by(solid: PosedSolid, ground: str) -> float:
    """The metres of its feet that the highest blades or grains hide."""
    height = min(solid.state.asset.record.size[1] * solid.pose.scale, max(float(solid.points[:, 1].max()), 0.0))
    return min(SOFT_GROUND[ground].depth, DEEPEST * height) if ground in SOFT_GROUND else 0.0


def _columns(projection: Projection) -> np.ndarray:
    """Those of the canvas that it spans."""
    left, _, width, _ = projection.box
    first = min(max(left, 0), projection.camera.canvas[0] - 1)
    return np.arange(first, max(min(left + width, projection.camera.canvas[0]), first + 1))


def _rim(projection: Projection) -> np.ndarray:
    """The lower edge, on the canvas, of the convex outline in which the solid crosses the ground."""
    points, triangles = projection.solid.points, projection.solid.state.mesh.triangles
    columns = _columns(projection)
    is_under = points[:, 1] < -_SUNK
    edges = triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2) if is_under.any() else triangles[:0, :2]
    start, end = points[edges[is_under[edges[:, 0]] != is_under[edges[:, 1]]].T]
    if not len(start):
        return np.full(len(columns), -np.inf, dtype=np.float32)
    x, _, z = (start + (end - start) * ((start[:, 1:2] + _SUNK) / (start[:, 1:2] - end[:, 1:2]))).T
    seen = np.array(projection.camera.project(x, 0, np.maximum(z, 0.05)), dtype=np.float32).T
    outline = cv2.convexHull(np.ascontiguousarray(seen), clockwise=True)[:, 0]
    outline = np.roll(outline, -outline[:, 0].argmin(), axis=0)
    near = outline[: outline[:, 0].argmax() + 1]
    return np.asarray(np.interp(columns, near[:, 0], near[:, 1], left=-np.inf, right=-np.inf) - 2, dtype=np.float32)
