"""The words under which the table of animals' actions is asked for what a scene says in other ways."""

from __future__ import annotations

from collections.abc import Collection

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.poses import FLYING, LYING, SITTING, STANDING, SWIMMING
from scenec.knowledge.relation_kinds import RelationKind
from scenec.knowledge.relation_names import AGAINST, BESIDE
from scenec.knowledge.wordlists import wordmap, wordset

YOUNG, FURRY, OVER = "young", "furry", "over"
RIDING, FEEDING, SERVED_IN, HAS = "riding", "feeding", "in", "has"
FED_FROM = wordset("eating_from feeding_from drinking_from eating_out_of drinking_out_of")
WATER, ABSENT, REGION = "water", "absent", "region"  # what a row's `nouns` may say of the other
NURSING, SUCKLING = "nursing", FED_FROM | wordset("suckling_from nursing_from suckling_on")
RUBBING, TOUCHING = "rubbing", (BESIDE, AGAINST)
DONE_TO_THE_WHOLE = wordset("licking kissing nuzzling sniffing rubbing_against scratching biting nipping pawing")
LOOKING_OUT = wordset(
    "looking_out_of peeking_out_of peeping_out_of peering_out_of peeking_from peeping_from looking_from poking_out_of "
    "leaning_out_of"
)
BALANCED_ON = wordmap(balancing_on_nose="nose muzzle trunk beak", balancing_on_head="head")
CONCEALED = wordset("hiding peeping peeking peering sheltering lurking")  # true of one in, under or behind a thing
HIDING_IN, GRASS = "hiding in", "grass"
# What a companion does, by what its owner is doing.
KEEPING_UP = wordmap(racing_with="running jogging cycling skating", accompanying="walking strolling hiking")
WHITHER_AND_WHENCE = wordset("to from out_of off")  # to carry a thing shows these of it, for one who is near them
FEEDING_ON, FED_ON = wordset("feeding grazing nibbling munching chewing feasting browsing"), "feeding on"
PUTTING, HEADS = wordset("resting putting laying leaning sticking poking"), wordset("head chin nose snout neck")
EATING_FROM = "eating from"
SHAKING, SHAKING_OFF, WET = "shaking", "shaking off", "wet"
EMERGING = wordset("coming_out_of walking_out_of running_out_of emerging_from climbing_out_of getting_out_of")
OPEN_WATER, LEAPING = wordset("water sea ocean"), wordset("jumping leaping splashing floating")
SPRAYING = wordset("spraying squirting splashing")
JUMPING_INTO, _LEAPT_INTO = "jumping into", wordset("box basket bathtub suitcase")
OF_THE_MOUTH = wordset("sleeping asleep eating drinking barking playing singing")
JUMPING_AT = "jumping up at"
BY_AN_ANIMAL = "by an animal"  # after a verb of `undergoes`
DRINKING = wordset("drinking drinking_from drinking_out_of drinking_at lapping sipping")
EATING = wordset("eating nibbling drinking")
# Whatever an animal in good health shows.
ALWAYS_TRUE = wordset("calm cute pretty beautiful friendly adorable happy adult wild lone alive")
# The rig's state that shows a thing that is worn.
STATE_OF_GEAR = {"collar": "collar", "saddle": "saddle", "halter": "halter", "bridle": "halter", "harness": "halter"}
YOUNG_SIZE = 0.55  # of a grown one, where the noun gives no size of its own
_LARGEST_PET = 0.75  # metres high
_SITTERS = wordset("dog cat fox wolf bear monkey panda")
_PEEPERS = wordset("rat field_mouse squirrel hamster")  # on all fours, only their backs would show
_SITTING_UP = "sitting up"
_BARE = wordset("frog reptile hippo hippopotamus elephant pig")
_HOOFED = wordset("horse donkey zebra cow bull buffalo camel sheep goat deer moose impala giraffe")
_CARRIAGES = {"owl": 62.0, "parrot": 45.0, "eagle": 42.0, "hawk": 42.0}
# The word for a young one, and the animals besides its usual parent whose young it may be.
_YOUNG_OF = {
    "cub": wordset("lion lioness tiger leopard cheetah jaguar fox wolf panda polar_bear otter badger hyena"),
    "calf": wordset("elephant giraffe whale dolphin camel hippo rhinoceros moose buffalo reindeer"),
    "pup": wordset("seal sea_lion wolf fox otter"),
    "chick": wordset("penguin owl eagle flamingo parrot swan gull ostrich"),
}
# Who takes what in its mouth or paws, when it is only said to have it.
_TAKEN_UP = (
    (wordset("dog"), wordset("ball stick frisbee toy bone slipper newspaper teddy_bear")),
    (wordset("squirrel rat field_mouse hamster monkey panda"), wordset("nut acorn banana bamboo seed berry")),
    (wordset("bird"), wordset("worm twig")),
)
_CYCLES, _CYCLING = wordset("bicycle tricycle motorcycle"), "cycling"
DRIVING, JUMPING_OVER, JUMPING_ONTO = "driving", "jumping over", "jumping onto"
THROWING, CATCHING = wordset("throwing tossing"), wordset("catching jumping_for")
# The verb that each of these comes to, for one who is by another.
AIMED_AT_CREATURES = {word: f"{word} at" for word in ("roaring", "barking", "growling", "hissing")}
AIMED_AT_CREATURES[RUBBING] = "rubbing against"
AIMED_AT_THINGS = {"pulling": "pulling at", "tugging": "tugging at"}
_LEAPT_ONTO = wordset("table desk chair stool bench counter box crate stump log")
_HIGHEST_LEAP = 2.5  # times its own length
_EGG_LAYERS = wordset("bird reptile fish insect frog")
_COMPANIONS = wordset("dog cat horse donkey sheep goat")
_WINGED = wordset("bee wasp fly mosquito butterfly moth dragonfly")
_SMALLEST_BROWSER = 0.5  # of the height of its food
_GARMENTS, USUAL_GARMENT_COLOUR = wordset("coat jacket sweater shirt vest waistcoat hoodie"), "red"
_OVERHANG, _SMALLEST_IN_A_STORY = 1.8, 0.25  # widths of the seat; of its own size
_GIRTHS = (wordset("fat plump chubby tubby obese overweight stout"), 1.0), (wordset("thin skinny scrawny lean"), -0.3)
_SHAGGY, _SHAG = wordset("shaggy fluffy hairy long-haired"), 2.4
_HURDLES = wordset("fence gate hedge hurdle log barrier garden_wall")
REARING, _LEG = "rearing", "leg"
_NEST = "nest"
_LAIN_ON = wordset("bed mat rug carpet blanket cushion pillow")


def is_young(noun: Noun, looks: Collection[str]) -> bool:
    return YOUNG in (*noun.implies, *looks)


def is_bare(noun: Noun) -> bool:
    return not _BARE.isdisjoint(names_of(noun))


def names_of(noun: Noun) -> tuple[str, ...]:
    """All by which a row's `instead` may know it."""
    names = noun.word, *noun.synonyms, noun.category, *noun.broader, noun.kind
    return names if _HOOFED.isdisjoint(names) else (*names, "hoofed")


def carriage_of(noun: Noun) -> float:
    """The degrees by which it holds its trunk more upright than most birds do."""
    return next((_CARRIAGES[name] for name in names_of(noun) if name in _CARRIAGES), 0.0)


def parent_of(young: str, company: Collection[Noun]) -> str | None:
    """The noun of the one in this company whose young it is, unless its usual parent is there."""
    kind, _, word = young.rpartition(" ")
    if kind:  # "lion cub"
        return kind if word in _YOUNG_OF and lexicon.noun(kind).kind == "animal" else None
    usual = lexicon.noun(young).broader[:1]
    parents = [noun.word for noun in company if noun.word in _YOUNG_OF.get(young, ())]
    return None if any(noun.word in usual for noun in company) else next(iter(parents), None)


def is_suckled_by(young: Noun, looks: Collection[str], mother: Noun) -> bool:
    is_hers = not {mother.word, *mother.broader[:1]}.isdisjoint((young.word, *young.broader[:1]))
    return is_hers and is_young(young, looks) and _EGG_LAYERS.isdisjoint(names_of(mother))


def is_always_winged(noun: Noun) -> bool:
    """Whether any picture of it will do for one that flies, as a bee's will and a perched bird's will not."""
    return not _WINGED.isdisjoint(names_of(noun))


def is_fodder(food: Noun, animal: Noun) -> bool:
    """Whether it could eat that from the ground."""
    return food.kind in ("food", "plant") and animal.height > _SMALLEST_BROWSER * food.height


def is_a_garment(noun: Noun) -> bool:
    return not _GARMENTS.isdisjoint(names_of(noun))


def share_to_fit(animal: Noun, seat: Noun) -> float:
    """The share of its size at which it can use a piece of furniture, as a bear does a chair in a story."""
    if seat.kind != "furniture" or animal.height < _LARGEST_PET:
        return 1.0
    return min(max(_OVERHANG * seat.width / animal.width, _SMALLEST_IN_A_STORY), 1.0)


def girth_of(looks: Collection[str]) -> float:
    """1 if these words make it fat, and less than 0 if they make it thin."""
    return next((girth for words, girth in _GIRTHS if not words.isdisjoint(looks)), 0.0)


def shag_of(looks: Collection[str]) -> float:
    """How many times as long as usual its hair is."""
    return 1.0 if _SHAGGY.isdisjoint(looks) else _SHAG


def is_a_hurdle(noun: Noun) -> bool:
    return not _HURDLES.isdisjoint(names_of(noun))


def is_up_on(animal: Noun, part: str) -> bool:
    return part == _LEG and _EGG_LAYERS.isdisjoint(names_of(animal))


def way_of_laying_head(kind: str, is_over: bool) -> str | None:
    """The verb for one whose head is on or over something of that kind."""
    if kind in ("animal", "person"):
        return "nuzzling"
    return "looking over" if is_over and kind == "structure" else None


def keeps_up(pet: Noun) -> bool:
    return not _COMPANIONS.isdisjoint(names_of(pet))


def takes_up(animal: Noun, thing: Noun) -> bool:
    names = names_of(animal), names_of(thing)
    return any(not who.isdisjoint(names[0]) and not what.isdisjoint(names[1]) for who, what in _TAKEN_UP)


def way_of_leaping(animal: Noun, thing: Noun, relation: RelationKind) -> str | None:
    """The verb for one that is jumping, and is above, on or in the thing. None if it only bounces, or is aloft."""
    if thing.height > _HIGHEST_LEAP * max(animal.width, animal.height) or thing.traits & {"flies", "sky"}:
        return None
    if relation.encloses:
        return None if _LEAPT_INTO.isdisjoint(names_of(thing)) else JUMPING_INTO
    return JUMPING_OVER if relation.lifts else JUMPING_ONTO if not _LEAPT_ONTO.isdisjoint(names_of(thing)) else None


def usual_pose(noun: Noun, stance: str, support: Noun | None) -> str:
    """What it does there when nothing is said."""
    if stance == "air":
        return FLYING
    if stance == "water":
        return SWIMMING if noun.height < _LARGEST_PET or noun.traits & {"floats", "swims"} else STANDING
    if stance == RIDING and support and not _CYCLES.isdisjoint(names_of(support)):
        return _CYCLING
    if stance == "in" and support and support.height > noun.height and not _PEEPERS.isdisjoint(names_of(noun)):
        return _SITTING_UP
    if stance == "in" and support and _NEST in names_of(support):
        return SITTING
    if support is None or stance not in ("on", "in", "riding", "under") or _SITTERS.isdisjoint(names_of(noun)):
        return STANDING
    is_low = stance == "under" and support.height < 2.5 * noun.height
    return LYING if is_low or not _LAIN_ON.isdisjoint(names_of(support)) else SITTING
