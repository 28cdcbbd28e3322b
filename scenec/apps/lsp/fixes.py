"""Hints as edits. A hint that only advises, or only gives an example, has none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from scenec.apps.lsp.analysis import Analysis
from scenec.apps.lsp.names import rename
from scenec.base.diagnostics import Diagnostic, Fixable, Span
from scenec.ir.groups import group_name
from scenec.knowledge import lexicon
from scenec.syntax.editing.pins import CannotEdit, declaration_edit
from scenec.syntax.editing.saved import Edit
from scenec.syntax.editing.tokens import line_at, phrase
from scenec.syntax.printer import quoted


class Fix(NamedTuple):
    title: str
    edits: list[Edit]


def fixes(analysis: Analysis, diagnostic: Diagnostic) -> Iterator[Fix]:
    """A fix for each of the diagnostic's hints that can be applied to this file."""
    if diagnostic.span.source.name != analysis.source.name:
        return
    for hint in (hint for hint in diagnostic.hints if isinstance(hint, Fixable)):
        if hint.remedy == "respell":
            if edit := _respelling(analysis, diagnostic.span, *hint.words):
                yield Fix(f"Change to '{edit.text}'", [edit])
        elif not analysis.is_english and (fix := _fix_of_statement(analysis, diagnostic.span, hint)):
            yield fix


def _fix_of_statement(analysis: Analysis, span: Span, hint: Fixable) -> Fix | None:
    """The edit to a .scene file that a hint asks for, if it can be made."""
    line = line_at(analysis.source, span.start)
    match hint.remedy, hint.words:
        case "declare", (name, declaration):
            edits = [declaration_edit(analysis.source, name, declaration, span.start)]
            if " " in (used := group_name(span.text).rstrip()):  # an object's name is one word
                edits.append(Edit(span.start, span.start + len(used), name))
            return Fix(f"Declare it: {declaration}", edits)
        case "add keyword", (keyword,):
            return Fix(f"Start the line with '{keyword}'", [Edit(span.start, span.start, f"{keyword} ")])
        case "quote", _:
            return Fix(f"Make it a verb: {quoted(span.text)}", [Edit(span.start, span.end, quoted(span.text))])
        case "change keyword", (keyword,):
            return Fix(f"Make it a {keyword}", [Edit(line.code[0].start, line.code[0].end, keyword)])
        case "rename", (name,) if line.name:
            with suppress(CannotEdit):
                return Fix(f"Rename to '{name}'", rename(analysis, line.name[0].start, name))
    return None


def _respelling(analysis: Analysis, span: Span, wrong: str, right: str) -> Edit | None:
    """The edit that replaces the wrong word, since the span may be a whole statement."""
    nouns = [] if analysis.is_english else line_at(analysis.source, span.start).nouns
    for noun in (noun for noun in nouns if span.start <= noun[0].start < span.end):
        if wrong in (phrase(noun), lexicon.singular(phrase(noun))):
            return Edit(noun[0].start, noun[-1].end, right if phrase(noun) == wrong else lexicon.plural(right))
    pattern = r"(?<![\w-])" + r"\s+".join(map(re.escape, wrong.split())) + r"(?![\w-])"
    if found := list(re.finditer(pattern, span.text, re.IGNORECASE)):
        capital = analysis.is_english and found[-1][0][0].isupper()
        text = right[0].upper() + right[1:] if capital else right
        return Edit(span.start + found[-1].start(), span.start + found[-1].end(), text)
    return None
