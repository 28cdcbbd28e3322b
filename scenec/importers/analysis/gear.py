"""Pairs that cannot be parted: a rider and a horse, a skier and skis, a player and a racket."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scenec.importers.analysis.body import WRISTS, Body
from scenec.importers.analysis.things import Thing, grown, overlap, padded
from scenec.knowledge import lexicon, photo_objects
from scenec.knowledge import relation_names as rel
from scenec.knowledge.lexicon.nouns import BOARDS

_TOUCH = 0.03  # of the root of the person's area
# A rider is over the middle of the mount, with the head above it and the feet off the ground. In the mount's size:
_OFF_MIDDLE, _HEAD_BELOW_TOP, _FEET_OFF_GROUND, _FEET_BELOW_TOP = 0.32, 0.1, 0.04, 0.15
_LEAST_RIDER_AREA, _MOST_RIDER_AREA = 0.12, 5
# In the person's size, heights from the top:
_RIDER_LEAN, _KNEES, _LOWEST_HAND, _FROM_WRIST = 0.15, 0.75, 0.7, 0.12
_MOST_GEAR_AREA, _MOST_BULKY_AREA = 0.6, 2.5


class Gear(NamedTuple):
    thing: Thing
    relation: str  # riding, holding or wearing


def gear_by_owner(things: Sequence[Thing]) -> dict[Thing, list[Gear]]:
    """For each person, the things that they ride, wear or hold. Each goes to whoever touches it most."""
    people = [thing for thing in things if lexicon.noun(thing.noun).kind == "person" and not thing.crowd]
    owned = defaultdict(list)
    for item in things:
        noun = lexicon.noun(item.noun)
        if item.crowd or not (
            noun.category in (*photo_objects.MOUNTS, *photo_objects.WORN) or "handheld" in noun.traits
        ):
            continue
        claims = [(contact, person) for person in people if (contact := _contact(person, item))]
        for _, person in sorted(claims, key=lambda claim: -claim[0]):
            if relation := _relation(person, item, noun.category):
                owned[person].append(Gear(item, relation))
                break
    return owned


def _contact(person: Thing, item: Thing) -> int:
    """How many of the item's pixels are within reach of the person's outline."""
    reach = max(2, round(_TOUCH * math.sqrt(person.area)))
    window = overlap(padded(person.box, reach), padded(item.box, reach))
    return int((grown(person.within(window), reach) & item.within(window)).sum()) if window else 0


def _relation(person: Thing, item: Thing, category: str) -> str | None:
    """Whether the person is riding, wearing or holding an item that they touch; None for none of these."""
    top, middle_y = person.box[1], (item.box[1] + item.box[3]) / 2
    if category in photo_objects.MOUNTS:
        return rel.RIDING if _is_astride(person, item) else None
    if category in BOARDS and middle_y > top + _KNEES * person.height:
        return rel.RIDING
    if item.area > (_MOST_BULKY_AREA if category in photo_objects.BULKY_GEAR else _MOST_GEAR_AREA) * person.area:
        return None
    if category in photo_objects.WORN:
        return rel.WEARING if middle_y < top + _KNEES * person.height else None
    if person.keypoints is None or category in photo_objects.HELD_OVERHEAD:
        return rel.HOLDING if item.box[1] < top + _LOWEST_HAND * person.height else None
    points = np.argwhere(item.mask)[::3, ::-1] + item.box[:2]
    wrists = Body(person.keypoints).marked(WRISTS)
    gap = min((float(np.linalg.norm(points - wrist, axis=1).min()) for wrist in wrists), default=math.inf)
    return rel.HOLDING if gap < _FROM_WRIST * max(person.height, person.width) else None


def _is_astride(person: Thing, mount: Thing) -> bool:
    left, top, right, bottom = person.box
    off_middle = abs((left + right) / 2 - (mount.box[0] + mount.box[2]) / 2)
    return (
        off_middle < _OFF_MIDDLE * mount.width + _RIDER_LEAN * person.width
        and top < mount.box[1] + _HEAD_BELOW_TOP * mount.height
        and mount.box[1] + _FEET_BELOW_TOP * mount.height < bottom < mount.box[3] - _FEET_OFF_GROUND * mount.height
        and _LEAST_RIDER_AREA < person.area / mount.area < _MOST_RIDER_AREA
    )
