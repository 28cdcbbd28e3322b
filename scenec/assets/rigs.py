"""How a rigged solid's vertices follow its bones, and the file that holds it."""

from __future__ import annotations

import zipfile
from functools import lru_cache

import numpy as np
from msgspec import Struct, structs

from scenec.assets.damage import damage_in
from scenec.assets.mesh import mesh_of, packed, unpacked
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Rig

INFLUENCES = 4  # bones to a vertex
_LEGS = [f"{bone}_{side}" for bone in ("thigh", "calf", "foot", "toes", "toe_end") for side in "lr"]
_TRUNK = ["pelvis", "spine", "chest", "neck_01", "neck_02", "head", "jaw", *(f"tail_0{n}" for n in range(1, 6))]
_FORELEGS = [f"{bone}_{side}" for bone in ("upperarm", "lowerarm", "hand", "fingers", "finger_end") for side in "lr"]
BONES = {"quadruped": {*_TRUNK, *_LEGS, *_FORELEGS}, "bird": {*_TRUNK, *_LEGS, "wing_l", "wing_r"}}
MARKS = {"mouth", "nose", "crown", "head", "neck", "back", "chest", "belly"}
_FUR_STEPS = 127


class Skin(Struct, frozen=True, eq=False):
    bones: np.ndarray  # [vertex, INFLUENCES]
    weights: np.ndarray  # [vertex, INFLUENCES]; each row sums to 1
    fur: np.ndarray  # [vertex, 3]: the way that the hair lies there, times its length in metres


def skin_bytes(skin: Skin) -> bytes:
    longest = max(float(np.abs(skin.fur).max()), 1e-6)
    arrays = {
        "bones": skin.bones.astype(np.uint8).T,
        "weights": np.rint(skin.weights * 255).astype(np.uint8).T,
        "fur": np.rint(skin.fur / longest * _FUR_STEPS).astype(np.int8).T,
        "longest": np.array([longest], dtype=np.float32),
    }
    return packed(arrays)


@lru_cache(maxsize=16)
def skin_of(asset: SolidAsset) -> Skin:
    rig, count = asset.record.rig, len(mesh_of(asset).points)
    assert rig is not None
    with damage_in(asset.pack.folder / asset.rig_file):
        try:
            arrays = unpacked(asset.pack.read(asset.rig_file))
            weights = arrays["weights"].T.astype(np.float32)
            fur = arrays["fur"].T.astype(np.float32) * np.float32(arrays["longest"][0] / _FUR_STEPS)
            skin = Skin(arrays["bones"].T.astype(np.uint8), weights / np.maximum(weights.sum(axis=1)[:, None], 1), fur)
        except (zipfile.BadZipFile, EOFError, IndexError, MemoryError) as problem:
            raise ValueError(problem) from None
        _check(skin, rig, count)
        return skin


def _check(skin: Skin, rig: Rig, count: int) -> None:
    if [array.shape for array in structs.astuple(skin)] != [(count, INFLUENCES), (count, INFLUENCES), (count, 3)]:
        raise ValueError("its arrays do not agree in size with the mesh")
    if skin.bones.max() >= len(rig.bones) or not (np.isfinite(skin.fur).all() and np.isfinite(skin.weights).all()):
        raise ValueError("it names a bone that is not there, or holds a number that is not finite")
    if missing := sorted(BONES[rig.kind] - {bone.name for bone in rig.bones} | MARKS - rig.marks.keys()):
        raise ValueError(f"its rig lacks {', '.join(missing)}")
