"""Hanging a sentence's phrases together in one pass from left to right, looking a few phrases ahead."""

from scenec.base.records import replace
from scenec.english.parse import attachment_rules
from scenec.english.parse.attachment_rules import DIRECT_OBJECT, Context
from scenec.english.parse.chunker import Chunk
from scenec.english.parse.cursor import Cursor, is_finite
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.english.parse.quantities import ordinal
from scenec.english.parse.vocabulary import (
    ALL_PREPOSITIONS,
    AUXILIARIES,
    ECHOES_AFTER,
    ECHOES_BEFORE,
    NUMBERS,
    PARTICLES,
    PLURAL_HELPERS,
    PRONOUNS,
    SOFTENERS,
    SPEAKERS,
)
from scenec.english.parse.words import Word
from scenec.knowledge import idioms, verb_roles, verbs
from scenec.knowledge.lexicon import classes
from scenec.knowledge.lexicon.inflection import base_form
from scenec.knowledge.prepositions import PREPOSITIONS

_MOST_LISTED = 8  # subjects, each with phrases of its own, that one verb is said of


def attach(chunks: list[Chunk]) -> Sentence:
    """The sentence that the chunks make: its noun phrases, and the predicates that tie them together."""
    return _Attacher(chunks).run()


def _implicit_complement(preposition: str, objects: list[Phrase]) -> Complement:
    """A complement whose preposition is meant but not said: "whose dog", "gives the dog a bone"."""
    head = objects[0].head
    return Complement(Word(preposition, preposition, head.start, head.end), objects)


class _Attacher(Cursor):
    def __init__(self, chunks: list[Chunk]) -> None:
        super().__init__(chunks)
        self.sentence = Sentence()
        self.fronted: list[Predicate] = []  # what was said before its subject: "behind the bench stands"
        self.echoed: Predicate | None = None  # the last predicate of the clause before
        self.predicate: Predicate | None = None  # the latest
        self.adverbs: list[Word] = []  # waiting for their predicate
        self.listed: list[Phrase] = []  # earlier subjects that still lack a verb: "a boy with a kite and ..."
        self.interrupted: list[Phrase] = []  # the same before a clause of its own: "the box in which ..."
        self.start_clause()

    def start_clause(self) -> None:
        self.subjects: list[Phrase] = []
        self.has_verb = False
        self.echoed, self.predicate = self.predicate or self.echoed, None
        self.verbal: Predicate | None = None  # the latest that has a verb
        self.group: list[Phrase] = []  # the latest noun phrases
        self.context: Context | None = None  # set when they are objects
        self.relative: list[Phrase] = []  # the subject of the next verb, after "that"
        self.gap: list[Phrase] = []  # the object of the next verb: "the hat that he wears"

    def run(self) -> Sentence:
        steps = {"NP": self.noun_phrase, "VERB": self.verb_group, "PREP": self.preposition, "ADJ": self.qualities,
                 "ADV": self.adverb, "REL": self.relative_pronoun}  # fmt: skip
        while self.index < len(self.chunks):
            chunk = self.chunks[self.index]
            if chunk.kind in steps:
                steps[chunk.kind](chunk)
            elif chunk.kind == "THERE":
                self.start_clause()
            if self.peek(0).kind != "ADV":
                self.previous = self.peek(0)
            self.index += 1
        return self.sentence

    def add_predicate(self, predicate: Predicate) -> Predicate:
        predicate.adverbs, self.adverbs = self.adverbs, []
        self.sentence.predicates.append(predicate)
        if not predicate.subjects:
            self.fronted.append(predicate)
        self.predicate = predicate
        return predicate

    def take_objects(self, predicate: Predicate, objects: list[Phrase], link: str, verb: str = "") -> None:
        self.group = objects
        subject = predicate.subjects[-1] if predicate.subjects else objects[0]
        self.context = Context(subject, objects[0], link, verb)

    def noun_phrase(self, chunk: Chunk) -> None:
        phrase, previous = chunk.phrase, self.previous
        assert phrase is not None
        if previous.kind in ("AND", "COMMA") and self.is_aside(phrase):
            self.sentence.phrases.append(phrase)
            self.group, self.context = [phrase], None
            self.relative = self.group if self.peek().kind == "VERB" else []
        elif not (previous.kind in ("AND", "COMMA") and self.join_group(phrase)):
            self.sentence.phrases.append(phrase)
            # As in "a dog, but no cat, on the beach".
            is_exception = (
                previous.text == "but" and phrase.words[0].text == "no" and self.peek().kind in ("COMMA", "END")
            )
            steps = (self.add_as_object, self.add_after_unsaid_verb, self.add_as_description)
            if not (is_exception or any(step(phrase) for step in steps)):
                self.add_as_subject(phrase)

    def add_after_unsaid_verb(self, phrase: Phrase) -> bool:
        """Say the last verb again for "and Anna a blue one"; False if the phrase follows no such bare subject."""
        echoed = self.echoed
        is_bare = self.previous.kind == "NP" and self.predicate is None and self.group is self.subjects
        if not (is_bare and echoed and echoed.verb and phrase.words[0].tag in ("DET", "NUM")) or self.leaves_gap():
            return False
        if echoed.objects:
            again = Predicate(self.subjects, echoed.verb, [phrase], is_finite=True)
            if echoed.has_receiver:  # "gave the dog a bone and the cat a fish"
                again.subjects, again.complements = echoed.subjects, [_implicit_complement("to", self.subjects)]
            self.verbal = self.add_predicate(again)
            self.take_objects(self.verbal, self.verbal.objects, DIRECT_OBJECT, echoed.lemma)
        elif echoed.lemma in verbs.GIVING and not echoed.subjects:  # "give each dog a bone"
            having = self.add_predicate(Predicate(self.subjects, complements=[_implicit_complement("with", [phrase])]))
            self.take_objects(having, having.complements[0].objects, "with")
        else:
            return False
        return True

    def add_as_object(self, phrase: Phrase) -> bool:
        """Give the phrase to the latest verb; False if it is not that verb's object."""
        previous, verbal = self.previous, self.verbal
        is_for_speaker = phrase.head.text in ("me", "us") and previous.kind == "VERB" and self.peek().kind == "NP"
        if is_for_speaker and verbal and (verbal.is_request or not verbal.subjects):
            self.sentence.phrases.pop()
            self.chunks[self.index] = previous  # "draw me a cat" goes on as "draw a cat"
            return True
        if verbal is None:
            return False
        if previous.kind == "NP" and verbal.objects is self.group and self.is_second_object(verbal, phrase):
            verbal.complements.append(_implicit_complement("to", self.group))
        elif not (previous.kind == "VERB" and self.takes_object(verbal)):
            return False
        verbal.objects = [phrase]
        self.take_objects(verbal, verbal.objects, DIRECT_OBJECT, verbal.lemma)
        return True

    def is_second_object(self, verbal: Predicate, phrase: Phrase) -> bool:
        """Whether the first object was only who gets this one: "buys Mia a balloon", but not "feeds her dog Rex"."""
        if phrase.head.tag == "NAME" or not verb_roles.takes_two_objects(verbal.lemma) or self.leaves_gap():
            return False
        return verbal.lemma in verbs.GIVING or self.group[-1].is_animate or self.group[-1].head.tag == "PRON"

    def add_as_description(self, phrase: Phrase) -> bool:
        """Let the phrase rename the one before it, or start a relative clause on it; False if it does neither."""
        previous = self.previous
        if previous.kind in ("NP", "COMMA") and self.group and self.is_apposition(phrase):
            self.sentence.predicates.append(Predicate(self.group[-1:], objects=[phrase]))
        elif previous.text == "whose" and self.relative:
            self.sentence.predicates.append(
                Predicate(self.relative, None, [], [_implicit_complement("with", [phrase])])
            )
            self.relative = [phrase]
        elif previous.kind in ("NP", "REL") and self.subjects and (self.leaves_gap() or self.is_in_relative_clause()):
            self.gap, self.relative = self.group, [phrase]
        else:
            return False
        return True

    def is_in_relative_clause(self) -> bool:
        """Whether this phrase is the Mia of "the kitten which Mia found in a box"."""
        return self.previous.text in ("which", "whom", "that") and bool(self.relative) and self.peek().kind == "VERB"

    def add_as_subject(self, phrase: Phrase) -> None:
        is_listed = self.previous.kind in ("AND", "COMMA") and self.subjects and not self.has_verb
        is_alike = is_listed and self.subjects[-1].is_animate == phrase.is_animate
        self.listed = [*self.listed, *self.subjects][-_MOST_LISTED:] if is_alike else []
        self.start_clause()
        self.subjects = self.group = [phrase]
        if self.only_points_out(phrase):
            return
        for predicate in self.fronted:
            predicate.subjects = self.subjects
        self.has_verb = any(predicate.is_finite for predicate in self.fronted)
        self.fronted = []
        if self.previous.text in ECHOES_BEFORE:
            self.add_predicate(Predicate(self.subjects, echo=self.previous.words[0]))

    def only_points_out(self, phrase: Phrase) -> bool:
        """Whether it is the "you" of "behind the house you can see a hill", who is not behind the house."""
        is_speaker = PRONOUNS.get(phrase.head.text) in SPEAKERS and self.peek().kind == "VERB"
        return is_speaker and base_form(self.peek().text) in verbs.REQUESTING

    def takes_object(self, predicate: Predicate) -> bool:
        """Whether the next phrase is its object. After "draw", "this is" or "on the left stands" comes a subject."""
        if not predicate.subjects:
            if self.fronted[-1:] == [predicate] and predicate.lemma in verbs.PROMPTS:
                self.fronted.pop()
                return False
            return predicate.is_command or (predicate.verb is not None and not predicate.is_finite)
        return not predicate.is_request

    def is_aside(self, phrase: Phrase) -> bool:
        """Whether the phrase picks from the subject: "two cats, one black and one white, sit on a bench"."""
        picks = phrase.head.tag == "ONE" and phrase.words[0].text not in ("a", "an", "another")
        picks &= bool(self.subjects) and not ordinal(self.subjects[0].head.text)
        return picks and not self.has_verb and self.peek().kind in ("ADJ", "PREP", "VERB")

    def is_apposition(self, phrase: Phrase) -> bool:
        """Whether the phrase and the one before it name one thing: "her dog Rex", "Rex the dog"."""
        names = (self.group[-1].head.tag == "NAME", phrase.head.tag == "NAME")
        if self.previous.kind == "COMMA":
            is_set_off = self.peek().kind == "COMMA" and self.peek(2).kind in ("VERB", "PREP")
            is_last = self.peek().kind == "END" and phrase.is_animate and self.group[-1].is_animate
            return names[0] != names[1] and (is_set_off or (is_last and len(self.group) == 1 and self.has_verb))
        return any(names) and (phrase.is_animate and self.group[-1].is_animate)

    def join_group(self, phrase: Phrase) -> bool:
        """Add the phrase to the latest list; False if it does not belong there."""
        after_comma, context = self.previous.kind == "COMMA", self.context
        if not self.group or not self.follows_list_member() or (after_comma and self.is_apposition(phrase)):
            return False
        if phrase.head.tag == "PRON" and self.has_verb and self.peek().kind == "VERB" and context is not None:
            return False  # "kissed the frog, and it jumped"
        if self.opens_clause_with_no_verb(phrase):
            return False
        following = self.what_follows(self.has_verb or not self.subjects)
        if context is None:
            if (self.has_verb or phrase.words[0].text in ("each", "every")) and following == "verb":
                return False
        elif (
            (after_comma and not self.subjects)
            or (context.kind.takes_two and len(self.group) > 1)
            or not attachment_rules.continues_objects(context, phrase, following, self.next_object())
            or (
                after_comma
                and context.link not in ("with", DIRECT_OBJECT)
                and not self.list_goes_on()
                and not self.group[1:]
            )
        ):
            return False
        phrase.conjunction, phrase.first_conjunct = self.previous.text, self.group[0]
        if attachment_rules.continues_of(self.group[-1], phrase):
            self.group[-1].of.append(phrase)
        else:
            self.group.append(phrase)
            self.sentence.phrases.append(phrase)
        return True

    def opens_clause_with_no_verb(self, phrase: Phrase) -> bool:
        """Whether it is the Anna of "Tom has a cat and Anna a dog"."""
        is_object_next = self.peek().kind == "NP" and self.peek().words[0].text in ("a", "an", *NUMBERS)
        return is_object_next and phrase.is_animate and self.verbal is not None and self.verbal.objects is self.group

    def verb_group(self, chunk: Chunk) -> None:
        last = chunk.words[-1]
        verb = last if last.tag.startswith("V") else None
        helpers = [word.tag for word in chunk.words]
        predicate = Predicate([], verb, is_finite=is_finite(chunk), after_be="BE" in helpers)
        predicate.negation = next((word for word in chunk.words if word.tag == "NOT"), None)
        predicate.is_ongoing = any(word.text == "being" for word in chunk.words)
        predicate.has_plural_verb = chunk.words[0].text in PLURAL_HELPERS
        earlier = self.verbal
        is_second_half = self.previous.kind == "VERB" and not (helpers[0] == "BE" and predicate.is_finite)
        if is_second_half and earlier is not None and earlier.verb is None:  # "are both sitting"
            earlier.verb, earlier.negation = verb, earlier.negation or predicate.negation
            return
        if verb and verb.tag == "VPAST" and not predicate.after_be and self.peek().kind == "NP":
            predicate.is_finite = predicate.lemma not in verbs.NAMING
        elif verb and helpers == ["VPAST"]:
            predicate.is_finite = self.is_past_tense(predicate.lemma)
        predicate.opens_sentence = self.index == 0
        is_inverted = self.peek(-1).text in PARTICLES and self.peek(-2).kind in ("AND", "COMMA", "SUB")
        is_inverted &= predicate.lemma in verbs.ARRIVING and helpers != ["VING"]  # "and out came a chick"
        if (helpers == ["NOT"] or is_inverted) and self.peek().kind == "NP":  # "a dog, not a cat"
            self.start_clause()
        predicate.subjects = self.subjects_of(predicate, is_infinitive="TO" in helpers)
        self.verbal = self.add_predicate(predicate)
        if predicate.is_command and self.peek().kind != "VERB":
            self.fronted.pop()
        is_placed = self.peek().kind == "PREP" and self.peek(2).kind == "NP" and verb is not None
        if self.gap and (self.peek().kind not in ("PREP", "ADV", "NP") or is_placed):
            predicate.objects, self.gap = self.gap, []

    def is_past_tense(self, verb: str) -> bool:
        """Whether a past form with no object is a clause's verb, as in "a dog barked", and not a participle."""
        subject = (self.relative or self.subjects)[-1:]
        is_actor = any(phrase.is_animate or phrase.is_definite or phrase.head.tag == "ONE" for phrase in subject)
        if not is_actor or self.previous.kind == "COMMA":
            return False
        is_passive = self.peek().text == "by" and not classes.verb(verb).is_intransitive
        is_free = bool(self.relative) or not self.has_verb or self.previous.kind == "AND"
        is_someone = subject[0].is_animate and (subject[0].is_definite or subject[0].head.is_capitalised)
        ends_clause = is_someone and verb not in verbs.MOSTLY_PASSIVE and self.peek().kind in ("END", "AND")
        return is_free and not is_passive and (ends_clause or verb_roles.stands_alone(verb))

    def main_subjects(self, group: list[Word]) -> list[Phrase]:
        """The subjects of the clause's own verb. A plural or past one takes in those listed before."""
        first = group[0]
        if first.tag in ("VBASE", "VPAST") or first.text in PLURAL_HELPERS:
            self.subjects, self.listed = [*self.listed, *self.subjects], []
        self.has_verb = True
        return self.subjects

    def is_done_by_object(self, predicate: Predicate, is_infinitive: bool) -> bool:
        """Whether the last verb's object does this one: "takes the cow to graze", "watches a man cut a cake"."""
        verbal, verb = self.verbal, predicate.verb
        if not (verbal and verb and verbal.objects is self.group and self.group[-1].is_animate):
            return False
        if is_infinitive:
            return verbal.lemma in verbs.CAUSING
        is_bare = self.previous.kind == "NP" and (verb.tag == "VBASE" or verb.text in verbs.PAST_LIKE_BASE)
        return is_bare and (verbal.lemma in verbs.CAUSING or verb_roles.is_from_afar(verbal.lemma))

    def subjects_of(self, predicate: Predicate, is_infinitive: bool) -> list[Phrase]:
        """The phrases that a new verb is said of; none if they are still to come."""
        if self.relative:
            subjects, self.relative = self.relative, []
            return subjects
        if not self.subjects:
            return []
        actors = self.verbal.subjects if self.verbal else self.subjects
        if self.is_done_by_object(predicate, is_infinitive):
            return self.group
        if is_infinitive:
            return actors
        if predicate.is_finite and not self.has_verb and self.previous.kind != "AND":
            return self.main_subjects(self.peek(0).words)
        if predicate.is_finite and self.interrupted and self.previous.kind != "AND":
            self.subjects, self.interrupted = self.interrupted, []
            return self.subjects
        if self.previous.kind != "NP":
            return self.subjects if self.previous.kind == "SUB" and self.subjects[-1].is_animate else actors
        if self.context is None:
            held = self.next_object() if predicate.lemma in verbs.BEARING and not predicate.is_finite else None
            is_for_one = held is not None and (held.is_animate or "handheld" in held.entry.traits)
            return self.narrowed(self.group, predicate.lemma in verbs.DRESSING or is_for_one)
        return self.group if predicate.is_finite else self.subjects_of_participle(predicate, self.context, actors)

    def subjects_of_participle(self, predicate: Predicate, last: Context, actors: list[Phrase]) -> list[Phrase]:
        """The object that a participle follows, or else those whose object that is."""
        is_past = predicate.verb is not None and predicate.verb.tag == "VPAST"
        context = Context(self.subjects[-1], self.group[-1], last.link, last.verb, self.verbal is not None)
        if attachment_rules.participle_goes_with_last(context, predicate.lemma, is_past, self.next_object()):
            return self.group[-1:] if is_past and self.peek().text == "with" else self.group
        return actors if actors and actors[-1].is_animate else self.subjects

    def narrowed(self, group: list[Phrase], owns: bool) -> list[Phrase]:
        """The group, or only its last if one thing is owned: "a man and a woman in a dress"."""
        target = self.next_object()
        return group[-1:] if owns and len(group) > 1 and target and target.head.tag != "NOUNS" else group

    def preposition(self, chunk: Chunk) -> None:
        word, target = chunk.words[0], self.peek().phrase
        if self.peek().kind == "REL" and self.peek(2).phrase and self.group:  # "a table on which a cat sits"
            self.index += 1
            self.open_clause_about_place(word)
        elif target is None:
            self.adverb(chunk)
        else:
            predicate = self.predicate_for(word, target)
            predicate.complements.append(Complement(word, [target]))
            self.sentence.phrases.append(target)
            link = attachment_rules.link_of(word.text, target)
            self.take_objects(predicate, predicate.complements[-1].objects, link)
            self.index += 1

    def open_clause_about_place(self, preposition: Word) -> None:
        """Start the clause after "on which" or "where", whose subject is so placed to the last noun."""
        self.fronted.append(Predicate([], complements=[Complement(preposition, self.group)]))
        self.sentence.predicates.append(self.fronted[-1])
        self.interrupted = [] if self.has_verb else self.subjects
        self.start_clause()

    def predicate_for(self, word: Word, target: Phrase) -> Predicate:
        """The predicate that a prepositional phrase adds to."""
        if self.previous.kind in ("VERB", "ADJ") and self.predicate:
            return self.predicate
        if self.previous.text == "but" and self.predicate and self.predicate.negation:  # "not in it but next to it"
            return self.add_predicate(Predicate(self.predicate.subjects, self.predicate.verb, is_finite=True))
        is_agent = word.text == "by" and target.is_animate and self.verbal and self.verbal.after_be
        if self.verbal and (self.verbal.is_command or (is_agent and self.verbal.verb)):
            return self.verbal
        if self.previous.kind in ("AND", "COMMA", "SUB") and self.opens_clause(self.has_verb):
            self.start_clause()
        if not self.subjects:
            described = self.previous.kind == "NP" and self.context is not None
            return self.add_predicate(Predicate(self.group if described else []))
        if word.text == "full of":
            return self.add_predicate(Predicate(self.group[-1:]))
        if again := self.with_unsaid_verb(word):
            return self.add_predicate(again)
        return self.predicate_after_noun(word, target)

    def with_unsaid_verb(self, word: Word) -> Predicate | None:
        """The second predicate of "sits on the chair and Anna on the floor", "gives two to Mia and one to Sam"."""
        echoed = self.echoed
        if echoed and self.predicate is None and echoed.has_receiver and echoed.objects and word.text == "to":
            return Predicate(echoed.subjects, echoed.verb, self.subjects, is_finite=True)
        is_bare = self.predicate is None and self.subjects[-1].is_animate and self.peek(2).kind == "END"
        is_posed = is_bare and echoed and echoed.is_finite and echoed.lemma in verbs.POSTURES
        return Predicate(self.subjects, echoed.verb, is_finite=True) if is_posed and echoed else None

    def predicate_after_noun(self, word: Word, target: Phrase) -> Predicate:
        """The same where the phrase may tell of the noun before it, or of the clause's subject."""
        owns = attachment_rules.link_of(word.text, target) == "with"
        if self.context is None:
            after_aside = self.previous.kind == "COMMA" and self.group[-1:] and self.group[-1].head.tag == "ONE"
            return self.add_predicate(Predicate(self.subjects if after_aside else self.narrowed(self.group, owns)))
        context = Context(self.context.subject, self.group[-1], self.context.link, self.context.verb)
        if self.previous.kind == "NP":
            carried = word.text == "with" and self.points_back_to_person() and not self.group[-1].is_animate
            if attachment_rules.place_goes_with_last(context, word.text, target) and not carried:
                both = [context.subject] if attachment_rules.shares_support(context, word.text, target) else []
                return self.add_predicate(
                    Predicate(self.group[-1:] if owns else [*both, *self.group] if both else self.group)
                )
        latest = self.predicate
        if self.previous.kind == "COMMA" and not (self.verbal and self.verbal.verb):  # after an aside
            return self.add_predicate(Predicate(self.subjects))
        if latest and latest.subjects and not self.verbal and latest.subjects[-1].entry.kind != "clothing":
            return self.add_predicate(Predicate(latest.subjects)) if owns else latest
        return self.verbal or self.add_predicate(Predicate(self.subjects))

    def qualities(self, chunk: Chunk) -> None:
        is_in_brackets = (
            self.previous.kind == "COMMA" and self.previous.words[0].raw == "(" and self.peek(-2).kind == "NP"
        )
        if self.previous.kind == "NP" or self.predicate is None or self.relative or is_in_brackets:
            self.add_predicate(Predicate(self.relative or self.group[-1:]))
            self.relative = []
        assert self.predicate is not None
        if self.predicate.objects or self.predicate.complements:
            self.add_predicate(Predicate(self.predicate.subjects))
        self.predicate.qualities += chunk.words

    def adverb(self, chunk: Chunk) -> None:
        word = chunk.words[0]
        if word.text in ECHOES_AFTER:
            if self.previous.kind == "VERB" and self.verbal and self.verbal.lemma in ("", *AUXILIARIES):
                self.verbal.echo = word
        elif word.text in PREPOSITIONS and self.predicate and (shared := self.object_of_next_preposition()):
            self.predicate.complements.append(Complement(word, [shared]))
        elif self.gap and self.verbal and word.text in ALL_PREPOSITIONS:
            self.verbal.complements.append(Complement(word, self.gap))
            self.gap = []
        elif self.previous.kind in ("VERB", "ADJ") and self.predicate:
            self.predicate.adverbs.append(word)
        elif word.text == "each" and self.previous.kind == "NP" and self.verbal and self.verbal.objects is self.group:
            self.verbal.adverbs.append(word)  # "have two apples each"
        elif self.peek().kind in ("VERB", "PREP") and (word.text in ("each", *SOFTENERS) or self.previous.kind != "NP"):
            self.adverbs.append(word)
        elif self.predicate and (word.text in ("each", "apiece", "together") or self.predicate.verb):
            self.predicate.adverbs.append(word)
        else:
            subjects = self.group if self.context is None or self.context.link == "with" else self.subjects
            self.sentence.predicates.append(Predicate(subjects, adverbs=[word]))
            if not subjects:
                self.fronted.append(self.sentence.predicates[-1])

    def relative_pronoun(self, chunk: Chunk) -> None:
        if self.previous.kind not in ("NP", "COMMA") or not self.group:
            return
        if chunk.text == "where":
            if self.peek().kind == "NP":
                self.open_clause_about_place(replace(chunk.words[0], text=idioms.way_to_be_at(self.group[-1].entry)))
            return
        self.relative = self.group[-1:]
        following = self.peek()
        if following.kind == "VERB" and following.words[0].text in PLURAL_HELPERS:
            self.relative = self.group
        last = self.group[-1]
        if self.context and self.subjects[-1:] and self.subjects[-1].is_animate and not last.is_animate:
            acts = following.kind == "VERB" and following.words[-1].tag == "VING" and self.context.link == "with"
            if chunk.text == "who" or acts:
                self.relative = self.subjects
