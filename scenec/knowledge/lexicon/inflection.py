"""Singulars, plurals and verb forms."""

import re
from functools import cache, lru_cache

from scenec.knowledge.lexicon.nouns import is_everyday, is_listed
from scenec.knowledge.lexicon.tables import row, rows, word_classes

# Their singular names something else, or nothing.
PLURAL_ONLY = frozenset(
    {
        "scissors", "skis", "jeans", "pants", "shorts", "trousers", "glasses", "sunglasses", "eyeglasses", "goggles",
        "spectacles", "binoculars", "pliers", "tongs", "shears", "clothes", "pajamas", "pyjamas", "overalls", "slacks",
        "leggings", "tights", "khakis", "sweatpants", "headphones", "earphones", "woods", "stairs", "bleachers",
        "greens", "electronics", "series", "species", "news", "outdoors", "swim trunks", "swimming trunks", "christmas",
        "lens", "canvas", "gas",
    }
)  # fmt: skip
SAME_IN_PLURAL = frozenset(
    {"sheep", "deer", "fish", "goldfish", "jellyfish", "starfish", "moose", "bison", "elk", "reindeer", "salmon",
     "trout", "aircraft", "spacecraft", "cattle", "livestock", "shrimp", "swine", "buffalo"}
)  # fmt: skip
# A quick test that a word may be a plural, which spares loading the tables.
PLURAL_ENDINGS = ("s", "men", "people", "children", "geese", "mice")
_IRREGULAR_PLURALS = {
    "person": "people", "child": "children", "foot": "feet", "tooth": "teeth", "goose": "geese", "mouse": "mice",
    "ox": "oxen", "cactus": "cacti", "leaf": "leaves", "loaf": "loaves", "calf": "calves", "half": "halves",
    "wolf": "wolves", "shelf": "shelves", "bookshelf": "bookshelves", "scarf": "scarves", "hoof": "hooves",
    "knife": "knives", "wife": "wives", "elf": "elves", "thief": "thieves", "tomato": "tomatoes", "potato": "potatoes",
    "hero": "heroes", "volcano": "volcanoes", "human": "humans", "ottoman": "ottomans", "doberman": "dobermans",
    "grandchild": "grandchildren", "die": "dice",
}  # fmt: skip
_IRREGULAR_SINGULARS = {many: one for one, many in _IRREGULAR_PLURALS.items() if one != "die"}
_NOUN_ENDINGS = (("men", "man"), ("s", ""), ("ies", "y"), ("es", ""), ("ves", "f"), ("ves", "fe"), ("sses", "s"))
_VERB_ENDINGS = (
    ("ing", "", "ing"), ("ing", "e", "ing"), ("ying", "ie", "ing"), ("ed", "", "past"), ("ed", "e", "past"),
    ("ied", "y", "past"), ("s", "", "s"), ("es", "", "s"), ("ies", "y", "s"),
)  # fmt: skip


@lru_cache(maxsize=65536)
def singular(word: str) -> str:
    """The singular of a noun or compound. A word that is already singular comes back as it is."""
    front, space, last = word.rpartition(" ")
    if last == "glasses" and front and is_listed(word[:-2]) and not is_listed(word):
        return word[:-2]
    if word in PLURAL_ONLY or last in PLURAL_ONLY or last in SAME_IN_PLURAL:
        return word
    if last in _IRREGULAR_SINGULARS:
        return front + space + _IRREGULAR_SINGULARS[last]
    if last.endswith("ss"):  # an s put on a word that has one: "buss"
        return word[:-1] if is_everyday(last[:-1]) and not is_everyday(last) and last[-3:-2] in "usir" else word
    if last.endswith(("us", "is", "men")) and is_listed(last) and not is_everyday(last[:-1]) and last != "men":
        return word
    stems = [last[: -len(end)] + put for end, put in _NOUN_ENDINGS if last.endswith(end) and len(last) > len(end) + 1]
    stems += ["man"] if last == "men" else row("irregular_nouns", last) or []
    if is_everyday(last) and not any(map(is_everyday, stems)):  # "graffiti" is no plural of "graffito" here
        return word
    if is_listed(last) and not last.endswith("s") and not any(map(is_everyday, stems)):  # nor "cola" of "colon"
        return word
    if listed := [stem for stem in stems if is_listed(stem) or (front and is_listed(f"{front} {stem}"))]:
        return front + space + max(listed, key=lambda stem: (is_everyday(stem), word_classes(stem).get("n", 0)))
    if is_listed(last) or not last.endswith("s") or last.endswith(("us", "is")) or len(last) < 4:
        return word
    return front + space + re.sub(r"(?<=[sc]h)es$|(?<=x)es$|(?<=ss)es$|s$", "", re.sub(r"ies$", "ys", last))


def plural(word: str) -> str:
    front, space, last = word.rpartition(" ")
    if word in PLURAL_ONLY or last in PLURAL_ONLY or last in SAME_IN_PLURAL:
        return word
    if last in _IRREGULAR_PLURALS:
        return front + space + _IRREGULAR_PLURALS[last]
    if last.endswith("man"):
        return word[:-2] + "en"
    if re.search(r"[^aeiou]y$", last):
        return word[:-1] + "ies"
    return word + ("es" if last.endswith(("s", "x", "z", "ch", "sh")) else "s")


def is_plural_only(noun: str) -> bool:
    """Whether one of it has a plural name, as scissors have."""
    return noun.endswith("s") and plural(noun) == noun


def base_form(word: str) -> str:
    """The verb of which the word is a form, or "" if it is none."""
    form = verb_form(word)
    return form[0] if form else ""


@lru_cache(maxsize=65536)
def verb_form(word: str) -> tuple[str, str] | None:
    """The verb and its form (base, s, ing or past), or None when the word is no verb."""
    readings = [(word, "base")]
    for lemma in row("irregular_verbs", word) or []:
        readings.append((lemma, "ing" if word.endswith("ing") else "s" if word.endswith("s") else "past"))
    for ending, put, form in _VERB_ENDINGS:
        stem = word[: -len(ending)] + put
        # "staring" cannot come from "star", which would double its r.
        if word.endswith(ending) and len(stem) > 1 and not (form != "s" and not put and _doubles(stem)):
            readings.append((stem, form))
    if word.endswith("ed") and is_everyday(word):  # a bed is not the past of "be"
        readings = readings[:1]
    verbs = [reading for reading in readings if "v" in word_classes(reading[0])]
    return max(verbs, key=lambda reading: word_classes(reading[0])["v"], default=None)


def ing_form(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if _doubles(verb) or verb + verb[-1:] + "ing" in _doubled_forms():
        return verb + verb[-1] + "ing"
    silent_e = verb.endswith("e") and not verb.endswith(("ee", "oe", "ye")) and verb != "be"
    return verb[:-1] + "ing" if silent_e else verb + "ing"


def _doubles(verb: str) -> bool:
    """Whether the verb doubles its last letter before an ending, as "sit" does."""
    return re.fullmatch(r"(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", verb) is not None


@cache
def _doubled_forms() -> frozenset[str]:
    """The -ing forms that WordNet lists as irregular."""
    # Leaves out the spellings that only British English doubles, such as "travelling".
    return frozenset(f[0] for f in rows("irregular_verbs") if f[0].endswith("ing") and not f[0].endswith("lling"))
