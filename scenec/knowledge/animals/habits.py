"""The words under which the table of animals' actions is asked for what a scene says in other ways."""

from __future__ import annotations

from collections.abc import Collection

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.poses import FLYING, LYING, SITTING, STANDING, SWIMMING
from scenec.knowledge.wordlists import wordset

YOUNG, FURRY, OVER = "young", "furry", "over"
RIDING, FEEDING, SERVED_IN, HAS = "riding", "feeding", "in", "has"
FED_FROM = wordset("eating_from feeding_from drinking_from eating_out_of drinking_out_of")
JUMPING_AT = "jumping up at"
BY_AN_ANIMAL = "by an animal"  # after a verb of `undergoes`
DRINKING = wordset("drinking drinking_from drinking_out_of drinking_at lapping sipping")
EATING = wordset("eating nibbling drinking")
# Whatever an animal in good health shows.
ALWAYS_TRUE = wordset("calm cute pretty beautiful friendly adorable happy adult wild lone alive")
# The rig's state that shows a thing that is worn.
STATE_OF_GEAR = {"collar": "collar", "saddle": "saddle", "halter": "halter", "bridle": "halter", "harness": "halter"}
_LARGEST_PET = 0.75  # metres high
_SITTERS = wordset("dog cat fox wolf bear monkey")
_PEEPERS, _SITTING_UP = wordset("rat field_mouse squirrel"), "sitting up"  # on all fours, only their backs would show
_BARE = wordset("frog reptile hippo hippopotamus elephant pig")
_HOOFED = wordset("horse donkey zebra cow bull buffalo camel sheep goat deer moose impala giraffe")
_CYCLES, _CYCLING = wordset("bicycle tricycle motorcycle"), "cycling"
DRIVING, JUMPING_OVER, JUMPING_ONTO = "driving", "jumping over", "jumping onto"
THROWING, CATCHING = wordset("throwing tossing"), wordset("catching jumping_for")
THREATS, TUGS = wordset("roaring barking growling hissing"), wordset("pulling tugging")
_LEAPT_ONTO = wordset("table desk chair stool bench counter box crate stump log")
_HIGHEST_LEAP = 2.5  # times its own length
_LAIN_ON = wordset("bed mat rug carpet blanket cushion pillow")


def is_young(noun: Noun, looks: Collection[str]) -> bool:
    return YOUNG in (*noun.implies, *looks)


def is_bare(noun: Noun) -> bool:
    return not _BARE.isdisjoint(names_of(noun))


def names_of(noun: Noun) -> tuple[str, ...]:
    """All by which a row's `instead` may know it."""
    names = noun.word, *noun.synonyms, noun.category, *noun.broader, noun.kind
    return names if _HOOFED.isdisjoint(names) else (*names, "hoofed")


def way_of_leaping(animal: Noun, thing: Noun, is_over: bool) -> str | None:
    """The verb for one that is jumping, and is over the thing or else on it. None if it only bounces, or is aloft."""
    if thing.height > _HIGHEST_LEAP * max(animal.width, animal.height) or thing.traits & {"flies", "sky"}:
        return None
    return JUMPING_OVER if is_over else JUMPING_ONTO if not _LEAPT_ONTO.isdisjoint(names_of(thing)) else None


def usual_pose(noun: Noun, stance: str, support: Noun | None) -> str:
    """What it does there when nothing is said."""
    if stance == "air":
        return FLYING
    if stance == "water":
        return SWIMMING if noun.height < _LARGEST_PET or noun.traits & {"floats", "swims"} else STANDING
    if stance == RIDING and support and not _CYCLES.isdisjoint(names_of(support)):
        return _CYCLING
    if stance == "in" and support and support.height > noun.height and not _PEEPERS.isdisjoint(names_of(noun)):
        return _SITTING_UP
    if support is None or stance not in ("on", "in", "riding", "under") or _SITTERS.isdisjoint(names_of(noun)):
        return STANDING
    is_low = stance == "under" and support.height < 2.5 * noun.height
    return LYING if is_low or not _LAIN_ON.isdisjoint(names_of(support)) else SITTING
