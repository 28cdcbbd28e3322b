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
from scenec.importers.analysis.curation import colourfulness, sharpness
from scenec.importers.analysis.regions import LabelMap, is_vague, shown_noun
from scenec.importers.analysis.things import Array, Box, Thing, overlap, padded, ramp, rows_and_columns
from scenec.knowledge import lexicon
from scenec.knowledge.places import LAND, TABLE_TOP, WATER

GROUNDS = (*LAND, *WATER, TABLE_TOP)
_LEAST_WIDTH = 360  # at 4:3; a narrower crop is a blur on the default canvas
_LEAST_REGION = 0.015
# Open ground gives little away about scale, so the camera may be this many times lower or higher.
_SLACK = {"snow": 2.2, "sand": 2.0, "sea": 2.2, "lake": 2.0, "river": 1.7, "grass": 1.8, "dirt": 1.7, "floor": 1.15}
_SETTINGS = (
    ({"toilet"}, "bathroom"), ({"oven"}, "kitchen"), ({"refrigerator"}, "kitchen"), ({"bed"}, "bedroom"),
    ({"couch"}, "living room"), ({"floor"}, "room"), ({"sand", "sea"}, "beach"), ({"road", "building"}, "street"),
    ({"road"}, "road"), ({"playing field"}, "playing field"), ({"sea"}, "sea"), ({"lake"}, "lake"),
    ({"river"}, "river"), ({"snow"}, "snowfield"), ({"grass"}, "field"), ({"mountain"}, "mountain"),
)  # fmt: skip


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
        # Furniture belongs in a room. People and animals are the subject of someone else's picture.
        noun = lexicon.noun(thing.noun)
        fixture = noun.kind == "furniture" or "indoor" in noun.traits or noun.category in ("book", "vase")
        weight = 12 if noun.kind in ("person", "animal") else 4 if not fixture else 0.3
        clutter[rows_and_columns(thing.box)] += weight * (thing.mask if fixture else 1)
    # What has no telling label is often an object of no COCO class: a statue, a bin, a helicopter.
    clutter += 0.5 * scenery.labels.mask(*filter(is_vague, scenery.labels.names)) * (clutter == 0)
    layers = regions.mask(*GROUNDS), regions.mask("sky"), clutter
    ground, sky, busy = (cv2.integral(layer.astype(np.float32), sdepth=cv2.CV_64F) for layer in layers)

    def mean(table: Array, left: int, top: int, right: int, bottom: int) -> float:
        total = table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left]
        return float(total) / ((right - left) * (bottom - top))

    best, best_worth = None, 0.0
    for left, top, right, bottom in _windows(width, height):
        room = mean(ground, left, (2 * top + 3 * bottom) // 5, right, bottom)
        open_sky = mean(sky, left, top, right, bottom) > 0.98
        worth = (right - left) * (bottom - top) * (1 - mean(busy, left, top, right, bottom) / 0.1) * (0.5 + room)
        if (room > 0.4 or open_sky) and worth > best_worth:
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
    main = next((region for region in shares if region in GROUNDS), "sky")
    indoor = main in ("floor", TABLE_TOP) and shares.get("sky", 0) < 0.03
    seen = [thing for thing in scenery.things if overlap(thing.box, padded(crop, 2))]
    shows = [thing.noun for thing in seen] + [noun for label in labels.shares() if (noun := shown_noun(label))]
    slack = _SLACK.get(main, 1.4) ** (0.5 if seen or {"building", "house", "fence"} & set(shows) else 1)
    height = round(camera.height, 2)
    light = photo_light(pixels, regions.mask("sky"), indoor)
    return Background(
        name,
        (pixels.shape[1], pixels.shape[0]),
        regions.names,
        round(horizon),
        height,
        (math.floor(100 * height / slack) / 100, math.ceil(100 * height * slack) / 100),
        round(0.95 * max(photo.shape[:2])),  # a 35 mm lens
        credit,
        settings=tuple(dict.fromkeys((*scenery.settings, *_settings(shares, shows)))),
        attributes=tuple(
            dict.fromkeys((*_conditions(pixels, regions, indoor, scenery.attributes), *scenery.attributes))
        ),
        shows=tuple(dict.fromkeys((*shows, *scenery.also_shows))),
        quality=_quality(pixels, regions, seen, camera),
        light=light,
    ), regions


def _windows(width: int, height: int) -> Iterable[Box]:
    if min(width, height * 4 / 3) >= _LEAST_WIDTH:
        yield 0, 0, width, height
    across = min(width, height * 4 // 3)
    while across >= max(_LEAST_WIDTH, 0.4 * width):
        down = across * 3 // 4
        for left in sorted({(width - across) * step // 8 for step in range(9)}):
            for top in sorted({(height - down) * step // 8 for step in range(9)}):
                yield left, top, left + across, top + down
        across = across * 9 // 10


def _clear_regions(labels: LabelMap, things: Sequence[Thing], crop: Box, horizon: float) -> LabelMap:
    """Ground is kept only where something can stand: below the horizon, and not under or right behind an object."""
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
    present = {name for name, share in shares.items() if share > 0.08} | set(shows)
    return [setting for signs, setting in _SETTINGS if signs <= present]


def _conditions(pixels: Array, regions: LabelMap, indoor: bool, stated: Sequence[str]) -> list[str]:
    if indoor or "indoor" in stated:
        return [] if "outdoor" in stated else ["indoor"]
    sky = pixels[regions.mask("sky")][::7]
    red, _, blue = (sky if len(sky) else pixels[::4, ::4].reshape(-1, 3)).mean(axis=0)
    time = "night" if max(red, blue) < 55 else "dusk" if len(sky) and red > blue + 12 else "day"
    weather = ["clear", "sunny"] if blue - red > 35 else ["overcast", "cloudy"]
    words = ["outdoor"] + [time] * (not {"dawn", "day", "dusk", "night"} & set(stated))
    words += weather * (time == "day" and len(sky) > 0 and not {"clear", "overcast", "fog", "rain"} & set(stated))
    return words + ["winter", "snowy"] * (regions.shares().get("snow", 0) > 0.1)


def _quality(pixels: Array, regions: LabelMap, things: Sequence[Thing], camera: Camera) -> float:
    height, width = pixels.shape[:2]
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    ground = regions.mask(*GROUNDS)
    faults = (
        0.6 * ramp(math.log(min(width, height * 4 / 3)), math.log(1200), math.log(_LEAST_WIDTH)),
        0.5 * ramp(ground[height // 2 :].mean(), 0.75, 0.15) * bool(ground.any()),
        0.3 * ramp(sum(lexicon.noun(thing.noun).kind in ("person", "animal", "vehicle") for thing in things), 0, 4),
        0.3 * ramp(camera.doubt, 0.04, 0.2),
        0.4 * ramp(camera.height, 3, 10),
        0.5 * ramp(sharpness(grey, np.ones(grey.shape, bool)), 0.2, 0.08),
        0.4 * ramp(grey.mean(), 70, 25),
        0.8 * ramp(colourfulness(pixels), 2.0, 1.0),
    )
    return round(0.95 * math.prod(1 - fault for fault in faults), 2)
