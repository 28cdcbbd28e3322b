"""What an item is to a light: triangles, and the maps that are drawn from them.

A hull is in the item's own frame, not the stage's, so equal things share maps.
"""

from __future__ import annotations

from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from msgspec import Struct

from scenec.render.form import form_of_picture
from scenec.render.patch import fitted, resized, size_of
from scenec.render.shadows.shadow_map import ShadowMap, shadow_map
from scenec.stage.display import Picture
from scenec.stage.solids import SolidState

_CARD_CELLS = 28
_CACHE_BYTES = 40 << 20


class SolidHull(Struct, frozen=True):
    """A solid's own triangles."""

    state: SolidState

    def mesh(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the points, and the triangles that stop light."""
        mesh = self.state.mesh
        is_opaque = np.array([part.opacity == 1 for part in self.state.asset.record.parts]).take(mesh.parts)
        return mesh.points, mesh.triangles.compress(is_opaque, axis=0)


class CardHull(Struct, frozen=True):
    """The cushion that a card's outline suggests, one unit high."""

    picture: Picture
    flip: bool

    def mesh(self) -> tuple[np.ndarray, np.ndarray]:
        shape = form_of_picture(self.picture).shape
        columns, rows = grid = fitted(size_of(shape.mask), _CARD_CELLS)
        inside = resized(shape.mask.astype(np.float32), grid) > _INSIDE
        half_depth = resized(np.pad(shape.height * shape.mask, 1), (columns + 1, rows + 1)) / len(shape.mask)
        width = shape.mask.shape[1] / len(shape.mask) * (-1 if self.flip else 1)
        x, y = np.meshgrid(np.linspace(-width / 2, width / 2, columns + 1), np.linspace(1, 0, rows + 1))
        points = np.concatenate([np.dstack([x, y, side * half_depth]).reshape(-1, 3) for side in (-1, 1)])
        corners = np.flatnonzero(np.pad(inside, ((0, 1), (0, 1))))[:, None]
        front = np.concatenate([corners + np.array([0, side, columns + 2]) for side in (1, columns + 1)])
        rim = corners + np.array([0, columns + 2, x.size])  # closes the gap between front and back
        return points.astype(np.float32), np.concatenate([front, front + x.size, rim])


Hull = SolidHull | CardHull
_INSIDE = 0.4  # a cell with more cover than this is part of the hull


@cached(LRUCache(_CACHE_BYTES, getsizeof=lambda found: found.atlas.nbytes), lock=Lock())
def map_of(hull: Hull, toward_light: tuple[float, ...], side: int) -> ShadowMap:
    return shadow_map(*hull.mesh(), np.array(toward_light), side)
