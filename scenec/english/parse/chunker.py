"""Parsing a tagged sentence into phrases with `grammar/english.lark`.

Lark's LALR automaton is stepped here one tag at a time, so that the tagger can follow many readings of it at once.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from lark import Transformer
from lark.parsers.lalr_analysis import Shift
from msgspec import Struct

from scenec.base.grammars import lalr_parser
from scenec.english.parse.neighbours import is_bare_possessive
from scenec.english.parse.phrases import DEEPEST_NESTING, Phrase
from scenec.english.parse.vocabulary import PLURAL_HELPERS
from scenec.english.parse.words import Word
from scenec.knowledge.lexicon.inflection import base_form

Stack = tuple[int, ...]  # of the automaton's states. Phrases do not nest, so there are few of them.
_Reduction = tuple[int, Callable[[list[Any]], Any]]  # how many parts a rule has, and what builds it from them
_PHRASE_RULES = "// ---- Phrases ----"
_END = "$END"
_FORMS = {"VPAST": "PAST", "VING": "ING", "TO": "INFINITIVE", "NOT": "NOT"}  # of a verb group, by its first tag
_RELATIVES = {"where": "WHERE", "whose": "WHOSE"}


class Chunk(Struct, eq=False):
    kind: str  # a terminal of the grammar's sentence rules
    words: list[Word]
    phrase: Phrase | None = None
    lemma: str = ""  # the base form of its verb, if it has one besides its helpers

    @property
    def is_after_be(self) -> bool:
        return any(word.tag == "BE" for word in self.words)

    @property
    def is_plural(self) -> bool:
        """Whether it is a verb that needs a plural subject."""
        return any(word.tag == "VBASE" or word.text in PLURAL_HELPERS for word in self.words[:1])

    @property
    def text(self) -> str:
        return self.words[-1].text if self.words else ""


class _Chunker(Transformer[Any, list[Chunk]]):
    def start(self, children: list[list[Chunk]]) -> list[Chunk]:
        return [chunk for chunks in children for chunk in chunks]

    def naming(self, words: list[Word]) -> list[Word]:
        return words

    def nominal(self, children: list[Any]) -> Phrase:
        naming: list[Word] = children.pop() if isinstance(children[-1], list) else []
        words: list[Word] = children
        if len(words) > 1 and words[-2].tag == "NMOD" and is_bare_possessive(words[-2]):
            words[-2].text = words[-2].text.removesuffix("s")
            return Phrase(words[-1:], owner=Phrase(words[:-1]))
        return Phrase(words, naming=naming)

    def possessed(self, children: list[Any]) -> Phrase:
        nominals: list[Phrase] = children[::2][-DEEPEST_NESTING:]
        for owner, owned in pairwise(nominals):
            owned.owner = owned.owner or owner
        return nominals[-1]

    def noun_phrase(self, children: list[Any]) -> list[Chunk]:
        phrases: list[Phrase] = children[::2]
        for index in range(1, len(phrases)):
            if index % DEEPEST_NESTING:
                phrases[index - 1].of = [phrases[index]]
        return [Chunk("NP", phrase.words, phrase) for phrase in phrases[::DEEPEST_NESTING]]

    def verb_group(self, words: list[Word]) -> list[Chunk]:
        first, last = next((word for word in words if word.tag != "NOT"), words[0]), words[-1]
        form = "ING" if first.text == "being" else _FORMS.get(first.tag, "FINITE")
        return [Chunk(form, words, lemma=(base_form(last.text) or last.text) if last.tag.startswith("V") else "")]

    def qualities(self, words: list[Word]) -> list[Chunk]:
        return [Chunk("QUALITIES", words)]

    def marker(self, words: list[Word]) -> list[Chunk]:
        word = words[0]
        return [Chunk(_RELATIVES.get(word.text, word.tag), [word])]


@cache
def _table() -> Any:
    return lalr_parser("english", _PHRASE_RULES, transformer=_Chunker()).parse_interactive("").parser_state.parse_conf


def first_stack() -> Stack:
    return (_table().start_state,)


@lru_cache(maxsize=65536)
def _step(stack: Stack, tag: str) -> tuple[Stack | None, tuple[_Reduction, ...]]:
    """The stack after one more tag, or None if the grammar allows no such tag here; and the rules that it ends."""
    table = _table()
    ended: list[_Reduction] = []
    while tag in table.states[stack[-1]]:
        action, argument = table.states[stack[-1]][tag]
        if action is Shift:
            return (*stack, argument), tuple(ended)
        ended.append((len(argument.expansion), table.callbacks[argument]))
        stack = stack[: len(stack) - len(argument.expansion)]
        stack = (*stack, table.states[stack[-1]][argument.origin.name][1])
        if tag == _END and stack[-1] == table.end_state:
            return stack, tuple(ended)
    return None, ()


def after(stack: Stack, tag: str) -> Stack | None:
    return _step(stack, tag)[0]


@lru_cache(maxsize=65536)
def can_end(stack: Stack) -> bool:
    return after(stack, _END) is not None


def chunks(words: list[Word]) -> list[Chunk]:
    """The noun phrases, verb groups, adjectives and single markers of a tagged sentence, in order."""
    stack: Stack | None = first_stack()
    values: list[Any] = []
    for word in (*(word for word in words if word.tag), None):
        stack, ended = _step(stack, word.tag if word else _END)
        for size, build in ended:
            start = len(values) - size
            values[start:] = [build(values[start:])]
        values.append(word)
    found: list[Chunk] = values[0]
    return found
