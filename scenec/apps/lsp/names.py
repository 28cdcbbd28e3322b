"""Where each name is declared and used, and renaming one."""

from __future__ import annotations

import unicodedata
from typing import NamedTuple

from scenec.apps.lsp.analysis import Analysis
from scenec.base.diagnostics import Source
from scenec.base.records import replace
from scenec.ir import Place, refs_of
from scenec.ir.groups import group_name
from scenec.knowledge import lexicon
from scenec.knowledge.places import region_name
from scenec.syntax.editing.pins import CannotEdit
from scenec.syntax.editing.saved import Edit, SavedText
from scenec.syntax.editing.tokens import TokenLine, line_at, phrase
from scenec.syntax.statements import KEYWORDS


class Mention(NamedTuple):
    name: str
    start: int
    end: int
    declares: bool


def mentions(analysis: Analysis) -> list[Mention]:
    """Every declaration and use of a name, in the file's order. Only the parser can tell which words are uses."""
    found = [Mention(phrase(ln.name), ln.name[0].start, ln.name[-1].end, True) for ln in analysis.lines if ln.name]
    for ref in (ref for statement in analysis.scene.statements for ref in refs_of(statement)):
        name = group_name(ref.span.text).rstrip()
        found.append(Mention(ref.id, ref.span.start, ref.span.start + len(name), False))
    return sorted(found, key=lambda mention: mention.start)


def mention_at(analysis: Analysis, offset: int) -> Mention | None:
    return next((mention for mention in mentions(analysis) if mention.start <= offset <= mention.end), None)


def same_name_as(analysis: Analysis, offset: int) -> list[Mention]:
    """Every mention of the name at this offset."""
    chosen = mention_at(analysis, offset)
    return [mention for mention in mentions(analysis) if chosen and mention.name == chosen.name]


def rename(analysis: Analysis, offset: int, new: str) -> list[Edit]:
    """The edits that rename the name at this offset. Raises CannotEdit if the scene's meaning would change."""
    found, new = same_name_as(analysis, offset), unicodedata.normalize("NFC", new.strip())
    if not found:
        raise CannotEdit("there is no name here")
    old, declarations = found[0].name, [mention for mention in found if mention.declares]
    if len(declarations) != 1:
        raise CannotEdit(f"'{old}' is {'declared twice' if declarations else 'not declared'}, so it cannot be renamed")
    declaration = line_at(analysis.source, declarations[0].start)
    name = _free_name(analysis, old, new, one_word=declaration.keyword == "object")
    for mistake in analysis.parsed[1]:
        line = line_at(analysis.source, mistake.span.start)
        if not line.name and f" {old} " in f" {phrase(line.code)} ":
            raise CannotEdit(f"line {mistake.span.line} uses '{old}' but has a mistake; mend it first")

    edits = [Edit(mention.start, mention.end, new) for mention in found]
    place = analysis.scene.by_id.get(old)
    if isinstance(place, Place) and name != old:
        if place.kind == "region" and region_name(replace(place, id=name)) != region_name(place):
            raise CannotEdit(f"as '{name}' this would be another kind of region")
        if not declaration.nouns:  # its name was its noun too
            edits[found.index(declarations[0])] = Edit(*declarations[0][1:3], f"{new}: {old}")

    source = analysis.source
    after = Analysis(Source(source.name, SavedText(source.text, source).edited(edits).decode()))
    if [m.name for m in mentions(after)] != [name if m.name == old else m.name for m in mentions(analysis)]:
        raise CannotEdit(f"'{new}' would be read as part of a statement, not as a name")
    return edits


def _free_name(analysis: Analysis, old: str, new: str, one_word: bool) -> str:
    """The new name as the parser would read it. Raises CannotEdit if it is no name, or is taken."""
    tokens = TokenLine(0, new).tokens
    name = phrase(tokens)
    if not tokens or "\n" in new or any(token.kind != "word" for token in tokens) or (one_word and len(tokens) > 1):
        raise CannotEdit(f"'{new}' is not a name, which is a word that starts with a letter")
    if tokens[0].word in (*KEYWORDS, "not"):
        raise CannotEdit(f"'{tokens[0].word}' is a keyword, not a name")
    if name != old and any(mention.name == name for mention in mentions(analysis)):
        raise CannotEdit(f"something is already called '{name}'")
    if one_word and name in lexicon.REGIONS:
        raise CannotEdit(f"'{name}' is the name of a region")
    return name
