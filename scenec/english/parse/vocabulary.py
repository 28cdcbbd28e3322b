"""The closed word classes of English, and the nouns that do a grammatical job."""

from typing import Literal

from scenec.knowledge.wordlists import wordmap, wordset

Count = int | Literal["some", "many"]


POSSESSIVES = {"his": "he", "her": "she", "its": "it", "their": "they", "my": "i", "our": "we", "your": "you"}
DEFINITE = wordset("the this that these those both") | frozenset(POSSESSIVES)
DETERMINERS = DEFINITE | wordset("a an another each every no any neither all either")
SINGULAR_DETERMINERS = wordset("a an another each every one 1 this single")

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS = {word: value for value, word in enumerate(_ORDINALS.split(), 1)} | {"last": -1}
QUANTIFIERS: dict[str, Count] = {
    **dict.fromkeys(wordset("some few several multiple various assorted more most"), "some"),
    **dict.fromkeys(wordset("many numerous countless much"), "many"),
    **dict.fromkeys(wordset("single lone solitary"), 1),
    "twin": 2,
}
# "A herd of cows" names cows.
GROUPS: dict[str, Count] = {
    **dict.fromkeys(wordset("pair couple duo"), 2),
    **dict.fromkeys(
        wordset("group bunch set number handful family pack cluster collection assortment variety"), "some"
    ),
    **dict.fromkeys(wordset("row line stack pile heap bundle array selection series team litter string"), "some"),
    **dict.fromkeys(wordset("grouping clump batch band gang pride pod range grove bouquet gathering mix"), "some"),
    **dict.fromkeys(wordset("herd flock crowd swarm school fleet lot plenty load ton army horde multitude"), "many"),
    **dict.fromkeys(wordset("dozen hundred thousand"), "many"),
    "trio": 3,
    "quartet": 4,
}
COLLECTIVES: dict[str, Count] = {"couple": 2, "family": "some", "crowd": "many", "team": "many", "cattle": "some",
                                 "everyone": "some", "audience": "many", "traffic": "some"}  # fmt: skip
# "A slice of pizza" names pizza.
PORTIONS = wordset("slice piece patch chunk half head loaf bar sheet strip roll scoop wedge square ear stalk serving")
MEASURES = wordset("kind type sort bit amount body layer stretch expanse total part portion section area rest")
PICTURES = wordset(
    "photo photograph picture image pic view scene shot snapshot close_up closeup portrait drawing painting sketch "
    "illustration render rendering cartoon frame canvas depiction camera viewer"
)
SIDES = wordset(
    "left right top bottom front back rear side middle center centre edge corner end base surface tip underside "
    "background foreground distance midst"
)
SIDE_MODIFIERS = SIDES | wordset(
    "far upper lower hand very other opposite either left_hand right_hand extreme near immediate"
)

PRONOUNS = wordmap(
    he="he him himself", she="she her herself", it="it itself", they="they them themselves",
    speaker="i me we us you myself yourself", this="this that these those what something anything everything",
    each_other="each_other one_another eachother", someone="someone somebody everyone everybody anyone",
    nobody="nobody no_one", nothing="nothing none",
)  # fmt: skip
ELIDED_HEADS = wordset("one ones other others another each both all some several many few most either neither rest")

PREPOSITIONS = wordmap(
    on="on onto on_to upon atop on_top_of ontop_of aboard astride",
    in_="in into in_to inside inside_of within",
    under="under underneath beneath",
    below="below",
    above="above over",
    near="near near_to nearby close_to close_by by at outside outside_of among amongst amid amidst not_far_from",
    beside="beside beside_of besides next_to alongside along_side adjacent_to against up_against side_by_side_with",
    in_front_of="in_front_of infront_of ahead_of before",
    behind="behind beyond in_back_of",
    between="between in_between",
    left_of="left_of",
    right_of="right_of",
    facing="toward towards opposite across_from",
)
PATHS = wordset("thru across along down up through throughout around past")
OTHER_PREPOSITIONS = wordset(
    "with without of to from for off off_of out out_of about like during after until via away_from far_from full_of "
    "except except_for instead_of as"
)
EXCLUSIONS = wordset("without except except_for instead_of")
ALL_PREPOSITIONS = frozenset(PREPOSITIONS) | PATHS | OTHER_PREPOSITIONS
PARTICLES = wordset("up down out off away back around about over by on in along through past forward ahead across")
PLACE_ADVERBS = wordset(
    "nearby close_by together side_by_side outside inside outdoors indoors overhead above below behind underneath "
    "beneath left right upside_down alone apart from_left_to_right from_right_to_left"
)
# They repeat the last predicate for a new subject: "and so is a cup", "and the dog is too".
ECHOES_BEFORE = wordset("so_is so_are so_does so_do as_is as_are")
ECHOES_AFTER = wordset("too as_well")
SOFTENERS = wordset("preferably ideally perhaps maybe possibly")
FLOATING_QUANTIFIERS = wordset("each both all apiece")
# They change nothing that a picture could show.
FILLERS = wordset(
    "very really quite rather extremely fairly so also just only even still almost nearly please exactly directly "
    "slightly somewhat just then now here else currently actually approximately roughly immediately mostly "
    "such own once_upon_a_time once suddenly at_least well again already finally meanwhile however kindly"
)

# They ask for a manner of picture, which a scene does not say.
STYLE_WORDS = wordset(
    "photorealistic realistic hyperrealistic cinematic detailed 4k 8k hd uhd hdr bokeh masterpiece trending artstation"
)
HEADINGS = wordset("scene setting object objects item items description prompt caption title subject")

BE = wordset("is are was were be been being am 's 're 'm")
AUXILIARIES = wordset("do does did can could will would shall should may might must 'll 'd 've ca wo about_to")
HAVE = wordset("has have had having")
NEGATIONS = wordset("not n't never cannot")
CONJUNCTIONS = wordset("and or nor plus as_well_as along_with together_with")
RELATIVES = wordset("that which who whom whose where")
SUBORDINATORS = wordset("while whilst as but when because although though whereas if since yet where how why")

FUNCTION_WORDS = (
    DETERMINERS | frozenset(PRONOUNS) | ALL_PREPOSITIONS | PARTICLES | FILLERS | BE | AUXILIARIES | NEGATIONS
    | CONJUNCTIONS | RELATIVES | SUBORDINATORS | FLOATING_QUANTIFIERS | ECHOES_BEFORE | ECHOES_AFTER
    | wordset("there than in_order_to")
)  # fmt: skip
FIXED_EXPRESSIONS = frozenset(word for word in FUNCTION_WORDS | PLACE_ADVERBS | {"close up"} if " " in word)

TIMES = wordmap(
    dawn="dawn sunrise daybreak", day="day daytime daylight noon midday afternoon morning",
    dusk="dusk sunset twilight evening sundown", night="night nighttime night_time midnight moonlight moonlit starry",
)  # fmt: skip
WEATHERS = wordmap(
    clear="sunny sunshine sunlight sunlit cloudless", overcast="overcast cloudy",
    fog="fog foggy mist misty haze hazy", snow="snowing snowfall snowstorm snow_storm blizzard",
    rain="rain rainy raining drizzle storm stormy rainstorm thunderstorm downpour",
)  # fmt: skip
SEASONS = wordmap(spring="spring springtime", summer="summer summertime", autumn="autumn fall", winter="winter wintry")

UNITS = wordset("kg kilogram kilograms pound pounds lb lbs cm mm km inch inches liter litre gallon oz ounce")
# Only measures when a direction or dimension follows: "two feet behind", but "two feet in shoes".
LENGTHS = wordset("m meter meters metre metres foot feet yard yards step steps mile miles")
TITLES = wordset("mr mrs ms dr")
FIRST_NAMES = wordmap(
    woman="""abigail aisha alice amanda amelia amy ana angela ann anna anne barbara bella beth betty carla carol
    caroline catherine charlotte chloe claire clara daisy diana elena eliza elizabeth ella ellen emily emma eva eve
    fatima fiona grace hannah helen isabel isabella jane janet jennifer jenny jessica jill joan julia julie karen kate
    katie laura leila lena lily linda lisa lucy maria marie martha mary maya megan mei mia molly monica nancy natalie
    nina nora olga olivia patricia paula priya rachel rebecca rita rosa rose ruth sally sara sarah sofia sophia sophie
    sue susan tina vera victoria wendy yuki zoe mrs ms miss""",
    man="""adam ahmed alan albert ali andrew andy anthony arthur ben benjamin bill billy bob brian bruce carl carlos
    charles charlie dan daniel dave david diego ed edward eric ethan frank fred gary george greg hans harry henry hugo
    ian ivan jack jacob jake james jason jeff jim jimmy joe john johnny jose joseph josh juan ken kevin larry leo liam
    lucas luis luke marco mark martin matt matthew max michael mike mohammed nathan nick noah oliver omar oscar patrick
    paul pedro pete peter phil raj richard rick rob robert roger ryan samuel scott simon stephen steve ted thomas tim
    tom tommy tony victor walter william mr""",
    person="alex sam chris pat kim lee jordan taylor jamie casey dr",
)
