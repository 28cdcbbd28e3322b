"""Sources and diagnostics as the page shows them.

Lines arrive cut into pieces, since offsets would not survive the trip: JavaScript counts in UTF-16.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from scenec.base.diagnostics import Diagnostic, Source, Span
from scenec.base.records import replace
from scenec.ir import Lettering, Object, Option, Place, Relation, Scene, Statement, refs_of
from scenec.syntax.editing.pins import BACKGROUND
from scenec.syntax.editing.tokens import key_of, token_lines
from scenec.syntax.statements import KEYWORDS

Json = dict[str, Any]


class _Mark(NamedTuple):
    start: int
    end: int
    style: str = ""
    owners: tuple[str, ...] = ()


def listing(source: Source, is_english: bool, scene: Scene, diagnostics: Sequence[Diagnostic]) -> Json:
    """Each line, and in English each phrase, names the objects that it is about."""
    statements = [s for s in scene.statements if s.span.source.name == source.name]
    marks = [_Mark(s.span.start, s.span.end, owners=_owners(s, scene)) for s in statements]
    marks += [_Mark(d.span.start, d.span.end, d.severity) for d in diagnostics if d.span.source.name == source.name]
    marks += [] if is_english else _colours(source, scene)
    by_line = defaultdict(list)
    for mark in (mark for mark in marks if mark.start < mark.end):
        for number in range(source.position(mark.start)[0], source.position(mark.end - 1)[0] + 1):
            by_line[number].append(mark)
    lines = [_pieces(source, line.start, line.end, by_line[i]) for i, line in enumerate(token_lines(source), 1)]
    return {"file": Path(source.name).name, "english": is_english, "lines": lines[:-1] if not lines[-1] else lines}


def on_its_words(diagnostic: Diagnostic, edited: Scene, said: Scene) -> Diagnostic:
    """Return a warning about an object whose line was edited, moved from the .scene to the English that said it."""
    span = diagnostic.span
    lines = (t for t in edited.objects if t.span.source.name == span.source.name != said.span.source.name)
    thing = next((thing for thing in lines if thing.span.line == span.line and span.end), None)
    if diagnostic.severity != "warning" or thing is None or thing.id not in said.by_id:
        return diagnostic
    spoken = said.by_id[thing.id]
    if look := next((look for look in thing.attributes if look.span.start == span.start), None):
        return next((replace(diagnostic, span=own.span) for own in spoken.attributes if own == look), diagnostic)
    return replace(diagnostic, span=spoken.span)


def diagnostic_json(diagnostic: Diagnostic) -> Json:
    def place(span: Span) -> Json:
        return {"file": Path(span.source.name).name, "line": span.line if span.end else None}

    return {
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "hints": diagnostic.hints,
        "places": [place(span) for span in (diagnostic.span, *diagnostic.related)],
    }


def _owners(statement: Statement, scene: Scene) -> tuple[str, ...]:
    match statement:
        case Object():
            return (statement.id,)
        case Relation() | Lettering():
            return tuple(ref.id for ref in refs_of(statement) if isinstance(scene.by_id.get(ref.id), Object))
        case Place() | Option(key="background" | "time" | "weather" | "season"):
            return (BACKGROUND,)
    return ()


def _colours(source: Source, scene: Scene) -> Iterator[_Mark]:
    for line in token_lines(source):
        keys = [item[0] for item in line.attributes if key_of(item)]
        for token in line.tokens:
            if token.kind in ("comment", "string", "number"):
                yield _Mark(token.start, token.end, token.kind)
            elif token in line.name or token in keys:
                yield _Mark(token.start, token.end, "key" if token in keys else "name")
            elif line.keyword in KEYWORDS and token.start <= line.code[0].start:
                yield _Mark(token.start, token.end, "keyword")
    for relation in scene.relations:
        yield _Mark(relation.subject.span.end + bool(relation.subject.members), relation.object.span.start, "relation")
        yield from (_Mark(ref.span.start, ref.span.start + len(ref.id), "name") for ref in relation.refs)


def _pieces(source: Source, start: int, end: int, marks: list[_Mark]) -> list[Json]:
    cuts = sorted({start, end, *(cut for mark in marks for cut in mark[:2] if start < cut < end)})
    pieces = []
    for left, right in pairwise(cuts):
        over = [mark for mark in marks if mark.start <= left < mark.end]
        styles, owners = {mark.style for mark in over} - {""}, {owner for mark in over for owner in mark.owners}
        pieces.append({"text": source.text[left:right], "styles": sorted(styles), "owners": sorted(owners)})
    return pieces
