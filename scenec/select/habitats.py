"""Whether each thing stands on land, floats, flies or hangs, and which regions the text ties it to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from scenec.base.records import replace
from scenec.ir import Object, Place, Relation, Scene
from scenec.ir.groups import member_name, members_of
from scenec.knowledge import lexicon
from scenec.knowledge.fittings import fitting_of
from scenec.knowledge.flight import is_just_aloft
from scenec.knowledge.places import (
    ANY_GROUND,
    FLOOR,
    GROUND,
    LAND,
    ROAD,
    SKY,
    UNDERWATER,
    WALL,
    WATER,
    WATERS,
    labels_of,
    region_name,
    verges_of,
)
from scenec.knowledge.poses import AFLOAT, FLYING, GROUNDED, MEDIUM_OF_POSE, WALKING
from scenec.knowledge.relation_kinds import Whereabouts
from scenec.knowledge.relations import converse, kind_of
from scenec.knowledge.things import (
    can_span,
    hangs,
    is_animal,
    is_driven,
    is_found_underwater,
    is_in_the_heavens,
    is_person,
    is_rooted,
    lives_underwater,
    may_stand_offshore,
    needs_a_plot,
    reaches_the_floor,
    stays_afloat,
    stays_off_the_road,
    would_be_stranded,
)
from scenec.select.cast import Link, Medium, Role, Zone
from scenec.select.catalogue import Catalogue
from scenec.select.setting_off import is_a_still_life

_MEDIA: dict[str, Medium] = {SKY: "air", WALL: "wall", **dict.fromkeys(WATERS, "water")}
_AT_HOME_ON_WATER = frozenset({"floats", "swims"})
_LARGEST_TAKEN_DOWN = 0.6  # metres; a clock in front of a window stands there, and a curtain hangs
_OFF_A_REGION = ("near", "left", "right", "farther", "nearer")


def zones_by_member(scene: Scene, relations: Iterable[Relation], sizes: dict[str, int]) -> dict[str, list[Zone]]:
    """Each member's relations with regions, by its name."""
    zones = defaultdict(list)
    for written in relations:
        relation, where = _told_of_the_object(written, scene)
        if not isinstance(scene.by_id[relation.subject.id], Object):
            continue
        for place in (scene.by_id[ref.id] for ref in relation.refs[1:]):
            if isinstance(place, Place) and place.kind == "region":
                zone = _zone(written, where, place, lexicon.noun(scene.by_id[relation.subject.id].noun))
                for member in members_of(relation.subject, sizes):
                    zones[member_name(relation.subject.id, member, sizes[relation.subject.id])].append(zone)
    return zones


def _zone(relation: Relation, where: Whereabouts, place: Place, noun: lexicon.Noun) -> Zone:
    region = region_name(place)
    if relation.quoted and relation.subject.id == place.id and needs_a_plot(noun):  # a path leads to it, not under it
        return Zone("farther", region, relation)
    acts_on_it = relation.quoted and region in (*LAND, ANY_GROUND)
    verges = verges_of(place) if stays_off_the_road(noun) and kind_of(relation).attaches else ()
    return zone_for(noun, Zone("within" if acts_on_it else where, region, relation, verges))


def zone_for(noun: lexicon.Noun, zone: Zone) -> Zone:
    """The zone as such a thing can meet it: a bridge is over a river by spanning it, and not by flying."""
    spans = zone.where == "over" and is_rooted(noun) and can_span(noun) and "flies" not in noun.traits
    return replace(zone, where="within", spans=True) if spans else zone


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
    """The medium that being in or over those regions implies."""
    found: list[Medium] = [
        "air" if zone.where == "over" else _MEDIA.get(zone.region, "land")
        for zone in sorted(zones, key=lambda zone: zone.statement.soft)
        if not zone.statement.negated and zone.where in ("within", "over")
    ]
    return next((medium for medium in found if medium != "land"), found[0] if found else None)


def choose_media(
    roots: Sequence[Role], links: Sequence[Link], scene: Scene, catalogue: Catalogue | None, carriers: Collection[str]
) -> dict[str, Medium]:
    """A medium for each thing that rests on no other. `carriers` names those that something rests on or in."""
    if is_underwater(roots, scene) and catalogue:
        return {role.name: "air" if _swims(role) else "land" for role in roots}
    named = {label for place in scene.places for label in _regions_of(place)}
    lifted, neighbours = _lifted_and_neighbours(links)
    over_a_place = {line.subject.id for line in scene.relations if _is_over_a_setting(line, scene)}
    lifted |= {role.name for role in roots if role.thing.id in over_a_place}
    certain = {role.name: _certain_medium(role, role.name in lifted, catalogue) for role in roots}
    leaning = {role.name: certain[role.name] or _usual_medium(role, named, role.name in carriers) for role in roots}
    certain |= dict.fromkeys(_offshore(roots, leaning, neighbours), "water")
    leaning |= {name: medium for name, medium in certain.items() if medium}
    has_water = bool(named & set(WATER))
    is_ashore = "land" in leaning.values() and not has_water
    # On a far wall, a clock would be a speck behind the cup or the cow that it is shown with.
    is_set_out = is_a_still_life(scene) and any(
        leaning[role.name] == "land" and role.noun.kind != "furniture" for role in roots
    )
    in_front = {b for link in links if link.kind.hides and not link.statement.negated for _, b, _ in link.triples}
    in_front -= {role.name for role in roots if role.extent > _LARGEST_TAKEN_DOWN}
    media: dict[str, Medium] = {}
    for role in roots:
        nearby = {leaning.get(other, "land") for other in neighbours[role.name]}
        medium = certain[role.name] or _medium_among(role, leaning[role.name], nearby, has_water)
        comes_ashore = is_ashore and medium == "water" and is_animal(role.noun) and nearby != {"water"}
        comes_ashore &= not would_be_stranded(role.noun)
        comes_down = medium == "wall" and (role.name in in_front or (is_set_out and role.noun.places != (WALL,)))
        media[role.name] = "land" if (comes_ashore or comes_down) and not certain[role.name] else medium
    return media


def is_underwater(roots: Sequence[Role], scene: Scene) -> bool:
    """Whether the scene says so, or names no place and has what lives there and nothing that is out of place there."""
    if scene.places or scene.option("background"):
        return any(UNDERWATER in (place.noun, *lexicon.noun(place.noun).synonyms) for place in scene.places)
    others = [role for role in roots if not lives_underwater(role.noun)]
    return len(others) < len(roots) and all(is_found_underwater(role.noun) for role in others)


def _offshore(roots: Sequence[Role], leaning: Mapping[str, Medium], neighbours: Mapping[str, set[str]]) -> list[str]:
    """Ships, which no neighbour brings ashore, and a lighthouse that only boats are by."""
    boats = {role.name for role in roots if leaning[role.name] == "water" and is_driven(role.noun)}
    ships = [role.name for role in roots if role.name in boats and stays_afloat(role.noun)]
    free = (role for role in roots if may_stand_offshore(role.noun) and not role.zones)
    return ships + [role.name for role in free if neighbours[role.name] and neighbours[role.name] <= boats]


def _is_over_a_setting(line: Relation, scene: Scene) -> bool:
    below = scene.by_id[line.object.id]
    return kind_of(line).lifts and not line.negated and isinstance(below, Place) and below.kind == "setting"


def _swims(role: Role) -> bool:
    return "swims" in role.noun.traits or lives_underwater(role.noun) or bool(role.looks & AFLOAT)


def _lifted_and_neighbours(links: Sequence[Link]) -> tuple[set[str], dict[str, set[str]]]:
    """What is said to be over something, and for each thing, those that it is said to be with."""
    lifted: set[str] = set()
    neighbours: dict[str, set[str]] = defaultdict(set)
    for link in (link for link in links if not link.statement.negated):
        if link.kind.lifts or link.kind.fixes == "under":
            lifted.update(a if link.kind.lifts else b for a, b, _ in link.triples)
        elif not link.statement.quoted:
            for a, b, c in link.triples:
                neighbours[a].update((b, c))
                neighbours[b].add(a)
                neighbours[c].add(a)
    return lifted, neighbours


def _medium_among(role: Role, usual: Medium, nearby: set[Medium], has_water: bool) -> Medium:
    """Its medium, given its neighbours': a boat beside a car is on land, as is a plane beside a man."""
    if "air" in nearby and "flies" in role.noun.traits and "land" not in nearby:
        return "air"
    if nearby == {"water"} and role.noun.traits & _AT_HOME_ON_WATER:
        return "water"
    if usual == "wall" and hangs(role.noun):  # a mirror is not taken down for the one who stands before it
        return usual
    return "land" if "land" in nearby and not (usual == "water" and has_water) else usual


def _regions_of(place: Place) -> tuple[str, ...]:
    if place.kind == "setting":
        return lexicon.noun(place.noun).places
    return labels_of(region_name(place))


def _certain_medium(role: Role, lifted: bool, catalogue: Catalogue | None) -> Medium | None:
    """The medium that the text or the packs leave no doubt of."""
    if role.is_fitted:
        return "wall" if (fitting := fitting_of(role.noun)) and fitting.is_hung else "land"
    if role.by_furniture:
        return "wall" if hangs(role.noun) and not role.is_on_furniture else "land"
    if is_in_the_heavens(role.noun) and not role.zones:
        return "air"
    doing = role.looks | {lexicon.same_attribute(word) for word in role.noun.implies}
    stated, traits = stated_medium(role.zones), role.noun.traits
    if (FLYING in doing or is_just_aloft(doing, role.noun)) and stated in (None, "water"):
        return "air"
    if stated:
        return stated
    if doing & AFLOAT:
        return "air" if "flies" in traits and not role.is_alive else "water"
    if lifted and traits & {"flies", "hangs"}:
        return "air" if "flies" in traits else "wall" if "indoor" in traits else None
    is_afoot = WALKING in doing and is_animal(role.noun) and not role.zones  # a duck that walks is not on its pond
    if is_afoot or (doing & GROUNDED and role.noun.places[0] == SKY):
        return "land"
    return _medium_of_every_asset(role, catalogue) if catalogue and role.is_alive else None


def _medium_of_every_asset(role: Role, catalogue: Catalogue) -> Medium | None:
    """The air, if every picture of it is flying, and likewise the water."""
    for word, medium in MEDIUM_OF_POSE.items():
        if (shown := catalogue.shows(role.noun.word, word)) and all(shown):
            return medium
    return None


def _usual_medium(role: Role, named: set[str], carries: bool) -> Medium:
    """Where such a thing is found, among the named regions. A plane is parked, so that who is in it can be seen."""
    usual, traits = role.noun.places[0], role.noun.traits
    has_land, has_water = bool(named & set(LAND)), bool(named & set(WATER))
    is_at_its_base = is_driven(role.noun) and ROAD in named  # a plane at an airport
    if usual == SKY and not role.is_alive and FLOOR not in named and not (carries or is_at_its_base):
        return "air"
    if any(zone.is_binding and zone.region in WATERS and zone.where in _OFF_A_REGION for zone in role.zones):
        return "land" if set(role.noun.places) & set(GROUND) or usual not in WATER else "water"
    is_offshore = any(zone.region in LAND and zone.where == "near" for zone in role.zones) and is_driven(role.noun)
    if usual in WATER and (has_water or not has_land or is_offshore or is_rooted(role.noun) or stays_afloat(role.noun)):
        return "water"
    if has_water and not has_land and traits & _AT_HOME_ON_WATER and not is_person(role.noun):
        return "water"
    if SKY in named and not (has_land or has_water) and "flies" in traits:
        return "air"
    if (carries or role.is_in_a_heap) and FLOOR in role.noun.places:  # a pile of towels is not hung up
        return "land"
    return "wall" if usual == WALL and named <= {WALL, FLOOR} and not reaches_the_floor(role.noun) else "land"
