"""Left for right."""

from __future__ import annotations

import numpy as np

from scenec.assets.records import Triple
from scenec.base.records import replace
from scenec.knowledge.actions import Role
from scenec.stage.acting.records import Performer, Placement, Prop, Tableau
from scenec.stage.figures.skeleton import Posture, Skeleton

_FLIP = np.array([-1, 1, 1], dtype=np.float32)
_OTHER_SIDE = {"_l": "_r", "_r": "_l"}


def mirrored_prop(prop: Prop) -> Prop:
    spaces = (replace(s, low=(-s.high[0], *s.low[1:]), high=(-s.low[0], *s.high[1:])) for s in prop.spaces)
    marks = {name: _flipped(point) for name, point in prop.marks.items()}
    surface = prop.surface and prop.surface._replace(
        points=prop.surface.points * _FLIP, normals=prop.surface.normals * _FLIP, soft=prop.surface.soft * _FLIP
    )
    return replace(prop, grips=tuple(map(_flipped, prop.grips)), spaces=tuple(spaces), marks=marks, surface=surface)


def mirrored_tableau(tableau: Tableau, skeletons: dict[Role, Skeleton]) -> Tableau:
    return replace(
        tableau,
        postures={role: _mirrored_posture(posture, skeletons[role]) for role, posture in tableau.postures.items()},
        placements={role: mirrored_placement(place) for role, place in tableau.placements.items()},
        view=-tableau.view,
        lines=tuple(line._replace(start=_flipped(line.start), end=_flipped(line.end)) for line in tableau.lines),
    )


def mirrored_placement(place: Placement) -> Placement:
    return place._replace(x=-place.x, turn=-place.turn, roll=-place.roll)


def mirrored_performer(performer: Performer) -> Performer:
    posture, seat = performer.posture, performer.seat
    return replace(
        performer,
        posture=posture and _mirrored_posture(posture, performer.skeleton),
        seat=seat and (seat[0], mirrored_placement(seat[1])),
    )


def _mirrored_posture(posture: Posture, skeleton: Skeleton) -> Posture:
    twins = [skeleton.names.index(name[:-2] + _OTHER_SIDE.get(name[-2:], name[-2:])) for name in skeleton.names]
    turns = posture.turns[twins] * np.outer(_FLIP, _FLIP)
    return replace(posture, turns=turns, pelvis=posture.pelvis * _FLIP, gaze=posture.gaze and _flipped(posture.gaze))


def _flipped(point: Triple) -> Triple:
    return -point[0], point[1], point[2]
