"""Cutting text into sentences of words that know where they stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scenec.english.parse.quantities import is_number, ordinal
from scenec.english.parse.vocabulary import (
    ALL_PREPOSITIONS,
    CONJUNCTIONS,
    DETERMINERS,
    ELIDED_HEADS,
    FIXED_EXPRESSIONS,
    FUNCTION_WORDS,
    HEADINGS,
    LENGTHS,
    MULTIPLIERS,
    NUMBERS,
    UNITS,
)
from scenec.knowledge.lexicon import noun, singular
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.verbs import SAYINGS

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_TOKEN = re.compile(
    rf"""(?P<bullet>^[ \t]*(?:[-*•–—+]|\d{{1,3}}[.)])(?=[ \t]))
    | (?P<title>\b(?:mr|mrs|ms|dr|st)\b)\.?
    | (?P<initials>\b[a-z](?:\.[a-z])+\b\.?)
    | (?P<clitic>['’](?:s|re|m|ll|d|ve)\b | n['’]t\b | (?<=s)['’](?=[ ]{_LETTER}))
    | (?P<word>\d+(?:,\d{{3}})*(?:\.\d+)?{_LETTER}*(?:-{_LETTER}+)* | (?:(?!n['’]t\b){_LETTER})+(?:-{_LETTER}+)*\d*)
    | (?P<quote>["“”]|``|'')
    | (?P<stop>[.!?;:…。]+)
    | (?P<comma>[,()\[\]—–|]|(?<=[ ])-+(?=[ ]))
    | (?P<conjunction>[&/+])
    | (?P<newline>\n)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_WRAPPED_LINE = 60  # a line this long probably ran out of room, not of sentence
_LONGEST_INSCRIPTION = 12
_DIMENSIONS = ("to", "from", "behind", "above", "below", "away", "tall", "high", "long", "wide", "left", "right")
_ENDS_INSCRIPTION = (",", "is", "are", "on", "next", "near", "above", "sits", "stands", "hangs")
_EXPRESSION_STARTS = frozenset(expression.split()[0] for expression in FIXED_EXPRESSIONS)


@dataclass(eq=False, slots=True)
class Word:
    text: str  # lower case, with spaces for hyphens
    raw: str
    start: int
    end: int
    tag: str = ""  # a terminal of grammar/english.lark; empty for a word that the parser passed over

    @property
    def is_content(self) -> bool:
        if self.text in FUNCTION_WORDS:  # but "back" and "can" may be nouns
            return self.tag in ("NOUN", "NOUNS")
        return self.tag != "AUX" and self.text[0].isalnum()


@dataclass
class Text:
    sentences: list[list[Word]]
    asides: list[Word]  # measures, and what a sign says: a scene has no place for them, and they would only mislead


def split(text: str) -> Text:
    result = Text([], [])
    for sentence in _sentences(text):
        plain = _without_measures(_without_inscriptions(sentence, result.asides), result.asides)
        if words := _join_expressions(plain):
            result.sentences.append(words)
    return result


def _sentences(text: str) -> Iterator[list[Word]]:
    sentence: list[Word] = []
    matches = list(_TOKEN.finditer(text))
    line_start = 0
    for index, match in enumerate(matches):
        kind = match.lastgroup or ""
        if kind == "newline":
            following = matches[index + 1] if index + 1 < len(matches) else None
            ends = not (sentence and following and _line_runs_on(sentence[-1], following, match.start() - line_start))
            line_start = match.end()
        else:
            # "From left to right: a cat and a dog" is one sentence.
            opens = match[0] == ":" and bool(sentence) and sentence[0].text in ALL_PREPOSITIONS and len(sentence) < 7
            kind = "comma" if opens else kind
            ends = kind in ("stop", "bullet")
        if ends:
            if not (match[0] == ":" and len(sentence) == 1 and sentence[0].text in HEADINGS):
                yield sentence
            sentence = []
        elif kind != "newline":
            raw = match["title"] or match[0]
            plain = "'s" if raw in "'’" else raw.lower().replace("’", "'").replace("-", " ")
            plain = {"quote": '"', "comma": ",", "conjunction": "and", "initials": plain.replace(".", "")}.get(
                kind, plain
            )
            sentence.append(Word(plain, raw, match.start(), match.start() + len(raw)))
    yield sentence


def _line_runs_on(last: Word, following: re.Match[str], length: int) -> bool:
    if following.lastgroup != "word":
        return False
    word = following[0]
    if last.text in DETERMINERS or last.text in (",", "of", "and", "is", "are") or last.text in ALL_PREPOSITIONS:
        return True
    return word.islower() and (length >= _WRAPPED_LINE or word in ALL_PREPOSITIONS or word in CONJUNCTIONS)


def _without_inscriptions(sentence: list[Word], inscriptions: list[Word]) -> list[Word]:
    kept: list[Word] = []
    index = 0
    while index < len(sentence):
        word = sentence[index]
        index += 1
        if word.text != '"':
            kept.append(word)
        if word.text not in SAYINGS:
            continue
        rest = [later.text for later in sentence[index : index + _LONGEST_INSCRIPTION]]
        if '"' in rest[:2] and rest[0] in ('"', ","):
            opening = rest.index('"') + 1
            length = [*rest, '"'].index('"', opening)
        elif word.text in ("says", "reads") and len(kept) > 1 and kept[-2].text in ("that", "which", "sign"):
            length = next((i for i, text in enumerate(rest) if i and text in _ENDS_INSCRIPTION), len(rest))
        else:
            continue
        inscriptions += sentence[index : index + length]
        index += length
    return kept


def _without_measures(sentence: list[Word], measures: list[Word]) -> list[Word]:
    kept: list[Word] = []
    for word, following in zip(sentence, [*(word.text for word in sentence[1:]), ""], strict=False):
        is_unit = word.text in UNITS or (word.text in LENGTHS and following in _DIMENSIONS)
        if is_unit and kept and (is_number(kept[-1].text) or kept[-1].text[0].isdigit()):
            measures += [kept.pop(), word]
        elif len(kept) > 1 and kept[-1].text in ("or", "to") and is_number(word.text) and is_number(kept[-2].text):
            measures.append(word)  # "two or three" are two
            kept.pop()
        else:
            kept.append(word)
    return kept


def _join_expressions(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    index = 0
    while index < len(words):
        length = _expression_length(words, index)
        if (
            words[index].text == "and"
            and joined
            and joined[-1].text in MULTIPLIERS.keys() - {"dozen"}
            and _is_last_figure(words[index + 1 : index + 2])
        ):
            index += 1  # "a hundred and five"
            continue
        run = words[index : index + length]
        text, raw = " ".join(word.text for word in run), " ".join(word.raw for word in run)
        if (
            text in ("which", "whom")
            and len(joined) > 1
            and joined[-1].text == "of"
            and (is_number(joined[-2].text) or joined[-2].text in ELIDED_HEADS)
        ):
            text = "them"  # "one of which"
        if text == "it" and joined and _is_misspelt_its(joined[-1], words[index + 1 : index + 3]):
            text, length = "its", 2  # "on it's back"
        if text == "round" and joined and _is_round_a_preposition(joined[-1], words[index + 1 : index + 2]):
            text = "around"
        joined.append(Word(text, raw, run[0].start, run[-1].end))
        index += length
    return joined


def _is_misspelt_its(before: Word, after: list[Word]) -> bool:
    if len(after) < 2 or after[0].text != "'s":
        return False
    return before.text in ALL_PREPOSITIONS or (
        is_everyday(singular(after[1].text)) and noun(singular(after[1].text)).kind != "abstract"
    )


def _is_round_a_preposition(before: Word, after: list[Word]) -> bool:
    """As in "sitting round the fire"."""
    opens_phrase = any(word.text in DETERMINERS or word.text in ("it", "him", "them") for word in after)
    return opens_phrase and before.text not in DETERMINERS


def _is_last_figure(words: list[Word]) -> bool:
    return any(word.text.split()[0] in NUMBERS for word in words)


def _expression_length(words: list[Word], index: int) -> int:
    if words[index].text not in _EXPRESSION_STARTS:
        is_range = index + 2 < len(words) and words[index + 1].text == "to"
        return 3 if is_range and ordinal(words[index].text) and ordinal(words[index + 2].text) else 1
    before = words[index - 1].text if index else ""
    # In "the left of" and "the inside of" the word is a noun.
    if words[index].text in ("left", "right", "inside", "outside") and before in ("the", "far", "to", "on", "at"):
        return 1
    for length in (4, 3, 2):
        if " ".join(word.text for word in words[index : index + length]) in FIXED_EXPRESSIONS:
            return min(length, len(words) - index)
    return 1
