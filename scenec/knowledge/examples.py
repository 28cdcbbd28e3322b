"""What is drawn for a word as wide as "items" or "furniture": a few things that suit where they are."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset


class _Examples(NamedTuple):
    words: frozenset[str]
    nouns: str
    where: frozenset[str] = frozenset()  # what they are on or in; with none, anywhere
    fills_a_dish: bool = False  # one asset shows some of them in a dish


_THINGS = wordset("item thing object stuff accessory belongings supply clutter essential")
_FURNITURE, _TOILETRIES = wordset("furniture furnishing"), wordset("toiletry")
# The first row that fits is taken.
_EXAMPLES = (
    _Examples(_THINGS, "book, mug, pencil holder", wordset("desk office")),
    _Examples(_THINGS | _TOILETRIES, "towel, rug", wordset("bathroom")),
    _Examples(_THINGS, "shampoo, soap, toothpaste", wordset("sink bathtub toilet vanity")),
    _Examples(_THINGS, "milk carton, cheese, jar", wordset("refrigerator")),
    _Examples(_THINGS, "jar, bowl, bottle", wordset("kitchen counter")),
    _Examples(_THINGS, "sandwich, tomato, cheese", wordset("plate tray bowl")),
    _Examples(_THINGS, "book, lamp, potted plant", wordset("room")),
    _Examples(_THINGS, "book, camera, bottle, cup", wordset("furniture container floor blanket")),
    _Examples(_TOILETRIES, "shampoo, soap, toothpaste"),
    _Examples(_FURNITURE, "bed, nightstand, dresser", wordset("bedroom")),
    _Examples(_FURNITURE, "desk, office chair", wordset("office")),
    _Examples(_FURNITURE, "table, chair", wordset("kitchen dining_room restaurant region")),
    _Examples(_FURNITURE, "sofa, armchair, coffee table"),
    _Examples(wordset("appliance kitchen_appliance"), "refrigerator, stove", wordset("room")),
    _Examples(wordset("appliance kitchen_appliance"), "toaster, blender, coffee maker", wordset("furniture")),
    _Examples(wordset("electronics device gadget"), "laptop, cell phone, camera"),
    _Examples(wordset("equipment"), "monitor, keyboard, speaker", wordset("desk office")),
    _Examples(wordset("utensil silverware cutlery"), "fork, knife, spoon"),
    _Examples(wordset("ingredient"), "tomato, egg, onion, cheese"),
    _Examples(wordset("food"), "dinner, salad, bread", wordset("table counter")),
    _Examples(wordset("groceries grocery"), "baguette, milk carton, apple, broccoli"),
    _Examples(wordset("condiment"), "ketchup, mustard"),
    _Examples(wordset("farm_animal livestock"), "cow, sheep, pig"),
    _Examples(wordset("fruit"), "apple, banana, orange, pear", fills_a_dish=True),
    _Examples(wordset("vegetable veggie produce"), "carrot, broccoli, tomato, cabbage", fills_a_dish=True),
)
_UNCOUNTED = wordset(
    "stuff furniture electronics equipment silverware cutlery clutter livestock produce food groceries grocery"
)
_SMALLEST_HOLDER = 0.15  # metres; a cup has no room for several kinds


def examples_of(noun: Noun, count: object, where: Collection[Noun]) -> list[str]:
    """Return the nouns to draw in its place; none for an ordinary noun, or for an exact number."""
    if not (isinstance(count, str) or (count == 1 and noun.word in _UNCOUNTED)):
        return []
    if any("container" in each.traits and each.size < _SMALLEST_HOLDER for each in where):
        return []
    names = {name for each in where for name in (each.word, each.kind, *each.synonyms, *each.broader)}
    for row in (row for row in _EXAMPLES if noun.word in row.words):
        is_shown = row.fills_a_dish and count != "many" and not names.isdisjoint({"container", "food"})
        if (not row.where or row.where & names) and not is_shown:
            return row.nouns.split(", ")
    return []
