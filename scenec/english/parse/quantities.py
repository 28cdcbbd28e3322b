"""Numbers in digits and in words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scenec.english.parse.vocabulary import MULTIPLIERS, NUMBERS, ORDINALS, QUANTIFIERS
from scenec.knowledge.amounts import Count

_DIGITS = re.compile(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}")
LARGEST_COUNT = 10**18  # far past any limit; it only keeps the arithmetic small


@lru_cache(maxsize=65536)
def is_number(text: str) -> bool:
    return all(part in NUMBERS or part in MULTIPLIERS or _DIGITS.fullmatch(part) for part in text.split())


def is_quantity(text: str) -> bool:
    return is_number(text) or text in QUANTIFIERS or text in ("half", "couple", "half dozen")


def all_but(text: str) -> int:
    """How many "all but two" leaves out; 0 for any other word."""
    count = count_of([text]) if text.startswith(("all but ", "all except ")) else None
    return count if isinstance(count, int) else 0


@lru_cache(maxsize=65536)
def ordinal(text: str) -> int:
    """The rank from 1, or back from -1 for "last"; 0 for any other word."""
    text = text.partition(" to ")[0]
    match = re.fullmatch(r"([0-9]{1,6})(st|nd|rd|th)", text)
    return int(match[1]) if match else ORDINALS.get(text, 0)


def ordinal_count(text: str) -> int | None:
    """How many a range such as "second to fourth" holds; None if the text is no range."""
    first, _, last = text.partition(" to ")
    return max(1, ordinal(last) - ordinal(first) + 1) if last else None


def count_of(texts: Sequence[str]) -> Count | None:
    """The count that words like "twenty one", "half a dozen" or "a few" give, if any."""
    parts = " ".join(texts).split()
    total = current = 0
    exact = False
    for part in parts:
        if part == "couple" or part in NUMBERS or _DIGITS.fullmatch(part):
            value = 2 if part == "couple" else NUMBERS[part] if part in NUMBERS else int(part.replace(",", ""))
            if exact and not (current % 100 == 0 or (current % 10 == 0 and value < 10)):
                continue  # "two 3 tier cakes"
            current += value
        elif part in MULTIPLIERS:
            current = min(max(current, 1) * MULTIPLIERS[part], LARGEST_COUNT)
            if MULTIPLIERS[part] >= 1000:
                total, current = total + current, 0
        else:
            continue
        exact = True
    if exact:
        return (total + current) // 2 if "half" in parts and "dozen" in parts else total + current
    return next((QUANTIFIERS[part] for part in parts if part in QUANTIFIERS), None)
