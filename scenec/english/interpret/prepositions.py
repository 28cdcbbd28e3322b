"""Which relation a preposition states: "on", "at the back of", "down (the street)", "on the far left"."""

from scenec.english.interpret.world import Thing
from scenec.english.parse.vocabulary import PATHS
from scenec.english.parse.words import Word
from scenec.knowledge import framing, idioms, lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.places import ROAD
from scenec.knowledge.prepositions import DEPTHS, PREPOSITIONS
from scenec.knowledge.relations import kind_named

_FREE_STANDING = ("person", "animal", "vehicle", "furniture")
_LARGEST_FIXTURE = 0.6  # of the size of what it is fixed to


def side_words(side: list[Word]) -> list[str]:
    """The words for a side, one by one and in the singular."""
    return [part.removesuffix("s") for word in side for part in word.text.split()]


def frame_places(side: list[Word]) -> list[str]:
    """The places in the frame that the words for a side name."""
    words = side_words(side)
    places = [framing.PLACE_OF_SIDE[word] for word in words if word in framing.PLACE_OF_SIDE]
    far = not framing.FAR.isdisjoint(words)
    return [f"far {place}" if far and place in ("left", "right") else place for place in places]


def within(place: Thing) -> str:
    """The relation for being at a place: in a kitchen or a lake, but on a road."""
    return rel.IN if place.kind == "setting" or idioms.encloses(place.entry) else rel.ON


def plain_relation(preposition: str, subject: Thing, target: Thing) -> str:
    """The built-in relation that the preposition states, or "" where none says it."""
    is_there = preposition in PATHS - {"past"} or (preposition == "at" and not idioms.encloses(target.entry))
    if is_there and target.is_place and not subject.is_place:
        return within(target)
    if preposition in ("down", "up", "across", "along") and "surface" in target.entry.traits:
        return rel.ON
    afloat = preposition == "at" and idioms.is_water(target.entry) and "floats" in subject.entry.traits
    if afloat or (preposition == "on" and (idioms.is_sky(target.entry) or target.kind == "setting")):
        return rel.IN
    if preposition == "into" and subject.entry.is_traffic and target.noun in idioms.ROOM_WALLS:
        return rel.NEAR
    if preposition == "in" and idioms.is_strapped_on(target.entry):
        return rel.ON
    if kind_named(PREPOSITIONS.get(preposition, "")).takes_two:  # of one thing, or of more than two
        return rel.NEAR
    if preposition == "up" and (idioms.is_climbed(target.entry) or _LARGEST_FIXTURE * target.size > subject.size):
        return rel.IN if target.kind == "plant" else rel.ON
    if preposition == "along":
        return rel.BESIDE
    return PREPOSITIONS.get(preposition, "")


def side_relation(preposition: str, side: list[Word], subject: Thing, target: Thing) -> str:
    """The relation that "on the left of", "at the back of" and their like state, or "" where none says it."""
    words, plain = side_words(side), plain_relation(preposition, subject, target)
    if (part := lexicon.singular(side[-1].text)) in framing.SPOTS:
        return framing.SPOTS[part]
    if not (kind_named(plain).rests or kind_named(plain).is_mere_nearness) and (
        plain or preposition not in ("to", "from", "off")
    ):
        return plain
    if preposition in ("up", "down") and kind_named(plain).rests:  # "down the side of a ramp"
        return plain
    if target.is_place:
        ashore = idioms.is_water(target.entry) and words[-1] in framing.RIMS and "floats" not in subject.entry.traits
        is_off_the_road = target.entry.category == ROAD and words[-1] in framing.RIMS and subject.kind != "vehicle"
        return rel.BESIDE if is_off_the_road else rel.NEAR if ashore else plain or within(target)
    is_small = subject.size < _LARGEST_FIXTURE * target.size or subject.is_attached
    is_fixed = kind_named(plain).rests_on_top and subject.kind not in _FREE_STANDING and is_small
    for hand, relation in rel.OF_SIDE.items():
        if hand in words:
            is_on_top = words[-1] in framing.ENDS_OF_A_SURFACE and "surface" in target.entry.traits
            return rel.ON if is_fixed and is_on_top and target.kind == "furniture" else relation
    return "" if preposition in ("from", "off") else _relation_to_part(words[-1], plain, is_fixed, target)


def _relation_to_part(part: str, plain: str, is_fixed: bool, target: Thing) -> str:
    """The relation for being at the top, front, back, bottom or side of the target."""
    if part in framing.TOPS:
        return rel.ON
    if part == framing.FRONT:
        return rel.ON if kind_named(plain).rests_on_top else rel.IN_FRONT_OF
    if part in framing.BACKS:
        return plain if kind_named(plain).rests else rel.BEHIND
    if is_fixed or kind_named(plain).encloses:
        return DEPTHS.get(part, plain)
    if part in framing.BOTTOMS and target.kind == "thing" and "container" in target.entry.traits:
        return rel.IN
    if part in framing.BOTTOMS:
        return rel.BELOW if kind_named(plain).rests_on_top else rel.NEAR
    if part == framing.SIDE:
        return plain if target.kind == "scenery" else rel.BESIDE
    return DEPTHS.get(part) or plain or rel.NEAR
