"""Which of a pack's nouns are kinds of which word. Looking a thousand up is slow, so the answer is kept on disk."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from scenec.base.caches import cache_folder
from scenec.base.files import write_whole
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import edition

Kinds = dict[str, list[str]]
_WORTH_KEEPING = 200  # nouns


def kinds_among(nouns: Sequence[str]) -> Kinds:
    """Return, for each word, those of the nouns that are kinds of it."""
    folder = cache_folder() if len(nouns) >= _WORTH_KEEPING else None
    if folder is None:
        return _looked_up(nouns)
    digest = hashlib.sha256(repr((edition(), nouns)).encode()).hexdigest()
    file = folder / f"kinds.{digest[0]}.json"  # so there are never more than 16 files
    with suppress(OSError, ValueError, KeyError):
        return msgspec.json.decode(file.read_bytes(), type=dict[str, Kinds])[digest]
    kinds = _looked_up(nouns)
    with suppress(OSError, ValueError):
        write_whole(file, msgspec.json.encode({digest: kinds}))
    return kinds


def _looked_up(nouns: Sequence[str]) -> Kinds:
    kinds = defaultdict(list)
    for name in nouns:
        noun = lexicon.noun(name)
        for word in {noun.category, *noun.broader} - {name}:
            kinds[word].append(name)
    return dict(kinds)
