"""Where animals are kept and what they keep by them: a bird's cage is a birdcage, and a rabbit's hole a burrow."""

from __future__ import annotations

from scenec.knowledge import relation_names as rel
from scenec.knowledge.animals.habits import LOOKING_OUT
from scenec.knowledge.customs import IT, WHO, Custom
from scenec.knowledge.wordlists import wordset

_ANIMAL, _BIRD, _PET = wordset("animal"), wordset("bird"), wordset("dog cat")
_IN, _ON, _IN_OR_ON = frozenset({rel.IN}), frozenset({rel.ON}), frozenset({rel.IN, rel.ON})
_INSIDE = ((WHO, rel.IN, IT),)
_BURROWERS = wordset("rabbit hare fox badger meerkat weasel")
_THROUGH_A_DOORWAY = wordset("coming_out_of going_down going_into hopping_out_of running_down popping_out_of")
_ROCK_CLIMBERS = wordset("lion tiger leopard cheetah bear wolf goat sheep seal fox dog deer gorilla crocodile")
_SPRINGING = wordset("jumping_out_of leaping_out_of hopping_out_of springing_out_of popping_out_of")
_LOOKED_OUT_OF = wordset(
    "burrow hollow_tree hutch doghouse box basket bag bucket nest vehicle tent boot hat barrel pot"
)
_INSECT, _FORAGING = wordset("insect"), wordset("collecting gathering drinking sipping sucking feeding getting")
_STOOPING = wordset("leaning bending stooping")
_KNOCKING_OFF = wordset("knocking_off pushing_off")
_CREEPING, _RESTING = wordset("sneaking creeping stalking"), wordset("sleeping asleep lying sitting curling resting")

# In order, and before those of people.
ANIMAL_CUSTOMS = (
    Custom(frozenset(), _ANIMAL, (), occasion=wordset("eating drinking drinking_from"), thing_when=_STOOPING,
           drops=_STOOPING),
    Custom(_IN, wordset("tree trunk tree_trunk"), (), wordset("hole"), drawn_as="hollow tree", shows_doer=True),
    Custom(_IN | LOOKING_OUT, wordset("tree"), _INSIDE, _ANIMAL, thing_when=wordset("hollow"), drawn_as="hollow tree"),
    Custom(_IN | _THROUGH_A_DOORWAY | LOOKING_OUT, wordset("hole"), (), _BURROWERS, drawn_as="burrow"),
    Custom(_THROUGH_A_DOORWAY, wordset("burrow"), _INSIDE, _ANIMAL),
    Custom(LOOKING_OUT, _LOOKED_OUT_OF, _INSIDE, _ANIMAL, is_anywhere=True),
    Custom(frozenset(), wordset("teapot kettle cup jug jar cheese cake"), (), only_with=wordset("field_mouse rat"),
           setting="kitchen"),
    Custom(_FORAGING, wordset("pollen nectar"), ((WHO, rel.ON, "flower"),), _INSECT, is_implicit=True,
           uses=wordset("flower"), is_anywhere=True),
    Custom(_IN | {f"{verb} from" for verb in _FORAGING}, wordset("flower"), ((WHO, rel.ON, IT),), _INSECT,
           counts={IT: 1}),
    Custom(_ON, wordset("branch"), (), wordset("leopard panda koala"), drawn_as="tree", unless=wordset("tree")),
    Custom(wordset("eating_from feeding_from"), wordset("feeder"), (),
           wordset("giraffe horse cow sheep goat zebra pig"), drawn_as="trough"),
    Custom(wordset("watching"), wordset("tv television"), ((WHO, rel.IN_FRONT_OF, IT),), _PET, facings={WHO: "back"},
           looks={"pose": "sitting"}),
    Custom(_IN | wordset("walking_through rustling_through"), wordset("leaf"), ((WHO, rel.IN_FRONT_OF, IT),),
           wordset("hedgehog squirrel dog cat fox"), drawn_as="leaf pile", counts={IT: 1},
           thing_looks={"size": "tiny"}),
    Custom(_ON, wordset("rock"), (), wordset("seal sea_lion crab"), setting="beach"),
    Custom(wordset("crawling_up climbing climbing_up creeping_up"), wordset("leaf flower"), ((WHO, rel.ON, IT),),
           wordset("snail slug caterpillar insect"), looks={"action": "crawling", "size": "tiny"}),
    Custom(_ON, wordset("garden_wall flowerpot flower_pot bucket watering_can door"), ((WHO, "climbing", IT),),
           wordset("snail slug insect spider lizard"), when=wordset("climbing")),
    Custom(frozenset(), wordset("wool"), (), only_with=wordset("cat kitten"), drawn_as="yarn", unless=wordset("sheep")),
    Custom(_IN, wordset("yarn"), ((WHO, "playing with", IT),), wordset("cat")),
    Custom(wordset("guarding"), wordset("structure thing door"), ((WHO, rel.IN_FRONT_OF, IT),), wordset("dog"),
           looks={"pose": "sitting"}),
    Custom(frozenset(), wordset("twig stick"), (), only_with=wordset("nest"), drawn_as="stick", counts={IT: 1},
           thing_looks={"size": "miniature"}),
    Custom(_ON, wordset("rock"), (), wordset("frog toad lizard crab"), is_for_groups=True,
           thing_looks={"size": "medium"}),
    Custom(frozenset({rel.ABOVE}), wordset("garden_wall fence gate hedge"), ((WHO, rel.BEHIND, IT),),
           wordset("animal person"), when=wordset("looking peering peeping peeking")),
    Custom(_ON, wordset("perch"), (), _BIRD, drawn_as="bird perch"),
    Custom(_IN, wordset("reed flower fern"), ((WHO, rel.BEHIND, IT),), _ANIMAL, counts={IT: 2}),
    Custom(wordset("climbing_out_of getting_out_of crawling_out_of"), wordset("box basket bag bucket bathtub barrel"),
           _INSIDE, _ANIMAL, is_anywhere=True, looks={"action": "rearing"}),
    Custom(wordset("sheltering warming protecting"), _BIRD, ((WHO, "brooding", IT),), _BIRD, counts={IT: 3}),
    Custom(frozenset({rel.UNDER}), _BIRD, ((IT, "brooding", WHO),), _BIRD),
    Custom(wordset("looking_at looking_in looking_through tapping_on pecking_at"), wordset("window"),
           ((WHO, rel.ON, IT),), _BIRD),
    Custom(_SPRINGING, wordset("box basket bag bucket bathtub hat barrel"), _INSIDE, _ANIMAL, is_anywhere=True,
           looks={"pose": "jumping"}),
    Custom(_IN | wordset("flying_out_of escaping_from"), wordset("cage"), (), _BIRD, drawn_as="birdcage"),
    Custom(_IN_OR_ON, wordset("wheel"), _INSIDE, wordset("rodent"), drawn_as="hamster wheel", is_anywhere=True),
    Custom(_ON, wordset("wire cable"), (), _BIRD, drawn_as="telephone wire"),
    Custom(_IN_OR_ON, wordset("hay straw"), _INSIDE, _ANIMAL, drawn_as="straw nest", when=_RESTING,
           unless=wordset("bale")),
    Custom(_IN, wordset("birdbath"), ((WHO, rel.ON, IT),), _BIRD),
    Custom(_ON, wordset("rock"), (), _ROCK_CLIMBERS, drawn_as="boulder", thing_looks={"size": "small"}),
    Custom(_ON, wordset("rock"), (), wordset("snake tortoise"), thing_looks={"size": "tiny"}),
    Custom(frozenset({rel.UNDER}), wordset("rock"), ((WHO, rel.BEHIND, IT),), wordset("crab fish octopus lizard frog"),
           when=wordset("hiding")),
    Custom(_IN, wordset("bed"), (), wordset("bear wolf lion tiger pig fox"), is_exact=True,
           facings={WHO: "left", IT: "right"}),
    Custom(frozenset({rel.IN_FRONT_OF, rel.NEAR, rel.BESIDE}), wordset("fire"), (), _PET, drawn_as="fireplace",
           when=_RESTING, unless=wordset("tent camp campsite forest woods field beach")),
    Custom(frozenset({rel.UNDER}), wordset("mushroom toadstool"), ((WHO, "sheltering under", IT),),
           wordset("hedgehog rodent frog rabbit bird")),
    Custom(wordset("has having taking getting"), wordset("drink"), (), _ANIMAL, is_implicit=True,
           looks={"action": "drinking"}, only_with=wordset("drink")),
    Custom(wordset("putting_on trying_on"), wordset("clothing"), ((WHO, rel.WEARING, IT),), _ANIMAL),
    Custom(wordset("opening"), wordset("cage box gate door basket bag"), ((WHO, rel.BESIDE, IT),), _ANIMAL,
           thing_looks={"": "open"}),
    Custom(frozenset(), wordset("leaf"), (), thing_when=wordset("falling"), drawn_as="falling leaves", counts={IT: 1}),
    Custom(_ON, wordset("ball"), ((WHO, "lying with", IT),), _PET, when=wordset("lying sleeping resting")),
    Custom(_ON | {rel.FACING}, wordset("animal person"), ((WHO, "stalking", IT),), _ANIMAL, when=_CREEPING),
    Custom(wordset("hatching_from hatching_out_of coming_out_of breaking_out_of popping_out_of"), wordset("egg"),
           _INSIDE, _ANIMAL, drawn_as="eggshell", is_anywhere=True),
    Custom(_ON | wordset("laying hatching guarding"), wordset("egg"),
           ((WHO, rel.IN, "nest"), (WHO, "brooding", IT), (IT, rel.NEAR, "nest")), _BIRD, uses=wordset("nest"),
           is_anywhere=True, counts={IT: 3}),
    Custom(wordset("has holding carrying playing_with chewing fighting_over tugging catching fetching"), wordset("toy"),
           (), wordset("dog"), drawn_as="teddy bear", thing_looks={"size": "small"},
           unless=wordset("car train ball doll robot top")),
    Custom(wordset("knocking pushing"), wordset("thing food"), ((IT, rel.NEAR, "table"),), wordset("cat"),
           occasion=_KNOCKING_OFF, thing_looks={"": "fallen"}, only_with=wordset("table"), uses=wordset("table")),
    Custom(_KNOCKING_OFF, wordset("table"), ((WHO, rel.ON, IT),), wordset("cat"), looks={"action": "looking down"}),
    Custom(wordset("eating chewing"), wordset("clothing washing"), (), wordset("goat cow horse"), setting="garden"),
    Custom(frozenset(), wordset("goldfish"), ((IT, rel.IN, "fishbowl"),), only_with=wordset("cat kitten dog"),
           occasion=wordset("watching looking_at staring_at"),
           unless=wordset("fishbowl bowl aquarium tank pond water lake river jar bag")),
    Custom(wordset("collecting gathering finding storing"), wordset("nut acorn seed berry"),
           ((WHO, rel.HOLDING, IT),), wordset("rodent bird"), counts={IT: 1}),
)  # fmt: skip
