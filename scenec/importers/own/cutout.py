"""A user's picture with a transparent background as a cut-out. Its pixels are taken as they are."""

from __future__ import annotations

import numpy as np
from PIL import Image

from scenec.assets.records import Credit, Cutout, Json
from scenec.base.records import replace
from scenec.importers.analysis.candidates import Candidate, Said
from scenec.importers.analysis.cutouts import describe, unmirrored
from scenec.importers.analysis.decoding import shrunk
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.things import Array, Thing
from scenec.importers.analysis.usual import usual_shape
from scenec.importers.fields import ANCHOR_BOXES, ANCHOR_POINTS, merged_attributes, with_changes
from scenec.importers.unusable import Unusable

LONGEST_SIDE = 1600
_HAZE = 8  # alpha that background removers leave behind


def is_cut_out(image: Image.Image) -> bool:
    return image.mode == "RGBA" and bool((np.asarray(image.getchannel("A")) < 128).any())


def own_cutout(name: str, noun: str, image: Image.Image, facts: Json, credit: Credit) -> tuple[Cutout, Array]:
    """Return the cut-out's record and pixels. `facts` are already checked, with points in `image`'s pixels."""
    box = image.getchannel("A").point(lambda alpha: 255 * (alpha > _HAZE)).getbbox()
    if box is None:
        raise Unusable("picture that is wholly transparent")
    small = shrunk(image.crop(box), LONGEST_SIDE)
    pixels = np.asarray(small)
    thing = Thing.of(name, noun, pixels[..., 3] > 127)
    if thing is None or min(small.size) < 4:
        raise Unusable("tiny")
    candidate, matte = Candidate(thing, (), usual_shape(noun), {}), Matte(pixels, (0, 0, *small.size), 1.0)
    cutout = unmirrored(describe(candidate, matte, Said(noun), None, credit))
    return with_facts(cutout, facts, box[:2], small.height / (box[3] - box[1])), pixels


def with_facts(cutout: Cutout, facts: Json, origin: tuple[int, int], zoom: float) -> Cutout:
    """Return the cut-out with the facts set. `origin` and `zoom` lead from the user's picture to its pixels."""
    moved = dict(facts)
    for key in facts.keys() & {*ANCHOR_BOXES, *ANCHOR_POINTS}:
        moved[key] = [(value - origin[index % 2]) * zoom for index, value in enumerate(facts[key])]
    if "waterline" in facts:
        moved["waterline"] = (facts["waterline"] - origin[1]) * zoom
    changed = with_changes(cutout, moved)
    return replace(changed, attributes=merged_attributes(cutout.attributes, changed.attributes))
