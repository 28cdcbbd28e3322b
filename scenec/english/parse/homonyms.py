"""Choosing the sense of a word that may name a being or a thing. It comes first, since it changes the parse."""

from scenec.english.parse.vocabulary import BE
from scenec.english.parse.words import Word, text_at
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.inflection import base_form, verb_form
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.senses import BEINGS


def choose_beings(sentences: list[list[Word]]) -> None:
    """Spell out each such word that the text's other words show to be the being: "mouse" as "field mouse"."""
    texts = {word.text for words in sentences for word in words}
    doubtful = {text: one for text in texts if (one := lexicon.singular(text)) in BEINGS}
    if not doubtful or _is_still_life(texts - doubtful.keys()):
        return
    context = {form for text in texts for form in (text, lexicon.singular(text), base_form(text))}
    for words in sentences:
        for index, word in enumerate(words):
            sense = BEINGS.get(doubtful.get(word.text, ""))
            is_meant = sense and (not sense.anywhere or sense.anywhere & context) and not sense.unless & context
            is_meant = is_meant or (sense and _does_what_lives(words, index))
            if sense and is_meant and not _is_in_compound(words, index):
                word.text = sense.compound if word.text in BEINGS else lexicon.plural(sense.compound)


def _does_what_lives(words: list[Word], index: int) -> bool:
    """Whether the word is the subject of a verb such as "eats"."""
    is_helped = text_at(words, index + 1) in BE
    form = verb_form(text_at(words, index + 1 + is_helped))
    return form is not None and form[1] != "base" and form[0] in verbs.LIVING


def _is_still_life(texts: set[str]) -> bool:
    """Whether the words only set lifeless things side by side, with no verb."""
    is_alive = any(
        text in BE or lexicon.noun(lexicon.singular(text)).is_animate or base_form(text) in verbs.USUAL
        for text in texts
    )
    return not is_alive and not texts.isdisjoint({"left", "right", "next", "beside"})


def _is_in_compound(words: list[Word], index: int) -> bool:
    pairs = (f"{text_at(words, first)} {text_at(words, first + 1)}" for first in (index - 1, index))
    return any(is_everyday(lexicon.singular(pair)) for pair in pairs)
