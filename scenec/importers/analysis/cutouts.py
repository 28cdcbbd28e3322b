"""From the objects of one photo to cut-outs: choosing, cutting and describing them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from scenec.assets.records import Credit, Cutout, Light
from scenec.importers.analysis import curation
from scenec.importers.analysis.anchors import facing_of, find_anchors, metres_per_pixel, view_of
from scenec.importers.analysis.candidates import Candidate, Said
from scenec.importers.analysis.colours import colour_shares, main_colours
from scenec.importers.analysis.gear import gear_by_owner
from scenec.importers.analysis.matte import Matte, cut_out
from scenec.importers.analysis.object_light import object_light
from scenec.importers.analysis.people import as_person
from scenec.importers.analysis.things import Array, Thing, count_legs, hull_of
from scenec.importers.analysis.usual import usual_shape
from scenec.importers.unusable import Unusable
from scenec.knowledge import lexicon, photo_objects, poses
from scenec.knowledge.usual_shapes import Usual

_LEAST_HEIGHT = 0.001  # metres
_WHITE = 0.97
_LOOKALIKE_WEIGHT, _LEAST_SAID_SHARE = 0.4, 0.15  # of the pixels, for a caption's colour to be believed
# Widths over heights of an animal's outline.
_WIDEST_SITTING, _NARROWEST_LYING, _WIDEST_STANDING = 0.85, 1.3, 1.7
_LEG_BAND = 0.7, 0.88  # of the height
_LEAST_LEGS, _MOST_STANDING_SOLIDITY = 2.3, 0.76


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
    """The record of a cut-out, from its outline, its pixels and what captions say of it."""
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
        max(_LEAST_HEIGHT, metres_per_pixel(solid, noun, usual) * len(solid)),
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
    return as_person(cutout, candidate, matte, said) if noun.kind == "person" else cutout


def _in_white_light(pixels: Array, light: Light | None) -> Array:
    """The pixels' colours without the tint of the photo's light."""
    return np.asarray((pixels[:, :3] * (_WHITE / np.array(light.color if light else _WHITE))).clip(0, 255))


def _colours(pixels: Array, noun: lexicon.Noun, said: Sequence[str]) -> list[str]:
    """The colours that captions give, if the pixels allow them; else those that the pixels show."""
    shares = colour_shares(pixels, coat=noun.kind == "animal" and noun.category not in photo_objects.FEATHERED)
    alike = {name: _LOOKALIKE_WEIGHT * shares.get(other, 0) for name, other in photo_objects.LOOKS_LIKE.items()}
    agreed = [name for name in said if shares.get(name, 0) + alike.get(name, 0) > _LEAST_SAID_SHARE]
    return agreed[:2] or main_colours(shares, painted=not noun.is_animate)


def _likely_pose(said: str | None, solid: Array, noun: lexicon.Noun, usual: Usual) -> str | None:
    """The pose that captions give, except that they say "sitting" of any animal at rest: then the outline's."""
    if noun.kind != "animal":
        return said if noun.kind == "person" or said == poses.FLYING else None
    if noun.category in photo_objects.FEATHERED:
        return said
    height, width = solid.shape
    if "legs" in usual.traits:
        return said if said and said != poses.SITTING else poses.STANDING
    if said and said != poses.SITTING:
        return said
    if width < _WIDEST_SITTING * height:
        return poses.SITTING
    first, last = (int(share * height) for share in _LEG_BAND)
    has_legs = count_legs(solid[first : last + 1]) > _LEAST_LEGS
    if has_legs and width < _WIDEST_STANDING * height and solid.sum() < _MOST_STANDING_SOLIDITY * hull_of(solid).sum():
        return poses.STANDING
    return poses.LYING if width > _NARROWEST_LYING * height else said  # a roundish outline could be any pose
