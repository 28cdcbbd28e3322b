"""What the roles of a sentence's verbs decide, whichever parser read it: who is where, and who does what."""

from itertools import pairwise, product

from scenec.base.records import replace
from scenec.english.parse import passives, whose_place
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.english.parse.quantities import is_number
from scenec.english.parse.vocabulary import EXCEPTING, POSSESSIVES, PRONOUNS, RESPECTIVELY
from scenec.english.parse.words import Word
from scenec.knowledge import idioms, lexicon, verb_roles, verbs
from scenec.knowledge.amounts import VISIBLE_PORTIONS
from scenec.knowledge.lexicon.inflection import ing_form

_LARGEST_TOOL = 0.5  # metres, where the lexicon does not say that it is held in the hand
_REACH = 64  # phrases from the end of a sentence; it keeps the work linear


def reattach(sentence: Sentence) -> Sentence:
    """The same sentence, mended in place."""
    after_objects = {
        id(p.subjects[0]): p for p in reversed(sentence.predicates) if p.subjects and p.complements and not p.verb
    }
    _repeat_vessels(sentence)
    mended: list[Predicate] = []
    for predicate in sentence.predicates:
        if mended:
            _share_object(mended[-1], predicate)
            _take_fronted_receiver(mended[-1], predicate)
            _share_place(mended[-1], predicate)
        mended += [*_exceptions(predicate, after_objects), *_paired_off(predicate), predicate]
        _name_the_feat(predicate, sentence)
        _name_the_service(predicate)
        if predicate.verb and predicate.verb.action:
            _take_third_role(predicate, after_objects)
        elif predicate.verb and predicate.subjects:
            passives.supply_agent(predicate, sentence)
            acted_on = predicate.objects or next((each.objects for each in predicate.complements), [])
            if acted_on and (other := after_objects.get(id(acted_on[0]))):
                _take_tool(predicate, other)
                for place in other.complements[:1]:  # "cuts the bread on the table with a knife"
                    _take_tool(predicate, after_objects.get(id(place.objects[0]), other))
                _take_receiver(predicate, other)
                whose_place.take_own_place(predicate, other)
                is_in_a_limb = any(each.objects[0].entry.kind == "body part" for each in other.complements[:1])
                is_kept = is_in_a_limb and predicate.lemma in verbs.BEARING | verbs.OWNING
                other.doers = predicate.subjects if is_kept or predicate.lemma in verbs.PUTTING else []
            mended += passives.clothes_of_agent(predicate)
            passives.make_active(predicate)
            _spend_light_verb(predicate, sentence)
            _take_for_a_walk(predicate, sentence)
            _spend_water(predicate, sentence)
            _spend_the_air(predicate, sentence)
            _hold_out(predicate)
            _look_at_oneself(predicate)
            mended += whose_place.table_of_company(predicate)
            _name_the_game(predicate, sentence)
            _take_off(predicate)
            _cut_into_portions(predicate, sentence)
            _take_by_a_part(predicate, sentence)
            mended += whose_place.shelter_of_object(predicate) + whose_place.places_of_company(predicate, after_objects)
            mended += (
                whose_place.places_of_object(predicate)
                + whose_place.filling_of_object(predicate)
                + whose_place.shares_of_object(predicate)
            )
    sentence.predicates = mended
    _take_the_exception(sentence)
    return sentence


def _repeat_vessels(sentence: Sentence) -> None:
    """Read "three glasses of milk and two of juice" as "... two glasses of juice"."""
    for earlier, later in pairwise(sentence.phrases):
        is_bare = later.head.tag == "ONE" and is_number(later.head.text) and len(later.words) == 1
        is_of_stuff = any(len(inner.words) == 1 and inner.head.tag != "PRON" for inner in later.of[:1])
        if is_bare and is_of_stuff and earlier.of and earlier.head.tag != "ONE":
            number = later.head
            later.words = [replace(number, tag="NUM"), replace(earlier.head, start=number.end - 1, end=number.end)]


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
    """Give the verb its role in "the girl to whom Tom gives a flower" or "the cup from which he drinks"."""
    is_fronted = first.subjects and any(p.preposition.start < first.subjects[0].head.start for p in first.complements)
    is_a_role = first.has_receiver or (is_fronted and first.complement("from", "to", "through"))
    is_inverted = (
        is_fronted and second.verb and second.verb.start < first.subjects[0].head.start
    )  # "over it came a bus"
    if first.verb is None and first.subjects == second.subjects and second.verb and (is_a_role or is_inverted):
        second.complements, first.complements = [*first.complements, *second.complements], []


def _spend_light_verb(predicate: Predicate, sentence: Sentence) -> None:
    """Read "takes a nap" as "sleeping", "goes for a walk" as "walking" and "gives him a hug" as "hugging him"."""
    purpose, receiver = predicate.complement("for"), predicate.complement("to")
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
    giver = predicate.complement("from") if not predicate.objects else None
    if giver and giver.objects[0].is_animate:  # "gets a kiss from her mum"
        predicate.subjects, predicate.objects = giver.objects, predicate.subjects
    used = (receiver, purpose if purpose and purpose.objects is named else None, giver if predicate.objects else None)
    predicate.complements = [each for each in predicate.complements if each not in used]
    position = sentence.phrases.index(phrase, max(0, len(sentence.phrases) - _REACH))
    sentence.phrases[position : position + 1] = phrase.of
    for other in sentence.predicates[-_REACH:]:
        other.subjects = predicate.subjects if other.subjects == [phrase] else other.subjects


def _spend(phrase: Phrase, predicate: Predicate, sentence: Sentence) -> bool:
    """Take out of the sentence a phrase whose meaning goes into the verb; False if it is out of reach."""
    if phrase not in sentence.phrases[-_REACH:]:
        return False
    sentence.phrases.remove(phrase)
    predicate.spent += phrase.words
    for other in sentence.predicates[-_REACH:]:
        other.subjects = predicate.subjects if other.subjects == [phrase] else other.subjects
    return True


def _take_for_a_walk(predicate: Predicate, sentence: Sentence) -> None:
    """Read "takes the dog for a walk" as "walks the dog"."""
    purpose = predicate.complement("for") if predicate.objects and predicate.lemma in verbs.DONE_TO_A_BEING else None
    doing = verb_roles.meant_by(predicate.lemma, purpose.objects[0].head.text) if purpose else ""
    if doing and purpose and predicate.verb and _spend(purpose.objects[0], predicate, sentence):
        predicate.complements.remove(purpose)
        is_walked = predicate.objects[0].entry.kind == "animal"
        predicate.verb = replace(predicate.verb, text=doing, tag="VING") if is_walked else predicate.verb


def _spend_water(predicate: Predicate, sentence: Sentence) -> None:
    """Read "sprays water at the monkey" as "sprays the monkey"."""
    if predicate.lemma not in verbs.WETTING or len(predicate.objects) != 1:
        return
    water = predicate.objects[0]
    holders = [predicate, *(p for p in sentence.predicates[-_REACH:] if p.subjects == [water] and not p.verb)]
    for holder in holders if idioms.is_water(water.entry) else ():
        aim = holder.complement("at", "over", "on", "onto")
        if aim and not aim.objects[0].is_place and _spend(water, predicate, sentence):
            holder.complements.remove(aim)
            predicate.objects = aim.objects
            return


def _spend_the_air(predicate: Predicate, sentence: Sentence) -> None:
    """Read "holds a cup in the air" as "holds a cup", which lifts nobody."""
    if not (predicate.objects and predicate.lemma in verbs.BEARING):
        return
    for holder in (predicate, *(p for p in sentence.predicates[-_REACH:] if p.subjects == predicate.objects)):
        air = holder.complement("in")
        if air and air.objects[0].head.text in idioms.AIR and _spend(air.objects[0], predicate, sentence):
            holder.complements.remove(air)


def _hold_out(predicate: Predicate) -> None:
    """Read "holds out an apple to a horse" as offering it."""
    if not (predicate.verb and predicate.lemma in verbs.HOLDING_ON and predicate.has_receiver):
        return
    if not predicate.objects and (out := predicate.complement("out")):
        predicate.objects = out.objects
        predicate.complements.remove(out)
    if predicate.objects:
        predicate.verb = replace(predicate.verb, text=verbs.OFFERING_WORDS, tag="VING")


def _name_the_service(predicate: Predicate) -> None:
    """Read "takes a boy's temperature" as the table's action on the boy."""
    what = predicate.objects[0] if len(predicate.objects) == 1 else None
    if not (what and what.owner and predicate.verb and what.entry.kind == "abstract"):
        return
    if verb_roles.row_of(action := f"{ing_form(predicate.lemma)} {what.head.text} of"):
        predicate.verb, predicate.spent = replace(predicate.verb, action=action), [*predicate.spent, *what.words]
        what.words, what.owner = what.owner.words, what.owner.owner


def _look_at_oneself(predicate: Predicate) -> None:
    """Read "looks at himself in the mirror" as "looks in the mirror"."""
    first = predicate.complements[0] if len(predicate.complements) > 1 else None
    if first and first.objects[0].head.text.endswith(("self", "selves")):
        predicate.complements.remove(first)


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
        is_feat = phrase.entry.kind != "abstract" or any(p.subjects == [phrase] for p in sentence.predicates[-_REACH:])
        is_feat &= all(word.tag != "NMOD" for word in phrase.words)
        action = verb_roles.words_of_row(doing, lexicon.singular(phrase.head.text)) if is_feat else ""
    elif first and phrase.entry.kind == "body part":
        said = [word.text for word in phrase.words if word.text not in POSSESSIVES]
        action = " ".join([doing, first.preposition.text, *said])
    else:
        return
    is_person = predicate.subjects[-1].entry.kind == "person"
    if action and is_person and verb_roles.row_of(action) and _spend(phrase, predicate, sentence):
        predicate.complements = predicate.complements[not predicate.objects :]
        predicate.verb, predicate.objects = replace(verb, action=action), []


def _take_off(predicate: Predicate) -> None:
    """Read a plane's "taking off from the runway" as "taking off over the runway"."""
    doing = verbs.TAKING_OFF.get((predicate.lemma, predicate.adverbs[0].text)) if predicate.adverbs else None
    if doing and predicate.verb and not predicate.objects and "flies" in predicate.subjects[-1].entry.traits:
        predicate.verb = replace(predicate.verb, text=doing, tag="VING")
        for each in (each for each in predicate.complements if each.preposition.text in ("from", "on")):
            each.preposition = replace(each.preposition, text="over")


def _cut_into_portions(predicate: Predicate, sentence: Sentence) -> None:
    """Read "cuts the pizza into eight slices" as "cuts eight slices of the pizza"."""
    into = predicate.complement("into")
    wholes = predicate.subjects if predicate.is_passive else predicate.objects
    portion = into.objects[0] if into and len(wholes) == 1 else None
    is_portion = portion and not portion.of and lexicon.singular(portion.head.text) in VISIBLE_PORTIONS
    if not (into and portion and is_portion and wholes[0] in sentence.phrases[-_REACH:]):
        return
    sentence.phrases.remove(wholes[0])
    portion.of = wholes
    predicate.complements.remove(into)
    if predicate.verb and predicate.is_passive:
        predicate.subjects, predicate.spent = [portion], [*predicate.spent, predicate.verb]
    else:
        predicate.objects = [portion]


def _take_by_a_part(predicate: Predicate, sentence: Sentence) -> None:
    """Read "holds him by the hand" as "holds hands with him". Any other part that is gripped is left out."""
    is_gripped = predicate.objects[0].is_animate if predicate.objects else predicate.lemma in verbs.HANGING
    grip = predicate.complement("by") if is_gripped else None
    part = grip.objects[0] if grip else None
    if not (grip and part and part.entry.kind == "body part" and part in sentence.phrases[-_REACH:]):
        return
    predicate.complements.remove(grip)
    sentence.phrases.remove(part)
    if predicate.verb and predicate.objects and lexicon.plural(part.head.text) == idioms.HANDS:
        predicate.verb, predicate.spent = replace(predicate.verb, action=verbs.HOLDING_HANDS_WORDS), part.words


def _exceptions(predicate: Predicate, after_nouns: dict[int, Predicate]) -> list[Predicate]:
    """The predicate that is denied of Tom in "everyone except Tom has a hat"."""
    said = (
        (after_nouns.get(id(predicate.subjects[0]), predicate), predicate)
        if predicate.is_finite and predicate.subjects
        else ()
    )
    for holder, word in product(said, EXCEPTING):
        if (only := holder.complement(word)) and PRONOUNS.get(predicate.subjects[0].head.text) == "nobody":
            holder.complements.remove(only)
            return [replace(predicate, subjects=only.objects, complements=list(predicate.complements))]
        if (excepted := holder.complement(word)) and excepted.objects[0].is_animate == predicate.subjects[0].is_animate:
            holder.complements.remove(excepted)
            denial = None if predicate.negation else excepted.preposition
            complements = list(predicate.complements)
            return [replace(predicate, subjects=excepted.objects, complements=complements, negation=denial)]
    return []


def _take_the_exception(sentence: Sentence) -> None:
    """Put the cup on the table, in "there is nothing on the table but a cup"."""
    if len(sentence.phrases) != 3 or PRONOUNS.get(sentence.phrases[0].head.text) not in ("nothing", "nobody"):
        return
    nothing, _, only = sentence.phrases
    lists = (each for p in sentence.predicates for each in (p.subjects, p.objects, *(c.objects for c in p.complements)))
    if all(only not in phrases for phrases in lists):
        del sentence.phrases[0]
        for predicate in (p for p in sentence.predicates if p.subjects == [nothing]):
            predicate.subjects = [only]


def _paired_off(predicate: Predicate) -> list[Predicate]:
    """The predicates for all but the last subject, where each has their own: two riders, or "respectively"."""
    subjects, places = predicate.subjects, predicate.complements
    is_said = any(word.text == RESPECTIVELY for word in predicate.adverbs)
    is_one_each = predicate.lemma in verbs.RIDING or (predicate.after_be and predicate.is_label)  # "are king and queen"
    is_one_each &= bool(predicate.objects) and all(phrase.head.tag == "NOUN" for phrase in predicate.objects)
    if len(subjects) < 2 or not (is_said or is_one_each):
        return []
    if len(predicate.objects) == len(subjects):
        each = [replace(predicate, objects=[own], complements=list(places)) for own in predicate.objects]
    elif len(places) == len(subjects):
        each = [replace(predicate, complements=[place]) for place in places]
    elif len(places) == 1 and len(places[0].objects) == len(subjects):
        each = [replace(predicate, complements=[Complement(places[0].preposition, [own])]) for own in places[0].objects]
    else:
        return []
    for one, subject in zip(each, subjects, strict=True):
        one.subjects = [subject]
    predicate.subjects, predicate.objects, predicate.complements = (
        [subjects[-1]],
        each[-1].objects,
        each[-1].complements,
    )
    return each[:-1]


def _name_the_game(predicate: Predicate, sentence: Sentence) -> None:
    """Read "plays a game of tennis" as "plays tennis"."""
    game = predicate.objects[0] if predicate.objects and predicate.lemma in verbs.PERFORMING else None
    if game and game.of and game.head.text in idioms.EVENTS:
        predicate.spent += game.words
        game.words, game.of = game.of[0].words, []


def _take_third_role(predicate: Predicate, after_nouns: dict[int, Predicate]) -> None:
    """Give an action in the table's own words the "to" or "with" that was hung on its object."""
    for other in filter(None, (after_nouns.get(id(phrase)) for phrase in predicate.objects[:1])):
        if role := other.complement("to") or other.complement("with"):
            other.complements.remove(role)
            predicate.complements.append(role)


def _take_receiver(predicate: Predicate, other: Predicate) -> None:
    """Give the verb the "to the teacher" or "by Tom" that was hung on its object."""
    for word in ("to", "by") if predicate.after_be else ("to",):
        role = other.complement(word)
        is_someone = role and (role.objects[0].is_animate or role.objects[0].head.tag == "PRON")
        if role and (predicate.lemma in verbs.CARRYING or (is_someone and predicate.lemma in verbs.GIVING)):
            other.complements.remove(role)
            predicate.complements.append(role)


def _take_tool(predicate: Predicate, other: Predicate) -> None:
    """Give the verb the "with a knife" that was hung on its object, if the verb has a role for a tool."""
    tool = other.complement("with")
    if tool is None or predicate.subjects[-1].entry.kind != "person":
        return
    entry, head = tool.objects[0].entry, tool.objects[0].head
    is_handy = entry.kind == "thing" and ("handheld" in entry.traits or entry.size < _LARGEST_TOOL)
    is_handy |= idioms.is_optical(entry) or (predicate.lemma in verbs.FEEDING and entry.kind in ("food", "plant"))
    is_one = lexicon.singular(head.text) == head.text or verb_roles.is_used_in_sets(lexicon.singular(head.text))
    is_looked_through = verb_roles.is_from_afar(predicate.lemma) and other.subjects[-1].entry.kind != "person"
    is_used = verb_roles.takes_a_tool(predicate.lemma) or (other.subjects[-1].is_place and idioms.is_a_tool(entry))
    if is_handy and ((is_one and is_used) or (is_looked_through and idioms.is_optical(entry))):
        other.complements.remove(tool)
        predicate.complements.append(tool)
