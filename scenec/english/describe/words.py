"""Numbers, articles, lists and attributes as a description words them."""

from scenec.english.parse.vocabulary import NUMBERS, ORDINALS
from scenec.ir import Between, Count, Object, Place
from scenec.knowledge import amounts, lexicon, verbs
from scenec.knowledge.lexicon.inflection import base_form

_LARGEST_IN_WORDS = 20
_NUMBER_WORDS = {value: word for word, value in NUMBERS.items() if value <= _LARGEST_IN_WORDS}
_ORDINAL_WORDS = {value: word for word, value in ORDINALS.items()}
_ADJECTIVE_ORDER = ("expression", "size", "", "age", "shape", "pattern", "color", "material", "pose", "action")


def listed(items: list[str], conjunction: str = "and") -> str:
    """The items as "a, b and c"."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def ordinal_words(rank: int) -> str:
    suffix = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return _ORDINAL_WORDS.get(rank, f"{rank}{suffix}")


def count_words(count: Count) -> str:
    if isinstance(count, Between):
        return f"{count_words(count.low)} to {count_words(count.high)}"
    return (
        _NUMBER_WORDS.get(count, str(count)) if isinstance(count, int) else {"some": "several", "many": "many"}[count]
    )


def with_article(words: str) -> str:
    vowel = words[0] in "aeiou" and not words.startswith(("uni", "use", "ute", "eu", "ewe", "one"))
    return f"{'an' if vowel or words.startswith('hour') else 'a'} {words}"


def actions_of(thing: Object) -> list[str]:
    """The attributes that read best as verbs: a cat "is lying"."""
    actions = [a.value for a in thing.attributes if a.key in ("pose", "action") and a.value.split()[0].endswith("ing")]
    if lexicon.noun(thing.noun).is_animate:
        return actions
    # "A lamp is standing" would only say that it is there.
    return [action for action in actions if base_form(action) in verbs.VISIBLE_MOTIONS]


def adjectives_of(item: Object | Place) -> list[str]:
    """The other attributes, in the order that English gives them before a noun."""
    actions = actions_of(item) if isinstance(item, Object) else []
    ordered = sorted(item.attributes, key=lambda a: _ADJECTIVE_ORDER.index(a.key if a.key in _ADJECTIVE_ORDER else ""))
    words: list[str] = []
    for index, attribute in enumerate(ordered):
        if attribute.value not in actions and attribute.value not in amounts.COUNTED_PORTIONS:
            both_colours = index > 0 and attribute.key == ordered[index - 1].key == "color"
            hyphenate = " " in attribute.value and attribute.key != "color"
            words += ["and"] * both_colours + [attribute.value.replace(" ", "-") if hyphenate else attribute.value]
    return words
