"""Taking quoted words out of a text: what someone says is only supposed, and what a sign says is its text."""

from msgspec import Struct, field

from scenec.english.parse.tokens import PARAGRAPH, QUOTE, STOP
from scenec.english.parse.vocabulary import BE, DETERMINERS, PRONOUNS, RELATIVES
from scenec.english.parse.words import Quotation, Word, in_mood, text_at
from scenec.knowledge import idioms, lexicon, verbs
from scenec.knowledge.first_names import bearer_of
from scenec.knowledge.framing import HEADINGS
from scenec.knowledge.lexicon.inflection import base_form
from scenec.knowledge.prepositions import PREPOSITIONS

_LONGEST_OPENING = 6  # words before a colon that does not end the sentence
_FARTHEST_VERB = 6  # words between a quotation and its "said"
_LONGEST_SPEAKER = 5  # words
_FARTHEST_READER = 16  # words


class Utterance(Struct):
    words: list[Word] = field(default_factory=list)
    mark: str = ""  # what ends it, as written


def utterances(source: str, tokens: list[Word], quotations: list[Quotation]) -> list[Utterance]:
    """The sentences of the tokens. Quoted speech makes sentences of its own, and is added to `quotations`."""
    return _Cutter(source, tokens, quotations).run()


def _closing_quotes(tokens: list[Word]) -> dict[int, int]:
    """The index of the mark that closes each opening one. A quotation ends with its paragraph."""
    pairs: dict[int, int] = {}
    opened = None
    for index, token in enumerate(tokens):
        if token.text == PARAGRAPH:
            opened = None
        elif token.text == QUOTE and opened is None:
            opened = None if token.raw in "’”" else index
        elif token.text == QUOTE and opened is not None and (token.raw in "'‘’") == (tokens[opened].raw in "'‘’"):
            pairs[opened], opened = index, None
    return pairs


def _is_speech_verb(word: Word) -> bool:
    return base_form(word.text) in verbs.SPEAKING


def _may_follow_speech(verb: Word, comma: Word) -> bool:
    return base_form(verb.text) in verbs.ONLY_SPEAKING or (comma.raw in "?!" and _is_speech_verb(verb))


def _can_speak(word: Word) -> bool:
    is_pronoun = PRONOUNS.get(word.text, "it") not in ("it", "this") or word.text == "one"
    is_thing = lexicon.noun(lexicon.singular(word.text)).known and not word.is_capitalised
    return is_pronoun or lexicon.noun(lexicon.singular(word.text)).is_animate or not (is_thing or word.text == "it")


class _Cutter:
    def __init__(self, source: str, tokens: list[Word], quotations: list[Quotation]) -> None:
        self.source, self.tokens, self.quotations = source, tokens, quotations
        self.done: list[Utterance] = []
        self.words: list[Word] = []
        self.awaits_speech = False
        self.spoken: list[Utterance] = []  # within the sentence that is being read

    def run(self) -> list[Utterance]:
        closing, index = _closing_quotes(self.tokens), 0
        while index < len(self.tokens):
            token = self.tokens[index]
            if index in closing and (after := self.quotation(index, closing[index])):
                index = after
                continue
            is_speech = token.raw in ("?", "!") and bool(self.words) and self.is_said_by(index + 1)
            if is_speech or (token.raw == ":" and self.is_opening()):
                self.words.append(Word(",", token.raw, token.start, token.end))
            elif token.text in (STOP, PARAGRAPH):
                self.end_sentence(token.raw)
            elif token.text != QUOTE:
                self.words.append(token)
            index += 1
        self.end_sentence("")
        return self.done

    def is_said_by(self, index: int) -> bool:
        """Whether a sentence with no quotation marks goes on here, as in "Who is there? asked the owl"."""
        return any(word.raw.islower() and _is_speech_verb(word) for word in self.tokens[index : index + 1])

    def is_opening(self) -> bool:
        """Whether the words so far only open a sentence, as in "From left to right: a cat and a dog"."""
        return 0 < len(self.words) <= _LONGEST_OPENING and self.words[0].text in (*PREPOSITIONS, "from")

    def end_sentence(self, mark: str) -> None:
        self.take_unquoted_speech()
        self.awaits_speech = mark == ":" and bool(self.words) and base_form(self.words[-1].text) in verbs.ONLY_SPEAKING
        words = _without_saying(self.words) if self.spoken or self.awaits_speech else self.words
        is_heading = mark == ":" and len(words) == 1 and words[0].text in HEADINGS
        self.done += [Utterance(words, mark)] * bool(words and not is_heading) + self.spoken
        self.words, self.spoken = [], []

    def take_unquoted_speech(self) -> None:
        """Take out the speech of "Hello, says the pig", and the sentence after "Tom said:"."""
        words = self.words
        tail = range(max(1, len(words) - _LONGEST_SPEAKER - 1), len(words) - 1)
        verb = next((i for i in tail if words[i - 1].text == "," and _may_follow_speech(words[i], words[i - 1])), 0)
        if self.spoken or not (verb > 1 or (self.awaits_speech and words)) or words[0].mood != "told":
            return
        inner, self.words = (words[: verb - 1], words[verb:]) if verb > 1 else (words, [])
        self.record_speech(inner, self.words[0] if self.words else None, is_inverted=verb > 1)
        self.spoken.append(Utterance(in_mood(inner, "spoken"), STOP))

    def record_speech(self, inner: list[Word], verb: Word | None, is_inverted: bool) -> None:
        start, end = inner[0].start, inner[-1].end
        value = " ".join(self.source[start:end].split()).removesuffix(",")
        self.quotations.append(Quotation("speech", value, start, end, verb.start if verb else start, is_inverted))

    def quotation(self, opening: int, closing: int) -> int:
        """Take out a quotation and return the index after it; 0 if its marks only stress some words."""
        inner, after = self.tokens[opening + 1 : closing], self.tokens[closing + 1 : closing + 1 + _FARTHEST_VERB]
        after = after[: next((i for i, word in enumerate(after) if word.text in (STOP, PARAGRAPH, QUOTE)), len(after))]
        if not inner:
            return 0
        if skipped := self.inscription(inner, after):
            if inner[-1].text == STOP and not any(word.raw.islower() for word in after[:1]):
                self.end_sentence(STOP)
            return closing + skipped
        is_attributed = self.awaits_speech or any(map(_is_speech_verb, (*self.words[-_FARTHEST_VERB:], *after)))
        is_whole_text = (
            not self.done and not self.words and all(t.text[0] in ".¶" for t in self.tokens[closing + 1 :][:3])
        )
        if not is_attributed and (is_whole_text or inner[-1].text != STOP or self.words):
            return 0
        self.speech(inner, after)
        return closing + 1

    def speech(self, inner: list[Word], after: list[Word]) -> None:
        verb = next(filter(_is_speech_verb, (*reversed(self.words[-_FARTHEST_VERB:]), *after)), None)
        self.record_speech(inner, verb, is_inverted=verb is not None and after[:1] == [verb])
        self.spoken += _Cutter(self.source, in_mood(inner, "spoken"), []).run()
        goes_on = bool(after) and (after[0].raw.islower() or (verb in after and not self.words))
        if inner[-1].text == STOP and not goes_on:
            self.end_sentence(STOP)

    def inscription(self, inner: list[Word], after: list[Word]) -> int:
        """Record the words as written on something, and return how many tokens on its sentence goes on; else 0."""
        words = self.words[: len(self.words) - (text_at(self.words, len(self.words) - 1) == ",")]
        written = next((i + 1 for i, word in enumerate(after[:2]) if word.text in verbs.WRITTEN), 0)
        lead = lead_in_length(words)
        is_writing = bool(words) and base_form(words[-1].text) in verbs.WRITING
        if not (lead or written or is_writing):
            return 0
        self.words = words[: len(words) - lead]
        start, end = inner[0].start, inner[-1].end
        value = " ".join(self.source[start:end].split()).strip(".,")
        is_on_it = text_at(after, written) == "on" and text_at(after, written + 1) == "it"
        follows = text_at(after, written) in ("on", "in") and not is_on_it and (is_writing or not self.words)
        self.quotations.append(Quotation("text", value, start, end, start, follows))
        if self.words and self.words[-1].text == "with":
            self.words.pop()
        return 1 + written + 2 * is_on_it


def lead_in_length(words: list[Word]) -> int:
    """How many of the last words only lead up to an inscription: "that says", "with the word"; 0 if none do."""
    end = len(words)
    if text_at(words, end - 1) in verbs.WORDS_FOR_WRITING:
        length = 1 + (text_at(words, end - 2) in ("the", "a"))
        return length + (text_at(words, end - length - 1) in ("with", *verbs.SHOWS_WRITING))
    if text_at(words, end - 1) not in verbs.SAYINGS:
        return 0
    length = 1 + (text_at(words, end - 2) in BE)
    length += text_at(words, end - length - 1) in RELATIVES
    if end <= length or _can_speak(words[end - length - 1]):
        return 0
    # The hat of "the girl with the hat reads a book" reads nothing.
    has_reader = any(_is_someone(word) for word in words[max(0, end - _FARTHEST_READER) : end])
    is_notice = idioms.is_notice(lexicon.singular(words[end - length - 1].text))
    return 0 if has_reader and base_form(words[-1].text) in verbs.READING and length == 1 and not is_notice else length


def _is_someone(word: Word) -> bool:
    is_named = word.is_capitalised and (word.is_name or bool(bearer_of(word.text)))
    return is_named or word.text in ("he", "she") or lexicon.noun(lexicon.singular(word.text)).is_animate


def _without_saying(words: list[Word]) -> list[Word]:
    """The sentence round a quotation without its "said". A verb that can be seen stays, after its subject."""
    words = words[text_at(words, 0) == "," :]
    index = next((i for i, word in enumerate(words) if _is_speech_verb(word)), None)
    if index is None:
        return words
    verb, rest = words[index], words[index + 1 :]
    is_seen = base_form(verb.text) in verbs.SEEN_SPEAKING
    if index == 0:
        ends = (
            i
            for i, word in enumerate(rest)
            if word.text in (",", "to", "as", "with", "from") or word.text.endswith("ly")
        )
        end = next(ends, len(rest))
        words, rest, index = rest[:end], rest[end:], end
        for word in words if end == 1 else ():  # "asked Chip"
            word.is_name = word.is_capitalised and word.text not in PRONOUNS and not lexicon.noun(word.text).is_animate
        is_seen &= end <= _LONGEST_SPEAKER
    is_addressed = text_at(rest, 0) not in ("", ",", "and", "as", "with") and not rest[0].text.endswith("ly")
    if [word.text for word in rest[:2]] == [",", "and"] and text_at(rest, 2) in DETERMINERS:  # "and the dog sat"
        rest, is_seen = rest[1:], True
    kept = [*words[:index], *([verb] if is_seen or is_addressed else []), *rest]
    return kept[: len(kept) - (text_at(kept, len(kept) - 1) == ",")]
