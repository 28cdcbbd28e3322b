"""Relations with regions, judged from the background's own labels."""

import numpy as np
import pytest
from toys import compiled, messages

STYLES = ["photo", "clipart"]


def feet_and_region(result, region):
    """Each thing's foot, and the rows and columns of the region, in cells of the view's grid."""
    view = result.placement.view
    boxes = (placed.box for placed in result.placement.placed)
    feet = [(int((x + w / 2) / view.cell), int((y + h - 1) / view.cell)) for x, y, w, h in boxes]
    return feet, view.mask((region,))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("relation", "region", "lies"),
    [
        ("behind", "lake", "below"),
        ("behind", "road", "below"),
        ("behind", "river", "below"),
        ("in front of", "river", "above"),
        ("left of", "river", "right"),
        ("right of", "road", "left"),
        ("left of", "lake", "right"),
    ],
)
@pytest.mark.mostly_slow
def test_the_region_lies_on_the_stated_side_and_on_no_other(style, relation, region, lies):
    result = compiled(f"region {region}; object a: tree; a {relation} {region}", style=style)
    ((x, y),), mask = feet_and_region(result, region)
    seen = {"below": mask[y:, x], "above": mask[:y, x], "right": mask[y, x:], "left": mask[y, :x]}
    opposite = {"below": "above", "above": "below", "right": "left", "left": "right"}[lies]
    assert seen[lies].any()
    assert not seen[opposite].any()
    assert not result.warnings


@pytest.mark.parametrize("style", STYLES)
def test_things_around_a_lake_are_left_of_it_behind_it_and_right_of_it(style):
    feet, lake = feet_and_region(compiled("region lake; object t: tent (count: 3); t around lake", style=style), "lake")
    rows, columns = np.nonzero(lake)
    left, far, right = sorted(feet)
    assert left[0] < columns.min() + 3
    assert right[0] > columns.max() - 3
    assert far[1] < rows.min() + 3


@pytest.mark.parametrize("relation", ["beside", "along"])
def test_what_is_by_a_road_is_not_on_it(relation):
    feet, road = feet_and_region(compiled(f"region road; object b: bush (count: 2); b {relation} road"), "road")
    assert not any(road[y, x] for x, y in feet)


@pytest.mark.parametrize("style", STYLES)
def test_what_crosses_a_road_has_a_verge_before_and_after_it(style):
    ((x, y),), road = feet_and_region(compiled("region road; object d: duck; d across road", style=style), "road")
    assert road[y, x]
    assert not road[y, [0, -1]].any()


@pytest.mark.parametrize("style", STYLES)
def test_on_a_street_the_car_is_in_the_road_and_the_bush_and_the_sign_are_not(style):
    text = "region road: street; object a: car; object b: bush; object c: stop sign; a on road; b on road; c on road"
    result = compiled(text, style=style)
    feet, road = feet_and_region(result, "road")
    on_road = {placed.name for placed, (x, y) in zip(result.placement.placed, feet, strict=True) if road[y, x]}
    assert on_road == {"a"}


def test_a_side_that_the_pinned_background_lacks_is_warned_of():
    def warnings(relation):
        result = compiled(f'background "starter/river"; region river; object a: cow; a {relation} river')
        return messages(result.placement.warnings)

    assert "hard to see: a left of river" in warnings("left of")
    assert "can show this: a behind river" in warnings("behind")


def test_an_airplane_is_parked_when_someone_is_in_it_and_flies_when_empty():
    def medium(text):
        return compiled(text).placement.placed[0].actor.role.medium

    assert medium("object p: airplane; object m: man; m in p") == "land"
    assert medium("object p: airplane") == "air"


@pytest.mark.parametrize("facts", ["b across river", "b above river", "object a: boy; a on b; a above river"])
def test_a_bridge_reaches_from_bank_to_bank(facts):
    result = compiled(f"region river; object b: bridge; {facts}")
    ((x, y), *_), river = feet_and_region(result, "river")
    half = result.placement.placed[0].box[2] / 2 / result.placement.view.cell
    wet = np.flatnonzero(river[y])
    assert x - half < wet.min() < x < wet.max() < x + half


def test_who_fishes_is_by_water():
    assert "lake" in compiled("object a: man (action: fishing)").cast.backdrop_options[0].backdrop.record.regions
