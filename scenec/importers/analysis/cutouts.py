"""From the objects of one photo to cut-outs: choosing, cutting and describing them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenec.assets.records import Credit, Cutout, Light, Part, Point, Rect
from scenec.importers.analysis import curation
from scenec.importers.analysis.anchors import facing_of, find_anchors, metres_per_pixel, view_of
from scenec.importers.analysis.body import HIPS, SHOULDERS, Body
from scenec.importers.analysis.colours import colour_shares, main_colours
from scenec.importers.analysis.gear import MOUNTS, Gear, gear_by_owner
from scenec.importers.analysis.matte import Matte, cut_out
from scenec.importers.analysis.object_light import object_light
from scenec.importers.analysis.things import Array, Box, Thing, hull_of
from scenec.importers.analysis.usual import Usual, usual_shape
from scenec.importers.unusable import Unusable
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import BOARDS

_PLAYERS = {
    "skis": "skier",
    "snowboard": "snowboarder",
    "surfboard": "surfer",
    "skateboard": "skateboarder",
    "bicycle": "cyclist",
    "motorcycle": "motorcyclist",
    "horse": "rider",
    "tennis racket": "tennis player",
    "baseball bat": "batter",
    "baseball glove": "baseball player",
}
_TOPS = {"shirt", "t-shirt", "jacket", "coat", "sweater", "dress", "suit", "wetsuit", "wet suit", "uniform", "jersey"}


@dataclass(frozen=True, eq=False)
class Candidate:
    thing: Thing
    gear: tuple[Gear, ...]
    usual: Usual
    faults: curation.Faults

    @property
    def whole(self) -> Thing:
        return self.thing.joined([item.thing for item in self.gear])

    @property
    def quality(self) -> float:
        return curation.quality_of(self.faults)

    def with_fault(self, name: str, severity: float) -> Candidate:
        return replace(self, faults=self.faults | {name: severity})


@dataclass(frozen=True)
class Said:
    """What captions say of one object."""

    noun: str | None = None
    also: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    pose: str | None = None
    words: tuple[str, ...] = ()
    wears: tuple[str, ...] = ()


def shortlist(
    things: Sequence[Thing], size: tuple[int, int], skipped: Counter[str], usual: Callable[[str], Usual] = usual_shape
) -> list[Candidate]:
    """The objects whose masks promise a usable cut-out. The others are counted in `skipped`."""
    owned = gear_by_owner(things)
    taken = {item.thing for gear in owned.values() for item in gear}
    candidates = []
    for thing in things:
        if thing.crowd or thing in taken:
            skipped["crowd region" if thing.crowd else "ridden, held or worn by someone"] += 1
            continue
        gear = [item.thing for item in owned.get(thing, ())]
        others = [other for other in things if other is not thing and other not in gear]
        faults = curation.mask_faults(thing, gear, others, size, usual(thing.noun))
        if curation.quality_of(faults) < curation.LEAST_QUALITY:
            skipped[curation.worst_of(faults)] += 1
        else:
            candidates.append(Candidate(thing, tuple(owned.get(thing, ())), usual(thing.noun), faults))
    return candidates


def cut(photo: Array, candidate: Candidate) -> tuple[Matte, Candidate]:
    """The matte, and the candidate with the faults of its pixels added."""
    matte = cut_out(photo, candidate.whole)
    if matte is None:
        raise Unusable("tiny")
    return matte, replace(candidate, faults=candidate.faults | curation.pixel_faults(photo, matte))


def describe(candidate: Candidate, matte: Matte, said: Said, light: Light | None, credit: Credit) -> Cutout:
    thing, usual, solid = candidate.thing, candidate.usual, matte.solid
    noun = lexicon.noun(said.noun or thing.noun)
    own = thing.within(matte.box) & solid
    facing, view = facing_of(solid, noun, usual), view_of(solid, usual)
    pose = _likely_pose(said.pose, solid, noun, usual)
    colours = _colours(_in_white_light(matte.pixels[own], light), noun, said.colours)
    cutout = Cutout(
        thing.id,
        noun.word,
        (solid.shape[1], solid.shape[0]),
        max(0.001, metres_per_pixel(solid, noun, usual) * len(solid)),
        credit,
        also=tuple(dict.fromkeys(word for word in said.also if word != noun.word)),
        attributes=tuple(dict.fromkeys((*colours, *filter(None, [pose]), *said.words))),
        facing=facing,
        mirror="lettered" not in usual.traits,
        view=view,
        quality=round(candidate.quality, 2),
        anchors=find_anchors(solid, noun, facing, pose, view),
        wears=said.wears,
        light=light and object_light(matte.pixels, light),
    )
    return _as_person(cutout, candidate, matte, said) if noun.kind == "person" else cutout


def _in_white_light(pixels: Array, light: Light | None) -> Array:
    return np.asarray((pixels[:, :3] * (0.97 / np.array(light.color if light else 0.97))).clip(0, 255))


def _colours(pixels: Array, noun: lexicon.Noun, said: Sequence[str]) -> list[str]:
    """Captions settle what the pixels leave open: white in shade, or grey in sun."""
    shares = colour_shares(pixels, coat=noun.kind == "animal" and noun.category != "bird")
    alike = {"white": "gray", "orange": "brown", "silver": "gray"}
    agreed = [name for name in said if shares.get(name, 0) + 0.4 * shares.get(alike.get(name, ""), 0) > 0.15]
    return agreed[:2] or main_colours(shares, painted=noun.kind not in ("animal", "person"))


def _likely_pose(said: str | None, solid: Array, noun: lexicon.Noun, usual: Usual) -> str | None:
    """Captions say "sitting" of any animal at rest, so the silhouette has the last word."""
    if noun.kind != "animal":
        return said if noun.kind == "person" or said == "flying" else None
    if noun.category == "bird":
        return said
    height, width = solid.shape
    if "legs" in usual.traits:
        return said if said and said != "sitting" else "standing"
    if said and said != "sitting":
        return said
    if width < 0.85 * height:
        return "sitting"
    band = solid[int(0.7 * height) : int(0.88 * height) + 1]
    legs = (np.diff(band.astype(np.int8), axis=1, prepend=0) == 1).sum(axis=1).mean()
    if legs > 2.3 and width < 1.7 * height and solid.sum() < 0.76 * hull_of(solid).sum():
        return "standing"
    return "lying" if width > 1.3 * height else said  # a roundish outline could be any pose


def _as_person(cutout: Cutout, candidate: Candidate, matte: Matte, said: Said) -> Cutout:
    thing, (left, top, _, _) = candidate.thing, matte.box
    body = None if thing.keypoints is None else Body(thing.keypoints)
    parts = [item for item in candidate.gear if item.relation != "wearing"]
    ridden = [lexicon.noun(item.thing.noun).category for item in parts if item.relation == "riding"]
    used = ridden + [item.thing.noun for item in parts if item.thing.noun not in (*BOARDS, *MOUNTS)]
    pose = (body and body.pose()) or said.pose or "standing"
    if ridden:
        pose = "sitting" if ridden[0] in MOUNTS else "standing"
    actions = [BOARDS[name] for name in ridden if name in BOARDS] + ["riding"] * bool(ridden)
    stature = (body and body.stature()) or max(thing.height, thing.area**0.5 / 0.44)
    if pose in ("standing", "walking") and not ridden:
        stature = min(max(stature, 0.9 * thing.height), 1.06 * thing.height)
    metres = lexicon.noun(cutout.noun).height / stature

    def point(place: Array | None) -> Point | None:
        return None if place is None else (float(place[0] - left), float(place[1] - top))

    hips = body.middle(HIPS) if body and pose == "sitting" and not ridden else None
    own = thing.within(matte.box) & matte.solid
    anchors = replace(
        cutout.anchors,
        head=find_anchors(own, lexicon.noun("person"), "none", pose, 10).head,
        hand=point(body.hand() if body else None),
        seat=point(None if hips is None else hips + np.array([0, 0.05 * stature])),
    )
    colours = main_colours(colour_shares(matte.pixels[_trunk(own, body, matte.box)]))[:1]
    return replace(
        cutout,
        height=metres * cutout.size[1],
        also=tuple(dict.fromkeys((*cutout.also, *(_PLAYERS[name] for name in used if name in _PLAYERS)))),
        attributes=tuple(dict.fromkeys((*colours, pose, *actions, *said.words))),
        facing=body.facing() if body else "none",
        anchors=anchors,
        parts=tuple(Part(item.thing.noun, item.relation, _inside(item.thing.box, matte.box)) for item in parts),
        body=_inside(thing.box, matte.box) if parts else None,
        wears=_clothes(said, colours, ridden, [item.thing.noun for item in candidate.gear if item not in parts]),
    )


def _trunk(own: Array, body: Body | None, box: Box) -> Array:
    rows = np.flatnonzero(own.any(axis=1))
    shoulders, hips = (body.middle(SHOULDERS), body.middle(HIPS)) if body else (None, None)
    if shoulders is None or hips is None:
        first, last = np.percentile(rows, (22, 48)) if len(rows) else (0, 0)
    else:
        first, last = sorted((shoulders[1] - box[1], hips[1] - box[1]))
    trunk = own.copy()
    trunk[: max(0, int(first))] = trunk[max(0, int(last)) + 1 :] = False
    return trunk if trunk.any() else own


def _clothes(said: Said, colours: list[str], ridden: list[str], worn: list[str]) -> tuple[str, ...]:
    """A top that the captions name gets the trunk's colour. Skin looks brown or pink, so those prove no shirt."""
    wears = [f"{colours[0]} {word}" if word in _TOPS and colours else word for word in said.wears]
    if colours and colours[0] not in ("brown", "pink", "orange") and not any(w.split()[-1] in _TOPS for w in wears):
        wears.append(f"{colours[0]} {'jacket' if {'skis', 'snowboard'} & set(ridden) else 'shirt'}")
    return tuple(dict.fromkeys((*wears, *worn)))


def _inside(box: Box, frame: Box) -> Rect:
    width, height = frame[2] - frame[0], frame[3] - frame[1]
    left, top, right, bottom = np.clip(np.subtract(box, frame[:2] * 2), 0, (width, height) * 2).tolist()
    return left, top, right, bottom
