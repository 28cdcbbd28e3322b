"""Where a phrase most likely belongs, judged by the kinds of thing that the nouns name."""

from typing import NamedTuple

from scenec.english.parse.phrases import Phrase
from scenec.english.parse.vocabulary import DETERMINERS, GOALS, PATHS, POSSESSIVES, PRONOUNS, SOURCES
from scenec.knowledge import comparisons, framing, idioms, lexicon, verb_roles, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.amounts import GROUPS, VISIBLE_PORTIONS
from scenec.knowledge.conditions import TIMES
from scenec.knowledge.framing import SIDES
from scenec.knowledge.lexicon.classes import abstract_group
from scenec.knowledge.places import is_table
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.relation_kinds import RelationKind
from scenec.knowledge.relations import kind_named

DIRECT_OBJECT = "verb"  # as a link
_MOST_SHARING_SIZE = 0.5  # of a support, for a thing to be on it unsaid
_LARGEST_IN_HAND = 0.35  # metres, of an animal
_ROOMY_KINDS = ("region", "setting", "structure", "scenery", "vehicle", "abstract", "plant")


class Context(NamedTuple):
    """The last noun phrase, and how it hangs from the subject."""

    subject: Phrase
    last: Phrase
    link: str  # a built-in relation, "with", another preposition, or DIRECT_OBJECT
    verb: str  # the base form of the verb that governs the last phrase, if any
    has_acted: bool = False  # the subject already has a verb

    @property
    def kind(self) -> RelationKind:
        return kind_named(self.link)


def link_of(preposition: str, target: Phrase) -> str:
    """The relation that a preposition plainly states; "with" for clothes; else the preposition itself."""
    if target.head.text in ("left", "right") or (target.head.text == framing.SIDE and not target.is_place):
        return rel.BESIDE
    if preposition == "in" and is_worn(target):
        return "with"
    return PREPOSITIONS.get(preposition, preposition)


def is_worn(phrase: Phrase) -> bool:
    """Whether "in" before the phrase means wearing it: "in a hat", "in red"."""
    colour = lexicon.attribute_key(phrase.head.text) == "color" and phrase.words[0].text not in DETERMINERS
    return phrase.entry.kind == "clothing" or colour


def is_a_time(phrase: Phrase) -> bool:
    head = phrase.head.text
    return not phrase.of and (head in TIMES or (phrase.entry.kind == "abstract" and abstract_group(head) == "time"))


def points_back(phrase: Phrase) -> bool:
    """Whether the phrase refers to something earlier, as in "on it", "on top" or "in her hand"."""
    core = phrase.core
    if core.head.text in SIDES or core.words[0].text in ("each", "both", "every"):
        return True
    owned = core.words[0].text in ("its", "his", "her", "their") and core.entry.is_attached
    return owned or PRONOUNS.get(core.head.text) in ("it", "they", "he", "she", "each other")


def place_goes_with_last(context: Context, preposition: str, target: Phrase) -> bool:
    """Whether a prepositional phrase describes the noun just before it, and not the subject."""
    last, link = context.last, link_of(preposition, target)
    if preposition == "than" or preposition in comparisons.RELATIONS:
        return context.link in ("with", DIRECT_OBJECT) or context.last.words[0].text in comparisons.MORE
    if _is_vacuous(last):
        is_something = last.head.text in ("something", "nothing", "anything")
        return (context.link == "with" or is_something) and points_back(target)
    if context.link == "full of" or (preposition == "into" and lexicon.singular(target.head.text) in VISIBLE_PORTIONS):
        return False
    is_on_the_way = context.link in SOURCES or context.link in PATHS or context.link == PREPOSITIONS["over"]
    if is_on_the_way and (preposition in GOALS or preposition == "to"):
        return False
    if idioms.is_sky(target.entry) and not last.is_place:
        is_thrown = context.link in (DIRECT_OBJECT, "with") and "rideable" not in last.entry.traits
        return "flies" in last.entry.traits or is_thrown
    if preposition in ("of", "full of") or (context.link == "of" and last.is_animate and not target.is_place):
        return True
    if link in ("with", "without"):
        return _owner_is_last(context, target)
    if points_back(target):
        return not last.is_place or context.link == "with"
    if last.is_place:
        return (
            target.is_place
            and not kind_named(link).rests_on_top
            and context.link != DIRECT_OBJECT
            and not context.subject.is_animate
        )
    return _places_last_thing(context, link, target)


def _places_last_thing(context: Context, link: str, target: Phrase) -> bool:
    """The same where the last noun names a thing, and the phrase says where something is."""
    subject, last = context.subject, context.last.entry
    owned = context.link == "with" or context.verb in verbs.CONTAINING
    if owned and (subject.is_place or context.verb or (context.last.is_animate and not subject.is_animate)):
        return not target.is_place or subject.is_place
    if last.is_attached:  # "with her hand on a dog"
        return target.entry.is_attached or (
            owned and last.kind == "body part" and not target.is_place and _is_limb(context)
        )
    is_afloat = (
        idioms.is_water(target.entry)
        and last.traits & {"floats", "swims"}
        and (kind_named(link).rests or kind_named(link).is_mere_nearness)
    )
    if is_afloat or (context.verb in verbs.PUTTING and link != "to"):
        return True
    if context.link == DIRECT_OBJECT:
        return _places_direct_object(context, link, target)
    if owned:
        is_close = kind_named(link).rests or kind_named(link).adjoins
        return is_close and "handheld" in target.entry.traits and subject.entry.kind == "furniture"
    if kind_named(link).rests and target.entry.kind != "setting" and not _is_ridden_over(context, target):
        too_small = target.entry.width < last.width and "surface" in last.traits and context.kind.rests_on_top
        return target.is_place or not too_small or target.entry.kind == "furniture"
    is_landmark = target.is_definite and context.last.is_definite and not (target.is_animate or target.is_place)
    if context.kind.rests and is_landmark and subject.entry.kind != "person":  # "on the shelf above the sink"
        return target.entry.size > _MOST_SHARING_SIZE * last.size and link in PREPOSITIONS.values()
    return (
        context.kind.shares_ground
        and kind_named(link).shares_ground
        and not subject.is_animate
        and not kind_named(link).is_mere_nearness
    )


def _is_ridden_over(context: Context, target: Phrase) -> bool:
    """Whether it is the children, and not the hill, who go "down a hill on a sledge"."""
    is_a_mount = "rideable" in target.entry.traits or target.entry.kind == "vehicle"
    return context.subject.is_animate and is_a_mount and context.last.entry.size > target.entry.size


def _is_limb(context: Context) -> bool:
    return context.last.words[0].text in POSSESSIVES


def _places_direct_object(context: Context, link: str, target: Phrase) -> bool:
    is_ridden = kind_named(verbs.RELATIONS.get(context.verb, "")).as_mount and target.entry.kind == "region"
    bears_subject = context.subject.is_animate and _bears_people(target)
    bears_subject &= not (context.last.is_animate and target.is_place and verb_roles.is_from_afar(context.verb))
    return context.verb in verbs.PROPPING or is_ridden or (kind_named(link).rests and not bears_subject)


def shares_support(context: Context, preposition: str, target: Phrase) -> bool:
    """Whether the subject rests on the target too.

    A dog next to a box on a bed is on the bed. A man next to a vase on a table is not on the table.
    One who sits next to Omar on the bus is on the bus.
    """
    subject, support = context.subject.entry, target.entry
    if context.link == "than":  # "more girls than boys on the bus"
        return context.last.words[0].tag in ("NOUNS", "MOD")
    if (
        not (context.kind.adjoins or context.kind.takes_two)
        or not kind_named(link_of(preposition, target)).rests_on_top
        or target.is_place
        or (context.kind.is_mere_nearness and context.verb in verbs.AIMED["at"])  # "barks at a cat on the roof"
    ):
        return False
    if context.verb in verbs.POSTURES and context.last.is_animate and _bears_people(target):
        return not support.is_animate and (
            context.verb not in verbs.PROPPING or support.kind == "vehicle"
        )  # "sits next to Omar on the bus"
    return subject.kind != "person" and subject.size < _MOST_SHARING_SIZE * support.size


def _is_vacuous(phrase: Phrase) -> bool:
    """Whether it is a pronoun or an abstract noun, which no later phrase describes."""
    is_pronoun = phrase.head.tag == "PRON" and PRONOUNS.get(phrase.head.text) != "someone"
    return is_pronoun or phrase.entry.kind == "abstract"


def _bears_people(phrase: Phrase) -> bool:
    """Whether a person can be on or in it."""
    entry = phrase.entry
    return entry.kind in _ROOMY_KINDS or not entry.traits.isdisjoint({"seat", "rideable"}) or idioms.is_spoken_on(entry)


def _owner_is_last(context: Context, target: Phrase) -> bool:
    """Whether a "with" phrase tells what the last noun has, and not what the subject has."""
    subject, last, kind = context.subject, context.last, target.entry.kind
    if kind in ("clothing", "body part") or is_worn(target):
        return last.is_animate or idioms.is_a_character(last.entry) or not subject.is_animate
    if not subject.is_animate or kind == "part":
        return not (last.entry.kind == "region" and kind in ("part", "food"))
    is_subjects = POSSESSIVES.get(target.words[0].text, "it") != "it" and not last.is_animate  # "with his ship"
    if target.is_animate or last.entry.kind == "body part" or is_subjects:
        return False
    is_a_parasol = "canopy" in target.entry.traits and is_table(last.entry.word)
    if is_a_parasol or (last.entry.kind == "clothing" and "handheld" in target.entry.traits):
        return is_a_parasol
    if last.entry.kind in ("food", "clothing", "person"):
        is_at_table = context.link != DIRECT_OBJECT or verb_roles.takes_a_tool(context.verb) or target.is_place
        is_a_topping = context.link == DIRECT_OBJECT and target.head.tag == "NOUNS" and len(target.words) == 1
        is_a_topping &= not verb_roles.is_used_in_sets(target.entry.word)
        return kind == "food" or last.entry.kind != "food" or is_a_topping or not is_at_table
    portable = "handheld" in target.entry.traits and (
        kind != "food" or (idioms.is_climbed(last.entry) and (context.link in ("up", "down") or context.kind.rests))
    )
    return not portable and not (context.link == DIRECT_OBJECT and kind == "thing")


def participle_goes_with_last(context: Context, verb: str, is_past: bool, target: Phrase | None) -> bool:
    """Whether "sitting on a bench" after an object describes that object, and not the subject."""
    subject, last = context.subject, context.last
    leads_back = context.link == "with" and target is not None and points_back(target)
    if _is_vacuous(last) or context.link == "full of":
        return leads_back or (subject.is_place and not _is_vacuous(last))
    if leads_back and (not subject.is_animate or (last.is_animate and verb in verbs.POSTURES)):  # "sitting on his lap"
        return True
    if target is not None and target.core.head.tag == "PRON" and context.link == "with":
        return target.core.head.text != "each other"
    if (is_past and last.entry.kind == "part") or (last.is_place and verb in verbs.SURROUNDING_A_SUBJECT):
        return False
    if is_past and last.entry.kind == "vehicle" and subject.is_animate and verb in verbs.DONE_TO_VEHICLES:
        return True
    if is_past:
        return not (verb in verbs.POSITIONING and (last.is_place or (context.link == "with" and not subject.is_place)))
    return _last_is_acting(context, verb, target)


def _last_is_acting(context: Context, verb: str, target: Phrase | None) -> bool:
    """The same for an -ing form, by which of the two can do what it says."""
    subject, last = context.subject, context.last
    if last.entry.kind == "vehicle" and verb in verbs.MOTIONS and not subject.is_animate:
        return True
    if last.entry.kind == "body part" and verb in verbs.DRESSING:
        return False
    if last.is_animate:
        if context.link == "with" and context.has_acted:  # "a horse grazing, with a dog sitting nearby"
            return True
        return not (
            subject.is_animate
            and (context.link == "with" or context.kind.rests_on_top or context.verb in verbs.CARRYING_ALONG)
        )
    if subject.is_animate:
        moves = last.entry.kind == "vehicle" and verb in verbs.DONE_BY_VEHICLES and not context.kind.rests_on_top
        on_something_small = context.link == DIRECT_OBJECT and target is not None and not _bears_people(target)
        rests = verb in verbs.POSTURES and on_something_small
        return moves or rests or (verb in verbs.DONE_BY_THINGS and not last.is_place)
    is_fixed = subject.entry.kind == "structure" and verb in verbs.MOTIONS
    if subject.is_place or context.verb in verbs.CONTAINING or is_fixed:
        return True
    if context.link == "with":
        is_too_large = (
            target is not None and not target.is_place and subject.entry.size > target.entry.size > last.entry.size
        )
        return (verb not in verbs.POSTURES and verb not in verbs.MOTIONS) or (
            is_too_large and subject.entry.kind == "furniture"
        )
    return (
        not last.is_place
        and verb not in verbs.MOTIONS
        and (not context.kind.rests_on_top or verb not in verbs.POSTURES)
    )


def continues_objects(context: Context, phrase: Phrase, following: str, target: Phrase | None) -> bool:
    """Whether the phrase after "and" is one more object, and not the subject of a new clause.

    `following` is what comes after it: "participle", a preposition, or nothing; `target` is that one's object.
    """
    last, link = context.last, context.link
    is_more_clothing = phrase.entry.kind == last.entry.kind == "clothing" and phrase.words[0].tag != "DET"
    is_more_names = bool(last.name and phrase.name) and not following
    if kind_named(link).takes_two or (is_more_clothing and link == "with") or is_more_names:
        return True
    if phrase.head.tag == "ONE" or phrase.words[0].text in ("another", "no"):
        if phrase.words[0].text == "another" and phrase.head.tag != "ONE":
            return kind_named(link).shares_ground and not following
        is_its_like = link == DIRECT_OBJECT and phrase.head.text in ("one", "ones") and len(phrase.words) > 2
        return not following and (is_its_like or (link == "with" and phrase.words[0].text == "no"))
    is_peer = phrase.entry.kind == context.subject.entry.kind != last.entry.kind and phrase.is_animate
    if (
        is_peer
        and link == DIRECT_OBJECT
        and (
            following
            or (
                kind_named(verbs.RELATIONS.get(context.verb, "")).as_mount
                or kind_named(verbs.RELATIONS.get(context.verb, "")).on_body
            )
        )
    ):
        return False  # "a girl riding a horse and a boy on a bicycle"
    is_kept = link == DIRECT_OBJECT and phrase.entry.kind == "animal" and context.subject.entry.kind == "person"
    is_kept &= not following and (phrase.entry.size < _LARGEST_IN_HAND or context.verb in verbs.OWNING)
    if phrase.is_animate and not (last.is_animate or context.subject.is_place or is_kept):
        return not following and (kind_named(link).shares_ground or (link == "with" and last.entry.kind != "clothing"))
    bare = phrase.words[0].text not in DETERMINERS and phrase.words[0].tag != "NUM"
    if link in ("with", "without", DIRECT_OBJECT):
        if last.entry.kind == "clothing" and not phrase.entry.is_attached and phrase.entry.kind != "thing":
            return False
        parallel = following in ("with", "participle") and phrase.entry.kind == context.subject.entry.kind
        return not parallel or bare or (target is not None and points_back(target))
    if following:
        return bare and last.entry.kind == phrase.entry.kind and following != "participle"
    return bare or not (kind_named(link).rests or link == "full of")


def continues_of(last: Phrase, phrase: Phrase) -> bool:
    """Whether the phrase after "and" belongs under the last one's "of": "a bowl of apples and pears"."""
    if not last.of or phrase.of:
        return False
    if last.head.text in SIDES:
        return True
    bare = all(p.words[0].tag not in ("DET", "NUM") for p in (phrase, last.of[-1]))
    holds = last.core is last or lexicon.singular(last.head.text) in GROUPS
    is_served = idioms.is_a_plate(last.entry) and phrase.entry.kind == "food" and not idioms.is_drink(phrase.entry)
    return (bare or is_served) and holds and phrase.entry.kind == last.of[-1].entry.kind
