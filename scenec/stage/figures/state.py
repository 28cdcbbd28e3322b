"""A figure, built and posed, as a solid."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.reader import FigureAsset, SolidAsset
from scenec.assets.records import Solid
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.look import Look
from scenec.stage.figures.skeleton import Posture, joints, posed_marks
from scenec.stage.figures.skinning import dressed, posed
from scenec.stage.solids import SolidState

_AWASH, _WADING = 0.03, 0.33  # of stature
_KEY_MARKS = ("nose", "eye_l", "eye_r", "ear_l", "ear_r")
_KEY_BONES = tuple(
    f"{bone}_{side}" for bone in ("upperarm", "lowerarm", "hand", "thigh", "calf", "foot") for side in "lr"
)


class PosedAsset(SolidAsset, frozen=True, eq=False, dict=True):
    """One person or animal in one posture. Its name, credit, files and digest are the figure's."""

    figure: FigureAsset | SolidAsset

    @property
    def pictures(self) -> tuple[str, ...]:
        return self.figure.pictures

    def texture_file(self, number: int) -> str:
        return self.figure.texture_file(number)

    @cached_property
    def digest(self) -> str:
        return self.figure.digest


class FigureState(SolidState):
    """Its parts already have their colours, so it is drawn with no paints."""

    def __init__(self, figure: FigureAsset, look: Look, posture: Posture, is_in_water: bool = False) -> None:
        self.figure, self.look, self.posture = figure, look, posture
        self._mesh = posed(figure, look, posture)
        width, height, depth = np.ptp(self._mesh.points, axis=0).tolist()
        record, parts = figure.record, dressed(figure, look, posture.expression).parts
        waterline = self._waterline() if is_in_water else None
        solid = Solid(record.id, record.noun, (width, height, depth), record.credit, parts, waterline=waterline)
        super().__init__(PosedAsset(figure.pack, solid, figure))

    @property
    def mesh(self) -> Mesh:
        return self._mesh

    def _waterline(self) -> float:
        """Over the hips of one who swims or sits, and over the knees of one who wades. One who jumps is clear of it."""
        stature = float(skeleton_of(self.figure, self.look).marks["crown"][1][1])
        is_airborne = self._mesh.points[:, 1].min() > _AWASH * stature
        return 0.0 if is_airborne else min(float(self.posture.pelvis[1]) + _AWASH * stature, _WADING * stature)

    @property
    def keypoints(self) -> np.ndarray:
        """COCO's 17, as [point, 3] in the figure's frame."""
        skeleton = skeleton_of(self.figure, self.look)
        marks, heads = posed_marks(skeleton, self.posture), joints(skeleton, self.posture)
        return np.array([*map(marks.__getitem__, _KEY_MARKS), *heads[list(map(skeleton.names.index, _KEY_BONES))]])
