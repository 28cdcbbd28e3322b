"""Cutting text into words and marks, and telling a line that ends a sentence from one that only ran out of room."""

import re

from scenec.english.parse.quantities import is_quantity
from scenec.english.parse.tag_costs import is_known
from scenec.english.parse.vocabulary import ALL_PREPOSITIONS, BE, CONJUNCTIONS, DETERMINERS, FUNCTION_WORDS
from scenec.english.parse.words import Word
from scenec.knowledge.lexicon.inflection import verb_form

STOP, QUOTE, PARAGRAPH = ".", '"', "¶"  # the texts of marks
_NEWLINE = "\n"
# With the accents of Latin, Hebrew and Arabic, and the vowel signs of the scripts of India and Thailand.
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652\u0900-\u0963\u0980-\u0e4e])"
_TOKEN = re.compile(
    rf"""(?P<bullet>^[ \t]*(?:[-*•–—+]|\d{{1,3}}[.)])(?=[ \t]))
    | (?P<title>\b(?:mr|mrs|ms|dr|st)\b)\.?
    | (?P<initials>\b[a-z](?:\.[a-z])+\b\.?)
    | (?P<clitic>(?<=\w)['’](?:s|re|m|ll|d|ve)\b | ['’]s\b | n['’]t\b | (?<=s)['’](?=[ ]{_LETTER}))
    | (?P<word>\d\d?:\d\d\b | \b[od]['’]{_LETTER}{{3,}} | \d+(?:,\d{{3}})*(?:\.\d+)?{_LETTER}*(?:-{_LETTER}+)*
        | (?:(?!n['’]t\b){_LETTER})+(?:-{_LETTER}+)*\d*)
    | (?P<quote>["“”„«»]|``|'' | (?<![\w.,!?])['‘](?=\w) | (?<=[\w.,!?])['’](?!\w))
    | (?P<stop>[.!?;:…。]+)
    | (?P<comma>[,()\[\]—–|]|(?<=[ ])-+(?=[ ]))
    | (?P<conjunction>[&/+])
    | (?P<equals>(?<=[ ])=(?=[ ]+\d))
    | (?P<newline>\n)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_WRAPPED_LINE = 60  # a line this long probably ran out of room, not of sentence
_MARKS = {"quote": QUOTE, "comma": ",", "conjunction": "and", "equals": "are", "stop": STOP, "bullet": PARAGRAPH}
_NEVER_LAST = DETERMINERS | ALL_PREPOSITIONS | BE | CONJUNCTIONS | {","}


def tokens(text: str, start: int, end: int, is_prose: bool) -> list[Word]:
    """The words and marks of a stretch of the text. In prose, no line is an item of a list."""
    found = _rejoined(text, [_token(match) for match in _TOKEN.finditer(text, start, end)])
    punctuated = _leads_to_a_stop(found)
    kept: list[Word] = []
    line_start, opener = start, None
    for index, token in enumerate(found):
        if token.text == _NEWLINE:
            following = found[index + 1] if index + 1 < len(found) else token
            is_sentence = is_prose or bool(opener and opener.raw[0].isupper())
            is_long = token.start - line_start >= _WRAPPED_LINE
            is_wrapped = is_prose or (is_sentence and punctuated[index])
            line_start = token.end
            if opener and _runs_on(kept[-1], following, is_sentence, is_wrapped or is_long):
                continue
            token.text = PARAGRAPH if following.text == _NEWLINE else STOP
        kept.append(token)
        opener = None if token.text in (STOP, PARAGRAPH) else opener or (token if token.text != QUOTE else None)
    return kept


def _token(match: re.Match[str]) -> Word:
    kind, raw = match.lastgroup or "", match["title"] or match[0]
    text = "'s" if raw in "'’" else raw.lower().replace("’", "'").replace("-", " ")
    text = text.replace(".", "") if kind == "initials" else _MARKS.get(kind, text)
    return Word(text, raw, match.start(), match.start() + len(raw))


def _rejoined(text: str, found: list[Word]) -> list[Word]:
    """The tokens, with each word whole that a hyphen broke at the end of a line."""
    kept: list[Word] = []
    for token in found:
        is_broken = len(kept) > 1 and kept[-1].text == _NEWLINE and text[kept[-2].end : kept[-1].start].strip() == "-"
        if is_broken and token.raw.islower() and is_known(whole := kept[-2].text + token.text):
            kept[-2:] = [Word(whole, kept[-2].raw + token.raw, kept[-2].start, token.end)]
        else:
            kept.append(token)
    return kept


def _leads_to_a_stop(found: list[Word]) -> list[bool]:
    """For each token, whether a full stop or its like comes before the paragraph ends."""
    leads, following = [False], ""
    for token in reversed(found):
        ends_paragraph = token.text == PARAGRAPH or token.text == following == _NEWLINE
        leads.append(token.text == STOP or (leads[-1] and not ends_paragraph))
        following = token.text
    return leads[:0:-1]


def _runs_on(last: Word, following: Word, is_sentence: bool, is_wrapped: bool) -> bool:
    """Whether a sentence goes on after the end of a line."""
    if following.text == QUOTE:
        return last.text == ","
    if not following.text[0].isalnum():
        return False
    if following.raw[0].isupper():
        is_name = following.text not in FUNCTION_WORDS and not is_quantity(following.text)
        awaits_object = is_wrapped and (form := verb_form(last.text)) is not None and form[1] in ("s", "past")
        return (last.text in _NEVER_LAST and (is_name or last.text == "," or not is_wrapped)) or (
            is_name and awaits_object
        )
    if is_wrapped or last.text in _NEVER_LAST or following.text in ALL_PREPOSITIONS | CONJUNCTIONS:
        return True
    return is_sentence and following.text not in DETERMINERS and not is_quantity(following.text)
