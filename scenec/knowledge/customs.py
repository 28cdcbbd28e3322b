"""How everyday doings are staged: a sentence says "watching television", and a picture needs the sofa too."""

from __future__ import annotations

from collections.abc import Mapping, Set

from msgspec import Struct, field

from scenec.ir import OptionKey
from scenec.knowledge import relation_names as rel
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

WHO, IT, SEAT = "who", "it", "seat"  # the doer, what it is done to, and what the doer rests on
Fact = tuple[str, str, str]  # each end is one of those, or the noun of a thing that the custom brings


class Custom(Struct, frozen=True):
    """What replaces all that is said between a doer and a thing. With no facts, that stays."""

    verbs: frozenset[str]  # or relations; with none, it is about the thing alone
    things: frozenset[str]
    facts: tuple[Fact, ...]
    doers: frozenset[str] = frozenset({"person"})
    drawn_as: str = ""  # the thing's noun, if another
    doer_as: str = ""  # and the doer's
    shows: frozenset[str] = frozenset()  # looks of the doer that need no more than where it is
    looks: Mapping[str, str] = field(default_factory=dict)  # of the doer, by key
    thing_looks: Mapping[str, str] = field(default_factory=dict)
    facings: Mapping[str, str] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)  # where none is said
    made_of: int = 0  # how many of what it is drawn as make one of it
    seat: str = ""  # brought for one who rests on nothing. Without it, the custom is not for one who has a seat
    when: frozenset[str] = frozenset()  # the doer must have one of these looks
    thing_when: frozenset[str] = frozenset()  # and the thing one of these
    occasion: frozenset[str] = frozenset()  # for a custom with no verbs: someone in the scene must do one of these
    is_anywhere: bool = False  # it is kept though the thing is said to rest on something
    needs_a_seat: bool = False
    seats: frozenset[str] = frozenset()  # the only ones that will do, if not any
    is_for_one_alone: bool = False  # it brings a person, so the scene must have no other
    is_for_groups: bool = False
    is_for_uncounted: bool = False  # a picture with its own number of doers would spoil a count
    is_for_writing: bool = False  # the doer must have a text, which the thing takes over
    pairs_off: bool = False  # each doer has one of the things
    shows_doer: bool = False  # every picture of the thing has the doer in it, so that is not drawn apart
    is_implicit: bool = False  # the new facts show the thing by themselves, so it is not drawn apart
    is_exact: bool = False  # it is not for the kinds of those things, nor of those doers but people
    conditions: Mapping[OptionKey, str] = {}  # such as the time, where none is said
    only_as: str | None = None  # the arrangement of uncounted things, for which one that is `drawn_as` stands
    arranged: str | None = None  # of the things
    setting: str = ""  # where no place is said
    only_in: frozenset[str] = frozenset()  # the scene must name one of these places
    only_with: frozenset[str] = frozenset()  # the scene must have one of these nouns
    unless: frozenset[str] = frozenset()  # nouns in the scene
    uses: frozenset[str] = frozenset()  # the brought things for which one that the scene has will do

    def is_for(self, doer: Noun) -> bool:
        return doer.word in self.doers if self.is_exact and self.doers != {"person"} else is_one_of(doer, self.doers)

    def is_about(self, noun: Noun) -> bool:
        return (
            not self.things.isdisjoint((noun.word, *noun.synonyms)) if self.is_exact else is_one_of(noun, self.things)
        )


_LOOKING_OUT = wordset(
    "looking_out_of looking_out looking_through looking_outside gazing_out_of gazing_out staring_out_of staring_out "
    "peering_out_of peering_through watching_from"
)
_WINDOW, _TELEVISION = wordset("window"), wordset("tv television")
_AT_THE_TELEVISION: tuple[Fact, ...] = (
    (WHO, rel.ON, SEAT),
    (IT, rel.ON, "coffee table"),
    (SEAT, rel.LEFT_OF, "coffee table"),
)
_FACE_TO_FACE = {SEAT: "right", IT: "left"}
_LEANT_ON = wordset("tree house wall roof building shed engine truck barn window shelf")
_CRAWLERS = wordset("frog toad snail insect spider lizard crab mouse slug caterpillar worm")
# The picture of each of these goods is one of its package.
_SOLD_IN = {
    "bag packet": "flour sugar",
    "bottle": "shampoo ketchup lotion medicine perfume glue mustard",
    "tube": "toothpaste glue",
}
_ANYONE = wordset("person animal")
_EXAMINING = wordset("examining checking treating looking_at helping")
_SITTING, _SURPRISED = {"pose": "sitting"}, {"expression": "surprised"}

# In order: one custom may leave a line that a later one takes up.
CUSTOMS = (
    Custom(_LOOKING_OUT, _WINDOW, ((WHO, rel.ON, IT),), wordset("cat bird"), looks=_SITTING,
           facings={WHO: "back"}),
    Custom(_LOOKING_OUT, _WINDOW, ((WHO, rel.NEAR, IT),), wordset("dog"), looks=_SITTING),
    Custom(_LOOKING_OUT, _WINDOW, ((WHO, rel.IN_FRONT_OF, IT),), facings={WHO: "back"}),
    Custom(wordset("knocking_on knocking_at banging_on"), wordset("door"), ((WHO, rel.IN_FRONT_OF, IT),),
           looks={"action": "rapping"}, facings={WHO: "back"}),
    Custom(wordset("breaking smashing"), wordset("thing furniture window"), ((WHO, rel.NEAR, IT),),
           looks=_SURPRISED, thing_looks={"": "broken"}, is_anywhere=True),
    Custom(wordset("breaking smashing"), wordset("thing furniture window"), ((WHO, rel.NEAR, IT),),
           wordset("animal ball"), thing_looks={"": "broken"}, is_anywhere=True),
    Custom(wordset("spilling"), wordset("food"), ((WHO, rel.NEAR, "table"), (IT, rel.ON, "table")),
           looks=_SURPRISED | _SITTING, thing_looks={"": "spilled"}, is_anywhere=True, only_with=wordset("table"),
           uses=wordset("table")),
    Custom(frozenset({rel.ON}), wordset("egg"), ((WHO, rel.IN, "nest"), (IT, rel.IN, "nest")), wordset("bird"),
           uses=wordset("nest"), is_anywhere=True, counts={IT: 3}, thing_looks={"size": "tiny"}),
    Custom(frozenset({rel.IN, rel.ON}), wordset("nest"), (), wordset("chicken duck goose swan"),
           drawn_as="straw nest"),
    Custom(frozenset({rel.ON}), wordset("door gate fence"), (), wordset("sign"), shows_doer=True, is_for_writing=True),
    *(Custom(frozenset({rel.IN}), wordset(packages), (), wordset(goods), drawn_as=goods, shows_doer=True)
      for packages, names in _SOLD_IN.items() for goods in names.split()),
    Custom(frozenset({rel.IN}), wordset("carton box"), (), wordset("egg"), drawn_as="egg box", shows_doer=True,
           is_for_uncounted=True, is_exact=True),
    Custom(frozenset({rel.IN}), wordset("dishwasher"), (), wordset("plate dish"), shows_doer=True,
           is_for_uncounted=True),
    Custom(frozenset({rel.IN}), wordset("refrigerator bag basket shopping_cart cupboard"), (), wordset("milk"),
           is_exact=True, doer_as="milk carton"),
    Custom(frozenset({rel.IN}), wordset("refrigerator bag basket lunch_box cupboard"), (), wordset("juice"),
           doer_as="juice box"),
    Custom(frozenset({rel.IN}), wordset("toaster"), (), wordset("bread"), doer_as="toast", is_exact=True),
    Custom(frozenset({rel.IN}), wordset("frying_pan pan"), (), wordset("egg"), doer_as="fried egg", is_exact=True),
    Custom(frozenset({rel.IN}), wordset("frying_pan pan"), (), wordset("food"),
           shows=wordset("frying cooking sizzling")),
    Custom(frozenset({rel.ON}), wordset("toast"), (), wordset("egg"), doer_as="fried egg", is_exact=True),
    Custom(frozenset({rel.ON}), wordset("plate"), (), wordset("egg"), doer_as="fried egg", is_exact=True,
           only_with=wordset("bacon sausage toast bean ham")),
    Custom(frozenset({rel.IN}), wordset("oven"), (), wordset("food"), shows=wordset("baking cooking roasting")),
    Custom(frozenset({rel.HAS}), wordset("straw"), ((IT, rel.IN, WHO),), wordset("glass cup mug bottle"),
           is_anywhere=True),
    Custom(frozenset(), wordset("knife"), (), is_exact=True, drawn_as="table knife", only_with=wordset("fork")),
    Custom(frozenset(), wordset("desk"), (), is_exact=True, drawn_as="school desk", only_in=wordset("classroom school"),
           unless=wordset("teacher computer laptop")),
    Custom(frozenset({rel.ABOVE}), wordset("table counter desk"), (), wordset("lamp light"), is_exact=True,
           doer_as="hanging lamp"),
    Custom(frozenset({rel.ON}), wordset("hook"), (), wordset("clothing thing"), counts={IT: 1}),
    Custom(frozenset({rel.ABOVE}), wordset("bathtub radiator chair"), ((WHO, rel.ON, IT),), wordset("towel clothing")),
    Custom(wordset("rolling making"), wordset("dough pastry"), ((WHO, "rolling out", IT), (IT, rel.ON, "table")),
           drawn_as="dough", uses=wordset("table")),
    Custom(wordset("playing on"), wordset("hopscotch"), ((WHO, rel.ON, IT),), looks={"action": "hopping"}),
    Custom(wordset("buying"), wordset("ice_cream"), ((WHO, rel.HOLDING, IT),), only_with=wordset("ice_cream_van")),
    Custom(wordset("buying_from"), wordset("ice_cream_van"), ((WHO, rel.NEAR, IT),)),
    Custom(wordset("hanging_from hanging_in spinning on"), wordset("spiderweb"), ((WHO, rel.IN, IT),),
           wordset("spider")),
    Custom(wordset("has holding using with"), wordset("net"), (), drawn_as="hand net",
           only_with=wordset("butterfly fish crab frog tadpole bee")),
    Custom(wordset("weighing"), wordset("food thing"),
           ((WHO, "putting", IT), (IT, rel.ON, "kitchen scale"), ("kitchen scale", rel.ON, "table")),
           counts={IT: 1}, uses=wordset("kitchen_scale table")),
    Custom(wordset("laying"), wordset("brick"), ((WHO, "holding out", IT), (WHO, rel.BESIDE, "brick wall")),
           counts={IT: 1}, setting="building site"),
    Custom(wordset("putting throwing throwing_away dropping picking_up"), wordset("trash"), (), drawn_as="litter"),
    Custom(wordset("cutting trimming"), wordset("hair"), (), setting="salon"),
    Custom(wordset("packing"), wordset("suitcase bag backpack"), (), setting="bedroom"),
    Custom(wordset("taking_out putting_out"), wordset("trash"), ((WHO, "carrying", IT), (WHO, rel.NEAR, "trash can")),
           drawn_as="garbage bag", setting="suburb", unless=wordset("bin can bag")),
    Custom(wordset("delivering"), wordset("envelope letter mail newspaper"),
           ((WHO, "posting", IT),), counts={IT: 1}, setting="suburb", is_for_one_alone=True,
           unless=wordset("house door")),
    Custom(wordset("putting_on"), wordset("clothes"), (), is_exact=True, is_implicit=True, setting="bedroom",
           looks={"action": "getting dressed"}),
    Custom(wordset("picking harvesting"), wordset("strawberry raspberry blackberry blueberry berry tomato bean pea"),
           (), setting="garden"),
    Custom(wordset("playing_with playing spinning twirling"), wordset("hoop hula_hoop"), ((WHO, "hula hooping", IT),),
           is_exact=True),
    Custom(wordset("playing_with playing spinning using"), wordset("yo-yo yo_yo yoyo"), ((WHO, "dangling", IT),)),
    Custom(wordset("playing"), wordset("cricket"), (), looks={"action": "playing cricket"}, is_implicit=True,
           setting="park"),
    Custom(wordset("washing"), wordset("face hair"), (), setting="bathroom", unless=wordset("hairdresser barber")),
    Custom(wordset("washing drying brushing"), wordset("hair"), (), wordset("hairdresser barber"), setting="salon"),
    Custom(wordset("catching"), wordset("bus train tram"), ((WHO, "boarding", IT),), is_exact=True),
    Custom(wordset("emptying"), wordset("trash_can"), (), thing_looks={"size": "tiny"}),
    Custom(wordset("playing"), wordset("marble"), ((WHO, "playing with", IT),), counts={IT: 5}),
    Custom(wordset("building"), wordset("garden_wall brick_wall"),
           ((WHO, "holding out", "brick"), (WHO, rel.BESIDE, IT)), drawn_as="brick wall", setting="building site"),
    Custom(frozenset({rel.IN, rel.ON}), wordset("sandbox"),
           ((WHO, rel.ON, IT), (WHO, "playing with", "bucket")), looks=_SITTING,
           when=wordset("playing"), unless=wordset("bucket spade shovel sandcastle truck toy")),
    Custom(wordset("feeding"), wordset("bird"),
           ((WHO, rel.HOLDING, "worm"), (WHO, rel.LEFT_OF, IT), (WHO, rel.IN, "straw nest")), wordset("bird"),
           only_with=wordset("straw_nest"), is_anywhere=True, counts={IT: 3},
           facings={WHO: "right", IT: "left"}, uses=wordset("worm straw_nest")),
    Custom(wordset("directing"), wordset("traffic"), ((WHO, "stopping", IT),), drawn_as="car", counts={IT: 1}),
    Custom(wordset("playing"), wordset("basketball"), (), setting="basketball court"),
    Custom(wordset("drying wiping"), wordset("dish plate"), (), counts={IT: 1}, setting="kitchen"),
    Custom(wordset("cleaning polishing dusting"), wordset("shelf"), (), counts={IT: 1}),
    Custom(wordset("cleaning polishing"), wordset("shoe boot"), (), counts={IT: 1}, thing_looks={"size": "small"}),
    Custom(wordset("collecting gathering"), wordset("egg"),
           ((WHO, "carrying", "basket"), (IT, rel.IN, "basket"), (WHO, rel.NEAR, "chicken coop"),
            ("hen", rel.NEAR, "chicken coop")), uses=wordset("basket hen"), setting="farmyard", counts={IT: 5},
           unless=wordset("bunny rabbit"), is_exact=True),
    Custom(wordset("climbing climbing_up scaling"), wordset("mountain cliff"), (), drawn_as="boulder",
           thing_looks={"size": "giant"}, setting="mountain"),
    Custom(wordset("opening unwrapping wrapping"), wordset("gift"), (), setting="living room"),
    Custom(frozenset(), wordset("child son daughter"), ((IT, rel.IN, "bed"),), only_with=wordset("bedtime_story"),
           thing_looks=_SITTING, unless=wordset("bed sofa")),
    Custom(wordset("pouring"), wordset("milk"), ((WHO, "filling", "cereal"), (WHO, rel.HAS, "milk carton")),
           only_with=wordset("cereal"), uses=wordset("cereal"), is_anywhere=True, is_implicit=True),
    *(Custom(wordset("putting sticking wrapping"), wordset("bandage plaster"), ((WHO, "bandaging", part),),
             uses=wordset(part), only_with=wordset(part), is_anywhere=True, is_implicit=True)
      for part in ("knee", "leg", "arm", "hand")),
    Custom(frozenset({rel.IN}), wordset("piggy_bank"), ((WHO, rel.ON, IT),), wordset("coin money"), is_anywhere=True),
    Custom(wordset("throwing skimming collecting gathering picking_up holding dropping"), wordset("rock"), (),
           is_exact=True, drawn_as="pebble", thing_looks={"size": "huge"}),
    Custom(wordset("hammering"), wordset("nail"), ((WHO, "hammering", "plank"),), is_anywhere=True, is_implicit=True,
           uses=wordset("plank"), unless=wordset("wood wall")),
    Custom(wordset("hammering"), wordset("nail"), ((WHO, "hammering", "wood"),), is_anywhere=True, is_implicit=True,
           uses=wordset("wood"), only_with=wordset("wood")),
    Custom(wordset("hammering sawing"), wordset("wood"), (), is_exact=True, drawn_as="plank"),
    Custom(wordset("stirring"), wordset("soup stew porridge sauce"),
           ((WHO, "stirring", "pot"), (IT, rel.IN, "pot"), ("pot", rel.ON, "stove")), is_anywhere=True,
           uses=wordset("pot stove"), unless=wordset("bowl saucepan pan table campfire")),
    Custom(wordset("in peeping_out_of peeking_out_of looking_out_of coming_out_of"), wordset("hole"),
           ((WHO, rel.IN, "mouse hole"),), wordset("field_mouse rat"), is_exact=True, is_anywhere=True,
           is_implicit=True, unless=wordset("cheese")),
    Custom(wordset("eating nibbling munching"), wordset("leaf"), ((WHO, rel.ON, IT),),
           wordset("caterpillar snail slug"), looks={"size": "tiny"}, counts={IT: 1}),
    Custom(wordset("tied_to"), wordset("furniture"), ((WHO, rel.ON, IT),), wordset("balloon")),
    Custom(frozenset(), wordset("shovel"), (), only_with=wordset("bucket sandcastle"),
           thing_looks={"size": "miniature"}, unless=wordset("man woman farmer builder gardener")),
    Custom(frozenset(), wordset("bottle"), (), is_exact=True, occasion=wordset("feeding"), drawn_as="baby bottle"),
    Custom(wordset("walking_with walking strolling_with"), wordset("stroller shopping_cart wheelbarrow"),
           ((WHO, "pushing", IT),)),
    Custom(frozenset({rel.HAS}), wordset("cane"), ((WHO, "walking with", IT),), when=wordset("old walking")),
    Custom(wordset("building making"), wordset("nest"), ((WHO, rel.IN, IT), (WHO, rel.HOLDING, "stick")),
           wordset("bird"), is_anywhere=True),
    Custom(frozenset({rel.NEAR}), wordset("cup mug tea coffee"), ((WHO, rel.NEAR, "table"), (IT, rel.ON, "table")),
           when=wordset("chatting talking"), is_for_groups=True, looks=_SITTING, uses=wordset("table")),
    Custom(frozenset({rel.ON}), wordset("towel"), ((WHO, rel.HAS, IT),), occasion=wordset("drying wiping"),
           thing_looks={"size": "tiny"}),
    Custom(wordset("feeding"), wordset("fish goldfish"),
           ((WHO, "sprinkling into", "fishbowl"), (IT, rel.IN, "fishbowl")), is_exact=True, drawn_as="goldfish",
           counts={IT: 1}, uses=wordset("fishbowl"), is_anywhere=True,
           unless=wordset("aquarium bowl tank pond lake river sea water")),
    Custom(frozenset({rel.HAS}), wordset("arm"), (), thing_when=wordset("broken injured hurt bandaged sore"),
           looks={"action": "nursing an arm"}, is_implicit=True),
    Custom(wordset("changing"), wordset("tire wheel"), ((WHO, "fixing", "car"), (IT, rel.NEAR, WHO)),
           uses=wordset("car"), unless=wordset("bicycle truck bus tractor")),
    Custom(wordset("kicking playing_in playing_with jumping_in"), wordset("leaf"), (), drawn_as="leaf pile",
           counts={IT: 1}, thing_looks={"size": "small"}),
    Custom(frozenset({rel.IN_FRONT_OF}), wordset("mirror"), ((WHO, rel.LEFT_OF, IT),), facings={WHO: "right"}),
    Custom(wordset("listening_to checking"), wordset("heart"), ((WHO, "examining", "person"),), uses=wordset("person"),
           is_implicit=True, is_anywhere=True),
    Custom(wordset("putting pushing posting"), wordset("envelope"), ((WHO, "holding out", IT),),
           occasion=wordset("putting_through pushing_through posting_through")),
    Custom(wordset("putting_through pushing_through posting_through"), wordset("door"), ((WHO, rel.LEFT_OF, IT),),
           facings={WHO: "right"}),
    Custom(wordset("pulling"), wordset("clothing"), ((WHO, "tugging", IT),), wordset("dog")),
    Custom(frozenset(), wordset("school_gate"), (), setting="schoolyard"),
    Custom(frozenset(), wordset("workbench"), (), setting="workshop"),
    Custom(frozenset(), wordset("leaf"), (), only_as="pile", drawn_as="leaf pile"),
    Custom(frozenset({rel.IN}), wordset("treehouse animal_pen bouncy_castle balcony vegetable_patch"),
           ((WHO, rel.ON, IT),), _ANYONE),
    Custom(frozenset({rel.ALONG, rel.BESIDE}), wordset("leaf branch log stick"), ((WHO, rel.ON, IT),), _CRAWLERS,
           when=wordset("crawling walking"), looks={"size": "tiny"}),
    Custom(frozenset({rel.IN}), wordset("carton"), (), wordset("juice"), drawn_as="juice box", shows_doer=True),
    Custom(frozenset({rel.IN}), wordset("carton"), (), wordset("milk"), drawn_as="milk carton", shows_doer=True),
    Custom(frozenset({rel.IN}), wordset("tray"), ((WHO, rel.ON, IT),), wordset("food"), is_anywhere=True),
    Custom(_EXAMINING, wordset("person"), ((WHO, "looking at tooth of", IT), (IT, rel.ON, "dental chair")),
           wordset("dentist")),
    Custom(wordset("near visiting seeing"), wordset("dentist"),
           ((IT, "looking at tooth of", WHO), (WHO, rel.ON, SEAT)), seat="dental chair"),
    Custom(frozenset({rel.HAS}), wordset("tooth mouth"), ((WHO, rel.HAS, IT), (WHO, rel.ON, SEAT)),
           wordset("child man woman patient"), seat="dental chair", only_with=wordset("dentist"), counts={IT: 1}),
    Custom(_EXAMINING, wordset("cat dog rabbit hamster guinea_pig tortoise bird"),
           ((WHO, "stroking", IT), (IT, rel.ON, "table")), wordset("vet veterinarian"), uses=wordset("table"),
           setting="clinic"),
    Custom(frozenset(), wordset("cake"), (), drawn_as="wedding cake", only_with=wordset("bride wedding")),
    Custom(wordset("has in near beside attending celebrating"), wordset("wedding"), ((WHO, rel.UNDER, IT),),
           wordset("bride groom"), unless=wordset("cake wedding_cake")),
    Custom(wordset("has in near attending celebrating"), wordset("wedding"), ((WHO, rel.NEAR, IT),)),
    Custom(frozenset(), wordset("wedding"), (("bride", rel.UNDER, IT), ("groom", rel.UNDER, IT)),
           unless=wordset("bride groom")),
    Custom(frozenset(), wordset("firework"), (), conditions={"time": "night"}),
    Custom(wordset("washing cleaning wiping opening closing"), _WINDOW, (), counts={IT: 1}),
    Custom(frozenset({rel.ON}), wordset("tower clock_tower building church steeple"), (), wordset("clock"),
           drawn_as="clock tower", shows_doer=True),
    Custom(frozenset({rel.NEAR}), wordset("table"), ((WHO, rel.NEAR, IT),), looks=_SITTING, when=wordset("waiting")),
    Custom(frozenset(), wordset("vendor"), ((IT, rel.BESIDE, "stall"),), uses=wordset("stall"),
           unless=wordset("cart truck table")),
    Custom(frozenset(), wordset("catcher"), (), thing_looks={"pose": "crouching"}, only_with=wordset("batter umpire"),
           unless=wordset("baseball")),
    Custom(frozenset(), wordset("umpire"), ((IT, rel.WEARING, "suit"), (IT, rel.WEARING, "cap")),
           only_with=wordset("batter catcher baseball_player"), unless=wordset("shirt uniform jacket hat")),
    Custom(wordset("eating"), wordset("food"), (), drawn_as="sandwich", is_exact=True,
           unless=wordset("table plate bowl restaurant")),
    Custom(frozenset({rel.ON}), wordset("branch"), (), wordset("bird squirrel cat monkey"), drawn_as="tree",
           unless=wordset("tree")),
    Custom(frozenset({rel.ON}), wordset("easel"), (), wordset("picture drawing canvas"), shows_doer=True),
    Custom(wordset("hanging hanging_out hanging_up pegging pegging_out"), wordset("washing clothing"), (),
           is_exact=True, drawn_as="shirt", counts={IT: 3}),
    Custom(wordset("has holding hugging cuddling near beside"), wordset("toy"), ((IT, rel.IN, SEAT),),
           needs_a_seat=True, seats=wordset("bed")),
    Custom(wordset("has holding playing_with near"), wordset("toy"), ((WHO, "holding up", IT),), needs_a_seat=True,
           seats=wordset("bathtub")),
    Custom(frozenset({rel.IN}), wordset("bathtub"), (), wordset("baby"), thing_looks={"size": "small"}),
    Custom(frozenset({rel.IN}), wordset("bathtub"), (), thing_looks={"": "half full"}, unless=wordset("water")),
    Custom(frozenset({rel.BEHIND}), wordset("curtain"), ((WHO, "peeping round", IT),), counts={IT: 1}),
    Custom(wordset("looking_in looking_into looking_at"), wordset("mirror"), ((WHO, "preening in", IT),)),
    Custom(wordset("reading studying looking_at holding"), wordset("map"), (), thing_looks={"size": "miniature"},
           unless=wordset("teacher")),
    Custom(frozenset({rel.IN}), wordset("barn shed garage"), ((WHO, rel.IN_FRONT_OF, IT),), wordset("animal"),
           occasion=wordset("leading")),
    Custom(wordset("pulling towing"), wordset("trailer caravan cart"), ((IT, rel.AGAINST, WHO),), wordset("vehicle"),
           facings={WHO: "right", IT: "right"}),
    Custom(wordset("looking_at watching seeing visiting admiring observing"), wordset("animal"),
           ((IT, rel.BEHIND, "fence"), (WHO, rel.IN_FRONT_OF, "fence")), facings={WHO: "back"}, counts={IT: 2},
           only_in=wordset("zoo"), uses=wordset("fence"), unless=wordset("cage pen glass")),
    Custom(frozenset(), wordset("bed"), (), is_exact=True, drawn_as="hospital bed", only_in=wordset("hospital ward")),
    Custom(frozenset(), wordset("leaf"), (), occasion=wordset("falling_from"), drawn_as="falling leaves",
           counts={IT: 1}, conditions={"season": "autumn"}),
    Custom(wordset("falling_from"), wordset("tree"), ((WHO, rel.IN_FRONT_OF, IT),), wordset("falling_leaves"),
           counts={IT: 1}),
    Custom(wordset("flying_to flying_toward flying_past"), wordset("moon"), ((WHO, rel.LEFT_OF, IT),),
           wordset("rocket"), conditions={"time": "night"}),
    Custom(frozenset(), wordset("moon"), (), conditions={"time": "night"}, unless=wordset("sun astronaut rocket")),
    Custom(frozenset(), wordset("star"), (), conditions={"time": "night"}, is_exact=True, unless=wordset("sun"),
           only_with=wordset("boy girl child man woman cat dog owl fox wolf tent house telescope boat")),
    Custom(wordset("loading unloading"), wordset("container"), (), counts={IT: 1}),
    Custom(wordset("building making"), wordset("tower"), ((WHO, "stacking", IT),), is_exact=True, drawn_as="block",
           made_of=4, arranged="stack"),
    Custom(wordset("stacking piling_up"), wordset("book block brick"), (), arranged="stack"),
    Custom(wordset("painting"), wordset("picture painting portrait"), (), is_exact=True, drawn_as="easel",
           unless=wordset("easel")),
    Custom(wordset("stacking piling_up"), wordset("box"), ((WHO, "holding", "box"), (WHO, rel.LEFT_OF, IT)),
           arranged="stack", counts={IT: 3}),
    Custom(wordset("looking_over peering_over"), wordset("gate fence garden_wall hedge"), ((WHO, rel.BEHIND, IT),),
           wordset("person animal")),
    Custom(frozenset({rel.NEAR, rel.IN_FRONT_OF}), wordset("computer"),
           ((IT, rel.ON, "desk"), (WHO, "typing", IT), (WHO, rel.NEAR, "desk")), when=wordset("sitting"),
           uses=wordset("desk"), unless=wordset("table")),
    Custom(wordset("sharing"), wordset("food"), ((WHO, rel.NEAR, "table"), (IT, rel.ON, "table")),
           looks={"pose": "sitting", "expression": "happy"}, is_for_groups=True, uses=wordset("table")),
    Custom(wordset("putting_on"), wordset("coat jacket shirt sweater hoodie dress"), ((WHO, rel.WEARING, IT),),
           looks={"action": "buttoning"}),
    Custom(frozenset({rel.IN}), wordset("refrigerator"),
           ((WHO, rel.IN, IT), ("milk carton", rel.IN, IT), ("cheese", rel.IN, IT), ("cabbage", rel.IN, IT),
            ("jam", rel.IN, IT)), wordset("food groceries"), is_exact=True),
    Custom(wordset("has having enjoying eating sharing"), wordset("picnic"),
           ((IT, rel.BESIDE, SEAT), ("sandwich", rel.ON, SEAT)), drawn_as="picnic basket", needs_a_seat=True,
           seats=wordset("blanket rug"), setting="park"),
    Custom(wordset("climbing climbing_up"), wordset("ladder"), ((WHO, "climbing", IT), (IT, rel.AGAINST, "shed")),
           unless=_LEANT_ON),
    Custom(frozenset({rel.UNDER}), wordset("blanket"), ((WHO, rel.IN, IT),), drawn_as="bed",
           when=wordset("sleeping asleep lying"),
           unless=wordset("bed sofa couch bench tent street sidewalk grass park beach")),
    Custom(wordset("bathing"), wordset("person dog"), ((WHO, "bathing", IT), (IT, rel.IN, "bathtub")),
           uses=wordset("bathtub")),
    Custom(wordset("washing"), wordset("baby"), ((WHO, "bathing", IT), (IT, rel.IN, "bathtub")), is_exact=True,
           uses=wordset("bathtub")),
    Custom(wordset("waking waking_up"), wordset("person"), ((WHO, "waking", IT), (IT, rel.IN, "bed")),
           thing_looks={"pose": "sleeping"}, uses=wordset("bed")),
    Custom(frozenset({rel.IN}), wordset("swing"), ((WHO, rel.ON, IT),)),
    Custom(wordset("climbing climbing_up scaling"), wordset("rock"), (), is_exact=True, drawn_as="boulder",
           thing_looks={"size": "giant"}),
    Custom(wordset("drinking lapping"), wordset("milk"), ((WHO, "drinking", "bowl"), (IT, rel.IN, "bowl")),
           wordset("cat dog"), unless=wordset("bowl saucer dish cup glass bottle")),
    Custom(wordset("playing"), wordset("drum"), (), counts={IT: 1}),
    Custom(wordset("burying digging_up"), wordset("bone"), (), wordset("dog"), setting="garden"),
    Custom(frozenset({rel.IN}), wordset("bathtub"), (), thing_looks={"": "full"}),
    Custom(frozenset({rel.ON}), wordset("ladder"), ((WHO, rel.ON, IT), (IT, rel.AGAINST, "shed")), is_exact=True,
           unless=_LEANT_ON),
    Custom(wordset("buying"), wordset("food thing clothing flower"),
           ((WHO, "buying", IT), (WHO, "buying from", "shopkeeper")), counts={IT: 3}, is_for_one_alone=True),
    Custom(wordset("hanging_from swinging_from dangling_from"), wordset("branch"), (), wordset("person animal"),
           drawn_as="tree", unless=wordset("tree")),
    Custom(wordset("turning_on turning_off"), wordset("tap faucet"), (), drawn_as="sink",
           unless=wordset("sink bath bathtub")),
    Custom(wordset("eating holding"), wordset("fish"), (), wordset("cat"), is_exact=True, setting="kitchen"),
    Custom(wordset("building making"), wordset("nest"), ((WHO, rel.ON, IT), (WHO, "holding", "leaf")), wordset("bird")),
    Custom(wordset("putting_on"), wordset("boot"), ((WHO, rel.WEARING, IT),), looks={"action": "tying shoes"},
           counts={IT: 2}),
    Custom(wordset("pulling pulling_up uprooting"), wordset("carrot turnip radish weed"), (), setting="garden"),
    Custom(wordset("throwing tossing skimming"), wordset("stone rock"), (), is_exact=True, drawn_as="pebble"),
    Custom(wordset("waving holding carrying"), wordset("flag"), (), thing_looks={"size": "miniature"}),
    Custom(wordset("playing"), wordset("keyboard"), (), is_exact=True, drawn_as="electric keyboard"),
    Custom(wordset("looking_at checking"), wordset("person"), ((WHO, "examining", IT),), wordset("doctor nurse")),
    Custom(wordset("helping"), wordset("person"), ((WHO, "talking to", IT),), only_with=wordset("homework")),
    Custom(wordset("eating"), wordset("soup spaghetti pasta cereal porridge stew"),
           ((WHO, "eating", IT), (WHO, rel.NEAR, "table")), looks=_SITTING, uses=wordset("table"),
           unless=wordset("counter desk")),
    Custom(wordset("eating_from feeding_from"), wordset("bird_table birdbath"), ((WHO, rel.ON, IT),), wordset("bird")),
    Custom(wordset("drinking"), wordset("milk"), ((WHO, "drinking", IT),), wordset("baby"), drawn_as="baby bottle",
           unless=wordset("bottle cup glass")),
    Custom(wordset("watching"), _TELEVISION, _AT_THE_TELEVISION, facings=_FACE_TO_FACE, seat="sofa"),
    Custom(frozenset({rel.IN_FRONT_OF}), _TELEVISION, _AT_THE_TELEVISION, facings=_FACE_TO_FACE, needs_a_seat=True),
    Custom(wordset("has doing working_on finishing"), wordset("homework"),
           ((WHO, "writing", IT), (WHO, rel.NEAR, "table")), uses=wordset("table")),
    Custom(wordset("writing"), wordset("paper"), ((WHO, "writing", IT), (WHO, rel.NEAR, "table")),
           uses=wordset("table")),
    Custom(frozenset({rel.NEAR}), wordset("breakfast lunch dinner supper"),
           ((WHO, rel.NEAR, "table"), (IT, rel.ON, "table")), looks=_SITTING, uses=wordset("table")),
    Custom(frozenset({rel.ON}), wordset("stairs staircase"), ((WHO, "climbing", IT),), when=wordset("carrying")),
    Custom(wordset("playing"), wordset("chessboard"), ((WHO, rel.NEAR, "table"), (IT, rel.ON, "table")),
           looks=_SITTING, uses=wordset("table")),
    Custom(wordset("planting"), wordset("tree"), ((WHO, "planting", IT),), drawn_as="sapling",
           thing_looks={"size": "tiny"}),
    Custom(frozenset({rel.IN}), wordset("bed"), ((WHO, rel.IN, IT),), looks=_SITTING, when=wordset("waking")),
    Custom(wordset("has having taking"), wordset("shower"), (), looks={"action": "showering"}, is_implicit=True),
    Custom(wordset("laying setting"), wordset("table"),
           ((WHO, "putting", "plate"), ("plate", rel.ON, IT), ("glass", rel.ON, IT), ("fork", rel.ON, IT)),
           counts={"plate": 2, "glass": 2}),
    Custom(wordset("near doing solving"), wordset("jigsaw_puzzle jigsaw"), ((WHO, "playing with", IT),)),
    Custom(wordset("playing"), wordset("card playing_card"), ((WHO, rel.NEAR, "table"), (IT, rel.ON, "table")),
           drawn_as="playing card", looks={**_SITTING, "action": "playing cards"}, counts={IT: 1},
           uses=wordset("table")),
    Custom(wordset("shopping_for"), wordset("food"),
           ((WHO, "pushing", "shopping cart"), (IT, rel.IN, "shopping cart")), counts={IT: 3}),
    Custom(wordset("tidying tidying_up"), wordset("toy"), ((WHO, "putting", IT), (IT, rel.IN, "box")), counts={IT: 3},
           uses=wordset("box")),
    Custom(wordset("has having near in"), wordset("birthday_party"), ((WHO, rel.NEAR, "table"),)),
    Custom(frozenset(), wordset("birthday_party"),
           ((IT, rel.ON, "table"), ("candle", rel.ON, IT), ("present", rel.ON, "table")),
           drawn_as="birthday cake", counts={"candle": 3, "present": 2}, unless=wordset("cake")),
    Custom(frozenset(), wordset("birthday_party"), ((IT, rel.ON, "table"),), drawn_as="present"),
    Custom(frozenset({rel.IN}), wordset("aquarium"), ((WHO, rel.IN, IT),), wordset("fish"), looks={"size": "tiny"}),
    Custom(wordset("has having"), wordset("tea coffee cocoa"), ((WHO, "drinking", IT),), is_for_groups=True),
    Custom(wordset("washing"), wordset("dish plate"), ((WHO, "washing", IT),), counts={IT: 1}),
    Custom(wordset("raking sweeping sweeping_up raking_up"), wordset("leaf"), (), thing_looks={"color": "orange"},
           counts={IT: 12}),
    Custom(frozenset({rel.ON}), wordset("rock stone"), ((WHO, rel.ON, IT),), _CRAWLERS, thing_looks={"size": "tiny"}),
    Custom(frozenset({rel.NEAR}), wordset("desk"), ((WHO, rel.NEAR, IT),), is_for_groups=True, pairs_off=True),
    Custom(wordset("has having enjoying eating sharing near on"), wordset("picnic"), ((WHO, rel.AROUND, IT),),
           looks=_SITTING),
    Custom(frozenset(), wordset("vase jar"), ((IT, rel.ON, "table"),), occasion=wordset("putting placing arranging"),
           uses=wordset("table")),
    Custom(frozenset(), wordset("picnic"), (("basket", rel.ON, IT), ("sandwich", rel.ON, IT), ("apple", rel.ON, IT)),
           drawn_as="picnic blanket", counts={"sandwich": 2}, unless=wordset("picnic_blanket")),
)  # fmt: skip


def is_one_of(noun: Noun, names: Set[str]) -> bool:
    return not names.isdisjoint((noun.word, noun.kind, *noun.synonyms, *noun.broader))
