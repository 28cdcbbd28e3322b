"""Showing diagnostics: to a person, as JSON, or as GitHub annotations."""

from __future__ import annotations

import argparse
import json
import os
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any

from scenec.base.diagnostics import Diagnostic, Span

_WINDOW = 110  # characters of a long line that are shown
_COLOURS = {"error": "31", "warning": "33"}


def add_format_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=("text", "json", "github"),
        default="text",
        help="of diagnostics; json and github go to standard output",
    )


class Reporter:
    def __init__(self, form: str = "text") -> None:
        self.form, self.failed = form, False
        self._records: list[dict[str, Any]] = []
        self._coloured = sys.stderr.isatty() and not os.environ.get("NO_COLOR")

    def report(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in sorted(diagnostics, key=lambda d: (d.span.source.name, d.span.start)):
            self.failed |= diagnostic.severity == "error"
            if self.form == "json":
                self._records.append(_record(diagnostic))
            elif self.form == "github":
                print(_annotation(diagnostic))
            else:
                print(self._text(diagnostic), file=sys.stderr)

    def note(self, text: str) -> None:
        print(f"note: {printable(text)}", file=sys.stderr)

    def say(self, text: str) -> None:
        """Progress, which stays out of machine-readable output."""
        lines = "\n".join(map(printable, text.split("\n")))
        print(lines, file=sys.stdout if self.form == "text" else sys.stderr, flush=True)

    def finish(self) -> int:
        if self.form == "json":
            print(json.dumps(self._records, indent=1))
        return int(self.failed)

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._coloured else text

    def _text(self, diagnostic: Diagnostic) -> str:
        colour = _COLOURS[diagnostic.severity]
        severity = self._paint(diagnostic.severity, f"1;{colour}")
        lines = [f"{printable(repr(diagnostic.span))}: {severity}: {printable(diagnostic.message)}"]
        lines += self._excerpt(diagnostic.span, colour)
        for span in diagnostic.related:
            lines += [f"{printable(repr(span))}: note: together with this", *self._excerpt(span, "36")]
        return "\n".join(lines + [f"  hint: {printable(hint)}" for hint in diagnostic.hints])

    def _excerpt(self, span: Span, colour: str) -> list[str]:
        if not span.end:  # about the file as a whole
            return []
        line, column = span.source.lines[span.line - 1], span.column - 1
        start = max(0, column - _WINDOW // 2) if len(line) > _WINDOW else 0
        before = printable("..." * bool(start) + line[start:column])
        rest = printable(line[column : start + _WINDOW]) + "..." * (len(line) > start + _WINDOW)
        carets = "^" * max(1, _width(rest[: span.end - span.start]))
        return [f"    {before}{rest}", f"    {' ' * _width(before)}{self._paint(carets, colour)}"]


def printable(text: str) -> str:
    """Users' text cannot steer the terminal, or pass for a command to a CI runner."""
    return (
        "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)
        .replace("::", ": :")
        .replace("##[", "## [")
    )


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _position(span: Span) -> dict[str, Any]:
    end_line, end_column = span.source.position(span.end)
    return {
        "file": span.source.name,
        "line": span.line,
        "column": span.column,
        "end_line": end_line,
        "end_column": end_column,
    }


def _record(diagnostic: Diagnostic) -> dict[str, Any]:
    return _position(diagnostic.span) | {
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "hints": diagnostic.hints,
        "related": [_position(span) for span in diagnostic.related],
    }


def _annotation(diagnostic: Diagnostic) -> str:
    def escaped(text: str, special: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in special else c for c in text)

    where = _position(diagnostic.span)
    others = [f"together with {span!r}" for span in diagnostic.related]
    message = escaped("\n".join([diagnostic.message, *others, *diagnostic.hints]), "%\r\n")
    file = escaped(where["file"], "%\r\n:,")
    return f"::{diagnostic.severity} file={file},line={where['line']},col={where['column']}::{message}"
