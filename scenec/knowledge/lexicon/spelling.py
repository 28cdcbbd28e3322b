"""The nearest known spellings of a word."""

from functools import cache, lru_cache
from string import ascii_lowercase

from scenec.knowledge.lexicon import noun
from scenec.knowledge.lexicon.inflection import base_form, plural, singular
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.lexicon.tables import rows

_SHORTEST_WORD, _LONGEST_WORD = 3, 24
_SHORTEST_TWO_SLIPS_AWAY = 6  # letters of the typed word; in a shorter one, two slips could be anything
_MOST_SUGGESTIONS = 3
# Bonuses, on the scale of a word's level, for the slips that typists make most.
_DOUBLING, _SWAP, _DROPPED_LETTER, _EXTRA_LETTER, _SAME_INITIAL = 6, 4, 2, 1, 2
_SHORTEST_CORRECTED = 4  # letters
_SHORTEST_WITH_SLIP = {0: 6, _EXTRA_LETTER: 5}  # with a wrong or extra letter, a short word may be anything
_EVERYDAY, _SURE, _CLEAR_LEAD = 10, 6, 2  # scores: of an everyday noun, of a correction, and its lead over the next
_USUAL = 3  # the level from which a word is worth a search two slips away


@cache
def _levels() -> dict[str, int]:
    """How usual each word is in its commonest word class."""
    return {fields[0]: int(max(fields[1][1::2])) for fields in rows("words")}


@cache
def _usual_words_by_deletion() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for word, level in _levels().items():
        if level >= _USUAL and len(word) >= _SHORTEST_TWO_SLIPS_AWAY - 1:
            for shorter in _deletions(word):
                index.setdefault(shorter, []).append(word)
    return index


def _deletions(word: str) -> set[str]:
    return {word[:i] + word[i + 1 :] for i in range(len(word))}


def _one_slip_away(word: str) -> dict[str, int]:
    """Each spelling that one slip would turn into the word, with the bonus for that slip."""
    cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
    found = {a + letter + b[1:]: 0 for a, b in cuts if b for letter in ascii_lowercase}
    found |= {a + b[1:]: _DOUBLING if a[-1:] == b[0] else _EXTRA_LETTER for a, b in cuts if b}
    found |= {
        a + letter + b: _DOUBLING if a[-1:] == letter else _DROPPED_LETTER
        for a, b in cuts
        for letter in ascii_lowercase + " "
    }
    return found | {a + b[1] + b[0] + b[2:]: _SWAP for a, b in cuts if len(b) > 1}


@lru_cache(maxsize=4096)
def suggest(word: str) -> tuple[str, ...]:
    """Up to three known words that are one or two slips away, likeliest first. A plural is matched by its singular."""
    word = word.lower()
    if not _SHORTEST_WORD <= len(word) <= _LONGEST_WORD:
        return ()
    levels = _levels()
    scores: dict[str, int] = {}
    for typed in dict.fromkeys((word, singular(word))):
        for near, bonus in _one_slip_away(typed).items():
            if near in levels:
                scores[near] = max(scores.get(near, 0), levels[near] + bonus + _SAME_INITIAL * (near[0] == word[0]))
    if not scores and len(word) >= _SHORTEST_TWO_SLIPS_AWAY:
        index = _usual_words_by_deletion()
        shorter = _deletions(word)
        for key in shorter.union([word], *map(_deletions, shorter)):
            scores |= {near: levels[near] for near in index.get(key, ()) if near[0] == word[0]}
    scores.pop(word, None)
    return tuple(sorted(scores, key=lambda near: (-scores[near], near))[:_MOST_SUGGESTIONS])


@lru_cache(maxsize=4096)
def correction(word: str) -> str:
    """The usual word, in the same inflection, that one slip would turn into this one; "" unless it stands out."""
    if not _SHORTEST_CORRECTED <= len(word) <= _LONGEST_WORD:
        return ""
    ending = next((ending for ending in ("ing", "ed", "s") if word.endswith(ending)), "")
    scores: dict[str, int] = {}
    for near, bonus in _one_slip_away(word).items():
        is_plain_slip = near[0] == word[0] and " " not in near and len(word) >= _SHORTEST_WITH_SLIP.get(bonus, 0)
        if is_plain_slip and (near in _levels() or (ending and near.endswith(ending))) and (level := _level_of(near)):
            scores[near] = level + bonus
    best, second = [*sorted(scores.values(), reverse=True), 0, 0][:2]
    return max(scores, key=scores.__getitem__) if best >= _SURE and best - second >= _CLEAR_LEAD else ""


def _level_of(word: str) -> int:
    """How likely a description is to have the word, which may be inflected; 0 if it is no usual word."""
    one = singular(word)
    bases = (word, one if plural(one) == word else "", base_form(word) if not word.endswith("es") else "")
    level = max(_levels().get(base, 0) for base in bases)
    is_thing = any(is_everyday(base) and noun(base).kind != "abstract" for base in bases[:2])
    return _EVERYDAY if is_thing else level * (level >= _USUAL)
