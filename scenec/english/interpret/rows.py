"""Who stands where in a row: the middle one, the one on the left, the cat that is first."""

import re
from itertools import pairwise

from scenec.english.interpret.mention import Mention
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse.phrases import Phrase, Sentence
from scenec.knowledge import amounts, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.relations import kind_named

_FIRST = re.compile(r"\bfirst\b", re.IGNORECASE)
_SHARE_BEFORE = {"left": 0, "foreground": 0, "center": 0.5, "right": 1, "background": 1}  # of the others in a row
_LEAD_IN = len("first there comes ")


def order_rows(world: World) -> None:
    """Turn places in the frame into places in a row, and line up what was said to be first, second and so on."""
    _surround_the_middle(world)
    for fact in (fact for fact in world.facts if fact.kind.fixes == "around" and fact.subject.arrange in amounts.RINGS):
        fact.subject.arrange = None  # the relation says it already
    for group in world.things:
        if any(
            part.is_ranked and (part.attributes or part.noun != group.noun) for part in group.parts
        ):  # only a row has a second
            group.arrange = group.arrange or amounts.ROW
        if isinstance(group.count, int) and group.arrange in (None, *amounts.IN_ORDER):
            _seat_members(group, group.count)
    _queue_up(world)
    _rank_the_middle(world)
    ranked = sorted((thing for thing in world.things if thing.rank), key=lambda thing: (thing.rank < 0, thing.rank))
    for thing in (thing for thing in world.things if len(ranked) > 1 and thing.place == ["center"] and not thing.rank):
        thing.place = []
        ranked.insert(len(ranked) // 2, thing)
    line_up(world, _with_rest_of_row(world, ranked))


def line_up_in_turn(sentence: Sentence, found: dict[Phrase, Mention], world: World) -> None:
    """Put in a row the things of "first comes a cow, then a pig and last a hen"."""
    phrases = [phrase for phrase in sentence.phrases if found[phrase].things and found[phrase].is_new]
    later = [phrase for phrase in phrases[1:] if world.follows(phrase.words[0], amounts.NEXT_IN_TURN)]
    first = (
        _FIRST.search(world.source.text, max(0, world.sentence_start - _LEAD_IN), later[0].head.start)
        if later
        else None
    )
    is_bare = all(p.lemma in ("", *verbs.GOING, *verbs.POSTURES) for p in sentence.predicates)
    if first and is_bare and len(later) == len(phrases) - 1:
        world.used.add(first.start())
        things = [found[phrase].things[0] for phrase in phrases]
        things[0].rank = 0
        line_up(world, things)


def _surround_the_middle(world: World) -> None:
    """Put a ring round whoever is "in the middle"."""
    ring = next((thing for thing in world.things if thing.arrange in amounts.RINGS), None)
    middle = next((thing for thing in world.things if thing.place == ["center"] and thing is not ring), None)
    if ring and middle:
        middle.place = []
        world.facts[:] = [fact for fact in world.facts if {*fact.things} != {ring, middle} or fact.quoted]
        world.facts.append(Fact(ring, rel.AROUND, middle, middle.span))


def _rank_the_middle(world: World) -> None:
    """Read "is in the middle" as a rank, of one of the things that were listed as a row."""
    row = dict.fromkeys(thing for fact in world.facts if fact.kind.joins_row for thing in fact.things)
    for thing in (thing for thing in row if thing.place == ["center"] and len(row) % 2):
        thing.place, thing.rank = [], len(row) // 2 + 1


def _queue_up(world: World) -> None:
    """Read "behind" and "in front of" as places in the queue, of one who is in a queue."""
    for fact in world.facts:
        is_in_a_queue = any(thing.arrange in amounts.IN_ORDER and thing.count == 1 for thing in fact.things)
        if (fact.kind.hides or kind_named(fact.kind.converse or "").hides) and not fact.negated and is_in_a_queue:
            if fact.kind.hides:
                fact.subject, fact.object = fact.object, fact.subject
            fact.name = rel.FOLLOWED_BY


def _with_rest_of_row(world: World, ranked: list[Thing]) -> list[Thing]:
    """Take apart the row that the ranked things were listed in, and return all of it with each at its rank."""
    links = [fact for fact in world.facts if fact.kind.joins_row]
    row = list(dict.fromkeys(thing for fact in links for thing in fact.things))
    if not ranked or len(row) != len(links) + 1 or not set(ranked) <= set(row):
        return ranked
    world.facts[:] = [fact for fact in world.facts if not fact.kind.joins_row]
    row = [thing for thing in row if not thing.rank]
    for thing in ranked:
        row.insert(thing.rank - 1 if thing.rank > 0 else len(row), thing)
    return row


def line_up(world: World, things: list[Thing]) -> None:
    """Put the things in one row, from left to right."""
    for thing in things:
        thing.arrange = thing.arrange or amounts.ROW
    world.facts += [Fact(first, rel.FOLLOWED_BY, second, second.span) for first, second in pairwise(things)]


def _seat_members(group: Thing, size: int) -> None:
    for part in group.parts if group.arrange and len(group.parts) == 1 else ():
        if part.place[:1] and part.place[0] in _SHARE_BEFORE and isinstance(part.count, int):  # "the two on the right"
            part.first = 1 + int((size - part.count) * _SHARE_BEFORE[part.place[0]])
            part.place, part.stands_apart = part.place[1:], True
    seats = {"left": 1, "far left": 1, "right": size, "far right": size} | (
        {"center": size // 2 + 1} if size % 2 else {}
    )
    seated = {
        part: seats[part.place[0]]
        for part in group.parts
        if part.count == 1 and {*part.place} & seats.keys() and len(part.place) == 1
    }
    seated |= {p: p.rank if p.rank > 0 else size + 1 + p.rank for p in group.parts if 0 < abs(p.rank) <= size}
    has_middle = any(1 < seat < size for seat in seated.values())
    if not seated or not (group.arrange or has_middle) or len(set(seated.values())) < len(seated):
        return
    free = (seat for seat in range(1, size + 1) if seat not in seated.values())
    others = [part for part in group.parts if part not in seated]
    if any(part.count != 1 for part in others):
        _seat_round_the_middle(group, others, size, set(seated.values()))
    else:
        for part in others:
            part.first = next(free, part.first)
    for part, seat in seated.items():
        part.first, part.place, part.stands_apart = seat, [], True
    group.arrange = group.arrange or amounts.ROW


def _seat_round_the_middle(group: Thing, others: list[Thing], size: int, taken: set[int]) -> None:
    """Give "the others" their looks through the group, since they stand on both sides of the one in the middle."""
    for part in others:
        if part.count == size - len(taken):
            group.attributes |= part.attributes
            part.attributes, part.first, part.count = {}, 1, size
