"""The looks that any picture of such a thing has."""

from __future__ import annotations

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

_OF_ANYTHING = wordset("clean plain whole dry unused untouched individual real")
# By a kind, a noun or a broader noun.
_USUAL = [
    (wordset(names), wordset(looks))
    for names, looks in {
        "animal": "adult wild live alive domestic feral",
        "dog cat sheep rabbit bear fox wolf teddy_bear squirrel llama alpaca monkey lion": "furry soft",
        "zebra tiger bee": "striped",
        "giraffe leopard cheetah dalmatian ladybug": "spotted",
        "giraffe swan goose": "long_necked",
        "yarn": "wool woollen woolen",
        "parrot peacock toucan butterfly rainbow bouquet kite hot_air_balloon beach_ball salad": "colorful",
        "vegetable fruit produce flower": "colorful",
        "plant": "fresh leafy live",
        "tree bush": "lush",
        "food": "fresh prepared homemade served plated made",
        "dish plate": "prepared served",
        "picture painting photo mirror": "framed",
        "window": "sunny",
        "pizza": "cheesy crusted",
        "fruit vegetable": "ripe raw",
        "meal broccoli potato": "cooked baked",
        "pizza bread cake pie cookie pastry meat pasta rice hot_dog sandwich fry pancake": "cooked baked grilled fried",
        "cake cupcake donut": "frosted glazed decorated",
        "drink soup": "hot warm cold",
        "vehicle": "new motorized shiny painted wheeled",
        "frisbee": "plastic",
        "train tram": "electrical",
        "fire_hydrant bench fence": "painted",
        "boat ship": "docked moored anchored",
        "candle": "burning",
        "car truck bus train airplane bicycle motorcycle appliance sink utensil pan pole railing sign can": "metal",
        "appliance device furniture": "new",
        "appliance device": "electric electronic",
        "ball plate bowl fishbowl clock pizza cake donut wheel orange apple": "round",
        "window mirror wine_glass jar aquarium fishbowl": "glass clear",
        "toilet sink bathtub plate bowl cup vase": "ceramic",
        "basket": "woven wicker",
        "teddy_bear stuffed_animal": "plush",
        "tv monitor table": "flat",
        "meal": "piece",
        "wood plank paper cheese meat chocolate candy fruit furniture luggage toast": "piece",
        "toast bacon": "slice",
        "vase clock_tower gazebo fountain statue": "decorative",
        "clock_tower gazebo fountain church": "ornate",
        "baguette": "french",
        "bed": "made",
        "lizard frog toad turtle insect spider snail crab snake": "sitting lying",
        "owl parrot penguin koala hedgehog": "sitting",
        "snail slug caterpillar worm ant beetle ladybug spider turtle tortoise crab snake": "crawling walking creeping",
        "snake": "coiled",
        "falling_leaves": "falling",
        "seal sea_lion": "lying sitting basking",
        "ant": "marching",
        "crab beetle spider": "scuttling",
        "snake worm slug": "slithering wriggling sliding",
        "penguin": "waddling walking",
        "bee fly wasp mosquito": "buzzing",
        "butterfly moth": "fluttering",
        "firework": "lighting exploding bursting",
        "lighthouse": "shining",
        "lightning": "striking flashing",
        "tadpole": "swimming",
        "fire campfire": "lit",
        "track railroad_track": "metal",
        "airplane jet airliner": "commercial",
    }.items()
]


def is_usual(look: str, noun: Noun) -> bool:
    """Return whether any picture of the noun has the look, which is in its plain form."""
    names = (noun.kind, noun.word, *noun.synonyms, *noun.broader)
    names += ("meal",) * (noun.word == "food")
    return look in _OF_ANYTHING or any(look in looks and not some.isdisjoint(names) for some, looks in _USUAL)
