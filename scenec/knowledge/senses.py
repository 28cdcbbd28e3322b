"""Nouns with a second sense, and what in a scene points to it."""

from typing import NamedTuple

from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset


class Sense(NamedTuple):
    """A compound that names a word's other sense, and what points to it."""

    compound: str
    anywhere: frozenset[str] = frozenset()  # nouns, kinds or categories in the scene
    related: frozenset[str] = frozenset()  # the same among the things it is related to
    said: frozenset[str] = frozenset()  # its attributes and relations
    unless: frozenset[str] = frozenset()  # in the scene
    done_by_people: frozenset[str] = frozenset()  # what a person does to it
    object_of: frozenset[str] = frozenset()  # relations in which something stands to it
    worn_is_other: bool = False  # it is not this sense if someone has it on
    takes_both: bool = False  # of `anywhere` and `object_of`, where either would otherwise do
    is_several: bool = False  # the compound is some of them together, and is not for one or for a number
    is_plural: bool = False  # the word is the plural of the compound


_DISHES = wordset("plate bowl pan tray oven sandwich pizza salad rice vegetable broccoli pot pasta")
_FROM_OUTSIDE = wordset("in_front_of behind beside near left_of right_of above between walking_to")
_ON_THE_HIGH_STREET = wordset("shop store bank bakery library cafe restaurant supermarket cinema museum pharmacy")
_COOKED = wordset("cooked grilled fried roasted roast baked sliced")
_TOYS = ("car", "train", "truck", "plane", "boat")
_EATEN = wordset("eating cooking cutting serving frying roasting")
_BASEBALL = wordset("ballplayer baseball_player baseball bat baseball_bat playing_field")
_SHAPES = wordset("circle oval triangle rectangle pentagon hexagon heart cube sphere cone cylinder pyramid")
_WILDLIFE = wordset("elephant giraffe zebra hippopotamus rhinoceros antelope lion buffalo cow horse bear")
_TAKEN_UP = wordset("holding giving taking bringing throwing putting picking_up dropping pouring grinding scattering")
_PAINTS = wordset("red blue green orange purple pink black brown")  # of which no star in the sky is
SENSES = {
    "pool": [Sense("waterhole", related=_WILDLIFE), Sense("waterhole", _WILDLIFE, unless=wordset("person"))],
    "area": [Sense("enclosure", said=wordset("enclosed fenced fenced_in gated"), unless=wordset("person dog"))],
    "track": [Sense("racetrack", wordset("race_car motorcycle car horse greyhound bicycle"), unless=wordset("train")),
              Sense("running track", wordset("runner athlete hurdle"), unless=wordset("train snow"))],
    "brush": [Sense("bush", wordset("giraffe zebra elephant bear deer field lake forest"), unless=wordset("person"),
                    object_of=wordset("running_through walking_through through"))],
    "basket": [Sense("basketball hoop", wordset("player basketball"), unless=wordset("food"))],
    "desert": [Sense("dessert", wordset("plate fork spoon bowl food table"), unless=wordset("camel cactus sand"))],
    "pole": [Sense("ski pole", wordset("skier skis")), Sense("ski pole", wordset("snow"), takes_both=True,
                                                             done_by_people=wordset("holding has"))],
    "cart": [Sense("shopping cart", wordset("shop supermarket groceries"), unless=wordset("horse donkey"))],
    "box": [Sense("pizza box", related=wordset("pizza"))],
    "pitch": [Sense("baseball", done_by_people=wordset("throwing catching delivering hitting swinging_at awaiting"))],
    **{word: [Sense("desk", frozenset({word}))] for word in ("workstation", "computer workstation", "work station")},
    "junk": [Sense("trash", wordset("junk"), unless=wordset("water sea lake river harbor"))],
    **{word: [Sense("runway", wordset("airplane plane"))] for word in ("asphalt", "concrete", "pavement")},
    "base": [Sense("home plate", _BASEBALL)],
    "umbrella": [Sense("beach umbrella", wordset("chair table towel"), unless=wordset("person room")),
                 Sense("beach umbrella", wordset("sand"), object_of=wordset("under"), takes_both=True)],
    "cone": [Sense("ice cream cone", wordset("ice_cream"), done_by_people=wordset("eating licking")),
             Sense("traffic cone", wordset("vehicle car road skateboard athlete playing_field"),
                   unless=_SHAPES - {"cone"})],
    "square": [Sense("square shape", _SHAPES, said=_PAINTS | {"yellow", "white", "gray"}),
               Sense("square shape", wordset("square"), unless=wordset("person animal vehicle structure plant bench"))],
    "star": [Sense("star shape", _SHAPES | {"square"}, wordset("furniture container"), _PAINTS, wordset("sky moon"))],
    "pitcher": [Sense("water pitcher", wordset("furniture food cup kitchen bottle"), wordset("water plant"),
                      wordset("glass ceramic plastic metal silver full empty"), _BASEBALL - {"ballplayer"})],
    "glasses": [Sense("glass", wordset("drink jug bottle plate cup"), wordset("water tray"), wordset("empty full"),
                      worn_is_other=True, is_plural=True)],
    "glass": [Sense("wine glass", related=wordset("wine champagne"))],
    "chicken": [Sense("cooked chicken", related=_DISHES, said=_COOKED, done_by_people=_EATEN)],
    "turkey": [Sense("cooked turkey", related=_DISHES, said=_COOKED, done_by_people=_EATEN)],
    "fish": [Sense("cooked fish", related=_DISHES - {"bowl"}, said=_COOKED, done_by_people=_EATEN)],
    "chest": [Sense("treasure chest", wordset("pirate treasure coin"), said=wordset("open closed wooden"))],
    **{toy: [Sense(f"toy {toy}", done_by_people=wordset("playing_with"))] for toy in _TOYS},
    "surface": [Sense("table", wordset("food thing"), unless=wordset("person animal vehicle structure"))],
    "phone": [Sense("cell phone", related=wordset("person"), unless=wordset("cord booth"))],
    "wagon": [Sense("cart", related=wordset("horse ox donkey pony"))],
    "light": [Sense("traffic light", said=wordset("red green"), unless=wordset("room furniture tree"))],
    "lamp": [Sense("street lamp", wordset("road pavement park"), unless=wordset("room table desk bicycle"))],
    "towel": [Sense("beach towel", wordset("sand beach_umbrella pool sea"), object_of=wordset("on"), takes_both=True)],
    "coast": [Sense("coast road", wordset("car truck bus motorcycle"))],
    "camper": [Sense("caravan", wordset("road vehicle"), said=wordset("parked"), unless=wordset("campfire fire"))],
    "zebra crossing": [Sense("crosswalk", wordset("person animal vehicle"))],
    "mouse": [Sense("field mouse", related=wordset("cage cheese cat hole nest trap"))],
    "wood": [Sense("forest", object_of=wordset("in through walking_to running_through walking_through"),
                   unless=wordset("nail screw hammer"))],
    "wheat": [Sense("grain", related=wordset("container"), object_of=_TAKEN_UP | {"eating", "pecking"})],
    "clay": [Sense("modelling clay", object_of=_TAKEN_UP | wordset("modeling modelling shaping rolling playing_with"))],
    "straw": [Sense("hay", wordset("barn stable farm"), wordset("animal"), unless=wordset("drink cup glass"))],
    "snow": [Sense("snowball", object_of=wordset("holding throwing"))],
    "ice": [Sense("ice cube", related=wordset("drink cup glass jug"), object_of=_TAKEN_UP)],
    "nail": [Sense("fingernail", related=wordset("finger hand"), done_by_people=wordset("painting biting cutting"))],
    "palm": [Sense("hand", related=wordset("person"))],
    "pen": [Sense("paddock", related=wordset("horse zebra giraffe elephant")),
            Sense("animal pen", related=wordset("livestock cow sheep pig goat chicken"))],
    "trunk": [Sense("tree trunk", wordset("tree forest"), wordset("animal"), unless=wordset("elephant")),
              Sense("car trunk", related=wordset("vehicle")),
              Sense("treasure chest", wordset("toy clothing room furniture pirate"), said=wordset("open closed wooden"),
                    unless=wordset("elephant")),
              Sense("treasure chest", object_of=wordset("in"), unless=wordset("elephant"))],
    "board": [Sense("surf board", wordset("surfer wave sea")), Sense("snow board", wordset("snowboarder snow")),
              Sense("blackboard", wordset("teacher classroom school chalk student"),
                    said=wordset("writing_on drawing_on")),
              Sense("skate board", wordset("skateboarder ramp"))],
    "case": [Sense("suitcase", object_of=wordset("in packing opening carrying"), unless=wordset("shop bakery food"))],
    "scooter": [Sense("kick scooter", related=wordset("child boy girl toddler"))],
    "school": [Sense("school building", object_of=_FROM_OUTSIDE)],
    "hospital": [Sense("hospital building", object_of=_FROM_OUTSIDE)],
    "shop": [Sense("shop building", object_of=_FROM_OUTSIDE)],
    "store": [Sense("shop building", object_of=_FROM_OUTSIDE)],
    "football": [Sense("soccer ball", wordset("goal"), done_by_people=wordset("kicking playing dribbling heading"),
                       unless=wordset("helmet quarterback"))],
    "letter": [Sense("envelope", wordset("doormat mailbox postbox postman mailman stamp parcel"),
                     done_by_people=wordset("posting mailing sending delivering opening giving holding carrying")),
               Sense("paper", done_by_people=wordset("writing reading")),
               Sense("envelope", wordset("book table desk mat"), unless=wordset("sign person block"))],
    "ball": [Sense("yarn", said=wordset("wool woollen woolen yarn")),
             Sense("tennis ball", wordset("tennis_player tennis_court tennis_racket"), unless=wordset("dog")),
             Sense("soccer ball", wordset("soccer_player soccer_field footballer goalkeeper")),
             Sense("baseball", wordset("baseball_player baseball_field batter"))],
    "flower": [Sense("bouquet", done_by_people=wordset("giving offering bringing buying"), is_several=True)],
    "fire": [Sense("fireplace", related=wordset("fireplace")),
             Sense("fireplace", wordset("armchair sofa rug room rocking_chair cat slipper basket"),
                   unless=wordset("tent forest campsite beach garden firefighter fireman log building"))],
    "line": [Sense("washing line", related=wordset("clothing towel sheet"), said=wordset("washing"))],
    "picture": [Sense("paper", done_by_people=wordset("drawing colouring coloring sketching"))],
    "stick": [Sense("walking stick", done_by_people=wordset("walking_with leaning_on"))],
    "sink": [
        Sense("kitchen sink", wordset("kitchen plate dish cup pan pot utensil"), related=wordset("food"),
              unless=wordset("bathroom toothbrush toothpaste razor"))
    ],
    "bottle": [Sense("baby bottle", related=wordset("baby lamb calf piglet"))],
    "counter": [Sense("shop counter", wordset("shopkeeper cashier customer"))],
    "chip": [Sense("french fry", wordset("fish hamburger sausage ketchup steak"))],
    "boot": [Sense("car trunk", related=wordset("car"))],
    "tank": [Sense("aquarium", wordset("fish goldfish turtle"))],
    "bowl": [Sense("fishbowl", related=wordset("goldfish"))],
    "glove": [Sense("baseball glove", _BASEBALL)],
    "field": [Sense("mud", said=wordset("muddy")),
              Sense("sports field", wordset("player umpire")),
              Sense("paddock", said=wordset("fenced fenced_in"))],
    "plate": [Sense("home plate", wordset("ballplayer umpire"))],
    "water": [Sense("drinking water", related=wordset("container pitcher"),
                    done_by_people=wordset("drinking pouring giving bringing holding fetching sipping spilling "
                                           "boiling carrying collecting sprinkling")),
              Sense("drinking water", wordset("sink faucet toilet bathtub kitchen bathroom")),
              Sense("drinking water", wordset("bowl dish trough bucket"), object_of=wordset("drinking lapping"),
                    takes_both=True)],
}  # fmt: skip
# Words that may name a being. Here `anywhere` and `unless` are words of the text, and no `anywhere` means always.
BEINGS = {
    "mouse": Sense("field mouse", unless=wordset(
        "computer keyboard laptop monitor desk desktop screen pc mousepad pad office wireless optical usb click remote "
        "phone tv printer cord"
    )),
    "bat": Sense("fruit bat", wordset("cave moon night sky fly hang sleep asleep wing owl upside eat spider branch "
                                      "animal roof"),
                 unless=wordset("baseball ball cricket swing player hit glove batter")),
    "crane": Sense("heron", wordset("river lake pond water bird fish fly nest wing beak marsh"),
                   unless=wordset("lift build building truck ship dock construction")),
}  # fmt: skip
# What a description calls the thing, so that it is not read as the being.
PLAIN_NAMES = {"mouse": "computer mouse", "bat": "baseball bat"}


def building_of(place: Noun) -> str:
    """Return the noun for the outside of a place in a street; "" if it is no such place."""
    named = (sense.compound for sense in SENSES.get(place.word, ()) if sense.object_of == _FROM_OUTSIDE)
    is_a_shop = not _ON_THE_HIGH_STREET.isdisjoint((place.word, *place.broader)) and place.kind != "structure"
    return next(named, "shop building" * is_a_shop)


def is_seen_from_the_street(part: Noun) -> bool:
    """Return whether it is a part that only the outside of a building has."""
    return part.word in ("roof", "rooftop", "chimney")


def is_seen_from_outside(word: str) -> bool:
    """Return whether the word for a place also names its building."""
    return any(sense.object_of == _FROM_OUTSIDE for sense in SENSES.get(word, ()))
