"""The tokens of a .scene line. Unlike the parser, this takes any line, finished or not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from scenec.base.diagnostics import Source
from scenec.syntax.line import lower_case

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<string>"(?:\\.|[^"\\])*" | [“„][^“”]*[“”] | ‘[^‘’]*’ | '[^']*')
      | (?P<unclosed>["“„‘'].*)
      | (?P<word>[^\W\d][\w'’-]*)
      | (?P<number>-?[0-9]+(?:\.[0-9]+)?%?)
      | (?P<mark>[^\s\u200b\ufeff])""",
    re.VERBOSE,
)
_DECLARING = ("object", "region", "setting")


class Token(NamedTuple):
    kind: str  # a group of _TOKEN
    text: str
    start: int  # in the whole source
    end: int

    @property
    def word(self) -> str:
        return lower_case(self.text).replace("’", "'")


def phrase(tokens: Sequence[Token]) -> str:
    """Return the words as the parser reads them: in lower case, without quotes."""
    return " ".join(token.word[1:-1] if token.kind == "string" else token.word for token in tokens)


class TokenLine(Struct, frozen=True, dict=True):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def tokens(self) -> list[Token]:
        return [
            Token(str(found.lastgroup), found[0], self.start + found.start(), self.start + found.end())
            for found in _TOKEN.finditer(self.text)
        ]

    @cached_property
    def code(self) -> list[Token]:
        """The tokens without the comment, and without an opening `optional`."""
        tokens = [token for token in self.tokens if token.kind != "comment"]
        return tokens[1:] if [token.word for token in tokens[:2]] == ["optional", "object"] else tokens

    @property
    def keyword(self) -> str:
        return self.code[0].word if self.code else ""

    @cached_property
    def name(self) -> list[Token]:
        """The words of the name that this line declares, if it declares one."""
        words = self.code[1:] if self.keyword in _DECLARING else []
        return words[: next((i for i, token in enumerate(words) if token.kind != "word"), len(words))]

    @cached_property
    def opening(self) -> int | None:
        """Where in `code` the attributes open."""
        return next((i for i, token in enumerate(self.code) if token.text == "("), None)

    @property
    def nouns(self) -> list[list[Token]]:
        """The noun, or each of a choice of nouns."""
        head = self.code[1 : self.opening]
        if self.keyword == "no":
            return _split(head, "|")
        after_name = head[len(self.name) :]
        return _split(after_name[1:], "|") if self.name and after_name and after_name[0].text == ":" else []

    @cached_property
    def attributes(self) -> list[list[Token]]:
        if self.opening is None:
            return []
        return _split(self.code[self.opening + 1 : -1 if self.code[-1].text == ")" else None], ",")


def key_of(attribute: Sequence[Token]) -> str:
    return attribute[0].word if len(attribute) > 1 and attribute[1].text == ":" else ""


def token_lines(source: Source) -> Iterator[TokenLine]:
    start = 0
    for text in source.lines:
        yield TokenLine(start, text)
        start += len(text) + 1


def line_at(source: Source, offset: int) -> TokenLine:
    line, column = source.position(offset)
    return TokenLine(offset - column + 1, source.lines[line - 1])


def _split(tokens: Sequence[Token], mark: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == mark:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]
