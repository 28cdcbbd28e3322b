"""Which relation a verb or a preposition states between two things."""

from msgspec import Struct

from scenec.english.interpret import paths, prepositions
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Predicate
from scenec.english.parse.vocabulary import BE, SOURCES
from scenec.english.parse.words import Word
from scenec.knowledge import (
    adjectives,
    amounts,
    comparisons,
    deeds,
    framing,
    idioms,
    lexicon,
    senses,
    stories,
    things,
    unseen,
    verb_roles,
    verbs,
)
from scenec.knowledge import relation_names as rel
from scenec.knowledge.lexicon.inflection import ing_form
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.relation_kinds import RelationKind
from scenec.knowledge.relations import kind_named

_LARGEST_CARRIED = 0.3  # metres; a worm is brought, and a goat is led
_LARGEST_PASSED = 1.0  # metres; a ball is passed on, and a tractor is gone past
_LARGEST_LEFT = 2.5  # metres; a cup is left behind or a door left open, but one walks out of a house
_DONE_FROM_A_LOOKOUT = verbs.SETS_FACING | verbs.DONE_FROM_THE_BANK | verbs.SIGNALLING
_VERB_PARTICLES = ("up", "out", "down", "off", "on", "onto", "on to")


class Link(Struct, frozen=True):
    """A relation, before it is known between which things."""

    name: str
    quoted: bool = False
    swapped: bool = False  # the object is the relation's subject
    is_vague: bool = False
    says_verb: bool = False  # the verb is in it, and so is no attribute
    is_set_before: bool = False  # one of the two is a person, who has the other in front of them
    state: str = ""  # the look that it leaves on its object

    @property
    def kind(self) -> RelationKind:
        return kind_named(self.name, self.quoted)


def participle(predicate: Predicate) -> str:
    """The verb as scenes write it: "sits" is "sitting", but a passive stays "attached"."""
    verb, lemma = predicate.verb, predicate.lemma
    assert verb is not None
    if lemma in verb_roles.ENDS_IN_GIVING and predicate.objects and predicate.has_receiver:
        return verb_roles.GIVING
    if lemma in verbs.TOPPLING and predicate.objects and any(word.text == "over" for word in predicate.adverbs):
        return verbs.TOPPLING_WORDS
    if lemma in verbs.DRAWING_OUT and predicate.objects and predicate.complement(*SOURCES):
        return verbs.TAKING
    if lemma in verbs.POSES and not (lemma in verbs.POSES_UNLESS_TRANSITIVE and predicate.objects):
        return verbs.POSES[lemma]
    if verb.text in verbs.AFTER_IT_IS_OVER and not (
        predicate.objects or any(p.is_animate for p in predicate.subjects[:1])
    ):
        return verbs.AFTER_IT_IS_OVER[verb.text]
    if verb.tag == "VING" or (predicate.is_passive and lemma not in verbs.POSTURES | verbs.MOTIONS):
        return verb.text
    return ing_form(lemma)


def possession(subject: Thing, target: Thing, says_verb: bool = False) -> Link:
    """The link for "with" or "has", which any more exact fact about the two replaces."""
    takes_people = subject.is_place or not subject.entry.traits.isdisjoint({"seat", "container", "rideable"})
    if target.kind == "person" and subject.kind in ("furniture", "thing", "food", "plant") and not takes_people:
        return Link(rel.NEAR, is_vague=True, says_verb=says_verb)  # "a table with a woman" does not bear her
    most = 1 + idioms.comes_in_twos(target.entry)
    is_a_hoard = subject.count == 1 and isinstance(target.count, int) and target.count > most  # "has two hats"
    is_worn = target.kind == "clothing" and subject.is_animate and not is_a_hoard
    return Link(rel.WEARING if is_worn else rel.HAS, is_vague=True, says_verb=says_verb)


def of_hands(predicate: Predicate) -> Link:
    """The link between two who hold or shake hands."""
    return Link(f"{ing_form(predicate.lemma)} {idioms.HANDS} with", quoted=True, says_verb=True)


def of_verb(predicate: Predicate, subject: Thing, target: Thing) -> Link:
    """The link between a verb's subject and its direct object."""
    lemma = predicate.lemma
    name = verbs.RELATIONS.get(lemma, "")
    if lemma in verbs.ONLY_OWNING and target.kind == "clothing":
        return Link(rel.HAS, says_verb=True)
    if kind_named(name).owns or (kind_named(name).in_hand and not subject.is_animate and subject.kind != "body part"):
        return possession(subject, target, says_verb=True)
    if link := _of_other_words(predicate, subject, target):
        return link
    if lies := paths.relation_of_verb(predicate, lemma, subject, target):
        return Link(lies, says_verb=True)
    if paths.clears(lemma, subject, target):
        return Link(rel.ABOVE)
    if target.is_place and lemma in verbs.ENTERING and not subject.is_place:
        return Link(prepositions.within(target))
    if _is_strewn(lemma, subject, target):
        return Link(rel.ON, says_verb=True)
    if lemma in verbs.OF_THINGS and not subject.is_animate:
        name, swapped = verbs.OF_THINGS[lemma]
        return Link(name, swapped=swapped, says_verb=True)
    if kind_named(name).as_mount and target.kind == "scenery":
        return Link(rel.ON, says_verb=True)
    return Link(name or _with_particle(predicate, participle(predicate)), quoted=not name, says_verb=True)


def _with_particle(predicate: Predicate, doing: str) -> str:
    """The verb with the "up" of "picks it up", if the table of actions has the two together."""
    whole = (
        f"{doing} {word.text}" for word in predicate.adverbs if predicate.lemma in verbs.PHRASAL.get(word.text, ())
    )
    return next(filter(verb_roles.row_of, whole), doing)


def _of_other_words(predicate: Predicate, subject: Thing, target: Thing) -> Link | None:
    """The link for a verb that is not what is seen: to love a cow is to be near it, and to take it is to lead it."""
    verb, tag = predicate.lemma, predicate.verb.tag if predicate.verb else ""
    is_received = verb in verbs.RECEIVING and subject.is_animate and not predicate.complements
    is_received &= tag == "VPAST" or (tag != "VING" and target.is_counted)
    if is_received or (tag == "VPAST" and verb in verbs.GIVING and predicate.after_be):  # she was given a puppy
        return possession(subject, target, says_verb=True)
    if verb in verbs.ADDRESSING and verb in verbs.POSES and target.is_animate:
        return Link(verbs.TALKING_TO_WORDS, quoted=True, says_verb=True)
    is_left = (
        verb in verbs.LEAVING_BEHIND and not (target.is_place or target.is_animate) and target.size < _LARGEST_LEFT
    )
    is_passed = (
        verb in verbs.PASSING and not predicate.has_receiver and (target.is_animate or target.size > _LARGEST_PASSED)
    )
    if (verb in verbs.ALLOWING and target.is_animate) or is_left or (is_passed and not target.is_place):
        return Link(rel.NEAR, is_vague=True, says_verb=True)
    if verb in verbs.LEAVING_A_STATE and tag == "VPAST" and "handheld" not in target.entry.traits:
        return Link(rel.NEAR, is_vague=True, says_verb=True, state=verbs.LEAVING_A_STATE[verb])
    return _of_enjoying_or_looking(predicate, subject, target)


def _of_enjoying_or_looking(predicate: Predicate, subject: Thing, target: Thing) -> Link | None:
    """The same for a verb of the mind or the eyes."""
    verb = predicate.lemma
    if verb in verbs.ENJOYING and target.kind == "food":
        return Link(idioms.way_to_consume(target.entry), quoted=True, says_verb=True)
    if verb in verbs.ENJOYING and "seat" in target.entry.traits:
        return Link(rel.ON, says_verb=True)
    is_handled = verb in verbs.SEEN_WITH_AN_OBJECT and subject.is_animate and target.owner is not subject
    is_handled = is_handled or (
        target.kind == "body part" and bool(verb_roles.words_of_row(ing_form(verb), target.noun))
    )
    if verb not in verbs.RELATIONS and unseen.is_unseen_verb(verb) and not is_handled:
        return Link(prepositions.within(target) if target.is_place else rel.NEAR, is_vague=True, says_verb=True)
    if verb in verbs.LOOKING_AT and subject.is_animate:
        return Link(verbs.LOOKING_AT_WORDS, quoted=True, says_verb=True)
    return _of_deed_to_a_being(predicate, subject, target) if target.is_animate else None


def _of_deed_to_a_being(predicate: Predicate, subject: Thing, target: Thing) -> Link | None:
    """The same for catching, helping or bringing one."""
    verb, tag = predicate.lemma, predicate.verb.tag if predicate.verb else ""
    is_caught = verb in verbs.CATCHING and tag in ("VS", "VPAST") and "swims" not in target.entry.traits
    is_caught &= not idioms.is_netted(target.entry)
    is_caught &= not any(each.preposition.text == "with" for each in predicate.complements)
    if is_caught and (subject.kind, target.kind) == ("person", "animal"):
        return Link(rel.HOLDING, says_verb=True)
    if verb in verbs.HELPING and any(each.preposition.text in ("across", "over") for each in predicate.complements):
        return Link(verbs.LEADING, quoted=True, says_verb=True)
    if verb in verbs.DONE_TO_A_BEING and target.kind == "person" and deeds.cannot_stand(target.entry):
        return Link(rel.HOLDING, says_verb=True)
    if verb in verbs.DONE_TO_A_BEING and target.size > _LARGEST_CARRIED:
        return Link(verbs.DONE_TO_A_BEING[verb], quoted=True, says_verb=True)
    return None


def of_preposition(
    predicate: Predicate, preposition: str, side: list[Word], follows_verb: bool, subject: Thing, target: Thing
) -> Link:
    """The link that a preposition states. `side` is "far left" in "on the far left of the target"."""
    if preposition in comparisons.RELATIONS:
        return _of_comparison(comparisons.RELATIONS[preposition], subject)
    if follows_verb and (link := _of_verb_and_preposition(predicate, preposition, subject, target)):
        return link
    if predicate.lemma in verbs.ARRIVING | verbs.PURSUING and (
        link := _of_journey(predicate, preposition, subject, target)
    ):
        return link
    if _is_climbing(predicate, preposition, subject, target):
        return Link(verbs.CLIMBING, quoted=True)
    if preposition == "during" and target.is_place:  # "during a baseball game"
        return Link(prepositions.within(target))
    preposition = _after_an_object(predicate.lemma, preposition, target) if predicate.objects else preposition
    if preposition == "with" and not (follows_verb and predicate.lemma in verbs.SOCIAL):
        is_company = subject.kind == "animal" and target.is_animate and predicate.verb is not None
        return Link(rel.NEAR, is_vague=True) if is_company else possession(subject, target)
    can_wear = idioms.is_a_character(subject.entry) and target.kind == "clothing" and predicate.verb is None
    if (subject.is_animate or can_wear) and not side and (link := _of_idiom(predicate, preposition, subject, target)):
        return link
    if preposition in ("of", "full of") and not follows_verb:
        return Link(rel.HAS if preposition == "of" else rel.IN, swapped=True)
    if preposition == "for" and not (follows_verb or target.is_attached):  # "knits a scarf for the baby"
        return Link(rel.NEAR)
    return _of_place(predicate, preposition, side, follows_verb, subject, target)


def _is_climbing(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> bool:
    """Whether someone goes up stairs, or carries a thing up or down a ladder."""
    if preposition == "up" and subject.kind == "person" and idioms.is_a_flight(target.entry):
        return True
    return predicate.lemma in verbs.CARRYING and preposition in ("up", "down") and idioms.is_climbed(target.entry)


def _after_an_object(verb: str, preposition: str, target: Thing) -> str:
    """The usual word for the role that the preposition marks: to throw a ball at someone is to throw it to them."""
    is_shared = preposition == "with" and verb in verbs.DIVIDING and target.is_animate
    is_aimed = preposition == "at" or (preposition == "for" and target.is_animate)
    if is_shared or (is_aimed and verb in verbs.SENDING):
        return "to"
    return "from" if preposition == "off" and verb in verbs.PREPARING else preposition


def _of_place(
    predicate: Predicate, preposition: str, side: list[Word], follows_verb: bool, subject: Thing, target: Thing
) -> Link:
    """The link for a preposition that says where the subject is."""
    if preposition == "from" and side and side[-1].text in framing.TOPS and predicate.lemma in _DONE_FROM_A_LOOKOUT:
        return Link(rel.ON)
    if side and target.arrange in amounts.IN_ORDER and side[-1].text in framing.ENDS_OF_A_ROW:
        return Link(rel.FOLLOWED_BY, swapped=not framing.ENDS_OF_A_ROW[side[-1].text])
    is_set_before = preposition == "in front of" and target.kind == "person" and subject.owner is target
    if is_set_before and idioms.is_sat_before(subject.entry):  # "a woman with a cake in front of her"
        return Link(rel.NEAR, is_set_before=True)
    if _only_holds_over(predicate, preposition, subject, target) or _acts_on(predicate, preposition, subject, target):
        return Link(prepositions.within(target) if target.is_place and not idioms.is_water(target.entry) else rel.NEAR)
    if preposition == "into" and follows_verb and _only_reaches(predicate, subject, target):
        return Link(f"{participle(predicate)} {preposition}", quoted=True, says_verb=True)
    if (
        preposition == "at"
        and follows_verb
        and predicate.lemma in verbs.SITTING_DOWN
        and things.has_a_backrest(target.entry)
    ):
        return Link(rel.ON)
    is_wound = preposition == "around" and subject.kind == "clothing" and subject.count == 1 and not target.is_place
    if is_wound or (preposition == "over" and target.noun in idioms.COVERED_BY_OVER and not subject.is_animate):
        return Link(rel.ON)
    is_path = not side or preposition in ("along", "against")  # "along the side of the road" is along the road
    if is_path and (name := paths.relation_of_preposition(predicate, preposition, subject, target)):
        return Link(name, says_verb=follows_verb and paths.is_verb_spent(predicate, name, subject))
    if side:
        name = prepositions.side_relation(preposition, side, subject, target)
    else:
        name = prepositions.plain_relation(preposition, subject, target)
    return Link(name) if name else _quoted(predicate, preposition, follows_verb, subject, target)


def _only_reaches(predicate: Predicate, subject: Thing, target: Thing) -> bool:
    """Whether one who does something "into" it stays outside, as they must with a bag."""
    return subject.kind == "person" and "handheld" in target.entry.traits and predicate.lemma not in verbs.ARRIVING


def _acts_on(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> bool:
    """Whether it is the verb's object that is on the other person, as with "pins a badge on a boy"."""
    is_between_people = subject.kind == target.kind == "person" and subject is not target
    return preposition == "on" and is_between_people and bool(predicate.objects) and not predicate.objects[0].is_animate


def _only_holds_over(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> bool:
    """Whether the subject stays on the ground, as one does who holds a cup over a sink."""
    is_holding = bool(predicate.objects) and verb_roles.keeps_its_object(predicate.lemma)
    is_aloft = predicate.lemma in verbs.RIDING or "flies" in subject.entry.traits or target.is_attached
    is_afoot = target.kind == "region" and not idioms.is_water(target.entry) and predicate.lemma in verbs.AFOOT
    return preposition in ("over", "above") and (is_holding or is_afoot) and not is_aloft


def _quoted(predicate: Predicate, preposition: str, follows_verb: bool, subject: Thing, target: Thing) -> Link:
    """The link for a preposition that no built-in relation says, with its verb or adjective."""
    is_passing = preposition == "past" and bool(predicate.objects)
    if is_passing or (
        predicate.lemma in verbs.CARRYING and preposition in ("from", "to")
    ):  # on the way, one is near it
        return Link(rel.NEAR)
    is_headed = subject.is_animate != target.is_animate or subject.kind == "vehicle"
    if predicate.verb is None and preposition == "to" and is_headed:
        return Link(rel.NEAR)  # "give the ball to the girl", "rides his bike to the lake"
    if predicate.verb is None and preposition == "off" and idioms.closes(subject.entry, target.entry):
        return Link(rel.NEAR, state=adjectives.OPEN)
    if predicate.verb is None or predicate.lemma in verbs.RELATIONS or predicate.verb.text in BE:
        return Link(preposition, quoted=True)
    doing = verbs.TALKING if predicate.lemma in verbs.ADDRESSING and preposition == "to" else participle(predicate)
    is_posed = (lexicon.attribute_key(doing) == "pose" or doing in verbs.ACTIVITIES) and subject.is_animate
    return Link(f"{doing} {preposition}", quoted=True, says_verb=follows_verb and not is_posed)


def _of_comparison(name: str, subject: Thing) -> Link:
    """What is short and lies flat, as a pencil does, is less long and not less tall."""
    kind, entry = kind_named(name), subject.entry
    if kind.lifts and entry.kind in ("structure", "plant", "scenery", "furniture") and "flies" not in entry.traits:
        return Link(rel.TALLER_THAN)  # a tower that is "higher" is not in the air
    is_of_length = kind.converse and kind_named(kind.converse).compares == "height" and not kind.is_canonical
    return Link(rel.LONGER_THAN, swapped=True) if is_of_length and idioms.is_long(entry) else Link(name)


def _of_journey(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> Link | None:
    """The link for going to a place, to bed or up a tree; else None."""
    is_in_order = (
        predicate.lemma in verbs.COMING and predicate.verb is not None and predicate.verb.tag in ("VS", "VBASE")
    )
    if is_in_order and preposition in ("before", "after"):
        return Link(rel.FOLLOWED_BY, swapped=preposition == "after", says_verb=True)
    if preposition == "up" and subject.is_animate and idioms.is_climbed(target.entry):
        return Link(verbs.CLIMBING, quoted=True, says_verb=True)
    is_a_building = senses.is_seen_from_outside(target.noun)
    if is_a_building and preposition == "to" and predicate.lemma in verbs.ON_THE_WAY | verbs.PURSUING:
        return _of_approach(predicate, subject, target)
    doing = f"{participle(predicate)} {preposition}"
    if _is_boarding(predicate, doing, subject, target):
        return Link(doing, quoted=True, says_verb=True)
    if preposition == "past" and (is_a_building or not target.is_place):
        return Link(rel.NEAR)
    if preposition == "by" and target.kind == "vehicle" and subject.kind == "person" and predicate.lemma in verbs.GOING:
        return Link(rel.RIDING if "rideable" in target.entry.traits else rel.IN, says_verb=True)
    if preposition != "to" or subject.is_place:
        return None
    if target.is_place:
        return Link(rel.NEAR if idioms.is_water(target.entry) else prepositions.within(target))
    return Link(rel.IN, says_verb=True) if idioms.is_bed(target.entry) and predicate.lemma in verbs.LINKS else None


def _is_boarding(predicate: Predicate, doing: str, subject: Thing, target: Thing) -> bool:
    """Whether someone is seen getting in or out of a vehicle, or into bed, and has not already done so."""
    if idioms.is_bed(target.entry) and doing.endswith(" into"):
        doing = f"{doing} {target.noun}"
    elif predicate.lemma not in verbs.BOARDING or target.kind != "vehicle":
        return False
    is_now = predicate.verb is not None and predicate.verb.tag != "VPAST"
    return is_now and subject.kind == "person" and verb_roles.row_of(doing) is not None


def _of_approach(predicate: Predicate, subject: Thing, building: Thing) -> Link:
    """The link for one who is on the way to it, and so still outside. Outside a school is its yard."""
    if building.noun in stories.SCHOOLS:
        building.noun = stories.SCHOOLYARD
        return Link(prepositions.within(building))
    is_on_foot = subject.kind == "person" and participle(predicate) == verbs.WALKING_TO.split()[0]
    return Link(verbs.WALKING_TO, quoted=True) if is_on_foot else Link(rel.IN_FRONT_OF)


def _is_strewn(verb: str, things: Thing, surface: Thing) -> bool:
    """Whether for the things to cover the surface is for them to lie on it, as books do and a cloth does not."""
    is_loose = (
        things.kind == "food"
        or (things.is_stuff and things.kind == "clothing")
        or (things.count != 1 and things.kind in ("thing", "clothing", "plant"))
    )
    bears = "surface" in surface.entry.traits or surface.kind in ("food", "plant")
    return verb in verbs.STREWING and is_loose and bears and not surface.is_place


def _of_passive(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> Link | None:
    """The link for "surrounded by", "filled with" or "chased by"; None if the preposition only says where."""
    lemma = predicate.lemma
    if preposition != "in" and (name := paths.relation_of_verb(predicate, lemma, target, subject)):
        return Link(name, swapped=True, says_verb=True)
    if lemma in amounts.ARRANGING and preposition == "in":  # "lined up in a rack"
        return None
    if _is_strewn(lemma, target, subject):
        return Link(rel.ON, swapped=True, says_verb=True)
    name, swapped = verbs.PASSIVES.get(lemma, ("", False))
    only_places = preposition == "in" or (preposition == "by" and lemma in verbs.AT_REST)
    if name and (not only_places or kind_named(name).on_body):
        return Link(name, swapped=swapped, says_verb=True)
    if preposition == "by" and lemma in verbs.HAPPENING_TO_THINGS and not target.entry.is_traffic:
        return Link(rel.NEAR)  # the window that "was broken by a ball" is only left so
    stays = (lemma in verbs.AT_REST and not (lemma in verbs.ALSO_DONE and target.is_animate)) or target.is_place
    if lemma in verbs.COVERINGS or (preposition == "by" and not stays):
        name = verbs.RELATIONS.get(lemma, "")
        return Link(name or _with_particle(predicate, ing_form(lemma)), quoted=not name, swapped=True, says_verb=True)
    return None


def _of_verb_and_preposition(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> Link | None:
    """The link for a pair that means more than its preposition, such as "looking at"; else None."""
    lemma = predicate.lemma
    is_passive = predicate.is_passive and preposition in ("with", "by", "in")
    if is_passive and (link := _of_passive(predicate, preposition, subject, target)):
        return link
    is_dressing = lemma in verbs.PUTTING_ON and preposition == "on" and target.kind == "clothing" and subject.is_animate
    if is_dressing and predicate.verb and predicate.verb.tag != "VING":
        return Link(rel.WEARING, says_verb=True)
    if lemma in verbs.PHRASAL.get(preposition, ()) and not predicate.is_passive and not target.is_place:
        doing = participle(predicate)
        is_only_stress = preposition == "up" and not verb_roles.row_of(f"{doing} up") and verb_roles.row_of(doing)
        return Link(doing if is_only_stress else f"{doing} {preposition}", quoted=True, says_verb=True)
    is_fitting = not (subject.entry.is_traffic or target.is_animate) and subject.size < target.size
    if lemma in verbs.FIXING and preposition == "to" and is_fitting and predicate.is_passive:
        return Link(rel.ON, says_verb=True)
    if lemma in verbs.BELONGING:
        return Link(rel.HAS, swapped=True, says_verb=True)
    if lemma in verbs.BEARING and preposition in _VERB_PARTICLES and not predicate.is_passive:
        return Link(verbs.RELATIONS[lemma], says_verb=True)
    if lemma in verbs.RIDING and preposition in ("on", "on top of", "atop") and "rideable" in target.entry.traits:
        return Link(rel.ON if target.kind == "scenery" else rel.RIDING, says_verb=True)
    if lemma in verbs.RIDING and preposition == "in" and not target.is_place:
        return Link(rel.IN, says_verb=True)
    return _of_aimed_verb(predicate, preposition, subject, target)


def _of_aimed_verb(predicate: Predicate, preposition: str, subject: Thing, target: Thing) -> Link | None:
    lemma, words = predicate.lemma, f"{participle(predicate)} {preposition}"
    if lemma in verbs.TURNING_THE_HEAD and preposition == "over" and not subject.is_animate:
        return Link(rel.NEAR, says_verb=True)  # "a bench looking out over a bay"
    adverbs = {word.text for word in predicate.adverbs}
    if lemma in verbs.STALKING and preposition == "on" and "up" in adverbs and target.is_animate:
        return Link(f"{participle(predicate)} up on", quoted=True, says_verb=True)
    if lemma in verbs.SEARCHING and preposition in verbs.SEARCHED_PLACES and "from" not in adverbs:
        searching = f"{ing_form(verbs.LOOK)} {PREPOSITIONS[preposition]}"
        return Link(searching if subject.kind == "person" else verbs.LOOKING_AT_WORDS, quoted=True, says_verb=True)
    is_faced = preposition == "at" and lemma in verbs.SETS_FACING | verbs.TURNING
    if lemma in verbs.MARKING and preposition == "on" and subject.kind == "person" and target.noun in idioms.ROOM_WALLS:
        return Link(words, quoted=True, says_verb=True)
    if lemma in verbs.AIMED.get(preposition, ()) and (is_faced or not target.is_place):
        is_unlisted = lemma in verbs.SEARCHING and not verb_roles.row_of(words)  # to peep at it is to look at it
        words = f"{ing_form(verbs.LOOK)} {preposition}" if is_unlisted else words
        return Link(words, quoted=True, says_verb=True)
    return Link(words, quoted=True, says_verb=True) if _is_an_action(lemma, words, subject, target) else None


def _is_an_action(verb: str, words: str, subject: Thing, target: Thing) -> bool:
    """Whether the table of actions has the verb with its preposition as one: "knocking on" is not being on."""
    doing, _, preposition = words.partition(" ")
    is_underfoot = preposition == "over" and lexicon.attribute_key(doing) != "pose"  # "trips over", but not "jumps"
    only_places = verb in verbs.POSTURES | verbs.SLEEPING or (verb in verbs.ARRIVING and not is_underfoot)
    only_places |= "seat" in target.entry.traits and preposition not in ("under", "behind", "over")
    only_places &= not (words.endswith(" with") or (verb in verbs.TREADING and "handheld" in target.entry.traits))
    return subject.kind == "person" and not (only_places or target.is_place) and verb_roles.row_of(words) is not None


def _lies_inside(predicate: Predicate, being: Thing, clothing: Thing) -> bool:
    """Whether an animal "in" a boot or a hat is inside it, and not dressed in it."""
    rests = predicate.is_finite and (
        predicate.verb is None or predicate.lemma in verbs.AT_REST | verbs.SLEEPING | verbs.PUTTING
    )
    is_unfit = clothing.owner not in (None, being) or (
        clothing.count == 1
        and idioms.is_hollow_garment(clothing.entry)
        and (rests or idioms.comes_in_twos(clothing.entry))
    )
    if predicate.lemma in verbs.DWELLING:
        return True
    return being.kind == "animal" and (rests or is_unfit) and (is_unfit or being.size < clothing.size)


def _of_idiom(predicate: Predicate, preposition: str, being: Thing, target: Thing) -> Link | None:
    """The link for a man in a hat, on his phone or in a mirror, who is not in or on those; else None."""
    device_use = idioms.use_of_device(target.entry) if being.kind == "person" else ""
    feeling = predicate.qualities[-1].text if predicate.qualities else ""
    match preposition:
        case "in" if target.kind == "clothing" and not _lies_inside(predicate, being, target):
            return Link(rel.WEARING)
        case "in" if idioms.is_mirror(target.entry):
            return Link(idioms.REFLECTED, quoted=True)
        case "in" | "on" if predicate.lemma in verbs.DONE_FROM_THE_BANK and idioms.is_water(target.entry):
            return Link(rel.NEAR)
        case "in front of" if being.kind == "person" and predicate.verb and idioms.is_sat_before(target.entry):
            return Link(rel.NEAR, is_set_before=True)
        case "over" if predicate.lemma in verbs.STAYING_DOWN:
            return Link(rel.NEAR)
        case "on" if idioms.is_leash(target.entry):
            return Link(rel.HAS)
        case "on" if device_use and predicate.lemma not in verbs.POSTURES:
            is_at_play = predicate.lemma in verbs.PLAYING
            return Link(verbs.USING if is_at_play else device_use, quoted=True, says_verb=is_at_play)
        case "from" if predicate.lemma in _DONE_FROM_A_LOOKOUT and idioms.is_lookout(target.entry):
            return Link(PREPOSITIONS[idioms.way_to_be_at(target.entry)])
        case "of" | "at" | "about" if feeling and lexicon.attribute_key(feeling) == "expression":
            return Link(rel.FACING)
    return None
