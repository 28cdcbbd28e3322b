"""How a noun is read when it has no quotes."""

from __future__ import annotations

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.inflection import PLURAL_ENDINGS
from scenec.syntax.line import lower_case


def plain_noun(text: str) -> tuple[str, bool]:
    """Return it in lower case and in the singular, and whether it was a plural."""
    words = " ".join(lower_case(text).replace("’", "'").split())
    noun = lexicon.singular(words) if words.endswith(PLURAL_ENDINGS) else words
    return noun, noun != words
