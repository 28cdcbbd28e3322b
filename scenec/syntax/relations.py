"""Reading a relation. Its words and the names around it may all be several words long."""

from __future__ import annotations

from itertools import groupby

from lark import Token

from scenec.base.diagnostics import SceneError, Span, did_you_mean, error, fixable
from scenec.ir import PREPOSITIONS, Ref, Relation, one_of
from scenec.ir.actions import with_third
from scenec.knowledge.relations import RELATIONS
from scenec.syntax.line import KEYWORDS, Branch, Line, lower_case, unquoted, words

_WORDINGS = {phrase: kind.name for kind in RELATIONS.values() for phrase in (kind.name, *kind.other_words)}
_WITH_TWO_OBJECTS = frozenset(kind.name for kind in RELATIONS.values() if kind.takes_two)
_LONGEST = max(len(phrase.split()) for phrase in _WORDINGS)


def read_relation(
    line: Line, span: Span, prefer: Token | None, first: Branch, verb: Token | None, rest: Branch
) -> Relation:
    """Return the relation on a line. With a quoted `verb`, `first` and `rest` are its two sides."""
    if verb is None:
        before, name, after = _split(line, first.children)
    else:
        before, name, after = first.children, " ".join(lower_case(unquoted(verb)).split()), rest.children
        if not name:
            raise SceneError(error(line.span(verb), "the verb is empty"))
    negated = len(before) > 1 and words(before[-1]) == "not"
    before = before[: len(before) - negated]
    if len(before) > 1 and words(before[-1]) in ("is", "are"):
        before = before[:-1]
    second = None
    roles = [(i, word) for i in range(1, len(after)) for word in PREPOSITIONS if verb and words(after[i]) == word]
    if roles:
        (middle, word), *more = roles
        if more or middle == len(after) - 1:
            hint = 'write: man1 "giving" book1 to girl1, or: man1 "cutting" apple1 with knife1; for both, two lines'
            raise SceneError(error(span, f"expected one name after '{word}'", hint))
        done = Relation(
            read_ref(line, before), name, read_ref(line, after[:middle]), None, True, negated, bool(prefer), span=span
        )
        return with_third(done, word, read_ref(line, after[middle + 1 :]))
    if name in _WITH_TWO_OBJECTS and verb is None:
        end = next((i for i in range(1, len(after) - 1) if words(after[i]) == "and"), None)
        if end is None:
            raise SceneError(error(span, f"'{name}' needs two things", f"write: cat1 {name} dog1 and chair1"))
        after, second = after[:end], read_ref(line, after[end + 1 :])
    return Relation(
        read_ref(line, before),
        name,
        read_ref(line, after),
        second,
        verb is not None,
        negated,
        prefer is not None,
        span=span,
    )


def _wording_at(texts: list[str], start: int) -> tuple[str, int] | None:
    """Return the relation whose words start here, and where they end."""
    ends = range(min(start + _LONGEST, len(texts)), start, -1)
    return next(((_WORDINGS[p], end) for end in ends if (p := " ".join(texts[start:end])) in _WORDINGS), None)


def _split(line: Line, terms: list[Branch]) -> tuple[list[Branch], str, list[Branch]]:
    """Return the terms before the relation's words, the relation, and the terms after."""
    texts = [words(term) for term in terms]
    for start in range(1, len(texts)):
        if found := _wording_at(texts, start):
            names, end = [found[0]], found[1]
            while texts[end : end + 1] == ["|"] and (found := _wording_at(texts, end + 1)):
                names, end = [*names, found[0]], found[1]
            if end == len(texts):
                raise SceneError(error(line.span(terms[-1]), f"expected a name after '{' '.join(texts[start:])}'"))
            if len(names) > 1 and (unfit := _WITH_TWO_OBJECTS.intersection(names)):
                span = line.span(terms[start], terms[end - 1])
                raise SceneError(error(span, f"'{min(unfit)}' cannot be one of a choice"))
            return terms[:start], one_of(names), terms[end:]
    keyword = did_you_mean(texts[0], KEYWORDS) if not texts[0][-1].isdigit() else ()
    if len(texts) < 3 or keyword:
        hints = keyword or ("a line declares something (object cat1: cat) or relates two things (cat1 on chair1)",)
        raise SceneError(error(line.span(terms[0]), f"'{texts[0]}' does not start a statement", *hints))
    middle = " ".join(texts[1:-1])[:60]
    hints = did_you_mean(middle, _WORDINGS) or (f"the relations are: {', '.join(RELATIONS)}",)
    quoting = fixable(f'any other verb goes in quotes: {texts[0]} "{middle}" {texts[-1]}', "quote")
    raise SceneError(error(line.span(terms[1], terms[-2]), f"unknown relation '{middle}'", *hints, quoting))


def read_ref(line: Line, terms: list[Branch]) -> Ref:
    span = line.span(terms[0], terms[-1])
    options = [list(group) for is_bar, group in groupby(terms, lambda term: isinstance(term, Token)) if not is_bar]
    bars = len(terms) - sum(map(len, options))
    if len(options) != bars + 1 or any(
        term.children[1] for option in options for term in option[: None if bars else -1]
    ):
        raise SceneError(error(span, f"expected one name, found '{span.text}'"))
    name = one_of(" ".join(words(term.children[0]) for term in option) for option in options)
    if (members := terms[-1].children[1]) is None:
        return Ref(name, span=span)
    low, high = members.children
    return Ref(name, (line.whole_number(low), line.whole_number(high or low)), span=span)
