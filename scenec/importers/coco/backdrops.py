"""Making a background of a labelled photo."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from scenec.base.records import replace
from scenec.importers.analysis.backgrounds import Scenery, clearest_crop, windows
from scenec.importers.analysis.camera import Camera, estimate_camera
from scenec.importers.analysis.painting_out import FOR_TRAINING, UNNOTICED, holes_of, painted_out, without_small
from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Array, Box, rows_and_columns
from scenec.importers.coco.captions import Captions
from scenec.importers.own.background import guessed_scenery
from scenec.importers.unusable import Unusable
from scenec.knowledge import lexicon
from scenec.knowledge.photo_objects import BODILESS_KINDS, LIVING_KINDS

NO_ROOM = "no clear room for a background"
_WORTH_PAINTING = 1.3  # times the area of the crop that there is without
_MOST_OF_PHOTO = 0.45  # a crop with more of the photo than this takes the captions' settings
_LEAST_WINDOW, _LEAST_WINDOW_SHARE = 96, 0.3  # of a window for training: pixels across, and of the photo's width


@dataclass(frozen=True, eq=False)
class Backdrop:
    pixels: Array
    scenery: Scenery
    crop: Box
    camera: Camera  # of all the pixels
    painted: float = 0.0  # the share of the crop


def has_room(scenery: Scenery) -> bool:
    """Whether the labels alone promise a good-looking background."""
    return bool(scenery.labels.names and clearest_crop(without_small(scenery, UNNOTICED)))


def good_looking_backdrop(pixels: Array, scenery: Scenery, captions: Captions) -> Backdrop:
    """Return the clearest crop, with small things painted out if that gives a much larger one. Raises Unusable."""
    camera, crop = estimate_camera(scenery.labels.as_regions(), scenery.things), clearest_crop(scenery)
    scenery = replace(scenery, also_shows=(*scenery.also_shows, *_named_only(scenery, captions)))
    changed = np.zeros(pixels.shape[:2], bool)
    painted, emptier = painted_out(pixels, scenery, UNNOTICED)
    if _area(larger := clearest_crop(emptier)) > _WORTH_PAINTING * _area(crop):
        changed = (painted != pixels).any(axis=2)
        pixels, scenery, crop = painted, emptier, larger
    if crop is None:
        raise Unusable(NO_ROOM)
    most = _area(crop) > _MOST_OF_PHOTO * scenery.labels.values.size
    scenery = replace(scenery, settings=tuple(captions.settings) * most)
    return Backdrop(pixels, scenery, crop, camera, float(changed[rows_and_columns(crop)].mean()))


def backdrop_for_training(pixels: Array, scenery: Scenery) -> Backdrop:
    """Return the largest window that holds no labelled thing once the small ones are painted out. Raises Unusable."""
    pixels, scenery = painted_out(pixels, scenery, FOR_TRAINING)
    taken = cv2.integral(holes_of(scenery.things, pixels.shape).astype(np.uint8))
    for left, top, right, bottom in windows(pixels.shape[1], len(pixels), _LEAST_WINDOW, _LEAST_WINDOW_SHARE):
        if taken[bottom, right] - taken[top, right] == taken[bottom, left] - taken[top, left]:
            window = rows_and_columns((left, top, right, bottom))
            pixels, labels = pixels[window], LabelMap(scenery.labels.values[window], scenery.labels.names)
            seen = Scenery(labels) if labels.as_regions().names else guessed_scenery(pixels)
            seen, whole = replace(seen, also_shows=scenery.also_shows), (0, 0, right - left, bottom - top)
            return Backdrop(np.ascontiguousarray(pixels), seen, whole, estimate_camera(seen.labels.as_regions()))
    raise Unusable(NO_ROOM)


def _area(box: Box | None) -> int:
    return (box[2] - box[0]) * (box[3] - box[1]) if box else 0


def _named_only(scenery: Scenery, captions: Captions) -> list[str]:
    """Return the things that only the captions name, which could be anywhere in the photo."""
    masked = {lexicon.noun(thing.noun).category for thing in scenery.things}
    unmasked = [noun for noun in map(lexicon.noun, captions.nouns) if noun.category not in masked and noun.known]
    solid = [noun.word for noun in unmasked if noun.kind not in BODILESS_KINDS]
    if any(lexicon.noun(word).kind in LIVING_KINDS and captions.nouns[word] > 1 for word in solid):
        raise Unusable("background with an unlabelled person or animal")
    return solid
