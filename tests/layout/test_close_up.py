"""A small subject is shown large, and the large thing beside it runs out of the frame."""

import pytest
from toys import boxes, compiled

from scenec.driver.compiler import Compilation

DOG_BY_A_HOUSE = "object dog1: dog; object house1: house; dog1 in front of house1"
BIRD_IN_A_TREE = "object bird1: bird; object tree1: tree; bird1 in tree1"


def entries(result):
    return {entry["id"]: entry for entry in result.layout["objects"]}


@pytest.mark.parametrize(("text", "host"), [(DOG_BY_A_HOUSE, "house1"), (BIRD_IN_A_TREE, "tree1")])
@pytest.mark.slow
def test_the_subject_is_much_larger_than_with_its_host_whole_and_the_lock_keeps_that(text, host):
    close, whole = compiled(text), compiled(text.replace(f": {host[:-1]}", f": {host[:-1]} (visible: 50%)"))
    (subject,) = entries(close).keys() - {host}
    assert boxes(close.layout)[subject].height > 1.5 * boxes(whole.layout)[subject].height
    assert "in_frame" not in entries(whole)[host] | entries(close)[subject]
    assert 0.12 < entries(close)[host]["in_frame"] < 0.9
    assert all(min(box) >= 0 and box.right <= 1024 and box.foot <= 768 for box in boxes(close.layout).values())
    assert close.warnings == ()
    assert Compilation(close.input, lock=close.lock).lock == close.lock


@pytest.mark.parametrize(
    "text",
    [
        "object dog1: dog; object tree1: tree (count: 3); dog1 near tree1",
        "object dog1: dog; object house1: house",
        "object cat1: cat; object table1: table; cat1 on table1",
    ],
)
def test_groups_unrelated_things_and_furniture_that_is_not_huge_stay_whole(text):
    assert not any("in_frame" in entry for entry in entries(compiled(text)).values())


def test_a_speck_on_furniture_is_shown_with_only_part_of_it():
    assert 0.3 < entries(compiled("object a: sparrow; object b: bench; a on b"))["b"]["in_frame"] < 0.95


def test_a_house_is_whole_again_once_its_dog_has_gone():
    alone = Compilation(compiled("object house1: house").input, lock=compiled(DOG_BY_A_HOUSE).lock)
    assert "in_frame" not in entries(alone)["house1"]


@pytest.mark.slow
def test_a_fence_is_long_enough_for_the_herd_behind_it():
    found = boxes(compiled("object cow1: cow (count: 5); object fence1: fence; cow1 behind fence1").layout)
    fence = found.pop("fence1")
    assert all(fence.left <= cow.left and cow.right <= fence.right for cow in found.values())


def test_a_lone_thing_on_a_wall_is_large_and_in_the_middle():
    mirror = boxes(compiled("object mirror1: mirror").layout)["mirror1"]
    assert mirror.height > 0.5 * 768
    assert abs(mirror.y - 384) < 100


@pytest.mark.parametrize(
    "text",
    [
        "object a: field mouse; object b: car; a under b",
        "object a: snail; object b: fence; a on b",
        "object a: bird; object b: house; a on b",
    ],
)
@pytest.mark.slow
def test_a_speck_is_seen_at_its_real_size_with_a_part_of_its_host(text):
    result = compiled(text)
    speck, box = next(placed for placed in result.placement.placed if placed.name == "a"), boxes(result.layout)["a"]
    assert max(box.width, box.height) > 40
    assert speck.pose.scale == next(actor.figure.scale for actor in result.cast.actors if actor.role.name == "a")
    assert entries(result)["a"]["visible"] > 0.8
    assert result.warnings == ()
    assert Compilation(result.input, lock=result.lock).lock == result.lock


@pytest.mark.slow
def test_a_bee_is_on_the_face_of_its_flower_and_seen_from_close_by():
    box = boxes(compiled("object a: bee; object b: sunflower; a on b").layout)
    assert box["a"].width > 60
    assert box["a"].top > box["b"].top
