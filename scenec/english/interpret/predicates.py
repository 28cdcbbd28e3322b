"""Turning what is said of things into attributes, places in the frame and facts."""

from functools import partial
from itertools import pairwise, product

from scenec.english.interpret import comparing, identity, links, people, prepositions
from scenec.english.interpret.directions import TURNS, Directions
from scenec.english.interpret.links import Link, participle
from scenec.english.interpret.memory import RECENT, size_of
from scenec.english.interpret.mention import Mention
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.qualities import set_condition
from scenec.english.interpret.roles import MOST_PARTNERS
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Complement, Predicate
from scenec.english.parse.vocabulary import EXCLUSIONS, GOALS, PRONOUNS, SOURCES
from scenec.english.parse.words import Word
from scenec.knowledge import (
    amounts,
    comparisons,
    conditions,
    framing,
    idioms,
    states,
    unseen,
    verb_roles,
    verbs,
)
from scenec.knowledge import relation_names as rel
from scenec.knowledge.first_names import ANIMAL_THAT_UNDERGOES
from scenec.knowledge.paths import is_barrier
from scenec.knowledge.places import is_table
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.relations import kind_named


def apply(predicate: Predicate, mentions: Mentions) -> None:
    """Add to the world all that the predicate says."""
    world = mentions.world
    world.moment += 1
    world.use(*predicate.spent)
    statement = _Statement(mentions, predicate)
    # An open question may only tell of what it brings up itself: "How many apples are on the table?"
    is_own = world.mood == "granted" and all(thing.is_supposed for thing in statement.subjects)
    if world.mood == "told" or (is_own and not predicate.qualities):
        statement.apply()


class _Statement(Directions):
    """One predicate whose phrases have been resolved."""

    def apply(self) -> None:
        predicate = self.predicate
        if self.switch() or self.exact_action():
            return
        if predicate.is_command and predicate.verb:
            self.subjects = people.speakers(self.memory, "you", predicate.verb)
        if is_impersonal := not self.subjects:
            self.impersonal()
            if not self.subjects:
                return
        elif predicate.objects:
            self.take_turns()
            self.direct_object()
        elif predicate.after_be and not (predicate.verb or predicate.complements or predicate.qualities):  # "there are"
            self.compare_with_last_count()
        elif predicate.verb and self.is_mutual():
            words = verb_roles.done_to_another(predicate.lemma)
            self.relate_to_each_other(lambda a, b: Link(words, quoted=True, says_verb=True), [predicate.verb])
        for index, complement in enumerate(self.less_opposite_sides(predicate.complements)):
            has_object = bool(self.mention(predicate.objects).things) or predicate.is_holding_hands
            has_object |= bool(predicate.objects) and predicate.lemma in verbs.PERFORMING  # "plays tennis with"
            is_next_try = predicate.lemma in verbs.SEARCHING and complement.preposition.text in verbs.SEARCHED_PLACES
            is_next_try |= predicate.lemma in verbs.SEARCHING and complement.preposition.text == "at"
            self.complement(complement, predicate.verb is not None and (not index or is_next_try) and not has_object)
        self.qualities()
        self.place_adverbs()
        is_spent = self.verb_is_said or predicate.verb in predicate.spent
        if predicate.verb and not is_impersonal and not is_spent:
            self.action(predicate.verb)

    def less_opposite_sides(self, complements: list[Complement]) -> list[Complement]:
        """Put the table between the two, in "is across the table from the girl", and return the other complements."""
        is_chat = self.predicate.lemma in verbs.MUTUAL and not self.predicate.objects  # "talking over a fence"
        over, two = self.predicate.complement("across", "over" * is_chat), self.subjects
        tables = [thing for thing in self.things(over.objects) if not thing.is_place] if over else []
        is_met = self.mention(self.predicate.objects).role == "each other"
        is_met |= is_chat and any(is_barrier(thing.entry) or is_table(thing.noun) for thing in tables[:1])
        if is_met and tables and len(two) == 1 and two[0].count == 2 and two[0].whole is None:
            two = [self.memory.member_range(two[0], position, 1) for position in (1, 2)]
        if over and tables and len(two) == 2 and is_met:
            self.add(tables[0], Link(rel.BETWEEN), two[0], [over.preposition]).second = two[1]
            return [each for each in complements if each is not over]
        for across, other in pairwise(complements[:MOST_PARTNERS]):
            middle, ends = self.mention(across.objects), self.things(other.objects)
            words = [across.preposition, *middle.side]
            is_across = any(word.text in ("across", "other", "opposite") for word in words)
            if (
                is_across
                and other.preposition.text == "from"
                and ends
                and any(not t.is_place for t in middle.things[:1])
            ):
                self.add(middle.things[0], Link(rel.BETWEEN), self.subjects[0], words).second = ends[0]
                return [each for each in complements if each not in (across, other)]
        return complements

    def exact_action(self) -> bool:
        """Apply an action in the table's own words, and add nothing to it; False for any other predicate."""
        predicate, verb = self.predicate, self.predicate.verb
        if not (verb and verb.action and self.subjects):
            return False
        first_fact = len(self.world.facts)
        self.relate(predicate.objects, lambda a, b: Link(verb.action, quoted=True, says_verb=True), [verb])
        facts = self.world.facts[first_fact:]
        for thing in self.subjects:
            thing.is_as_said = True
            if not facts:
                self.describe(thing, verb.action, [verb])
        for complement in predicate.complements:
            word, thirds = complement.preposition.text, self.things(complement.objects)
            if not (facts and thirds and word in ("to", "with")):
                self.complement(complement, follows_verb=False)
                continue
            for fact in facts:
                fact.second, fact.third_role = thirds[0], "to" if word == "to" else "with"
        return True

    def is_mutual(self) -> bool:
        """Whether two people do it to each other, as in "Tom and Anna are hugging"."""
        predicate = self.predicate
        is_two = [thing.count for thing in self.subjects] in ([2], [1, 1])
        has_partner = any(each.preposition.text in ("to", "with", "on", "over") for each in predicate.complements[:1])
        are_people = all(thing.kind == "person" for thing in self.subjects[:2])
        return predicate.lemma in verbs.MUTUAL and is_two and are_people and not (has_partner or predicate.is_passive)

    def impersonal(self) -> None:
        """Apply a predicate with no subject in the picture: "draw a cat", "it is raining"."""
        predicate, verb = self.predicate, self.predicate.verb
        if (
            verb
            and predicate.lemma
            in verbs.PROMPTS | verbs.REQUESTING | verbs.DEPICTIONS | verbs.LINKS | verbs.POSTURES | verbs.GOING
        ):
            self.world.use(verb)
        if verb and predicate.lemma in verbs.OF_WEATHER and self.mention(predicate.subjects).role == "conditions":
            self.world.use(verb)
        if verb and predicate.lemma in verbs.ENDING and self.mention(predicate.subjects).role == "conditions":
            self.world.options.pop("weather", None)  # "the rain stopped"
            self.world.use(verb)
        for word in [*predicate.qualities, *([verb] if verb else [])] if predicate.negation is None else ():
            set_condition(self.world, conditions.AFTER_IT.get(word.text, word.text), [word])
        is_nothing = any(PRONOUNS.get(phrase.head.text) == "nothing" for phrase in predicate.subjects[:1])
        for each in (
            each for each in predicate.complements[:1] if is_nothing and each.preposition.text in ("in", "inside")
        ):
            for vessel in (thing for thing in self.things(each.objects) if "container" in thing.entry.traits):
                self.describe(vessel, states.EMPTY, [each.preposition])
        self.subjects = self.things(predicate.objects)

    def direct_object(self) -> None:
        predicate, verb = self.predicate, self.predicate.verb
        first, mention = predicate.objects[0], self.mention(predicate.objects)
        if verb is None or predicate.is_label:
            self.verb_is_said = identity.identify(self.memory, predicate, self.subjects)
        elif PRONOUNS.get(first.head.text) == "nothing":  # what is done to nothing is not seen
            self.verb_is_said = True
            self.world.use(verb)
        elif predicate.is_holding_hands:
            self.relate_to_each_other(lambda a, b: links.of_hands(predicate), [verb, first.head])
        elif predicate.lemma in verbs.TURNING_TO_OBJECT and mention.role in ("side", "picture") and not mention.things:
            self.turn(mention.side or [first.head])
        elif predicate.lemma in verbs.REACHING and mention.side[-1:] and mention.side[-1].text in framing.TOPS:
            self.relate(predicate.objects, lambda a, b: Link(rel.ON, says_verb=True), [verb])
        else:
            self.guess_species(mention.things, ANIMAL_THAT_UNDERGOES)
            self.relate(predicate.objects, partial(links.of_verb, predicate), [verb])
            self.compare_with_last_count()
            for thing in self.subjects if predicate.lemma in verbs.CARRYING and mention.things else ():
                if thing.kind in ("person", "animal") and not predicate.is_over:
                    self.describe(thing, participle(predicate), [verb])

    def compare_with_last_count(self) -> None:
        """Count the cows of "six sheep and half as many cows", where no "than" says what they are compared with."""
        if any(each.preposition.text == "than" for each in self.predicate.complements):
            return
        for phrase in (self.predicate.objects or self.predicate.subjects)[:MOST_PARTNERS]:
            ratio = next((comparisons.RATIOS[w.text] for w in phrase.words if w.text in comparisons.RATIOS), 0)
            lead = min(0, comparing.lead_of(phrase) or 0)  # "three more" are three, but "three fewer" are not
            for group in self.things([phrase]) if ratio or lead else ():
                counted = (
                    t for t in self.world.things[:-RECENT:-1] if t is not group and t.is_counted and t.count != 1
                )
                if other := next(counted, None):
                    group.is_counted = False
                    comparing.compare_counts(self.memory, group, other, lead, ratio or 1)

    def complement(self, complement: Complement, follows_verb: bool) -> None:
        predicate, word, objects = self.predicate, complement.preposition, complement.objects
        first = self.mention(objects)
        if not first.things and first.role in ("side", "picture"):
            self.towards_or_at_side(word, first, objects[0].head)
        elif word.text == "than" or word.text in comparisons.OF_AGE:
            self.compare(word, first.things)
        elif word.text == "far from" or (word.text == "away from" and predicate.lemma not in TURNS):
            self.relate(objects, lambda a, b: Link(rel.NEAR), [word], negated=True)
        elif word.text == "with" and predicate.verb and predicate.is_holding_hands:
            hands = predicate.objects[0].head
            self.relate(objects, lambda a, b: links.of_hands(predicate), [predicate.verb, hands, word])
        elif word.text in ("of", "in", "among", "out of") and self.subjects[0].whole in first.things:
            return  # "of the five cats, two are black"
        elif self.is_named_from(word, first.things):
            return
        elif word.text == "as" and predicate.is_costume(objects[0]):
            self.dress_up(objects[0])
        elif predicate.lemma in verbs.SHINING and word.text in ("on", "onto", "into", "through"):
            lamps = [] if self.subjects[0].kind == "scenery" else objects  # light only falls there
            self.relate(lamps, lambda a, b: Link(rel.NEAR), [word])
        elif word.text in EXCLUSIONS:
            self.relate(objects, links.possession, [word], negated=True)
        else:
            self.place(complement, follows_verb)

    def is_named_from(self, word: Word, groups: list[Thing]) -> bool:
        """Make Mia a member, in "of the three girls, Mia is the tallest" or "Mia is second in a line of five girls"."""
        one, group = self.subjects[0], groups[0] if groups else None
        is_said = (word.text == "of" and word.start < one.span.start) or (word.text in ("in", "of") and one.rank)
        if not (is_said and group and group.count not in (1, "some", "many")) or group.parts or group.whole:
            return False
        if (
            not (one.is_guessed or group.noun in (one.noun, *one.entry.broader))
            or one not in self.world.things[-RECENT:]
        ):
            return False
        one.noun = group.noun if one.is_guessed else one.noun
        one.whole, one.first, one.is_guessed = group, 1, False
        group.parts.append(one)
        group.arrange = group.arrange or (amounts.ROW if one.rank else None)
        self.world.things[-RECENT:] = [thing for thing in self.world.things[-RECENT:] if thing is not one]
        return True

    def take_turns(self) -> None:
        """Make the first of two the doer, and the second the receiver, of "throw a ball to each other"."""
        receiver = self.predicate.complement("to", "at")
        if not (receiver and self.mention(receiver.objects).role == "each other"):
            return
        two = self.subjects
        if len(two) == 1 and two[0].count != 1 and two[0].whole is None:
            two = [self.memory.member_range(two[0], position, 1) for position in (1, 2)]
        if len(two) > 1:
            self.subjects, self.found[receiver.objects[0]] = two[:1], Mention(two[1:2])

    def place(self, complement: Complement, follows_verb: bool) -> None:
        """Apply a preposition that says where the subjects are, or what their verb is aimed at."""
        predicate, word, objects = self.predicate, complement.preposition, complement.objects
        first = self.mention(objects)
        if first.things and not first.side and (word.text in PREPOSITIONS or word.text == "to"):
            self.world.last_spot = (word, first.things[0])
        for thing in self.things(objects) if word.text == "full of" and len(objects) == 1 else ():
            is_vague = thing.count == "some" and not (thing.is_counted or thing.is_animate)
            thing.count = "many" if is_vague and "container" in self.subjects[0].entry.traits else thing.count
        if first.is_both and first.side and len(first.things) == len(self.subjects) == 1:
            self.put_on_both_sides(first.things[0], [word, *first.side], first.is_each)
        elif first.is_both and first.side and (len(first.things), len(self.subjects)) == (1, 2):
            for thing, name in zip(self.subjects, (rel.LEFT_OF, rel.RIGHT_OF), strict=True):
                self.add(thing, Link(name), first.things[0], [word, *first.side])
        elif self.is_left_behind(complement):
            for thing in first.things:
                thing.is_supposed = thing.kind == "setting" and first.is_new  # a picture has one setting
            self.relate(objects, lambda a, b: Link(rel.NEAR), [word])
        elif not kind_named(PREPOSITIONS.get(word.text, "")).takes_two or not self.between(complement):
            choose = partial(links.of_preposition, predicate, word.text, first.side, follows_verb)
            self.relate(objects, choose, [predicate.verb, word] if follows_verb and predicate.verb else [word])
            if first.things and first.things[0].is_place:  # "on the left of the road" is also on the picture's left
                self.put_in_frame([p for p in prepositions.frame_places(first.side) if p.endswith(("left", "right"))])
            self.warn_of_lost_spot(word, first)
            self.write_on(first.things[:1] if follows_verb else [])

    def write_on(self, boards: list[Thing]) -> None:
        """Show some numbers on the board that "numbers" are written on."""
        for board, word in product(boards, self.predicate.spent):
            board.text = board.text or verbs.SAMPLES_OF_WRITING.get(word.text)

    def warn_of_lost_spot(self, word: Word, spot: Mention) -> None:
        """Warn of "on the edge of the table", where the picture will only have it on the table."""
        if not (spot.things and spot.side) or word.text not in ("in", "on", "at") or self.predicate.negation:
            return
        said, target = spot.side[-1].text, spot.things[0]
        if idioms.is_a_lost_spot(said, target.entry, self.subjects[0].entry):
            self.world.warn(spot.side, f"a scene cannot say 'the {said} of' the {target.noun}, so that was left out")

    def put_on_both_sides(self, target: Thing, words: list[Word], is_each: bool) -> None:
        """Apply "a tree on each side of the house", which is two trees."""
        group = self.subjects[0].whole or self.subjects[0]
        if group is not self.subjects[0] and group.count != 2:  # "four chairs, one at each side"
            self.add(group, Link(rel.AROUND), target, words)
            return
        is_share = self.mention(self.predicate.subjects).is_new and isinstance(group.count, int)
        is_share &= is_each or group.count != 2  # "two girls stand on either side"
        half = size_of(group.count) if is_share else max(1, size_of(group.count) // 2)
        group.count = 2 * half
        for first, name in ((1, rel.LEFT_OF), (half + 1, rel.RIGHT_OF)):
            self.add(self.memory.member_range(group, first, half), Link(name), target, words)

    def is_left_behind(self, complement: Complement) -> bool:
        """Whether the subjects have come from there and are now elsewhere: the log of "off the log into the pond"."""
        predicate = self.predicate
        word, later = complement.preposition.text, predicate.complements[1:MOST_PARTNERS]
        goals = {each.preposition.text for each in later if each is not complement}
        if predicate.objects or predicate.lemma not in verbs.ARRIVING:
            return False
        if word not in SOURCES:
            ends = self.things([each.objects[0] for each in later if each.preposition.text in GOALS])
            return word == "over" and any(not end.is_place or idioms.is_water(end.entry) for end in ends)
        has_fallen = (
            predicate.verb and predicate.verb.text in verbs.AFTER_IT_IS_OVER and not self.subjects[0].is_animate
        )
        if predicate.verb and predicate.verb.tag == "VPAST" and (predicate.lemma in verbs.GETTING_OUT or has_fallen):
            self.verb_is_said = True
            self.world.use(predicate.verb)
            return True
        return not goals.isdisjoint({*GOALS, "to"})

    def compare(self, word: Word, others: list[Thing]) -> None:
        """Apply "more apples than" or "older than". Any other "than" that could be seen gets a warning."""
        predicate = self.predicate
        if not others or predicate.negation:
            return
        if word.text in comparisons.OF_AGE:
            pair = (self.subjects[-1], others[0])
            self.world.elders.append(pair if comparisons.OF_AGE[word.text] else (pair[1], pair[0]))
            return
        phrases = predicate.objects or predicate.subjects
        lead, things = comparing.lead_of(phrases[-1]) if phrases else None, self.things(phrases[-1:])
        nearer = predicate.complement(*comparisons.NEARER)
        if nearer and (landmarks := self.things(nearer.objects)):  # "is nearer to the tree than the dog"
            self.add(others[0], Link(rel.NEAR), landmarks[0], [word]).negated = True
        elif lead and things and things[0].owner and idioms.is_poured(things[0].entry):
            comparing.compare_levels(self.memory, things[0], others[0], lead)
        elif lead is not None and things:
            things[0].is_counted &= not self.mention(phrases[-1:]).is_new  # the two of "two more" is no count
            ratio = next((comparisons.RATIOS[w.text] for w in phrases[-1].words if w.text in comparisons.RATIOS), 1)
            comparing.compare_counts(self.memory, things[0], others[0], lead, ratio)
        elif not any(quality.text in unseen.ADJECTIVES for quality in predicate.qualities):
            self.world.warn([word], "a scene has no way to say this comparison, so it was left out")

    def between(self, complement: Complement) -> bool:
        """Put the subjects between the complement's two things; False unless it names two."""
        ends = self.things(complement.objects)
        if len(ends) == 1 and ends[0].count != 1 and not ends[0].is_place and ends[0].whole is None:
            ends = [self.memory.member_range(ends[0], position, 1) for position in (1, 2)]
        for thing in self.subjects if len(ends) == 2 else ():
            self.add(thing, Link(rel.BETWEEN), ends[0], [complement.preposition]).second = ends[1]
        return len(ends) == 2
