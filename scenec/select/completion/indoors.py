"""What is done in a house is seen in one of its rooms, and what is outside a shop is seen in the street."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Relation, Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.places import SHOP_FRONT, has_a_shop_front, room_inside
from scenec.knowledge.relations import canonical, kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, relations_of

_LOST_IN_A_DOORWAY = 0.2  # metres high


def with_houses_entered(scene: Scene) -> Scene:
    """Return the scene without the house of a room that it names, or with a room for a house that all is in."""
    rooms = [place for place in scene.places if "indoor" in lexicon.noun(place.noun).traits]
    for house in (thing for thing in scene.objects if thing == Object(thing.id, thing.noun)):
        inside, lines = room_inside(lexicon.noun(house.noun)), relations_of(house, scene)
        if not (inside and lines and all(_is_from_within(line, house) for line in lines)):
            continue
        if rooms:
            return replace(scene, statements=tuple(s for s in scene.statements if s is not house and s not in lines))
        if not scene.places and any(_needs_a_room(line, scene) for line in lines):
            room = Place("setting", house.id, inside, span=house.span)
            return replace(scene, statements=tuple(room if s is house else s for s in scene.statements))
    return scene


def with_rooms_told(scene: Scene) -> Scene:
    """Return the scene in the room that a compound names: whoever is at a kitchen table is in the kitchen."""
    nouns = {thing: lexicon.noun(thing.noun) for thing in scene.objects}
    if scene.places or scene.option("background") or not any(map(things.is_person, nouns.values())):
        return scene
    for thing, noun in nouns.items():
        room = lexicon.noun(noun.word.rpartition(" ")[0] or noun.word)
        if (
            room.kind == "setting"
            and "indoor" in room.traits
            and "indoor" in noun.traits
            and "handheld" not in noun.traits
        ):
            return extended(scene, [Place("setting", f"{thing.id}.place", room.word, span=thing.span)])
    return scene


def with_shops_seen_from_outside(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a front and its sign in place of a shop or cafe that nothing is said to be in."""
    for place in (place for place in scene.places if place.kind == "setting"):
        lines = [line for line in scene.relations if place.id in (ref.id for ref in line.refs)]
        is_outside = lines and all(kind.adjoins or kind.hides for kind in (kind_of(canonical(line)) for line in lines))
        if is_outside and has_a_shop_front(lexicon.noun(place.noun)) and catalogue.can_draw(SHOP_FRONT):
            front = Object(place.id, SHOP_FRONT, text=place.noun.upper(), span=place.span)
            scene = replace(scene, statements=tuple(front if s is place else s for s in scene.statements))
    return scene


def _is_from_within(line: Relation, house: Object) -> bool:
    return not line.negated and (kind_of(line).owns or (kind_of(line).encloses and line.object.id == house.id))


def _needs_a_room(line: Relation, scene: Scene) -> bool:
    """Whether its subject is in the house, and is furniture, is tiny or is busy with something."""
    who = scene.by_id[line.subject.id]
    if not (kind_of(line).encloses and isinstance(who, Object)):
        return False
    is_busy = any(look.key in ("action", "pose") for look in who.attributes) or len(relations_of(who, scene)) > 1
    noun = lexicon.noun(who.noun)
    return is_busy or not things.is_alive(noun) or noun.height < _LOST_IN_A_DOORWAY
