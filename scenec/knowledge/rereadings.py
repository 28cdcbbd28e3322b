"""Pairs of nouns that one and the same English may be read as, once more of its context is known."""

from scenec.knowledge import kinship, lexicon
from scenec.knowledge.senses import BEINGS, SENSES


def may_be_reread(first: str, second: str) -> bool:
    """Whether the two are senses of one word, as a mouse and a field mouse are, or one person at two ages."""
    return _may_become(first, second) or _may_become(second, first)


def _may_become(word: str, meant: str) -> bool:
    senses = [*SENSES.get(word, ()), *filter(None, [BEINGS.get(word)])]
    said, read = lexicon.noun(word), lexicon.noun(meant)
    is_one_sex = len({kinship.sex_of(said), kinship.sex_of(read)} - {""}) < 2
    is_child = kinship.takes_an_age(said) and kinship.is_child(read) and is_one_sex
    return is_child or any(sense.compound == meant for sense in senses)
