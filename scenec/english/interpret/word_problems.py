"""Numbers that tell of things already named, and bring no new ones: a total, a share, or those taken away."""

import re
from collections import defaultdict
from itertools import pairwise

from scenec.base.records import replace
from scenec.english.interpret import comparing
from scenec.english.interpret.memory import RECENT, Memory, clashes
from scenec.english.interpret.mention import Situation
from scenec.english.interpret.nominals import Nominal, read_nominal
from scenec.english.interpret.stand_ins import repeat_group
from scenec.english.interpret.world import Thing, World
from scenec.english.parse.phrases import Phrase, Sentence
from scenec.english.parse.quantities import LARGEST_COUNT, is_number
from scenec.english.parse.vocabulary import DEFINITE
from scenec.knowledge import amounts, comparisons, lexicon, verbs

_SUMMING = re.compile(r"[^.!?]{0,80}?\b(?:now|altogether|in all|in total|left(?=[.!]))", re.IGNORECASE)
_TAKING_FOR_GRANTED = DEFINITE | {"each", "every", "all"}
_LEAD_IN = 24  # characters before a sentence's first phrase


def counted_again(nominal: Nominal, situation: Situation, memory: Memory) -> list[Thing]:
    """Return the things that the number counts, made as many as it says; none if it brings new ones."""
    number = nominal.count
    if not isinstance(number, int) or nominal.determiners or memory.world.mood != "told":
        return []
    named = memory.by_noun[nominal.noun] if nominal.noun else memory.world.things
    things = [t for t in named[-RECENT:] if not (t.is_absent or t.is_supposed or t.is_place or clashes(nominal, t))]
    if situation.is_share:
        return _shared_out(things, number, memory)
    if late := _counted_late(things, number, situation, memory):
        return late
    if not (nominal.noun and things) or things[-1].span.start >= memory.world.sentence_start:
        return []
    if _is_a_sum(memory.world.source.text, memory.world.sentence_start) and not nominal.qualities:
        return _total(things, number, memory)
    group = next((t for t in reversed(things) if t.owner in situation.partners), things[-1])
    is_part = situation.is_taken and (number < group.count if isinstance(group.count, int) else not group.is_stuff)
    return memory.members(group, number) if is_part else []


def noun_left_out(phrase: Phrase, verb: str, subjects: list[Thing], world: World) -> str:
    """Return the noun of a bare number, where another has just done the same: "Tom has eight apples. Ann has three"."""
    if not verb or phrase.of or not all(is_number(w.text) or w.text in comparisons.MORE for w in phrase.words):
        return ""
    alike = (f for f in world.recent_facts() if f.verb == verb and f.is_direct and f.subject not in subjects)
    return next((fact.object.noun for fact in alike if fact.object.is_counted and fact.object.whole is None), "")


def drop_sums(sentence: Sentence, world: World) -> None:
    """Leave out the total of "three cats and four cats make seven cats", which are the same cats."""
    for predicate in (p for p in sentence.predicates if len(p.subjects) > 1 and len(p.objects) == 1):
        total = predicate.objects[0]
        counts = [read_nominal(phrase).count for phrase in (total, *predicate.subjects[:RECENT])]
        numbers = [count for count in counts if isinstance(count, int)]
        is_sum = len(numbers) == len(counts) and numbers[0] == sum(numbers[1:])
        if is_sum and predicate.lemma in ("", *verbs.SUMMING) and total in sentence.phrases[-RECENT:]:
            world.use(*total.words, *filter(None, [predicate.verb]))
            sentence.phrases.remove(total)
            predicate.verb, predicate.objects = None, []


def divide(phrase: Phrase, things: list[Thing], memory: Memory) -> bool:
    """Set a counted group "in three rows", "in groups of four" or "in pairs"; False if the phrase does not."""
    head, total = lexicon.singular(phrase.head.text), things[-1].count if things else 0
    if head not in amounts.DIVISIONS or phrase.head.tag != "NOUNS" or not isinstance(total, int) or total < 2:
        return False
    inner = phrase.of[0] if phrase.of else None
    times, size = read_nominal(phrase).count, read_nominal(inner).count if inner else amounts.GROUPS[head]
    times = total // size if isinstance(size, int) and size and not total % size else times
    if not isinstance(times, int) or not times or total % times or things[-1].parts or memory.world.mood != "told":
        return False
    memory.world.use(*phrase.words, *(inner.words if inner else ()))
    things[-1].arrange = amounts.ARRANGEMENTS.get(head)
    repeat_group(memory, things[-1], times, total // times)
    return True


def _shared_out(things: list[Thing], share: int, memory: Memory) -> list[Thing]:
    """The group of "three rows of chairs, with four in each row" or "eggs in two boxes, six in each"."""
    for thing in reversed(things):
        if thing.groups:
            repeat_group(memory, thing, thing.groups, share)
            return [thing]
    for fact in memory.world.recent_facts():
        is_placed = fact.kind.rests or fact.verb in verbs.POSTURES  # "sit at two tables"
        holders, is_held = fact.object.count, is_placed and fact.subject in things and fact.subject.count != 1
        if is_held and isinstance(holders, int) and fact.subject.count in ("some", "many", share * holders):
            fact.subject.count, fact.subject.is_counted = min(share * holders, LARGEST_COUNT), True
            return [fact.subject]
    return []


def _counted_late(things: list[Thing], number: int, situation: Situation, memory: Memory) -> list[Thing]:
    """One side of a comparison that gave no number: "Sam has four more stickers than Ben. Ben has six."."""
    for group, other, lead, ratio in memory.world.open_comparisons[-1:]:
        for thing in (other, group):
            if thing in things and (thing.owner in situation.partners or (things == [thing] and not thing.owner)):
                memory.world.open_comparisons.pop()
                group.is_counted = other.is_counted = False
                thing.count, thing.is_counted = number, True
                comparing.compare_counts(memory, group, other, lead, ratio)
                return [thing]
    return []


def _total(things: list[Thing], total: int, memory: Memory) -> list[Thing]:
    """The things of "now there are six birds"."""
    counts = [thing.count for thing in things if isinstance(thing.count, int)]
    if len(counts) < len(things) or total > sum(counts):
        things[0].count = max(1, total - sum(thing.count for thing in things[1:] if isinstance(thing.count, int)))
    elif total < sum(counts):
        return memory.members(things[0], total) or things
    return things


def _is_a_sum(text: str, start: int) -> bool:
    opening = max(0, start - _LEAD_IN)
    opening += max(text[opening:start].rfind(mark) for mark in ".!?") + 1
    return _SUMMING.match(text, opening) is not None


def counts_first(sentences: list[Sentence]) -> list[Sentence]:
    """Return the sentences, with a late count first: "each child has a book, and there are four children"."""
    sentences = _rules_last(sentences)
    first_mentions: dict[str, int | None] = {}  # None where the first mention introduced them
    before: dict[int, list[Sentence]] = defaultdict(list)
    for index, sentence in enumerate(sentences):
        noun = lexicon.singular(sentence.phrases[0].head.text) if _is_bare_count(sentence) else ""
        position = first_mentions.get(noun)
        before[index if position is None else position].insert(0, sentence)
        first_mentions[noun] = None
        for phrase in (phrase for phrase in sentence.phrases if phrase.head.mood == "told"):
            is_known = phrase.words[0].text in _TAKING_FOR_GRANTED
            first_mentions.setdefault(lexicon.singular(phrase.core.head.text), index if is_known else None)
    return [sentence for index in sorted(before) for sentence in before[index]]


def _rules_last(sentences: list[Sentence]) -> list[Sentence]:
    """Return the sentences, with "A box holds six eggs. Sara has two boxes" as "... Each box holds six eggs"."""
    ordered = list(sentences)
    for index, (rule, case) in enumerate(pairwise(sentences)):
        said = rule.predicates[0] if len(rule.predicates) == 1 and rule.predicates[0].is_finite else None
        one = rule.phrases[0] if rule.phrases else None
        if not (said and one and ordered[index] is rule and one.words[0].text in ("a", "an", "one")):
            continue
        is_counted = any(phrase.words[0].tag == "NUM" for phrase in said.objects)
        is_rule = said.lemma in verbs.COSTING or (is_counted and said.lemma in verbs.OWNING | verbs.HOLDING_INSIDE)
        several = (p for p in case.phrases if p.words[0].tag == "NUM" and p.head.mood == "told")
        is_told_anew = any(
            p.lemma == said.lemma and p.subjects[:1] == case.phrases[:1] and p.objects for p in case.predicates
        )
        same = next((p for p in several if p.head.text == lexicon.plural(one.head.text)), None)
        if is_rule and same and not (is_told_anew and same is case.phrases[0]):
            one.words[0] = replace(one.words[0], text="each", tag="DET")
            ordered[index : index + 2] = case, rule
    return ordered


def _is_bare_count(sentence: Sentence) -> bool:
    others = [phrase for phrase in sentence.phrases[1:] if phrase.head.text not in amounts.ARRANGEMENTS]  # "in a row"
    if not sentence.phrases or others or any(p.verb or p.qualities for p in sentence.predicates):
        return False
    words = sentence.phrases[0].words
    return len(words) == 2 and words[0].tag == "NUM" and words[0].mood == "told"
