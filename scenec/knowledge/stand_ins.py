"""What may be drawn for a noun that has no asset of its own: only something that a person would call by that word."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from scenec.knowledge import lexicon
from scenec.knowledge.contents import contents_called
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.lexicon.nouns import SAME_AS_TABLED, is_everyday, is_miniature
from scenec.knowledge.wordlists import wordmap, wordset

ANYONE = "person"

# Each key is drawn for its words.
_CALLED_SO = wordmap(
    bag="grocery_bag tote_bag carrier_bag",
    backpack="book_bag school_bag schoolbag satchel",
    bed="bed_frame",
    paper="worksheet receipt",
    bicycle="mountain_bike road_bike racing_bike race_bike pushbike push_bike bmx bmx_bike",
    blanket="picnic_blanket",
    book="bedtime_story booklet cookbook picture_book storybook story_book paperback hardback dictionary "
    "encyclopedia diary",
    bottle="beer_bottle",
    box="case shoebox shoe_box",
    bread="loaf",
    building="hotel apartment_building tower_block",
    bus="minibus coach_bus",
    cabinet="medicine_cabinet",
    cage="bird_cage",
    remote="game_remote video_game_remote",
    beach_umbrella="sun_umbrella patio_umbrella table_umbrella garden_umbrella",
    cap="baseball_hat ball_cap",
    car="traffic sedan saloon hatchback",
    cat="tomcat moggy alley_cat",
    chair="dining_chair",
    clock="wall_clock timepiece",
    cow="heifer dairy_cow",
    computer="computer_workstation workstation",
    deer="doe",
    dog="puppy mutt mongrel",
    duck="drake",
    game_controller="wii_controller video_game_controller joypad",
    horse="mare stallion mustang steed racehorse draft_horse gelding",
    house="manse parsonage farmhouse bungalow villa",
    jet="passenger_jet jumbo_jet",
    lamp="desk_lamp table_lamp reading_lamp",
    pig="piggy sow porker",
    rock="boulder pebble",
    sheep="ewe",
    sign="signboard notice",
    sled="toboggan",
    sofa="futon divan",
    suitcase="travel_bag valise",
    table="side_table end_table worktable kitchen_table card_table",
    teddy_bear="stuffed_animal cuddly_toy",
    toilet="loo",
    train="locomotive commuter_train passenger_train subway_train",
    tree="sapling shade_tree maple elm beech ash_tree sycamore",
    lorry="semi_truck",
    bush="foliage",
    bench="pew",
    antelope="gazelle impala",
    ball="dog_toy chew_toy ball_toy",
    bulldozer="construction_vehicle",
    fishing_rod="fishing_pole",
    hoop="hula_hoop",
    orange="citrus_fruit",
    police_car="police_vehicle squad_car patrol_car",
    cookie="treat goody",
    meat="beef pork",
    bird="song_bird",
    food="entree serving",
    market_stall="market_stand hotdog_stand food_stand",
    poster="advertisement",
    rack="display_rack",
    salad="greens",
    stick="rod",
    bee="honeybee bumblebee",
    boat="skiff",
    bridge="footbridge overpass",
    church="abbey",
    cloth="handkerchief rag material",
    cloud="cumulus",
    coat="overcoat greatcoat",
    shirt="washing",
    curtain="drapery",
    dice="die",
    fireplace="hearth",
    fountain="water_fountain",
    grasshopper="locust cricket",
    kettle="teakettle",
    microphone="mike",
    napkin="serviette",
    painting="oil_painting watercolor art",
    parrot="parakeet",
    pole="gatepost",
    ruler="yardstick",
    shed="woodshed",
    ship="freighter steamship",
    sink="washbowl",
    snake="serpent python",
    stairs="steps",
    towel="bath_towel hand_towel",
    vase="urn",
    wardrobe="armoire",
    can="tin",
    spoon="teaspoon tablespoon",
    treasure_chest="treasure",
    firewood="log_pile",
    paint_can="paint_pot paint_tin",
    dollhouse="doll's_house",
    eraser="rubber",
    kitchen_scale="scales",
    **{"merry-go-round": "roundabout"},
)
# A drawing is general enough to be called by these words too. A photograph of a grown cow is no calf.
_CALLED_SO_IN_A_DRAWING = wordmap(
    airplane="jet",
    bear="bear_cub grizzly",
    bird="songbird sparrow finch",
    cat="kitten",
    cow="calf",
    deer="stag fawn reindeer",
    duck="mallard duckling",
    goose="gosling",
    horse="pony foal",
    lizard="iguana gecko",
    pig="piglet",
    sheep="lamb",
    car="minivan",
    coat="raincoat",
    picture="poster picture_frame",
    tree="birch",
)
# Each key is the same kind of thing as its words, and is drawn for them with a warning.
_NEARLY = wordmap(
    van="food_truck",
    jet="fighter_jet",
    sparrow="finch wren",
    bull="ox",
    sink="vanity",
    power_cord="cable",
    bag="duffel_bag",
    scarf="bandana",
    parrot="budgie budgerigar",
    spoon="wooden_spoon",
)
# Words so wide that the first of these which a pack has will do.
_ANY_OF = {
    **dict.fromkeys(("item", "object", "thing", "stuff"), "box, ball"),
    **dict.fromkeys(("decoration", "ornament"), "figurine, vase"),
    "pet": "dog, cat",
    "livestock": "cow, sheep",
    "dessert": "cake, pie",
    "snack": "cookie, sandwich",
    "electronics": "laptop, tv",
    "produce": "vegetable, carrot",
}
# The lexicon has the words under the key, but nobody who asks for the key means them.
_FOR_A_GAME, _PLAYTHINGS = "sports ball", wordset("ball beach_ball")
_UNTYPICAL = {
    "aircraft": wordset("drone quadcopter"),
    "airplane": wordset("biplane"),
    "animal": wordset("dinosaur dragon mammoth monster tyrannosaurus unicorn"),
    "appliance": wordset("radiator"),
    "athlete": wordset("baseball_player batter catcher pitcher player skier snowboarder surfer"),
    "bag": wordset("bin_bag briefcase garbage_bag suitcase trash_bag"),
    "ball": wordset("bowling_ball football golf_ball rugby_ball"),
    "banana": wordset("banana_bunch"),
    "bear": wordset("cub panda"),
    "bed": wordset("bunk_bed crib hospital_bed"),
    "bird": wordset("chick duckling gosling ostrich owl penguin"),
    "boat": wordset("cruise_ship ferry galleon ocean_liner pirate_ship sailing_ship ship"),
    "body part": wordset("feather"),
    "bottle": wordset("baby_bottle spray_bottle"),
    "box": wordset("gift package parcel present pizza_box toolbox toy_box toy_chest"),
    "bread": wordset("bagel pretzel toast"),
    "building": wordset(
        "chicken_coop coop fire_station glasshouse greenhouse henhouse hospital_building hutch police_station "
        "post_office"
    ),
    "bush": wordset("hedge rose_bush"),
    "bus": wordset("double_decker_bus"),
    "cake": wordset("cupcake"),
    "cap": wordset("graduation_cap"),
    "car": wordset("police_car race_car taxi toy_car"),
    "cart": wordset("shopping_cart"),
    "cat": wordset("kitten"),
    "cell phone": wordset("telephone"),
    "chair": wordset("dental_chair dentist_chair high_chair rocking_chair stool throne"),
    "chicken": wordset("chick"),
    "clothing": wordset("apron bib bikini diaper underwear"),
    "coat": wordset("raincoat"),
    "computer": wordset("tablet"),
    "cow": wordset("calf ox"),
    "cup": wordset("glass"),
    "deer": wordset("elk moose reindeer"),
    "dessert": wordset("lollipop"),
    "device": wordset("lantern light light_bulb wall_light"),
    "dog": wordset("puppy"),
    "duck": wordset("duckling"),
    "egg": wordset("fried_egg"),
    "elephant": wordset("mammoth"),
    "fence": wordset("stone_wall"),
    "fruit": wordset("banana_bunch"),
    "gate": wordset("school_gate"),
    "fish": wordset("shark"),
    "food": wordset("bean cereal green_bean pea"),
    "furniture": wordset("bathtub high_chair pet_bed playpen potty sink sleeping_bag toilet treadmill urinal"),
    "glasses": wordset("goggles sunglasses"),
    "goose": wordset("gosling"),
    "hat": wordset("beret chef_hat graduation_cap party_hat pirate_hat viking_hat witch_hat"),
    "horse": wordset("foal"),
    "insect": wordset("caterpillar"),
    "lamp": wordset("chandelier lantern"),
    "meat": wordset("cooked_fish shrimp"),
    "musical instrument": wordset("bell"),
    "net": wordset("volleyball_net"),
    "picture": wordset("picture_frame"),
    "pig": wordset("piglet warthog"),
    "plant": wordset(
        "seed "
        "acorn bough branch flower_bed hay leaf leaf_pile limb mushroom pine_cone stump toadstool tree_branch twig "
        "vegetable_patch falling_leaves"
    ),
    "platform": wordset("pallet"),
    "player": wordset("baseball_player batter catcher pitcher player"),
    "remote": wordset("controller game_controller"),
    "rider": wordset("cyclist"),
    "puddle": wordset("splash_puddle"),
    "nest": wordset("straw_nest"),
    "nut": wordset("peanut"),
    "rock": wordset("pebble"),
    "rope": wordset("yarn"),
    "sandwich": wordset("hamburger"),
    "seat": wordset("beanbag dental_chair high_chair throne"),
    "sheep": wordset("lamb"),
    "shirt": wordset("jersey tank_top"),
    "shoe": wordset("boot high_heel rain_boot sandal slipper wellington"),
    "sink": wordset("kitchen_sink"),
    "sign": wordset("billboard"),
    "table": wordset("desk nightstand"),
    "tent": wordset("circus_tent"),
    "tie": wordset("bow_tie"),
    "tool": wordset(
        "brush cane comb crutch dental_mirror dustpan fishing_rod hairbrush hanger key lock magnifying_glass mop "
        "nail padlock pen pencil plunger screw stethoscope sword syringe test_tube thermometer toothbrush"
    ),
    "tower": wordset("lighthouse"),
    "toy": wordset(
        "bubble chess_piece chessboard dartboard dice domino figurine marble pacifier piggy_bank playing_card "
        "puzzle jigsaw jigsaw_puzzle paper_airplane paper_boat rattle shield wand whistle"
    ),
    "train": wordset("freight_car goods_wagon toy_train train_car tram"),
    "tree": wordset("christmas_tree"),
    "tripod": wordset("easel"),
    "truck": wordset("ambulance bin_lorry dump_truck dustcart fire_engine fire_truck garbage_truck ice_cream_van"),
    "tv": wordset("monitor"),
    "umbrella": wordset("rolled_umbrella beach_umbrella"),
    "vehicle": wordset("boat canoe kayak raft rowboat sailboat sled stroller submarine wheelchair"),
    "utensil": wordset("cutting_board grater"),
}
# Only their dress tells these from anybody else.
_COSTUMED = wordset(
    "astronaut ballerina bishop bride chef cheerleader clown cowboy cowgirl diver doctor elf fairy firefighter "
    "fireman jester judge king knight magician mailman mermaid monk ninja nun nurse pilot pirate police_officer "
    "policeman policewoman pope postman priest prince princess queen sailor santa scuba_diver sheriff soldier "
    "superhero surgeon viking witch wizard"
)
_TOLD_BY_GEAR = "athlete"
# Before a noun, these say where it is, whose it is or what it is for, and nothing of how it looks.
_UNSEEN_MODIFIERS = wordset(
    "passenger commuter transit tour public pet family farm house home dinner breakfast lunch serving dairy computer "
    "work play practice service travel shade patio side flatscreen desktop road riding drinking dining wall background "
    "foreground transport transfer shopping ticket checkout storage top front back corner wii nintendo type style "
    "traffic video game"
)
# Before a noun, these make it something else: a paper airplane is no airplane.
_FALSE_MODIFIERS = wordset("toy model paper origami gingerbread lego sea bounce bouncy rocking hobby balloon snow sand")
_ONLY_IN_WORDNET = wordset(
    "potty mill ropeway tramway woodwind rosebush sandpile headdress"
)  # the same as a tabled noun
_SHAPED_BY_MODIFIER = wordset("ball hat cap")  # any ball will not do for a bowling ball
# A bike helmet and a door step are plain ones, but a bus sign or a house picture shows that thing.
_USED_WITH, _MADE = ("vehicle", "structure", "furniture", "body part"), ("thing", "structure", "furniture", "clothing")
_LIKENESSES = wordset("sign picture statue toy costume ball hat swing tower")
_TOY, _VEHICLE = "toy", "vehicle"  # whoever says "a vehicle" means one on the road
# A pug is a dog to anyone, so another dog stands in for it, with a warning.
_IN_BREEDS = ("dog", "cat")
_NEAR_IN_HEIGHT = 1.15


class StandIn(NamedTuple):
    noun: str
    is_exact: bool = True  # else it is the right thing, but lacks what a word before the noun says of it


def stand_ins_for(noun: Noun, is_drawing: bool) -> list[StandIn]:
    """Return the other nouns whose pictures may be used, the best first. Each may have stand-ins in its turn."""
    names = (noun.word, *noun.synonyms)
    tables = (_CALLED_SO, _CALLED_SO_IN_A_DRAWING) if is_drawing else (_CALLED_SO,)
    if found := [StandIn(table[name]) for table in tables for name in names if name in table]:
        return found
    if near := next((_NEARLY[name] for name in names if name in _NEARLY), None):
        return [StandIn(near, is_exact=False)]
    if noun.word in _ANY_OF:
        return [StandIn(word) for word in _ANY_OF[noun.word].split(", ")]
    if (contents := contents_called(noun.word)) and contents.vessel and noun.kind == "food":
        return [StandIn(contents.vessel)]
    if noun.kind == "person":
        told = (word for word in noun.broader if lexicon.noun(word).implies)  # by sex, age or sport
        return [StandIn(next(told, ANYONE)), StandIn(ANYONE)]
    if (SAME_AS_TABLED in noun.traits and noun.word not in _ONLY_IN_WORDNET) or is_miniature(noun):
        return [StandIn(word) for word in noun.broader[:1]] + _for_a_breed(noun)
    return ([] if is_everyday(noun.word) else _for_a_compound(noun)) + _for_a_breed(noun)


def _for_a_breed(noun: Noun) -> list[StandIn]:
    is_false = noun.word.split()[0] in _FALSE_MODIFIERS or "young" in noun.implies
    return [StandIn(word, is_exact=False) for word in _IN_BREEDS if word in noun.broader and not is_false]


def is_typical(kind: str, noun: Noun) -> bool:
    """Return whether whoever asks for the noun would accept this kind of it."""
    if noun.word == _VEHICLE and not lexicon.noun(kind).traits.isdisjoint({"floats", "flies"}):
        return False
    if noun.word == _FOR_A_GAME and kind in _PLAYTHINGS:
        return False
    is_prepared = noun.kind == "food" and kind.endswith(f"ed {noun.word}")  # a peeled banana, a cracked egg
    return not (is_prepared or any(kind in _UNTYPICAL.get(name, ()) for name in (noun.word, *noun.synonyms)))


def needs_a_costume(noun: Noun) -> bool:
    return noun.kind == "person" and not _COSTUMED.isdisjoint((noun.word, *noun.synonyms, *noun.broader))


def passes_for(person: Noun, drawn: Noun, looks: Collection[str]) -> bool:
    """Return whether a picture of one person, with those looks, would be called by the other's noun."""
    ratio = max(person.height / drawn.height, drawn.height / person.height)
    is_of_that_size = "young" not in person.implies or ratio < _NEAR_IN_HEIGHT
    is_told_by_more = needs_a_costume(person) or _TOLD_BY_GEAR in (person.word, *person.broader)
    return is_of_that_size and not is_told_by_more and set(person.implies) <= set(looks)


def _for_a_compound(noun: Noun) -> list[StandIn]:
    """Return the head of a compound, or the word before it where that is the more exact: a "pug dog" is a pug."""
    words = noun.word.split()
    start = next((i for i in range(1, len(words)) if " ".join(words[i:]) in noun.broader), None)
    if start is None:
        return []
    head, modifier = lexicon.noun(" ".join(words[start:])), lexicon.noun(" ".join(words[:start]))
    if head.word in (*modifier.broader, *modifier.synonyms):
        return [StandIn(modifier.word)]
    is_exact = all(_is_unseen(word, head) for word in words[:start]) or modifier.is_place
    if words[start - 1] == _TOY and head.kind == "thing" and head.word not in _SHAPED_BY_MODIFIER:
        return [StandIn(head.word, is_exact)]  # a toy guitar is a guitar, though a toy horse is no horse
    is_false = words[start - 1] in _FALSE_MODIFIERS or head.word in _SHAPED_BY_MODIFIER
    return [] if is_false and not _is_unseen(words[start - 1], head) else [StandIn(head.word, is_exact)]


def _is_unseen(word: str, head: Noun) -> bool:
    """Return whether the word before a noun leaves its look as it is: a city bus, a pasta bowl, a toy block."""
    before = lexicon.noun(word)
    is_what_it_holds = before.kind in ("food", "plant") and not head.traits.isdisjoint({"container", "handheld"})
    is_its_place = before.kind == "setting" or (before.is_place and head.word not in _SHAPED_BY_MODIFIER)
    is_its_use = before.kind in _USED_WITH and head.kind in _MADE and _LIKENESSES.isdisjoint((head.word, *head.broader))
    if word in _FALSE_MODIFIERS:
        return word in head.broader
    return (
        word in (*_UNSEEN_MODIFIERS, *head.broader)
        or is_its_place
        or is_its_use
        or (is_what_it_holds and head.kind == "thing")
    )
