"""Reading the words of one noun phrase: its determiner, quantity, attributes and noun."""

from msgspec import Struct, field

from scenec.english.parse.phrases import Phrase
from scenec.english.parse.quantities import all_but, count_of, is_quantity, ordinal, ordinal_count
from scenec.english.parse.vocabulary import (
    CONJUNCTIONS,
    DEFINITE,
    DETERMINERS,
    POSSESSIVES,
    QUANTIFIERS,
    SINGULAR_DETERMINERS,
)
from scenec.english.parse.words import Word
from scenec.knowledge import adjectives, amounts, comparisons, idioms, lexicon
from scenec.knowledge.adjectives import AFTER_A_NOUN
from scenec.knowledge.amounts import GROUPS, Count
from scenec.knowledge.conditions import SEASONS, TIMES, WEATHERS
from scenec.knowledge.framing import PICTURES, SIDES
from scenec.knowledge.lexicon.attributes import SHADES, is_attribute
from scenec.knowledge.lexicon.inflection import SAME_IN_PLURAL
from scenec.knowledge.lexicon.nouns import is_everyday, is_listed
from scenec.knowledge.wordlists import wordset

_LONGEST_COMPOUND = 4  # words
_SELECTORS = wordset("other others rest same remaining different former latter more fewer less")


class Quality(Struct):
    """One attribute, with the words that say it."""

    text: str
    words: list[Word]


class Nominal(Struct):
    noun: str = ""  # singular; empty where it is left out, as in "the red one"
    noun_words: list[Word] = field(default_factory=list)
    is_plural: bool = False
    is_a_name: bool = False  # "Little Bear"
    determiners: set[str] = field(default_factory=set)  # with "other", "same" and the like
    count: Count | None = None
    rank: int = 0  # "the second"
    earlier_ranks: list[int] = field(default_factory=list)  # "the first, third and (fifth)"
    left_out: int = 0  # "all but two"
    qualities: list[Quality] = field(default_factory=list)
    grammar_words: list[Word] = field(default_factory=list)  # those behind the determiners, count and rank

    @property
    def is_definite(self) -> bool:
        return not self.determiners.isdisjoint(DEFINITE | {"each", "every", "all"})

    @property
    def is_other(self) -> bool:
        return not self.determiners.isdisjoint({"other", "others", "another", "remaining", "rest"})

    @property
    def pointer(self) -> str:
        """Its "this", "that", "these" or "those"; else ""."""
        return next(iter(self.determiners & {"this", "that", "these", "those"}), "")

    @property
    def is_denied(self) -> bool:
        return self.count == 0 or not self.determiners.isdisjoint({"no", "neither"})

    @property
    def possessor(self) -> str:
        """The pronoun behind its possessive determiner, such as "she" for "her"; else ""."""
        return next((POSSESSIVES[word] for word in sorted(self.determiners) if word in POSSESSIVES), "")


def read_nominal(phrase: Phrase) -> Nominal:
    """The noun, determiners, count, rank and qualities that the words of a phrase give."""
    nominal = Nominal()
    words = phrase.words if phrase.head.tag == "ONE" else _take_noun(nominal, phrase)
    if idioms.is_notice(nominal.noun) and [word.text for word in words[:2]] in (["a", "no"], ["the", "no"]):
        words = [words[0], *words[2:]]  # "a no parking sign"
    nominal.qualities += group_qualities(_take_grammar_words(nominal, words, phrase.head))
    nominal.is_plural = _is_plural(nominal, phrase)
    if is_called_by_noun(phrase):
        nominal.determiners.add("the")
        nominal.is_a_name = True
    return nominal


def is_called_by_noun(phrase: Phrase) -> bool:
    """Whether a noun for a being serves as its name: "Mum", "Little Bear"."""
    is_bare = phrase.owner is None and all(
        word.is_capitalised and word.tag not in ("DET", "NUM") for word in phrase.words
    )
    return is_bare and phrase.head.tag == "NOUN" and phrase.is_animate


def _take_noun(nominal: Nominal, phrase: Phrase) -> list[Word]:
    """Set the noun, and return the words before it."""
    words, head = phrase.words, lexicon.singular(phrase.head.text)
    follows_noun = len(words) > 1 and words[-2].tag == "NMOD"
    is_portion = follows_noun and head in amounts.VISIBLE_PORTIONS
    if is_portion or (follows_noun and _is_filler_head(words)):
        nominal.grammar_words += [phrase.head] * (head in idioms.ITEMS | idioms.AREAS)
        words = words[:-1]
    start = _compound_start(words)
    nominal.noun_words = words[start:]
    said = " ".join(word.text for word in nominal.noun_words)
    nominal.noun = lexicon.singular(said)
    nominal.is_plural = nominal.noun != said
    if is_portion:  # "pizza slices" are slices of pizza
        nominal.qualities, nominal.is_plural = [Quality(head, [phrase.head])], head != phrase.head.text
    return words[:start]


def _take_grammar_words(nominal: Nominal, words: list[Word], head: Word) -> list[Word]:
    """Set the determiners, rank and count, and return the words that describe."""
    quantity: list[str] = []
    described: list[Word] = []
    for word in words:
        is_label = word.text.isdigit() and _is_one_thing(nominal)  # "a 747 jet", "a 3 tier cake"
        if word.text in DETERMINERS or word.text in _SELECTORS:
            nominal.determiners.add(word.text)
        elif all_but(word.text):
            nominal.left_out = all_but(word.text)
        elif ordinal(word.text):
            nominal.earlier_ranks += [nominal.rank] * bool(nominal.rank)
            nominal.rank = ordinal(word.text)
            quantity.append(str(ordinal_count(word.text) or ""))
        elif is_quantity(word.text) and not is_label and (not described or word is head or word.text in QUANTIFIERS):
            quantity.append(word.text)
        elif word.text != "ones":
            described.append(word)
            continue
        nominal.grammar_words.append(word)
    if not (nominal.determiners.isdisjoint(comparisons.MORE) or quantity):
        quantity.append("some")
    if quantity == ["half"] and head.tag != "ONE":
        described.insert(0, next(word for word in words if word.text == "half"))
    nominal.count = count_of(quantity)
    if nominal.count is None and "both" in nominal.determiners:
        nominal.count = 2
    return described


def _is_plural(nominal: Nominal, phrase: Phrase) -> bool:
    """Whether it names several, also where no ending shows it: "the others", "two sheep"."""
    if nominal.determiners & {"a", "an"} and phrase.head.text.endswith("men") and nominal.count is None:
        return False  # "a women" is a slip of the pen
    if not nominal.noun:
        return phrase.head.text in ("ones", "others", "rest", "all", "each") or nominal.count not in (None, 1)
    if nominal.noun.split()[-1] in SAME_IN_PLURAL and nominal.determiners.isdisjoint(SINGULAR_DETERMINERS):
        bare = not nominal.determiners and phrase.owner is None
        return nominal.count != 1 and (nominal.count is not None or (bare and phrase.head.tag == "NOUNS"))
    return nominal.is_plural


def _is_one_thing(nominal: Nominal) -> bool:
    return bool(nominal.noun) and not nominal.is_plural and not nominal.determiners.isdisjoint({"a", "an"})


def _is_filler_head(words: list[Word]) -> bool:
    """Whether the last noun names nothing to draw but the one before does: "a fence post arrangement"."""
    before, last = (lexicon.singular(word.text) for word in words[-2:])
    if last in PICTURES or last in GROUPS or last in TIMES or last in WEATHERS or last in idioms.EVENTS:
        return False
    if last in idioms.FEATS:
        return False
    if last in idioms.ITEMS and is_everyday(before):
        return True
    if last in idioms.AREAS and is_everyday(before) and not is_everyday(f"{before} {last}"):
        return lexicon.noun(before).kind in ("furniture", "region", "setting")
    return (
        lexicon.noun(f"{before} {last}").kind == "abstract"
        and is_everyday(before)
        and lexicon.noun(before).kind != "abstract"
    )


def _compound_start(words: list[Word]) -> int:
    """The index where the noun begins: "tennis racket" is one noun, but "metal fence" is not."""
    last = len(words) - 1
    start = last
    for index in range(max(0, last - 2), last):
        compound = lexicon.singular(" ".join(word.text for word in words[index:]))
        first = words[index]
        if is_everyday(compound) or (is_listed(compound) and first.tag != "DET" and _starts_compound(first)):
            start = index
            break
    while start > max(0, last + 1 - _LONGEST_COMPOUND):
        before = words[start - 1]
        if start > 1 and _is_quality(words[start - 2 : start]):
            break
        is_part = lexicon.noun(lexicon.singular(words[last].text)).kind in ("body part", "part")
        if start > 1 and is_everyday(f"{words[start - 2].text} {before.text}"):
            start -= 2
        elif (before.tag == "NMOD" and not _is_quality([before])) or (is_part and before.text in SIDES):
            start -= 1
        else:
            break
    return start


def _is_quality(words: list[Word]) -> bool:
    text = " ".join(word.text for word in words)
    return is_attribute(text) or text in TIMES or text in SEASONS or text in AFTER_A_NOUN


def _starts_compound(first: Word) -> bool:
    """Whether the word can start a compound. WordNet lists "young man" and "blue sky" too, which are none."""
    return (
        not is_attribute(first.text)
        and not is_quantity(first.text)
        and (first.tag == "NMOD" or first.text.endswith("ing"))
    )


def group_qualities(words: list[Word]) -> list[Quality]:
    """The attributes that the words say. Some take two words: "light blue", "snow covered"."""
    qualities: list[Quality] = []
    previous: Word | None = None
    for word in words:
        if word.text in CONJUNCTIONS or word.text == ",":
            previous = None
            continue
        if previous is not None and _are_one_quality(previous, word):
            qualities[-1].words.append(word)
            if not (word.text in adjectives.COLOURED and lexicon.attribute_key(previous.text) == "color"):
                qualities[-1].text += f" {word.text}"
            previous = None
        else:
            qualities.append(Quality(word.text, [word]))
            previous = word
    return qualities


def _are_one_quality(first: Word, second: Word) -> bool:
    if first.text in SHADES and lexicon.attribute_key(second.text) == "color":
        return True
    if second.text in adjectives.SUFFIXES:
        return True
    covers = first.tag == "NMOD" and second.text in AFTER_A_NOUN and not is_attribute(first.text)
    return covers or (is_attribute(f"{first.text} {second.text}") and first.text not in SHADES)
