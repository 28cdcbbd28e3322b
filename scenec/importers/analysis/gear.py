"""Pairs that cannot be parted: a rider and a horse, a skier and skis, a player and a racket."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scenec.importers.analysis.body import WRISTS, Body
from scenec.importers.analysis.things import Thing, grown, overlap, padded
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import BOARDS

MOUNTS = {"horse", "bicycle", "motorcycle", "elephant"}
_WORN = {"backpack", "tie", "handbag"}


class Gear(NamedTuple):
    thing: Thing
    relation: str  # riding, holding or wearing


def gear_by_owner(things: Sequence[Thing]) -> dict[Thing, list[Gear]]:
    people = [thing for thing in things if lexicon.noun(thing.noun).kind == "person" and not thing.crowd]
    owned = defaultdict(list)
    for item in things:
        noun = lexicon.noun(item.noun)
        if item.crowd or not (noun.category in (*MOUNTS, *_WORN) or "handheld" in noun.traits):
            continue
        claims = [(contact, person) for person in people if (contact := _contact(person, item))]
        for _, person in sorted(claims, key=lambda claim: -claim[0]):
            if relation := _relation(person, item, noun.category):
                owned[person].append(Gear(item, relation))
                break
    return owned


def _contact(person: Thing, item: Thing) -> int:
    reach = max(2, round(0.03 * math.sqrt(person.area)))
    window = overlap(padded(person.box, reach), padded(item.box, reach))
    return int((grown(person.within(window), reach) & item.within(window)).sum()) if window else 0


def _relation(person: Thing, item: Thing, category: str) -> str | None:
    left, top, right, bottom = person.box
    middle_x, middle_y = (item.box[0] + item.box[2]) / 2, (item.box[1] + item.box[3]) / 2
    if category in MOUNTS:
        # A rider is over the middle of the mount, with the head above it and the feet off the ground.
        astride = abs((left + right) / 2 - middle_x) < 0.32 * item.width + 0.15 * person.width
        raised = top < item.box[1] + 0.1 * item.height and bottom < item.box[3] - 0.04 * item.height
        sunk = bottom > item.box[1] + 0.15 * item.height
        return "riding" if astride and raised and sunk and 0.12 < person.area / item.area < 5 else None
    if category in BOARDS and middle_y > top + 0.75 * person.height:
        return "riding"
    if item.area > (2.5 if category in ("umbrella", "surfboard", "kite") else 0.6) * person.area:
        return None
    if category in _WORN:
        return "wearing" if middle_y < top + 0.75 * person.height else None
    if person.keypoints is None or category == "umbrella":
        return "holding" if item.box[1] < top + 0.7 * person.height else None
    points = np.argwhere(item.mask)[::3, ::-1] + item.box[:2]
    wrists = Body(person.keypoints).marked(WRISTS)
    gap = min((float(np.linalg.norm(points - wrist, axis=1).min()) for wrist in wrists), default=math.inf)
    return "holding" if gap < 0.12 * max(person.height, person.width) else None
