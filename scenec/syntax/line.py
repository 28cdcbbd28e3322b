"""Positions and words in the parse tree of one line."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from lark import Token

from scenec.base.diagnostics import Diagnostic, SceneError, Source, Span, did_you_mean, error
from scenec.ir import one_of

KEYWORDS = ("scene", "canvas", "seed", "style", "blend", "time", "weather", "season", "use", "background", "region",
            "setting", "object", "optional", "no", "prefer")  # fmt: skip
SPELLINGS = {"colour": "color", "centre": "center", "middle": "center"}

Branch = Any  # a Tree or a Token, as the grammar has it


class Line:
    """Mistakes that leave the rest of the line readable gather in `mistakes`; the others are raised."""

    def __init__(self, source: Source, offset: int, text: str) -> None:
        self.source, self.offset, self.text = source, offset, text
        self.mistakes: list[Diagnostic] = []

    @property
    def whole(self) -> Span:
        return self.at(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    def at(self, start: int, end: int) -> Span:
        return self.source.span(self.offset + start, self.offset + end)

    def span(self, first: Branch, last: Branch = None) -> Span:
        return self.at(_tokens(first)[0].start_pos or 0, _tokens(last or first)[-1].end_pos or 0)

    def listed_word(self, key: str, value: Branch, choices: tuple[str, ...]) -> str:
        def read(branch: Branch) -> str:
            word = SPELLINGS.get(words(branch), words(branch))
            if word not in choices:
                hints = (*did_you_mean(word, choices), f"{key} is one of: {', '.join(choices)}")
                raise SceneError(error(self.span(branch), f"unknown {key} '{word}'", *hints))
            return word

        return varying(value, read)

    def whole_number(self, number: Token) -> int:
        if not number.isdigit():
            raise SceneError(error(self.span(number), f"expected a whole number, found {number}"))
        return int(number)


def words(branch: Branch) -> str:
    text = " ".join(unquoted(token) if token.type == "STRING" else token for token in _tokens(branch))
    return " ".join(text.lower().replace("’", "'").split())


def varying(branch: Branch, read: Callable[[Branch], str] = words) -> str:
    """A value that may be several with `|` between."""
    return one_of(map(read, branch.children)) if getattr(branch, "data", "") == "options" else read(branch)


def unquoted(string: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", string[1:-1]) if string[0] == '"' else string[1:-1]


def _tokens(branch: Branch) -> list[Token]:
    if isinstance(branch, Token):
        return [branch]
    return [token for child in branch.children if child is not None for token in _tokens(child)]
