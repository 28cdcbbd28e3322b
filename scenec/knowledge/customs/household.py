"""The customs of a home, school or shop: what things are called there, where they are kept, and how they are used."""

from __future__ import annotations

from scenec.knowledge import relation_names as rel
from scenec.knowledge.customs import IT, SEAT, WHO, Custom
from scenec.knowledge.wordlists import wordset

_ALONE: frozenset[str] = frozenset()  # as the verbs of a custom that is about the thing alone
_IN, _ON, _ABOVE = frozenset({rel.IN}), frozenset({rel.ON}), frozenset({rel.ABOVE})
_AT, _BY = frozenset({rel.NEAR}), frozenset({rel.NEAR, rel.BESIDE})
_SITTING = {"pose": "sitting"}
_TIDYING = wordset("tidying tidying_up")
_SAT_UP_FOR = wordset("eating drinking has giving bringing handing serving feeding watching writing typing using")
_SAT_DOWN_FOR = wordset("talking_on using reading drinking eating sewing knitting studying writing typing")
_PANS, _TAPS = wordset("frying_pan pan"), wordset("tap faucet")
_BASINS = wordset("sink bath bathtub garden hose")


def _called(noun: str, drawn_as: str, only_with: str = "", only_in: str = "", unless: str = "") -> Custom:
    """Return the custom by which a vague noun is a particular kind in that company."""
    return Custom(
        _ALONE, wordset(noun), (), is_exact=True, drawn_as=drawn_as, only_with=wordset(only_with),
        only_in=wordset(only_in), unless=wordset(unless),
    )  # fmt: skip


# The picture of each of these goods is one of its package.
_SOLD_IN = {
    "bag packet": "flour sugar",
    "bottle": "shampoo ketchup lotion medicine perfume glue mustard",
    "tube": "toothpaste glue",
}
_FOOD = (
    *(Custom(_IN, wordset(packages), (), wordset(goods), drawn_as=goods, shows_doer=True)
      for packages, names in _SOLD_IN.items() for goods in names.split()),
    Custom(frozenset({rel.HAS}), wordset("tube"), (), wordset("toothpaste"), drawn_as="toothpaste", shows_doer=True),
    Custom(_IN, wordset("carton box"), (), wordset("egg"), drawn_as="egg box", shows_doer=True, is_for_uncounted=True,
           is_exact=True),
    Custom(_IN, wordset("box packet"), (), wordset("cereal"), drawn_as="cereal box", shows_doer=True),
    Custom(_IN, wordset("shopping_cart"),
           ((WHO, rel.IN, IT), ("milk carton", rel.IN, IT), ("baguette", rel.IN, IT), ("cabbage", rel.IN, IT),
            ("banana", rel.IN, IT), ("apple", rel.IN, IT)), wordset("food shopping"), is_exact=True,
           doer_as="cereal box", counts={"apple": 3}, setting="supermarket"),
    Custom(_IN, wordset("refrigerator bag basket shopping_cart cupboard"), (), wordset("milk"), is_exact=True,
           doer_as="milk carton"),
    Custom(_IN, wordset("refrigerator bag basket lunch_box cupboard"), (), wordset("juice"), doer_as="juice box"),
    Custom(_IN, wordset("toaster"), (), wordset("bread"), doer_as="toast", is_exact=True),
    Custom(_IN, _PANS, (), wordset("egg"), doer_as="fried egg", is_exact=True),
    Custom(_IN, _PANS, (), wordset("food"), shows=wordset("frying cooking sizzling")),
    Custom(_IN, wordset("oven"), (), wordset("food"), shows=wordset("baking cooking roasting")),
    Custom(_ON, wordset("toast"), (), wordset("egg"), doer_as="fried egg", is_exact=True),
    Custom(_ON, wordset("plate"), (), wordset("egg"), doer_as="fried egg", is_exact=True,
           only_with=wordset("bacon sausage toast bean ham")),
    Custom(_ON, wordset("board"), (), wordset("food knife"), drawn_as="cutting board", is_exact=True),
    Custom(frozenset({rel.HAS}), wordset("straw"), ((IT, rel.IN, WHO),), wordset("glass cup mug bottle"),
           is_anywhere=True),
    _called("knife", "table knife", only_with="fork"),
    _called("pepper", "pepper pot", only_with="salt salt_shaker"),
)  # fmt: skip
_FURNISHINGS = (
    _called("computer", "monitor", only_with="keyboard mouse"),
    _called("trash_can", "wastebasket", only_with="sink kitchen_sink desk toilet table bed"),
    _called("trash_can", "wastebasket", only_in="office classroom bedroom bathroom kitchen"),
    Custom(_AT, wordset("desk"), (), wordset("child"), is_for_groups=True, drawn_as="school desk", setting="classroom",
           unless=wordset("computer laptop office bedroom")),
    Custom(frozenset({rel.UNDER}), wordset("lamp"), ((WHO, rel.BESIDE, IT),), is_exact=True,
           drawn_as="floor lamp", thing_looks={"": "lit"}, unless=wordset("table desk street")),
    Custom(frozenset({rel.UNDER}), wordset("picture painting poster clock mirror map calendar blackboard whiteboard"),
           ((IT, rel.ABOVE, WHO),), wordset("person furniture cat dog")),
    Custom(_ALONE, wordset("clothes"), (), is_exact=True, only_as="pile", drawn_as="clothes"),
    _called("desk", "school desk", only_in="classroom school", unless="teacher computer laptop"),
    Custom(_BY | {rel.BEHIND, rel.IN_FRONT_OF, rel.LEFT_OF, rel.RIGHT_OF},
           wordset("sofa armchair curtain window door"), (), wordset("lamp"), is_exact=True, doer_as="floor lamp",
           unless=wordset("table desk shelf")),
    Custom(_ABOVE, wordset("table counter desk"), (), wordset("lamp light"), is_exact=True, doer_as="hanging lamp"),
    Custom(_ABOVE, wordset("bathtub radiator chair"), ((WHO, rel.ON, IT),), wordset("towel clothing")),
    Custom(wordset("hanging_from"), wordset("hook"), ((WHO, rel.ON, IT),), wordset("clothing thing"), counts={IT: 1}),
    Custom(_ON, wordset("hook"), (), wordset("clothing thing"), counts={IT: 1}),
    Custom(_BY, wordset("door"), ((SEAT, rel.BESIDE, IT),), wordset("clothing thing"), needs_a_seat=True,
           seats=wordset("hook")),
    Custom(_IN, wordset("dishwasher"), (), wordset("plate dish"), shows_doer=True, is_for_uncounted=True),
    Custom(_IN, wordset("fireplace"), (), wordset("log wood firewood coal"), shows_doer=True,
           shows=wordset("lit burning")),
    Custom(_IN, wordset("bathtub"), (), wordset("rubber_duck duck toy boat"), thing_looks={"": "full"},
           unless=wordset("water bubble")),
    Custom(_IN | _ON | _BY | {rel.AGAINST}, wordset("furniture container door"), (), wordset("umbrella"),
           doer_as="rolled umbrella", unless=wordset("beach chair deck_chair table bench towel")),
    Custom(_ALONE, wordset("umbrella"), (), thing_when=wordset("leaning closed folded furled"), is_exact=True,
           drawn_as="rolled umbrella", shows=wordset("closed folded furled")),
)  # fmt: skip
_DOINGS = (
    Custom(wordset("fixing mending repairing cleaning"), _TAPS, (), drawn_as="sink", unless=_BASINS),
    Custom(frozenset({rel.BEHIND, rel.IN_FRONT_OF}), wordset("desk table counter"), ((WHO, rel.NEAR, IT),),
           when=wordset("sitting"), unless=wordset("floor rug carpet")),
    Custom(wordset("putting packing"), wordset("book"), (), setting="bedroom",
           only_with=wordset("backpack schoolbag school_bag")),
    Custom(_AT, wordset("counter"), ((WHO, rel.ON, SEAT), (WHO, rel.NEAR, IT)), seat="stool",
           occasion=wordset("eating")),
    Custom(_ALONE, wordset("stethoscope"), (), is_implicit=True, only_with=wordset("doctor nurse vet"),
           occasion=wordset("examining looking_at listening_to checking")),
    Custom(_AT, wordset("desk table"), (), looks=_SITTING, when=_SAT_DOWN_FOR),
    Custom(_AT, wordset("desk"), (), looks=_SITTING, occasion=_SAT_DOWN_FOR),
    Custom(_AT | {rel.IN_FRONT_OF}, wordset("piano"), ((WHO, "playing", IT),), when=wordset("sitting"),
           shows=wordset("sitting")),
    Custom(_IN, wordset("bed"), (), looks=_SITTING, occasion=_SAT_UP_FOR),
    Custom(_ALONE, wordset("person"), (), only_in=wordset("waiting"), thing_when=wordset("waiting"),
           thing_looks=_SITTING, shows=wordset("waiting")),
    Custom(_ALONE, wordset("child"), ((IT, "putting", "toy"), ("toy", rel.IN, "toy box")), counts={"toy": 3},
           thing_when=_TIDYING, shows=_TIDYING, setting="bedroom", unless=wordset("toy")),
    Custom(wordset("putting"), wordset("toy"), (), setting="playroom"),
    Custom(_AT, wordset("cash_register"),
           ((WHO, "paying", "cashier"), ("cashier", rel.NEAR, "counter"), (IT, rel.ON, "counter")),
           when=wordset("paying"), shows=wordset("paying"), uses=wordset("cashier counter")),
)  # fmt: skip
HOUSEHOLD = (*_FOOD, *_FURNISHINGS, *_DOINGS)
