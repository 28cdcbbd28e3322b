"""What a cut-out of a person records beyond that of a thing: pose, stature, hands, gear and clothes."""

from __future__ import annotations

import numpy as np

from scenec.assets.records import Cutout, Part, Point, Rect
from scenec.base.records import replace
from scenec.importers.analysis.anchors import head_of
from scenec.importers.analysis.body import HIPS, SHOULDERS, Body
from scenec.importers.analysis.candidates import Candidate, Said
from scenec.importers.analysis.colours import colour_shares, main_colours
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.things import Array, Box
from scenec.knowledge import lexicon, photo_objects, poses
from scenec.knowledge import relation_names as rel
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.relations import kind_named

# In statures.
_ROOT_OF_AREA = 0.44
_LEAST_UPRIGHT, _MOST_UPRIGHT = 0.9, 1.06  # of the height of an upright outline
_SEAT_BELOW_HIPS = 0.05
_TRUNK_PERCENTILES = 22, 48  # of the rows, where no keypoints tell


def as_person(cutout: Cutout, candidate: Candidate, matte: Matte, said: Said) -> Cutout:
    """The cut-out with a person's height, pose, anchors, parts and clothes."""
    thing, (left, top, _, _) = candidate.thing, matte.box
    body = None if thing.keypoints is None else Body(thing.keypoints)
    parts = [item for item in candidate.gear if not kind_named(item.relation).on_body]
    ridden = [lexicon.noun(item.thing.noun).category for item in parts if kind_named(item.relation).as_mount]
    used = ridden + [item.thing.noun for item in parts if item.thing.noun not in (*BOARDS, *photo_objects.MOUNTS)]
    pose = (body and body.pose()) or said.pose or poses.STANDING
    if ridden:
        pose = poses.SITTING if ridden[0] in photo_objects.MOUNTS else poses.STANDING
    actions = [BOARDS[name] for name in ridden if name in BOARDS] + [rel.RIDING] * bool(ridden)
    stature = (body and body.stature()) or max(thing.height, thing.area**0.5 / _ROOT_OF_AREA)
    if pose in poses.UPRIGHT and not ridden:
        stature = min(max(stature, _LEAST_UPRIGHT * thing.height), _MOST_UPRIGHT * thing.height)
    metres = lexicon.noun(cutout.noun).height / stature

    def point(place: Array | None) -> Point | None:
        return None if place is None else (float(place[0] - left), float(place[1] - top))

    hips = body.middle(HIPS) if body and pose == poses.SITTING and not ridden else None
    own = thing.within(matte.box) & matte.solid
    anchors = replace(
        cutout.anchors,
        head=head_of(own, "none"),
        hand=point(body.hand() if body else None),
        seat=point(None if hips is None else hips + np.array([0, _SEAT_BELOW_HIPS * stature])),
    )
    colours = main_colours(colour_shares(matte.pixels[_trunk(own, body, matte.box)]))[:1]
    return replace(
        cutout,
        height=metres * cutout.size[1],
        also=tuple(
            dict.fromkeys(
                (*cutout.also, *(photo_objects.PLAYERS[name] for name in used if name in photo_objects.PLAYERS))
            )
        ),
        attributes=tuple(dict.fromkeys((*colours, pose, *actions, *said.words))),
        facing=body.facing() if body else "none",
        anchors=anchors,
        parts=tuple(Part(item.thing.noun, item.relation, _inside(item.thing.box, matte.box)) for item in parts),
        body=_inside(thing.box, matte.box) if parts else None,
        wears=_clothes(said, colours, ridden, [item.thing.noun for item in candidate.gear if item not in parts]),
    )


def _trunk(own: Array, body: Body | None, box: Box) -> Array:
    """The mask of the person between the shoulders and the hips."""
    rows = np.flatnonzero(own.any(axis=1))
    shoulders, hips = (body.middle(SHOULDERS), body.middle(HIPS)) if body else (None, None)
    if shoulders is None or hips is None:
        first, last = np.percentile(rows, _TRUNK_PERCENTILES) if len(rows) else (0, 0)
    else:
        first, last = sorted((shoulders[1] - box[1], hips[1] - box[1]))
    trunk = own.copy()
    trunk[: max(0, int(first))] = trunk[max(0, int(last)) + 1 :] = False
    return trunk if trunk.any() else own


def _clothes(said: Said, colours: list[str], ridden: list[str], worn: list[str]) -> tuple[str, ...]:
    """What the person wears, with the trunk's colour on the top. A colour that skin could have proves no shirt."""
    wears = [f"{colours[0]} {word}" if word in photo_objects.TOPS and colours else word for word in said.wears]
    has_top = any(garment.split()[-1] in photo_objects.TOPS for garment in wears)
    if colours and colours[0] not in photo_objects.SKIN_COLOURS and not has_top:
        wears.append(f"{colours[0]} {photo_objects.likely_top(ridden)}")
    return tuple(dict.fromkeys((*wears, *worn)))


def _inside(box: Box, frame: Box) -> Rect:
    """The box in the frame's pixels, cut to the frame."""
    width, height = frame[2] - frame[0], frame[3] - frame[1]
    left, top, right, bottom = np.clip(np.subtract(box, frame[:2] * 2), 0, (width, height) * 2).tolist()
    return left, top, right, bottom
