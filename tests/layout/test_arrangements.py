from itertools import pairwise

import numpy as np
import pytest
from toys import compiled, messages


def members(text, name="a"):
    result = compiled(text)
    found = [item for item in result.layout["objects"] if item["object"] == name]
    assert result.warnings == ()
    return found


def test_each_of_a_stack_rests_on_the_one_before_and_a_guest_on_the_top():
    text = "object a: box (count: 3, arrange: stack); object b: apple; b on a"
    for lower, upper in pairwise([*members(text), *members(text, "b")]):
        assert upper["at"][1] == pytest.approx(lower["at"][1] + lower["size"][1], abs=0.02)
        assert abs(upper["at"][0] - lower["at"][0]) < lower["size"][0] / 2


def test_a_pile_narrows_towards_its_top():
    heights = [round(item["at"][1], 3) for item in members("object a: apple (count: 6, arrange: pile)")]
    assert [heights.count(level) for level in sorted(set(heights))] == [3, 2, 1]


def test_logs_are_piled_side_by_side():
    logs = members('object a: log (count: 3, arrange: pile, asset: "starter/log-solid-1")')
    assert len({log["turn"] for log in logs}) == 1
    assert np.ptp([log["at"][0] for log in logs]) < logs[0]["size"][0] / 2


def test_solid_flowers_fan_out_from_the_neck_of_a_vase():
    text = 'object a: flower (count: 3, asset: "starter/flower-solid-1"); object b: vase; a in b'
    (vase,), flowers = members(text, "b"), members(text)
    assert all(0.6 < flower["at"][1] / vase["size"][1] < 1 for flower in flowers)
    assert len({flower["box"][0] for flower in flowers}) == 3


def test_a_queue_faces_its_front():
    cars = members("object a: car (count: 3, arrange: queue)")
    assert {car["facing"] for car in cars} == {"left"}
    assert [car["at"][0] for car in cars] == sorted(car["at"][0] for car in cars)


def test_a_ring_is_round_and_looks_in():
    chairs = members("object a: chair (count: 5, arrange: ring)")
    places = np.array([chair["at"][::2] for chair in chairs])
    inward = places.mean(axis=0) - places
    turns = np.radians([chair["turn"] for chair in chairs])
    assert np.ptp(np.hypot(*inward.T)) < 0.02
    assert ((inward * np.c_[np.sin(turns), -np.cos(turns)]).sum(axis=1) > 0.99 * np.hypot(*inward.T)).all()


def test_a_bunch_keeps_closer_than_a_loose_group():
    def gap(pin):
        places = np.array([ball["at"][::2] for ball in members(f"object a: bucket (count: 5{pin})")])
        return np.hypot(*(places - places.mean(axis=0)).T).mean()

    assert gap(", arrange: bunch") < gap("")


def test_a_stack_that_cannot_be_built_is_a_warning():
    text = "object a: book (count: 4, arrange: stack); object b: chair (count: 2); a on b"
    assert "a cannot be a stack there" in messages(compiled(text).cast.warnings)
