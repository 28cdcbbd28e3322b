"""What the words for kin and for age say of a person."""

import re

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

CHILD = "child"
MALE, FEMALE = "male", "female"
SEX_OF_PRONOUN = {"he": MALE, "she": FEMALE}
_CHILDREN = {MALE: "boy", FEMALE: "girl", "": CHILD}
_ADULTS = {MALE: "man", FEMALE: "woman", "": "person"}
PLAIN_PEOPLE = frozenset({*_CHILDREN.values(), *_ADULTS.values()})
_BABY, _TODDLER, _TEENAGER = "baby", "toddler", "teenager"

PEERS = wordset(
    "brother sister sibling twin friend cousin classmate playmate best_friend"
)  # about as old as whose they are
_YOUNG = wordset("grandson granddaughter grandchild nephew niece pupil schoolboy schoolgirl classmate playmate")
_OF_ONE_SEX = {MALE: wordset("grandson nephew schoolboy"), FEMALE: wordset("granddaughter niece schoolgirl")}
_ELDERS = wordset("mother father parent grandmother grandfather grandparent aunt uncle teacher")
_OFFSPRING = wordset("baby child son daughter")
ALSO_LOOKS = wordset("giant")  # people whose noun is more often an adjective
COUNTS = {"twin": 2, "triplet": 3, "parent": 2, "grandparent": 2}  # of a bare plural
# Before a word for kin these give the age, in years, and not the size.
AGES_OF_KIN = {"baby": 1, "little": 5, "small": 5, "younger": 5, "youngest": 5, "young": 7, "big": 11, "older": 11,
               "elder": 11, "oldest": 11, "eldest": 11}  # fmt: skip
GROWN = wordset("adult grown grown_up")
LITTLE = wordset("little young")  # "Little Tom" is a child
USUAL_CHILD, OLDEST_CHILD, USUAL_ADULT, OLD_AGE = 8, 12, 34, 70  # years
YOUNG_ANIMAL = "baby"

OLD, AGED = "old", "aged"
DECADES = {word: 25 + 10 * index for index, word in enumerate(
    ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties"))}  # fmt: skip
YEARS = {"year": 1, "years": 1, "month": 0, "months": 0, "week": 0, "weeks": 0}
_AGE = re.compile(r"(\d+) year old")
_OLDEST = {_BABY: 1, _TODDLER: 3, "young": 6, CHILD: 10, "older": OLDEST_CHILD, _TEENAGER: 19, "adult": 64}  # years

_OF_CHILDHOOD = wordset(
    "school classroom teacher playground toy teddy doll sandcastle swing crayon marble sticker conker satchel"
)
PLAYTHINGS = wordset("ball kite seesaw slide sweet lollipop")  # with one, a name is a child's, but "he" may be anyone


def age_word(years: int) -> str:
    """The one form of every way to say an age."""
    return f"{years} year old"


def years_in(word: str) -> int | None:
    match = _AGE.fullmatch(word)
    return int(match[1]) if match else None


def _names(noun: Noun) -> set[str]:
    return {noun.word, *noun.synonyms, *noun.broader}


def sex_of(noun: Noun) -> str:
    return next((sex for sex in (MALE, FEMALE) if sex in noun.implies or noun.word in _OF_ONE_SEX[sex]), "")


def is_child(noun: Noun) -> bool:
    return noun.kind == "person" and ("young" in noun.implies or noun.word in _YOUNG)


def is_elder(noun: Noun) -> bool:
    """Whether whoever has one is most likely a child."""
    return not _ELDERS.isdisjoint(_names(noun))


def is_blood_kin(noun: Noun) -> bool:
    return not wordset("mother father parent brother sister").isdisjoint(_names(noun)) or noun.word in _OFFSPRING


def is_family(noun: Noun) -> bool:
    return is_blood_kin(noun) or not (_ELDERS - {"teacher"}).isdisjoint(_names(noun))


def is_for_children(noun: Noun) -> bool:
    """Whether a text with this in it is most likely about children."""
    return not _names(noun).isdisjoint(_OF_CHILDHOOD)


def is_pet_name(word: str) -> bool:
    """Whether it is what a child calls an elder."""
    return word in wordset("mum mom mummy mommy mama dad daddy papa grandma grandpa granny gran nana nan nanna")


def is_company(noun: Noun) -> bool:
    """Whether "we" may take in such a person of the speaker's."""
    return noun.word in PEERS or is_blood_kin(noun) or noun.word == "family"


def may_be_called(word: str, later_word: str) -> bool:
    """Whether "the children" may be those who were "her friends"."""
    return word in PEERS and is_any_child(later_word)


def is_any_child(word: str) -> bool:
    return word in (CHILD, "kid")


def is_any_young(noun: Noun) -> bool:
    """Whether it names the young of many kinds of animal: an elephant's calf is no cow."""
    return noun.word in wordset("calf cub chick pup kid")


def animal_of_sex(noun: str, sex: str) -> str:
    """The noun for such an animal of this sex, where the two look unlike. Else the same noun."""
    return {("lion", FEMALE): "lioness"}.get((noun, sex), noun)


def is_offspring(noun: Noun) -> bool:
    return noun.word in _OFFSPRING


def takes_an_age(noun: Noun) -> bool:
    """Whether the word says nothing of a person that "boy" or "woman" could not."""
    return noun.word in PLAIN_PEOPLE | PEERS | _YOUNG | {"son", "daughter", "kid"}


def person_of(years: int, sex: str) -> tuple[str, list[str]]:
    """The noun and the looks for someone of this age and sex."""
    stage = next((stage for stage, oldest in _OLDEST.items() if years <= oldest), OLD)
    if stage in (_BABY, _TODDLER, _TEENAGER):
        return stage, [sex] * bool(sex and stage != _BABY)
    nouns = _ADULTS if stage in ("adult", OLD) else _CHILDREN
    return nouns[sex], [stage] * (stage not in ("adult", CHILD))


def with_sex(noun: str, sex: str) -> str:
    """The noun for such a person of this sex, if there is one: a girl for a child. Else the same noun."""
    return next((nouns[sex] for nouns in (_CHILDREN, _ADULTS) if nouns[""] == noun), noun)
