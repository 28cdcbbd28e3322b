"""The nouns that English treats in a way of their own."""

from scenec.knowledge import lexicon
from scenec.knowledge.deeds import is_a_carrier
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import TABLE_TOP, WATER, WATERS
from scenec.knowledge.wordlists import wordmap, wordset

PERSON, TABLE = "person", "table"
ANY_BOARD = wordset("board")  # under one who surfs, it is a surfboard
NOUN_OF_PRONOUN = {"he": "man", "she": "woman", "they": PERSON, "someone": PERSON, "nobody": PERSON}
ONLY_OF_PEOPLE = wordset("lap hand arm shoulder knee")
# What a noun means after a preposition, where it is not its usual sense.
AFTER_A_PREPOSITION = {
    ("on", "lead"): "leash", ("in", "lot"): "parking lot", ("on", "lot"): "parking lot",
    ("on", "corner"): "street corner", ("at", "corner"): "street corner", ("in", "traffic"): "street",
    ("on", "subway"): "train",
    ("on", "drive"): "driveway", ("in", "drive"): "driveway", ("up", "drive"): "driveway",
}  # fmt: skip
PARENTS, AND_YOUNG = wordset("mother mom mama mum father parent adult"), ("and", "young")
LOOKS_OF_A_STAND_IN = {"traffic": ("busy",)}
# What the last of the words means there.
AFTER_WORDS = {f"{way} space": "outer space" for way in wordset("in into through to")}
AFTER_WORDS |= {"in the sun": "sunshine", "how many": "some", "at home": "room"}
AFTER_WORDS |= {"at the lights": "traffic lights"}
AFTER_WORDS |= {f"{whose} room": "bedroom" for whose in ("his", "her", "my", "your")}
AFTER_WORDS |= {f"{word} trunks": "shorts" for word in ("in", "wearing", "colorful", "colourful")}
# After "the" or "her", with no noun to follow, these are things.
NAMED_IN_ING = {"shopping": "shopping bag"}
SHOWN_AS = {"in the shade": "under the tree", "covered in mud": "muddy", "covered with mud": "muddy"}
SHOWN_AS |= {
    f"{play} tug of war": f"{play.replace('play', 'pull')} a rope" for play in wordset("play plays played playing")
}
SHOWN_AS |= {
    f"{go} on a picnic": f"{have} a picnic" for go, have in (("going", "having"), ("go", "have"), ("went", "had"))
}
SHOWN_AS |= {f"{play} table tennis": f"{play} ping pong" for play in wordset("play plays played playing")}
SHOWN_AS |= {
    f"{beast} and {cart}": f"{beast} pulling a {cart}"
    for beast in wordset("horse pony donkey")
    for cart in wordset("cart carriage wagon")
}
SHOWN_AS |= {f"against the side of {word}": f"against {word}" for word in ("a", "the")}
SHOWN_AS |= {f"{word} skies": f"{word} skis" for word in wordset("on in some his her their wearing riding holding")}
SHOWN_AS |= {
    f"with {whose} {part} {way}": f"with {whose} {part} {state}"
    for whose in ("the", "its")
    for part in ("seat", "lid")
    for way, state in (("up", "open"), ("down", "closed"))
}
SHOWN_AS |= {f"{heap} of sand": "sandpile" for heap in wordset("pile heap mound")}
SHOWN_AS |= {"roller skating": "rollerblading", "hide and seek": "hide-and-seek", "to a class": "to the class"}
SHOWN_AS |= {"hula hooping": "twirling a hoop", "is getting up": "is getting out of bed"}
SHOWN_AS |= {f"{get} dressed": f"{put} on clothes" for get, put in (("gets", "puts"), ("getting", "putting"))}
SHOWN_AS |= {f"{go} to school": f"{walk} to school" for go, walk in (("goes", "walks"), ("going", "walking"))}
SHOWN_AS |= {
    f"with {whose} {limb} {up}": f"raising {whose} {'arms' if limb.endswith('s') else 'hand'}"
    for whose in ("his", "her", "their")
    for limb in ("hand", "hands", "arm", "arms", "right hand", "left hand")
    for up in ("up", "raised")
}
SHOWN_AS |= {f"{verb} a top": f"{verb} a spinning top" for verb in wordset("plays_with playing_with spins spinning")}
SHOWN_AS |= {f"sun {go} down": "sun is setting" for go in wordset("goes went is_going was_going")}
SHOWN_AS |= {f"sun {come} up": "sun rises" for come in wordset("comes came is_coming was_coming")}
SHOWN_AS |= {f"{way} the wood": f"{way} the woods" for way in ("edge of", "middle of", "heart of")}
SHOWN_AS |= {"facing the same direction": "facing right", "facing the same way": "facing right"}
SHOWN_AS |= {f"{play} with a video game": f"{play} a video game" for play in wordset("play plays playing")}
SHOWN_AS |= {
    f"{go} {way}stairs": f"{walk} {way} the stairs"
    for way in ("up", "down")
    for go, walk in wordmap(walks="goes comes walks", walking="going coming walking", walked="went came walked",
                            runs="runs", running="running", ran="ran").items()
}  # fmt: skip
AT_BEDTIME = {"kiss": "goodnight", "tuck": "in"}  # with a person between the two words, that person is in bed
BED, CAR, TELEVISION = "bed", "car", "tv"
PROGRAMMES = wordset("film movie video cartoon programme")  # to watch one is to watch a screen
MEMBERSHIPS = wordset("team club")  # to be on or in one is no place
COVERED_BY_OVER = wordset("face eye knee lap shoulder ear mouth arm")  # what is "over" these lies on them
SHOWN_AS |= {f"{way} the bars": f"{way} the climbing frame" for way in ("from", "on")}
SHOWN_AS |= {"play tag": "chase each other", "playing tag": "chasing each other", "played tag": "chased each other"}
SHOWN_AS |= {
    f"{lead} {whose} back to": meant
    for lead, meant in (("with", "not facing"), ("has", "is not facing"))
    for whose in ("his", "her", "its")
}
SHOWN_AS |= {f"{verb} on tiptoe": "tiptoeing" for verb in wordset("stands stood standing walks walked walking")}
SHOWN_AS |= {
    f"{lead} {whose} arm around": "hugging" for lead in wordset("has with puts") for whose in ("his", "her")
}  # fmt: skip
SHOWN_AS |= {"bouquet of flowers": "bouquet", "bouquets of flowers": "bouquets", "bed of flowers": "flower bed"}
SHOWN_AS |= {f"{pull} up {way}": "stopped at" for pull in wordset("pulls pulling pulled") for way in ("to", "at")}
COURT_OF_BALL = {"tennis ball": "tennis court"}
OCCASIONS = wordset("game match")  # after "at" or "during", they say only when
OF_PEOPLE = wordset("group queue")  # with no "of"
OF_CHILDREN = wordset("class")  # where it does something, or something is done for it
ONTO_ANOTHER, NOT_UNDER_ONESELF = wordset("over onto across"), wordset("paw tail nose head foot toe lap")
HOMES, INDOORS = wordset("home"), "room"  # to be at home is to be in a room
WORN_WHEN_COLOURED = {"top": "shirt", "tops": "shirts", "trunks": "shorts"}  # "in a pink top"
CLOTHES = "clothes"  # what a man "in black" wears
COLOUR = wordset("color colour")  # "the car is a red colour"
COLOURS, COLOURFUL = wordset("colors colours"), "colourful"
VARIOUS = wordset("different various many all assorted several multiple bright varying")
UNTOLD = wordset("something")  # it is there, and the text does not say what it is
ANYTHING = wordset("thing object")  # "the cup is the smallest thing"
VAGUE = wordset("toy present gift prize")  # "my toy is a robot" tells what it is
HANDS = "hands"  # to hold hands is to be side by side
AIR = wordset("air midair mid_air")
EVENTS = wordset("game match hunt trip practice")  # a "baseball game" is no baseball
# Where "a baseball game" is.
GROUNDS = {sport: f"{sport} field" for sport in ("baseball", "soccer", "football", "rugby", "cricket")}
GROUNDS |= {sport: f"{sport} court" for sport in ("tennis", "basketball")}
FEATS = wordset("trick stunt jump")  # "a skateboard trick" is no skateboard
TOY, MODELLED_IN = "toy", wordset("paper cardboard")  # a boat of these is a toy
ITEMS = wordset("item product")  # "food items" are food
AREAS = wordset("area space interior setting")  # a "desk area" is a desk
WAIT = "wait"
WAITED_FOR_AT = {"bus": "at bus stop", "train": "on platform", "plane": "at airport", "flight": "at airport"}
WAITED_FOR_AT |= dict.fromkeys(("meal", "food", "dinner", "lunch", "breakfast"), "at table")
STOPS = wordset("stop station platform airport table")
SINGULAR_WHEN_BARE = wordset("fish")  # unlike bare "sheep"
# With a count or "of", the word is the plural of another noun: "two glasses" are to drink from.
SINGULAR_WHEN_COUNTED = {"glasses": "glass"}
# On a vehicle, these stay things of their own.
LOOSE_ON_VEHICLES = wordset("basket")
# Places that a description calls "the sky", never "a sky".
DEFINITE_PLACES = wordset("sky grass sand snow dirt water ground floor sea woods air ice")
OPEN_GROUND = "grass"  # what lies under weather that is all that a text tells of
THROWN = "sports ball"  # over a wall, it is in flight and not hung there
FREE_WALL = "garden wall"
PUT_UP = wordset("build")  # such a wall stands free too
ROOM_WALLS = wordset("wall")  # a picture on one is a thing, and not the picture to be made

# What a person or animal "in" or "on" one of these is really doing.
REFLECTED = "reflected in"
_USED_WITH_ON = {"phone": "talking on", "laptop": "working on", "computer": "working on"}
_CONSOLES = wordset("console wii xbox playstation nintendo")
_RIDERS = wordset("rider racer biker")
_MOUNTS = {
    "jockey": "horse", "equestrian": "horse", "horseback": "horse", "motorcyclist": "motorcycle", "dirt": "dirt bike",
    "motocross": "dirt bike", "bmx": "bicycle", "kayaker": "kayak", "canoeist": "canoe",
}  # fmt: skip
_LONG = 2.2  # times as wide as it is high
QUERY_FILLERS = frozenset({"a", "an", "the", "and", "with", "of", "in"})  # a search for assets ignores them


def _names(noun: Noun) -> set[str]:
    return {noun.word, *noun.broader}


def use_of_device(noun: Noun) -> str:
    """The verb for being "on" a phone or a laptop; "" for any other noun."""
    return next((verb for device, verb in _USED_WITH_ON.items() if device in _names(noun)), "")


def use_at_the_ear(noun: Noun) -> str:
    """The verb for holding it to one's ear; "" if nobody would."""
    if is_spoken_on(noun):
        return use_of_device(noun)
    return "" if _names(noun).isdisjoint(wordset("shell seashell watch radio")) else "holding to ear"


def lights_up(noun: Noun) -> bool:
    """Whether to be "on" is for it to shine."""
    return not _names(noun).isdisjoint(
        wordset("lamp light candle lantern torch flashlight bulb tv television laptop monitor screen fire")
    )


def runs_when_on(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(wordset("tap faucet"))


def is_long(noun: Noun) -> bool:
    """Whether it is thought of as long or short, and not as tall or short."""
    return noun.width > _LONG * noun.height or not _names(noun).isdisjoint(wordset("pencil crayon pen stick rope"))


def lives_out_of_doors(noun: Noun) -> bool:
    """Whether a wall that it is by must be a garden's or a field's."""
    return noun.kind in ("animal", "plant") and "floor" not in noun.places and "indoor" not in noun.traits


def is_bed(noun: Noun) -> bool:
    return noun.category == "bed"


def is_a_flight(noun: Noun) -> bool:
    """Whether it is stairs. One who is only on them comes down."""
    return not _names(noun).isdisjoint(wordset("stairs staircase step"))


def is_climbed(noun: Noun) -> bool:
    """Whether to go "up" it is to climb it."""
    return not _names(noun).isdisjoint(wordset("tree ladder pole rope wall fence"))


def bears_another(part: str) -> bool:
    """Whether someone can be carried, or sit, on this part of a body."""
    return part in wordset("lap knee shoulder back arm")


def is_a_lost_spot(spot: str, thing: Noun, there: Noun) -> bool:
    """Whether to be on the thing looks plainly unlike being at this spot of it. One who sits is on the edge anyway."""
    if spot == "top":
        return not _names(thing).isdisjoint(wordset("stairs staircase ladder"))
    if thing.kind == "setting":
        return spot == "corner" and "indoor" in thing.traits
    return spot in ("edge", "corner") and thing.kind == "furniture" and there.kind != "person"


def is_notice(word: str) -> bool:
    """Whether it may say anything, even "no parking"."""
    return word.endswith(("sign", "notice"))


def is_made_of_oddments(noun: Noun) -> bool:
    """Whether it comes with a carrot for a nose, or sticks for arms."""
    return "snowman" in _names(noun)


def is_a_character(noun: Noun) -> bool:
    """Whether a lifeless thing may be "he" or "she"."""
    return not _names(noun).isdisjoint(wordset("snowman gingerbread_man teddy teddy_bear doll robot scarecrow"))


def is_draped(noun: Noun) -> bool:
    """Whether what it is put "over" is covered by it."""
    return not _names(noun).isdisjoint(wordset("blanket towel cloth sheet quilt tablecloth coat rug"))


def is_netted(animal: Noun) -> bool:
    """Whether one who catches it does so with a net, and is not left holding it."""
    return "flies" in animal.traits and "insect" in _names(animal)


def is_a_plate(noun: Noun) -> bool:
    return "plate" in _names(noun)


def is_mirror(noun: Noun) -> bool:
    return "mirror" in _names(noun)


def is_leash(noun: Noun) -> bool:
    return "leash" in _names(noun)


def is_spoken_on(noun: Noun) -> bool:
    """Whether "on" it, after an object, tells of the person: "reading the news on a phone"."""
    return noun.category == "cell phone"


def is_strapped_on(noun: Noun) -> bool:
    """Whether to be "in" it is to stand on it."""
    return noun.category in ("skis", "snowboard")


def is_worn_in_pairs(noun: Noun) -> bool:
    return noun.kind == "clothing" or noun.category == "skis"


def comes_in_twos(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(wordset("shoe boot slipper sock sandal skate glove mitten earring"))


def is_hollow_garment(noun: Noun) -> bool:
    """Whether an animal that is "in" one is inside it."""
    return not _names(noun).isdisjoint(wordset("shoe boot slipper sock hat"))


def is_boat(noun: Noun) -> bool:
    return noun.category == "boat"


def closes(part: Noun, whole: Noun) -> bool:
    """Whether the whole is open or closed when this part of it is, as a box is with its lid."""
    is_cover = part.word.split()[-1] in ("lid", "door")
    return is_cover and (whole.kind == "vehicle" or ("container" in whole.traits and whole.kind != "structure"))


def is_vessel(noun: Noun) -> bool:
    """Whether "of" after it names its contents, as in "a bowl of apples"."""
    return noun.is_place or noun.word == "pitcher" or not noun.traits.isdisjoint({"container", "surface"})


def is_made_of(noun: Noun, stuff: str) -> bool:
    """Whether "of" and the stuff add nothing to it, as in "a puddle of water"."""
    return stuff == "water" and (noun.category in WATER or noun.word in ("puddle", "fountain"))


def is_water(noun: Noun) -> bool:
    return noun.category in WATERS


def is_sky(noun: Noun) -> bool:
    return noun.category == "sky"


def encloses(noun: Noun) -> bool:
    """Whether things are "in" this region, and not "on" it."""
    return noun.category in ("sky", "forest", *WATERS)


def way_to_be_at(noun: Noun) -> str:
    """The preposition that "where" stands for after the noun."""
    if noun.is_place:
        return "in" if encloses(noun) else "at"
    return (
        "in"
        if "container" in noun.traits or (noun.kind == "plant" and "surface" not in noun.traits)
        else "on"
        if "surface" in noun.traits or "seat" in noun.traits
        else "by"
    )


def comes_in_one_colour(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(wordset("fruit vegetable flower balloon crayon pencil bead block button"))


def is_optical(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(wordset("binoculars telescope camera magnifying_glass"))


def is_train(noun: Noun) -> bool:
    return noun.category == "train" and noun.kind == "vehicle"


def is_track(noun: Noun) -> bool:
    return "track" in (*_names(noun), *noun.synonyms) and not noun.is_place


def is_sat_before(noun: Noun) -> bool:
    """Whether to be "in front of" it is to have it before one, and not to hide it."""
    return noun.kind == "food" or not _names(noun).isdisjoint(wordset("plate bowl laptop computer"))


def is_drink(noun: Noun) -> bool:
    return "drink" in _names(noun)


def look_meant_by(adjective: str, noun: Noun) -> str:
    """The look that shows the adjective on such a thing: hot tea is steaming. Most show as they are."""
    return (
        "steaming"
        if adjective == "hot" and not _names(noun).isdisjoint(wordset("drink soup stew porridge"))
        else adjective
    )


def is_poured(noun: Noun) -> bool:
    """Whether "a little" of it is an amount, and not a size."""
    return is_drink(noun) or noun.word == "water" or (noun.kind == "food" and "mass" in noun.traits)


def way_to_consume(food: Noun) -> str:
    return "drinking" if is_drink(food) else "eating"


def is_lookout(noun: Noun) -> bool:
    """Whether one who watches "from" it is on it or in it."""
    return "seat" in noun.traits or noun.kind in ("plant", "vehicle") or not _names(noun).isdisjoint({"nest", "bridge"})


def stands_on_the_floor(noun: Noun) -> bool:
    """Whether it is furniture or a large appliance."""
    return noun.places == ("floor",) and (noun.kind == "furniture" or "appliance" in noun.broader)


def is_for_gaming(noun: Noun) -> bool:
    words = {*_names(noun), *noun.word.split()}
    return not words.isdisjoint(_CONSOLES) and "handheld" not in noun.traits


def is_served_in(food: Noun, vessel: Noun) -> bool:
    """Whether it suits the vessel. A drink is not served on a plate, nor bread in a wine glass."""
    if food.kind != "food":
        return True
    is_for_drinks = not _names(vessel).isdisjoint(wordset("cup wine_glass bottle"))
    is_flat = {"surface", "handheld"} <= vessel.traits and not is_a_carrier(vessel)
    return is_drink(food) if is_for_drinks else not (is_drink(food) and is_flat)


def is_among(being: Noun, other: Noun) -> bool:
    """Whether to be "in" several of them is to be among them: a flock, or plants too small to hold it."""
    return other.is_animate or (being.is_animate and other.kind == "plant" and other.size < being.size / 2)


def is_ear(noun: Noun) -> bool:
    return noun.word in ("ear", "head")


def is_by_a_television(noun: Noun) -> bool:
    """Whether a game that is played with it, or there, is a video game."""
    return is_for_gaming(noun) or not _names(noun).isdisjoint(wordset("tv television remote controller"))


def is_a_tool(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(wordset("tool utensil cutlery pen pencil crayon brush"))


def is_long_tool(noun: Noun) -> bool:
    return not _names(noun).isdisjoint(wordset("sports_equipment tool stick"))


def mount_of(person: Noun) -> str:
    """What such a person is always on: a horse for a jockey, a bike for a "bike rider"; "" for most."""
    first, _, last = person.word.rpartition(" ")
    first = _MOUNTS.get(first, first)
    is_told = last in _RIDERS and "rideable" in lexicon.noun(first).traits
    return first if is_told else _MOUNTS.get(person.word, "")


def is_no_footing(thing: Noun, being: Noun) -> bool:
    """Whether it is tableware or food, which a person is "on" only by a misreading."""
    is_a_dish = thing.kind == "food" or not _names(thing).isdisjoint(wordset("plate bowl tray pan napkin fork"))
    return being.kind == "person" and is_a_dish


def comes_in_bunches(noun: Noun) -> bool:
    return noun.kind == "plant" or not _names(noun).isdisjoint(wordset("banana grape carrot cherry balloon key"))


def is_carried_dish(noun: Noun) -> bool:
    return noun.kind == "thing" and {"container", "handheld"} <= noun.traits


def is_laid_on_a_table(noun: Noun) -> bool:
    return noun.places[0] == TABLE_TOP and noun.kind in ("food", "thing") and not is_spoken_on(noun)


def names_a_console(words: str) -> bool:
    return not _CONSOLES.isdisjoint(words.split())


FLAWS = wordset("hole crack tear rip dent stain")  # they are in what is named next, whoever makes them
UNDERFOOT = wordset("floor ground")  # what is thrown on these ends there


def is_a_player(noun: Noun) -> bool:
    return "player" in _names(noun)
