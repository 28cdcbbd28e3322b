"""From the objects of one photo to cut-outs: cutting and describing them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scenec.assets.records import Credit, Cutout, Light
from scenec.base.records import replace
from scenec.importers.analysis import curation
from scenec.importers.analysis.anchors import facing_of, find_anchors, metres_per_pixel, view_of
from scenec.importers.analysis.candidates import Candidate, Said
from scenec.importers.analysis.colours import colour_shares, main_colours
from scenec.importers.analysis.matte import Matte, cut_out
from scenec.importers.analysis.object_light import object_light
from scenec.importers.analysis.people import as_person
from scenec.importers.analysis.scars import share_left
from scenec.importers.analysis.things import Array, count_legs, hull_of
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


def cut(photo: Array, candidate: Candidate) -> tuple[Matte, Candidate]:
    """The matte, and the candidate with the faults of its pixels added."""
    has_legs = "legs" in candidate.usual.traits or lexicon.noun(candidate.thing.noun).kind == "person"
    matte = cut_out(
        photo, candidate.whole, has_legs, lexicon.noun(candidate.thing.noun).category in photo_objects.FURRED
    )
    matte = matte.cropped(candidate.frame) if matte and candidate.frame else matte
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
    cutout = as_person(cutout, candidate, matte, said) if noun.kind == "person" else cutout
    hidden = tuple((x - matte.box[0], y - matte.box[1]) for x, y in candidate.hidden)
    height = max(_LEAST_HEIGHT, cutout.height * share_left(cutout.size, candidate.cut, usual))
    return replace(cutout, height=height, cut=candidate.cut, hidden=hidden)


def unmirrored(cutout: Cutout) -> Cutout:
    """A user's cut-out, which may be mirrored only if it is of a kind that bears no lettering."""
    noun = lexicon.noun(cutout.noun)
    is_made = noun.word in photo_objects.NAMES_OF_DEVICES or noun.kind not in photo_objects.UNLETTERED_KINDS
    return replace(cutout, mirror=False) if is_made or not noun.known else cutout


def _in_white_light(pixels: Array, light: Light | None) -> Array:
    """The pixels' colours without the tint of the photo's light."""
    return np.asarray((pixels[:, :3] * (_WHITE / np.array(light.color if light else _WHITE))).clip(0, 255))


def _colours(pixels: Array, noun: lexicon.Noun, said: Sequence[str]) -> list[str]:
    """The colours that captions give, if the pixels allow them; else those that the pixels show."""
    shares = colour_shares(pixels, coat=noun.kind == "animal" and noun.category not in photo_objects.FEATHERED)
    alike = {name: _LOOKALIKE_WEIGHT * shares.get(other, 0) for name, other in photo_objects.LOOKS_LIKE.items()}
    agreed = [name for name in said if shares.get(name, 0) + alike.get(name, 0) > _LEAST_SAID_SHARE]
    is_painted = not noun.is_animate and noun.category not in photo_objects.SCREENED
    return agreed[:2] or main_colours(shares, painted=is_painted)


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
