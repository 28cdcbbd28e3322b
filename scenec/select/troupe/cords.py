"""A lead or a kite's string as a thin solid, which is drawn, hidden and labelled as any other is."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scenec.assets.mesh import Mesh
from scenec.assets.reader import FigureAsset
from scenec.assets.records import Solid, SolidPart
from scenec.ir import Object
from scenec.knowledge import lexicon
from scenec.knowledge.deeds import CORD
from scenec.select.cast import Actor, Role
from scenec.select.figures import solid_figure
from scenec.stage.acting.records import Cord
from scenec.stage.figures.state import PosedAsset
from scenec.stage.solids import SolidState

_RADIUS = 0.008  # metres
_RINGS, _SIDES = 13, 5
_PART = SolidPart(CORD, color=(0.62, 0.12, 0.1))


class _CordState(SolidState):
    def __init__(self, figure: FigureAsset, mesh: Mesh) -> None:
        self._mesh = mesh
        width, height, depth = np.ptp(mesh.points, axis=0).tolist()
        record = Solid(figure.record.id, CORD, (width, height, depth), figure.record.credit, (_PART,), has_front=False)
        super().__init__(PosedAsset(figure.pack, record, figure))

    @property
    def mesh(self) -> Mesh:
        return self._mesh


def cord_actor(owner: Role, cords: Sequence[Cord], figure: FigureAsset) -> Actor:
    """In its owner's frame. It counts as a part of the figure's asset."""
    name = f"{owner.name}.{CORD}"
    role = Role(name, Object(name, CORD, span=owner.thing.span), lexicon.noun(CORD), 1, 1)
    state = _CordState(figure, _tubes(cords))
    return Actor(role, solid_figure(state), f"implied by what {owner.name} does", lacks=frozenset())


def _tubes(cords: Sequence[Cord]) -> Mesh:
    along, around = np.linspace(0, 1, _RINGS)[:, None], np.linspace(0, 2 * np.pi, _SIDES, endpoint=False)[:, None]
    ring = np.arange(_RINGS - 1)[:, None] * _SIDES
    here, beside = (ring + np.arange(_SIDES)).ravel(), (ring + (np.arange(_SIDES) + 1) % _SIDES).ravel()
    faces = np.concatenate([np.c_[here, beside, here + _SIDES], np.c_[beside, beside + _SIDES, here + _SIDES]])
    points, normals = [], []
    for cord in cords:
        way = np.subtract(cord.end, cord.start)
        middles = cord.start + along * way - 4 * along * (1 - along) * (0, cord.sag, 0)
        _, first, second = np.linalg.svd(way[None])[2]  # two directions square to it
        outward = np.cos(around) * first + np.sin(around) * second
        points.append((middles[:, None] + _RADIUS * outward).reshape(-1, 3))
        normals.append(np.tile(outward, (_RINGS, 1)))
    count = len(cords) * _RINGS * _SIDES
    triangles = np.concatenate([faces + i * _RINGS * _SIDES for i in range(len(cords))]).astype(np.int32)
    return Mesh(
        np.concatenate(points).astype(np.float32),
        np.concatenate(normals).astype(np.float32),
        np.zeros((count, 2), dtype=np.float32),
        np.ones((1, count), dtype=np.float32),
        triangles,
        np.zeros(len(triangles), dtype=np.uint8),
    )
