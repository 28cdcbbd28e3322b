"""Which relation a verb or a preposition states between two things."""

import re
from dataclasses import dataclass

from scenec.english.interpret import paths, prepositions
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Predicate
from scenec.english.parse.words import Word
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.inflection import ing_form, verb_form

_VERB_PARTICLES = ("up", "out", "down", "off", "on", "onto", "on to")
_SOCIAL_VERBS = ("play", "talk", "fight", "speak", "work")  # their "with" is no owning


@dataclass(frozen=True)
class Link:
    name: str
    quoted: bool = False
    swapped: bool = False  # the object is the relation's subject
    is_vague: bool = False
    says_verb: bool = False  # the verb is in it, and so is no attribute


def participle(predicate: Predicate) -> str:
    """The verb as scenes write it: "sits" is "sitting", but a passive stays "attached"."""
    verb, lemma = predicate.verb, predicate.lemma
    assert verb is not None
    if lemma in verbs.POSES and not (lemma == "lay" and predicate.objects):
        return verbs.POSES[lemma]
    if verb.tag == "VING" and lemma == verb.text and (form := verb_form(re.sub(r"(.)ing$", r"\1\1ing", lemma))):
        return ing_form(form[0])  # "squating": one letter short, and it can mean nothing else
    if verb.tag == "VING" or (predicate.is_passive and lemma not in verbs.POSTURES | verbs.MOTIONS):
        return verb.text
    return ing_form(lemma)


def possession(subject: Thing, target: Thing, says_verb: bool = False) -> Link:
    is_worn = target.kind == "clothing" and subject.is_animate
    return Link("wearing" if is_worn else "has", is_vague=True, says_verb=says_verb)


def of_verb(predicate: Predicate, subject: Thing, target: Thing) -> Link:
    """For a verb and its direct object."""
    lemma = predicate.lemma
    name = verbs.RELATIONS.get(lemma, "")
    if name == "has" or (name == "holding" and not subject.is_animate and subject.kind != "body part"):
        return possession(subject, target, says_verb=True)
    if lies := paths.relation_of_verb(predicate, lemma, subject, target):
        return Link(lies, says_verb=True)
    if paths.clears(lemma, subject, target):
        return Link("above")
    if target.is_place and (lemma in verbs.MOTIONS or lemma == "enter") and not subject.is_place:
        return Link(prepositions.within(target))
    if lemma in verbs.CONVERSES and not subject.is_animate:
        return Link(verbs.CONVERSES[lemma], swapped=lemma not in ("fill", "top"), says_verb=True)
    if name == "riding" and target.kind == "scenery":
        return Link("on", says_verb=True)
    return Link(name or participle(predicate), quoted=not name, says_verb=True)


def of_preposition(
    predicate: Predicate, preposition: str, side: list[Word], follows_verb: bool, subject: Thing, target: Thing
) -> Link:
    """`side` is "far left" in "on the far left of the target"."""
    lemma = predicate.lemma
    if follows_verb and (link := _of_passive_path(predicate, preposition, subject, target)):
        return link
    if follows_verb and (link := _of_verb_and_preposition(predicate, preposition, target)):
        return link
    if preposition == "with" and not (follows_verb and lemma in _SOCIAL_VERBS):
        return possession(subject, target)
    if subject.is_animate and not side and (link := _of_idiom(predicate, preposition, subject, target)):
        return link
    if preposition in ("of", "full of") and not follows_verb:
        return Link("has" if preposition == "of" else "in", swapped=True)
    if (not side or preposition == "along") and (
        name := paths.relation_of_preposition(predicate, preposition, subject, target)
    ):
        return Link(name, says_verb=follows_verb and paths.is_verb_spent(predicate, name, subject))
    if side:
        name = prepositions.side_relation(preposition, side, subject, target)
    else:
        name = prepositions.plain_relation(preposition, subject, target)
    if name:
        return Link(name)
    if preposition == "than" and predicate.qualities:
        return Link(f"{predicate.qualities[-1].text} than", quoted=True)
    if predicate.verb is None or lemma in ("be", *verbs.RELATIONS):
        return Link(preposition, quoted=True)
    doing = participle(predicate)
    is_posed = (lexicon.attribute_key(doing) == "pose" or doing in verbs.ACTIVITIES) and subject.is_animate
    return Link(f"{participle(predicate)} {preposition}", quoted=True, says_verb=follows_verb and not is_posed)


def _of_passive_path(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> Link | None:
    """As in "a table surrounded by chairs" and "a street lined with trees"."""
    if not predicate.is_passive or preposition not in ("with", "by"):
        return None
    name = paths.relation_of_verb(predicate, predicate.lemma, target, subject)
    return Link(name, swapped=True, says_verb=True) if name else None


def _of_verb_and_preposition(predicate: Predicate, preposition: str, target: Thing) -> Link | None:
    """The pairs that mean more than their preposition: "chased by", "filled with", "looking at"."""
    lemma = predicate.lemma
    if predicate.is_passive and preposition in ("with", "by", "in"):
        name, swapped = verbs.PASSIVES.get(lemma, ("", False))
        if name and (preposition != "in" or name == "wearing"):
            return Link(name, swapped=swapped, says_verb=True)
        stays = lemma in verbs.PLACEMENTS | verbs.POSTURES or lemma == "seat" or target.is_place
        if lemma in verbs.COVERINGS or (preposition == "by" and not stays):
            name = verbs.RELATIONS.get(lemma, "")
            return Link(name or ing_form(lemma), quoted=not name, swapped=True, says_verb=True)
    if lemma in verbs.PHRASAL.get(preposition, ()) and not predicate.is_passive and not target.is_place:
        return Link(f"{participle(predicate)} {preposition}", quoted=True, says_verb=True)
    if lemma == "belong":
        return Link("has", swapped=True, says_verb=True)
    if lemma in ("hold", "carry", "wear") and preposition in _VERB_PARTICLES and not predicate.is_passive:
        return Link(verbs.RELATIONS[lemma], says_verb=True)
    if lemma == "ride" and preposition in ("on", "on top of", "atop") and "rideable" in target.entry.traits:
        return Link("on" if target.kind == "scenery" else "riding", says_verb=True)
    if lemma in verbs.AIMED.get(preposition, ()) and (preposition == "at" or not target.is_place):
        return Link(f"{participle(predicate)} {preposition}", quoted=True, says_verb=True)
    return None


def _of_idiom(predicate: Predicate, preposition: str, being: Thing, target: Thing) -> Link | None:
    """A man in a hat, on his phone or in a mirror is not in or on those."""
    names = {target.noun, *target.entry.broader}
    feeling = predicate.qualities[-1].text if predicate.qualities else ""
    match preposition:
        case "in" if target.kind == "clothing":
            return Link("wearing")
        case "in" if "mirror" in names:
            return Link("reflected in", quoted=True)
        case "over" if predicate.lemma in verbs.STAYING_DOWN:
            return Link("near")
        case "on" if "leash" in names:
            return Link("has")
        case "on" if being.kind == "person" and names & {"phone", "laptop"} and predicate.lemma not in verbs.POSTURES:
            return Link("talking on" if "phone" in names else "working on", quoted=True)
        case "from" if predicate.lemma in verbs.SETS_FACING and "seat" in target.entry.traits:
            return Link("on")
        case "of" | "at" | "about" if feeling and lexicon.attribute_key(feeling) == "expression":
            return Link(f"{feeling} {preposition}", quoted=True)
    return None
