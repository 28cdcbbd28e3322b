"""Cutting what is only wished, sought, reported or likened out of a tagged sentence, into sentences of its own."""

from typing import NamedTuple

from scenec.english.parse.quantities import is_number
from scenec.english.parse.vocabulary import ALL_PREPOSITIONS, CONDITIONALS, HAVE, PRONOUNS
from scenec.english.parse.words import Word, in_mood, text_at
from scenec.knowledge import lexicon, unseen, verbs
from scenec.knowledge.framing import PICTURES
from scenec.knowledge.lexicon.inflection import base_form

_VERBS = ("VBASE", "VS", "VING", "VPAST")
_FINITE = ("VS", "VPAST", "BE", "AUX")
_HELPERS = ("BE", "AUX", "NOT")
_BEFORE_HEAD = ("DET", "NUM", "MOD", "NMOD", "JOIN")
_HEADS = ("NOUN", "NOUNS", "NAME", "PRON", "ONE")
_NEW_CLAUSE = frozenset({"but", "because", "while", "when", "although", "so", "then"})
_LONGEST_SUBJECT = 4  # words


class _Cut(NamedTuple):
    start: int  # the first word to go
    supposed: int  # the first that is supposed; those before it only lead up to it
    end: int
    is_visible: bool = False  # a likeness could be seen, so to leave it out needs a warning


def parted(words: list[Word], asides: list[Word], asks_for_picture: bool) -> list[list[Word]]:
    """The sentence without its unreal parts, and then those parts. `asks_for_picture` makes "I want" a request."""
    kept: list[Word] = []
    parts: list[list[Word]] = []
    index, has_verb, awaits_verb = 0, False, False
    while index < len(words):
        is_plain = words[index].tag in (*_HEADS, *_BEFORE_HEAD) and words[index].text not in ("that", "having")
        cut = None if is_plain or (asks_for_picture and _is_request(words, index)) else _cut_at(words, index)
        if cut is None:
            awaits_verb |= words[index].tag == "REL" and not has_verb
            has_verb |= words[index].tag in (*_FINITE, "VBASE")
            awaits_verb &= words[index].tag not in ("VS", "VPAST")
            kept.append(words[index])
            index += 1
            continue
        if awaits_verb and words[index].tag in _VERBS:
            cut = _before_main_verb(words, index, cut)
        kept += words[index : cut.start]
        while cut.start <= index and kept and kept[-1].tag in (*_HELPERS, "") and words[index].tag in _VERBS:
            kept.pop()  # the "does not" of "does not want"
        if cut.is_visible:
            asides += words[cut.start : cut.end]
        else:
            parts.append(in_mood(words[cut.supposed : cut.end], "supposed"))
        index = max(cut.end, index + 1)
    while kept and kept[-1].tag in ("AND", "COMMA", "SUB", "REL"):
        kept.pop()
    return [part for part in (kept, *parts) if part]


def _before_main_verb(words: list[Word], index: int, cut: _Cut) -> _Cut:
    """The cut for a verb in a relative clause on the subject, which spares the rest: "the boy who wants it sits"."""
    finite = (i for i in range(cut.end - 1, index, -1) if words[i].tag in _FINITE and words[i - 1].tag not in _HELPERS)
    end = next(finite, cut.end)
    return cut._replace(start=index + 1, supposed=min(cut.supposed, end), end=end) if end < cut.end else cut


def _is_request(words: list[Word], index: int) -> bool:
    is_speaker = any(word.text in ("i", "we") for word in words[max(0, index - 2) : index])
    verb = index + (words[index].tag == "AUX")
    is_for_thing = text_at(words, verb + 1) != "to" or text_at(words, verb + 2) in verbs.PROMPTS
    return is_speaker and text_at(words, verb) in verbs.PROMPTS and is_for_thing


def _cut_at(words: list[Word], index: int) -> _Cut | None:
    word, following = words[index], text_at(words, index + 1)
    if word.tag in _VERBS and index and text_at(words, index - 1) not in ALL_PREPOSITIONS - {"to"}:
        return _cut_at_verb(words, index)
    is_not_now = word.text in unseen.NOT_NOW and any(later.tag == "VING" for later in words[index + 1 : index + 2])
    if is_not_now or (word.text == "that" and text_at(words, index - 1) in unseen.EXPECTANT):
        return _Cut(index, index + 1, _clause_end(words, index + 1))
    is_to_come = word.text == "before" and word.tag == "SUB"
    is_to_come |= word.text == "having" and not index and any(later.tag == "VPAST" for later in words[1:2])  # or past
    is_denied = word.text == "where" and following in ("nobody", "no one")  # "where nobody could see him"
    if is_to_come or is_denied or word.text in CONDITIONALS or (word.text == "as" and following in ("if", "though")):
        end = next((i for i in range(index, len(words)) if words[i].tag == "COMMA"), len(words) - 1) + 1
        return _Cut(index, index + 1, end)
    if word.text == "as" and text_at(words, index + 2) == "as" and text_at(words, index + 4) in ("can", "could"):
        return _Cut(index, index + 5, index + 5)  # "as fast as he could"
    is_past_habit = word.text == "used to" and following in (*HAVE, "be")
    if word.tag == "AUX" and (word.text in unseen.UNREAL_HELPERS or is_past_habit) and index:
        return _Cut(index, index + 1, _clause_end(words, index + 1))
    if word.text in ("like", "about") and word.tag == "PREP" and index and not is_number(following):
        return _Cut(index, index + 1, phrase_end(words, index + 1))
    is_after_adjective = index > 1 and (words[index - 1].tag == "ADJ" or text_at(words, index - 2) == "as")
    is_likeness = index + 1 < len(words) and words[index + 1].tag not in ("PRON", "NAME") and following != "the"
    if word.text == "as" and is_after_adjective and (is_likeness or text_at(words, index - 2) == "as"):
        return _Cut(index, index + 1, phrase_end(words, index + 1))  # "as white as snow"
    is_awaited = following == "be" and words[index + 2 :][:1] and words[index + 2].tag == "VPAST"  # "ready to be cut"
    is_awaited = is_awaited or (index > 1 and words[index - 2].text == "too")  # "too tired to play"
    if word.tag == "TO" and (is_awaited or _follows_journey(words, index)):
        return _Cut(index, index + 1, _clause_end(words, index + 1))
    return None


def _cut_at_verb(words: list[Word], index: int) -> _Cut | None:
    verb = base_form(words[index].text)
    if verb in verbs.CEASING and any(later.tag == "VING" for later in words[index + 1 : index + 2]):
        return _Cut(index, index + 1, _clause_end(words, index + 1))
    return _cut_at_unreal_verb(words, index, verb)


def _cut_at_unreal_verb(words: list[Word], index: int, verb: str) -> _Cut | None:
    following = text_at(words, index + 1)
    is_denied = any(word.tag == "NOT" for word in words[max(0, index - 2) : index])
    if words[index - 1].text in unseen.NOT_QUITE and verb not in verbs.MOSTLY_PASSIVE and words[index].tag != "VING":
        return _Cut(index, index + 1, _clause_end(words, index + 1))
    if verb in unseen.RESEMBLING and following == "like":
        return _Cut(index, index + 2, phrase_end(words, index + 2), is_visible=True)
    if verb in unseen.PORTRAYING and following in ("a", "an") and words[index].tag != "VBASE":
        end = phrase_end(words, index + 1)
        is_visible = words[end - 1].text not in PICTURES
        is_listed = text_at(words, end) == "and" or (text_at(words, end) == "with" and words[-1].text == "it")
        goes_on = is_listed and text_at(words, end + 1) in ("a", "an") and not _starts_clause(words[end + 1 : end + 6])
        return _Cut(index + 1, index + 1, _clause_end(words, end) if goes_on else end, is_visible)
    if verb in unseen.SEEKING and following == "for":
        if verb in verbs.SEARCHING:  # with its "for" gone, it would only be looking
            words[index].text = verbs.FORMS_OF_SEARCH[words[index].tag]
        return _Cut(index + 1, index + 2, phrase_end(words, index + 2))
    if verb in unseen.LOSING and following and following not in ALL_PREPOSITIONS:
        return _Cut(index, index + 1, phrase_end(words, index + 1))
    if verb in unseen.KNOWING and following in ("a", "an") and not is_denied:  # "I know a girl who has a parrot"
        return None
    if verb in unseen.WISHING or (is_denied and verb in unseen.FINDING and following not in ALL_PREPOSITIONS):
        return _Cut(index + (verb in unseen.SEEN_THINKING), index + 1, _clause_end(words, index + 1))
    if verb in verbs.SPEAKING:
        return _cut_report(words, index, verb)
    return None


def _cut_report(words: list[Word], index: int, verb: str) -> _Cut | None:
    """The cut for "says that ...", or "tells Ben about ...", where the listener stays."""
    start = index + 1 + (text_at(words, index + 1) == "to" and words[index + 1].tag == "PREP")
    if verb in verbs.ADDRESSING or start > index + 1:
        start = phrase_end(words, start)
    link = text_at(words, start)
    links = (
        ("that", "about", "for", "if", "to", "not", "where", "what") if verb in verbs.ADDRESSING else ("that", "about")
    )
    if link in links or (link and verb in verbs.ONLY_SPEAKING):
        has_listener = start > index + 1 or verb not in verbs.ONLY_SPEAKING
        return _Cut(start if has_listener else index, start, _clause_end(words, start)) if link != "and" else None
    return None


def _follows_journey(words: list[Word], index: int) -> bool:
    """Whether a "to" gives the purpose of going to a place, as in "went to the shop to buy bread"."""
    before = [word.text for word in words[max(0, index - _LONGEST_SUBJECT) : index]]
    is_place = bool(before) and lexicon.noun(before[-1]).kind in ("setting", "structure")
    return is_place and "to" in before


def phrase_end(words: list[Word], start: int) -> int:
    """The index after the noun phrase that starts here."""
    index = start
    while index < len(words) and words[index].tag in (*_BEFORE_HEAD, ""):
        index += 1
    while index < len(words) and words[index].tag in _HEADS:
        index += 1
        if index == len(words) or words[index].tag not in ("OF", "POSS"):
            return index
        index += 1
        while index < len(words) and words[index].tag in _BEFORE_HEAD:
            index += 1
    return index


def _clause_end(words: list[Word], start: int) -> int:
    """The index of the word that starts the next clause, or the end."""
    for index in range(start, len(words)):
        if words[index].text in _NEW_CLAUSE and index > start:
            return index
        if words[index].tag in ("AND", "COMMA") and _starts_clause(words[index + 1 : index + 2 + _LONGEST_SUBJECT]):
            return index
    return len(words)


def _starts_clause(words: list[Word]) -> bool:
    if words and words[0].tag == "PRON" and PRONOUNS.get(words[0].text) != "this":
        return True
    return next((word.tag in _FINITE for word in words if word.tag not in (*_BEFORE_HEAD, *_HEADS, "")), False)
