"""The nouns and verbs that decide when "around", "against", "through", "across" and "along" state a relation."""

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

# Long and narrow, to travel on. They have a direction, unlike a field or a beach.
_WAYS = wordset("road pavement path river track")
# Long and upright.
_BARRIERS = wordset("fence wall hedge railing gate barrier")
# Built to reach from one side of something to the other.
_SPANS = wordset("bridge overpass")
_OPENINGS = wordset("hoop ring tire pipe hole cave opening frame box barrel hedge")
# One sinks into these, so to go through them is to be in them.
_DEEP_GROUNDS = wordset("grass snow")

AIRBORNE_VERBS = wordset("fly jump leap hop soar glide float hover sail bound dive")
LEAPING_VERBS = wordset("jump leap hop bound vault")
# They say where something stretches: "a log lies across the road".
STRETCHING_VERBS = wordset("lie lay stretch fall span extend rest hang string build")
# With "over", they mean contact and no gap.
DRAPING_VERBS = wordset("drape spread sprinkle pour drizzle sling lie lay scatter")
# Beside the verbs of motion, these take one through an opening.
PASSING_VERBS = wordset("leap hop squeeze step dive chug steam lead poke slide dash")
# Their "around" or "against" is no place: "wrapped around a pole", "playing against Spain".
NOT_AROUND_VERBS = wordset("look wrap tie wind drape swirl flow turn throw peek")
NOT_AGAINST_VERBS = wordset("play fight compete see silhouette outline crash brush protest")
AFLOAT_VERBS = wordset("swim sail surf row float wade paddle")
PLAIN_GOING_VERBS = wordset("pass move travel")  # they add nothing to "through" or "across"
LEANING_VERBS = wordset("lean")
SURROUNDING_VERBS = wordset("surround encircle circle ring")
LINING_VERBS = wordset("line border edge")
CROSSING_VERBS = wordset("cross span traverse")
BLOCKING_VERBS = wordset("block obstruct")


def _is_one_of(noun: Noun, names: frozenset[str]) -> bool:
    return not names.isdisjoint((noun.word, noun.category, *noun.synonyms, *noun.broader))


def is_way(noun: Noun) -> bool:
    """Whether it is long, narrow and for travelling on."""
    return _is_one_of(noun, _WAYS)


def is_barrier(noun: Noun) -> bool:
    return _is_one_of(noun, _BARRIERS)


def is_span(noun: Noun) -> bool:
    return _is_one_of(noun, _SPANS)


def has_opening(noun: Noun) -> bool:
    """Whether something can pass through it."""
    return noun.kind == "structure" or _is_one_of(noun, _OPENINGS)


def is_deep_ground(noun: Noun) -> bool:
    return noun.category in _DEEP_GROUNDS
