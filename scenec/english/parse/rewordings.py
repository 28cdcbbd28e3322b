"""Saying a phrase in other words, which the grammar reads and a picture can show."""

from itertools import pairwise

from scenec.base.records import replace
from scenec.english.parse.vocabulary import (
    ALL_PREPOSITIONS,
    BE,
    CONDITIONALS,
    FUNCTION_WORDS,
    OF_TIME,
    ORDINALS,
    SUBORDINATORS,
)
from scenec.english.parse.words import Word, joined, text_at
from scenec.knowledge import idioms, kinship, verbs
from scenec.knowledge.first_names import FIRST_NAMES, TITLES
from scenec.knowledge.lexicon import attribute_key, noun, singular
from scenec.knowledge.lexicon.inflection import base_form, verb_form

_AFTER_THEIR_OBJECTS = {*verbs.OF_A_RIDER, *(pastime.split()[-1] for pastime in verbs.NOUN_FIRST)}
_LONGEST_SUBJECT = 5  # words
_GOING_ON = ("of", "under", "beneath", "from", "onto", "off")
_SHOWN_BY_LAST_WORD: dict[str, list[tuple[list[str], list[str]]]] = {}
for _said, _meant in idioms.SHOWN_AS.items():
    _SHOWN_BY_LAST_WORD.setdefault(_said.split()[-1], []).append((_said.split(), _meant.split()))


def reworded(words: list[Word]) -> list[Word]:
    """The words after each rewording that must come before fixed expressions are joined."""
    texts = {word.text for word in words}
    for rewording, cues in (
        (_with_objects_last, _AFTER_THEIR_OBJECTS),
        (_with_many_colours, idioms.COLOURS),
        (_as_shown, _SHOWN_BY_LAST_WORD),
        (_with_materials, (verbs.MADE,)),
        (_without_cleft, ("all", "what")),
        (_with_subject_first, ("he", "she")),
        (_with_surnames, TITLES),
        (_with_had, ("'d",)),
        (_with_exception, ("not",)),
        (_with_placings, ORDINALS),
        (_with_plain_amounts, ("per", "little", "over")),
    ):
        words = words if texts.isdisjoint(cues) else rewording(words)
    return words


def _with_plain_amounts(words: list[Word]) -> list[Word]:
    """The words with "per shelf" as "on each shelf", "a little milk" as "some milk", and "all over" as "on"."""
    kept: list[Word] = []
    for index, word in enumerate(words):
        pair, following = (text_at(kept, len(kept) - 1), word.text), text_at(words, index + 1)
        if word.text == "per" and following:
            kept += [joined([word], idioms.way_to_be_at(noun(following))), unsaid("each", word)]
        elif (
            pair == ("a", "little") and following and idioms.is_poured(noun(following)) and _ends_here(words, index + 1)
        ):
            kept[-1] = joined([kept[-1], word], "some")
        elif pair == ("all", "over") and following:
            kept[-1] = joined([kept[-1], word], "on")
        else:
            kept.append(word)
    return kept


def _with_exception(words: list[Word]) -> list[Word]:
    """The words with "the cat, not the dog, has it" as "the cat except the dog has it"."""
    commas = [index for index, word in enumerate(words[: 2 * _LONGEST_SUBJECT]) if word.text == ","][:2]
    if len(commas) < 2 or words[commas[0] + 1].text != "not" or commas[0] >= _LONGEST_SUBJECT:
        return words
    first, second = commas
    if any(word.text in BE for word in words[:first]) or words[first + 2].text in ALL_PREPOSITIONS:
        return words
    return [*words[:first], joined([words[first + 1]], "except"), *words[first + 2 : second], *words[second + 1 :]]


def _with_placings(words: list[Word]) -> list[Word]:
    """The words with "Tom came first, Ann second" as "Tom is first, Ann is second"."""
    kept: list[Word] = []
    for index, word in enumerate(words):
        if kept and word.text in ORDINALS and text_at(words, index + 1) in ("", ",", "and"):
            if base_form(kept[-1].text) in verbs.COMING:
                kept[-1] = joined(kept[-1:], "is")
            elif kept[-1].is_name and text_at(kept, len(kept) - 2) in (",", "and"):
                kept.append(unsaid("is", kept[-1]))
        kept.append(word)
    return kept


def _with_had(words: list[Word]) -> list[Word]:
    """The words with the "'d" of "she'd been running" as "had", since it is no "would"."""
    for word, following in pairwise(words):
        form = verb_form(following.text)
        if word.text == "'d" and (following.text == "been" or (form and form[1] == "past")):
            word.text = "had"
    return words


def _with_surnames(words: list[Word]) -> list[Word]:
    """The words with "Mr and Mrs Smith" as "Mr Smith and Mrs Smith"."""
    kept: list[Word] = []
    for index, word in enumerate(words):
        kept.append(word)
        if word.text in TITLES and text_at(words, index + 1) == "and" and text_at(words, index + 2) in TITLES:
            kept += [replace(name, start=word.end - 1, end=word.end) for name in words[index + 3 : index + 4]]
    return kept


def _ends_here(words: list[Word], index: int) -> bool:
    """Whether no noun goes on from this word, as "jug" does from "milk"."""
    return text_at(words, index + 1) in ("", ",") or text_at(words, index + 1) in FUNCTION_WORDS


def _with_materials(words: list[Word]) -> list[Word]:
    """The words with "made of wood" as "wood", which then describes what it follows."""
    kept: list[Word] = []
    for index, word in enumerate(words):
        start = len(kept) - (3 if text_at(kept, len(kept) - 2) == "out" else 2)
        is_made = text_at(kept, start) == verbs.MADE and kept[-1].text in ("of", "from")
        if is_made and _ends_here(words, index) and attribute_key(material := singular(word.text)) == "material":
            kept[start:] = [joined([*kept[start:], word], material)]
            kept[-1].is_quality = True
        else:
            kept.append(word)
    return kept


def _as_shown(words: list[Word]) -> list[Word]:
    """The words with "in the shade" as "under a tree", and the like, where no "of" goes on to say more."""
    kept: list[Word] = []
    for index, word in enumerate(words):
        kept.append(word)
        for said, meant in _SHOWN_BY_LAST_WORD.get(word.text, ()):
            last = kept[-len(said) :]
            if [each.text for each in last] == said and text_at(words, index + 1) not in _GOING_ON:
                kept[-len(said) :] = [joined([last[min(i, len(last) - 1)]], text) for i, text in enumerate(meant)]
    return kept


def _with_many_colours(words: list[Word]) -> list[Word]:
    """The words with "of different colours" as "colourful"."""
    kept: list[Word] = []
    for word in words:
        start = len(kept)
        while word.text in idioms.COLOURS and start > max(0, len(kept) - 2) and kept[start - 1].text in idioms.VARIOUS:
            start -= 1
        if start < len(kept) and text_at(kept, start - 1) in ("of", "in", "with"):
            kept[start - 1 :] = [joined([*kept[start - 1 :], word], idioms.COLOURFUL)]
        else:
            kept.append(word)
    return kept


def _with_objects_last(words: list[Word]) -> list[Word]:
    """The words with "is rock climbing" as "is climbing a rock"."""
    kept: list[Word] = []
    for word in words:
        if word.text in verbs.OF_A_RIDER and kept and base_form(kept[-1].text) in verbs.RIDING:  # "riding horseback"
            kept += [unsaid("a", kept[-1]), joined([word], verbs.OF_A_RIDER[word.text]), unsaid("each", word)]
            continue
        between = verbs.NOUN_FIRST.get(f"{kept[-1].text} {word.text}") if len(kept) > 1 else None
        if between and (kept[-2].text in BE or base_form(kept[-2].text) == verbs.GO):
            kept[-1:] = [word, *(unsaid(text, word) for text in between.split()), kept[-1]]
        else:
            kept.append(word)
    return kept


def _without_cleft(words: list[Word]) -> list[Word]:
    """The words with "all she had was a goldfish" as "she had a goldfish"."""
    dropped: set[int] = set()
    for index in (i for i in range(len(words) - 4) if words[i].text in ("all", "what")):
        start = index + 1 + (words[index + 1].text == "that")
        verb = start + 1 + (text_at(words, start + 1) in ("could", "can"))
        is_someone = words[start].is_name or words[start].text in ("i", "he", "she", "we", "they", "you")
        if is_someone and text_at(words, verb + 1) in BE and base_form(text_at(words, verb)):
            dropped |= {*range(index, start), verb + 1}
    return [word for index, word in enumerate(words) if index not in dropped]


def _with_subject_first(words: list[Word]) -> list[Word]:
    """The words with "when she woke, Mia sat up" as "when Mia woke, she sat up"."""
    comma = next((i for i, word in enumerate(words) if word.text == ","), 0)
    is_fronted = comma > 2 and words[0].text in (*SUBORDINATORS, *OF_TIME) and words[1].text in ("he", "she")
    is_fronted = is_fronted and words[0].text not in (*CONDITIONALS, "before")  # those clauses are set aside
    start = comma + 1
    end = start + 1 + (text_at(words, start) in ("the", "a"))
    if not is_fronted or end >= len(words) or not verb_form(words[end].text) or words[end].is_name:
        return words
    head = words[end - 1]
    entry = noun(FIRST_NAMES.get(head.text, head.text))
    is_same = kinship.sex_of(entry) in ("", kinship.SEX_OF_PRONOUN[words[1].text])
    if not (is_same and (head.is_name or entry.is_animate)):
        return words
    at = words[1]
    first = [replace(word, start=at.start + offset, end=at.end) for offset, word in enumerate(words[start:end])]
    pronoun = replace(at, start=words[start].start, end=head.end)
    return [words[0], *first, *words[2:start], pronoun, *words[end:]]


def with_beds(words: list[Word]) -> list[Word]:
    """The words with "kisses Ben goodnight" and "tucks Ben in" as "... Ben in bed"."""
    for index in (i for i, word in enumerate(words) if i > 1 and word.text in idioms.AT_BEDTIME.values()):
        is_said = any(
            idioms.AT_BEDTIME.get(base_form(w.text)) == words[index].text for w in words[max(0, index - 4) : index - 1]
        )
        if is_said and text_at(words, index + 1) in ("", ",", "and") and all(w.text != idioms.BED for w in words):
            said = [joined(words[index : index + 1], "in"), unsaid(idioms.BED, words[index])]
            return [*words[:index], *said, *words[index + 1 :]]
    return words


def with_stops(words: list[Word]) -> list[Word]:
    """The words with "waits for the bus" said as "waits at the bus stop", which is what can be seen of it."""
    for start in (i for i in range(1, len(words) - 2) if words[i].text == "for"):
        ends = [i for i in range(start + 2, min(start + 4, len(words))) if words[i].text in idioms.WAITED_FOR_AT]
        is_named = any(word.text in idioms.STOPS for word in words) or words[start + 1].text == "its"
        if ends and not is_named and base_form(words[start - 1].text) == idioms.WAIT:
            preposition, *stop = idioms.WAITED_FOR_AT[words[ends[0]].text].split()
            at = joined(words[start : start + 1], preposition)
            named = [joined(words[start + 2 : ends[0] + 1], word) for word in stop]
            return [*words[:start], at, words[start + 1], *named, *words[ends[0] + 1 :]]
    return words


def with_ones(words: list[Word]) -> list[Word]:
    """A bare list of colours, such as a pattern of beads, as "one red, one blue, one red"."""
    colours = [word for word in words if word.text not in (",", "and")]
    if len(colours) < 2 or len(words) < 2 * len(colours) - 1 or any(attribute_key(w.text) != "color" for w in colours):
        return words
    said = (
        [Word("one", "one", word.start, word.start), word] if word.text not in (",", "and") else [word]
        for word in words
    )
    return [word for some in said for word in some]


def unsaid(text: str, before: Word) -> Word:
    """A word that is meant after this one, and is not in the text."""
    return Word(text, text, before.end - 1, before.end, mood=before.mood)
