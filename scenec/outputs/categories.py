"""The name and id of each class in the labels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from scenec.assets.classes import PackClass
from scenec.knowledge import lexicon
from scenec.knowledge.class_ids import COCO_IDS, class_id
from scenec.layout.placed import Placed

_CLEAR_OF_A_USERS = 2_000_000  # added to a built-in id that one of the user's classes has


def category_of(placed: Placed) -> str:
    """A user's cut-out has the name of its class. A general noun such as `animal` is labelled as what was drawn."""
    asked, figure = placed.actor.role.noun, placed.actor.figure
    if figure.card and figure.card.record.label:
        return figure.card.record.label
    drawn = lexicon.noun(figure.asset.record.noun) if figure.asset else asked
    general = asked.category not in COCO_IDS and asked.word in drawn.broader
    return drawn.category if general else asked.category


def category_ids(drawn: Iterable[str], own: Sequence[PackClass] = ()) -> dict[str, int]:
    """Return the ids of all the user's classes and of the built-in ones that were drawn, in the order of the ids."""
    ids: dict[str, int] = {}
    for name, wanted in (*((known.name, known.id) for known in own), *((name, class_id(name)) for name in drawn)):
        while name not in ids and wanted in ids.values():
            wanted += _CLEAR_OF_A_USERS
        ids.setdefault(name, wanted)
    return dict(sorted(ids.items(), key=lambda pair: pair[1]))


def yolo_names(drawn: Iterable[str], own: Sequence[PackClass] = ()) -> list[str]:
    """Return the classes by YOLO's numbers, which have no gaps: the user's or else COCO's, then others as they come."""
    first = list(category_ids((), own)) or list(COCO_IDS)
    return list(dict.fromkeys((*first, *drawn)))
