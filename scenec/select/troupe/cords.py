"""A lead, a stream of water or a heap of suds as a solid, which is drawn, hidden and labelled as any other is."""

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
from scenec.stage.acting.rotations import cross, length, unit
from scenec.stage.display import Paint
from scenec.stage.figures.state import PosedAsset
from scenec.stage.solids import SolidState

_RINGS, _SIDES = 13, 5
_BALL_RINGS, _BALL_SIDES = 7, 12
_LAY, _MOST_LAYS, _RINGS_A_LAY = 0.09, 40, 6  # metres in which a rope's strands go once round
_LEAST_SAG = 0.05  # of a rope's length
_SWAY = 0.06  # of a wavy line's length
_SHADED = 0.72  # of its colour, for the second strand
_ASKEW = (0.0, 0.01, 0.0)  # so that a strand straight toward the camera has a direction across it
_THINNEST = 0.25  # of its radius, at the ends of a stroke


class _CordState(SolidState):
    def __init__(self, figure: FigureAsset | SolidAsset, mesh: Mesh, look: LineLook) -> None:
        self._mesh = mesh
        width, height, depth = np.ptp(mesh.points, axis=0).tolist()
        red, green, blue = (_SHADED * each for each in look.colour)
        colours = (look.colour, *[(red, green, blue)] * look.is_laid, *look.others)
        parts = tuple(SolidPart(look.noun, colour, glow=look.glow) for colour in colours)
        record = Solid(
            figure.record.id, look.noun, (width, height, depth), figure.record.credit, parts, has_front=False
        )
        super().__init__(PosedAsset(figure.pack, record, figure))

    @property
    def mesh(self) -> Mesh:
        return self._mesh


def cord_actors(
    owner: Role,
    cords: Sequence[Cord],
    turn: float,
    figure: FigureAsset | SolidAsset,
    poured: Paint | None = None,
    dye: Paint | None = None,
) -> Iterator[Actor]:
    """One for each noun, in the frame of their owner, who is turned so. Each counts as a part of the figure's asset."""
    looks = {LINE_LOOKS[cord.kind].noun: LINE_LOOKS[cord.kind] for cord in cords}
    to_camera = np.array(on_stage((0, 0, -1), turn))
    for noun, look in looks.items():
        if look.is_drawn_only and figure.pack.name != CLIPART:
            continue
        if paint := (look.is_poured and poured) or (look.is_dyed and dye):
            look = look._replace(colour=(paint[0] / 255, paint[1] / 255, paint[2] / 255))
        name = prop_name(owner.name, noun)
        role = Role(name, Object(name, noun, span=owner.thing.span), lexicon.noun(CORD), 1, 1)
        own = (cord for cord in cords if LINE_LOOKS[cord.kind].noun == noun)
        if look.form == "strands":
            mesh = _tubes([each for cord in own for each in _strands(cord, to_camera)], look, to_camera)
        else:
            mesh = _effect(list(own), look, to_camera)
        state = _CordState(figure, mesh, look)
        reason = f"implied by what {owner.name} does"
        yield Actor(role, solid_figure(state), reason, lacks=frozenset(), is_listed=look.is_a_prop)


def _effect(cords: Sequence[Cord], look: LineLook, to_camera: np.ndarray) -> Mesh:
    from scenec.stage.acting.effects import drawing_of
    from scenec.stage.states.additions import joined

    drawings = [drawing_of(look, np.array(cord.start), np.array(cord.end), to_camera) for cord in cords]
    strokes = (stroke for drawing in drawings for stroke in drawing.strokes)
    tubes = (_tubes([points], look._replace(radius=radius), to_camera) for points, radius in strokes)
    return joined(_balls(np.concatenate([drawing.balls for drawing in drawings]), 1 + len(look.others)), *tubes)


def _balls(balls: np.ndarray, colours: int) -> Mesh:
    """From [ball, middle or radii, 3]. They take the parts in turn."""
    from scenec.stage.states.additions import sheet

    rise, turn = np.meshgrid(np.linspace(0, np.pi, _BALL_RINGS), np.linspace(0, 2 * np.pi, _BALL_SIDES, endpoint=False))
    outward = np.dstack([np.sin(rise) * np.cos(turn), np.cos(rise), np.sin(rise) * np.sin(turn)]).swapaxes(0, 1)
    one, numbers = sheet(outward, outward, outward[..., :2], np.ones(rise.size), 0, True), np.arange(len(balls))
    points = (balls[:, :1] + one.points * balls[:, 1:]).reshape(-1, 3).astype(np.float32)
    normals = (one.normals / balls[:, 1:]).reshape(-1, 3)
    return Mesh(
        points,
        (normals / np.linalg.norm(normals, axis=1, keepdims=True)).astype(np.float32),
        0 * points[:, :2],
        np.ones((1, len(points)), dtype=np.float32),
        (one.triangles + numbers[:, None, None] * len(one.points)).reshape(-1, 3).astype(np.int32),
        (numbers % colours).repeat(len(one.triangles)).astype(np.uint8),
    )


def _strands(cord: Cord, to_camera: np.ndarray) -> Iterator[np.ndarray]:
    """The middles of each strand's rings. Strands lie side by side as the camera sees them."""
    look, way = LINE_LOOKS[cord.kind], np.subtract(cord.end, cord.start)
    lays = min((length(way) + 2 * abs(cord.sag)) / _LAY, _MOST_LAYS) * look.is_laid
    along = np.linspace(0, 1, max(_RINGS, round(lays * _RINGS_A_LAY)))[:, None]
    sag = cord.sag or _LEAST_SAG * length(way) * look.is_laid
    middles = cord.start + along * way - 4 * along * (1 - along) * (0, sag, 0)
    if look.is_laid:
        angles = 2 * np.pi * lays * along
        round_it = look.radius * (np.cos(angles) * _across(middles, to_camera) + np.sin(angles) * to_camera)
        return iter((middles + round_it, middles - round_it))
    aside = unit(cross(way, to_camera))
    middles = middles + aside * _SWAY * length(way) * np.sin(2 * np.pi * look.waves * along)
    apart = aside * np.interp(along, (0, 1), look.apart)
    return (middles + apart * (strand - (look.strands - 1) / 2) for strand in range(look.strands))


def _across(middles: np.ndarray, to_camera: np.ndarray) -> np.ndarray:
    """At each ring, the direction that is square to the strand and to the line of sight."""
    ways = np.cross(np.gradient(middles, axis=0), to_camera + _ASKEW)
    return np.asarray(ways / np.maximum(np.linalg.norm(ways, axis=1, keepdims=True), 1e-9))


def _tubes(strands: Sequence[np.ndarray], look: LineLook, to_camera: np.ndarray) -> Mesh:
    """Every second strand of a laid rope is its second part."""
    around = np.linspace(0, 2 * np.pi, _SIDES, endpoint=False)[:, None]
    points, normals, triangles, parts, count = [], [], [], [], 0
    for number, middles in enumerate(strands):
        rings = len(middles)
        ring = count + np.arange(rings - 1)[:, None] * _SIDES
        here, beside = (ring + np.arange(_SIDES)).ravel(), (ring + (np.arange(_SIDES) + 1) % _SIDES).ravel()
        triangles += [np.c_[here, beside, here + _SIDES], np.c_[beside, beside + _SIDES, here + _SIDES]]
        parts.append(np.full(2 * len(here), number % 2 * look.is_laid))
        first = _across(middles, to_camera)
        second = np.cross(np.gradient(middles, axis=0), first)
        second /= np.maximum(np.linalg.norm(second, axis=1, keepdims=True), 1e-9)
        outward = np.cos(around) * first[:, None] + np.sin(around) * second[:, None]
        tapers = look.tapers or look.is_drawn_only
        taper = np.maximum(np.sin(np.linspace(0, np.pi, rings)), _THINNEST) if tapers else np.ones(rings)
        points.append((middles[:, None] + look.radius * taper[:, None, None] * outward).reshape(-1, 3))
        normals.append(outward.reshape(-1, 3))
        count += rings * _SIDES
    return Mesh(
        np.concatenate(points).astype(np.float32),
        np.concatenate(normals).astype(np.float32),
        np.zeros((count, 2), dtype=np.float32),
        np.ones((1, count), dtype=np.float32),
        np.concatenate(triangles).astype(np.int32),
        np.concatenate(parts).astype(np.uint8),
    )
