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
from scenec.english.parse.words import Word


class Chunk(Struct, eq=False):
    kind: str  # NP, VERB, ADJ or the tag of a single word
    words: list[Word]
    phrase: Phrase | None = None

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
        return [Chunk("VERB", [token.value for token in tokens])]

    def qualities(self, tokens: list[Token]) -> list[Chunk]:
        return [Chunk("ADJ", [token.value for token in tokens])]

    def marker(self, tokens: list[Token]) -> list[Chunk]:
        return [Chunk(tokens[0].type, [tokens[0].value])]


@cache
def parser() -> Any:
    return lalr_parser("english", lexer=_TagLexer, transformer=_Chunker())


def chunks(words: list[Word]) -> list[Chunk]:
    """The noun phrases, verb groups, adjectives and single markers of a tagged sentence, in order."""
    found: list[Chunk] = parser().parse(words)
    return found
