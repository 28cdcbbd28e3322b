"""Reading numbers that may be given as a range: `blur 0..1.5`, `height: 10%..40%`."""

from __future__ import annotations

from typing import cast

from scenec.base.diagnostics import SceneError, Span, did_you_mean, error
from scenec.ir import AMOUNTS, PIN_AMOUNTS, VIEWS, Option, OptionKey, Spread
from scenec.syntax.line import Branch, Line, words


def read_amount(line: Line, span: Span, keyword: Branch, value: Branch) -> Option:
    key = words(keyword)
    if key not in AMOUNTS:
        hints = did_you_mean(key, (*AMOUNTS, "canvas", "scene", "seed")) or (f"those are {', '.join(AMOUNTS)}",)
        raise SceneError(error(line.span(keyword), f"'{key}' is no setting that takes a number", *hints))
    return Option(cast(OptionKey, key), amount_of(line, key, value), span=span)


def read_view(line: Line, span: Span, terms: Branch) -> Option | None:
    """Return None for any other words. `view` is no keyword, since an object may be called so."""
    if len(terms.children) != 2 or words(terms.children[0]) != "view":
        return None
    return Option("view", line.listed_word("view", terms.children[1], VIEWS), span=span)


def amount_of(line: Line, key: str, value: Branch) -> float | Spread:
    """Return a number or a range, which has a percent sign if and only if its key is in percent."""
    unit, span = (AMOUNTS | PIN_AMOUNTS)[key].unit, line.span(value)
    is_marked = line.text[span.end - line.offset :].lstrip().startswith("%")
    if len(value.children) != {"numbers": 1, "range": 2}.get(value.data) or is_marked != bool(unit):
        message = f"'{key}' is in percent" if unit else f"'{key}' is a plain number"
        raise SceneError(error(span, message, f"write, for example, {key}{':' * (key not in AMOUNTS)} 40{unit}"))
    low, high = float(value.children[0]), float(value.children[-1])
    if low > high:
        raise SceneError(error(span, "a range has its lower number first", f"write {high:g}{unit}..{low:g}{unit}"))
    return low if low == high else Spread(low, high)
