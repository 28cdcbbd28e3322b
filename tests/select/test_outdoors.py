"""Roads, shores, fields and skies, as a stranger expects to see them."""

import math

import numpy as np
import pytest

import scenec
from scenec.layout.display import display_list
from scenec.stage.toppled import Toppled

slow = pytest.mark.slow


def compiled(text, style="clipart"):
    result = scenec.compile(text=text, style=style)
    assert result.placement  # the warnings of a stage come only once it has run
    assert [warning.message for warning in result.warnings] == []
    return result


def placed(text, style="clipart"):
    return {item.name: item for item in compiled(text, style).placement.placed}


def place_of(text, style="clipart"):
    return compiled(text, style).layout["background"].split("/")[1].rpartition("-view")[0]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A lorry on the motorway.", "motorway"),
        ("A scarecrow stands in a field of corn.", "cornfield"),
        pytest.param("A car on the highway.", "motorway", marks=slow),
        pytest.param("A mouse in a field of wheat.", "wheat-field", marks=slow),
        pytest.param("A man stands beside a car.", "driveway", marks=slow),
        pytest.param("A car is parked on the drive.", "driveway", marks=slow),
        pytest.param("A tent by a river in the mountains.", "valley", marks=slow),
        pytest.param("A lighthouse stands on the rocks by the sea.", "rocky-shore", marks=slow),
        pytest.param("Big waves crash against the cliffs.", "rocky-shore", marks=slow),
        pytest.param("A plane is landing at the airport.", "runway", marks=slow),
        pytest.param("A fisherman sits at the end of a pier.", "pier", marks=slow),
        pytest.param("A woman lies on a towel under a beach umbrella.", "beach", marks=slow),
    ],
)
def test_the_place_is_the_one_that_was_meant(text, place):
    assert place_of(text) == place


def test_one_car_follows_another_nose_to_tail():
    cars = placed("A police car follows a red car down the street.")
    behind, ahead = cars["police_car1"], cars["car1"]
    assert behind.heading == ahead.heading == 1
    assert behind.box[0] + behind.box[2] <= ahead.box[0] + 0.1 * ahead.box[2]


@slow
def test_a_queue_waits_before_its_light():
    things = placed("Three cars are waiting in a queue at a traffic light.", "photo")
    light = things.pop("traffic_light1")
    assert all(car.box[0] > light.box[0] and car.heading == -1 for car in things.values())


@slow
def test_a_bus_with_someone_beside_it_lies_along_its_road():
    assert abs(math.sin(math.radians(placed("A girl next to a bus.", "photo")["bus1"].pose.turn))) > 0.95


@slow
def test_a_car_that_hits_a_tree_stays_on_the_ground():
    things = placed("A car crashes into a tree.", "photo")
    assert things["car1"].pose.y == 0 and things["car1"].pose.x < things["tree1"].pose.x


@slow
def test_the_driver_sits_ahead_of_the_passengers():
    aboard = placed("A bus driver drives a bus full of children.")
    heading, driver = aboard.pop("bus1").heading, aboard.pop("bus_driver1")
    assert all(heading * (driver.pose.x - child.pose.x) > 0.5 for child in aboard.values())


@pytest.mark.parametrize(("doing", "nose"), [("taking off", 1), pytest.param("landing", -1, marks=slow)])
def test_a_plane_is_pitched_as_it_leaves_or_nears_the_ground(doing, nose):
    (plane,) = placed(f"A plane is {doing}.").values()
    figure = plane.actor.figure
    pitch = figure.solid.lean if figure.solid else -figure.lean * figure.heading
    assert plane.actor.role.medium == "air" and pitch * nose > 5


def test_a_rocket_on_the_moon_stands():
    assert placed("A rocket on the moon.")["rocket1"].actor.role.medium == "land"


@pytest.mark.parametrize("text", ["A gate in a field.", pytest.param("A farmer opens a gate.", marks=slow)])
def test_the_fence_of_a_gate_leaves_the_frame(text):
    result = compiled(text)
    left, _, width, _ = next(thing["box"] for thing in result.layout["objects"] if thing["noun"] == "gate")
    assert left == 0 and width == result.layout["canvas"][0]


@slow
@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("A busy beach.", 7),
        ("A busy street.", 7),
        ("Two men on a busy beach.", 2),
        ("A busy street with no people.", 0),
    ],
)
def test_a_busy_place_is_peopled_where_that_spoils_nothing(text, people):
    assert sum(item.actor.role.noun.kind == "person" for item in placed(text).values()) == people


@slow
def test_a_traffic_jam_is_cars_and_a_field_of_flowers_is_full():
    assert [item.actor.role.noun.word for item in placed("A traffic jam.").values()] == ["car"] * 9
    assert len(placed("A field of sunflowers.")) == 24
    assert len(placed("Three sunflowers in a field.")) == 3


@slow
def test_anglers_share_one_lake():
    scene = compiled("A man is fishing. A girl is fishing.").cast.scene
    assert [place.noun for place in scene.places] == ["lake"]


@slow
def test_a_barn_hides_the_foot_of_a_rainbow():
    (rainbow,) = display_list(compiled("A rainbow over a farm.", "photo").placement).items
    cover = rainbow.cover(rainbow.shape.box)
    assert np.median(cover) == 0 and cover[-1].max() == pytest.approx(1)


@slow
@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A helicopter flies over the city.", "rooftops"),
        ("A red balloon floats above the rooftops.", "rooftops"),
        ("A plane flies over a city at night.", "rooftops-by-night"),
        ("A tent and a campfire in the forest at night.", "forest"),
    ],
)
def test_the_place_is_the_one_that_was_meant_in_a_photo(text, place):
    assert place_of(text, "photo") == place


@slow
@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("A tractor ploughs a field.", {"tractor", "plough"}),
        ("A ferry is leaving the harbour.", {"ferry"}),
        ("Vegetables are growing in rows in the garden.", {"vegetable patch"}),
        ("A school with a flag on its roof.", {"school building", "flag"}),
        ("A sandcastle with a flag.", {"sandcastle"}),
        ("Two boys are paddling in the stream.", {"boy", "splash"}),
        ("A girl sits under an umbrella on the beach.", {"girl", "beach umbrella"}),
        ("A plane flies through the clouds.", {"plane"}),
        ("A waterfall in the jungle.", set()),
    ],
)
def test_what_is_drawn(text, nouns):
    assert {item.actor.role.thing.noun for item in placed(text, "photo").values()} == nouns


@slow
def test_a_tree_across_a_road_lies_down():
    tree = placed("A tree has fallen across the road.", "photo")["tree1"]
    assert isinstance(tree.actor.figure.solid, Toppled) and tree.box[2] > 0.3 * 1024


@slow
def test_a_house_has_its_fence_before_it_and_not_in_its_doorway():
    things = placed("A house with a garden and a white fence.")
    assert things["fence1"].parent is None and things["fence1"].pose.z < things["house1"].pose.z


@slow
def test_one_who_waits_to_cross_is_off_the_road():
    layout = compiled("A boy waits to cross the road.", "photo").placement
    (boy,) = layout.placed
    assert layout.view.region_at(boy.box[0] + boy.box[2] / 2, boy.depth) != "road"


@slow
@pytest.mark.parametrize(
    ("text", "burns"), [("A rocket blasts off into space.", True), ("A rocket on the moon.", False)]
)
def test_a_rocket_has_a_flame_only_in_flight(text, burns):
    parts = placed(text, "photo")["rocket1"].solid.state.asset.record.parts
    assert any(part.name == "flame" for part in parts) == burns


@slow
@pytest.mark.parametrize(
    ("text", "asset"),
    [
        ("A dog is sitting in the back of a truck.", "pickup"),
        ("A lorry is carrying logs.", "pickup"),
        ("Three sheep are standing near a stone wall.", "stone-wall"),
        ("A cat sits on the doorstep.", "house"),
    ],
)
def test_which_solid_shows_it(text, asset):
    assert f"starter/{asset}-solid-1" in {thing["asset"] for thing in compiled(text, "photo").layout["objects"]}


@slow
def test_each_child_on_the_swings_has_one_and_none_is_empty():
    assert len(placed("A girl is playing on the swings.")) == 2
    assert len(placed("Two boys are on the swings.")) == 4


@slow
@pytest.mark.parametrize("other", ["house", "giraffe"])
def test_a_tree_overtops_a_large_neighbour(other):
    things = placed(f"A {other} stands next to a tree.", "photo")
    assert things["tree1"].actor.figure.height > 1.2 * things[f"{other}1"].actor.figure.height


@slow
@pytest.mark.parametrize(
    ("text", "burns"), [("A house is on fire.", True), ("A burning car.", True), ("A house.", False)]
)
def test_what_burns_has_flames(text, burns):
    (thing,) = placed(text, "photo").values()
    assert any(part.name == "flame" for part in thing.solid.state.asset.record.parts) == burns


@slow
def test_a_lamp_post_is_not_in_the_road():
    layout = compiled("A bicycle is parked next to a lamp post.", "photo").placement
    post = next(item for item in layout.placed if item.name == "lamp_post1")
    assert layout.view.region_at(post.box[0] + post.box[2] / 2, post.depth) != "road"


@slow
def test_a_picnic_by_a_river_is_on_the_near_bank():
    layout = compiled("A family is having a picnic by the river.", "photo").placement
    _, top, _, height = layout.view.box_of(("river",))
    assert max(item.depth for item in layout.placed) > top + height


@slow
@pytest.mark.parametrize(
    "text",
    ["A boy waves at a ship.", "A girl on the beach is watching the sailing boats.", "A ship near a lighthouse."],
)
def test_ships_and_sails_stay_afloat(text):
    boats = [item.actor.role for item in placed(text).values() if item.actor.role.noun.kind == "vehicle"]
    assert boats and {role.medium for role in boats} == {"water"}


@slow
def test_two_crashed_cars_meet_head_on_and_three_are_not_made_two():
    left, right = sorted(placed("Two cars have crashed.", "photo").values(), key=lambda car: car.box[0])
    assert (left.heading, right.heading) == (1, -1)
    assert len(scenec.compile(text="Three cars have crashed.").cast.actors) == 3


@slow
@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A car is driving along the coast.", "promenade"),
        ("A woman is walking up a mountain path.", "mountain"),
        ("A boy and his dad are fishing from a jetty.", "pier"),
        ("A child crawls through a tunnel.", "playground"),
        ("A girl is skipping in the school playground.", "schoolyard"),
    ],
)
def test_a_place_that_goes_by_more_than_one_word(text, place):
    assert place_of(text, "photo") == place


@slow
def test_snow_lies_on_a_car_and_not_on_a_bicycle():
    items = display_list(compiled("A car and a bicycle in the snow.", "photo").placement).items
    assert {item.name for item in items if item.nature.gathers_snow} == {"car1"}


@slow
@pytest.mark.parametrize(
    ("text", "place", "nouns"),
    [
        ("A car drives past some houses.", "suburb", {"car"}),
        ("A red tractor stands in a muddy field.", "mud", {"tractor"}),
        ("Two campers sit by a fire next to their tent.", "campsite", {"camper", "fire", "tent"}),
        ("A digger is parked beside a pile of sand.", "building-site", {"digger", "sandpile"}),
        ("A boy is kicking a ball against a wall.", "garden", {"boy", "ball", "garden wall"}),
        ("A table with umbrellas.", "garden", {"table", "beach umbrella"}),
        ("Birds are flying over the farm.", "farm", {"bird"}),
    ],
)
def test_the_place_and_what_is_drawn_in_it(text, place, nouns):
    assert place_of(text, "photo") == place
    assert {item.actor.role.thing.noun for item in placed(text, "photo").values()} == nouns


@slow
def test_one_who_paddles_a_canoe_is_in_it():
    man = next(item for item in scenec.compile(text="A man is paddling a canoe.").placement.placed if item.parent)
    assert (man.name, man.parent.name) == ("man1", "canoe1")
