"""COCO's 17 keypoints of a posed person, in the picture."""

from __future__ import annotations

import numpy as np

from scenec.layout.placed import Layout, Placed
from scenec.layout.visibility import owner_map
from scenec.stage.depth_buffer import NEAREST
from scenec.stage.figures.state import FigureState

OFF_THE_CANVAS, HIDDEN, VISIBLE = range(3)  # COCO's visibility flags
OF_THE_FACE = 5  # the nose, the eyes and the ears come first
NAMES = (
    "nose",
    *(f"{side}_{part}" for part in ("eye", "ear", "shoulder", "elbow", "wrist") for side in ("left", "right")),
    *(f"{side}_{part}" for part in ("hip", "knee", "ankle") for side in ("left", "right")),
)
SKELETON = (  # COCO's, which counts from 1
    *((16, 14), (14, 12), (17, 15), (15, 13), (12, 13), (6, 12), (7, 13), (6, 7), (6, 8), (7, 9), (8, 10), (9, 11)),
    *((2, 3), (1, 2), (1, 3), (2, 4), (3, 5), (4, 6), (5, 7)),
)
_BEHIND_THE_HEAD = 0.25  # of the distance between the ears


def keypoints_of(layout: Layout, owner: np.ndarray | None = None) -> dict[str, list[list[float]]]:
    """[x, y, visibility] by each figure's name. Another thing can hide a joint, but the person's own limbs cannot."""
    people = [(number, placed) for number, placed in enumerate(layout.placed) if _state(placed)]
    if owner is None:
        owner = owner_map(layout.placed, layout.view.camera) if people else np.zeros((0, 0))
    return {placed.name: _keypoints(placed, layout, owner, number) for number, placed in people}


def _state(placed: Placed) -> FigureState | None:
    state = placed.actor.figure.solid
    return state if isinstance(state, FigureState) else None


def _keypoints(placed: Placed, layout: Layout, owner: np.ndarray, number: int) -> list[list[float]]:
    state, (width, height) = _state(placed), layout.view.canvas
    assert state is not None
    points = placed.on_stage(state.keypoints)
    columns, rows = layout.view.camera.project(points[:, 0], points[:, 1], np.maximum(points[:, 2], NEAREST))
    ears = points[3:OF_THE_FACE]
    is_averted = points[:, 2] > ears[:, 2].mean() + _BEHIND_THE_HEAD * np.linalg.norm(ears[0] - ears[1])
    found: list[list[float]] = []
    for i, (x, y) in enumerate(zip(columns.tolist(), rows.tolist(), strict=True)):
        if 0 <= x < width and 0 <= y < height:
            is_hidden = owner[int(y), int(x)] not in (number, -1) or (i < OF_THE_FACE and is_averted[i])
            found.append([round(x, 1), round(y, 1), HIDDEN if is_hidden else VISIBLE])
        else:
            found.append([0, 0, OFF_THE_CANVAS])
    return found
