"""Parsing a tagged sentence into phrases with `grammar/english.lark`."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from lark import Token, Transformer
from lark.lexer import Lexer
from msgspec import Struct

from scenec.base.grammars import lalr_parser
from scenec.english.parse.neighbours import is_bare_possessive
from scenec.english.parse.phrases import DEEPEST_NESTING, Phrase
from scenec.english.parse.vocabulary import PLURAL_HELPERS
from scenec.english.parse.words import Word
from scenec.knowledge.lexicon.inflection import base_form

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


class _TagLexer(Lexer):
    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, words: Any) -> Iterator[Token]:  # type: ignore[override]
        for word in words:
            if word.tag:
                token = Token(word.tag, "")
                token.value = word
                yield token


class _Chunker(Transformer[Token, list[Chunk]]):
    def start(self, children: list[list[Chunk]]) -> list[Chunk]:
        return [chunk for chunks in children for chunk in chunks]

    def naming(self, tokens: list[Token]) -> list[Word]:
        return [token.value for token in tokens]

    def nominal(self, children: list[Any]) -> Phrase:
        naming: list[Word] = children.pop() if isinstance(children[-1], list) else []
        words: list[Word] = [token.value for token in children]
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

    def verb_group(self, tokens: list[Token]) -> list[Chunk]:
        words: list[Word] = [token.value for token in tokens]
        first, last = next((word for word in words if word.tag != "NOT"), words[0]), words[-1]
        form = "ING" if first.text == "being" else _FORMS.get(first.tag, "FINITE")
        return [Chunk(form, words, lemma=(base_form(last.text) or last.text) if last.tag.startswith("V") else "")]

    def qualities(self, tokens: list[Token]) -> list[Chunk]:
        return [Chunk("QUALITIES", [token.value for token in tokens])]

    def marker(self, tokens: list[Token]) -> list[Chunk]:
        word: Word = tokens[0].value
        return [Chunk(_RELATIVES.get(word.text, word.tag) if word.tag == "REL" else word.tag, [word])]


@cache
def parser() -> Any:
    return lalr_parser("english", lexer=_TagLexer, transformer=_Chunker())


def chunks(words: list[Word]) -> list[Chunk]:
    """The noun phrases, verb groups, adjectives and single markers of a tagged sentence, in order."""
    found: list[Chunk] = parser().parse(words)
    return found
