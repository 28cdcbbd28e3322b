"""Things stand where they stand in life, though the scene does not say so."""

import math

import numpy as np
import pytest
from toys import compiled

import scenec
from scenec.base.records import replace
from scenec.layout.display import display_list
from scenec.render.noise import value_noise
from scenec.render.plate import cropped
from scenec.render.tracks import with_tracks

KITCHEN = "setting kitchen; object a: stove; object b: refrigerator"
slow = pytest.mark.slow


def placed(result):
    return {item.name: item for item in result.placement.placed}


def gap_to_the_wall(result, name):
    return result.placement.view.wall_distance - placed(result)[name].solid.points[:, 2].max()


def again(result, text=None):
    edited = compiled(text) if text else result
    return scenec.Compilation(edited.input, edited.options, lock=result.lock)


def off_the_line(item, way):
    x, z, turn = item.pose.x - way.through[0], item.pose.z - way.through[2], math.radians(way.turn)
    return abs(x * math.cos(turn) + z * math.sin(turn))


@pytest.mark.parametrize("style", ["photo", "clipart"])
def test_appliances_take_the_places_of_the_rooms_own(style):
    result = compiled(KITCHEN, style=style)
    own = {piece.noun: piece for piece in result.placement.view.option.backdrop.dressed.furniture}
    for name, noun in (("a", "stove"), ("b", "refrigerator")):
        assert abs(gap_to_the_wall(result, name)) < 0.02
        assert placed(result)[name].pose.x == pytest.approx((own[noun].low[0] + own[noun].high[0]) / 2, abs=0.15)
    assert not result.warnings


@pytest.mark.parametrize(
    "text",
    [
        "object a: toilet; object c: cat; c on a",
        "object a: piano",
        pytest.param("setting bathroom; object a: tub", marks=slow),
        pytest.param("object a: bed; object c: cat; c on a", marks=slow),
        pytest.param('object a: stove; object w: woman; w "cooking on" a', marks=slow),
        pytest.param('object a: fridge; object w: woman; w "opening" a', marks=slow),
    ],
)
@pytest.mark.parametrize("style", ["photo", pytest.param("clipart", marks=slow)])
def test_furniture_is_at_the_wall_and_large_and_runs_through_nothing(text, style):
    result = compiled(text, style=style)
    item = placed(result)["a"]
    assert -0.02 < gap_to_the_wall(result, "a") < 0.35
    assert max(item.box[2:]) > 280
    low, high = item.solid.points.min(axis=0), item.solid.points.max(axis=0)
    for piece in result.placement.view.furniture:
        assert (np.minimum(high, piece.high) - np.maximum(low, piece.low)).min() < 0.08, piece.noun


@slow
@pytest.mark.parametrize(("relation", "side"), [("left of", -1), ("right of", 1)])
def test_a_stated_order_beats_the_rooms_own(relation, side):
    result = compiled(f"setting bedroom; object a: wardrobe; object b: bed; a {relation} b")
    assert side * (placed(result)["a"].pose.x - placed(result)["b"].pose.x) > 1
    assert max(gap_to_the_wall(result, name) for name in "ab") < 0.02


@slow
def test_a_pin_stands_it_free():
    assert gap_to_the_wall(compiled("setting kitchen; object a: stove (at: 50% 92%)"), "a") > 0.5


def test_the_lock_keeps_a_berth_and_what_it_cleared_away():
    first = compiled("setting living room; object a: piano")
    kept = again(first)
    assert kept.lock == first.lock
    assert kept.placement.view.option.backdrop.asset.left_out == first.placement.view.option.backdrop.asset.left_out
    edited = again(first, "setting living room; object a: piano; object c: cat")
    assert edited.lock.objects["a"].at == first.lock.objects["a"].at


@slow
def test_a_lock_that_has_it_in_the_middle_of_the_room_stands():
    first = compiled("setting kitchen; object a: stove (at: 50% 92%)")
    assert again(first, "setting kitchen; object a: stove").lock.objects["a"].at == first.lock.objects["a"].at


def test_a_television_and_a_microwave_are_off_the_floor():
    assert placed(compiled("setting living room; object a: tv"))["a"].pose.y > 0.4
    assert placed(compiled("setting kitchen; object a: microwave"))["a"].pose.y == pytest.approx(0.9, abs=0.02)


@slow
def test_stairs_lead_out_of_the_frame():
    left, _, width, _ = placed(compiled("setting hallway; object a: stairs (wooden)"))["a"].box
    assert left + width >= 1024


@pytest.mark.parametrize("style", ["photo", pytest.param("clipart", marks=slow)])
def test_a_train_is_on_the_rails_and_a_dog_by_it_is_not(style):
    result = compiled("setting station; object a: train; object d: dog (size: big); d beside a", style=style)
    way, things = result.placement.view.option.backdrop.record.ways[0], placed(result)
    assert off_the_line(things["a"], way) < 0.01
    assert (things["a"].pose.turn, things["a"].pose.y) == pytest.approx((way.turn, way.through[1]), abs=0.01)
    assert 2 < off_the_line(things["d"], way) < 4
    assert not result.warnings


def test_rails_are_painted_under_a_train_on_open_ground_from_edge_to_edge():
    result = compiled("region snow; object a: train; a on snow")
    plate, pose = display_list(result.placement).plate, placed(result)["a"].pose
    small = replace(plate, camera=plate.camera.scaled(0.25))
    bare = cropped(small, small.canvas)
    changed = np.abs(with_tracks(bare, small, True).astype(int) - bare).max(axis=2) > 30
    column, row = small.camera.project(pose.x, 0, pose.z)
    assert changed[round(row), round(column)]
    assert changed[:, [0, -1]].any()
    assert not changed[: int(small.horizon)].any()


@slow
def test_a_bus_goes_along_its_road():
    bus = placed(compiled("region road: street; object a: bus (color: blue); object m: dog; a on road; m beside a"))
    assert abs(abs(bus["a"].pose.turn) - 90) < 8


def test_a_bridge_has_water_under_it_and_land_at_both_ends():
    result = compiled("object a: bridge")
    view, (left, _, width, _) = result.placement.view, (bridge := placed(result)["a"]).box
    regions = [view.region_at(left + share * width, bridge.depth + 12) for share in (0.1, 0.5, 0.9)]
    assert [region == "river" for region in regions] == [False, True, False]


def test_a_fence_runs_out_of_the_frame_but_through_nothing():
    left, _, width, _ = placed(compiled("object a: fence; object h: cow; h behind a"))["a"].box
    assert left <= 0 and left + width >= 1024
    things = placed(compiled("setting field; object a: fence; object h: cow; h left of a"))
    assert things["a"].box[0] > things["h"].box[0] + things["h"].box[2] / 2
    assert things["a"].box[0] + things["a"].box[2] == 1024


@pytest.mark.parametrize("regions", ["road sand sea", "pavement river", "lake sand forest", "river dirt forest"])
@pytest.mark.parametrize("style", ["photo", pytest.param("clipart", marks=slow)])
def test_water_is_found_with_a_street_a_beach_or_a_forest(regions, style):
    result = compiled("; ".join(f"region {name}" for name in regions.split()), style=style)
    assert set(regions.split()) <= set(result.placement.view.option.backdrop.record.regions)


def test_noise_has_no_widest_row():
    columns = np.arange(40_000)[None] / 7
    assert (value_noise("a", columns, np.zeros(1))[:, :100] == value_noise("a", columns[:, :100], np.zeros(1))).all()


@slow
@pytest.mark.parametrize(
    ("text", "background"),
    [
        ("A man walks along the railway tracks.", "railway"),
        ("A train is next to a platform.", "station"),
        ("A car is parked outside a house.", "roadside"),
        ("A boat is on a canal in the city.", "canal"),
    ],
)
def test_the_place_has_room_for_what_is_in_it(text, background):
    assert scenec.compile(text=text).layout["background"].startswith(f"starter/{background}-")


@slow
def test_two_trains_have_a_line_each():
    result = compiled("setting station; object a: train (count: 2)")
    ways = result.placement.view.option.backdrop.record.ways
    for way in ways:
        assert min(off_the_line(item, way) for item in placed(result).values()) < 0.01


@slow
def test_a_car_goes_along_a_bridge_and_stays_dry_under_one():
    over = placed(compiled("object a: bridge; object c: car (color: green); c on a"))
    assert abs(math.remainder(over["c"].pose.turn - over["a"].pose.turn, 180)) == pytest.approx(90)
    assert placed(compiled("object a: bridge; object c: car; c under a"))["a"].actor.role.medium == "land"


@slow
def test_a_busy_passenger_is_seen_from_within_and_an_idle_one_through_the_window():
    assert scenec.compile(text="A girl sleeps on the bus.").layout["background"] == "starter/carriage-view-1"
    assert "bus1" in placed(scenec.compile(text="A girl sits on the bus."))


@slow
def test_whoever_crosses_a_road_does_not_walk_along_it():
    (man,) = scenec.compile(text="A man crosses the street.").placement.placed
    assert abs(man.pose.turn) < 35
