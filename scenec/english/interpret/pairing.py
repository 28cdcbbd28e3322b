"""Recording a predicate's relations: who is paired with whom, and what "each" does to the counts."""

from collections.abc import Callable
from itertools import pairwise

from scenec.english.interpret.links import Link
from scenec.english.interpret.memory import VAGUE_SIZE
from scenec.english.interpret.mention import Mention
from scenec.english.interpret.moments import is_told_as_later
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.world import Fact, Thing
from scenec.english.parse.phrases import Phrase, Predicate
from scenec.english.parse.quantities import LARGEST_COUNT
from scenec.english.parse.vocabulary import SOFTENERS
from scenec.english.parse.words import Word
from scenec.knowledge import relation_names as rel
from scenec.knowledge import verbs
from scenec.knowledge.group_sizes import VAGUE_COUNTS
from scenec.knowledge.lexicon.inflection import ing_form

_LONGEST_CHAIN = 12  # of members related to each other one by one

Chooser = Callable[[Thing, Thing], Link]


class Pairing:
    def __init__(self, mentions: Mentions, predicate: Predicate) -> None:
        self.world, self.memory, self.found = mentions.world, mentions.memory, mentions.found
        self.predicate = predicate
        self.subjects = self.things(predicate.subjects)
        self.adverbs = {word.text for word in predicate.adverbs}
        self.verb_is_said = False

    def mention(self, phrases: list[Phrase]) -> Mention:
        """What the first of the phrases names."""
        return self.found.get(phrases[0], Mention()) if phrases else Mention()

    def things(self, phrases: list[Phrase]) -> list[Thing]:
        """All that the phrases name."""
        things = [thing for phrase in phrases if phrase in self.found for thing in self.found[phrase].things]
        if phrases:
            self.world.spend(max(len(phrases), len(things)), phrases[0].head)
        return things

    def relate(self, phrases: list[Phrase], choose: Chooser, words: list[Word], negated: bool = False) -> None:
        """Relate every subject to every object."""
        for mention in (self.found[phrase] for phrase in phrases if phrase in self.found):
            if mention.role == "each other":
                self.relate_to_each_other(choose, words)
            self.world.spend(len(mention.things) * len(self.subjects), words[0])
            for target in mention.things:
                is_summed = (
                    self.predicate.lemma in verbs.OWNING and not mention.is_new and target.owner in self.subjects
                )
                subjects = [target.owner] if is_summed and target.owner else self.subjects  # "they have five in all"
                if subjects == [target] and words[-1].text == "with":  # "rows of chairs, with four chairs in each"
                    continue
                links = _of_those_who_can([(subject, choose(subject, target)) for subject in subjects])
                facts = [self.add(subject, link, target, words) for subject, link in links]
                for fact in facts:
                    fact.negated |= negated
                self._distribute(facts, target, mention)
                self.world.use(*mention.side)

    def relate_to_each_other(self, choose: Chooser, words: list[Word]) -> None:
        """Relate each subject to its neighbour in the list or the group."""
        things = self.subjects
        if len(things) == 1 and things[0].count != 1 and things[0].whole is None:
            is_a_chain = self.predicate.is_holding_hands and self.predicate.lemma in verbs.HOLDING_ON
            vague = VAGUE_COUNTS["some"] if is_a_chain else VAGUE_SIZE
            size = min(things[0].count, _LONGEST_CHAIN) if isinstance(things[0].count, int) else vague
            things = [self.memory.member_range(things[0], position + 1, 1) for position in range(size)]
        for first, second in pairwise(things):
            link = choose(first, second)
            self.add(first, link, second, words)
            if len(things) == 2 and (link.quoted or link.kind.turns) and self.predicate.lemma not in verbs.PURSUING:
                self.add(second, link, first, words)

    def add(self, subject: Thing, link: Link, target: Thing, words: list[Word]) -> Fact:
        """Record and return one fact. A verb such as "watch" also turns its subject."""
        predicate = self.predicate
        if link.state and not predicate.negation:
            target.describe(link.state, self.world.span(words))
        if predicate.is_over and (link.quoted or link.kind.in_hand):  # the cake that she had baked is only at hand
            link = Link(rel.NEAR, is_vague=True, says_verb=True)
        if link.swapped:
            subject, target = target, subject
        softeners = [word for word in predicate.adverbs if word.text in SOFTENERS]
        span, negated, soft = self.world.span(words), predicate.negation is not None, bool(softeners)
        fact = Fact(subject, link.name, target, span, None, link.quoted, negated, soft, link.is_vague)
        fact.moment, fact.verb, fact.is_set_before = self.world.moment, predicate.lemma, link.is_set_before
        fact.is_present = predicate.verb is not None and predicate.verb.tag in ("VS", "VBASE")
        fact.is_direct = bool(predicate.objects) and words[-1] is predicate.verb
        fact.is_direct |= link.quoted and predicate.lemma in verbs.PHRASAL.get(words[-1].text, ())
        fact.is_arrival = fact.kind.places_subject and self.is_a_move(words[-1])
        if fact.kind.pairs_off and not negated:
            target.owner = target.owner or subject
        self.world.facts.append(fact)
        self.verb_is_said |= link.says_verb
        self.world.use(*softeners, *(word for word in words if word is not predicate.verb))
        self.world.use(*([predicate.verb] if predicate.verb and link.says_verb else []))
        ways_to_say_it = (ing_form(predicate.lemma), ing_form(verbs.LOOK))
        turns = predicate.lemma in verbs.SETS_FACING and link.name.startswith(ways_to_say_it)
        turns &= link.says_verb or not predicate.objects
        turns |= link.name == verbs.LOOKING_AT_WORDS and not (predicate.verb and predicate.verb.action)
        turns &= not (target.is_place or (target.kind == "body part" and target.owner is subject))
        if turns and link.quoted and not negated and not link.name.endswith(" from"):
            self.world.facts.append(Fact(subject, rel.FACING, target, span, soft=soft))
        return fact

    def is_a_move(self, word: Word) -> bool:
        """Whether the predicate tells where its subjects have got to, and not only where they are."""
        is_into = word.text in ("into", "onto")
        return is_into or self.predicate.lemma in verbs.ARRIVING or is_told_as_later(self.world, word)

    def _distribute(self, facts: list[Fact], target: Thing, mention: Mention) -> None:
        """Multiply the counts for "each": two boys who each have a dog have two, as do two riding horses."""
        if not facts or target.is_place:
            return
        of_subject = self.mention(self.predicate.subjects)
        each = of_subject.is_each or not self.adverbs.isdisjoint({"each", "apiece"})
        each |= (of_subject.is_both or not self.adverbs.isdisjoint({"both", "all"})) and facts[0].kind.pairs_off
        if mention.is_each and self.predicate.objects and mention is not self.mention(self.predicate.objects):
            given = self.mention(self.predicate.objects)  # "gives each child an apple"
            for thing in given.things if given.is_new else ():
                _multiply(thing, target)
        elif each and mention.is_new and self.predicate.has_receiver and self.subjects[0].count == 1:
            receivers = self.things(next(c.objects for c in self.predicate.complements if c.preposition.text == "to"))
            if mention is self.mention(self.predicate.objects) and receivers:  # "buys the twins a cake each"
                _multiply(target, receivers[0])
        elif mention.is_each and of_subject.is_new and not self.predicate.objects:  # "a cup on each table"
            for thing in self.subjects:
                _multiply(thing, target)
        elif mention.is_new:
            self._share_out(facts, target, each)

    def _share_out(self, facts: list[Fact], target: Thing, each: bool) -> None:
        subject = self.subjects[0]
        is_astride = facts[0].kind.rests_on_top and "rideable" in target.entry.traits
        is_one_each = (facts[0].kind.as_mount or facts[0].kind.in_hand or is_astride) and subject.is_animate
        is_one_each &= target.count == "some" and not target.is_counted  # "two men riding horses"
        if is_one_each and len(facts) > 1 and all(thing.count == 1 for thing in self.subjects):
            each, target.count = True, 1
        if each and target.count == "some" and not target.is_counted and self.mention(self.predicate.subjects).is_both:
            target.count = 1  # "both boys have bikes"
        if each and len(facts) > 1 and isinstance(share := target.count, int):  # "a boy and a girl each hold"
            target.count = share * len(facts)
            for index, fact in enumerate(fact for fact in facts if fact.object is target):
                fact.object = self.memory.member_range(target, index * share + 1, share)
        elif each:
            _multiply(target, subject)
        elif is_one_each and len(facts) == 1 and isinstance(subject.count, int) and subject.count > 1:
            target.count = subject.count


def _of_those_who_can(links: list[tuple[Thing, Link]]) -> list[tuple[Thing, Link]]:
    """The links, less that of the bus in "a bus and a couple riding a motorcycle"."""
    able = [(subject, link) for subject, link in links if subject.kind != "vehicle" or not link.kind.as_mount]
    return able or links


def _multiply(thing: Thing, by: Thing) -> None:
    if isinstance(thing.count, int):
        by.shares.append((thing, thing.count))
    if isinstance(thing.count, int) and isinstance(by.count, int):
        thing.count = min(thing.count * by.count, LARGEST_COUNT)
    elif thing.count == 1:
        thing.count = by.count
