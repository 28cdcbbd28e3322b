"""How the predicates of a sentence use each of its phrases. Known before any phrase is resolved."""

from collections import defaultdict
from itertools import pairwise

from msgspec import Struct, field

from scenec.english.interpret.world import World
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.english.parse.quantities import ordinal
from scenec.english.parse.vocabulary import EXCEPTING, EXCLUSIONS, SOURCES
from scenec.knowledge import adjectives, amounts, conditions, idioms, lexicon, verb_roles, verbs
from scenec.knowledge.framing import PICTURES
from scenec.knowledge.prepositions import PREPOSITIONS, VISIBLE_PLACINGS

MOST_PARTNERS = 8  # keeps the work linear in long lists


class Role(Struct):
    """How its sentence uses one phrase. The fields are those of `Situation`, and a few more."""

    partners: list[Phrase] = field(default_factory=list)
    preposition: str = ""
    verb: str = ""  # the one whose object it is
    is_object: bool = False
    is_subject: bool = False
    is_agent: bool = False  # it does, or is given, what only a being can be
    is_lifeless: bool = False  # what it does is likelier to happen to a thing
    is_of_things: bool = False  # what is said of it is not said of people: it is red, or open
    is_plural: bool = False  # its verb says so: "the sheep are"
    restriction: Complement | None = None  # what tells which one it is: "the cat under the table"
    is_denied: bool = False
    is_shown: bool = False
    is_worn: bool = False
    is_label: bool = False  # "(Anna is) a doctor" names nothing new
    is_before_around: bool = False  # "in a circle (around a tree)"
    is_dummy: bool = False  # the "it" of "it is raining"
    label: Phrase | None = None  # the "a fox" of "it is a fox"
    is_from_the_right: bool = False
    is_compared: bool = False
    is_in_a_row: bool = False
    is_taken: bool = False
    is_share: bool = False
    is_posed: bool = False
    is_placed: bool = False  # it is said to be on, in or under something
    doers: list[Phrase] = field(default_factory=list)


def roles_in(sentence: Sentence, world: World) -> dict[Phrase, Role]:
    roles: dict[Phrase, Role] = defaultdict(Role)
    for predicate in sentence.predicates:
        if predicate.subjects:
            _mark_subject(predicate, roles[predicate.subjects[0]])
        for phrase in predicate.objects:
            world.spend(1, phrase.head)
            _mark_object(predicate, phrase, roles[phrase])
        for complement in predicate.complements:
            world.spend(len(complement.objects), complement.preposition)
            for phrase in complement.objects:
                _mark_complement(predicate, complement.preposition.text, phrase, roles[phrase])
            if predicate.subjects and complement.objects and _is_displayed(predicate, complement):
                roles[predicate.subjects[-1]].is_shown = True
        _mark_counting(predicate, roles, world)
        for first, second in pairwise(predicate.complements):
            if (first.preposition.text, second.preposition.text) == ("in", "around") and first.objects:
                roles[first.objects[0]].is_before_around = True
    return roles


def _mark_counting(predicate: Predicate, roles: dict[Phrase, Role], world: World) -> None:
    """Note the "from the right" of "the second from the right", and the two sides of "more apples than pears"."""
    if not predicate.subjects or not predicate.complements or not predicate.complements[0].objects:
        return
    subject, word, other = (
        predicate.subjects[-1],
        predicate.complements[0].preposition,
        predicate.complements[0].objects[0],
    )
    if word.text == "from" and other.head.text in ("left", "right") and any(ordinal(w.text) for w in subject.words):
        roles[subject].is_from_the_right = other.head.text == "right"
        world.use(*other.words)
        del predicate.complements[0]
    elif word.text == "in" and amounts.ARRANGEMENTS.get(other.head.text) in amounts.IN_ORDER and not other.of:
        roles[subject].is_in_a_row = True
    elif word.text == "than":
        roles[subject].is_compared = not (roles[subject].is_object or predicate.objects)
        roles[other].is_compared = roles[subject].is_compared or len(other.words) == 1
    roles[subject].is_share |= _is_each_group(other)


def _is_each_group(phrase: Phrase) -> bool:
    """Whether it is a bare "each", or "each row"."""
    return phrase.words[0].text in ("each", "every") and not phrase.of and phrase.head.text in ("each", *amounts.GROUPS)


def _sets_apart(predicate: Predicate) -> bool:
    """Whether it tells how its subjects differ from their fellows: they are red, are eaten, or leave."""
    ways = {word.text for word in (*predicate.adverbs, *(each.preposition for each in predicate.complements))}
    leaves = predicate.lemma in verbs.ARRIVING and not ways.isdisjoint({"away", "out", *SOURCES} - {"from"})
    is_used_up = predicate.lemma in verbs.USING_UP and not predicate.objects and not predicate.subjects[0].is_animate
    return predicate.is_finite and (leaves or is_used_up or (bool(predicate.qualities) and not predicate.complements))


def _mark_subject(predicate: Predicate, role: Role) -> None:
    subject = predicate.subjects[0]
    # In "there is not a cat" and "not a cat", the negation stands before its subject.
    if (
        predicate.negation
        and predicate.verb is None
        and predicate.negation.start < subject.head.start
        and predicate.negation.text not in EXCEPTING
    ):
        role.is_denied = True
    role.is_subject = True
    role.is_taken |= _sets_apart(predicate)
    role.is_posed |= predicate.lemma in verbs.POSTURES | verbs.MOTIONS and not role.is_taken
    role.is_placed |= any(each.preposition.text in PREPOSITIONS for each in predicate.complements[:1])
    role.is_lifeless |= predicate.lemma in verbs.HAPPENING_TO_THINGS and not predicate.objects
    role.is_of_things |= any(
        lexicon.attribute_key(word.text) == "color" or word.text in adjectives.OPPOSITE_STATES
        for word in predicate.qualities[:1]
    )
    role.is_agent |= (
        predicate.verb is not None and not predicate.is_passive and verb_roles.is_only_of_beings(predicate.lemma)
    )
    role.is_agent |= (
        predicate.lemma in verbs.OWNING
        and any(p.words[0].tag == "NUM" for p in predicate.objects[:1])
        and subject.head.text == "they"
    )
    role.is_plural |= predicate.has_plural_verb and len(predicate.subjects) == 1
    if subject.is_definite and not (predicate.is_finite or predicate.verb) and predicate.complements:
        role.restriction = role.restriction or predicate.complements[0]
    role.label = predicate.objects[0] if predicate.objects and predicate.verb is None else role.label
    if subject.head.tag == "PRON":
        lists = [predicate.objects, *(complement.objects for complement in predicate.complements[:MOST_PARTNERS])]
        role.partners = [*role.partners[-1:], *(phrases[0] for phrases in lists if phrases)]
        role.is_dummy |= subject.head.text == "it" and _tells_conditions(predicate)
        is_asking = predicate.is_request and subject.head.text not in idioms.UNTOLD
        role.is_dummy |= is_asking or (subject.head.text == "you" and predicate.negation is not None)


def _mark_object(predicate: Predicate, phrase: Phrase, role: Role) -> None:
    subjects = predicate.subjects
    role.partners, role.verb = subjects[-MOST_PARTNERS:], predicate.lemma
    role.is_object = bool(subjects) and phrase.head.start > subjects[0].head.start
    role.is_denied |= (
        predicate.negation is not None
        and predicate.negation.text not in EXCEPTING
        and (predicate.verb is not None or any(subject.head.text == "it" for subject in subjects[:1]))
    )
    role.is_worn = predicate.lemma in verbs.WEARING
    if predicate.lemma in amounts.FORMING and phrase.head.text in amounts.ARRANGEMENTS and predicate.verb:
        role.preposition = "in"
        predicate.spent.append(predicate.verb)
    role.is_label = predicate.is_label or predicate.is_holding_hands
    role.is_subject &= not predicate.is_holding_hands
    role.is_shown |= predicate.lemma in verbs.BEARING or (predicate.has_receiver and phrase.head.text in PICTURES)
    role.is_taken |= predicate.lemma in verbs.USING_UP and not predicate.has_receiver
    role.is_taken |= predicate.lemma in verbs.USING_UP and any(p.head.tag == "PRON" for p in subjects[:1])
    role.is_share |= bool(subjects) and _is_each_group(subjects[0]) and len(subjects[0].words) > 1


def _mark_complement(predicate: Predicate, preposition: str, phrase: Phrase, role: Role) -> None:
    subjects = predicate.subjects
    role.partners = [*subjects[-MOST_PARTNERS:], *(predicate.doers[-1:] if phrase.head.tag == "PRON" else ())]
    role.preposition, role.is_object, role.doers = preposition, True, predicate.doers[-1:]
    role.is_agent |= preposition == "to" and predicate.lemma in verbs.GIVING and bool(predicate.objects)
    role.is_denied |= preposition in EXCLUSIONS
    role.is_label = preposition == "as" and predicate.is_costume(phrase)
    role.is_shown |= (
        PREPOSITIONS.get(preposition) in VISIBLE_PLACINGS and phrase.words[0].text in ("a", "an") and not phrase.of
    )
    role.is_worn = preposition == "in" and bool(subjects) and subjects[-1].is_animate


def _tells_conditions(predicate: Predicate) -> bool:
    """Whether the predicate tells the time, weather or season."""
    words = [*predicate.qualities, *(phrase.head for phrase in predicate.objects if predicate.verb is None)]
    is_named = any(conditions.names_condition(word.text) or word.text in conditions.CONDITION_NOUNS for word in words)
    return predicate.lemma in conditions.AS_VERB or is_named


def _is_displayed(predicate: Predicate, complement: Complement) -> bool:
    """Whether the subject is put on view, as in "a message on the sign" and "a picture of a dog on the wall"."""
    subject, target = predicate.subjects[-1], complement.objects[0]
    is_on_wall = target.head.text in idioms.ROOM_WALLS
    if subject.of:
        could_not_hang = subject.is_animate or subject.is_place
        return subject.head.text in PICTURES and could_not_hang and (predicate.lemma in verbs.HANGING or is_on_wall)
    if subject.head.text in PICTURES and (predicate.lemma in verbs.HANGING or complement.preposition.text == "above"):
        return True
    is_on_thing = not target.is_place and target.entry.kind != "abstract"
    return complement.preposition.text == "on" and (is_on_wall or is_on_thing)
