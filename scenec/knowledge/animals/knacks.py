"""What an animal with no rig can be seen to do, by how it is tilted and by where the other is."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct

from scenec.knowledge.animals.rows import Other
from scenec.knowledge.wordlists import wordset


class Knack(Struct, frozen=True):
    words: frozenset[str]
    what: Other | None = None  # as in a row. With `implied`, it is for when no other is named
    animals: frozenset[str] = frozenset()  # with none, it is for any
    nouns: frozenset[str] = frozenset()  # of the other; with none, any
    largest: float = float("inf")  # the other's longest side over the animal's
    pitch: float = 0.0  # degrees, nose down
    view: float = 72.0  # the turn of a solid, as in a row
    is_borne: bool = False  # it is off the ground, so it is fixed to the other and not the other to it
    leaves_water: bool = False
    tips_cards: bool = True  # false where a tipped picture would only seem to have fallen over
    is_sided: bool = True  # it needs a picture that looks left or right


_CRAWLERS = wordset("insect spider snail slug caterpillar worm lizard crab snake scorpion lobster turtle")
_SWIMMERS = wordset("fish dolphin whale seal sea_lion octopus turtle penguin tadpole")
_LEAPERS = wordset("fish dolphin whale seal sea_lion penguin")
_HOPPERS = wordset("kangaroo wallaby grasshopper cricket penguin")
_FLIERS = wordset("bee wasp butterfly moth dragonfly fly mosquito fruit_bat")
_EATING = wordset("eating nibbling nibbling_on munching munching_on chewing chewing_on feeding_on biting tasting")
_HOLDING = wordset("holding carrying catching bringing picking_up stealing")
_JUMPING = wordset("jumping hopping leaping bouncing bounding")
_BREACHING = _JUMPING | wordset("jumping_out_of leaping_out_of jumping_from leaping_from")
_CLIMBING = wordset("climbing climbing_up crawling_up running_up going_up creeping_up walking_up")
_VISITING = wordset("flying_to flying_toward flying_towards flying_around buzzing_around visiting flying_from")
_BALANCED = Other("crown", "base", (0, -0.02, 0), grounded=False)
_COILED = wordset("snake worm")  # its outline does not tell where its mouth is
_AHEAD, _IN_THE_MOUTH = Other("front", "near", (0, 0, 0.25)), Other("mouth", "near", (0, -0.04, -0.1), grounded=False)

# The first that suits is taken.
_KNACKS = (
    Knack(_HOLDING, Other("back", "base", (0, -0.03, 0.1), grounded=False, turn=-72), wordset("ant beetle"),
          largest=12),
    Knack(_EATING | {"eating from"}, Other("mouth", "flank"), nouns=wordset("tree bush")),
    Knack(_HOLDING, _IN_THE_MOUTH, largest=0.9),
    Knack(_EATING, _IN_THE_MOUTH, nouns=wordset("animal leaf fruit nut seed"), largest=0.6),
    Knack(_EATING | wordset("sniffing smelling"), Other("mouth", "near", (0, 0, -0.03)), nouns=wordset("food plant")),
    Knack(wordset("playing_with"), _BALANCED, wordset("dolphin seal sea_lion"), wordset("ball")),
    Knack(wordset("playing_with pushing rolling"), Other("front", "near"), nouns=wordset("ball"), largest=1.5),
    Knack(wordset("balancing_on_nose balancing_on_head"), _BALANCED, is_sided=False),
    Knack(wordset("feeding"), Other("mouth", "mouth", (0, 0, -0.03), turn=-160), wordset("penguin"), pitch=32,
          tips_cards=False),
    Knack(wordset("kissing meeting greeting talking_to"), Other("front", "near", (0, 0, 0.04), turn=-160),
          nouns=wordset("animal")),
    Knack(wordset("following walking_behind swimming_behind"), _AHEAD),
    Knack(wordset("chasing hunting swimming_after flying_after"), _AHEAD, _SWIMMERS | _FLIERS | _CRAWLERS),
    Knack(_CLIMBING, Other("belly", "flank", (0, 0, -0.02)), _CRAWLERS, pitch=-86, is_borne=True, view=112,
          is_sided=False),
    Knack(_VISITING, Other("front", "crown", (0, -0.5, 0.9)), _FLIERS, largest=20, pitch=15, is_borne=True),
    Knack(_VISITING, None, wordset("air"), is_sided=False),  # by a tall thing it would be a speck, so it stays free
    Knack(wordset("jumping_over"), Other("ground", "crown", (0, -0.1, 0)), _HOPPERS, pitch=-12, is_borne=True),
    Knack(_BREACHING, None, wordset("fish dolphin"), wordset("water"), pitch=-42, leaves_water=True),
    Knack(_BREACHING, None, _LEAPERS, wordset("water"), pitch=-42, leaves_water=True, tips_cards=False),
    Knack(wordset("diving diving_into"), None, _LEAPERS, wordset("water"), pitch=55, leaves_water=True,
          tips_cards=False),
    Knack(_JUMPING, Other("ground", "crown", (0, -0.16, 0), implied="tussock", tall=0.22), _HOPPERS, wordset("absent"),
          pitch=-12, is_borne=True),
    Knack(wordset("sliding tobogganing"), None, wordset("penguin"), pitch=80, tips_cards=False),
)  # fmt: skip


def knack_for(words: str, animal: Collection[str], other: Collection[str], ratio: float) -> Knack | None:
    """`animal` and `other` are all the names of each, with `air` for an insect in flight.

    `ratio` is of the other's size to the animal's.
    """

    def suits(knack: Knack) -> bool:
        tests = (knack.animals, animal), (knack.nouns, other)
        if knack.what and knack.what.at == "mouth" and not _COILED.isdisjoint(animal):
            return False
        return ratio <= knack.largest and all(not wanted or not wanted.isdisjoint(names) for wanted, names in tests)

    return next((knack for knack in _KNACKS if words in knack.words and suits(knack)), None)
