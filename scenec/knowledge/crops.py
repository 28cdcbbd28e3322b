"""What fills a field: a crop makes it a place of its own, and flowers come by the dozen."""

from __future__ import annotations

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordmap, wordset

FLOWERS_IN_A_FIELD = 24
_FIELDS = wordset("field meadow")
_FIELD_OF_CROP = wordmap(cornfield="corn maize crop", wheat_field="wheat barley oat grain rye")


def is_a_field(word: str) -> bool:
    return word in _FIELDS


def field_of(crop: Noun) -> str:
    """Return the setting in which it grows; "" if it is no crop."""
    return _FIELD_OF_CROP.get(crop.word, "").replace("_", " ")
