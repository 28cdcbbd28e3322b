"""What a quoted verb asks of the stage. Verbs are listed as a .scene writes them."""

from __future__ import annotations

from collections.abc import Collection

from scenec.ir import Relation
from scenec.knowledge import verbs
from scenec.knowledge.lexicon.inflection import base_form
from scenec.knowledge.poses import RUNNING
from scenec.knowledge.wordlists import wordset

# They need no hand on the thing.
_FROM_AFAR = wordset(
    "watching looking seeing staring chasing kicking hitting wanting finding letting pointing following approaching "
    "waiting running walking flying"
)
CHASES = frozenset({"chasing", "pursuing", "running after"})
# Standing near a thing and facing it is all that these look like.
SHOWN_BY_FACING = wordset("watching looking staring seeing waiting posing relaxing gazing")
_AIMS = wordset("to toward towards after up_to for past by along across around through into down up with")
_SEARCHED = wordset("under underneath beneath behind through")
_AT_THE_FOOT = wordset("kicking")
_DONE_BY_SCENERY = wordset(
    "covering lining surrounding showing overlooking bordering looking leading running going growing rising flowing "
    "through winding"
)
_UNSEEN_DOINGS = wordset(
    "wait approach arrive leave depart pull take turn taxi land cruise chug stop hover extend face point ready "
    "shine glow cool bake cook heat warm pose use make prepare head tower loom work operate drift chill bloom blossom "
    "blow flutter flap sway"
)
_LAID_ON = wordset("covering")


def takes_in_hand(relation: Relation) -> bool:
    return relation.quoted and " " not in relation.name and relation.name not in _FROM_AFAR


def is_chase(relation: Relation) -> bool:
    return relation.quoted and not relation.negated and bool({relation.name, _verb(relation)} & CHASES)


def is_done_with_the_foot(relation: Relation) -> bool:
    return relation.quoted and _verb(relation) in _AT_THE_FOOT


def lays_on(relation: Relation) -> bool:
    """Whether the subject, if it is a lifeless thing, lies on the object."""
    return relation.quoted and relation.name in _LAID_ON


def is_shown_by(relation: Relation, looks: Collection[str]) -> bool:
    """Whether a subject with these looks, put near the object and facing it, shows the verb."""
    is_posed = relation.name in looks or (_verb(relation) in looks and is_only_aimed(relation.name))
    return is_posed or is_shown_by_facing(relation.name) or (is_chase(relation) and RUNNING in looks)


def is_shown_by_facing(words: str) -> bool:
    """To look at a bed is to face it, but to look under it is more."""
    verb, _, rest = words.partition(" ")
    return verb in SHOWN_BY_FACING and rest not in _SEARCHED


def is_only_aimed(words: str) -> bool:
    """Whether a verb's object is no more than what it is done toward or by, as in "swimming to"."""
    return words.partition(" ")[2] in _AIMS


def _verb(relation: Relation) -> str:
    return relation.name.partition(" ")[0]


def is_true_of_scenery(words: str) -> bool:
    """Whether a background does this to a thing just by being behind it."""
    return words.split()[0] in _DONE_BY_SCENERY


def is_done_at_rest(look: str) -> bool:
    """Whether a still picture of a lifeless thing shows it doing this as well as any could."""
    verb = base_form(look.split()[0])
    return verb in verbs.MOTIONS | verbs.AT_REST | verbs.FASTENINGS | _UNSEEN_DOINGS


def leaves_in_place(words: str) -> bool:
    return is_shown_by_facing(words) or words in ("photographing", "pointing at", "smiling at", "admiring")
