"""Which relation a preposition states: "on", "at the back of", "down (the street)", "on the far left"."""

from scenec.english.interpret.world import Thing
from scenec.english.parse.vocabulary import PATHS, PREPOSITIONS
from scenec.english.parse.words import Word
from scenec.knowledge.places import WATERS

_SURROUNDING = ("sky", "forest", *WATERS)
_FREE_STANDING = ("person", "animal", "vehicle", "furniture")
_FRAME_PLACES = {
    "left": "left", "right": "right", "top": "top", "upper": "top", "bottom": "bottom", "lower": "bottom",
    "middle": "center", "center": "center", "centre": "center", "front": "foreground", "foreground": "foreground",
    "back": "background", "rear": "background", "background": "background", "distance": "background",
}  # fmt: skip


def side_words(side: list[Word]) -> list[str]:
    return [part.removesuffix("s") for word in side for part in word.text.split()]


def frame_places(side: list[Word]) -> list[str]:
    words = side_words(side)
    places = [_FRAME_PLACES[word] for word in words if word in _FRAME_PLACES]
    far = "far" in words or "extreme" in words
    return [f"far {place}" if far and place in ("left", "right") else place for place in places]


def within(place: Thing) -> str:
    return "in" if place.kind == "setting" or place.entry.category in _SURROUNDING else "on"


def plain_relation(preposition: str, subject: Thing, target: Thing) -> str:
    """The built-in relation, or "" where none says it."""
    is_there = preposition in PATHS - {"past"} or (preposition == "at" and target.entry.category not in _SURROUNDING)
    if is_there and target.is_place and not subject.is_place:
        return within(target)
    if preposition in ("down", "up", "across", "along") and "surface" in target.entry.traits:
        return "on"
    afloat = preposition == "at" and target.entry.category in WATERS and "floats" in subject.entry.traits
    if afloat or (preposition == "on" and (target.entry.category == "sky" or target.kind == "setting")):
        return "in"
    if preposition == "in" and target.entry.category in ("skis", "snowboard"):
        return "on"
    if PREPOSITIONS.get(preposition) == "between":  # of one thing, or of more than two
        return "near"
    if preposition == "along":
        return "beside"
    return PREPOSITIONS.get(preposition, "")


def side_relation(preposition: str, side: list[Word], subject: Thing, target: Thing) -> str:
    """The relation of "on the left of", "at the back of" and their like."""
    words, plain = side_words(side), plain_relation(preposition, subject, target)
    if plain not in ("on", "in", "near", "") or (plain == "" and preposition not in ("to", "from", "off")):
        return plain
    if target.is_place:
        ashore = (
            target.entry.category in WATERS and words[-1] in ("side", "edge") and "floats" not in subject.entry.traits
        )
        return "near" if ashore else plain or within(target)
    is_fixed = (
        plain == "on"
        and subject.kind not in _FREE_STANDING
        and (subject.size < 0.6 * target.size or subject.is_attached)
    )
    for hand in ("left", "right"):
        if hand in words:
            rests = is_fixed and words[-1] in ("side", "corner", "edge", "end") and "surface" in target.entry.traits
            return "on" if rests and target.kind == "furniture" else f"{hand} of"
    if preposition in ("from", "off"):
        return ""
    match words[-1]:
        case "top" | "surface" | "tip":
            return "on"
        case "front":
            return "on" if plain == "on" else "in front of"
        case "back" | "rear":
            return plain if plain in ("on", "in") else "behind"
        case "bottom" | "base" | "underside":
            return plain if is_fixed or plain == "in" else "below" if plain == "on" else "near"
        case "side":
            return plain if is_fixed or plain == "in" or target.kind == "scenery" else "beside"
        case "background" | "distance":
            return "behind"
        case "foreground":
            return "in front of"
    return plain or "near"
