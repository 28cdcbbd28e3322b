"""NAME.graph.json: what the source says."""

from __future__ import annotations

from typing import Any

from scenec.ir import PINS, Action, Object, Place, Relation, Scene
from scenec.ir.actions import in_pairs
from scenec.knowledge import lexicon
from scenec.knowledge.places import region_name

Json = dict[str, Any]
FORMAT_VERSION = 1


def graph_json(scene: Scene) -> Json:
    actions = [_action(relation) for relation in dict.fromkeys(scene.relations) if isinstance(relation, Action)]
    return {
        "version": FORMAT_VERSION,
        "objects": [_object(thing) for thing in scene.objects],
        "regions": [place_json(place) | {"attributes": _looks(place)} for place in dict.fromkeys(scene.places)],
        "relations": [_relation(relation) for relation in dict.fromkeys(in_pairs(scene).relations)],
        **({"actions": actions} if actions else {}),
        "absent": list(dict.fromkeys(absence.noun for absence in scene.absences)),
        **{option.key: option.value for option in scene.options if option.key in ("time", "weather", "season")},
    }


def named(name: str, noun: str) -> Json:
    return {"id": name, "noun": noun, "category": lexicon.noun(noun).category}


def place_json(place: Place) -> Json:
    if place.kind == "setting":
        return named(place.id, place.noun) | {"setting": True}
    return named(place.id, place.noun) | {"category": region_name(place)}


def _looks(item: Object | Place) -> list[str]:
    return [look.value for look in item.attributes]


def _object(thing: Object) -> Json:
    pins = {key: getattr(thing, key) for key in PINS if key not in ("count", "blend")}
    stated = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in pins.items()
        if value not in (None, ())
    }
    stated |= {f"at[{member}]": list(at) for member, at in thing.members_at}
    return named(thing.id, thing.noun) | {"count": thing.count, "attributes": _looks(thing)} | stated


def _action(action: Action) -> Json:
    return {key.replace("second", action.preposition): value for key, value in _relation(action).items()}


def _relation(relation: Relation) -> Json:
    found: Json = {"subject": relation.subject.id, "relation": relation.name, "object": relation.object.id}
    for key, ref in zip(("subject", "object", "second"), relation.refs, strict=False):
        found |= {key: ref.id} | ({f"{key}_members": list(ref.members)} if ref.members else {})
    return found | {flag: True for flag in ("negated", "soft", "quoted") if getattr(relation, flag)}
