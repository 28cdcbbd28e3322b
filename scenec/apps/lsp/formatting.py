"""The formatter's result as edits to the lines that differ, so that the cursor and marks on the others stay put."""

from __future__ import annotations

from difflib import SequenceMatcher
from itertools import accumulate

from scenec.base.diagnostics import Source
from scenec.syntax import format_source
from scenec.syntax.editing.saved import Edit

_MOST_LINES_COMPARED = 3000  # comparing takes quadratic time at worst


def formatting_edits(source: Source) -> list[Edit]:
    text = format_source(source)
    if len(source.lines) > _MOST_LINES_COMPARED and text != source.text:
        return [Edit(0, len(source.text), text)]
    old, new = source.text.splitlines(keepends=True), text.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, old))]
    return [
        Edit(starts[first], starts[last], "".join(new[new_first:new_last]))
        for change, first, last, new_first, new_last in SequenceMatcher(None, old, new).get_opcodes()
        if change != "equal"
    ]
