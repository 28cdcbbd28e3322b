"""What the roles of a sentence's verbs decide, whichever parser read it: who is where, and who does what."""

from itertools import pairwise, product

from scenec.base.records import replace
from scenec.english.parse import passives, plain_verbs, whose_place
from scenec.english.parse.phrases import Complement, Predicate, Sentence
from scenec.english.parse.quantities import is_number
from scenec.english.parse.vocabulary import EXCEPTING, PRONOUNS, RESPECTIVELY
from scenec.knowledge import idioms, lexicon, verb_roles, verbs

_LARGEST_TOOL = 0.5  # metres, where the lexicon does not say that it is held in the hand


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
        plain_verbs.use_table_words(predicate, sentence)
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
            plain_verbs.say_plainly(predicate, sentence)
            mended += whose_place.places_of_others(predicate, after_objects)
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
