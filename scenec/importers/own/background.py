"""A user's photo as a background."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from scenec.assets.licences import OWN_LICENCE
from scenec.assets.records import GUESSED, Background, Credit, Json
from scenec.base.records import replace
from scenec.importers.analysis.backgrounds import Scenery, describe_background
from scenec.importers.analysis.camera import estimate_camera
from scenec.importers.analysis.decoding import shrunk
from scenec.importers.analysis.guess import guess_regions
from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Array
from scenec.importers.fields import BACKGROUND_FIELDS, checked, with_changes
from scenec.importers.own.labels import from_label_map, from_polygons
from scenec.knowledge.photo_places import GROUNDS, PLAINEST_GROUND, SKY

LONGEST_SIDE = 2048
_LEAST_QUALITY = 0.75  # its owner chose it
_ALL_SKY = 0.9  # of the photo


@dataclass(frozen=True)
class Described:
    record: Background
    pixels: Array
    regions: LabelMap


def guessed_scenery(pixels: Array) -> Scenery:
    """Return the photo's guessed regions, with ground at its foot unless it is all sky."""
    labels = guess_regions(pixels)
    foot = slice(len(pixels) * 3 // 4, None)
    regions = labels.as_regions()
    if regions.mask(*GROUNDS)[foot].mean() < 0.5 and regions.mask(SKY).mean() < _ALL_SKY:
        ground = next((name for name in regions.shares() if name in GROUNDS), PLAINEST_GROUND)
        labels.values[foot] = labels.names.index(ground) + 1
    return Scenery(labels, attributes=(GUESSED,))


def describe_own(
    name: str,
    path: Path,
    photo: Image.Image,
    facts: Json,
    label_map: Path | None,
    survey: Callable[[Array], Scenery] = guessed_scenery,
) -> Described:
    """Return a user's photo as a background. Raises ValueError for the user.

    `facts` are the sidecar's. `survey` finds the regions where they give none.
    """
    small = shrunk(photo.convert("RGB"), LONGEST_SIDE)
    pixels, zoom, facts = np.asarray(small), small.height / photo.height, dict(facts)
    regions, names = facts.pop("regions", None), facts.pop("labels", None)
    if isinstance(facts.get("horizon"), str) and facts["horizon"].endswith("%"):
        facts |= checked({"horizon": facts["horizon"][:-1]}, BACKGROUND_FIELDS)
        facts["horizon"] *= photo.height / 100
    facts = checked(facts, BACKGROUND_FIELDS)
    if label_map and not isinstance(regions, dict):
        scenery = Scenery(from_label_map(label_map, names or regions, small.size))
    elif names is not None:
        raise ValueError(f"'labels' is given, but there is no label map called {path.stem}.regions.png")
    else:
        scenery = survey(pixels) if regions is None else Scenery(from_polygons(regions, photo.size, small.size))
    scenery = replace(
        scenery,
        also_shows=(*scenery.also_shows, *facts.pop("shows", ())),
        attributes=(*scenery.attributes, *facts.pop("attributes", ())),
        settings=facts.pop("settings", ()),
    )
    camera = estimate_camera(scenery.labels.as_regions(), scenery.things)
    if "horizon" in facts:
        camera = replace(camera, horizon=facts.pop("horizon") / photo.height, doubt=0.0)
    if "focal" in facts:
        facts["focal"] *= zoom
    credit = Credit("", OWN_LICENCE, path.name)
    record, labels = describe_background(name, pixels, scenery, (0, 0, *small.size), camera, credit)
    if not record.regions:
        raise ValueError("no region of this photo is clear: ground must lie below the horizon")
    record = replace(record, quality=max(record.quality, _LEAST_QUALITY), areas=tuple(labels.shares().values()))
    return Described(with_changes(record, facts), pixels, labels)
