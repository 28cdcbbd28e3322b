"""What particular kinds of thing are like, where selection and layout need more than the lexicon's traits."""

from __future__ import annotations

from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.wordlists import wordset

_NESTLED_IN = wordset("furniture plant structure vehicle food container plate tray dish nest hammock swing saddle")
_HEADWEAR = {"hat", "cap", "helmet", "crown", "headdress"}
# The smallest that grown ones come, as a share of the usual size; by category, else by kind.
_SMALLEST = {"dog": 0.55, "cat": 0.72, "person": 0.82, "animal": 0.75, "vehicle": 1.0, "furniture": 0.9}
_USUAL_SMALLEST = 0.8
# How low a living thing can make itself, as a share of its standing height.
_CROUCHED = {"person": 0.2, "animal": 0.5}
# Where clothes go on a card that has no anchor for them, in fractions of its box.
_WORN_AT = {
    "backpack": (0.8, 0.36),
    "handbag": (0.9, 0.58),
    "tie": (0.45, 0.3),
    "shoe": (0.5, 0.96),
    "boot": (0.5, 0.94),
}
_SADDLED = ("bicycle", "motorcycle")
_BOARDED = ("bus", "train", "airplane")  # whoever is "on" one is inside it
_WORN_ON_THE_HAND = ("baseball glove",)
_HELD_BY_A_STRING = ("balloon",)
DARK_COLOURS = frozenset({"black", "gray", "brown"})  # lost in the shade, or behind glass
# An asset of food may come in a dish of its own, or be the bare food.
SERVED, LOOSE = "served", "loose"
SMALL, FALLEN = "small", "fallen"  # of an asset
HANGING = "hanging"  # of an asset
PROPPED = "propped"  # of a picture of a thing that would otherwise lie flat
DRESSED = "dressed"  # of one that comes with a prop by which it is told, as a toaster does with toast
PROPS = wordset("toast bread shirt mannequin plate dish napkin candle mat leaf")  # what those come with
DISPLAYED = "displayed"  # of a solid that is posed to be looked at, and cannot be used or put on anything
PORTIONS = frozenset({"slice", "piece", "half", "sliced"})  # such an asset is not the whole thing
_DISHES = ("plate", "bowl", "tray", "pan", "pot", "saucer", "cup", "box", "basket")
PILLOW = "pillow"  # a noun, and the name of a part of a bed
LINE, SHELF = "line", "shelf"  # names of spaces
HUNG_FROM = frozenset({"hook", LINE})  # the names of spaces from which things hang
_HANGERS = wordset("hook washing_line coat_rack clothes_horse")
_SHELVED_UPRIGHT = wordset("book notebook magazine comic folder")
_SHINING = wordset("firework sun moon star lightning campfire")
_WITH_HANDS = wordset("monkey ape gorilla chimpanzee orangutan")
_DOOR_HEIGHT, _HIGHEST_KERB = 1.8, 0.15  # metres
_ROOTED_KINDS = ("structure", "scenery")
_ROOFED, _WAITED_AT = frozenset({"barn", "church", "cave"}), frozenset({"bus stop"})
_SEEN_FROM_WITHIN = _ROOFED | _WAITED_AT | {"moon", "stage", "platform", "pier", "track"}
_SUBMARINE = frozenset({"fish", "octopus", "squid", "jellyfish", "seahorse", "submarine"})
_OF_THE_SEABED = frozenset({"rock", "seashell", "shell", "crab", "starfish", "turtle", "whale", "dolphin", "anchor"})
_STRANDED = frozenset({"dolphin", "whale", "shark"})
_HOMES = frozenset({"house"})  # every room is in one, but shows none
_ACCESSORIES = ("backpack", "handbag", "tie", "baseball glove")
_POURED = frozenset({"drink", "soup", "sauce", "condiment", "mustard", "ketchup"})
_BUILT_IN = frozenset({"counter", "window", "windowsill", "door", "shelf"})
_FIXTURES = frozenset({"counter", "cabinet", "window", "sink"})
_IN_ROWS = wordset("stall market_stall booth counter shop_counter")
_ROADSIDE_KINDS = ("plant", "structure", "furniture")
_LARGEST_ORNAMENT = 1.0  # metres
_LARGEST_BROUGHT_IN = 1.0  # metres
_LONGEST_IN_A_DISH = 1.15  # of its width
_TALLEST_BEACHED = 4.0  # metres
_LARGEST_BOOTH = 4.0  # metres
_SLIMMEST_WITH_GROUNDS = 1.5  # times as high as it is wide
_FLAT, RAISED_EDGE = 0.3, 0.03  # a height in widths; metres
_LONG = 2.5  # times as wide as it is high
_TALLEST_MOVABLE_PLANT = 2.0  # metres


def is_headwear(word: str) -> bool:
    return bool(_HEADWEAR & {word, *lexicon.noun(word).broader})


def is_in_by_being_on(noun: Noun) -> bool:
    """Return whether to be in it is to rest on it, as with a chair, a plate or a tree, and not a log."""
    return not _NESTLED_IN.isdisjoint((noun.word, noun.kind, *noun.traits))


def is_eyewear(word: str) -> bool:
    return word.endswith(("glasses", "goggles", "spectacles"))


def is_worn_on_the_hand(noun: Noun) -> bool:
    return noun.category in _WORN_ON_THE_HAND


def is_held_by_a_string(noun: Noun) -> bool:
    return noun.word in _HELD_BY_A_STRING


def has_a_saddle(noun: Noun) -> bool:
    return noun.category in _SADDLED


def has_a_backrest(noun: Noun) -> bool:
    return "seat" in noun.traits and noun.category != "bed"


def reaches_the_floor(noun: Noun) -> bool:
    """Whether a thing that belongs on a wall stands there and does not hang: a door."""
    return noun.height >= _DOOR_HEIGHT


def is_boarded(noun: Noun) -> bool:
    return noun.category in _BOARDED


def is_rooted(noun: Noun) -> bool:
    """Whether it cannot be lifted off the ground, even in a picture."""
    return noun.kind in _ROOTED_KINDS or (noun.kind == "plant" and noun.height > _TALLEST_MOVABLE_PLANT)


def worn_at(noun: Noun) -> tuple[float, float] | None:
    return _WORN_AT.get(noun.category)


def smallest_scale(noun: Noun) -> float:
    return _SMALLEST.get(noun.category) or _SMALLEST.get(noun.kind, _USUAL_SMALLEST)


def crouched_height(noun: Noun) -> float:
    """The least headroom, in metres, that it needs."""
    return noun.height * _CROUCHED.get(noun.kind, 1.0) * smallest_scale(noun)


def is_alive(noun: Noun) -> bool:
    return noun.kind in ("person", "animal")


def is_driven(noun: Noun) -> bool:
    return noun.kind == "vehicle"


def is_street_furniture(noun: Noun) -> bool:
    return noun.places[0] == "pavement" and not is_alive(noun)


def keeps_to_its_ground(noun: Noun) -> bool:
    """Whether it belongs on the first of its usual regions, however little of that there is."""
    return is_driven(noun) or is_street_furniture(noun)


def stays_off_the_road(noun: Noun) -> bool:
    return not is_driven(noun) and (noun.kind in _ROADSIDE_KINDS or is_street_furniture(noun))


def needs_a_plot(noun: Noun) -> bool:
    """Return whether it is a low building, which stands in grounds of its own."""
    is_low = _LARGEST_BOOTH < noun.height <= _SLIMMEST_WITH_GROUNDS * noun.width
    return noun.kind == "structure" and "container" in noun.traits and is_low and noun.width > _LARGEST_BOOTH


def can_span(noun: Noun) -> bool:
    """Whether it is across a river or a road by reaching from side to side, and not by being on its way over."""
    return not is_alive(noun) and not is_driven(noun) and noun.width > _LONG * noun.height


def is_person(noun: Noun) -> bool:
    return noun.kind == "person"


def has_hands(noun: Noun) -> bool:
    return is_person(noun) or not _WITH_HANDS.isdisjoint((noun.word, *noun.broader))


def is_animal(noun: Noun) -> bool:
    return noun.kind == "animal"


def extent(noun: Noun) -> float:
    return max(noun.height, noun.width)


def is_clothing(noun: Noun) -> bool:
    return noun.kind == "clothing"


def is_part(noun: Noun) -> bool:
    return noun.kind in ("part", "body part")


def is_a_marking(noun: Noun) -> bool:
    """Return whether it is a part of a made thing, or a mark on one."""
    return noun.kind == "part"


def is_board(noun: Noun) -> bool:
    return noun.category in BOARDS


def is_accessory(noun: Noun) -> bool:
    """Whether it is worn, and yet can be drawn on its own over its wearer."""
    return noun.category in _ACCESSORIES


def is_poured(word: str) -> bool:
    return bool(_POURED & {word, *lexicon.noun(word).broader})


def is_decorated_with(owner: Noun, other: Noun) -> bool:
    """Whether what a cake has, such as candles or a cherry, is on top of it."""
    names = (owner.word, *owner.broader)
    is_topped = "cake" in names or ("pizza" in names and other.kind == "food" and not is_poured(other.word))
    return is_topped and other.size < owner.size and "container" not in other.traits


def is_flown_from(owner: Noun, other: Noun) -> bool:
    """Whether what a building or a boat has is on its top."""
    return other.word == "flag" and owner.kind in ("structure", "vehicle")


def is_ground_scenery(noun: Noun) -> bool:
    is_flat = noun.kind == "structure" and noun.height <= _HIGHEST_KERB and "outdoor" in noun.traits
    return (noun.kind == "scenery" or is_flat) and "surface" in noun.traits


def is_landscape(noun: Noun) -> bool:
    """Whether it is large and fixed enough to be the whole place of a picture."""
    return noun.kind in _ROOTED_KINDS and not {noun.word, *noun.synonyms} & _HOMES


def is_found_underwater(noun: Noun) -> bool:
    return not _OF_THE_SEABED.isdisjoint((noun.word, *noun.synonyms))


def would_be_stranded(noun: Noun) -> bool:
    return not _STRANDED.isdisjoint((noun.word, *noun.broader))


def lives_underwater(noun: Noun) -> bool:
    return bool(_SUBMARINE & {noun.word, *noun.broader})


def is_a_wave(noun: Noun) -> bool:
    return noun.kind == "scenery" and "rideable" in noun.traits


def has_a_roof(noun: Noun) -> bool:
    """Of what is seen from within: whether to be `on` it is to be outside it."""
    return bool(_ROOFED & {noun.word, *noun.synonyms})


def is_endless(noun: Noun) -> bool:
    """Return whether a length of it is a poor likeness, since it runs from one horizon to the other."""
    return "track" in (noun.word, *noun.synonyms)


def is_a_platform(noun: Noun) -> bool:
    return "platform" in (noun.word, *noun.synonyms)


def is_waited_at(noun: Noun) -> bool:
    return noun.word in _WAITED_AT


def is_seen_from_within(noun: Noun) -> bool:
    return bool(_SEEN_FROM_WITHIN & {noun.word, *noun.synonyms})


def settings_of(noun: Noun) -> tuple[str, ...]:
    """Where it is usually found. A restaurant table is in a restaurant, though a school bus is in no school."""
    qualifier = noun.word.rpartition(" ")[0]
    is_told = noun.kind in ("furniture", "structure") and qualifier and lexicon.noun(qualifier).kind == "setting"
    return (qualifier, *noun.settings) if is_told else noun.settings


def is_common_scenery(noun: Noun) -> bool:
    """Whether more of them in the distance leave "a tree" or "a house" true."""
    return noun.kind in ("plant", "structure", "scenery", "part") or noun.word in _IN_ROWS


def hangs(noun: Noun) -> bool:
    return "hangs" in noun.traits


def is_a_wall_ornament(noun: Noun) -> bool:
    return hangs(noun) and extent(noun) <= _LARGEST_ORNAMENT


def belongs_outdoors(noun: Noun) -> bool:
    return noun.traits & {"indoor", "outdoor"} == {"outdoor"} and extent(noun) > _LARGEST_BROUGHT_IN


def may_be_in_a_backdrop(noun: Noun) -> bool:
    """Whether it is the kind of thing that a room is pictured with."""
    return noun.kind in ("furniture", "structure") or (noun.kind == "thing" and "handheld" not in noun.traits)


def is_built_in(noun: Noun) -> bool:
    """Whether it is part of a room, and so would look wrong standing in the middle of one."""
    is_a_case = noun.height >= _DOOR_HEIGHT and "surface" in noun.traits  # a bookcase stands by itself
    return bool(_BUILT_IN & {noun.word, *noun.synonyms, *noun.broader}) and not is_a_case


def can_be_put_on_furniture(noun: Noun) -> bool:
    """A person would sit, with legs that hang over the edge."""
    return not is_person(noun)


def is_a_dish(noun: Noun) -> bool:
    """Return whether food on or in it needs no dish of its own."""
    return any(name in _DISHES for name in (noun.word, *noun.synonyms, *noun.broader))


def shines(noun: Noun) -> bool:
    """Return whether it gives its own light, and so stays bright at night."""
    return not _SHINING.isdisjoint((noun.word, *noun.synonyms, *noun.broader))


def is_a_flower(noun: Noun) -> bool:
    return "flower" in (noun.word, *noun.broader)


def is_stood_up_in(vessel: Noun, thing: Noun) -> bool:
    """Return whether it is long and thin, and the vessel one that a hand can lift."""
    is_a_rod = thing.kind == "thing" and thing.size > _LONG * min(thing.width, thing.height)
    return is_a_rod and {"container", "handheld"} <= vessel.traits and thing.size > vessel.width / 2


def comes_in_pairs(noun: Noun) -> bool:
    return noun.kind == "clothing" and "shoe" in (noun.word, *noun.broader)


def goes_at_the_head(thing: Noun, host: Noun) -> bool:
    return thing.word == PILLOW and host.category == "bed"


def is_openwork(noun: Noun) -> bool:
    """Return whether it is made of wire, so that one sees what its contents lie on."""
    return "shopping cart" in (noun.word, *noun.synonyms)


def is_lifted_to_hide(cover: Noun, thing: Noun) -> bool:
    """Return whether it is so flat, and the thing so small, that it is raised at one edge to show that under it."""
    is_flat = cover.kind == "thing" and cover.height < _FLAT * cover.width and "container" not in cover.traits
    return is_flat and thing.height <= 2 * RAISED_EDGE and thing.size < cover.width / 2


def is_shelved_upright(noun: Noun) -> bool:
    return not _SHELVED_UPRIGHT.isdisjoint((noun.word, *noun.broader))


def is_hung_from(noun: Noun) -> bool:
    """Return whether what is on it hangs."""
    return not _HANGERS.isdisjoint((noun.word, *noun.synonyms, *noun.broader))


def goes_anywhere(noun: Noun) -> bool:
    """Return whether it is a thing with no usual place, or a person with no place of work or play."""
    if is_person(noun):
        return noun.settings == lexicon.noun("person").settings
    return not noun.settings and "handheld" in noun.traits


def is_fixture_of_a_room(noun: Noun) -> bool:
    """Return whether it is built into a room, where a second would be odd."""
    return bool(_FIXTURES & {noun.word, *noun.synonyms, *noun.broader[:1]})


def is_plumbed_in(noun: Noun) -> bool:
    return noun.category in ("sink", "toilet") or "radiator" in (noun.word, *noun.synonyms)


def is_planted(noun: Noun) -> bool:
    """Return whether it grows in the ground, as a bush does, and so rests on nothing."""
    return noun.kind == "plant" and "outdoor" in noun.traits


def is_in_the_heavens(noun: Noun) -> bool:
    return noun.kind == "scenery" and "flies" in noun.traits and "mass" not in noun.traits


def twinkles(noun: Noun) -> bool:
    return noun.word == "star"


def spans_the_sky(noun: Noun) -> bool:
    return noun.word in ("rainbow", "lightning")


def may_be_worn(noun: Noun) -> bool:
    """Return whether it is no clothing, and yet a figure can have it on."""
    return is_accessory(noun) or not {"headphones", "stethoscope"}.isdisjoint((noun.word, *noun.synonyms))


def is_drunk(verb: str, noun: Noun) -> bool:
    """Return whether to do that to it is to drink it."""
    return verb in ("drinking", "sipping") and is_poured(noun.word)


def bears_aloft(noun: Noun) -> bool:
    """Return whether one can fly with it, as with a parachute and not with a frisbee."""
    return "flies" in noun.traits and noun.size > _LARGEST_BROUGHT_IN


def only_wades(noun: Noun) -> bool:
    """Return whether it is a large land animal, which is not found out at sea."""
    return is_animal(noun) and noun.height > _LARGEST_BROUGHT_IN and "sea" not in noun.places


def is_surfed_on(noun: Noun) -> bool:
    return is_board(noun) and "floats" in noun.traits


def is_lone_fixture(noun: Noun) -> bool:
    return noun.category == "sink" and noun.word != "kitchen sink"


def is_a_screen(noun: Noun) -> bool:
    """Return whether it is furniture so tall that it hides what is behind it."""
    return noun.kind == "furniture" and noun.height >= _DOOR_HEIGHT


def is_set_beside(dish: Noun, other: Noun) -> bool:
    """Return whether what a bowl or a pan is "with", such as a jug or tongs, is next to it and not in it."""
    is_deep = not {dish.word, *dish.synonyms, *dish.broader}.isdisjoint({"bowl", "pan", "pot", "plate"})
    is_a_vessel = "container" in other.traits and other.height > dish.height and other.size > dish.size / 3
    if "plate" in (dish.word, *dish.synonyms) and "cutlery" in other.broader:  # it would lie through the food
        return True
    return is_deep and other.kind == "thing" and (is_a_vessel or other.size > dish.size * _LONGEST_IN_A_DISH)


def is_an_umbrella(noun: Noun) -> bool:
    return {"handheld", "canopy"} <= noun.traits


def is_worn_on_the_back(noun: Noun) -> bool:
    return noun.category == "backpack"


def is_a_load(noun: Noun, carrier: Noun) -> bool:
    """Return whether it goes in the back, as a dog does in a truck, and not in a seat."""
    return not is_alive(noun) or (is_animal(noun) and carrier.word == "truck")


def may_stand_offshore(noun: Noun) -> bool:
    """Return whether it stands in the sea when only boats are by it, which would be specks if it were ashore."""
    return noun.word == "lighthouse"


def stays_afloat(noun: Noun) -> bool:
    """Return whether it is a ship or has sails, and so is not drawn up on a beach as a rowing boat is."""
    return noun.category == "boat" and noun.height > _TALLEST_BEACHED
