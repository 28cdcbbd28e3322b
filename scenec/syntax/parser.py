"""A .scene file to IR, line by line."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from lark import Lark, UnexpectedInput

from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.base.grammars import lalr_parser
from scenec.base.records import replace
from scenec.ir import Object, Scene, Statement
from scenec.syntax.line import Line, lower_case
from scenec.syntax.mistakes import explain_mistake
from scenec.syntax.record import in_full, is_frame, is_record, split_record
from scenec.syntax.statements import read_line

_DECLARED_NAME = re.compile(
    r"\s*(?:(?:optional\s+)?object\s+([^\W\d][\w-]*)|(?:\w+\s+)?([^\W\d][\w-]*)\s*:)", re.IGNORECASE
)


@cache
def _line_parser() -> Lark:
    return lalr_parser("scene", start="line")


def parse(source: Source) -> Scene:
    """Return the scene, or raise SceneError with every mistake in the file."""
    scene, mistakes = parse_leniently(source)
    if mistakes:
        raise SceneError(*mistakes)
    return scene


def parse_leniently(source: Source) -> tuple[Scene, list[Diagnostic]]:
    """Return the lines that parse, and an error for each that does not, so that the checker can add its own."""
    statements: list[Statement] = []
    mistakes: list[Diagnostic] = []
    header: list[str] = []
    waiting: list[str] = []  # comment lines that the next statement will own
    record = {text: said for text in map(str.strip, source.lines) if is_record(text) and (said := parse_record(text))}
    offset = 0
    for text in source.lines:
        line = Line(source, offset, text)
        offset += len(text) + 1
        if text.strip().startswith("#"):
            is_ours = text.strip() in record or (record and is_frame(text))
            waiting += [] if is_ours else [text.strip()]
            continue
        statement, remark = _read(line)
        mistakes += line.mistakes
        if statement is not None:
            if waiting or remark:
                statement = replace(statement, comments=tuple(waiting), remark=remark)
            statements.append(statement)
            waiting = []
            continue
        waiting += [remark] if remark else []
        if not statements:
            header, waiting = header + waiting, []
    scene = Scene(tuple(statements), tuple(header), tuple(waiting), tuple(record.values()), span=source.span())
    return scene, mistakes


@lru_cache(maxsize=65536)  # a compile reads the same records several times
def parse_record(comment: str) -> Statement | None:
    """Return the statement in a comment that has the form of a record. Its checksum is not looked at."""
    parts = split_record(comment)
    if parts is None:
        return None
    said = in_full(parts[0])
    line = Line(Source("<record>", said), 0, said)
    statement, remark = _read(line)
    return None if statement is None or line.mistakes else replace(statement, remark=remark.lower())


def _read(line: Line) -> tuple[Statement | None, str]:
    """Return the line's statement and closing comment. Its mistakes gather in `line`."""
    try:
        return read_line(line, _line_parser().parse(line.text)) if line.text.strip() else (None, "")
    except UnexpectedInput as problem:
        line.mistakes.append(explain_mistake(line, problem))
    except SceneError as problem:
        line.mistakes.extend(problem.diagnostics)
    # Stand in for a broken declaration, or each use of its name would be one more error.
    declared = _DECLARED_NAME.match(line.text)
    stand_in = Object(lower_case(declared[1] or declared[2]), "", count="many", span=line.whole) if declared else None
    return stand_in, ""
