"""Keeping the last moment of a text that tells one thing after another: the cat has left the mat for the table."""

import re

from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse.vocabulary import SOURCES
from scenec.english.parse.words import Word
from scenec.knowledge import adjectives, lexicon, verbs
from scenec.knowledge import relation_names as rel

_LATER = re.compile(r"\b(?:then|now|later|next,|finally|soon|after that|at last)[^.!?]*\Z", re.IGNORECASE)
_REACH = 80  # characters


def is_told_as_later(world: World, word: Word) -> bool:
    """Whether a "then" or "now" comes shortly before the word in its sentence."""
    return _LATER.search(world.source.text[max(0, word.start - _REACH) : word.start]) is not None


def outdate_looks(world: World, thing: Thing, value: str, word: Word) -> None:
    """Drop the looks that a new one ends: an earlier pose or feeling, or its opposite."""
    key, opposite = lexicon.attribute_key(value), adjectives.OPPOSITES.get(lexicon.same_attribute(value))
    for old, look in list(thing.attributes.items()):
        is_passing = look.key == key and key in ("pose", "expression")
        is_earlier = look.span.start < world.sentence_start or (word.tag == "VPAST" and look.span.start < word.start)
        is_changed = look.key == key == "color" and look.span.start < world.sentence_start
        if (
            lexicon.same_attribute(old) == opposite
            or (old in verbs.BRIEF and word.tag in ("VPAST", "VS") and look.span.start < word.start)
            or (is_passing and is_earlier)
            or ((is_passing or is_changed) and is_told_as_later(world, word))
        ):
            del thing.attributes[old]


def keep_last_deeds(world: World) -> None:
    """Drop the picking up of a ball that is then thrown."""
    last = {(fact.subject, fact.object): fact.moment for fact in world.facts if fact.quoted and not fact.negated}
    over = {
        (fact.subject, fact.moment)
        for fact in world.facts
        if fact.quoted and fact.verb in verbs.PREPARING and fact.moment < last.get((fact.subject, fact.object), 0)
    }
    for fact in (fact for fact in world.facts if fact.quoted and (fact.subject, fact.moment) in over):
        is_last = fact.moment == last.get((fact.subject, fact.object))
        if is_last and fact.name.partition(" ")[2] in SOURCES:  # the basket that it was taken from is still at hand
            fact.name, fact.quoted = rel.NEAR, False
    world.facts[:] = [
        fact
        for fact in world.facts
        if not (
            fact.quoted
            and (fact.subject, fact.moment) in over
            and fact.moment < last.get((fact.subject, fact.object), 0)
        )
    ]


def show_dressing(world: World) -> None:
    """Show one who "puts on" a coat, and does no more, in the act. In a story the coat is to stay on."""
    last = {fact.subject: fact.moment for fact in world.facts}
    dressing = [
        f for f in world.facts if f.kind.on_body and f.is_present and f.verb in verbs.PUTTING_ON and not f.negated
    ]
    for fact in dressing if len(dressing) == 1 and not world.is_story else ():
        if fact.moment == last[fact.subject] and not any(
            look.key == "pose" for look in fact.subject.attributes.values()
        ):
            fact.name, fact.quoted = verbs.PUTTING_ON_WORDS, True


def _is_rival(earlier: Fact, later: Fact) -> bool:
    """Whether the subject cannot be in both places. On a chair and in a kitchen it can."""
    is_same_sort = earlier.object.is_place == later.object.is_place or later.object.kind == "region"
    is_within = earlier.object.kind == "setting" and later.object.kind != "setting"
    is_elsewhere = earlier.object is not later.object or earlier.kind is not later.kind
    is_carried = earlier.object.entry.is_traffic or "rideable" in earlier.object.entry.traits  # it goes along too
    is_carried &= not earlier.verb and (later.object.is_place or later.object.kind == "scenery")
    return earlier.moment < later.moment and is_elsewhere and is_same_sort and not (is_within or is_carried)


def drop_outdated_denials(world: World) -> None:
    """Drop the "not on" of "he is not sitting on the chair, he is standing on it"."""
    last = {
        (fact.subject, fact.name, fact.object): fact.moment
        for fact in world.facts
        if not fact.negated and not fact.is_ownership
    }
    world.facts[:] = [
        f for f in world.facts if not (f.negated and last.get((f.subject, f.name, f.object), 0) > f.moment)
    ]


def drop_denied_places(world: World) -> None:
    """Leave out the school of "we are not at school, we are at the beach"."""
    places = {thing for thing in world.things if thing.is_place and not thing.is_absent}
    wanted = {thing for fact in world.facts if not fact.negated for thing in fact.things}
    denied = {fact.object for fact in world.facts if fact.negated and fact.object.kind == "setting"} - wanted
    if denied and places - denied:
        world.facts[:] = [fact for fact in world.facts if denied.isdisjoint(fact.things)]
        world.things[:] = [thing for thing in world.things if thing not in denied]


def except_members(world: World) -> None:
    """Take from what is said of a group the members of which it is denied: "all except the red one"."""
    denied = {(f.subject, f.name, f.object) for f in world.facts if f.negated and f.subject.whole}
    for fact in (fact for fact in world.facts if not fact.negated) if denied else ():
        for part in (part for part in fact.subject.parts if (part, fact.name, fact.object) in denied):
            part.stands_apart = True
            fact.excepted = (*fact.excepted, part)


def keep_last_places(world: World) -> None:
    """Drop where a thing was before it moved, and a setting that everyone has left."""
    arrivals = {fact.subject: fact for fact in world.facts if fact.is_arrival and not fact.negated}
    left: set[Fact] = set()
    for fact in (f for f in world.facts if f.kind.owns and "container" in f.subject.entry.traits and not f.negated):
        if any(part.has_left for part in fact.object.parts):  # "the bus has twelve passengers, and five get off"
            fact.subject, fact.name, fact.object = fact.object, rel.IN, fact.subject
    for fact in (fact for fact in world.facts if fact.quoted and fact.verb in verbs.ARRIVING):
        later = arrivals.get(fact.subject)
        if later and later.moment > fact.moment and fact.name.partition(" ")[2] in SOURCES:  # it has landed since
            fact.name, fact.quoted = rel.NEAR, False
    for fact in (fact for fact in world.facts if fact.kind.places_subject and not fact.negated):
        if (later := arrivals.get(fact.subject)) and _is_rival(fact, later):
            left.add(fact)
        for part in fact.subject.parts:
            if part.has_left or ((later := arrivals.get(part)) and _is_rival(fact, later)):
                part.stands_apart = True
                fact.excepted = (*fact.excepted, part)
    world.facts[:] = [fact for fact in world.facts if fact not in left]
    emptied = {fact.object for fact in left if fact.object.kind == "setting"} - {fact.object for fact in world.facts}
    world.things[:] = [thing for thing in world.things if thing not in emptied]
    world.facts[:] = [fact for fact in world.facts if fact.subject not in emptied]
