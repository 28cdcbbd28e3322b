"""What the words for a person say of age, sex, body and face."""

from __future__ import annotations

from collections.abc import Iterable

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordmap, wordset

HAIR, SKIN = "hair", "skin"
_ADULT, _OLD, _YOUNG_ADULT = 34.0, 74.0, 22.0  # years
_AGES_BY_HEIGHT = ((0.7, 0.9), (1.0, 2.5), (1.45, 6.5))  # the years of a young person who is under so many metres
_TEENAGER = 15.0
_AGES = {"old": _OLD, "elderly": _OLD, "aged": _OLD, "senior": _OLD, "older": 62.0, "elder": _OLD, "middle-aged": 50.0}
_AGES |= {"teenage": _TEENAGER, "teen": _TEENAGER, "baby": 0.9, "newborn": 0.5, "adult": _ADULT}
_LITTLE, _YEARS_OF_A_LITTLE_CHILD = wordset("little small young younger"), 5.0
_SEXES = {"female": 0.0, "male": 1.0}

# A field of a figure's look, and the value that each word gives it.
BODY_WORDS = {
    word: (trait, value)
    for trait, value, words in (
        ("build", 1.0, "fat obese overweight plump chubby stout heavy"),
        ("build", 0.05, "thin skinny slim slender lean"),
        ("stature", 0.95, "tall"),
        ("stature", 0.05, "short"),
        ("skin", 0.9, "black dark-skinned dark"),
        ("skin", 0.55, "brown tanned"),
        ("skin", 0.08, "white pale fair-skinned light-skinned"),
    )
    for word in words.split()
}
HAIR_COLOURS = {
    word: paint
    for paint, words in (
        ((214, 178, 108), "blond blonde fair golden yellow"),
        ((170, 76, 34), "red ginger redheaded redhead orange"),
        ((92, 60, 38), "brown brunette"),
        ((32, 27, 27), "black dark"),
        ((172, 170, 168), "gray grey silver"),
        ((228, 226, 222), "white"),
    )
    for word in words.split()
}
SAID_OF_HAIR_ALONE = wordset("blond blonde ginger redheaded redhead brunette bald")  # "a blond woman"
GARMENTS_IN_ADJECTIVES = {
    "bearded": "beard",
    "bespectacled": "glasses",
    "barefoot": "bare feet",
    "uniformed": "uniform",
}
ANY_CLOTHES = wordset("clothes clothing outfit attire")
WORK_CLOTHES = wordset("uniform costume gear outfit")  # of someone whose noun has its own
STRIPED, WHITE = "striped", "white"  # a garment of white and one other colour is striped
PRINTED_IN_WHITE = wordset("striped spotted")
TRUE_OF_ANY_GARMENT = wordset("casual new clean plain matching nice pretty")
_NOT_MEN = wordset("human german roman shaman freshman ottoman tomboy")
_OLD_MEN = wordset("santa santa_claus father_christmas")
EXPRESSIONS = wordmap(
    happy="happy smiling cheerful glad joyful grinning pleased delighted",
    laughing="laughing giggling excited",
    sad="sad unhappy upset frowning",
    crying="crying weeping sobbing",
    angry="angry cross furious mad annoyed",
    afraid="afraid scared frightened terrified worried",
    surprised="surprised amazed astonished shocked",
    asleep="asleep sleeping",
)
# Every figure has these, so to name one asks for nothing.
BODY_PARTS = wordset(
    "head face hand arm leg foot eye ear nose mouth hair lap shoulder back knee neck finger lip tooth cheek chest skin"
)
_FAMILY, _MEMBERS, _FURTHER_MEMBERS = "family", ("mother", "girl", "father", "boy"), ("boy", "girl")


def years_of(noun: Noun, words: Iterable[str]) -> tuple[float, set[str]]:
    """A person's age, and those of the words that it shows."""
    words = set(words)
    years = _OLD if "old" in noun.implies or noun.word in _OLD_MEN else _ADULT
    if "young" in noun.implies:
        years = next((years for height, years in _AGES_BY_HEIGHT if noun.height < height), _TEENAGER)
    if said := sorted(words & _AGES.keys()):
        is_an_older_child = "young" in noun.implies and _AGES[said[0]] > _ADULT
        return (years + 3 if is_an_older_child else _AGES[said[0]]), {said[0]}
    if years < _TEENAGER and words & _LITTLE:
        return min(years, _YEARS_OF_A_LITTLE_CHILD), words & _LITTLE
    return (min(years, _YOUNG_ADULT), young) if (young := words & {"young", "younger"}) else (years, set())


def member_of(group: Noun, member: int, count: int) -> Noun | None:
    """Who the numbered member of a family is: a parent or a child. None in any other group."""
    if group.word != _FAMILY or count < 2:
        return None
    return lexicon.noun(_MEMBERS[member - 1] if member <= len(_MEMBERS) else _FURTHER_MEMBERS[member % 2])


def is_told_by_age(noun: Noun) -> bool:
    return not {"young", "old"}.isdisjoint(noun.implies)


def sex_of(noun: Noun, words: Iterable[str]) -> tuple[float | None, set[str]]:
    """0 for female, 1 for male and None if nothing says, and the word that says it."""
    said = next((word for word in (*words, *noun.implies) if word in _SEXES), None)
    return (_SEXES[said], {said}) if said else (_sex_in_the_word(noun.word), set())


def _sex_in_the_word(word: str) -> float | None:
    """No job decides it, but "postman" and "policewoman" say it."""
    if word.endswith(("woman", "girl", "lady")):
        return 0.0
    return 1.0 if word in _OLD_MEN or (word.endswith(("man", "boy")) and word not in _NOT_MEN) else None


# Each key's clothes are worn by its words too.
_DRESSED_AS = wordmap(
    waiter="waitress barman barmaid bartender butler",
    pilot="stewardess steward flight_attendant air_hostess",
    nurse="paramedic midwife",
    fireman="firewoman",
    farmer="shepherd plumber decorator",
    businessman="headmaster headmistress banker lawyer",
)
_ANY_WORKER = wordset("worker builder cleaner")  # one entry of the lexicon, and above most jobs
_ON_A_BUILDING_SITE = wordset(
    "worker builder workman laborer labourer bricklayer mason carpenter plumber electrician roofer miner welder "
    "mechanic repairman handyman"
)


def callings_of(person: Noun) -> list[str]:
    """The jobs whose clothes they would wear, nearest first. A hairdresser is a worker, but has no hard hat."""
    own = (person.word, *person.synonyms)
    names = (*own, *(_DRESSED_AS[name] for name in own if name in _DRESSED_AS), *person.broader)
    is_a_labourer = person.word.split()[-1] in _ON_A_BUILDING_SITE
    return [name for name in names if is_a_labourer or name not in _ANY_WORKER]
