"""Nouns with a second sense, and what in a scene points to it."""

from typing import NamedTuple

from scenec.knowledge.wordlists import wordset


class Sense(NamedTuple):
    """A compound that names a word's other sense, and what points to it."""

    compound: str
    anywhere: frozenset[str] = frozenset()  # nouns, kinds or categories in the scene
    related: frozenset[str] = frozenset()  # the same among the things it is related to
    said: frozenset[str] = frozenset()  # its attributes and relations
    unless: frozenset[str] = frozenset()  # in the scene
    is_plural: bool = False  # the word is the plural of the compound


_DISHES = wordset("plate bowl pan tray oven sandwich pizza salad rice vegetable broccoli pot pasta")
_COOKED = wordset("cooked grilled fried roasted roast baked sliced")
_ALIVE = wordset("running chasing eating hiding sleeping scared nibbling jumping walking catching")
_BASEBALL = wordset("ballplayer baseball bat baseball_bat playing_field")
SENSES = {
    "pitcher": [Sense("water pitcher", wordset("furniture food cup kitchen bottle"), wordset("water plant"),
                      wordset("glass ceramic plastic metal silver full empty"), _BASEBALL - {"ballplayer"})],
    "mouse": [Sense("field mouse", wordset("cheese"), wordset("grass"), _ALIVE, wordset("device desk"))],
    "bat": [Sense("fruit bat", wordset("cave moon"), wordset("sky"), wordset("flying"), wordset("athlete ball"))],
    "glasses": [Sense("glass", related=wordset("drink water bottle plate"), said=wordset("empty full"),
                      is_plural=True)],
    "chicken": [Sense("cooked chicken", related=_DISHES, said=_COOKED)],
    "turkey": [Sense("cooked turkey", related=_DISHES, said=_COOKED)],
    "fish": [Sense("cooked fish", related=_DISHES - {"bowl"}, said=_COOKED)],
    "pen": [Sense("animal pen", related=wordset("livestock cow sheep pig goat horse zebra giraffe elephant"))],
    "trunk": [Sense("tree trunk", related=wordset("tree")), Sense("car trunk", related=wordset("vehicle"))],
    "board": [Sense("surf board", wordset("surfer wave sea")), Sense("snow board", wordset("snowboarder snow")),
              Sense("skate board", wordset("skateboarder ramp"))],
    "glove": [Sense("baseball glove", _BASEBALL)],
    "field": [Sense("sports field", wordset("player umpire"))],
    "plate": [Sense("home plate", wordset("ballplayer umpire"))],
    "water": [Sense("drinking water", related=wordset("container pitcher"))],
}  # fmt: skip
