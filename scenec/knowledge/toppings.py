"""What is strewn, squirted or sprayed on a thing, and so is drawn as a state of it: olives on a pizza, or graffiti."""

from __future__ import annotations

from typing import Literal, NamedTuple

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

Colour = tuple[int, int, int]  # sRGB
Form = Literal["slices", "bits", "strips", "drizzle", "scrawl"]


class Topping(NamedTuple):
    form: Form
    colours: tuple[Colour, ...]
    is_upright: bool = False  # it goes on the face or the flanks, and not on the top


def _table(rows: dict[str, Topping]) -> dict[str, Topping]:
    return {word: topping for words, topping in rows.items() for word in wordset(words)}


_RED, _GREEN, _YELLOW, _WHITE = (204, 36, 24), (58, 128, 36), (240, 190, 30), (246, 242, 228)
_BRIGHT = ((240, 60, 130), (40, 130, 240), (255, 214, 40), (50, 200, 90), (250, 250, 250))
_SAUCES = _table({
    "ketchup catsup salsa hot_sauce": Topping("drizzle", ((186, 20, 16),)),
    "sauce": Topping("drizzle", ((168, 52, 22),)),
    "mustard": Topping("drizzle", ((236, 184, 16),)),
    "mayonnaise mayo dressing sour_cream white_sauce": Topping("drizzle", (_WHITE,)),
    "gravy barbecue_sauce": Topping("drizzle", ((104, 58, 26),)),
    "condiment": Topping("drizzle", ((186, 20, 16), (236, 184, 16))),
    "herb parsley oregano seasoning spice garnish cilantro chive": Topping("bits", ((44, 104, 30),)),
    "chili chilli": Topping("bits", ((120, 48, 24), (92, 36, 20))),
    "relish": Topping("bits", ((96, 140, 30),)),
})  # fmt: skip
_SAVOURY = _SAUCES | _table({
    "tomato": Topping("slices", (_RED,)),
    "pepperoni salami": Topping("slices", ((158, 40, 28),)),
    "ham prosciutto": Topping("slices", ((224, 140, 134),)),
    "mushroom": Topping("slices", ((196, 172, 140), (150, 120, 92))),
    "basil spinach arugula greens lettuce leaf": Topping("slices", (_GREEN, (40, 100, 34))),
    "pickle cucumber zucchini jalapeno": Topping("slices", ((110, 146, 48),)),
    "mozzarella": Topping("slices", (_WHITE,)),
    "olive": Topping("bits", ((34, 28, 30),)),
    "sausage meat beef meatball": Topping("bits", ((116, 66, 40),)),
    "chicken": Topping("bits", ((222, 184, 132),)),
    "pineapple corn": Topping("bits", ((248, 214, 60),)),
    "broccoli": Topping("bits", (_GREEN,)),
    "vegetable veggie": Topping("bits", (_GREEN, _RED, _YELLOW)),
    "pepper bell_pepper": Topping("strips", (_GREEN, _RED)),
    "onion sauerkraut coleslaw": Topping("strips", (_WHITE,)),
    "bacon": Topping("strips", ((150, 56, 40),)),
    "cheese": Topping("strips", ((250, 200, 70),)),
})  # fmt: skip
_SWEET = _table({
    "sprinkle": Topping("strips", _BRIGHT),
    "nut almond peanut walnut": Topping("bits", ((190, 140, 80),)),
    "coconut sugar powdered_sugar": Topping("bits", ((252, 250, 246),)),
    "chocolate_chip": Topping("bits", ((58, 32, 20),)),
    "chocolate_sauce chocolate_syrup": Topping("drizzle", ((58, 32, 20),)),
    "syrup maple_syrup caramel": Topping("drizzle", ((170, 96, 20),)),
})  # fmt: skip
_MARKS = _table({
    "graffiti art artwork mural": Topping("scrawl", ((20, 20, 24), *_BRIGHT[:3]), is_upright=True),
    "sticker decal": Topping("slices", _BRIGHT, is_upright=True),
})  # fmt: skip
# By a kind, a noun or a broader noun.
_TAKEN_BY = (
    (wordset("pizza hot_dog"), _SAVOURY),
    (wordset("pasta spaghetti noodle rice meat sausage french_fry fry salad burrito taco"), _SAUCES),
    (wordset("donut cake pancake waffle cookie ice_cream muffin"), _SWEET),
    (wordset("vehicle structure sign appliance suitcase"), _MARKS),
)
# What a vehicle has on its flank or a building on its front, with its usual words and colour.
_PLACARDS = {
    **dict.fromkeys(("advertisement", "ad", "advert", "advertising", "poster", "banner"), ("BIG SALE", (250, 210, 40))),
    **dict.fromkeys(("sign", "writing", "lettering"), ("WELCOME", (246, 244, 236))),
}
_LOWEST_FLANK = 1.8  # metres


def topping_on(base: Noun, word: str) -> Topping | None:
    """Return how the thing of that noun is drawn on the base, or None if it would be put there whole."""
    names, noun = {base.kind, base.word, *base.synonyms, *base.broader}, lexicon.noun(word)
    tables = [table for takers, table in _TAKEN_BY if takers & names]
    words = (word, noun.word, *noun.synonyms, word.removesuffix(" topping"), word.split()[-1])
    return next((table[each] for each in words for table in tables if each in table), None)


def placard_on(bearer: Noun, word: str) -> tuple[str, Colour] | None:
    """Return the usual words and colour of such a notice, if it is pasted on the bearer."""
    is_a_building = "building" in (bearer.word, *bearer.broader)
    is_walled = is_a_building or (bearer.kind == "vehicle" and bearer.height > _LOWEST_FLANK)
    return _PLACARDS.get(word) if is_walled else None
