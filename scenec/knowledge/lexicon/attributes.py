"""Attribute words: which key each belongs under, and which mean the same."""

from functools import cache, lru_cache

from scenec.knowledge.lexicon.inflection import verb_form
from scenec.knowledge.lexicon.tables import DATA

SHADES = frozenset({"light", "dark", "pale", "bright", "deep", "navy", "neon", "pastel", "hot", "off"})


@cache
def _table() -> dict[str, tuple[str, str]]:
    found: dict[str, tuple[str, str]] = {}
    for line in (DATA / "attributes.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            key, *groups = line.split()
            for group in groups:
                words = group.replace("_", " ").split("=")
                found |= {word: (key.strip(":-"), words[0]) for word in words}
    return found


@lru_cache(maxsize=65536)
def _entry(word: str) -> tuple[str, str] | None:
    shade, _, colour = word.rpartition(" ")
    if colour in ("colored", "coloured") and _table().get(shade, ("",))[0] == "color":
        return _table().get(word, _table()[shade])
    if shade in SHADES and _table().get(colour, ("",))[0] == "color":
        return _table().get(word, _table()[colour])
    return _table().get(word)


def is_attribute(word: str) -> bool:
    return _entry(word) is not None


@lru_cache(maxsize=65536)
def attribute_key(word: str) -> str:
    """One of `ir.ATTRIBUTE_KEYS`, or "" for a word that fits none."""
    if entry := _entry(word):
        return entry[0]
    form = verb_form(word.partition(" ")[0])
    return "action" if form and form[1] == "ing" else ""


def same_attribute(word: str) -> str:
    """The form under which cut-outs are matched: "grey" and "dark gray" give "gray"."""
    entry = _entry(word)
    return entry[1] if entry else word
