"""Cutting text into sentences of words, each with its position in the source."""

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
    MULTIPLIERS,
    NUMBERS,
)
from scenec.knowledge import idioms, verbs
from scenec.knowledge.amounts import DIMENSIONS, LENGTHS, UNITS
from scenec.knowledge.framing import HEADINGS
from scenec.knowledge.lexicon import noun, singular
from scenec.knowledge.lexicon.nouns import is_everyday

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
_LONGEST_INSCRIPTION = 12  # words
_LONGEST_OPENING = 6  # words before a colon that does not end the sentence
_PLAIN_MARKS = {"quote": '"', "comma": ",", "conjunction": "and"}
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
        """Whether it carries meaning, so that leaving it out needs a warning."""
        if self.text in FUNCTION_WORDS:  # but "back" and "can" may be nouns
            return self.tag in ("NOUN", "NOUNS")
        return self.tag != "AUX" and self.text[0].isalnum()


@dataclass
class Text:
    sentences: list[list[Word]]
    asides: list[Word]  # measures, and what a sign says: a scene has no place for them, and they would only mislead


def split_text(text: str) -> Text:
    """The sentences of a text, without inscriptions and measures."""
    result = Text([], [])
    for sentence in _sentences(text):
        plain = _without_measures(_without_inscriptions(sentence, result.asides), result.asides)
        if words := _join_expressions(plain):
            result.sentences.append(words)
    return result


def _sentences(text: str) -> Iterator[list[Word]]:
    """The words of each sentence. Some sentences may be empty."""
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
            kind = "comma" if match[0] == ":" and _is_opening(sentence) else kind
            ends = kind in ("stop", "bullet")
        if ends:
            if not (match[0] == ":" and len(sentence) == 1 and sentence[0].text in HEADINGS):
                yield sentence
            sentence = []
        elif kind != "newline":
            sentence.append(_word(match, kind))
    yield sentence


def _is_opening(words: list[Word]) -> bool:
    """Whether the words only open a sentence, as in "From left to right: a cat and a dog"."""
    return 0 < len(words) <= _LONGEST_OPENING and words[0].text in ALL_PREPOSITIONS


def _word(match: re.Match[str], kind: str) -> Word:
    raw = match["title"] or match[0]
    text = "'s" if raw in "'’" else raw.lower().replace("’", "'").replace("-", " ")
    text = text.replace(".", "") if kind == "initials" else _PLAIN_MARKS.get(kind, text)
    return Word(text, raw, match.start(), match.start() + len(raw))


def _line_runs_on(last: Word, following: re.Match[str], length: int) -> bool:
    """Whether a sentence goes on after the end of a line of this length."""
    if following.lastgroup != "word":
        return False
    word = following[0]
    if last.text in DETERMINERS or last.text in (",", "of", "and", "is", "are") or last.text in ALL_PREPOSITIONS:
        return True
    return word.islower() and (length >= _WRAPPED_LINE or word in ALL_PREPOSITIONS or word in CONJUNCTIONS)


def _without_inscriptions(sentence: list[Word], inscriptions: list[Word]) -> list[Word]:
    """The sentence without quotation marks and what signs say, which is added to `inscriptions`."""
    kept: list[Word] = []
    index = 0
    while index < len(sentence):
        word = sentence[index]
        index += 1
        if word.text != '"':
            kept.append(word)
        if word.text not in verbs.SAYINGS:
            continue
        rest = [later.text for later in sentence[index : index + _LONGEST_INSCRIPTION]]
        if '"' in rest[:2] and rest[0] in ('"', ","):
            opening = rest.index('"') + 1
            length = [*rest, '"'].index('"', opening)
        elif word.text in verbs.INSCRIBING and len(kept) > 1 and kept[-2].text in ("that", "which", idioms.SIGN):
            length = next((i for i, text in enumerate(rest) if i and text in verbs.ENDS_INSCRIPTION), len(rest))
        else:
            continue
        inscriptions += sentence[index : index + length]
        index += length
    return kept


def _without_measures(sentence: list[Word], measures: list[Word]) -> list[Word]:
    """The sentence without weights, distances and the upper ends of ranges, which are added to `measures`."""
    kept: list[Word] = []
    for word, following in zip(sentence, [*(word.text for word in sentence[1:]), ""], strict=False):
        is_unit = word.text in UNITS or (word.text in LENGTHS and following in DIMENSIONS)
        if is_unit and kept and (is_number(kept[-1].text) or kept[-1].text[0].isdigit()):
            measures += [kept.pop(), word]
        elif len(kept) > 1 and kept[-1].text in ("or", "to") and is_number(word.text) and is_number(kept[-2].text):
            measures.append(word)  # "two or three" are two
            kept.pop()
        else:
            kept.append(word)
    return kept


def _join_expressions(words: list[Word]) -> list[Word]:
    """The words with each fixed expression, such as "in front of", as one, and variants in their usual form."""
    joined: list[Word] = []
    index = 0
    while index < len(words):
        length, after = _expression_length(words, index), words[index + 1 : index + 3]
        run = words[index : index + length]
        text, raw = " ".join(word.text for word in run), " ".join(word.raw for word in run)
        if text == "and" and joined and _is_inside_number(joined[-1], after):
            index += 1
            continue
        if text in ("which", "whom") and _ends_with_partitive(joined):
            text = "them"
        elif text == "it" and joined and _is_misspelt_its(joined[-1], after):
            text, length = "its", 2
        elif text == "round" and joined and _is_round_a_preposition(joined[-1], after[:1]):
            text = "around"
        joined.append(Word(text, raw, run[0].start, run[-1].end))
        index += length
    return joined


def _ends_with_partitive(words: list[Word]) -> bool:
    """Whether the last two words are like "one of"."""
    return len(words) > 1 and words[-1].text == "of" and (is_number(words[-2].text) or words[-2].text in ELIDED_HEADS)


def _is_misspelt_its(before: Word, after: list[Word]) -> bool:
    """Whether an "it" between these starts "it's" for "its", as in "on it's back"."""
    if len(after) < 2 or after[0].text != "'s":
        return False
    return before.text in ALL_PREPOSITIONS or (
        is_everyday(singular(after[1].text)) and noun(singular(after[1].text)).kind != "abstract"
    )


def _is_round_a_preposition(before: Word, after: list[Word]) -> bool:
    """Whether a "round" between these is that of "sitting round the fire"."""
    opens_phrase = any(word.text in DETERMINERS or word.text in ("it", "him", "them") for word in after)
    return opens_phrase and before.text not in DETERMINERS


def _is_inside_number(before: Word, after: list[Word]) -> bool:
    """Whether an "and" between these is that of "a hundred and five"."""
    return before.text in MULTIPLIERS.keys() - {"dozen"} and any(word.text.split()[0] in NUMBERS for word in after[:1])


def _expression_length(words: list[Word], index: int) -> int:
    """How many words from this one make a fixed expression or a range such as "second to fourth"."""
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
