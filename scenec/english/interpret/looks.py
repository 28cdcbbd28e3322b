"""What a predicate says of how its subjects look: their qualities, poses and actions."""

from scenec.english.interpret import identity, moments
from scenec.english.interpret.links import Link, participle
from scenec.english.interpret.nominals import group_qualities, read_nominal
from scenec.english.interpret.pairing import Pairing
from scenec.english.interpret.qualities import apply_quality, set_condition
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.vocabulary import EXCEPTING
from scenec.english.parse.words import Word
from scenec.knowledge import (
    adjectives,
    amounts,
    conditions,
    idioms,
    kinship,
    lexicon,
    poses,
    unseen,
    verb_roles,
    verbs,
)
from scenec.knowledge import relation_names as rel
from scenec.knowledge.first_names import ANIMAL_THAT_DOES
from scenec.knowledge.lexicon.inflection import ing_form
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.relations import kind_named
from scenec.knowledge.states import stands_upright


class Looks(Pairing):
    def describe(self, thing: Thing, value: str, words: list[Word]) -> None:
        if self.predicate.negation is None:
            moments.outdate_looks(self.world, thing, value, words[0])
            thing.describe(value, self.world.span(words))
        elif opposite := adjectives.WHEN_DENIED.get(lexicon.same_attribute(value)):
            thing.describe(opposite, self.world.span(words))
            self.world.use(*words)
        if self.predicate.negation is None or lexicon.attribute_key(value) in ("pose", "action"):
            self.world.use(*words)  # what someone is not doing is not drawn

    def qualities(self) -> None:
        if not self.predicate.qualities:
            return
        if self.predicate.negation is not None:
            self.denied_quality(self.predicate.qualities[0])
            return
        if self.predicate.qualities[0].text in unseen.GONE and not self.predicate.complements:
            self.take_away(self.predicate.qualities[0])
            return
        self.world.spend(len(self.subjects) * len(self.predicate.qualities), self.predicate.qualities[0])
        for quality in group_qualities(self.predicate.qualities):
            self.world.use(*quality.words)
            of_manner = quality.text in adjectives.OF_MOTION and self.predicate.lemma in verbs.MOTIONS
            of_manner |= adjectives.INTENSIFIERS.get(quality.text) == self.predicate.qualities[-1].text
            for thing in self.subjects if not of_manner else ():
                moments.outdate_looks(self.world, thing, quality.text, quality.words[0])
                apply_quality(self.memory, thing, quality)
                if thing.kind == "person" and (doing := adjectives.SHOWN_BY_DOING.get(quality.text)):
                    self.world.feelings.append((thing, doing, self.world.span(quality.words)))

    def denied_quality(self, word: Word) -> None:
        """Give the subjects the opposite state, if there are only two: what is not open is closed."""
        if lexicon.attribute_key(word.text) == "expression":  # nobody is drawn afraid unless the text says so
            self.world.use(word)
        elif opposite := adjectives.WHEN_DENIED.get(lexicon.same_attribute(word.text)):
            self.world.use(word)
            for thing in self.subjects:
                thing.describe(opposite, self.world.span([word]))
        elif self.predicate.negation and self.predicate.negation.text in EXCEPTING:
            for member in (thing for thing in self.subjects if thing.whole):
                member.lacks.add(word.text)

    def action(self, verb: Word) -> None:
        """Make a verb that went into no relation a pose or an action, unless it only says where something is."""
        lemma = self.predicate.lemma
        is_gone = (
            verb.text in unseen.GONE
            and (self.predicate.after_be or (verb.tag == "VPAST" and not self.predicate.qualities))
            and not self.predicate.negation
        )
        if (is_gone or (lemma in verbs.COMING and self.predicate.negation)) and not self.predicate.complements:
            self.take_away(verb)
            return
        if lemma in conditions.AS_VERB:
            set_condition(self.world, conditions.AS_VERB[lemma], [verb])
            return
        if lemma in conditions.OF_THE_SUN and conditions.is_sun(self.subjects[0].noun):
            set_condition(self.world, conditions.OF_THE_SUN[lemma], [verb])
        value, words = self.doing(verb)
        if not value:
            return
        if (
            all(thing.is_place for thing in self.subjects)
            and verb.tag == "VING"
            and lemma in verbs.USUAL - verbs.AT_REST
        ):
            beings = (things for things, _ in reversed(self.memory.recent) if things[0].is_animate)
            self.subjects = next(beings, self.subjects)  # "a field full of zebras on a plain grazing"
        self.guess_species(self.subjects, ANIMAL_THAT_DOES)
        self.take_pets_along(words)
        for thing in (*self.subjects, *self.company(value)):
            if self.shows_doing(thing, value) and not (self.predicate.is_over and thing.is_animate):
                self.describe(thing, verbs.ACTIONS_OF_BEINGS.get(lemma, value) if thing.is_animate else value, words)
            else:
                self.world.use(verb)
            is_spread_out = lemma in amounts.GATHERING and self.predicate.complements  # over wherever they gather
            if lemma in amounts.ARRANGING and thing.count != 1 and not is_spread_out:
                thing.arrange = amounts.ARRANGING[lemma]

    def take_away(self, word: Word) -> None:
        """Leave out of the picture what "is gone"."""
        self.world.use(word)
        for thing in self.subjects:
            thing.has_left = True
            thing.is_supposed = thing.whole is None

    def take_pets_along(self, words: list[Word]) -> None:
        """Set running the dog that someone "jogs with"."""
        pets = self.predicate.complement("with") if self.predicate.lemma in verbs.RUNNING else None
        for pet in (thing for thing in self.things(pets.objects) if thing.kind == "animal") if pets else ():
            if "handheld" not in pet.entry.traits and self.subjects[0].kind == "person":
                self.describe(pet, poses.RUNNING, words)

    def company(self, value: str) -> list[Thing]:
        """The people who do it too: the friend that she walks to school "with"."""
        together = [each.objects for each in self.predicate.complements if each.preposition.text == "with"]
        others = self.things(together[0]) if together and lexicon.attribute_key(value) == "pose" else []
        return [other for other in others if other.kind == "person" and not kinship.is_offspring(other.entry)]

    def doing(self, verb: Word) -> tuple[str, list[Word]]:
        """The look for the verb, such as "playing tennis", and the words that say it; "" if there is none."""
        predicate, lemma, value = self.predicate, self.predicate.lemma, participle(self.predicate)
        if predicate.objects and predicate.is_label:
            return "", []
        if predicate.objects and not self.mention(predicate.objects).things:
            nominal = read_nominal(predicate.objects[0])
            is_named = lemma in verbs.PERFORMING and nominal.noun and not predicate.objects[0].of
            said = verb_roles.words_of_row(value, nominal.noun)
            if not said and (said := verb_roles.words_of_row(value, nominal.noun.rpartition(" ")[2])):
                self.add_sport(nominal.noun_words[:-1])
                return said, [verb, nominal.noun_words[-1]]
            if said or (is_named and not unseen.is_unseen_noun(nominal.noun)):
                return said or f"{value} {nominal.noun}", [verb, *nominal.noun_words]
            if lemma in verb_roles.LIGHT:
                return "", []
        for each in (each for each in predicate.complements[:1] if not self.mention(each.objects).things):
            head = each.objects[0].head  # "listens to music"
            if said := verb_roles.words_of_row(f"{value} {each.preposition.text}", head.text):
                return said, [verb, head]
        is_on_foot = all(thing.kind == "person" for thing in self.subjects)
        if lemma in verbs.PASSING and is_on_foot and not self.adverbs.isdisjoint({"by", "past"}):
            return verbs.PASSING_WORDS, [verb]
        ways = [word.text for word in predicate.adverbs[:1] if word.text in ("up", "down")]
        is_another_deed = bool(ways) and verb_roles.changes_with(value, ways[0]) and not predicate.objects
        value = " ".join([value, *ways]) if lemma in verbs.TURNING_THE_HEAD or is_another_deed else value
        self.world.use(*[verb] * (value in unseen.ADJECTIVES))
        return "" if unseen.is_unseen_verb(lemma) or value in unseen.ADJECTIVES else value, [verb]

    def add_sport(self, words: list[Word]) -> None:
        """Put the subjects on the board that "a skateboard trick" is done with."""
        if (sport := ing_form("".join(word.text for word in words))) in verbs.ACTIVITIES:
            for thing in self.subjects:
                self.describe(thing, sport, words)

    def shows_doing(self, thing: Thing, value: str) -> bool:
        """Whether the verb says more of the thing than where it is, or than the words that it leads up to."""
        predicate, lemma = self.predicate, self.predicate.lemma
        is_done = lemma in verbs.ALSO_DONE and not predicate.is_passive
        if thing.is_animate and (lexicon.attribute_key(value) == "pose" or is_done):
            return True
        if value == poses.LYING and (stands_upright(thing.entry) or idioms.is_a_character(thing.entry)):
            return True
        leads_on = lemma in verbs.LINKS and bool(predicate.qualities or lemma not in verbs.LINKS_ONLY_TO_QUALITIES)
        is_placed = lemma in verbs.PLACEMENTS or (lemma in verbs.BEARING | verbs.CATCHING and predicate.is_passive)
        places = is_placed and bool(predicate.complements or lemma in verbs.SHOWING)
        is_over = lemma in verbs.GOING or verbs.POSES.get(lemma) == verbs.PASSING_WORDS  # a bus "arrives"
        is_over |= lemma in verbs.ENDING_AT_REST and self.has_arrived()
        is_natural = lemma in verbs.GOES_WITHOUT_SAYING and (thing.is_place or thing.kind in ("scenery", "plant"))
        is_over |= lemma in verbs.ENDING and thing.is_animate
        is_over |= lemma in verbs.DIVIDING and predicate.is_passive and thing.count != 1
        only_stays = lemma in amounts.ARRANGING or lemma in verbs.POSTURES - verbs.VISIBLE_POSTURES
        return not (leads_on or places or is_over or is_natural or only_stays)

    def has_arrived(self) -> bool:
        """Whether the verb's first preposition says where its movement ends."""
        words = [complement.preposition.text for complement in self.predicate.complements[:1]]
        is_past = self.predicate.verb is not None and self.predicate.verb.tag != "VING"
        return is_past and any(kind_named(PREPOSITIONS.get(word, "")).rests for word in words)

    def guess_species(self, things: list[Thing], animals: dict[str, str]) -> None:
        """Take Rex for a dog if he barks, and Pendo for a cow if she is milked."""
        for thing in things if self.predicate.lemma in animals else ():
            if thing.is_guessed and thing.name:
                self.memory.rename(thing, animals[self.predicate.lemma])

    def dress_up(self, costume: Phrase) -> None:
        self.world.use(*filter(None, [self.predicate.verb]))
        self.verb_is_said = True
        for thing in self.subjects:
            thing.years = kinship.AGES_OF_KIN["little"] if kinship.is_child(thing.entry) else thing.years
            identity.relabel(self.memory, thing, costume)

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
