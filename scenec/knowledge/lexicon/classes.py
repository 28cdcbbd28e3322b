"""WordNet's classes of verbs and abstract nouns, and what a verb's sentence frames allow."""

from functools import lru_cache
from typing import NamedTuple

from scenec.knowledge.lexicon.tables import row


class Verb(NamedTuple):
    group: str = ""  # motion, contact, perception, cognition, emotion, communication, stative and so on
    is_intransitive: bool = False  # in most of its uses
    takes_two_objects: bool = False  # "buys her a balloon"
    needs_a_being: bool = False  # as its subject


@lru_cache(maxsize=4096)
def verb(base: str) -> Verb:
    group, marks = row("verbs", base) or ("", "")
    return Verb(group, "i" in marks, "2" in marks, "b" in marks)


@lru_cache(maxsize=4096)
def abstract_group(noun: str) -> str:
    """The class of an abstract noun, such as time, feeling or event; "" for any other word."""
    return (row("abstract_nouns", noun) or [""])[0]
