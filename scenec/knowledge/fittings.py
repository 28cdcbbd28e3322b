"""Things that are fixed to a wall or stand against one, and the piece of a room whose place each one takes."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

FITTED = "fitted"  # of an asset that is made to be set into a wall, which is the plane z = 0
MOUNTED = "mounted"  # of an asset that comes with the rail or brackets that hold it to a wall


class Fitting(NamedTuple):
    piece: str
    is_hung: bool = False  # at the height of the piece, and not on the floor
    rise: float = 0.0  # metres from the bottom of the piece to its own
    suits_its_user: bool = False  # it hangs where the action has it, at the height of their face
    only_if_handled: bool = False  # otherwise it looks as well on any stretch of wall
    looks_wrong_alone: bool = False  # in the middle of a room


def _in_use(piece: str) -> Fitting:
    return Fitting(piece, is_hung=True, suits_its_user=True, only_if_handled=True)


_FITTINGS = {
    "door": Fitting("door", looks_wrong_alone=True),
    "window": Fitting("window", is_hung=True),
    "blind": Fitting("window", is_hung=True, only_if_handled=True),
    "curtain": Fitting("window", looks_wrong_alone=True),
    "fireplace": Fitting("sofa"),
    "hook": Fitting("coat", is_hung=True, rise=0.75, suits_its_user=True),
    **dict.fromkeys(("blackboard", "whiteboard"), _in_use("blackboard")),
    **dict.fromkeys(("picture", "clock", "map", "calendar"), _in_use("picture")),
    "mirror": _in_use("mirror"),
}


class Standing(NamedTuple):
    """How a piece of furniture stands against a wall."""

    play: float = 0.0  # degrees by which it may be turned, so that whoever uses it can be seen
    squares: tuple[float, ...] = (0.0,)  # the turns at which it is square to the wall
    is_low: bool = False  # what is on or in it shows best from above
    is_set_in: bool = False  # it may take a stretch of a room's counter
    leads_away: bool = False  # its far end must be out of the frame
    has_a_head: bool = False  # as a bed has
    keeps_to_a_head: bool = False


_SIDE_ON = (-90.0, 90.0)
_STANDING = {
    **dict.fromkeys(wordset("stove oven refrigerator freezer"), Standing(12)),
    **dict.fromkeys(wordset("washing_machine clothes_dryer dryer"), Standing(12, is_set_in=True)),
    **dict.fromkeys(wordset("dishwasher counter"), Standing(is_set_in=True)),
    "kitchen sink": Standing(0, (0.0, *_SIDE_ON), is_set_in=True),  # it may jut out, so that a user is seen in profile
    **dict.fromkeys(wordset("toilet urinal sink bidet"), Standing(25, is_low=True)),
    **dict.fromkeys(wordset("sofa couch"), Standing(8, is_low=True)),
    "bathtub": Standing(8, (0.0, 180.0), is_low=True),
    **dict.fromkeys(wordset("bed bunk_bed crib hospital_bed"), Standing(10, _SIDE_ON, is_low=True, has_a_head=True)),
    **dict.fromkeys(
        wordset("wardrobe bookcase shelf dresser cabinet locker filing_cabinet vending_machine shower "
                "grandfather_clock radiator fireplace workbench"), Standing(14)),
    "nightstand": Standing(14, keeps_to_a_head=True),
    "mouse hole": Standing(),
    "piano": Standing(30),
    "stairs": Standing(0, _SIDE_ON, leads_away=True),
}  # fmt: skip
COUNTER = "counter"
_TELEVISIONS = wordset("tv television")
_APPLIANCES = wordset("microwave toaster blender coffee_maker toaster_oven mixer")
_AT_THE_WALL = wordset("hanging dusting straightening cleaning")
_TAKING_DOWN = wordset(
    "carrying holding lifting moving showing buying selling giving dropping making building sewing reading studying "
    "folding ironing packing mending knitting choosing throwing handing passing offering bringing fetching taking "
    "waving shaking wringing drying wiping using"
)
_DRAPED_OVER = wordset("radiator door bathtub gate fence railing")
_CLOSETS = wordset("wardrobe closet")
_HUNG_ON_A_CHAIR = wordset("coat jacket raincoat")


def fitting_of(noun: Noun) -> Fitting | None:
    return next((_FITTINGS[word] for word in (noun.word, *noun.synonyms, *noun.broader[:1]) if word in _FITTINGS), None)


def standing_of(noun: str) -> Standing | None:
    """Return None for a solid of that noun if it looks as well in the middle of a room."""
    return _STANDING.get(noun)


def kept_on(noun: Noun) -> str:
    """Return what an appliance stands on in a room, where nothing else is said; "" for the floor."""
    if noun.word.split()[-1] in _TELEVISIONS:
        return "cabinet"
    return COUNTER * (noun.word in _APPLIANCES or noun.category in _APPLIANCES)


def hangs_from(thing: Noun, host: Noun, is_inside: bool) -> bool:
    """Return whether it hangs when it is in or on that: a dress in a wardrobe, or a towel on a radiator."""
    names = {host.word, host.category, *host.synonyms}
    if "hangs" not in thing.traits or not (thing.kind == "clothing" or "surface" in thing.traits):
        return False
    if is_inside:
        return thing.kind == "clothing" and bool(names & _CLOSETS)
    return bool(names & _DRAPED_OVER) or (host.word == "chair" and thing.word in _HUNG_ON_A_CHAIR)


def is_for_the_wall(verb: str, fitting: Fitting) -> bool:
    """Return whether this is done to it where it hangs. Much is done to a picture or a clock elsewhere."""
    return fitting.piece != "picture" or verb.split()[0] in _AT_THE_WALL


def takes_it_down(verb: str) -> bool:
    """Return whether a fitting to which this is done is off its wall."""
    return verb.split()[0] in _TAKING_DOWN
