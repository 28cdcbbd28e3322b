"""What either parser hands on: noun phrases, and what is said of them."""

from __future__ import annotations

from functools import lru_cache

from msgspec import Struct, field

from scenec.english.parse.vocabulary import DEFINITE, PRONOUNS, SPEAKERS
from scenec.english.parse.words import Word
from scenec.knowledge import idioms, lexicon, verbs
from scenec.knowledge.amounts import GROUPS, MEASURES, PORTIONS
from scenec.knowledge.framing import PICTURES, SIDES
from scenec.knowledge.lexicon.inflection import base_form

DEEPEST_NESTING = 8  # of "of" and possessives; a longer chain is cut into several phrases
_STAND_INS = frozenset(GROUPS) | MEASURES | PICTURES | PORTIONS | SIDES


@lru_cache(maxsize=4096)
def _entry_of(before: str, head: str, tag: str) -> lexicon.Noun:
    if tag == "NAME" or PRONOUNS.get(head) in ("he", "she", "someone", *SPEAKERS):
        return lexicon.noun(idioms.PERSON)
    return lexicon.noun(lexicon.singular(f"{before} {head}".lstrip()))


class Phrase(Struct, eq=False):
    """A noun with the words before it: "the girl's two black dogs", "a vase of flowers"."""

    words: list[Word]  # the head is last
    owner: Phrase | None = None
    of: list[Phrase] = field(default_factory=list)
    naming: list[Word] = field(default_factory=list)  # "named Mia"
    conjunction: str = ""  # the word that joins it to the phrase before it in a list
    first_conjunct: Phrase | None = None
    is_several: bool = False  # the verb of a passive said so: "the sheep are herded"

    @property
    def head(self) -> Word:
        return self.words[-1]

    @property
    def name(self) -> list[Word]:
        """The words of its proper name: "Mr Brown" in "old Mr Brown"."""
        return [word for word in self.words if word.tag == "NAME"]

    @property
    def core(self) -> Phrase:
        """The phrase that names the thing: the cows in "a photo of a herd of cows"."""
        if not self.of:
            return self
        head = lexicon.singular(self.head.text)
        stands_in = self.head.tag == "ONE" or head in _STAND_INS or lexicon.noun(head).kind == "abstract"
        return self.of[0].core if stands_in else self

    @property
    def entry(self) -> lexicon.Noun:
        """A first guess at what it names, before any reference is resolved."""
        words = self.core.words
        return _entry_of(words[-2].text if len(words) > 1 else "", words[-1].text, words[-1].tag)

    @property
    def is_animate(self) -> bool:
        return self.entry.is_animate

    @property
    def is_definite(self) -> bool:
        return self.head.tag in ("NAME", "PRON") or self.words[0].text in DEFINITE

    @property
    def is_place(self) -> bool:
        return self.entry.is_place


class Complement(Struct, eq=False):
    """A preposition with its noun phrases."""

    preposition: Word
    objects: list[Phrase]


class Predicate(Struct, eq=False):
    """One verb with all that depends on it. A bare "on the table" or "is red" has no verb."""

    subjects: list[Phrase]
    verb: Word | None = None
    objects: list[Phrase] = field(default_factory=list)
    complements: list[Complement] = field(default_factory=list)
    qualities: list[Word] = field(default_factory=list)
    adverbs: list[Word] = field(default_factory=list)
    spent: list[Word] = field(default_factory=list)  # words whose meaning went into the verb: "(takes) a nap"
    doers: list[Phrase] = field(default_factory=list)  # who puts the subjects there: "(he hides) a bone in it"
    negation: Word | None = None
    is_finite: bool = False
    after_be: bool = False
    has_plural_verb: bool = False  # "are", "were", "have"
    echo: Word | None = None  # the "too" or "so does" that stands for the predicate before
    is_ongoing: bool = False  # "is being washed"
    opens_sentence: bool = False

    @property
    def lemma(self) -> str:
        """The base form of its verb; "" if it has none."""
        if self.verb is None:
            return ""
        return base_form(self.verb.text) or self.verb.text

    @property
    def anchor(self) -> Word | None:
        """Its verb, or else the first word of what it says."""
        if self.verb or self.objects:
            return self.verb or self.objects[0].words[0]
        return next(iter([*self.qualities[:1], *(each.preposition for each in self.complements[:1])]), None)

    @property
    def is_over(self) -> bool:
        """Whether it was done before the moment to draw."""
        is_deed = any(subject.is_animate or subject.head.tag == "PRON" for subject in self.subjects[-1:])
        return is_deed and self.verb is not None and self.verb.when == "over" and not self.is_passive

    @property
    def is_label(self) -> bool:
        """Whether its object is another word for its subject: "is a doctor", "named Rex"."""
        is_done = not self.after_be and any(phrase.words[0].text in DEFINITE for phrase in self.objects[:1])
        is_calling = self.lemma in verbs.NAMING and self.verb is not None and (self.verb.tag != "VPAST" or is_done)
        return self.verb is None or (self.lemma in verbs.LABELLING and not is_calling)

    @property
    def is_request(self) -> bool:
        """Whether it only asks for what follows, or points it out: "I want", "we can see", "can you draw"."""
        pronoun = PRONOUNS.get(self.subjects[0].head.text) if self.subjects else None
        asking = verbs.PROMPTS if pronoun in ("you", "this") else verbs.REQUESTING if pronoun in SPEAKERS else ()
        return self.lemma in asking or (pronoun == "this" and self.verb is None)

    def complement(self, *prepositions: str) -> Complement | None:
        """Its first complement with one of these prepositions."""
        return next((each for each in self.complements if each.preposition.text in prepositions), None)

    def is_costume(self, phrase: Phrase) -> bool:
        """Whether the phrase is who the subject is "dressed as"."""
        return self.lemma in verbs.DRESSING and phrase.entry.kind == "person"

    @property
    def has_receiver(self) -> bool:
        return any(each.preposition.text == "to" and each.objects[0].is_animate for each in self.complements)

    @property
    def is_command(self) -> bool:
        """Whether it tells the reader to do something: "wash your hands"."""
        is_bare = self.verb is not None and self.verb.tag == "VBASE" and not self.subjects
        return is_bare and self.opens_sentence and self.lemma not in verbs.PROMPTS | verbs.LINKS

    @property
    def is_holding_hands(self) -> bool:
        held = [word.text for phrase in self.objects[:1] for word in phrase.words]
        return self.lemma in verbs.HOLDING_HANDS and held == [idioms.HANDS]

    @property
    def is_passive(self) -> bool:
        """Whether its verb is a past form without an object, and not plainly a past tense."""
        past = self.verb is not None and self.verb.tag == "VPAST"
        if not past or self.objects or self.after_be:
            return past and not self.objects
        subject = self.subjects[-1] if self.subjects else None
        acts = subject is not None and subject.is_definite and (subject.is_animate or bool(self.complements))
        undergone = self.lemma in verbs.MOSTLY_PASSIVE and not (acts and self.lemma in verbs.ACTIONS_OF_BEINGS)
        undergone |= any(c.preposition.text == "by" for c in self.complements[:1])
        return not self.is_finite and (undergone or not acts)


class Sentence(Struct):
    phrases: list[Phrase] = field(default_factory=list)  # those not nested in another, in the order of the text
    predicates: list[Predicate] = field(default_factory=list)
