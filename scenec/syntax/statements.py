"""The parse tree of one line to a statement."""

from __future__ import annotations

import re
from typing import Any, cast

from lark import Token, Tree

from scenec import lexicon
from scenec.diagnostics import Diagnostic, SceneError, Source, Span, did_you_mean, error
from scenec.ir import (
    ATTRIBUTE_KEYS,
    BLENDS,
    FACINGS,
    FRAME_PLACES,
    SEASONS,
    STYLES,
    TIMES,
    WEATHERS,
    Absence,
    Attribute,
    Object,
    Option,
    OptionKey,
    Place,
    Ref,
    Relation,
    Statement,
)
from scenec.relations import RELATIONS

FORMAT_VERSION = 1
KEYWORDS = ("scene", "canvas", "seed", "style", "time", "weather", "season", "use", "background", "region", "setting",
            "blend", "object", "no", "prefer")  # fmt: skip
CHOICES = {"style": STYLES, "blend": BLENDS, "time": TIMES, "weather": WEATHERS, "season": SEASONS}
PINS = ("count", "name", "arrange", "place", "facing", "at", "height", "visible", "asset", "blend")

_PIN_CHOICES = {"arrange": ("row",), "facing": FACINGS, "blend": BLENDS}
_SPELLINGS = {"colour": "color", "centre": "center", "middle": "center"}
_RELATION_WORDS = sorted(
    ((tuple(words.split()), kind.name) for kind in RELATIONS.values() for words in (kind.name, *kind.other_words)),
    key=lambda entry: -len(entry[0]),
)
_RELATION_STARTS = {words[0] for words, _ in _RELATION_WORDS}

Branch = Any  # a Tree or a Token, as the grammar has it


class LineReader:
    """Reads one line. Mistakes that leave the rest readable gather in `mistakes`; the others are raised."""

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

    def read(self, line: Tree[Token]) -> tuple[Statement | None, str]:
        tree, comment = cast(list[Branch], line.children)
        remark = comment.rstrip() if comment else ""
        if tree is None:
            return None, remark
        end = len(self.text[: comment.start_pos if comment else None].rstrip())
        span = self.at(self.whole.start - self.offset, end)
        return getattr(self, f"_{tree.data}")(span, *tree.children), remark

    def _version(self, _: Span, number: Token) -> None:
        if float(number) != FORMAT_VERSION:
            message = f"this file is in scene format {number}, but this scenec reads format {FORMAT_VERSION}"
            raise SceneError(error(self.span(number), message, "a newer format needs a newer scenec"))

    def _canvas(self, span: Span, width: Token, height: Token) -> Option:
        return Option("canvas", (self._whole_number(width), self._whole_number(height)), span=span)

    def _seed(self, span: Span, number: Token) -> Option:
        return Option("seed", self._whole_number(number), span=span)

    def _choice(self, span: Span, keyword: Token, word: Token) -> Option:
        key = keyword.lower()
        return Option(cast(OptionKey, key), self._one_of(key, word, CHOICES[key]), span=span)

    def _reference(self, span: Span, keyword: Token, string: Token) -> Option:
        return Option(cast(OptionKey, keyword.lower()), _unquoted(string), span=span)

    def _absence(self, span: Span, noun: Branch) -> Absence:
        return Absence(_singular(_words(noun)), span=span)

    def _place(self, span: Span, keyword: Token, name: Branch, noun: Branch, attributes: Branch) -> Place:
        looks, _ = self._attributes(attributes, pins=())
        kind: Any = keyword.lower()
        return Place(kind, _words(name), _words(noun or name), looks, span=span)

    def _object(self, span: Span, name: Token, noun: Branch, attributes: Branch) -> Object:
        looks, pins = self._attributes(attributes, PINS)
        written = _words(noun)
        if not written:
            raise SceneError(error(self.span(noun), "the noun is empty", "write, for example: object cat1: cat"))
        if _singular(written) != written:
            pins.setdefault("count", "some")
        return Object(_words(name), _singular(written), looks, **pins, span=span)

    def _attributes(self, tree: Branch, pins: tuple[str, ...]) -> tuple[tuple[Attribute, ...], dict[str, Any]]:
        looks: set[Attribute] = set()
        pinned: dict[str, Any] = {}
        for item in tree.children if tree else ():
            value = item.children[-1]
            key = _words(item.children[0]) if item.data == "keyed" else lexicon.attribute_key(_words(value))
            key = _SPELLINGS.get(key, key)
            try:
                if key in pins:
                    pinned[key] = self._pin(key, value, pinned)
                elif key and key not in ATTRIBUTE_KEYS:
                    known = (*ATTRIBUTE_KEYS, *pins)
                    hints = did_you_mean(key, known) or (f"use one of {', '.join(known)}, or the word with no key",)
                    raise SceneError(error(self.span(item.children[0]), f"unknown attribute '{key}'", *hints))
                elif value.data == "numbers" or not _words(value):
                    raise SceneError(error(self.span(value), f"expected a word for {key or 'the attribute'}"))
                else:
                    looks.add(Attribute(key, _words(value), span=self.span(value)))
            except SceneError as problem:
                self.mistakes += problem.diagnostics
        return tuple(looks), pinned

    def _pin(self, key: str, value: Branch, earlier: dict[str, Any]) -> Any:
        if key == "place":
            return tuple(sorted({*earlier.get(key, ()), self._one_of(key, value, FRAME_PLACES)}))
        if key in earlier:
            raise SceneError(error(self.span(value), f"'{key}' is given twice", "keep one"))
        if key == "count":
            if value.data == "numbers" and len(value.children) == 1:
                return self._whole_number(value.children[0])
            if _words(value) not in ("some", "many"):
                raise SceneError(error(self.span(value), "count is a number in digits, 'some' or 'many'"))
            return _words(value)
        if key in ("name", "asset"):
            return _unquoted(value.children[0]) if value.data == "string" else " ".join(value.children)
        if key in _PIN_CHOICES:
            return self._one_of(key, value, _PIN_CHOICES[key])
        example = "at: 20% 85%" if key == "at" else f"{key}: 40%"
        span = self.span(value)
        marked = re.match(r"\s*%", self.text[span.end - self.offset :]) and span.text.count("%") == (key == "at")
        if value.data != "numbers" or len(value.children) != example.count("%") or not marked:
            raise SceneError(error(span, f"'{key}' is in percent", f"write, for example, {example}"))
        numbers = tuple(map(float, value.children))
        return numbers if key == "at" else numbers[0]

    def _one_of(self, key: str, value: Branch, choices: tuple[str, ...]) -> str:
        word = _SPELLINGS.get(_words(value), _words(value))
        if word not in choices:
            hints = (*did_you_mean(word, choices), f"{key} is one of: {', '.join(choices)}")
            raise SceneError(error(self.span(value), f"unknown {key} '{word}'", *hints))
        return word

    def _whole_number(self, number: Token) -> int:
        if not number.isdigit():
            raise SceneError(error(self.span(number), f"expected a whole number, found {number}"))
        return int(number)

    def _relation(self, span: Span, prefer: Token | None, first: Branch, verb: Token | None, rest: Branch) -> Relation:
        if verb is not None:
            before, name, after = first.children, " ".join(_unquoted(verb).lower().split()), rest.children
            if not name:
                raise SceneError(error(self.span(verb), "the verb is empty"))
        else:
            before, name, after = self._split_at_relation(first.children)
        negated = len(before) > 1 and _words(before[-1]) == "not"
        before = before[: len(before) - negated]
        if len(before) > 1 and _words(before[-1]) in ("is", "are"):
            before = before[:-1]
        second = None
        if name == "between" and verb is None:
            middle = next((i for i in range(1, len(after) - 1) if _words(after[i]) == "and"), None)
            if middle is None:
                raise SceneError(error(span, "'between' needs two things", "write: cat1 between dog1 and chair1"))
            after, second = after[:middle], self._ref(after[middle + 1 :])
        subject, other = self._ref(before), self._ref(after)
        return Relation(subject, name, other, second, verb is not None, negated, prefer is not None, span=span)

    def _split_at_relation(self, terms: list[Branch]) -> tuple[list[Branch], str, list[Branch]]:
        words = [term.children[0].lower() for term in terms]
        for start in (i for i in range(1, len(words)) if words[i] in _RELATION_STARTS):
            for phrase, name in _RELATION_WORDS:
                end = start + len(phrase)
                if tuple(words[start:end]) != phrase:
                    continue
                if end == len(words):
                    raise SceneError(error(self.span(terms[-1]), f"expected a name after '{' '.join(phrase)}'"))
                return terms[:start], name, terms[end:]
        keyword = did_you_mean(words[0], KEYWORDS) if not words[0][-1].isdigit() else ()
        if len(words) < 3 or keyword:
            hints = keyword or ("a line declares something (object cat1: cat) or relates two things (cat1 on chair1)",)
            raise SceneError(error(self.span(terms[0]), f"'{words[0]}' does not start a statement", *hints))
        middle = " ".join(words[1:-1])
        wordings = {" ".join(phrase): name for phrase, name in _RELATION_WORDS}
        hints = did_you_mean(middle, wordings) or (f"the relations are: {', '.join(RELATIONS)}",)
        quoting = f'any other verb goes in quotes: {words[0]} "{middle}" {words[-1]}'
        raise SceneError(error(self.span(terms[1], terms[-2]), f"unknown relation '{middle}'", *hints, quoting))

    def _ref(self, terms: list[Branch]) -> Ref:
        span = self.span(terms[0], terms[-1])
        if any(term.children[1] for term in terms[:-1]):
            raise SceneError(error(span, f"expected one name, found '{span.text}'"))
        name, members = " ".join(_words(term.children[0]) for term in terms), terms[-1].children[1]
        if members is None:
            return Ref(name, span=span)
        low, high = members.children
        return Ref(name, (self._whole_number(low), self._whole_number(high or low)), span=span)


def _tokens(branch: Branch) -> list[Token]:
    if isinstance(branch, Token):
        return [branch]
    return [token for child in branch.children if child is not None for token in _tokens(child)]


def _words(branch: Branch) -> str:
    text = " ".join(_unquoted(token) if token.type == "STRING" else token for token in _tokens(branch))
    return " ".join(text.lower().replace("’", "'").split())


def _unquoted(string: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", string[1:-1]) if string[0] == '"' else string[1:-1]


def _singular(noun: str) -> str:
    return lexicon.singular(noun) if noun.endswith(("s", "men", "people", "children", "geese", "mice")) else noun
