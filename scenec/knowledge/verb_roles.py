"""What a verb's row in the table of actions, and its class in WordNet, say of the phrases round it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scenec.knowledge import lexicon, verbs
from scenec.knowledge.deeds import exact_words
from scenec.knowledge.first_names import ANIMAL_THAT_DOES
from scenec.knowledge.lexicon import classes
from scenec.knowledge.lexicon.inflection import base_form, ing_form
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.wordlists import wordmap, wordset

if TYPE_CHECKING:
    from scenec.knowledge.actions.rows import Action

_MOVES_ITS_OBJECT = wordset("push pull drag tow wheel haul")
_KEEPS_ITS_OBJECT = wordset("hold carry ride hug cuddle cradle rock wear lift catch")
_FROM_AFAR = verbs.SETS_FACING | wordset("photograph film spot find notice discover")
_PERCEPTION, _MOTION = "perception", "motion"
GIVING = "giving"
EXACTLY = wordset("seen depicted")  # after "is", they say that a row's own words follow
ANY_ACTION = "manipulating"  # the parser reads this in their place: it has no rule of its own
ENDS_IN_GIVING = wordset("buy make bake get send cook knit fetch pour")  # the moment to draw of "buys her a balloon"
_ALSO_WITH_TWO_OBJECTS = ENDS_IN_GIVING | wordset("lend sell draw sing")
# They say nothing themselves, and leave that to a noun: to take a nap is to sleep.
LIGHT = wordset("take have give do go get make perform execute")
_OF_A_LIGHT_OBJECT = wordmap(
    sleeping="nap sleep snooze", walking="walk stroll hike", running="run jog", swimming="swim dip", bathing="bath",
    photographing="photo photograph picture", hugging="hug cuddle", kissing="kiss", eating="bite",
    drinking="sip", looking="look", resting="rest break", pushing="push", dancing="dance", jumping="jump leap",
    talking="chat talk conversation", waving="wave", petting="pat", kicking="kick", swinging="swing", fighting="fight",
)  # fmt: skip
_TAKEN_ONLY = wordset("photo photograph picture swing wave")  # to have or give one is to have the thing
_IDIOMS = {("ride", "wave"): "surfing", ("catch", "wave"): "surfing", ("give", "bath"): "washing"}
_IDIOMS |= {
    ("give", "thumb"): "giving a thumbs up",
    ("give", "five"): "high fiving",
    ("give", "high five"): "high fiving",
}
_IDIOMS |= {("give", "injection"): "injecting", ("catch", "cold"): "sneezing", ("write", "email"): "typing"}
_IDIOMS |= {("take", noun): "writing" for noun in ("test", "exam")}
_IDIOMS |= {("take", "selfie"): "taking a selfie", ("give", "piggyback"): "giving a piggyback to"}
_IDIOMS |= {("do", noun): "doing push ups" for noun in wordset("push_up push_ups press_up press_ups")}
_IDIOMS |= {
    (verb, stroke): "playing tennis"
    for verb in wordset("hit return deliver make play")
    for stroke in wordset("serve volley forehand backhand")
}


def meant_by(verb: str, noun: str) -> str:
    """The one action that the verb and its object name together; "" if each has its own meaning."""
    is_light = verb == "take" or (verb in LIGHT and noun not in _TAKEN_ONLY)
    if (verb, noun) in _IDIOMS or not is_light:
        return _IDIOMS.get((verb, noun), "")
    return _OF_A_LIGHT_OBJECT.get(noun) or _doing_named_by(verb, noun)


def _doing_named_by(verb: str, noun: str) -> str:
    """The action of "has a shave" or "does the ironing", if the table has it for one alone; else ""."""
    is_a_chore = verb in verbs.DOING and noun.split()[0].endswith("ing") and not is_everyday(noun)
    if not is_a_chore and (verb not in ("have", "take") or lexicon.noun(noun).kind != "abstract"):
        return ""
    doing = noun if is_a_chore else ing_form(noun)
    row = row_of(doing)
    return doing if row and (row.what is None or (is_a_chore and (row.what.implied or row.what.optional))) else ""


def row_of(words: str) -> Action | None:
    """The row for words such as "knocking on". The table loads only when a sentence needs it."""
    from scenec.knowledge.actions.table import action_for

    return action_for(words)


def cue_for(action: str) -> str:
    """The word that marks these as a row's own: "is seen swimming".

    Captions say "is seen sitting on" and "is seen holding" of plain relations, so those take a rarer word.
    """
    first, last = action.split()[0], action.split()[-1]
    is_a_place = last in PREPOSITIONS and base_form(first) not in verbs.SETS_FACING
    return "depicted" if is_a_place or verbs.RELATIONS.get(base_form(first)) == first else "seen"


def is_an_action(words: str) -> bool:
    """Whether these are the words of a row, be it one of people's or of animals'."""
    from scenec.knowledge.animals.table import built_in_table

    return row_of(words) is not None or words in built_in_table().names_by_words


def words_of_row(doing: str, noun: str) -> str:
    """The table's own words for doing that thing, such as "blowing bubbles"; "" if it has no such row."""
    return next((words for words in exact_words(doing, noun) if row_of(words)), "") if noun else ""


def changes_with(doing: str, particle: str) -> bool:
    """Whether the particle makes another action of it: "washing up", but not "sitting down"."""
    row = None if lexicon.attribute_key(doing) == "pose" else row_of(f"{doing} {particle}")
    return row is not None and row is not row_of(doing) and (row.what is None or bool(row.what.implied))


def done_to_another(verb: str) -> str:
    """The words for doing it to someone: "hugging", but "chatting with"."""
    doing = ing_form(verb)
    return f"{doing} with" if verb in wordset("chat talk argue") else doing


def is_a_doing(verb: str) -> bool:
    """Whether people or animals are known to do it."""
    is_listed = verb in verbs.USUAL or verb in verbs.DONE_BY_BEINGS or verb in ANIMAL_THAT_DOES
    return is_listed or (bool(verb) and row_of(ing_form(verb)) is not None)


def takes_a_tool(verb: str) -> bool:
    return verb in verbs.DONE_WITH_TOOLS or ((row := row_of(ing_form(verb))) is not None and row.tool is not None)


def is_used_in_sets(noun: str) -> bool:
    """Whether several of it are one tool. A cake that is cut "with candles" only has them."""
    return noun in wordset("chopstick crayon pencil pen paint brush stick needle block tool spoon fork knife")


def takes_two_objects(verb: str) -> bool:
    return verb in verbs.GIVING or verb in _ALSO_WITH_TWO_OBJECTS or classes.verb(verb).takes_two_objects


def is_only_of_beings(verb: str) -> bool:
    """Whether a description would not say it of a thing, as it does "sits", "runs" and "holds"."""
    is_active = verb in verbs.DONE_BY_BEINGS or classes.verb(verb).needs_a_being
    return is_active and verb not in verbs.AT_REST | verbs.MOTIONS and verb not in verbs.RELATIONS


def moves_its_object(verb: str) -> bool:
    return verb in _MOVES_ITS_OBJECT


def is_done_in_hand(verb: str) -> bool:
    """Whether its row takes the object up and needs only the arms, so that it can be done wherever one is."""
    from scenec.knowledge.actions.contacts import stays_down

    row = row_of(ing_form(verb))
    if row is None or row.what is None or row.aims or row.to or stays_down(row.what):
        return False
    return row.seated or verb in verbs.BLOWING


def needs_a_doer(verb: str) -> bool:
    """Whether what "is being" so treated cannot be shown without someone who does it."""
    row = None if verb in verbs.MOSTLY_PASSIVE else row_of(ing_form(verb))
    return verb in verbs.SELDOM_ALONE or (row is not None and row.what is not None)


def keeps_its_object(verb: str) -> bool:
    """Whether the two are in one place, so that to say where the subject is says where both are."""
    return verb in _KEEPS_ITS_OBJECT


def is_from_afar(verb: str) -> bool:
    return verb in _FROM_AFAR or (classes.verb(verb).group == _PERCEPTION and verb not in verbs.GIVING)


def has_no_passive(verb: str) -> bool:
    is_alone = (
        verb in verbs.TURNING - verbs.TURNING_TO_OBJECT or verb == verbs.LOOK or classes.verb(verb).is_intransitive
    )
    return is_alone and verb not in verbs.MOSTLY_PASSIVE


def stands_alone(verb: str) -> bool:
    """Whether a being does it with no object, so that its past form is a past tense: "a dog barked"."""
    if verb in verbs.POSTURES | verbs.MOTIONS or classes.verb(verb).is_intransitive:
        return True
    is_alone = verb in verbs.USUAL or verb in verbs.SPEAKING or classes.verb(verb).group == _MOTION
    is_alone = is_alone or verb in ANIMAL_THAT_DOES or ((row := row_of(ing_form(verb))) is not None and not row.what)
    return is_alone and verb not in verbs.MOSTLY_PASSIVE
