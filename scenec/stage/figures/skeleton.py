"""A body's bones at rest, and a posture of them.

The frame is a solid's: metres, y up, +z the way the figure faces, +x its own left, the origin on the ground beneath it.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from msgspec import Struct

from scenec.assets.records import Triple


class Skeleton(Struct, frozen=True, eq=False):
    """MakeHuman's game_engine rig, with its names. Parents come before their children, and the pelvis is first."""

    names: tuple[str, ...]
    parents: tuple[int, ...]  # -1 for the pelvis
    heads: np.ndarray  # [bone, 3]
    tails: np.ndarray  # [bone, 3]
    marks: Mapping[str, tuple[int, np.ndarray]]  # a bone, and a point on the skin at rest that moves with it


class Posture(Struct, frozen=True, eq=False):
    """A point at rest goes to its bone's posed head + turns[bone] @ (point - its bone's head at rest)."""

    turns: np.ndarray  # [bone, 3, 3]: each bone's rotation from rest, in the figure's frame and not its parent's
    pelvis: np.ndarray  # where the pelvis's head is
    expression: str = ""
    gaze: Triple | None = None  # the point that the eyes look at
    is_astride: bool = False  # someone is between the knees, so a skirt is gathered back


def at_rest(skeleton: Skeleton) -> Posture:
    """The posture in which no bone is turned."""
    return Posture(np.tile(np.eye(3), (len(skeleton.names), 1, 1)), skeleton.heads[0])


def joints(skeleton: Skeleton, posture: Posture) -> np.ndarray:
    """The posed head of each bone, as [bone, 3]."""
    posed = np.empty((len(skeleton.names), 3))
    for bone, parent in enumerate(skeleton.parents):
        if parent < 0:
            posed[bone] = posture.pelvis
        else:
            posed[bone] = posed[parent] + posture.turns[parent] @ (skeleton.heads[bone] - skeleton.heads[parent])
    return posed


def posed_marks(skeleton: Skeleton, posture: Posture) -> dict[str, np.ndarray]:
    """Where each mark is in that posture."""
    heads = joints(skeleton, posture)
    return {
        name: heads[bone] + posture.turns[bone] @ (point - skeleton.heads[bone])
        for name, (bone, point) in skeleton.marks.items()
    }
