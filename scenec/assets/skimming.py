"""Picking the lines of a long index that are worth parsing, by plain search for words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

_SHORT = 100  # lines; such an index is taken whole
_BEST, _EACH = 24, 8


def skimmed(
    lines: list[str], wanted: Sequence[str], unwanted: Iterable[str] = (), seed: int = 0, among_all: bool = False
) -> list[str]:
    """`lines` are best first. Takes the best, the best with each wanted word, and the best with most of them.

    A seed starts somewhere else: in the better half, or `among_all`, as a data set of a user's own pack should.
    """
    if len(lines) <= _SHORT:
        return lines
    for word in unwanted:
        lines = [line for line in lines if word not in line] or lines
    end = len(lines) if among_all else len(lines) // 2
    start = seed * 7919 % max(end, 1)
    lines = lines[start:end] + lines[:start] + lines[end:]
    chosen, with_most = lines[:_BEST], lines
    for word in wanted:
        chosen += islice((line for line in lines if word in line), _EACH)
        with_most = [line for line in with_most if word in line] or with_most
    return list(dict.fromkeys(chosen + with_most[:_BEST]))
