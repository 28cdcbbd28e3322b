"""An animal's bones at rest, grown or young."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from msgspec import Struct

from scenec.assets.reader import SolidAsset
from scenec.assets.rigs import skin_of
from scenec.stage.figures.skeleton import Skeleton

_YOUNG_HEAD, _YOUNG_TAIL = 1.32, 0.75  # of their grown size beside the body


class Anatomy(Struct, frozen=True, eq=False):
    skeleton: Skeleton
    bones: dict[str, int]
    radii: np.ndarray
    scales: np.ndarray  # of each bone's flesh, about its head
    modelled_heads: np.ndarray  # where the mesh has them
    gape: float

    def head(self, bone: str) -> np.ndarray:
        return np.asarray(self.skeleton.heads[self.bones[bone]])

    @property
    def height(self) -> float:
        """Of the hips."""
        return float(self.skeleton.heads[0, 1])


@lru_cache(maxsize=32)
def anatomy_of(asset: SolidAsset, is_young: bool) -> Anatomy:
    rig = asset.record.rig
    assert rig is not None
    skin_of(asset)  # which checks that the rig has every bone
    names, parents = tuple(bone.name for bone in rig.bones), tuple(bone.parent for bone in rig.bones)
    modelled = np.array([bone.head for bone in rig.bones])
    own = {"head": _YOUNG_HEAD, "tail_01": _YOUNG_TAIL} if is_young else {}
    heads, scales = modelled.copy(), np.ones(len(names))
    for bone, parent in list(enumerate(parents))[1:]:
        scales[bone] = own.get(names[bone], scales[parent])
        heads[bone] = heads[parent] + scales[parent] * (modelled[bone] - modelled[parent])
    marks = {name: (b, heads[b] + scales[b] * (point - modelled[b])) for name, (b, point) in rig.marks.items()}
    radii = np.array([bone.radius for bone in rig.bones]) * scales
    bones = {name: number for number, name in enumerate(names)}
    return Anatomy(Skeleton(names, parents, heads, heads, marks), bones, radii, scales, modelled, rig.gape)
