"""Objects that the background can be: a hill or a platform that one stands on, or a barn that everything is in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from scenec.assets.records import Background
from scenec.ir import Object, Relation, Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.relations import kind_of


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


def is_the_rooms_own(thing: Object, scene: Scene, rooms: Sequence[Background]) -> bool:
    """Whether it is the cabinets of "a kitchen with cabinets": nothing more is said of it, and the room has it."""
    is_plain = thing == Object(thing.id, thing.noun, count=thing.count) and thing.count in (1, "some", "many")
    lines = _relations_of(thing, scene)
    is_only_there = bool(lines) and all(any(scene.by_id[ref.id] in scene.places for ref in r.refs) for r in lines)
    if not (is_plain and is_only_there and things.is_fixture_of_a_room(lexicon.noun(thing.noun))):
        return False
    names = set(names_for(thing.noun))
    is_a_room = any(place.kind == "setting" for place in scene.places)
    return is_a_room and any(names.intersection(room.shows) for room in rooms if not room.retired)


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
