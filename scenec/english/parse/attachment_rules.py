"""Where a phrase most likely belongs, judged by the kinds of thing that the nouns name."""

from dataclasses import dataclass

from scenec.english.parse.phrases import Phrase
from scenec.english.parse.vocabulary import DETERMINERS, GROUPS, PREPOSITIONS, PRONOUNS, SIDES
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.places import WATERS

_BESIDE = ("near", "beside", "left of", "right of", "in front of", "behind", "between", "facing")
_ATTACHED = ("clothing", "body part", "part")


@dataclass(frozen=True)
class Context:
    """The last noun phrase, and how it hangs from the subject."""

    subject: Phrase
    last: Phrase
    link: str  # a built-in relation, "with", another preposition, or "verb" for a direct object
    verb: str  # the base form of the verb that governs the last phrase, if any
    has_acted: bool = False  # the subject already has a verb


def link_of(preposition: str, target: Phrase) -> str:
    if target.head.text in ("left", "right") or (target.head.text == "side" and not target.is_place):
        return "beside"
    if preposition == "in" and is_worn(target):
        return "with"
    return PREPOSITIONS.get(preposition, preposition)


def is_worn(phrase: Phrase) -> bool:
    colour = lexicon.attribute_key(phrase.head.text) == "color" and phrase.words[0].text not in DETERMINERS
    return phrase.entry.kind == "clothing" or colour


def points_back(phrase: Phrase) -> bool:
    """As in "on it", "on top" or "in her hand": the phrase leads back to something earlier."""
    core = phrase.core
    if core.head.text in SIDES or core.head.text in ("each", "both"):
        return True
    owned = core.words[0].text in ("its", "his", "her", "their") and core.entry.kind in _ATTACHED
    return owned or PRONOUNS.get(core.head.text) in ("it", "they", "he", "she", "each other")


def place_goes_with_last(context: Context, preposition: str, target: Phrase) -> bool:
    """Whether a prepositional phrase describes the noun just before it, and not the subject."""
    subject, last, link = context.subject, context.last, link_of(preposition, target)
    if _is_vacuous(last):
        return context.link == "with" and points_back(target)
    if target.entry.category == "sky" and not last.is_place:
        return "flies" in last.entry.traits or (
            context.link in ("verb", "with") and "rideable" not in last.entry.traits
        )
    if preposition in ("of", "full of"):
        return True
    if link in ("with", "without"):
        return _owner_is_last(context, target)
    if points_back(target):
        return not last.is_place or context.link == "with"
    if last.is_place:
        return target.is_place and link != "on" and context.link != "verb" and not subject.is_animate
    owned = context.link == "with" or context.verb in ("have", "contain")
    if owned and (subject.is_place or context.verb):
        return not target.is_place or subject.is_place
    if last.entry.kind in _ATTACHED:
        return target.entry.kind in _ATTACHED
    if target.entry.category in WATERS and last.entry.traits & {"floats", "swims"} and link in ("on", "in", "near"):
        return True
    if context.verb in ("put", "place", "set", "lay", "hang", "stack", "arrange", "leave", "park"):
        return True
    if context.verb in ("lean", "prop", "rest", "stand") and context.link == "verb":  # "leans a ladder against a wall"
        return last.entry.kind != "body part"
    if context.link == "verb":
        ridden = verbs.RELATIONS.get(context.verb) == "riding" and target.entry.kind == "region"
        return ridden or (link in ("on", "in") and not (subject.is_animate and _bears_people(target)))
    if owned:
        return link in ("on", "in") and "handheld" in target.entry.traits and subject.entry.kind == "furniture"
    if link in ("on", "in") and target.entry.kind != "setting":
        too_small = target.entry.width < last.entry.width and "surface" in last.entry.traits and context.link == "on"
        return target.is_place or not too_small or target.entry.kind == "furniture"
    return context.link in _BESIDE and link in _BESIDE and not subject.is_animate and link != "near"


def shares_support(context: Context, preposition: str, target: Phrase) -> bool:
    """A dog next to a box on a bed is on the bed too. A man next to a vase on a table is not on the table."""
    subject, support = context.subject.entry, target.entry
    if context.link not in ("near", "beside") or link_of(preposition, target) != "on" or target.is_place:
        return False
    return subject.kind != "person" and max(subject.height, subject.width) < 0.5 * max(support.height, support.width)


def _is_vacuous(phrase: Phrase) -> bool:
    """Nothing describes "it" or "a trick"."""
    is_pronoun = phrase.head.tag == "PRON" and PRONOUNS.get(phrase.head.text) != "someone"
    return is_pronoun or phrase.entry.kind == "abstract"


def _bears_people(phrase: Phrase) -> bool:
    entry = phrase.entry
    roomy = entry.kind in ("region", "setting", "structure", "scenery", "vehicle", "abstract", "plant")
    return roomy or not entry.traits.isdisjoint({"seat", "rideable"}) or entry.category == "cell phone"


def _owner_is_last(context: Context, target: Phrase) -> bool:
    subject, last, kind = context.subject, context.last, target.entry.kind
    if kind in ("clothing", "body part") or is_worn(target):
        return last.is_animate or not subject.is_animate
    if not subject.is_animate or kind == "part":
        return not (last.entry.kind == "region" and kind in ("part", "food"))
    if target.is_animate or last.entry.kind == "body part":
        return False
    if last.entry.kind == "clothing" and "handheld" in target.entry.traits:
        return False
    if last.entry.kind in ("food", "clothing") or last.entry.kind == "person":
        return kind == "food" or last.entry.kind != "food"
    portable = "handheld" in target.entry.traits and kind != "food"
    return not portable and not (context.link == "verb" and kind == "thing")


def participle_goes_with_last(context: Context, verb: str, is_past: bool, target: Phrase | None) -> bool:
    """Whether "sitting on a bench" after an object describes that object, and not the subject."""
    subject, last = context.subject, context.last
    if _is_vacuous(last):
        return context.link == "with" and target is not None and points_back(target)
    if target is not None and points_back(target) and context.link == "with" and not subject.is_animate:
        return True
    if target is not None and target.core.head.tag == "PRON" and context.link == "with":
        return target.core.head.text != "each other"
    if (is_past and last.entry.kind == "part") or (last.is_place and verb == "surround"):
        return False
    if is_past:
        placed = verb in ("park", "seat", "sit", "stand", "perch", "dock", "stop", "dress", "pose", "place", "set")
        return not (placed and (last.is_place or (context.link == "with" and not subject.is_place)))
    if last.entry.kind == "vehicle" and verb in verbs.MOTIONS and not subject.is_animate:
        return True
    if last.is_animate:
        if context.link == "with" and context.has_acted:  # "a horse grazing, with a dog sitting nearby"
            return True
        return not (subject.is_animate and (context.link in ("with", "on") or context.verb in ("hold", "ride")))
    if subject.is_animate:
        moves = last.entry.kind == "vehicle" and verb in ("go", "pass", "move", "drive") and context.link != "on"
        rests = verb in verbs.POSTURES and context.link == "verb" and target is not None and not _bears_people(target)
        return moves or rests or (verb in ("hang", "contain", "cover", "grow", "lead") and not last.is_place)
    if subject.is_place or context.verb == "have":
        return True
    if context.link == "with":
        return verb not in verbs.POSTURES and verb not in verbs.MOTIONS
    return not last.is_place and verb not in verbs.MOTIONS and (context.link != "on" or verb not in verbs.POSTURES)


def continues_objects(context: Context, phrase: Phrase, following: str, target: Phrase | None) -> bool:
    """Whether the phrase after "and" is one more object, and not the subject of a new clause.

    `following` is what comes after it: "verb", "participle", a preposition, or nothing; `target` is that one's object.
    """
    last, link = context.last, context.link
    if link == "between":
        return True
    if following == "verb" or phrase.head.tag == "ONE" or phrase.words[0].text in ("another", "no"):
        if phrase.words[0].text == "another" and phrase.head.tag != "ONE":
            return link in _BESIDE and not following
        return link == "with" and not following and phrase.words[0].text == "no"
    is_peer = phrase.entry.kind == context.subject.entry.kind != last.entry.kind and phrase.is_animate
    if is_peer and link == "verb" and (following or verbs.RELATIONS.get(context.verb) in ("riding", "wearing")):
        return False  # "a girl riding a horse and a boy on a bicycle"
    if phrase.is_animate and not last.is_animate and not context.subject.is_place:
        return not following and (link in _BESIDE or link == "with")
    bare = phrase.words[0].text not in DETERMINERS and phrase.words[0].tag != "NUM"
    if link in ("with", "without", "verb"):
        if last.entry.kind == "clothing" and phrase.entry.kind not in (*_ATTACHED, "thing"):
            return False
        parallel = following in ("with", "participle") and phrase.entry.kind == context.subject.entry.kind
        return not parallel or bare or (target is not None and points_back(target))
    if following:
        return bare and last.entry.kind == phrase.entry.kind and following != "participle"
    return link not in ("on", "in") or bare


def continues_of(last: Phrase, phrase: Phrase) -> bool:
    """Whether the phrase after "and" belongs under the last one's "of": "a bowl of apples and pears"."""
    if not last.of or phrase.of:
        return False
    if last.head.text in SIDES:
        return True
    bare = all(p.words[0].tag not in ("DET", "NUM") for p in (phrase, last.of[-1]))
    holds = last.core is last or lexicon.singular(last.head.text) in GROUPS
    return bare and holds and phrase.entry.kind == last.of[-1].entry.kind
