"""The closed word classes of English."""

from scenec.knowledge import comparisons
from scenec.knowledge.amounts import Count
from scenec.knowledge.prepositions import (
    ADVERBS_AMONG_SUBJECTS,
    ADVERBS_OF_ARRANGEMENT,
    BACK_TO_BACK,
    HAND_IN_HAND,
    PREPOSITIONS,
)
from scenec.knowledge.wordlists import wordmap, wordset

POSSESSIVES = {"his": "he", "her": "she", "its": "it", "their": "they", "my": "i", "our": "we", "your": "you"}
OWNED_ONES = {"his": "his", "hers": "her", "theirs": "their", "mine": "my", "ours": "our", "yours": "your"}
DEFINITE = wordset("the this that these those both") | frozenset(POSSESSIVES)
DETERMINERS = DEFINITE | wordset("a an another each every no any neither all either")
SINGULAR_DETERMINERS = wordset("a an another each every one 1 this single lone solitary")

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS = {word: value for value, word in enumerate(_ORDINALS.split(), 1)} | {"last": -1, "penultimate": -2}
QUANTIFIERS: dict[str, Count] = {
    **dict.fromkeys(wordset("some few several multiple various assorted more most fewer less"), "some"),
    **dict.fromkeys(wordset("many numerous countless much"), "many"),
    **dict.fromkeys(wordset("single lone solitary"), 1),
    "twin": 2,
    **dict.fromkeys(comparisons.RATIOS, "some"),
}

PRONOUNS = wordmap(
    he="he him himself", she="she her herself", it="it itself", they="they them themselves",
    i="i me myself", we="we us ourselves", you="you yourself",
    this="this that these those what something anything everything",
    each_other="each_other one_another eachother", someone="someone somebody everyone everybody anyone",
    nobody="nobody no_one", nothing="nothing none",
)  # fmt: skip
SPEAKERS = frozenset({"i", "we", "you"})  # the pronouns for who tells the text, and to whom
ELIDED_HEADS = wordset(
    "one ones other others another each both all some several many few most either neither rest more fewer less"
)

PATHS = wordset("thru across along down up through throughout around past")
OTHER_PREPOSITIONS = wordset(
    "with without of to from for off off_of out out_of about like during after until via away_from far_from full_of "
    "except except_for instead_of as"
)
NOT_OF_GROUND = wordset("behind in_front_of under")  # the "it" after these is no road or lawn
SOURCES = wordset("from off off_of out_of")
GOALS = wordset("into onto in_to on_to")
EXCEPTING = ("except", "except for")
EXCLUSIONS = wordset("without except except_for instead_of")
ALL_PREPOSITIONS = frozenset(PREPOSITIONS) | PATHS | OTHER_PREPOSITIONS | frozenset(comparisons.RELATIONS)
PARTICLES = wordset("up down out off away back around about over by on in along through past forward ahead across")
PLACE_ADVERBS = wordset(
    "nearby close_by closer nearer together side_by_side outside inside outdoors indoors overhead above below behind "
    "underneath beneath left right upside_down alone apart from_left_to_right from_right_to_left"
) | frozenset({*comparisons.ORDERS, *ADVERBS_AMONG_SUBJECTS, *ADVERBS_OF_ARRANGEMENT, HAND_IN_HAND, BACK_TO_BACK})
# They repeat the last predicate for a new subject: "and so is a cup", "and the dog is too".
ECHOES_BEFORE = wordset(
    "so_is so_are so_am so_was so_were so_does so_do so_did so_has so_have so_had so_can so_will as_is as_are"
)
ECHOES_AFTER = wordset("too as_well")
SOFTENERS = wordset("preferably ideally perhaps maybe possibly")
RESPECTIVELY = "respectively"
FLOATING_QUANTIFIERS = wordset("each both all apiece") | {RESPECTIVELY}
# They change nothing that a picture could show.
FILLERS = wordset(
    "very really quite rather extremely fairly so also just only even still almost nearly please exactly directly "
    "slightly somewhat just then now here else currently actually approximately roughly immediately mostly "
    "such own once suddenly at_least well again already finally meanwhile however kindly always often sometimes soon "
    "later ever usually instead anyway"
)


BE = wordset("is are was were be been being am 's 're 'm")
AUXILIARIES = wordset("do does did can could will would shall should may might must 'll 'd 've ca wo about_to used_to")
PLURAL_HELPERS = wordset("are were have")
HAVE = wordset("has have had having")
NEGATIONS = wordset("not n't never cannot")
CONJUNCTIONS = wordset("and or nor plus as_well_as along_with together_with")
RELATIVES = wordset("that which who whom whose where")
SUBORDINATORS = wordset(
    "while whilst as but when because although though whereas if since yet where how why unless whether so_that"
)
OF_TIME = wordset("before after until till")  # they open a clause as well as a phrase
CONDITIONALS = wordset("if unless whether so_that")  # what follows is not yet so
QUESTION_WORDS = wordset("who whose what which where when why how")

FUNCTION_WORDS = (
    DETERMINERS | frozenset(PRONOUNS) | ALL_PREPOSITIONS | PARTICLES | FILLERS | BE | AUXILIARIES | NEGATIONS
    | CONJUNCTIONS | RELATIVES | SUBORDINATORS | FLOATING_QUANTIFIERS | ECHOES_BEFORE | ECHOES_AFTER
    | wordset("there than in_order_to hers theirs ours yours")
)  # fmt: skip
FIXED_EXPRESSIONS = frozenset(
    word for word in FUNCTION_WORDS | PLACE_ADVERBS | {"close up", *comparisons.MORE} if " " in word
)
