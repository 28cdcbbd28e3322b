"""A description as the model and its baselines read it: plain words, each with the COCO class that it names."""

from __future__ import annotations

import re
from functools import lru_cache

from msgspec import Struct

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import is_listed

CLASSES = lexicon.COCO_CLASSES
NO_CLASS = len(CLASSES)
MOST_WORDS = 32
_NUMBERS = {name: number for number, name in enumerate(CLASSES)}


class Description(Struct, frozen=True):
    words: tuple[str, ...]
    classes: tuple[int, ...]  # one for each word

    @classmethod
    def of(cls, text: str) -> Description:
        words = [lexicon.singular(word) for word in re.findall(r"[a-z]+", text.lower())[:MOST_WORDS]] or [""]
        classes = [class_of(word) for word in words]
        for i in range(1, len(words)):
            if is_listed(compound := f"{words[i - 1]} {words[i]}"):  # a hot dog is no dog
                classes[i - 1], classes[i] = NO_CLASS, class_of(compound)
        return cls(tuple(words), tuple(classes))

    @property
    def named(self) -> list[int]:
        return [number for number in dict.fromkeys(self.classes) if number != NO_CLASS]


@lru_cache(maxsize=16384)
def class_of(noun: str) -> int:
    return _NUMBERS.get(lexicon.noun(noun).category, NO_CLASS)
