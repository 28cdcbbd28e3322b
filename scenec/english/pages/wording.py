"""A page's words as they were written, with the turns of phrase that the parser sets aside."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from scenec.base.diagnostics import Span
from scenec.english.parse.words import Quotation


class Wording(NamedTuple):
    narration: str = ""  # outside speech, in lower case, with one space on each side of each word
    whole: str = ""  # the same, with the speech

    @classmethod
    def of(cls, span: Span, quotations: Sequence[Quotation]) -> Wording:
        cuts = sorted(at for said in quotations if said.kind == "speech" for at in (said.start, said.end))
        ends = [span.start, *cuts, span.end]
        told = (span.source.text[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True))
        return cls(_spaced(" . ".join(told)), _spaced(span.text))

    def tells(self, phrases: Collection[str]) -> bool:
        """Whether the narration has one of the phrases."""
        return any(f" {phrase} " in self.narration for phrase in phrases)

    def has(self, phrases: Collection[str]) -> bool:
        """Whether the narration or the speech has one of the phrases."""
        return any(f" {phrase} " in self.whole for phrase in phrases)


def _spaced(text: str) -> str:
    words = re.findall(r"\w+|[.!?]", re.sub(r"n['’]t\b|(?<=can)not", " not", text.lower()))
    return f" {' '.join(words)} "
