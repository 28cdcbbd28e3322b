"""The stage that both parsers share: reference, quantity and relations, in the order of the text."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field

from scenec.english import verbs
from scenec.english import vocabulary as v
from scenec.english.mentions import Mention, Mentions, Situation
from scenec.english.predicates import Statement
from scenec.english.syntax import Phrase, Predicate, Sentence
from scenec.english.world import Thing, World

_PARTNERS = 8
_EXCLUDING = ("without", "except", "except for", "instead of")


@dataclass
class _Role:
    """How the predicates of a sentence use one phrase."""

    partners: list[Phrase] = field(default_factory=list)
    is_object: bool = False
    is_denied: bool = False
    is_shown: bool = False
    is_worn: bool = False
    is_label: bool = False  # "(Anna is) a doctor" names nothing new
    is_dummy: bool = False  # the "it" of "it is raining"
    preposition: str = ""


def interpret(sentences: list[Sentence], world: World) -> Mentions:
    mentions = Mentions(world)
    for sentence in sentences:
        _interpret(sentence, mentions)
    return mentions


def _interpret(sentence: Sentence, mentions: Mentions) -> None:
    roles = _roles(sentence, mentions.world)
    found = mentions.found
    first_fact = len(mentions.world.facts)
    # A predicate is applied as soon as its last phrase is known, since later phrases may lean on it:
    # "one is red, and the red one is small".
    starts = [phrase.head.start for phrase in sentence.phrases]
    due: dict[int, list[Predicate]] = defaultdict(list)
    for predicate in sentence.predicates:
        lists = [predicate.subjects, predicate.objects, *(complement.objects for complement in predicate.complements)]
        last = max((phrases[-1].head.start for phrases in lists if phrases), default=-1)
        due[bisect_right(starts, last) - 1].append(predicate)
    lists_so_far: dict[Phrase, list[Thing]] = {}
    for index in range(-1, len(sentence.phrases)):
        if index >= 0:
            phrase = sentence.phrases[index]
            found[phrase] = mention = _resolve(phrase, roles[phrase], found, mentions)
            is_topic = not roles[phrase].is_object or _is_introduced(roles[phrase], found)
            listed = lists_so_far.setdefault(phrase.first_conjunct or phrase, [])
            listed += mention.things
            mentions.memory.mention(mention.things, is_topic)
            if phrase.first_conjunct and len(listed) > len(mention.things):
                mentions.memory.mention(listed, is_topic)
        for predicate in due[index]:
            Statement(mentions, predicate).apply()
    mentions.world.end_sentence(first_fact)


def _is_introduced(role: _Role, found: dict[Phrase, Mention]) -> bool:
    """The object of "this is" or "the photo shows" is what the sentence is about."""
    return not role.preposition and all(found.get(p, Mention()).role in ("dummy", "picture") for p in role.partners)


def _resolve(phrase: Phrase, role: _Role, found: dict[Phrase, Mention], mentions: Mentions) -> Mention:
    if role.is_dummy:
        mentions.found[phrase] = Mention(role="dummy")
        return mentions.found[phrase]
    partners = [thing for other in role.partners if other in found for thing in found[other].things[:_PARTNERS]]
    named = (mentions.memory.by_name.get(other.core.head.text) for other in role.partners if other not in found)
    partners += [thing for thing in named if thing]
    if role.is_label and partners and not phrase.of:
        return Mention()
    first = found.get(phrase.first_conjunct) if phrase.first_conjunct else None
    # The "no" of "no cats or dogs" reaches the dogs; that of "no cats and a dog" does not.
    shares_denial = phrase.conjunction in ("or", "nor") or phrase.words[0].tag not in ("DET", "NUM")
    denied = role.is_denied or bool(first and first.things and first.things[0].is_absent and shares_denial)
    if phrase.conjunction == "or" and not denied and first and first.things:
        mentions.world.warn(phrase.words, "a picture cannot show 'or', so only the first choice was kept")
        return Mention()
    if phrase.head.tag == "NAME" and role.preposition in ("in", "at", "from", "on", "over", "through"):
        if phrase.head.text not in v.FIRST_NAMES and phrase.head.text not in mentions.memory.by_name:
            return Mention()  # the name of a place
    if phrase.head.text in ("row", "line") and role.preposition == "in" and not phrase.of and partners:
        for thing in partners:
            thing.in_a_row = True
        mentions.world.use(phrase.head)
        return Mention()
    is_topic = not role.is_object or _is_introduced(role, found)
    situation = Situation(
        partners, is_topic, denied, role.is_shown, role.is_worn, bool(role.preposition), role.preposition == "for"
    )
    return mentions.resolve(phrase, situation)


def _roles(sentence: Sentence, world: World) -> dict[Phrase, _Role]:
    roles: dict[Phrase, _Role] = defaultdict(_Role)
    for predicate in sentence.predicates:
        subjects, lemma = predicate.subjects, predicate.lemma
        negated = predicate.negation is not None
        if negated and not subjects[1:] and predicate.verb is None and predicate.negation and subjects:
            # "There is not a cat" and "not a cat": the negation stands before its subject.
            roles[subjects[0]].is_denied |= predicate.negation.start < subjects[0].head.start
        for phrase in predicate.objects:
            role = roles[phrase]
            role.partners, role.is_object = (
                subjects[-_PARTNERS:],
                bool(subjects) and phrase.head.start > subjects[0].head.start,
            )
            role.is_denied |= negated and predicate.verb is not None
            role.is_worn = lemma == "wear"
            role.is_label = predicate.verb is None or lemma in (*verbs.NAMING, "be", "become")
            role.is_label |= lemma == "hold" and [word.text for word in phrase.words] == ["hands"]
            role.is_shown |= lemma in ("hold", "wear", "carry")
        if len(subjects) == 1 and subjects[0].head.tag == "PRON":
            objects = [predicate.objects, *(complement.objects for complement in predicate.complements[:_PARTNERS])]
            roles[subjects[0]].partners = [phrases[0] for phrases in objects if phrases]
            roles[subjects[0]].is_dummy |= subjects[0].head.text == "it" and _tells_conditions(predicate)
        for complement in predicate.complements:
            text = complement.preposition.text
            world.spend(len(complement.objects), complement.preposition)
            for phrase in complement.objects:
                role = roles[phrase]
                role.partners, role.preposition = subjects[-_PARTNERS:], text
                role.is_object = True
                role.is_denied |= text in _EXCLUDING
                role.is_worn = text == "in" and bool(subjects) and subjects[-1].is_animate
            if subjects and _is_displayed(predicate, text, complement.objects[0]):
                roles[subjects[-1]].is_shown = True
    return roles


def _tells_conditions(predicate: Predicate) -> bool:
    words = [*predicate.qualities, *(phrase.head for phrase in predicate.objects if predicate.verb is None)]
    conditions = (v.TIMES, v.WEATHERS, v.SEASONS)
    return predicate.lemma in ("rain", "snow") or any(word.text in table for word in words for table in conditions)


def _is_displayed(predicate: Predicate, preposition: str, target: Phrase) -> bool:
    """ "A message on the sign", "a picture of a dog on the wall"."""
    subject = predicate.subjects[-1]
    if subject.of:
        return (
            subject.head.text in v.PICTURES
            and (predicate.lemma == "hang" or target.head.text == "wall")
            and (subject.core.is_animate or subject.core.is_place)
        )
    return (
        preposition == "on" and (target.head.text == "wall" or not target.is_place) and target.entry.kind != "abstract"
    )
