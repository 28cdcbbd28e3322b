"""Whether each thing stands on land, floats, flies or hangs, and which regions the text ties it to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from scenec.ir import Object, Place, Relation, Scene
from scenec.ir.groups import member_name, members_of
from scenec.knowledge import lexicon
from scenec.knowledge.places import LAND, WATER, labels_of, region_name
from scenec.knowledge.relations import Whereabouts, converse, kind_of
from scenec.knowledge.things import is_rooted
from scenec.select.cast import Link, Medium, Role, Zone
from scenec.select.catalogue import Catalogue

_MEDIA: dict[str, Medium] = {"sky": "air", "wall": "wall", "water": "water", **dict.fromkeys(WATER, "water")}
_POSES: dict[str, Medium] = {"flying": "air", "swimming": "water"}


def zones_by_member(scene: Scene, relations: Iterable[Relation], sizes: dict[str, int]) -> dict[str, list[Zone]]:
    zones = defaultdict(list)
    for written in relations:
        relation, where = _told_of_the_object(written, scene)
        if not isinstance(scene.by_id[relation.subject.id], Object):
            continue
        for place in (scene.by_id[ref.id] for ref in relation.refs[1:]):
            if isinstance(place, Place) and place.kind == "region":
                acts_on_it = relation.quoted and region_name(place) in (*LAND, "ground")
                zone = Zone("within" if acts_on_it else where, region_name(place), written)
                for member in members_of(relation.subject, sizes):
                    zones[member_name(relation.subject.id, member, sizes[relation.subject.id])].append(zone)
    return zones


def _told_of_the_object(relation: Relation, scene: Scene) -> tuple[Relation, Whereabouts]:
    """The relation with the object as its subject, even for "the lake behind the cow" and "a field with cows"."""
    if not isinstance(scene.by_id[relation.subject.id], Place):
        return relation, kind_of(relation).to_region
    if turned := converse(relation):
        return turned, kind_of(turned).to_region
    return replace(relation, subject=relation.object, object=relation.subject), kind_of(relation).from_region or "near"


def lifted_roles(roles: Mapping[str, Role], links: Sequence[Link]) -> set[str]:
    """What cannot fly, is said to be above something, and is not said to be on anything."""
    said = {a for link in links if link.kind.lifts and not link.statement.negated for a, _, _ in link.triples}
    return {
        name
        for name in said
        if roles[name].stance in ("land", "water")
        and not is_rooted(roles[name].noun)
        and not stated_medium(roles[name].zones)
    }


def stated_medium(zones: Iterable[Zone]) -> Medium | None:
    found: list[Medium] = [
        "air" if zone.where == "over" else _MEDIA.get(zone.region, "land")
        for zone in sorted(zones, key=lambda zone: zone.statement.soft)
        if not zone.statement.negated and zone.where in ("within", "over")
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
            if link.kind.lifts or link.kind.fixes == "under":
                lifted.add(a if link.kind.lifts else b)
            elif not link.statement.quoted:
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
