"""Where a doing that names no thing takes place, and what it brings: "camping" needs a tent."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from scenec.knowledge import relation_names as rel
from scenec.knowledge.wordlists import wordset


class Pastime(NamedTuple):
    setting: str = ""  # where no place is said
    gear: tuple[tuple[str, str], ...] = ()  # the doer's relation to each thing, for one who rests on nothing
    is_shown_by_gear: bool = False  # the doer needs no pose for it
    is_geared_anywhere: bool = False  # else the gear comes only with the setting, for one who is alone
    water: str = ""  # the region that the doer is in, where no place is said
    shore: str = ""  # the water that the doer is by, where no water and no setting is said
    time: str = ""


WORN = frozenset({rel.WEARING})  # each of a group has their own
_ON_THE_RINK = Pastime("ice rink")
_ON_THE_GREEN = Pastime("golf course")
PASTIMES = {
    "camping": Pastime(
        "campsite", ((rel.BESIDE, "tent"), (rel.NEAR, "campfire")), is_shown_by_gear=True, is_geared_anywhere=True
    ),
    "sunbathing": Pastime("beach"),
    "ice skating": _ON_THE_RINK,
    "playing ice hockey": _ON_THE_RINK,
    "roller skating": Pastime("schoolyard"),
    "rollerblading": Pastime("schoolyard"),
    "getting dressed": Pastime("bedroom"),
    "getting changed": Pastime("bedroom"),
    "playing badminton": Pastime("sports hall"),
    "doing karate": Pastime("sports hall"),
    "bowling": Pastime("sports hall"),
    "golfing": _ON_THE_GREEN,
    "playing golf": _ON_THE_GREEN,
    "doing shopping": Pastime("supermarket"),
    "hiking": Pastime("mountain", ((rel.WEARING, "backpack"),), is_geared_anywhere=True),
    "gardening": Pastime("garden"),
    "stargazing": Pastime("hilltop", ((rel.NEAR, "telescope"),), time="night"),
    **dict.fromkeys(("fishing", "angling"), Pastime(shore="lake")),
    "diving": Pastime(water="pool"),
    "splashing": Pastime(water="pool"),
    **dict.fromkeys(("paddling", "rowing", "kayaking", "canoeing", "rafting", "wading"), Pastime(water="lake")),
    **dict.fromkeys(
        ("waking", "waking up", "sleeping", "asleep", "snoring", "dreaming"), Pastime("bedroom", ((rel.IN, "bed"),))
    ),
    "cleaning": Pastime("kitchen", (("wiping", "table"),), is_shown_by_gear=True),
    "climbing": Pastime("park", (("climbing", "tree"),), is_shown_by_gear=True),
    **dict.fromkeys(("drawing", "colouring", "coloring", "writing"), Pastime("classroom", ((rel.NEAR, "table"),))),
    "conjuring": Pastime("stage"),
    "sheltering": Pastime("park", ((rel.HOLDING, "umbrella"),)),
    **dict.fromkeys(("travelling", "traveling"), Pastime("station", ((rel.HOLDING, "suitcase"),))),
    "studying": Pastime("classroom", ((rel.NEAR, "table"),)),
    "working": Pastime("office", ((rel.NEAR, "desk"),)),
    "shopping": Pastime("supermarket"),
    "doing ballet": Pastime("stage"),
    "washing hands": Pastime("bathroom"),
    "washing": Pastime("bathroom"),
    "hiding": Pastime("park", ((rel.BEHIND, "bush"),)),
    "doing gymnastics": Pastime("sports hall"),
    "boxing": Pastime("fitness room"),
    "racing": Pastime("running track"),
    "playing basketball": Pastime("basketball court"),
    "lifting weights": Pastime("fitness room"),
    "playing table tennis": Pastime("sports hall"),
    "playing ping pong": Pastime("sports hall"),
    "playing hide and seek": Pastime("park"),
    "playing hide-and-seek": Pastime("park"),
}
_ON_A_GROUND = {
    **{("digging", ground): "digging sand" for ground in ("sand", "beach", "sandbox", "desert")},
    **{("drawing", ground): "chalking" for ground in ("pavement", "sidewalk", "ground", "path")},
    **{(verb, "sand"): "scratching in the sand" for verb in ("drawing", "writing")},
    **{("working", ground): "digging" for ground in ("field", "garden", "allotment")},
    **{(verb, "snow"): "shovelling snow" for verb in ("digging", "shovelling", "shoveling")},
}
_FROZEN = wordset("ice rink snow pond lake river canal")
_SHALLOWS = wordset("stream brook sea pool pond beach puddle")
_PADDLED = wordset("boat canoe kayak raft surfboard board paddleboard dinghy surfer")
_SKATED_ON = wordset("skateboard board ramp rail skatepark skate skates")


def meant_by(words: str, places: Collection[str], things: Collection[str]) -> str:
    """The pastime that a vague verb is, among these nouns. Skating is on ice, unless it is somewhere with none."""
    nouns = {word for noun in (*places, *things) for word in noun.split()}
    if ground := next((each for each in sorted(nouns) if (words, each) in _ON_A_GROUND), None):
        return _ON_A_GROUND[words, ground]
    if words == "paddling" and nouns & _SHALLOWS and not nouns & _PADDLED:
        return "wading"
    if words != "skating" or nouns & _SKATED_ON:
        return words
    return "ice skating" if not places or nouns & _FROZEN else "roller skating"
