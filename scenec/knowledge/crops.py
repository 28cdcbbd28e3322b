"""What fills a field: a crop makes it a place of its own, and flowers come by the dozen."""

from __future__ import annotations

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordmap, wordset

FLOWERS_IN_A_FIELD = 24
_OPEN = wordset("field meadow")
_FIELDS = _OPEN | wordset("garden allotment")
_BED_OF_CROP = {"vegetable": "vegetable patch"}
_FIELD_OF_CROP = wordmap(cornfield="corn maize crop", wheat_field="wheat barley oat grain rye")


def is_a_field(word: str) -> bool:
    return word in _FIELDS


def bed_of(crop: Noun) -> str:
    """Return the one thing that shows some of them growing; "" if there is none."""
    return _BED_OF_CROP.get(crop.word, "")


def is_open_country(word: str) -> bool:
    """Return whether one crop may fill all of it, as it may not a garden."""
    return word in _OPEN


def field_of(crop: Noun) -> str:
    """Return the setting in which it grows; "" if it is no crop."""
    return _FIELD_OF_CROP.get(crop.word, "")
