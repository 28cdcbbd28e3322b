"""The parse tree of one line to a statement."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from lark import Token, Tree

from scenec.base.diagnostics import SceneError, Span, error
from scenec.base.records import replace
from scenec.ir import (
    BLENDS,
    LICENCES,
    PINS,
    PLAIN_BACKGROUNDS,
    SEASONS,
    STYLES,
    TIMES,
    WEATHERS,
    Absence,
    Choice,
    Object,
    Option,
    OptionKey,
    Place,
    Statement,
    options_of,
)
from scenec.syntax.amounts import read_amount, read_view
from scenec.syntax.attributes import read_attributes
from scenec.syntax.line import KEYWORDS, Branch, Line, unquoted, varying, words
from scenec.syntax.nouns import plain_noun
from scenec.syntax.quotations import read_quotation
from scenec.syntax.relations import read_relation

__all__ = ["CHOICES", "FORMAT_VERSION", "KEYWORDS", "PINS", "read_line"]

FORMAT_VERSION = 1
CHOICES = {"style": STYLES, "blend": BLENDS, "licence": LICENCES, "time": TIMES, "weather": WEATHERS, "season": SEASONS}


def read_line(line: Line, tree: Tree[Token]) -> tuple[Statement | None, str]:
    """Return the statement, and the comment at the end of the line."""
    statement, comment = cast(list[Branch], tree.children)
    remark = comment.rstrip() if comment else ""
    if statement is None:
        return None, remark
    span = line.at(line.whole.start - line.offset, len(line.text[: comment.start_pos if comment else None].rstrip()))
    return _READERS[statement.data](line, span, *statement.children), remark


def _version(line: Line, _: Span, number: Token) -> None:
    if float(number) != FORMAT_VERSION:
        message = f"this file is in scene format {number}, but this scenec reads format {FORMAT_VERSION}"
        raise SceneError(error(line.span(number), message, "a newer format needs a newer scenec"))


def _canvas(line: Line, span: Span, width: Token, height: Token) -> Option:
    return Option("canvas", (line.whole_number(width), line.whole_number(height)), span=span)


def _seed(line: Line, span: Span, number: Token) -> Option:
    return Option("seed", line.whole_number(number), span=span)


def _choice(line: Line, span: Span, keyword: Token, word: Branch) -> Option:
    key = keyword.type.lower()
    value = line.listed_word(key, word, CHOICES[key])
    if key in ("style", "licence") and isinstance(value, Choice):
        raise SceneError(error(line.span(word), f"the {key} cannot vary"))
    return Option(cast(OptionKey, key), value, span=span)


def _reference(_: Line, span: Span, keyword: Token, string: Token) -> Option:
    return Option(cast(OptionKey, keyword.type.lower()), unquoted(string), span=span)


def _plain(line: Line, span: Span, _: Token, word: Token) -> Option:
    if words(word) not in PLAIN_BACKGROUNDS:
        hint = f'write {" or ".join(PLAIN_BACKGROUNDS)}, or a name in quotes: background "starter/meadow-1"'
        raise SceneError(error(line.span(word), f"unknown background '{word}'", hint))
    return Option("background", words(word), span=span)


def _absence(line: Line, span: Span, noun: Branch) -> Absence:
    return Absence(_noun(line, noun), span=span)


def _place(line: Line, span: Span, keyword: Token, name: Branch, noun: Branch, attributes: Branch) -> Place:
    kind: Any = keyword.type.lower()
    looks, _ = read_attributes(line, attributes, with_pins=False)
    return Place(kind, varying(name), _noun(line, noun or name, words), looks, span=span)


def _object(line: Line, span: Span, name: Token, noun: Branch, attributes: Branch) -> Object:
    looks, pins = read_attributes(line, attributes, with_pins=True)
    read = _noun(line, noun, _noun_or_class)
    if read != varying(noun, lambda option: _noun_or_class(option, words)):
        pins.setdefault("count", "some")
    return Object(words(name), read, looks, **pins, span=span)


def _optional(line: Line, span: Span, declaration: Branch) -> Object:
    return replace(_object(line, span, *declaration.children), optional=True)


def _relation(
    line: Line, span: Span, prefer: Token | None, first: Branch, verb: Token | None, rest: Branch
) -> Statement:
    view = None if prefer or verb else read_view(line, span, first)
    return view or read_relation(line, span, prefer, first, verb, rest)


def _singular(branch: Branch) -> str:
    return plain_noun(words(branch))[0]


def _noun_or_class(branch: Branch, read: Callable[[Branch], str] = _singular) -> str:
    """What is in quotes may be the name of a user's class, so it stays as it is."""
    return unquoted(branch.children[0]) if getattr(branch, "data", "") == "string" else read(branch)


def _noun(line: Line, branch: Branch, read: Callable[[Branch], str] = _singular) -> str:
    if not all(options_of(varying(branch))):
        raise SceneError(error(line.span(branch), "the noun is empty"))
    return varying(branch, read)


_READERS: dict[str, Callable[..., Statement | None]] = {
    "version": _version,
    "canvas": _canvas,
    "seed": _seed,
    "choice": _choice,
    "reference": _reference,
    "plain": _plain,
    "absence": _absence,
    "place": _place,
    "object": _object,
    "optional": _optional,
    "relation": _relation,
    "amount": read_amount,
    "quotation": read_quotation,
}
