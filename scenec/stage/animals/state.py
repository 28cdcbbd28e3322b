"""An animal, posed and in its coat, as a solid."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar

import numpy as np
from msgspec import Struct

from scenec.assets.mesh import Mesh, mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Rig, SolidPart, Space, Triple
from scenec.assets.rigs import Skin, skin_of
from scenec.base.records import replace
from scenec.knowledge.animals.rows import Body, Row
from scenec.stage.animals.anatomy import Anatomy, anatomy_of
from scenec.stage.animals.fur import with_fur
from scenec.stage.animals.garment import cover_of, with_garment
from scenec.stage.animals.posing import posture_for
from scenec.stage.figures.skeleton import Posture, joints, posed_marks
from scenec.stage.figures.state import PosedAsset
from scenec.stage.solids import SolidState

YOUNG = "young"  # a state of the rig
GARMENT, _WOOLLY = "garment", 0.9
_FLESHY = {"pelvis": 1.0, "spine": 1.0, "chest": 1.0, "thigh": 0.5, "upperarm": 0.5, "neck": 0.5}  # share of the girth
_FATTEST, _MOST_SWOLLEN = 0.3, 1.35  # what is added to its radius, in lengths of the trunk and in radii
_PAUNCH = 3.0  # radii of the belly, over which the girth falls away along the trunk
_FLIP = np.array([-1, 1, 1], dtype=np.float32)
_TWINS = {"_l": "_r", "_r": "_l"}
_SEAT = (0.5, 0.25)  # half the width and length of the surface on its back, in radii of the belly
_TOWARD_THE_CAMERA = 10  # degrees, so that the face of one who looks straight ahead still shows
_WADES, _LEAST_SUNK = 0.75, 0.25  # of the heights of the belly and the back, for one that stands or lies in water
_SIP = 0.085  # of the back's height: how deep a lowered muzzle is in the water
_LEAPS = 0.25  # the rise from which it is clear of the water
_HEADROOM = 3.0  # metres
_LEAST_CLEARANCE = 0.35  # metres under the belly, for anything to be put there


class Looks(Struct, frozen=True):
    texture: int
    dye: Triple = (1.0, 1.0, 1.0)
    is_young: bool = False
    states: tuple[str, ...] = ()  # of the rig, whatever the pose: a collar
    fur: float = 1.0  # the share of its tufts that are grown
    paints: tuple[tuple[str, Triple], ...] = ()  # of parts that are not its coat, by name
    girth: float = 0.0  # 1 for a fat one, and less than 0 for a thin one
    shag: float = 1.0  # times the length of its hair
    garment: Triple | None = None  # the colour of a jumper or a coat that it wears


class AnimalState(SolidState):
    """It is posed to be seen facing the right, or the left if it is mirrored. Its trunk is over its origin."""

    is_one_sided: ClassVar[bool] = True

    def __init__(
        self, rigged: SolidAsset, looks: Looks, row: Row, mouth: float | None = None, mirrored: bool = False
    ) -> None:
        """`mouth` is a height in metres that its mouth should reach."""
        self.rigged, self.looks, self.body, body = rigged, looks, row.body, row.body
        self.anatomy = anatomy_of(rigged, looks.is_young)
        self._mesh, marks = _posed(rigged, replace(looks, texture=0, dye=(1, 1, 1)), body, mouth)
        if mirrored:
            self._mesh = replace(self._mesh, points=self._mesh.points * _FLIP, normals=self._mesh.normals * _FLIP)
            marks = {name[:-2] + _TWINS.get(name[-2:], name[-2:]): point * _FLIP for name, point in marks.items()}
        self.marks = marks
        width, height, depth = np.ptp(self._mesh.points, axis=0).tolist()
        back, belly = float(marks["back"][1]), float(marks["belly"][1])
        wading = min(max(_WADES * belly, _LEAST_SUNK * back), float(marks["nose"][1]) + _SIP * back)
        wading *= body.rise < _LEAPS
        garment = [SolidPart(GARMENT, looks.garment, roughness=_WOOLLY)] if looks.garment else []
        record = replace(
            rigged.record,
            size=(width, height, depth),
            parts=(*(_dressed(part, looks) for part in rigged.record.parts), *garment),
            spaces=self._spaces(),
            waterline=wading if body.afloat is None else _afloat(body, marks),
            turn=row.view - _TOWARD_THE_CAMERA * (not body.head_turn),
            rig=None,
        )
        super().__init__(PosedAsset(rigged.pack, record, rigged))

    @property
    def mesh(self) -> Mesh:
        return self._mesh

    @property
    def anchors(self) -> dict[str, Triple]:
        """Its marks, as people's rows name them. Of a pair it is the middle, since either side may be the near one."""
        found = {name.removesuffix("_l"): name for name in self.marks if not name.endswith("_r")} | {"seat": "back"}
        pairs = {key: (self.marks[name], self.marks.get(f"{key}_r", self.marks[name])) for key, name in found.items()}
        return {key: tuple(((left + right) / 2).tolist()) for key, (left, right) in pairs.items()}

    def _spaces(self) -> tuple[Space, ...]:
        (x, y, z), belly = self.marks["back"].tolist(), float(self.marks["belly"][1])
        radius = float(self.anatomy.radii[self.anatomy.bones["spine"]])
        across, along = (share * radius for share in _SEAT)
        back = Space("surface", (x - across, y, z - along), (x + across, y + _HEADROOM, z + along), "seat")
        beneath = Space("clearance", (x - radius, 0, z - radius), (x + radius, max(belly, 0), z + radius))
        return (back, beneath) if belly > _LEAST_CLEARANCE and not self.body.rise else (back,)


@lru_cache(maxsize=64)
def animal_state(
    rigged: SolidAsset, looks: Looks, row: Row, mouth: float | None = None, mirrored: bool = False
) -> AnimalState:
    """One state for all that are alike, so that what is worked out for one serves the herd."""
    return AnimalState(rigged, looks, row, mouth, mirrored)


def _afloat(body: Body, marks: dict[str, np.ndarray]) -> float:
    """The height of its waterline. Unless it dives, its mouth is clear."""
    back, belly, mouth = (float(marks[name][1]) for name in ("back", "belly", "mouth"))
    level = belly + (body.afloat or 0) * (back - belly)
    return level if body.pitch else min(level, mouth - _SIP * back)


def _dressed(part: SolidPart, looks: Looks) -> SolidPart:
    if part.texture is None:
        return replace(part, color=dict(looks.paints).get(part.name, part.color), only_when=None)
    return replace(part, texture=looks.texture, color=looks.dye, only_when=None)


@lru_cache(maxsize=32)
def _posed(rigged: SolidAsset, looks: Looks, body: Body, mouth: float | None) -> tuple[Mesh, dict[str, np.ndarray]]:
    """The mesh by linear blend skinning, and the marks."""
    rig, anatomy, whole, skin = rigged.record.rig, anatomy_of(rigged, looks.is_young), mesh_of(rigged), skin_of(rigged)
    assert rig is not None
    posture = posture_for(anatomy, body, mouth)
    moves = np.einsum("vb,vbm->vm", skin.weights, _moves(anatomy, posture).take(skin.bones, axis=0)).reshape(-1, 3, 4)
    flesh = _fattened(whole.points, skin, anatomy, looks.girth) if looks.girth else whole.points
    points, normals, fur = (
        np.einsum("vij,vj->vi", moves[..., :3], v) for v in (flesh, whole.normals, skin.fur * np.float32(looks.shag))
    )
    points += moves[..., 3]
    hidden = _hidden_parts(rig, {*body.states, *looks.states, *[YOUNG] * looks.is_young})
    shown = np.array([part.name not in hidden for part in rigged.record.parts])[whole.parts]
    used = np.zeros(len(points), dtype=bool)
    used[whole.triangles[shown]] = True
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + np.float32(1e-9)
    triangles = (used.cumsum(dtype=np.int32) - 1)[whole.triangles[shown]]
    mesh = Mesh(points[used], normals[used], whole.uvs[used], whole.openness[:1, used], triangles, whole.parts[shown])
    middle = (mesh.points.min(axis=0) + mesh.points.max(axis=0)) * np.array([0.5, 0, 0.5], dtype=np.float32)
    cover = cover_of(anatomy, whole.points, skin)[used] if looks.garment else np.full(len(mesh.points), -1.0)
    hairs = round(rig.hairs * looks.fur)
    mesh = with_fur(mesh, fur[used] * (cover < 0)[:, None], whole.points[used], hairs)  # more or less must not move it
    if looks.garment:
        cover = np.pad(cover, (0, len(mesh.points) - len(cover)), constant_values=-1)
        mesh = with_garment(mesh, cover, anatomy, len(rigged.record.parts))
    points = mesh.points - middle
    points[:, 1] = np.maximum(points[:, 1], 0)  # flesh and hair lie flat on the ground
    marks = {name: point - middle for name, point in posed_marks(anatomy.skeleton, posture).items()}
    ends = dict(zip(anatomy.bones, joints(anatomy.skeleton, posture) - middle, strict=True))
    tips = {"paw": ends.get("finger_end_r", ends["toe_end_r"]), "heel": ends["toe_end_r"], "tail": ends["tail_04"]}
    return replace(mesh, points=points), marks | tips


def _fattened(points: np.ndarray, skin: Skin, anatomy: Anatomy, girth: float) -> np.ndarray:
    """The points at rest, moved out from the line of the spine or in to it. The back keeps its height, for a rider."""
    share = np.array([_FLESHY.get(name.partition("_")[0], 0.0) for name in anatomy.bones])[skin.bones]
    _, y, z = anatomy.modelled_heads[anatomy.bones["spine"]]
    radius = anatomy.radii[anatomy.bones["spine"]]
    outward = np.c_[points[:, 0], np.clip(points[:, 1] - y - radius, -2 * radius, 0) / 2, np.zeros(len(points))]
    swell = (skin.weights * share).sum(axis=1) * np.exp(-(((points[:, 2] - z) / (_PAUNCH * radius)) ** 2))
    length = anatomy.modelled_heads[anatomy.bones["chest"], 2] - anatomy.modelled_heads[0, 2]
    girth *= min(_FATTEST * length / radius, _MOST_SWOLLEN)  # a pig or a hen is round already
    return np.asarray(points + outward * girth * swell[:, None], dtype=np.float32)


def _moves(anatomy: Anatomy, posture: Posture) -> np.ndarray:
    """[bone, 12]: the matrix that takes a point of the mesh to its posed place."""
    turns = posture.turns * anatomy.scales[:, None, None]
    shifts = joints(anatomy.skeleton, posture) - np.einsum("bij,bj->bi", turns, anatomy.modelled_heads)
    return np.dstack([turns, shifts]).astype(np.float32).reshape(-1, 12)


def _hidden_parts(rig: Rig, states: set[str]) -> set[str]:
    return {part for name, change in rig.states.items() for part in (change.hides if name in states else change.shows)}
