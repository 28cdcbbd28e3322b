"""The dark hollow that a foot presses into grass, sand or snow."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.render.patch import Patch
from scenec.render.shadows.sheet import Sheet
from scenec.stage.camera import Camera
from scenec.stage.solids import PosedSolid

_ACROSS, _DOWN = 0.7, 0.28  # deviations of its blur, in depths
_RAISED = 0.5  # in depths: it lies on top of the ground, where the foot goes in
_DARKNESS, _SATURATION = (0.16, 0.24), 4.5  # the first is the least, and what the gloomiest ground adds
_CELL, _SPREAD = 0.4, 3  # in depths, and in deviations
SHALLOWEST_DENT = 1.5  # pixels
_NEAREST = 0.25  # of a solid's distance; a nearer part of it is far out of the frame
_PLACES, _MOST_ALONG_AN_EDGE = 3000, 64


def soles_of(solid: PosedSolid, height: float, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """Return the columns and rows of the ground beneath the solid's edges that are lower than `height`."""
    points, triangles = solid.points, solid.state.mesh.triangles
    is_low = (points[:, 1] < height) & (points[:, 2] > _NEAREST * solid.pose.z)
    edges = triangles[is_low[triangles[:, 0]] | is_low[triangles[:, 1]]][:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    start, end = points[edges[is_low[edges].all(axis=1)].T]
    steps = np.linspace(0, 1, min(1 + _PLACES // (len(start) + 1), _MOST_ALONG_AN_EDGE))[:, None, None]
    x, _, z = (start + steps * (end - start)).reshape(-1, 3).T
    return camera.project(x, 0, z)


def dent_under(
    columns: np.ndarray, rows: np.ndarray, depth: float, gloom: float, canvas: tuple[int, int]
) -> Patch | None:
    """Return the darkness round the places where something stands, sunk by `depth` pixels."""
    if not len(columns):
        return None
    across, down, rows = _ACROSS * depth, _DOWN * depth, rows - _RAISED * depth
    margins = _SPREAD * across, _SPREAD * down
    bounds = columns.min() - margins[0], rows.min() - margins[1], columns.max() + margins[0], rows.max() + margins[1]
    sheet = Sheet.over(bounds, _CELL * depth)
    pressed = np.zeros(sheet.shape, np.float32)
    pressed[sheet.rows(rows), sheet.columns(columns)] = 1
    soft = sheet.softened(cv2.dilate(pressed, np.ones((2, 2), np.uint8)), across, down)
    return sheet.on_canvas((_DARKNESS[0] + _DARKNESS[1] * gloom) * (1 - np.exp(-_SATURATION * soft)), canvas)
