"""Objects that the background can be: a hill or a platform that one stands on, or a barn that everything is in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from scenec.assets.records import Background
from scenec.base.records import replace
from scenec.ir import Object, Relation, Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.arrangements import ROW
from scenec.knowledge.framing import BEHIND_THE_SUBJECT
from scenec.knowledge.places import TABLE_TOP, is_true_of_a_rooms_own, labels_of, region_name
from scenec.knowledge.relations import canonical, kind_of
from scenec.knowledge.surroundings import (
    fills_the_sky,
    is_a_home,
    is_seen_against_the_sky,
    is_usual_of_surroundings,
    lines_streets,
    surrounds,
)
from scenec.knowledge.terrain import PAVED, RAILS
from scenec.knowledge.ways import way_for

_DWARFED = 3.5  # times lower than the trees that it is by


def names_for(word: str) -> tuple[str, ...]:
    """Return the word, then the last words of a compound ("path" for "dirt path"), then its synonyms."""
    noun = lexicon.noun(word)
    heads = [head for head in noun.broader[:1] if word.endswith(f" {head}")]
    return word, *heads, *(name for each in (word, *heads) for name in lexicon.noun(each).synonyms)


def is_shown_by(thing: Object, scene: Scene, backgrounds: Sequence[Background]) -> bool:
    """Whether one of the backgrounds can show it. Scenery cannot be counted or pinned, nor bear what is put on it."""
    noun, names = lexicon.noun(thing.noun), set(names_for(thing.noun))
    is_a_place = any(names.intersection(record.settings) for record in backgrounds) and things.is_landscape(noun)
    if not (is_a_place or any(names.intersection(record.shows) for record in backgrounds)):
        return False

    def is_loose(relation: Relation) -> bool:
        kind = kind_of(relation)
        if kind.suits_scenery or scene.by_id[relation.object.id] in scene.places:
            return True
        is_underfoot = things.is_ground_scenery(noun) and kind.fixes in ("on", "riding")
        is_underfoot |= things.is_ground_scenery(noun) and noun.kind == "structure" and bool(kind.flanks or kind.close)
        return is_underfoot or (is_a_place and kind.fixes != "under" and not kind.hides and not relation.negated)

    is_uncounted = thing.count == 1 or isinstance(thing.count, str)
    return is_uncounted and not (thing.at or thing.height) and all(map(is_loose, _relations_of(thing, scene)))


def is_entered(thing: Object, scene: Scene) -> bool:
    """Whether it is best shown as the place of the picture, since all else in the scene is in, on or at it."""
    noun = lexicon.noun(thing.noun)
    if not things.is_seen_from_within(noun) or thing != Object(thing.id, thing.noun, count=thing.count):
        return False

    has_a_train = any(way_for(lexicon.noun(other.noun)) == RAILS for other in scene.objects)
    if things.is_endless(noun) or (has_a_train and things.is_a_platform(noun)):
        return True

    def is_there(relation: Relation) -> bool:
        kind, subject = kind_of(relation), lexicon.noun(scene.by_id[relation.subject.id].noun)
        is_waiting = kind.close and things.is_waited_at(noun) and things.is_alive(subject)
        is_on_it = kind.rests and not things.has_a_roof(noun)
        return (kind.encloses or is_on_it or is_waiting) and relation.object.id == thing.id and not relation.negated

    about_it = [line for line in _relations_of(thing, scene) if scene.by_id[line.object.id] not in scene.places]
    inside = {relation.subject.id for relation in about_it}
    for line in (line for line in scene.relations if line.object.id != thing.id):
        inside |= {ref.id for ref in line.refs} if inside & {line.subject.id, line.object.id} else set()
    are_all_inside = inside.issuperset(other.id for other in scene.objects if other is not thing)
    return bool(about_it) and all(map(is_there, about_it)) and are_all_inside


def is_the_rooms_own(thing: Object, scene: Scene, rooms: Sequence[Background], is_furnishing: bool = False) -> bool:
    """Whether it is the cabinets of "a kitchen with cabinets": nothing more is said of it, and the room has it."""
    noun = lexicon.noun(thing.noun)
    looks = tuple(look for look in thing.attributes if not is_true_of_a_rooms_own(look.value, noun))
    is_plain = replace(thing, attributes=looks) == Object(thing.id, thing.noun, count=thing.count)
    is_plain &= thing.count in (1, "some", "many")
    lines = _relations_of(thing, scene)
    is_only_there = bool(lines) and all(any(scene.by_id[ref.id] in scene.places for ref in r.refs) for r in lines)
    is_fixed = things.is_fixture_of_a_room(noun) and not _may_be_hidden(thing, scene)
    if not (is_plain and is_only_there and (is_furnishing or is_fixed)):
        return False
    names = set(names_for(thing.noun))
    is_a_room = any(place.kind == "setting" for place in scene.places)
    return is_a_room and any(names.intersection(room.shows) for room in rooms if not room.retired)


def _may_be_hidden(thing: Object, scene: Scene) -> bool:
    """Whether it is a single low fixture, and the scene has something that would cover it."""
    others = (lexicon.noun(other.noun) for other in scene.objects if other is not thing)
    return things.is_lone_fixture(lexicon.noun(thing.noun)) and any(map(things.is_a_screen, others))


def is_all_in_the_room(objects: Sequence[Object], scene: Scene, rooms: Sequence[Background]) -> bool:
    """Whether the scene only lists what one of the rooms has. Anything drawn there might hide the rest."""
    is_a_list = all(kind_of(line).owns for line in scene.relations)
    whole = (room for room in rooms if TABLE_TOP not in room.regions)
    return is_a_list and any(all(is_the_rooms_own(thing, scene, [room], True) for thing in objects) for room in whole)


def is_the_surroundings(thing: Object, scene: Scene, backgrounds: Sequence[Background]) -> bool:
    """Whether it is the buildings of a street, the trees behind the subject or a plane's clouds, as a background has.

    Drawn, they would be a second row before the background's own, and would dwarf the subject.
    """
    noun = lexicon.noun(thing.noun)
    looks = tuple(look for look in thing.attributes if not is_usual_of_surroundings(look.value, noun))
    arrange = None if thing.arrange == ROW and is_a_home(noun) else thing.arrange
    plain = Object(thing.id, thing.noun, count=thing.count)
    is_plain = replace(thing, attributes=looks, place=(), arrange=arrange) == plain
    is_plain &= set(thing.place) <= {BEHIND_THE_SUBJECT} and not scene.option("background")
    is_street_front = lines_streets(noun) and any(region_name(place) in PAVED for place in scene.places)
    if not (is_plain and surrounds(noun) and (isinstance(thing.count, str) or (thing.count == 1 and is_street_front))):
        return False

    others = [lexicon.noun(other.noun) for other in scene.objects if other is not thing]
    is_dwarfing = (
        lines_streets(noun) or is_a_home(noun) or all(other.height < noun.height / _DWARFED for other in others)
    )

    def is_backdrop(line: Relation) -> bool:
        kind = kind_of(fact := canonical(line))
        if any(scene.by_id[ref.id] in scene.places for ref in line.refs):
            return not line.quoted
        return (kind.hides and fact.subject.id == thing.id) or kind.owns or (kind.adjoins and is_dwarfing)

    lines, names = _relations_of(thing, scene), set(names_for(thing.noun))
    is_shown = any(names.intersection(record.shows) and _has_places(record, scene) for record in backgrounds)
    if fills_the_sky(noun):  # drawn, they would be smaller than the plane that flies through them
        is_among = not any(line.negated or kind_of(line).orders for line in lines if not kind_of(line).encloses)
        return is_shown and is_among and any(map(is_seen_against_the_sky, others))
    has_a_subject = lines_streets(noun) or any(other.is_traffic for other in others)
    return has_a_subject and is_shown and all(not line.negated and is_backdrop(line) for line in lines)


def _has_places(record: Background, scene: Scene) -> bool:
    return all(
        set(labels_of(region_name(place))).intersection(record.regions)
        if place.kind == "region"
        else is_the_place(record, [place.noun])
        for place in scene.places
    )


def is_a_grove(thing: Object) -> bool:
    """Whether it is some plain trees or bushes, in no particular number."""
    is_plain = thing == Object(thing.id, thing.noun, count=thing.count) and isinstance(thing.count, str)
    return is_plain and things.is_planted(lexicon.noun(thing.noun))


def is_the_place(record: Background, words: Iterable[str]) -> bool:
    """Whether the background goes by every one of the words."""
    return all(set(record.settings).intersection(names_for(word)) for word in words)


def is_underfoot(thing: Object, scene: Scene) -> bool:
    """Whether something is on or in it, so that a distant view of one would not do."""
    kinds = [kind_of(relation) for relation in scene.relations if relation.object.id == thing.id]
    return any(kind.seats or kind.encloses or kind.to_region == "within" or not kind.suits_scenery for kind in kinds)


def _relations_of(thing: Object, scene: Scene) -> list[Relation]:
    return [relation for relation in scene.relations if thing.id in (ref.id for ref in relation.refs)]
