"""The distance of every pixel from the camera's plane."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.pixels import depth_map
from scenec.assets.plain import PlainAsset
from scenec.knowledge.places import SKY
from scenec.layout.placed import Layout
from scenec.layout.view import View
from scenec.layout.visibility import silhouette_of
from scenec.stage.screen import overlap

FARTHEST = 65_535  # millimetres; the sky, and all that is farther off than this


def depth_png(layout: Layout) -> bytes:
    """Return a 16-bit picture of millimetres."""
    view = layout.view
    nearest = np.full(view.canvas[::-1], np.inf, dtype=np.float32)
    for shape in (silhouette_of(placed, view.camera) for placed in layout.placed):
        if meeting := overlap(shape.box, (0, 0, *view.canvas)):
            own, there = meeting
            distance = shape.distance[own] if isinstance(shape.distance, np.ndarray) else np.float32(shape.distance)
            np.copyto(nearest[there], distance, where=shape.covered[own] & (distance < nearest[there]))
    metres = np.where(nearest * 1000 < FARTHEST, nearest, _of_backdrop(view))
    return cv2.imencode(".png", np.clip(metres * 1000, 1, FARTHEST).round().astype(np.uint16))[1].tobytes()


def _of_backdrop(view: View) -> np.ndarray:
    """A rendered backdrop has its own. Of a photo, only the ground and a wall are known."""
    asset, (width, height) = view.option.backdrop.asset, view.canvas
    if asset and asset.record.depth:
        scale = view.lens * view.camera_height / asset.record.camera_height
        return np.asarray(_enlarged(view.sampled(depth_map(asset)), view) * scale)
    drop = np.arange(height)[:, None] + 0.5 - view.horizon
    ground = np.where(drop > 0, view.camera_height * view.focal / np.maximum(drop, 1e-6), np.inf)
    metres = np.minimum(np.broadcast_to(ground, (height, width)), view.wall_distance or np.inf)
    if isinstance(asset, PlainAsset):
        return np.asarray(metres)
    return np.where(_enlarged(view.mask((SKY,)).astype(np.uint8), view), np.inf, metres)


def _enlarged(cells: np.ndarray, view: View) -> np.ndarray:
    rows, columns = ((np.arange(side) / view.cell).astype(int) for side in view.canvas[::-1])
    return np.asarray(cells[np.ix_(rows, columns)])
