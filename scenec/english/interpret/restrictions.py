"""Telling which one is meant by the phrase after its noun: the cat under the table is not the cat on the chair."""

from __future__ import annotations

from scenec.english.interpret.memory import RECENT, Memory, clashes
from scenec.english.interpret.nominals import read_nominal
from scenec.english.interpret.world import Fact, Thing
from scenec.english.parse.attachment_rules import link_of
from scenec.english.parse.phrases import Complement, Phrase
from scenec.knowledge import framing, verbs
from scenec.knowledge.relations import kind_named


def rivals_of_the_one(phrase: Phrase, memory: Memory) -> list[Thing]:
    """Return the girl that "the girl by the door sings, and the one sitting down" sets the second apart from."""
    same = memory.by_noun[memory.latest_noun(read_nominal(phrase), is_topic=True)]
    return (
        same[:]
        if len(same) == 1
        and (same[0].count == 1) == (phrase.head.text == "one")
        and same[0].span.start >= memory.world.sentence_start
        else []
    )


def ruled_out(phrase: Phrase, restriction: Complement, memory: Memory) -> list[Thing]:
    """Return the single things of the phrase's noun that the restriction shows it not to name."""
    nominal = read_nominal(phrase)
    wholes = memory.by_noun[nominal.noun or memory.latest_noun(nominal, is_topic=True)][-RECENT:]
    known = [thing for whole in wholes for thing in (whole, *whole.parts[:RECENT]) if thing.count == 1]
    verdicts = {thing: _fits(thing, restriction, memory) for thing in known}
    return [thing for thing, fits in verdicts.items() if fits is False or (fits is None and any(verdicts.values()))]


def _fits(thing: Thing, restriction: Complement, memory: Memory) -> bool | None:
    """Return None if the text has not told."""
    target = restriction.objects[0]
    if not target.of and (side := framing.PLACE_OF_SIDE.get(target.head.text)):
        return any(place.endswith(side) for place in thing.place) if thing.place else None
    link, other = link_of(restriction.preposition.text, target), read_nominal(target.core)
    told = memory.world.recent_facts()
    if any(f.negated and (f.subject, f.name, f.object.noun) == (thing, link, other.noun) for f in told):
        return False
    facts = [fact for fact in told if fact.subject is thing and not fact.negated]
    alike = [fact for fact in facts if other.noun in (fact.object.noun, *fact.object.entry.synonyms)]
    if link == "with":
        return any(not clashes(other, fact.object) for fact in alike) if alike else None
    if any(fact.name == link and not clashes(other, fact.object) for fact in alike):
        return True
    is_a_spot = (kind_named(link).rests or kind_named(link).shelters) and not target.is_place
    is_in_hand = any(f.object is thing and f.is_direct and (f.kind.in_hand or f.verb in verbs.LIVING) for f in told)
    return False if is_a_spot and (is_in_hand or any(map(_says_spot, facts))) and not memory.world.is_story else None


def _says_spot(fact: Fact) -> bool:
    """Return whether its subject cannot also be on, in or under some other thing."""
    return (fact.kind.rests or fact.kind.shelters) and not fact.object.is_place
