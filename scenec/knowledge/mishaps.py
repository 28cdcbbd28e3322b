"""What is broken, spilled or smoking, and how each kind of thing shows it."""

from __future__ import annotations

from collections.abc import Set
from typing import Literal

from scenec.knowledge.customs import is_one_of
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

Break = Literal["cracks", "shards", "halves"]
Fume = Literal["smoke", "steam", "fire"]

BROKEN, CRACKED, SPILLED = "broken", "cracked", "spilled"
_BROKEN = frozenset({BROKEN, "smashed", "shattered", "snapped"})
_GLAZED = wordset("window mirror tv monitor cell_phone tablet picture picture_frame clock")
_BRITTLE = wordset("plate saucer bowl cup mug glass wine_glass vase jug jar bottle teapot flowerpot piggy_bank")
_SNAPPING = wordset("stick branch fence gate ladder plank cracker cookie carrot skateboard sled")
_LIMP = wordset("bag backpack ball balloon blanket cushion pillow rope rug sofa towel")  # in halves, these look cut
_TORN, _PAPERS = "torn", wordset("paper map envelope ticket card newspaper poster")
_SPILLED = frozenset({SPILLED, "spilt"})
WET, SPLASHING = wordset("wet soaked soaking_wet drenched dripping_wet"), wordset("splashing jumping stamping")
PUDDLE, SPLASH = "puddle", "splash puddle"  # the second has drops in the air

SMOKING, STEAMING = "smoking", "steaming"
LOOK_OF_FUME = {"smoke": SMOKING, "steam": STEAMING}
_FUMES: dict[str, Fume] = {
    SMOKING: "smoke",
    STEAMING: "steam",
    "boiling": "steam",
    "bubbling": "steam",
    "burning": "fire",
    "blazing": "fire",
}
# What a lifeless thing can be seen to do. Its other doings, such as standing or waiting, ask nothing of its picture.
SEEN_DOINGS = frozenset({*_FUMES, "melting", "dripping", "leaking", "overflowing", "sinking", "wilting"})
# What each comes from, if nothing is said. The first is brought to a scene that has none.
SOURCES = {
    "smoke": ("campfire", "fire", "house", "cabin", "factory", "train", "grill", "ship", "candle", "oven"),
    "steam": ("kettle", "train", "pot", "saucepan", "teapot", "cup", "mug", "bowl", "bathtub", "food"),
}
OUTLETS = ("pot", "chimney", "stacks", "funnel", "spout", "flames", "flame", "coals")  # parts of solids, the best first
_SMALLEST_ABLAZE = 2.0  # metres
_SPOUTED = wordset("kettle teapot")


def break_of(looks: Set[str], noun: Noun) -> tuple[set[str], Break] | None:
    """Return the looks that say that it is broken, and how such a thing breaks."""
    if is_one_of(noun, _GLAZED):
        return (said, "cracks") if (said := set(looks & {*_BROKEN, CRACKED})) else None
    if _TORN in looks and is_one_of(noun, _PAPERS):
        return {_TORN}, "halves"
    is_rigid = noun.kind in ("thing", "furniture") and not is_one_of(noun, _LIMP)
    if (said := set(looks & _BROKEN)) and (is_rigid or is_one_of(noun, _SNAPPING)):
        return said, "shards" if is_one_of(noun, _BRITTLE) else "halves"
    return None


def is_dropped(look: str) -> bool:
    """Return whether a thing with this look is likelier on the floor than on a table."""
    return look in _BROKEN


def spilling_looks(looks: Set[str]) -> set[str]:
    return set(looks & _SPILLED)


def fume_of(looks: Set[str], noun: Noun) -> tuple[str, Fume] | None:
    """Return the look that says that something rises from a lifeless thing, and what rises."""
    fumes = ((look, _FUMES[look]) for look in sorted(looks) if look in _FUMES)
    return next((each for each in fumes if each[1] != "fire" or _can_be_ablaze(noun)), None)


def _can_be_ablaze(noun: Noun) -> bool:
    """Return whether its burning is a mishap, as a candle's or a campfire's is not."""
    return noun.kind in ("structure", "vehicle", "plant") and noun.size > _SMALLEST_ABLAZE


def has_a_spout(noun: Noun) -> bool:
    return is_one_of(noun, _SPOUTED)
