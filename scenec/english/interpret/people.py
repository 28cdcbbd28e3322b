"""Who a name or a personal pronoun stands for, and who it brings into the picture if nobody yet."""

from scenec.english.interpret.memory import RECENT, VAGUE_SIZE, Memory, gender, size_of
from scenec.english.interpret.world import Thing, World
from scenec.english.parse.words import Word
from scenec.knowledge import amounts, idioms, kinship, lexicon
from scenec.knowledge.amounts import Count
from scenec.knowledge.first_names import TITLES, bearer_of
from scenec.knowledge.lexicon.nouns import is_everyday


def new_being(memory: Memory, noun: str, words: list[Word], count: Count = 1) -> Thing:
    """Someone whose noun is only a guess, from a name or a pronoun."""
    memory.world.use(*words)
    return memory.add(Thing(noun, memory.world.span(words), count, is_guessed=True))


def named(memory: Memory, words: list[Word]) -> tuple[Thing, bool]:
    """The bearer of a name of one or more words, and whether they are new. Mr and Mrs Brown are two."""
    memory.world.use(*words)
    texts = [word.text for word in words]
    is_titled = texts[0] in TITLES
    known = memory.by_name.get(" ".join(texts)) or (None if is_titled else memory.by_name.get(texts[0]))
    if known:
        return known, False
    noun = bearer_of(texts[0]) or idioms.PERSON
    is_animal = len(texts) > 1 and is_everyday(texts[-1]) and lexicon.noun(texts[-1]).kind == "animal"  # Mr Fox
    thing = new_being(memory, texts[-1] if is_animal else noun, words)
    thing.is_guessed = is_animal or not is_titled
    thing.sex = kinship.sex_of(lexicon.noun(noun))
    memory.give_name(thing, words)
    if kinship.is_elder(thing.entry):  # Amma is no more a name than Mum is
        thing.name, thing.is_guessed, thing.is_called_so = None, False, True
    return thing, True


def member_of_row(memory: Memory, words: list[Word]) -> Thing | None:
    """Give a new name to one of the people in the row that was just told of: "Three girls stand in a row. Mia ..."."""
    group = memory.latest_group()
    if not (group and group.arrange in amounts.IN_ORDER and group.kind == "person") or words[0].text in memory.by_name:
        return None
    bearer = lexicon.noun(bearer_of(words[0].text) or idioms.PERSON)
    is_one = bearer.kind == "person" and len({kinship.sex_of(bearer), kinship.sex_of(group.entry)} - {""}) < 2
    for member in memory.members(group, 1) if is_one and words[0].text not in TITLES else ():
        memory.give_name(member, words)
        return member
    return None


def not_called(memory: Memory, name: list[Word]) -> list[Thing]:
    """Those lately mentioned whose name "his name is" does not give: a pet's name goes to the pet."""
    beings = [things[0] for things, _ in memory.recent if things[0].is_animate]
    is_for_a_pet = lexicon.noun(bearer_of(name[0].text)).kind != "person"
    has_pet = any(being.kind == "animal" and not being.name for being in beings[-2:])
    return [being for being in beings if being.name or (is_for_a_pet and has_pet and being.kind == "person")]


def speakers(memory: Memory, pronoun: str, word: Word) -> list[Thing]:
    """The children that "I", "we" or "you" stands for."""
    known = memory.speakers
    if pronoun == "we" and "i" in known:
        known[pronoun] = (
            _with_company(memory, known["i"][0]) or known.get("we") or [*known["i"], _new_child(memory, word, 1)]
        )
    elif pronoun == "i" and "we" in known and "i" not in known:
        known[pronoun] = memory.members(known["we"][0], 1) or known["we"][:1]
    elif pronoun not in known:
        known[pronoun] = [_new_child(memory, word, 2 if pronoun == "we" else 1)]
    return known[pronoun]


def _with_company(memory: Memory, speaker: Thing) -> list[Thing]:
    """The speaker with whoever was last listed with them, or else with their last mentioned friend or kin."""
    for things, _ in reversed(memory.recent):
        if len(things) > 1 and speaker in things:
            return things
        if things[0].is_speakers and things[0].kind == "person" and kinship.is_company(things[0].entry):
            return [speaker, things[0]]
    return []


def everyone(memory: Memory) -> list[Thing]:
    """The beings that have been mentioned lately, if there are several."""
    beings = (thing.whole or thing for things, _ in memory.recent for thing in things[:RECENT] if thing.is_animate)
    found = [being for being in dict.fromkeys(beings) if not (being.is_absent or being.is_supposed)]
    folk = [being for being in found if being.kind == "person"]
    found = folk if sum(size_of(being.count) for being in folk) > VAGUE_SIZE else found
    return found if len(found) > 1 or any(being.count != 1 for being in found) else []


def child_meant(world: World, owner: Thing, noun: str) -> Thing | None:
    """Whose father or friends they really are in a story's "Her mother bakes. Her father sings": the same child's."""
    is_a_childs = noun in kinship.PEERS or kinship.is_elder(lexicon.noun(noun))
    child = owner.owner if world.is_story and is_a_childs and kinship.is_elder(owner.entry) else None
    return child if child and gender(child) in ("", gender(owner)) else None


def _new_child(memory: Memory, word: Word, count: int) -> Thing:
    return new_being(memory, kinship.CHILD, [word], count)


def learn_sex(things: list[Thing], pronoun: str) -> None:
    """Note that the doctor is a woman, once she has been called "she"."""
    if pronoun in kinship.SEX_OF_PRONOUN and len(things) == 1 and not gender(things[0]):
        things[0].sex = kinship.SEX_OF_PRONOUN[pronoun]
