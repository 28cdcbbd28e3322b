"""What either parser hands to the shared stage: noun phrases, and what is said of them."""

from __future__ import annotations

from dataclasses import dataclass, field

from scenec.english.parse.vocabulary import DEFINITE, GROUPS, MEASURES, PICTURES, PORTIONS, PRONOUNS, SIDES
from scenec.english.parse.words import Word
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.inflection import verb_form

DEEPEST_NESTING = 8  # of "of" and possessives; a longer chain is cut into several phrases
_MOSTLY_PASSIVE = verbs.PLACEMENTS | verbs.COVERINGS | verbs.FASTENINGS | frozenset(verbs.PASSIVES)
_STAND_INS = frozenset(GROUPS) | MEASURES | PICTURES | PORTIONS | SIDES


@dataclass(eq=False)
class Phrase:
    """A noun with the words before it: "the girl's two black dogs", "a vase of flowers"."""

    words: list[Word]  # the head is last
    owner: Phrase | None = None
    of: list[Phrase] = field(default_factory=list)
    conjunction: str = ""  # the word that joins it to the phrase before it in a list
    first_conjunct: Phrase | None = None

    @property
    def head(self) -> Word:
        return self.words[-1]

    @property
    def core(self) -> Phrase:
        """The phrase that names the thing: the cows in "a photo of a herd of cows"."""
        head = lexicon.singular(self.head.text)
        stands_in = self.head.tag == "ONE" or head in _STAND_INS or lexicon.noun(head).kind == "abstract"
        return self.of[0].core if self.of and stands_in else self

    @property
    def entry(self) -> lexicon.Noun:
        """A first guess at what it names, before any reference is resolved."""
        core = self.core
        if core.head.tag == "NAME" or PRONOUNS.get(core.head.text) in ("he", "she", "someone"):
            return lexicon.noun("person")
        return lexicon.noun(lexicon.singular(" ".join(word.text for word in core.words[-2:])))

    @property
    def is_animate(self) -> bool:
        return self.entry.kind in ("person", "animal")

    @property
    def is_definite(self) -> bool:
        return self.head.tag in ("NAME", "PRON") or self.words[0].text in DEFINITE

    @property
    def is_place(self) -> bool:
        return self.entry.kind in ("region", "setting")


@dataclass(eq=False)
class Complement:
    preposition: Word
    objects: list[Phrase]


@dataclass(eq=False)
class Predicate:
    """One verb with all that depends on it. A bare "on the table" or "is red" has no verb."""

    subjects: list[Phrase]
    verb: Word | None = None
    objects: list[Phrase] = field(default_factory=list)
    complements: list[Complement] = field(default_factory=list)
    qualities: list[Word] = field(default_factory=list)
    adverbs: list[Word] = field(default_factory=list)
    negation: Word | None = None
    is_finite: bool = False
    after_be: bool = False

    @property
    def lemma(self) -> str:
        if self.verb is None:
            return ""
        form = verb_form(self.verb.text)
        return form[0] if form else self.verb.text

    @property
    def is_label(self) -> bool:
        """Whether its object is another word for its subject: "is a doctor", "named Rex"."""
        return self.verb is None or self.lemma in ("be", "become", *verbs.NAMING)

    @property
    def is_holding_hands(self) -> bool:
        return self.lemma == "hold" and [word.text for phrase in self.objects[:1] for word in phrase.words] == ["hands"]

    @property
    def is_passive(self) -> bool:
        """A past form without an object, unless it is plainly a past tense."""
        past = self.verb is not None and self.verb.tag == "VPAST"
        if not past or self.objects or self.after_be:
            return past and not self.objects
        subject = self.subjects[-1] if self.subjects else None
        acts = subject is not None and subject.is_definite and (subject.is_animate or bool(self.complements))
        undergone = self.lemma in _MOSTLY_PASSIVE or any(c.preposition.text == "by" for c in self.complements[:1])
        return not self.is_finite and (undergone or not acts)


@dataclass
class Sentence:
    phrases: list[Phrase] = field(default_factory=list)  # those not nested in another, in the order of the text
    predicates: list[Predicate] = field(default_factory=list)
