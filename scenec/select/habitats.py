"""Whether each thing stands on land, floats, flies or hangs, and which regions the text ties it to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from scenec.ir import Object, Place, Relation, Scene
from scenec.ir.groups import member_name, members_of
from scenec.knowledge import lexicon
from scenec.knowledge.places import LAND, WATER, labels_of, region_name
from scenec.knowledge.relations import converse
from scenec.select.cast import Link, Medium, Role, Zone
from scenec.select.catalogue import Catalogue

_MEDIA: dict[str, Medium] = {"sky": "air", "wall": "wall", "water": "water", **dict.fromkeys(WATER, "water")}
_POSES: dict[str, Medium] = {"flying": "air", "swimming": "water"}


def zones_by_member(scene: Scene, relations: Iterable[Relation], sizes: dict[str, int]) -> dict[str, list[Zone]]:
    zones = defaultdict(list)
    for written in relations:
        relation = written
        if isinstance(scene.by_id[relation.subject.id], Place):  # "the lake behind the cow", "a field with cows"
            name = {"has": "in", "under": "on"}.get(relation.name, "near")
            relation = converse(relation) or replace(
                relation, subject=relation.object, name=name, object=relation.subject
            )
        if not isinstance(scene.by_id[relation.subject.id], Object):
            continue
        name = "near" if relation.quoted or relation.second else relation.name
        for place in (scene.by_id[ref.id] for ref in relation.refs[1:]):
            if isinstance(place, Place) and place.kind == "region":
                within = name in ("on", "in", "riding") or (relation.quoted and region_name(place) in (*LAND, "ground"))
                zone = Zone("in" if within else name, region_name(place), written)
                for member in members_of(relation.subject, sizes):
                    zones[member_name(relation.subject.id, member, sizes[relation.subject.id])].append(zone)
    return zones


def stated_medium(zones: Iterable[Zone]) -> Medium | None:
    found: list[Medium] = [
        "air" if zone.relation == "above" else _MEDIA.get(zone.region, "land")
        for zone in sorted(zones, key=lambda zone: zone.statement.soft)
        if not zone.statement.negated and zone.relation in ("in", "above")
    ]
    return next((medium for medium in found if medium != "land"), found[0] if found else None)


def choose_media(
    roots: Sequence[Role], links: Sequence[Link], scene: Scene, catalogue: Catalogue | None
) -> dict[str, Medium]:
    """A medium for each thing that rests on no other."""
    named = {label for place in scene.places for label in _regions_of(place)}
    lifted: set[str] = set()
    neighbours: dict[str, set[str]] = defaultdict(set)
    for link in (link for link in links if not link.statement.negated):
        for a, b, c in link.triples:
            if link.kind.name in ("above", "under"):
                lifted.add(a if link.kind.name == "above" else b)
            elif link.kind.name != "verb":
                neighbours[a] |= {b, c}
                neighbours[b].add(a)
                neighbours[c].add(a)

    certain = {role.name: _certain_medium(role, role.name in lifted, catalogue) for role in roots}
    leaning = {role.name: certain[role.name] or _usual_medium(role, named) for role in roots}
    kinds = {role.name: role.noun.kind for role in roots}
    ashore = "land" in leaning.values() and not named & set(WATER)
    media: dict[str, Medium] = {}
    for role in roots:
        nearby = {leaning.get(other, "land") for other in neighbours[role.name]}
        medium = leaning[role.name]
        if certain[role.name] is None:
            if "air" in nearby and "flies" in role.noun.traits and "land" not in nearby:
                medium = "air"
            elif nearby == {"water"} and (role.noun.traits & {"floats", "swims"}):
                medium = "water"
            elif "land" in nearby and not (medium == "water" and named & set(WATER)):
                medium = "land"  # a boat beside a car is on land, as is a plane beside a man
            elif medium == "water" and ashore and kinds[role.name] == "animal":
                medium = "land"
        media[role.name] = medium
    return media


def _regions_of(place: Place) -> tuple[str, ...]:
    if place.kind == "setting":
        return lexicon.noun(place.noun).places
    return labels_of(region_name(place))


def _certain_medium(role: Role, lifted: bool, catalogue: Catalogue | None) -> Medium | None:
    doing = {lexicon.same_attribute(word) for word in (*(a.value for a in role.thing.attributes), *role.noun.implies)}
    stated = stated_medium(role.zones)
    if "flying" in doing and stated in (None, "water"):
        return "air"
    if stated:
        return stated
    if doing & {"swimming", "sailing", "surfing", "floating"}:
        return "air" if "flies" in role.noun.traits and not role.is_alive else "water"
    if lifted and role.noun.traits & {"flies", "hangs"}:
        return "air" if "flies" in role.noun.traits else "wall" if "indoor" in role.noun.traits else None
    if doing & {"parked", "standing", "sitting", "walking", "lying", "perched"} and role.noun.places[0] == "sky":
        return "land"
    for word, medium in _POSES.items():
        shown = catalogue.shows(role.noun.word, word) if catalogue and role.is_alive else []
        if shown and all(shown):
            return medium
    return None


def _usual_medium(role: Role, named: set[str]) -> Medium:
    usual, traits = role.noun.places[0], role.noun.traits
    dry = bool(named & set(LAND)) and not named & set(WATER)
    if usual == "sky" and not role.is_alive and "floor" not in named:
        return "air"
    if usual in WATER and not dry:
        return "water"
    if named & set(WATER) and not named & set(LAND) and traits & {"floats", "swims"} and role.noun.kind != "person":
        return "water"
    if named & {"sky"} and not named & {*LAND, *WATER} and "flies" in traits:
        return "air"
    return "wall" if usual == "wall" and named <= {"wall", "floor"} else "land"
