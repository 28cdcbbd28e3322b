"""Reading the words of one noun phrase: its determiner, quantity, attributes and noun."""

from dataclasses import dataclass, field

from scenec.english.parse import vocabulary as v
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.quantities import count_of, is_quantity, ordinal, ordinal_count
from scenec.english.parse.tag_costs import AFTER_A_NOUN
from scenec.english.parse.vocabulary import Count
from scenec.english.parse.words import Word
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.attributes import SHADES, is_attribute
from scenec.knowledge.lexicon.inflection import SAME_IN_PLURAL
from scenec.knowledge.lexicon.nouns import is_everyday, is_listed
from scenec.knowledge.wordlists import wordset

_LONGEST_COMPOUND = 4
_SELECTORS = wordset("other same remaining different former latter")


@dataclass
class Quality:
    text: str
    words: list[Word]


@dataclass
class Nominal:
    noun: str = ""  # singular; empty where it is left out, as in "the red one"
    noun_words: list[Word] = field(default_factory=list)
    is_plural: bool = False
    determiners: set[str] = field(default_factory=set)  # with "other", "same" and the like
    count: Count | None = None
    rank: int = 0  # "the second"
    qualities: list[Quality] = field(default_factory=list)
    grammar_words: list[Word] = field(default_factory=list)  # those behind the determiners, count and rank

    @property
    def is_definite(self) -> bool:
        return not self.determiners.isdisjoint(v.DEFINITE | {"each", "every", "all"})

    @property
    def is_other(self) -> bool:
        return not self.determiners.isdisjoint({"other", "others", "another", "remaining", "rest"})

    @property
    def is_denied(self) -> bool:
        return self.count == 0 or not self.determiners.isdisjoint({"no", "neither"})

    @property
    def possessor(self) -> str:
        return next((v.POSSESSIVES[word] for word in sorted(self.determiners) if word in v.POSSESSIVES), "")


def read(phrase: Phrase) -> Nominal:
    nominal = Nominal()
    words = phrase.words
    if phrase.head.tag != "ONE":
        portion = lexicon.singular(phrase.head.text)
        is_portion = portion in ("slice", "piece", "half") and len(words) > 1 and words[-2].tag == "NMOD"
        if is_portion or (len(words) > 1 and words[-2].tag == "NMOD" and _is_filler_head(words)):
            words = words[:-1]
        start = _compound_start(words)
        words, nominal.noun_words = words[:start], words[start:]
        said = " ".join(word.text for word in nominal.noun_words)
        nominal.noun = lexicon.singular(said)
        nominal.is_plural = nominal.noun != said
        if is_portion:  # "pizza slices" are slices of pizza
            nominal.qualities, nominal.is_plural = [Quality(portion, [phrase.head])], portion != phrase.head.text
    quantity: list[str] = []
    if (
        nominal.noun.endswith("sign")
        and len(words) > 1
        and [words[0].text, words[1].text] in (["a", "no"], ["the", "no"])
    ):
        words = [words[0], *words[2:]]  # "a no parking sign"
    described: list[Word] = []
    for word in words:
        if word.text in v.DETERMINERS or word.text in _SELECTORS or word.text in ("others", "rest"):
            nominal.determiners.add(word.text)
        elif ordinal(word.text):
            nominal.rank = ordinal(word.text)
            quantity += [str(ordinal_count(word.text) or "")]
        elif word.text.isdigit() and _is_one_thing(nominal):  # "a 747 jet", "a 3 tier cake"
            described.append(word)
            continue
        elif is_quantity(word.text) and (not described or word is phrase.head or word.text in v.QUANTIFIERS):
            quantity.append(word.text)
        elif word.text != "ones":
            described.append(word)
            continue
        nominal.grammar_words.append(word)
    if quantity == ["half"]:
        half = next(word for word in words if word.text == "half")
        described.insert(0, half)
    nominal.count = count_of(quantity)
    if nominal.count is None and "both" in nominal.determiners:
        nominal.count = 2
    nominal.qualities += group_qualities(described)
    if not nominal.noun:
        nominal.is_plural = phrase.head.text in ("ones", "others", "rest", "all", "each") or nominal.count not in (
            None,
            1,
        )
    elif nominal.noun.split()[-1] in SAME_IN_PLURAL and nominal.determiners.isdisjoint(v.SINGULAR_DETERMINERS):
        bare = not nominal.determiners and phrase.owner is None
        nominal.is_plural = nominal.count != 1 and (nominal.count is not None or (bare and phrase.head.tag == "NOUNS"))
    return nominal


def _is_one_thing(nominal: Nominal) -> bool:
    return bool(nominal.noun) and not nominal.is_plural and not nominal.determiners.isdisjoint({"a", "an"})


def _is_filler_head(words: list[Word]) -> bool:
    """As in "a fence post arrangement": the last noun names nothing to draw, but the one before does."""
    before, last = (lexicon.singular(word.text) for word in words[-2:])
    if last in v.PICTURES or last in v.GROUPS or last in v.TIMES or last in v.WEATHERS or last in ("game", "match"):
        return False
    if last == "area" and is_everyday(before) and lexicon.noun(before).kind == "furniture":
        return True
    return (
        lexicon.noun(f"{before} {last}").kind == "abstract"
        and is_everyday(before)
        and lexicon.noun(before).kind != "abstract"
    )


def _compound_start(words: list[Word]) -> int:
    """Where the noun begins: "tennis racket" is one noun, but "metal" in "metal fence" is an attribute."""
    last = len(words) - 1
    start = last
    for index in range(max(0, last - 2), last):
        compound = lexicon.singular(" ".join(word.text for word in words[index:]))
        first = words[index]
        if is_everyday(compound) or (is_listed(compound) and first.tag != "DET" and _binds(first)):
            start = index
            break
    while start > max(0, last + 1 - _LONGEST_COMPOUND):
        before = words[start - 1]
        if start > 1 and _is_quality(words[start - 2 : start]):
            break
        is_part = lexicon.noun(lexicon.singular(words[last].text)).kind in ("body part", "part")
        if (
            start > 1
            and is_everyday(f"{words[start - 2].text} {before.text}")
            and not _is_quality(words[start - 2 : start])
        ):
            start -= 2
        elif (before.tag == "NMOD" and not _is_quality([before])) or (is_part and before.text in v.SIDES):
            start -= 1
        else:
            break
    return start


def _is_quality(words: list[Word]) -> bool:
    text = " ".join(word.text for word in words)
    return is_attribute(text) or text in v.TIMES or text in v.SEASONS or text in AFTER_A_NOUN


def _binds(first: Word) -> bool:
    """WordNet lists "young man" and "blue sky" too, whose first words are attributes all the same."""
    return (
        not is_attribute(first.text)
        and not is_quantity(first.text)
        and (first.tag == "NMOD" or first.text.endswith("ing"))
    )


def group_qualities(words: list[Word]) -> list[Quality]:
    """Join the words that make one attribute: "light blue", "stainless steel", "snow covered"."""
    qualities: list[Quality] = []
    previous: Word | None = None
    for word in words:
        if word.text in v.CONJUNCTIONS or word.text == ",":
            previous = None
            continue
        if previous is not None and _make_one(previous, word):
            qualities[-1].words.append(word)
            if not (word.text in ("colored", "coloured") and lexicon.attribute_key(previous.text) == "color"):
                qualities[-1].text += f" {word.text}"
            previous = None
        else:
            qualities.append(Quality(word.text, [word]))
            previous = word
    return qualities


def _make_one(first: Word, second: Word) -> bool:
    if first.text in SHADES and lexicon.attribute_key(second.text) == "color":
        return True
    if second.text in ("colored", "coloured", "looking", "shaped", "haired", "sleeved", "sized"):
        return True
    covers = first.tag == "NMOD" and second.text in AFTER_A_NOUN and not is_attribute(first.text)
    return covers or (is_attribute(f"{first.text} {second.text}") and first.text not in SHADES)
