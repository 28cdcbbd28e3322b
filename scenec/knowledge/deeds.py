"""The words under which the table of actions is asked for what a scene says in other ways."""

from __future__ import annotations

from collections.abc import Collection

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.people import BODY_PARTS
from scenec.knowledge.poses import HIDING, KNEELING, LYING, RUNNING, SITTING, STANDING, SWIMMING, WALKING
from scenec.knowledge.relation_kinds import RelationKind
from scenec.knowledge.relation_names import HOLDING, IN, ON, RIDING
from scenec.knowledge.staged_verbs import SHOWN_BY_FACING
from scenec.knowledge.wordlists import wordset

CARRYING = "carrying"  # as a look, it says how the person holds what they hold
RECEIVING, SITTING_AT = "receive", "sit-at"  # rows that have no words, and that others are combined with
IN_ONE_HAND = {"hold-large": "hold"}  # the row for one who has something else to hold as well
ATTENDING = "attend"  # the row of one in an audience
PIGGYBACK, ON_SHOULDERS = "carrying on back", "carrying on shoulders"
BABY = "baby"  # the noun by which a row knows one who cannot stand
SKIRTED = "skirt"  # the noun by which a row knows one who wears a skirt or a dress
LOOKING_DOWN = "looking down"
_KNEE_HIGH = 0.5  # metres
DONE_AT_THE_WALL = wordset("painting wallpapering")
_PETTY = 0.14  # metres; smaller things are used by the handful
SITTING_LOW = "sit-legs-out"  # the row of an adult whom a child cannot reach even kneeling
KNEEL = "kneel"  # the row whose legs one takes to be level with a child
MIMED_BY_CARDS = frozenset({SWIMMING, KNEELING})  # a card is only sunk to its chest, or squats
# The first words of the names of a solid's parts that a body may go into.
YIELDING = wordset("leaves leaf covers sheet pillow water foam bubbles net rope ropes string mane fur")
OFF_THE_GROUND = wordset("jumping")
_SMALLEST_WALKER = 0.8  # metres
_SAT_ON = wordset("swing seesaw slide sled step stairs log rock stone stump wall fence")
_CLIMBED = wordset("ladder")
_LAIN_IN = wordset("bed cot crib hammock")
_IN_CHILDRENS_SIZES = wordset("desk table chair stool apple_tree")
_IN_A_BABYS_SIZE = wordset("bathtub")
_MADE_TO_MEASURE = wordset(
    "ice_skate roller_skate cricket_bat badminton_racket kayak_paddle longbow bicycle_pump "
    "guitar violin cello bicycle dirt_bike baseball_bat tennis_racket golf_club hockey_stick cane crutch"
    " stroller sink coat jacket"
)
_SAT_IN = wordset("bath bathtub tub")
# How someone bears what is on a part of them.
# The words for bearing a thing, by the part of the body that it is on or in, or else by the very relation to that part.
_BORNE_ON = {
    "shoulder": ON_SHOULDERS,
    "back": PIGGYBACK,
    "head": "carrying on head",
    "arm": CARRYING,
    "hand": HOLDING,
    "palm": HOLDING,
    "lap": "holding on lap",
    **{part: f"bearing on {part}" for part in ("nose", "forehead", "cheek", "finger", "knee")},
    **dict.fromkeys(("face", "chin"), "bearing on cheek"),
    "thumb": "bearing on finger",
    "leg": "bearing on knee",
    **dict.fromkeys(("foot", "toe"), "bearing on foot"),
    "hair": "bearing in hair",
    "mouth": "bearing in mouth",
    "neck": "bearing round neck",
}
_BORNE_AT = {
    ("under", "arm"): "bearing under arm",
    ("behind", "ear"): "bearing behind ear",
    **dict.fromkeys((("around", "neck"), ("round", "neck"), ("hanging around", "neck")), "bearing round neck"),
}
CORD = "cord"  # what any lead, string or stream that an action brings is staged as
BACK = "back"
# The mark of a figure at which a thing is worn, by the thing's category.
_WORN_AT = {"backpack": BACK, "tie": "chest", "handbag": "palm_l", "baseball glove": "palm_l"}
DOOR = "door"  # the name of that part of a solid, and of its anchor
NO_PART_OF_A_DOOR = wordset("seats tyres rims brakes")  # of a vehicle's solid
DONE_TO_A_DOOR = wordset("opening closing shutting slamming locking unlocking knocking banging")
DONE_SITTING = wordset("drinking sipping reading studying sharpening knitting sewing thinking texting")
_SAT_AT = wordset("table desk dining_table")
SHARING = "sharing"
APPLYING = wordset("spreading sprinkling sticking gluing glueing pasting")
IN_WATER = {"playing": "splashing"}
_HURDLES = wordset("fence wall garden_wall brick_wall stone_wall gate hedge")
_PICTURES = wordset("picture painting portrait drawing")
_WITH_SLIDING_DOORS = wordset("bus tram train airplane")
PARTS_ACTED_ON = BODY_PARTS | wordset("tail")
WAYS_OF_RIDING = wordset("riding piggybacking")
_CARRIERS = wordset("basket box bag bucket tray crate backpack")
DRAWS_A_CROWD = wordset("feeding giving")
PUTTING, PUTTING_ON, DRESSING = wordset("putting placing"), "putting on", "dressing"
CRAWLING, CLIMBING = "crawling", "climbing"
ON_FOOT = frozenset({WALKING, RUNNING})
_WRITING, _BOARDS = wordset("writing writing_on"), wordset("blackboard whiteboard chalkboard board")
_PALE_INSIDE = wordset("apple pear peach plum bun muffin doughnut donut bagel croissant cookie potato")
_FIRST_LETTERS = "A B C"
_WAYS = wordset("past through down up along across into around toward towards to for from off out_of under")
_BEARERS = {("apple", "tree"): "apple tree"}
_SOURCES = (" from", " out of", " off", " off of")
# What each kind of person is known by doing.
_USUAL_DEEDS = {
    noun: words
    for words, nouns in {
        "skiing": "skier",
        "surfing": "surfer",
        "snowboarding": "snowboarder",
        "skateboarding": "skateboarder, skate boarder",
        "skating": "skater, ice skater",
        "cycling": "cyclist, bicyclist, biker",
        "motorcycling": "motorcyclist",
        "swimming": "swimmer",
        "kayaking": "kayaker",
        "running": "runner, jogger, sprinter",
        "walking": "hiker, pedestrian",
        "dancing": "dancer, ballerina",
        "singing": "singer",
        "drumming": "drummer",
        "strumming": "guitarist, musician",
        "playing piano": "pianist",
        "playing violin": "violinist",
        "painting": "painter, artist",
        "photographing": "photographer",
        "fishing": "fisherman, angler",
        "golfing": "golfer",
        "boxing": "boxer",
        "juggling": "juggler",
        "conjuring": "magician",
        "bearing arms": "knight",
        "cheering": "cheerleader",
        "batting": "batter, baseball player",
        "playing cricket": "cricketer",
        "winding up": "pitcher",
        "playing tennis": "tennis player",
        "playing soccer": "soccer player, football player, footballer",
        "playing basketball": "basketball player",
        "playing hockey": "hockey player",
    }.items()
    for noun in nouns.split(", ")
}
# What a team does, and to which ball.
GEAR_BROUGHT = {"skis": "ski pole"}  # by what is ridden
TEAM_GAMES = {
    "playing soccer": ("kicking", "soccer ball"),
    "playing football": ("kicking", "soccer ball"),
    "playing rugby": ("playing rugby", "rugby ball"),
    "playing badminton": ("playing badminton", "shuttlecock"),
    "playing ping pong": ("playing ping pong", "ping pong ball"),
    "playing table tennis": ("playing ping pong", "ping pong ball"),
    "playing catch": ("throwing", "ball"),
    "playing frisbee": ("throwing", "frisbee"),
    "playing basketball": ("dribbling", "basketball"),
}


def usual_deed(person: Noun) -> str | None:
    words = (person.word, *person.synonyms, *(word for word in person.broader if person.word.endswith(f" {word}")))
    return next((_USUAL_DEEDS[word] for word in words if word in _USUAL_DEEDS), None)


def verb_of_source(words: str) -> str | None:
    """The verb of words such as "taking from", which name where its object comes from."""
    return next((words.removesuffix(ending) for ending in _SOURCES if words.endswith(ending)), None)


def bearer_of(crop: str, plant: str) -> str | None:
    """The kind of that plant on which the crop grows, if there is a picture of it."""
    return _BEARERS.get((crop, plant))


def text_left_by(verb: str, thing: Noun) -> str | None:
    """What is seen to be written on the thing, where the scene does not say."""
    return _FIRST_LETTERS if verb in _WRITING and not _BOARDS.isdisjoint((thing.word, *thing.synonyms)) else None


def is_underfoot(thing: Noun) -> bool:
    """Whether one looks down at it, if it is on nothing."""
    return thing.height < _KNEE_HIGH and thing.kind == "animal" and "flies" not in thing.traits


def is_used_by_one(thing: Noun) -> bool:
    """Whether each of several people would have their own, as of flags and prams but not of leaves or apples."""
    return thing.kind in ("thing", "vehicle") and "mass" not in thing.traits and max(thing.width, thing.height) > _PETTY


def is_a_carrier(thing: Noun) -> bool:
    """Whether it is made to carry other things in."""
    return not _CARRIERS.isdisjoint((thing.word, *thing.broader))


def is_sat_at(thing: Noun) -> bool:
    return thing.word.removeprefix("kitchen ") in _SAT_AT


def is_a_hurdle(thing: Noun) -> bool:
    return not _HURDLES.isdisjoint((thing.word, *thing.broader))


def stand_for(verb: str, work: str) -> str | None:
    """The noun of what shows that work while it is being made."""
    return "easel" if verb in ("painting", "drawing") and work in _PICTURES else None


def in_a_pose(verb: str, pose: str) -> str:
    """The words of a row for doing both."""
    return f"{verb} while {pose}"


def has_sliding_doors(nouns: Collection[str]) -> bool:
    return not _WITH_SLIDING_DOORS.isdisjoint(nouns)


def shows_a_bite(nouns: Collection[str]) -> bool:
    """Whether it is pale inside."""
    return not _PALE_INSIDE.isdisjoint(nouns)


def is_held_overhead(thing: Noun) -> bool:
    return {"handheld", "canopy"} <= thing.traits


def is_a_way(words: str) -> bool:
    """Whether these words, after a verb, only say where it is done or where it leads."""
    return words in _WAYS


def undergoing(verb: str) -> str:
    """The words of the row for one to whom this is done."""
    return f"undergoing {verb}"


def on_anothers_part(verb: str, part: str) -> str:
    return f"{verb} {part} of"


def is_rested_on(noun: Noun) -> bool:
    """Whether someone who is said to be on or in it is likely to sit, lie or ride there."""
    names = {noun.word, noun.category, *noun.broader}
    is_a_seat = bool(noun.traits & {"seat", "rideable"} or names & (_SAT_ON | _SAT_IN | _LAIN_IN))
    return is_a_seat or noun.kind in ("vehicle", "scenery") or noun.is_animate


def way_of_resting(preposition: str, noun: Noun) -> str | None:
    """The relation of one who does something on, in or from such a thing; None if it is no seat."""
    way = {ON: ON, IN: IN, "from": IN if noun.kind == "vehicle" else ON}.get(preposition)
    return way if is_rested_on(noun) and not noun.is_animate else None


def is_bed(nouns: Collection[str]) -> bool:
    return not _LAIN_IN.isdisjoint(nouns)


def is_made_to_measure(nouns: Collection[str]) -> bool:
    """Whether a child who uses one has a smaller one than an adult."""
    return not _MADE_TO_MEASURE.isdisjoint(nouns)


def comes_in_a_babys_size(nouns: Collection[str]) -> bool:
    return not _IN_A_BABYS_SIZE.isdisjoint(nouns)


def comes_in_childrens_sizes(nouns: Collection[str]) -> bool:
    return not _IN_CHILDRENS_SIZES.isdisjoint(nouns)


def cannot_stand(person: Noun) -> bool:
    return person.height < _SMALLEST_WALKER


def resting_words(way: RelationKind, support: Noun, poses: Collection[str]) -> list[str]:
    """The words, likeliest first, for one who is on, in or riding the support."""
    names = {support.word, support.category, *support.broader}
    how = way.name
    is_astride = is_mount(support) and set(poses) <= {SITTING}
    is_aboard = support.category in BOARDS and set(poses) <= {STANDING}
    if support.category == "skis" and (on_skis := [pose for pose in (STANDING, *OFF_THE_GROUND) if pose in poses]):
        return [f"{on_skis[0]} on"]
    if way.rides or (way.rests_on_top and (is_astride or is_aboard)):
        return [RIDING]
    if poses:
        return [f"{pose} {how}" for pose in poses]
    if names & _CLIMBED:
        return [f"{STANDING} on"]
    if way.encloses and names & _LAIN_IN:
        return [f"{LYING} in"]
    is_sat_in = way.encloses and (names & _SAT_IN or support.kind == "vehicle")
    is_seat = "seat" in support.traits or names & _SAT_ON or support.is_animate
    return [f"{SITTING} {how}"] if is_seat or is_sat_in else []


def keeps_low(person: Noun, looks: Collection[str]) -> bool:
    """Whether they would sit in or on a thing where others stand: a baby, or one who hides."""
    return (cannot_stand(person) or HIDING in looks) and CRAWLING not in looks


def is_plain_seat(noun: Noun) -> bool:
    """Whether a photo of someone sitting looks right on it."""
    return noun.kind == "furniture" or ("seat" in noun.traits and not is_mount(noun) and noun.word not in _SAT_ON)


def bearing_words(relation: str, part: str, rests: bool, is_person: bool) -> str | None:
    """For the bearer of what is so related to that part. A person on a lap sits there, which is their own deed."""
    if is_person and part in ("lap", "knee", "leg"):
        return None
    return _BORNE_ON.get(part) if rests else _BORNE_AT.get((relation, part))


def verb_words(verb: str, noun: str) -> list[str]:
    """The words for doing it to that thing, the most exact first. Washing one's hands is not washing a thing."""
    exact = exact_words(verb, noun)
    return exact if noun in BODY_PARTS else [*exact, verb]


def is_worn_unless_held(noun: Noun) -> bool:
    return _WORN_AT.get(noun.category) == BACK


def exact_words(verb: str, noun: str) -> list[str]:
    """The words that name both the verb and the thing."""
    return [f"{verb} {words}" for words in (noun, lexicon.plural(noun), f"a {noun}", f"the {noun}")]


def worn_mark(noun: Noun) -> str:
    return _WORN_AT.get(noun.category, "chest")


def names_a_tool(joining_word: str | None) -> bool:
    """Whether an action's third role, after this word, is what it is done with, and not who it is done to."""
    return joining_word == "with"


def names_a_receiver(verb: str) -> bool:
    """Whether the verb's object is who something goes to, as in "throwing to"."""
    return verb.endswith(" to")


def is_no_action(word: str) -> bool:
    """Whether standing shows it."""
    return word == STANDING or word in SHOWN_BY_FACING


def is_mount(noun: Noun) -> bool:
    return ("rideable" in noun.traits or noun.kind == "animal") and noun.category not in BOARDS
