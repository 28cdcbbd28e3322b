"""Whose place a phrase after a verb's object gives: the doer's, the object's, or their company's."""

from itertools import pairwise

from scenec.base.records import replace
from scenec.english.parse.attachment_rules import points_back
from scenec.english.parse.phrases import Complement, Phrase, Predicate
from scenec.english.parse.vocabulary import GOALS, POSSESSIVES, SOURCES
from scenec.knowledge import idioms, kinship, lexicon, verb_roles, verbs
from scenec.knowledge.amounts import ARRANGEMENTS
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import is_table
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.relations import kind_named

_LEAST_ROOM = 0.4  # of a thing's size, for another to bear it
_SMALLEST_STAND = 1.3  # metres; a smaller surface that is no seat bears the object, and not who handles it
_LEAST_SEAT = 0.55  # of the size of one who is on or in it
_STAYING = ("in", "on", "under", "at")
_ROOM_FOR_BOTH = 5.0  # metres


def places_of_others(predicate: Predicate, after_nouns: dict[int, Predicate]) -> list[Predicate]:
    """Take from the verb what it says of where others are than its subject, and return that as predicates."""
    return [
        *_table_of_company(predicate),
        *_shelter_of_object(predicate),
        *_places_of_company(predicate, after_nouns),
        *_places_of_object(predicate),
        *_filling_of_object(predicate),
        *_shares_of_object(predicate),
    ]


def take_own_place(predicate: Predicate, other: Predicate) -> None:
    """Give the verb what was hung on its object and is the doer's: where they are, or where they take it from."""
    if not (predicate.objects and predicate.subjects[-1].is_animate):
        return
    for place in other.complements[:1]:
        is_source = place.preposition.text in SOURCES and verb_roles.moves_its_object(predicate.lemma)
        if is_source or _bears_doer(predicate, place):
            other.complements.remove(place)
            predicate.complements.append(place)


def _bears_doer(predicate: Predicate, place: Complement) -> bool:
    """Whether it is the reader who is in the bath or on a lap, and the painter of a fence who is on the ladder."""
    doer, support = predicate.subjects[-1].entry, place.objects[0]
    entry = support.entry
    if not kind_named(PREPOSITIONS.get(place.preposition.text, "")).rests or place.preposition.text in GOALS:
        return False
    own = predicate.objects[-1]  # "licks its paw on the windowsill"
    is_grooming = predicate.lemma in verbs.GROOMING and own.words[0].text in POSSESSIVES and own.entry.is_attached
    if is_grooming and entry.kind != "body part":
        return entry.size >= _LEAST_SEAT * doer.size
    if not verb_roles.is_done_in_hand(predicate.lemma):
        is_fixed = predicate.objects[-1].entry.kind in ("structure", "part")
        return doer.kind == "person" and is_fixed and entry.kind == "thing" and idioms.is_climbed(entry)
    if support.owner and idioms.bears_another(lexicon.singular(support.head.text)):
        return support.owner.is_animate
    is_only_for_things = entry.kind == "furniture" and "surface" in entry.traits and "seat" not in entry.traits
    is_only_for_things |= "handheld" in entry.traits or entry.kind in ("food", "body part", "clothing", "abstract")
    is_roomy = entry.size >= _LEAST_SEAT * doer.size or "rideable" in entry.traits
    return is_roomy and not (is_only_for_things or points_back(support))


def _places_of_object(predicate: Predicate) -> list[Predicate]:
    """Take from the verb the places that are its object's, and return them as predicates of their own."""
    listener = predicate.complements[0] if predicate.complements else None
    if listener and predicate.objects and predicate.lemma in verbs.FIXING and listener.preposition.text == "to":
        listener.preposition = replace(listener.preposition, text="on")  # "pins a map to the wall"
    if listener and predicate.lemma in verbs.PUTTING and idioms.is_bed(listener.objects[0].entry):  # "to bed"
        listener.preposition.text = "in" if listener.preposition.text == "to" else listener.preposition.text
    is_addressed = listener and listener.preposition.text in ("to", "at") and listener.objects[0].is_animate
    is_addressed = is_addressed and listener and not listener.objects[0].head.text.endswith(("self", "selves"))
    may_act = predicate.subjects[-1].is_animate or predicate.subjects[-1].head.tag == "PRON"
    others = predicate.objects or (listener.objects if listener and is_addressed else [])
    if (
        not others
        or others[-1].head.text in ("each other", "one another")
        or predicate.is_label
        or not (may_act or predicate.lemma in verbs.CONTAINING)
    ):
        return []
    receivers = {
        place: role.objects
        for role, place in pairwise(predicate.complements)
        if role.preposition.text == "to" and role.objects[0].is_animate and place.preposition.text in _STAYING
        if others[-1].head.start < role.objects[0].head.start
        and (not place.objects[0].is_place or _is_place_of_object(predicate.lemma, role.objects[0], place))
    }  # "kicks a ball to a girl under a tree"
    moved = [
        each
        for each in predicate.complements
        if each.preposition.start > others[-1].head.start
        and (each in receivers or _is_place_of_object(predicate.lemma, others[-1], each))
    ]
    predicate.complements = [each for each in predicate.complements if each not in moved]
    return [
        Predicate(
            receivers.get(each, others), complements=[each], doers=predicate.subjects, negation=predicate.negation
        )
        for each in moved
    ]


def _table_of_company(predicate: Predicate) -> list[Predicate]:
    """The predicate that seats the girl too, in "sits opposite a girl at a table"."""
    company, table = predicate.complement("opposite", "across from", "next to", "beside"), predicate.complement("at")
    if not (company and table and predicate.lemma in verbs.POSTURES and company.objects[0].entry.kind == "person"):
        return []
    return (
        [replace(predicate, subjects=company.objects, complements=[table])]
        if is_table(table.objects[0].entry.word)
        else []
    )


def _shelter_of_object(predicate: Predicate) -> list[Predicate]:
    """The predicate for what comes of "holds an umbrella over a woman": she is under it."""
    over = predicate.complement("over")
    shelters = bool(predicate.objects) and "canopy" in predicate.objects[0].entry.traits
    head = over.objects[0] if over and shelters else None
    if head and head.owner and head.entry.kind == "body part":  # "over a woman's head"
        predicate.spent += head.words
        head.words, head.owner = head.owner.words, head.owner.owner
    if not (over and shelters and predicate.lemma in verbs.BEARING and over.objects[0].is_animate):
        return []
    predicate.complements.remove(over)
    return [
        Predicate(over.objects, complements=[Complement(replace(over.preposition, text="under"), predicate.objects)])
    ]


def _places_of_company(predicate: Predicate, after_nouns: dict[int, Predicate]) -> list[Predicate]:
    """The predicate that puts Gran on the sofa too, in "sits with Gran on the sofa"."""
    crosses = predicate.lemma in verbs.MOTIONS and any(phrase.is_place for phrase in predicate.objects[:1])
    stays = predicate.lemma in verbs.POSTURES and not predicate.objects
    joins = predicate.lemma in verbs.DONE_TOGETHER and bool(predicate.objects)
    company = predicate.complement("with") if stays or crosses or joins else None
    others = (
        [p for p in company.objects if p.entry.kind == "person" and not kinship.is_offspring(p.entry)]
        if company
        else []
    )
    placed = {
        id(p) for p in others if id(p) in after_nouns and points_back(after_nouns[id(p)].complements[0].objects[0])
    }
    others = [other for other in others if id(other) not in placed]  # "with the queen beside him"
    if crosses or joins:  # "crosses the road with her mother"
        return [replace(predicate, subjects=others, complements=[])] if others else []
    kinds = ((each, kind_named(PREPOSITIONS.get(each.preposition.text, ""))) for each in predicate.complements)
    places = [each for each, kind in kinds if (kind.rests or kind.shelters) and not points_back(each.objects[0])]
    places = [p for p in places if not (p.objects[0].entry.is_attached or p.objects[0].head.text in ARRANGEMENTS)]
    return [Predicate(others, complements=places)] if others and places and not predicate.negation else []


def _shares_of_object(predicate: Predicate) -> list[Predicate]:
    """The predicate for what comes of "shares six cookies between two plates": the plates have them."""
    among = predicate.complement("between") or predicate.complement("among")
    shared = predicate.objects or (predicate.subjects if predicate.is_passive else [])
    if not (among and shared and predicate.lemma in verbs.DIVIDING):
        return []
    predicate.complements.remove(among)
    return [Predicate(among.objects, complements=[Complement(replace(among.preposition, text="with"), shared)])]


def _filling_of_object(predicate: Predicate) -> list[Predicate]:
    """The predicate for what comes of "fills the glass with juice": the glass is filled with it."""
    filling, verb = predicate.complement("with"), predicate.verb
    if not (
        filling
        and verb
        and predicate.objects
        and (predicate.lemma in verbs.PASSIVES or predicate.lemma in verbs.STREWING)
    ):
        return []
    predicate.complements.remove(filling)
    return [Predicate(predicate.objects, replace(verb, tag="VPAST"), complements=[filling], after_be=True)]


def _is_place_of_object(verb: str, other: Phrase, complement: Complement) -> bool:
    """Whether it is the woman who is in the wheelchair that she is pushed in, and the bird that is in the tree."""
    word, place, thing = complement.preposition.text, complement.objects[0].entry, other.entry
    if verb in verbs.PRACTISING and thing.kind == "abstract":  # "does yoga on a mat"
        return False
    is_worn = word == "with" and place.is_attached and complement.objects[0].words[0].text not in POSSESSIVES
    is_located = verb in verbs.PUTTING or (verb in verbs.COMING_UPON and not place.is_place)  # "found it under the bed"
    is_located = is_located or (verb in verbs.SHEDDING and word in ("on", "onto", "over"))
    is_located |= thing.is_animate and place.is_place and word == "on" and verb_roles.is_from_afar(verb)
    is_let_fall = word == "on" and complement.objects[0].head.text in idioms.UNDERFOOT
    is_located |= verb in verbs.SENDING and (word in ("into", "onto") or is_let_fall)
    is_located |= lexicon.singular(other.head.text) in idioms.FLAWS and (
        not place.is_place or place.word in idioms.ROOM_WALLS
    )
    is_located |= verb in verbs.MARKING and word == "on" and complement.objects[0].head.text in idioms.ROOM_WALLS
    is_located |= (verb in verbs.PROPPING and word == "against") or (verb in verbs.FIXING and word == "on")
    is_located |= verb in verbs.BEARING and word in ("over", "above") and place.kind == "body part"
    is_located |= word == "into" and complement.objects[0].head.text in ARRANGEMENTS  # "sweeps them into a pile"
    is_located |= verb_roles.moves_its_object(verb) and word in GOALS  # "pulls the boat onto the sand"
    is_located |= (
        verb in verbs.FASTENINGS and word == "around" and (place.kind == "body part" or thing.kind == "clothing")
    )
    is_located |= verb in verbs.PURSUING and word in ("up", "under") and not place.is_place  # "chases it up a tree"
    is_located |= verb in verbs.CONTAINING | verbs.BEARING and points_back(complement.objects[0])  # "has a bird in it"
    if (is_located and word in (*PREPOSITIONS, "up", "against", "around")) or (is_worn and thing.is_animate):
        return True
    is_sent = verb in verbs.SENDING or (verb_roles.moves_its_object(verb) and idioms.is_water(place))
    if is_sent and word in ("over", "above", "through", "across", "under") and not place.is_animate:
        return (
            not place.is_place or word in ("over", "above") or idioms.is_water(place)
        )  # it is the ball that goes over the fence
    return _rests_there(verb, thing, word, place)


def _rests_there(verb: str, thing: Noun, word: str, place: Noun) -> bool:
    """The same where the verb does not say, by what the place can bear."""
    kind = kind_named(PREPOSITIONS.get(word, ""))
    is_groomed = verb in verbs.GROOMING and thing.kind == "body part"
    if is_groomed or not (kind.rests or kind.shelters) or place.kind in ("abstract", "clothing", "body part"):
        return False
    if place.is_place:  # "feeds the ducks on the pond"
        return (
            idioms.is_water(place) and not thing.traits.isdisjoint({"floats", "swims"}) and verb not in verbs.RELATIONS
        )
    if word in ("into", "onto"):
        return not kind_named(verbs.RELATIONS.get(verb, "")).as_mount and verb not in verbs.MOTIONS
    if place.size < _LEAST_ROOM * thing.size or verb_roles.keeps_its_object(verb):
        return place.kind == "thing" and "container" in place.traits  # "carries a puppy in a basket"
    if place.kind == "structure" and place.size > _ROOM_FOR_BOTH and not verb_roles.is_from_afar(verb):
        return False  # "milks a cow in the barn"
    if verb_roles.moves_its_object(verb):
        return True
    if thing.is_animate:  # but only a person rides: "chases a dog on a bicycle"
        return thing.kind == "person" or "rideable" not in place.traits or "container" in place.traits
    is_ledge = word == "on" and "surface" in place.traits and place.size < _SMALLEST_STAND  # "on the windowsill"
    return (is_ledge or verb_roles.is_from_afar(verb) or verb in verbs.BUILDING) and place.traits.isdisjoint(
        {"seat", "rideable"}
    )
