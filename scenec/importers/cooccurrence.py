"""Learning which objects suit which backgrounds, from what the imported photos show together."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from scenec.assets.records import Background
from scenec.assets.writer import write_record
from scenec.base.records import replace
from scenec.knowledge import lexicon
from scenec.knowledge.photo_places import UPRIGHT_REGIONS

Sighting = tuple[Sequence[str], Sequence[str]]  # the nouns of one photo, and its regions and settings

_FEWEST_PHOTOS = 2
_LEAST_SHARE = 0.2  # of the photos that show the category
_LEAST_LIFT = 1.4  # over photos in general; people are everywhere, and so at home nowhere in particular


def usual_company(sightings: Iterable[Sighting]) -> dict[str, set[str]]:
    """Return for each region and setting the categories that are often seen there, and more often than elsewhere."""
    photos = [({lexicon.noun(noun).category for noun in nouns}, set(places)) for nouns, places in sightings if places]
    by_category = Counter(category for categories, _ in photos for category in categories)
    by_place = Counter(place for _, places in photos for place in places)
    together = Counter(
        (category, place) for categories, places in photos for category in categories for place in places
    )
    company = defaultdict(set)
    for (category, place), count in together.items():
        share = count / by_category[category]
        if count >= _FEWEST_PHOTOS and share >= max(_LEAST_SHARE, _LEAST_LIFT * by_place[place] / len(photos)):
            company[place].add(category)
    return company


def learn_suits(folder: Path, sightings: Iterable[Sighting]) -> None:
    """Add to each background's record the categories that the photos show in places like it."""
    company = usual_company(sightings)
    for path in (folder / "backgrounds").glob("*.json"):
        record = Background.from_json(json.loads(path.read_bytes()))
        places = [*[name for name in record.regions if name not in UPRIGHT_REGIONS][:1], *record.settings[:1]]
        suits = set(record.suits).union(*(company.get(place, ()) for place in places or record.regions[:1]))
        write_record(path, replace(record, suits=tuple(sorted(suits))))
