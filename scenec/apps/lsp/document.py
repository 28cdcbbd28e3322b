"""An open document, and the way between its protocol positions and offsets into its Source."""

from __future__ import annotations

import re
from bisect import bisect_right
from pathlib import Path

from lsprotocol import types
from pygls.workspace import PositionCodec

from scenec.apps.lsp.analysis import Analysis
from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.base.sources import text_source
from scenec.syntax.editing.saved import Edit, SavedText

_PROTOCOL_LINE_END = re.compile(r"\r\n|[\r\n]")  # fewer than Python's, or the compiler's


class Document:
    def __init__(self, text: str, name: str, path: Path | None, packs: tuple[str, ...], codec: PositionCodec) -> None:
        self.text, self._codec = text, codec
        self.unreadable: tuple[Diagnostic, ...] = ()  # why the compiler would not even read it
        try:
            source: Source = text_source(name, text)
        except SceneError as problem:
            self.unreadable, source = problem.diagnostics, problem.diagnostics[0].span.source
        self.saved, self.analysis = SavedText(text, source), Analysis(source, path, packs)
        breaks = [found.span() for found in _PROTOCOL_LINE_END.finditer(text)]
        self._starts, self._ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(text)]

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return list(self.unreadable or self.analysis.diagnostics)

    @property
    def is_scene(self) -> bool:
        return not self.unreadable and not self.analysis.is_english

    def offset(self, position: types.Position) -> int:
        """The offset into the Source of a protocol position, clamped to its line."""
        if position.line >= len(self._starts):
            return len(self.saved.source.text)
        start = self._starts[position.line]
        line = self.text[start : self._ends[position.line]]
        fitting = bisect_right(
            range(len(line) + 1), position.character, key=lambda n: self._codec.client_num_units(line[:n])
        )
        return self.saved.offset(start + fitting - 1)

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self._position(start), self._position(end))

    def text_edit(self, edit: Edit) -> types.TextEdit:
        return types.TextEdit(self.range(edit.start, edit.end), edit.text.replace("\n", self.saved.line_end))

    def _position(self, offset: int) -> types.Position:
        raw = self.saved.raw_offset(min(offset, len(self.saved.source.text)))
        line = bisect_right(self._starts, raw) - 1
        return types.Position(line, self._codec.client_num_units(self.text[self._starts[line] : raw]))
