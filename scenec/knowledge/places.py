"""What the names of regions and of places in the frame mean."""

from __future__ import annotations

from scenec.ir import Place
from scenec.knowledge import lexicon

TABLE_TOP = "dining table"
LAND = ("grass", "road", "pavement", "dirt", "sand", "snow", "floor", "playing field")
WATER = ("sea", "lake", "river")
WATERS = ("water", *WATER)  # with the word that covers them all
ANY_GROUND, ANY_WATER, ROAD, SKY, WALL, FLOOR, SNOW = "ground", "water", "road", "sky", "wall", "floor", "snow"
GROUND = (*LAND, TABLE_TOP, ANY_GROUND)
UPRIGHT = (SKY, "forest", WALL)  # near everything in view, as far as a picture can tell
MEDIUM_REGIONS = {"land": GROUND, "water": WATER, "air": (SKY,), "wall": (WALL,)}
_VERGES = {ROAD: ("pavement", "grass")}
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
