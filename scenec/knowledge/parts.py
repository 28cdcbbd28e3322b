"""Which parts every picture of a thing has, and what it means to be in or on one."""

from __future__ import annotations

from collections.abc import Collection

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordmap, wordset

# By a noun, or any broader one. The first noun that has a part is its owner where the scene names none.
_PARTS = [
    (owner, wordset(parts))
    for owners, parts in {
        "person": "head face hand arm leg foot eye ear nose mouth hair lap shoulder back knee neck finger thumb lip "
        "tooth cheek chin ankle chest body skin waist hip elbow wrist stomach forehead toe heel fist palm",
        "animal": "head face leg foot paw eye ear nose mouth tail fur coat neck body back stomach skin jaw muzzle",
        "bird": "wing beak feather claw plumage",
        "scarecrow snowman robot doll teddy_bear": "head face arm eye nose mouth",
        "elephant": "trunk",
        "horse donkey zebra": "mane hoof",
        "cow sheep goat pig deer giraffe": "hoof",
        "sheep": "wool",
        "fish": "fin scale",
        "cat": "whisker",
        "giraffe leopard cheetah dalmatian ladybug": "spot",
        "zebra tiger": "stripe",
        "butterfly bee": "wing",
        "turtle tortoise snail": "shell",
        "house": "roof rooftop door window chimney",
        "building": "roof rooftop door window entrance",
        "car truck bus": "wheel tire window door windshield headlight bumper hood bonnet roof seat mirror light engine",
        "train": "wheel window door roof engine train_car car",
        "bicycle motorcycle tricycle": "wheel tire handlebar seat saddle pedal handle",
        "tractor cart stroller wheelchair wheelbarrow skateboard": "wheel",
        "airplane": "wing tail nose window engine",
        "sailboat": "sail mast",
        "tree": "branch limb leaf trunk tree_trunk bark foliage",
        "plant": "leaf stem foliage",
        "flower": "petal",
        "hat": "brim",
        "cup jug teapot kettle pan pot basket bucket suitcase bag door umbrella knife": "handle",
        "jar box pot teapot toilet trash_can bottle": "lid",
        "bottle": "neck cap label",
        "cup bowl plate": "rim",
        "table chair bench": "leg",
        "chair bench toilet swing sofa": "seat",
        "sofa armchair": "arm armrest cushion",
        "bed": "headboard mattress pillow sheet blanket cover",
        "cabinet wardrobe refrigerator oven microwave": "door handle",
        "bookcase bookshelf": "shelf",
        "desk dresser nightstand": "drawer",
        "oven": "burner knob",
        "sink bathtub": "faucet",
        "toilet": "tank bowl",
        "tv computer phone": "screen picture",
        "laptop": "keyboard screen",
        "keyboard remote": "key button",
        "clock": "face hand number numeral dial",
        "lamp": "shade lampshade",
        "candle campfire": "flame",
        "sign traffic_light flag street_light parking_meter": "pole post signpost",
        "book": "page cover",
        "shirt coat jacket": "sleeve collar button pocket",
        "pizza": "crust topping cheese sauce pepperoni tomato_sauce",
        "cake cupcake donut": "frosting topping",
        "sandwich hot_dog": "bread bun",
        "sandwich hamburger": "lettuce tomato cheese meat ham filling topping",
        "hot_dog": "topping mustard",
    }.items()
    for owner in sorted(wordset(owners))
]
_LOOSE = wordset("pillow cushion blanket sheet")  # told apart, these are things of their own
_POLES = wordset("pole post")
_BUNS = wordset("bun roll")
_SIDES = wordset("left right front back rear hind top bottom other")  # "her left hand" is a hand
_ANY_KIND_WILL_DO = wordset("cheese bun crust")
_USUAL_COUNTS = (1, 2, 4)
_LIMBS = wordset("hand arm fist finger thumb elbow leg foot knee paw head chin tail trunk tongue")
_OPENING = wordset("lid door seat")
_HOLDERS = wordset("hand arm fist palm paw mouth beak trunk tooth jaw")
# The words for an animal that bears a thing, by the part that it is on.
_BORNE_BY_AN_ANIMAL = wordmap(
    bearing_on_nose="nose muzzle snout", bearing_on_head="head forehead antler horn", bearing_round_neck="neck"
)
_ROUND = wordset("around round hanging_around")
# What is on one of these is rightly drawn on top of the whole.
_TOPS = {"person": wordset("head hair body"), "animal": wordset("back body fur coat wool skin shell hump shoulder")}
# A thing that is on the whole is on one of these already.
_WHERE_THINGS_GO = wordset(
    "roof rooftop top lid seat saddle car_seat mattress cushion pillow blanket sheet cover page branch limb leaf stem "
    "foliage petal rim burner shelf keyboard key bread bun crust cheese topping frosting sauce deck"
)
_UPRIGHT = wordset("door window wall screen windshield face sail")  # what is on one hangs there
_IN_A_CABIN = wordset("seat car_seat")
HANDLEBAR, ARM = "handlebar", "arm"
_CALLED_IN_A_SOLID = {"hood": ("bonnet",), "armrest": (ARM,), "chimney": ("pot",), "window": ("room",)}
LOOKING_OUT = wordset("looking_out_of looking_out peeking_out_of peering_out_of leaning_out_of waving_from")
TOUCHING = "touching"  # what one does whose hand is on a thing
# The actions that these places of a body's own parts come to.
_POSES = wordmap(
    raising_arms="hand_in_the_air arm_in_the_air fist_in_the_air",
    standing_on_one_leg="on_leg",
    standing="on_foot",
    kneeling="on_knee",
    lying="on_back on_stomach on_belly",
)
# These are never pictured apart from what they are on.
_DETAILS = wordset(
    "tattoo sticker graffiti logo label tag garnish topping sprinkle frosting ingredient detailing makeup nail_polish "
    "decal advertisement print trim"
)


# These are fixed to the outside of such a thing, so to put one in it or by it would not do.
_FITTED_OUTSIDE = {
    "structure": wordset("drainpipe awning balcony antenna light lamp arrow"),
    "vehicle": wordset("rack light"),
    "bicycle": wordset("basket bag bell"),
    "motorcycle": wordset("basket bag box"),
}


def is_fitted_outside(word: str, owner: Noun) -> bool:
    return any(word in _FITTED_OUTSIDE.get(name, ()) for name in (owner.kind, owner.category))


def plain_part(word: str) -> str:
    """Return the noun without a word that only says which one it is."""
    first, _, rest = word.partition(" ")
    return rest if rest and first in _SIDES else word


def says_which(look: str) -> bool:
    """Return whether the word only says which of several parts it is."""
    return look in _SIDES


def is_natural_part(word: str, owner: Noun) -> bool:
    """Return whether any picture of the owner has such a part."""
    owners = (owner.word, *owner.synonyms, *owner.broader)
    first, _, rest = (word := plain_part(word)).rpartition(" ")
    is_its_kind = owner.kind == "food" and rest in _ANY_KIND_WILL_DO  # "parmesan cheese"
    part = lexicon.noun(rest if first in owners or is_its_kind else word)  # "car window"
    return any(name in owners and not parts.isdisjoint((part.word, *part.synonyms)) for name, parts in _PARTS)


def is_seen_as_said(word: str, count: object, owner: Noun) -> bool:
    """Return whether any picture of the owner has that many. Nobody has counted the windows of a house."""
    is_known = isinstance(count, str) or count == 1 or (count in _USUAL_COUNTS and owner.kind != "structure")
    return is_known and is_natural_part(word, owner)


def usual_owner(word: str) -> str | None:
    first, _, rest = plain_part(word).rpartition(" ")
    if first and is_natural_part(rest, lexicon.noun(first)):
        return first
    return next((owner for owner, parts in _PARTS if plain_part(word) in parts), None)


def is_loose(word: str, owner: Noun) -> bool:
    """Return whether it is drawn apart. A bed's pillow is, but no laptop's keyboard nor pizza's cheese."""
    return word in _LOOSE and owner.kind == "furniture"


def is_on_a_pole(thing: Noun) -> bool:
    return any(is_natural_part(pole, thing) for pole in _POLES)


def stands_on_its_own(thing: Noun, word: str) -> bool:
    """Return whether the word is for the pole or the bun that every such thing is drawn with."""
    return word.split()[-1] in _POLES | _BUNS and is_natural_part(word, thing)


def is_a_limb(word: str) -> bool:
    """Return whether where it is says how its owner is posed."""
    return plain_part(word) in _LIMBS


def opens(word: str, owner: Noun) -> bool:
    """Return whether the owner is open when this part is."""
    return word.split()[-1] in _OPENING and is_natural_part(word, owner)


def is_a_holder(word: str, owner: Noun) -> bool:
    """Return whether what is in this part is held by its owner. A person who holds a thing has it in their hand."""
    is_furniture, is_a_persons_mouth = owner.kind == "furniture", (owner.kind, plain_part(word)) == ("person", "mouth")
    return plain_part(word) in _HOLDERS and not (is_furniture or is_a_persons_mouth)


def animal_bearing_words(word: str, relation: str, rests: bool) -> str | None:
    """Return the words for an animal that has a thing so related to that part, if there are any."""
    return _BORNE_BY_AN_ANIMAL.get(plain_part(word)) if rests or relation in _ROUND else None


def is_off_the_top(word: str, owner: Noun) -> bool:
    """Return whether it is a part of a body, and not where a thing that is on the whole body goes."""
    return owner.kind in _TOPS and lexicon.noun(word).kind == "body part" and plain_part(word) not in _TOPS[owner.kind]


def is_where_things_go(word: str) -> bool:
    return plain_part(word) in _WHERE_THINGS_GO


def is_upright(word: str) -> bool:
    return word.split()[-1] in _UPRIGHT


def is_inside(word: str, owner: Noun) -> bool:
    """Return whether what is on that part is in the whole, as on a car's seat."""
    return plain_part(word) in _IN_A_CABIN and owner.kind == "vehicle" and "container" in owner.traits


def names_of_part(word: str, looks: Collection[str]) -> list[str]:
    """Return what a solid may call that part of itself, the most exact first: "back seat", and then "seat"."""
    head = word.split()[-1]
    return [*(f"{look} {head}" for look in looks), *_CALLED_IN_A_SOLID.get(head, ()), word, head]


def pose_called(words: str) -> str:
    return _POSES.get(plain_part(words), words)


def look_of_marked(word: str) -> str:
    """Return what a place is, when it has such parts."""
    return "tiled" if word.endswith("tile") else f"marked with {word}"


def is_a_detail(noun: Noun, owner: Noun) -> bool:
    """Return whether it is only ever a feature of the owner's surface: a tattoo, or what a pizza is topped with."""
    is_an_ingredient = noun.kind == owner.kind == "food"
    return is_an_ingredient or not _DETAILS.isdisjoint((noun.word, *noun.synonyms, *noun.broader))
