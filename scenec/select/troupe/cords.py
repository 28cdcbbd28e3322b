"""A lead, a string or a stream of water as a thin solid, which is drawn, hidden and labelled as any other is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from scenec.assets.library import CLIPART
from scenec.assets.mesh import Mesh
from scenec.assets.reader import FigureAsset, SolidAsset
from scenec.assets.records import Solid, SolidPart
from scenec.ir import Object
from scenec.knowledge import lexicon
from scenec.knowledge.actions.lines import LINE_LOOKS, LineLook
from scenec.knowledge.deeds import CORD
from scenec.select.cast import Actor, Role
from scenec.select.figures import solid_figure
from scenec.select.troupe.floor_plan import on_stage
from scenec.select.troupe.props import prop_name
from scenec.stage.acting.records import Cord
from scenec.stage.acting.rotations import cross, unit
from scenec.stage.display import Paint
from scenec.stage.figures.state import PosedAsset
from scenec.stage.solids import SolidState

_RINGS, _SIDES = 13, 5
_THINNEST = 0.25  # of its radius, at the ends of a stroke


class _CordState(SolidState):
    def __init__(self, figure: FigureAsset | SolidAsset, mesh: Mesh, look: LineLook) -> None:
        self._mesh = mesh
        width, height, depth = np.ptp(mesh.points, axis=0).tolist()
        parts = (SolidPart(look.noun, look.colour),)
        record = Solid(
            figure.record.id, look.noun, (width, height, depth), figure.record.credit, parts, has_front=False
        )
        super().__init__(PosedAsset(figure.pack, record, figure))

    @property
    def mesh(self) -> Mesh:
        return self._mesh


def cord_actors(
    owner: Role, cords: Sequence[Cord], turn: float, figure: FigureAsset | SolidAsset, poured: Paint | None = None
) -> Iterator[Actor]:
    """One for each noun, in the frame of their owner, who is turned so. Each counts as a part of the figure's asset."""
    looks = {LINE_LOOKS[cord.kind].noun: LINE_LOOKS[cord.kind] for cord in cords}
    to_camera = np.array(on_stage((0, 0, -1), turn))
    for noun, look in looks.items():
        if look.is_drawn_only and figure.pack.name != CLIPART:
            continue
        if look.is_poured and poured:
            look = look._replace(colour=(poured[0] / 255, poured[1] / 255, poured[2] / 255))
        name = prop_name(owner.name, noun)
        role = Role(name, Object(name, noun, span=owner.thing.span), lexicon.noun(CORD), 1, 1)
        own = (cord for cord in cords if LINE_LOOKS[cord.kind].noun == noun)
        state = _CordState(figure, _tubes([each for cord in own for each in _strands(cord, to_camera)], look), look)
        reason = f"implied by what {owner.name} does"
        yield Actor(role, solid_figure(state), reason, lacks=frozenset(), is_listed=look.is_a_prop)


def _strands(cord: Cord, to_camera: np.ndarray) -> Iterator[np.ndarray]:
    """The middles of each strand's rings. Strands lie side by side as the camera sees them."""
    look, along, way = LINE_LOOKS[cord.kind], np.linspace(0, 1, _RINGS)[:, None], np.subtract(cord.end, cord.start)
    middles = cord.start + along * way - 4 * along * (1 - along) * (0, cord.sag, 0)
    apart = unit(cross(way, to_camera)) * np.interp(along, (0, 1), look.apart)
    return (middles + apart * (strand - (look.strands - 1) / 2) for strand in range(look.strands))


def _tubes(strands: Sequence[np.ndarray], look: LineLook) -> Mesh:
    around = np.linspace(0, 2 * np.pi, _SIDES, endpoint=False)[:, None]
    ring = np.arange(_RINGS - 1)[:, None] * _SIDES
    here, beside = (ring + np.arange(_SIDES)).ravel(), (ring + (np.arange(_SIDES) + 1) % _SIDES).ravel()
    faces = np.concatenate([np.c_[here, beside, here + _SIDES], np.c_[beside, beside + _SIDES, here + _SIDES]])
    taper = np.maximum(np.sin(np.linspace(0, np.pi, _RINGS)), _THINNEST) if look.is_drawn_only else np.ones(_RINGS)
    points, normals = [], []
    for middles in strands:
        _, first, second = np.linalg.svd(middles[-1:] - middles[:1])[2]  # two directions square to it
        outward = np.cos(around) * first + np.sin(around) * second
        points.append((middles[:, None] + look.radius * taper[:, None, None] * outward).reshape(-1, 3))
        normals.append(np.tile(outward, (_RINGS, 1)))
    count = len(strands) * _RINGS * _SIDES
    triangles = np.concatenate([faces + i * _RINGS * _SIDES for i in range(len(strands))]).astype(np.int32)
    return Mesh(
        np.concatenate(points).astype(np.float32),
        np.concatenate(normals).astype(np.float32),
        np.zeros((count, 2), dtype=np.float32),
        np.ones((1, count), dtype=np.float32),
        triangles,
        np.zeros(len(triangles), dtype=np.uint8),
    )
