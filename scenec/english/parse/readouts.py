"""Taking out the time that a clock shows, and what a sign says where no quotation marks tell."""

import re

from scenec.english.parse.quantities import count_of, is_number
from scenec.english.parse.speech import lead_in_length
from scenec.english.parse.vocabulary import BE, FUNCTION_WORDS, RELATIVES
from scenec.english.parse.words import Quotation, Word, text_at
from scenec.knowledge import clocks, verbs

_LONGEST_INSCRIPTION = 12  # words
_DIGITAL = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)")
_HOURS, _MINUTES = 12, 60


def without_readouts(source: str, words: list[Word], quotations: list[Quotation]) -> list[Word]:
    """The sentence without times and inscriptions, which are added to `quotations`."""
    kept: list[Word] = []
    index = 0
    while index < len(words):
        is_shown = text_at(kept, len(kept) - 1) in clocks.SHOWING
        time, length = _time_at(words, index, is_shown)
        value, lead = time, 0
        if time:
            lead = _lead_in_to_time(kept)
        elif (lead := lead_in_length(kept)) and (length := _inscription_length(kept, words, index)):
            value = " ".join(source[words[index].start : words[index + length - 1].end].split())
        if not value:
            kept.append(words[index])
            index += 1
            continue
        start, end = words[index].start, words[index + length - 1].end
        del kept[len(kept) - lead :]
        if words[index].mood == "told":
            quotations.append(Quotation("time" if time else "text", value, start, end, start, bearer_follows=not kept))
        index += length + (not time and text_at(words, index + length) in verbs.WRITTEN)
        index += 2 * (not time and (text_at(words, index), text_at(words, index + 1)) == ("on", "it"))
    return kept


def _number_at(words: list[Word], index: int, most: int) -> int | None:
    text = text_at(words, index)
    number = count_of([text]) if text and is_number(text) else None
    return number if isinstance(number, int) and 0 < number <= most else None


def _time_at(words: list[Word], index: int, is_shown: bool) -> tuple[str, int]:
    """The time that starts at this word, as "4:30", and how many words it takes; "" if none starts here."""
    text, following = words[index].text, text_at(words, index + 1)
    if not (is_shown or text == "a" or text[0].isdigit() or text in clocks.PARTS_OF_AN_HOUR or is_number(text)):
        return "", 0
    if match := _DIGITAL.fullmatch(text):
        return f"{int(match[1])}:{match[2]}", 1 + (following in clocks.AFTER_A_TIME)
    if is_shown and text in clocks.NAMED_TIMES:
        return clocks.NAMED_TIMES[text], 1
    if hour := _number_at(words, index, _HOURS):
        if following in clocks.AFTER_A_TIME:
            return f"{hour}:00", 2
        if is_shown and (minutes := _number_at(words, index + 1, _MINUTES - 1)):
            return f"{hour}:{minutes:02}", 2
    return _time_before_or_past(words, index, is_shown)


def _time_before_or_past(words: list[Word], index: int, is_shown: bool) -> tuple[str, int]:
    """The same for "a quarter to nine" and "ten minutes past four"."""
    first = index + (words[index].text == "a")
    named = clocks.PARTS_OF_AN_HOUR.get(text_at(words, first))
    minutes = named or _number_at(words, first, _MINUTES - 1)
    is_spelt_out = text_at(words, first + 1) in clocks.MINUTES
    link = first + 1 + is_spelt_out
    way, hour = text_at(words, link), _number_at(words, link + 1, _HOURS)
    is_sure = named or is_spelt_out or is_shown or way == "past" or text_at(words, link + 2) == ""
    if not (minutes and hour and way in ("past", "to") and is_sure):
        return "", 0
    if way == "to":
        hour, minutes = hour - 1 or _HOURS, _MINUTES - minutes
    return f"{hour}:{minutes:02}", link + 2 - index + (text_at(words, link + 2) in clocks.AFTER_A_TIME)


def _lead_in_to_time(words: list[Word]) -> int:
    """How many of the last words only lead up to a time: "that shows", "it is", "at"."""
    leading = clocks.SHOWING | clocks.BEFORE_A_TIME | BE | RELATIVES
    return next((i for i, word in enumerate(reversed(words)) if word.text not in leading), len(words))


def _inscription_length(before: list[Word], words: list[Word], index: int) -> int:
    """How many words from this one are written on something; 0 if they are part of the sentence."""
    rest = words[index : index + _LONGEST_INSCRIPTION]
    stands_out = [word.raw[0].isupper() or word.text.isdigit() for word in rest]
    stands_out = stands_out if stands_out[1:2] == [True] or not rest[0].is_capitalised else [False]
    if stands_out[0] and not before[-1].raw.isupper():
        return [*stands_out, False].index(False)
    if before[-1].text in verbs.WORDS_FOR_WRITING:
        is_named = text_at(before, len(before) - 2) == "the" and text_at(before, len(before) - 3) == "with"
        return int(is_named and rest[0].text not in FUNCTION_WORDS)
    if before[-1].text not in verbs.INSCRIBING:
        return 0
    return next((i for i, word in enumerate(rest) if i and word.text in verbs.ENDS_INSCRIPTION), len(rest))
