"""Short ways to write lists of words."""

from functools import cache


@cache  # some are asked for inside functions, once for each word of a text
def wordset(text: str) -> frozenset[str]:
    """Words between spaces; `_` joins the words of one expression."""
    return frozenset(word.replace("_", " ") for word in text.split())


def wordmap(**groups: str) -> dict[str, str]:
    """From each word of a group to the group's name."""
    return {word: name.replace("_", " ").strip() for name, words in groups.items() for word in wordset(words)}
