"""Where the face of a person or an animal is in the picture."""

from __future__ import annotations

import numpy as np

from scenec.assets.records import Rect
from scenec.layout.placed import Placed
from scenec.stage.animals.state import AnimalState
from scenec.stage.camera import Camera
from scenec.stage.depth_buffer import NEAREST
from scenec.stage.figures.state import FigureState
from scenec.stage.solids import turning

_OF_THE_FACE = 5  # the nose, the eyes and the ears are the first keypoints
_HEAD = 0.68, 0.86, 0.8  # to each side, up and down from their middle, in distances between the ears
_ABOUT_THE_HEAD = 0.2  # of a card's longer side
_ABOUT_THE_MUZZLE = 0.7  # of the distance from the nose to the crown
_UPRIGHT = 1.5  # a body that is this many times as high as it is wide has its head on top


def face_of(placed: Placed, camera: Camera) -> Rect | None:
    """Return the left, top, right and bottom of a face, generously where it is not known, or None for a mere thing."""
    if not placed.actor.role.is_alive:
        return None
    figure, (x, y, width, height) = placed.actor.figure, placed.box
    if isinstance(figure.solid, FigureState) and placed.actor.role.noun.kind == "person":
        return _of_figure(figure.solid, placed, camera)
    if isinstance(figure.solid, AnimalState):
        return _of_animal(figure.solid, placed, camera)
    if figure.anchors.face:
        return placed.on_canvas(figure.anchors.face)
    if figure.anchors.head:
        column, row, _, _ = placed.on_canvas((*figure.anchors.head, *figure.anchors.head))
        reach = _ABOUT_THE_HEAD * max(width, height)
        return column - reach, max(y, row - reach), column + reach, row + reach
    if height > _UPRIGHT * width:
        return x, y, x + width, y + height / 3
    left, right = {-1: (0, 0.4), 1: (0.6, 1)}.get(placed.heading, (0, 1))
    return x + left * width, y, x + right * width, y + 0.6 * height


def _of_figure(state: FigureState, placed: Placed, camera: Camera) -> Rect:
    pose = placed.pose
    points = state.keypoints[:_OF_THE_FACE] @ turning(pose.turn) * pose.scale + pose[:3]
    x, y, z = points.mean(axis=0)
    column, row = camera.project(x, y, max(z, NEAREST))
    side, up, down = np.array(_HEAD) * np.linalg.norm(points[3] - points[4]) * camera.focal / max(z, NEAREST)
    return float(column - side), float(row - up), float(column + side), float(row + down)


def _of_animal(state: AnimalState, placed: Placed, camera: Camera) -> Rect:
    pose = placed.pose
    nose, crown = np.array([state.marks["nose"], state.marks["crown"]]) @ turning(pose.turn) * pose.scale + pose[:3]
    x, y, z = (nose + crown) / 2
    column, row = camera.project(x, y, max(z, NEAREST))
    reach = _ABOUT_THE_MUZZLE * np.linalg.norm(nose - crown) * camera.focal / max(z, NEAREST)
    return float(column - reach), float(row - reach), float(column + reach), float(row + reach)
