"""Positions and words in the parse tree of one line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from lark import Token

from scenec.base.diagnostics import Diagnostic, SceneError, Source, Span, did_you_mean, error
from scenec.ir import one_of

KEYWORDS = ("scene", "canvas", "seed", "style", "blend", "time", "weather", "season", "use", "background", "region",
            "licence", "setting", "object", "optional", "no", "prefer")  # fmt: skip
SPELLINGS = {"colour": "color", "centre": "center", "middle": "center"}

Branch = Any  # a Tree or a Token, as the grammar has it


class Line:
    """One line of a source. Mistakes that leave the rest of it readable gather in `mistakes`; others are raised."""

    def __init__(self, source: Source, offset: int, text: str) -> None:
        self.source, self.offset, self.text = source, offset, text
        self.mistakes: list[Diagnostic] = []

    @property
    def whole(self) -> Span:
        return self.at(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    def at(self, start: int, end: int) -> Span:
        """Return the span between two columns of this line, counted from 0."""
        return self.source.span(self.offset + start, self.offset + end)

    def span(self, first: Branch, last: Branch = None) -> Span:
        """Return the span from the start of one branch to the end of another, or of the same."""
        return self.at(_tokens(first)[0].start_pos or 0, _tokens(last or first)[-1].end_pos or 0)

    def listed_word(self, key: str, value: Branch, choices: tuple[str, ...]) -> str:
        """Return the value, which must be one of `choices`, or several of them with `|` between."""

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


def lower_case(text: str) -> str:
    """Return the text in lower case, but for İ, whose lower case is two characters that no name may hold."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", "İ".join(part.lower() for part in text.split("İ")))


def words(branch: Branch) -> str:
    """Return the words of a branch in lower case, without quotes, and with single spaces."""
    text = " ".join(unquoted(token) if token.type == "STRING" else token for token in _tokens(branch))
    return " ".join(lower_case(text).replace("’", "'").split())


def varying(branch: Branch, read: Callable[[Branch], str] = words) -> str:
    """Return a value, as a Choice if it is several with `|` between."""
    return one_of(map(read, branch.children)) if getattr(branch, "data", "") == "options" else read(branch)


def unquoted(string: str) -> str:
    """Return what stands between the quotes. Only straight double quotes take backslash escapes."""
    return re.sub(r'\\(["\\])', r"\1", string[1:-1]) if string[0] == '"' else string[1:-1]


def _tokens(branch: Branch) -> list[Token]:
    if isinstance(branch, Token):
        return [branch]
    return [token for child in branch.children if child is not None for token in _tokens(child)]
