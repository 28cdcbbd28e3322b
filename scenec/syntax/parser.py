"""A .scene file to IR, line by line."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache

from lark import Lark, UnexpectedInput

from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.base.grammars import lalr_parser
from scenec.ir import Object, Scene, Statement
from scenec.syntax.line import Line
from scenec.syntax.mistakes import explain_mistake
from scenec.syntax.statements import read_line

_DECLARED_NAME = re.compile(
    r"\s*(?:(?:optional\s+)?object\s+([^\W\d][\w-]*)|(?:\w+\s+)?([^\W\d][\w-]*)\s*:)", re.IGNORECASE
)


@cache
def _line_parser() -> Lark:
    return lalr_parser("scene", start="line")


def parse(source: Source) -> Scene:
    scene, mistakes = parse_leniently(source)
    if mistakes:
        raise SceneError(*mistakes)
    return scene


def parse_leniently(source: Source) -> tuple[Scene, list[Diagnostic]]:
    """The lines that parse, and an error for each that does not, so that the checker can add its own findings."""
    statements: list[Statement] = []
    mistakes: list[Diagnostic] = []
    header: list[str] = []
    waiting: list[str] = []  # comment lines that the next statement will own
    offset = 0
    for text in source.lines:
        line = Line(source, offset, text)
        offset += len(text) + 1
        if text.strip().startswith("#"):
            waiting.append(text.strip())
            continue
        statement, remark = None, ""
        try:
            if text.strip():
                statement, remark = read_line(line, _line_parser().parse(text))
        except UnexpectedInput as problem:
            line.mistakes.append(explain_mistake(line, problem))
        except SceneError as problem:
            line.mistakes.extend(problem.diagnostics)
        mistakes += line.mistakes
        if line.mistakes and statement is None and (declared := _DECLARED_NAME.match(text)):
            # Stand in for the broken declaration, or each use of its name would be one more error.
            statement = Object((declared[1] or declared[2]).lower(), "", count="many", span=line.whole)
        if statement is not None:
            if waiting or remark:
                statement = replace(statement, comments=tuple(waiting), remark=remark)
            statements.append(statement)
            waiting = []
            continue
        waiting += [remark] if remark else []
        if not statements:
            header, waiting = header + waiting, []
    return Scene(tuple(statements), tuple(header), tuple(waiting), span=source.span()), mistakes
