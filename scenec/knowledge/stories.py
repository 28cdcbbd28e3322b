"""The conventions of picture books: what a page shows that its words leave to the illustrator."""

from __future__ import annotations

from scenec.knowledge import lexicon, things
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordmap, wordset

# Who is there.
FIRST_PERSON, SECOND_PERSON = wordset("i me my myself"), wordset("you your")
ASKING_WHERE = wordset("where")
NOT_FINDING = wordset("not_find not_see")
# What one does who asks "is it under the bed?", by the relation asked about. For any other, one looks at the thing.
LOOKING = {"in": "looking in", "under": "looking under", "behind": "looking behind", "on": "looking on"}
LOOKING_AT, SEARCHING, WONDERING, ASKING = "looking at", "searching", "thinking", "asking"
TALKING, TALKING_TO = "talking", "talking to"
OWN = wordset("my")
VAGUE = wordset("thing stuff heart")  # nothing to draw, in a story
ANY_ANIMAL, MOST_ANIMALS = "animal", 5  # "the animals" are those that the story goes on to name
IN_PAIRS = wordset("shoe boot sandal slipper sock glove mitten")
# What stands for weather or an occasion that cannot itself be seen.
SIGNS = wordmap(
    sun="sunny hot_day sun_is_hot", lightning="thunder thunderstorm", kite="windy wind_blows wind_blew",
    birthday_party="s_birthday my_birthday her_birthday his_birthday",
)  # fmt: skip
IN_THE_SKY = wordset("sun rainbow lightning kite moon star cloud")
COLD = wordset("it_is_cold it_was_cold it_s_cold am_cold feel_cold feels_cold cold_day")
SHIVERING, BUSY = "shivering", "busy"

# Faces. These words tell that whoever the page is about feels so.
HAPPY = "happy"
FEELINGS = wordmap(
    happy="love loves loved enjoy enjoys enjoyed like_to likes_to liked_to thank_you thanks hooray hurray hurrah yay "
    "great_friends good_friends best_friends",
    sad="sorry feel_bad feels_bad felt_bad lonely is_sick was_sick am_sick is_ill was_ill hurts not_feel_well",
)
DENIALS = wordset("not never no nobody nothing")

# The moment.
_FOND_OF = {
    "food": (wordset("like love enjoy"), "eating"),
    "animal": (wordset("like love"), "petting"),
    "person": (wordset("love"), "hugging"),
    "book": (wordset("like love enjoy"), "reading"),
    "toy": (wordset("like love enjoy"), "playing with"),
}
DONE_IN_COMPANY = wordset("play eat drink dance swim sing cook")  # "with her friend", who then does it too
POSES_IN_COMPANY = wordset("walking running sitting swimming dancing jumping singing")
HELPING, HELPING_UP = wordset("help"), wordset("up fall falls fell")
CHORE_IN = wordmap(digging="garden field farm", cooking="kitchen")  # what is being helped with, if it is not said
ANY_CHORE = "sweeping"
WITH = "with"
RIDING_ALONE = wordset("riding cycling driving pedalling")  # with no vehicle named
ON_THE_WAY = wordset("go walk run come hurry return travel")
MOST_AT_AN_EDGE = 4
CARRYING = "carrying"
# They only lead up to another deed, or go with it.
SLIGHT_DEEDS = wordset("see look watch find say tell talk ask wake get take put pick help want come go arrive leave")
ANY_FOOD, MEAL, EATING = "food", "meal", "eating"
GETTING_THERE = wordset("walking running swimming flying")
PAIL, PAILS_FOR_A_LOT, JUG, SELLING = "bucket", 3, "jug", wordset("sell buy")
MILKY = "white"  # a jug that is held up does not show what is in it
A_LOT = wordset("a_lot_of lots_of plenty_of so_much buckets_of")
FROM_A_PAIL = wordset("milk water drinking_water")
FETCHING, DRINKING, MILKING = wordset("fetch carry collect draw"), wordset("drink sip pour"), wordset("milk")
TAKING = wordset("take bring fetch carry collect draw")  # a pail that is taken is carried
YIELDED_BY_ANIMALS, YIELDING = wordset("milk"), wordset("give")  # a cow that gives milk hands over none
_SMALL, _GROWN = wordset("tiny small little short"), wordset("big bigger large larger huge tall taller")
_DRINKS_FROM_A_PAIL = 0.85  # metres of height

# Where it is.
GOING_HOME = wordset(
    "go_home goes_home went_home going_home come_home comes_home came_home coming_home run_home runs_home ran_home "
    "running_home walk_home walks_home walked_home walking_home back_home way_home get_home gets_home got_home "
    "return_home returns_home returned_home hurries_home hurried_home reach_home reaches_home reached_home "
    "arrives_home arrived_home rides_home rode_home it_home them_home him_home her_home"
)
JOINING = wordset("come comes came arrive arrives arrived follow follows followed too also")
NOT_YET_HOME = wordset("to_go_home not_go_home")
STAYED_AT = wordset("village city town farm homestead campsite island")  # a visit there outlasts the day
LIVING = wordset("live")
# What is round a home, by something that the story has. The last is for any other story.
HOMES = (("homestead", wordset("hut village homestead")), ("farm", wordset("livestock farm farmer")), ("suburb", None))
LATER = wordset(
    "next_day next_morning one_day one_morning one_evening one_night that_night that_evening at_night "
    "in_the_evening in_the_morning after_school every_day every_morning"
)  # by then, everyone has left a place that they only went to
SCHOOLS, SCHOOLYARD, SCHOOL_BAG = wordset("school classroom"), "schoolyard", "backpack"
CLASSROOM, LESSONS = "classroom", wordset("reading writing writing_on teaching drawing counting studying learning")
OFF_TO_SCHOOL = wordset("to_school for_school into_school")
MARKET, TRADING = "market", wordset("buying selling")
BED, ASLEEP, WAKING = "bed", wordset("sleeping asleep"), wordset("waking")
MOST_BEDS = 3
TWILIGHT = wordset("dawn dusk")
CLEARING_UP, STOPPED_RAINING = wordset("sun rainbow"), wordset("rain_stops rain_stopped stops_raining stopped_raining")
# The room for a deed, by its verb or its words in a scene.
ROOM_FOR = wordmap(
    kitchen="cooking baking frying boiling stirring washing_dish",
    bathroom="brushing_teeth brushing_tooth washing_face bathing showering",
)
OUTDOOR_DEEDS = wordset("riding cycling kicking digging fishing playing_soccer_ball playing_football playing_ball")
_TAKEN_OUTSIDE = wordset("table chair stool mat rug bench desk cot")
_LARGEST_CARRIED_OUT = 0.6  # metres
_ANY_ROOM = wordset("room living_room")


def _names(noun: Noun) -> set[str]:
    return {noun.word, noun.kind, *noun.synonyms, *noun.broader}


def shown_by_fondness(verb: str, noun: Noun) -> str:
    """Return what one is seen to do with a thing that one likes; "" if nothing shows it."""
    return next((deed for kind, (verbs, deed) in _FOND_OF.items() if verb in verbs and kind in _names(noun)), "")


def is_outgrown(size: str, later: list[str]) -> bool:
    return size in _SMALL and not _GROWN.isdisjoint(later)


def drinks_from_a_pail(noun: Noun) -> bool:
    return things.is_animal(noun) and noun.height >= _DRINKS_FROM_A_PAIL


def home_among(nouns: list[Noun]) -> str:
    """Return the setting for the outside of the home, in a story that has these things."""
    names = {name for noun in nouns for name in _names(noun)}
    return next(home for home, signs in HOMES if signs is None or signs & names)


def is_a_prop(noun: Noun) -> bool:
    """Return whether a page still tells its story without it, as without the sugar in the shopping."""
    return noun.known and not things.is_alive(noun) and things.extent(noun) <= _LARGEST_CARRIED_OUT


def stays_indoors(noun: Noun) -> bool:
    """Return whether it is only ever found in a room, as a bed is and a chair is not."""
    is_indoor = noun.traits & {"indoor", "outdoor"} == {"indoor"} and not noun.is_place
    return is_indoor and things.extent(noun) > _LARGEST_CARRIED_OUT and _TAKEN_OUTSIDE.isdisjoint(_names(noun))


def suits_room(noun: Noun, room: str) -> bool:
    """Return whether a thing that stays indoors may be in this room."""
    rooms = {room, *lexicon.noun(room).synonyms, *(SCHOOLS if room in SCHOOLS else ())}
    return not noun.settings or not (_ANY_ROOM | rooms).isdisjoint(noun.settings)


def is_for_lessons(noun: Noun) -> bool:
    return not noun.is_animate and noun.settings[:1] == (CLASSROOM,) and stays_indoors(noun)
