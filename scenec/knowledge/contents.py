"""What is poured or heaped into a vessel, and so is drawn as its filling."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordmap, wordset

Colour = tuple[int, int, int]  # sRGB


class Contents(NamedTuple):
    colour: Colour
    vessel: str  # that it comes in when none is named; "" for what is also found loose
    bits: tuple[Colour, ...] = ()  # the colours of its grains, or of what floats in it
    is_heaped: bool = False
    grain: int = 14  # how many bits lie across it


_WATER = Contents((142, 200, 232), "glass")
_CONTENTS = {
    word: contents
    for words, contents in {
        "water drinking_water": _WATER,
        "milk cream": Contents((250, 249, 244), "glass"),
        "milkshake smoothie shake": Contents((244, 176, 190), "glass"),
        "juice orange_juice drink liquid cocktail punch": Contents((250, 164, 28), "glass"),
        "apple_juice cider": Contents((222, 176, 58), "glass"),
        "lemonade": Contents((246, 232, 130), "glass"),
        "soda cola coke": Contents((66, 32, 20), "glass"),
        "beer ale lager": Contents((222, 154, 36), "glass"),
        "wine red_wine": Contents((112, 16, 42), "wine glass"),
        "white_wine champagne": Contents((234, 220, 142), "wine glass"),
        "coffee espresso": Contents((62, 36, 22), "mug"),
        "latte cappuccino": Contents((190, 146, 98), "cup"),
        "tea": Contents((164, 88, 32), "cup"),
        "cocoa hot_chocolate chocolate_milk": Contents((118, 72, 46), "mug"),
        "soup broth": Contents((216, 104, 38), "bowl", ((96, 150, 56), (244, 206, 110))),
        "stew chili curry": Contents((140, 66, 32), "bowl", ((226, 128, 40), (88, 46, 30), (228, 196, 120)), grain=9),
        "sauce gravy dip salsa ketchup condiment": Contents((176, 34, 24), "bowl"),
        "mustard custard": Contents((232, 190, 48), "bowl"),
        "porridge oatmeal": Contents((226, 208, 170), "bowl", ((240, 228, 198), (204, 180, 136)), grain=26),
        "yogurt yoghurt": Contents((248, 226, 228), "bowl"),
        "jam jelly": Contents((150, 22, 44), "jar"),
        "honey syrup marmalade oil": Contents((226, 152, 24), "jar"),
        "peanut_butter": Contents((192, 128, 60), "jar"),
        "paint ink": Contents((44, 104, 200), ""),
        "cereal": Contents((246, 240, 226), "bowl", ((228, 164, 62), (208, 136, 44), (238, 188, 92)), True, 11),
        "rice": Contents((222, 216, 200), "bowl", ((252, 250, 244), (240, 236, 226)), True, 30),
        "grain birdseed seed oat": Contents((168, 124, 54), "bowl", ((226, 186, 104), (206, 160, 80)), True, 30),
        "popcorn": Contents((206, 168, 96), "bowl", ((254, 248, 226), (248, 226, 160)), True, 11),
        "sugar flour salt snow": Contents((248, 248, 248), "", (), True),
        "bubble foam suds": Contents((196, 222, 244), "", ((255, 255, 255), (236, 246, 255)), False, 26),
        "sand": Contents((222, 192, 134), "", ((232, 206, 152), (206, 174, 118)), True, 60),
        "dirt soil mud": Contents((86, 60, 40), "", ((104, 76, 52), (62, 42, 30)), True, 30),
        "leaf": Contents((104, 62, 26), "", ((206, 112, 32), (226, 170, 52), (168, 62, 30)), True, 13),
        "dog_food cat_food kibble": Contents((62, 38, 22), "bowl", ((140, 84, 42), (116, 66, 34)), True, 14),
    }.items()
    for word in wordset(words)
}
_ONLY_BY_NAME = wordset("cream chocolate")  # their kinds, such as ice cream, are not poured
_SWEPT_UP, _SMALLEST_FOR_SWEEPINGS = wordset("leaf"), 0.6  # metres; the leaves in a bowl are no such heap
_DIPPED = wordset("spoon fork knife ladle whisk spatula paintbrush brush mop")
_MELTED = {"chocolate": "cocoa"}  # when it is in a cup
# What each vessel is full of, when nothing is named.
_USUAL_CONTENTS = wordmap(
    juice="glass jug bottle",
    coffee="mug",
    tea="cup teacup",
    wine="wine_glass",
    soup="bowl pot saucepan pan",
    jam="jar",
    milk="saucer",
    soil="wheelbarrow",
    water="bucket bathtub sink vase barrel watering_can trough water_bottle",
)
# One cannot see into these, and would expect just that in them.
_HELD_UNSEEN = {
    "teapot": wordset("tea"),
    "kettle": wordset("water tea"),
    "watering can": wordset("water"),
    "can": wordset("soda beer"),
    "carton": wordset("milk juice"),
}


def contents_called(word: str, is_in_a_vessel: bool = False) -> Contents | None:
    """Return how the noun looks as a filling, or None if it is no such thing."""
    noun = lexicon.noun(_MELTED.get(word, word) if is_in_a_vessel else word)
    names = (noun.word, *noun.synonyms, *(name for name in noun.broader if name not in _ONLY_BY_NAME))
    return next((_CONTENTS[name] for name in names if name in _CONTENTS), None)


def usual_contents(vessel: Noun) -> Contents | None:
    """Return what a full one holds, or None if it is not a vessel."""
    names = (vessel.word, *vessel.synonyms, *vessel.broader)
    return next((_CONTENTS[_USUAL_CONTENTS[name]] for name in names if name in _USUAL_CONTENTS), None)


def holds_unseen(vessel: Noun, word: str) -> bool:
    """Return whether a picture of the shut vessel is a picture of that in it too: a pot of tea."""
    contents = contents_called(word)
    return any(_CONTENTS[name] is contents for name in _HELD_UNSEEN.get(vessel.word, ()))


def is_served_in(word: str, vessel: str) -> bool:
    contents = contents_called(word)
    return contents is not None and contents.vessel == vessel


def can_fill(vessel: Noun, word: str) -> bool:
    if word in _SWEPT_UP and max(vessel.width, vessel.height) < _SMALLEST_FOR_SWEEPINGS:
        return False
    return holds_unseen(vessel, word) or bool(usual_contents(vessel) and contents_called(word, is_in_a_vessel=True))


def is_counted(word: str, count: object) -> bool:
    """Return whether these are so many leaves or the like, which a heap would not show."""
    return word in _SWEPT_UP and not isinstance(count, str)


def is_dipped_head_first(noun: Noun) -> bool:
    """Return whether it stands with its working end in the soup or the paint."""
    return not _DIPPED.isdisjoint((noun.word, *noun.synonyms, *noun.broader))


def is_listed(words: str) -> bool:
    return words in _CONTENTS
