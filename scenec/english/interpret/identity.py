"""Merging the object of "is" or "named" into its subject: "Anna is a doctor", "the other is a poodle"."""

from scenec.english.interpret.memory import Memory
from scenec.english.interpret.nominals import Nominal, read_nominal
from scenec.english.interpret.qualities import apply_quality
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Phrase, Predicate
from scenec.knowledge import comparisons, idioms, kinship, lexicon, verbs
from scenec.knowledge.lexicon.attributes import is_attribute


def is_label(phrase: Phrase) -> bool:
    """Whether the phrase only tells what the subject is, as "the biggest of all" does, and "a box of eggs" does not."""
    return not phrase.of or phrase.head.text in comparisons.OF_ADJECTIVE


def identify(memory: Memory, predicate: Predicate, subjects: list[Thing]) -> bool:
    """Give the subjects the name, noun, age or rank that the object is; False if it is none of those."""
    world, phrase = memory.world, predicate.objects[0]
    if predicate.negation or not is_label(phrase) or phrase.head.tag == "PRON":
        return False
    world.use(*([predicate.verb] if predicate.verb else []))
    if phrase.head.tag == "NAME":
        if len(subjects) == 1 < len(predicate.objects) and subjects[0].count != 1:  # "they are Pip, Dot and Tom"
            group = subjects[0]
            group.count = group.count if isinstance(group.count, int) else len(predicate.objects)
            subjects = [member for _ in predicate.objects for member in memory.members(group, 1)]
        for thing, named in zip(subjects[::-1], predicate.objects[::-1], strict=False):
            memory.give_name(thing, named.name or named.words)
        return True
    nominal = read_nominal(phrase)
    world.use(*nominal.grammar_words)
    is_one_person = subjects[0].is_guessed or (len(subjects) == subjects[0].count == 1 and subjects[0].kind == "person")
    if nominal.rank and len(subjects) == 1 and not nominal.noun:  # "the cat is first"
        subjects[0].rank = nominal.rank
    elif isinstance(nominal.count, int) and not nominal.noun and is_one_person:  # "Sam is six"
        subjects[0].describe(kinship.age_word(nominal.count), world.span(phrase.words))
    elif isinstance(nominal.count, int) and nominal.count > 1 and [thing.count for thing in subjects] == ["some"]:
        subjects[0].count, subjects[0].is_counted = nominal.count, True  # "they are two apples"
    for thing in subjects:
        thing.is_guessed |= (
            predicate.lemma in verbs.BECOMING and nominal.noun not in kinship.PEERS
        )  # it may turn into anything
        relabel(memory, thing, phrase)
    return True


def relabel(memory: Memory, thing: Thing, phrase: Phrase) -> None:
    """Give the thing the name, noun and qualities of a phrase that stands for it."""
    memory.world.use(*phrase.naming[:1], *(word for inner in phrase.of for word in inner.words))
    if name := phrase.name or phrase.naming[1:]:
        memory.give_name(thing, name)
    if not phrase.name:
        nominal = read_nominal(phrase)
        _take_noun(memory, thing, nominal)
        for quality in nominal.qualities:
            apply_quality(memory, thing, quality)


def _has_a_calling(thing: Thing) -> bool:
    return thing.kind == "person" and not (thing.is_guessed or kinship.takes_an_age(thing.entry))


def _take_noun(memory: Memory, thing: Thing, nominal: Nominal) -> None:
    """Make the noun the thing's own if it says more than that does, and else a look."""
    entry = lexicon.noun(nominal.noun)
    is_concrete = entry.known and entry.kind != "abstract" and not entry.is_place
    is_open = thing.is_guessed or (thing.name is not None and entry.is_animate) or thing.kind == entry.kind != "thing"
    says_less = nominal.noun in (
        thing.noun,
        *thing.entry.broader,
        *thing.entry.synonyms,
        *idioms.COLOUR,
        *idioms.ANYTHING,
    )
    says_less |= nominal.noun.rpartition(" ")[2] in thing.entry.broader and not thing.is_guessed  # "a farm animal"
    is_open |= thing.noun in idioms.VAGUE
    says_less |= nominal.noun in kinship.PEERS and thing.noun in kinship.PLAIN_PEOPLE and not thing.is_guessed
    says_less |= thing.kind == "animal" and (nominal.noun in kinship.PEERS or kinship.is_family(entry))
    if nominal.noun in kinship.PLAIN_PEOPLE and _has_a_calling(thing) and not kinship.is_child(entry):
        thing.sex = kinship.sex_of(entry)  # "the driver, a tall woman"
    elif (is_open and is_concrete and not says_less) or thing.noun in entry.broader:
        thing.sex = kinship.sex_of(thing.entry) or thing.sex
        memory.rename(thing, nominal.noun)
    elif says_less:
        thing.is_guessed &= nominal.noun != thing.noun
    elif nominal.noun and (entry.kind != "abstract" or is_attribute(nominal.noun) or kinship.years_in(nominal.noun)):
        thing.describe(nominal.noun, memory.world.span(nominal.noun_words))
    else:
        return
    memory.world.use(*nominal.noun_words)
