"""Numbers, articles, lists and attributes as a description words them."""

from scenec.english.parse.vocabulary import DETERMINERS, NUMBERS, ORDINALS
from scenec.ir import Attribute, Between, Count, Object, Place
from scenec.knowledge import amounts, idioms, kinship, lexicon, verb_roles, verbs
from scenec.knowledge.lexicon.inflection import base_form

_LARGEST_IN_WORDS = 20
_NUMBER_WORDS = {value: word for word, value in NUMBERS.items() if value <= _LARGEST_IN_WORDS}
_ORDINAL_WORDS = {value: word for word, value in ORDINALS.items()}
_POSSESSIVES = {"male": "his", "female": "her"}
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


def _is_a_doing(look: Attribute) -> bool:
    if not look.key:
        return verb_roles.is_an_action(look.value)
    return look.key in ("pose", "action") and look.value.split()[0].endswith("ing")


def actions_of(thing: Object) -> list[str]:
    """The attributes that read best as verbs: a cat "is lying"."""
    actions = [a.value for a in thing.attributes if _is_a_doing(a)]
    if lexicon.noun(thing.noun).is_animate:
        return actions
    # "A lamp is standing" would only say that it is there.
    return [action for action in actions if base_form(action) in verbs.VISIBLE_MOTIONS]


def in_full(action: str, actor: Object | Place | None) -> str:
    """The action with the small word that the table leaves out: "washing her hands", "pulling the tail of"."""
    words = action.split()
    index = len(words) - 1 - (words[-1] == "of")
    kind = lexicon.noun(lexicon.singular(words[index])).kind
    if index < 1 or kind not in ("body part", "clothing") or words[index - 1] in (*DETERMINERS, *NUMBERS):
        return action
    if words[-1] == "of":
        fuller = " ".join([*words[:index], "the", *words[index:]])
        return action if verb_roles.is_an_action(fuller) else fuller
    is_mutual = base_form(words[0]) in verbs.HOLDING_HANDS and words[-1] == idioms.HANDS
    return action if is_mutual else " ".join([*words[:index], _possessive(actor), words[index]])


def _possessive(owner: Object | Place | None) -> str:
    if not isinstance(owner, Object) or owner.count != 1:
        return "their"
    entry = lexicon.noun(owner.noun)
    return _POSSESSIVES.get(kinship.sex_of(entry), "their") if entry.kind == "person" else "its"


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
