"""Reading what stands in the brackets of a declaration."""

from __future__ import annotations

import re
from functools import partial
from typing import Any

from scenec.base import limits
from scenec.base.diagnostics import SceneError, did_you_mean, error
from scenec.ir import (
    ARRANGEMENTS,
    ATTRIBUTE_KEYS,
    BLENDS,
    FACINGS,
    FRAME_PLACES,
    MEMBERS_AT,
    PIN_AMOUNTS,
    PINS,
    ROLES,
    Attribute,
    Between,
    Count,
    options_of,
)
from scenec.knowledge import lexicon
from scenec.syntax.amounts import amount_of
from scenec.syntax.line import SPELLINGS, Branch, Line, unquoted, varying, words

_LISTED = {"arrange": ARRANGEMENTS, "facing": FACINGS, "blend": BLENDS, "role": ROLES}
_CLOCK_TIME = re.compile(r"(?P<hour>[01]?[0-9]|2[0-4])(?:[:.](?P<minute>[0-5][0-9]))?")


def read_attributes(line: Line, tree: Branch, with_pins: bool) -> tuple[tuple[Attribute, ...], dict[str, Any]]:
    """Return the looks, and the pins as fields of an Object."""
    looks: list[Attribute] = []
    pinned: dict[str, Any] = {}
    pins = PINS if with_pins else ()
    for item in tree.children if tree else ():
        value = item.children[-1]
        key = words(item.children[0]) if item.data != "bare" else _key_of(varying(value))
        key = SPELLINGS.get(key, key)
        try:
            if item.data == "of_member":
                pinned[MEMBERS_AT] = _members_at(line, item, pinned.get(MEMBERS_AT, ()), with_pins)
            elif key in pins:
                pinned[key] = _pin(line, key, value, pinned)
            elif key and key not in ATTRIBUTE_KEYS:
                known = (*ATTRIBUTE_KEYS, *pins)
                hints = did_you_mean(key, known) or (f"use one of {', '.join(known)}, or the word with no key",)
                raise SceneError(error(line.span(item.children[0]), f"unknown attribute '{key}'", *hints))
            elif value.data in ("numbers", "range") or not all(options_of(varying(value))):
                raise SceneError(error(line.span(value), f"expected a word for {key or 'the attribute'}"))
            else:
                looks.append(Attribute(key, varying(value), span=line.span(value)))
        except SceneError as problem:
            line.mistakes += problem.diagnostics
    return tuple(looks), pinned


def _key_of(value: str) -> str:
    keys = {lexicon.attribute_key(word) for word in options_of(value)}
    return keys.pop() if len(keys) == 1 else ""


def _pin(line: Line, key: str, value: Branch, earlier: dict[str, Any]) -> Any:
    if key == "place":
        return tuple(sorted({*earlier.get(key, ()), line.listed_word(key, value, FRAME_PLACES)}))
    if key in earlier:
        raise SceneError(error(line.span(value), f"'{key}' is given twice", "keep one"))
    if key == "count":
        return _count(line, value)
    if key in ("name", "asset"):
        return varying(value, _as_written)
    if key in ("text", "time"):
        return varying(value, partial(_text if key == "text" else _time, line))
    if key in _LISTED:
        return line.listed_word(key, value, _LISTED[key])
    return amount_of(line, key, value) if key in PIN_AMOUNTS else _point(line, value)


def _members_at(line: Line, item: Branch, earlier: tuple[Any, ...], with_pins: bool) -> tuple[Any, ...]:
    key, members, value = item.children
    if words(key) != "at" or not with_pins or members.children[1] is not None:
        message = "only 'at' can be given for one member of a group"
        raise SceneError(error(line.span(key), message, "write, for example, at[2]: 20% 85%"))
    member = line.whole_number(members.children[0])
    if member in dict(earlier):
        raise SceneError(error(line.span(value), f"'at[{member}]' is given twice", "keep one"))
    return tuple(sorted((*earlier, (member, _point(line, value)))))


def _point(line: Line, value: Branch) -> tuple[float, ...]:
    span = line.span(value)
    marked = re.match(r"\s*%", line.text[span.end - line.offset :]) and span.text.count("%") == 1
    if value.data != "numbers" or len(value.children) != 2 or not marked:
        raise SceneError(error(span, "'at' is in percent", "write, for example, at: 20% 85%"))
    return tuple(map(float, value.children))


def _as_written(value: Branch) -> str:
    return unquoted(value.children[0]) if value.data == "string" else " ".join(value.children)


def _text(line: Line, value: Branch) -> str:
    text = " ".join(_as_written(value).split())
    if value.data == "range" or not text or not text.isprintable():
        raise SceneError(error(line.span(value), "expected some text in quotes", 'write, for example, text: "STOP"'))
    if len(text) > limits.WRITTEN_TEXT:
        message = f"the text has {len(text)} characters; the limit is {limits.WRITTEN_TEXT}"
        raise SceneError(error(line.span(value), message, "shorten it"))
    return text


def _time(line: Line, value: Branch) -> str:
    found = _CLOCK_TIME.fullmatch(_as_written(value).strip())
    if found is None:
        raise SceneError(error(line.span(value), "expected a time of day", 'write, for example, time: "4:30"'))
    return f"{int(found['hour'])}:{found['minute'] or '00'}"


def _count(line: Line, value: Branch) -> Count:
    if value.data == "range":
        low, high = map(line.whole_number, value.children)
        if low > high:
            raise SceneError(error(line.span(value), "a range has its lower number first", f"write {high}..{low}"))
        return low if low == high else Between(low, high)
    if value.data == "numbers" and len(value.children) == 1:
        return line.whole_number(value.children[0])
    if words(value) not in ("some", "many"):
        raise SceneError(error(line.span(value), "count is a number in digits, a range such as 2..5, 'some' or 'many'"))
    return "some" if words(value) == "some" else "many"
