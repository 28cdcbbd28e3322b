"""What the roles of a sentence's verbs decide, whichever parser read it: who is where, and who does what."""

from bisect import insort
from itertools import pairwise, product

from scenec.base.records import replace
from scenec.english.parse.attachment_rules import points_back
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.english.parse.vocabulary import EXCEPTING, POSSESSIVES, PRONOUNS
from scenec.english.parse.words import Word
from scenec.knowledge import idioms, kinship, lexicon, verb_roles, verbs
from scenec.knowledge.amounts import VISIBLE_PORTIONS
from scenec.knowledge.lexicon.inflection import ing_form
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.relations import kind_named

_LEAST_ROOM = 0.4  # of a thing's size, for another to bear it
_LARGEST_TOOL = 0.5  # metres, where the lexicon does not say that it is held in the hand
_SMALLEST_STAND = 1.3  # metres; a smaller surface that is no seat bears the object, and not who handles it
_ROOM_FOR_BOTH = 5.0  # metres
_MOST_COMPLEMENTS = 4  # of one verb, among which roles are looked for
_REACH = 64  # phrases from the end of a sentence; it keeps the work linear


def reattach(sentence: Sentence) -> Sentence:
    """The same sentence, mended in place."""
    after_objects = {
        id(p.subjects[0]): p for p in reversed(sentence.predicates) if p.subjects and p.complements and not p.verb
    }
    mended: list[Predicate] = []
    for predicate in sentence.predicates:
        if mended:
            _share_object(mended[-1], predicate)
            _take_fronted_receiver(mended[-1], predicate)
            _share_place(mended[-1], predicate)
        mended += [*_exceptions(predicate, after_objects), predicate]
        _name_the_feat(predicate, sentence)
        if predicate.verb and predicate.verb.action:
            _take_third_role(predicate, after_objects)
        elif predicate.verb and predicate.subjects:
            _supply_agent(predicate, sentence)
            acted_on = predicate.objects or next((each.objects for each in predicate.complements), [])
            if acted_on and (other := after_objects.get(id(acted_on[0]))):
                _take_tool(predicate, other)
                for place in other.complements[:1]:  # "cuts the bread on the table with a knife"
                    _take_tool(predicate, after_objects.get(id(place.objects[0]), other))
                _take_receiver(predicate, other)
                _take_perch(predicate, other)
                other.doers = predicate.subjects if predicate.lemma in verbs.PUTTING else []
            mended += _clothes_of_agent(predicate)
            _make_active(predicate)
            _spend_light_verb(predicate, sentence)
            _name_the_game(predicate, sentence)
            _take_off(predicate)
            _cut_into_portions(predicate, sentence)
            _hold_hands(predicate, sentence)
            mended += _shelter_of_object(predicate) + _places_of_company(predicate)
            mended += _places_of_object(predicate) + _filling_of_object(predicate) + _shares_of_object(predicate)
    sentence.predicates = mended
    return sentence


def _complement(predicate: Predicate, preposition: str) -> Complement | None:
    return next((each for each in predicate.complements if each.preposition.text == preposition), None)


def _share_object(first: Predicate, second: Predicate) -> None:
    """Give the first verb of "washes and dries the dishes" its object."""
    is_bare = not (first.objects or first.complements or first.adverbs or first.is_passive)
    if is_bare and first.lemma in verbs.SELDOM_ALONE and first.subjects == second.subjects and not second.is_label:
        first.objects = second.objects


def _share_place(first: Predicate, second: Predicate) -> None:
    """Put the pears in the basket too, in "there are no apples in the basket, but there are some pears"."""
    is_bare = not (second.verb or second.objects or second.complements or second.qualities or second.adverbs)
    if not (is_bare and second.after_be and second.subjects and first.subjects) or first.verb:
        return
    if (
        first.subjects[0].words[0].text in ("no", "any")
        and first.subjects[0].entry.kind == second.subjects[0].entry.kind
    ):
        second.complements = list(first.complements)


def _take_fronted_receiver(first: Predicate, second: Predicate) -> None:
    """Give the verb of "the girl to whom Tom gives a flower" its receiver."""
    if first.verb is None and first.subjects == second.subjects and second.verb and first.has_receiver:
        second.complements, first.complements = [*first.complements, *second.complements], []


def _supply_agent(predicate: Predicate, sentence: Sentence) -> None:
    """Read "the horse is being fed" as "someone is feeding the horse", since it cannot be seen without them."""
    verb = predicate.verb
    is_agentless = predicate.is_ongoing and predicate.is_passive and not _complement(predicate, "by")
    is_agentless &= not any(each.objects[0].entry.kind == "body part" for each in predicate.complements)
    if not (verb and is_agentless) or predicate.negation or predicate.lemma not in verbs.SELDOM_ALONE:
        return
    someone = Phrase([replace(verb, text="someone", tag="PRON")])
    insort(sentence.phrases, someone, key=lambda phrase: phrase.head.start)
    predicate.objects, predicate.subjects = predicate.subjects, [someone]
    predicate.after_be, predicate.is_finite = False, True


def _shares_of_object(predicate: Predicate) -> list[Predicate]:
    """The predicate for what comes of "shares six cookies between two plates": the plates have them."""
    among = _complement(predicate, "between") or _complement(predicate, "among")
    shared = predicate.objects or (predicate.subjects if predicate.is_passive else [])
    if not (among and shared and predicate.lemma in verbs.DIVIDING):
        return []
    predicate.complements.remove(among)
    return [Predicate(among.objects, complements=[Complement(replace(among.preposition, text="with"), shared)])]


def _clothes_of_agent(predicate: Predicate) -> list[Predicate]:
    """Take from the verb the "in a red coat" of "is walked by a girl in a red coat", and return it as the girl's."""
    for agent, worn in pairwise(predicate.complements[:_MOST_COMPLEMENTS]):
        is_dressed = worn.preposition.text == "in" and worn.objects[0].entry.kind == "clothing"
        if is_dressed and agent.objects[-1].entry.kind == "person":
            predicate.complements.remove(worn)
            return [Predicate(agent.objects[-1:], complements=[worn])]
    return []


def _make_active(predicate: Predicate) -> None:
    """Turn round a passive with three roles: "Anna is given a ball by Tom", "it is thrown to the dog by a girl"."""
    agent, verb = _complement(predicate, "by"), predicate.verb
    if not (agent and verb and verb.tag == "VPAST" and predicate.after_be and agent.objects[0].is_animate):
        return
    if predicate.objects:
        predicate.complements.append(Complement(replace(agent.preposition, text="to"), predicate.subjects))
    elif predicate.complements[0] is not agent and predicate.lemma not in verbs.AT_REST:
        predicate.objects = predicate.subjects
    else:
        return
    predicate.complements.remove(agent)
    predicate.subjects, predicate.after_be, predicate.is_finite = agent.objects, False, True


def _spend_light_verb(predicate: Predicate, sentence: Sentence) -> None:
    """Read "takes a nap" as "sleeping", "goes for a walk" as "walking" and "gives him a hug" as "hugging him"."""
    purpose, receiver = _complement(predicate, "for"), _complement(predicate, "to")
    named = predicate.objects or (purpose.objects if purpose else [])
    if len(named) != 1 or predicate.verb is None:
        return
    phrase = named[0]
    doing = verb_roles.meant_by(predicate.lemma, lexicon.singular(phrase.head.text))
    is_compound = len(phrase.words) > 1 and phrase.words[-2].tag == "NMOD"
    if not doing or is_compound or phrase not in sentence.phrases[-_REACH:]:
        return
    start = predicate.verb.start
    predicate.spent += [predicate.verb, *phrase.words]
    predicate.verb = Word(doing, predicate.verb.raw, start, max(predicate.verb.end, phrase.head.end), "VING")
    predicate.objects = phrase.of or (receiver.objects if receiver else [])
    giver = _complement(predicate, "from") if not predicate.objects else None
    if giver and giver.objects[0].is_animate:  # "gets a kiss from her mum"
        predicate.subjects, predicate.objects = giver.objects, predicate.subjects
    used = (receiver, purpose if purpose and purpose.objects is named else None, giver if predicate.objects else None)
    predicate.complements = [each for each in predicate.complements if each not in used]
    position = sentence.phrases.index(phrase, max(0, len(sentence.phrases) - _REACH))
    sentence.phrases[position : position + 1] = phrase.of
    for other in sentence.predicates[-_REACH:]:
        other.subjects = predicate.subjects if other.subjects == [phrase] else other.subjects


def _name_the_feat(predicate: Predicate, sentence: Sentence) -> None:
    """Read "does a cartwheel" and "stands on one leg" as the table's actions, which name no thing."""
    verb, first = predicate.verb, next(iter(predicate.complements), None)
    if predicate.lemma not in (verbs.DOING if predicate.objects else verbs.POSTURES):
        return
    named = predicate.objects or (first.objects if first else [])
    if not (verb and predicate.subjects) or len(named) != 1 or named[0].of or named[0].owner:
        return
    phrase, doing = named[0], ing_form(predicate.lemma)
    if predicate.objects:
        is_feat = phrase.entry.kind != "abstract"
        is_feat &= all(word.tag != "NMOD" for word in phrase.words)
        action = verb_roles.words_of_row(doing, lexicon.singular(phrase.head.text)) if is_feat else ""
    elif first and phrase.entry.kind == "body part":
        said = [word.text for word in phrase.words if word.text not in POSSESSIVES]
        action = " ".join([doing, first.preposition.text, *said])
    else:
        return
    is_person = predicate.subjects[-1].entry.kind == "person"
    if action and is_person and phrase in sentence.phrases[-_REACH:] and verb_roles.row_of(action):
        sentence.phrases.remove(phrase)
        predicate.spent += phrase.words
        predicate.complements = predicate.complements[not predicate.objects :]
        predicate.verb, predicate.objects = replace(verb, action=action), []
        for other in sentence.predicates[-_REACH:]:
            other.subjects = predicate.subjects if other.subjects == [phrase] else other.subjects


def _take_off(predicate: Predicate) -> None:
    """Read a plane's "taking off from the runway" as "flying over the runway"."""
    doing = verbs.TAKING_OFF.get((predicate.lemma, predicate.adverbs[0].text)) if predicate.adverbs else None
    if doing and predicate.verb and not predicate.objects and "flies" in predicate.subjects[-1].entry.traits:
        predicate.verb = replace(predicate.verb, text=doing, tag="VING")
        for each in (each for each in predicate.complements if each.preposition.text in ("from", "on")):
            each.preposition = replace(each.preposition, text="over")


def _cut_into_portions(predicate: Predicate, sentence: Sentence) -> None:
    """Read "cuts the pizza into eight slices" as "cuts eight slices of the pizza"."""
    into = _complement(predicate, "into")
    portion = into.objects[0] if into and len(predicate.objects) == 1 else None
    is_portion = portion and not portion.of and lexicon.singular(portion.head.text) in VISIBLE_PORTIONS
    if into and portion and is_portion and predicate.objects[0] in sentence.phrases[-_REACH:]:
        sentence.phrases.remove(predicate.objects[0])
        portion.of, predicate.objects = predicate.objects, [portion]
        predicate.complements.remove(into)


def _shelter_of_object(predicate: Predicate) -> list[Predicate]:
    """The predicate for what comes of "holds an umbrella over a woman": she is under it."""
    over = _complement(predicate, "over")
    shelters = bool(predicate.objects) and "canopy" in predicate.objects[0].entry.traits
    if not (over and shelters and predicate.lemma in verbs.BEARING and over.objects[0].is_animate):
        return []
    predicate.complements.remove(over)
    return [
        Predicate(over.objects, complements=[Complement(replace(over.preposition, text="under"), predicate.objects)])
    ]


def _places_of_company(predicate: Predicate) -> list[Predicate]:
    """The predicate that puts Gran on the sofa too, in "sits with Gran on the sofa"."""
    crosses = predicate.lemma in verbs.MOTIONS and any(phrase.is_place for phrase in predicate.objects[:1])
    stays = predicate.lemma in verbs.POSTURES and not predicate.objects
    company = _complement(predicate, "with") if stays or crosses else None
    others = (
        [p for p in company.objects if p.entry.kind == "person" and not kinship.is_offspring(p.entry)]
        if company
        else []
    )
    if crosses:  # "crosses the road with her mother"
        return [replace(predicate, subjects=others, complements=[])] if others else []
    kinds = ((each, kind_named(PREPOSITIONS.get(each.preposition.text, ""))) for each in predicate.complements)
    places = [each for each, kind in kinds if (kind.rests or kind.shelters) and not points_back(each.objects[0])]
    places = [each for each in places if not each.objects[0].entry.is_attached]
    return [Predicate(others, complements=places)] if others and places and not predicate.negation else []


def _hold_hands(predicate: Predicate, sentence: Sentence) -> None:
    """Read "holds her father's hand" as "holds hands with her father"."""
    hand = predicate.objects[0] if len(predicate.objects) == 1 and predicate.lemma in verbs.HOLDING_HANDS else None
    if not (
        hand and hand.owner and lexicon.plural(hand.head.text) == idioms.HANDS and hand in sentence.phrases[-_REACH:]
    ):
        return
    other, hand.owner, hand.words = hand.owner, None, [replace(hand.head, text=idioms.HANDS)]
    sentence.phrases.insert(sentence.phrases.index(hand, max(0, len(sentence.phrases) - _REACH)), other)
    predicate.complements.insert(0, Complement(replace(hand.head, text="with", tag="PREP"), [other]))


def _exceptions(predicate: Predicate, after_nouns: dict[int, Predicate]) -> list[Predicate]:
    """The predicate that is denied of Tom in "everyone except Tom has a hat"."""
    said = (
        (after_nouns.get(id(predicate.subjects[0]), predicate), predicate)
        if predicate.is_finite and predicate.subjects
        else ()
    )
    for holder, word in product(said, EXCEPTING):
        if (only := _complement(holder, word)) and PRONOUNS.get(predicate.subjects[0].head.text) == "nobody":
            holder.complements.remove(only)
            return [replace(predicate, subjects=only.objects, complements=list(predicate.complements))]
        if (excepted := _complement(holder, word)) and excepted.objects[0].is_animate == predicate.subjects[
            0
        ].is_animate:
            holder.complements.remove(excepted)
            denial = None if predicate.negation else excepted.preposition
            complements = list(predicate.complements)
            return [replace(predicate, subjects=excepted.objects, complements=complements, negation=denial)]
    return []


def _name_the_game(predicate: Predicate, sentence: Sentence) -> None:
    """Read "plays a game of tennis" as "plays tennis"."""
    game = predicate.objects[0] if predicate.objects and predicate.lemma in verbs.PERFORMING else None
    if game and game.of and game.head.text in idioms.EVENTS:
        predicate.spent += game.words
        game.words, game.of = game.of[0].words, []


def _places_of_object(predicate: Predicate) -> list[Predicate]:
    """Take from the verb the places that are its object's, and return them as predicates of their own."""
    listener = predicate.complements[0] if predicate.complements else None
    if listener and predicate.lemma in verbs.PUTTING and idioms.is_bed(listener.objects[0].entry):  # "to bed"
        listener.preposition.text = "in" if listener.preposition.text == "to" else listener.preposition.text
    is_addressed = listener and listener.preposition.text in ("to", "at") and listener.objects[0].is_animate
    may_act = predicate.subjects[-1].is_animate or predicate.subjects[-1].head.tag == "PRON"
    others = predicate.objects or (listener.objects if listener and is_addressed else [])
    if not others or predicate.is_label or not (may_act or predicate.lemma in verbs.CONTAINING):
        return []
    moved = [
        each
        for each in predicate.complements
        if each.preposition.start > others[-1].head.start and _is_place_of_object(predicate.lemma, others[-1], each)
    ]
    predicate.complements = [each for each in predicate.complements if each not in moved]
    return [
        Predicate(others, complements=[each], doers=predicate.subjects, negation=predicate.negation) for each in moved
    ]


def _filling_of_object(predicate: Predicate) -> list[Predicate]:
    """The predicate for what comes of "fills the glass with juice": the glass is filled with it."""
    filling, verb = _complement(predicate, "with"), predicate.verb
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
    kind = kind_named(PREPOSITIONS.get(word, ""))
    is_worn = word == "with" and place.is_attached and complement.objects[0].words[0].text not in POSSESSIVES
    is_located = verb in verbs.PUTTING or (verb in verbs.COMING_UPON and not place.is_place)  # "found it under the bed"
    is_located = is_located or (verb in verbs.SHEDDING and word in ("on", "onto", "over"))
    is_located |= thing.is_animate and place.is_place and word == "on" and verb_roles.is_from_afar(verb)
    is_let_fall = word == "on" and complement.objects[0].head.text in idioms.UNDERFOOT
    is_located |= verb in verbs.SENDING and (word in ("into", "onto") or is_let_fall)
    is_located |= lexicon.singular(other.head.text) in idioms.FLAWS and not place.is_place
    is_located |= verb in verbs.MARKING and word == "on" and complement.objects[0].head.text in idioms.ROOM_WALLS
    is_located |= verb in verbs.PROPPING and word == "against"
    is_located |= verb in verbs.PURSUING and word in ("up", "under") and not place.is_place  # "chases it up a tree"
    is_located |= verb in verbs.CONTAINING | verbs.BEARING and points_back(complement.objects[0])  # "has a bird in it"
    if (is_located and word in (*PREPOSITIONS, "up", "against")) or (is_worn and thing.is_animate):
        return True
    if verb in verbs.SENDING and word in ("over", "above", "through", "across", "under") and not place.is_animate:
        return not place.is_place or word in ("over", "above")  # it is the ball that goes over the fence
    if not (kind.rests or kind.shelters) or place.kind in ("abstract", "clothing", "body part"):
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


def _take_third_role(predicate: Predicate, after_nouns: dict[int, Predicate]) -> None:
    """Give an action in the table's own words the "to" or "with" that was hung on its object."""
    for other in filter(None, (after_nouns.get(id(phrase)) for phrase in predicate.objects[:1])):
        if role := _complement(other, "to") or _complement(other, "with"):
            other.complements.remove(role)
            predicate.complements.append(role)


def _take_receiver(predicate: Predicate, other: Predicate) -> None:
    """Give the verb the "to the teacher" or "by Tom" that was hung on its object."""
    for word in ("to", "by") if predicate.after_be else ("to",):
        role = _complement(other, word)
        if role and (
            predicate.lemma in verbs.CARRYING or (role.objects[0].is_animate and predicate.lemma in verbs.GIVING)
        ):
            other.complements.remove(role)
            predicate.complements.append(role)


def _take_perch(predicate: Predicate, other: Predicate) -> None:
    """Give the verb the "on a ladder" of "paints a fence on a ladder", which could not bear the fence."""
    perch = _complement(other, "on")
    if perch and predicate.objects and predicate.subjects[-1].entry.kind == "person":
        place, thing = perch.objects[0].entry, other.subjects[-1].entry
        if place.kind == "thing" and idioms.is_climbed(place) and thing.kind in ("structure", "part"):
            other.complements.remove(perch)
            predicate.complements.append(perch)


def _take_tool(predicate: Predicate, other: Predicate) -> None:
    """Give the verb the "with a knife" that was hung on its object, if the verb has a role for a tool."""
    tool = _complement(other, "with")
    if tool is None or predicate.subjects[-1].entry.kind != "person":
        return
    entry, head = tool.objects[0].entry, tool.objects[0].head
    is_handy = entry.kind == "thing" and ("handheld" in entry.traits or entry.size < _LARGEST_TOOL)
    is_handy |= predicate.lemma in verbs.FEEDING and entry.kind in ("food", "plant")
    is_one = lexicon.singular(head.text) == head.text or verb_roles.is_used_in_sets(lexicon.singular(head.text))
    is_looked_through = verb_roles.is_from_afar(predicate.lemma) and other.subjects[-1].entry.kind == "animal"
    if is_handy and (
        (is_one and verb_roles.takes_a_tool(predicate.lemma)) or (is_looked_through and idioms.is_optical(entry))
    ):
        other.complements.remove(tool)
        predicate.complements.append(tool)
