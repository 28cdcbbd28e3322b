"""Errors and warnings that point into the file the user wrote."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import Literal

from msgspec import Struct


class Source(Struct, frozen=True, dict=True):
    """A decoded input. Its lines end in a plain newline."""

    name: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a character, both from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def span(self, start: int = 0, end: int = 0) -> Span:
        return Span(self, start, end)


class Span(Struct, frozen=True):
    """The characters `source.text[start:end]`."""

    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.position(self.start)[1]

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def __repr__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


NOWHERE = Source("<scene>", "").span()


Remedy = Literal["respell", "declare", "add keyword", "quote", "change keyword", "rename"]


class Fixable(str):
    """A hint that an editor can apply: its text, with the kind of edit and the words to write."""

    __slots__ = ("remedy", "words")
    remedy: Remedy
    words: tuple[str, ...]


def fixable(text: str, remedy: Remedy, *words: str) -> Fixable:
    hint = Fixable(text)
    hint.remedy, hint.words = remedy, words
    return hint


def respelling(wrong: str, right: str) -> Fixable:
    return fixable(f"did you mean '{right}'?", "respell", wrong, right)


class Diagnostic(Struct, frozen=True):
    severity: Literal["error", "warning"]
    span: Span
    message: str
    hints: tuple[str, ...] = ()
    related: tuple[Span, ...] = ()  # other lines that take part, as in a contradiction
    is_omission: bool = False  # something cannot be drawn, and --allow-missing would leave it out


def error(span: Span, message: str, *hints: str, related: Iterable[Span] = ()) -> Diagnostic:
    return Diagnostic("error", span, message, hints, tuple(related))


def omission(span: Span, message: str, *hints: str) -> Diagnostic:
    """The last hint tells of --allow-missing."""
    return Diagnostic("error", span, message, hints, is_omission=True)


def warning(span: Span, message: str, *hints: str) -> Diagnostic:
    return Diagnostic("warning", span, message, hints)


class SceneError(Exception):
    """A stage cannot go on. Holds everything that it found, warnings included."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(f"{d.span!r}: {d.severity}: {d.message}" for d in self.diagnostics)


def raise_on_error(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Return the diagnostics if all are warnings."""
    found = tuple(diagnostics)
    if any(diagnostic.severity == "error" for diagnostic in found):
        raise SceneError(*found)
    return found


def did_you_mean(word: str, choices: Iterable[str]) -> tuple[str, ...]:
    """A hint that names the nearest choice, or no hint when none is near."""
    from difflib import get_close_matches

    return tuple(respelling(word, match) for match in get_close_matches(word.lower(), list(choices), n=1))
