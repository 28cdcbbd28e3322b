"""What the names of regions and of places in the frame mean."""

from __future__ import annotations

from collections.abc import Iterable

from scenec.ir import Place
from scenec.knowledge import lexicon
from scenec.knowledge.relation_names import BESIDE, ON

TABLE_TOP = "dining table"
LAND = ("grass", "road", "pavement", "dirt", "sand", "snow", "floor", "playing field")
WATER = ("sea", "lake", "river")
WATERS = ("water", *WATER)  # with the word that covers them all
ANY_GROUND, ANY_WATER, ROAD, SKY, WALL, FLOOR, SNOW = "ground", "water", "road", "sky", "wall", "floor", "snow"
SEA, LAKE = "sea", "lake"
UNDERWATER = "underwater"  # the setting in which what swims is aloft
LEADING_AWAY = "lane"  # the setting whose road leads into the distance, where a crossing shows best
OPEN_ROAD = "country road"
GROUND = (*LAND, TABLE_TOP, ANY_GROUND)
UPRIGHT = (SKY, "forest", WALL)  # near everything in view, as far as a picture can tell
MEDIUM_REGIONS = {"land": GROUND, "water": WATER, "air": (SKY,), "wall": (WALL,)}
# Settings that are known by their colours, and so even when they are far out of focus.
OPEN_COUNTRY = frozenset({"field", "meadow", "pasture", "grassland", "prairie", "plain", "savanna", "desert", "jungle"})
BARE = "bare"  # of a background with nothing in it to tell its size, or where it is
TABLE_TOP_LOOKS = frozenset({"wooden"})  # what every background of a table top is
_PLAIN_TABLES = ("table", TABLE_TOP, "kitchen table", "table top")
# How each region looks unless its background says otherwise.
_USUAL_LOOKS = {
    "grass": ("green", "grassy", "lush", "short", "flat"),
    "playing field": ("green", "grassy"),
    "forest": ("green", "lush", "wooded", "dense", "leafy"),
    "snow": ("white", "snowy", "deep", "powdery", "flat"),
    "sky": ("blue",),
    "dirt": ("brown",),
    "road": ("gray", "paved", "flat"),
    "pavement": ("paved", "concrete", "gray"),
    "sand": ("sandy",),
    **dict.fromkeys(WATERS, ("blue", "deep")),
}
LOOKS_OF_ANY_PLACE = (
    "back",
    "front",
    "big",
    "wide",
    "open",
    "empty",
    "clean",
    "quiet",
    "public",
    "local",
    "nice",
    "beautiful",
)
_WHITE_IN_A_HOME = ("cabinet", "sink", "toilet", "bathtub", "refrigerator", "oven")  # as in the rooms of the packs
_OF_A_HOME = (
    "small",
    "medium",
    "modern",
    "new",
    "tidy",
    "neat",
    "lit",
    "bright",
    "furnished",
)  # true of the rooms in the packs
_SKY_IN_WEATHER = {"overcast": ("cloudy", "overcast", "gray", "white"), "clear": ("clear", "sunny"),
                   "rain": ("rainy", "stormy", "cloudy", "gray"), "fog": ("foggy", "hazy", "misty")}  # fmt: skip
# What a background shows by having a region.
_SHOWN_BY_REGION = {TABLE_TOP: "table", "forest": "tree", **dict.fromkeys(WATER, ANY_WATER)}
# Scenery that is in view if these regions are.
_SEEN_WITH = {
    "curb": (ROAD, "pavement"),
    "crosswalk": (ROAD,),
    "wave": ("sea",),
    "track": ("dirt",),
    "cloud": (SKY,),
    "star": (SKY,),
}
_BORDERS = {"coast road": SEA, "riverbank": ANY_WATER, "lakeside": ANY_WATER, "poolside": ANY_WATER}
GROWN_UPS_ONLY = frozenset({"office", "bar", "laboratory"})
GREENERY = frozenset({"grass", "forest", "playing field", "tree", "bush"})  # it changes with the seasons
WINDOWS = frozenset({"window", "curtain"})
# The regions that the boxes style draws for each medium, when the scene names none.
DEFAULT_REGIONS = {"land": ANY_GROUND, "water": "lake", "wall": WALL, "air": SKY}
VERGES = ("pavement", "grass")
_VERGES = {ROAD: VERGES}
# Words for several regions at once. One is "in the forest" by standing on its ground.
_COVERS = {"ground": LAND, "water": WATER}
# What may stand in for a region that no suitable background has, with a warning.
SIMILAR_REGIONS = {
    "sea": ("lake", "river"),
    "lake": ("river", "sea"),
    "river": ("lake", "sea"),
    "road": ("pavement", "dirt"),
    "pavement": ("road",),
    "dirt": ("sand", "grass"),
    "sand": ("dirt",),
    "grass": ("playing field",),
    "playing field": ("grass",),
}
# Where the middle of an object lies, as shares of the canvas's width.
FRAME_BANDS = {
    "far left": (0.0, 0.25),
    "left": (0.0, 0.42),
    "center": (0.36, 0.64),
    "right": (0.58, 1.0),
    "far right": (0.75, 1.0),
}
_ROOM_INSIDE = {"house": "living room", "home": "living room", "building": "hall", "hotel": "hall"}
_SURFACES = {"window": "windowsill"}


def region_name(place: Place) -> str:
    """The language's name for a region: grass for a lawn."""
    category = lexicon.noun(place.noun).category
    known = (*lexicon.REGIONS, *_COVERS)
    return next((name for name in (place.noun, category, place.id) if name in known), category)


def is_table(word: str) -> bool:
    """Whether a background's table top can stand for it."""
    noun = lexicon.noun(word)
    return noun.category == TABLE_TOP or "counter" in (word, *noun.synonyms, *noun.broader)


def labels_of(region: str) -> tuple[str, ...]:
    """The labels in a background that count as this region."""
    return _COVERS.get(region, (region,))


def can_be_both(first: str, second: str) -> bool:
    """Whether one thing can be on or in both regions. Snow lies on roads and rivers run through forests."""
    kinds = {"air" if name == "sky" else "water" if name in (*WATER, "water") else "land" for name in (first, second)}
    return len(kinds) == 1 or bool({first, second} & {"forest", "snow", "sand", "wall"} and "air" not in kinds)


def verges_of(place: Place) -> tuple[str, ...]:
    """The regions beside it that its word takes in: a street has pavements, but a road is only the road."""
    name = region_name(place)
    return _VERGES.get(name, ()) if place.noun != name else ()


def is_plain_table(word: str) -> bool:
    """Whether a close view of a table top would leave out nothing that the word promises."""
    return word in _PLAIN_TABLES or (is_table(word) and "canopy" not in lexicon.noun(word).traits)


def can_play(piece: str, word: str, settings: Iterable[str]) -> bool:
    """Whether a piece of a room's furniture is what the word names: a kitchen counter, but no ticket counter."""
    noun, (qualifier, _, head) = lexicon.noun(word), word.rpartition(" ")
    is_a_kind = piece in noun.broader and head.endswith(piece) and qualifier in ("", *settings)
    return piece in (word, noun.word, *noun.synonyms) or is_a_kind


def surface_of(word: str) -> str:
    """What a thing that is said to be on it rests on: a cat on a window is on the sill."""
    return _SURFACES.get(word, word)


def usual_looks(region: str) -> set[str]:
    return {*_USUAL_LOOKS.get(region, ()), *LOOKS_OF_ANY_PLACE}


def looks_of(attributes: Iterable[str], regions: Iterable[str]) -> set[str]:
    """The looks that are true of a background as a whole. Its ground counts, and its sky does not."""
    grounds = (look for region in regions if region != SKY for look in _USUAL_LOOKS.get(region, ()))
    return {*map(lexicon.same_attribute, attributes), *grounds, *LOOKS_OF_ANY_PLACE}


def looks_of_setting(settings: Iterable[str]) -> tuple[str, ...]:
    """The looks of any room of a home."""
    return _OF_A_HOME if not {"room", "bathroom"}.isdisjoint(settings) else ()


def is_true_of_a_rooms_own(look: str, noun: lexicon.Noun) -> bool:
    is_white = not {noun.word, noun.category, *noun.synonyms}.isdisjoint(_WHITE_IN_A_HOME)
    return is_white and look == "white"


def looks_by_weather(region: str, weather: str) -> tuple[str, ...]:
    """The looks that the scene's weather gives the region."""
    return _SKY_IN_WEATHER.get(weather, ()) if region == SKY else ("wet",) * (weather == "rain")


def implied_by(shown: Iterable[str]) -> set[str]:
    """The further words that are true of a background which shows these: trees, for a forest."""
    return {_SHOWN_BY_REGION[word] for word in shown if word in _SHOWN_BY_REGION}


def regions_that_show(noun: lexicon.Noun) -> tuple[str, ...]:
    """Return the regions that must all be in view for a background's own such thing to be."""
    return next((_SEEN_WITH[word] for word in (noun.word, *noun.synonyms, *noun.broader) if word in _SEEN_WITH), ())


def bordered_by(place: Place) -> str:
    """Return the region without which it would not be what it is called; "" for most places."""
    noun = lexicon.noun(place.noun)
    return next((_BORDERS[word] for word in (noun.word, *noun.synonyms) if word in _BORDERS), "")


def ground_by(scenery: lexicon.Noun, thing: lexicon.Noun, is_on_it: bool) -> tuple[str, str] | None:
    """Return the relation and the region that put the thing on or at that scenery, if there are any."""
    names = {scenery.word, *scenery.synonyms, *scenery.broader}
    if "curb" in names and thing.kind != "vehicle":
        return BESIDE, ROAD
    return (ON, "dirt") if is_a_railway(scenery) and is_on_it and thing.category != "train" else None


def is_a_railway(noun: lexicon.Noun) -> bool:
    """Return whether its word can only mean rails. A plain track may be for runners or for carts."""
    return "track" in noun.synonyms and noun.kind == "structure"


def room_inside(noun: lexicon.Noun) -> str:
    """Return the setting that shows such a building from within; "" for any other noun."""
    return _ROOM_INSIDE.get(noun.word, "")


SHOP_FRONT = "shop building"
_ON_THE_HIGH_STREET = frozenset({"shop", "restaurant", "library", "museum", "salon", "bar", "gym", "clinic"})


def has_a_shop_front(setting: lexicon.Noun) -> bool:
    """Return whether the place, seen from the street, is a front with its name over the door."""
    return not _ON_THE_HIGH_STREET.isdisjoint((setting.word, *setting.broader))
