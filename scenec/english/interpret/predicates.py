"""Turning what is said of things into attributes, places in the frame and facts."""

from functools import partial

from scenec.english.interpret import comparing, identity, links, moments, people, prepositions
from scenec.english.interpret.links import Link, participle
from scenec.english.interpret.nominals import group_qualities, read_nominal
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.pairing import Pairing
from scenec.english.interpret.qualities import add_place, apply_quality, set_condition
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Complement, Predicate
from scenec.english.parse.vocabulary import EXCLUSIONS
from scenec.english.parse.words import Word
from scenec.knowledge import (
    adjectives,
    amounts,
    comparisons,
    conditions,
    framing,
    idioms,
    lexicon,
    unseen,
    verb_roles,
    verbs,
)
from scenec.knowledge import relation_names as rel
from scenec.knowledge.first_names import ANIMAL_THAT_DOES, ANIMAL_THAT_UNDERGOES
from scenec.knowledge.prepositions import ADVERBS_AMONG_SUBJECTS, ADVERBS_TO_THE_TOPIC, INDOORS, OUTDOORS, PREPOSITIONS
from scenec.knowledge.relations import kind_named

_TURNS = verbs.MOTIONS | verbs.TURNING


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


class _Statement(Pairing):
    """One predicate whose phrases have been resolved."""

    def apply(self) -> None:
        predicate = self.predicate
        if self.switch():
            return
        if predicate.is_command and predicate.verb:
            self.subjects = people.speakers(self.memory, "you", predicate.verb)
        if is_impersonal := not self.subjects:
            self.impersonal()
            if not self.subjects:
                return
        elif predicate.objects:
            self.direct_object()
        for index, complement in enumerate(predicate.complements):
            has_object = bool(self.mention(predicate.objects).things) or predicate.is_holding_hands
            self.complement(complement, predicate.verb is not None and index == 0 and not has_object)
        self.qualities()
        self.place_adverbs()
        if predicate.verb and not is_impersonal and not self.verb_is_said:
            self.action(predicate.verb)

    def switch(self) -> bool:
        """Apply "turns on the lamp" or "blows out the candles"; False for any other predicate."""
        predicate, verb = self.predicate, self.predicate.verb
        if not (verb and predicate.lemma in verbs.SWITCHING and predicate.complements):
            return False
        word, objects = predicate.complements[0].preposition, predicate.complements[0].objects
        lights = [thing for thing in self.things(objects) if idioms.lights_up(thing.entry)]
        if word.text not in adjectives.STATE_OF_PARTICLE or not lights:
            return False
        self.world.use(verb)
        for light in lights if predicate.lemma not in verbs.BLOWING or verb.tag == "VPAST" else ():
            self.describe(light, adjectives.STATE_OF_PARTICLE[word.text], [verb, word])
        words = f"{participle(predicate)} {word.text}"
        link = Link(words, quoted=True) if verb_roles.row_of(words) else Link(rel.NEAR)
        self.relate(objects, lambda a, b: link, [word])
        return True

    def impersonal(self) -> None:
        """Apply a predicate with no subject in the picture: "draw a cat", "it is raining"."""
        predicate, verb = self.predicate, self.predicate.verb
        if verb and predicate.lemma in verbs.PROMPTS | verbs.DEPICTIONS | verbs.LINKS | verbs.POSTURES:
            self.world.use(verb)
        for word in [*predicate.qualities, *([verb] if verb else [])] if predicate.negation is None else ():
            set_condition(self.world, conditions.AFTER_IT.get(word.text, word.text), [word])
        self.subjects = self.things(predicate.objects)

    def direct_object(self) -> None:
        predicate, verb = self.predicate, self.predicate.verb
        first, mention = predicate.objects[0], self.mention(predicate.objects)
        if verb is None or predicate.is_label:
            self.verb_is_said = identity.identify(self.memory, predicate, self.subjects)
        elif predicate.is_holding_hands:
            self.relate_to_each_other(lambda a, b: links.of_hands(predicate), [verb, first.head])
        elif predicate.lemma in verbs.TURNING_TO_OBJECT and mention.role in ("side", "picture") and not mention.things:
            self.turn(mention.side or [first.head])
        else:
            self.guess_species(mention.things, ANIMAL_THAT_UNDERGOES)
            self.relate(predicate.objects, partial(links.of_verb, predicate), [verb])
            for thing in self.subjects if predicate.lemma in verbs.CARRYING and mention.things else ():
                if thing.kind == "person":
                    self.describe(thing, participle(predicate), [verb])

    def guess_species(self, things: list[Thing], animals: dict[str, str]) -> None:
        """Take Rex for a dog if he barks, and Pendo for a cow if she is milked."""
        for thing in things if self.predicate.lemma in animals else ():
            if thing.is_guessed and thing.name:
                self.memory.rename(thing, animals[self.predicate.lemma])

    def turn(self, words: list[Word]) -> None:
        """Set the subjects' facing, if the words name a direction."""
        way = next((framing.FACING_OF_WORD[word.text] for word in words if word.text in framing.FACING_OF_WORD), None)
        if way and self.predicate.verb and not self.predicate.negation:
            for thing in self.subjects:
                thing.facing = way
            self.world.use(*words)
            if self.predicate.lemma not in verbs.MOTIONS:
                self.world.use(self.predicate.verb)
                self.verb_is_said = True

    def complement(self, complement: Complement, follows_verb: bool) -> None:
        predicate, word, objects = self.predicate, complement.preposition, complement.objects
        first = self.mention(objects)
        if not first.things and first.role in ("side", "picture"):
            aims = word.text in ("to", "toward", "towards") or (word.text == "at" and first.role == "picture")
            if aims and predicate.lemma in _TURNS:
                self.turn(first.side or [objects[0].head])
            else:
                self.in_frame(word, first.side)
        elif word.text == "than" or word.text in comparisons.OF_AGE:
            self.compare(word, first.things)
        elif word.text == "far from" or (word.text == "away from" and predicate.lemma not in _TURNS):
            self.relate(objects, lambda a, b: Link(rel.NEAR), [word], negated=True)
        elif word.text == "with" and predicate.verb and predicate.is_holding_hands:
            hands = predicate.objects[0].head
            self.relate(objects, lambda a, b: links.of_hands(predicate), [predicate.verb, hands, word])
        elif word.text in EXCLUSIONS:
            self.relate(objects, links.possession, [word], negated=True)
        elif not kind_named(PREPOSITIONS.get(word.text, "")).takes_two or not self.between(complement):
            choose = partial(links.of_preposition, predicate, word.text, first.side, follows_verb)
            self.relate(objects, choose, [predicate.verb, word] if follows_verb and predicate.verb else [word])
            if first.things and first.things[0].is_place:  # "on the left of the road" is also on the picture's left
                self.put_in_frame([p for p in prepositions.frame_places(first.side) if p.endswith(("left", "right"))])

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
        lead, things = comparing.lead_of(phrases[-1]), self.things(phrases[-1:])
        if lead is not None and things:
            things[0].is_counted &= not self.mention(phrases[-1:]).is_new  # the two of "two more" is no count
            comparing.compare_counts(self.memory, things[0], others[0], lead)
        elif not any(quality.text in unseen.ADJECTIVES for quality in predicate.qualities):
            self.world.warn([word], "a scene has no way to say this comparison, so it was left out")

    def put_in_frame(self, places: list[str]) -> bool:
        """Give the subjects these places in the frame; False if there was nothing to give, or nobody."""
        things = [thing for thing in self.subjects if not thing.is_place and not self.predicate.negation]
        for thing in things:
            for place in places:
                add_place(thing, place)
        return bool(things and places)

    def in_frame(self, preposition: Word, side: list[Word]) -> None:
        """Apply a side with no "of": the owner's ("a cake with a cherry on top"), or else the picture's."""
        words = prepositions.side_words(side)
        owner = self.world.vague_owner(self.subjects[-1])
        is_owners_side = bool(words) and words[-1] in framing.OWNER_SIDES and not {"left", "right"} & {*words}
        if owner and not owner.is_place and is_owners_side:
            for thing in self.subjects:
                name = prepositions.side_relation(preposition.text, side, thing, owner) or rel.NEAR
                self.add(thing, Link(name), owner, [preposition, *side])
        elif self.put_in_frame(prepositions.frame_places(side)):
            self.world.use(*side)
            for thing in self.subjects if owner else ():
                if not thing.is_attached:  # a horse "with hills in the background" does not have them
                    self.world.disown(thing)

    def between(self, complement: Complement) -> bool:
        """Put the subjects between the complement's two things; False unless it names two."""
        ends = self.things(complement.objects)
        if len(ends) == 1 and ends[0].count != 1 and not ends[0].is_place and ends[0].whole is None:
            ends = [self.memory.member_range(ends[0], position, 1) for position in (1, 2)]
        for thing in self.subjects if len(ends) == 2 else ():
            self.add(thing, Link(rel.BETWEEN), ends[0], [complement.preposition]).second = ends[1]
        return len(ends) == 2

    def describe(self, thing: Thing, value: str, words: list[Word]) -> None:
        if self.predicate.negation is None:
            moments.outdate_looks(self.world, thing, value, words[0])
            thing.describe(value, self.world.span(words))
        if self.predicate.negation is None or lexicon.attribute_key(value) in ("pose", "action"):
            self.world.use(*words)  # what someone is not doing is not drawn

    def qualities(self) -> None:
        if not self.predicate.qualities:
            return
        if self.predicate.negation is not None:
            self.denied_quality(self.predicate.qualities[0])
            return
        self.world.spend(len(self.subjects) * len(self.predicate.qualities), self.predicate.qualities[0])
        for quality in group_qualities(self.predicate.qualities):
            self.world.use(*quality.words)
            of_manner = quality.text in adjectives.OF_MOTION and self.predicate.lemma in verbs.MOTIONS
            of_manner |= adjectives.INTENSIFIERS.get(quality.text) == self.predicate.qualities[-1].text
            for thing in self.subjects if not of_manner else ():
                moments.outdate_looks(self.world, thing, quality.text, quality.words[0])
                apply_quality(self.memory, thing, quality)

    def denied_quality(self, word: Word) -> None:
        """Give the subjects the opposite state, if there are only two: what is not open is closed."""
        if lexicon.attribute_key(word.text) == "expression":  # nobody is drawn afraid unless the text says so
            self.world.use(word)
        elif opposite := adjectives.OPPOSITE_STATES.get(lexicon.same_attribute(word.text)):
            self.world.use(word)
            for thing in self.subjects:
                thing.describe(opposite, self.world.span([word]))

    def place_adverbs(self) -> None:
        for word in self.predicate.adverbs:
            self.world.spend(len(self.subjects), word)
            turns = _TURNS - verbs.MOTIONS if word.text == "away" else _TURNS  # "runs away" may be any way
            if word.text in framing.FACING_OF_WORD and word.text != "back" and self.predicate.lemma in turns:
                self.turn([word])
            elif word.text == "together" and len(self.subjects) == 1:  # a group is drawn together anyway
                self.world.use(word)
            elif word.text in ADVERBS_AMONG_SUBJECTS:
                self.among_themselves(word)
            elif word.text in ADVERBS_TO_THE_TOPIC:
                self.near_topic(word)
            else:
                self.other_adverb(word)

    def other_adverb(self, word: Word) -> None:
        predicate = self.predicate
        if word.text in comparisons.ORDERS:
            self.relate_to_each_other(lambda a, b: Link(comparisons.ORDERS[word.text]), [word])
            for thing in self.subjects:
                thing.arrange = amounts.ROW
        elif word.text in adjectives.STATE_OF_PARTICLE and predicate.lemma in ("", *verbs.SWITCHING):
            for thing in (
                thing for thing in self.things(predicate.objects) or self.subjects if idioms.lights_up(thing.entry)
            ):
                self.describe(thing, adjectives.STATE_OF_PARTICLE[word.text], [word, *filter(None, [predicate.verb])])
                self.verb_is_said = True
        elif word.text in OUTDOORS | INDOORS and predicate.lemma not in verbs.SETS_FACING:
            self.world.use(word)
            self.world.side_of_the_door = word
        elif word.text in ("away", "off") and predicate.lemma in verbs.ARRIVING:
            for thing in self.subjects:
                thing.has_left = True

    def among_themselves(self, adverb: Word) -> None:
        self.relate_to_each_other(lambda a, b: Link(ADVERBS_AMONG_SUBJECTS[adverb.text]), [adverb])

    def near_topic(self, adverb: Word) -> None:
        """Relate the subjects to what the text was speaking of, as in "a bird flies overhead"."""
        subjects = set(self.subjects)
        earlier = (things[0] for things, is_topic in reversed(self.memory.recent) if is_topic)
        other = self.world.vague_owner(self.subjects[-1]) or next((t for t in earlier if t not in subjects), None)
        if kind_named(ADVERBS_TO_THE_TOPIC[adverb.text]).shelters:  # under what the other is on
            supports = (f.object for f in self.world.recent_facts() if f.subject is other and f.kind.rests_on_top)
            other = next((support for support in supports if not support.is_place), other)
        if other is not None and not other.is_place:
            for thing in self.subjects:
                self.add(thing, Link(ADVERBS_TO_THE_TOPIC[adverb.text]), other, [adverb])

    def has_arrived(self) -> bool:
        """Whether the verb's first preposition says where its movement ends."""
        words = [complement.preposition.text for complement in self.predicate.complements[:1]]
        is_past = self.predicate.verb is not None and self.predicate.verb.tag != "VING"
        return is_past and any(kind_named(PREPOSITIONS.get(word, "")).rests for word in words)

    def action(self, verb: Word) -> None:
        """Make a verb that went into no relation a pose or an action, unless it only says where something is."""
        predicate, lemma = self.predicate, self.predicate.lemma
        if lemma in conditions.AS_VERB:
            set_condition(self.world, conditions.AS_VERB[lemma], [verb])
            return
        value, words = participle(predicate), [verb]
        if predicate.objects and not self.mention(predicate.objects).things:
            nominal = read_nominal(predicate.objects[0])
            is_named = lemma in verbs.PERFORMING and nominal.noun and not predicate.objects[0].of
            if said := verb_roles.words_of_row(value, nominal.noun):
                value, words = said, [verb, *nominal.noun_words]  # "doing a trick"
            elif is_named and not unseen.is_unseen_noun(nominal.noun):
                value, words = f"{value} {nominal.noun}", [verb, *nominal.noun_words]  # "playing tennis"
            elif lemma in verb_roles.LIGHT:
                return
        if (len(words) == 1 and unseen.is_unseen_verb(lemma)) or (predicate.objects and predicate.is_label):
            return
        self.guess_species(self.subjects, ANIMAL_THAT_DOES)
        leads_on = lemma in verbs.LINKS and bool(predicate.qualities or lemma not in verbs.LINKS_ONLY_TO_QUALITIES)
        places = lemma in verbs.PLACEMENTS and bool(predicate.complements or lemma in verbs.SHOWING)
        places |= lemma in amounts.ARRANGING or lemma in verbs.GOING
        places |= lemma in verbs.ENDING_AT_REST and self.has_arrived()
        is_done = lemma in verbs.ALSO_DONE and not predicate.is_passive
        for thing in self.subjects:
            is_posed = thing.is_animate and (lexicon.attribute_key(value) == "pose" or is_done)
            places |= lemma in verbs.GOES_WITHOUT_SAYING and (thing.is_place or thing.kind in ("scenery", "plant"))
            if not is_posed and (leads_on or places or lemma in verbs.POSTURES - verbs.VISIBLE_POSTURES):
                self.world.use(verb)
            else:
                self.describe(thing, verbs.ACTIONS_OF_BEINGS.get(lemma, value) if thing.is_animate else value, words)
            if lemma in amounts.ARRANGING and thing.count != 1:
                thing.arrange = amounts.ARRANGING[lemma]
