"""From a labelled photo to a background: the crop with clear room, and what the record says of it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenec.assets.photo_light import photo_light
from scenec.assets.records import Background, Credit
from scenec.importers.analysis.camera import Camera
from scenec.importers.analysis.curation import BEST_QUALITY, colourfulness, sharpness
from scenec.importers.analysis.regions import LabelMap, is_vague, shown_noun
from scenec.importers.analysis.things import Array, Box, Ramp, Thing, overlap, padded, rows_and_columns
from scenec.ir import TIMES
from scenec.knowledge import lexicon, photo_objects, photo_places
from scenec.knowledge.photo_places import GROUNDS, SKY

_LEAST_WIDTH = 360  # at 4:3; a narrower crop is a blur on the default canvas
_LEAST_CROP = 0.4  # of the photo's width
_WINDOW_STEPS = 8  # along each side

# Shares of the crop.
_LEAST_REGION, _LEAST_TELLING_REGION = 0.015, 0.08
_MOST_SKY_INDOORS, _OPEN_SKY, _LEAST_SNOW = 0.03, 0.98, 0.1
_LEAST_ROOM = 0.4  # ground, in the crop's lowest two fifths
_MOST_CLUTTER = 0.1
# What a pixel adds to the clutter. People and animals are the subject of someone else's picture, while furniture
# belongs in a room. What has no telling label is often an object of no COCO class: a statue, a bin, a helicopter.
_BEING_CLUTTER, _THING_CLUTTER, _VAGUE_CLUTTER, _FIXTURE_CLUTTER = 12, 4, 0.5, 0.3

_USUAL_SLACK = 1.4
_FOCAL_LENGTH = 0.95  # of the longer side: a 35 mm lens
_NIGHT_LEVEL, _DUSK_REDNESS, _CLEAR_BLUENESS = 55, 12, 35  # of 255
_STATED_WEATHERS = {"clear", "overcast", "fog", "rain"}

# Faults, from 0 to 1.
_NARROW = Ramp(math.log(1200), math.log(_LEAST_WIDTH), 0.6)
_LITTLE_GROUND = Ramp(0.75, 0.15, 0.5)
_TRAFFIC = Ramp(0, 4, 0.3)
_UNSURE_HORIZON = Ramp(0.04, 0.2, 0.3)
_HIGH_CAMERA = Ramp(3, 10, 0.4)
_BLURRED = Ramp(0.2, 0.08, 0.5)
_DARK = Ramp(70, 25, 0.4)
_COLOURLESS = Ramp(2.0, 1.0, 0.8)


@dataclass(frozen=True, eq=False)
class Scenery:
    """All that is known of a photo, in its own pixels."""

    labels: LabelMap
    things: Sequence[Thing] = ()
    also_shows: tuple[str, ...] = ()  # nouns that are somewhere in it
    settings: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()


def clearest_crop(scenery: Scenery) -> Box | None:
    """The largest window with room to stand in and no object that would catch the eye."""
    height, width = scenery.labels.values.shape
    regions = scenery.labels.as_regions()
    clutter = np.zeros((height, width), np.float32)
    for thing in scenery.things:
        noun = lexicon.noun(thing.noun)
        fixture = noun.kind == "furniture" or "indoor" in noun.traits or noun.category in photo_objects.ORNAMENTS
        weight = _BEING_CLUTTER if noun.is_animate else _FIXTURE_CLUTTER if fixture else _THING_CLUTTER
        clutter[rows_and_columns(thing.box)] += weight * (thing.mask if fixture else 1)
    clutter += _VAGUE_CLUTTER * scenery.labels.mask(*filter(is_vague, scenery.labels.names)) * (clutter == 0)
    layers = regions.mask(*GROUNDS), regions.mask(SKY), clutter
    ground, sky, busy = (cv2.integral(layer.astype(np.float32), sdepth=cv2.CV_64F) for layer in layers)

    def mean(table: Array, left: int, top: int, right: int, bottom: int) -> float:
        total = table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left]
        return float(total) / ((right - left) * (bottom - top))

    best, best_worth = None, 0.0
    for left, top, right, bottom in windows(width, height, _LEAST_WIDTH, _LEAST_CROP):
        room = mean(ground, left, (2 * top + 3 * bottom) // 5, right, bottom)
        open_sky = mean(sky, left, top, right, bottom) > _OPEN_SKY
        calm = 1 - mean(busy, left, top, right, bottom) / _MOST_CLUTTER
        worth = (right - left) * (bottom - top) * calm * (0.5 + room)
        if (room > _LEAST_ROOM or open_sky) and worth > best_worth:
            best, best_worth = (left, top, right, bottom), worth
    return best


def describe_background(
    name: str, photo: Array, scenery: Scenery, crop: Box, camera: Camera, credit: Credit
) -> tuple[Background, LabelMap]:
    """The record and the regions of `photo[crop]`. `camera` is that of the whole photo."""
    window = rows_and_columns(crop)
    pixels, labels = photo[window], LabelMap(scenery.labels.values[window], scenery.labels.names)
    horizon = camera.horizon * len(photo) - crop[1]
    regions = _clear_regions(labels, scenery.things, crop, horizon)
    shares = regions.shares()
    main = next((region for region in shares if region in GROUNDS), SKY)
    indoor = main in photo_places.INDOOR_GROUNDS and shares.get(SKY, 0) < _MOST_SKY_INDOORS
    seen = [thing for thing in scenery.things if overlap(thing.box, padded(crop, 2))]
    shows = [thing.noun for thing in seen] + [noun for label in labels.shares() if (noun := shown_noun(label))]
    shows_scale = seen or photo_places.TELL_SCALE & set(shows)
    slack = photo_places.CAMERA_SLACK.get(main, _USUAL_SLACK) ** (0.5 if shows_scale else 1)
    height = round(camera.height, 2)
    light = photo_light(pixels, regions.mask(SKY), indoor)
    return Background(
        name,
        (pixels.shape[1], pixels.shape[0]),
        regions.names,
        round(horizon),
        height,
        (math.floor(100 * height / slack) / 100, math.ceil(100 * height * slack) / 100),
        round(_FOCAL_LENGTH * max(photo.shape[:2])),
        credit,
        settings=tuple(dict.fromkeys((*scenery.settings, *_settings(shares, shows)))),
        attributes=tuple(
            dict.fromkeys((*_conditions(pixels, regions, indoor, scenery.attributes), *scenery.attributes))
        ),
        shows=tuple(dict.fromkeys((*shows, *scenery.also_shows))),
        quality=_quality(pixels, regions, seen, camera),
        light=light,
    ), regions


def windows(width: int, height: int, least_width: int, least_share: float) -> Iterable[Box]:
    """The crops to try: the whole photo, then ever smaller ones of 4:3."""
    if min(width, height * 4 / 3) >= least_width:
        yield 0, 0, width, height
    across = min(width, height * 4 // 3)
    while across >= max(least_width, least_share * width):
        down = across * 3 // 4
        for left in sorted({(width - across) * step // _WINDOW_STEPS for step in range(_WINDOW_STEPS + 1)}):
            for top in sorted({(height - down) * step // _WINDOW_STEPS for step in range(_WINDOW_STEPS + 1)}):
                yield left, top, left + across, top + down
        across = across * 9 // 10


def _clear_regions(labels: LabelMap, things: Sequence[Thing], crop: Box, horizon: float) -> LabelMap:
    """The regions, with ground only where something can stand: below the horizon, and clear of objects."""
    regions = labels.as_regions()
    values, ground = regions.values.copy(), regions.mask(*GROUNDS)
    blocked = np.zeros(values.shape, bool)
    blocked[: max(0, math.ceil(horizon))] = True
    for thing in things:
        if overlap(thing.box, crop):
            values[thing.within(crop)] = 0
            # What stood right behind it would be drawn over it.
            left, top, right, bottom = thing.box
            shadowed = overlap((left - 2, top - 2 * thing.height, right + 2, bottom), crop)
            blocked[rows_and_columns(shadowed or thing.box, crop)] = True
    values[ground & blocked] = 0
    regions = LabelMap(values, regions.names)
    return regions.renamed({name: name for name, share in regions.shares().items() if share >= _LEAST_REGION})


def _settings(shares: dict[str, float], shows: Sequence[str]) -> list[str]:
    """The settings that these regions and nouns point to."""
    present = {name for name, share in shares.items() if share > _LEAST_TELLING_REGION} | set(shows)
    return [setting for signs, setting in photo_places.SETTINGS if signs <= present]


def _conditions(pixels: Array, regions: LabelMap, indoor: bool, stated: Sequence[str]) -> list[str]:
    """Attributes for indoors or out, the time and the weather, except those that are already stated."""
    if indoor or "indoor" in stated:
        return [] if "outdoor" in stated else ["indoor"]
    sky = pixels[regions.mask(SKY)][::7]
    red, _, blue = (sky if len(sky) else pixels[::4, ::4].reshape(-1, 3)).mean(axis=0)
    time = "night" if max(red, blue) < _NIGHT_LEVEL else "dusk" if len(sky) and red > blue + _DUSK_REDNESS else "day"
    weather = ["clear", "sunny"] if blue - red > _CLEAR_BLUENESS else ["overcast", "cloudy"]
    words = ["outdoor"] + [time] * (set(TIMES).isdisjoint(stated))
    words += weather * (time == "day" and len(sky) > 0 and _STATED_WEATHERS.isdisjoint(stated))
    return words + photo_places.SNOWY_LOOKS * (regions.shares().get(photo_places.SNOW, 0) > _LEAST_SNOW)


def _quality(pixels: Array, regions: LabelMap, things: Sequence[Thing], camera: Camera) -> float:
    height, width = pixels.shape[:2]
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    ground = regions.mask(*GROUNDS)
    faults = (
        _NARROW(math.log(min(width, height * 4 / 3))),
        _LITTLE_GROUND(ground[height // 2 :].mean()) * bool(ground.any()),
        _TRAFFIC(sum(lexicon.noun(thing.noun).is_traffic for thing in things)),
        _UNSURE_HORIZON(camera.doubt),
        _HIGH_CAMERA(camera.height),
        _BLURRED(sharpness(grey, np.ones(grey.shape, bool))),
        _DARK(grey.mean()),
        _COLOURLESS(colourfulness(pixels)),
    )
    return round(BEST_QUALITY * math.prod(1 - fault for fault in faults), 2)
