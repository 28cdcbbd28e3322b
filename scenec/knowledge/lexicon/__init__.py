"""Words, categories, real sizes and habitats. The tables in `data/` are compiled by `tools/lexicon/build.py`."""

from scenec.knowledge.lexicon.attributes import attribute_key, same_attribute
from scenec.knowledge.lexicon.inflection import plural, singular
from scenec.knowledge.lexicon.nouns import COCO_CLASSES, REGIONS, Noun, noun
from scenec.knowledge.lexicon.spelling import suggest

__all__ = [
    "COCO_CLASSES",
    "REGIONS",
    "Noun",
    "attribute_key",
    "noun",
    "plural",
    "same_attribute",
    "singular",
    "suggest",
]
